## The story, and the recap after a day away

story-make-hero = Make your hero
story-ready-hero = Ready your hero
recap-title = Where you left off
recap-mission = Your mission
recap-choices = Your last choices
recap-note = Your latest note
recap-story = Read the whole story

## Choices taken before

tried-taken = You have gone this way before
tried-fatal = This way led you straight to your death
tried-switch = Choices remember
tried-switch-note = Marks the choices that this hero has tried, and those that led straight to a death.

## Where an object came from

origin-section = Found at { $section }
origin-book = Found in { $book }, at { $section }
origin-outset = Yours since you set out
origin-book-outset = Yours since the start of { $book }

## Search

search-title = Search
search-field = A name, a word, a section
search-about = Search the sections that this hero has read, the rules, your notes and what you carry.
search-none = Nothing that this hero has read holds those words.
search-things = Your belongings
search-read = Sections you have read
search-more = And { $count } more. Add a word to narrow them down.
search-count =
    { $count ->
        [one] 1 result
       *[other] { $count } results
    }
keys-search = Search what you have read, and the rules

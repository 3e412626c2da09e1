library-title = Library
library-resume = Where you left off
library-other-heroes = Other heroes
library-welcome = Your first adventure
library-welcome-text = In this book, you are the hero: you choose the road, and the dice decide the fights. Lorestone keeps the rules and saves every step, so all you have to do is read.
library-welcome-begin = Begin the adventure
library-invitation = Joe Dever’s saga of twenty-nine books is free from Project Aon, as are Grey Star and Freeway Warrior.
library-invitation-go = Get the books

shelf-other = Other books

## One book. $pack says where its rules come from.

library-both-languages = English, Spanish
library-rules-short = { $pack ->
    [newer] 2026 rules
    [older] 2021 rules
    [built-in] Built-in rules
    [own] Its own rules
   *[paper] Played as on paper
}
library-rules = { $pack ->
    [newer] Played by Kai Chronicles’ rules of 2026.
    [older] Played by Kai Chronicles’ rules of 2021.
    [built-in] Played by the rules built into Lorestone.
    [own] Played by the rules that came with it.
   *[paper] It has no rule file, so it plays as on paper: every choice is open, and you keep the Action Chart yourself.
}
library-sections = { $count ->
    [one] One section
   *[other] { $count } sections
}
library-missing-pictures = { $count ->
    [one] One picture is missing.
   *[other] { $count } pictures are missing.
}
library-unreadable = This book cannot be read.
library-begin = Begin with a new hero
library-options = Options
library-browse = Leaf through
library-remove = Remove this book
library-remove-question = Remove “{ $title }” and its pictures from the library? Your heroes are kept, and can go on if you add it again.
library-remove-yes = Remove
library-removed = “{ $title }” was removed.

## Adding from disk

adding-title = Add from disk
adding-text = Lorestone takes a Project Aon checkout, a Kai Chronicles data folder, a ZIP, or a single book’s XML file, and keeps its own copy.
adding-add = Add
adding-more = Add more

## Progress and report, from disk or from the network

library-job-progress = Progress
library-job-starting = Starting…
library-job-stop = Stop
library-job-stopping = Stopping…
library-job-megabytes = { $count } MB
library-job-done = { $count ->
    [0] The library had these books already.
    [one] One book was added.
   *[other] { $count } books were added.
}
library-job-partly = { $count ->
    [0] No new book was added, and something went wrong.
    [one] One book was added, but something went wrong.
   *[other] { $count } books were added, but something went wrong.
}
library-job-stopped = { $count ->
    [0] Stopped before any book was added.
    [one] Stopped after adding one book.
   *[other] Stopped after adding { $count } books.
}
library-job-only-rules = The rules were added.
library-job-nothing = Nothing was added.
library-job-more-problems = Show { $count } more
library-job-rules = Rules
library-job-replaced = Replaced
library-job-replaced-text = The text of { $title }. Sections: { $old } before, { $new } now.
library-job-replaced-rules = The rules of { $title }. Rules: { $old } before, { $new } now.
library-job-replaced-objects = The list of objects: { $old } before, { $new } now.
library-job-books = Books
library-job-pack = { $pack ->
    [newer] Kai Chronicles’ rules of 2026
    [older] Kai Chronicles’ rules of 2021
   *[own] An author’s own rules
}, for { $count ->
    [one] one book
   *[other] { $count } books
}
library-job-pictures = { $count ->
    [one] one picture
   *[other] { $count } pictures
}
library-job-already-there = already in the library
library-job-missing-pictures = { $count ->
    [one] One picture is missing
   *[other] { $count } pictures are missing
}: { $names }
library-job-missing-inclusions = The story is whole, but { $count ->
    [one] one included file is
   *[other] { $count } included files are
} missing: { $names }
library-job-no-rules = It has no rules yet, so it plays as on paper.

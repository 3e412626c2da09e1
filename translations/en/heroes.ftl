heroes-title = Heroes and saves
heroes-all = All heroes
heroes-new = New hero
heroes-none = No heroes yet. Choose a book in the library to make one; every step is saved by itself.
heroes-nameless = A nameless hero
heroes-section = Section { $number }
heroes-score-of = { $score } of { $most }
heroes-creating = Getting ready
heroes-date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }, { $time }
heroes-finished = { $count ->
    [one] one book won
   *[other] { $count } books won
}
heroes-iron = Iron
heroes-dead = Fallen
heroes-won = Victorious
heroes-book-missing = Book not in the library
heroes-continue = Continue
heroes-open = Open
heroes-rename = Rename
heroes-name = Name
heroes-copy = Copy
heroes-copy-name = { $name } (copy)
heroes-delete = Delete
heroes-deleted = Deleted heroes
heroes-was-deleted = Deleted: { $name }
heroes-restore = Bring back
heroes-erase = Erase for good
heroes-erase-question = Erase “{ $name }”, with the journal and every bookmark? This cannot be undone.
heroes-erase-yes = Erase

export-title = Export
export-text = One file holds the hero with the journal and the bookmarks, and none of the books’ text.
export-verb = Export
export-done = Exported to { $file }
export-replace-question = There is a file at { $file } already. Replace it?
export-replace = Replace

import-title = Import
import-text = Lorestone reads its own exported heroes, and Kai Chronicles’ saved games, one by one or in a ZIP.
import-verb = Import
import-reading = Reading…
import-done = { $count ->
    [0] No hero could be imported.
    [one] One hero was imported.
   *[other] { $count } heroes were imported.
}

bookmarks-title = Bookmarks
bookmarks-here = You are here: { $place }
bookmarks-name = A name for this place
bookmarks-add = Add a bookmark
bookmarks-added = Bookmark added: { $name }
bookmarks-none = A bookmark keeps this moment, chart and all, for you to return to.
bookmarks-iron = An iron hero keeps no bookmarks.
bookmarks-return = Return here
bookmarks-remove = Remove the bookmark
bookmarks-remove-question = Remove the bookmark “{ $name }”?

history-title = Books won
history-none = Each book that this hero wins will stand here, with its final Action Chart.
history-final-chart = The Action Chart on the last page
history-stored = In storage

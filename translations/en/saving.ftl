# Saving, loading and going back. $problem and $cause name a file and what the system said of it.

saving-unreadable = The file cannot be read: { $problem }
saving-damaged = This saved game is damaged, and has been left as it is: { $problem }
saving-not-a-save = { $file } is not a saved game of Lorestone or Kai Chronicles.
saving-empty-zip = There is no saved game in { $file }.
saving-newer = { $file } was saved by a newer version of Lorestone (format { $format }). Update Lorestone to open it; the file has not been changed.
saving-disk-full = The disk that holds { $file } is full.
saving-read-only = { $file } is read-only.
saving-unwritable = { $file } cannot be written: { $cause }.
saving-no-such-hero = That hero is no longer among the saved games.
saving-bad-name = A name cannot be blank.

saving-iron = An iron hero cannot go back.
saving-nothing-to-undo = There is nothing to undo.
saving-no-such-moment = That part of the hero’s history is not in this saved game.
saving-no-sequel = No book follows this one.
saving-sequel-missing = Book { $book } is not in your library. Your hero will wait here until you add it.
saving-book-missing = This game is in book { $book }, which is not in your library. Add the book and open the game again.

saving-fell-back = The latest save was damaged, so the last good one has been opened. The damaged file is kept.
saving-history-damaged = Part of this hero’s history is damaged. Your Action Chart and your place are safe, but the journal has a gap.
saving-earlier-book-damaged = Part of the journal of book { $book } is damaged, and has a gap. The game that you are playing now is safe.
saving-label-damaged = The file with this hero’s name is damaged. Rename the hero to mend it; the game itself is safe.
saving-section-gone = This edition of the book has no section { $section }, where your hero stood. The game has been opened at the last moment that still exists.
saving-pack-changed = The rules that this game was played with are no longer in your library, so it goes on with the ones you have.
saving-forked = This hero has also been played in another window. To lose neither game, this one goes on as a copy.
saving-cannot-save = Your game is not being saved. { $cause } You can play on: it will be saved as soon as it can be.

# Asked before closing the window or opening another hero, while the game cannot be saved.
unsaved-title = Your latest moves are not saved
unsaved-text = They will be lost if you leave this game now. To keep them, export the game to another disk.
unsaved-export = Export…
unsaved-leave = Leave without saving

# What could not be carried over from a game of Kai Chronicles. $id is a name from its save file.
saving-omitted-object = The object “{ $id }” was left out: your rules do not know it.
saving-omitted-discipline = The discipline “{ $id }” was left out: it is not one of its series.
saving-omitted-section = What happened in “{ $id }” was left out: this book has no such section.
saving-omitted-rule = The lasting rule “{ $id }” no longer applies: your rules do not have it.
saving-omitted-chart = The final Action Chart of book { $book } is damaged and was left out.
saving-changed-rules = This section’s rules have changed since the game was saved. What it gives and takes counts as done, so check your Action Chart.
saving-omitted-tags = This save does not record where you went in earlier books. If a choice about an earlier adventure is wrongly shut, force it from the Action Chart’s editor.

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
saving-pack-changed = The rules that this game was played with are no longer in your library, so it goes on with the ones you have.
saving-forked = This hero has also been played in another window. To lose neither game, this one goes on as a copy.
saving-cannot-save = Your game is not being saved. { $cause } You can play on: it will be saved as soon as it can be.

## Shared by several screens

screens-done = Done
screens-save = Save
screens-earlier-book = Earlier book
screens-later-book = Later book
screens-percent = { $percent }%
screens-file-line = { $file }, line { $line }
screens-language = { $code ->
    [es] Spanish
   *[en] English
}
screens-drop = Drop books, rule packs or saved games here

## Asking for a file

path-choose-files = Choose files…
path-choose-folder = Choose a folder…
path-choose-place = Choose where…
path-or-type = Or type the path.
path-or-drop = Or type the path, or drop the files on the window.
path-no-dialog = If no dialog opened, this system has none: type the path instead.
path-field = Path

## The options of play

option-iron = Iron hero
option-iron-note = No undo, rewind or bookmarks, from start to end.
option-loyalty = Loyalty
option-loyalty-note = Disciplines from an earlier series keep their benefits.
option-extended = Extended combat table
option-extended-note = A house rule: Combat Ratios above 12 hit harder still.
option-dice-fair = Fair dice
option-dice-fair-note = Every digit from 0 to 9 is equally likely.
option-dice-printed = The book’s table
option-dice-printed-note = Rolls come from the printed Random Number Table, which is uneven.
option-dice-typed = My own dice
option-dice-typed-note = You roll at your desk, and enter each number.

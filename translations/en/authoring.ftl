## The pane of `lorestone edit`

authoring-title = The book’s files
authoring-section = Section
authoring-turn = Turn to it
authoring-new-hero = A new hero, on this page
authoring-checking = Checking…
authoring-no-faults = No faults found
authoring-errors =
    { $count ->
        [one] 1 error
       *[other] { $count } errors
    }
authoring-warnings =
    { $count ->
        [one] 1 warning
       *[other] { $count } warnings
    }
authoring-unreadable = The book cannot be read
authoring-last-good = The page shows the last version that could be read.
authoring-follows = Save any of the book’s files, and the page follows.
authoring-more = And { $count } more.
authoring-unwatched = its folder cannot be watched, so changes will not show: { $cause }

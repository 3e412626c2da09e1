## Endings

ending-death = Your adventure ends here
ending-iron = An iron hero has no way back.
ending-new-hero = Start anew with another hero
ending-last-choice = Back to your last choice, at { $section }
ending-bookmark = Back to “{ $name }”
ending-restart = Begin this book again
ending-victory = You have won this book
ending-keep-all = Your { $chart } goes with you into the next.
ending-keep-some = In the next you keep { $parts }.
ending-keep-nothing = The next begins with a new hero.
ending-part =
    { $part ->
        [scores] your scores
        [powers] your powers
        [gear] your gear
        [money] your money
       *[store] what you have stored
    }
ending-next-book = Go on to { $title }
ending-next-missing = The next book ({ $book }) is not in your library. Your hero will wait here until it is.
ending-get-books = Get more books
ending-last-book = Here the story ends.

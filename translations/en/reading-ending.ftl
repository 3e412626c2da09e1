## Endings

ending-death = Your adventure ends here
ending-iron = An iron hero has no way back.
ending-new-hero = Start anew with another hero
ending-last-choice = Back to your last choice, at { $section }
ending-bookmark = Back to “{ $name }”
ending-restart = Begin this book again
ending-victory = You have won this book
ending-carry-on = Your Action Chart goes with you into the next.
ending-next-book = Go on to { $title }
ending-next-missing = The next book ({ $book }) is not in your library. Your hero will wait here until it is.
ending-get-books = Get more books
ending-last-book = Here the story ends.

page-target = Target
page-resistance = Resistance
page-illustration = Illustration
page-note = Note { $number }
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-book-missing = Book { $book } is not in your library.

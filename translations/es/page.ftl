page-target = Diana
page-resistance = Aguante
page-illustration = Ilustración
page-note = Nota { $number }
page-zoom-in = Acercar
page-zoom-out = Alejar
page-book-missing = El libro { $book } no está en tu biblioteca.

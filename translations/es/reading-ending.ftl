## Endings

ending-death = Tu aventura termina aquí
ending-iron = Un héroe de hierro no puede volver atrás.
ending-new-hero = Empezar de nuevo con otro héroe
ending-last-choice = Volver a tu última decisión, en el { $section }
ending-bookmark = Volver a «{ $name }»
ending-restart = Empezar de nuevo este libro
ending-victory = Has completado este libro
ending-keep-all = Tu { $chart } te acompaña al siguiente.
ending-keep-some = En el siguiente conservas { $parts }.
ending-keep-nothing = El siguiente empieza con un héroe nuevo.
ending-part =
    { $part ->
        [scores] tus puntuaciones
        [powers] tus poderes
        [gear] tu equipo
        [money] tu dinero
       *[store] lo que tienes guardado
    }
ending-next-book = Continuar con { $title }
ending-next-missing = El siguiente libro ({ $book }) no está en tu biblioteca. Tu héroe esperará aquí hasta que lo añadas.
ending-get-books = Conseguir más libros
ending-last-book = Aquí termina la historia.

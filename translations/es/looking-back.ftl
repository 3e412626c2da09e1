## La historia, y el resumen tras un día de ausencia

story-make-hero = Crea tu héroe
story-ready-hero = Prepara a tu héroe
recap-title = Donde lo dejaste
recap-mission = Tu misión
recap-choices = Tus últimas decisiones
recap-note = Tu última nota
recap-story = Leer toda la historia

## Opciones ya elegidas

tried-taken = Ya has ido por aquí
tried-fatal = Por aquí fuiste directo a la muerte
tried-switch = Recordar las decisiones
tried-switch-note = Señala las opciones que este héroe ya probó, y las que lo llevaron directo a la muerte.

## De dónde viene un objeto

origin-section = Hallado en la sección { $section }
origin-book = Hallado en { $book }, sección { $section }
origin-outset = Contigo desde la partida
origin-book-outset = Contigo desde el inicio de { $book }

## Búsqueda

search-title = Buscar
search-field = Un nombre, una palabra, una sección
search-about = Busca en las secciones que ha leído este héroe, en las reglas, en tus notas y en lo que llevas.
search-none = Nada de lo que ha leído este héroe contiene esas palabras.
search-things = Tus pertenencias
search-read = Secciones que has leído
search-more = Y { $count } más. Añade una palabra para afinar.
search-count =
    { $count ->
        [one] 1 resultado
       *[other] { $count } resultados
    }
keys-search = Buscar en lo leído y en las reglas

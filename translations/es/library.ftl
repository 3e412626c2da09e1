library-title = Biblioteca
library-resume = Donde lo dejaste
library-other-heroes = Otros héroes
library-welcome = Tu primera aventura
library-welcome-text = En este libro el héroe eres tú: tú eliges el camino y los dados deciden los combates. Lorestone aplica las reglas y guarda cada paso, así que solo tienes que leer.
library-welcome-begin = Empezar la aventura
library-invitation = Project Aon ofrece gratis los veintinueve libros de Joe Dever, y también Grey Star y Freeway Warrior.
library-invitation-go = Conseguir los libros

shelf-other = Otros libros

## Un libro. $pack indica de dónde vienen sus reglas.

library-both-languages = Inglés, español
library-rules-short = { $pack ->
    [newer] Reglas de 2026
    [older] Reglas de 2021
    [built-in] Reglas incluidas
    [own] Reglas propias
   *[paper] Como en papel
}
library-rules = { $pack ->
    [newer] Se juega con las reglas de Kai Chronicles de 2026.
    [older] Se juega con las reglas de Kai Chronicles de 2021.
    [built-in] Se juega con las reglas incluidas en Lorestone.
    [own] Se juega con las reglas que lo acompañan.
   *[paper] No tiene archivo de reglas, así que se juega como en papel: todas las opciones están abiertas y tú llevas la Carta de Acción.
}
library-sections = { $count ->
    [one] Una sección
   *[other] { $count } secciones
}
library-missing-pictures = { $count ->
    [one] Falta una ilustración.
   *[other] Faltan { $count } ilustraciones.
}
library-unreadable = Este libro no se puede leer.
library-begin = Empezar con un héroe nuevo
library-options = Opciones
library-browse = Hojear
library-remove = Quitar este libro
library-remove-question = ¿Quitar «{ $title }» y sus ilustraciones de la biblioteca? Tus héroes se conservan y podrán seguir si vuelves a añadirlo.
library-remove-yes = Quitar
library-removed = Se ha quitado «{ $title }».

## Añadir desde el disco

adding-title = Añadir desde el disco
adding-text = Lorestone admite una copia del repositorio de Project Aon, una carpeta de datos de Kai Chronicles, un ZIP o el XML de un solo libro, y guarda su propia copia.
adding-add = Añadir
adding-more = Añadir más

## Progreso e informe, desde el disco o desde la red

library-job-progress = Progreso
library-job-starting = Empezando…
library-job-stop = Detener
library-job-stopping = Deteniendo…
library-job-megabytes = { $count } MB
library-job-done = { $count ->
    [0] La biblioteca ya tenía estos libros.
    [one] Se ha añadido un libro.
   *[other] Se han añadido { $count } libros.
}
library-job-partly = { $count ->
    [0] No se ha añadido ningún libro nuevo, y algo ha fallado.
    [one] Se ha añadido un libro, pero algo ha fallado.
   *[other] Se han añadido { $count } libros, pero algo ha fallado.
}
library-job-stopped = { $count ->
    [0] Detenido antes de añadir ningún libro.
    [one] Detenido tras añadir un libro.
   *[other] Detenido tras añadir { $count } libros.
}
library-job-only-rules = Se han añadido las reglas.
library-job-nothing = No se ha añadido nada.
library-job-more-problems = Mostrar { $count } más
library-job-rules = Reglas
library-job-replaced = Reemplazado
library-job-replaced-text = El texto de { $title }. Secciones: antes { $old }, ahora { $new }.
library-job-replaced-rules = Las reglas de { $title }. Reglas: antes { $old }, ahora { $new }.
library-job-replaced-objects = La lista de objetos: antes { $old }, ahora { $new }.
library-job-books = Libros
library-job-pack = { $pack ->
    [newer] Reglas de Kai Chronicles de 2026
    [older] Reglas de Kai Chronicles de 2021
   *[own] Reglas propias del autor
}, para { $count ->
    [one] un libro
   *[other] { $count } libros
}
library-job-pictures = { $count ->
    [one] una ilustración
   *[other] { $count } ilustraciones
}
library-job-already-there = ya estaba en la biblioteca
library-job-missing-pictures = { $count ->
    [one] Falta una ilustración
   *[other] Faltan { $count } ilustraciones
}: { $names }
library-job-missing-inclusions = La historia está completa, pero { $count ->
    [one] falta un archivo incluido
   *[other] faltan { $count } archivos incluidos
}: { $names }
library-job-no-rules = Aún no tiene reglas, así que se juega como en papel.

## The pane of `lorestone edit`

authoring-title = Los archivos del libro
authoring-section = Sección
authoring-turn = Ir
authoring-new-hero = Otro héroe, en esta página
authoring-checking = Comprobando…
authoring-no-faults = Sin fallos
authoring-errors =
    { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
authoring-warnings =
    { $count ->
        [one] 1 aviso
       *[other] { $count } avisos
    }
authoring-unreadable = No se puede leer el libro
authoring-last-good = La página muestra la última versión legible.
authoring-follows = Guarda cualquier archivo del libro y la página se actualizará.
authoring-more = Y { $count } más.
authoring-unwatched = no se puede vigilar su carpeta, así que los cambios no se verán: { $cause }

## La pantalla del diario

journal-title = Diario
journal-story = Lo ocurrido
journal-by-hand = Cambios a mano
journal-empty = Aún no ha ocurrido nada.
journal-none-by-hand = En este libro no has cambiado nada a mano.
journal-leaf = Página { $number } de { $count }
journal-earliest = Al principio
journal-earlier = Antes
journal-later = Después
journal-latest = Al final
journal-reread = Releer { $section }
journal-annotate = Escribir una nota en { $section }
journal-rewind = Retroceder a { $section }

notes-title = Tus notas
notes-write = Escribir una nota
notes-on = Nota: { $place }
notes-text = Tu nota
notes-edit = Editar la nota: { $place }
notes-delete = Borrar la nota
notes-none = Contraseñas, pistas, cuentas pendientes: lo que escribas se queda aquí, aunque retrocedas.

rewind-title = Volver atrás
rewind-question = ¿Volver { $place }, con la Carta de Acción tal como estaba entonces? Tus notas, tus marcapáginas y el mapa de tu ruta se conservan.
rewind-section = a la sección { $section }
rewind-page = a «{ $section }»
rewind-bookmark = al marcapáginas «{ $name }»
rewind-yes = Volver

## El mapa de la ruta

route-title = Tu ruta
route-map = Mapa
route-endings-tab = Finales
route-gallery = Galería
route-sections = { $found } de { $all } secciones
route-endings = { $found } de { $all } finales
route-illustrations = { $found } de { $all } ilustraciones
route-empty = Tu ruta se irá dibujando aquí según viajes.
route-no-endings = Aún no has llegado a ningún final.
route-no-illustrations = Aquí se colgará cada ilustración que encuentres.
route-illustration = Ilustración: { $caption }
route-this-try = Este intento
route-earlier-tries = Intentos anteriores
route-untaken = Sin explorar
route-death = Muerte
route-whole = Ver toda la ruta
route-find-me = Ver dónde estoy
route-here = Estás aquí
route-seen-earlier = Vista en un intento anterior
route-victory = Victoria
route-deaths = { $count ->
    [one] Moriste aquí una vez
   *[other] Moriste aquí { $count } veces
}
route-untaken-list = Sin explorar desde aquí: { $sections }
route-reread = Releer
route-rewind = Retroceder hasta aquí

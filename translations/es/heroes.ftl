heroes-title = Héroes y partidas
heroes-all = Todos los héroes
heroes-new = Héroe nuevo
heroes-none = Aún no hay héroes. Elige un libro en la biblioteca para crear uno; cada paso se guarda solo.
heroes-nameless = Un héroe sin nombre
heroes-section = Sección { $number }
heroes-score-of = { $score } de { $most }
heroes-creating = Preparativos
heroes-date = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
} de { $year }, { $time }
heroes-finished = { $count ->
    [one] un libro superado
   *[other] { $count } libros superados
}
heroes-iron = De hierro
heroes-dead = Caído
heroes-won = Victorioso
heroes-book-missing = Falta su libro
heroes-continue = Continuar
heroes-open = Abrir
heroes-rename = Cambiar el nombre
heroes-name = Nombre
heroes-copy = Copiar
heroes-copy-name = { $name } (copia)
heroes-delete = Eliminar
heroes-deleted = Héroes eliminados
heroes-was-deleted = Eliminado: { $name }
heroes-restore = Recuperar
heroes-erase = Borrar para siempre
heroes-erase-question = ¿Borrar «{ $name }», con su diario y todos sus marcapáginas? No se puede deshacer.
heroes-erase-yes = Borrar

export-title = Exportar
export-text = Un solo archivo guarda al héroe con su diario y sus marcapáginas, sin nada del texto de los libros.
export-verb = Exportar
export-done = Exportado a { $file }
export-replace-question = Ya hay un archivo en { $file }. ¿Quieres reemplazarlo?
export-replace = Reemplazar

import-title = Importar
import-text = Lorestone lee sus propios héroes exportados y las partidas de Kai Chronicles, sueltas o en un ZIP.
import-verb = Importar
import-reading = Leyendo…
import-done = { $count ->
    [0] No se ha podido importar ningún héroe.
    [one] Se ha importado un héroe.
   *[other] Se han importado { $count } héroes.
}

bookmarks-title = Marcapáginas
bookmarks-here = Estás aquí: { $place }
bookmarks-name = Un nombre para este lugar
bookmarks-add = Poner un marcapáginas
bookmarks-added = Marcapáginas puesto: { $name }
bookmarks-none = Un marcapáginas guarda este momento, con tu Carta de Acción, para que puedas volver a él.
bookmarks-iron = Un héroe de hierro no usa marcapáginas.
bookmarks-return = Volver aquí
bookmarks-remove = Quitar el marcapáginas
bookmarks-remove-question = ¿Quitar el marcapáginas «{ $name }»?

history-title = Libros superados
history-none = Aquí figurará cada libro que supere este héroe, con su Carta de Acción final.
history-final-chart = La Carta de Acción en la última página
history-stored = En depósito

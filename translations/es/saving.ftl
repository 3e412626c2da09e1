# Guardar, cargar y volver atrás. $problem y $cause nombran un archivo y lo que el sistema dijo de él.

saving-unreadable = No se puede leer el archivo: { $problem }
saving-damaged = Esta partida guardada está dañada y se ha dejado como estaba: { $problem }
saving-not-a-save = { $file } no es una partida guardada de Lorestone ni de Kai Chronicles.
saving-empty-zip = No hay ninguna partida guardada en { $file }.
saving-newer = { $file } se guardó con una versión más reciente de Lorestone (formato { $format }). Actualiza Lorestone para abrirlo; el archivo no se ha modificado.
saving-disk-full = El disco donde está { $file } está lleno.
saving-read-only = { $file } es de solo lectura.
saving-unwritable = No se puede escribir en { $file }: { $cause }.
saving-no-such-hero = Ese héroe ya no está entre las partidas guardadas.
saving-bad-name = El nombre no puede quedar en blanco.

saving-iron = Un héroe de hierro no puede volver atrás.
saving-nothing-to-undo = No hay nada que deshacer.
saving-no-such-moment = Esa parte de la historia del héroe no está en esta partida.
saving-no-sequel = Ningún libro sigue a este.
saving-sequel-missing = El libro { $book } no está en tu biblioteca. Tu héroe esperará aquí hasta que lo añadas.
saving-book-missing = Esta partida transcurre en el libro { $book }, que no está en tu biblioteca. Añádelo y vuelve a abrirla.

saving-fell-back = El último guardado estaba dañado, así que se ha abierto el anterior en buen estado. El archivo dañado se conserva.
saving-history-damaged = Parte de la historia de este héroe está dañada. Tu Carta de Acción y tu posición están a salvo, pero el diario tiene un hueco.
saving-earlier-book-damaged = Parte del diario del libro { $book } está dañada y tiene un hueco. La partida que juegas ahora está a salvo.
saving-label-damaged = El archivo con el nombre de este héroe está dañado. Cámbiale el nombre para repararlo; la partida está a salvo.
saving-section-gone = Esta edición del libro no tiene la sección { $section }, donde estaba tu héroe. La partida se ha abierto en el último momento que aún existe.
saving-pack-changed = Las reglas con las que se jugó esta partida ya no están en tu biblioteca, así que continúa con las que tienes.
saving-forked = También se ha jugado con este héroe en otra ventana. Para no perder ninguna partida, esta continúa como una copia.
saving-cannot-save = Tu partida no se está guardando. { $cause } Puedes seguir jugando: se guardará en cuanto sea posible.

# Se pregunta antes de cerrar la ventana o abrir otro héroe, mientras la partida no se puede guardar.
unsaved-title = Tus últimas jugadas no están guardadas
unsaved-text = Se perderán si dejas esta partida ahora. Para conservarlas, exporta la partida a otro disco.
unsaved-export = Exportar…
unsaved-leave = Salir sin guardar

# Lo que no se pudo traer de una partida de Kai Chronicles. $id es un nombre de su archivo.
saving-omitted-object = El objeto «{ $id }» se ha omitido: tus reglas no lo conocen.
saving-omitted-discipline = La disciplina «{ $id }» se ha omitido: no pertenece a su serie.
saving-omitted-section = Lo ocurrido en «{ $id }» se ha omitido: este libro no tiene esa sección.
saving-omitted-rule = La regla duradera «{ $id }» deja de aplicarse: tus reglas no la incluyen.
saving-omitted-chart = La Carta de Acción final del libro { $book } está dañada y se ha omitido.
saving-changed-rules = Las reglas de esta sección han cambiado desde que se guardó la partida. Lo que da y lo que quita se considera hecho, así que revisa tu Carta de Acción.
saving-omitted-tags = Esta partida no recuerda por dónde pasaste en libros anteriores. Si una opción sobre una aventura pasada aparece cerrada por error, fuérzala desde el editor de la Carta de Acción.

edit-title = Editar: { $chart }
edit-introduction = Si las reglas se equivocan, o juegas con las tuyas, corrígelo aquí. Cada cambio queda marcado en el diario.
edit-on-paper = Este libro se juega como en papel: anota aquí lo que el texto te dé o te quite.
edit-figures = Puntuaciones y provisiones
edit-objects = Objetos
edit-turning = Ir a una sección

edit-scores = Puntuaciones
edit-basic = { $score } (base)
edit-present = { $score } (actual)
edit-supplies = Provisiones
edit-other-coins = Otras monedas…
edit-at-most = como mucho { $most }
edit-change = Cambiar { $from } por { $to }

edit-add = Añadir un objeto
edit-search = Buscar un objeto
edit-search-or-write = Busca, o escribe cualquier nombre
edit-search-note = Escribe parte de su nombre.
edit-more = Y { $count } más. Escribe algo más del nombre.
edit-too-long = Ese nombre no cabe en la Carta de Acción. Acórtalo un poco.
edit-add-object = Añadir: { $name }
edit-remove-object = Tachar: { $name }
edit-container-itself = { $name }, con su contenido

edit-shut-choices = Opciones cerradas en esta sección
edit-none-shut = Aquí no hay ninguna opción cerrada.
edit-force = Pasar al { $section } de todos modos
edit-any-section = Cualquier sección
edit-section-number = Número de sección
edit-turn = Pasar al { $section }
edit-revive-first = Antes, dale algo de { $score } a tu héroe.
edit-begin-first = Antes, empieza la aventura.

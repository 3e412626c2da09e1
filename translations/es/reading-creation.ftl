## Hero creation

creation-book = Lobo Solitario · Libro { $number }
creation-your-hero = Tu héroe para
creation-ready = Todo listo.
creation-begin = Empezar
creation-roll-hero = Crea un héroe al azar
creation-roll-rest = El resto, al azar
creation-scores = Puntuaciones
creation-roll-scores = Tirar las puntuaciones
creation-scores-how = DESTREZA: { $skill } más una tirada. RESISTENCIA: { $endurance } más otra.
creation-name = Nombre
creation-name-optional = Solo si quieres.
creation-kai-name = Nombre del Kai
creation-roll-name = Nombre al azar
creation-chosen = { $held } de { $allowed }
creation-about = Leer sobre { $name }
creation-weapons = Tu dominio de las armas
creation-equipment = Equipo
creation-equipment-later = El equipo llegará cuando completes los pasos anteriores.
creation-on-paper = Este libro no tiene archivo de reglas, así que se juega como en papel: lee la página del equipo y lleva la Carta de Acción a mano.
creation-monastery = Dejar o recoger cosas
creation-monastery-about =
    { $stored ->
        [0] { $place }: no tienes nada guardado.
        [1] { $place }: tienes 1 cosa guardada.
       *[other] { $place }: tienes { $stored } cosas guardadas.
    }
upgrade-title = El paso a Gran Maestro
upgrade-intro = Un Gran Maestro nuevo empieza con puntuaciones más altas que un héroe del Magnakai. Elige cómo continúa el tuyo.
upgrade-same = Conservar mis puntuaciones, como dice el libro
upgrade-increase = Sumar 15 a la DESTREZA EN EL COMBATE y 10 a la RESISTENCIA
upgrade-reroll = Tirar nuevas puntuaciones de Gran Maestro
upgrade-forget = Tirar nuevas puntuaciones y renunciar a las ventajas de mis disciplinas anteriores
upgrade-new = Empezar de cero: nuevas puntuaciones, sin ventajas anteriores, equipo ni dinero
creation-cull = Esto no ha podido acompañarte a los libros del Gran Maestro: { $objects }.

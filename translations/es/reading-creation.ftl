## Hero creation

creation-book = { $series } · Libro { $number }
creation-your-hero = Tu héroe para
creation-ready = Todo listo.
creation-picks-left = Equipo: has cogido { $made } de { $limit }.
creation-nothing-taken = Hay equipo que aún no has cogido.
creation-begin = Empezar
creation-roll-hero = Crea un héroe al azar
creation-roll-rest = El resto, al azar
creation-scores = Puntuaciones
creation-roll-scores = Tirar las puntuaciones
creation-range = { $score } de { $least } a { $most }
creation-name = Nombre
creation-name-optional = Solo si quieres.
creation-roll-name = Nombre al azar
creation-chosen = { $held } de { $allowed }
creation-about = Leer sobre { $name }
creation-bonus-needs = Requiere { $powers }
creation-bonus-earned = Conseguido
creation-weapons = Tu dominio de las armas
creation-points = Puntos que repartir
creation-points-left =
    { $left ->
        [0] Todos repartidos
        [1] Queda 1 punto
       *[other] Quedan { $left } puntos
    }
creation-points-later = Antes, tira las puntuaciones.
creation-equipment = Equipo
creation-equipment-later = El equipo llegará cuando completes los pasos anteriores.
creation-on-paper = Este libro no tiene archivo de reglas, así que se juega como en papel: lee la página del equipo y lleva la Carta de Acción a mano.
creation-store = Dejar o recoger cosas
creation-store-about =
    { $stored ->
        [0] { $place }: no tienes nada guardado.
        [1] { $place }: tienes 1 cosa guardada.
       *[other] { $place }: tienes { $stored } cosas guardadas.
    }

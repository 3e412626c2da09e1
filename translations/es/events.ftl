# Model-written.

event-base-endurance = { $change } de { $score } de base
cause-picked-up = al recoger dinero
cause-put-down = al dejar dinero
cause-trade = compraventa
cause-cost = gasto
cause-gambling = juego
cause-combat = combate
cause-recovery = las heridas eran pasajeras
cause-healing = curación
cause-deliverance = Sanación
cause-meal = una comida
cause-no-meal = sin Comida
cause-going-without = privación
cause-new-series = ascenso a Gran Maestro
cause-by-hand = cambio a mano

event-received = Obtienes: { $what }
event-took = Recoges: { $what }
event-bought = Compras: { $what }
event-withdrew = Retiras: { $what } ({ $place })
event-added = Añades a mano: { $what }
event-lost = Pierdes: { $what }
event-dropped = Dejas: { $what }
event-sold = Vendes: { $what }
event-deposited = Guardas: { $what } ({ $place })
event-removed = Quitas a mano: { $what }
event-culled = Al ascender a Gran Maestro renuncias a: { $what }
event-left-behind = { $what }: no te cabe; haz sitio antes de seguir
event-no-room = No tienes sitio para { $what }
event-coins-stored = Tu bolsa está llena: guardas { $coins } ({ $place })
event-coins-lost = Tu bolsa está llena: pierdes { $coins }
event-used = Usas: { $what }
event-wielded = Empuñas: { $what }
event-unarmed = Pasas a luchar sin armas
event-reordered = Pasas { $what } al puesto { $position }
event-weapon-damaged = { $what } sufre daños: { $points }
event-ate-meal = Tomas una Comida
event-hunted = Te procuras el alimento
event-ate = Comes: { $what }

event-forced = Pasas al { $section } a mano
event-died = Tu aventura termina aquí
event-won = Has completado el libro
event-rolled = Sacas un { $value }
event-rolled-with-bonus = Sacas un { $value }; con { $bonus }, da { $total }
event-number = Eliges el número { $value }
event-discipline-picked = Eliges: { $what }
event-optional-rule-on = Aplicas la regla opcional
event-optional-rule-off = Descartas la regla opcional
event-options = Cambias las opciones de juego

event-round = Contra { $enemy }, sacas un { $roll }: { $hero } y { $other }
event-hero-loses =
    { $points ->
        [0] no sufres daño
       *[other] pierdes { $points }
    }
event-hero-killed = recibes un golpe definitivo
event-hero-flees = te retiras
event-enemy-loses =
    { $points ->
        [0] el enemigo no sufre daño
       *[other] el enemigo pierde { $points }
    }
event-enemy-killed = el enemigo cae de un golpe
event-defeated = Victoria sobre { $enemy }
event-eluded = Eludes el combate

event-learned = Aprendes: { $what }
event-unlearned = Renuncias a: { $what }
event-discipline-disabled = Ya no puedes usar { $what }
event-trained = Te adiestras con: { $what }
event-untrained = Dejas de adiestrarte con: { $what }
event-upgrade-same = Asciendes a Gran Maestro con las mismas puntuaciones
event-upgrade-increase = Asciendes a Gran Maestro con puntuaciones mejoradas
event-upgrade-reroll = Asciendes a Gran Maestro con puntuaciones nuevas
event-upgrade-forget = Asciendes a Gran Maestro con puntuaciones nuevas y sin las Disciplinas anteriores
event-upgrade-new = Empiezas de cero como Gran Maestro

# Model-written.

why-dead = Tu aventura ha terminado
why-unexplained = Las reglas mantienen cerrado este camino
why-needs = Necesitas { $what }
why-only = Solo { $condition }
why-and-also = { $first }, y además { $second }
why-the-like = algo semejante
why-you-have =
    { $now ->
        [0] { $need }; no tienes
       *[other] { $need }; tienes { $now }
    }
why-earlier = { $need }, según estabas al llegar aquí

why-eat = Come primero
why-need = { $need } primero
why-roll = Saca un número primero
why-win = Gana el combate primero
why-fight-on = Depende de cómo vaya el combate
why-last =
    { $rounds ->
        [one] Lucha un asalto primero
       *[other] Solo si el combate llega a { $rounds } asaltos
    }
why-elude =
    { $rounds ->
        [0] Solo si eludes el combate
        [one] Solo si eludes el combate, tras un asalto más
       *[other] Solo si eludes el combate, tras { $rounds } asaltos más
    }
why-pick-number = Indica tu número primero
why-pick-discipline = Elige una Disciplina primero
why-take-up-rule = Primero acepta la opción de arriba
why-leave = Primero deja aquí { $what }
why-take-back = Primero recoge algo de lo que has dejado
why-take = Primero recoge: { $what }
why-trade = Solo si antes tomas o intercambias algo aquí

why-rolled = Tu tirada de { $total } lleva a otra parte
why-total = Tu total de { $total } lleva a otra parte
why-chance = La suerte te lleva a otra parte
why-number = Tu número lleva a otra parte
why-score = Tu puntuación lleva a otra parte
why-gambling = No tal como están tus apuestas y tu bolsa
why-traded = Ya has tomado o intercambiado algo aquí
why-fight-won = Has ganado el combate
why-eluded = Has eludido el combate
why-fight-over = El combate ha acabado de otro modo
why-no-fight = No has tenido que luchar
why-fight-lasted =
    { $rounds ->
        [one] No tras un combate de un asalto
       *[other] No tras un combate de { $rounds } asaltos
    }
why-wounds = En el combate has perdido { $hero }, y el enemigo, { $enemy }
why-fight-course = El combate ha ido de otro modo
why-too-late = Ya es tarde para eludir el combate
why-other-choice = Te corresponde otra opción

fact-wielding = { $what } en la mano
fact-armed = un arma en la mano
fact-special-weapon = un arma especial en la mano
fact-bow = un Arco con Flechas
fact-shot = un arma con que disparar, y su munición
fact-arrow = una Flecha
fact-skill = { $skill } con el arma que empuñas
fact-any-skill = pericia
fact-bonus = el { $bonus }
fact-past = tus andanzas anteriores
fact-rank = el rango de { $rank }
fact-disciplines =
    { $count ->
        [one] una Disciplina
       *[other] { $count } Disciplinas
    }
fact-powers = { $count } de tus { $group }
fact-money = dinero
fact-backpack-items =
    { $count ->
        [one] un objeto de la Mochila
       *[other] { $count } objetos de la Mochila
    }
fact-weapons =
    { $count ->
        [one] un Arma
       *[other] { $count } Armas
    }
fact-special-items =
    { $count ->
        [one] un Objeto Especial
       *[other] { $count } Objetos Especiales
    }
fact-contents =
    { $count ->
        [one] algo de tu { $container }
       *[other] { $count } cosas de tu { $container }
    }
fact-possessions =
    { $count ->
        [one] una de tus pertenencias
       *[other] { $count } de tus pertenencias
    }
fact-exactly = exactamente { $what }
fact-or-more = { $what } o más

fact-with = con { $what }
fact-without = sin { $what }
fact-fewer = con menos de { $what }
fact-below = sin alcanzar { $what }
fact-other-route = si hubieras llegado por otro camino
fact-other-past = si tus andanzas hubieran sido otras

bonus-throw = Arma arrojadiza
bonus-bow = tiro con arco
bonus-rank = tu rango
bonus-score = tu { $score }
bonus-carried = lo que llevas
bonus-number = el número que has elegido

odds-turn-to = Pasa al { $sections }
odds-death = Muerte
odds-nothing-opens = No se abre ninguna opción nueva

warn-leaving =
    { $count ->
        [one] Te dejas aquí: { $what }. Si sigues, lo pierdes para siempre.
       *[other] Te dejas aquí: { $what }. Si sigues, lo pierdes todo para siempre.
    }
warn-purse = No cabe todo en tu bolsa: perderás { $coins }.
warn-purse-maybe = Puede que no quepa todo en tu bolsa: podrías perder hasta { $coins }.
warn-no-room = No tienes sitio para todo: perderás { $what }.
warn-no-room-maybe = Puede que no tengas sitio para todo: podrías perder hasta { $what }.
warn-cull = Solo unos pocos Objetos Especiales pasan a los libros de Gran Maestro. Los lleves o los tengas guardados, perderás estos para siempre: { $what }.

## Combat

combat-fight = Luchar un asalto
combat-face = Enfrentarte
combat-face-named = Enfrentarte a { $enemy }
combat-elude =
    { $wait ->
        [0] Eludir
        [1] Eludir tras 1 asalto
       *[other] Eludir tras { $wait } asaltos
    }
combat-fight-on = Seguir luchando
combat-until = hasta acabar o bajar a
combat-spend = { $score } por asalto
combat-spend-effect = Daño al enemigo × { $factor }. Tienes { $held }.
combat-ratio = Puntuación en el Combate { $ratio }
combat-fixed-ratio = El libro fija la puntuación de este combate.
combat-odds = Probabilidad de vencer: { $chance }. Pérdida esperada: { $loss } puntos.
combat-skip = Cualquier tecla salta al final.
combat-won =
    { $rounds ->
        [0] Enemigo vencido
        [1] Has vencido en 1 asalto
       *[other] Has vencido en { $rounds } asaltos
    }
combat-both-fell = Tu enemigo cayó en el asalto { $rounds }, y tú también
combat-lost = Te han vencido
combat-eluded = Combate eludido
combat-waiting = Espera su turno
combat-not-now = Ahora no hay que luchar
combat-broken-off = Combate interrumpido
log-round = Asalto
log-roll = Tirada
log-ratio = Puntuación
log-you = Tú
log-enemy = Enemigo
log-killed = muerte
log-earlier =
    { $count ->
        [1] 1 asalto anterior
       *[other] { $count } asaltos anteriores
    }

## What the window shows only in Lone Wolf's books

lone-wolf-saga = Lobo Solitario
lone-wolf-kai-name = Nombre del Kai
lone-wolf-dessi-stone = Piedra de Dessi
lone-wolf-attack = { $name } (−{ $cost } por asalto)
lone-wolf-power-strike = Golpe de Poder
lone-wolf-recover = Recuperar 20 de RESISTENCIA
lone-wolf-recovery-ready = En combate, con { $threshold } puntos o menos, puedes recuperar 20.
lone-wolf-recovery-spent = Por ahora has agotado tu poder de recuperar 20 puntos.
lone-wolf-kai-weapon = Elige un Arma del Kai
lone-wolf-confirm-kai-weapon = { $name } será tu Arma del Kai para siempre.
lone-wolf-cull = Esto no ha podido acompañarte a los libros del Gran Maestro: { $objects }.
lone-wolf-upgrade-title = El paso a Gran Maestro
lone-wolf-upgrade-intro = Un Gran Maestro nuevo empieza con puntuaciones más altas que un héroe del Magnakai. Elige cómo continúa el tuyo. Las cifras incluyen lo que ahora suman tu equipo y tu formación.
lone-wolf-upgrade-same = Conservar mis puntuaciones, como dice el libro
lone-wolf-upgrade-increase = Sumar 15 a la DESTREZA EN EL COMBATE y 10 a la RESISTENCIA
lone-wolf-upgrade-reroll = Tirar nuevas puntuaciones de Gran Maestro
lone-wolf-upgrade-forget = Tirar nuevas puntuaciones y renunciar a las ventajas de mis disciplinas anteriores
lone-wolf-upgrade-new = Empezar de cero: nuevas puntuaciones, sin ventajas anteriores, equipo ni dinero

## Games of chance

gamble-title = Un juego de azar
gamble-guess = Tu número
gamble-guess-named = Apostar al { $digit }
gamble-stake = Apuesta
gamble-fixed-stake = La apuesta es de { $stake }.
gamble-play = Jugar
gamble-wheel = Apostaste al { $guess } y salió
gamble-first-rival = Primer rival
gamble-second-rival = Segundo rival
gamble-you = Tú
gamble-first-number = Primer número
gamble-second-number = Segundo número
gamble-won = Ganas { $coins }
gamble-lost = Pierdes { $coins }
gamble-even = Ni ganas ni pierdes
gamble-total = Tras { $turns } jugadas: { $result }.

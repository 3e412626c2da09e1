# Model-written.

chance-wheel-rules = Apuesta a una cifra. Se paga 8 a 1, y sus dos vecinas, 5 a 1. La mesa cierra cuando llevas ganadas 40 Coronas.
chance-dice-rules = Tú y dos rivales apostáis 3 Coronas cada uno y tiráis dos dados. Gana la suma más alta, y el doble 0 supera a todas.
chance-wagers-rules = Hasta tres apuestas. Tu número debe superar al del rival más 3, y entonces se paga 2 a 1.
chance-trial-rules = Saca un número por cada uno de tus tres disparos. Necesitas 8 en total, y la maestría con el arco suma 3.
chance-duel-rules = En esta prueba pierdes puntos de diana, no de RESISTENCIA.
chance-barter-rules = Paga cada mercancía, o deja un Objeto Especial para llevártelas todas.
chance-venom-rules = Aquí las heridas no restan RESISTENCIA, pero una de cada diez es mortal.
chance-optional-rule = El poder especial del arma robada sirve al enemigo

chance-wheel = Apuestas { $stake } al { $guess } y sale el { $digit }: { $result }
chance-dice = Tus rivales sacan { $first } y { $second }, y tú, { $hero }: { $result }
chance-wager = Apuestas { $stake } y sacas { $hero } contra { $rival } + 3: { $result }
chance-won = ganas
chance-tied = empate
chance-lost = pierdes
chance-double-zero = un doble 0
chance-heads = Sale cara: pierdes la primera mitad de lo que llevas en la Mochila
chance-tails = Sale cruz: pierdes la segunda mitad de lo que llevas en la Mochila
chance-tossed = La moneda ya se ha lanzado

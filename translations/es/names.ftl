# Model-written.

list-and = { $first } { $sound ->
        [i] e
       *[other] y
    } { $last }
list-or = { $first } { $sound ->
        [o] u
       *[other] o
    } { $last }

count-points = { $points } de { $score }

name-storehouse = Depósito
name-double = Azote del Lobo
name-enemy = Enemigo

term-base = Puntuación básica
term-unarmed = Sin armas
term-bow-mastery = Maestría con el arco
term-missile = Puntería
term-circumstances = Circunstancias
term-mindforce = Fuerza mental
term-power-strike = Golpe de Poder
attack-none = Ninguno
attack-blast = Descarga del Kai
attack-ray = Rayo del Kai

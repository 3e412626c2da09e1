# Model-written.

list-and = { $first } { $sound ->
        [i] e
       *[other] y
    } { $last }
list-or = { $first } { $sound ->
        [o] u
       *[other] o
    } { $last }

count-meals =
    { $count ->
        [one] { $count } Comida
       *[other] { $count } Comidas
    }
count-arrows =
    { $count ->
        [one] { $count } Flecha
       *[other] { $count } Flechas
    }
name-coin =
    { $coin ->
        [goldcrown] Corona de Oro
       *[crown] Corona
        [lune] Luna
        [kika] Kika
        [noble] Noble
        [ren] Ren
        [sheasutorq] Torq de Sheasu
        [orla] Orla
        [ain] Ain
    }
name-coins =
    { $coin ->
        [goldcrown] Coronas de Oro
       *[crown] Coronas
        [lune] Lunas
        [kika] Kikas
        [noble] Nobles
        [ren] Ren
        [sheasutorq] Torqs de Sheasu
        [orla] Orlas
        [ain] Ain
    }

name-kai-discipline =
    { $id ->
        [camflage] Camuflaje
        [hunting] Caza
        [sixthsns] Sexto sentido
        [tracking] Rastreo
        [healing] Curación
        [wepnskll] Dominio en el manejo de armas
        [mindshld] Defensa psíquica
        [mndblst] Ataque psíquico
        [anmlknsp] Afinidad animal
        [mindomtr] Poder mental sobre la materia
       *[other] { $id }
    }
name-magnakai-discipline =
    { $id ->
        [wpnmstry] Maestría en el Manejo de Armas
        [anmlctrl] Control Animal
        [curing] Medicina
        [invsblty] Invisibilidad
        [hntmstry] Arte de Cazar
        [pthmnshp] Sentido de Orientación
        [psisurge] Acometida Psíquica
        [psiscrn] Pantalla Psíquica
        [nexus] Concentración
        [dvnation] Adivinación
       *[other] { $id }
    }
name-grand-discipline =
    { $id ->
        [wpnmstry] Gran Maestría en el Manejo de Armas
        [anmlmstr] Maestría Animal
        [deliver] Sanación
        [assimila] Mimetismo
        [hntmstry] Maestría en Caza
        [pthmnshp] Intuición
        [kaisurge] Embestida Psíquica
        [kaiscrn] Muro Psíquico
        [nexus] Psicoquinesia
        [gnosis] Conocimiento Supremo
        [magi] Magia-Magi
        [alchemy] Alquimia del Kai
        [astrolgy] Astrología
        [herbmst] Maestría en Hierbas
        [element] Elementalismo
        [bardsman] Arte del Bardo
       *[other] { $id }
    }
name-kai-rank =
    { $rank ->
        [1] Postulante
        [2] Novicio
        [3] Aprendiz
        [4] Discípulo
        [5] Iniciado
        [6] Aspirante
        [7] Guardián
        [8] Guerrero o Viajero
        [9] Sabio
       *[10] Maestro
    }
name-magnakai-rank =
    { $rank ->
        [1] Maestro del Kai
        [2] Maestro Senior del Kai
        [3] Maestro Superior del Kai
        [4] Primado
        [5] Tutor
        [6] Principal
        [7] Mentor
        [8] Vástago del Kai
        [9] Archimaestro
       *[10] Gran Maestro del Kai
    }
name-grand-rank =
    { $rank ->
        [1] Gran Maestro Senior del Kai
        [2] Gran Maestro Superior del Kai
        [3] Gran Centinela del Kai
        [4] Gran Defensor del Kai
        [5] Gran Guardián del Kai
        [6] Caballero del Sol
        [7] Señor del Sol
        [8] Thane Solar
        [9] Gran Thane
        [10] Gran Corona
        [11] Príncipe del Sol
       *[12] Maestro Supremo del Kai
    }

name-circle-fire = Círculo de Fuego
name-circle-light = Círculo de Luz
name-circle-solaris = Círculo de Solaris
name-circle-spirit = Círculo del Espíritu
name-monastery = Monasterio del Kai
name-storehouse = Depósito
name-double = Azote del Lobo
name-enemy = Enemigo

term-base = Puntuación básica
term-unarmed = Sin armas
term-bow-mastery = Maestría con el arco
term-rank = Rango
term-circumstances = Circunstancias
term-mindforce = Fuerza mental
term-power-strike = Golpe de Poder
attack-none = Ninguno
attack-blast = Descarga del Kai
attack-ray = Rayo del Kai

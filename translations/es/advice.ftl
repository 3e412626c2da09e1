## Advice. $chance is a percentage, perhaps with "at least" before it.

settings-advice = Consejos (con spoilers)
settings-advice-note = Tu probabilidad de ganar el libro, junto a cada opción, y pistas. Revela adónde llevan las opciones. Un héroe de hierro no los recibe.
keys-hint = Con los consejos activados: una pista o, tras morir, la decisión más cara

advice-spoiler = Spoiler
advice-chance = Probabilidad de ganar: { $chance }
advice-choice = Probabilidad de ganar: { $chance }
advice-working = Calculando tus probabilidades…
advice-stopped = Los consejos están en pausa.
advice-stop = Detener
advice-hide = Ocultar
advice-work-out = Calcular
advice-hint = Pista
advice-best = Lo mejor ahora: { $command }
advice-hopeless = Desde aquí ya no hay forma de ganar.
advice-incomplete = Son las cifras del mejor juego encontrado. Puede haber otro mejor.
advice-no-way-found = La búsqueda no ha encontrado cómo ganar desde aquí.

## In hero creation

advice-powers = ¿Cómo cambian tu probabilidad de ganar?
advice-powers-known = Cuánto ganas o pierdes frente a otra opción.
advice-power = Probabilidad de ganar: { $with } con esta opción, { $without } con otra
advice-power-same = no influye

## After a death

advice-regret = ¿Qué decisión te costó más?
advice-regret-none = Ninguna de tus decisiones redujo tu probabilidad de ganar.
advice-regret-fall = En la sección { $section } tu probabilidad de ganar cayó de { $before } a { $after }.
advice-regret-sent = Tu jugada: { $command }
advice-regret-best = La mejor: { $command }
advice-regret-back = Volver a esa decisión, en el { $section }

## A move. Others are named as their buttons are.

move-turn-to = Pasar al { $section }
move-fight = Luchar un asalto contra { $enemy }
move-spending = { $command }, gastando { $amount }
move-elude = Eludir a { $enemy }
move-attack = Luchar con { $name }
move-no-attack = Luchar sin { $name }
move-rule-on = Activar «{ $rule }»
move-rule-off = Desactivar «{ $rule }»
move-number = Elegir el número { $value }
move-answer = Responder { $value } a «{ $question }»
move-stake = Apostar { $stake }
move-bet = Apostar { $stake } al { $guess }
move-withdraw = Recoger { $object } de lo que tienes guardado
move-reorder = Poner { $object } en el puesto { $position } de su lista
move-make-hero = Terminar de crear tu héroe

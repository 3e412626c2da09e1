# Model-written.

refusal-dead = Tu aventura ha terminado: aquí ya no se puede hacer nada.
refusal-beyond-saving = Eso es más de lo que cabe en una partida guardada: 2000 objetos en un mismo sitio o una cantidad de un millón.
refusal-not-now = Eso no se puede hacer aquí y ahora.
refusal-unknown-section = Este libro no tiene sección { $section }.
refusal-no-such-choice = Ninguna opción de esta sección lleva al { $section }.
refusal-choice-shut = El paso al { $section } está cerrado.
refusal-cannot-pay = Cuesta { $cost }, y no puedes permitírtelo.
refusal-meal-owed = Come primero, o decide pasar hambre.
refusal-need-owed = Atiende primero la necesidad de esta sección, o decide aguantarte.
refusal-no-amount = El mínimo es { $min }, y no te alcanza.
refusal-one-amount = El número solo puede ser { $min }.
refusal-out-of-range = Elige un número entre { $min } y { $max }.
refusal-no-such-roll = Esta sección no pide ahora esa tirada.
refusal-already-rolled = Esa tirada ya está decidida.
refusal-cannot-hunt = No puedes procurarte el alimento: hacen falta la Disciplina adecuada y un lugar que lo permita.

refusal-no-such-combat = Aquí no hay tal enemigo.
refusal-combat-over = Ese combate ha terminado.
refusal-combat-suspended = Ese combate no puede seguir ahora. El texto dice qué hacer en su lugar.
refusal-enemy-waiting = Los enemigos vienen de uno en uno: acaba antes con el anterior.
refusal-cannot-elude = No puedes eludir este combate en este asalto.
refusal-attack-unavailable = No puedes usar ese ataque: te falta la habilidad o la RESISTENCIA, o este enemigo es inmune.

refusal-unknown-object = Este libro no conoce ningún objeto llamado «{ $what }».
refusal-not-here = { $what }: aquí no hay para recoger.
refusal-not-carried = { $what }: no llevas, o no lo bastante.
refusal-too-many-weapons = Solo puedes llevar { $limit } Armas. Deja una primero.
refusal-no-backpack = No tienes Mochila donde llevarlo.
refusal-backpack-full = No cabe en tu Mochila. Deja algo primero.
refusal-too-many-special-items = No puedes llevar más Objetos Especiales. Deja uno primero.
refusal-no-quiver-room = Las Flechas necesitan un Carcaj con sitio libre.
refusal-no-holder = No llevas nada donde quepa.
refusal-container-full = { $container }: ahí no hay sitio.
refusal-no-room-for = { $what }: no puedes llevar más.
refusal-purse-full = Tu bolsa está llena: le cabe el valor de { $coins }.
refusal-second-backpack = Ya tienes una Mochila.
refusal-incompatible = No puedes llevarlo junto con lo que ya tienes: { $what }.
refusal-cannot-afford = Cuesta { $coins }, y no te alcanza.
refusal-pick-limit = Solo puedes llevarte { $limit } de estas cosas. Devuelve una para tomar otra.
refusal-undroppable = No puedes desprenderte de esto: { $what }.
refusal-holds-other-items = Sin { $what } no te cabría lo demás. Deja antes otra cosa.
refusal-bartered = Ya lo has dado en trueque: { $what }.
refusal-not-wanted = Aquí nadie compra esto: { $what }.
refusal-not-a-weapon = { $what } no es un arma que sirva para esto.
refusal-not-usable = { $what }: no se puede usar así.
refusal-not-in-combat = { $what }: no hay tiempo hasta que acabe el combate.
refusal-no-potions = El texto no permite ninguna poción para este combate.
refusal-one-dose = { $what }: solo hace efecto una dosis por combate.
refusal-taken-with = Hay que tomarlo junto con algo que no tienes: { $what }.
refusal-out-of-reach = { $place }: fuera de tu alcance. Solo puedes dejar o retirar cosas al equiparte para un libro que lo permita.

refusal-unknown-discipline = { $what } no es una Disciplina que puedas elegir aquí.
refusal-unknown-score = { $what } no es una puntuación que puedas cambiar así.
refusal-no-picks-left = Ya has elegido todo lo que puedes. Renuncia a algo para elegir otra cosa.
refusal-already-mastered = Lo que dominaste en un libro anterior se queda contigo.
refusal-bad-name = El nombre debe tener entre 1 y 40 caracteres, en una sola línea.
refusal-unfinished = Tu personaje aún no está listo. { $task }.
refusal-not-won = Termina este libro antes de empezar el siguiente.

refusal-bad-die = Una tirada es una cifra del 0 al 9.
refusal-endless-reroll = Las reglas mandan repetir la tirada con esa cifra. Indica otra.
refusal-rule-loop = Las reglas de la sección { $section } dan vueltas sin fin. Para seguir, edita la Carta de Acción o pasa a otra sección a mano.

task-upgrade = Elige cómo ascender a Gran Maestro
task-scores = Saca tu { $skill } y tu { $endurance }
task-all-scores = Saca tus puntuaciones
task-name = Elige un nombre
task-any-powers = Elige tus poderes
task-powers = Elige tus { $groups }
task-points = Reparte tus puntos
task-weapons = Elige las armas que dominas
task-equipment = Haz las tiradas de tu equipo
task-special-items = Deja los Objetos Especiales que superan el límite

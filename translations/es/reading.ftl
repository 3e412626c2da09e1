## The page

reading-turn-to = Pasa al { $section }.
reading-entered = Sección { $section }
reading-gone-back = Has vuelto atrás, a { $section }
reading-no-edition = Este libro no tiene edición en español en tu biblioteca, así que su texto está en inglés.
reading-no-map = Este libro no tiene mapa.
reading-decimal-mark = ,
reading-percent = { $figure } %
confirm-title = Antes de seguir
confirm-yes = Seguir

## Rolls

roll-pick = Sacar un número
roll-zero-as-ten = El 0 cuenta como 10.
roll-bonus = Modificador { $bonus }
roll-result = Has sacado un { $value }.
roll-result-with-bonus = Has sacado un { $value }; con { $bonus }, el total es { $total }.
dice-title = Tu tirada
dice-prompt =
    { $needed ->
        [1] ¿Qué número has sacado?
       *[other] ¿Qué número has sacado? ({ $number } de { $needed })
    }
dice-roll-for-me = Tira por mí

## Meals

meal-title = Tienes que comer
meal-hunt = Cazar para comer
meal-eat = Tomar una Comida (tienes { $count })
meal-buy = Comprarla por { $price }
meal-object = Comer: { $object }
meal-none = Pasar hambre (−3 de RESISTENCIA)

## Things to take, buy and sell

offers-free = Puedes coger
offers-priced = A la venta
offers-wanted = Puedes vender
offers-purse = Tienes { $purse }
offers-picks = Llevas { $made } de { $limit }
offers-take = Coger
offers-take-named = Coger { $object }
offers-buy = Comprar
offers-buy-named = Comprar { $object } por { $price }
offers-sell = Vender
offers-sell-named = Vender { $object } por { $price }
offers-swap = Cambiar por:
offers-swap-named = Dejar { $dropped } y coger { $taken }

## Pickers

picker-number = Elige un número
picker-confirm = Confirmar
picker-chosen = Has elegido { $value }.
picker-closed = Ahora no hay nada que elegir.
picker-too-poor = No tienes bastante dinero.
picker-discipline = Elige una disciplina
picker-confirm-discipline = No podrás usar { $name }.
picker-kai-weapon = Elige un Arma del Kai
picker-confirm-kai-weapon = { $name } será tu Arma del Kai para siempre.
picker-choose = Elegir
picker-choose-named = Elegir { $name }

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

## The page

reading-turn-to = Pasa al { $section }.
reading-cost = Cuesta { $cost }
reading-entered = Sección { $section }
reading-gone-back = Has vuelto atrás, a { $section }
reading-no-edition = Este libro no tiene edición en español en tu biblioteca, así que su texto está en inglés.
reading-no-map = Este libro no tiene mapa.
reading-decimal-mark = ,
reading-percent = { $figure } %
reading-at-least = al menos { $percent }
reading-above = más del { $percent }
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
dice-point =
    { $needed ->
        [1] Señala cualquier punto de la tabla, o pulsa R.
       *[other] Señala cualquier punto de la tabla, o pulsa R. ({ $number } de { $needed })
    }
dice-point-named = Señalar en la tabla

## Needs. $kind is `food` for a Meal.

need-hunt =
    { $kind ->
        [food] Cazar para comer
       *[other] Vivir del terreno
    }
need-use =
    { $kind ->
        [food] Tomar una Comida
       *[other] Gastar { $one }
    } (tienes { $count })
need-eat = Comer: { $object }
need-buy = Comprar por { $price }
need-none =
    { $kind ->
        [food] Pasar hambre
       *[other] Aguantar
    } (−{ $loss })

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
room-title = Haz sitio: { $object }
room-not-enough = No basta solo con esto
room-sell = Vender por { $price }
room-store = Guardar
room-store-named = Guardar { $object }
room-and-take = { $parting } y coger { $taken }

## Pickers

picker-number = Elige un número
picker-confirm = Confirmar
picker-chosen = Has elegido { $value }.
picker-closed = Ahora no hay nada que elegir.
picker-too-poor = No tienes bastante dinero.
picker-discipline = Elige una disciplina
picker-confirm-discipline = No podrás usar { $name }.
picker-choose = Elegir
picker-choose-named = Elegir { $name }

## Shots. $each and $used are amounts of ammunition.

shooting-title = Con qué disparas
shooting-ready = A punto
shooting-supply =
    { $shots ->
        [0] No quedan disparos
        [1] Queda 1 disparo
       *[other] Quedan { $shots } disparos
    }. Cada uno gasta { $each }.
shooting-expense = Gasta { $used }; tienes { $held }.
shooting-none = No puedes disparar.

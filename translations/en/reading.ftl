## The page

reading-turn-to = Turn to { $section }.
reading-cost = Costs { $cost }
reading-entered = Section { $section }
reading-gone-back = Gone back, to { $section }
reading-no-edition = This book has no English edition in your library, so its text is in Spanish.
reading-no-map = This book has no map.
reading-decimal-mark = {"."}
reading-percent = { $figure }%
reading-at-least = at least { $percent }
reading-above = above { $percent }
confirm-title = Before you go on
confirm-yes = Go on

## Rolls

roll-pick = Pick a number
roll-zero-as-ten = A 0 counts as 10.
roll-bonus = Modifier { $bonus }
roll-result = You picked { $value }.
roll-result-with-bonus = You picked { $value }; with { $bonus } that makes { $total }.
dice-title = Your roll
dice-prompt =
    { $needed ->
        [1] Which number did you pick?
       *[other] Which number did you pick? ({ $number } of { $needed })
    }
dice-roll-for-me = Roll for me
dice-point =
    { $needed ->
        [1] Point anywhere on the table, or press R.
       *[other] Point anywhere on the table, or press R. ({ $number } of { $needed })
    }
dice-point-named = Point at the table

## Needs. $kind is `food` for a Meal.

need-hunt =
    { $kind ->
        [food] Hunt for food
       *[other] Live off the land
    }
need-use =
    { $kind ->
        [food] Eat a Meal
       *[other] Use { $one }
    } (you have { $count })
need-eat = Eat: { $object }
need-buy = Buy one for { $price }
need-none =
    { $kind ->
        [food] Go hungry
       *[other] Go without
    } (−{ $loss })

## Things to take, buy and sell

offers-free = You may take
offers-priced = For sale
offers-wanted = You may sell
offers-purse = You have { $purse }
offers-picks = { $made } of { $limit } taken
offers-take = Take
offers-take-named = Take { $object }
offers-buy = Buy
offers-buy-named = Buy { $object } for { $price }
offers-sell = Sell
offers-sell-named = Sell { $object } for { $price }
room-title = Make room: { $object }
room-not-enough = Not enough room by itself
room-sell = Sell for { $price }
room-store = Store
room-store-named = Store { $object }
room-and-take = { $parting } and take { $taken }

## Pickers

picker-number = Choose a number
picker-confirm = Confirm
picker-chosen = You chose { $value }.
picker-closed = There is nothing to choose now.
picker-too-poor = You do not have enough money.
picker-discipline = Choose a discipline
picker-confirm-discipline = You will be unable to use { $name }.
picker-choose = Choose
picker-choose-named = Choose { $name }

## Shots. $each and $used are amounts of ammunition.

shooting-title = What you shoot with
shooting-ready = Ready
shooting-supply =
    { $shots ->
        [0] No shots left
        [1] 1 shot left
       *[other] { $shots } shots left
    }. Each takes { $each }.
shooting-expense = Takes { $used }, of your { $held }.
shooting-none = You cannot fire a shot.

## The page

reading-turn-to = Turn to { $section }.
reading-entered = Section { $section }
reading-gone-back = Gone back, to { $section }
reading-no-edition = This book has no English edition in your library, so its text is in Spanish.
reading-no-map = This book has no map.
reading-decimal-mark = {"."}
reading-percent = { $figure }%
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

## Meals

meal-title = You must eat
meal-hunt = Hunt for food
meal-eat = Eat a Meal (you have { $count })
meal-buy = Buy one for { $price }
meal-object = Eat: { $object }
meal-none = Go hungry (−3 ENDURANCE)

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
offers-swap = Swap it for:
offers-swap-named = Drop { $dropped } and take { $taken }

## Pickers

picker-number = Choose a number
picker-confirm = Confirm
picker-chosen = You chose { $value }.
picker-closed = There is nothing to choose now.
picker-too-poor = You do not have enough money.
picker-discipline = Choose a discipline
picker-confirm-discipline = You will be unable to use { $name }.
picker-kai-weapon = Choose a Kai Weapon
picker-confirm-kai-weapon = { $name } will be your Kai Weapon for good.
picker-choose = Choose
picker-choose-named = Choose { $name }

## Games of chance

gamble-title = A game of chance
gamble-guess = Your number
gamble-guess-named = Bet on { $digit }
gamble-stake = Stake
gamble-fixed-stake = The stake is { $stake }.
gamble-play = Play
gamble-wheel = You bet on { $guess }; it came up
gamble-first-rival = First rival
gamble-second-rival = Second rival
gamble-you = You
gamble-first-number = First number
gamble-second-number = Second number
gamble-won = Won { $coins }
gamble-lost = Lost { $coins }
gamble-even = Nothing won or lost
gamble-total = After { $turns } turns: { $result }.

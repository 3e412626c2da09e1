## What the window shows only in Lone Wolf's books

lone-wolf-saga = Lone Wolf
lone-wolf-kai-name = Kai name
lone-wolf-dessi-stone = Dessi Stone
lone-wolf-attack = { $name } (−{ $cost } a round)
lone-wolf-power-strike = Power Strike
lone-wolf-recover = Restore 20 ENDURANCE
lone-wolf-recovery-ready = You can restore 20 points in a fight, at { $threshold } or fewer.
lone-wolf-recovery-spent = Your power to restore 20 points is spent for now.
lone-wolf-kai-weapon = Choose a Kai Weapon
lone-wolf-confirm-kai-weapon = { $name } will be your Kai Weapon for good.
lone-wolf-cull = These could not come with you into the Grand Master books: { $objects }.
lone-wolf-upgrade-title = Becoming a Grand Master
lone-wolf-upgrade-intro = A new Grand Master starts with higher scores than a Magnakai hero. Choose how yours goes on. The figures include what your gear and training add now.
lone-wolf-upgrade-same = Keep my scores, as the book says
lone-wolf-upgrade-increase = Add 15 to COMBAT SKILL and 10 to ENDURANCE
lone-wolf-upgrade-reroll = Roll new scores as a Grand Master
lone-wolf-upgrade-forget = Roll new scores, and give up the bonuses of my earlier disciplines
lone-wolf-upgrade-new = Start afresh: new scores, no earlier bonuses, no equipment or money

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

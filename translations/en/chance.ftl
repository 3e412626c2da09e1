chance-wheel-rules = Stake on a digit. It pays 8 to 1, and its two neighbours 5 to 1. The table closes once you are 40 Crowns up.
chance-dice-rules = You and two rivals each stake 3 Crowns and throw two dice. The highest total wins, and a double 0 beats all.
chance-wagers-rules = Up to three bets. Your number must beat the rival’s plus 3, and then pays 2 to 1.
chance-trial-rules = Roll once for each of your three shots. You need 8 in all, and mastery of the bow adds 3.
chance-duel-rules = In this contest you lose target points, not ENDURANCE.
chance-barter-rules = Pay for each ware, or put down one Special Item to have them all.
chance-venom-rules = A wound here costs no ENDURANCE, but one in ten is fatal.
chance-optional-rule = The stolen weapon’s special power serves the enemy

# $result is one of the three lines below these.
chance-wheel = Staked { $stake } on { $guess }, and { $digit } came up: { $result }
chance-dice = Your rivals throw { $first } and { $second }, and you { $hero }: { $result }
chance-wager = Staked { $stake }, and drew { $hero } against { $rival } + 3: { $result }
chance-won = you win
chance-tied = a tie
chance-lost = you lose
chance-double-zero = a double 0
chance-heads = The coin shows heads: you lose the first half of what is in your Backpack
chance-tails = The coin shows tails: you lose the second half of what is in your Backpack
chance-tossed = The coin has been tossed

# Why a choice is shut.
why-dead = Your adventure has ended
why-unexplained = The rules keep this way shut
why-needs = Needs { $what }
why-only = Only { $condition }
why-and-also = { $first }, and { $second }
why-the-like = the like
why-you-have =
    { $now ->
        [0] { $need }; you have none
       *[other] { $need }; you have { $now }
    }
why-earlier = { $need }, as things stood when you came here

why-eat = Eat first
# $need is a sentence of the game system’s, such as "You must drink".
why-need = { $need } first
why-roll = Roll first
why-win = Win the fight first
why-fight-on = Depends on how the fight goes
why-last =
    { $rounds ->
        [one] Fight a round first
       *[other] Only if the fight lasts { $rounds } rounds
    }
why-elude =
    { $rounds ->
        [0] Only by eluding the fight
        [one] Only by eluding, after one more round
       *[other] Only by eluding, after { $rounds } more rounds
    }
why-pick-number = Give your number first
why-pick-discipline = Choose a Discipline first
why-take-up-rule = First take up the option above
why-leave = First put down { $what }
why-take-back = First take back some of what you put down
why-take = First take { $what }
why-trade = Only once you have taken or traded something here

why-rolled = Your roll of { $total } leads elsewhere
why-total = Your total of { $total } leads elsewhere
why-chance = Chance has led elsewhere
why-number = Your number leads elsewhere
why-score = Your score leads elsewhere
why-gambling = Not as your bets and your purse now stand
why-traded = You have already taken or traded something here
why-fight-won = You have won the fight
why-eluded = You eluded the fight
why-fight-over = The fight ended another way
why-no-fight = You have not had to fight
why-fight-lasted =
    { $rounds ->
        [one] Not after a fight of one round
       *[other] Not after a fight of { $rounds } rounds
    }
why-wounds = In the fight you lost { $hero } and the enemy { $enemy }
why-fight-course = The fight went another way
why-too-late = It is too late to elude the fight
why-other-choice = Another choice applies to you

# Things to have. They follow "Needs", "with" or "without", or label a bonus.
fact-wielding = { $what } in hand
fact-armed = a weapon in hand
fact-special-weapon = a special weapon in hand
fact-bow = a Bow with Arrows
fact-shot = a weapon to shoot, and ammunition for it
fact-arrow = an Arrow
fact-skill = { $skill } with the weapon in hand
fact-any-skill = skill
fact-bonus = the { $bonus }
fact-past = your adventures so far
fact-rank = the rank of { $rank }
fact-disciplines =
    { $count ->
        [one] one Discipline
       *[other] { $count } Disciplines
    }
fact-powers = { $count } of the { $group }
fact-money = money
fact-backpack-items =
    { $count ->
        [one] a Backpack Item
       *[other] { $count } Backpack Items
    }
fact-weapons =
    { $count ->
        [one] a Weapon
       *[other] { $count } Weapons
    }
fact-special-items =
    { $count ->
        [one] a Special Item
       *[other] { $count } Special Items
    }
fact-contents =
    { $count ->
        [one] something from your { $container }
       *[other] { $count } things from your { $container }
    }
fact-possessions =
    { $count ->
        [one] one of your possessions
       *[other] { $count } of your possessions
    }
fact-exactly = exactly { $what }
fact-or-more = { $what } or more

# These follow "Only".
fact-with = with { $what }
fact-without = without { $what }
fact-fewer = with fewer than { $what }
fact-below = below { $what }
fact-other-route = if your way here had been different
fact-other-past = if your adventures so far had gone otherwise

bonus-throw = Thrown weapon
bonus-bow = archery
bonus-rank = your rank
bonus-score = your { $score }
bonus-carried = what you carry
bonus-number = the number that you chose

odds-turn-to = Turn to { $sections }
odds-death = Death
odds-nothing-opens = No new choice opens

warn-leaving =
    { $count ->
        [one] You are leaving { $what } behind. If you go on, it is lost for good.
       *[other] You are leaving { $what } behind. If you go on, they are lost for good.
    }
warn-purse = Your purse cannot hold it all: you will lose { $coins }.
warn-purse-maybe = Your purse may not hold it all: you could lose up to { $coins }.
warn-no-room = You have no room for it all: you will lose { $what }.
warn-no-room-maybe = You may not have room for it all: you could lose up to { $what }.
warn-cull = Only a few Special Items pass into the Grand Master books. Whether carried or stored, these will be lost for good: { $what }.

# $change comes with its sign. A cause may follow, after a colon.
event-base-endurance = { $change } basic { $score }
cause-picked-up = picked up
cause-put-down = put down
cause-trade = trade
cause-cost = spent
cause-gambling = gambling
cause-combat = combat
cause-recovery = the wounds were not lasting
cause-healing = healing
cause-deliverance = Deliverance
cause-meal = a meal
cause-no-meal = no Meal
cause-going-without = going without
cause-new-series = becoming a Grand Master
cause-by-hand = changed by hand

# $what is an object's name, or a count such as "2 Meals".
event-received = Gained { $what }
event-took = Took { $what }
event-bought = Bought { $what }
event-withdrew = Took { $what } out of storage ({ $place })
event-added = Added by hand: { $what }
event-lost = Lost { $what }
event-dropped = Put down { $what }
event-sold = Sold { $what }
event-deposited = Put { $what } in storage ({ $place })
event-removed = Removed by hand: { $what }
event-culled = Gave up { $what } on becoming a Grand Master
event-left-behind = No room for { $what }: make room before you go on
event-no-room = No room for { $what }
event-coins-stored = Your purse is full: { $coins } put in storage ({ $place })
event-coins-lost = Your purse is full: { $coins } lost
event-used = Used { $what }
event-wielded = Now wielding { $what }
event-unarmed = Now fighting with bare hands
event-reordered = Moved { $what } to place { $position }
event-weapon-damaged = { $what } is damaged: { $points }
event-ate-meal = Ate a Meal
event-hunted = Found your own food
event-ate = Ate { $what }

event-forced = Turned to { $section } by hand
event-died = Your adventure ends here
event-won = You have completed the book
event-rolled = Rolled { $value }
event-rolled-with-bonus = Rolled { $value }; with { $bonus }, that makes { $total }
event-number = Chose the number { $value }
event-discipline-picked = Chose { $what }
event-optional-rule-on = Took up the optional rule
event-optional-rule-off = Set the optional rule aside
event-options = Changed the rules of play

# $hero and $other are two of the five lines below it.
event-round = Against { $enemy }, rolled { $roll }: { $hero } and { $other }
event-hero-loses =
    { $points ->
        [0] you are unhurt
       *[other] you lose { $points }
    }
event-hero-killed = you are struck down
event-hero-flees = you break away
event-enemy-loses =
    { $points ->
        [0] the enemy is unhurt
       *[other] the enemy loses { $points }
    }
event-enemy-killed = the enemy is struck down
event-defeated = Defeated { $enemy }
event-eluded = Eluded the fight

event-learned = Learnt { $what }
event-unlearned = Gave up { $what }
event-discipline-disabled = Lost the use of { $what }
event-trained = Trained with the { $what }
event-untrained = Gave up training with the { $what }
event-upgrade-same = Became a Grand Master with the same scores
event-upgrade-increase = Became a Grand Master with raised scores
event-upgrade-reroll = Became a Grand Master with new scores
event-upgrade-forget = Became a Grand Master with new scores, and without the earlier Disciplines
event-upgrade-new = Began afresh as a Grand Master

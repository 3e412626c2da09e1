## Hero creation

creation-book = { $series } · Book { $number }
creation-your-hero = Your hero for
creation-ready = You are ready.
creation-picks-left = Equipment: you have taken { $made } of { $limit }.
creation-nothing-taken = There is equipment that you have not taken.
creation-begin = Begin
creation-roll-hero = Roll me a hero
creation-roll-rest = Roll the rest
creation-scores = Scores
creation-roll-scores = Roll your scores
creation-range = { $score } { $least } to { $most }
creation-name = Name
creation-name-optional = Only if you like.
creation-roll-name = Roll a name
creation-chosen = { $held } of { $allowed } chosen
creation-about = Read about { $name }
creation-bonus-needs = Needs { $powers }
creation-bonus-earned = Yours
creation-weapons = Your skill with weapons
creation-points = Points to share out
creation-points-left =
    { $left ->
        [0] All given
        [1] 1 point left
       *[other] { $left } points left
    }
creation-points-later = Roll your scores first.
creation-equipment = Equipment
creation-equipment-later = Your equipment comes once the steps above are done.
creation-on-paper = This book has no rules file, so you play it as on paper: read the equipment page, and keep the Action Chart by hand.
creation-store = Leave or collect things
creation-store-about =
    { $stored ->
        [0] { $place }: nothing is in safekeeping.
        [1] { $place }: 1 thing is in safekeeping.
       *[other] { $place }: { $stored } things are in safekeeping.
    }

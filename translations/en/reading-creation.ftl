## Hero creation

creation-book = Lone Wolf · Book { $number }
creation-your-hero = Your hero for
creation-ready = You are ready.
creation-begin = Begin
creation-roll-hero = Roll me a hero
creation-roll-rest = Roll the rest
creation-scores = Scores
creation-roll-scores = Roll your scores
creation-scores-how = COMBAT SKILL is { $skill } and a roll; ENDURANCE, { $endurance } and a roll.
creation-name = Name
creation-name-optional = Only if you like.
creation-kai-name = Kai name
creation-roll-name = Roll a name
creation-chosen = { $held } of { $allowed } chosen
creation-about = Read about { $name }
creation-weapons = Your skill with weapons
creation-equipment = Equipment
creation-equipment-later = Your equipment comes once the steps above are done.
creation-on-paper = This book has no rules file, so you play it as on paper: read the equipment page, and keep the Action Chart by hand.
creation-monastery = Leave or collect things
creation-monastery-about =
    { $stored ->
        [0] { $place }: nothing is in safekeeping.
        [1] { $place }: 1 thing is in safekeeping.
       *[other] { $place }: { $stored } things are in safekeeping.
    }
upgrade-title = Becoming a Grand Master
upgrade-intro = A new Grand Master starts with higher scores than a Magnakai hero. Choose how yours goes on.
upgrade-same = Keep my scores, as the book says
upgrade-increase = Add 15 to COMBAT SKILL and 10 to ENDURANCE
upgrade-reroll = Roll new scores as a Grand Master
upgrade-forget = Roll new scores, and give up the bonuses of my earlier disciplines
upgrade-new = Start afresh: new scores, no earlier bonuses, no equipment or money
creation-cull = These could not come with you into the Grand Master books: { $objects }.

# $sound is the vowel that $last starts with: i, o or other.
list-and = { $first } and { $last }
list-or = { $first } or { $last }

count-meals =
    { $count ->
        [one] { $count } Meal
       *[other] { $count } Meals
    }
count-arrows =
    { $count ->
        [one] { $count } Arrow
       *[other] { $count } Arrows
    }
name-coin =
    { $coin ->
        [goldcrown] Gold Crown
       *[crown] Crown
        [lune] Lune
        [kika] Kika
        [noble] Noble
        [ren] Ren
        [sheasutorq] Sheasu Torq
        [orla] Orla
        [ain] Ain
    }
name-coins =
    { $coin ->
        [goldcrown] Gold Crowns
       *[crown] Crowns
        [lune] Lune
        [kika] Kika
        [noble] Nobles
        [ren] Ren
        [sheasutorq] Sheasu Torqs
        [orla] Orla
        [ain] Ain
    }

# Disciplines and ranks, for when the open book does not print them in this language.
name-kai-discipline =
    { $id ->
        [camflage] Camouflage
        [hunting] Hunting
        [sixthsns] Sixth Sense
        [tracking] Tracking
        [healing] Healing
        [wepnskll] Weaponskill
        [mindshld] Mindshield
        [mndblst] Mindblast
        [anmlknsp] Animal Kinship
        [mindomtr] Mind Over Matter
       *[other] { $id }
    }
name-magnakai-discipline =
    { $id ->
        [wpnmstry] Weaponmastery
        [anmlctrl] Animal Control
        [curing] Curing
        [invsblty] Invisibility
        [hntmstry] Huntmastery
        [pthmnshp] Pathsmanship
        [psisurge] Psi-surge
        [psiscrn] Psi-screen
        [nexus] Nexus
        [dvnation] Divination
       *[other] { $id }
    }
name-grand-discipline =
    { $id ->
        [wpnmstry] Grand Weaponmastery
        [anmlmstr] Animal Mastery
        [deliver] Deliverance
        [assimila] Assimilance
        [hntmstry] Grand Huntmastery
        [pthmnshp] Grand Pathsmanship
        [kaisurge] Kai-surge
        [kaiscrn] Kai-screen
        [nexus] Grand Nexus
        [gnosis] Telegnosis
        [magi] Magi-magic
        [alchemy] Kai-alchemy
        [astrolgy] Astrology
        [herbmst] Herbmastery
        [element] Elementalism
        [bardsman] Bardsmanship
       *[other] { $id }
    }
name-kai-rank =
    { $rank ->
        [1] Novice
        [2] Intuite
        [3] Doan
        [4] Acolyte
        [5] Initiate
        [6] Aspirant
        [7] Guardian
        [8] Warmarn or Journeyman
        [9] Savant
       *[10] Master
    }
name-magnakai-rank =
    { $rank ->
        [1] Kai Master
        [2] Kai Master Senior
        [3] Kai Master Superior
        [4] Primate
        [5] Tutelary
        [6] Principalin
        [7] Mentora
        [8] Scion-kai
        [9] Archmaster
       *[10] Kai Grand Master
    }
name-grand-rank =
    { $rank ->
        [1] Kai Grand Master Senior
        [2] Kai Grand Master Superior
        [3] Kai Grand Sentinel
        [4] Kai Grand Defender
        [5] Kai Grand Guardian
        [6] Sun Knight
        [7] Sun Lord
        [8] Sun Thane
        [9] Grand Thane
        [10] Grand Crown
        [11] Sun Prince
       *[12] Kai Supreme Master
    }

name-circle-fire = Circle of Fire
name-circle-light = Circle of Light
name-circle-solaris = Circle of Solaris
name-circle-spirit = Circle of the Spirit
name-monastery = Kai Monastery
name-storehouse = Storehouse
name-double = Wolf’s Bane
name-enemy = Enemy

# The lines that add up to a COMBAT SKILL.
term-base = Basic score
term-unarmed = Bare hands
term-bow-mastery = Mastery of the bow
term-rank = Rank
term-circumstances = Circumstances
term-mindforce = Mindforce
term-power-strike = Power Strike
attack-none = None
attack-blast = Kai-blast
attack-ray = Kai-ray

# $sound is the vowel that $last starts with: i, o or other.
list-and = { $first } and { $last }
list-or = { $first } or { $last }

# $points may have a sign, and $score is in capitals.
count-points = { $points } { $score }

name-storehouse = Storehouse
name-double = Wolf’s Bane
name-enemy = Enemy

# The lines that add up to a COMBAT SKILL.
term-base = Basic score
term-unarmed = Bare hands
term-bow-mastery = Mastery of the bow
term-missile = Marksmanship
term-circumstances = Circumstances
term-mindforce = Mindforce
term-power-strike = Power Strike
attack-none = None
attack-blast = Kai-blast
attack-ray = Kai-ray

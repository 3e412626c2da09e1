# `lorestone show`, which prints a section as plain text.
show-combat = { $enemy }: COMBAT SKILL { $skill } ENDURANCE { $points }
show-combat-target = { $enemy }: COMBAT SKILL { $skill } TARGET points { $points }
show-combat-resistance = { $enemy }: COMBAT SKILL { $skill } RESISTANCE points { $points }
show-picture = [Illustration: { $caption }]

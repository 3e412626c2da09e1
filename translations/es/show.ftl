show-combat = { $enemy }: DESTREZA EN EL COMBATE { $skill } RESISTENCIA { $points }
show-combat-target = { $enemy }: DESTREZA EN EL COMBATE { $skill } puntos de DIANA { $points }
show-combat-resistance = { $enemy }: DESTREZA EN EL COMBATE { $skill } puntos de RESISTENCIA { $points }
show-picture = [Ilustración: { $caption }]

## Combat

combat-fight = Fight a round
combat-face = Face this enemy
combat-face-named = Face { $enemy }
combat-elude =
    { $wait ->
        [0] Elude
        [1] Elude after 1 round
       *[other] Elude after { $wait } rounds
    }
combat-fight-on = Fight on
combat-until = until it ends or I fall to
combat-spend = { $score } a round
combat-spend-effect = Enemy’s loss × { $factor }. You have { $held }.
combat-ratio = Combat Ratio { $ratio }
combat-fixed-ratio = The book fixes the ratio of this combat.
combat-odds = Chance to win: { $chance }. Expected loss: { $loss } points.
combat-skip = Any key skips to the end.
combat-won =
    { $rounds ->
        [0] Enemy defeated
        [1] You won in 1 round
       *[other] You won in { $rounds } rounds
    }
combat-both-fell = Your enemy fell in round { $rounds }, and you fell too
combat-lost = You were beaten
combat-eluded = Eluded
combat-waiting = Waits his turn
combat-not-now = Not to be fought now
combat-broken-off = Broken off
log-round = Round
log-roll = Roll
log-ratio = Ratio
log-you = You
log-enemy = Enemy
log-killed = killed
log-earlier =
    { $count ->
        [1] 1 earlier round
       *[other] { $count } earlier rounds
    }

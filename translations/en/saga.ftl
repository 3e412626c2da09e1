## Victory

victory-rank = Your new rank
victory-sections =
    { $count ->
        [one] section read
       *[other] sections read
    }
victory-enemies =
    { $count ->
        [one] enemy defeated
       *[other] enemies defeated
    }
victory-rounds =
    { $count ->
        [one] round fought
       *[other] rounds fought
    }
victory-wounds = { $score } lost
victory-deaths =
    { $count ->
        [one] death
       *[other] deaths
    }
victory-one-of = This is one of { $count } ways to win the book.
library-won = Won

## Achievements. Their own names are in mechanics/achievements/

achievements-title = Achievements
achievements-earned =
    { $count ->
        [one] Achievement: { $names }
       *[other] Achievements: { $names }
    }
achievements-count = This hero has earned { $earned } of { $total }.
achievements-to-earn = Still to earn
achievements-secret =
    { $count ->
        [one] One more stays secret until you earn it.
       *[other] Another { $count } stay secret until you earn them.
    }

## The PDF

print-title = Print as a PDF
print-text = Your chart, your notes and whatever you have in storage, with room to go on in pencil.
print-verb = Save
print-done = Saved as { $file }
print-limit = at most { $limit }
print-combat = Combat record
keys-print = Print the Action Chart as a PDF

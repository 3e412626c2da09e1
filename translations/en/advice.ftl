## Advice. $chance is a percentage, perhaps with "at least" before it.

settings-advice = Advice (spoilers)
settings-advice-note = Your chance of winning the book, beside each choice, and hints. It gives away where choices lead. An iron hero gets none.
keys-hint = With advice on: a hint, or after a death the costliest decision

advice-spoiler = Spoiler
advice-chance = Chance to win the book: { $chance }
advice-choice = Chance to win: { $chance }
advice-working = Working out your chances…
advice-stopped = Advice is paused.
advice-stop = Stop
advice-hide = Hide
advice-work-out = Work it out
advice-hint = Hint
advice-best = Best now: { $command }
advice-hopeless = No way to win is left from here.
advice-incomplete = These figures are for the best play found. Better may exist.
advice-no-way-found = The search found no way to win from here.

## In hero creation

advice-powers = How does each change your chance of winning?
advice-powers-known = Your chance of winning with each, against another pick.
advice-power = Chance to win: { $with } with it, { $without } with another pick
advice-power-same = no change

## After a death

advice-regret = Which decision cost most?
advice-regret-none = None of your decisions lowered your chance of winning.
advice-regret-fall = In section { $section } your chance of winning fell from { $before } to { $after }.
advice-regret-sent = Your move: { $command }
advice-regret-best = The best: { $command }
advice-regret-back = Back to that decision, at { $section }

## A move. Others are named as their buttons are.

move-turn-to = Turn to { $section }
move-fight = Fight a round against { $enemy }
move-spending = { $command }, spending { $amount }
move-elude = Elude { $enemy }
move-attack = Fight with { $name }
move-no-attack = Fight without { $name }
move-rule-on = Switch on “{ $rule }”
move-rule-off = Switch off “{ $rule }”
move-number = Choose the number { $value }
move-answer = Answer { $value } to “{ $question }”
move-stake = Stake { $stake }
move-bet = Stake { $stake } on { $guess }
move-withdraw = Collect { $object } from safekeeping
move-reorder = Move { $object } to place { $position } in its list
move-make-hero = Finish making your hero

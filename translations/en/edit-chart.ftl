edit-title = Edit the { $chart }
edit-introduction = If the rules have it wrong, or you play by your own, put it right here. Each change is marked in the journal.
edit-on-paper = This book plays as on paper: write down here whatever the text gives or takes.
edit-figures = Scores and supplies
edit-objects = Objects
edit-turning = Turn to a section

edit-scores = Scores
edit-basic = Basic { $score }
edit-present = Present { $score }
edit-supplies = Supplies
edit-other-coins = Other coins…
edit-at-most = at most { $most }
edit-change = Change { $from } to { $to }

edit-add = Add an object
edit-search = Search for an object
edit-search-or-write = Search, or write any name
edit-search-note = Type part of its name.
edit-more = And { $count } more. Type more of the name.
edit-too-long = That name is too long for the chart. Shorten it a little.
edit-add-object = Add: { $name }
edit-remove-object = Strike off: { $name }
edit-container-itself = The { $name } itself

edit-shut-choices = Choices shut in this section
edit-none-shut = No choice is shut here.
edit-force = Turn to { $section } anyway
edit-any-section = Any section
edit-section-number = Section number
edit-turn = Turn to { $section }
edit-revive-first = Give your hero some { $score } first.
edit-begin-first = Begin the adventure first.

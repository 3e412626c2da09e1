## The Action Chart

chart-edit = Edit the chart by hand
chart-disabled = { $name } (out of use)
chart-nothing = Nothing
chart-missing = You have none
chart-in-hand = in hand
chart-ready = ready
chart-marked = marked
chart-open = Open
chart-wield = Wield
chart-wield-named = Wield { $object }
chart-put-away = Fight unarmed
chart-put-away-named = Put away { $object } and fight unarmed
chart-make-ready = Make ready
chart-make-ready-named = Make { $object } ready
chart-use = Use
chart-use-named = Use { $object }
chart-drop = Drop
chart-drop-named = Drop { $object }
chart-skilled-with = Skilled with: { $weapons }
chart-inherited = Mastered before: { $names }

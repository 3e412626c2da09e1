## The journal's screen

journal-title = Journal
journal-story = The story so far
journal-by-hand = Changed by hand
journal-empty = Nothing has happened yet.
journal-none-by-hand = Nothing in this book was changed by hand.
journal-leaf = Page { $number } of { $count }
journal-earliest = Earliest
journal-earlier = Earlier
journal-later = Later
journal-latest = Latest
journal-reread = Reread { $section }
journal-annotate = Write a note on { $section }
journal-rewind = Rewind to { $section }

notes-title = Your notes
notes-write = Write a note
notes-on = Note: { $place }
notes-text = Your note
notes-edit = Edit the note: { $place }
notes-delete = Delete the note
notes-none = Passwords, clues, grudges: whatever you write is kept here, even if you go back.

rewind-title = Turn back the pages
rewind-question = Go back to { $place }, with the Action Chart as it was then? Your notes, your bookmarks and the map of your route are kept.
rewind-section = section { $section }
rewind-page = “{ $section }”
rewind-bookmark = the bookmark “{ $name }”
rewind-yes = Go back

## The route map

route-title = Your route
route-map = Map
route-endings-tab = Endings
route-gallery = Gallery
route-sections = { $found } of { $all } sections
route-endings = { $found } of { $all } endings
route-illustrations = { $found } of { $all } illustrations
route-empty = Your route will be drawn here as you travel.
route-no-endings = You have not reached an ending yet.
route-no-illustrations = Each illustration that you come upon will hang here.
route-illustration = Illustration: { $caption }
route-this-try = This try
route-earlier-tries = Earlier tries
route-untaken = Not yet taken
route-death = Death
route-whole = Show the whole route
route-find-me = Show where I am
route-here = You are here
route-seen-earlier = Seen on an earlier try
route-victory = Victory
route-deaths = { $count ->
    [one] You died here once
   *[other] You died here { $count } times
}
route-untaken-list = Not yet taken from here: { $sections }
route-reread = Reread
route-rewind = Rewind to here

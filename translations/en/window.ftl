## The top bar

bar-library = Library
bar-heroes = Heroes and saves
bar-settings = Settings
# This language's own name for itself.
bar-language = English
bar-undo = Undo
bar-map = Map
bar-rules = Rules and tables
bar-journal = Journal
bar-route = Your route
bar-back = Back to the book

window-cannot-open =
    Lorestone cannot open its window. It needs OpenGL 2.0 or later, which comes with the driver of your graphics card.

    { $cause }

consult-missing = This edition has no such page.

## The list of keys

keys-title = Keys
keys-choose = Take that choice, or enter your answer or your own roll
keys-roll = Roll, fight a round, or eat
keys-fight-on = Fight on until it ends or you fall to your limit
keys-elude = Elude the combat
keys-take = Take the next thing on offer
keys-gun = Make another gun ready, where there is a shot to fire
keys-hero = Roll a whole hero
keys-undo = Undo
keys-bookmark = Set a bookmark here
keys-chart = Go to the Action Chart
keys-map = Open the map
keys-rules = Open the book’s rules and tables
keys-journal = Open the journal
keys-language = Switch language
keys-next = Next control; with Shift, the one before
keys-press = Press the control that is ringed
keys-scroll = Scroll; also Space, Page Up, Page Down, Home and End
keys-size = Larger or smaller text
keys-full-screen = Full screen
keys-back = Close, or go back to the book
keys-list = This list

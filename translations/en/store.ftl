store-open = Click a thing, drag it across, or use the arrow keys and Enter. What you leave is kept from book to book.
store-shut = From here you can only look. Things are left or taken while you equip for a book that allows it.
store-not-yet = For now you can only look. If this book allows it, the door opens when you come to your equipment.
store-search = Search
store-carried = Carried
store-stored = In safekeeping
store-leave = Leave: { $name }
store-take = Take: { $name }
store-amount = How many of { $name }
store-no-match = Nothing answers to that.
store-none-carried = You carry nothing.
store-none-stored = The shelves are bare.

goods-doses = { $count } doses
goods-damaged = damaged, { $change }

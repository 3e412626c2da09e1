settings-title = Settings
settings-reading = Reading
settings-play = Play
settings-downloads = Downloads
settings-about = About

settings-language = Language
settings-theme = Theme
settings-paper = Paper
settings-dark = Dark
settings-high-contrast = High contrast
settings-typeface = Typeface
settings-serif = Serif
settings-sans = Sans-serif
settings-text-size = Text size
settings-text-size-value = { $count } points
settings-column = Column width
settings-column-value = { $count } characters
# Shows the chosen type. Any few lines of a story will do.
settings-specimen = The path forks beneath an old ash. To the left it climbs towards a single lighted window; to the right it goes down into the mist, where something has just stopped singing. You shift the pack on your shoulders, and choose.

settings-odds = Show the odds
settings-odds-note = The exact chance of winning a fight, and of each outcome of a roll.
settings-motion = Motion
settings-motion-note = The die tumbles, the bars drain, and “Fight on” shows each round. Any key skips it.
settings-pointing = Point at the table myself
settings-pointing-note = When the dice are the book’s table, you pick each number blind, as with a pencil.
settings-this-hero = For the hero you are playing
settings-new-heroes = For new heroes

settings-addresses = Where “Get the books” looks. Change an address only if its files have moved. Several, parted by spaces, are tried in turn.
settings-address-books = Books
settings-address-books-note = Project Aon’s tree: en/xml, en/png and the rest lie under it.
settings-address-rules = Rules
settings-address-rules-note = The folder with objects.xml and a mechanics file for each book. Left empty, books play as on paper.
settings-address-spanish = Spanish rule texts
settings-address-spanish-note = The older rule pack, fetched with Spanish books for its Spanish names. It may be left empty.
settings-restore-addresses = Restore the usual addresses

about-version = Version { $version }
about-text = A player for the Lone Wolf gamebooks, free under the MIT licence. It holds none of their text or art, and is not affiliated with their publishers or with Project Aon. The built-in adventure and the Spanish interface are model-written.
about-type = The type
about-type-text = Set in Libertinus Serif, by the Libertinus Project Authors, and Atkinson Hyperlegible Next, by its Project Authors. Both are under the SIL Open Font License 1.1.
about-font-licence = The fonts’ licence
about-rights = The books’ rights
about-rights-text = Each book’s title page names its makers and their rights.

get-title = Get the books
get-introduction = With their author’s permission, Project Aon publishes the books free of charge. Lorestone fetches them from there to this computer, together with the rules that let it keep your Action Chart.

get-licence = Project Aon’s licence
get-term-personal = The books are for your own, personal use.
get-term-sharing = You may not pass them on: not whole, not in any large part, and not altered or translated.
get-term-organisations = The licence is granted to private people. Companies and other organisations get no rights.
get-term-revocable = It can be withdrawn. You would then have fourteen days to delete your copies.
get-summary-only = This is our summary. The licence itself is what you agree to.
get-read-licence = Read the licence at projectaon.org
get-consent = I am a private person, and I accept the Project Aon License

get-books = Books and languages
get-english = English
get-both = English and Spanish
get-spanish-note = A Spanish edition comes with its English twin, whose pictures it uses.
get-all = All
get-none = None
get-shelved = in your library
get-english-only = English only
get-download = { $count ->
    [0] Download
    [one] Download one book
   *[other] Download { $count } books
}
get-needs-consent = Accept the licence first.
get-needs-books = Tick at least one book.

get-meanwhile = Each book reaches the shelf as soon as it is whole. You can start reading while the rest arrive.
get-to-library = Go to the library
get-again = Try again
get-others = Choose other books
get-unfinished-note = What has arrived is not fetched twice. The addresses can be changed in Settings.

get-thanks = With thanks
get-thanks-aon = Lone Wolf and Freeway Warrior were written by Joe Dever, and Grey Star by Ian Page. The volunteers of Project Aon transcribed, corrected and translated these editions; the text and pictures belong to their authors and artists.
get-thanks-kai = The rules of Lone Wolf’s sections were written by the makers of Kai Chronicles and by those who carry it on, and are under the GNU GPL, version 3.
get-link-aon = Project Aon
get-link-kai = Kai Chronicles
get-link-fork = Its maintained fork

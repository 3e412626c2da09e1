//! Which book a file holds, by its content.

use super::BookId;
use crate::{Id, Lang};

/// Lone Wolf has this many books, though Project Aon has not published them all.
const LAST_LONE_WOLF: u8 = 32;

/// A book that Project Aon publishes. Each edition has a code, which names its files, and a title.
#[derive(Clone, Copy, Debug)]
pub struct LoneWolfBook {
    pub number: u8,
    english: Edition,
    spanish: Option<Edition>,
}

type Edition = (&'static str, &'static str);

impl LoneWolfBook {
    pub fn find(id: BookId) -> Option<&'static Self> {
        LONE_WOLF
            .iter()
            .find(|book| BookId::LoneWolf(book.number) == id)
    }

    pub fn code(&self, lang: Lang) -> Option<&'static str> {
        self.edition(lang).map(|(code, _)| code)
    }

    pub fn title(&self, lang: Lang) -> Option<&'static str> {
        self.edition(lang).map(|(_, title)| title)
    }

    fn edition(&self, lang: Lang) -> Option<Edition> {
        match lang {
            Lang::En => Some(self.english),
            Lang::Es => self.spanish,
        }
    }
}

const fn book(number: u8, english: Edition, spanish: Option<Edition>) -> LoneWolfBook {
    LoneWolfBook {
        number,
        english,
        spanish,
    }
}

#[rustfmt::skip]
pub static LONE_WOLF: [LoneWolfBook; 29] = [
    book(1, ("01fftd", "Flight from the Dark"), Some(("01hdlo", "Huida de la Oscuridad"))),
    book(2, ("02fotw", "Fire on the Water"), Some(("02fsea", "Fuego sobre el Agua"))),
    book(3, ("03tcok", "The Caverns of Kalte"), Some(("03lcdk", "Las Cavernas de Kalte"))),
    book(4, ("04tcod", "The Chasm of Doom"), Some(("04eam", "El Abismo Maldito"))),
    book(5, ("05sots", "Shadow on the Sand"), Some(("05eddls", "El Desierto de las Sombras"))),
    book(6, ("06tkot", "The Kingdoms of Terror"), Some(("06lpdlc", "La Piedra de la Ciencia"))),
    book(7, ("07cd", "Castle Death"), Some(("07meec", "Muerte en el Castillo"))),
    book(8, ("08tjoh", "The Jungle of Horrors"), Some(("08ljdlh", "La Jungla de los Horrores"))),
    book(9, ("09tcof", "The Cauldron of Fear"), Some(("09ecdm", "El Caldero del Miedo"))),
    book(10, ("10tdot", "The Dungeons of Torgar"), Some(("10lmdt", "Las Mazmorras de Torgar"))),
    book(11, ("11tpot", "The Prisoners of Time"), Some(("11pdt", "Prisioneros del Tiempo"))),
    book(12, ("12tmod", "The Masters of Darkness"), Some(("12lsdlo", "Los Señores de la Oscuridad"))),
    book(13, ("13tplor", "The Plague Lords of Ruel"), Some(("13lsdlpdr", "Los Señores de la Plaga de Ruel"))),
    book(14, ("14tcok", "The Captives of Kaag"), Some(("14lcdk", "Los Cautivos de Kaag"))),
    book(15, ("15tdc", "The Darke Crusade"), None),
    book(16, ("16tlov", "The Legacy of Vashna"), Some(("16eldv", "El Legado de Vashna"))),
    book(17, ("17tdoi", "The Deathlord of Ixia"), None),
    book(18, ("18dotd", "Dawn of the Dragons"), None),
    book(19, ("19wb", "Wolf’s Bane"), None),
    book(20, ("20tcon", "The Curse of Naar"), None),
    book(21, ("21votm", "Voyage of the Moonstone"), None),
    book(22, ("22tbos", "The Buccaneers of Shadaki"), None),
    book(23, ("23mh", "Mydnight’s Hero"), None),
    book(24, ("24rw", "Rune War"), None),
    book(25, ("25totw", "Trail of the Wolf"), None),
    book(26, ("26tfobm", "The Fall of Blood Mountain"), None),
    book(27, ("27v", "Vampirium"), None),
    book(28, ("28thos", "The Hunger of Sejanoz"), None),
    book(29, ("29tsoc", "The Storms of Chai"), None),
];

impl BookId {
    /// A number means Lone Wolf. Any other name becomes lower-case words joined by hyphens.
    pub fn from_name(name: &str) -> Self {
        let slug = slug(name);
        match slug.parse() {
            Ok(number @ 1..=LAST_LONE_WOLF) => Self::LoneWolf(number),
            _ => Self::other(&slug),
        }
    }

    /// By the `id` that the book declares, else by its title.
    pub(super) fn of_book(declared: Option<&str>, title: &str) -> Self {
        if let Some(declared) = declared.filter(|declared| !declared.trim().is_empty()) {
            return Self::from_name(declared);
        }
        let wanted = slug(title);
        let known = LONE_WOLF.iter().find(|book| {
            let mut titles = Lang::ALL.into_iter().filter_map(|lang| book.title(lang));
            titles.any(|title| slug(title) == wanted)
        });
        known.map_or_else(|| Self::other(&wanted), |book| Self::LoneWolf(book.number))
    }

    fn other(slug: &str) -> Self {
        // Digits alone would read as a Lone Wolf number.
        let name = if slug.bytes().all(|byte| byte.is_ascii_digit()) {
            format!("book-{slug}")
        } else {
            slug.to_owned()
        };
        // A shortened id must be its own slug, so that it can be typed back.
        Self::Other(Id::new(&self::slug(Id::new(&name).as_str())))
    }
}

/// In lower case and without accents, which macOS stores apart from their letters.
pub fn folded(name: &str) -> String {
    let plain = |letter| match letter {
        'à'..='å' => Some('a'),
        'è'..='ë' => Some('e'),
        'ì'..='ï' => Some('i'),
        'ò'..='ö' => Some('o'),
        'ù'..='ü' => Some('u'),
        'ñ' => Some('n'),
        'ç' => Some('c'),
        '\u{300}'..='\u{36f}' => None,
        _ => Some(letter),
    };
    name.chars()
        .flat_map(char::to_lowercase)
        .filter_map(plain)
        .collect()
}

/// Safe as a file name on every platform.
pub fn slug(name: &str) -> String {
    let mut slug = String::new();
    for letter in folded(name).chars() {
        match letter {
            '\'' | '’' => {}
            _ if letter.is_alphanumeric() => slug.push(letter),
            _ if slug.is_empty() || slug.ends_with('-') => {}
            _ => slug.push('-'),
        }
    }
    slug.trim_end_matches('-').to_owned()
}

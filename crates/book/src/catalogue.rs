//! The books that Project Aon publishes, as mechanics/catalogue.xml lists them.

use std::sync::LazyLock;

use roxmltree::{Document, Node};

use crate::{BookId, Lang};

static CATALOGUE: LazyLock<Vec<Published>> = LazyLock::new(|| {
    let file = lorestone_mechanics::FILES.get_file("catalogue.xml");
    Published::listed_in(
        file.and_then(|file| file.contents_utf8())
            .unwrap_or_default(),
    )
});

#[derive(Clone, Debug)]
pub struct Published {
    pub id: BookId,
    editions: Vec<Edition>,
    /// The folder of the artist who drew most of it.
    pub artist: String,
    /// Pictures in that folder that the text does not name.
    pub pictures: Vec<String>,
    /// The rule packs that have a file for it.
    pub packs: Vec<String>,
}

#[derive(Clone, Debug)]
struct Edition {
    lang: Lang,
    series: String,
    code: String,
    title: String,
    /// Of a translation, the pictures that are its own. `None` if that is not known.
    pictures: Option<Vec<String>>,
}

impl Published {
    pub fn all() -> &'static [Self] {
        &CATALOGUE
    }

    pub fn find(id: BookId) -> Option<&'static Self> {
        CATALOGUE.iter().find(|book| book.id == id)
    }

    /// Sorts books as the catalogue lists them, with all the others after.
    pub fn position(id: BookId) -> usize {
        let listed = CATALOGUE.iter().position(|book| book.id == id);
        listed.unwrap_or(CATALOGUE.len())
    }

    /// By the code of any of its editions.
    pub fn with_code(code: &str) -> Option<&'static Self> {
        let has_code = |book: &&Self| book.editions.iter().any(|edition| edition.code == code);
        CATALOGUE.iter().find(has_code)
    }

    pub fn listed_in(catalogue: &str) -> Vec<Self> {
        let document = Document::parse(catalogue);
        let nodes = document.iter().flat_map(Document::descendants);
        let books = nodes.filter(|node| node.has_tag_name("book"));
        books.filter_map(Self::read).collect()
    }

    fn read(book: Node<'_, '_>) -> Option<Self> {
        let edition = |lang: Lang| {
            let translated = |node: Node<'_, '_>, name: &str| {
                let value = match lang {
                    Lang::En => node.attribute(name),
                    _ => node.attribute(&*format!("{}-{name}", lang.code())),
                };
                value.map(String::from)
            };
            let pictures = translated(book, "pictures").filter(|_| lang != Lang::En);
            let of_series = translated(book.parent()?, "pictures");
            Some(Edition {
                pictures: pictures.map(|own| {
                    let lists = of_series.iter().chain([&own]);
                    lists
                        .flat_map(|list| list.split('|'))
                        .map(String::from)
                        .collect()
                }),
                lang,
                series: translated(book.parent()?, "folder")?,
                code: translated(book, "code")?,
                title: translated(book, "title")?,
            })
        };
        let list = |name| {
            let items = book.attribute(name).into_iter();
            items
                .flat_map(|list| list.split('|'))
                .map(String::from)
                .collect()
        };
        Some(Self {
            id: BookId::from_name(book.attribute("id")?),
            editions: Lang::ALL.into_iter().filter_map(edition).collect(),
            artist: book.attribute("artist").unwrap_or_default().to_owned(),
            pictures: list("pictures"),
            packs: list("packs"),
        })
    }

    /// What names an edition's files.
    pub fn code(&self, lang: Lang) -> Option<&str> {
        self.edition(lang).map(|edition| &*edition.code)
    }

    pub fn title(&self, lang: Lang) -> Option<&str> {
        self.edition(lang).map(|edition| &*edition.title)
    }

    /// Whether a translation has redrawn a picture, if that is known.
    pub fn has_own_picture(&self, lang: Lang, name: &str) -> Option<bool> {
        let listed = self.edition(lang)?.pictures.as_ref()?;
        Some(listed.iter().any(|own| own == name))
    }

    /// Where an edition's pictures lie below `LANG/png/`, such as `lw/01fftd`.
    pub fn folder(&self, lang: Lang) -> Option<String> {
        self.edition(lang)
            .map(|edition| format!("{}/{}", edition.series, edition.code))
    }

    fn edition(&self, lang: Lang) -> Option<&Edition> {
        self.editions.iter().find(|edition| edition.lang == lang)
    }
}

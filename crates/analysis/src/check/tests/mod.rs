//! Each test writes a few sections, with their rules, and reads the findings.

mod dead_ends;
mod prose;
mod reach;
mod systems;
mod text;

use std::sync::Arc;

use lorestone_book::BookId;
use lorestone_engine::rules::Objects;

use super::*;

const OBJECTS: &str = r#"<object-mechanics>
    <weapons><weapon id="sword"/><weapon id="axe"/><weapon id="bow"/></weapons>
    <specials><special id="key"/><special id="ring"/><special id="quiver"/><special id="seal" droppable="false"/></specials>
    <objects>
        <object id="rope"/><object id="lamp"/>
        <object id="tonic"><usage class="endurance" increment="4"/></object>
    </objects>
</object-mechanics>"#;
const ROLL: &str = r#"<p>Pick a number from the <a idref="random">Random Number Table</a>.</p>"#;
const FOE: &str = r#"<combat><enemy>Heron</enemy><enemy-attribute class="combatskill">16</enemy-attribute>
    <enemy-attribute class="endurance">30</enemy-attribute></combat>"#;
const SHUT: &str = r#"<choiceState section="all" set="disabled"/>"#;

/// A book of nine sections, the last its victory. One that is not written leads straight there.
#[derive(Clone, Default)]
struct Draft {
    texts: [String; 9],
    rules: String,
    lone_wolf: Option<u8>,
    /// What the book's own system declares.
    system: Option<String>,
}

fn choice(to: u32, words: &str) -> String {
    format!(r#"<choice idref="sect{to}">{words} <link-text>turn to {to}</link-text>.</choice>"#)
}

fn choices(targets: &[u32]) -> String {
    targets
        .iter()
        .map(|to| choice(*to, "If you wish,"))
        .collect()
}

fn open(to: u32) -> String {
    format!(r#"<choiceState section="sect{to}" set="enabled"/>"#)
}

fn shut(to: u32) -> String {
    format!(r#"<choiceState section="sect{to}" set="disabled"/>"#)
}

fn test(condition: &str, rules: &str) -> String {
    let condition = match condition.starts_with('[') {
        true => format!(
            "expression='{}'",
            condition.replace('&', "&amp;").replace('<', "&lt;")
        ),
        false => condition.into(),
    };
    format!("<test {condition}>{rules}</test>")
}

/// A draft with its first section written.
fn first(text: &str, rules: &str) -> Draft {
    Draft::default().section(1, text, rules)
}

impl Draft {
    fn section(mut self, number: usize, text: &str, rules: &str) -> Self {
        self.texts[number - 1] = text.into();
        self.entry(&format!("sect{number}"), rules)
    }

    fn entry(mut self, id: &str, rules: &str) -> Self {
        self.rules += &format!("\n<section id='{id}'>{rules}</section>");
        self
    }

    fn under(mut self, declarations: &str) -> Self {
        self.system = Some(declarations.into());
        self
    }

    fn numbered(mut self, number: u8) -> Self {
        self.lone_wolf = Some(number);
        self
    }

    fn book(&self, lang: &str) -> Book {
        let page = |id: &str, title: &str, next: &str, data: &str| {
            format!(
                "<section id='{id}'><meta><title>{title}</title>{next}</meta><data>{data}</data></section>"
            )
        };
        let mut xml = page(
            "equipmnt",
            "Equipment",
            "<link class='next' idref='sect1'/>",
            "",
        );
        xml += &page("tracking", "Tracking", "", "");
        xml += &page("healing", "Healing", "", "");
        xml += &page(
            "levels",
            "Ranks",
            "",
            "<ol><li>Egg</li><li>Chick (a remark)</li><li>Heron or Egret</li></ol>",
        );
        for (at, text) in self.texts.iter().enumerate() {
            let onward = if at < 8 && text.is_empty() {
                choices(&[9])
            } else {
                String::new()
            };
            xml += &page(
                &format!("sect{}", at + 1),
                "",
                "",
                &(text.clone() + &onward),
            );
        }
        let id = self
            .lone_wolf
            .map_or("trial".into(), |number| number.to_string());
        let xml = format!(
            "<gamebook id='{id}' xml:lang='{lang}'><meta><title>Trial</title></meta>{xml}</gamebook>"
        );
        Book::parse("book.xml", &xml).unwrap()
    }

    fn mechanics(&self) -> Mechanics {
        let system = self.system.as_ref().map(|declarations| {
            let xml = format!("<system id='trial' extends='basic'>{declarations}</system>");
            Arc::new(System::parse("system.xml", &xml).unwrap())
        });
        let xml = format!("<mechanics><sections>{}</sections></mechanics>", self.rules);
        Mechanics::parse_with("rules.xml", &xml, system.as_ref()).unwrap()
    }

    fn objects(mechanics: &Mechanics) -> Objects {
        Objects::parse("objects.xml", OBJECTS, &mechanics.system_or_assumed()).unwrap()
    }

    fn findings_with(
        &self,
        other_edition: Option<&Book>,
        earlier_books: &EarlierBooks,
    ) -> Vec<Finding> {
        let (book, mechanics) = (self.book("en"), self.mechanics());
        let objects = Self::objects(&mechanics);
        let adventure = Adventure::new(&book, Some(mechanics), objects);
        check(Subject {
            book: &book,
            other_edition,
            adventure: &adventure,
            earlier_books,
        })
    }

    fn findings(&self) -> Vec<Finding> {
        let mut earlier_books = EarlierBooks::default();
        let gifts = "<object objectId='key'/><object objectId='rope'/><object objectId='tonic'/><object objectId='bow'/>";
        earlier_books.add(
            BookId::Other(Id::of("prequel")),
            &first("", gifts).mechanics(),
        );
        self.findings_with(None, &earlier_books)
    }

    fn lines(&self, wanted: impl Fn(&Finding) -> bool) -> Vec<String> {
        self.findings()
            .into_iter()
            .filter(wanted)
            .map(|finding| line(&finding))
            .collect()
    }

    fn errors(&self) -> Vec<String> {
        self.lines(|finding| finding.diagnostic.is_error())
    }

    fn warnings(&self) -> Vec<String> {
        self.lines(|finding| !finding.diagnostic.is_error())
    }

    fn dead_ends(&self) -> Vec<String> {
        self.lines(|finding| finding.kind == Kind::DeadEnd && finding.diagnostic.is_error())
    }
}

fn line(finding: &Finding) -> String {
    format!(
        "{}: {}",
        finding.section().unwrap_or_default(),
        finding.diagnostic.message
    )
}

const NONE: [&str; 0] = [];

#[test]
fn a_sound_book_has_no_findings() {
    let rules = format!(
        "{SHUT}<randomTable><case to='4'>{}</case><case from='5'>{}</case></randomTable>",
        open(2),
        open(3)
    );
    let draft = first(&(ROLL.to_owned() + &choices(&[2, 3])), &rules).section(
        2,
        "<deadend>You drown.</deadend>",
        "<death/>",
    );
    assert_eq!(draft.findings(), []);
}

#[test]
fn a_finding_has_its_file_line_section_and_hint() {
    let findings = first(&choices(&[2]), "")
        .section(2, &choices(&[9]), "\n<pick objectId='lamb'/>")
        .findings();
    assert_eq!(
        findings[0].diagnostic.to_string(),
        "rules.xml:4 (sect2): unknown object `lamb`\n  hint: did you mean `lamp`?"
    );
}

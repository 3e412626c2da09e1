//! `library` and `show`.

use lorestone_book::{BookId, Lang, Published};
use lorestone_testing::samples::{self, Files, book, checkout, file, pack};
use lorestone_testing::server::{Fault, Server};
use lorestone_testing::{real_books, repository, test_data};
use serde_json::{Value, json};

use crate::support::lorestone;

/// A scratch folder that holds these files and a home, and is where the program runs.
struct Desk(tempfile::TempDir);

struct Outcome {
    status: Option<i32>,
    output: String,
    messages: String,
}

impl Desk {
    fn with(files: &Files) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        samples::write(scratch.path(), files);
        Self(scratch)
    }

    fn run(&self, arguments: &[&str]) -> Outcome {
        let mut command = lorestone(&self.0.path().join(".home"));
        let done = command
            .current_dir(self.0.path())
            .args(arguments)
            .output()
            .unwrap();
        let [output, messages] =
            [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome {
            status: done.status.code(),
            output,
            messages,
        }
    }

    fn succeed(&self, arguments: &[&str]) -> String {
        let outcome = self.run(arguments);
        assert_eq!(outcome.status, Some(0), "{}", outcome.messages);
        outcome.output
    }

    /// Without the built-in adventure.
    fn listed(&self) -> Vec<Value> {
        let mut rows: Vec<Value> =
            serde_json::from_str(&self.succeed(&["library", "list", "--json"])).unwrap();
        rows.retain(|row| row["book"] != "letter-for-the-sea" && row["book"] != "return-of-tide");
        rows
    }
}

#[test]
fn added_books_are_listed_until_they_are_removed() {
    let desk = Desk::with(
        &[
            checkout(),
            pack("rules", None),
            vec![file("fan/a.xml", book("", "en", "Low Tide"))],
        ]
        .concat(),
    );
    assert!(
        desk.succeed(&["library", "add", "."])
            .contains("Added book 1 (es): La barca del Ñu, with 2 pictures")
    );
    let row = |book: Value, lang: &str, title: &str, rules: Value| json!({"book": book, "lang": lang, "title": title, "numberedSections": 2, "choices": 1, "combats": 1, "rules": rules});
    let fans = row(json!("low-tide"), "en", "Low Tide", Value::Null);
    let editions = [("en", "Night Ferry"), ("es", "La barca del Ñu")]
        .map(|(lang, title)| row(json!(1), lang, title, json!("2026")));
    assert_eq!(
        desk.listed(),
        [&editions[..], std::slice::from_ref(&fans)].concat()
    );
    desk.succeed(&["library", "remove", "1"]);
    assert_eq!(desk.listed(), [fans]);
    assert_eq!(desk.run(&["library", "remove", "1"]).status, Some(1));
}

#[test]
fn a_broken_book_fails_the_command_but_not_the_others() {
    let desk = Desk::with(&vec![
        file("bad.xml", "<gamebook>\n<meta></mate>"),
        file("good.xml", book("3", "en", "T")),
    ]);
    let outcome = desk.run(&["library", "add", "bad.xml", "good.xml"]);
    assert_eq!((outcome.status, desk.listed().len()), (Some(1), 1));
    assert!(
        outcome.messages.contains("bad.xml:2: ") && outcome.messages.contains("mate"),
        "{}",
        outcome.messages
    );
}

#[test]
fn show_prints_a_section_from_the_library_or_from_a_file() {
    let desk = Desk::with(&checkout());
    let page = "1\n\nThe ferry waits at Night Ferry.\n\n[Illustration: A view.]\n\n[Illustration: A view.]\n\n\
        Eel: COMBAT SKILL 9 ENDURANCE 8\n\n> If you win, turn to 2.\n";
    assert_eq!(desk.succeed(&["show", "en/xml/01fftd.xml", "sect1"]), page);
    assert_eq!(desk.run(&["show", "1", "sect1"]).status, Some(1));
    desk.succeed(&["library", "add", "."]);
    assert_eq!(desk.succeed(&["show", "1", "1"]), page);
    assert!(
        desk.succeed(&["show", "1", "sect1", "--lang", "es"])
            .contains("Eel: DESTREZA EN EL COMBATE 9")
    );
    assert!(
        desk.run(&["show", "1", "titel"])
            .messages
            .contains("did you mean `title`?")
    );
}

#[test]
fn show_wraps_prose_lines_up_tables_and_keeps_a_puzzles_answer() {
    let data = format!(
        "<footnotes><footnote id='n'><p>A note.</p></footnote></footnotes><data><p>{}</p>\
         <table><tr><th rowspan='2'>Fare</th><td>Day</td></tr><tr><td>Night</td></tr></table>\
         <ol start='9'><li>Oar</li><li>Rope\u{9b}2J</li></ol><puzzle idref='sect77'>Guess.<footref idref='n'/></puzzle></data>",
        "ebb ".repeat(21)
    );
    let desk = Desk::with(&vec![file(
        "a.xml",
        format!("<gamebook id='a'><section id='sect1'>{data}</section></gamebook>"),
    )]);
    let rest = "ebb ebb\n\nFare  Day\n      Night\n\n 9. Oar\n10. Rope\u{fffd}2J\n\nGuess.[1]\n\n[1] A note.\n";
    assert_eq!(
        desk.succeed(&["show", "a.xml", "sect1"]),
        format!("1\n\n{}\n{rest}", ["ebb"; 19].join(" "))
    );
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|letter| letter as u8).collect()
}

#[test]
fn a_book_shows_the_same_however_it_was_saved() {
    let clean = book("ferry", "es", "La barca del Ñu");
    let utf_16: Vec<u8> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let files = vec![
        file("clean.xml", clean.clone()),
        file(
            "Mis libros/AÑO.XML",
            format!("\u{feff}\n{}", clean.replace('\n', "\r\n")),
        ),
        file("wide.xml", utf_16),
        file(
            "latin-1.xml",
            latin_1(&clean.replace("UTF-8", "ISO-8859-1")),
        ),
        file("spaces.xml", clean.replace("'sect1'", "' sect1 '")),
    ];
    let desk = Desk::with(&files);
    let pages: Vec<String> = files
        .iter()
        .map(|(name, _)| desk.succeed(&["show", name, "sect1"]))
        .collect();
    assert!(
        pages[0].contains("del Ñu") && pages.iter().all(|page| *page == pages[0]),
        "{pages:?}"
    );
}

#[test]
fn a_file_that_is_not_in_its_encoding_is_named_with_the_cause_and_the_fix() {
    let desk = Desk::with(&vec![
        file(
            "bad/a.xml",
            latin_1(&book("ferry", "es", "La barca del Ñu")),
        ),
        file("good/a.xml", book("ferry", "es", "La barca del Ñu")),
        file("good/gcbiolw.inc", latin_1("<p>Un año.</p>")),
    ]);
    for (folder, status, place) in [("bad", 1, "a.xml:2"), ("good", 0, "gcbiolw.inc:1")] {
        let run = desk.run(&["library", "add", folder]);
        let expected = format!("{place}: this is not valid UTF-8 text\n  hint: save it as UTF-8");
        assert!(run.messages.contains(&expected), "{}", run.messages);
        assert_eq!(run.status, Some(status));
    }
}

#[test]
fn download_needs_consent_and_fails_on_a_web_page() {
    let (server, desk) = (
        Server::serving([checkout(), pack("rules", None)].concat()),
        Desk::with(&Vec::new()),
    );
    let rules = format!("{}/rules", server.address);
    let asked = [
        "library",
        "download",
        "1",
        "--lang",
        "es",
        "--books-url",
        &server.address,
        "--rules-url",
        &rules,
    ];
    let refused = desk.run(&asked);
    assert!(refused.status == Some(2) && refused.messages.contains("Project Aon License"));
    assert!(server.requests().is_empty());

    let accepted = [&asked[..], &["--accept-licence"]].concat();
    server.fail("en/xml/01fftd.xml", Fault::WebPage, 1);
    assert_eq!(
        (desk.run(&accepted).status, desk.listed().len()),
        (Some(1), 0)
    );
    desk.succeed(&accepted);
    assert_eq!(
        desk.listed()
            .iter()
            .map(|row| &row["rules"])
            .collect::<Vec<_>>(),
        ["2026"; 2]
    );
}

#[test]
fn a_book_outside_lone_wolf_is_downloaded_by_its_id_and_needs_no_rule_pack() {
    let is_named = |book: &&Published| matches!(book.id, BookId::Other(_));
    for published in Published::all().iter().filter(is_named) {
        let [code, title] =
            [published.code(Lang::En), published.title(Lang::En)].map(Option::unwrap);
        let folder = published.folder(Lang::En).unwrap();
        // The text credits another artist, as some of the real books' pictures do.
        let text = book("", "en", title).replace("Gary Chalk", "Ann Other");
        let mut files = vec![file(&format!("en/xml/{code}.xml"), text)];
        files.extend(["ill1", "map"].map(|name| {
            file(
                &format!("en/png/{folder}/ill/{}/{name}.png", published.artist),
                samples::png(name),
            )
        }));
        let (server, desk) = (Server::serving(files), Desk::with(&Vec::new()));
        let (id, rules) = (
            published.id.to_string(),
            format!("{}/rules", server.address),
        );
        let addresses = ["--books-url", &server.address, "--rules-url", &rules];
        let asked = ["library", "download", "--accept-licence", "--lang", "es"];
        let download = |name| desk.run(&[&asked[..], &addresses, &[name]].concat());

        let misspelt = download(&id[1..]);
        assert!(misspelt.status == Some(2) && misspelt.messages.contains(&id));
        let done = download(&id);
        let said = done.output + &done.messages;
        assert!(
            done.status == Some(0) && said.contains("2 pictures"),
            "{said}"
        );
        let row = &desk.listed()[0];
        assert_eq!([&row["book"], &row["rules"]], [&*id, "built-in"]);
        assert!(server.requests().iter().all(|path| path.starts_with("en/")));
    }
}

#[test]
#[ignore = "needs the real books and the test data"]
fn the_list_matches_the_facts_of_all_44_books() {
    let desk = Desk::with(&Vec::new());
    let [books, rules] = [real_books(), test_data().join("rule-packs/2026")];
    desk.succeed(&[
        "library",
        "add",
        books.to_str().unwrap(),
        rules.to_str().unwrap(),
    ]);
    let facts: Vec<Value> =
        serde_json::from_slice(&std::fs::read(repository().join("tests/book-facts.json")).unwrap())
            .unwrap();
    let (lone_wolf, others): (Vec<Value>, Vec<Value>) = desk
        .listed()
        .into_iter()
        .partition(|row| row["book"].is_number());
    assert_eq!((lone_wolf.len(), facts.len()), (44, 44));
    for (row, fact) in lone_wolf.iter().zip(&facts) {
        for key in [
            "book",
            "lang",
            "title",
            "numberedSections",
            "choices",
            "combats",
        ] {
            assert_eq!(row[key], fact[key], "{row}");
        }
        assert_eq!(row["rules"], "2026");
    }
    for book in Published::all().iter().filter(|book| book.packs.is_empty()) {
        let row = others.iter().find(|row| row["book"] == json!(book.id));
        assert_eq!(row.unwrap()["rules"], "built-in", "{}", book.id);
        let pictures = real_books()
            .join("en/png")
            .join(book.folder(Lang::En).unwrap());
        assert!(
            pictures.join("ill").join(&book.artist).is_dir(),
            "{}",
            book.id
        );
    }
}

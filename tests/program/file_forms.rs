//! Files as people save them must give the same result as the clean ones.

use std::fs;
use std::path::Path;

use lorestone_testing::fixture;
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::support::{Protocol, lorestone};

type Form = fn(&str) -> Vec<u8>;

const FORMS: [(&str, Form); 6] = [
    ("byte-order mark", |text| format!("\u{feff}{text}").into()),
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("UTF-16", |text| {
        let marked = format!("\u{feff}{text}");
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }),
    ("big-endian UTF-16", |text| {
        let marked = format!("\u{feff}{text}");
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
    }),
    ("declared Latin-1", |text| {
        if !text.starts_with("<?xml") {
            return text.into();
        }
        let declared = text.replace("UTF-8", "ISO-8859-1");
        declared.chars().map(|letter| letter as u8).collect()
    }),
    ("stray spaces", |text| {
        let spaced = text.replace("id=\"", "id=\" ").replace("Id=\"", "Id=\" ");
        spaced.replace("idref=\"", "idref=\" ").into()
    }),
];

/// Copies a folder of fixtures in `form`, with an accent in its texts.
fn copy(name: &str, to: &Path, form: Form, rename: fn(&str) -> String) {
    let from = fixture(name);
    for entry in WalkDir::new(&from).into_iter().map(Result::unwrap) {
        let target = to.join(rename(
            entry.path().strip_prefix(&from).unwrap().to_str().unwrap(),
        ));
        if entry.file_type().is_dir() {
            fs::create_dir_all(target).unwrap();
        } else {
            let text = fs::read_to_string(entry.path()).unwrap();
            fs::write(target, form(&text.replace("landlord", "señora"))).unwrap();
        }
    }
}

fn output(home: &Path, arguments: &[&str]) -> String {
    let done = lorestone(home).args(arguments).output().unwrap();
    assert!(
        done.status.success(),
        "{}",
        String::from_utf8_lossy(&done.stderr)
    );
    String::from_utf8(done.stdout).unwrap()
}

/// The inn's text, and the game on entering it.
fn at_the_inn(folder: &str, form: Form, rename: fn(&str) -> String) -> (String, Value) {
    let scratch = tempfile::tempdir().unwrap();
    let (home, folder) = (scratch.path().join("home"), scratch.path().join(folder));
    copy("saves/ferry", &folder, form, rename);
    output(&home, &["library", "add", folder.to_str().unwrap()]);
    let hero = json!({"combatSkill": 15, "endurance": 25, "backpack": ["tonic", "rope"]});
    let start =
        json!({"do": "start", "book": "ferry", "section": "sect4", "hero": hero, "seed": 1});
    let reply = Protocol::open(&home, &[]).send(&start);
    (output(&home, &["show", "ferry", "sect4"]), reply)
}

#[test]
fn a_book_with_its_rules_and_objects_plays_the_same_in_every_form() {
    let clean = at_the_inn("books", |text| text.into(), str::to_owned);
    assert!(clean.0.contains("señora") && clean.1["state"]["offered"] == json!(["tonic"]));
    for (name, form) in FORMS {
        assert_eq!(
            at_the_inn("Mis libros ñ", form, str::to_uppercase),
            clean,
            "{name}"
        );
    }
}

#[test]
fn logic_data_gives_the_same_strats_in_every_form() {
    let strats = |form| {
        let scratch = tempfile::tempdir().unwrap();
        let data = scratch.path().join("lógica nueva");
        copy("logic", &data, form, str::to_owned);
        output(
            scratch.path(),
            &[
                "logic",
                "strats",
                "--json",
                "--data",
                data.to_str().unwrap(),
            ],
        )
    };
    let clean = strats(|text| text.into());
    assert!(clean.contains("\"met\""), "{clean}");
    for (name, form) in FORMS {
        assert_eq!(strats(form), clean, "{name}");
    }
}

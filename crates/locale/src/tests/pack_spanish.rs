use lorestone_book::{BookId, Id, Lang};
use lorestone_engine::rules::{TextId, TextRef};
use lorestone_storage::Task;

use super::*;
use crate::Words;

fn rules(book: u8, head: &str, section: &str, body: &str) -> String {
    format!(
        "<mechanics book='{book}'>{head}<sections count='1'><section id='{section}'>{body}</section></sections></mechanics>"
    )
}

fn objects(body: &str) -> String {
    format!("<object-mechanics><objects>{body}</objects></object-mechanics>")
}

fn texts<const N: usize>(volume: &Volume, section: &str) -> [String; N] {
    let section = Id::new(section);
    std::array::from_fn(|at| {
        Words::new(volume, Lang::Es).text(TextRef {
            section,
            ordinal: TextId(at),
        })
    })
}

#[test]
fn the_2021_pack_lends_spanish_by_equal_english_wherever_the_text_stands() {
    let scratch = tempfile::tempdir().unwrap();
    let old = "<message en-text='Mind the gap.' es-text='Ojo al hueco'/><message en-text='Duck' es-text='Agáchate'/>";
    let new = "<message text='Run'/><message text='Duck'/><message text='mind the  gap'/>";
    let files = [
        (
            "book/01.xml",
            book("1", &section("sect1", "1", "<p>Fog.</p>")),
        ),
        (
            "old/mechanics-1.xml",
            rules(1, "<translated-images/>", "sect1", old),
        ),
        (
            "old/objects.xml",
            objects(
                "<object id='rope'><name lang='en'>Rope</name><name lang='es'>Soga</name></object>",
            ),
        ),
        ("new/mechanics-1.xml", rules(1, "", "sect1", new)),
        (
            "new/objects.xml",
            objects(
                "<object id='rope'><name>Rope</name></object><object id='torch'><name>Torch</name></object>",
            ),
        ),
    ];
    let sources = scratch.path().join("sources");
    for (name, text) in files {
        std::fs::create_dir_all(sources.join(name).parent().unwrap()).unwrap();
        std::fs::write(sources.join(name), text).unwrap();
    }
    let library = Library::open(&Home::at(&scratch.path().join("home")));
    assert_eq!(library.add(&[sources], &Task::default()).problems, []);
    let volume = library.volume(BookId::LoneWolf(1)).unwrap();

    assert_eq!(texts(&volume, "sect1"), ["Run", "Agáchate", "Ojo al hueco"]);
    let names = ["rope", "torch"].map(|id| Words::new(&volume, Lang::Es).object(Id::new(id)));
    assert_eq!(names, ["Soga", "Antorcha"]);
}

#[test]
fn our_spanish_follows_its_text_and_is_never_shown_for_another() {
    let book = book("5", &section("sect1", "1", ""));
    let moved = rules(
        5,
        "",
        "sect1",
        "<message text='Beware'/><message text='Part I'/>",
    );
    let volume = lorestone_testing::volume(&book, Some(&moved), None);
    assert_eq!(texts(&volume, "sect1"), ["Beware", "Primera parte", ""]);
}

#[test]
fn an_object_that_only_shares_an_id_keeps_its_english() {
    let list = objects(
        "<object id='rope'><name>Noose</name><description>Used once.</description></object>",
    );
    let volume =
        lorestone_testing::volume(&book("5", &section("sect1", "1", "")), None, Some(&list));
    let words = Words::new(&volume, Lang::Es);
    assert_eq!(words.object(Id::of("rope")), "Noose");
    assert_eq!(words.description(Id::of("rope")).unwrap(), "Used once.");
}

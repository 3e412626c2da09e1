use std::cell::RefCell;

use lorestone_diagnostics::Diagnostic;

use super::*;
use crate::prepass::Expanded;

const DOCTYPE: &str = "<?xml version='1.0'?>\n<!DOCTYPE gamebook SYSTEM 'gamebook.dtd' [\n<!ENTITY % links SYSTEM 'links.mod'>\n%links;\n]>\n";

/// The section starts on line 7.
fn read(data: &str, files: &[(&str, &str)]) -> Result<(Book, Expanded), Diagnostic> {
    let xml = format!(
        "{DOCTYPE}<gamebook><meta><title>T</title></meta>\n<section id='sect1'><data>{data}</data></section></gamebook>"
    );
    let file = |name: &str| Some(files.iter().find(|(known, _)| *known == name)?.1.to_owned());
    Book::parse_with("book.xml", &xml, &file)
}

#[test]
fn entities_from_modules_expand_in_text_and_attributes() {
    let module = "<!-- <!ENTITY site 'old'> --><!ENTITY site \"https://example.org/?a&amp;b='c'\"><!ENTITY bio SYSTEM 'bio.inc'>";
    let files = [
        ("links.mod", module),
        (
            "bio.inc",
            "<p>See <a href='&site;'>R&amp;D</a>\r\n&copy;&#233;</p>",
        ),
    ];
    let (book, _) = read("&bio;", &files).unwrap();
    let text = book.sections[0].blocks[0].text().unwrap();
    assert_eq!(text.string, "See R&D ©é");
    assert_eq!(
        links(text),
        [("R&D", Link::Web("https://example.org/?a&b='c'".into()))]
    );
}

#[test]
fn a_book_reads_without_its_inclusions_and_says_which_are_missing() {
    let (book, expanded) = read(
        "&inclusion.project.aon.license;<p><a href='&link.rh;'>A</a> &endash; B &what; & C</p>",
        &[],
    )
    .unwrap();
    assert_eq!(strings(&book.sections[0].blocks), ["A – B &what; & C"]);
    assert_eq!(expanded.missing, ["license.inc"]);
    assert!(book.warnings[0].message.contains("`what`"));
}

#[test]
fn a_broken_inclusion_is_left_out_and_named() {
    for broken in ["<p>\nA</b>", "<p>\nA", "<p a='1' a='2'/>", "<p>\u{1}</p>"] {
        let (book, _) = read(
            "&inclusion.project.aon.license;<p>Story</p>",
            &[("license.inc", broken)],
        )
        .unwrap();
        assert_eq!(strings(&book.sections[0].blocks), ["Story"]);
        assert!(
            book.warnings[0].message.starts_with("license.inc:"),
            "{:?}",
            book.warnings
        );
    }
}

#[test]
fn lines_are_those_of_the_original_file_after_an_inclusion() {
    let files = [("license.inc", "<p>\n\n\n\n</p>")];
    let before = "&inclusion.project.aon.license;<!--\n-->\n";
    for fault in ["<p></q>", "<p a='1' a='2'/>"] {
        assert_eq!(
            read(&format!("{before}{fault}"), &files).unwrap_err().line,
            Some(9)
        );
    }
    let (book, _) = read(&format!("{before}<section id='sect2'/>"), &files).unwrap();
    assert_eq!(
        book.sections
            .iter()
            .map(|section| section.line)
            .collect::<Vec<_>>(),
        [7, 9]
    );
}

#[test]
fn an_entity_cannot_name_a_file_outside_the_books_folder() {
    for name in [
        "../secret",
        "/secret",
        "a/../../secret",
        "..\\secret",
        "C:\\secret",
        "file:///secret",
        "https://example.org/x",
    ] {
        let asked = RefCell::new(Vec::new());
        let xml = format!(
            "<!DOCTYPE gamebook [<!ENTITY % m SYSTEM '{name}'><!ENTITY x SYSTEM '{name}'>]><gamebook><meta><title>T&x;</title></meta></gamebook>"
        );
        let spy = |name: &str| {
            asked.borrow_mut().push(name.to_owned());
            None
        };
        let (book, _) = Book::parse_with("book.xml", &xml, &spy).unwrap();
        assert!(asked.borrow().is_empty(), "{name}");
        assert!(
            book.warnings[0]
                .message
                .contains("outside the book's folder")
        );
    }
}

#[test]
fn entities_that_refer_to_themselves_are_refused() {
    let files = [
        (
            "links.mod",
            "<!ENTITY % again SYSTEM 'links.mod'><!ENTITY a SYSTEM 'a.inc'>",
        ),
        ("a.inc", "&a;"),
    ];
    let error = read("&a;", &files).unwrap_err();
    assert!(
        error.message.contains("limit of 8") && error.line == Some(7),
        "{error}"
    );
}

#[test]
fn nesting_up_to_the_limit_reads_and_beyond_it_is_refused() {
    let nested = |depth| {
        read(
            &format!(
                "{}x{}",
                "<blockquote>".repeat(depth),
                "</blockquote>".repeat(depth)
            ),
            &[],
        )
    };
    assert!(nested(61).is_ok());
    assert!(nested(62).unwrap_err().message.contains("limit of 64"));
}

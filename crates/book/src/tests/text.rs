use proptest::prelude::*;

use super::*;
use crate::Style;

#[test]
fn white_space_collapses_across_elements() {
    assert_eq!(
        text("\n  The <em> old\r\n\twell </em> <!-- x\n --> is  dry. ").string,
        "The old well is dry."
    );
    assert_eq!(text("un<!--\n-->broken").string, "unbroken");
}

#[test]
fn quotation_marks_are_added_and_alternate() {
    let quoted = text("<quote>She said <quote>run</quote>.</quote>");
    assert_eq!(quoted.string, "‘She said “run”.’");
}

#[test]
fn named_characters_become_their_letters() {
    let names = "apos emdash minus eacute Ouml yuml nbsp frac12 frac56 frac78 frac116 lte ampersand blankline lellips";
    let markup: String = names
        .split(' ')
        .map(|name| format!("<ch.{name}/>"))
        .collect();
    assert_eq!(
        text(&markup).string,
        "’—−éÖÿ\u{a0}½⅚⅞1/16≤&_______…\u{2009}"
    );
}

#[test]
fn styles_nest() {
    let styled = text("<strong><cite>A</cite></strong><typ class='attribute'>B</typ>");
    let styles: Vec<Style> = styled.spans.iter().map(|span| span.style).collect();
    let plain = Style::default();
    assert_eq!(
        styles,
        [
            Style {
                bold: true,
                italic: true,
                ..plain
            },
            Style {
                small_capitals: true,
                ..plain
            }
        ]
    );
}

#[test]
fn lines_and_breaks_start_new_lines() {
    assert_eq!(
        text("<line>One</line> <line>two</line>three<br/> four<br/><br/>five<br/>").string,
        "One\ntwo\nthree\nfour\n\nfive"
    );
}

#[test]
fn an_unknown_element_keeps_its_text() {
    assert_eq!(
        text("A <glow hue='7'>pale <em>blue</em></glow> light").string,
        "A pale blue light"
    );
    assert_eq!(
        strings(&blocks("<sidebar>Loose<p>Inner</p></sidebar>")),
        ["Loose", "Inner"]
    );
}

#[test]
fn only_web_addresses_and_pages_are_links() {
    let linked = text(
        "<a href='https://example.org/?a=1&amp;b'>web</a> <a href='file:///x'>file</a> <a href='javascript:x()'>code</a> \
         <a href='../ls/title.htm'>book</a> <a href='action'>chart</a> <a idref=' map '>map</a> <a id='here'>anchor</a>",
    );
    let expected = [
        ("web", Link::Web("https://example.org/?a=1&b".into())),
        ("chart", Link::Page(Id::of("action"))),
        ("map", Link::Page(Id::of("map"))),
    ];
    assert_eq!(links(&linked), expected);
}

proptest! {
    #[test]
    fn spans_cover_the_text_whatever_the_markup(parts in prop::collection::vec(0..9usize, 0..20)) {
        let pieces = [" ", "é", "<em> a </em>", "<br/>", "<quote/>", "<footref idref='n'/>", "<a idref='random'> r</a>", "<line>l</line>", "<p>p</p>"];
        let markup: String = parts.iter().map(|part| pieces[*part]).collect();
        let blocks = blocks(&format!("<choice idref='sect2'>{markup}</choice>"));
        let text = blocks[0].text().unwrap();
        let mut end = 0;
        for span in &text.spans {
            prop_assert!(span.bytes.start == end && span.bytes.end > end);
            end = span.bytes.end;
        }
        prop_assert_eq!(end, text.string.len());
        prop_assert_eq!(text.string.trim(), &text.string);
        prop_assert!(!text.string.contains("  "));
    }
}

#[test]
fn a_reference_to_a_published_book_is_a_link() {
    let linked = text(
        "<bookref book='02fotw' section='sect7'>a</bookref> <bookref series='ls' book='03lcdk'>b</bookref> \
         <bookref book='30ditd'>c</bookref> <a href='../../ls/01hdlo/title.htm'>d</a>",
    );
    let page = |book, id| Link::Book(Box::new((crate::BookId::LoneWolf(book), Id::of(id))));
    let expected = [
        ("a", page(2, "sect7")),
        ("b", page(3, "title")),
        ("d", page(1, "title")),
    ];
    assert_eq!(
        (links(&linked), &*linked.string),
        (expected.into(), "a b c d")
    );
}

#[test]
fn only_the_first_branch_that_holds_is_shown() {
    for (branches, shown) in [
        (
            "<when value='false'>a</when><when value='true'>b</when><when value='true'>c</when>",
            "b",
        ),
        ("<when value='false'>a</when><otherwise>d</otherwise>", "d"),
    ] {
        assert_eq!(
            text(&format!("<choose test='linkable'>{branches}</choose>")).string,
            shown
        );
    }
}

#[test]
fn an_open_ended_quotation_is_not_closed() {
    assert_eq!(
        text("<quote class='open-ended'>Row on</quote>").string,
        "‘Row on"
    );
}

#[test]
fn typ_is_set_by_its_class() {
    let style = |class: &str| {
        let style = text(&format!("<typ class='{class}'>a</typ>")).spans[0].style;
        (style.small_capitals, style.italic, style.bold)
    };
    assert_eq!(
        ["attributes", "ital", "item", "bold", "odd"].map(style),
        [
            (true, false, false),
            (false, true, false),
            (false, false, true),
            (false, false, true),
            (false, false, false)
        ]
    );
}

use super::*;
use crate::{Alignment, EnemyMeasure, ListMarker};

#[test]
fn a_choice_goes_to_its_idref_whatever_it_prints() {
    let blocks = blocks(
        "<choice idref='sect157'>If so, <link-text>turn to 57</link-text>.</choice><p>Or:</p>\
         <choice idref='sect2'>Go on.</choice><choice>You fail.</choice>",
    );
    assert_eq!(
        links(blocks[0].text().unwrap()),
        [("turn to 57", Link::Choice(Id::of("sect157")))]
    );
    assert_eq!(
        links(blocks[2].text().unwrap()),
        [("Go on.", Link::Choice(Id::of("sect2")))]
    );
    assert!(matches!(blocks[3], Block::Choice { target: None, .. }));
}

#[test]
fn a_choice_that_holds_paragraphs_is_still_one_choice() {
    let blocks = blocks("<choice idref='sect2'><p>One.</p><hr/><p>Two.</p></choice>");
    assert_eq!(strings(&blocks), ["One.\nTwo."]);
    assert_eq!(blocks[1], Block::Rule);
}

fn combat(name: &str, scores: [(&str, &str); 2]) -> String {
    let scores = scores.map(|(class, value)| {
        format!("<enemy-attribute class='{class}'>{value}</enemy-attribute>")
    });
    format!("<combat><enemy>{name}</enemy>{}</combat>", scores.concat())
}

#[test]
fn an_enemys_scores_are_read_whatever_their_classes() {
    for (scores, measure) in [
        (
            [("combatskill", "17"), ("endurance", " 25 ")],
            EnemyMeasure::Endurance,
        ),
        (
            [("endurance", "25"), ("closecombatskill", "17")],
            EnemyMeasure::Endurance,
        ),
        (
            [("DESTREZA EN EL COMBATE", "17"), ("RESISTENCIA", "25")],
            EnemyMeasure::Endurance,
        ),
        (
            [("combatskill", "17"), ("target", "25")],
            EnemyMeasure::Target,
        ),
        (
            [("combatskill", "17"), ("resistance", "25")],
            EnemyMeasure::Resistance,
        ),
    ] {
        let blocks = blocks(&combat("<a class='footnote' idref='n'>Eel</a>", scores));
        let Block::Combat(enemy) = &blocks[0] else {
            panic!("{blocks:?}")
        };
        assert_eq!(
            (enemy.combat_skill, enemy.endurance, enemy.measure),
            (17, 25, measure)
        );
        assert_eq!(enemy.name.words(), "Eel");
    }
}

#[test]
fn a_combat_without_numbers_stays_as_text_with_a_warning() {
    let combat = combat(
        "Eel",
        [("combatskill", "high"), ("endurance", "99999999999")],
    );
    let book = Book::of_sections(&format!(
        "<section id='sect1'><data>\n{combat}</data></section>"
    ));
    assert_eq!(
        strings(&book.sections[0].blocks),
        ["Eel: high / 99999999999"]
    );
    assert_eq!(
        (book.warnings[0].line, book.warnings[0].place.as_deref()),
        (Some(2), Some("sect1"))
    );
}

#[test]
fn two_choices_with_swapped_links_lead_where_they_say() {
    let choice = |link, print| {
        format!("<choice idref='sect{link}'>Or <link-text>turn to {print}</link-text>.</choice>")
    };
    let blocks = blocks(&[choice(5, 9), choice(9, 5), choice(17, 7)].concat());
    let targets = blocks.iter().filter_map(|block| match block {
        Block::Choice { target, .. } => *target,
        _ => None,
    });
    assert_eq!(targets.collect::<Vec<_>>(), ["sect9", "sect5", "sect17"]);
}

#[test]
fn a_puzzle_shows_one_wording_and_no_link() {
    let blocks = blocks(
        "<puzzle idrefs='sect5 sect9'>Now <choose test='has-numbered-section-list'>\
         <when value='true'><a idref='numbered'>turn there</a></when><otherwise>go</otherwise></choose>.</puzzle>",
    );
    let Block::Puzzle { answers, text } = &blocks[0] else {
        panic!("{blocks:?}")
    };
    assert_eq!(answers, &["sect5", "sect9"]);
    assert_eq!((&*text.string, links(text)), ("Now turn there.", vec![]));
}

#[test]
fn a_sign_in_mid_sentence_splits_the_paragraph() {
    let blocks = blocks(
        "<p>It reads: <quote><signpost>No Boats</signpost></quote>.</p><p class='dedication'>For Ana</p>",
    );
    let [
        Block::Paragraph(before),
        Block::Signpost(sign),
        Block::Aligned(Alignment::Centre, _),
    ] = &blocks[..]
    else {
        panic!("{blocks:?}")
    };
    assert_eq!(
        (&*before.string, strings(sign)),
        ("It reads:", vec!["No Boats"])
    );
}

#[test]
fn an_illustration_has_its_screen_file_caption_and_alternative() {
    let blocks = blocks(
        "<illustration class='float'><meta><creator>A. Pen</creator><description>A gate.</description></meta>\
         <instance class='pdf' src='gate.pdf'/><instance class='html' src='gate.png'/>\
         <instance class='text' src='none'><signpost>Gate</signpost></instance></illustration>",
    );
    let Block::Illustration(picture) = &blocks[0] else {
        panic!("{blocks:?}")
    };
    assert_eq!(
        (picture.file.as_deref(), &*picture.creator, picture.large),
        (Some("gate.png"), "A. Pen", true)
    );
    assert_eq!(picture.caption.as_ref().unwrap().string, "A gate.");
    assert!(matches!(picture.alternative[..], [Block::Signpost(_)]));
}

#[test]
fn an_illustration_declared_ahead_appears_where_it_is_referred_to() {
    let book = Book::of_sections(
        "<section id='sect1'><illustrations><illustration id='gate'><instance class='html' src='gate.png'/></illustration>\
         </illustrations><data><p>Look.</p><illref idref='gate'/></data></section>",
    );
    assert!(matches!(
        book.sections[0].blocks[..],
        [Block::Paragraph(_), Block::Illustration(_)]
    ));
}

#[test]
fn lists_keep_their_markers_and_definitions_their_terms() {
    let blocks = blocks(
        "<ol start='4'><li>a</li><li><p>b</p><p>c</p></li></ol><ul class='unbulleted'><li>u</li></ul><dl><dt>T</dt><dd>d</dd><dd>e</dd></dl>",
    );
    let [
        Block::List { marker, items },
        Block::List {
            marker: ListMarker::None,
            ..
        },
        Block::Definitions(entries),
    ] = &blocks[..]
    else {
        panic!("{blocks:?}")
    };
    assert_eq!(
        (*marker, strings(&items[1])),
        (ListMarker::Numbered { start: 4 }, vec!["b", "c"])
    );
    assert_eq!(
        (&*entries[0].term.string, strings(&entries[0].blocks)),
        ("T", vec!["d", "e"])
    );
}

#[test]
fn a_tables_foot_goes_last_and_spans_are_bounded() {
    let blocks = blocks(
        "<table><caption>Fares</caption><colgroup span='2'/><tfoot><tr><td colspan='60000'>foot</td></tr></tfoot>\
         <tbody><tr><th rowspan='0'>head</th><td/></tr></tbody></table>",
    );
    let Block::Table(table) = &blocks[0] else {
        panic!("{blocks:?}")
    };
    let cells = table.rows.iter().flatten();
    let cells: Vec<_> = cells
        .map(|cell| {
            (
                strings(&cell.blocks).concat(),
                cell.header,
                cell.columns,
                cell.rows,
            )
        })
        .collect();
    assert_eq!(
        cells,
        [
            ("head".into(), true, 1, 1),
            (String::new(), false, 1, 1),
            ("foot".into(), false, 64, 1)
        ]
    );
}

#[test]
fn a_list_counts_on_from_an_items_own_number() {
    let blocks = blocks(
        "<ol><li>a</li><li value='7'>b</li><li>c</li></ol><ul><li>d</li><li value='7'>e</li></ul>",
    );
    let lists = blocks.iter().filter_map(|block| match block {
        Block::List { marker, items } => Some((*marker, items.len())),
        _ => None,
    });
    let from = |start| ListMarker::Numbered { start };
    assert_eq!(
        Vec::from_iter(lists),
        [(from(1), 1), (from(7), 2), (ListMarker::Bullet, 2)]
    );
}

#[test]
fn the_words_of_a_pictured_sign_are_its_alternative() {
    let blocks = blocks(
        "<illustration><instance class='html' src='sign.png'/>\
         <instance class='none' src='none'><signpost>Ferry</signpost></instance></illustration>",
    );
    let Block::Illustration(picture) = &blocks[0] else {
        panic!("{blocks:?}");
    };
    assert_eq!(strings(picture.alternative[0].children()[0]), ["Ferry"]);
}

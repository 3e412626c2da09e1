//! Stand-in rules for a book that has none: every choice is open, every link rolls, every fight
//! can be left, and a puzzle takes its answer.

use std::collections::BTreeMap;

use lorestone_book::{Book, Id};

use super::Outline;
use crate::rules::Mechanics;
use crate::system::System;

pub fn mechanics(book: &Book, system: &System, outlines: &BTreeMap<Id, Outline>) -> Mechanics {
    let mut powers = system.powers.iter().flat_map(|group| group.ids());
    let has_disciplines = powers.any(|id| outlines.contains_key(&id));
    let mut xml = String::from("<mechanics><sections>");
    for (id, outline) in outlines {
        let rules = match id.as_str() {
            "discplnz" if has_disciplines => "<setDisciplines/>".into(),
            "equipmnt" => rolls(outline),
            _ if id.section_number().is_some() => numbered_section(outline),
            _ => continue,
        };
        xml += &format!(r#"<section id="{id}">{rules}</section>"#);
    }
    xml += "</sections></mechanics>";
    Mechanics::parse(&book.title, &xml).unwrap_or_default()
}

fn rolls(outline: &Outline) -> String {
    (0..outline.random_links)
        .map(|index| format!(r#"<randomTable index="{index}"/>"#))
        .collect()
}

fn numbered_section(outline: &Outline) -> String {
    let mut rules = rolls(outline);
    for index in 0..outline.enemies.len() {
        rules += &format!(r#"<combat index="{index}" eludeTurn="0" anyOrder="true"/>"#);
    }
    if !outline.puzzle_answers.is_empty() {
        rules += r#"<numberPicker min="1"/><numberPickerChoosed>"#;
        for number in outline.puzzle_answers.iter().filter_map(Id::section_number) {
            rules += &format!(
                r#"<test expression="[NUMBERPICKER] == {number}"><goToSection section="sect{number}"/></test>"#
            );
        }
        rules += "</numberPickerChoosed>";
    }
    if outline.dead_end {
        rules += "<death/>";
    }
    rules
}

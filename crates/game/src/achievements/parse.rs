//! Reading an achievements file. docs/achievements.md describes them.

use lorestone_book::{BookId, Id};
use lorestone_engine::rules::RuleText;
use roxmltree::{Document, Node};

use super::{Achievement, Measure, Trigger};

pub fn built_in() -> impl Iterator<Item = Result<Vec<Achievement>, String>> {
    let folder = lorestone_mechanics::FILES.get_dir("achievements");
    folder
        .into_iter()
        .flat_map(|folder| folder.files())
        .map(|file| {
            parse(file.contents_utf8().unwrap_or_default())
                .map_err(|cause| format!("{}: {cause}", file.path().display()))
        })
}

fn parse(text: &str) -> Result<Vec<Achievement>, String> {
    let document = Document::parse(text).map_err(|error| error.to_string())?;
    let root = document.root_element();
    let systems = root
        .attribute("systems")
        .into_iter()
        .flat_map(|ids| ids.split('|'));
    let systems: Vec<Id> = systems.map(Id::new).collect();
    let read = |node: Node<'_, '_>| {
        let line = || document.text_pos_at(node.range().start).row;
        achievement(node, &systems).map_err(|cause| format!("line {}: {cause}", line()))
    };
    root.children().filter(Node::is_element).map(read).collect()
}

fn achievement(node: Node<'_, '_>, systems: &[Id]) -> Result<Achievement, String> {
    let text = |name: &str| {
        Ok::<_, String>(RuleText {
            english: required(node, name)?.to_owned(),
            spanish: Some(required(node, &format!("es-{name}"))?.to_owned()),
        })
    };
    let on = match required(node, "on")? {
        "won" => Trigger::Won,
        "died" => Trigger::Died,
        "enemyDefeated" => Trigger::EnemyDefeated,
        "eluded" => Trigger::Eluded,
        "gained" => Trigger::Gained(Id::new(required(node, "object")?)),
        other => return Err(format!("`{other}` is no event")),
    };
    let need = |need: Node<'_, '_>| {
        let bound = |name, open: i32| {
            let number = need.attribute(name).map_or(Ok(open), str::parse);
            number.map_err(|_| format!("`{name}` is no number"))
        };
        let range = bound("least", i32::MIN)?..=bound("most", i32::MAX)?;
        Ok::<_, String>((measure(required(need, "figure")?)?, range))
    };
    let book = node.attribute("book").map(BookId::from_name);
    Ok(Achievement {
        id: Id::new(required(node, "id")?),
        name: text("name")?,
        about: text("about")?,
        is_secret: book.is_some() || matches!(on, Trigger::Gained(_)),
        systems: systems.to_vec(),
        book,
        on,
        needs: node
            .children()
            .filter(Node::is_element)
            .map(need)
            .collect::<Result<_, _>>()?,
    })
}

fn required<'a>(node: Node<'a, '_>, name: &str) -> Result<&'a str, String> {
    node.attribute(name)
        .ok_or_else(|| format!("`{name}` is missing"))
}

fn measure(name: &str) -> Result<Measure, String> {
    Ok(match name {
        "sections" => |figures, _| figures.sections,
        "enemies" => |figures, _| figures.enemies,
        "deaths" => |figures, _| figures.deaths,
        "changesByHand" => |figures, _| figures.changes_by_hand,
        "booksWon" => |figures, _| figures.books_won,
        "fightRounds" => |figures, _| figures.last_fight.rounds,
        "fightWounds" => |figures, _| figures.last_fight.wounds,
        "fightRatio" => |figures, _| figures.last_fight.ratio,
        "endurance" => |_, play| play.hero().endurance,
        "enduranceMissing" => |_, play| play.max_endurance() - play.hero().endurance,
        "iron" => |_, play| play.state.options.iron.into(),
        other => return Err(format!("`{other}` is no figure")),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use lorestone_engine::system::System;

    use super::*;

    #[test]
    fn the_built_in_files_are_sound() {
        let all: Vec<_> = built_in().flat_map(Result::unwrap).collect();
        let ids: BTreeSet<_> = all.iter().map(|achievement| achievement.id).collect();
        assert!(all.len() > 20 && ids.len() == all.len());
        for achievement in all {
            let mut systems = achievement.systems.iter();
            assert!(
                systems.all(|id| System::built_in(*id).is_some()),
                "{achievement:?}"
            );
            let is_in_reach = |book| achievement.is_of_series(book);
            assert!(achievement.book.is_none_or(is_in_reach), "{achievement:?}");
        }
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        let text = r#"<achievements>
            <achievement id="a" on="won" name="A" es-name="A" about="B" es-about="B">
            <needs figure="luck"/></achievement></achievements>"#;
        assert_eq!(parse(text).unwrap_err(), "line 2: `luck` is no figure");
    }
}

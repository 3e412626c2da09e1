use super::{id_list, members, plain};
use crate::rules::Element;
use crate::system::{Missile, Spending, System, Table};
use crate::{Loss, Losses};

pub fn combat(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    system.combat.unarmed = plain(element, "unarmed");
    system.combat.missile = plain(element, "missile");
    Some(())
}

pub fn missile(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let rounds = element.integer("rounds").unwrap_or(1).max(1);
    system.combat.missiles.push(Missile {
        rounds_a_shot: rounds,
        rounds_when_short: element.integer("whenShort").unwrap_or(rounds).max(1),
        is_chosen: element.flag("chosen"),
        weapon_type: element.required_id("type")?,
        ammunition: element.required("ammunition", |element, name| {
            element.declared(name, |words| &words.counters)
        })?,
    });
    Some(())
}

pub fn spending(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    system.combat.spending = Some(Spending {
        with: id_list(element, "with"),
        score: element.required("score", |element, name| {
            element.declared(name, |words| &words.scores)
        })?,
    });
    Some(())
}

pub fn table(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let kinds = [("printed", false), ("extended", true)];
    let is_extension = element.required("id", |element, name| element.one_of(name, &kinds))?;
    let mut ratios: Option<Vec<i32>> = None;
    let mut rows: [Option<Vec<Losses>>; 10] = Default::default();
    members(element, &["ratios", "row"], |child| {
        let words = child.node.text().unwrap_or_default().split_whitespace();
        if child.name() == "ratios" {
            ratios = words.map(|word| word.parse().ok()).collect();
        } else if let Some(row) = child
            .required("roll", Element::count)
            .and_then(|roll| rows.get_mut(roll))
        {
            *row = words.map(cell).collect();
        }
    });
    let fault = |message: String| element.report(element.error(message));
    let Some(ratios) = ratios.filter(|ratios| ratios.is_sorted_by(|lower, higher| lower < higher))
    else {
        fault("<ratios> must give each column's lowest ratio, rising".into());
        return None;
    };
    let mut table = Table(
        ratios
            .iter()
            .map(|lowest| (*lowest, Default::default()))
            .collect(),
    );
    for (roll, row) in rows.into_iter().enumerate() {
        let Some(row) = row.filter(|row| row.len() == ratios.len()) else {
            fault(format!(
                "the <row> for a roll of {roll} must have {} cells such as `5/2` or `K/0`",
                ratios.len()
            ));
            return None;
        };
        table
            .0
            .iter_mut()
            .zip(row)
            .for_each(|((_, column), losses)| column[roll] = losses);
    }
    *(if is_extension {
        &mut system.combat.extension
    } else {
        &mut system.combat.table
    }) = table;
    Some(())
}

/// The enemy's loss, then the hero's.
fn cell(text: &str) -> Option<Losses> {
    let loss = |text: &str| match text {
        "K" => Some(Loss::Killed),
        _ => text
            .parse::<u16>()
            .ok()
            .map(|points| Loss::Points(points.into())),
    };
    let (enemy, hero) = text.split_once('/')?;
    Some(Losses {
        enemy: loss(enemy)?,
        hero: loss(hero)?,
    })
}

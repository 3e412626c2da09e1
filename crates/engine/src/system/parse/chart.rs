use lorestone_book::Id;

use super::{id_list, members};
use crate::rules::Element;
use crate::system::{PanelLayout, Shown, System};

pub fn layout(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let known = showable(system);
    members(element, &["panel"], |panel| {
        let mut shows = Vec::new();
        for name in id_list(panel, "show") {
            match known.iter().find(|(id, _)| *id == name) {
                Some((_, shown)) => shows.push(*shown),
                None => {
                    let fault = panel.error(format!("the system has no `{name}` to show"));
                    panel.report(
                        fault.suggesting(name.as_str(), known.iter().map(|(id, _)| id.as_str())),
                    );
                }
            }
        }
        system.chart.panels.push(PanelLayout {
            name: panel.label("name"),
            hides_when_empty: panel.flag("hideEmpty"),
            shows,
        });
    });
    system.chart.name = element.required("name", Element::label)?;
    Some(())
}

fn showable(system: &System) -> Vec<(Id, Shown)> {
    let fixed = [
        ("powers", Shown::Powers),
        ("bonuses", Shown::Bonuses),
        ("purse", Shown::Purse),
    ];
    let mut all: Vec<(Id, Shown)> = fixed.map(|(name, shown)| (Id::of(name), shown)).into();
    all.extend(
        system
            .scores
            .iter()
            .map(|score| (score.id, Shown::Score(score.id))),
    );
    all.extend(
        system
            .powers
            .iter()
            .map(|group| (group.id, Shown::Group(group.id))),
    );
    all.extend(
        system
            .containers
            .iter()
            .map(|container| (container.id, Shown::Container(container.id))),
    );
    all.extend(
        system
            .counters
            .iter()
            .map(|counter| (counter.id, Shown::Counter(counter.id))),
    );
    all
}

/// Whatever the layout leaves out still gets a place: a score in the first panel, the rest at the end.
pub fn place_the_rest(system: &mut System) {
    let is_placed = |system: &System, shown| {
        system
            .chart
            .panels
            .iter()
            .any(|panel| panel.shows.contains(&shown))
    };
    for (id, shown) in showable(system) {
        let is_wanted = match shown {
            Shown::Score(_) => system.score(id).is_some_and(|score| !score.hidden),
            Shown::Group(_) => {
                system.taught().any(|group| group.id == id) && !is_placed(system, Shown::Powers)
            }
            Shown::Counter(_) => system
                .counter(id)
                .is_some_and(|counter| counter.container.is_none()),
            Shown::Container(_) | Shown::Purse => true,
            Shown::Powers | Shown::Bonuses => false,
        };
        if !is_wanted || is_placed(system, shown) {
            continue;
        }
        match (shown, system.chart.panels.first_mut()) {
            (Shown::Score(_), Some(first)) => first.shows.push(shown),
            _ => system.chart.panels.push(PanelLayout {
                name: None,
                shows: vec![shown],
                hides_when_empty: false,
            }),
        }
    }
}

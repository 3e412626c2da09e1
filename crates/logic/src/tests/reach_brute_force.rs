//! The search against one that skips nothing, on made-up rings of rooms.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::{Data, Detail, Settings, config, world};
use crate::answer_reach_line;

const ROOMS: u32 = 3;
const FLAGS: [&str; 2] = ["f_Awake", "f_Drained"];
/// In each room, door 1 leads to the room before and door 2 to the next. Door 2 is red.
const ITEM: u32 = 3;

#[derive(Clone, Copy, Debug)]
enum Rule {
    Free,
    Morph,
    Thorns,
    Missiles,
    Refill,
    Needs(usize),
    Lacks(usize),
    Sets(usize),
}

#[derive(Clone, Copy, Debug)]
struct Strat {
    room: u32,
    link: [u32; 2],
    rules: [Rule; 2],
}

#[derive(Clone, Copy, Debug)]
struct Loadout {
    morph: bool,
    energy: u32,
    missiles: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Samus {
    room: u32,
    node: u32,
    energy: u32,
    missiles: u32,
    flags: [bool; 2],
    opened: [bool; ROOMS as usize],
}

fn strats() -> impl Strategy<Value = Vec<Strat>> {
    let flag = || 0..FLAGS.len();
    let rule = || {
        prop_oneof![
            3 => Just(Rule::Free),
            4 => select(&[Rule::Morph, Rule::Thorns, Rule::Missiles, Rule::Refill][..]),
            1 => flag().prop_map(Rule::Needs),
            // The search does not promise a way that needs two flags left unset at once.
            1 => Just(Rule::Lacks(0)),
            1 => flag().prop_map(Rule::Sets),
        ]
    };
    let strat = (0..ROOMS, [1..=ITEM, 1..=ITEM], [rule(), rule()]);
    let strat = strat.prop_map(|(room, link, rules)| Strat { room, link, rules });
    prop::collection::vec(strat, 15..35)
}

fn data(strats: &[Strat]) -> Data {
    let written = |strat: &Strat| {
        let (mut requires, mut sets) = (Vec::new(), Vec::new());
        for rule in strat.rules {
            match rule {
                Rule::Free => {}
                Rule::Morph => requires.push(json!("Morph")),
                Rule::Thorns => requires.push(json!({"thornHits": 3})),
                Rule::Missiles => requires.push(json!({"ammo": {"type": "Missile", "count": 3}})),
                Rule::Refill => requires.push(json!({"refill": ["Energy", "Missile"]})),
                Rule::Needs(flag) => requires.push(json!(FLAGS[flag])),
                Rule::Lacks(flag) => requires.push(json!({"not": FLAGS[flag]})),
                Rule::Sets(flag) => sets.push(FLAGS[flag]),
            }
        }
        json!({"name": "Way", "link": strat.link, "requires": requires, "setsFlags": sets})
    };
    let room = |id| {
        let own: Value = strats
            .iter()
            .filter(|it| it.room == id)
            .map(written)
            .collect();
        json!({"id": id, "name": format!("Room {id}"), "strats": own, "nodes": [
            {"id": 1, "nodeType": "door", "nodeSubType": "blue"},
            {"id": 2, "nodeType": "door", "nodeSubType": "red"},
            {"id": ITEM, "nodeType": "item", "nodeSubType": "visible"}
        ]})
    };
    let rooms: Vec<_> = (0..ROOMS).map(room).collect();
    let doors: Vec<_> = (0..ROOMS)
        .map(|id| [[id, 2], [(id + 1) % ROOMS, 1]])
        .collect();
    Data::load(&world(&rooms, &doors), Settings::default(), Detail::Plain).unwrap()
}

/// The rooms whose item is reached.
fn reached(data: &Data, loadout: Loadout) -> BTreeSet<u32> {
    let items = &["Morph"][..usize::from(loadout.morph)];
    let state =
        json!({"items": items, "maxEnergy": loadout.energy, "maxMissiles": loadout.missiles});
    let line = json!({"state": state, "from": [0, 1]}).to_string();
    let items = answer_reach_line(data, 1, line.as_bytes())["items"].take();
    let items: Vec<[u32; 2]> = serde_json::from_value(items).unwrap();
    items.into_iter().map(|item| item[0]).collect()
}

fn after(strat: &Strat, before: Samus, loadout: Loadout) -> Option<Samus> {
    let mut samus = before;
    let mut met = (before.room, before.node) == (strat.room, strat.link[0]);
    samus.node = strat.link[1];
    for rule in strat.rules {
        match rule {
            Rule::Free => {}
            Rule::Morph => met &= loadout.morph,
            Rule::Thorns => samus.energy = samus.energy.checked_sub(48).filter(|it| *it > 0)?,
            Rule::Missiles => samus.missiles = samus.missiles.checked_sub(3)?,
            Rule::Refill => (samus.energy, samus.missiles) = (loadout.energy, loadout.missiles),
            Rule::Needs(flag) => met &= before.flags[flag],
            Rule::Lacks(flag) => met &= !before.flags[flag],
            Rule::Sets(flag) => samus.flags[flag] = true,
        }
    }
    met.then_some(samus)
}

fn through_door(mut samus: Samus) -> Option<Samus> {
    let opened = &mut samus.opened[samus.room as usize];
    match samus.node {
        1 => (samus.room, samus.node) = ((samus.room + ROOMS - 1) % ROOMS, 2),
        2 if *opened => (samus.room, samus.node) = ((samus.room + 1) % ROOMS, 1),
        2 => (*opened, samus.missiles) = (true, samus.missiles.checked_sub(5)?),
        _ => return None,
    }
    Some(samus)
}

fn reached_by_trying_everything(strats: &[Strat], loadout: Loadout) -> BTreeSet<u32> {
    let start = Samus {
        node: 1,
        energy: loadout.energy,
        missiles: loadout.missiles,
        ..Samus::default()
    };
    let (mut seen, mut pending) = (BTreeSet::from([start]), vec![start]);
    while let Some(samus) = pending.pop() {
        let next = strats
            .iter()
            .filter_map(|strat| after(strat, samus, loadout));
        pending.extend(
            next.chain(through_door(samus))
                .filter(|it| seen.insert(*it)),
        );
    }
    let at_items = seen.iter().filter(|samus| samus.node == ITEM);
    at_items.map(|samus| samus.room).collect()
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn the_search_misses_nothing_and_more_never_reaches_less(strats in strats()) {
        let (data, mut before) = (data(&strats), BTreeSet::new());
        for (morph, energy, missiles) in [(false, 99, 0), (false, 99, 5), (true, 99, 5), (true, 199, 10)] {
            let loadout = Loadout { morph, energy, missiles };
            let now = reached(&data, loadout);
            prop_assert_eq!(&now, &reached_by_trying_everything(&strats, loadout));
            prop_assert!(now.is_superset(&before));
            before = now;
        }
    }
}

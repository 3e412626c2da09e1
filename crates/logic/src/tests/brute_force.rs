//! The evaluator against searches that skip nothing.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use super::{PLAIN, config, query, reply, sorted};
use crate::evaluate::Evaluator;
use crate::situation::Situation;
use crate::state::{Resource, State};

fn leaf() -> impl Strategy<Value = Value> {
    let ammo = || select(&["Missile", "Super", "PowerBomb"][..]);
    let energy = || select(&["RegularEnergy", "ReserveEnergy", "Energy"][..]);
    let tests = || {
        select(
            &[
                "resourceAtMost",
                "resourceAvailable",
                "resourceMissingAtMost",
            ][..],
        )
    };
    let fixed = vec![
        json!("free"),
        json!("Morph"),
        json!("canDash"),
        json!("canRocketJump"),
        json!("h_smallTrigger"),
        json!({"gainFlashSuit": {}}),
        json!({"useFlashSuit": {}}),
        json!({"haveBlueSuit": {}}),
        json!({"resetRoom": {"nodes": [1]}}),
        json!({"obstaclesCleared": ["A"]}),
        json!({"autoReserveTrigger": {}}),
        json!({"enemyKill": {"enemies": [["Shellback", "Guard"]]}}),
        json!({"enemyKill": {"enemies": [["Warden"]]}}),
        json!({"enemyKill": {"enemies": [["Hoarder"]]}}),
        json!({"spikeHits": 2}),
        json!("h_crush"),
        json!({"ridleyKill": {"gMode": true}}),
        json!({"lavaFramesWithEnergyDrops": {"frames": 90, "drops": [{"enemy": "Mite", "count": 2}]}}),
    ];
    prop_oneof![
        3 => select(fixed),
        3 => (select(&["ammo", "ammoDrain"][..]), ammo(), 0..4)
            .prop_map(|(kind, ammo, count)| json!({kind: {"type": ammo, "count": count}})),
        3 => (select(&["acidFrames", "heatFrames", "shineChargeFrames", "cycleFrames"][..]), 0..90)
            .prop_map(|(kind, frames)| json!({kind: frames})),
        1 => (0..60, 0..30).prop_map(|(frames, excess)| json!({"shinespark": {"frames": frames, "excessFrames": excess}})),
        1 => (tests(), ammo(), 0..12).prop_map(|(kind, ammo, count)| json!({kind: [{"type": ammo, "count": count}]})),
        2 => (tests(), energy(), 0..200).prop_map(|(kind, energy, count)| json!({kind: [{"type": energy, "count": count}]})),
        1 => (energy(), 0..70).prop_map(|(energy, count)| json!({"resourceConsumed": [{"type": energy, "count": count}]})),
        1 => (energy(), 0..250).prop_map(|(energy, limit)| json!({"partialRefill": {"type": energy, "limit": limit}})),
        1 => ammo().prop_map(|ammo| json!({"refill": [ammo]})),
    ]
}

fn requirement() -> impl Strategy<Value = Value> {
    let element = leaf().prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            5 => prop::collection::vec(inner.clone(), 2..4).prop_map(|parts| json!({"or": parts})),
            2 => prop::collection::vec(inner.clone(), 1..3).prop_map(|parts| json!({"and": parts})),
            1 => inner.prop_map(|operand| json!({"or": [{"thornHits": 1}, {"not": operand}]})),
        ]
    });
    prop::collection::vec(element, 2..5).prop_map(Value::from)
}

prop_compose! {
    fn state()(
        items in subsequence(vec!["Morph", "Varia", "Gravity", "Charge"], 0..4),
        energy in 1..=299, reserve in 0..=100, missiles in 0..=20, supers in 0..=30, power_bombs in 0..=10,
        frames in 0..=180, (flash, blue, heated) in any::<(bool, bool, bool)>(),
    ) -> Value {
        json!({
            "items": items, "tech": "all", "heated": heated, "obstaclesCleared": ["A"], "resetNodes": [1],
            "maxEnergy": 299, "maxReserve": 100, "maxMissiles": 20, "maxSupers": 30, "maxPowerBombs": 10,
            "energy": energy, "reserve": reserve, "missiles": missiles, "supers": supers,
            "powerBombs": power_bombs, "flashSuit": flash, "blueSuit": blue, "shinechargeFrames": frames,
        })
    }
}

/// Follows every branch. The evaluator sees only single elements and single states.
fn every_end(element: &Value, starts: Vec<State>, situation: &Situation) -> Vec<State> {
    if let Some(parts) = element["and"].as_array() {
        return (parts.iter()).fold(starts, |states, part| every_end(part, states, situation));
    }
    if let Some(branches) = element["or"].as_array() {
        let ends = |branch| every_end(branch, starts.clone(), situation);
        return branches.iter().flat_map(ends).collect();
    }
    if let Some(operand) = element.get("not") {
        let fails = |state: &State| every_end(operand, vec![*state], situation).is_empty();
        return starts.into_iter().filter(fails).collect();
    }
    let leaf = query(&PLAIN, &json!({ "requires": [element] }));
    let ends = |start| {
        Evaluator::new(&PLAIN, situation)
            .outcomes(&leaf.element, start)
            .unwrap()
    };
    starts.into_iter().flat_map(ends).collect()
}

fn unbeaten(ends: Vec<State>, line: &Value) -> Vec<String> {
    let scores = |state: &State| {
        let carried = [
            state.flash_suit.into(),
            state.blue_suit.into(),
            state.shinecharge.into(),
        ];
        [&Resource::ALL.map(|it| state.held[it])[..], &carried].concat()
    };
    let mut scored: Vec<_> = ends
        .iter()
        .map(|end| (end.obstacles, scores(end), *end))
        .collect();
    scored.sort();
    scored.dedup_by(|a, b| (a.0, &a.1) == (b.0, &b.1));
    let query = query(&PLAIN, line);
    let best = scored.iter().filter(|(obstacles, own, _)| {
        !scored.iter().any(|(rival_obstacles, rival, _)| {
            rival_obstacles == obstacles
                && rival != own
                && rival.iter().zip(own).all(|(a, b)| a >= b)
        })
    });
    let start = query.situation.start;
    sorted(
        &best
            .map(|end| query.legend().differences(&start, &end.2))
            .collect(),
    )
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn pruning_gives_the_same_outcomes_as_following_every_branch(requires in requirement(), state in state()) {
        let line = json!({"requires": requires, "state": state});
        let situation = query(&PLAIN, &line).situation;
        let ends = every_end(&json!({"and": requires}), vec![situation.start], &situation);
        prop_assert_eq!(sorted(&reply(&PLAIN, &line)["outcomes"]), unbeaten(ends, &line));
    }
}

/// The Missiles, Supers or Power Bombs that each takes.
const SHOTS: [(&str, [u32; 3]); 3] = [
    ("Mite", [1, 1, 1]),
    ("Shellback", [2, 2, 2]),
    ("Guard", [9, 3, 3]),
];

fn every_assignment(group: &[(&str, [u32; 3])], start: State) -> Vec<State> {
    let pay = |mut choices: u32| {
        let mut cost = [0; 3];
        for (_, shots) in group {
            let weapon = (choices % 3) as usize;
            choices /= 3;
            cost[weapon] = if weapon == 2 {
                cost[2].max(shots[2])
            } else {
                cost[weapon] + shots[weapon]
            };
        }
        (Resource::AMMO.iter().zip(cost))
            .try_fold(start, |state, (ammo, count)| state.spent(ammo.1, count))
    };
    (0..3_u32.pow(group.len() as u32)).filter_map(pay).collect()
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_kill_costs_what_trying_every_weapon_on_every_enemy_finds(
        groups in prop::collection::vec(prop::collection::vec(select(&SHOTS[..]), 1..4), 1..3),
        mut state in state(),
    ) {
        state["items"] = json!(["Morph"]);
        let names = |group: &Vec<(&str, _)>| group.iter().map(|enemy| enemy.0).collect::<Value>();
        let enemies: Value = groups.iter().map(names).collect();
        let kill = json!({"enemies": enemies, "excludedWeapons": ["PowerBeam"]});
        let line = json!({"requires": [{"enemyKill": kill}], "state": state});
        let ends = groups.iter().fold(vec![query(&PLAIN, &line).situation.start], |states, group| {
            states.into_iter().flat_map(|state| every_assignment(group, state)).collect()
        });
        prop_assert_eq!(sorted(&reply(&PLAIN, &line)["outcomes"]), unbeaten(ends, &line));
    }
}

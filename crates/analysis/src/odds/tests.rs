use std::collections::HashMap;

use lorestone_engine::{Command, Luck, State};
use lorestone_testing::{Table, hero};

use super::*;

/// The printed column for a ratio of 0, by roll: enemy loss and hero loss.
const EVEN_FIGHT: [(i32, i32); 10] = [
    (12, 0),
    (3, 5),
    (4, 4),
    (5, 4),
    (6, 3),
    (7, 2),
    (8, 2),
    (9, 1),
    (10, 0),
    (11, 0),
];

fn by_hand(hero: i32, enemy: i32) -> f64 {
    match (hero, enemy) {
        (..=0, _) => 0.0,
        (_, ..=0) => 1.0,
        _ => EVEN_FIGHT
            .iter()
            .map(|(dealt, taken)| by_hand(hero - taken, enemy - dealt) / 10.0)
            .sum(),
    }
}

/// Plays every roll of every round through the engine: win, break-off and final ENDURANCE.
fn by_playing(table: &Table, state: &State, seen: &mut HashMap<String, [f64; 3]>) -> [f64; 3] {
    let play = Play::new(&table.adventure, state);
    let combat = &play.record().combats[0];
    if play.is_dead() || combat.finished || combat.suspended {
        let is_alive = !play.is_dead();
        return [
            (is_alive && combat.endurance == 0).into(),
            (is_alive && !combat.finished).into(),
            state.hero.endurance.into(),
        ];
    }
    let key = format!(
        "{} {} {} {:?}",
        state.hero.endurance,
        combat.endurance,
        combat.rounds.len(),
        play.round_terms(0, false, None)
    );
    if let Some(known) = seen.get(&key) {
        return *known;
    }
    let mut sum = [0.0; 3];
    let throws = 10_u32.pow(play.rolls_for(&Command::fight(0)) as u32);
    for throw in 0..throws {
        let digits = vec![(throw % 10) as u8, (throw / 10) as u8];
        let step = play.apply(&Command::fight(0), Luck::Typed(digits)).unwrap();
        sum.iter_mut()
            .zip(by_playing(table, &step.state, seen))
            .for_each(|(sum, part)| *sum += part / f64::from(throws));
    }
    seen.insert(key, sum);
    sum
}

fn assert_exact(table: &Table) {
    let odds = fight_odds(table.play(), 0).unwrap();
    let [win, broken_off, left] = by_playing(table, &table.state, &mut HashMap::new());
    let loss = f64::from(table.endurance()) - left;
    let errors = [
        odds.win_chance - win,
        odds.broken_off_chance - broken_off,
        odds.expected_loss - loss,
    ];
    assert!(
        errors.iter().all(|error| error.abs() < 1e-9),
        "{odds:?} against {win}, {broken_off}, {loss}"
    );
}

#[test]
fn an_even_fight_agrees_with_the_printed_table() {
    let table = hero().carrying("axe").endurance(9).fighting(15, 22, "");
    let chance = fight_odds(table.play(), 0).unwrap().win_chance;
    assert!((chance - by_hand(9, 22)).abs() < 1e-12);
    assert!((0.3..0.9).contains(&chance));
}

#[test]
fn what_is_spent_on_each_round_runs_out() {
    let staff = "<score id='will'/><spending score='will' with='axe'/>";
    let setup = hero().under("basic", staff).having(3, "will");
    let table = setup.carrying("axe").endurance(9).fighting(15, 40, "");
    fn chance(hero: i32, enemy: i32, factors: &[i32]) -> f64 {
        let Some((factor, later)) = factors.split_first().filter(|_| hero > 0 && enemy > 0) else {
            return by_hand(hero, enemy);
        };
        let rounds = EVEN_FIGHT.iter();
        rounds
            .map(|(dealt, taken)| chance(hero - taken, enemy - dealt * factor, later) / 10.0)
            .sum()
    }
    let odds = fight_odds_spending(table.play(), 0, Some(2)).unwrap();
    assert!((odds.win_chance - chance(9, 40, &[2, 1])).abs() < 1e-12);
}

#[test]
fn rules_that_change_a_fight_midway_are_followed() {
    for rules in [
        "<combat combatSkillModifier='-4'/><afterCombatTurn turn='2'><combat combatSkillModifier='2'/></afterCombatTurn>",
        "<combat immuneTurns='1' enemyImmuneTurns='2' noWeapon='3' turnLossIfWounded='-1'/>",
        "<combat immuneDamage='5' damageMultiplier='0.5' mindforceEP='-1'/>",
        "<afterCombatTurn turn='3'><disableCombats/></afterCombatTurn>",
        "<afterCombatTurn turn='any'><test expression='[ENEMYENDURANCE] &lt;= 8'><disableCombats/></test></afterCombatTurn>",
        "<afterCombatTurn turn='any'><test expression='[COMBATRANDOM] == 1'><combat combatSkillModifier='-6'/></test></afterCombatTurn>",
        "<afterCombatTurn turn='any'><test expression='[COMBATSENDURANCELOST] > 5'><combat turnLoss='-2'/></test></afterCombatTurn>",
        "<afterCombatTurn turn='any'><test expression='[COMBATSDURATION] == 3'><combat combatSkillModifier='9'/></test></afterCombatTurn>",
        "<afterCombatTurn turn='1'><endurance count='-4'/><endurance count='3' enemy='true'/></afterCombatTurn>",
    ] {
        assert_exact(
            &hero()
                .endurance(13)
                .carrying("sword")
                .fighting(16, 20, rules),
        );
    }
}

#[test]
fn psychic_attacks_last_until_their_limit() {
    for attack in ["surge", "blast", "ray"] {
        let mut table = hero()
            .in_book(20)
            .ranked(11)
            .knowing("kaisurge")
            .endurance(15)
            .fighting(30, 24, "<combat kaiBlastRolls='1'/>");
        table.send(&format!("psychic attack={attack}"));
        assert_exact(&table);
    }
}

#[test]
fn venom_kills_one_bite_in_ten() {
    let table = hero().carrying("axe").fighting(15, 1, "<book3sect88/>");
    let bites = EVEN_FIGHT.iter().filter(|(_, taken)| *taken > 0).count() as f64 / 10.0;
    assert!((fight_odds(table.play(), 0).unwrap().win_chance - (1.0 - bites / 10.0)).abs() < 1e-12);
}

#[test]
fn a_fight_that_cannot_end_is_never_won() {
    let table = hero().fighting(15, 10, "<combat damageMultiplier='0' enemyMultiplier='0'/>");
    let odds = fight_odds(table.play(), 0).unwrap();
    assert!(odds.win_chance == 0.0 && odds.expected_loss.abs() < 1e-9);
}

#[test]
fn a_fight_that_is_over_is_certain() {
    let mut table = hero().fighting(15, 1, "");
    table.roll("fight", 0);
    assert_eq!(fight_odds(table.play(), 0).unwrap().win_chance, 1.0);
}

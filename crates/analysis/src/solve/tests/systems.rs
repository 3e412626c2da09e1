//! What other game systems ask of a search: scores, costs, guns and blows that are paid for.

use lorestone_engine::Command;
use lorestone_testing::{Setup, Table, command, hero};

use crate::solve::{DEFAULT_LIMIT, solve};

const SHUT: &str = "<choiceState section='all' set='disabled'/>";
const OPEN: &str = "<choiceState section='all' set='enabled'/>";

/// With one way from section 1, through section 2 to the victory.
fn under(declarations: &str) -> Setup {
    hero().under("basic", declarations).with_exits(&[2])
}

fn win(table: &Table) -> Vec<Command> {
    let moves = solve(table.play(), DEFAULT_LIMIT).unwrap();
    moves.into_iter().map(|made| made.command).collect()
}

#[test]
fn points_go_to_the_skill_that_a_test_or_a_roll_or_a_cost_will_need() {
    let skills = "<score id='aim'/><score id='wits'/><spread scores='aim|wits' points='4'/>";
    for gate in [
        format!("{SHUT}<test expression='[wits] >= 4'>{OPEN}</test>"),
        format!(
            "{SHUT}<randomTableIncrement increment='[wits]'/><randomTable><case from='13'>{OPEN}</case></randomTable>"
        ),
        "<cost section='all' score='wits' count='4'/>".into(),
    ] {
        let moves = win(&under(skills).then("sect2", &gate).creating());
        let raises = moves
            .iter()
            .filter(|made| **made == command("raise score=wits"));
        assert_eq!(raises.count(), 4, "{gate}");
    }
}

#[test]
fn a_fight_that_must_be_short_is_won_by_spending_enough() {
    let staff = under("<score id='will'/><spending score='will' with='axe'/>");
    let rules = format!(
        "{SHUT}<afterCombats><test expression='[COMBATSDURATION] == 1'>{OPEN}</test></afterCombats>"
    );
    // The best blow at a ratio of 0 takes 12.
    let table = staff
        .carrying("axe")
        .having(9, "will")
        .fighting(15, 30, &rules);
    let first = &win(&table)[0];
    assert!(
        matches!(
            first,
            Command::Fight {
                spend: Some(3..),
                ..
            }
        ),
        "{first:?}"
    );
}

#[test]
fn the_gun_with_enough_rounds_is_made_ready() {
    let guns = under(
        "<counter id='slug'/><container id='guns' limit='2'/>\
         <missile type='pistol' ammunition='slug' chosen='true'/><missile type='repeater' ammunition='slug' rounds='6' chosen='true'/>\
         <weapons><weapon id='pistol' container='guns'/><weapon id='repeater' container='guns'/></weapons>",
    );
    let rules = format!(
        "<pick objectId='repeater'/><pick objectId='pistol'/><currentWeapon objectId='repeater'/>\
         {SHUT}<test expression='[SHOTS] >= 2'>{OPEN}</test>"
    );
    let moves = win(&guns.having(6, "slug").at(&rules));
    assert!(moves.contains(&command("wield object=pistol")), "{moves:?}");
}

#[test]
fn a_forfeit_is_paid_from_two_piles() {
    let setup = under("<counter id='slug'/><counter id='shell'/>");
    let table = setup
        .having(4, "slug")
        .having(4, "shell")
        .at("<forfeit of='slug|shell' count='6'/>");
    assert_eq!(win(&table).len(), 4);
}

#[test]
fn a_forfeit_is_paid() {
    let table = under("")
        .having(3, "meal")
        .at("<forfeit of='backpackitems' count='2'/>");
    let drops = win(&table)
        .into_iter()
        .filter(|made| matches!(made, Command::Drop(_)));
    assert_eq!(drops.count(), 2);
}

//! Books whose systems are not Lone Wolf's.

use super::*;

const LUCK: &str = "<score id='luck'/><roll score='luck' value='3 + Math.floor([RANDOM] / 3)'/>";
const SPELLS: &str = "<powers id='spells'><power id='mist' name='Mist'/><power id='spark' name='Spark'/>\
    <power id='sleep' name='Sleep'/></powers><training taught='spells'/><choose group='spells' count='2'/>";
const GUNS: &str = "<counter id='slug'/><container id='guns' limit='2'/>\
    <missile type='pistol' ammunition='slug' chosen='true'/><missile type='repeater' ammunition='slug' rounds='6' chosen='true'/>\
    <weapons><weapon id='pistol' container='guns'/><weapon id='repeater' container='guns'/></weapons>";

/// The second section has one way on, and these rules.
fn after(system: &str, earlier: &str, rules: &str) -> Draft {
    first(&choices(&[2, 9]), earlier)
        .section(2, &choices(&[9]), rules)
        .under(system)
}

fn cost(to: u32, count: i32) -> String {
    format!("<cost section='sect{to}' score='luck' count='{count}'/>")
}

#[test]
fn a_bare_system_has_no_findings() {
    assert_eq!(after("", "", "<meal/>").errors(), NONE);
    assert_eq!(
        after("", "", &test("hasObject='backpack'", "")).findings(),
        []
    );
}

#[test]
fn the_systems_own_faults_are_reported_in_its_file() {
    let place = |system| {
        let fault = after(system, "", "").findings().remove(0).diagnostic;
        format!("{}: {}", fault.file, fault.message)
    };
    assert!(place("<scoer id='luck'/>").starts_with("system.xml: unknown element <scoer>"));
    assert_eq!(
        place("<rules><test hasObject='lamb'/></rules>"),
        "system.xml: unknown object `lamb`"
    );
}

#[test]
fn names_are_those_that_the_system_declares() {
    let errors = |system, condition| after(system, "", &test(condition, "")).errors();
    assert_eq!(errors(SPELLS, "hasDiscipline='mist'"), NONE);
    assert_eq!(
        errors(SPELLS, "hasDiscipline='tracking'"),
        ["sect2: unknown discipline `tracking`"]
    );
    assert_eq!(errors(GUNS, "hasObject='slug|pistol'"), NONE);
    assert_eq!(
        errors(GUNS, "[has.arrow]"),
        ["sect2: unknown object `arrow`"]
    );
}

#[test]
fn a_cost_is_a_dead_end_for_a_hero_who_can_arrive_without_the_means() {
    assert_eq!(after(LUCK, "", &cost(9, 3)).findings(), []);
    assert_eq!(
        after(LUCK, "", &cost(9, 4)).errors(),
        ["sect2: a dead end: every choice stays shut, for a hero with `luck` at 3"]
    );
    assert_eq!(after(LUCK, &cost(2, 1), &cost(9, 2)).findings(), []);
    assert_eq!(after(LUCK, &cost(2, 2), &cost(9, 2)).dead_ends().len(), 1);
}

#[test]
fn a_score_that_a_rule_sets_is_guaranteed() {
    let (flag, needs) = (
        "<score id='oath' hidden='true'/>",
        test("[oath] != 1", SHUT),
    );
    assert_eq!(
        after(flag, "<score id='oath' set='1'/>", &needs).findings(),
        []
    );
    assert_eq!(after(flag, "", &needs).dead_ends().len(), 1);
}

#[test]
fn a_worked_out_score_is_varied_through_its_parts() {
    let system = LUCK.to_owned() + "<score id='nerve' value='2 * [luck]'/>";
    assert_eq!(
        after(&system, "", &test("[nerve] < 6", SHUT)).findings(),
        []
    );
    assert_eq!(
        after(&system, "", &test("[nerve] > 10", SHUT))
            .dead_ends()
            .len(),
        1
    );
}

#[test]
fn a_counter_is_varied() {
    let errors = after(
        "<counter id='water' max='4'/>",
        "",
        &test("[water] < 2", SHUT),
    )
    .errors();
    assert!(errors[0].ends_with("with 0 × `water`"), "{errors:?}");
}

#[test]
fn a_hero_has_as_many_powers_as_the_system_gives() {
    let needs = |powers: &str| test(&format!("not='true' hasDiscipline='{powers}'"), SHUT);
    assert_eq!(after(SPELLS, "", &needs("mist|spark")).errors(), NONE);
    assert_eq!(after(SPELLS, "", &needs("mist")).dead_ends().len(), 1);
    assert_eq!(
        after(SPELLS, "", &test("[spells.mist]", SHUT))
            .dead_ends()
            .len(),
        1
    );
}

#[test]
fn a_bonus_is_varied_through_its_powers() {
    let system =
        SPELLS.to_owned() + "<bonus id='storm' group='spells' needs='mist|spark' combatSkill='1'/>";
    let errors = after(&system, "", &test("hasBonus='storm'", SHUT)).errors();
    assert!(
        errors[0].ends_with("with `mist`, with `spark`"),
        "{errors:?}"
    );
}

#[test]
fn each_gun_is_made_ready_in_turn() {
    let both = "[has.pistol] && [has.repeater] && [slug] == 6";
    let rules = shut(2)
        + &shut(3)
        + &test(
            both,
            &(test("[SHOTS] == 1", &open(2)) + &test("[SHOTS] == 6", &open(3))),
        );
    assert_eq!(
        first(&choices(&[2, 3, 9]), &rules).under(GUNS).findings(),
        []
    );
}

#[test]
fn a_round_is_tried_with_all_that_can_be_spent_on_it() {
    let system = "<score id='will'/><roll score='will' value='9'/><spending score='will' with='sword|dagger'/>";
    let rules = format!(
        "{SHUT}<afterCombats>{}</afterCombats>",
        open(2) + &test("[COMBATSDURATION] == 1 && [will] == 0", &open(3))
    );
    assert_eq!(
        first(&(FOE.to_owned() + &choices(&[2, 3])), &rules)
            .under(system)
            .findings(),
        []
    );
}

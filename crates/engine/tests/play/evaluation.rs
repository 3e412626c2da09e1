//! What may and may not change when a section's rules run again.

use lorestone_engine::{Play, SectionState};
use lorestone_testing::{Table, hero};

const TOLL: &str = "<test expression='[MONEY] &lt; 5'><drop objectId='rope'/></test>
    <test expression='[MONEY] >= 5'><pick class='money' count='-5'/></test>";

fn under_other_rules(table: &Table, rules: &str) -> Table {
    let adventure = hero().adventure(rules);
    let step = Play::new(&adventure, &table.state).resume().unwrap();
    Table {
        adventure,
        state: step.state,
        events: step.events,
    }
}

#[test]
fn a_rule_passed_over_on_entry_does_not_fire_later() {
    let mut table = hero().crowns(7).carrying("axe sword rope").at(TOLL);
    table.send("wield object=sword");
    assert_eq!(
        (table.crowns(), table.carried().as_str()),
        (2, "axe sword rope")
    );
}

#[test]
fn putting_down_what_kept_the_hero_alive_does_not_kill() {
    let mut table = hero()
        .carrying("ring")
        .at("<test not='true' hasObject='ring'><death/></test>");
    assert_eq!(table.send("drop object=ring").endurance(), 20);
}

#[test]
fn a_test_that_only_gates_a_choice_stays_live_unless_marked_once() {
    let rules = |once| {
        format!(
            "<object objectId='key'/><test not='true' hasObject='key' {once}><choiceState section='sect2' set='disabled'/></test>"
        )
    };
    assert_eq!(hero().at(&rules("")).send("take object=key").open(), [2, 3]);
    assert_eq!(
        hero()
            .at(&rules(""))
            .send("take object=key")
            .send("drop object=key")
            .open(),
        [3]
    );
    assert_eq!(
        hero()
            .at(&rules("once='true'"))
            .send("take object=key")
            .open(),
        [3]
    );
}

#[test]
fn the_way_that_a_roll_is_read_is_fixed_when_it_is_made() {
    let mut table = hero().at(
        "<object objectId='rope'/>
         <test hasObject='rope'><randomTable><endurance count='-1'/></randomTable></test>
         <test not='true' hasObject='rope'><randomTable><endurance count='-8'/></randomTable></test>",
    );
    assert_eq!(
        table
            .send("take object=rope")
            .send("roll")
            .send("drop object=rope")
            .endurance(),
        19
    );
}

#[test]
fn modifiers_do_not_pile_up_as_the_rules_run_again() {
    let mut table =
        hero()
            .carrying("axe sword")
            .fighting(15, 50, "<combat combatSkillModifierIncrement='3'/>");
    assert_eq!(
        table
            .send("wield object=sword")
            .send("wield object=axe")
            .roll("fight", 0)
            .ratio(),
        3
    );
}

#[test]
fn twin_rules_each_act() {
    assert_eq!(
        hero()
            .at("<object objectId='meal'/><object objectId='meal'/>")
            .floor(),
        "meal meal"
    );
}

#[test]
fn execute_once_runs_even_its_repeatable_rules_once() {
    let mut table = hero().at("<executeOnce><test expression='[ENDURANCE] &lt; 20'><death/></test></executeOnce><endurance count='-1'/>");
    assert_eq!(table.revisit().endurance(), 19);
}

#[test]
fn a_revisit_heals_and_asks_its_tests_anew_but_repeats_no_effect() {
    let rules = "<endurance count='-9'/><test sectionVisited='sect2'><pick objectId='key'/></test>";
    let mut table = hero().knowing("healing").at(rules);
    assert_eq!((table.endurance(), table.carried().as_str()), (12, ""));
    table.revisit();
    assert_eq!((table.endurance(), table.carried().as_str()), (14, "key"));
}

#[test]
fn loading_under_the_same_rules_changes_nothing() {
    let table = hero().crowns(7).at(TOLL);
    let loaded = under_other_rules(&table, TOLL);
    assert_eq!((loaded.state, loaded.events), (table.state, vec![]));
}

#[test]
fn corrected_rules_remake_the_page_without_repeating_an_effect() {
    let mut table = hero().at("<endurance count='-2'/><randomTable><choiceState section='all' set='disabled'/><endurance count='-1'/></randomTable>");
    table.send("roll");
    let mut loaded = under_other_rules(
        &table,
        "<endurance count='-3'/><randomTable><choiceState section='sect2' set='disabled'/><endurance count='-4'/></randomTable>
         <choiceSelected section='all'><endurance count='-5'/></choiceSelected>",
    );
    assert_eq!((loaded.endurance(), loaded.open()), (17, vec![3]));
    assert_eq!(loaded.send("choose to=sect3").endurance(), 12);
}

#[test]
fn a_section_corrected_while_the_hero_was_away_repeats_no_effect() {
    let mut table = hero().at("<endurance count='-2'/>");
    table.send("choose to=sect2");
    assert_eq!(
        under_other_rules(&table, "<endurance count='-3'/>")
            .send("choose to=sect1")
            .endurance(),
        18
    );
}

#[test]
fn a_record_from_another_program_counts_as_done() {
    let rules = "<endurance count='-2'/><test expression='[ENDURANCE] &lt; 10'><death/></test>";
    let mut table = hero().at(rules);
    table.state.hero.endurance = 5;
    table.state.visit.decisions.clear();
    table.state.visit.record = SectionState {
        fingerprint: SectionState::FOREIGN_RULES,
        ..SectionState::default()
    };
    assert_eq!(
        under_other_rules(&table, rules)
            .send("edit what=meals value=1")
            .endurance(),
        5
    );
}

#[test]
fn what_weakens_an_enemy_on_entering_combat_lasts_for_the_fight() {
    let rules = "<test hasObject='ring'><combat enemyCombatSkillModifier='-3'/></test>";
    let fight = || hero().carrying("sword ring").fighting(15, 30, rules);
    assert_eq!(fight().send("drop object=ring").ratio(), 0);
    assert_eq!(fight().roll("fight", 5).send("drop object=ring").ratio(), 3);
}

#[test]
fn a_finished_fight_shows_the_ratio_that_it_ended_on() {
    let rules = "<registerGlobalRule id='dark'>
        <test combatsActive='true'><combat combatSkillModifier='4'/></test></registerGlobalRule>";
    let mut table = hero().carrying("sword").fighting(15, 1, rules);
    assert_eq!(table.roll("fight", 5).ratio(), 4);
}

#[test]
fn a_fight_carried_over_when_already_won_opens_the_way_on() {
    let onward = "<choiceState section='all' set='disabled'/><combat fromSection='sect1'/>
        <afterCombats><choiceState section='all' set='enabled'/></afterCombats>";
    let mut table = hero()
        .carrying("sword")
        .then("sect2", onward)
        .fighting(15, 1, "");
    assert!(
        table
            .roll("fight", 5)
            .send("choose to=sect2")
            .allows("choose to=sect1")
    );
}

#[test]
fn a_rule_that_asks_for_a_weapon_acts_when_it_is_put_away() {
    let rules = "<test not='true' currentWeapon='sword'><currentWeapon objectId='sword'/></test>";
    let mut table = hero().carrying("sword axe").at(rules);
    let wielded = table.send("wield object=axe").play().weapon().unwrap().id;
    assert_eq!(wielded, "sword");
}

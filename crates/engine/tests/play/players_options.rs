//! Rules that leave something to the player: forfeits, limited gifts and options.

use lorestone_engine::Refusal;
use lorestone_testing::*;

const FORFEIT: &str = "<forfeit of='backpack' otherwise='weapon|special'/>";

#[test]
fn a_forfeit_takes_only_the_first_kind_that_the_hero_has() {
    let mut table = hero().carrying("sword meal").at(FORFEIT);
    assert_eq!(table.send("drop object=sword").open(), [0; 0]);
    assert_eq!(table.send("drop object=meal").open(), [2, 3]);
    assert_eq!(table.send("take object=meal").open(), [0; 0]);

    let mut table = hero().carrying("sword chainmail").at(FORFEIT);
    assert_eq!(table.send("drop object=chainmail").open(), [0; 0]);
    assert_eq!(table.send("drop object=sword").open(), [2, 3]);
}

#[test]
fn a_forfeit_asks_no_more_than_the_hero_has() {
    assert_eq!(hero().at(FORFEIT).open(), [2, 3]);
    let mut table = hero()
        .carrying("rope")
        .at("<forfeit count='2' of='backpack'/>");
    assert_eq!(table.send("drop object=rope").open(), [2, 3]);
}

#[test]
fn what_the_section_offers_pays_no_forfeit() {
    let rules = format!("<object objectId='rope'/>{FORFEIT}");
    assert_eq!(hero().carrying("meal").at(&rules).open(), [0; 0]);
}

#[test]
fn a_pick_limit_by_kinds_counts_all_copies_as_one() {
    let mut table = hero().at(
        "<object objectId='meal'/><object objectId='meal'/><object objectId='rope'/>\
        <object objectId='torch'/><pickLimit count='2' kinds='true'/>",
    );
    table.send("take object=meal").send("take object=rope");
    assert!(table.allows("take object=meal"));
    assert_eq!(
        table.refusal("take object=torch"),
        Refusal::PickLimit { limit: 2 }
    );
}

#[test]
fn a_pick_limit_counts_each_copy_of_its_own_objects() {
    let mut table = hero().at(
        "<object objectId='meal'/><object objectId='meal'/><object objectId='rope'/>\
        <object objectId='sword'/><pickLimit count='2' objectId='meal|rope'/>",
    );
    table.send("take object=meal").send("take object=meal");
    assert_eq!(
        table.refusal("take object=rope"),
        Refusal::PickLimit { limit: 2 }
    );
    assert!(table.allows("take object=sword"));
    assert!(table.send("drop object=meal").allows("take object=rope"));
}

#[test]
fn an_option_with_a_price_is_paid_once_and_stays() {
    let rules = "<test expression='[CROWNS] >= 3'><optionalRule text='Bribe'><pick class='money' count='-3'/>\
        <combat combatSkillModifier='2'/></optionalRule></test>";
    let mut table = hero().carrying("sword").crowns(3).fighting(15, 50, rules);
    assert_eq!(table.ratio(), 0);
    table.send("optionalRule on=true").roll("fight", 0);
    assert_eq!((table.crowns(), table.ratio()), (0, 2));
    assert!(!table.allows("optionalRule on=false") && !table.allows("optionalRule on=true"));
}

#[test]
fn an_option_without_a_price_can_be_set_aside() {
    let rules =
        "<optionalRule index='1' text='Dodge'><combat combatSkillModifier='2'/></optionalRule>";
    let mut table = hero().carrying("sword").fighting(15, 50, rules);
    assert_eq!(table.send("optionalRule on=true index=1").ratio(), 2);
    assert_eq!(table.send("optionalRule on=false index=1").ratio(), 0);
}

#[test]
fn a_footnotes_choice_is_offered_to_a_veteran_of_the_series() {
    let rules = "<test completedSeries='kai'><choice section='sect400' text='Slip away'/></test>";
    assert_eq!(hero().in_book(6).at(rules).open(), [2, 3]);
    assert_eq!(
        hero().knowing("hunting").in_book(6).at(rules).open(),
        [2, 3, 400]
    );
}

#[test]
fn an_enemy_that_a_rule_brings_to_nothing_is_beaten() {
    let rules = "<choiceState section='all' set='disabled'/>\
        <afterCombats><choiceState section='sect2' set='enabled'/></afterCombats>\
        <optionalRule text='Throw'><endurance enemy='true' index='0' count='-9'/></optionalRule>";
    assert_eq!(
        hero()
            .fighting(15, 9, rules)
            .send("optionalRule on=true")
            .open(),
        [2]
    );
}

#[test]
fn enemies_keep_the_wounds_of_an_earlier_section() {
    let rules = "<carryWounds section='sect2' index='1' fromIndex='0'/>";
    let mut table = hero().against(15, 30).fighting(15, 20, rules);
    let mut earlier = table.state.visit.record.clone();
    earlier.combats[0].endurance = 23;
    table
        .state
        .progress
        .sections
        .insert_mut("sect2".into(), earlier);
    table.state.visit.record.done.clear();
    table.revisit();
    let left: Vec<i32> = table
        .play()
        .record()
        .combats
        .iter()
        .map(|combat| combat.endurance)
        .collect();
    assert_eq!(left, [30, 13]);
}

#[test]
fn a_bonus_to_a_roll_is_not_for_sale_after_the_roll() {
    let rules = "<randomTable/><optionalRule text='Aim'><randomTableIncrement increment='2'/></optionalRule>";
    assert!(
        !hero()
            .at(rules)
            .roll("roll", 3)
            .allows("optionalRule on=true")
    );
}

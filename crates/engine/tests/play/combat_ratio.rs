//! Each hero here has COMBAT SKILL 15 and meets an enemy of 15, so the ratio is the sum of bonuses.

use lorestone_testing::{Setup, hero};

fn ratio(setup: Setup, rules: &str) -> i32 {
    setup.fighting(15, 99, rules).ratio()
}

fn attacking(setup: Setup, attack: &str, rules: &str) -> i32 {
    setup
        .fighting(15, 99, rules)
        .send(&format!("psychic attack={attack}"))
        .ratio()
}

fn magnakai(rank: usize) -> Setup {
    hero().in_book(6).ranked(rank)
}

fn grand_master(rank: usize) -> Setup {
    hero().in_book(16).ranked(rank)
}

#[test]
fn the_best_weapon_skill_that_covers_the_weapon_counts() {
    assert_eq!(
        ratio(hero().skilled_with("sword").carrying("sunblade"), ""),
        10
    );
    assert_eq!(ratio(hero().skilled_with("sword").carrying("axe"), ""), 0);
    assert_eq!(
        ratio(magnakai(3).skilled_with("axe").carrying("axe"), ""),
        3
    );
    assert_eq!(
        ratio(magnakai(8).skilled_with("axe").carrying("axe"), ""),
        4
    );
    assert_eq!(
        ratio(grand_master(4).skilled_with("axe").carrying("axe"), ""),
        5
    );
}

#[test]
fn loyalty_brings_every_magnakai_weapon_circle_and_mindblast() {
    let table = magnakai(3)
        .in_book(13)
        .ranked(6)
        .carrying("mace")
        .fighting(15, 9, "");
    assert_eq!(
        (table.ratio(), table.play().max_endurance()),
        (4 + 5 + 3 + 2, 25 + 11 + 4)
    );
}

#[test]
fn the_new_order_inherits_no_weapon_skill_circle_or_mindblast() {
    assert_eq!(
        ratio(
            hero()
                .skilled_with("axe")
                .in_book(21)
                .ranked(5)
                .carrying("axe"),
            ""
        ),
        0
    );
}

#[test]
fn bare_hands_cost_less_as_the_hero_rises() {
    let master = |setup: Setup| ratio(setup.skilled_with("axe"), "");
    assert_eq!(
        [
            ratio(hero(), ""),
            master(magnakai(4)),
            master(magnakai(5)),
            master(magnakai(8))
        ],
        [-4, -4, -2, -1]
    );
    assert_eq!(
        [
            ratio(grand_master(10), ""),
            master(grand_master(9)),
            master(grand_master(10))
        ],
        [6, 5, 9]
    );
}

#[test]
fn a_weapon_can_be_barred_for_some_rounds_or_by_name() {
    let mut table = hero()
        .carrying("sunblade")
        .fighting(15, 99, "<combat noWeapon='1'/>");
    assert_eq!((table.ratio(), table.roll("fight", 0).ratio()), (-4, 8));
    let armed = || hero().carrying("sunblade shield");
    assert_eq!(ratio(armed(), "<combat noWeapon='true'/>"), -2);
    let barring = |names| ratio(armed(), &format!("<combat disabledObjects='{names}'/>"));
    assert_eq!(barring("shield|sunblade"), -4);
    assert_eq!(barring("shield|sword|broadsword"), -4);
    assert_eq!(
        barring("shield|broadsword"),
        8,
        "it still serves as a sword"
    );
    assert_eq!(
        ratio(
            armed(),
            "<combat disabledObjects='shield'/><combat disabledObjects='none'/>"
        ),
        10
    );
}

#[test]
fn groups_of_bonuses_can_be_suppressed() {
    let equipped = |rules| {
        let setup = magnakai(4)
            .knowing("hntmstry psisurge")
            .skilled_with("sword")
            .carrying("sunblade shield charm strength");
        setup
            .fighting(15, 9, rules)
            .send("use object=strength")
            .ratio()
    };
    assert_eq!(equipped(""), 3 + 8 + 2 + 2 + 2 + 1 + 2);
    assert_eq!(equipped("<combat noObjectBonuses='true'/>"), 2 + 1 + 2);
    assert_eq!(equipped("<combat mentalOnly='true'/>"), 2);
}

#[test]
fn a_modifier_wipes_earlier_increments_and_goes_to_the_combat_that_it_names() {
    let rules = "<combat combatSkillModifierIncrement='9'/><combat combatSkillModifier='-1' combatSkillModifierIncrement='3'/>
        <combat enemyCombatSkillModifier='1'/><combat index='1' combatSkillModifier='20'/>";
    assert_eq!(ratio(hero().carrying("axe"), rules), 1);
}

#[test]
fn only_this_series_shield_stops_mindforce() {
    let rules = "<combat mindforceCS='-2'/>";
    assert_eq!(ratio(hero().carrying("axe").knowing("mindshld"), rules), 0);
    assert_eq!(
        ratio(
            hero().carrying("axe").knowing("mindshld").in_book(6),
            "<combat mindforceCS='-2' noMindblast='true'/>"
        ),
        -2
    );
}

#[test]
fn mindblast_is_automatic_and_can_be_scaled_or_barred() {
    let psychic = || hero().carrying("axe").knowing("mndblst");
    let rules = [
        "",
        "<combat noMindblast='true'/>",
        "<combat mindblastBonus='1'/>",
        "<combat mindblastBonus='3' mindblastMultiplier='0.5'/>",
    ];
    assert_eq!(rules.map(|rules| ratio(psychic(), rules)), [2, 0, 1, 2]);
}

#[test]
fn a_surge_takes_the_place_of_mindblast() {
    let psi = |rank| magnakai(rank).knowing("psisurge").carrying("axe");
    assert_eq!(
        [
            attacking(psi(3), "surge", ""),
            attacking(psi(9), "surge", ""),
            attacking(psi(3), "surge", "<combat psiSurgeBonus='7'/>")
        ],
        [4, 6, 7]
    );
    let kai = || grand_master(4).knowing("kaisurge").carrying("axe");
    assert_eq!(
        [
            ratio(kai(), ""),
            attacking(kai(), "surge", ""),
            attacking(kai(), "surge", "<combat kaiSurgeBonus='3'/>")
        ],
        [4, 8, 3]
    );
    assert!(
        !psi(3)
            .fighting(9, 9, "<combat noPsiSurge='true'/>")
            .allows("psychic attack=surge")
    );
}

#[test]
fn psi_surge_serves_a_veteran_against_an_enemy_immune_to_kai_surge() {
    let veteran = magnakai(3)
        .in_book(16)
        .ranked(4)
        .knowing("kaisurge")
        .carrying("axe");
    assert_eq!(
        attacking(veteran, "surge", "<combat noKaiSurge='true'/>"),
        4 + 5 + 6
    );
}

#[test]
fn malavan_strengthens_psi_surge_too() {
    let mut table = magnakai(3)
        .knowing("psisurge")
        .carrying("axe malavanpotion")
        .fighting(15, 9, "");
    assert_eq!(
        table
            .send("use object=malavanpotion")
            .send("psychic attack=surge")
            .ratio(),
        6
    );
}

#[test]
fn a_bow_has_its_own_bonuses() {
    let archer = |setup: Setup| setup.skilled_with("bow").carrying("bow silverbow shield");
    let bonus = |setup: Setup| archer(setup).at("").play().shot_bonus();
    assert_eq!(
        [
            bonus(magnakai(3)),
            bonus(magnakai(8)),
            bonus(grand_master(4)),
            bonus(hero().in_book(13))
        ],
        [6, 8, 8, 6]
    );
    assert_eq!(
        ratio(
            archer(magnakai(3)),
            "<combat bow='true'/><combat combatSkillModifier='-2'/>"
        ),
        4
    );
}

//! Rules of the books that hold in every section.

use lorestone_engine::Refusal;
use lorestone_testing::*;

#[test]
fn enemies_come_one_at_a_time() {
    let mut table = hero().against(15, 5).fighting(15, 5, "");
    assert_eq!(table.refusal("fight combat=1"), Refusal::EnemyWaiting);
    assert!(table.roll("fight combat=0", 0).allows("fight combat=1"));
    let free = hero()
        .against(15, 5)
        .fighting(15, 5, "<combat index='1' anyOrder='true'/>");
    assert!(free.allows("fight combat=1"));
}

#[test]
fn the_backpack_is_shut_from_the_first_blow_to_the_last() {
    let setup = hero().carrying("rope meal sword").against(15, 5);
    let mut table = setup.fighting(15, 5, "<object objectId='meal'/>");
    assert!(table.allows("drop object=rope"));
    table.roll("fight combat=0", 0);
    for command in ["drop object=rope", "drop object=meal", "take object=meal"] {
        assert!(matches!(
            table.refusal(command),
            Refusal::NotInCombat { .. }
        ));
    }
    assert!(table.allows("drop object=sword"));
    assert!(table.roll("fight combat=1", 0).allows("drop object=rope"));
}

#[test]
fn a_ban_on_potions_bars_those_that_add_combat_skill() {
    let mut table =
        hero()
            .carrying("aletherberries")
            .fighting(15, 5, "<combat allowPotions='false'/>");
    assert_eq!(
        table.refusal("use object=aletherberries"),
        Refusal::NoPotions
    );
    assert!(table.roll("fight", 0).allows("use object=aletherberries"));
}

#[test]
fn a_weapons_bonus_waits_for_the_unarmed_rounds_to_end() {
    let rules = "<combat noWeapon='1'/><test currentWeapon='sword'><combat combatSkillModifierIncrement='2'/></test>";
    let mut table = hero().carrying("sword").fighting(15, 50, rules);
    assert_eq!(table.ratio(), -4);
    assert_eq!(table.roll("fight", 0).ratio(), 2);
}

#[test]
fn a_base_endurance_of_nothing_kills_whatever_the_armour() {
    let setup = hero().carrying("chainmail").endurance(29);
    assert!(
        setup
            .at("<endurance count='-25' permanent='true'/>")
            .play()
            .is_dead()
    );
}

#[test]
fn new_armour_adds_to_the_present_endurance() {
    let mut table = hero().at("<object objectId='chainmail'/>");
    assert_eq!(table.send("take object=chainmail").endurance(), 24);
}

#[test]
fn putting_armour_down_and_taking_it_up_never_heals_or_kills() {
    for (before, without) in [(1, 1), (20, 20), (27, 25), (29, 25)] {
        let setup = hero().carrying("chainmail").endurance(before);
        let mut table = setup.at("<object objectId='chainmail' unlimited='true'/>");
        for _ in 0..2 {
            assert_eq!(table.send("drop object=chainmail").endurance(), without);
            assert_eq!(table.send("take object=chainmail").endurance(), before);
        }
    }
}

#[test]
fn a_new_hero_who_completes_a_lore_circle_begins_unwounded() {
    let setup = hero().in_book(6).then("discplnz", "<setDisciplines/>");
    let mut rolled_first = setup.clone().creating();
    rolled_first
        .roll("rollScores", 5)
        .send("learn discipline=curing");
    assert_eq!(
        rolled_first.send("learn discipline=anmlctrl").endurance(),
        28
    );
    assert_eq!(
        rolled_first.send("unlearn discipline=curing").endurance(),
        25
    );
    let mut learnt_first = setup.creating();
    learnt_first
        .send("learn discipline=curing")
        .send("learn discipline=anmlctrl");
    assert_eq!(learnt_first.roll("rollScores", 5).endurance(), 28);
}

#[test]
fn a_sun_lords_blade_burns_whether_or_not_he_has_mastered_it() {
    for (book, rank, wound) in [(16, 7, 8), (16, 6, 7), (27, 11, 8), (27, 10, 7)] {
        let setup = hero()
            .in_book(book)
            .ranked(rank)
            .skilled_with("axe")
            .carrying("sword");
        let bonus = setup.clone().fighting(15, 50, "").ratio();
        assert_eq!(
            setup
                .fighting(15 + bonus, 50, "")
                .roll("fight", 5)
                .enemy_endurance(),
            50 - wound
        );
    }
}

#[test]
fn a_kai_blast_needs_only_the_endurance_to_survive_it() {
    let setup = hero().in_book(16).ranked(7).knowing("kaisurge");
    let allows = |endurance| {
        setup
            .clone()
            .endurance(endurance)
            .fighting(15, 50, "")
            .allows("psychic attack=blast")
    };
    assert_eq!([allows(5), allows(4)], [true, false]);
}

#[test]
fn the_new_order_has_psi_surge_where_the_text_grants_it() {
    let setup = hero().in_book(29).ranked(5);
    assert!(
        !setup
            .clone()
            .fighting(15, 50, "")
            .allows("psychic attack=surge")
    );
    let mut table = setup.fighting(15, 50, "<combat psiSurgeBonus='6'/>");
    assert_eq!(table.send("psychic attack=surge").ratio(), 6);
}

#[test]
fn a_mentora_adds_two_to_a_throw() {
    let rules = "<randomTable/><randomTableIncrement increment='[THROWBONUS]'/>";
    let bonus = |rank| {
        hero()
            .in_book(10)
            .ranked(rank)
            .skilled_with("axe")
            .at(rules)
            .play()
            .roll_bonus(0)
    };
    assert_eq!([bonus(6), bonus(7)], [0, 2]);
}

#[test]
fn the_better_weapon_is_taken_in_hand_when_it_comes_back() {
    let rules = "<saveInventoryState restorePoint='gaol'/><drop objectId='all'/><restoreInventoryState restorePoint='gaol'/>";
    let table = hero().carrying("sword sunblade").at(rules);
    assert_eq!(table.play().weapon().unwrap().id, "sunblade");
}

#[test]
fn the_round_of_a_flight_is_not_a_round_lasted() {
    let rules = "<choiceState section='all' set='disabled'/><combat eludeTurn='0'/>\
        <afterCombatTurn turn='1'><choiceState section='sect2' set='enabled'/></afterCombatTurn>\
        <afterElude><choiceState section='sect3' set='enabled'/></afterElude>";
    assert_eq!(hero().fighting(15, 50, rules).roll("elude", 0).open(), [3]);
}

#[test]
fn a_potion_lasts_into_the_fights_next_section() {
    let setup = hero()
        .carrying("sword aletherberries")
        .then("sect2", "<combat fromSection='sect1'/>");
    let mut table = setup.fighting(15, 50, "");
    assert_eq!(
        table
            .send("use object=aletherberries")
            .send("choose to=sect2")
            .ratio(),
        2
    );
}

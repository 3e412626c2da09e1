use lorestone_book::Id;
use lorestone_engine::{Cause, Event, Luck, Refusal};
use lorestone_testing::hero;

const LADEN: &str = "axe bow rope torch meal meal ring sunblade quiver arrow";

#[test]
fn endurance_stays_between_nothing_and_the_maximum() {
    assert_eq!(
        hero()
            .carrying("chainmail")
            .at("<endurance count='+99'/>")
            .endurance(),
        29
    );
    assert_eq!(hero().at("<endurance count='-99'/>").endurance(), 0);
    assert_eq!(
        hero()
            .carrying("chainmail")
            .endurance(29)
            .at("<drop objectId='chainmail'/>")
            .endurance(),
        25
    );
}

#[test]
fn some_losses_are_for_good() {
    let table = hero()
        .at("<endurance count='-3' permanent='true' noToast='true'/><combatSkill count='-2'/>");
    let hero = &table.state.hero;
    assert_eq!(
        (hero.endurance, hero.base_endurance, hero.combat_skill),
        (17, 22, 13)
    );
    assert!(table.events.contains(&Event::Endurance {
        change: -3,
        cause: Cause::QuietStory
    }));
}

#[test]
fn healing_comes_before_the_rules_and_never_with_a_combat() {
    assert_eq!(
        hero()
            .knowing("healing")
            .endurance(3)
            .at("<endurance count='-3'/>")
            .endurance(),
        1
    );
    assert_eq!(hero().knowing("healing").fighting(9, 9, "").endurance(), 20);
    assert_eq!(hero().knowing("hunting").in_book(6).at("").endurance(), 21);
}

#[test]
fn loyalty_can_be_turned_off() {
    let mut setup = hero().knowing("healing").in_book(6);
    setup.game.options.loyalty = false;
    assert_eq!(setup.at("").endurance(), 20);
}

#[test]
fn the_new_order_heals_ten_points_a_book() {
    let mut table = hero()
        .in_book(21)
        .endurance(1)
        .then("sect3", "<resetNewOrderCuringEPRestoredUse/>")
        .at("");
    (0..8).for_each(|_| _ = table.revisit());
    assert_eq!(table.endurance(), 11);
    assert_eq!(
        table
            .send("choose to=sect3")
            .send("choose to=sect1")
            .endurance(),
        12
    );
}

#[test]
fn a_meal_shuts_every_choice_and_roll_until_it_is_settled() {
    let mut table = hero()
        .carrying("meal")
        .at("<meal/><meal/><choiceState section='sect2' set='enabled'/><randomTable/>");
    assert_eq!(
        (table.refusal("choose to=sect2"), table.refusal("roll")),
        (Refusal::MealOwed, Refusal::MealOwed)
    );
    assert_eq!(table.send("meal with=meal").open(), [0; 0]);
    table.send("meal with=none");
    assert_eq!(
        (table.open(), table.amount("meal"), table.endurance()),
        (vec![2, 3], 0, 17)
    );
}

#[test]
fn a_meal_can_be_hunted_bought_or_made_of_something_edible() {
    let hunter = || hero().knowing("hunting");
    assert!(hunter().at("<meal/>").allows("meal with=hunt"));
    for table in [
        hero().at("<meal/>"),
        hunter().at("<meal huntDisabled='true'/>"),
        hunter().at("<huntStatus enabled='false'/><meal/>"),
    ] {
        assert_eq!(table.refusal("meal with=hunt"), Refusal::CannotHunt);
    }
    assert_eq!(
        hero()
            .crowns(3)
            .at("<meal price='2'/>")
            .send("meal with=buy")
            .crowns(),
        1
    );
    assert_eq!(
        hero()
            .carrying("fruit")
            .at("<meal/>")
            .send("meal with=fruit")
            .endurance(),
        23
    );
}

#[test]
fn a_gift_that_does_not_fit_is_left_in_the_section() {
    let table = hero()
        .carrying("axe mace")
        .at("<pick objectId='sword'/><pick objectId='rope'/>");
    assert_eq!(
        (table.carried().as_str(), table.floor().as_str()),
        ("axe mace rope", "sword")
    );
}

#[test]
fn counters_take_what_fits_and_round_down() {
    let table = hero()
        .carrying("tent tent quiver")
        .at("<pick class='meal' count='5'/><pick class='arrow' count='9'/>");
    assert_eq!((table.amount("meal"), table.amount("arrow")), (2, 6));
    assert_eq!(
        hero()
            .carrying("meal meal meal")
            .at("<pick class='meal' count='-([MEALS]/2)'/>")
            .amount("meal"),
        1
    );
}

#[test]
fn the_purse_holds_fifty_crowns_worth_and_the_rest_may_go_to_the_monastery() {
    let table = hero()
        .crowns(48)
        .at("<pick class='money' count='20' currency='lune' excessToKaiMonastry='true'/>");
    assert_eq!(
        (table.coins("lune"), table.state.hero.store[0].amount),
        (8, 12)
    );
}

#[test]
fn only_a_debt_in_crowns_draws_on_other_coins() {
    let mixed = || hero().crowns(1).coins(6, "lune").coins(30, "kika");
    let coins = |rules| mixed().at(rules).gear().purse.iter().collect::<Vec<_>>();
    assert_eq!(
        coins("<pick class='money' count='-3'/>"),
        [(Id::of("kika"), 25)]
    );
    assert_eq!(coins("<pick class='money' count='-[MONEY]'/>"), []);
    assert_eq!(
        coins("<pick class='money' count='-9' currency='lune'/>"),
        [(Id::of("crown"), 1), (Id::of("kika"), 30)]
    );
}

#[test]
fn each_group_takes_what_it_names() {
    for (group, left, meals) in [
        ("key|torch|rope", "axe bow rope ring sunblade quiver", 2),
        ("allweapons", "rope torch ring sunblade quiver", 2),
        ("allhandtohand", "bow rope torch ring sunblade quiver", 2),
        ("allweaponlike", "rope torch ring quiver", 2),
        ("currentweapon", "bow rope torch ring sunblade quiver", 2),
        ("allmeals", "axe bow rope torch ring sunblade quiver", 0),
        ("backpackcontent", "axe bow ring sunblade quiver", 0),
        ("backpack", "axe bow ring sunblade quiver", 0),
        ("allspecial", "axe bow rope torch", 2),
        ("allobjects", "", 0),
    ] {
        let table = hero()
            .carrying(LADEN)
            .crowns(5)
            .at(&format!("<drop objectId='{group}'/>"));
        assert_eq!(
            (
                table.carried().as_str(),
                table.amount("meal"),
                table.crowns()
            ),
            (left, meals, 5),
            "{group}"
        );
        assert_eq!(table.gear().has_backpack, group != "backpack");
    }
}

#[test]
fn losing_a_bow_spares_the_arrows_and_losing_the_quiver_does_not() {
    assert_eq!(
        hero()
            .carrying(LADEN)
            .at("<drop objectId='bow'/>")
            .amount("arrow"),
        1
    );
    assert_eq!(
        hero()
            .carrying(LADEN)
            .at("<drop objectId='quiver'/>")
            .amount("arrow"),
        0
    );
}

#[test]
fn slots_are_read_before_anything_goes_and_meals_fill_the_later_ones() {
    let table = hero()
        .carrying(LADEN)
        .at("<drop weaponSlots='2' backpackItemSlots='1|3|9' specialItemSlots='1|last'/>");
    assert_eq!(
        (table.carried().as_str(), table.amount("meal")),
        ("axe torch sunblade", 1)
    );
    assert_eq!(
        hero()
            .carrying("rope rope key")
            .at("<drop objectId='rope' count='99'/>")
            .carried(),
        "key"
    );
}

#[test]
fn everything_that_was_lost_comes_back_from_its_restore_point() {
    let setup = hero().carrying(LADEN).crowns(5).coins(3, "lune");
    let before = setup.hero.gear.clone();
    let mut table = setup
        .then("sect2", "<restoreInventoryState restorePoint='cell'/>")
        .at("<saveInventoryState restorePoint='cell'/><drop objectId='all'/>");
    assert_eq!(*table.gear(), Default::default());
    assert_eq!(*table.send("choose to=sect2").gear(), before);
}

#[test]
fn a_restore_point_holds_what_it_was_told_to() {
    for (kind, back) in [
        ("weaponlike", "axe bow sunblade"),
        ("bow", "bow"),
        ("backpackitems", "rope torch"),
        ("allobjects", "axe bow rope torch ring sunblade quiver"),
    ] {
        let rules = format!(
            "<saveInventoryState restorePoint='p' objectsType='{kind}'/><drop objectId='allobjects'/><restoreInventoryState restorePoint='p'/>"
        );
        assert_eq!(hero().carrying(LADEN).at(&rules).carried(), back);
    }
    let mut table = hero().carrying("axe rope").then("sect2", "<restoreInventoryState restorePoint='p'/>").at(
        "<drop weaponSlots='1' backpackItemSlots='1' restorePoint='p'/><restoreInventoryState restorePoint='p' restoreWeapons='false'/>",
    );
    assert_eq!(table.carried(), "rope");
    assert_eq!(table.send("choose to=sect2").carried(), "axe rope");
}

#[test]
fn dropping_the_money_empties_the_purse_until_it_is_restored() {
    let setup = hero()
        .crowns(7)
        .then("sect2", "<restoreInventoryState restorePoint='p'/>");
    let mut table = setup.at("<drop objectId='money' restorePoint='p'/>");
    assert_eq!(table.crowns(), 0);
    assert_eq!(table.send("choose to=sect2").crowns(), 7);
}

#[test]
fn a_kai_weapon_keeps_its_damage_through_a_restore_point() {
    let rules = "<damageKaiWeapon damage='-2'/><drop objectId='kaiweapon' restorePoint='p'/><restoreInventoryState restorePoint='p'/>";
    assert_eq!(
        hero()
            .in_book(27)
            .carrying("kaistar")
            .fighting(15, 9, rules)
            .ratio(),
        3
    );
}

#[test]
fn a_rule_can_wield_or_use_an_object() {
    assert_eq!(
        hero()
            .carrying("axe sunblade")
            .fighting(15, 9, "<currentWeapon objectId='sunblade'/>")
            .ratio(),
        8
    );
    assert_eq!(
        hero()
            .carrying("fruit")
            .at("<use objectId='jar|fruit'/>")
            .endurance(),
        23
    );
    let table = hero()
        .carrying("fruit")
        .at("<use objectId='fruit' applyEffect='false'/>");
    assert_eq!((table.endurance(), table.carried().as_str()), (20, ""));
}

#[test]
fn deliverance_works_once_in_combat_until_it_is_restored() {
    let healer = || hero().in_book(13).knowing("deliver").endurance(4);
    assert!(!healer().at("").allows("deliverance"));
    assert_eq!(healer().at("<useDeliverance/>").endurance(), 25);
    let mut table = healer()
        .then("sect2", "<restoreDeliveranceUse/>")
        .fighting(15, 50, "");
    assert_eq!(table.send("deliverance").endurance(), 24);
    assert!(
        !table
            .send("edit what=endurance value=3")
            .allows("deliverance")
    );
    assert!(table.revisit().allows("deliverance"));
}

#[test]
fn a_jar_lasts_for_its_doses_and_some_doses_need_company() {
    let mut table = hero().endurance(1).carrying("jar").at("");
    assert_eq!(table.send("use object=jar").carried(), "jar");
    assert_eq!(
        (
            table.send("use object=jar").endurance(),
            table.carried().as_str()
        ),
        (5, "")
    );
    assert_eq!(
        hero().carrying("tonic").at("").refusal("use object=tonic"),
        Refusal::TakenWith {
            object: "meal".into()
        }
    );
    assert_eq!(
        hero()
            .carrying("tonic meal")
            .at("")
            .send("use object=tonic")
            .amount("meal"),
        0
    );
    assert_eq!(
        hero()
            .endurance(1)
            .carrying("elixir laumspurpotion4")
            .at("")
            .send("use object=elixir")
            .endurance(),
        10
    );
}

#[test]
fn healing_doses_wait_until_the_fight_is_over() {
    let setup = || hero().carrying("axe jar laumspurpotion4");
    let mut table = setup().fighting(15, 14, "");
    assert_eq!(
        (
            table.allows("use object=jar"),
            table.allows("use object=laumspurpotion4")
        ),
        (true, false)
    );
    assert!(!table.roll("fight", 1).allows("use object=jar"));
    assert!(table.roll("fight", 0).allows("use object=laumspurpotion4"));
    assert!(
        !setup()
            .fighting(15, 14, "<combat allowPotions='false'/>")
            .allows("use object=jar")
    );
}

#[test]
fn potions_add_up_but_a_fight_has_one_handful_of_alether() {
    let mut table = hero()
        .carrying("axe strength strength aletherberries aletherberries")
        .fighting(15, 9, "");
    table
        .send("use object=strength")
        .send("use object=strength")
        .send("use object=aletherberries");
    assert_eq!(
        table.refusal("use object=aletherberries"),
        Refusal::OneDoseAFight {
            object: "aletherberries".into()
        }
    );
    assert_eq!(table.ratio(), 6);
}

#[test]
fn adgana_can_addict_and_is_weaker_the_second_time() {
    let mut table = hero().carrying("axe pouchadgana").fighting(15, 9, "");
    assert_eq!(table.send("use object=pouchadgana").ratio(), 6);
    table.send_with("fight", Luck::Typed(vec![9, 1]));
    assert_eq!(
        (table.endurance(), table.state.hero.base_endurance),
        (16, 21)
    );
    let mut addict = hero().carrying("axe pouchadgana");
    addict
        .hero
        .scores
        .set(lorestone_engine::lone_wolf::ADGANA_USED, 1);
    let mut table = addict.fighting(15, 9, "");
    assert_eq!(table.send("use object=pouchadgana").ratio(), 3);
    assert_eq!(
        table
            .send_with("fight", Luck::Typed(vec![9, 3]))
            .state
            .hero
            .base_endurance,
        21
    );
}

#[test]
fn karmo_doubles_endurance_past_the_maximum_for_one_fight() {
    let mut table = hero().carrying("axe karmo").fighting(15, 3, "");
    assert_eq!(table.roll("use object=karmo", 2).endurance(), 36);
    assert_eq!(table.roll("fight", 1).endurance(), 16);
}

#[test]
fn the_chart_can_be_edited_and_a_dead_hero_brought_back_to_the_fight() {
    let mut table =
        hero()
            .carrying("brand")
            .fighting(40, 9, "<choiceState section='all' set='disabled'/>");
    assert!(table.roll("fight", 1).play().is_dead());
    table
        .send("edit what=endurance value=9")
        .send("edit what=combatSkill value=50")
        .send("edit what=remove object=brand");
    table
        .send("edit what=add object=axe")
        .send("edit what=money value=7")
        .roll("fight", 0);
    assert_eq!(
        (
            table.enemy_endurance(),
            table.carried().as_str(),
            table.crowns()
        ),
        (0, "axe", 7)
    );
    assert_eq!(
        table.send("force to=sect3").events[0],
        Event::ChoiceTaken {
            to: "sect3".into(),
            forced: true
        }
    );
}

use lorestone_book::Id;
use lorestone_engine::Refusal;
use lorestone_testing::{Table, hero};

fn offer(object: &str) -> String {
    format!("<object objectId='{object}'/>")
}

#[test]
fn two_weapons_at_most_but_special_ones_are_extra() {
    let table = hero()
        .carrying("axe bow")
        .at(&(offer("sword") + &offer("sunblade")));
    assert_eq!(table.refusal("take object=sword"), Refusal::TooManyWeapons);
    assert!(table.allows("take object=sunblade"));
}

#[test]
fn the_backpack_holds_eight_slots_and_ten_from_the_grand_master_books() {
    let nearly_full = || hero().carrying("tent tent meal vial");
    let rules = offer("rope") + &offer("vial");
    assert_eq!(
        nearly_full().at(&rules).refusal("take object=rope"),
        Refusal::BackpackFull
    );
    assert!(nearly_full().at(&rules).allows("take object=vial"));
    assert!(
        nearly_full()
            .in_book(13)
            .at(&rules)
            .allows("take object=rope")
    );
    assert_eq!(
        hero()
            .at(&format!("<drop objectId='backpack'/>{rules}"))
            .refusal("take object=rope"),
        Refusal::NoBackpack
    );
}

#[test]
fn a_bag_that_holds_the_rest_cannot_be_put_down() {
    let mut table = hero().carrying("bag tent tent tent").at("");
    assert_eq!(
        table.refusal("drop object=bag"),
        Refusal::HoldsOtherItems {
            object: "bag".into()
        }
    );
    assert!(table.send("drop object=tent").allows("drop object=bag"));
}

#[test]
fn twelve_special_items_is_the_limit_from_book_eight() {
    let laden = |book| {
        hero()
            .in_book(book)
            .carrying(&"ring ".repeat(12))
            .at(&(offer("shield") + &offer("map")))
    };
    assert!(laden(6).allows("take object=shield"));
    assert_eq!(
        laden(8).refusal("take object=shield"),
        Refusal::TooManySpecialItems
    );
    assert!(laden(8).allows("take object=map"));
}

#[test]
fn some_objects_rule_each_other_out_and_some_cannot_be_dropped() {
    let table = hero().carrying("shield brand").at(&offer("shield"));
    assert_eq!(
        table.refusal("take object=shield"),
        Refusal::Incompatible {
            object: "shield".into()
        }
    );
    assert_eq!(
        table.refusal("drop object=brand"),
        Refusal::Undroppable {
            object: "brand".into()
        }
    );
}

#[test]
fn fireseeds_are_one_special_item_however_many() {
    let mut table = hero().at("<pick objectId='fireseed'/><object objectId='fireseed' count='3'/><choiceSelected section='all'><drop objectId='fireseed'/></choiceSelected>");
    table.send("take object=fireseed").send("choose to=sect2");
    assert_eq!(
        (table.carried().as_str(), table.gear().special[0].count),
        ("fireseed", 3)
    );
}

#[test]
fn arrows_fill_the_quivers_in_order_and_go_with_them() {
    let mut table = hero()
        .carrying("quiver quiver29 blackarrow")
        .at("<object objectId='arrow' count='20'/>");
    assert_eq!(table.send("take object=arrow").amount("arrow"), 17);
    assert_eq!(table.refusal("take object=arrow"), Refusal::NoQuiverRoom);
    assert_eq!(table.send("drop object=quiver").amount("arrow"), 11);
    assert_eq!(table.send("take object=quiver").amount("arrow"), 17);
}

#[test]
fn part_of_a_pile_can_be_taken_and_the_rest_stays() {
    let mut table = hero()
        .crowns(40)
        .at("<object objectId='money' count='25'/>");
    assert_eq!(
        table
            .send("take object=money count=3")
            .send("take object=money")
            .crowns(),
        50
    );
    assert_eq!(table.refusal("take object=money"), Refusal::PurseFull);
    assert_eq!(
        table
            .send("drop object=money count=5")
            .play()
            .record()
            .floor[0]
            .amount,
        20
    );
}

#[test]
fn a_price_in_crowns_takes_any_coins_and_another_price_only_its_own() {
    let mut table = hero().crowns(1).coins(9, "lune").at(
        "<object objectId='rope' price='3' unlimited='true'/><object objectId='key' price='2' currency='kika'/>",
    );
    assert_eq!(
        table.refusal("take object=key"),
        Refusal::CannotAfford {
            price: 2,
            currency: Id::of("kika")
        }
    );
    table.send("take object=rope");
    assert_eq!(
        ((table.play().money() * 20.0) as i32, table.floor().as_str()),
        (5, "rope key")
    );
    assert!(!table.allows("take object=rope"));
}

#[test]
fn a_shop_buys_what_it_names_by_id_by_lot_or_by_kind() {
    let mut table = hero().carrying("axe map ring shield brand quiver arrow arrow arrow").at(
        "<sell objectId='arrow' count='2' price='1'/><sell class='special' except='shield' price='8' currency='lune'/>",
    );
    table.send("sell object=arrow").send("sell object=ring");
    assert_eq!((table.amount("arrow"), table.play().money()), (1, 3.0));
    assert!(
        ["arrow", "axe", "map", "shield", "brand"]
            .iter()
            .all(|object| !table.allows(&format!("sell object={object}")))
    );
}

#[test]
fn an_object_may_be_usable_where_it_lies() {
    let mut table =
        hero().at("<object objectId='fruit' useOnSection='true'/><object objectId='jar'/>");
    assert_eq!(
        (
            table.send("use object=fruit").endurance(),
            table.floor().as_str()
        ),
        (23, "jar")
    );
    assert!(!table.allows("use object=jar"));
}

#[test]
fn the_first_hand_weapon_is_taken_up_when_the_selected_one_is_gone() {
    let mut table = hero().carrying("bow axe sunblade").at("");
    let wielded = |table: &Table| table.play().weapon().map(|item| item.id.to_string());
    assert_eq!(
        wielded(table.send("drop object=axe").send("take object=axe")).unwrap(),
        "sunblade"
    );
    assert_eq!(wielded(table.send("unarmed")), None);
    assert_eq!(
        table.refusal("wield object=bow"),
        Refusal::NotAWeapon {
            object: "bow".into()
        }
    );
}

#[test]
fn the_monastery_keeps_doses_and_coins_and_opens_only_where_the_rules_say() {
    let mut table = hero()
        .carrying("jar")
        .crowns(9)
        .at("<kaiMonasteryStorage/>");
    table
        .send("use object=jar")
        .send("deposit object=jar")
        .send("deposit object=money count=4")
        .send("choose to=sect2");
    assert_eq!(
        table.refusal("withdraw object=jar"),
        Refusal::StoreOutOfReach
    );
    table
        .send("choose to=sect1")
        .send("withdraw object=jar")
        .send("withdraw object=money count=1");
    assert_eq!(
        (
            table.gear().backpack[0].count,
            table.crowns(),
            table.state.hero.store[0].amount
        ),
        (1, 6, 3)
    );
}

#[test]
fn a_trader_can_refuse_a_coin() {
    let shop =
        "</section><section id='sect1' refusedCurrency='ren'><object objectId='rope' price='2'/>";
    let rich_in_ren = || hero().coins(50, "ren");
    assert!(!rich_in_ren().crowns(1).at(shop).allows("take object=rope"));
    let mut table = rich_in_ren().coins(4, "sheasutorq").crowns(1).at(shop);
    let purse = table.send("take object=rope").gear().purse.clone();
    assert_eq!(Vec::from_iter(purse.iter()), [(Id::of("ren"), 50)]);
}

//! Making room, reordering, and what the story has taken or forbidden.

use lorestone_book::Id;
use lorestone_engine::{Ban, Command, Luck, Refusal};
use lorestone_testing::{Table, hero};

/// Each as "Sell axe", with a "+" if it also takes the offer.
fn ways(table: &Table, take: &str) -> Vec<String> {
    let ways = table.play().ways_to_make_room(Id::new(take).into());
    ways.map(|way| {
        let takes = matches!(way.command, Command::Swap { .. });
        let mark = if takes { "+" } else { "" };
        format!("{:?} {}{mark}", way.by, way.thing.object)
    })
    .collect()
}

#[test]
fn room_is_made_in_the_right_container_in_as_many_steps_as_it_takes() {
    let table = hero()
        .carrying("axe tent tent rope vial vial")
        .at("<object objectId='torch'/><object objectId='sword'/>");
    assert_eq!(
        ways(&table, "torch"),
        ["Drop tent+", "Drop rope+", "Drop vial"]
    );
    assert_eq!(ways(&table, "sword"), [""; 0]);
}

#[test]
fn a_shop_takes_a_weapon_in_part_payment_but_never_one_for_its_like() {
    let shop = "<object objectId='bow' price='7'/><sell objectId='axe' price='2'/><sell objectId='bow' price='5'/>";
    let mut table = hero().carrying("axe bow").crowns(7).at(shop);
    assert_eq!(ways(&table, "bow"), ["Drop axe+", "Sell axe+"]);
    table.send(r#"swap drop={"object":"axe"} take={"object":"bow"} by=sell"#);
    assert_eq!((table.carried().as_str(), table.crowns()), ("bow bow", 2));
}

#[test]
fn the_store_takes_what_makes_room_while_it_is_open() {
    let table = hero()
        .carrying("axe axe")
        .at("<object objectId='sword'/><kaiMonasteryStorage/>");
    assert_eq!(ways(&table, "sword"), ["Drop axe+", "Deposit axe+"]);
}

#[test]
fn reordering_decides_what_a_loss_by_position_takes() {
    let mut table = hero()
        .carrying("rope torch key")
        .with_exits(&[2])
        .then("sect2", "<drop backpackItemSlots='1'/>")
        .at("");
    assert_eq!(table.play().reorderings().count(), 2);
    table.send("reorder object=key position=1");
    assert_eq!(table.carried(), "key rope torch");
    assert_eq!(table.send("choose to=sect2").carried(), "rope torch");
}

#[test]
fn reordering_is_refused_beyond_the_list_and_in_mid_fight() {
    let mut table = hero().carrying("axe sword").fighting(10, 90, "");
    for position in [0, 3, usize::MAX] {
        assert_eq!(
            table.refusal(&format!("reorder object=axe position={position}")),
            Refusal::OutOfRange { min: 1, max: 2 }
        );
    }
    assert!(table.allows("reorder object=axe position=2"));
    table.send_with("fight", Luck::Always(0));
    let object = Id::of("axe");
    assert_eq!(
        table.refusal("reorder object=axe position=2"),
        Refusal::NotInCombat { object }
    );
}

#[test]
fn confiscated_gear_and_bans_are_listed_until_they_are_lifted() {
    let capture = "<saveInventoryState restorePoint='cell'/><drop objectId='all'/><huntStatus enabled='false'/>
        <registerGlobalRule id='arm'><combat disabledObjects='shield'/></registerGlobalRule>";
    let release = "<restoreInventoryState restorePoint='cell'/><huntStatus enabled='true'/><unregisterGlobalRule id='arm'/>";
    let setup = hero().carrying("axe meal").crowns(3).with_exits(&[2]);
    let mut table = setup.then("sect2", release).at(capture);
    let taken = table.play().confiscated();
    let taken: Vec<_> = taken.iter().map(|offer| offer.item.id.as_str()).collect();
    assert_eq!(taken, ["axe", "backpack", "meal", "money"]);
    assert_eq!(
        table.play().bans(),
        [Ban::Hunting, Ban::Object(Id::of("shield"))]
    );
    let play = table.send("choose to=sect2").play();
    assert!(play.confiscated().is_empty() && play.bans().is_empty());
}

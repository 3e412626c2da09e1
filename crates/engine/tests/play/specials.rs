use lorestone_engine::{Luck, Refusal};
use lorestone_testing::{Setup, hero};

#[test]
fn cartwheel_pays_eight_or_five_to_one_up_to_forty() {
    let mut table = hero()
        .with_exits(&[169, 186])
        .crowns(5)
        .at("<book2Sect238/>");
    assert_eq!(table.roll("gamble stake=2 guess=4", 6).crowns(), 3);
    assert_eq!(table.roll("gamble stake=1 guess=9", 0).crowns(), 8);
    assert_eq!(table.roll("gamble stake=1 guess=3", 3).crowns(), 16);
    assert_eq!(table.roll("gamble stake=9 guess=3", 3).crowns(), 45);
    assert_eq!(
        (table.refusal("gamble stake=1 guess=1"), table.open()),
        (Refusal::NotNow, vec![186])
    );
}

#[test]
fn losing_everything_at_cartwheel_leads_elsewhere() {
    let mut table = hero()
        .with_exits(&[169, 186])
        .crowns(5)
        .at("<book2Sect238/>");
    assert_eq!(
        table.refusal("gamble stake=6 guess=1"),
        Refusal::OutOfRange { min: 1, max: 5 }
    );
    assert_eq!(table.roll("gamble stake=5 guess=1", 5).open(), [169]);
}

#[test]
fn portholes_takes_the_stake_only_from_a_beaten_hero() {
    let throw = |digits: [u8; 6]| {
        hero()
            .crowns(3)
            .at("<book2sect308/>")
            .send_with("gamble", Luck::Typed(digits.into()))
            .crowns()
    };
    assert_eq!(
        [
            [1, 2, 3, 4, 4, 4],
            [9, 9, 1, 1, 0, 0],
            [4, 4, 1, 1, 5, 3],
            [0, 0, 1, 1, 9, 9]
        ]
        .map(throw),
        [9, 9, 3, 0]
    );
    assert!(!hero().crowns(2).at("<book2sect308/>").allows("gamble"));
    let mut table = hero().in_book(10).crowns(3).at("<book2sect308/>");
    assert_eq!(
        table
            .send_with("gamble", Luck::Typed(vec![1, 1, 1, 1, 2, 2]))
            .coins("lune"),
        24
    );
}

#[test]
fn the_javek_kills_on_a_nine_and_otherwise_does_no_harm() {
    let bitten = |digits: [u8; 2]| {
        hero()
            .fighting(15, 50, "<book3sect88/>")
            .send_with("fight", Luck::Typed(digits.into()))
            .endurance()
    };
    assert_eq!([[1, 8], [1, 9], [0, 9]].map(bitten), [20, 0, 20]);
}

#[test]
fn the_archery_duel_is_fought_for_target_points() {
    let mut table = hero().carrying("bow").fighting(22, 50,
        "<combat bow='true'/><book6sect26/><afterCombats><test combatsWon='false'><choiceState section='sect2' set='disabled'/></test></afterCombats>",
    );
    assert_eq!(
        table.roll("fight", 1).play().record().combats[0].target_points(),
        Some(42)
    );
    (0..6).for_each(|_| _ = table.roll("fight", 1));
    assert_eq!(
        (table.endurance(), table.open(), table.allows("fight")),
        (20, vec![3], false)
    );
}

#[test]
fn wagers_end_after_three_bets_or_the_last_crown() {
    let rules = "<numberPicker min='1' max='10' money='true' actionButton='Bet'/><book6sect284/>";
    let mut table = hero().with_exits(&[336, 347, 76]).crowns(5).at(rules);
    let mut bet = |digits: [u8; 2]| {
        (
            table
                .send_with("number value=2", Luck::Typed(digits.into()))
                .crowns(),
            table.open(),
        )
    };
    assert_eq!(
        [[4, 0], [3, 0], [2, 0]].map(&mut bet),
        [(9, vec![336]), (9, vec![336]), (7, vec![347])]
    );
    let mut table = hero().with_exits(&[336, 347, 76]).crowns(2).at(rules);
    assert_eq!(
        table
            .roll("number value=2", 0)
            .send("choose to=sect76")
            .crowns(),
        0
    );
}

#[test]
fn three_shots_and_mastery_of_the_bow_decide_who_qualifies() {
    let shoot = |setup: Setup, last| {
        let mut table = setup.with_exits(&[103, 26]).at("<book6sect340/>");
        assert_eq!(
            table.roll("roll table=0", 2).roll("roll table=1", 2).open(),
            [0; 0]
        );
        table.roll("roll table=2", last).open()
    };
    let archer = || hero().in_book(6);
    assert_eq!(
        [
            shoot(archer(), 3),
            shoot(archer(), 4),
            shoot(archer().skilled_with("bow"), 1)
        ],
        [[103], [26], [26]]
    );
}

#[test]
fn a_coin_takes_half_the_backpack_meals_included() {
    let toss = |die| {
        let mut table = hero()
            .carrying("rope torch key meal meal")
            .at_with("<book9sect91/>", Luck::Always(die));
        (table.revisit().carried(), table.amount("meal"))
    };
    assert_eq!(
        [toss(4), toss(5)],
        [("key".into(), 1), ("rope torch".into(), 0)]
    );
}

#[test]
fn the_duel_with_the_double_is_always_at_minus_four() {
    let mut table = hero()
        .in_book(19)
        .knowing("deliver kaisurge")
        .carrying("bronzedisc strength")
        .at("<book19sect304/>");
    table
        .send("use object=strength")
        .send("psychic attack=surge");
    assert_eq!(
        (
            table.ratio(),
            table.enemy_endurance(),
            table.play().record().combats.len()
        ),
        (-4, 16, 1)
    );
}

#[test]
fn robbers_suffer_the_stolen_weapons_damage_and_may_be_granted_its_power() {
    let rules = "<damageKaiWeapon damage='-1'/><drop objectId='kaiweapon' restorePoint='lostKaiWeapon'/><book28sect71/>";
    let mut table = hero()
        .in_book(28)
        .carrying("kaistar")
        .fighting(15, 50, rules);
    assert_eq!(
        [table.ratio(), table.send("optionalRule on=true").ratio()],
        [1, -1]
    );
    assert!(!table.roll("fight", 0).allows("optionalRule on=false"));
}

#[test]
fn the_three_wares_cost_ten_crowns_or_one_special_item() {
    let take_all =
        ["klorvapotion", "sabitoroot", "anduiflask"].map(|ware| format!("take object={ware}"));
    let trader = || {
        hero()
            .crowns(12)
            .carrying("ring")
            .at("<onInventoryEvent><book28sect192/></onInventoryEvent>")
    };
    let mut buyer = trader();
    take_all.iter().for_each(|take| _ = buyer.send(take));
    assert_eq!(
        buyer
            .send("drop object=sabitoroot")
            .send("take object=sabitoroot")
            .crowns(),
        2
    );

    let mut swapper = trader();
    assert!(swapper.send("drop object=ring").allows("take object=ring"));
    take_all.iter().for_each(|take| _ = swapper.send(take));
    assert_eq!(
        (swapper.crowns(), swapper.refusal("take object=ring")),
        (
            12,
            Refusal::Bartered {
                object: "ring".into()
            }
        )
    );
}

#[test]
fn a_wound_of_more_than_three_goes_one_deeper() {
    let wound = |die| {
        50 - hero()
            .carrying("axe")
            .fighting(15, 50, "<book29sect342/>")
            .roll("fight", die)
            .enemy_endurance()
    };
    assert_eq!([wound(1), wound(2)], [3, 5]);
}

#[test]
fn a_special_section_may_be_named_by_its_number_alone_in_any_book() {
    for (usual, section) in [
        ("book2sect308", 308),
        ("book2Sect238", 238),
        ("book19sect304", 304),
        ("book6sect26", 26),
    ] {
        let [usual, forked] = [
            format!("<{usual}/>"),
            format!("<specialSection sectionId='sect{section}'/>"),
        ]
        .map(|rule| hero().in_book(10).adventure(&rule));
        assert_eq!(forked.mechanics.diagnostics, []);
        assert_eq!(forked.mechanics.sections, usual.mechanics.sections);
    }
}

//! The controls that only some sections have.

use egui_kittest::kittest::Queryable;
use lorestone_book::Id;
use lorestone_engine::lone_wolf::MAGNAKAI;
use lorestone_engine::{Attack, Hero, Item, Options};

use super::Window;
use super::games::{hero, one_page};
use super::playing::TYPED;
use crate::shared::Request;

pub const ON: &str = r#"<choice idref="sect2">Walk on: <link-text>turn to 2</link-text>.</choice>"#;

pub fn enemy(name: &str) -> String {
    let score = |class: &str, value: u8| {
        format!(r#"<enemy-attribute class="{class}">{value}</enemy-attribute>"#)
    };
    format!(
        "<combat><enemy>{name}</enemy>{}{}</combat>",
        score("combatskill", 15),
        score("endurance", 90)
    )
}

fn laden() -> Hero {
    let mut laden = hero();
    laden.gear.backpack = vec![Item::new(Id::of("torch"), 1); 7];
    laden
}

#[test]
fn taking_asks_what_to_drop_only_when_there_is_no_room() {
    let offers = r#"<object objectId="rope"/><object objectId="mace"/>"#;
    let mut window = Window::on_page(ON, offers, laden());
    window.click("Take Mace");
    window.assert_hides("Make room");
    window.click("Take Rope");
    window.assert_hides("Drop Axe");
    window.click("Drop Meal and take Rope");
    window.assert_hides("Make room");
    let gear = window.hero().gear;
    assert!(gear.has(Id::of("mace")) && gear.has(Id::of("rope")) && window.amount("meal") == 0);
}

#[test]
fn a_shop_takes_a_weapon_in_part_payment_but_not_one_for_its_like() {
    let mut armed = hero();
    armed.gear.weapons.push(Item::new(Id::of("bow"), 1));
    let shop = r#"<object objectId="bow" price="4"/><sell objectId="axe" price="2"/>"#;
    let mut window = Window::on_page(ON, shop, armed);
    window.click("Buy Bow");
    window.assert_hides("Drop Bow");
    window.click("Sell Axe for 2 Gold Crowns and take Bow");
    assert_eq!(window.amount("crown"), 3);
    assert!(window.control("Buy Bow").is_none());
}

#[test]
fn a_capture_shows_every_loss_and_the_gravest_first() {
    let mut rich = laden();
    let special = ["map", "helmet", "shield", "quiver"].map(|id| Item::new(Id::of(id), 1));
    rich.gear.special = special.into();
    let window = Window::on_page(ON, r#"<drop objectId="all"/>"#, rich);
    let words = window.words();
    let lost: Vec<_> = words
        .lines()
        .filter_map(|line| line.strip_prefix("Lost "))
        .collect();
    assert_eq!(lost.len(), 14, "{lost:?}");
    assert_eq!(lost[..5], ["Shield", "Helmet", "Map", "Quiver", "Axe"]);
}

#[test]
fn leaving_a_gift_behind_asks_first() {
    let mut window = Window::on_page(ON, r#"<pick objectId="rope"/>"#, laden());
    window.click("Walk on");
    window.assert_shows("Before you go on");
    window.click("Cancel");
    assert_eq!(window.section(), "sect1");
    window.click("Walk on");
    window.click("Go on");
    assert_eq!(window.section(), "sect2");
}

#[test]
fn coins_are_taken_and_dropped_by_amount() {
    let mut window = Window::on_page(ON, r#"<object objectId="money" count="10"/>"#, hero());
    window.click("Less: 10 Gold Crowns");
    window.click("Take 10 Gold Crowns");
    assert_eq!(window.amount("crown"), 14);
    window.click("14 Gold Crowns");
    window.click("More: 14 Gold Crowns");
    window.click("Drop 14 Gold Crowns");
    assert_eq!(window.amount("crown"), 12);
}

#[test]
fn a_potion_is_drunk_and_a_weapon_wielded_from_the_chart() {
    let mut wounded = Hero {
        endurance: 10,
        ..hero()
    };
    wounded
        .gear
        .backpack
        .push(Item::new(Id::of("healingpotion"), 1));
    wounded.gear.weapons.push(Item::new(Id::of("mace"), 1));
    let mut window = Window::on_page(ON, "", wounded);
    for control in ["Healing Potion", "Use Healing Potion", "Mace", "Wield Mace"] {
        window.click(control);
    }
    let hero = window.hero();
    assert_eq!(
        (hero.endurance, hero.selected_weapon),
        (14, Some(Id::of("mace")))
    );
}

#[test]
fn a_rolls_bonus_opens_into_its_terms() {
    let text = r#"<p>Pick from the <a idref="random">table</a>.</p>"#;
    let rules = r#"<test hasDiscipline="tracking"><randomTableIncrement increment="2"/></test><randomTable/>"#;
    let mut window = Window::new();
    window.start(one_page(text, rules), "sect1", hero(), TYPED);
    window.click("Modifier +2");
    window.assert_shows("Tracking +2");
    // The link in the text rolls too.
    window.click("table");
    window.click("4");
    window.assert_shows("You picked 4; with +2 that makes 6.");
}

#[test]
fn enemies_can_be_faced_in_any_order_where_the_text_allows() {
    let rules = "<combat index='1' anyOrder='true'/>";
    let mut window = Window::on_page(&(enemy("Goat") + &enemy("Gander")), rules, hero());
    window.click("Face Gander");
    window.click("Fight a round");
    let rounds = window.play(|play| [0, 1].map(|index| play.record().combats[index].rounds.len()));
    assert_eq!(rounds, [0, 1]);
}

#[test]
fn a_psychic_attack_is_switched_on_in_the_fight() {
    let book = format!(
        r#"<gamebook id="6"><meta><title>Six</title></meta><section class="numbered" id="sect1"><data>{}</data></section></gamebook>"#,
        enemy("Goat")
    );
    let mut psychic = hero();
    psychic.train(MAGNAKAI, |training| {
        training.disciplines = vec![Id::of("psisurge")]
    });
    let mut window = Window::new();
    window.start(
        lorestone_testing::volume(&book, None, None),
        "sect1",
        psychic,
        Options::default(),
    );
    window.click("Psi-surge (−2 a round)");
    assert_eq!(
        window.play(|play| play.record().combats[0].attack),
        Attack::Surge
    );
}

#[test]
fn the_wheel_takes_a_stake_and_a_guess() {
    let mut window = Window::new();
    window.start(one_page(ON, "<book2Sect238/>"), "sect1", hero(), TYPED);
    for control in ["Bet on 7", "More: Stake", "Play", "7"] {
        window.click(control);
    }
    window.assert_shows("Won 16 Gold Crowns");
    assert_eq!(window.amount("crown"), 21);
}

#[test]
fn a_number_waits_for_the_choice_that_spends_it() {
    let rules = r#"<numberPicker text="Your bribe" min="1" money="true"/>
        <choiceSelected section="all"><pick class="money" count="-[NUMBERPICKER]"/></choiceSelected>"#;
    let mut window = Window::on_page(ON, rules, hero());
    for control in ["More: Your bribe", "More: Your bribe", "Walk on"] {
        window.click(control);
    }
    assert_eq!(window.amount("crown"), 2);
}

#[test]
fn a_discipline_picker_asks_before_it_acts() {
    let rules = r#"<disciplinePicker text="Give one up" actionButton="Choose" confirmText="confirmDisableDiscipline"/>"#;
    let mut window = Window::on_page(ON, rules, hero());
    window.click("Tracking");
    assert_eq!(window.play(|play| play.record().picked_discipline), None);
    window.click("Go on");
    assert_eq!(
        window.play(|play| play.record().picked_discipline),
        Some(Id::of("tracking"))
    );
}

#[test]
fn words_that_a_rule_makes_a_choice_can_be_taken() {
    let rules = r#"<textToChoice text="duck under" section="sect2"/>"#;
    let mut window = Window::on_page("<p>You could duck under the beam.</p>", rules, hero());
    window.click("duck under");
    assert_eq!(window.section(), "sect2");
}

#[test]
fn a_book_without_rules_plays_as_on_paper() {
    let book = include_str!("../../tests/fixtures/ferry/ferry.xml");
    let mut window = Window::new();
    window.start(
        lorestone_testing::volume(book, None, None),
        "sect1",
        hero(),
        Options::default(),
    );
    for control in [
        "If you have Sixth Sense",
        "Pick a number",
        "5 or higher",
        "When you have done",
    ] {
        window.click(control);
    }
    window.tab_to_field("Choose a number");
    window.type_text("8");
    window.click("Confirm");
    assert!(window.play(|play| play.has_won()));
}

#[test]
fn a_rules_toast_stays_for_its_duration() {
    let rules = r#"<onInventoryEvent>
        <toast text="Brief" duration="1000"/><toast text="Usual"/><toast text="Long" duration="20000"/>
    </onInventoryEvent>"#;
    let mut window = Window::on_page("<p>Rain.</p>", rules, hero());
    let drop = lorestone_testing::command("drop object=axe");
    window.with(|shared| shared.request(Request::Command(drop)));
    for (seconds, left) in [
        (0.0, "Brief Usual Long"),
        (2.0, "Usual Long"),
        (10.0, "Long"),
        (10.0, ""),
    ] {
        window.wait(seconds);
        let shown = ["Brief", "Usual", "Long"]
            .into_iter()
            .filter(|text| window.harness.query_by_label(text).is_some());
        assert_eq!(shown.collect::<Vec<_>>().join(" "), left);
    }
}

#[test]
fn each_limit_on_picks_is_counted_over_its_own_offers() {
    let rules = r#"<object objectId="rope"/><object objectId="torch"/><object objectId="tinderbox"/>
        <pickLimit count="1" objectId="rope|tinderbox"/><pickLimit count="2" objectId="torch"/>"#;
    let mut window = Window::on_page(ON, rules, hero());
    window.click("Take Rope");
    let words = window.words();
    let places = [
        "1 of 1 taken",
        "Take Tinderbox",
        "0 of 2 taken",
        "Take Torch",
    ]
    .map(|text| words.find(text).unwrap());
    assert!(places.is_sorted(), "{words}");
}

use lorestone_book::{Id, Lang};
use lorestone_engine::{Command, CreationTask, Luck, Play, Refusal};
use lorestone_testing::{Setup, Table, command, hero};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

fn book(number: u8) -> Setup {
    let upgrade = if number == 13 {
        "<removeSpecialGrandMaster/><grandMasterUpgrade/>"
    } else {
        ""
    };
    let name = if number > 20 { "<setKaiName/>" } else { "" };
    hero()
        .in_book(number)
        .then("tssf", "<endurance count='[MAXENDURANCE]'/>")
        .then("gamerulz", &format!("<setSkills/>{upgrade}{name}"))
        .then("discplnz", "<setDisciplines/>")
        .then("kaiwisdm", "<tag id='advised'/>")
        .then("equipmnt", "<randomTable><pick class='money' count='[RANDOM]'/></randomTable><chooseEquipment text='Roll'/>")
}

/// `veteran` wins his book and opens book `next`.
fn carried_into(veteran: Setup, next: u8) -> Table {
    let mut won = veteran.at("<kaiMonasteryStorage/>");
    if won.allows("deposit object=shield") {
        won.send("deposit object=shield");
    }
    won.send("force to=sect400");
    let adventure = book(next).adventure("");
    let step = won
        .play()
        .next_book(&adventure, Lang::En, Luck::Always(0))
        .unwrap();
    Table {
        adventure,
        state: step.state,
        events: step.events,
    }
}

fn scores(table: &Table) -> (i32, i32) {
    (
        table.state.hero.combat_skill,
        table.state.hero.base_endurance,
    )
}

#[test]
fn each_series_has_its_own_scores_and_number_of_disciplines() {
    for (number, expected, disciplines) in [
        (1, (13, 27), 5),
        (6, (13, 27), 3),
        (14, (28, 37), 4),
        (21, (28, 37), 5),
    ] {
        let mut table = book(number).creating();
        table
            .send_with("rollScores", Luck::Typed(vec![3, 7]))
            .send("rollHero")
            .send("begin");
        assert_eq!(
            (scores(&table), table.play().training().disciplines.len()),
            (expected, disciplines)
        );
        assert_eq!(
            (table.play().section(), table.state.hero.tags.len()),
            ("sect1".into(), 1)
        );
    }
}

#[test]
fn a_zero_is_rolled_again_only_in_the_first_twelve_spanish_books() {
    let creating = |number, lang| {
        let mut setup = book(number);
        setup.game.lang = lang;
        setup.creating()
    };
    assert_eq!(
        scores(creating(1, Lang::En).roll("rollScores", 0)),
        (10, 20)
    );
    assert_eq!(
        scores(creating(14, Lang::Es).roll("rollScores", 0)),
        (25, 30)
    );
    assert_eq!(
        scores(creating(12, Lang::Es).send_with("rollScores", Luck::Typed(vec![0, 2, 0, 5]))),
        (12, 25)
    );
    assert_eq!(
        creating(1, Lang::Es)
            .play()
            .apply(&command("rollScores"), Luck::Always(0)),
        Err(Refusal::EndlessReroll)
    );
}

#[test]
fn the_book_begins_only_when_every_step_is_done() {
    let mut table = book(6).creating();
    let unfinished =
        |table: &Table, task| assert_eq!(table.refusal("begin"), Refusal::Unfinished { task });
    unfinished(&table, CreationTask::Scores);
    unfinished(table.send("rollScores"), CreationTask::Disciplines);
    table
        .send("learn discipline=wpnmstry")
        .send("learn discipline=nexus")
        .send("learn discipline=curing");
    assert_eq!(
        table.refusal("learn discipline=psiscrn"),
        Refusal::NoPicksLeft
    );
    unfinished(&table, CreationTask::Weapons);
    unfinished(
        table
            .send("train weapon=bow")
            .send("train weapon=axe")
            .send("train weapon=mace"),
        CreationTask::Equipment,
    );
    unfinished(
        table.roll("roll", 4).send("unlearn discipline=nexus"),
        CreationTask::Disciplines,
    );
    assert_eq!(
        table
            .send("learn discipline=psiscrn")
            .send("begin")
            .crowns(),
        4
    );
}

#[test]
fn weaponskill_rolls_its_weapon_once() {
    let mut table = book(1).creating();
    table
        .roll("learn discipline=wepnskll", 8)
        .send("unlearn discipline=wepnskll")
        .roll("learn discipline=wepnskll", 0);
    assert_eq!(table.play().training().weapons, ["quarterstaff"]);
}

#[test]
fn a_new_order_hero_rolls_or_types_a_name() {
    let mut table = book(21).creating();
    assert_eq!(
        table
            .send_with("rollName", Luck::Typed(vec![4, 2]))
            .state
            .hero
            .name
            .as_deref(),
        Some("Moon Hawk")
    );
    assert_eq!(
        table.send("name name=Ash").state.hero.name.as_deref(),
        Some("Ash")
    );
}

#[test]
fn a_kai_weapon_is_chosen_or_rolled_but_not_both() {
    let rules = "<randomTable index='1'><pick objectId='spawnsmite'/></randomTable><kaiWeaponPicker text='Choose' actionButton='Go'/>";
    assert!(
        !hero()
            .at(rules)
            .send("kaiWeapon object=kaistar")
            .allows("roll table=1")
    );
    assert!(
        !hero()
            .at(rules)
            .send("roll table=1")
            .allows("kaiWeapon object=kaistar")
    );
}

#[test]
fn the_equipment_limit_counts_kinds_of_object_and_frees_a_place_on_return() {
    let mut table = hero().at("</section><section id='sect1' pickMaximum='2'><test expression='1'>
        <object objectId='meal'/><object objectId='meal'/><object objectId='rope'/><object objectId='axe'/><object objectId='money' count='3'/></test>");
    table
        .send("take object=meal")
        .send("take object=money")
        .send("take object=rope")
        .send("take object=meal");
    assert_eq!(
        table.refusal("take object=axe"),
        Refusal::PickLimit { limit: 2 }
    );
    assert!(table.send("drop object=rope").allows("take object=axe"));
}

#[test]
fn a_carried_hero_gains_one_discipline_and_one_weapon_and_gives_up_none() {
    let veteran = hero()
        .in_book(6)
        .knowing("nexus curing")
        .skilled_with("axe bow mace")
        .carrying("rope shield");
    let mut table = carried_into(veteran, 7);
    assert_eq!(
        (disciplines_allowed(&table), table.play().weapons_allowed()),
        (4, 4)
    );
    assert_eq!(
        table.refusal("unlearn discipline=nexus"),
        Refusal::AlreadyMastered
    );
    assert_eq!(
        table.refusal("untrain weapon=axe"),
        Refusal::AlreadyMastered
    );
    table.send("rollHero").send("begin");
    assert_eq!(
        (
            scores(&table),
            table.carried().as_str(),
            table.state.hero.store.len()
        ),
        ((15, 25), "rope", 1)
    );
}

#[test]
fn a_kai_lord_enters_the_magnakai_books_with_a_weaponskill() {
    let table = carried_into(hero().in_book(5).knowing("hunting"), 6);
    assert_eq!(
        table
            .state
            .hero
            .training_in(lorestone_engine::lone_wolf::KAI)
            .weapons,
        ["dagger"]
    );
    assert_eq!(disciplines_allowed(&table), 3);
}

#[test]
fn book_thirteen_culls_special_items_and_offers_an_upgrade() {
    let upgraded = |choice: &str| {
        let veteran = hero()
            .in_book(12)
            .knowing("nexus")
            .carrying("axe ring crystalstar shield")
            .crowns(9);
        let mut table = carried_into(veteran, 13);
        assert_eq!(
            (table.carried().as_str(), table.state.hero.store.len()),
            ("axe crystalstar", 0)
        );
        table.send(&format!("upgrade choice={choice}"));
        (
            scores(&table),
            table
                .play()
                .bonuses()
                .filter(|bonus| !bonus.needs.is_empty())
                .count(),
            table.crowns(),
        )
    };
    assert_eq!(
        [
            "same",
            "increaseScores",
            "reroll",
            "rerollWithoutLoyalty",
            "newHero"
        ]
        .map(upgraded),
        [
            ((15, 25), 4, 9),
            ((30, 35), 4, 9),
            ((0, 0), 4, 9),
            ((0, 0), 0, 9),
            ((0, 0), 0, 0)
        ]
    );
}

#[test]
fn the_new_order_starts_with_a_new_hero() {
    let table = carried_into(hero().in_book(20).knowing("nexus").carrying("axe"), 21);
    assert_eq!((scores(&table), table.carried().as_str()), ((0, 0), ""));
}

#[test]
fn a_rolled_hero_takes_up_the_weapon_that_he_is_skilled_with() {
    let armoury = "<pick objectId='axe'/><object objectId='dagger'/><object objectId='mace'/>
        <object objectId='sword'/><randomTable/><chooseEquipment text='Choose'/>";
    for seed in 0..10 {
        let mut setup = hero().skilled_with("sword").then("equipmnt", armoury);
        setup.game.seed = seed;
        let adventure = setup.adventure("");
        let opened = setup
            .game
            .start(&adventure, setup.hero, Id::of("equipmnt"), Luck::Seeded);
        let state = opened.unwrap().state;
        let made = Play::new(&adventure, &state).apply(&command("rollHero"), Luck::Seeded);
        assert_eq!(made.unwrap().state.hero.selected_weapon.unwrap(), "sword");
    }
}

fn disciplines_allowed(table: &Table) -> usize {
    table
        .play()
        .powers_allowed(table.play().power_picks().next().unwrap())
}

#[test]
fn creation_lists_exactly_the_picks_that_it_permits() {
    let veteran = book(6)
        .knowing("wpnmstry curing nexus")
        .skilled_with("axe bow mace");
    let novices = [1, 6, 14, 21].map(|number| book(number).creating());
    let mut generator = ChaCha8Rng::seed_from_u64(0);
    for mut table in novices.into_iter().chain([carried_into(veteran, 7)]) {
        let system = table.adventure.system.clone();
        let mut picks = vec![Command::RollHero, Command::Begin];
        for discipline in system.powers.iter().flat_map(|group| group.ids()) {
            picks.extend([
                Command::Learn { discipline },
                Command::Unlearn { discipline },
            ]);
        }
        for &weapon in system.weapon_types() {
            picks.extend([Command::Train { weapon }, Command::Untrain { weapon }]);
        }
        for _ in 0..200 {
            let play = table.play();
            let mut actions = play.actions();
            for pick in &picks {
                assert_eq!(
                    actions.contains(pick),
                    play.permits(pick).is_ok(),
                    "{pick:?}"
                );
            }
            actions.retain(|action| *action != Command::Begin);
            let action = actions.choose(&mut generator).unwrap();
            table.state = play.apply(action, Luck::Seeded).unwrap().state;
        }
    }
}

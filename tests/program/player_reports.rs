//! Faults that players met in other programs, played here in the real books with the 2026 pack.

use std::path::PathBuf;
use std::sync::LazyLock;

use lorestone_testing::test_data;
use serde_json::{Value, json};

use crate::support::{Protocol, add_real_books, lorestone};

static HOME: LazyLock<PathBuf> = LazyLock::new(|| {
    let home = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("player-reports");
    let _ = std::fs::remove_dir_all(&home);
    add_real_books(&home, &["en/xml", "es/xml/01hdlo.xml"], "2026");
    home
});

struct Game {
    protocol: Protocol,
    state: Value,
}

/// COMBAT SKILL 15, ENDURANCE 25 and a Sword, with `changes`.
fn at(book: u8, section: u32, changes: Value) -> Game {
    let mut hero = json!({"combatSkill": 15, "endurance": 25, "weapons": ["sword"]});
    hero.as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    let mut game = Game::open(&HOME);
    assert!(game.sends(
        json!({"do": "start", "book": book, "section": format!("sect{section}"), "hero": hero})
    ));
    game
}

impl Game {
    fn open(home: &std::path::Path) -> Self {
        Self {
            protocol: Protocol::open(home, &[]),
            state: Value::Null,
        }
    }

    fn sends(&mut self, command: Value) -> bool {
        let mut reply = self.protocol.send(&command);
        self.state = reply["state"].take();
        reply["ok"] == true
    }

    /// `"take object=rope count=2"`. Says whether it was accepted.
    fn tries(&mut self, words: &str) -> bool {
        let mut words = words.split(' ');
        let mut command = json!({"do": words.next()});
        for (key, value) in words.map(|word| word.split_once('=').unwrap()) {
            command[key] = serde_json::from_str(value).unwrap_or_else(|_| value.into());
        }
        self.sends(command)
    }

    /// Commands parted by commas, all of which must be accepted.
    #[track_caller]
    fn play(&mut self, commands: &str) -> &Value {
        commands
            .split(", ")
            .for_each(|command| assert!(self.tries(command), "{command}"));
        &self.state
    }

    fn ratio(&self) -> &Value {
        &self.state["combats"][0]["ratio"]
    }

    fn enemy(&self) -> &Value {
        &self.state["combats"][0]["enemyEndurance"]
    }

    fn go_on_to_next_book(&mut self, last_section: &str) {
        self.play(&format!("force to={last_section}, nextBook, rollHero"));
    }
}

/// The first so many of some Special Items.
fn trinkets(count: usize) -> Value {
    let names = "silverhelm copperkey onyxmedallion glowingcrystal blackcrystalcube stoneeffigy whitepass \
                 portbaxticket gaolerkeys silverkeybook3 trianglebluestone sealofhammerdal";
    names.split(' ').take(count).collect()
}

macro_rules! reports {
    ($(fn $name:ident() $body:block)*) => {$(
        #[test]
        #[ignore = "needs the books and the rule packs"]
        fn $name() $body
    )*};
}

reports! {
    fn the_results_table_is_read_in_the_right_column() {
        let mut game = at(7, 233, json!({"combatSkill": 18}));
        assert_eq!(game.play("fight die=4")["endurance"], 22);
        assert_eq!(game.enemy(), 10);
        assert_eq!(at(7, 233, json!({"combatSkill": 6})).play("fight die=2")["dead"], true);
    }

    fn mindblast_from_the_kai_books_doubles_the_worms_losses() {
        let mut game = at(7, 233, json!({"disciplines": {"kai": ["mndblst"], "magnakai": ["nexus"]}}));
        assert_eq!(game.ratio(), 0);
        game.play("fight die=4");
        assert_eq!(game.enemy(), 17 - 12);
    }

    fn two_handfuls_of_alether_berries_add_two_in_all() {
        let mut game = at(7, 233, json!({"backpack": ["aletherberries", "aletherberries"]}));
        game.play("use object=aletherberries");
        game.tries("use object=aletherberries");
        assert_eq!(game.ratio(), 0);
    }

    fn the_combat_of_minds_counts_only_what_its_text_allows() {
        let mut game = at(11, 270, json!({
            "currentEndurance": 29,
            "disciplines": {"magnakai": ["wpnmstry", "anmlctrl", "invsblty", "nexus", "dvnation"]},
            "special": ["sommerswerd", "shield", "silverhelm", "psychicring", "chainmail"],
            "selectedWeapon": "sommerswerd",
            "backpack": ["potionofstrength"],
        }));
        game.play("use object=potionofstrength, look, look, look");
        assert_eq!(game.ratio(), 22 - 25);
        assert_eq!([&game.state["endurance"], &game.state["maxEndurance"]], [25, 25]);
        while game.tries("fight die=0") {}
        assert_eq!([&game.state["endurance"], &game.state["maxEndurance"]], [29, 29]);
    }

    fn the_least_bet_on_the_pit_fight_is_ten_kika() {
        let mut game = at(12, 61, json!({"money": {"kika": 30}}));
        assert!(!game.tries("number value=1"));
        assert_eq!(game.play("number value=10, choose to=sect225")["money"]["kika"], 20);
    }

    fn a_rule_passed_over_on_entry_does_not_fire_later() {
        let mut toll = at(16, 169, json!({"money": {"crown": 8}, "weapons": ["sword", "axe"], "backpack": ["rope"]}));
        let state = toll.play("wield object=axe");
        assert_eq!((&state["money"], &state["enabled"]), (&json!({"crown": 3}), &json!(["sect323"])));

        let mut acid = at(19, 328, json!({"special": ["sommerswerd"], "selectedWeapon": "sommerswerd"}));
        assert_eq!(acid.play("wield object=sword")["weapons"], json!(["sword"]));

        let mut coins = at(3, 152, json!({"money": {"crown": 8}}));
        assert_eq!(coins.play("number value=5, roll die=3, drop object=sword")["enabled"], json!(["sect319"]));
    }

    fn the_stake_comes_before_the_roll() {
        let mut late = at(21, 51, json!({}));
        late.play("roll die=1");
        assert!(!late.tries("number value=7"));
        assert_eq!(late.state["enabled"], json!(["sect342"]));
        let mut early = at(21, 51, json!({}));
        let state = early.play("number value=7, roll die=1");
        assert_eq!((&state["endurance"], &state["enabled"]), (&json!(18), &json!(["sect203"])));
    }

    fn buying_a_ticket_does_not_heal_again() {
        let mut game = at(6, 10, json!({"currentEndurance": 10, "disciplines": {"magnakai": ["curing"]}, "money": {"crown": 20}}));
        assert_eq!(game.play("take object=luyenticket")["endurance"], 11);
    }

    fn there_is_always_a_way_forward() {
        assert_eq!(at(18, 296, json!({})).play("roll die=2")["enabled"], json!(["sect43"]));
        let mut laden = at(12, 133, json!({"special": trinkets(12)}));
        let state = laden.play("drop object=copperkey, take object=helshezag, wield object=helshezag, fight die=0");
        assert_eq!(state["selectedWeapon"], "helshezag");
        let mut beggared = at(6, 284, json!({"money": {"crown": 1}}));
        assert_eq!(beggared.play("number value=1 die=5")["enabled"], json!(["sect76"]));
    }

    fn deaths_that_the_pack_leaves_unmarked_kill() {
        for (book, section) in [(23, 162), (24, 42), (24, 111), (24, 267), (24, 300), (29, 253)] {
            assert_eq!(at(book, section, json!({})).state["dead"], true, "{book}:{section}");
        }
    }

    fn misspelt_ids_match_what_they_mean() {
        assert_eq!(at(21, 137, json!({})).state["mealPending"], true);
        assert_eq!(at(18, 240, json!({"tags": ["isleofghosts"]})).state["enabled"], json!(["sect279"]));
        assert_eq!(at(23, 277, json!({})).state["enabled"], json!(["sect9"]));
    }

    fn what_is_confiscated_comes_back_once() {
        let mut game = at(22, 210, json!({"special": ["sunstrike"]}));
        assert_eq!(game.play("force to=sect45")["special"], json!(["ironkey22", "sunstrike"]));
    }

    fn the_crystal_lock_opens_to_its_own_number() {
        assert_eq!(at(17, 213, json!({})).play("number value=20")["section"], "sect20");
        assert_eq!(at(17, 213, json!({})).play("number value=10")["section"], "sect199");
    }

    fn a_meal_sells_as_a_backpack_item() {
        let mut game = at(21, 155, json!({"meals": 2}));
        let state = game.play("sell object=meal");
        assert_eq!((&state["meals"], &state["money"]), (&json!(1), &json!({"crown": 1})));
    }

    fn twin_rules_both_act() {
        assert_eq!(at(16, 117, json!({})).state["offered"], json!(["meal", "meal"]));
    }

    fn a_meal_is_an_object() {
        assert_eq!(at(29, 4, json!({"meals": 1})).state["enabled"], json!(["sect254", "sect38"]));
    }

    fn every_coin_is_lost_in_prison_and_comes_back() {
        let purse = json!({"crown": 7, "lune": 5});
        let mut game = at(5, 10, json!({"money": purse}));
        assert_eq!(game.state["money"], json!({}));
        assert_eq!(game.play("force to=sect14")["money"], purse);
    }

    fn having_been_given_the_pendant_counts_after_it_is_lost() {
        let mut game = at(1, 349, json!({}));
        game.play("drop object=crystalstar");
        for _ in 1..5 {
            game.go_on_to_next_book("sect350");
            game.play("begin");
        }
        assert_eq!(game.play("force to=sect288")["enabled"], json!(["sect399"]));
    }

    fn the_javeks_bite_kills_or_does_nothing() {
        assert_eq!(at(3, 88, json!({"combatSkill": 10})).play("fight die=1")["endurance"], 25);
        assert_eq!(at(3, 88, json!({"combatSkill": 8})).play("fight die=9")["dead"], true);
    }

    fn special_items_are_limited_from_book_8() {
        let rich = json!({"special": trinkets(12), "money": {"crown": 20}});
        assert!(at(6, 10, rich.clone()).tries("take object=rhemticket"));
        assert!(!at(8, 242, rich).tries("take object=greycrystalring"));
    }

    fn any_number_of_fireseeds_is_one_special_item() {
        let mut special = trinkets(10);
        special.as_array_mut().unwrap().push("fireseed".into());
        let mut game = at(8, 242, json!({"special": special, "fireseeds": 5}));
        assert_eq!(game.play("take object=greycrystalring")["special"].as_array().unwrap().len(), 12);
    }

    fn restarting_a_book_puts_the_monastery_back_as_it_was() {
        let mut game = at(5, 1, json!({"backpack": ["rope", "torch"]}));
        game.go_on_to_next_book("sect400");
        game.play("deposit object=rope, begin");
        game.go_on_to_next_book("sect350");
        assert_eq!(game.play("deposit object=torch, begin, edit what=endurance value=0")["dead"], true);
        let stored = game.play("restart")["monastery"].as_array().unwrap();
        assert!(stored.contains(&"rope".into()) && !stored.contains(&"torch".into()), "{stored:?}");
    }

    fn a_zero_for_a_score_is_rolled_again_only_in_spanish() {
        let mut game = Game::open(&HOME);
        assert_eq!(game.play("new book=1 lang=en, rollScores dice=[0,4,5]")["combatSkill"], 10);
        assert_eq!(game.play("new book=1 lang=es, rollScores dice=[0,4,5]")["combatSkill"], 14);
    }

    fn a_save_with_a_byte_order_mark_loads() {
        let folder = tempfile::tempdir().unwrap();
        let (path, save) = (folder.path().join("save.json"), test_data().join("kai-chronicles-saves/01.json"));
        std::fs::write(&path, [b"\xef\xbb\xbf", &std::fs::read(save).unwrap()[..]].concat()).unwrap();
        assert!(Game::open(&HOME).sends(json!({"do": "load", "path": path})));
    }
}

#[test]
fn an_empty_zip_gets_a_plain_message() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("empty.zip");
    std::fs::write(&path, [b"PK\x05\x06", &[0; 18][..]].concat()).unwrap();
    let output = lorestone(folder.path())
        .args(["library", "add"])
        .arg(path)
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        message.contains("empty.zip") && !message.contains("panicked"),
        "{message}"
    );
}

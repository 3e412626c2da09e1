use lorestone_analysis::why_shut;
use lorestone_book::Lang;

use lorestone_locale::Words;
use lorestone_testing::{Table, hero, lone_wolf};

const SHUT_ALL: &str = "<choiceState section='all' set='disabled'/>";
const SHUT_2: &str = "<choiceState section='sect2' set='disabled'/>";
const SHUT_3: &str = "<choiceState section='sect3' set='disabled'/>";
const OPEN_2: &str = "<choiceState section='sect2' set='enabled'/>";
const OPEN_3: &str = "<choiceState section='sect3' set='enabled'/>";

/// The reason for each choice; an open one has an empty string.
fn reasons_in(table: &Table, lang: Lang) -> Vec<String> {
    let (play, volume) = (table.play(), lone_wolf(table.adventure.number as u8));
    let reasons = play
        .page()
        .choices
        .iter()
        .map(|choice| why_shut(play, choice));
    let words = Words::new(&volume, lang);
    reasons
        .map(|reason| reason.map(|it| words.reason(&it)).unwrap_or_default())
        .collect()
}

fn reasons(table: &Table) -> Vec<String> {
    reasons_in(table, Lang::En)
}

/// Section 2 if the condition holds, and otherwise section 3.
fn either(condition: &str) -> String {
    format!("<test not='true' {condition}>{SHUT_2}</test><test {condition}>{SHUT_3}</test>")
}

fn by_roll() -> String {
    format!("<randomTable><case to='4'>{OPEN_2}</case><case from='5'>{OPEN_3}</case></randomTable>")
}

#[test]
fn a_discipline_is_needed_or_in_the_way() {
    let rules = either("hasDiscipline='sixthsns|tracking'");
    assert_eq!(
        reasons(&hero().at(&rules)),
        ["Needs Sixth Sense or Tracking", ""]
    );
    assert_eq!(
        reasons_in(&hero().at(&rules), Lang::Es)[0],
        "Necesitas Sexto sentido o Rastreo"
    );
    assert_eq!(
        reasons(&hero().knowing("tracking").at(&rules)),
        ["", "Only without Tracking"]
    );
}

#[test]
fn a_reason_follows_what_is_carried() {
    let mut table = hero().carrying("rope").at(&either("hasObject='rope'"));
    assert_eq!(reasons(&table), ["", "Only without a Rope"]);
    assert_eq!(
        reasons(table.send("drop object=rope")),
        ["Needs a Rope", ""]
    );
    assert_eq!(
        reasons(&hero().at(&either("canUseBow='true'")))[0],
        "Needs a Bow with Arrows"
    );
}

#[test]
fn a_price_is_told_with_what_the_hero_has() {
    let with = |count| {
        reasons(
            &hero()
                .coins(count, "lune")
                .at(&either("expression='[LUNE] > 9'")),
        )
    };
    assert_eq!(with(4), ["Needs 10 Lune; you have 4", ""]);
    assert_eq!(with(14), ["", "Only with fewer than 10 Lune; you have 14"]);
    let reversed = either("expression='12 &lt;= [ENDURANCE]'");
    assert_eq!(
        reasons(&hero().endurance(7).at(&reversed))[0],
        "Needs 12 ENDURANCE; you have 7"
    );
}

#[test]
fn a_rank_goes_by_its_title_and_only_what_is_lacking_is_named() {
    let rules = format!(
        "{SHUT_2}<test hasDiscipline='nexus|curing'><test expression='[KAILEVEL] >= 6'>{OPEN_2}{SHUT_3}</test></test>"
    );
    let of =
        |book, rank, known| reasons(&hero().in_book(book).ranked(rank).knowing(known).at(&rules));
    assert_eq!(
        of(6, 3, "")[0],
        "Needs Nexus or Curing, and the rank of Principalin"
    );
    assert_eq!(of(6, 3, "nexus")[0], "Needs the rank of Principalin");
    assert_eq!(
        of(6, 6, "nexus")[1],
        "Only without Nexus or below the rank of Principalin"
    );
    assert_eq!(
        of(21, 5, "nexus")[0],
        "Needs the rank of Kai Grand Master Superior"
    );
}

#[test]
fn a_roll_is_awaited_and_then_named_with_its_bonus() {
    let mut table = hero().at(&format!(
        "{SHUT_ALL}<randomTableIncrement increment='2'/>{}",
        by_roll()
    ));
    assert_eq!(reasons(&table), ["Roll first"; 2]);
    assert_eq!(
        reasons(table.roll("roll", 1)),
        ["", "Your roll of 3 leads elsewhere"]
    );
}

#[test]
fn a_roll_that_is_not_on_offer_is_not_asked_for() {
    let rules = format!(
        "{SHUT_ALL}<test hasObject='rope'>{OPEN_2}</test><test not='true' hasObject='rope'>{}</test>",
        by_roll()
    );
    assert_eq!(
        reasons(&hero().carrying("rope").at(&rules)),
        ["", "Only without a Rope"]
    );
    assert_eq!(reasons(&hero().at(&rules)), ["Roll first"; 2]);
}

#[test]
fn a_meal_comes_before_a_roll_but_does_not_hide_a_lack() {
    assert_eq!(
        reasons(&hero().at(&format!("{SHUT_ALL}<meal/>{}", by_roll()))),
        ["Eat first"; 2]
    );
    assert_eq!(
        reasons(&hero().at(&format!("<meal/>{}", either("hasObject='rope'")))),
        ["Needs a Rope", "Eat first"]
    );
}

#[test]
fn a_fight_is_won_or_eluded() {
    let rules = format!(
        "{SHUT_ALL}<combat eludeTurn='1'/><afterCombats>{OPEN_2}</afterCombats><afterElude>{OPEN_3}</afterElude>"
    );
    let start = || hero().carrying("sword").fighting(15, 20, &rules);
    let mut table = start();
    assert_eq!(
        reasons(&table),
        [
            "Win the fight first",
            "Only by eluding, after one more round"
        ]
    );
    assert_eq!(
        reasons(table.roll("fight", 0))[1],
        "Only by eluding the fight"
    );
    assert_eq!(
        reasons(table.roll("elude", 0)),
        ["You eluded the fight", ""]
    );
    assert_eq!(
        reasons(start().roll("fight", 0).roll("fight", 0)),
        ["", "You have won the fight"]
    );
}

#[test]
fn eluding_may_take_a_discipline() {
    let rules = format!(
        "{SHUT_2}<test hasDiscipline='camflage'><combat eludeTurn='0'/></test><afterElude>{OPEN_2}</afterElude>"
    );
    assert_eq!(
        reasons(&hero().fighting(15, 20, &rules))[0],
        "Needs Camouflage"
    );
}

#[test]
fn the_way_for_a_loser_does_not_ask_for_a_win() {
    let rules = format!(
        "{SHUT_ALL}<combat fake='true'/><afterCombats><test combatsWon='false'>{OPEN_2}</test></afterCombats>"
    );
    assert_eq!(
        reasons(&hero().fighting(15, 20, &rules))[0],
        "Depends on how the fight goes"
    );
}

#[test]
fn a_fight_that_is_broken_off_says_so() {
    let rules = format!(
        "{SHUT_ALL}<afterCombats>{OPEN_2}</afterCombats><afterCombatTurn turn='2'><disableCombats/>{OPEN_3}</afterCombatTurn>"
    );
    let mut table = hero().carrying("sword").fighting(15, 40, &rules);
    assert_eq!(
        reasons(&table),
        ["Win the fight first", "Only if the fight lasts 2 rounds"]
    );
    assert_eq!(
        reasons(table.roll("fight", 0).roll("fight", 0)),
        ["The fight ended another way", ""]
    );
    let mut quick = hero().carrying("sword").fighting(15, 5, &rules);
    assert_eq!(
        reasons(quick.roll("fight", 0)),
        ["", "Not after a fight of one round"]
    );
}

#[test]
fn what_must_be_given_up_is_counted_down() {
    let rules = format!(
        "<onInventoryEvent>{SHUT_2}<test expression='[BACKPACK-ITEMS-CNT-ON-ACTIONCHART] == 0 || \
         [BACKPACK-ITEMS-CNT-ON-SECTION] >= 2 || [WEAPON-ITEMS-CNT-ON-SECTION] > 0'>{OPEN_2}</test></onInventoryEvent>"
    );
    let mut table = hero().carrying("rope torch key axe").at(&rules);
    assert_eq!(
        reasons(&table)[0],
        "First put down 2 Backpack Items or a Weapon"
    );
    assert_eq!(
        reasons(table.send("drop object=rope"))[0],
        "First put down a Backpack Item or a Weapon"
    );
}

#[test]
fn a_puzzles_answer_and_the_places_not_seen_are_never_named() {
    let rules = format!(
        "{SHUT_2}<numberPicker min='1' max='99' actionButton='Go'/>\
         <numberPickerChoosed><test expression='[NUMBERPICKER] == 41'>{OPEN_2}</test></numberPickerChoosed>\
         <test not='true' sectionVisited='sect400'>{SHUT_3}</test>"
    );
    let mut table = hero().at(&rules);
    assert_eq!(
        reasons(&table),
        [
            "Give your number first",
            "Only if your way here had been different"
        ]
    );
    assert_eq!(
        reasons(table.send("number value=7"))[0],
        "Your number leads elsewhere"
    );
}

#[test]
fn a_toll_already_paid_is_not_held_against_the_purse() {
    let rules =
        format!("<test expression='[MONEY] >= 5'><pick class='money' count='-5'/>{SHUT_3}</test>");
    assert_eq!(
        reasons(&hero().crowns(6).at(&rules))[1],
        "Only with fewer than 5 Gold Crowns, as things stood when you came here"
    );
}

#[test]
fn a_global_rule_gives_its_own_reason() {
    let rules = format!(
        "<registerGlobalRule id='dark'><test not='true' hasObject='torch'>{SHUT_2}</test></registerGlobalRule>"
    );
    assert_eq!(reasons(&hero().at(&rules)), ["Needs a Torch", ""]);
}

#[test]
fn the_archery_trial_waits_for_all_three_shots() {
    let mut table = hero()
        .in_book(6)
        .with_exits(&[26, 103])
        .at("<book6sect340/>");
    assert_eq!(
        reasons(table.roll("roll", 9).roll("roll table=1", 9)),
        ["Roll first"; 2]
    );
    assert_eq!(
        reasons(table.roll("roll table=2", 9)),
        ["", "Your score leads elsewhere"]
    );
}

#[test]
fn death_and_a_choice_that_nothing_opens_have_words_too() {
    assert_eq!(
        reasons(&hero().at("<death/>")),
        ["Your adventure has ended"; 2]
    );
    assert_eq!(
        reasons(&hero().at(SHUT_2)),
        ["The rules keep this way shut", ""]
    );
}

#[test]
fn an_object_takes_the_article_that_suits_it() {
    assert_eq!(
        reasons(&hero().at(&either("hasObject='axe|shield|healingpotion'")))[0],
        "Needs an Axe, the Shield or the Healing Potion"
    );
}

#[test]
fn a_change_that_would_only_shut_it_another_way_is_not_offered() {
    let rules = format!(
        "<test not='true' hasDiscipline='sixthsns'>{SHUT_2}</test>\
         <test hasDiscipline='sixthsns'><test expression='[KAILEVEL] >= 7'>{SHUT_2}</test></test>"
    );
    assert_eq!(
        reasons(&hero().ranked(7).knowing("sixthsns").at(&rules))[0],
        "Only below the rank of Guardian"
    );
}

#[test]
fn a_need_that_another_covers_is_not_repeated() {
    let shut_if = |conditions: [&str; 2]| {
        conditions
            .map(|it| format!("<test {it}>{SHUT_2}</test>"))
            .concat()
    };
    let prices = shut_if(["expression='2 > [MONEY]'", "expression='4 > [MONEY]'"]);
    assert_eq!(
        reasons(&hero().crowns(1).at(&prices))[0],
        "Needs 4 Gold Crowns; you have 1"
    );
    let arrows = shut_if(["canUseBow='false'", "expression='2 > [ARROWS]'"]);
    assert_eq!(reasons(&hero().at(&arrows))[0], "Needs a Bow and 2 Arrows");
}

#[test]
fn a_choice_that_hangs_on_another_takes_that_ones_reason() {
    let rules = format!(
        "<test not='true' hasObject='torch'>{SHUT_2}</test><test isChoiceEnabled='sect2'>{SHUT_3}</test>"
    );
    assert_eq!(
        reasons(&hero().carrying("torch").at(&rules)),
        ["", "Only without a Torch"]
    );
}

#[test]
fn a_number_that_is_held_against_a_roll_waits_for_the_roll() {
    let rules = format!(
        "{SHUT_2}<numberPicker min='1' actionButton='Go'/><numberPickerChoosed><randomTable>\
         <test expression='[NUMBERPICKER] > [RANDOM] + 5'>{OPEN_2}</test></randomTable></numberPickerChoosed>"
    );
    let mut table = hero().at(&rules);
    assert_eq!(reasons(&table)[0], "Give your number first");
    assert_eq!(reasons(table.send("number value=2"))[0], "Roll first");
    assert_eq!(
        reasons(table.roll("roll", 4))[0],
        "Your roll of 4 leads elsewhere"
    );
}

use lorestone_book::Id;
use lorestone_engine::rules::{TextId, Tone};
use lorestone_engine::{DiceKind, Event, Luck, Refusal};
use lorestone_testing::{Table, hero};

const SHUT: &str = "<choiceState section='all' set='disabled'/>";
const OPEN_2: &str = "<choiceState section='sect2' set='enabled'/>";
const OPEN_3: &str = "<choiceState section='sect3' set='enabled'/>";

fn split_roll(attributes: &str) -> String {
    format!(
        "{SHUT}<randomTable {attributes}><case to='4'>{OPEN_2}</case><case from='5'>{OPEN_3}</case></randomTable>"
    )
}

#[test]
fn the_last_rule_to_name_a_choice_decides_it() {
    let table = hero().at(&format!("{SHUT}{OPEN_3}"));
    assert_eq!(table.open(), [3]);
    assert_eq!(
        table.refusal("choose to=sect2"),
        Refusal::ChoiceShut { to: "sect2".into() }
    );
    assert_eq!(
        table.refusal("choose to=sect400"),
        Refusal::NoSuchChoice {
            to: "sect400".into()
        }
    );
}

#[test]
fn a_roll_opens_its_case_once_and_for_good() {
    let mut table = hero().at(&split_roll(""));
    assert_eq!(table.open(), [0; 0]);
    assert_eq!(table.roll("roll", 4).open(), [2]);
    assert_eq!(table.refusal("roll"), Refusal::AlreadyRolled);
    assert_eq!(table.revisit().open(), [2]);
}

#[test]
fn zero_can_count_as_ten_and_bonuses_add_up_until_reset() {
    assert_eq!(
        hero()
            .at(&split_roll("zeroAsTen='true'"))
            .roll("roll", 0)
            .open(),
        [3]
    );
    let bonus = |amount| format!("<randomTableIncrement increment='{amount}'/>");
    assert_eq!(
        hero()
            .at(&(split_roll("") + &bonus("+2") + &bonus("1")))
            .roll("roll", 2)
            .open(),
        [3]
    );
    assert_eq!(
        hero()
            .at(&(split_roll("") + &bonus("9") + &bonus("reset")))
            .roll("roll", 2)
            .open(),
        [2]
    );
}

#[test]
fn one_roll_can_call_for_the_next_even_without_a_link() {
    let mut table = hero().at(
        "<randomTable><case value='1'><randomTable index='1'><randomTable text='heron'>
           <endurance count='-([RANDOM0] + [RANDOM1] + [RANDOM2])'/>
         </randomTable></randomTable></case></randomTable>",
    );
    assert_eq!(table.refusal("roll table=1"), Refusal::NoSuchRoll);
    assert_eq!(
        table
            .roll("roll", 1)
            .roll("roll table=1", 2)
            .roll("roll table=2", 4)
            .endurance(),
        13
    );
}

#[test]
fn a_roll_is_remembered_until_a_section_has_its_own() {
    let later = |rules| {
        hero()
            .then("sect2", rules)
            .at("<randomTable/>")
            .roll("roll", 6)
            .send("choose to=sect2")
            .endurance()
    };
    assert_eq!(later("<endurance count='-[RANDOM]'/>"), 14);
    assert_eq!(later("<endurance count='-[RANDOM]'/><randomTable/>"), 21);
}

#[test]
fn a_silent_roll_is_drawn_once() {
    let mut table = hero().at_with(
        &format!("<randomNumber/>{SHUT}<test expression='[RANDOM] == 7'>{OPEN_3}</test>"),
        Luck::Always(7),
    );
    assert_eq!(table.roll("edit what=meals value=1", 2).open(), [3]);
}

#[test]
fn the_printed_table_is_as_uneven_as_the_book_prints_it() {
    let sevens = |dice| {
        let rolls = (0..60).filter(|seed| {
            let mut setup = hero();
            (setup.game.seed, setup.game.options.dice) = (*seed, dice);
            setup
                .at("<randomTable/>")
                .send("roll")
                .play()
                .record()
                .rolls[0]
                .value
                == 7
        });
        rolls.count()
    };
    assert!(sevens(DiceKind::Printed) > 45);
    assert!(sevens(DiceKind::Fair) < 15);
}

#[test]
fn go_to_abandons_the_rest_of_the_rules() {
    let table =
        hero().at("<endurance count='-1'/><goToSection section='sect3'/><endurance count='-9'/>");
    assert_eq!(
        (table.play().section(), table.endurance()),
        ("sect3".into(), 19)
    );
}

#[test]
fn a_choice_has_its_price_and_can_be_redirected() {
    let rules = "<choiceSelected section='all'><endurance count='-1'/></choiceSelected>
        <textToChoice text='heron' section='sect9'/>
        <choiceSelected section='sect9'><endurance count='-2'/><goToSection section='sect3'/></choiceSelected>";
    assert_eq!(hero().at(rules).send("choose to=sect2").endurance(), 19);
    let mut table = hero().at(rules);
    table.send("choose to=sect9");
    assert_eq!(
        (table.play().section(), table.endurance()),
        ("sect3".into(), 17)
    );
}

#[test]
fn rules_that_call_each_other_for_ever_are_refused() {
    let bouncing = hero()
        .then("sect2", "<goToSection section='sect3'/>")
        .then("sect3", "<goToSection section='sect2'/>");
    let echoing = hero().then(
        "sect2",
        "<onInventoryEvent><runInventoryEvent/><runInventoryEvent/></onInventoryEvent>",
    );
    for setup in [bouncing, echoing] {
        assert!(matches!(
            setup.at("").refusal("choose to=sect2"),
            Refusal::RuleLoop { .. }
        ));
    }
}

#[test]
fn death_shuts_everything_and_nothing_heals_it() {
    let table = hero()
        .carrying("laumspurpotion4")
        .at("<death/><endurance count='5'/>");
    assert_eq!(
        (table.endurance(), table.open(), table.play().actions()),
        (0, vec![], vec![])
    );
    assert_eq!(table.events.last(), Some(&Event::Died));
    assert_eq!(table.refusal("use object=laumspurpotion4"), Refusal::Dead);
}

#[test]
fn the_last_section_wins_the_book() {
    let mut table = hero().at("");
    table.send("choose to=sect2").send("choose to=sect400");
    assert!(table.play().has_won());
    assert_eq!(table.events.last(), Some(&Event::Won));
}

#[test]
fn a_global_rule_acts_in_every_section_until_it_is_lifted() {
    for handler in ["objectUsed", "onObjectUse"] {
        let mut table = hero().carrying("jar").at(&format!(
            "<registerGlobalRule id='wound'>
               <{handler} objectId='jar'><unregisterGlobalRule id='wound'/></{handler}>
               <choiceSelected section='all'><endurance count='-2'/></choiceSelected>
             </registerGlobalRule>"
        ));
        assert_eq!(table.revisit().revisit().endurance(), 12);
        assert_eq!(table.send("use object=jar").revisit().endurance(), 14);
    }
}

#[test]
fn messages_can_be_hidden_and_toasts_come_once() {
    let mut table = hero().carrying("rope").at(
        "<message id='drop' text='Drop it'/><message id='drop' text='Again'/><toast text='Ouch' type='error' duration='9'/>
         <displayIllustration section='sect2' text='Look'/>
         <onInventoryEvent><test objectOnSection='rope'><message id='drop' op='hide'/></test></onInventoryEvent>",
    );
    let toasts = |events: &[Event]| {
        events
            .iter()
            .filter(|event| {
                matches!(
                    event,
                    Event::Toast {
                        tone: Tone::Error,
                        milliseconds: 9,
                        ..
                    }
                )
            })
            .count()
    };
    let shown = |table: &Table| {
        table
            .play()
            .page()
            .messages
            .iter()
            .filter(|message| message.shown)
            .map(|message| message.text.ordinal)
            .collect::<Vec<_>>()
    };
    assert_eq!((shown(&table), toasts(&table.events)), (vec![TextId(0)], 1));
    assert_eq!(
        table.play().page().illustrations[0].section,
        Id::of("sect2")
    );
    table.send("drop object=rope");
    assert_eq!((shown(&table), toasts(&table.events)), (vec![], 0));
}

#[test]
fn a_number_picker_keeps_to_its_range_and_to_the_purse() {
    let mut table = hero().crowns(6).at(
        "<numberPicker text='Bet' min='2' max='9' money='true' actionButton='Go'/>
         <numberPickerChoosed><numberPicker enabled='false'/><pick class='money' count='-[NUMBERPICKER]'/>
           <numberPicker index='1' text='Answer' actionButton='Go'/>
           <numberPickerChoosed><test expression='[NUMBERPICKER1] == 12'><goToSection section='sect3'/></test></numberPickerChoosed>
         </numberPickerChoosed>",
    );
    assert_eq!(
        table.refusal("number value=7"),
        Refusal::OutOfRange { min: 2, max: 6 }
    );
    assert_eq!(
        table
            .send("number value=4")
            .send("number value=11")
            .crowns(),
        2
    );
    assert_eq!(table.refusal("number value=2 picker=0"), Refusal::NotNow);
    assert_eq!(
        table.send("number value=12").play().section(),
        Id::of("sect3")
    );
}

#[test]
fn only_a_picker_marked_so_is_still_answered_on_a_later_visit() {
    for (attribute, open) in [("executeAtStart='true'", vec![2]), ("", vec![])] {
        let rules = format!(
            "{SHUT}<numberPicker actionButton='Go'/><numberPickerChoosed {attribute}>{OPEN_2}</numberPickerChoosed>"
        );
        assert_eq!(
            hero().at(&rules).send("number value=1").revisit().open(),
            open
        );
    }
}

#[test]
fn a_section_that_resets_itself_can_be_used_again_but_heals_once() {
    let mut table = hero().knowing("healing").crowns(9).carrying("rope").at(
        "<numberPicker money='true' actionButton='Change'/>
         <numberPickerChoosed><pick class='money' count='-[NUMBERPICKER]'/><resetSectionState sectionId='sect1'/></numberPickerChoosed>",
    );
    table
        .send("drop object=rope")
        .send("number value=2")
        .send("number value=3");
    assert_eq!(
        (table.crowns(), table.endurance(), table.floor().as_str()),
        (4, 21, "rope")
    );
}

#[test]
fn a_section_that_was_reset_is_new_again() {
    let mut table = hero()
        .then("sect2", "<resetSectionState sectionId='sect1'/>")
        .at("<endurance count='-3'/>");
    assert_eq!(table.revisit().endurance(), 14);
}

#[test]
fn a_picked_discipline_is_disabled_until_restored() {
    let mut table = hero().in_book(25).knowing("magi nexus").then("sect2", "<resetNewOrderDisabledDisciplines/>").at(&format!(
        "{SHUT}<disciplinePicker text='Lose one' actionButton='Go'/>
         <disciplinePickerChoosed><disableDiscipline disciplineIndex='[DISCIPLINEPICKER]'/><disciplinePicker enabled='false'/>{OPEN_2}</disciplinePickerChoosed>"
    ));
    table
        .send("discipline discipline=nexus")
        .send("edit what=meals value=1");
    assert_eq!(
        (table.open(), table.play().has_discipline("nexus".into())),
        (vec![2], false)
    );
    assert_eq!(table.refusal("discipline discipline=magi"), Refusal::NotNow);
    assert!(
        table
            .send("choose to=sect2")
            .play()
            .has_discipline("nexus".into())
    );
}

#[test]
fn a_book_without_rules_plays_as_on_paper() {
    let setup = hero().carrying("axe").against(15, 30);
    let adventure = lorestone_engine::Adventure::new(
        &setup.book(),
        None,
        lorestone_engine::rules::Objects::default(),
    );
    let step = setup
        .game
        .start(&adventure, setup.hero, "sect1".into(), Luck::Seeded)
        .unwrap();
    let mut table = Table {
        adventure,
        state: step.state,
        events: step.events,
    };
    table
        .roll("roll table=1", 3)
        .roll("elude", 1)
        .send("edit what=add object=Feather");
    assert_eq!(
        (table.open(), table.endurance(), table.carried().as_str()),
        (vec![2, 3], 15, "axe Feather")
    );
}

#[test]
fn any_section_can_be_marked_as_a_victory() {
    let setup = hero().then("sect2", "<victory/>");
    let next = hero().in_book(2).adventure("");
    let mut table = setup.clone().at("");
    table.send("choose to=sect2");
    assert_eq!(table.events.last(), Some(&Event::Won));
    let sequel = table
        .play()
        .next_book(&next, Default::default(), Luck::Seeded);
    assert!(sequel.is_ok());
    let mut table = setup.at("");
    assert!(!table.send("choose to=sect3").play().has_won());
    assert!(table.send("choose to=sect400").play().has_won());
}

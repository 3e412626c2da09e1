use lorestone_testing::hero;

const REVIVE: &str = "edit what=endurance value=9";
const SHUT: &str = "<choiceState section='all' set='disabled'/>";
const OPEN: &str = "<choiceState section='all' set='enabled'/>";

#[test]
fn a_hero_revived_in_a_dead_end_is_back_where_he_chose_it() {
    let mut table = hero()
        .with_exits(&[2, 3])
        .then("sect2", &format!("{SHUT}<death/>"))
        .at("<pick class='money' count='3'/>");
    table.send("choose to=sect2").send(REVIVE);
    assert_eq!(table.play().section(), "sect1");
    assert_eq!(
        (table.open(), table.endurance(), table.crowns()),
        (vec![2, 3], 9, 3)
    );
}

#[test]
fn a_roll_that_killed_him_is_rolled_again() {
    let mut table = hero().at(&format!(
        "{SHUT}<randomTable><case to='4'><death/></case><case from='5'>{OPEN}</case></randomTable>"
    ));
    for _ in 0..2 {
        assert!(table.roll("roll", 0).play().is_dead());
        table.send(REVIVE);
    }
    assert!(!table.roll("roll", 9).open().is_empty());
}

#[test]
fn a_fight_that_was_won_is_not_fought_again() {
    let rules = format!("{SHUT}<afterCombats><endurance count='-99'/>{OPEN}</afterCombats>");
    let mut table = hero().fighting(1, 1, &rules);
    assert!(table.roll("fight", 0).play().is_dead());
    assert!(!table.send(REVIVE).allows("fight") && !table.open().is_empty());
}

#[test]
fn an_enemy_who_fell_with_him_stays_beaten() {
    let rules = format!("{SHUT}<afterCombats>{OPEN}</afterCombats>");
    let mut table = hero().endurance(1).fighting(15, 1, &rules);
    assert!(table.roll("fight", 1).play().is_dead());
    assert!(!table.send(REVIVE).allows("fight") && !table.open().is_empty());
}

#[test]
fn a_fight_that_a_rule_ended_with_his_death_begins_again() {
    let rules =
        format!("{SHUT}<afterCombatTurn turn='1'><disableCombats/><death/></afterCombatTurn>");
    let mut table = hero().fighting(15, 50, &rules);
    assert!(table.roll("fight", 0).play().is_dead());
    assert!(table.send(REVIVE).allows("fight"));
}

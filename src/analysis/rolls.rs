//! A roll's bonuses, and the chance of each thing that it may lead to.

use std::collections::BTreeSet;

use super::Fact;
use super::reasons::Guards;
use crate::engine::{Command, Dice, DiceKind, Event, Luck, Play, Step};
use crate::id::Id;
use crate::rules::{Keyword, RuleKind};

/// Enough seeds to meet every pair of digits that the rules may draw after a roll.
const MOST_SEEDS: u64 = 2000;

/// One bonus to a roll.
#[derive(Clone, Debug, PartialEq)]
pub struct RollTerm {
    pub amount: i32,
    /// What is true of the hero that earns it.
    pub facts: Vec<Fact>,
    /// The figure that it grows with.
    pub scale: Option<Keyword>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RollOutcome {
    pub chance: f64,
    /// The digits that can lead to it.
    pub digits: Vec<u8>,
    /// The choices that the roll opens, or the section that it sends the hero to.
    pub opens: Vec<Id>,
    pub dies: bool,
}

/// The bonuses that a roll would have now. None is 0.
pub fn roll_terms(play: Play<'_>, table: usize) -> Vec<RollTerm> {
    let bonuses = play.page().roll_bonuses.iter();
    let terms = bonuses
        .filter(|bonus| bonus.table == table && bonus.amount != 0)
        .map(|bonus| {
            let amount = match play
                .adventure
                .mechanics
                .rule(bonus.rule)
                .map(|rule| &rule.kind)
            {
                Some(RuleKind::RollBonus { amount, .. }) => amount.as_ref(),
                _ => None,
            };
            let scales = [
                Keyword::BowBonus,
                Keyword::ThrowBonus,
                Keyword::KaiLevel,
                Keyword::NumberPicker(0),
            ];
            let is_read =
                |scale: &Keyword| amount.is_some_and(|amount| amount.reads(&|it| it == *scale));
            RollTerm {
                amount: bonus.amount,
                facts: Guards::new(play).facts_behind(bonus.rule),
                scale: scales.into_iter().find(is_read),
            }
        });
    terms.collect()
}

/// By dry runs, in the order of their lowest digits. Empty if the roll cannot be made now.
pub fn roll_odds(play: Play<'_>, table: usize) -> Vec<RollOutcome> {
    let mut outcomes: Vec<RollOutcome> = Vec::new();
    for digit in 0..10 {
        for (chance, step) in sequels(play, table, digit) {
            let (opens, dies) = fate(play, &step);
            let chance = chance * weight(play, digit);
            match outcomes
                .iter_mut()
                .find(|known| known.opens == opens && known.dies == dies)
            {
                Some(known) => {
                    known.chance += chance;
                    known.digits.push(digit);
                    known.digits.dedup();
                }
                None => outcomes.push(RollOutcome {
                    chance,
                    digits: vec![digit],
                    opens,
                    dies,
                }),
            }
        }
    }
    outcomes
}

/// The events before the hero enters another section. The rest would give that section away.
pub(super) fn on_this_page(events: &[Event]) -> impl Iterator<Item = &Event> {
    events
        .iter()
        .take_while(|event| !matches!(event, Event::Entered { .. }))
}

fn weight(play: Play<'_>, digit: u8) -> f64 {
    let cells = &play.adventure.printed_digits;
    if play.state.options.dice != DiceKind::Printed || cells.is_empty() {
        return 0.1;
    }
    cells.iter().filter(|cell| **cell == digit).count() as f64 / cells.len() as f64
}

/// What can follow a digit, with its chance. The rules may go on to roll by themselves; other
/// seeds then stand in for the game's own, which would tell the future.
fn sequels(play: Play<'_>, table: usize, digit: u8) -> Vec<(f64, Step)> {
    let mut state = play.state.clone();
    let (mut seen, mut sequels, mut covered) = (BTreeSet::new(), Vec::new(), 0.0);
    for seed in 0..MOST_SEEDS {
        state.dice = Dice::new(seed);
        let trial = Play::new(play.adventure, &state);
        let Ok(step) = trial.apply(&Command::Roll { table }, Luck::Typed(vec![digit])) else {
            break;
        };
        let silent: Vec<u8> = on_this_page(&step.events)
            .filter_map(|event| match event {
                Event::RolledSilently { digit } => Some(*digit),
                _ => None,
            })
            .collect();
        let chance: f64 = silent.iter().map(|digit| weight(play, *digit)).product();
        if seen.insert(silent) {
            covered += chance;
            sequels.push((chance, step));
        }
        if covered > 1.0 - 1e-9 {
            break;
        }
    }
    sequels
        .iter_mut()
        .for_each(|(chance, _)| *chance /= covered);
    sequels
}

fn fate(before: Play<'_>, step: &Step) -> (Vec<Id>, bool) {
    let entered = step.events.iter().find_map(|event| match event {
        Event::Entered { section } => Some(*section),
        _ => None,
    });
    if let Some(section) = entered {
        return (vec![section], false);
    }
    let after = Play::new(before.adventure, &step.state);
    if after.is_dead() {
        return (Vec::new(), true);
    }
    let was_open = |to: Id| {
        before
            .page()
            .choices
            .iter()
            .any(|choice| choice.to == to && choice.open)
    };
    let opened = after
        .page()
        .choices
        .iter()
        .filter(|choice| choice.open && !was_open(choice.to));
    (opened.map(|choice| choice.to).collect(), false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::{Table, hero};
    use crate::lang::Lang;
    use crate::locale::tests::lone_wolf;
    use crate::locale::{Words, signed};

    const THREE_WAYS: &str = "<choiceState section='all' set='disabled'/><randomTable>\
        <case to='2'><death/></case>\
        <case from='3' to='6'><choiceState section='sect2' set='enabled'/></case>\
        <case from='7'><choiceState section='sect3' set='enabled'/></case></randomTable>";

    fn odds(table: &Table) -> Vec<String> {
        let volume = lone_wolf(1);
        let line = |outcome: &RollOutcome| {
            let label = Words::new(&volume, Lang::En).roll_outcome(outcome);
            format!("{label} {:.0}%", outcome.chance * 100.0)
        };
        roll_odds(table.play(), 0).iter().map(line).collect()
    }

    #[test]
    fn each_bonus_is_labelled_by_what_earns_it() {
        let bonus = |condition, amount| {
            format!("<test {condition}><randomTableIncrement increment='{amount}'/></test>")
        };
        let rules = [
            bonus("hasDiscipline='nexus|curing'", "2"),
            bonus("expression='[ENDURANCE] > 15'", "1"),
            bonus("not='true' hasObject='rope'", "-3"),
            bonus("expression='[KAILEVEL] > 3'", "[KAILEVEL] - 3"),
            bonus("hasObject='torch'", "5"),
        ];
        let table = hero()
            .in_book(6)
            .ranked(5)
            .knowing("curing")
            .at(&(rules.concat() + "<randomTable/>"));
        let volume = lone_wolf(6);
        let line = |term: &RollTerm| {
            format!(
                "{} {}",
                signed(term.amount),
                Words::new(&volume, Lang::En).roll_term(term)
            )
        };
        assert_eq!(
            roll_terms(table.play(), 0)
                .iter()
                .map(line)
                .collect::<Vec<_>>(),
            [
                "+2 Curing",
                "+1 16 ENDURANCE or more",
                "−3 Without a Rope",
                "+2 Your rank"
            ]
        );
    }

    #[test]
    fn the_odds_count_the_bonus_and_end_with_the_roll() {
        let mut table = hero().at(&format!(
            "<randomTableIncrement increment='1'/>{THREE_WAYS}"
        ));
        assert_eq!(
            odds(&table),
            ["Death 20%", "Turn to 2 40%", "Turn to 3 40%"]
        );
        assert_eq!(roll_odds(table.play(), 0)[1].digits, [2, 3, 4, 5]);
        assert_eq!(odds(table.roll("roll", 5)), [""; 0]);
    }

    #[test]
    fn the_printed_table_weighs_its_digits() {
        // Of its hundred cells, 91 hold a 7.
        let mut setup = hero();
        setup.game.options.dice = DiceKind::Printed;
        assert_eq!(
            odds(&setup.at(THREE_WAYS)),
            ["Death 3%", "Turn to 2 4%", "Turn to 3 93%"]
        );
    }

    #[test]
    fn a_roll_that_the_rules_add_is_weighed_too() {
        let rules = "<randomTable><case to='4'><randomNumber/><test expression='[RANDOM] == 9'><death/></test></case></randomTable>";
        let mut found = odds(&hero().at(rules));
        found.sort();
        assert_eq!(found, ["Death 5%", "No new choice opens 95%"]);
    }

    #[test]
    fn a_death_in_the_next_section_is_not_given_away() {
        let table = hero()
            .then("sect2", "<death/>")
            .at("<randomTable><goToSection section='sect2'/></randomTable>");
        assert_eq!(odds(&table), ["Turn to 2 100%"]);
    }
}

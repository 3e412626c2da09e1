//! What one section remembers.

use lorestone_book::Id;
use lorestone_engine::rules::RuleKind;
use lorestone_engine::*;

use super::json::Field;
use super::keys::Key;
use super::{Importer, Omission};

const MAX_KEYS: usize = 500;
const ADGANA: Id = Id::of("pouchadgana");
const KARMO: Id = Id::of("karmo");
/// A save holds only the sum of the potions drunk. This is the usual one.
const ALETHER: Id = Id::of("potionofstrength");

impl Importer<'_> {
    pub(super) fn record(
        &mut self,
        section: Id,
        written: Field<'_>,
        hero: &Hero,
        is_current: bool,
    ) -> SectionState {
        let mut record = SectionState {
            fingerprint: SectionState::FOREIGN_RULES,
            floor: self.offers(written.get("objects")),
            sales: written
                .get("sellPrices")
                .list()
                .filter_map(|entry| self.sale(entry))
                .collect(),
            sold_something: written.get("soldObject").flag(),
            eluded: written.get("combatEluded").flag(),
            ..SectionState::default()
        };
        let all_match =
            self.read_executed_rules(section, written.get("executedRules"), &mut record);
        if is_current && !all_match {
            self.omissions.insert(Omission::ChangedRules);
        }
        self.read_combats(section, written.get("combats"), hero, &mut record);

        let pickers = written.get("numberPickersState");
        record.numbers =
            ["mechanics-mpAmount", "mechanics-mpAmount1"].map(|name| pickers.get(name).integer());
        if pickers.get("actionFired").flag() {
            record
                .triggers
                .push(Trigger::Number(usize::from(record.numbers[1].is_some())));
        }
        if written
            .get("disciplinePickersState")
            .get("actionFired")
            .flag()
        {
            let taught = self.adventure.system.taught().next();
            record.picked_discipline =
                taught.and_then(|group| hero.training_in(group.id).disabled.last().copied());
            record.triggers.push(Trigger::Discipline);
        }
        record
    }

    /// Returns whether every key names a rule that the section still has.
    fn read_executed_rules(
        &self,
        section: Id,
        executed: Field<'_>,
        record: &mut SectionState,
    ) -> bool {
        let entries = executed
            .entries()
            .take(MAX_KEYS)
            .filter(|(_, value)| value.flag_or(!value.is_missing()));
        let mut keys: Vec<_> = entries
            .filter_map(|(key, value)| Some((Key::parse(key)?, value)))
            .collect();
        // A roll inside another was made after it.
        keys.sort_by_key(|(key, _)| key.depth());
        let mut all_match = true;
        for (key, value) in keys.iter().filter(|(key, _)| !key.is_inside_global_rule()) {
            let found = self
                .adventure
                .rules(section)
                .map(|rules| key.find_in(rules))
                .unwrap_or_default();
            all_match &= !found.is_empty();
            for rule in found {
                if !record.done.contains(&rule.key) {
                    record.done.push(rule.key);
                }
            }
            self.read_mark(section, key, *value, record);
        }
        all_match
    }

    /// What a key tells beyond the fact that its rule has acted.
    fn read_mark(
        &self,
        section: Id,
        key: &Key<'_>,
        value: Field<'_>,
        record: &mut SectionState,
    ) -> Option<()> {
        let rule = key.rule()?;
        match rule.name {
            "meal" => record.meals_settled += 1,
            "object" => record.offered.push(Id::new(rule.attribute("objectId")?)),
            "book2Sect238" | "specialSection" => {
                let winnings = value.get("moneyWon").integer().filter(|won| *won != 0)?;
                record.gambles.push(Gamble {
                    winnings,
                    ..Gamble::default()
                });
            }
            "randomTable" => {
                let table = match rule.has_text() {
                    true => self.adventure.outlines.get(&section)?.random_links,
                    false => rule
                        .attribute("index")
                        .map_or(Some(0), |index| index.parse().ok())?,
                };
                let roll = Roll {
                    table,
                    value: match value.get("randomValue").integer()? {
                        0 if rule.attribute("zeroAsTen") == Some("true") => 10,
                        value => value,
                    },
                    bonus: value.get("increment").integer().unwrap_or(0),
                };
                if record.roll(table).is_none() {
                    record.rolls.push(roll);
                }
            }
            _ => {}
        }
        Some(())
    }

    /// The rules set each combat's terms again, so only its course is read.
    fn read_combats(
        &self,
        section: Id,
        combats: Field<'_>,
        hero: &Hero,
        record: &mut SectionState,
    ) {
        let is_mirror = |kind: &RuleKind| matches!(kind, RuleKind::Special(Special::MirrorDuel));
        let is_mirror_duel = self
            .adventure
            .rules(section)
            .is_some_and(|rules| rules.contains(is_mirror));
        let printed_in = self.continued_from(section).unwrap_or(section);
        for (index, written) in combats.list().enumerate() {
            let name = match is_mirror_duel {
                true => EnemyName::Special(Special::MirrorDuel),
                false => EnemyName::Printed {
                    section: printed_in,
                    index,
                },
            };
            record.combats.push(combat(name, written, hero));
        }

        // A dose counts for all of a section's combats, and each has it written down.
        let Some(fight) = combats.list().last() else {
            return;
        };
        let after_effect_due = record.combats_active();
        let mut potions = fight.get("objectsUsageModifier").integer().unwrap_or(0);
        if fight.get("adganaUsed").flag() {
            let combat_skill = potions.clamp(
                0,
                if hero.scores.get(lone_wolf::ADGANA_USED) > 0 && after_effect_due {
                    3
                } else {
                    6
                },
            );
            record.boosts.push(Boost {
                object: ADGANA,
                combat_skill,
                after_effect_due,
            });
            potions -= combat_skill;
        }
        if fight.get("karmoUsed").flag() {
            record.boosts.push(Boost {
                object: KARMO,
                combat_skill: 0,
                after_effect_due,
            });
        }
        if potions != 0 {
            record.boosts.push(Boost {
                object: ALETHER,
                combat_skill: potions,
                after_effect_due: false,
            });
        }
        record.power_strike = combats
            .list()
            .any(|combat| combat.get("powerStrike").flag());
    }
}

fn combat(name: EnemyName, written: Field<'_>, hero: &Hero) -> Combat {
    let endurance = written.get("endurance").count();
    let turns = || written.get("turns").list();
    let rounds: Vec<Round> = turns().map(round).collect();
    let ray = written.get("kaiRayUse").count();
    let attacks = [
        (ray == 1, Attack::Ray),
        (written.get("kaiBlast").flag(), Attack::Blast),
        (written.get("psiSurge").flag(), Attack::Surge),
    ];
    let took_toll = |toll| {
        turns().any(|turn| {
            turn.get("ansengsKirusamiLoss")
                .integer()
                .is_some_and(|loss| loss.unsigned_abs() == toll)
        })
    };
    let blooded = [
        (
            turns().any(|turn| turn.get("helshezagUsed").flag()),
            "helshezag",
        ),
        (took_toll(3), "ansengskirusami"),
        (took_toll(4), "ansengskirusamienhanced"),
    ];
    let is_over = endurance == 0 || rounds.last().is_some_and(|round| round.eluding);
    Combat {
        endurance,
        finished: written.get("combatFinished").flag_or(is_over),
        attack: attacks
            .into_iter()
            .find(|(is_on, _)| *is_on)
            .map_or(Attack::None, |(_, attack)| attack),
        absorbed: turns().fold(0, |sum: i32, turn| {
            sum.saturating_add(
                turn.get("loneWolfPrevented")
                    .integer()
                    .unwrap_or(0)
                    .saturating_abs(),
            )
        }),
        blooded: blooded
            .into_iter()
            .filter(|(has_struck, _)| *has_struck)
            .map(|(_, weapon)| Id::of(weapon))
            .collect(),
        rounds: with_ray(rounds, ray == 2),
        ..Combat::new(
            name,
            written.get("combatSkill").integer().unwrap_or(0),
            written
                .get("originalEndurance")
                .integer()
                .unwrap_or(endurance),
            written
                .get("originalPlayerEndurance")
                .integer()
                .unwrap_or(hero.endurance),
        )
    }
}

/// The rounds show whether Kai-ray is spent. Where a save has only the fact, the first one takes it.
pub(crate) fn with_ray(mut rounds: Vec<Round>, is_spent: bool) -> Vec<Round> {
    let is_untold = is_spent && rounds.iter().all(|round| round.attack != Attack::Ray);
    if let Some(first) = rounds.first_mut().filter(|_| is_untold) {
        first.attack = Attack::Ray;
    }
    rounds
}

/// The save has neither a round's ratio nor its psychic attack.
fn round(turn: Field<'_>) -> Round {
    let loss = |name| match turn.get(name) {
        killed if killed.text() == "D" => Loss::Killed,
        points => Loss::Points(points.count()),
    };
    Round {
        roll: turn.get("randomValue").count().min(9) as u8,
        ratio: 0,
        eluding: turn.get("elude").flag(),
        attack: Attack::None,
        hero_loss: loss("loneWolf"),
        enemy_loss: loss("enemy"),
        spent: 0,
    }
}

/// The record of a special section, which Kai Chronicles keeps under a name of its own.
pub(super) fn read_special(special: Special, others: Field<'_>, record: &mut SectionState) {
    match special {
        Special::ArcheryDuel => {
            let (left, combat) = (
                others.get("book6sect26TargetPoints").integer(),
                record.combats.first_mut(),
            );
            if let Some((left, (last, earlier))) =
                left.zip(combat.and_then(|combat| combat.rounds.split_last_mut()))
            {
                let before = earlier.iter().fold(50, |left: i32, round| {
                    (left - round.hero_loss.points(left)).max(0)
                });
                last.hero_loss = Loss::Points((before - left.max(0)).max(0));
            }
        }
        Special::Wagers => {
            record
                .gambles
                .extend(others.get("book6sect284").list().map(|bet| {
                    let [stake, first, second] = [0, 1, 2].map(|at| bet.numbered(at).count());
                    let digits = [first, second].map(|digit| digit.min(9) as u8);
                    let odds = [-1, 0, 2][(digits[0].cmp(&(digits[1] + 3)) as i8 + 1) as usize];
                    Gamble {
                        stake,
                        guess: None,
                        digits: digits.into(),
                        winnings: stake.saturating_mul(odds),
                    }
                }));
        }
        Special::ArcheryTrial => {
            let shots = others.get("book6sect340").list().enumerate();
            let made = shots.filter_map(|(table, shot)| {
                Some(Roll {
                    table,
                    value: shot.integer().filter(|shot| *shot >= 0)?,
                    bonus: 0,
                })
            });
            record.rolls = made.collect();
        }
        Special::CoinToss => {
            let side = ["heads", "tails"]
                .iter()
                .position(|side| *side == others.get("book9sect91").text());
            record.gambles.extend(side.map(|digit| Gamble {
                digits: vec![digit as u8],
                ..Gamble::default()
            }));
        }
        _ => {}
    }
}

//! Events as lines of the journal.

use lorestone_book::Id;
use lorestone_engine::rules::{CombatChange, RuleKind, Tone};
use lorestone_engine::system::{Counter, Score};
use lorestone_engine::{Cause, EnemyName, Event, Loss, MealSource, Round};

use super::{Words, lone_wolf, signed, tr};

/// How to toast an event's line. `None` for what the player has just done or can plainly see.
pub fn toast_tone(event: &Event) -> Option<Tone> {
    let is_news = |cause: Cause| {
        matches!(
            cause,
            Cause::Story
                | Cause::Cost
                | Cause::NoMeal
                | Cause::Recovery
                | Cause::Restoration
                | Cause::Cull
        )
    };
    let by_sign = |change: i32| {
        if change < 0 {
            Tone::Warning
        } else {
            Tone::Success
        }
    };
    match *event {
        Event::Toast { tone, .. } => Some(tone),
        Event::Endurance { change, cause }
        | Event::BaseEndurance { change, cause }
        | Event::CombatSkill { change, cause }
        | Event::Score { change, cause, .. } => {
            (is_news(cause) || matches!(cause, Cause::Object(_))).then(|| by_sign(change))
        }
        Event::Money { change, cause, .. } => is_news(cause).then(|| by_sign(change)),
        Event::Gained { cause, .. } => is_news(cause).then_some(Tone::Success),
        Event::Lost { cause, .. } => is_news(cause).then_some(Tone::Warning),
        Event::PurseOverflowed { stored: true, .. } => Some(Tone::Info),
        Event::PurseOverflowed { .. }
        | Event::LeftBehind { .. }
        | Event::NoRoomFor { .. }
        | Event::WeaponDamaged { .. }
        | Event::DisciplineDisabled { .. } => Some(Tone::Warning),
        _ => None,
    }
}

impl Words<'_> {
    /// The line for an event that happened in `section`. `None` where a heading or another
    /// event's line already tells it.
    pub fn event(self, event: &Event, section: Id) -> Option<String> {
        let lang = self.lang;
        Some(match *event {
            Event::BookBegun { .. }
            | Event::Entered { .. }
            | Event::ChoiceTaken { forced: false, .. }
            | Event::Endurance {
                cause: Cause::Combat,
                ..
            }
            | Event::CombatsOver { eluded: false }
            | Event::AttackSet { .. }
            | Event::RolledSilently { .. }
            | Event::Named => return None,
            Event::ChoiceTaken { to, .. } => tr!(lang, "event-forced", section = self.section(to)),
            Event::Died => tr!(lang, "event-died"),
            Event::Won => tr!(lang, "event-won"),
            Event::Toast { text, .. } => Some(self.text(text)).filter(|text| !text.is_empty())?,

            Event::Endurance { change, cause } => {
                self.because(self.points(signed(change), Score::ENDURANCE), cause)
            }
            Event::BaseEndurance { change, cause } => self.because(
                tr!(
                    lang,
                    "event-base-endurance",
                    change = signed(change),
                    score = self.score_in_prose(Score::ENDURANCE)
                ),
                cause,
            ),
            Event::CombatSkill { change, cause } => {
                self.because(self.points(signed(change), Score::COMBAT_SKILL), cause)
            }
            // A score that the player rolls or raises is not picked up.
            Event::Score {
                score,
                change,
                cause: Cause::Player,
            } => self.points(signed(change), score),
            Event::Score {
                score,
                change,
                cause,
            } => self.because(self.points(signed(change), score), cause),
            Event::Money {
                change,
                currency,
                cause,
            } => {
                let coins = self.coin_name(change, currency);
                self.because(format!("{} {coins}", signed(change)), cause)
            }
            Event::Gained {
                object,
                count,
                cause,
            } => self.gain(self.counted(object, count), cause),
            Event::Lost {
                object,
                count,
                cause,
            } => self.loss(object, count, cause)?,
            Event::LeftBehind { object } => {
                tr!(lang, "event-left-behind", what = self.object(object))
            }
            Event::NoRoomFor { object, count } => {
                tr!(lang, "event-no-room", what = self.counted(object, count))
            }
            Event::PurseOverflowed {
                count,
                currency,
                stored,
            } => {
                let coins = self.coins(count, currency);
                if stored {
                    tr!(
                        lang,
                        "event-coins-stored",
                        coins = coins,
                        place = self.storehouse()
                    )
                } else {
                    tr!(lang, "event-coins-lost", coins = coins)
                }
            }
            Event::Used { object } => tr!(lang, "event-used", what = self.object(object)),
            Event::Wielded {
                object: Some(object),
            } => tr!(lang, "event-wielded", what = self.object(object)),
            Event::Wielded { object: None } => tr!(lang, "event-unarmed"),
            Event::Reordered { object, position } => tr!(
                lang,
                "event-reordered",
                what = self.object(object),
                position = position
            ),
            Event::WeaponDamaged { object, change } => {
                tr!(
                    lang,
                    "event-weapon-damaged",
                    what = self.object(object),
                    points = self.points(signed(change), Score::COMBAT_SKILL)
                )
            }
            Event::Ate { with } => self.meal(with)?,

            Event::Rolled {
                value, bonus: 0, ..
            } => tr!(lang, "event-rolled", value = value),
            Event::Rolled { value, bonus, .. } => {
                let total = signed(value.saturating_add(bonus));
                let total = total.trim_start_matches('+');
                tr!(
                    lang,
                    "event-rolled-with-bonus",
                    value = value,
                    bonus = signed(bonus),
                    total = total
                )
            }
            Event::NumberPicked { value, .. } => tr!(lang, "event-number", value = value),
            Event::DisciplinePicked { discipline } => {
                tr!(
                    lang,
                    "event-discipline-picked",
                    what = self.discipline(discipline)
                )
            }
            Event::Gambled { game, ref turn } => self.gamble(game, turn),
            Event::OptionalRuleSet { on: true } => tr!(lang, "event-optional-rule-on"),
            Event::OptionalRuleSet { on: false } => tr!(lang, "event-optional-rule-off"),

            Event::RoundFought { combat, round } => {
                self.round(self.enemy_in(section, combat), round)
            }
            Event::EnemyDefeated { combat } => tr!(
                lang,
                "event-defeated",
                enemy = self.enemy_in(section, combat)
            ),
            Event::CombatsOver { eluded: true } => tr!(lang, "event-eluded"),

            Event::ScoresRolled {
                combat_skill,
                endurance,
            } => {
                let names =
                    [Score::COMBAT_SKILL, Score::ENDURANCE].map(|id| self.score_in_prose(id));
                format!("{} {combat_skill}, {} {endurance}", names[0], names[1])
            }
            Event::Learned { discipline } => {
                tr!(lang, "event-learned", what = self.discipline(discipline))
            }
            Event::Unlearned { discipline } => {
                tr!(lang, "event-unlearned", what = self.discipline(discipline))
            }
            Event::DisciplineDisabled { discipline } => {
                tr!(
                    lang,
                    "event-discipline-disabled",
                    what = self.discipline(discipline)
                )
            }
            Event::Trained { weapon } => tr!(lang, "event-trained", what = self.object(weapon)),
            Event::Untrained { weapon } => tr!(lang, "event-untrained", what = self.object(weapon)),
            Event::Upgraded { choice } => self.upgrade(choice),
            Event::OptionsChanged => tr!(lang, "event-options"),
        })
    }

    /// What the story does needs no cause: the line stands under its section.
    fn because(self, change: String, cause: Cause) -> String {
        let lang = self.lang;
        let cause = match cause {
            Cause::Story | Cause::QuietStory => return change,
            Cause::Player if change.starts_with('+') => tr!(lang, "cause-picked-up"),
            Cause::Player => tr!(lang, "cause-put-down"),
            Cause::Trade => tr!(lang, "cause-trade"),
            Cause::Store => self.storehouse(),
            Cause::Cost => tr!(lang, "cause-cost"),
            Cause::Gambling => tr!(lang, "cause-gambling"),
            Cause::Combat => tr!(lang, "cause-combat"),
            Cause::Recovery => tr!(lang, "cause-recovery"),
            Cause::Healing => self.healing(),
            Cause::Restoration => self.recovery(),
            Cause::PowerStrike => tr!(lang, "term-power-strike"),
            Cause::Meal => tr!(lang, "cause-meal"),
            Cause::NoMeal if self.needs_only_meals() => tr!(lang, "cause-no-meal"),
            Cause::NoMeal => tr!(lang, "cause-going-without"),
            Cause::Object(object) => self.object(object),
            Cause::Cull | Cause::Upgrade => tr!(lang, "cause-new-series"),
            Cause::ByHand => tr!(lang, "cause-by-hand"),
        };
        format!("{change}: {cause}")
    }

    fn gain(self, what: String, cause: Cause) -> String {
        let lang = self.lang;
        match cause {
            Cause::Player => tr!(lang, "event-took", what = what),
            Cause::Trade => tr!(lang, "event-bought", what = what),
            Cause::Store => tr!(
                lang,
                "event-withdrew",
                what = what,
                place = self.storehouse()
            ),
            Cause::ByHand => tr!(lang, "event-added", what = what),
            _ => tr!(lang, "event-received", what = what),
        }
    }

    fn loss(self, object: Id, count: i32, cause: Cause) -> Option<String> {
        let (lang, what) = (self.lang, self.counted(object, count));
        Some(match cause {
            Cause::Meal => return None,
            Cause::Object(used) if used == object => return None,
            Cause::Object(_) | Cause::Cost => tr!(lang, "event-used", what = what),
            Cause::Player => tr!(lang, "event-dropped", what = what),
            Cause::Trade => tr!(lang, "event-sold", what = what),
            Cause::Store => tr!(
                lang,
                "event-deposited",
                what = what,
                place = self.storehouse()
            ),
            Cause::ByHand => tr!(lang, "event-removed", what = what),
            Cause::Cull | Cause::Upgrade => tr!(lang, "event-culled", what = what),
            _ => tr!(lang, "event-lost", what = what),
        })
    }

    /// Going hungry and buying a meal are told by what they cost.
    fn meal(self, with: MealSource) -> Option<String> {
        match with {
            MealSource::None | MealSource::Buy => None,
            MealSource::Object(Counter::MEAL) => Some(tr!(self.lang, "event-ate-meal")),
            MealSource::Object(id) if self.system().counter(id).is_some() => {
                Some(tr!(self.lang, "event-used", what = self.counted(id, 1)))
            }
            MealSource::Hunt => Some(tr!(self.lang, "event-hunted")),
            MealSource::Object(id) => Some(tr!(self.lang, "event-ate", what = self.object(id))),
        }
    }

    fn round(self, enemy: String, round: Round) -> String {
        let hero = match round.hero_loss {
            Loss::Points(points) => tr!(self.lang, "event-hero-loses", points = points),
            Loss::Killed => tr!(self.lang, "event-hero-killed"),
        };
        let other = match round.enemy_loss {
            _ if round.eluding => tr!(self.lang, "event-hero-flees"),
            Loss::Points(points) => tr!(self.lang, "event-enemy-loses", points = points),
            Loss::Killed => tr!(self.lang, "event-enemy-killed"),
        };
        tr!(
            self.lang,
            "event-round",
            enemy = enemy,
            roll = round.roll,
            hero = hero,
            other = other
        )
    }

    /// A section may print its enemies, carry on another's fight, or bring an enemy by rule.
    fn enemy_in(self, section: Id, index: usize) -> String {
        let adventure = &self.volume.adventure;
        let mut name = EnemyName::Printed { section, index };
        let outline = adventure.outlines.get(&section);
        if let Some(rules) = adventure.rules(section)
            && outline.is_some_and(|outline| outline.enemies.is_empty())
        {
            rules.walk(|rule| match &rule.kind {
                RuleKind::Combat { changes, .. } => {
                    if let Some(&CombatChange::FromSection(section)) = changes.first() {
                        name = EnemyName::Printed { section, index };
                    }
                }
                other => name = lone_wolf::special_enemy(other).unwrap_or(name),
            });
        }
        self.enemy(name)
    }
}

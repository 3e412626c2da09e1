//! Ammunition, which each shot spends once, and the bonus of a roll to hit.

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::Adventure;
use lorestone_engine::rules::{Condition, Effect, Expression, Handler, Keyword, RuleKind};

use super::super::{conditions, reads, walk_within};
use super::terms::name_of;
use super::{Passage, Passages, Sentence};

/// A shot is announced, rolled for and seen to land within this many sections of its cost.
const REACH: usize = 2;
const FIRING: &[&str] = &[
    "fire",
    "release",
    "loose",
    "shoot",
    "let fly",
    "let it fly",
    "send",
];
const UNFIRED: &[&str] = &[
    "they",
    "if",
    "before you can",
    "about to",
    "prepare to",
    "ready to",
];

/// One kind of ammunition, and the words in which a text tells of it.
pub struct Shots {
    ammunition: Id,
    /// The options of a pattern.
    round: String,
    weapon: String,
}

impl Shots {
    /// A book whose rules never ask for a shot has the hero shoot only with borrowed weapons.
    pub fn all_in(adventure: &Adventure) -> Vec<Self> {
        let word = |id| name_of(id, adventure).last_word().to_owned();
        let mut all: Vec<Self> = Vec::new();
        for missile in &adventure.system.combat.missiles {
            let (ammunition, weapon) = (missile.ammunition, word(missile.weapon_type));
            match all.iter_mut().find(|known| known.ammunition == ammunition) {
                Some(known) => known.weapon += &format!("|{weapon}"),
                None => all.push(Self {
                    ammunition,
                    round: format!("{0}|{0}s|shaft", word(ammunition)),
                    weapon,
                }),
            }
        }
        let sections = adventure.mechanics.sections.values();
        all.retain(|shots| {
            sections
                .clone()
                .any(|rules| rules.contains(|kind| shots.is_named_by(kind)))
        });
        all
    }

    fn is_named_by(&self, kind: &RuleKind) -> bool {
        let is_it = |keyword| {
            matches!(keyword, Keyword::Shots | Keyword::MostShots)
                || keyword == Keyword::Count(self.ammunition)
        };
        match kind {
            RuleKind::Effect(Effect::Shoot { .. }) => true,
            RuleKind::Effect(Effect::ChangeScore { score: id, .. } | Effect::Give(id)) => {
                *id == self.ammunition
            }
            RuleKind::Effect(Effect::Offer(offer)) => offer.object == self.ammunition,
            _ => {
                reads(kind, is_it)
                    || conditions(kind)
                        .iter()
                        .any(|condition| matches!(condition, Condition::CanShoot(_)))
            }
        }
    }

    pub fn compare(
        &self,
        passage: &Passage<'_>,
        passages: &Passages<'_>,
        warnings: &mut Vec<Diagnostic>,
    ) {
        warnings.extend(self.unspent(passage, passages));
        warnings.extend(self.spent_twice(passage, passages));
        warnings.extend(self.missing_bonus(passage, passages));
    }

    fn unspent(&self, passage: &Passage<'_>, passages: &Passages<'_>) -> Option<Diagnostic> {
        let tells_of_shot = passage
            .story
            .iter()
            .any(|text| self.lands(text) || self.fires(text));
        // The hero may be shooting some other thing, or one with a name of its own.
        let names_round = |text: &Sentence| {
            text.has("shaft")
                || passage
                    .terms
                    .mentions(text)
                    .iter()
                    .any(|mention| mention.object == self.ammunition)
        };
        let is_unspent = tells_of_shot
            && passage.story.iter().any(names_round)
            && !self.is_spent_within(REACH, passage, &|from| passages.before(from))
            && !self.is_spent_within(REACH, passage, &|from| passages.after(from));
        is_unspent.then(|| {
            passage.warn(
                format!(
                    "the hero shoots, but no rule here or nearby spends `{}`",
                    self.ammunition
                ),
                "add <shoot/>",
            )
        })
    }

    fn spent_twice(&self, passage: &Passage<'_>, passages: &Passages<'_>) -> Option<Diagnostic> {
        let reloading = format!(
            "another|second|third|fresh|next|more|remaining * {}",
            self.round
        );
        let reloads = |text: &Sentence| {
            text.matches(&reloading)
                || text.has_any(&["reload", "reloading", "fire again", "shoot again"])
        };
        if !self.is_spent_unasked(passage)
            || passage
                .story
                .iter()
                .any(|text| self.fires(text) || reloads(text))
        {
            return None;
        }
        let is_same_shot = |earlier: &&Passage<'_>| {
            let mut ways_here = earlier.choices.iter().filter(|(to, _)| *to == passage.id);
            self.is_spent_unasked(earlier)
                && !earlier.story.iter().any(reloads)
                && !ways_here.any(|(_, text)| text.has_any(FIRING) || reloads(text))
        };
        let earlier = passages.before(passage).into_iter().find(is_same_shot)?;
        Some(passage.warn(
            format!(
                "`{}` is spent again for the shot that `{}` has paid for",
                self.ammunition, earlier.id
            ),
            "spend it in one of the two sections",
        ))
    }

    /// A roll is one to hit if each of its outcomes begins by telling what became of the shot.
    fn missing_bonus(&self, passage: &Passage<'_>, passages: &Passages<'_>) -> Option<Diagnostic> {
        let system = passage.system();
        let has_bonuses = !system.weapon_skills.is_empty() || system.combat.missile.is_some();
        if !has_bonuses
            || !passage.outline.has_roll
            || passage.reads(|keyword| keyword == Keyword::ShotBonus)
        {
            return None;
        }
        let own = format!("your {}", self.round);
        let tells = |outcome: &&Passage<'_>| {
            outcome
                .story
                .first()
                .is_some_and(|text| text.matches(&self.round))
        };
        let (outcomes, opens) = (passages.after(passage), |outcome: &&Passage<'_>| {
            outcome.story.iter().take(2).any(|text| text.matches(&own))
        });
        let is_heros =
            outcomes.iter().any(opens) || passage.story.iter().any(|text| self.fires(text));
        (is_heros && outcomes.len() > 1 && outcomes.iter().all(tells)).then(|| {
            passage.warn(
                "the roll is for a shot, but lacks the bonuses of one",
                "add <randomTableIncrement increment=\"[BOWBONUS]\"/>",
            )
        })
    }

    fn fires(&self, text: &Sentence) -> bool {
        let Some((before, after)) = text.around(FIRING).filter(|_| !text.has_any(UNFIRED)) else {
            return false;
        };
        let names = format!("{}|{}|bowstring|bowstrings", self.round, self.weapon);
        before.has("you")
            && (after.begins_with(&format!("* your * {names}"))
                || after.begins_with(&format!("* a|an|the {names}"))
                || after.begins_with("the * bowstring")
                || before.matches(&format!("you * draw|load * {names}")))
    }

    fn lands(&self, text: &Sentence) -> bool {
        text.begins_with(&format!("your {}", self.round))
    }

    /// A set number of shots, whichever choice is then taken.
    fn is_spent_unasked(&self, passage: &Passage<'_>) -> bool {
        let mut is_spent = false;
        walk_within(&passage.rules.rules, &mut |rule, outer| {
            let spends = match &rule.kind {
                RuleKind::Effect(Effect::ChangeScore {
                    score,
                    amount: Expression::Number(change),
                }) => *score == self.ammunition && *change < 0.0,
                kind => matches!(kind, RuleKind::Effect(Effect::Shoot { .. })),
            };
            let asks = |kind: &RuleKind| {
                matches!(
                    kind,
                    RuleKind::Test(_)
                        | RuleKind::OptionalRule { .. }
                        | RuleKind::On(Handler::ChoiceSelected(_))
                )
            };
            is_spent |= spends && !outer.iter().any(|rule| asks(&rule.kind));
        });
        is_spent
    }

    /// Whether a section spends a shot or ends the game, or else all that `step` leads to do, and so on.
    fn is_spent_within<'p>(
        &self,
        steps: usize,
        passage: &Passage<'_>,
        step: &dyn Fn(&Passage<'_>) -> Vec<&'p Passage<'p>>,
    ) -> bool {
        let spends = passage.takes(self.ammunition)
            || passage.has_effect(|effect| matches!(effect, Effect::Shoot { .. }));
        if spends || passage.outline.dead_end {
            return true;
        }
        let next = if steps > 0 { step(passage) } else { Vec::new() };
        !next.is_empty()
            && next
                .iter()
                .all(|next| self.is_spent_within(steps - 1, next, step))
    }
}

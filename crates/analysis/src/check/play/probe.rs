//! A visit to a section, as `check` makes it: the hero may act against his own good.

use lorestone_book::Id;
use lorestone_engine::rules::RuleRef;
use lorestone_engine::{Attack, Command, Play, State};

use super::super::cases::strands;
use super::profile::Profile;
use super::traits::{HeroSpec, Ranges, Trait};
use crate::search::columns::Columns;
use crate::search::feature::{Feature, Good};
use crate::search::graph::Scope;
use crate::search::moves::{Move, Outlook, Thrift};
use crate::search::places::Place;
use crate::search::survey::Usage;

/// In so many positions every move is tried. Beyond them, each kind is made for as long as it goes.
const LAVISH: usize = 40;

pub struct Probe<'a> {
    pub profile: &'a Profile<'a>,
    /// Traits that tell exits apart.
    watched: Option<&'a Ranges>,
    /// No line is wanted and no rule reads the fight, so the first wound ends it.
    is_hasty: bool,
    columns: Columns,
    pub place: Place,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Exit {
    Victory,
    /// No case of this roll covers the total.
    Gap(RuleRef),
    To {
        section: Id,
        hero: HeroSpec,
        /// The key of what the section that he leaves remembers.
        record: u64,
    },
}

impl<'a> Probe<'a> {
    /// A section on the way to another has `watched` traits. If the hero `discards`, he may put
    /// down any object among them.
    pub fn new(profile: &'a Profile<'a>, watched: Option<&'a Ranges>, discards: bool) -> Self {
        let (play, mut usage) = (profile.limits.play(), profile.usage.clone());
        let followed = || watched.into_iter().flat_map(Ranges::keys);
        let mut features = profile.asked.clone();
        let mut want = |good| features.insert(Feature::Carried(good));
        if profile.reads_gear()
            || followed().any(|of| of.is_gear() || matches!(of, Trait::Traded(_)))
        {
            usage.markets.push(profile.section);
            let currencies = &play.system().purse.currencies;
            let coins = currencies.iter().map(|coin| Good::Coins(coin.id));
            let gifts = usage.gifts.iter().map(|id| Good::of(play, *id));
            gifts.chain(coins).for_each(|good| _ = want(good));
        }
        for of in profile.ranges.keys().chain(followed()) {
            if let Trait::Object(id) | Trait::Counter(id) = *of {
                want(Good::of(play, id));
                usage.usable.push(id);
                let may_shed =
                    *of == Trait::Object(id) && (discards || profile.ranges.contains_key(of));
                usage.shed.extend(may_shed.then_some(id));
            }
        }
        let is_hasty = watched.is_some() && !profile.reads_fight();
        usage.detail.enemy |= is_hasty;
        let columns = Columns::new(play, features, &[&usage.usable[..], &usage.gifts].concat());
        Self {
            profile,
            watched,
            is_hasty,
            place: Place::by_itself(profile.section, usage, &columns),
            columns,
        }
    }
}

impl Scope for Probe<'_> {
    type Exit = Exit;

    fn usage(&self) -> &Usage {
        &self.place.usage
    }

    fn prepare(&self, state: &mut State) {
        if self.is_hasty {
            for combat in &mut state.visit.record.combats {
                combat.endurance = combat.endurance.min(1);
            }
        }
    }

    fn lavish(&self) -> usize {
        LAVISH
    }

    fn moves(&self, play: Play<'_>, thrift: Thrift) -> (Vec<Move>, bool) {
        let outlook = Outlook {
            play,
            columns: &self.columns,
            place: &self.place,
            is_real: true,
        };
        let (mut moves, _) = outlook.moves(thrift);
        // No rule can tell how a round was won, unless by its course or by what it cost.
        let spending = play.system().combat.spending.as_ref();
        let spent = spending.map(|spending| Trait::Score(spending.score));
        let minds_spending = self.profile.reads_fight()
            || spent.is_some_and(|of| self.profile.ranges.contains_key(&of));
        moves.retain(|next| {
            let is_dear = matches!(
                next.command,
                Command::Fight {
                    spend: Some(2..),
                    ..
                }
            );
            next.stance
                .is_none_or(|stance| stance.attack == Attack::None)
                && (minds_spending || !is_dear)
        });
        (moves, false)
    }

    fn exit(&self, play: Play<'_>, next: Option<Id>) -> Option<Exit> {
        let Some(section) = next else {
            return gap(play).or(play.has_won().then_some(Exit::Victory));
        };
        // ENDURANCE is no part of a position.
        let watched = self.watched.into_iter().flatten();
        let watched = watched.filter(|(of, _)| **of != Trait::Endurance);
        Some(Exit::To {
            section,
            hero: watched
                .map(|(of, values)| (*of, of.nearest(values, play)))
                .collect(),
            record: play.record().key(&self.place.usage.detail),
        })
    }
}

fn gap(play: Play<'_>) -> Option<Exit> {
    let roll = play.record().rolls.last()?;
    let slot = play
        .page()
        .rolls
        .iter()
        .find(|slot| slot.table == roll.table)?;
    let rule = play.adventure.mechanics.rule(slot.rule?)?;
    strands(rule, roll.total()).then_some(Exit::Gap(slot.rule?))
}

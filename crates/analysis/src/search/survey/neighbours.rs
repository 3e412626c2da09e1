//! What a section must allow for, or remember, for the sake of others.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;
use lorestone_engine::Play;
use lorestone_engine::rules::UsageEffect;
use lorestone_engine::system::Container;

use super::{Demand, Reliance, Survey, Usage};
use crate::search::feature::{Feature, Good};
use crate::search::layout::Layout;

/// The object of a test that may go against its bearer, if he can get rid of it in time.
pub fn sheddable(play: Play<'_>, demand: &Demand) -> Option<Id> {
    let (Feature::Carried(Good::Object(id)), Reliance::Exactly, 1) =
        (demand.feature, demand.reliance, demand.enough)
    else {
        return None;
    };
    let object = play.object(id);
    (object.droppable && object.endurance == 0 && object.holds.is_none()).then_some(id)
}

/// Lets the hero get ready in each section for what the next may do to him as he enters.
pub fn look_ahead(surveys: &mut BTreeMap<Id, Survey<'_>>, layout: &Layout) {
    let is_read = |demand: &&Demand| demand.enough > 0 && demand.choice.is_none();
    let on_entry = |(id, survey): (&Id, &Survey<'_>)| {
        let (usage, read) = (&survey.usage, survey.usage.demands.iter().filter(is_read));
        let of_note = |demand: &&Demand| {
            demand.reliance == Reliance::Exactly || matches!(demand.feature, Feature::Score(_))
        };
        (
            *id,
            (
                usage.forwards,
                usage.wounds_at_once,
                read.filter(of_note).copied().collect(),
            ),
        )
    };
    let entries: BTreeMap<Id, (bool, bool, Vec<Demand>)> = surveys.iter().map(on_entry).collect();
    for (id, survey) in surveys {
        let play = survey.play;
        let mut ahead: BTreeSet<Id> = layout.exits(*id).collect();
        let beyond = ahead
            .iter()
            .filter(|next| entries[*next].0)
            .flat_map(|next| layout.exits(*next));
        ahead.extend(beyond.collect::<Vec<Id>>());

        let mut coming: Vec<Demand> = ahead
            .iter()
            .flat_map(|next| &entries[next].2)
            .copied()
            .collect();
        for demand in &mut survey.usage.demands {
            if let Some(object) = sheddable(play, demand).filter(|_| demand.choice.is_some()) {
                survey.usage.shed.push(object);
                demand.reliance = Reliance::AtLeast;
            }
        }
        for demand in &coming {
            if let Some(object) = sheddable(play, demand) {
                survey.usage.shed.push(object);
                survey.touch(demand.feature);
            } else if matches!(demand.feature, Feature::Wielded | Feature::Ready) {
                survey.usage.detail.weapon = true;
                survey.touch(demand.feature);
                survey.weapons(Reliance::None);
                survey.missiles(0, 0, Reliance::None);
            }
        }

        coming.extend(
            survey
                .usage
                .demands
                .iter()
                .filter(|demand| demand.enough > 0),
        );
        let takes_room = |gift: &Id| {
            !play.object(*gift).is_pile && play.object(*gift).home() == Container::BACKPACK
        };
        let heals = survey.usage.wounds_later
            || survey.usage.gifts.iter().any(takes_room)
            || ahead.iter().any(|next| entries[next].1);
        let counters = play.system().counters.iter().map(|counter| &counter.id);
        for &object in survey.stock.objects.iter().chain(counters) {
            let helps = match play.object(object).usage.map(|usage| usage.effect) {
                Some(UsageEffect::Endurance(points)) => heals && points > 0,
                Some(UsageEffect::Score(score, _)) => coming
                    .iter()
                    .any(|demand| demand.feature == Feature::Score(score)),
                _ => false,
            };
            if helps {
                survey.may_use(object);
            }
        }
    }
}

/// Has each section keep what a later one asks of its record.
pub fn look_back(surveys: &mut BTreeMap<Id, Survey<'_>>) {
    for id in surveys.keys().copied().collect::<Vec<Id>>() {
        let Usage {
            markets,
            fights_from,
            mut detail,
            ..
        } = surveys[&id].usage.clone();
        for market in markets {
            if let Some(survey) = surveys.get_mut(&market) {
                survey.usage.markets.push(market);
                let wares = survey.usage.gifts.clone();
                survey.things(&wares, 1, Reliance::None);
            }
        }
        for origin in fights_from {
            for section in [origin, id, origin] {
                if let Some(shared) = surveys
                    .get_mut(&section)
                    .map(|survey| &mut survey.usage.detail)
                {
                    (detail.rounds, detail.losses) = (
                        detail.rounds.max(shared.rounds),
                        detail.losses.max(shared.losses),
                    );
                    (shared.rounds, shared.losses) = (detail.rounds, detail.losses);
                    shared.enemy |= section == origin;
                }
            }
        }
    }
}

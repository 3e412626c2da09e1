//! A route without needless errands, and its steps as they are shown.

use serde::Serialize;
use serde_json::{Map, Value};

use super::fewest::fewest;
use super::moves::Action;
use super::relied_on::flags_relied_on;
use super::search::{Leg, Question};
use crate::bits::Bits;
use crate::data::Data;
use crate::limits::Refusal;
use crate::state::{Amounts, NodeId, Resource};

/// What a search for a shorter route may always take.
const LEAST_STEPS: u64 = 1_000_000;
/// For all the searches that try to do without a flag that a route relies on.
const POLISHING_STEPS: u64 = 2_000_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RouteStep<'a> {
    pub room: &'a str,
    pub room_id: u32,
    pub link: [NodeId; 2],
    /// `strat`, `farm`, `unlock`, or a door's implicit `open`, `leave` or `enter`.
    pub kind: &'static str,
    pub id: Option<u32>,
    pub name: String,
    pub leaves: bool,
    /// What Samus has afterwards, with the keys of a state.
    state: Map<String, Value>,
    pub doors_opened: Vec<NodeId>,
    pub flags_set: Vec<&'a str>,
    /// The energy and ammo left, in words.
    #[serde(skip)]
    pub left: String,
}

/// The search makes for every flag and door that it can, so its route is full of errands. This
/// searches again, wanting as few of them as will do. A search that fails would try every way there
/// is, so each is given up once it has taken twice as long as the first.
pub fn shortened<'a>(
    mut question: Question<'a>,
    route: Vec<Leg<'a>>,
    steps_taken: u64,
) -> Result<Vec<Leg<'a>>, Refusal> {
    question.most_steps = (2 * steps_taken).max(LEAST_STEPS);
    let earned: Bits = (route.iter().flat_map(|leg| leg.new_facts.iter().copied())).collect();
    let likely = flags_relied_on(question, &route)?;
    let mut tries = Tries {
        question,
        best: route,
        steps_left: u64::MAX,
    };
    if tries.suffices(&likely)? {
        tries.steps_left = POLISHING_STEPS;
        fewest(likely, |flags| tries.suffices(flags))?;
    } else {
        let (doors, flags): (Vec<_>, Vec<_>) =
            (earned.iter()).partition(|fact| *fact >= question.data.catalog.flags.len());
        let doors = fewest(doors, |doors| tries.suffices(&[doors, &flags].concat()))?;
        fewest(flags, |flags| tries.suffices(&[&doors, flags].concat()))?;
    }
    Ok(tries.best)
}

/// Searches for a shorter route.
struct Tries<'a> {
    question: Question<'a>,
    best: Vec<Leg<'a>>,
    steps_left: u64,
}

impl Tries<'_> {
    fn suffices(&mut self, wanted: &[usize]) -> Result<bool, Refusal> {
        if self.steps_left == 0 {
            return Ok(false);
        }
        let question = Question {
            most_steps: self.question.most_steps.min(self.steps_left),
            ..self.question
        };
        let (found, steps) = match question.search_roughly(&wanted.iter().copied().collect()) {
            Ok(findings) => (findings.route, findings.steps_taken),
            Err(Refusal::Steps(_)) => (None, question.most_steps),
            Err(refusal) => return Err(refusal),
        };
        self.steps_left = self.steps_left.saturating_sub(steps);
        let is_found = found.is_some();
        if let Some(route) = found.filter(|route| route.len() <= self.best.len()) {
            self.best = route;
        }
        Ok(is_found)
    }
}

impl<'a> RouteStep<'a> {
    pub(super) fn of(leg: &Leg<'a>, data: &'a Data, capacity: Amounts) -> Self {
        let Leg {
            step,
            before,
            after,
            ..
        } = *leg;
        let (kind, name) = match step.action {
            Action::Strat(strat) if strat.farms.is_nothing() => ("strat", strat.name.clone()),
            Action::Strat(strat) => ("farm", strat.name.clone()),
            Action::Unlock(lock, strat) => ("unlock", format!("{}: {}", lock.name, strat.name)),
            Action::Open => ("open", "Unlock Door".to_owned()),
            Action::Leave => ("leave", "Leave Normally".to_owned()),
            Action::Enter => ("enter", "Come In Normally".to_owned()),
        };
        let amounts = Resource::ALL.map(|it| (it.keys().0, after.held[it].into()));
        let rest: [(&str, Value); 4] = [
            ("flashSuit", after.flash_suit.into()),
            ("blueSuit", after.blue_suit.into()),
            ("shinechargeFrames", after.shinecharge.into()),
            (
                "obstaclesCleared",
                data.obstacles.ids(after.obstacles).into(),
            ),
        ];
        let carried = Resource::ALL.into_iter().filter(|it| capacity[*it] > 0);
        let left: Vec<_> = carried.map(|it| it.counted(after.held[it])).collect();
        let flags = (leg.new_facts.iter()).filter_map(|fact| data.catalog.flags.get(*fact));
        Self {
            room: &step.room.name,
            room_id: step.room.id,
            link: [step.from, step.to],
            kind,
            id: step.strat().and_then(|strat| strat.id),
            name,
            leaves: step.leaves,
            state: (amounts.into_iter().chain(rest))
                .map(|(key, it)| (key.to_owned(), it))
                .collect(),
            doors_opened: step.room.layout.node_ids(after.opened & !before.opened),
            flags_set: flags.map(String::as_str).collect(),
            left: left.join(", "),
        }
    }
}

//! The moves worth trying on a page. docs/odds.md lists those that are left out, and why.

use lorestone_book::Id;
use lorestone_engine::{Command, Detail, Luck, MealSource, Outcome, Play, Refusal};

use super::columns::Columns;
use super::feature::{Feature, Good};
use super::numbers;
use super::places::Place;
use super::rounds::{self, Stance};

const FEW_GAINS: usize = 4;

/// How many of the moves are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thrift {
    Lavish,
    /// One way to change the gear, one weapon, and two amounts to spend.
    Frugal,
    /// And no psychic attack that rolls dice of its own.
    Hurried,
}

/// A command, and for a round how the hero stands to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub stance: Option<Stance>,
    pub command: Command,
}

/// A page, with what the rest of the book makes of the things on it.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub play: Play<'a>,
    pub columns: &'a Columns,
    pub place: &'a Place,
    /// It is a real game, in which every choice is weighed and an answer may be wrong already.
    pub is_real: bool,
}

impl From<Command> for Move {
    fn from(command: Command) -> Self {
        Self {
            stance: None,
            command,
        }
    }
}

impl Move {
    /// What must be sent before the command.
    pub fn setup(&self, play: Play<'_>) -> impl Iterator<Item = Command> + use<> {
        self.stance
            .map(|stance| stance.changes(play))
            .into_iter()
            .flatten()
    }

    /// After the setup. A hero between two sections enters the next by force.
    pub fn outcomes(&self, play: Play<'_>, detail: &Detail) -> Result<Vec<Outcome>, Refusal> {
        if let Command::Force { to } = self.command {
            return play.outcomes_of_entering(to, detail);
        }
        play.permits(&self.command)?;
        play.outcomes_here(&self.command, detail)
    }

    pub fn first_command(&self, play: Play<'_>) -> Command {
        self.setup(play)
            .next()
            .unwrap_or_else(|| self.command.clone())
    }
}

/// For a hero who cannot leave a page alive: what the page asks of him, or a step towards that.
pub fn towards_death(play: Play<'_>) -> Option<Command> {
    fn within(steps: u8, play: Play<'_>) -> Option<Command> {
        use Command::*;
        play.actions()
            .into_iter()
            .find(|command| match steps.checked_sub(1) {
                None => matches!(
                    command,
                    Fight { .. } | Roll { .. } | Meal { .. } | Choose { .. } | Begin
                ),
                Some(left) => {
                    let step = play.apply(command, Luck::Always(1));
                    step.is_ok_and(|step| {
                        within(left, Play::new(play.adventure, &step.state)).is_some()
                    })
                }
            })
    }
    // Enough to pick a weapon up and wield it.
    (0..=2).find_map(|steps| within(steps, play))
}

impl Outlook<'_> {
    /// Those that gain something come first, and those that spend something last. Also
    /// returns whether any were left out.
    pub fn moves(self, thrift: Thrift) -> (Vec<Move>, bool) {
        let (play, actions) = (self.play, self.play.actions());
        let listed = |wanted: &dyn Fn(&Command) -> bool| {
            actions
                .iter()
                .filter(|command| wanted(command))
                .cloned()
                .collect::<Vec<Command>>()
        };
        let choices = listed(&|command| matches!(command, Command::Choose { .. }));
        let offers = self.wanted_offers();
        let hunt = Some(Command::Meal {
            with: MealSource::Hunt,
        })
        .filter(|hunt| actions.contains(hunt));
        if let Some(sure) = self.sure_gain(&offers).or(hunt) {
            let choices = choices.into_iter().filter(|_| self.is_real);
            return (
                [sure].into_iter().chain(choices).map(Move::from).collect(),
                false,
            );
        }
        let mut gains: Vec<Command> = offers
            .iter()
            .map(|offer| offer.command.clone())
            .filter(|take| play.permits(take).is_ok())
            .collect();
        let mut costs = self.drops(&actions, &offers);
        let has_debt = !costs.is_empty()
            && choices.is_empty()
            && play.next_combat().is_none()
            && !actions.contains(&Command::Begin);
        costs.extend(listed(&|command| self.is_worth_its_cost(command)));
        let mut picks = listed(&|command| matches!(command, Command::PickObject { .. }));
        let mut rolls = listed(&|command| matches!(command, Command::Roll { .. }));
        let count = gains.len() + costs.len() + picks.len() + rolls.len();
        if thrift != Thrift::Lavish {
            gains.truncate(usize::from(!has_debt));
            let makes_room = gains.is_empty()
                && matches!(costs.first(), Some(Command::Drop(thing)) if self.spare_rank(thing.object).is_some());
            costs.truncate(usize::from(has_debt || makes_room));
            picks.truncate(usize::from(gains.is_empty()));
        }
        // A roll multiplies the positions, so it waits.
        let waiting = gains.len() + picks.len();
        if waiting > 0 && thrift != Thrift::Lavish || waiting > FEW_GAINS && play.is_creating() {
            rolls.clear();
        }
        let is_cut = gains.len() + costs.len() + picks.len() + rolls.len() < count;
        let required = listed(&|command| {
            matches!(
                command,
                Command::Meal { .. } | Command::Discipline { .. } | Command::Begin
            )
        });
        let answers = numbers::answers(play, &self.place.usage, self.is_real);
        let first = [gains, picks, rolls, required, choices, answers]
            .into_iter()
            .flatten()
            .map(Move::from);
        let (rounds, lacks_rounds) = rounds::fighting(play, self.place.usage.detail.weapon, thrift);
        (
            first
                .chain(rounds)
                .chain(costs.into_iter().map(Move::from))
                .collect(),
            is_cut || lacks_rounds,
        )
    }

    fn is_worth_its_cost(self, command: &Command) -> bool {
        let (play, usage) = (self.play, &self.place.usage);
        let wants_money = || self.lacks(Feature::Carried(Good::Coins(play.system().purse.main())));
        match *command {
            Command::OptionalRule { on, .. } => on || self.is_real,
            Command::Gamble { .. } => wants_money(),
            Command::Sell { object } => {
                let sale = play
                    .record()
                    .sales
                    .iter()
                    .find(|sale| sale.object == object);
                self.is_watched()
                    || sale.is_some_and(|sale| {
                        self.lacks(Feature::Carried(Good::Coins(sale.price.currency)))
                    })
            }
            Command::Use(thing) => usage.usable.contains(&thing.object) && thing.copy == 0,
            Command::Wield { .. } | Command::Unarmed => usage.detail.weapon && !play.is_mid_fight(),
            Command::PowerStrike => true,
            _ => false,
        }
    }

    /// A rule asks what has been traded here.
    pub(super) fn is_watched(self) -> bool {
        self.place.usage.markets.contains(&self.place.id)
    }

    pub(super) fn feature_of(self, id: Id) -> Feature {
        Feature::Carried(Good::of(self.play, id))
    }

    /// How much more of it the hero could use; less than 0 if he has some to spare.
    pub(super) fn shortfall(self, feature: Feature) -> i32 {
        let wanted = |column| i32::from(self.place.wants[column]) - self.held(column);
        self.columns.column(feature).map_or(-1, wanted)
    }

    pub(super) fn held(self, column: usize) -> i32 {
        self.columns.read(self.play, &[column], |_, _| None)[0].into()
    }

    pub(super) fn lacks(self, feature: Feature) -> bool {
        self.shortfall(feature) > 0
    }
}

//! Advice for the open game: what has been asked of the search, and what it has answered.
//!
//! An answer is kept with the state that it is for, and `reading::advice` shows it beside no other.

mod search;

use std::cell::Cell;
use std::sync::Arc;

use lorestone_analysis::advice::{self, Advice, PowerEffect, Regret};
use lorestone_engine::{Hero, Play, State};
use lorestone_game::{Decision, Game, Mark};
use lorestone_storage::Volume;

pub use search::Status;
use search::{Search, SharedAdviser};

/// What the player can ask of the advice.
#[derive(Clone, Copy)]
pub enum Ask {
    /// Shows the best move, or hides it again.
    Hint,
    /// Ends whatever is running. The page's chances are then not worked out until `Resume`.
    Stop,
    Resume,
    CostliestDecision,
    PowerEffects,
}

pub struct PageAdvice {
    state: State,
    pub advice: Advice,
}

pub struct CostliestDecision {
    pub decision: Decision,
    pub regret: Regret,
}

pub struct PowerEffects {
    hero: Hero,
    pub effects: Vec<PowerEffect>,
}

impl PageAdvice {
    pub fn is_for(&self, state: &State) -> bool {
        self.state == *state
    }
}

impl PowerEffects {
    pub fn are_for(&self, hero: &Hero) -> bool {
        differ_only_in_name(&self.hero, hero)
    }
}

/// Of one hero in one book, under one set of options.
pub struct GameAdvice {
    volume: Arc<Volume>,
    /// The search knows what can follow this moment, and little of what came before it.
    began: Mark,
    /// The game's, when it was last followed.
    state: State,
    adviser: SharedAdviser,
    pub page: Search<PageAdvice>,
    /// The answer is `None` if no decision cost anything.
    pub costliest: Search<Option<CostliestDecision>>,
    pub powers: Search<PowerEffects>,
    pub is_paused: bool,
    pub shows_hint: bool,
    /// The player has asked for something that a screen reader has yet to be told.
    pub is_unannounced: Cell<bool>,
}

impl GameAdvice {
    /// Due in every frame, before the page is drawn. `game` is `None` if advice is switched off.
    pub fn follow(slot: &mut Option<Self>, window: &egui::Context, game: Option<&Game>) {
        // Without rules, the search would know nothing of what the text does.
        let game = game.filter(|game| !game.is_iron() && !game.volume().adventure.on_paper);
        let Some(game) = game else {
            return *slot = None;
        };
        if let Some(outdated) = slot.take_if(|advice| !advice.suits(game)) {
            slot.insert(Self::new(game)).is_paused = outdated.is_paused;
        }
        let advice = slot.get_or_insert_with(|| Self::new(game));
        advice.catch_up(window, game);
    }

    fn new(game: &Game) -> Self {
        Self {
            volume: game.volume().clone(),
            began: game.mark(),
            state: game.state().clone(),
            adviser: SharedAdviser::default(),
            page: Search::default(),
            costliest: Search::default(),
            powers: Search::default(),
            is_paused: false,
            shows_hint: false,
            is_unannounced: Cell::new(false),
        }
    }

    fn suits(&self, game: &Game) -> bool {
        let was_creating = Play::new(&self.volume.adventure, &self.state).is_creating();
        Arc::ptr_eq(&self.volume, game.volume())
            && self.state.options == game.state().options
            && self.began <= game.mark()
            && (was_creating || !game.play().is_creating())
    }

    fn catch_up(&mut self, window: &egui::Context, game: &Game) {
        // A search that has failed would otherwise be begun again and again.
        self.is_paused |= self.page.poll() && self.page.answer().is_none();
        self.costliest.poll();
        self.powers.poll();
        let play = game.play();
        if self.state == *play.state {
            return;
        }
        let earlier = std::mem::replace(&mut self.state, play.state.clone());
        (self.shows_hint, self.costliest) = Default::default();
        if !is_under_way(play) {
            self.page = Search::default();
        }
        let wants_powers = !matches!(self.powers.status(), Status::Idle);
        if !play.is_creating() {
            (self.powers, self.is_unannounced) = Default::default();
        } else if wants_powers && !differ_only_in_name(&earlier.hero, play.hero()) {
            self.find_power_effects(window);
        }
    }

    /// Due while the page is in sight. A search of an earlier page is left to end first: what it
    /// learns makes the next one quick, and a fast reader would otherwise never get an answer.
    pub fn advise_on_page(&mut self, window: &egui::Context) {
        let is_known = (self.page.answer()).is_some_and(|page| page.is_for(&self.state));
        let play = Play::new(&self.volume.adventure, &self.state);
        if is_known || self.is_paused || self.page.is_running() || !is_under_way(play) {
            return;
        }
        let (volume, state) = (self.volume.clone(), self.state.clone());
        self.page = Search::start(window, &self.adviser, move |adviser, monitor| {
            let advice = adviser.advise(Play::new(&volume.adventure, &state), monitor);
            advice.ok().map(|advice| PageAdvice { state, advice })
        });
    }

    pub fn ask(&mut self, window: &egui::Context, game: &Game, ask: Ask) {
        self.catch_up(window, game);
        self.is_unannounced.set(true);
        match ask {
            Ask::Hint => self.shows_hint ^= true,
            Ask::Stop => {
                self.is_paused |= self.page.is_running();
                (self.page, self.costliest, self.powers) = Default::default();
            }
            Ask::Resume => self.is_paused = false,
            Ask::CostliestDecision => self.find_costliest_decision(window, game),
            Ask::PowerEffects => self.find_power_effects(window),
        }
    }

    fn find_costliest_decision(&mut self, window: &egui::Context, game: &Game) {
        let (volume, playthrough) = (self.volume.clone(), game.playthrough());
        self.costliest = Search::start(window, &self.adviser, move |adviser, monitor| {
            let mut decisions = playthrough.decisions();
            let moment = |made: &Decision| (made.state.clone(), made.command.clone());
            let moments: Vec<_> = decisions.iter().map(moment).collect();
            let regret =
                advice::costliest_decision(adviser, &volume.adventure, &moments, monitor).ok()?;
            Some(regret.map(|regret| CostliestDecision {
                decision: decisions.swap_remove(regret.moment),
                regret,
            }))
        });
    }

    fn find_power_effects(&mut self, window: &egui::Context) {
        let (volume, state) = (self.volume.clone(), self.state.clone());
        self.powers = Search::start(window, &self.adviser, move |_, monitor| {
            let effects = advice::power_effects(Play::new(&volume.adventure, &state), monitor);
            Some(PowerEffects {
                effects: effects.ok()?,
                hero: state.hero,
            })
        });
    }

    /// No search gets under way while this is locked.
    #[cfg(test)]
    pub fn adviser(&self) -> Arc<std::sync::Mutex<advice::Adviser>> {
        Arc::clone(&self.adviser.0)
    }
}

fn differ_only_in_name(one: &Hero, other: &Hero) -> bool {
    let mut renamed = one.clone();
    renamed.name.clone_from(&other.name);
    renamed == *other
}

/// The hero has been made, and has neither died nor won.
pub fn is_under_way(play: Play<'_>) -> bool {
    !(play.is_creating() || play.is_dead() || play.has_won())
}

//! Why a command was refused, and what to do about it.

use lorestone_book::{Id, Lang};
use lorestone_engine::rules::Object;
use lorestone_engine::system::{Container, Purse, Score};
use lorestone_engine::{CreationTask, Play, Refusal};

use super::{Words, all_of, tr};

/// For a refusal that comes before any book is open. Ids show as themselves.
pub fn refusal_without_book(lang: Lang, refusal: &Refusal) -> String {
    explain(lang, None, *refusal)
}

impl Words<'_> {
    pub fn refusal(self, refusal: &Refusal) -> String {
        explain(self.lang, Some(self), *refusal)
    }

    /// The first thing that hero creation still asks for.
    pub fn next_task(self, play: Play<'_>) -> Option<String> {
        let task = *play.creation_tasks().first()?;
        if task != CreationTask::Disciplines {
            return Some(ask_for(self.lang, Some(self), task));
        }
        let open = play.power_picks().filter(|pick| play.has_picks_left(pick));
        let names: Vec<String> = open.map(|pick| self.group(pick.group)).collect();
        Some(tr!(
            self.lang,
            "task-powers",
            groups = all_of(self.lang, &names)
        ))
    }

    /// `None` if it depends on the hero.
    fn weapon_limit(self) -> Option<i32> {
        let limit = self
            .system()
            .container(Container::WEAPONS)?
            .limit
            .as_ref()?;
        limit.keywords().is_empty().then(|| limit.integer(&|_| 0.0))
    }

    fn rolls_usual_scores(self) -> bool {
        let mut rolled = self
            .system()
            .creation
            .rolls
            .iter()
            .flat_map(|roll| &roll.scores);
        rolled.all(|id| matches!(*id, Score::COMBAT_SKILL | Score::ENDURANCE))
    }

    /// `None` where there are several, since which are open depends on the hero.
    fn picked_group(self) -> Option<String> {
        match &self.system().creation.powers[..] {
            [pick] => Some(self.group(pick.group)),
            _ => None,
        }
    }
}

fn explain<'a>(lang: Lang, words: Option<Words<'a>>, refusal: Refusal) -> String {
    let named = |id: Id, name: fn(Words<'a>, Id) -> String| {
        words.map_or_else(|| id.to_string(), |words| name(words, id))
    };
    let name = |id| named(id, Words::object);
    let place = |id| named(id, Words::section);
    let quantity = |id, amount: i32| {
        words.map_or_else(|| amount.to_string(), |words| words.quantity(id, amount))
    };
    let full = |id| {
        tr!(
            lang,
            "refusal-container-full",
            container = named(id, Words::container)
        )
    };
    match refusal {
        Refusal::Dead => tr!(lang, "refusal-dead"),
        Refusal::BeyondSaving => tr!(lang, "refusal-beyond-saving"),
        Refusal::NotNow => tr!(lang, "refusal-not-now"),
        Refusal::UnknownSection { section } => {
            tr!(lang, "refusal-unknown-section", section = place(section))
        }
        Refusal::NoSuchChoice { to } => tr!(lang, "refusal-no-such-choice", section = place(to)),
        Refusal::ChoiceShut { to } => tr!(lang, "refusal-choice-shut", section = place(to)),
        Refusal::CannotPay { score, amount } => {
            tr!(lang, "refusal-cannot-pay", cost = quantity(score, amount))
        }
        Refusal::MealOwed if words.is_none_or(Words::needs_only_meals) => {
            tr!(lang, "refusal-meal-owed")
        }
        Refusal::MealOwed => tr!(lang, "refusal-need-owed"),
        Refusal::OutOfRange { min, max } if min > max => tr!(lang, "refusal-no-amount", min = min),
        Refusal::OutOfRange { min, max } if min == max => {
            tr!(lang, "refusal-one-amount", min = min)
        }
        Refusal::OutOfRange { min, max } => tr!(lang, "refusal-out-of-range", min = min, max = max),
        Refusal::NoSuchRoll => tr!(lang, "refusal-no-such-roll"),
        Refusal::AlreadyRolled => tr!(lang, "refusal-already-rolled"),
        Refusal::CannotHunt => tr!(lang, "refusal-cannot-hunt"),

        Refusal::NoSuchCombat => tr!(lang, "refusal-no-such-combat"),
        Refusal::CombatOver => tr!(lang, "refusal-combat-over"),
        Refusal::CombatSuspended => tr!(lang, "refusal-combat-suspended"),
        Refusal::EnemyWaiting => tr!(lang, "refusal-enemy-waiting"),
        Refusal::CannotElude => tr!(lang, "refusal-cannot-elude"),
        Refusal::AttackUnavailable => tr!(lang, "refusal-attack-unavailable"),

        Refusal::UnknownObject { object } => {
            tr!(lang, "refusal-unknown-object", what = object.as_str())
        }
        Refusal::NotHere { object } => tr!(lang, "refusal-not-here", what = name(object)),
        Refusal::NotCarried { object } => tr!(lang, "refusal-not-carried", what = name(object)),
        Refusal::TooManyWeapons => match words.and_then(Words::weapon_limit) {
            Some(limit @ 2..) => tr!(lang, "refusal-too-many-weapons", limit = limit),
            _ => full(Container::WEAPONS),
        },
        Refusal::NoBackpack => tr!(lang, "refusal-no-backpack"),
        Refusal::BackpackFull => tr!(lang, "refusal-backpack-full"),
        Refusal::TooManySpecialItems => tr!(lang, "refusal-too-many-special-items"),
        Refusal::NoQuiverRoom if words.is_none_or(Words::shoots_bows) => {
            tr!(lang, "refusal-no-quiver-room")
        }
        Refusal::NoQuiverRoom => tr!(lang, "refusal-no-holder"),
        Refusal::ContainerFull { container } => full(container),
        Refusal::NoRoomFor { object } => tr!(lang, "refusal-no-room-for", what = name(object)),
        Refusal::PurseFull => {
            let purse = words.map(|words| &words.system().purse);
            let most = purse
                .and_then(|purse| purse.limit)
                .unwrap_or(Purse::MAX_COINS);
            let coins = quantity(purse.map(Purse::main).unwrap_or_default(), most);
            tr!(lang, "refusal-purse-full", coins = coins)
        }
        Refusal::Incompatible {
            object: Object::BACKPACK,
        } => tr!(lang, "refusal-second-backpack"),
        Refusal::Incompatible { object } => tr!(lang, "refusal-incompatible", what = name(object)),
        Refusal::CannotAfford { price, currency } => {
            tr!(
                lang,
                "refusal-cannot-afford",
                coins = quantity(currency, price)
            )
        }
        Refusal::PickLimit { limit } => tr!(lang, "refusal-pick-limit", limit = limit),
        Refusal::Undroppable { object } => tr!(lang, "refusal-undroppable", what = name(object)),
        Refusal::HoldsOtherItems { object } => {
            tr!(lang, "refusal-holds-other-items", what = name(object))
        }
        Refusal::Bartered { object } => tr!(lang, "refusal-bartered", what = name(object)),
        Refusal::NotWanted { object } => tr!(lang, "refusal-not-wanted", what = name(object)),
        Refusal::NotAWeapon { object } => tr!(lang, "refusal-not-a-weapon", what = name(object)),
        Refusal::NotUsable { object } => tr!(lang, "refusal-not-usable", what = name(object)),
        Refusal::NotInCombat { object } => tr!(lang, "refusal-not-in-combat", what = name(object)),
        Refusal::NoPotions => tr!(lang, "refusal-no-potions"),
        Refusal::OneDoseAFight { object } => tr!(lang, "refusal-one-dose", what = name(object)),
        Refusal::TakenWith { object } => tr!(lang, "refusal-taken-with", what = name(object)),
        Refusal::StoreOutOfReach => {
            let place = words.map_or_else(|| tr!(lang, "name-storehouse"), Words::storehouse);
            tr!(lang, "refusal-out-of-reach", place = place)
        }

        Refusal::UnknownDiscipline { discipline } => {
            tr!(
                lang,
                "refusal-unknown-discipline",
                what = named(discipline, Words::discipline)
            )
        }
        Refusal::UnknownScore { score } => tr!(
            lang,
            "refusal-unknown-score",
            what = named(score, Words::score)
        ),
        Refusal::NoPicksLeft => tr!(lang, "refusal-no-picks-left"),
        Refusal::AlreadyMastered => tr!(lang, "refusal-already-mastered"),
        Refusal::BadName => tr!(lang, "refusal-bad-name"),
        Refusal::Unfinished { task } => tr!(
            lang,
            "refusal-unfinished",
            task = ask_for(lang, words, task)
        ),
        Refusal::NotWon => tr!(lang, "refusal-not-won"),

        Refusal::BadDie => tr!(lang, "refusal-bad-die"),
        Refusal::EndlessReroll => tr!(lang, "refusal-endless-reroll"),
        Refusal::RuleLoop { section } => tr!(lang, "refusal-rule-loop", section = place(section)),
    }
}

fn ask_for(lang: Lang, words: Option<Words<'_>>, task: CreationTask) -> String {
    match task {
        CreationTask::Upgrade => tr!(lang, "task-upgrade"),
        CreationTask::Scores => match words.filter(|words| words.rolls_usual_scores()) {
            Some(words) => tr!(
                lang,
                "task-scores",
                skill = words.score_in_prose(Score::COMBAT_SKILL),
                endurance = words.score_in_prose(Score::ENDURANCE)
            ),
            None => tr!(lang, "task-all-scores"),
        },
        CreationTask::Name => tr!(lang, "task-name"),
        CreationTask::Disciplines => match words.and_then(Words::picked_group) {
            Some(groups) => tr!(lang, "task-powers", groups = groups),
            None => tr!(lang, "task-any-powers"),
        },
        CreationTask::Points => tr!(lang, "task-points"),
        CreationTask::Weapons => tr!(lang, "task-weapons"),
        CreationTask::Equipment => tr!(lang, "task-equipment"),
        CreationTask::SpecialItems => tr!(lang, "task-special-items"),
    }
}

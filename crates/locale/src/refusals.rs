//! Why a command was refused, and what to do about it.

use lorestone_book::{Id, Lang};
use lorestone_engine::{CreationTask, Play, Purse, Refusal, ids};

use super::{Words, tr};

/// For a refusal that comes before any book is open. Ids show as themselves.
pub fn refusal_without_book(lang: Lang, refusal: &Refusal) -> String {
    explain(lang, None, *refusal)
}

impl Words<'_> {
    pub fn refusal(self, refusal: &Refusal) -> String {
        explain(self.lang, Some(self), *refusal)
    }

    /// What hero creation still asks for.
    pub fn task(self, task: CreationTask) -> String {
        ask_for(self.lang, task)
    }
}

fn explain(lang: Lang, words: Option<Words<'_>>, refusal: Refusal) -> String {
    let name = |id: Id| words.map_or_else(|| id.to_string(), |words| words.object(id));
    let place = |id: Id| words.map_or_else(|| id.to_string(), |words| words.section(id));
    match refusal {
        Refusal::Dead => tr!(lang, "refusal-dead"),
        Refusal::NotNow => tr!(lang, "refusal-not-now"),
        Refusal::UnknownSection { section } => {
            tr!(lang, "refusal-unknown-section", section = place(section))
        }
        Refusal::NoSuchChoice { to } => tr!(lang, "refusal-no-such-choice", section = place(to)),
        Refusal::ChoiceShut { to } => tr!(lang, "refusal-choice-shut", section = place(to)),
        Refusal::MealOwed => tr!(lang, "refusal-meal-owed"),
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
        Refusal::TooManyWeapons => {
            tr!(lang, "refusal-too-many-weapons", limit = Play::WEAPON_LIMIT)
        }
        Refusal::NoBackpack => tr!(lang, "refusal-no-backpack"),
        Refusal::BackpackFull => tr!(lang, "refusal-backpack-full"),
        Refusal::TooManySpecialItems => tr!(lang, "refusal-too-many-special-items"),
        Refusal::NoQuiverRoom => tr!(lang, "refusal-no-quiver-room"),
        Refusal::PurseFull => tr!(lang, "refusal-purse-full", limit = Purse::LIMIT_IN_CROWNS),
        Refusal::Incompatible {
            object: ids::BACKPACK,
        } => tr!(lang, "refusal-second-backpack"),
        Refusal::Incompatible { object } => tr!(lang, "refusal-incompatible", what = name(object)),
        Refusal::CannotAfford { price, currency } => {
            let coins =
                words.map_or_else(|| price.to_string(), |words| words.coins(price, currency));
            tr!(lang, "refusal-cannot-afford", coins = coins)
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
        Refusal::MonasteryOutOfReach => {
            let place = words.map_or_else(|| tr!(lang, "name-storehouse"), Words::storehouse);
            tr!(lang, "refusal-out-of-reach", place = place)
        }

        Refusal::UnknownDiscipline { discipline } => {
            let what = words.map_or_else(
                || discipline.to_string(),
                |words| words.discipline(discipline),
            );
            tr!(lang, "refusal-unknown-discipline", what = what)
        }
        Refusal::NoPicksLeft => tr!(lang, "refusal-no-picks-left"),
        Refusal::AlreadyMastered => tr!(lang, "refusal-already-mastered"),
        Refusal::BadName => tr!(lang, "refusal-bad-name"),
        Refusal::Unfinished { task } => tr!(lang, "refusal-unfinished", task = ask_for(lang, task)),
        Refusal::NotWon => tr!(lang, "refusal-not-won"),

        Refusal::BadDie => tr!(lang, "refusal-bad-die"),
        Refusal::EndlessReroll => tr!(lang, "refusal-endless-reroll"),
        Refusal::RuleLoop { section } => tr!(lang, "refusal-rule-loop", section = place(section)),
    }
}

fn ask_for(lang: Lang, task: CreationTask) -> String {
    match task {
        CreationTask::Upgrade => tr!(lang, "task-upgrade"),
        CreationTask::Scores => tr!(lang, "task-scores"),
        CreationTask::Name => tr!(lang, "task-name"),
        CreationTask::Disciplines => tr!(lang, "task-disciplines"),
        CreationTask::Weapons => tr!(lang, "task-weapons"),
        CreationTask::Equipment => tr!(lang, "task-equipment"),
        CreationTask::SpecialItems => tr!(lang, "task-special-items"),
    }
}

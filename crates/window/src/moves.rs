//! Carries a player's move to the game: asks first where it must, and tells what came of it.

use std::time::Duration;

use egui::Ui;
use lorestone_engine::{Command, Event, FightOn, Luck};
use lorestone_game::{Game, GameError};
use lorestone_locale::{Words, tr};
use lorestone_storage::Library;

use super::own_rolls::OwnRoll;
use super::reading::{AnimatedRoll, Reading};
use super::screens::place_name;
use super::shared::Shared;
use super::theme::Tone;
use super::widgets;

/// A move that waits for the player's word.
pub enum Question {
    /// With no command, the move is into the next book.
    Confirm {
        text: String,
        command: Option<Command>,
    },
    Dice(OwnRoll),
}

pub struct Moves<'a> {
    pub shared: &'a mut Shared,
    pub reading: &'a mut Reading,
    pub question: &'a mut Option<Question>,
}

impl Moves<'_> {
    pub fn command(&mut self, command: Command) {
        let Some(game) = &self.shared.game else {
            return;
        };
        let warnings = lorestone_analysis::warnings(game.play(), &command);
        if warnings.is_empty() {
            return self.confirmed(command);
        }
        let (text, command) = (self.warning_text(game, &warnings), Some(command));
        *self.question = Some(Question::Confirm { text, command });
    }

    fn warning_text(&self, game: &Game, warnings: &[lorestone_analysis::Warning]) -> String {
        let words = Words::new(game.volume(), self.shared.lang());
        let lines: Vec<_> = warnings
            .iter()
            .map(|warning| words.warning(warning))
            .collect();
        lines.join("\n\n")
    }

    fn confirmed(&mut self, command: Command) {
        let play = self.shared.game.as_ref().map(Game::play);
        match play.and_then(|play| OwnRoll::asked_for(play, &self.shared.settings, &command)) {
            Some(roll) => *self.question = Some(Question::Dice(roll)),
            None => self.apply(&command, Luck::Seeded),
        }
    }

    /// The result is settled and on its way to the disk before any die is seen to fall.
    pub fn apply(&mut self, command: &Command, luck: Luck) {
        let lang = self.shared.lang();
        let Some(game) = &mut self.shared.game else {
            return;
        };
        let is_animated = self.shared.settings.motion
            && luck == Luck::Seeded
            && AnimatedRoll::shows_a_die(command);
        let before = is_animated.then(|| game.state().clone());
        match game.apply(command, luck) {
            Ok(events) => {
                self.tell(&events);
                self.show(
                    before.map(|before| AnimatedRoll::new(before, command)),
                    events,
                );
            }
            Err(refusal) => {
                let reason = Words::new(game.volume(), lang).refusal(&refusal);
                self.shared.toast(Tone::Warning, reason);
            }
        }
    }

    fn show(&mut self, roll: Option<AnimatedRoll>, events: Vec<Event>) {
        match (&self.shared.game, roll) {
            (Some(game), Some(roll)) => self.reading.hear_after(game, roll, events),
            (Some(game), None) => self.reading.hear(game, &events),
            (None, _) => {}
        }
    }

    fn tell(&mut self, events: &[Event]) {
        let Some(game) = &self.shared.game else {
            return;
        };
        let words = Words::new(game.volume(), self.shared.lang());
        for event in events {
            match (event, words.event(event, game.play().section())) {
                // The pages that make a hero are never shown as pages.
                (Event::Entered { section }, _) if section.section_number().is_none() => {}
                (Event::Entered { section }, _) => {
                    let section = words.section(*section);
                    self.shared
                        .announce(tr!(words.lang, "reading-entered", section = section));
                }
                (
                    Event::Toast {
                        tone, milliseconds, ..
                    },
                    Some(line),
                ) => {
                    let duration = Duration::from_millis((*milliseconds).into());
                    self.shared.toast_for((*tone).into(), line, duration);
                }
                (_, Some(line)) => self.shared.announce(line),
                (_, None) => {}
            }
        }
    }

    pub fn fight_on(&mut self, mut policy: FightOn) {
        while let Some(game) = &self.shared.game
            && let Some(round) = policy.next_round(game.play())
        {
            self.apply(&round, Luck::Seeded);
        }
    }

    /// An undo, a rewind or a restart.
    pub fn go_back(&mut self, back: impl FnOnce(&mut Game, &Library) -> Result<(), GameError>) {
        let lang = self.shared.lang();
        let Some(game) = &mut self.shared.game else {
            return;
        };
        match back(game, &self.shared.library) {
            Ok(()) => {
                let section = Words::new(game.volume(), lang).section(game.play().section());
                self.shared
                    .announce(tr!(lang, "reading-gone-back", section = section));
            }
            Err(error) => self.shared.toast(Tone::Warning, error.words(lang)),
        }
    }

    pub fn bookmark(&mut self) {
        let lang = self.shared.lang();
        let Some(game) = &mut self.shared.game else {
            return;
        };
        let name = place_name(lang, game.play().section());
        match game.add_bookmark(&name) {
            Ok(()) => self
                .shared
                .toast(Tone::Good, tr!(lang, "bookmarks-added", name = name)),
            Err(error) => self.shared.toast(Tone::Warning, error.words(lang)),
        }
    }

    pub fn next_book(&mut self) {
        let Some(game) = &self.shared.game else {
            return;
        };
        let next = game
            .sequel()
            .and_then(|next| self.shared.library.volume(next).ok());
        match next.map(|next| lorestone_analysis::next_book_warnings(game.play(), &next.adventure))
        {
            Some(warnings) if !warnings.is_empty() => {
                let text = self.warning_text(game, &warnings);
                *self.question = Some(Question::Confirm {
                    text,
                    command: None,
                });
            }
            _ => self.enter_next_book(),
        }
    }

    fn enter_next_book(&mut self) {
        let library = &self.shared.library;
        match self
            .shared
            .game
            .as_mut()
            .map(|game| game.next_book(library, Luck::Seeded))
        {
            Some(Ok(events)) => {
                self.tell(&events);
                self.show(None, events);
            }
            Some(Err(error)) => self
                .shared
                .toast(Tone::Danger, error.words(self.shared.lang())),
            None => {}
        }
    }

    /// Shows the question that is waiting, if any, and acts on its answer.
    pub fn ask(&mut self, ui: &Ui) {
        let lang = self.shared.lang();
        match self.question.take() {
            None => return,
            Some(Question::Confirm { text, command }) => {
                let (title, yes) = (tr!(lang, "confirm-title"), tr!(lang, "confirm-yes"));
                match (widgets::confirm(ui, &title, &text, &yes), command) {
                    (None, command) => {
                        return *self.question = Some(Question::Confirm { text, command });
                    }
                    (Some(true), Some(command)) => self.confirmed(command),
                    (Some(true), None) => self.enter_next_book(),
                    (Some(false), _) => {}
                }
            }
            Some(Question::Dice(mut roll)) => {
                let is_open = roll.show(ui);
                if let Some(digits) = roll.take_digits() {
                    self.apply(&roll.command, Luck::Typed(digits));
                }
                if is_open {
                    return *self.question = Some(Question::Dice(roll));
                }
            }
        }
        ui.request_discard("the question is answered");
        ui.request_repaint();
    }
}

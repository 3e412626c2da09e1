//! Carries a player's move to the game: asks first where it must, and tells what came of it.

use std::time::Duration;

use egui::Ui;
use lorestone_engine::{Command, DiceKind, Event, FightOn, Luck, Play};
use lorestone_game::{Game, GameError};
use lorestone_locale::{Words, tr};
use lorestone_storage::Library;

use super::keys;
use super::reading::Reading;
use super::shared::Shared;
use super::theme::{Look, Tone};
use super::widgets::{self, Button, Sheet};

/// A move that waits for the player's word.
pub enum Question {
    /// With no command, the move is into the next book.
    Confirm {
        text: String,
        command: Option<Command>,
    },
    Dice {
        command: Command,
        digits: Vec<u8>,
        needed: usize,
    },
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
        let types_dice = |play: &Play<'_>| {
            play.state.options.dice == DiceKind::Typed && play.permits(&command).is_ok()
        };
        match play
            .filter(types_dice)
            .map_or(0, |play| play.rolls_for(&command))
        {
            0 => self.apply(&command, Luck::Seeded),
            needed => {
                *self.question = Some(Question::Dice {
                    command,
                    digits: Vec::new(),
                    needed,
                })
            }
        }
    }

    pub fn apply(&mut self, command: &Command, luck: Luck) {
        let lang = self.shared.lang();
        let Some(game) = &mut self.shared.game else {
            return;
        };
        match game.apply(command, luck) {
            Ok(events) => self.tell(&events),
            Err(refusal) => {
                let reason = Words::new(game.volume(), lang).refusal(&refusal);
                self.shared.toast(Tone::Warning, reason);
            }
        }
    }

    fn tell(&mut self, events: &[Event]) {
        let Some(game) = &self.shared.game else {
            return;
        };
        self.reading.hear(game, events);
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
            Some(Ok(events)) => self.tell(&events),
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
            Some(Question::Dice {
                command,
                mut digits,
                needed,
            }) => {
                let title = tr!(lang, "dice-title");
                match Sheet::new(&title)
                    .width(400.0)
                    .show(ui, |ui| ask_digit(ui, &digits, needed))
                {
                    None => {}
                    Some(None) => {
                        return *self.question = Some(Question::Dice {
                            command,
                            digits,
                            needed,
                        });
                    }
                    Some(Some(Throw::Digit(digit))) if digits.len() + 1 < needed => {
                        digits.push(digit);
                        *self.question = Some(Question::Dice {
                            command,
                            digits,
                            needed,
                        });
                    }
                    Some(Some(Throw::Digit(digit))) => {
                        digits.push(digit);
                        self.apply(&command, Luck::Typed(digits));
                    }
                    Some(Some(Throw::ByTheApp)) => self.apply(&command, Luck::Typed(digits)),
                }
            }
        }
        ui.request_repaint();
    }
}

enum Throw {
    Digit(u8),
    ByTheApp,
}

fn ask_digit(ui: &mut Ui, typed: &[u8], needed: usize) -> Option<Throw> {
    let lang = Look::of(ui).lang;
    widgets::body(
        ui,
        tr!(
            lang,
            "dice-prompt",
            number = typed.len() + 1,
            needed = needed
        ),
    );
    let mut throw = None;
    let width = (ui.available_width() - 4.0 * ui.spacing().item_spacing.x) / 5.0;
    for row in [0..5, 5..10] {
        ui.horizontal(|ui| {
            for digit in row {
                let button = Button::new(digit.to_string()).min_width(width.floor());
                if button.clicked(ui) || keys::digit_pressed(ui, usize::from(digit)) {
                    throw = Some(Throw::Digit(digit));
                }
            }
        });
    }
    let roll = Button::quiet(tr!(lang, "dice-roll-for-me")).with_key("R");
    if roll.clicked(ui) || keys::pressed(ui, egui::Key::R) {
        throw = Some(Throw::ByTheApp);
    }
    throw
}

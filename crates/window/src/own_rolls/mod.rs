//! Rolls that the player makes: with real dice, or by pointing blind at the book's table.

mod blind_table;

use egui::Ui;
use lorestone_engine::{Command, DiceKind, Play};
use lorestone_locale::tr;
use lorestone_storage::Settings;

use super::keys;
use super::theme::Look;
use super::widgets::{self, Button, Sheet};
use blind_table::BlindTable;

pub struct OwnRoll {
    pub command: Command,
    digits: Vec<u8>,
    needed: usize,
    table: Option<BlindTable>,
    /// The digits are all there, and have not yet been handed on.
    is_ready: bool,
}

impl OwnRoll {
    /// `None` where the game's own dice roll for `command`, or nothing is rolled.
    pub fn asked_for(play: Play<'_>, settings: &Settings, command: &Command) -> Option<Self> {
        let cells = &play.adventure.printed_digits;
        let table = match play.state.options.dice {
            DiceKind::Typed => None,
            DiceKind::Printed if settings.point_at_table && !cells.is_empty() => {
                Some(BlindTable::new(cells))
            }
            DiceKind::Printed | DiceKind::Fair => return None,
        };
        let needed = play
            .permits(command)
            .map_or(0, |()| play.rolls_for(command));
        (needed > 0).then(|| Self {
            command: command.clone(),
            digits: Vec::new(),
            needed,
            table,
            is_ready: false,
        })
    }

    /// Once, as soon as the player has given the last.
    pub fn take_digits(&mut self) -> Option<Vec<u8>> {
        std::mem::take(&mut self.is_ready).then(|| self.digits.clone())
    }

    /// False once the sheet has closed.
    pub fn show(&mut self, ui: &Ui) -> bool {
        let title = tr!(Look::of(ui).lang, "dice-title");
        let shown = Sheet::new(&title).width(400.0).show(ui, |ui| {
            let (given, needed) = (self.digits.len(), self.needed);
            let digit = match &mut self.table {
                Some(table) => table.show(ui, given, needed),
                None => self.type_digit(ui),
            };
            if let Some(digit) = digit {
                self.digits.push(digit);
                self.is_ready = self.digits.len() == needed;
                ui.request_repaint();
            }
        });
        let is_showing = self.table.as_ref().is_some_and(BlindTable::is_uncovered);
        shown.is_some() && (self.digits.len() < self.needed || is_showing)
    }

    fn type_digit(&mut self, ui: &mut Ui) -> Option<u8> {
        let (lang, number) = (Look::of(ui).lang, self.digits.len() + 1);
        let prompt = tr!(lang, "dice-prompt", number = number, needed = self.needed);
        widgets::body(ui, prompt);
        let mut typed = None;
        let width = (ui.available_width() - 4.0 * ui.spacing().item_spacing.x) / 5.0;
        for row in [0..5, 5..10] {
            ui.horizontal(|ui| {
                for digit in row {
                    let button = Button::new(digit.to_string()).min_width(width.floor());
                    if button.clicked(ui) || keys::digit_pressed(ui, usize::from(digit)) {
                        typed = Some(digit);
                    }
                }
            });
        }
        let roll = Button::quiet(tr!(lang, "dice-roll-for-me")).with_key("R");
        if roll.clicked(ui) || keys::pressed(ui, egui::Key::R) {
            // The game's dice roll whatever is not given.
            (self.needed, self.is_ready) = (self.digits.len(), true);
        }
        typed
    }
}

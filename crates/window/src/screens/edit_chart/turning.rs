//! Turning to a section whatever the rules say.

use egui::Ui;
use lorestone_book::Id;
use lorestone_engine::Command;
use lorestone_engine::system::Score;
use lorestone_game::Game;
use lorestone_locale::{Words, tr};

use crate::shared::{Request, Screen, Shared};
use crate::widgets::{self, Button};

#[derive(Default)]
pub struct Turning {
    number: i32,
}

impl Turning {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let (words, play) = (Words::new(game.volume(), shared.lang()), game.play());
        let lang = words.lang;
        let force = |ui: &mut Ui, to: Id, key| {
            let command = Command::Force { to };
            let button = Button::new(tr!(lang, key, section = words.section(to)));
            if button.enabled(play.permits(&command).is_ok()).clicked(ui) {
                shared.request(Request::Command(command));
                shared.go(Screen::Reading);
            }
        };
        widgets::rubric(ui, tr!(lang, "edit-shut-choices"));
        let shut =
            play.page().choices.iter().filter_map(|choice| {
                Some((choice.to, lorestone_analysis::why_shut(play, choice)?))
            });
        let shut: Vec<_> = shut.collect();
        if shut.is_empty() {
            widgets::note(ui, tr!(lang, "edit-none-shut"));
        }
        for (to, reason) in shut {
            widgets::row(
                ui,
                34.0,
                |ui| widgets::body(ui, words.reason(&reason)),
                |ui| force(ui, to, "edit-force"),
            );
            widgets::hairline(ui);
        }

        widgets::rubric(ui, tr!(lang, "edit-any-section"));
        let last = play
            .adventure
            .outlines
            .keys()
            .filter_map(Id::section_number)
            .max();
        let last = last.and_then(|last| i32::try_from(last).ok()).unwrap_or(1);
        let row = ui.horizontal(|ui| {
            ui.set_min_height(34.0);
            widgets::stepper(
                ui,
                &tr!(lang, "edit-section-number"),
                &mut self.number,
                1..=last,
            );
            let to = Id::new(&format!("sect{}", self.number));
            ui.add_space(10.0);
            force(ui, to, "edit-turn");
            play.permits(&Command::Force { to })
        });
        match row.inner {
            Ok(()) => {}
            Err(_) if play.is_dead() => {
                let score = words.score(Score::ENDURANCE);
                widgets::note(ui, tr!(lang, "edit-revive-first", score = score));
            }
            Err(_) if play.is_creating() => _ = widgets::note(ui, tr!(lang, "edit-begin-first")),
            Err(refusal) => _ = widgets::note(ui, words.refusal(&refusal)),
        }
    }
}

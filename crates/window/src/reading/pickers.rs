//! The number and discipline pickers, and the rules that are left to the reader.

use egui::Ui;
use lorestone_engine::{Command, Picker, PickerPrompt};
use lorestone_locale::tr;

use super::scene::Scene;
use super::shooting;
use crate::fonts::Face;
use crate::lone_wolf;
use crate::theme::TEXT;
use crate::widgets::{self, Button};

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    if scene.play.is_dead() {
        return;
    }
    let page = scene.play.page();
    // One without words belongs to a special section, which places it.
    let worded = || {
        page.optional_rules
            .iter()
            .filter_map(|rule| Some((rule, rule.text?)))
    };
    if worded().next().is_some() {
        scene.card(ui, "optional rules", |ui| {
            for (rule, text) in worded() {
                let command = Command::OptionalRule {
                    on: !rule.on,
                    index: rule.index,
                };
                scene.switch(ui, rule.on, &scene.words.text(text), command);
            }
        });
    }
    // The second picker has no button of its own, so it is read before the first is pressed.
    let mut pickers: Vec<_> = page
        .pickers
        .iter()
        .enumerate()
        .filter_map(|(at, picker)| Some((at, (*picker)?)))
        .collect();
    pickers.sort_by_key(|(_, picker)| picker.acts);
    if !pickers.is_empty() {
        scene.card(ui, "numbers", |ui| {
            for (index, picker) in pickers {
                ui.push_id(index, |ui| number(ui, scene, index, picker));
            }
        });
    }
    if let Some(prompt) = page.discipline_picker.filter(|prompt| !prompt.frozen) {
        scene.card(ui, "disciplines", |ui| discipline(ui, scene, prompt));
    }
    lone_wolf::weapon_picker(ui, scene);
}

fn number(ui: &mut Ui, scene: &Scene<'_>, index: usize, picker: Picker) {
    let (play, lang) = (scene.play, scene.lang);
    let name = scene.question(picker.prompt, "picker-number");
    let Some(range) = play.picker_range(index) else {
        return;
    };
    let command = |value| Command::Number {
        value,
        picker: Some(index),
    };
    let typed = &scene.view.numbers[index];
    let mut value = typed
        .get()
        .filter(|_| picker.acts)
        .unwrap_or(play.picker_value(index));
    widgets::body(ui, &name);
    if picker.prompt.frozen || range.is_empty() {
        let words = match play.record().numbers[index] {
            None if range.is_empty() && play.picks_shots(index) => tr!(lang, "shooting-none"),
            _ if range.is_empty() && !picker.prompt.frozen => tr!(lang, "picker-too-poor"),
            Some(value) => tr!(lang, "picker-chosen", value = value),
            None => tr!(lang, "picker-closed"),
        };
        widgets::note(ui, words);
        return;
    }
    ui.horizontal_wrapped(|ui| {
        let was_typing = ui.text_edit_focused();
        let takes_digits = scene.asking_picker() == Some(index);
        let changed = widgets::answer_field(ui, &name, &mut value, range, takes_digits);
        let entered = was_typing
            && !ui.text_edit_focused()
            && ui.input(|input| input.key_pressed(egui::Key::Enter));
        typed.set(Some(value));
        if picker.acts {
            let label = picker.prompt.button.map_or_else(
                || tr!(lang, "picker-confirm"),
                |text| scene.words.text(text),
            );
            if Button::primary(label).clicked(ui) || entered {
                scene.send(command(value));
            }
            if let Some(last) =
                play.record().numbers[index].filter(|_| play.record().gambles.is_empty())
            {
                widgets::note(ui, tr!(lang, "picker-chosen", value = last));
            }
        } else if changed {
            scene.send(command(value));
        }
        if let Some(expense) = shooting::expense(scene, value).filter(|_| play.picks_shots(index)) {
            widgets::note(ui, expense);
        }
        if picker.money {
            let purse = tr!(lang, "offers-purse", purse = scene.purse());
            ui.label(widgets::styled(
                ui,
                purse,
                Face::Italic,
                TEXT - 1.0,
                scene.palette.faint,
            ));
        }
    });
}

fn discipline(ui: &mut Ui, scene: &Scene<'_>, prompt: PickerPrompt) {
    widgets::body(ui, scene.question(prompt, "picker-discipline"));
    ui.horizontal_wrapped(|ui| {
        for &discipline in &scene.play.training().disciplines {
            let (command, name) = (
                Command::Discipline { discipline },
                scene.words.discipline(discipline),
            );
            if Button::new(&name)
                .enabled(scene.permits(&command))
                .clicked(ui)
            {
                scene.answer(
                    prompt,
                    command,
                    tr!(scene.lang, "picker-confirm-discipline", name = name),
                );
            }
        }
    });
}

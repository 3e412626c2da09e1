//! The keyboard: the keys that work on every screen, and the list of them all.

use egui::{Event, Key, Modifiers, Popup, Ui, ViewportCommand, vec2};
use lorestone_book::Lang;
use lorestone_locale::tr;
use lorestone_storage::Settings;

use super::shared::{Request, Screen, Shared};
use super::theme::Look;
use super::widgets::{self, Sheet};

/// Keys, and the message that says what they do.
const LIST: &[(&[&str], &str)] = &[
    (&["1", "…", "9"], "keys-choose"),
    (&["R"], "keys-roll"),
    (&["F"], "keys-fight-on"),
    (&["E"], "keys-elude"),
    (&["T"], "keys-take"),
    (&["G"], "keys-gun"),
    (&["H"], "keys-hero"),
    (&["H"], "keys-hint"),
    (&["U"], "keys-undo"),
    (&["K"], "keys-bookmark"),
    (&["C"], "keys-chart"),
    (&["M"], "keys-map"),
    (&["B"], "keys-rules"),
    (&["J"], "keys-journal"),
    (&["Ctrl+F"], "keys-search"),
    (&["Ctrl+P"], "keys-print"),
    (&["A"], "keys-aloud"),
    (&["L"], "keys-language"),
    (&["Tab"], "keys-next"),
    (&["Enter"], "keys-press"),
    (&["↑", "↓"], "keys-scroll"),
    (&["+", "−"], "keys-size"),
    (&["F11"], "keys-full-screen"),
    (&["Esc"], "keys-back"),
    (&["?"], "keys-list"),
];

/// Whether single keys are commands now, rather than text or meant for a sheet on top.
fn is_listening(ui: &Ui) -> bool {
    !ui.text_edit_focused()
        && !Popup::is_any_open(ui)
        && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// Takes a press of `key`. A held key counts once, so that it cannot run through several pages.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    is_listening(ui) && ui.input_mut(|input| {
        let is_press = |event: &Event| {
            matches!(event, Event::Key { key: found, pressed: true, repeat: false, modifiers, .. }
                    if *found == key && !modifiers.command && !modifiers.alt)
        };
        let found = input.events.iter().position(is_press);
        found.map(|index| input.events.remove(index)).is_some()
    })
}

/// Takes a press of `key` with Ctrl, or with ⌘ on a Mac.
pub fn command_pressed(ui: &Ui, key: Key) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key))
}

pub fn digit_pressed(ui: &Ui, digit: usize) -> bool {
    Key::from_name(&digit.to_string()).is_some_and(|key| pressed(ui, key))
}

/// Whether a digit is being typed that no field has the keyboard for.
pub fn digit_typed(ui: &Ui) -> bool {
    let is_digit = |event: &Event| matches!(event, Event::Text(text) if text.parse::<u8>().is_ok());
    is_listening(ui) && ui.input(|input| input.events.iter().any(is_digit))
}

pub fn any_pressed(ui: &Ui) -> bool {
    let is_press = |event: &Event| fresh_press(event).is_some();
    ui.input(|input| input.events.iter().any(is_press))
}

/// Keeps this frame's keys from whatever is drawn next.
pub fn take_all(ui: &Ui) {
    let is_key = |event: &Event| matches!(event, Event::Key { .. } | Event::Text(_));
    ui.input_mut(|input| input.events.retain(|event| !is_key(event)));
}

fn fresh_press(event: &Event) -> Option<Key> {
    match *event {
        Event::Key {
            key,
            pressed: true,
            repeat: false,
            ..
        } => Some(key),
        _ => None,
    }
}

/// Due after everything else has had its chance at the keys.
pub fn window_keys(ui: &Ui, screen: Screen, shared: &mut Shared) {
    if pressed(ui, Key::Questionmark) || pressed(ui, Key::F1) {
        shared.request(Request::ListKeys);
    }
    if screen != Screen::Reading && pressed(ui, Key::Escape) {
        shared.go(Screen::Reading);
    }
    if screen.needs_game() && pressed(ui, Key::K) {
        shared.request(Request::Bookmark);
    }
    // It types nothing, so it works in a field and over a sheet too.
    let is_f11 = |event: &Event| fresh_press(event) == Some(Key::F11);
    if ui.input(|input| input.events.iter().any(is_f11)) {
        let is_full = ui.input(|input| input.viewport().fullscreen) == Some(true);
        ui.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
    }
    let settings = &mut shared.settings;
    if pressed(ui, Key::L) {
        settings.lang = other_language(settings.lang);
    }
    for (key, step) in [(Key::Plus, 1.0), (Key::Equals, 1.0), (Key::Minus, -1.0)] {
        if pressed(ui, key) || ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
            let sizes = Settings::TEXT_SIZES;
            settings.text_size = (settings.text_size + step).clamp(*sizes.start(), *sizes.end());
        }
    }
}

pub fn other_language(lang: Lang) -> Lang {
    match lang {
        Lang::En => Lang::Es,
        Lang::Es => Lang::En,
    }
}

/// False once the reader has closed it.
pub fn show_list(ui: &Ui) -> bool {
    let Look { lang, palette, .. } = Look::of(ui);
    let title = tr!(lang, "keys-title");
    let shown = Sheet::new(&title).width(520.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (keys, meaning) in LIST {
            ui.horizontal(|ui| {
                let (rect, caps) = ui.allocate_exact_size(vec2(84.0, 22.0), egui::Sense::hover());
                let role = egui::accesskit::Role::Label;
                caps.widget_info(|| egui::WidgetInfo::labeled(role, true, keys.join(" ")));
                for (key, place) in keys.iter().zip(0_u8..) {
                    let offset = f32::from(place) - (keys.len() as f32 - 1.0) / 2.0;
                    widgets::key_cap(
                        ui,
                        rect.center() + vec2(offset * 25.0, 0.0),
                        key,
                        palette.ink,
                    );
                }
                widgets::body(ui, tr!(lang, meaning));
            });
        }
    });
    shown.is_some()
}

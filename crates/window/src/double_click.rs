//! The second click of a double-click must not press what the first has brought under the pointer.

use egui::{Context, Event, LayerId, Plugin, PointerButton, Pos2, RawInput};

/// From one click's release to the next one's press, in seconds.
const INTERVAL: f64 = 0.4;
const REACH: f32 = 8.0;

/// Takes such clicks out of the input.
#[derive(Default)]
pub struct DoubleClickFilter {
    last_release: Option<(f64, Pos2)>,
    /// Since the last press, what lies under the pointer may have changed.
    has_changed: bool,
    /// A press was taken out, so its release must be too.
    is_dropping: bool,
    /// What came after a click in the same frame, and waits for that click's effect.
    held_back: Vec<Event>,
    sheet: Option<LayerId>,
}

/// Says that the last click has replaced what it was aimed at.
pub fn ignore_second_click(context: &Context) {
    context.with_plugin(|filter: &mut DoubleClickFilter| filter.has_changed = true);
}

impl Plugin for DoubleClickFilter {
    fn debug_name(&self) -> &'static str {
        "double-click filter"
    }

    fn on_begin_pass(&mut self, ui: &mut egui::Ui) {
        let sheet = ui.memory(|memory| memory.top_modal_layer());
        self.has_changed |= std::mem::replace(&mut self.sheet, sheet) != sheet;
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| context.time());
        let mut events = std::mem::take(&mut self.held_back);
        events.append(&mut input.events);
        let mut has_clicked = false;
        for event in events {
            let button = match event {
                Event::PointerButton {
                    button: PointerButton::Primary,
                    pressed,
                    pos,
                    ..
                } => Some((pressed, pos)),
                _ => None,
            };
            if !self.held_back.is_empty() || has_clicked && button.is_some() {
                self.held_back.push(event);
            } else if button.is_none_or(|(pressed, pos)| self.lets_through(pressed, pos, now)) {
                has_clicked |= button.is_some_and(|(pressed, _)| !pressed);
                input.events.push(event);
            }
        }
    }
}

impl DoubleClickFilter {
    fn lets_through(&mut self, pressed: bool, at: Pos2, now: f64) -> bool {
        if pressed {
            let is_second = self
                .last_release
                .is_some_and(|(then, there)| now - then < INTERVAL && there.distance(at) < REACH);
            self.has_changed &= is_second;
            self.is_dropping = self.has_changed;
        } else if !self.is_dropping {
            self.last_release = Some((now, at));
        }
        !self.is_dropping
    }
}

//! Tells a screen reader what others take in at a glance. Left alone, it would speak only the
//! controls that the Tab key reaches, and never the story.
//!
//! This works on each frame's finished AccessKit tree, so that no screen needs code of its own.

mod outline;

use egui::accesskit::{Live, Role, TreeUpdate};
use egui::{Context, Event, FullOutput, Key, RawInput};

use outline::{Outline, Place};

#[derive(Default)]
pub struct ScreenReader {
    place: Place,
    /// What the status node last held, as `Toasts` wrote it.
    news: String,
    /// Held back for a frame, since news is written before the page that it leads to is drawn.
    unspoken_news: Option<String>,
    /// The place's lines from before the key press or the news.
    lines_before: Option<Vec<String>>,
    asked_again: bool,
    was_on_control: bool,
    speech: String,
}

impl egui::plugin::Plugin for ScreenReader {
    fn debug_name(&self) -> &'static str {
        "screen reader"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &input.events {
            if let Event::Key {
                key, pressed: true, ..
            } = event
            {
                self.asked_again |= *key == Key::Escape;
                if *key == Key::Enter {
                    self.lines_before = Some(self.place.lines.clone());
                }
            }
        }
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        if let Some(tree) = &mut output.platform_output.accesskit_update {
            self.listen(context, tree);
            self.speak(tree);
        }
    }
}

impl ScreenReader {
    /// Decides what to say: the news, then a new place whole, or else what has changed in this one.
    fn listen(&mut self, context: &Context, tree: &TreeUpdate) {
        let outline = Outline::of(tree);
        let is_on_control = outline.has_focus();
        if self.news != outline.news() {
            self.news = outline.news().to_owned();
            let unspoken = self.unspoken_news.get_or_insert_default();
            unspoken.extend([self.news.trim(), "\n"]);
            self.lines_before = Some(self.place.lines.clone());
            return context.request_repaint();
        }
        let Some(place) = outline.place() else {
            return;
        };
        let news = self.unspoken_news.take().unwrap_or_default();
        let mut lines: Vec<&str> = news.lines().collect();
        if std::mem::take(&mut self.asked_again) || place.heading != self.place.heading {
            self.lines_before = Some(Vec::new());
        }
        if let Some(before) = self.lines_before.take() {
            let is_new = |line: &&String| !before.contains(line) && !news.contains(*line);
            lines.extend(place.lines.iter().filter(is_new).map(String::as_str));
        }
        if lines.is_empty() && self.was_on_control && !is_on_control {
            lines.extend(place.heading.iter().map(|(_, words)| words.as_str()));
        }
        if !lines.is_empty() {
            let mut speech = lines.join("\n");
            // The node is read out only when its text changes.
            if speech == self.speech {
                speech.push(' ');
            }
            self.speech = speech;
        }
        (self.place, self.was_on_control) = (place, is_on_control);
    }

    fn speak(&self, tree: &mut TreeUpdate) {
        let outline = Outline::of(tree);
        let (is_on_control, chart) = (outline.has_focus(), outline.chart_summary());
        for (id, node) in &mut tree.nodes {
            match (node.role(), &chart) {
                (Role::Window, _) => node.set_label("Lorestone"),
                (Role::Status, _) if is_on_control => node.set_label(self.speech.as_str()),
                // Focus that fell back to the window would cut the speech short with "frame".
                // Orca 43, which ignores live regions, also hears it this way.
                (Role::Status, _) => {
                    node.set_role(Role::Label);
                    node.set_live(Live::Off);
                    node.clear_label();
                    node.set_value(self.speech.as_str());
                    tree.focus = *id;
                }
                (_, Some((control, text))) if control == id => node.set_description(text.as_str()),
                _ => {}
            }
        }
    }
}

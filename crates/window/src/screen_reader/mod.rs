//! Tells a screen reader what others take in at a glance. Left alone, it would speak only the
//! controls that the Tab key reaches, and never the story.
//!
//! This works on each frame's finished AccessKit tree, so that no screen needs code of its own.

mod outline;

use egui::accesskit::{Node, NodeId, Role, TreeUpdate};
use egui::{Context, Event, FullOutput, Id, Key, RawInput};

use outline::{Outline, Place};

/// Orca 43 ignores live regions, but reads a new description of the control in focus.
pub const HEARS_LIVE_REGIONS: bool = cfg!(any(windows, target_os = "macos"));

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
    speeches: u64,
    /// Where the focus was when the speech began. Moving it elsewhere ends the speech.
    spoken_at: Option<NodeId>,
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
                // These can change the page without any news: `L` changes its language.
                if matches!(key, Key::Enter | Key::L) {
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
        lines.dedup();
        if lines.is_empty() && self.was_on_control && !is_on_control {
            lines.extend(place.heading.iter().map(|(_, words)| words.as_str()));
        }
        if !lines.is_empty() {
            let mut speech = lines.join("\n");
            // A node is read out only when its text changes.
            if speech == self.speech {
                speech.push(' ');
            }
            (self.speech, self.spoken_at) = (speech, Some(tree.focus));
            self.speeches += 1;
        }
        (self.place, self.was_on_control) = (place, is_on_control);
    }

    fn speak(&mut self, tree: &mut TreeUpdate) {
        self.spoken_at.take_if(|at| *at != tree.focus);
        let outline = Outline::of(tree);
        let (is_on_control, chart) = (outline.has_focus(), outline.chart_summary());
        let control = self.spoken_at.filter(|_| is_on_control);
        // Without a control in focus, each speech is a new text that takes the focus. That reaches
        // every screen reader, and none cuts it short to announce the window.
        let text = (!is_on_control).then(|| Id::unique(("speech", self.speeches)).accesskit_id());
        for (id, node) in &mut tree.nodes {
            if let Some((_, summary)) = chart.as_ref().filter(|(first, _)| first == id) {
                node.set_description(summary.as_str());
            }
            match node.role() {
                _ if *id == egui::accesskit_root_id().accesskit_id() => {
                    node.set_label("Lorestone");
                    text.into_iter().for_each(|text| node.push_child(text));
                }
                Role::Status if HEARS_LIVE_REGIONS && control.is_some() => {
                    node.set_label(self.speech.as_str());
                }
                Role::Status => node.clear_label(),
                _ if !HEARS_LIVE_REGIONS && control == Some(*id) => {
                    node.set_description(self.speech.as_str());
                }
                _ => {}
            }
        }
        if let Some(id) = text {
            let mut node = Node::new(Role::Label);
            node.set_value(self.spoken_at.map_or("", |_| self.speech.as_str()));
            tree.nodes.push((id, node));
            tree.focus = id;
        }
    }
}

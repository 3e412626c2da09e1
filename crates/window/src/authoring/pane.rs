//! Beside the author's page: the way to any section, and what `check` finds.

use std::path::Path;

use egui::accesskit::Role;
use egui::{
    Align, Key, Layout, Margin, Rect, ScrollArea, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo,
    vec2,
};
use lorestone_book::{Id, Lang};
use lorestone_diagnostics::{Diagnostic, printable};
use lorestone_locale::tr;

use super::{Authoring, turn_to};
use crate::fonts::Face;
use crate::keys;
use crate::shared::{Screen, Shared};
use crate::theme::{RADIUS, SMALL, Tone, palette};
use crate::widgets::{self, Button, Icon};

/// A narrower window has no room for a third column, so the pane goes under the page.
const WIDE_WINDOW: f32 = 1100.0;
const WIDTH: f32 = 290.0;
const HEIGHT: f32 = 150.0;
/// The rest come into view as these are mended.
const MOST_SHOWN: usize = 100;

impl Authoring {
    /// The page's part of `body`, and the pane's.
    pub fn divide(body: Rect) -> (Rect, Rect) {
        if body.width() >= WIDE_WINDOW {
            let (pane, page) = body.split_left_right_at_x(body.left() + WIDTH);
            (page, pane)
        } else {
            body.split_top_bottom_at_y(body.bottom() - HEIGHT)
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, shared: &mut Shared) {
        let (palette, is_column) = (palette(ui), rect.width() <= WIDTH);
        ui.painter().rect_filled(rect, 0, palette.margin);
        let edge = if is_column {
            rect.right_bottom()
        } else {
            rect.left_top()
        };
        ui.painter()
            .line_segment([rect.right_top(), edge], palette.hairline());
        let builder = UiBuilder::new()
            .scope_id(egui::Id::unique("authoring"))
            .max_rect(rect.shrink2(vec2(14.0, 10.0)))
            .layout(Layout::top_down(Align::Min))
            .accessibility_role(Role::Region)
            .accessibility_label(tr!(shared.lang(), "authoring-title"));
        let ui = &mut ui.new_child(builder);
        ui.set_clip_rect(rect);
        if is_column {
            ui.add_space(6.0);
            self.controls(ui, shared);
            ui.add_space(4.0);
            self.report(ui, shared);
        } else {
            ui.horizontal_top(|ui| {
                widgets::stack(ui, WIDTH - 40.0, |ui| self.controls(ui, shared));
                ui.add_space(12.0);
                let size = vec2(ui.available_width(), HEIGHT - 20.0);
                ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                    self.report(ui, shared)
                });
            });
        }
    }

    fn controls(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let lang = shared.lang();
        let name = widgets::styled(
            ui,
            file_name(&self.book),
            Face::Regular,
            21.0,
            palette(ui).ink,
        );
        ui.add(egui::Label::new(name).truncate());
        let Some(volume) = shared.game.as_ref().map(|game| game.volume().clone()) else {
            return;
        };
        ui.horizontal(|ui| {
            let field =
                widgets::text_field(ui, &tr!(lang, "authoring-section"), &mut self.wanted, 100.0);
            let turn = Button::new(tr!(lang, "authoring-turn")).with_key("S");
            if (turn.clicked(ui) || widgets::submitted(ui, &field))
                && !self.wanted.trim().is_empty()
            {
                turn_to(
                    shared,
                    section_named(std::mem::take(&mut self.wanted).trim()),
                );
            }
            if keys::pressed(ui, Key::S) {
                field.request_focus();
                ui.request_repaint();
            }
        });
        let afresh = Button::quiet(tr!(lang, "authoring-new-hero")).with_icon(Icon::Die);
        if afresh.small().clicked(ui) {
            self.failure = self
                .start_afresh(volume, shared)
                .err()
                .or(self.failure.take());
            shared.go(Screen::Reading);
        }
    }

    fn report(&self, ui: &mut Ui, shared: &mut Shared) {
        let lang = shared.lang();
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal(|ui| self.verdict(ui, lang));
        let findings = match &self.failure {
            Some(failure) => std::slice::from_ref(failure),
            None => self.checks.findings.as_deref().unwrap_or_default(),
        };
        let area = ScrollArea::vertical()
            .auto_shrink(false)
            .content_margin(Margin::same(3));
        area.show(ui, |ui| {
            let all = self.watcher.as_ref().err().into_iter().chain(findings);
            for (at, found) in all.take(MOST_SHOWN).enumerate() {
                if let Some(section) = finding(ui, shared, found, at) {
                    turn_to(shared, section);
                }
            }
            let remark = match findings.len() {
                _ if self.failure.is_some() && shared.game.is_some() => {
                    tr!(lang, "authoring-last-good")
                }
                ..=MOST_SHOWN => tr!(lang, "authoring-follows"),
                all => tr!(lang, "authoring-more", count = all - MOST_SHOWN),
            };
            widgets::note(ui, remark);
        });
    }

    fn verdict(&self, ui: &mut Ui, lang: Lang) {
        if self.failure.is_some() {
            widgets::chip(ui, Tone::Danger, &tr!(lang, "authoring-unreadable"));
            return;
        }
        if let Some(findings) = &self.checks.findings {
            let errors = findings.iter().filter(|found| found.is_error()).count();
            let counts = [
                (Tone::Danger, "authoring-errors", errors),
                (Tone::Warning, "authoring-warnings", findings.len() - errors),
            ];
            for (tone, key, count) in counts.into_iter().filter(|(.., count)| *count > 0) {
                widgets::chip(ui, tone, &tr!(lang, key, count = count));
            }
            if findings.is_empty() && !self.checks.are_running() {
                widgets::chip(ui, Tone::Good, &tr!(lang, "authoring-no-faults"));
            }
        }
        if self.checks.are_running() || self.checks.findings.is_none() {
            widgets::note(ui, tr!(lang, "authoring-checking"));
        }
    }
}

/// Returns its section, if it is pressed.
fn finding(ui: &mut Ui, shared: &Shared, found: &Diagnostic, at: usize) -> Option<Id> {
    let (palette, lang) = (palette(ui), shared.lang());
    let play = shared.game.as_ref().map(|game| game.play());
    let exists = |id: &Id| play.is_some_and(|play| play.adventure.outlines.contains_key(id));
    let section = found.place.as_deref().map(Id::new).filter(exists);
    let title = section.map(|id| match id.section_number() {
        Some(number) => tr!(lang, "reading-entered", section = number.to_string()),
        None => id.to_string(),
    });
    let line = found
        .line
        .map(|line| format!(":{line}"))
        .unwrap_or_default();
    let source = file_name(Path::new(&*found.file)) + &line;
    let colour = if found.is_error() {
        palette.danger
    } else {
        palette.warning
    };
    let texts = [
        (title.as_deref(), Face::Bold, colour),
        (Some(&*found.message), Face::Regular, palette.ink),
        (found.hint.as_deref(), Face::Italic, palette.faint),
        (Some(&*source), Face::Regular, palette.faint),
    ];
    let width = ui.available_width();
    let lay_out = |(text, face, ink): (Option<&str>, _, _)| {
        Some((
            widgets::lines(
                ui,
                &printable(text?),
                (face, SMALL),
                width - 24.0,
                12,
                Align::Min,
            ),
            ink,
        ))
    };
    let galleys: Vec<_> = texts.into_iter().filter_map(lay_out).collect();
    let height: f32 = galleys.iter().map(|(galley, _)| galley.size().y).sum();
    let (_, rect) = ui.allocate_space(vec2(width, height + 14.0));

    let id = ui.scope_id().with(at);
    let role = if section.is_some() {
        Role::Link
    } else {
        Role::ListItem
    };
    let spoken = || Vec::from_iter(galleys.iter().map(|(galley, _)| galley.text())).join(". ");
    let response = widgets::pressable(ui, rect, id, || WidgetInfo::labeled(role, true, spoken()));
    let is_lit = section
        .is_some_and(|id| response.hovered() || play.is_some_and(|play| play.section() == id));
    let painter = ui.painter();
    let edge = Stroke::new(1.0, if is_lit { colour } else { palette.rule });
    painter.rect(rect, RADIUS, palette.card, edge, StrokeKind::Inside);
    painter.rect_filled(rect.with_max_x(rect.left() + 3.0), 1, colour);
    let mut corner = rect.min + vec2(14.0, 7.0);
    for (galley, ink) in galleys {
        let height = galley.size().y;
        painter.galley(corner, galley, ink);
        corner.y += height;
    }
    section.filter(|_| response.clicked())
}

/// `12` and `sect12` are the same.
fn section_named(name: &str) -> Id {
    name.parse::<u32>().map_or_else(
        |_| Id::new(name),
        |number| Id::new(&format!("sect{number}")),
    )
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

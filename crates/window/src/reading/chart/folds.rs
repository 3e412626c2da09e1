//! The chart's parts, each under a heading that folds it. As many start open as there is room for.

use egui::accesskit::Role;
use egui::{Ui, WidgetInfo, pos2, vec2};

use crate::fonts::Face;
use crate::reading::scene::Scene;
use crate::theme::TEXT;
use crate::widgets::{self, Icon};

const HEADING_HEIGHT: f32 = 30.0;
const LINE_HEIGHT: f32 = 25.0;

/// For the room that there is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    High,
    Middle,
    Low,
}

pub struct Part<'a> {
    pub id: egui::Id,
    /// One with no title does not fold.
    pub title: Option<String>,
    /// How full it is, where there is a limit.
    pub load: Option<String>,
    /// Of the things in it.
    pub count: usize,
    /// About how many it takes when open.
    pub lines: f32,
    pub priority: Priority,
    pub contents: Box<dyn FnOnce(&mut Ui) + 'a>,
}

pub fn show(ui: &mut Ui, scene: &Scene<'_>, parts: Vec<Part<'_>>, room: f32) {
    // Settled once for a page, so that nothing folds under the pointer.
    let window = ui.content_rect().height();
    let mut settled = scene.view.folded_parts.borrow_mut();
    settled.take_if(|(height, _)| *height != window);
    let (_, folded) = settled.get_or_insert_with(|| (window, without_room(&parts, room)));
    for part in parts {
        let chosen = ui.data(|data| data.get_temp(part.id));
        let mut is_open = chosen.unwrap_or(!folded.contains(&part.id));
        let is_toggled = match &part.title {
            Some(title) => heading(ui, scene, &part, title, is_open),
            None => {
                ui.add_space(6.0);
                is_open = true;
                false
            }
        };
        if is_toggled {
            is_open = !is_open;
            ui.data_mut(|data| data.insert_temp(part.id, is_open));
        }
        if is_open {
            let shown = ui.scope(part.contents).response.rect;
            if is_toggled {
                ui.scroll_to_rect(shown.with_min_y(shown.top() - HEADING_HEIGHT), None);
            }
        }
    }
}

fn without_room(parts: &[Part<'_>], room: f32) -> Vec<egui::Id> {
    let mut left = room - parts.len() as f32 * HEADING_HEIGHT;
    let mut parts: Vec<_> = parts.iter().collect();
    parts.sort_by_key(|part| (part.title.is_some(), part.priority));
    parts.retain(|part| {
        let fits = part.title.is_none() || part.lines * LINE_HEIGHT <= left;
        left -= if fits { part.lines * LINE_HEIGHT } else { 0.0 };
        !fits
    });
    parts.into_iter().map(|part| part.id).collect()
}

/// True when pressed. A folded part says how much is in it.
fn heading(ui: &mut Ui, scene: &Scene<'_>, part: &Part<'_>, title: &str, is_open: bool) -> bool {
    let (palette, width) = (scene.palette, ui.available_width());
    let count = (!is_open).then(|| part.count.to_string());
    let aside = part.load.clone().or(count).unwrap_or_default();
    let figures = widgets::galley(ui, &aside, Face::Regular, TEXT, width);
    let room = width - figures.size().x - 24.0;
    let words = widgets::galley(ui, title, Face::SmallCapitals, TEXT, room);
    let (_, rect) = ui.allocate_space(vec2(width, words.size().y + 9.0));
    let response = widgets::pressable(ui, rect, part.id.with("heading"), || {
        WidgetInfo::labeled(Role::Button, true, format!("{title} {aside}").trim_end())
    });
    ui.accesskit_node_builder(response.id, |node| node.set_expanded(is_open));
    let ink = if response.hovered() {
        palette.accent
    } else {
        palette.faint
    };
    let (painter, top) = (ui.painter(), rect.top() + 6.0);
    let arrow = if is_open { Icon::Down } else { Icon::Right };
    arrow.paint(
        painter,
        pos2(rect.left() + 5.0, top + 10.5),
        12.0,
        palette.accent,
    );
    painter.galley(pos2(rect.left() + 16.0, top), words, ink);
    painter.galley(
        pos2(rect.right() - figures.size().x, top),
        figures,
        palette.ink,
    );
    painter.hline(rect.x_range(), rect.bottom() - 0.5, palette.hairline());
    response.clicked()
}

//! A choice: the book's own sentence as one wide button, with what it costs, and why if it is shut.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{
    Align, Color32, CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use lorestone_book::{Id, Text};
use lorestone_engine::{Choice, Command, Refusal};
use lorestone_locale::tr;

use super::scene::Scene;
use super::{advice, hero_history};
use crate::fonts::Face;
use crate::page::PageView;
use crate::theme::{RADIUS, SMALL, Tone};
use crate::widgets::{self, Icon};

/// Room for the key, or the lock.
const GUTTER: f32 = 42.0;
const PADDING: f32 = 7.0;
const MARK_WIDTH: f32 = 28.0;
/// For the chance of winning, with "at least" on a line above it.
const CHANCE_WIDTH: f32 = 68.0;
const TAG_PADDING: Vec2 = vec2(18.0, 6.0);

pub fn show(ui: &mut Ui, scene: &Scene<'_>, page: &PageView<'_>, to: Id, text: &Text) {
    if scene.play.is_dead() {
        // The digits now belong to the ways back, and every choice is shut for the one reason.
        let faint = scene.palette.faint;
        return PageView {
            ink: faint,
            choice_ink: faint,
            ..*page
        }
        .paragraph(ui, text);
    }
    let palette = scene.palette;
    let command = Command::Choose { to };
    let reason = scene
        .play
        .permits(&command)
        .err()
        .map(|refusal| why_shut(scene, to, refusal));
    let is_open = reason.is_none();
    let (ink, choice_ink) = if is_open {
        (palette.ink, palette.accent)
    } else {
        (palette.faint, palette.faint)
    };
    let page = PageView {
        ink,
        choice_ink,
        ..*page
    };
    let width = ui.available_width();
    let cost = cost_of(scene, to);
    let tag = cost
        .as_ref()
        .map(|cost| widgets::galley(ui, &format!("−{cost}"), Face::Regular, SMALL, width / 4.0));
    let tag_size = tag
        .as_ref()
        .map_or(Vec2::ZERO, |tag| tag.size() + TAG_PADDING);
    let tried = hero_history::mark_of(scene, to);
    let chance = advice::chance_after(scene, to).filter(|_| is_open);
    // The room is kept while the figure is awaited, so that its coming moves nothing.
    let is_advised = is_open && scene.shared.advice.is_some();
    let chance_width = if is_advised { CHANCE_WIDTH } else { 0.0 };
    let right_margin = 9.0 + chance_width + tried.as_ref().map_or(0.0, |_| MARK_WIDTH);
    let inner =
        width - GUTTER - right_margin - 3.0 - tag.as_ref().map_or(0.0, |_| tag_size.x + 6.0);
    let words = page.lay_out(ui, text, inner, 0.0);
    let reason_size = (page.size * 0.8).max(SMALL);
    let why = reason
        .as_ref()
        .map(|why| widgets::galley(ui, why, Face::Italic, reason_size, inner));
    let height = words.size().y + why.as_ref().map_or(0.0, |why| why.size().y + 3.0);
    let height = height.max(tag_size.y);

    let sense = if is_open {
        Sense::click()
    } else {
        Sense::hover()
    };
    let (rect, response) = ui.allocate_exact_size(vec2(width, height + 2.0 * PADDING), sense);
    response.widget_info(|| {
        let cost = cost
            .as_ref()
            .map(|cost| tr!(scene.lang, "reading-cost", cost = cost));
        let chance = chance
            .as_ref()
            .map(|chance| tr!(scene.lang, "advice-choice", chance = chance));
        let remarks = cost
            .iter()
            .chain(&reason)
            .chain(&chance)
            .chain(tried.as_ref().map(|tried| &tried.words))
            .map(|remark| format!(" ({remark})"));
        let name = text.words() + &String::from_iter(remarks);
        WidgetInfo::labeled(Role::Button, is_open, name)
    });
    let (fill, border) = match (is_open, response.hovered()) {
        (true, true) => (palette.wash, palette.accent),
        (true, false) => (palette.card, palette.rule),
        (false, _) => (Color32::TRANSPARENT, palette.rule.gamma_multiply(0.55)),
    };
    let painter = ui.painter();
    painter.rect(
        rect,
        RADIUS,
        fill,
        Stroke::new(1.0, border),
        StrokeKind::Inside,
    );
    let origin = rect.left_top() + vec2(GUTTER, PADDING);
    painter.galley(origin, Arc::clone(&words), ink);
    if let Some(why) = why {
        painter.galley(origin + vec2(0.0, words.size().y), why, palette.warning);
    }
    if let Some(tag) = tag {
        let top = origin.y + ((page.line_height() - tag_size.y) / 2.0).max(0.0);
        let pill = Rect::from_min_size(
            pos2(rect.right() - right_margin - tag_size.x, top),
            tag_size,
        );
        widgets::paint_chip(ui, pill, tag, choice_ink);
    }
    let (digit, pressed) = scene.next_digit(ui);
    let mark = pos2(
        rect.left() + GUTTER / 2.0,
        origin.y + page.line_height() / 2.0,
    );
    match digit {
        _ if !is_open => Icon::Lock.paint(painter, mark, 16.0, palette.faint),
        Some(digit) => {
            widgets::key_cap(ui, mark, digit, palette.accent);
            ui.accesskit_node_builder(response.id, |node| node.set_keyboard_shortcut(digit));
        }
        None => Icon::Right.paint(painter, mark, 16.0, palette.accent),
    }
    if let Some(tried) = &tried {
        tried.icon.paint(
            painter,
            pos2(rect.right() - chance_width - 21.0, mark.y),
            20.0,
            tried.colour,
        );
        response.clone().on_hover_text_at_pointer(&tried.words);
    }
    if let Some(chance) = &chance {
        let font = (Face::Regular, SMALL);
        let figure = widgets::lines(ui, chance, font, CHANCE_WIDTH - 4.0, 2, Align::Max);
        let corner = pos2(rect.right() - 12.0, mark.y - figure.size().y / 2.0);
        painter.galley(corner, figure, palette.faint);
    }
    widgets::focus_ring(ui, &response);
    page.links(ui, response.id, text, &words, origin);

    match reason {
        Some(reason) if pressed => scene.shared.toast(Tone::Warning, reason),
        Some(_) => {}
        None => {
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() || pressed {
                scene.send(command);
            }
        }
    }
    page.open_footnotes(ui, text);
}

fn choice_to<'a>(scene: &Scene<'a>, to: Id) -> Option<&'a Choice> {
    scene
        .play
        .page()
        .choices
        .iter()
        .find(|choice| choice.to == to)
}

fn cost_of(scene: &Scene<'_>, to: Id) -> Option<String> {
    let cost = choice_to(scene, to)?.cost.filter(|cost| cost.amount > 0)?;
    let (payment, amount) = scene.play.payment_for(cost);
    Some(scene.words.quantity(payment, amount))
}

fn why_shut(scene: &Scene<'_>, to: Id, refusal: Refusal) -> String {
    match choice_to(scene, to).and_then(|choice| lorestone_analysis::why_shut(scene.play, choice)) {
        Some(reason) => scene.words.reason(&reason),
        None => scene.words.refusal(&refusal),
    }
}

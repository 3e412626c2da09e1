//! The books that Project Aon publishes, to be ticked.

use egui::accesskit::Role;
use egui::{Align, Rect, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};
use lorestone_book::{Lang, Published};
use lorestone_engine::system::System;
use lorestone_locale::tr;

use super::selection::Selection;
use crate::fonts::Face;
use crate::screens::books;
use crate::shared::Shared;
use crate::theme::{RADIUS, SMALL, TEXT, palette};
use crate::widgets::{self, Button, Icon};

/// Each series of which any book is published.
pub fn series() -> impl Iterator<Item = &'static System> {
    let systems = System::all_built_in().iter().map(|system| &**system);
    systems.filter(|system| members(system).next().is_some())
}

pub fn members(series: &System) -> impl Iterator<Item = &'static Published> {
    series
        .books
        .order
        .iter()
        .filter_map(|book| Published::find(*book))
}

pub fn show(ui: &mut Ui, shared: &Shared, chosen: &mut Selection, spanish: bool) {
    for pair in Vec::from_iter(series()).chunks(2) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 28.0;
            let width = (ui.available_width() - 28.0) / 2.0;
            for series in pair {
                widgets::stack(ui, width, |ui| list(ui, shared, series, chosen, spanish));
            }
        });
    }
}

fn list(ui: &mut Ui, shared: &Shared, series: &System, chosen: &mut Selection, spanish: bool) {
    let lang = shared.lang();
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    let has_all = !chosen.lacks_some(series);
    let name = series.name.or_english(lang);
    let label = tr!(lang, if has_all { "get-none" } else { "get-all" });
    let all = Button::quiet(&label)
        .named(format!("{label}: {name}"))
        .enabled(!has_all || members(series).any(|book| chosen.is_ticked(book.id)))
        .small();
    if widgets::row(
        ui,
        28.0,
        |ui| widgets::overline(ui, name),
        |ui| all.clicked(ui),
    )
    .1
    {
        chosen.set_all(series, !has_all);
    }
    for book in members(series) {
        if line(ui, shared, book, chosen, spanish) {
            chosen.set(book.id, !chosen.is_ticked(book.id));
        }
    }
}

fn line(ui: &mut Ui, shared: &Shared, book: &Published, chosen: &Selection, spanish: bool) -> bool {
    let (lang, palette, id) = (shared.lang(), palette(ui), book.id);
    let title = books::numbered(shared, id);
    let in_spanish = spanish && book.code(Lang::Es).is_some();
    let (is_shelved, ticked) = (chosen.is_held(id), chosen.is_ticked(id));
    let remark = match () {
        () if is_shelved => tr!(lang, "get-shelved"),
        () if spanish && !in_spanish => tr!(lang, "get-english-only"),
        () => String::new(),
    };
    let (control, rect) = ui.allocate_space(vec2(ui.available_width(), 27.0));
    let name = if remark.is_empty() {
        title.clone()
    } else {
        format!("{title} ({remark})")
    };
    let response = widgets::pressable(ui, rect, control, || {
        WidgetInfo::selected(Role::CheckBox, true, ticked, &name)
    });
    let (painter, middle) = (ui.painter(), rect.center().y);
    if response.hovered() {
        painter.rect_filled(rect, RADIUS, palette.wash);
    }
    let tick = Rect::from_center_size(pos2(rect.left() + 12.0, middle), Vec2::splat(16.0));
    let (fill, border) = if ticked {
        (palette.accent, palette.accent)
    } else {
        (palette.card, palette.faint)
    };
    painter.rect(tick, 3, fill, Stroke::new(1.0, border), StrokeKind::Inside);
    if ticked {
        Icon::Check.paint(painter, tick.center(), 15.0, palette.on_accent);
    }
    let remark = widgets::lines(ui, &remark, (Face::Italic, SMALL), 140.0, 1, Align::Min);
    let room = rect.width() - 42.0 - remark.size().x;
    let title = widgets::lines(ui, &title, (Face::Regular, TEXT), room, 1, Align::Min);
    painter.galley(
        pos2(rect.left() + 29.0, middle - title.size().y / 2.0),
        title,
        palette.ink,
    );
    let corner = pos2(
        rect.right() - 8.0 - remark.size().x,
        middle - remark.size().y / 2.0,
    );
    painter.galley(
        corner,
        remark,
        if is_shelved {
            palette.good
        } else {
            palette.faint
        },
    );
    response.clicked()
}

//! A book's cover: its own picture, or a cloth binding stamped with its title.

use egui::{
    Align, Color32, Mesh, Pos2, Rect, Shadow, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use lorestone_book::BookId;
use lorestone_engine::system::System;

use super::books;
use crate::fonts::Face;
use crate::series;
use crate::shared::Shared;
use crate::theme::palette;
use crate::widgets::{self, Icon};

/// The books of a series are bound alike.
const CLOTHS: [Color32; 6] = [
    Color32::from_rgb(0x24, 0x47, 0x36),
    Color32::from_rgb(0x22, 0x36, 0x58),
    Color32::from_rgb(0x66, 0x20, 0x1e),
    Color32::from_rgb(0x43, 0x2a, 0x4f),
    Color32::from_rgb(0x1e, 0x48, 0x50),
    Color32::from_rgb(0x55, 0x38, 0x20),
];
const GILT: Color32 = Color32::from_rgb(0xe6, 0xc8, 0x86);

pub fn size(width: f32) -> Vec2 {
    vec2(width, (width * 4.0 / 3.0).round())
}

/// Adds the cover to `ui` as decoration.
pub fn show(ui: &mut Ui, shared: &Shared, book: BookId, width: f32) {
    let (_, rect) = ui.allocate_space(size(width));
    paint(ui, shared, book, rect);
}

pub fn paint(ui: &Ui, shared: &Shared, book: BookId, room: Rect) {
    if !ui.is_rect_visible(room) {
        return;
    }
    let books = shared.library.books();
    let entry = books.iter().find(|entry| entry.id == book);
    let picture = entry.and_then(|entry| entry.cover(shared.lang()));
    let fitted = picture.and_then(|picture| Some((picture, shared.pictures.fit(picture, room)?)));
    // A picture of another shape still stands on the shelf.
    let rect = fitted.map_or(room, |(_, rect)| {
        rect.translate(vec2(0.0, room.bottom() - rect.bottom()))
    });
    let shadow = Shadow {
        offset: [1, (room.width() / 40.0) as i8],
        blur: (room.width() / 12.0) as u8,
        spread: 0,
        color: Color32::from_black_alpha(if palette(ui).dark { 150 } else { 75 }),
    };
    ui.painter().add(shadow.as_shape(rect, 2));
    ui.painter().rect_filled(rect, 2, cloth(shared, book));
    match fitted {
        Some((picture, _)) => shared.pictures.paint(ui, picture, rect),
        None => stamp(ui, shared, book, rect),
    }
    crease(ui, rect);
    let edge = Stroke::new(1.0, palette(ui).ink.gamma_multiply(0.22));
    ui.painter().rect_stroke(rect, 2, edge, StrokeKind::Inside);
}

/// The seal of a book that has been won, on the corner of the cover that fills `room`.
pub fn seal(ui: &Ui, room: Rect) {
    let (painter, radius) = (ui.painter(), room.width() * 0.14);
    let centre = room.right_bottom() - Vec2::splat(radius * 0.8);
    painter.circle_filled(
        centre + vec2(0.5, 1.5),
        radius + 1.0,
        Color32::from_black_alpha(90),
    );
    painter.circle_filled(centre, radius, GILT);
    painter.circle_stroke(centre, radius * 0.85, Stroke::new(1.0, CLOTHS[5]));
    Icon::Trophy.paint(painter, centre, radius * 1.2, CLOTHS[5]);
}

fn cloth(shared: &Shared, book: BookId) -> Color32 {
    let system = series::place_of(shared, book).map(|(system, _)| system);
    let first = system.and_then(|system| system.books.order.first().copied());
    let mut series = System::all_built_in()
        .iter()
        .filter_map(|system| system.books.order.first());
    let index = series
        .position(|listed| Some(*listed) == first)
        .unwrap_or_else(|| crc32fast::hash(first.unwrap_or(book).to_string().as_bytes()) as usize);
    CLOTHS[index % CLOTHS.len()]
}

fn stamp(ui: &Ui, shared: &Shared, book: BookId, rect: Rect) {
    let (painter, unit) = (ui.painter(), rect.width() / 100.0);
    let panel = rect.with_min_x(rect.left() + 4.0 * unit).shrink(6.0 * unit);
    let inner = panel.shrink(2.0 * unit);
    painter.rect_stroke(panel, 0, Stroke::new(0.8 * unit, GILT), StrokeKind::Inside);
    painter.rect_stroke(inner, 0, Stroke::new(0.35 * unit, GILT), StrokeKind::Inside);
    for corner in [
        inner.left_top(),
        inner.right_top(),
        inner.left_bottom(),
        inner.right_bottom(),
    ] {
        lozenge(
            ui,
            corner + (inner.center() - corner).normalized() * 5.0 * unit,
            1.3 * unit,
        );
    }
    let at = |share: f32| pos2(inner.center().x, inner.top() + inner.height() * share);
    let set = |text: &str, face, size: f32, rows, share| {
        let font = (face, (size * unit).round().max(3.0));
        let galley = widgets::lines(
            ui,
            text,
            font,
            inner.width() - 8.0 * unit,
            rows,
            Align::Center,
        );
        painter.galley(at(share) - vec2(0.0, galley.size().y / 2.0), galley, GILT);
    };
    let title = books::title(shared, book);
    let longest = title
        .split_whitespace()
        .map(|word| word.chars().count())
        .max();
    let is_long = title.chars().count() > 34 || longest > Some(11);
    set(
        &title,
        Face::Regular,
        if is_long { 10.0 } else { 12.5 },
        4,
        0.43,
    );
    lozenge(ui, at(0.73), 2.2 * unit);
    for side in [-1.0, 1.0] {
        let ends = [5.0, 20.0].map(|reach| at(0.73) + vec2(side * reach * unit, 0.0));
        painter.line_segment(ends, Stroke::new(0.45 * unit, GILT));
    }
    if let Some((series, number)) = series::imprint(shared, book) {
        set(&series, Face::SmallCapitals, 8.5, 2, 0.14);
        set(&number.to_string(), Face::Regular, 13.0, 1, 0.86);
    }
}

fn lozenge(ui: &Ui, centre: Pos2, radius: f32) {
    let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * radius);
    ui.painter()
        .add(Shape::convex_polygon(corners.to_vec(), GILT, Stroke::NONE));
}

/// The light and shade of the hinge beside the spine.
fn crease(ui: &Ui, rect: Rect) {
    let stops = [
        (0.0, Color32::from_black_alpha(70)),
        (0.018, Color32::from_white_alpha(22)),
        (0.04, Color32::from_black_alpha(55)),
        (0.075, Color32::TRANSPARENT),
    ];
    let mut mesh = Mesh::default();
    for ((share, colour), stop) in stops.into_iter().zip(0_u32..) {
        let x = rect.left() + rect.width() * share;
        mesh.colored_vertex(pos2(x, rect.top()), colour);
        mesh.colored_vertex(pos2(x, rect.bottom()), colour);
        if stop > 0 {
            mesh.add_triangle(2 * stop - 2, 2 * stop - 1, 2 * stop);
            mesh.add_triangle(2 * stop - 1, 2 * stop, 2 * stop + 1);
        }
    }
    ui.painter().add(mesh);
}

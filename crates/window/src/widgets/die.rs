//! A ten-sided die, at rest or tumbling.

use std::f32::consts::{PI, TAU};

use egui::accesskit::Role;
use egui::emath::Rot2;
use egui::epaint::TextShape;
use egui::{Align2, Color32, Pos2, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};
use lorestone_locale::tr;

use super::galley;
use crate::fonts::Face;
use crate::theme::Look;

// Seen square on to one face, from its middle, in half widths.
const OUTLINE: [[f32; 2]; 6] = [
    [0.0, -1.0],
    [0.97, -0.24],
    [0.97, 0.32],
    [0.0, 1.0],
    [-0.97, 0.32],
    [-0.97, -0.24],
];
const FACE: [[f32; 2]; 4] = [[0.0, -1.0], [0.68, 0.22], [0.0, 0.66], [-0.68, 0.22]];
/// From a corner of the face to one of the outline.
const EDGES: [(usize, usize); 3] = [(1, 2), (2, 3), (3, 4)];

#[derive(Clone, Copy)]
pub enum Die {
    Showing(i32),
    /// So far through its throw, from 0 to 1.
    Tumbling(f32),
}

impl Die {
    pub fn show(self, ui: &mut Ui, size: f32, colour: Color32) {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        let lang = Look::of(ui).lang;
        response.widget_info(|| match self {
            Self::Showing(value) => WidgetInfo::labeled(Role::Label, true, value),
            Self::Tumbling(_) => {
                WidgetInfo::labeled(Role::Label, true, tr!(lang, "widget-rolling"))
            }
        });
        self.paint(ui, rect.center(), size, colour);
    }

    pub fn paint(self, ui: &Ui, centre: Pos2, size: f32, colour: Color32) {
        let (value, to_go) = match self {
            Self::Showing(value) => (value, 0.0),
            // Faces pass ever more slowly, and say nothing of the result.
            Self::Tumbling(progress) => (
                ((1.0 - progress).powi(2) * 9.0) as i32 * 7 % 10,
                1.0 - progress,
            ),
        };
        let angle = -1.25 * TAU * to_go * to_go;
        let centre = centre - vec2(0.0, (3.0 * PI * to_go).sin().abs() * to_go * size * 0.25);
        let turn = Rot2::from_angle(angle);
        let at = |[x, y]: [f32; 2]| centre + turn * vec2(x, y) * size / 2.0;
        let (outline, face) = (OUTLINE.map(at), FACE.map(at));

        let (painter, card) = (ui.painter(), Look::of(ui).palette.card);
        let (edge, crease) = (
            Stroke::new(1.4, colour),
            Stroke::new(1.0, card.lerp_to_gamma(colour, 0.6)),
        );
        let shade = card.lerp_to_gamma(colour, 0.2);
        painter.add(Shape::convex_polygon(outline.to_vec(), shade, Stroke::NONE));
        painter.add(Shape::convex_polygon(face.to_vec(), card, crease));
        for (from, to) in EDGES {
            painter.line_segment([face[from], outline[to]], crease);
        }
        painter.add(Shape::closed_line(outline.to_vec(), edge));

        let ink = match self {
            Self::Showing(_) => colour,
            Self::Tumbling(_) => colour.gamma_multiply(0.4),
        };
        let letters = (size * if value > 9 { 0.42 } else { 0.52 }).round();
        let digit = galley(ui, &value.to_string(), Face::Bold, letters, f32::INFINITY);
        let corner = at([0.0, 0.04]) - digit.size() / 2.0;
        painter.add(
            TextShape::new(corner, digit, ink).with_angle_and_anchor(angle, Align2::CENTER_CENTER),
        );
    }
}

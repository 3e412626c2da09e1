//! The marks that the map and its legend are drawn with.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::known::Stop;
use super::layers::{BUD_RADIUS, STOP_RADIUS};
use crate::fonts::Face;
use crate::theme::{Look, Palette};
use crate::widgets::Icon;

const SMALLEST_TYPE: f32 = 6.0;

pub struct Pen {
    pub painter: Painter,
    pub look: Look,
    pub zoom: f32,
}

impl Pen {
    fn old_ink(palette: &Palette) -> Color32 {
        palette.faint.lerp_to_gamma(palette.card, 0.3)
    }

    pub fn road(&self, line: Vec<Pos2>, on_this_try: bool) {
        if !Rect::from_points(&line)
            .expand(6.0)
            .intersects(self.painter.clip_rect())
        {
            return;
        }
        let palette = &self.look.palette;
        let (width, ink) = if on_this_try {
            (2.6, palette.accent)
        } else {
            (1.3, Self::old_ink(palette))
        };
        let stroke = Stroke::new((width * self.zoom).max(0.8), ink);
        // An arrowhead, where the road is about to reach its stop.
        let end = line.last().copied().unwrap_or_default();
        let approach = line
            .array_windows()
            .rev()
            .find(|[_, tip]| tip.distance(end) > (STOP_RADIUS + 9.0) * self.zoom);
        if let Some(&[tail, tip]) = approach {
            let way = (tip - tail).normalized() * self.zoom * (2.6 + width * 0.7);
            let corners = vec![
                tip + way * 0.6,
                tip - way * 1.3 - way.rot90(),
                tip - way * 1.3 + way.rot90(),
            ];
            self.painter
                .add(Shape::convex_polygon(corners, ink, Stroke::NONE));
        }
        self.painter.line(line, stroke);
    }

    /// An untaken choice.
    pub fn bud(&self, stop: Pos2, centre: Pos2, number: &str) {
        let (palette, radius) = (&self.look.palette, BUD_RADIUS * self.zoom);
        let stroke = Stroke::new(self.zoom.min(1.0), Self::old_ink(palette));
        self.painter.line_segment([stop, centre], stroke);
        self.painter.circle_filled(centre, radius, palette.card);
        let ring: Vec<_> = (0..=24_u8)
            .map(|step| {
                centre + Vec2::angled(f32::from(step) / 24.0 * std::f32::consts::TAU) * radius
            })
            .collect();
        self.painter.extend(Shape::dashed_line(
            &ring,
            stroke,
            2.6 * self.zoom,
            2.5 * self.zoom,
        ));
        self.figures(centre, number, 12.5, palette.faint);
    }

    pub fn stop(&self, centre: Pos2, stop: &Stop, is_hovered: bool) {
        let (palette, radius) = (&self.look.palette, STOP_RADIUS * self.zoom);
        let (fill, rim, ink) = match () {
            () if stop.is_here => (palette.accent, palette.accent, palette.on_accent),
            () if stop.on_this_try => (palette.wash, palette.accent, palette.ink),
            () => (palette.card, Self::old_ink(palette), palette.faint),
        };
        if stop.is_here || is_hovered {
            self.painter.circle_filled(
                centre,
                radius + 5.0 * self.zoom,
                palette.accent.gamma_multiply(0.2),
            );
        }
        self.painter
            .circle(centre, radius, fill, (1.5 * self.zoom, rim));
        self.figures(
            centre,
            &stop.section.section_number().unwrap_or(0).to_string(),
            17.0,
            ink,
        );
        let seal = centre + vec2(0.82, -0.78) * radius;
        if stop.deaths > 0 {
            self.seal(seal, Icon::Skull, palette.ink);
        } else if stop.is_victory {
            self.seal(seal, Icon::Star, palette.good);
        }
    }

    pub fn seal(&self, centre: Pos2, icon: Icon, colour: Color32) {
        let paper = self.look.palette.card;
        self.painter
            .circle(centre, 10.0 * self.zoom, colour, (1.0, paper));
        icon.paint(&self.painter, centre, 14.0 * self.zoom, paper);
    }

    fn figures(&self, centre: Pos2, text: &str, size: f32, ink: Color32) {
        // Whole sizes keep a zoom from filling the glyph atlas.
        let size = (size * self.zoom).round();
        if size >= SMALLEST_TYPE {
            self.painter.text(
                centre,
                Align2::CENTER_CENTER,
                text,
                self.look.font(Face::Regular, size),
                ink,
            );
        }
    }
}

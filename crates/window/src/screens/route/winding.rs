//! The layers wound to and fro across the page, like a road down a hillside, so that a long
//! route fits the window.

use egui::epaint::CubicBezierShape;
use egui::{Color32, Pos2, Rect, Stroke, pos2, vec2};

use super::layers::Layers;

const LAYER_PITCH: f32 = 72.0;
const ROW_GAP: f32 = 14.0;
/// Room on either side for the bends.
const BEND_ROOM: f32 = 84.0;
/// Straight pieces to a curve within a row, and to a bend.
const STEPS: [u8; 2] = [14, 64];

pub struct Winding {
    /// The centre of each stop, and of its untaken choices.
    pub stops: Vec<(Pos2, Vec<Pos2>)>,
    pub roads: Vec<Vec<Pos2>>,
    pub bounds: Rect,
}

impl Winding {
    pub fn layers_to_a_row(width: f32) -> usize {
        (((width - 2.0 * BEND_ROOM) / LAYER_PITCH).max(0.0) as usize + 1).max(4)
    }

    pub fn new(layers: &Layers, stop_count: usize, per_row: usize) -> Self {
        // Every other row runs backwards and upside down, so that roads do not cross in a bend.
        let way = |layer: usize| [1.0, -1.0][layer / per_row % 2];
        let rows = layers
            .points
            .iter()
            .map(|point| point.layer / per_row + 1)
            .max();
        let mut extents = vec![(0.0_f32, 0.0_f32); rows.unwrap_or(0)];
        for point in &layers.points {
            let ends = [point.lane - point.reach[0], point.lane + point.reach[1]]
                .map(|end| end * way(point.layer));
            let (top, bottom) = &mut extents[point.layer / per_row];
            (*top, *bottom) = (
                top.min(ends[0].min(ends[1])),
                bottom.max(ends[0].max(ends[1])),
            );
        }
        let mut floor = 0.0;
        let spines = Vec::from_iter(extents.iter().map(|(top, bottom)| {
            let spine = floor - top;
            floor = spine + bottom + ROW_GAP;
            spine
        }));
        let place = |at: usize| {
            let point = &layers.points[at];
            let (step, way) = (point.layer % per_row, way(point.layer));
            let column = if way > 0.0 { step } else { per_row - 1 - step };
            pos2(
                column as f32 * LAYER_PITCH,
                spines[point.layer / per_row] + point.lane * way,
            )
        };
        let curve = |from: usize, to: usize| {
            let (start, end) = (place(from), place(to));
            let [first, second] = [from, to].map(|at| layers.points[at].layer);
            let is_bend = first / per_row != second / per_row;
            let steps = STEPS[usize::from(is_bend)];
            let handles = if !is_bend {
                let half = vec2((end.x - start.x) / 2.0, 0.0);
                [start + half, end - half]
            } else {
                let outward = vec2(
                    way(first.min(second)) * (46.0 + (end.y - start.y).abs() * 0.16).min(105.0),
                    0.0,
                );
                [start + outward, end + outward]
            };
            let curve = CubicBezierShape::from_points_stroke(
                [start, handles[0], handles[1], end],
                false,
                Color32::TRANSPARENT,
                Stroke::NONE,
            );
            (1..=steps).map(move |step| curve.sample(f32::from(step) / f32::from(steps)))
        };
        let road = |chain: &Vec<usize>| {
            let start = chain.first().map(|at| place(*at));
            start
                .into_iter()
                .chain(
                    chain
                        .array_windows()
                        .flat_map(|&[from, to]| curve(from, to)),
                )
                .collect()
        };
        let stop = |at: usize| {
            let point = &layers.points[at];
            (
                place(at),
                point
                    .buds
                    .iter()
                    .map(|bud| place(at) + vec2(bud.x, bud.y * way(point.layer)))
                    .collect(),
            )
        };
        let columns = layers
            .points
            .iter()
            .map(|point| point.layer.min(per_row - 1))
            .max();
        let right = columns.unwrap_or(0) as f32 * LAYER_PITCH + BEND_ROOM;
        Self {
            stops: (0..stop_count).map(stop).collect(),
            roads: layers.roads.iter().map(road).collect(),
            bounds: Rect::from_min_max(pos2(-BEND_ROOM, -ROW_GAP), pos2(right, floor)),
        }
    }
}

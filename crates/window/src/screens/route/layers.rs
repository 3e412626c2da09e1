//! A layered drawing of a route: each stop in a later layer than those that lead to it, and this
//! try as straight as the others allow.

use egui::{Vec2, vec2};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{DfsPostOrder, Walker};

use super::known::Route;

pub const STOP_RADIUS: f32 = 19.0;
pub const BUD_RADIUS: f32 = 13.0;
const BUD_REACH: f32 = 43.0;
const CLEARANCE: f32 = 7.0;
/// How much harder this try holds its line than the others do.
const PULL_OF_THIS_TRY: f32 = 200.0;

/// A stop, or a point where a longer road crosses a layer.
#[derive(Clone, Debug, Default)]
pub struct Point {
    pub layer: usize,
    /// Across the direction of travel.
    pub lane: f32,
    /// From the stop to each of its untaken choices.
    pub buds: Vec<Vec2>,
    /// The room it needs towards lower and higher lanes.
    pub reach: [f32; 2],
    on_this_try: bool,
    earlier: Vec<usize>,
}

pub struct Layers {
    /// The stops in their order, then the crossings.
    pub points: Vec<Point>,
    /// The points of each road, from its start to its end.
    pub roads: Vec<Vec<usize>>,
}

impl Layers {
    pub fn new(route: &Route) -> Self {
        let stops = route.stops.iter().zip(ranks(route));
        let point = |layer, on_this_try| Point {
            layer,
            on_this_try,
            ..Point::default()
        };
        let mut points: Vec<_> = stops
            .map(|(stop, layer)| point(layer, stop.on_this_try))
            .collect();
        let mut roads = Vec::new();
        for road in &route.roads {
            let goes_back = points[road.to].layer < points[road.from].layer;
            let (first, last) = if goes_back {
                (road.to, road.from)
            } else {
                (road.from, road.to)
            };
            let mut chain = vec![first];
            for layer in points[first].layer + 1..points[last].layer {
                chain.push(points.len());
                points.push(point(layer, road.on_this_try && !goes_back));
            }
            chain.push(last);
            chain
                .array_windows()
                .for_each(|&[earlier, later]| points[later].earlier.push(earlier));
            if goes_back {
                chain.reverse();
            }
            roads.push(chain);
        }
        let mut order: Vec<usize> = (0..points.len()).collect();
        order.sort_by_key(|at| points[*at].layer);
        let layers: Vec<_> = order
            .chunk_by(|left, right| points[*left].layer == points[*right].layer)
            .collect();
        for layer in layers {
            arrange(route, &mut points, layer);
        }
        Self { points, roads }
    }
}

/// The longest way to each stop, once the roads that close a loop are left out.
fn ranks(route: &Route) -> Vec<usize> {
    let count = route.stops.len();
    let mut graph = DiGraph::<(), ()>::new();
    let mut starts: Vec<NodeIndex> = (0..count).map(|_| graph.add_node(())).collect();
    graph.extend_with_edges(
        route
            .roads
            .iter()
            .map(|road| (starts[road.from], starts[road.to])),
    );
    // A walk that starts in mid-route would take the way there for a loop.
    starts.sort_by_key(|at| route.stops[at.index()].section.section_number() != Some(1));
    let (mut search, mut finished) = (DfsPostOrder::empty(&graph), Vec::new());
    for start in starts {
        search.move_to(start);
        finished.extend((&mut search).iter(&graph));
    }
    let (mut ranks, mut is_ranked) = (vec![0; count], vec![false; count]);
    for stop in finished.into_iter().rev() {
        is_ranked[stop.index()] = true;
        for next in graph
            .neighbors(stop)
            .map(NodeIndex::index)
            .filter(|next| !is_ranked[*next])
        {
            ranks[next] = ranks[next].max(ranks[stop.index()] + 1);
        }
    }
    ranks
}

/// Puts each point of a layer as near as it can be to those that lead to it.
fn arrange(route: &Route, points: &mut [Point], layer: &[usize]) {
    let mut turn = 0.01;
    let mut wish = |at: usize| {
        let point = &points[at];
        if point.on_this_try {
            return (at, 0.0);
        }
        let sum: f32 = point
            .earlier
            .iter()
            .map(|earlier| points[*earlier].lane)
            .sum();
        // Branches from one stop leave on alternate sides.
        turn = -turn;
        let nudge = if point.layer.is_multiple_of(2) {
            turn
        } else {
            -turn
        };
        (at, sum / point.earlier.len().max(1) as f32 + nudge)
    };
    let mut wishes: Vec<(usize, f32)> = layer.iter().map(|at| wish(*at)).collect();
    wishes.sort_by(|left, right| left.1.total_cmp(&right.1));

    // Neighbours that would overlap join into a run, which settles at its members' mean wish.
    struct Run {
        length: usize,
        weight: f32,
        shift: f32,
    }
    let (mut runs, mut offsets, mut edge) = (Vec::<Run>::new(), Vec::new(), 0.0);
    for (place, &(at, wish)) in wishes.iter().enumerate() {
        let point = &mut points[at];
        let side = match (place == 0, place + 1 == wishes.len()) {
            (true, false) => -1.0,
            (false, true) => 1.0,
            _ => [-1.0, 1.0][point.layer % 2],
        };
        if let Some(stop) = route.stops.get(at) {
            point.buds = buds(stop.untaken.len(), side);
        }
        let body = if at < route.stops.len() {
            STOP_RADIUS + 3.0
        } else {
            0.0
        };
        let furthest = |way: f32| {
            point
                .buds
                .iter()
                .map(|bud| bud.y * way + BUD_RADIUS)
                .fold(body, f32::max)
        };
        point.reach = [furthest(-1.0) + CLEARANCE, furthest(1.0) + CLEARANCE];
        let offset = edge + point.reach[0];
        edge = offset + point.reach[1];
        offsets.push(offset);
        let weight = if point.on_this_try {
            PULL_OF_THIS_TRY
        } else {
            1.0
        };
        let mut run = Run {
            length: 1,
            weight,
            shift: wish - offset,
        };
        while let Some(before) = runs.pop_if(|before| before.shift > run.shift) {
            let weight = before.weight + run.weight;
            let shift = (before.shift * before.weight + run.shift * run.weight) / weight;
            run = Run {
                length: before.length + run.length,
                weight,
                shift,
            };
        }
        runs.push(run);
    }
    let shifts = runs
        .iter()
        .flat_map(|run| std::iter::repeat_n(run.shift, run.length));
    for (((at, _), offset), shift) in wishes.into_iter().zip(offsets).zip(shifts) {
        points[at].lane = (offset + shift).round();
    }
}

/// In pairs, first on `side` and then on the other, further out as there are more.
fn buds(count: usize, side: f32) -> Vec<Vec2> {
    let bud = |at: usize| {
        let is_single = at.is_multiple_of(2) && at + 1 == count;
        let along = if is_single {
            0.0
        } else {
            [-15.0, 15.0][at % 2]
        };
        let way = [side, -side][at / 2 % 2];
        vec2(
            along,
            way * (BUD_REACH + (at / 4) as f32 * (2.0 * BUD_RADIUS + 3.0)),
        )
    };
    (0..count).map(bud).collect()
}

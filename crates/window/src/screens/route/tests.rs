use lorestone_book::Id;
use proptest::prelude::*;

use super::known::{Road, Route, Stop};
use super::layers::{BUD_RADIUS, Layers, STOP_RADIUS};
use super::winding::Winding;

/// This try runs through the first `walked` stops in order.
fn route(untaken: &[usize], walked: usize, others: &[(usize, usize)]) -> Route {
    let stop = |(at, untaken): (usize, &usize)| Stop {
        section: Id::new(&format!("sect{}", at + 1)),
        on_this_try: at < walked,
        untaken: vec![Id::of("sect99"); *untaken],
        ..Stop::default()
    };
    let count = untaken.len();
    let steps = (1..walked.min(count)).map(|to| (to - 1, to, true));
    let steps = steps.chain(
        others
            .iter()
            .map(|(from, to)| (from % count, to % count, false)),
    );
    Route {
        stops: untaken.iter().enumerate().map(stop).collect(),
        roads: steps
            .filter(|(from, to, _)| from != to)
            .map(|(from, to, on_this_try)| Road {
                from,
                to,
                on_this_try,
            })
            .collect(),
    }
}

#[test]
fn this_try_runs_straight_past_a_detour() {
    let layers = Layers::new(&route(&[0; 5], 4, &[(0, 4), (4, 2)]));
    let placed: Vec<_> = layers
        .points
        .iter()
        .map(|point| (point.layer, point.lane.abs() > 20.0))
        .collect();
    assert_eq!(
        placed,
        [(0, false), (1, false), (2, false), (3, false), (1, true)]
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn nothing_overlaps_and_every_road_joins_its_stops(
        untaken in prop::collection::vec(0..7_usize, 1..30),
        walked in 0..30_usize,
        others in prop::collection::vec((0..30_usize, 0..30_usize), 0..40),
        per_row in 4..12_usize,
    ) {
        let route = route(&untaken, walked, &others);
        let winding = Winding::new(&Layers::new(&route), route.stops.len(), per_row);
        let stops = winding.stops.iter().map(|(centre, _)| (*centre, STOP_RADIUS));
        let buds = winding.stops.iter().flat_map(|(_, buds)| buds).map(|bud| (*bud, BUD_RADIUS));
        let discs: Vec<_> = stops.chain(buds).collect();
        for (at, (centre, radius)) in discs.iter().enumerate() {
            prop_assert!(winding.bounds.contains(*centre));
            for (other, other_radius) in &discs[..at] {
                prop_assert!(centre.distance(*other) >= radius + other_radius);
            }
        }
        for (road, line) in route.roads.iter().zip(&winding.roads) {
            prop_assert!(line[0].distance(winding.stops[road.from].0) < 0.1);
            prop_assert!(line[line.len() - 1].distance(winding.stops[road.to].0) < 0.1);
        }
    }
}

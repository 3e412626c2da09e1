//! Turns to 349 sections in order: rules, layout and tessellation, with no window.
#![allow(clippy::unwrap_used, clippy::panic)]

mod support;

use std::path::Path;
use std::time::{Duration, Instant};

use lorestone::internals::PageTurner;

/// Each from a fresh start, so that no glyph or layout is left over from the last.
const READINGS: usize = 5;

fn main() {
    let library = support::full_library();
    for book in ["1", "20"] {
        measure(&format!("book {book}"), library.path(), book);
    }
    for count in [350, 3500] {
        let library = support::library_of_sections(count);
        measure(&format!("{count} sections"), library.path(), "tide");
    }
}

fn measure(title: &str, home: &Path, book: &str) {
    let mut times: Vec<Duration> = Vec::new();
    for _ in 0..READINGS {
        let mut turner = PageTurner::new(home, book).unwrap();
        times.extend((2..=350).map(|section| {
            let start = Instant::now();
            assert!(turner.turn(section) > 0);
            start.elapsed()
        }));
    }
    times.sort();
    let [median, p99, slowest] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!("{title}: median {median:.2?}, p99 {p99:.2?}, slowest {slowest:.2?}");
}

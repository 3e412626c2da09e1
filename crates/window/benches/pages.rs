//! Turns to 349 sections in order: rules, layout and tessellation, with no window.
#![allow(clippy::unwrap_used, clippy::panic)]

mod page_turner;

use std::path::Path;
use std::time::{Duration, Instant};

use page_turner::PageTurner;

/// Each from a fresh start, so that no glyph or layout is left over from the last.
const READINGS: usize = 5;
/// A reader leaves time for the autosave and the pictures, which have threads of their own.
const READING_TIME: Duration = Duration::from_millis(15);

fn main() {
    let library = lorestone_testing::full_library();
    for book in ["1", "20"] {
        measure(&format!("book {book}"), library.path(), book);
    }
    for count in [350, 3500] {
        let library = lorestone_testing::library_of_sections(count);
        measure(&format!("{count} sections"), library.path(), "tide");
    }
}

fn measure(title: &str, home: &Path, book: &str) {
    let mut pages = vec![Vec::new(); 349];
    for _ in 0..READINGS {
        let mut turner = PageTurner::new(home, book).unwrap();
        for (section, times) in (2..).zip(&mut pages) {
            std::thread::sleep(READING_TIME);
            let start = Instant::now();
            assert!(turner.turn(section) > 0);
            times.push(start.elapsed());
        }
    }
    // A page's median leaves out the moments at which the machine was busy with something else.
    let typical: Vec<Duration> = pages.iter().map(|times| percentile(times, 50)).collect();
    println!(
        "{title}: median {:.2?}, p99 of pages {:.2?}, p99 of all turns {:.2?}",
        percentile(&typical, 50),
        percentile(&typical, 99),
        percentile(&pages.concat(), 99),
    );
}

fn percentile(times: &[Duration], share: usize) -> Duration {
    let mut times = times.to_vec();
    times.sort();
    times[(times.len() - 1) * share / 100]
}

//! A command, its autosave and undo, which should cost the same however long the campaign is.
#![allow(clippy::unwrap_used)]

use std::cell::RefCell;

use divan::Bencher;
use lorestone::internals::saves::Campaign;

const BOOKS: [usize; 2] = [20, 200];

fn main() {
    divan::main();
}

fn with_campaign(books: usize, measure: impl FnOnce(Campaign)) {
    let home = tempfile::tempdir().unwrap();
    measure(Campaign::play(home.path(), books).unwrap());
}

/// What the window waits for.
#[divan::bench(args = BOOKS, sample_count = 500, sample_size = 1)]
fn command(bencher: Bencher<'_, '_>, books: usize) {
    with_campaign(books, |mut campaign| {
        bencher.bench_local(|| campaign.command())
    });
}

/// Until it is synced to the disk.
#[divan::bench(args = BOOKS, sample_count = 200, sample_size = 1)]
fn command_and_autosave(bencher: Bencher<'_, '_>, books: usize) {
    with_campaign(books, |mut campaign| {
        bencher.bench_local(|| {
            campaign.command();
            campaign.flush();
        });
    });
}

#[divan::bench(args = BOOKS, sample_count = 500, sample_size = 1)]
fn undo(bencher: Bencher<'_, '_>, books: usize) {
    with_campaign(books, |campaign| {
        let campaign = RefCell::new(campaign);
        bencher
            .with_inputs(|| (0..2).for_each(|_| campaign.borrow_mut().command()))
            .bench_local_values(|()| campaign.borrow_mut().undo());
    });
}

#[divan::bench(args = BOOKS, sample_count = 30, sample_size = 1)]
fn open(bencher: Bencher<'_, '_>, books: usize) {
    with_campaign(books, |campaign| {
        bencher.bench_local(|| campaign.reopen().unwrap())
    });
}

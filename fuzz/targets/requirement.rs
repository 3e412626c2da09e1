//! Answers any bytes as one line of `logic eval`, on the small data set of the tests.
#![no_main]

#[path = "../../crates/logic/src/tests/sample.rs"]
mod sample;

use std::sync::LazyLock;

use lorestone_logic::{Data, DataFiles, Detail, Settings, SourceFile, answer_line};

static SAMPLE: LazyLock<Data> =
    LazyLock::new(|| Data::load(&sample::files(), Settings::default(), Detail::Plain).unwrap());

libfuzzer_sys::fuzz_target!(|line: &[u8]| {
    let _ = answer_line(&SAMPLE, 1, line).to_string();
});

//! Works out an expression with every keyword at nothing, and at each extreme.
#![no_main]

use lorestone_engine::rules::Expression;
use lorestone_engine::system::System;

libfuzzer_sys::fuzz_target!(|source: &str| {
    if let Ok(expression) = Expression::parse(source, &System::assumed_for(None).vocabulary) {
        for figure in [0, i32::MIN, i32::MAX] {
            expression.integer(&|_| figure.into());
        }
    }
});

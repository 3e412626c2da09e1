#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    lorestone::internals::rules::evaluate(text);
});

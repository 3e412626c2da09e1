#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    lorestone::internals::rules::play_under(text);
});

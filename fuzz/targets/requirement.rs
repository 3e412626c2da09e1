#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    lorestone::internals::logic::answer_line(bytes);
});

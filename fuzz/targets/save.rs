#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    lorestone::internals::saves::read_own(bytes);
});

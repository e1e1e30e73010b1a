//! SGF, after its first two characters.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gobang_fuzz::check_file(&[b"(;", data].concat());
});

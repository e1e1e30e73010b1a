//! Move text, which is whatever no other reader claims; so also the choice of reader and encoding.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gobang_fuzz::check_file(data);
});

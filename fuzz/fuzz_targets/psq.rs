//! A .psq file, after its signature.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gobang_fuzz::check_file(&[b"Piskvorky ", data].concat());
});

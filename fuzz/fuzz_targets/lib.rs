//! A RenLib library, after its header.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gobang_fuzz::check_file(&[b"\xFFRenLib\xFF\x03\x04", &[0xFF; 10][..], data].concat());
});

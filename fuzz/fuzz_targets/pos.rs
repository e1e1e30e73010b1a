//! A RenLib position, after its count.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(count) = u8::try_from(data.len()) {
        gobang_fuzz::check_file(&[&[count], data].concat());
    }
});

//! A save, through the strict reader and the lenient one, which must agree on a sound file.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(record) = gobang_record::save::read(data) {
        assert_eq!(gobang_record::formats::read(data, &Default::default()).unwrap().record, record);
    }
    gobang_fuzz::check_file(data);
});

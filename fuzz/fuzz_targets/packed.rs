//! A packed record. Its moves are not replayed, so it need only survive packing and browsing.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    use gobang_record::packed;

    if let Some(mut record) = packed::read(&[b"GBP1", data].concat()) {
        assert_eq!(packed::read(&packed::write(&record)).as_ref(), Some(&record));
        let cursor = record.cursor();
        assert!(record.go_to(cursor) && record.line().starts_with(&record.path(cursor)));
        assert!(
            record.position().stones().count() <= record.setup().stones.len() + record.node_count()
        );
    }
});

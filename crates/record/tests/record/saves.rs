use gobang_record::{MAX_BYTES, MAX_NODES, ReadError, Record, packed, save};
use gobang_rules::Color;
use proptest::prelude::*;

use crate::support::{GOLDEN_V1, any_record, line, seeded};

fn read(text: &str) -> Result<Record, ReadError> {
    save::read(text.as_bytes())
}

fn with(fields: &str) -> Result<Record, ReadError> {
    read(&format!(r#"{{"format": "gobang", "version": 1, {fields}}}"#))
}

#[test]
fn the_version_1_golden_file_opens_and_is_written_back_unchanged() {
    let record = read(GOLDEN_V1).unwrap();
    assert_eq!((line(&record).as_str(), record.node_count()), ("h8 i9", 4));
    assert_eq!(record.position().to_move(), Color::White);
    assert_eq!(save::write(&record), GOLDEN_V1);
}

#[test]
fn a_file_that_went_through_notepad_reads_the_same() {
    let edited = GOLDEN_V1.replace('\n', "\r\n").replace("h8", "H8");
    let marked = format!("\u{feff}{edited}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&edited, u16::to_le_bytes),
        utf16(&edited, u16::to_be_bytes),
    ] {
        assert_eq!(save::read(&bytes), read(GOLDEN_V1));
    }
}

#[test]
fn unknown_fields_survive_exactly() {
    let record =
        with(r#""big": 123456789012345678901234567890, "nodes": [{"play": "h8", "a\"b": [1.50]}]"#);
    let written = save::write(&record.unwrap());
    assert!(written.contains(r#""big": 123456789012345678901234567890"#));
    assert!(written.contains(r#"{"play": "h8", "a\"b": [1.50]}"#));
}

#[test]
fn deep_nesting_in_an_unknown_field_does_not_overflow_the_stack() {
    let deep = format!("{}{}", "[".repeat(200_000), "]".repeat(200_000));
    let record = with(&format!(r#""nodes": [], "deep": {deep}"#)).unwrap();
    assert!(save::write(&record).contains(&deep));
}

#[test]
fn the_line_to_the_head_becomes_the_main_line() {
    let mut record = read(&GOLDEN_V1.replace(r#""head": 2, "cursor": 2"#, r#""head": 4"#)).unwrap();
    record.undo();
    record.redo();
    assert_eq!((line(&record).as_str(), record.node_count()), ("h8 h9", 4));
}

#[test]
fn a_refusal_names_the_cause() {
    use ReadError::*;
    let many = vec!["0"; MAX_NODES + 1].join(",");
    for (result, cause) in [
        (read(" \r\n"), Empty),
        (read("\u{feff}"), Empty),
        (save::read(&vec![b' '; MAX_BYTES + 1]), TooLarge),
        (save::read(b"\x89PNG\r\n"), Foreign),
        (read(r#"{"name": "left-pad"}"#), Foreign),
        (read("[1, 2]"), Foreign),
        (read(&GOLDEN_V1.replace(r#""i9"},"#, r#""i9"}"#)), Syntax(8)),
        (read(r#"{"format": "gobang", "version": 2, "nodes": 5}"#), Newer(2)),
        (with(r#""size": 8, "nodes": []"#), Field("size")),
        (with(r#""rule": "go", "nodes": []"#), Field("rule")),
        (with(r#""size": 15"#), Field("nodes")),
        (with(r#""nodes": [], "head": 1"#), Field("head")),
        (with(r#""nodes": [{"play": "h8"}, {"play": "z9"}]"#), NodeField(2, "play")),
        (with(r#""nodes": [{"play": "h8", "parent": 1}]"#), NodeField(1, "parent")),
        (with(&format!(r#""nodes": [{many}]"#)), TooManyNodes),
    ] {
        assert_eq!(result, Err(cause));
    }
}

#[test]
fn an_illegal_move_is_named_even_in_a_variation() {
    let error = read(&GOLDEN_V1.replace("h9", "h8")).unwrap_err();
    assert_eq!(error.to_string(), "move 2 (h8): the point is occupied");
}

#[test]
fn a_save_cut_at_any_byte_is_called_cut_off() {
    for end in 1..GOLDEN_V1.trim_end().len() {
        assert_eq!(save::read(&GOLDEN_V1.as_bytes()[..end]), Err(ReadError::CutOff), "{end}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_save_round_trips(record in any_record()) {
        prop_assert_eq!(read(&save::write(&record)), Ok(record));
    }

    #[test]
    fn the_packed_form_round_trips_and_no_damage_to_it_panics(mut record in any_record(), at: usize, byte: u8) {
        let mut bytes = packed::write(&record);
        let unpacked = packed::read(&bytes).unwrap();
        prop_assert_eq!(&unpacked, &record);
        record.undo();
        prop_assert_eq!(packed::with_outline(unpacked, &packed::outline(&record)), record);
        let at = at % bytes.len();
        bytes[at] = byte;
        packed::read(&bytes).map(|record| record.position());
    }

    #[test]
    fn a_damaged_save_is_refused_or_sound(at in 0..GOLDEN_V1.len(), byte in 0..128u8) {
        let mut bytes = GOLDEN_V1.as_bytes().to_vec();
        bytes[at] = byte;
        if let Ok(record) = save::read(&bytes) {
            prop_assert_eq!(read(&save::write(&record)), Ok(record));
        }
    }
}

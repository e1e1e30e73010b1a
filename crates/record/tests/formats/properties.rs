use gobang_record::formats::{self, Detail, Format, Warning};
use gobang_record::{Record, link, save};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::*;

const READABLE: &[Format] =
    &[Format::Json, Format::Sgf, Format::Psq, Format::Lib, Format::Pos, Format::Text];

/// Whatever is read must pass the strict reader of saves, which replays every move.
fn assert_sound(file: &[u8]) {
    if let Ok(reading) = read_with(file, |_| ()) {
        assert_eq!(save::read(save::write(&reading.record).as_bytes()), Ok(reading.record));
    }
}

/// Each part of the record is read back, unless the writer said that it would not be.
fn assert_round_trip(record: &Record, format: Format) {
    let Ok(written) = formats::write(record, format) else {
        return assert!(matches!(format, Format::Psq | Format::Lib | Format::Pos));
    };
    let keeps = |detail| !written.warnings.contains(&Warning::LeftOut(detail));
    let rule = (!keeps(Detail::Rule)).then_some(record.setup().rule);
    let reading = read_with(&written.bytes, |options| options.rule = rule).unwrap();
    assert_eq!((reading.format, surprises(&reading)), (format, vec![]));
    let again = &reading.record;
    if keeps(Detail::Head) {
        assert_eq!(line(again), line(record));
    }
    if [Detail::Variations, Detail::Undone, Detail::Comments].into_iter().all(keeps) {
        assert_eq!(tree(again), tree(record));
    }
    if keeps(Detail::Swap2) {
        assert_eq!(again.choices(), record.choices());
    }
    if !written.warnings.contains(&Warning::ColorsSwapped) {
        assert_eq!(again.setup(), record.setup());
        if keeps(Detail::Names) {
            assert_eq!(names(again).map(str::trim), names(record).map(str::trim));
        }
        if keeps(Detail::Ending) && keeps(Detail::Head) {
            assert_eq!(again.ending_at(again.head()), record.ending_at(record.head()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_format_round_trips_what_it_can_hold(mut record in any_record()) {
        record.go_to(record.head());
        for &format in READABLE {
            assert_round_trip(&record, format);
        }
    }

    #[test]
    fn games_on_the_usual_board_round_trip(points in prop::collection::vec((0..15u8, 1..16u8), 0..90)) {
        let mut record = Record::default();
        for (column, row) in points {
            _ = record.play(format!("{}{row}", char::from(b'a' + column)).parse().unwrap());
        }
        for &format in READABLE {
            prop_assert_eq!(&read(write(&record, format).bytes).record, &record);
        }
    }

    #[test]
    fn a_changed_file_is_refused_or_sound(
        record in any_record(),
        changes in prop::collection::vec((any::<Index>(), any::<u8>(), 0..4u8), 1..5),
    ) {
        let files = READABLE.iter().filter_map(|&format| formats::write(&record, format).ok());
        for mut file in files.map(|file| file.bytes).chain([format!("#{}", link::write(&record)).into()]) {
            for &(place, byte, kind) in &changes {
                let at = place.index(file.len());
                match kind {
                    0 => file[at] = byte,
                    1 => file.insert(at, byte),
                    2 => file[at] = file[usize::from(byte) % file.len()],
                    _ => file.truncate(at + 1),
                }
            }
            assert_sound(&file);
        }
    }

    #[test]
    fn any_bytes_are_refused_or_sound(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        for start in [&b""[..], b"(;", b"x", b"Piskvorky 15x15\n", b"h8 i9 ", &library(b""), &[bytes.len() as u8]] {
            assert_sound(&[start, &bytes].concat());
        }
    }

    #[test]
    fn any_sgf_is_refused_or_sound(pieces in prop::collection::vec(select(&[
        "(", ")", ";", "B[hh]", "W[ig]", "B[]", "W[tt]", "AB[aa:cb]", "AW[dd]", "AE[aa]", "PL[W]",
        "C[", "]", "\\", "RE[B+R]", "SZ[9]", "RU[renju]", "LB[hh:A]", "天",
    ][..]), 0..40)) {
        assert_sound(format!("(;{}", pieces.concat()).as_bytes());
    }
}

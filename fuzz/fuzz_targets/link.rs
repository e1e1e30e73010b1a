//! A link: as text, and as numbers under a correct checksum, which chance would seldom supply.
#![no_main]

use gobang_record::link;

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: usize = 488;

/// Two bytes to a number, and two numbers to three digits.
fn sealed(data: &[u8]) -> String {
    let number = |pair: &[u8; 2]| usize::from(u16::from_le_bytes(*pair)) % BASE;
    let mut numbers: Vec<_> = data.as_chunks().0.iter().map(number).collect();
    numbers.resize(numbers.len().next_multiple_of(2), 0);
    let sum = numbers.iter().fold(1, |sum, number| (sum * 491 + number) % 238_141);
    let pairs = numbers.chunks(2).map(|pair| pair[0] * BASE + pair[1]).chain([sum]);
    let digits = pairs.flat_map(|pair| [pair / 3844, pair / 62 % 62, pair % 62]);
    "g1".chars().chain(digits.map(|digit| char::from(DIGITS[digit]))).collect()
}

libfuzzer_sys::fuzz_target!(
    init: {
        let empty_game = [15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0].map(u16::to_le_bytes);
        assert_eq!(sealed(empty_game.as_flattened()), link::write(&Default::default()));
    },
    |data: &[u8]| {
        for fragment in [format!("g1{}", String::from_utf8_lossy(data)), sealed(data)] {
            if let Ok(record) = link::read(&fragment) {
                let again = link::read(&link::write(&record)).unwrap();
                assert_eq!((again.position(), again.line()), (record.position(), record.line()));
                gobang_fuzz::check_record(record);
            }
        }
    }
);

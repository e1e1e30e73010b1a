use gobang_record::link::{self, LinkError};
use gobang_record::{Record, Seat};
use gobang_rules::{Move, Size};
use proptest::prelude::*;

use crate::support::{any_record, game, line_to, seeded};

#[test]
fn sixty_moves_take_about_a_hundred_characters() {
    let mut record = Record::default();
    for point in Size::default().points().take(60) {
        record.play(Move::Place(point)).unwrap();
    }
    assert_eq!(link::write(&record).len(), 113);
}

#[test]
fn any_cut_or_changed_character_shows() {
    let whole = link::write(&game("h8 i9 j10 pass a1"));
    for at in 2..whole.len() {
        assert_eq!(link::read(&whole[..at]), Err(LinkError::Damaged));
        for other in ('0'..='z').filter(|&other| !whole[at..].starts_with(other)) {
            let changed = format!("{}{other}{}", &whole[..at], &whole[at + 1..]);
            assert_eq!(link::read(&changed), Err(LinkError::Damaged), "{changed}");
        }
    }
    assert_eq!(link::read(&format!("{whole}).")), link::read(&whole));
    assert_eq!(link::read(&whole.replacen('1', "2", 1)), Err(LinkError::Newer));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_holds_the_line_on_view(record in any_record()) {
        let text = link::write(&record);
        prop_assert!(text.chars().all(|c| c.is_ascii_alphanumeric()));
        let again = link::read(&text).unwrap();
        let end = record.line().last().copied().unwrap_or_default();
        prop_assert_eq!(line_to(&again, again.head()), line_to(&record, end));
        prop_assert_eq!(again.position(), record.position());
        prop_assert_eq!(again.ending_at(again.head()), record.ending_at(end));
        prop_assert_eq!(again.name(Seat::First), record.name(Seat::First));
        if end == record.head() {
            prop_assert_eq!(again.choices(), record.choices());
        }
    }
}

use gobang_record::formats::Warning;
use gobang_record::link::{self, LinkError};
use gobang_record::{Ending, ReadError, save};
use gobang_rules::{Rule, Size};

use crate::records::GOLDEN_V1;
use crate::support::*;

#[test]
fn a_sound_save_is_read_unchanged() {
    let reading = read(GOLDEN_V1);
    assert_eq!(Ok(reading.record), save::read(GOLDEN_V1.as_bytes()));
    assert_eq!(reading.warnings, []);
}

#[test]
fn an_unsound_save_is_read_as_far_as_it_is_sound() {
    let mut record = game("h8 i9 j10 k11");
    record.end(Ending::Agreed);
    let reading = read(save::write(&record).replace("j10", "h8"));
    assert_eq!((cuts(&reading), &reading.record), (vec![(3, "h8", OCCUPIED, 1)], &game("h8 i9")));
}

#[test]
fn overrides_apply_to_a_save() {
    let file = save::write(&game("h8 k11"));
    let choose = |options: &mut gobang_record::formats::Options| {
        (options.rule, options.size) = (Some(Rule::Renju), Some(Size::MIN));
    };
    let reading = read_with(&file, choose).unwrap();
    assert_eq!(reading.record.position().rule(), Rule::Renju);
    assert_eq!(cuts(&reading), [(2, "k11", OFF_BOARD, 0)]);
    assert_eq!(read_with(file, |options| options.game = 1).unwrap_err(), ReadError::NoSuchGame(1));
}

#[test]
fn a_save_without_a_rule_is_judged_like_any_other_file() {
    let file = save::write(&read(format!("{OVERLINE} o15")).record);
    let reading = read(file.replace(r#""rule": "standard","#, ""));
    assert_eq!(reading.warnings, [Warning::RuleAssumed(Rule::Standard)]);
    assert_eq!(cuts(&read(file.replace("standard", "freestyle"))), [(12, "o15", GAME_OVER, 0)]);
}

#[test]
fn a_link_is_found_in_a_message() {
    let record = game("h8 i9");
    let fragment = link::write(&record);
    assert_eq!(read(format!("#1: see (https://example.org/#{fragment}).")).record, record);
    assert_eq!(refusal(format!("#{}", &fragment[..9])), LinkError::Damaged.into());
    assert_eq!(refusal("https://example.org/#g2abc"), LinkError::Newer.into());
}

#[test]
fn what_a_chat_puts_before_a_link_does_not_hide_it() {
    let record = game("h8 i9");
    let address = format!("https://example.org/#{}", link::write(&record));
    for before in ["Ana (10:32):", "(10:32) Ana:", "[10:32] Ana:", "{Ana}", "(;_;)", "#g1 a1 b2\n"]
    {
        assert_eq!(read(format!("{before} {address}")).record, record, "{before}");
    }
}

#[test]
fn a_heading_is_not_a_link() {
    for heading in ["#game 1", "#g1", "#g2 final", "Round 3 #g12"] {
        let reading = read(format!("{heading}\nh8 i9 j10"));
        assert_eq!(
            (&*line(&reading.record), surprises(&reading)),
            ("h8 i9 j10", vec![Warning::Skipped(1)])
        );
    }
    assert_eq!(refusal("h8 i9 j10\nhttps://example.org/#g1abc"), LinkError::Damaged.into());
}

#[test]
fn a_backup_is_named() {
    assert_eq!(
        refusal(r#"{"games": {}, "format": "gobang-backup", "version": 1}"#),
        ReadError::Backup
    );
}

#[test]
fn a_code_fence_is_not_part_of_the_file() {
    let record = game("h8 i9");
    assert_eq!(read(format!("```json\n{}```\n", save::write(&record))).record, record);
    assert_eq!(read("```h8 i9```").record, record);
}

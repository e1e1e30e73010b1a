use gobang_record::Seat;
use gobang_record::formats::{Detail, Format, Warning};

use crate::support::*;

#[test]
fn each_move_is_numbered_where_it_was_played() {
    let svg = text(&game("a1 pass o15"), Format::Svg);
    let (_, bottom_left) = svg.split_once(r#"<circle cx="84.0" cy="916.0""#).unwrap();
    let (_, top_right) = svg.split_once(r#"<circle cx="916.0" cy="84.0""#).unwrap();
    assert!(bottom_left.lines().next().unwrap().ends_with(">1</text>"));
    assert!(top_right.lines().next().unwrap().ends_with(">3</text>"));
    assert!(top_right.contains(">2</text>"), "the pass is listed under the board");
}

#[test]
fn names_stay_text_and_nothing_is_fetched() {
    let mut record = game("h8");
    record.set_name(Seat::First, "<b>&\u{1}\u{ffff}x");
    record.set_name(Seat::Second, &"长".repeat(100));
    let svg = text(&record, Format::Svg);
    assert!(svg.contains(">&lt;b&gt;&amp; x</text>"));
    assert!(svg.contains(&format!(">{}…</text>", "长".repeat(11))));
    assert!(!svg.contains("href"));
    assert_eq!(svg.matches("url(").count(), svg.matches("url(#").count());
}

#[test]
fn labels_are_said_to_be_left_out() {
    let written = write(&read("(;B[hh]TR[hh])").record, Format::Svg);
    assert_eq!(written.warnings, [Warning::LeftOut(Detail::Labels)]);
}

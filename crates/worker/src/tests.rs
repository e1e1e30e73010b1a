use gobang_record::{Ending, NodeId, Record, Seat};
use gobang_table::Table;
use gobang_words::Language::English;

use crate::entries::Entries;
use crate::{backup, survey};

fn game(moves: &str) -> Record {
    let mut record = Record::default();
    for play in moves.split(' ') {
        record.play(play.parse().unwrap()).unwrap();
    }
    record
}

/// A game played here, in which `names[0]` has Black.
fn played(started: u64, names: [&str; 2], ending: Option<Ending>) -> Record {
    let mut record = game("h8");
    Table { started: Some(started), ..Table::default() }.store(&mut record);
    Seat::ALL.into_iter().zip(names).for_each(|(seat, name)| record.set_name(seat, name));
    ending.map(|ending| record.end(ending));
    record
}

fn stored(games: &[Record]) -> Entries {
    let mut entries = Entries::default();
    (1..).zip(games).for_each(|(id, record)| entries.add_game(id * 100, record));
    entries
}

fn restore(file: &[u8], ours: &mut Entries) -> usize {
    let (_, new) = backup::restore(file, ours);
    let added = new.games().count();
    ours.0.extend(new.0);
    added
}

#[test]
fn standings_count_each_game_played_here_once() {
    let black_wins = Some(Ending::Resigned(gobang_rules::Color::White));
    let mut foreign = game("h8");
    foreign.end(Ending::Agreed);
    let entries = stored(&[
        played(1, ["Lin", "Ana"], black_wins),
        played(1, ["Lin", "Ana"], black_wins),
        played(2, ["Lin", "Bo"], black_wins),
        played(3, ["Ana", "Lin"], Some(Ending::Agreed)),
        played(4, ["Ana", "Lin"], None),
        foreign,
    ]);
    let survey = survey::survey(&entries, English);
    let lines = |rows: &[Vec<String>]| rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>();
    assert_eq!(lines(&survey.standings), ["Lin 2 0 1", "Ana 0 1 1", "Bo 0 1 0"]);
    assert_eq!(lines(&survey.pairs), ["Lin – Ana 1 0 1", "Lin – Bo 1 0 0"]);
    assert_eq!((survey.games.len(), survey.games[0].result.as_str()), (6, "Unfinished · 1 move"));
}

#[test]
fn a_backup_restores_everything_and_a_second_time_nothing() {
    let mut large = game("a1");
    large.set_comment(NodeId::ROOT, &"长".repeat(50_000));
    let mut theirs = stored(&[game("h8 i9"), large.clone()]);
    theirs.0.insert("gobang.settings".into(), b"{}".into());
    let (file, mut ours) = (backup::write(&theirs).unwrap(), Entries::default());
    assert!(backup::is_backup(&file));
    assert_eq!([restore(&file, &mut ours), restore(&file, &mut ours)], [2, 0]);
    assert_eq!((ours.game(200), &ours), (Some(large), &theirs));
}

#[test]
fn restoring_keeps_both_versions_of_a_game_unless_ours_has_all_of_theirs() {
    let file = backup::write(&stored(&[game("h8 i9")])).unwrap();
    for (moves, added) in [("h8 i9 j8", 0), ("h8", 1), ("h8 a1", 1)] {
        let mut ours = stored(&[game(moves)]);
        assert_eq!([restore(&file, &mut ours), restore(&file, &mut ours)], [added, 0], "{moves}");
        assert_eq!(ours.game(100), Some(game(moves)));
    }
}

#[test]
fn the_first_version_of_the_backup_opens_and_a_cut_or_newer_one_is_refused() {
    let golden = include_str!("../../../tests/golden/backup-v1.json");
    assert_eq!(restore(golden.as_bytes(), &mut Entries::default()), 1);
    for (file, cause) in [(&golden[..90], "cut off"), (&golden.replacen(": 1", ": 2", 1), "newer")]
    {
        let (report, new) = backup::restore(file.as_bytes(), &Entries::default());
        assert!(report.refusal.unwrap().get(English).contains(cause) && new.0.is_empty());
    }
}

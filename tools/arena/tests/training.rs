//! The training loop's commands, at a tiny scale.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

const PLAY: &str = "self-play games --nodes 60 --seed 4 --games";

/// What the command printed, or its error.
fn arena(folder: &Path, words: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arena"));
    let output = command.current_dir(folder).args(words.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn self_play_goes_on_after_a_cut_line_and_refuses_other_games() {
    let folder = tempdir().unwrap();
    let (run, path) = (|words: &str| arena(folder.path(), words), folder.path().join("games"));
    run(&format!("{PLAY} 4")).unwrap();
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() - 30]).unwrap();
    run(&format!("{PLAY} 4")).unwrap();
    assert_eq!(fs::read(&path).unwrap(), whole);

    for other in [&format!("{PLAY} 9 --rule renju"), "self-play games --seed 5 --games 9"] {
        assert!(run(other).unwrap_err().contains("holds freestyle games of seed 4"));
    }
    assert_eq!(fs::read(&path).unwrap(), whole);
}

#[test]
fn fitting_lowers_the_loss_and_harms_no_file() {
    let folder = tempdir().unwrap();
    let run = |words: &str| arena(folder.path(), words);
    run(&format!("{PLAY} 40")).unwrap();
    let report = run("fit games --out net --epochs 3").unwrap();
    let loss = |pass: &str| -> f64 { pass.split([' ', ',']).nth(6).unwrap().parse().unwrap() };
    let losses: Vec<_> = report.lines().map(loss).collect();
    assert!(losses[2] < losses[0], "{report}");
    assert!(run("fit games --out net --epochs 4 --resume 3").unwrap().starts_with("Pass 4"));

    fs::write(
        folder.path().join("renju"),
        include_bytes!("../../../crates/engine/weights/renju.bin"),
    )
    .unwrap();
    fs::write(folder.path().join("bad"), r#"{"rule":"renju","moves":"h8 h8","chances":[]}"#)
        .unwrap();
    for (words, cause) in [
        ("fit games --out games", "only weights may be overwritten"),
        ("fit games --from renju --out renju", "the weights are Renju's"),
        ("fit games --out net --rate nan", "the rate must be"),
        ("fit games bad --out net", "bad, line 1"),
    ] {
        assert!(run(words).unwrap_err().contains(cause), "{words}");
    }
}

#[test]
fn a_resumed_match_counts_the_whole_pairs_of_its_record() {
    let folder = tempdir().unwrap();
    let game = |pair, black, winner| {
        format!(
            r#"{{"pair":{pair},"rule":"renju","size":15,"moves":"","black":{black},"winner":{winner}}}"#
        ) + "\n"
    };
    let games =
        [game(0, 1, "2"), game(1, 1, "1"), game(1, 2, "null"), game(0, 1, "1"), game(0, 2, "2")];
    fs::write(folder.path().join("record"), games.concat()).unwrap();
    let report =
        arena(folder.path(), "match one other --games 4 --record record --resume").unwrap();
    assert!(report.starts_with("one against other: 2-1-1,"), "{report}");
}

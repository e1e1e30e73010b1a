//! The `gobang` binary, run as a person or a script would run it.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const FIVE: &str = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

struct Folder(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gobang"));
        command.args(args.split(' ')).current_dir(&self.0);
        command.env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", "C");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, args: &str) -> Run {
        run(&mut self.command(args), "")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn run(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn piped(args: &str, input: &str) -> Run {
    run(&mut Folder::with(&[]).command(args), input)
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn json_has_the_promised_fields() {
    let run = piped("show --json --rule renju --size 15 -", "f8 a1 g8 c1 h9 e1 h10 g1");
    let expected = json!({
        "file": "-", "size": 15, "rule": "renju", "moves": "f8 a1 g8 c1 h9 e1 h10 g1",
        "to_move": "black", "winner": null, "reason": null, "forbidden": "h8", "opening": null, "warnings": [],
    });
    assert_eq!((run.json(), run.status, &*run.err), (vec![expected], 0, ""));
}

#[test]
fn each_ending_has_its_reason() {
    for (file, winner, reason) in [
        (FIVE, "black", "five"),
        ("[Rule \"renju\"] f8 a1 g8 c1 h9 e1 h10 g1 h8", "white", "forbidden"),
        ("h8 pass pass", "none", "passes"),
        ("(;RE[W+R];B[hh])", "white", "resignation"),
        ("(;RE[B+T];B[hh])", "black", "time"),
        ("(;RE[0];B[hh])", "none", "agreement"),
    ] {
        let game = &piped("show --json -", file).json()[0];
        assert_eq!((&game["winner"], &game["reason"]), (&json!(winner), &json!(reason)));
    }
}

#[test]
fn a_bad_file_does_not_stop_the_others() {
    let run = Folder::with(&[("bad", "hello"), ("good", FIVE)]).run("show --json bad absent good");
    let lines = run.json();
    assert_eq!(lines[1], json!({"file": "absent", "error": "there is no such file or folder"}));
    assert!(lines[0]["error"].is_string());
    assert_eq!((&lines[2]["moves"], run.status, run.err.lines().count()), (&json!(FIVE), 1, 2));
}

#[test]
fn warnings_name_the_move_and_the_other_games() {
    let folder = Folder::with(&[("games", "h8 i9 h8 a1 a2\na1 b2 c3")]);
    let expected = json!([
        "This is the first of 2 games in the file; --game chooses another.",
        "No rule is given, so freestyle was assumed.",
        "No board size is given, so 15×15 was assumed.",
        "Move 3 (H8) is on an occupied point, so it and the 2 moves after it were left out.",
    ]);
    assert_eq!(folder.run("show --json games").json()[0]["warnings"], expected);
    assert_eq!(folder.run("show --json --game 2 games").json()[0]["moves"], "a1 b2 c3");
    assert_eq!(folder.run("show --game 3 games").err, "gobang: games: the file ends with game 2\n");
}

#[test]
fn a_person_sees_the_board_and_the_result() {
    let run = piped("show -", FIVE);
    assert!(run.out.contains("\n  8 . . . . . . . X X X X(X). . . 8\n"), "{}", run.out);
    assert!(run.out.ends_with("\nBlack wins with five in a row\n"));
}

#[test]
fn people_are_answered_in_their_language_and_json_in_english() {
    let chinese = |args| run(Folder::with(&[]).command(args).env("LANG", "zh_CN.UTF-8"), "h8 h8");
    let run = chinese("show -");
    assert!(
        run.out.ends_with("轮到白方\n") && run.err.contains("第 2 手（H8）处已有棋子，已略去。")
    );
    assert!(chinese("show --json -").out.contains("Move 2 (H8) is on an occupied point"));
}

#[test]
fn a_files_text_cannot_drive_the_terminal() {
    for args in ["show -", "show --json -"] {
        let run = piped(args, "(;PB[\u{1b}[2JLin\u{9b}\u{202e}]RU[\u{7}\u{202e}x];B[hh])");
        assert_eq!(run.status, 0);
        assert!(!(run.out + &run.err).contains(['\u{1b}', '\u{9b}', '\u{7}', '\u{202e}']));
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::with(&[]);
    let mut child = folder.command("show --json -").spawn().unwrap();
    child.stdout = None;
    child.stdin.take().unwrap().write_all(FIVE.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn bad_flags_are_usage_errors() {
    for args in ["show", "show --size 21 x", "show --rule go x", "show --game 0 x", "convert x"] {
        assert_eq!(Folder::with(&[]).run(args).status, 2, "{args}");
    }
}

#[test]
fn a_game_survives_a_chain_of_conversions() {
    let folder = Folder::with(&[("a", FIVE), ("g.txt", "replaced")]);
    for pair in ["a", "b.SGF", "c.psq", "d.lib", "e.pos", "f.json", "g.txt", "h.svg"].windows(2) {
        let run = folder.run(&format!("convert {}", pair.join(" ")));
        assert_eq!((run.status, &*run.out), (0, ""));
    }
    assert_eq!(folder.read("g.txt").trim_end(), FIVE);
    assert!(folder.read("h.svg").starts_with("<svg "));
}

#[test]
fn convert_says_what_is_lost() {
    let run = Folder::with(&[("in", "(;SZ[15]RU[freestyle];B[hh]C[x])")]).run("convert in out.psq");
    assert_eq!(
        (run.status, &*run.err),
        (0, "gobang: out.psq: This format cannot hold comments.\n")
    );
}

#[test]
fn convert_writes_a_named_format_to_standard_output() {
    let run = piped("convert --format sgf - -", "h8 i9");
    assert!(run.out.ends_with(";B[hh];W[ig])\n"), "{}", run.out);
    assert_eq!(run.status, 0);
}

#[test]
fn a_failed_conversion_changes_nothing() {
    let folder = Folder::with(&[("bad", "hello"), ("pass", "h8 pass"), ("old.psq", "precious")]);
    fs::create_dir(folder.0.path().join("folder.sgf")).unwrap();
    for (args, cause) in [
        ("bad old.psq", "not a Gobang game"),
        ("pass old.psq", "move 2 is a pass"),
        ("pass new.png", "must end in"),
        ("pass absent/new.sgf", "no such file"),
        ("pass folder.sgf", "folder.sgf: "),
    ] {
        let run = folder.run(&format!("convert {args}"));
        assert!(run.status == 1 && run.err.contains(cause), "{args}: {}", run.err);
    }
    assert_eq!(folder.read("old.psq"), "precious");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 4);
}

#[test]
fn solve_answers_for_each_file_and_goes_on_past_a_bad_one() {
    let files = [("fork", "h8 a1 i8 a15 j9 o1 j10 o15"), ("four", "h8 g8 i8 a1 j8 a3 k8 a5")];
    let lines = |args| {
        let folder = Folder::with(&files);
        let output = folder.command(args).output().unwrap();
        let lines = String::from_utf8(output.stdout).unwrap();
        (
            output.status.code(),
            lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>(),
        )
    };
    let (status, said) = lines("solve --json --vcf fork gone four");
    assert_eq!((status, said[1]["error"].is_string()), (Some(1), true));
    assert_eq!(said[0], json!({"file": "fork", "result": "none", "line": ""}));
    assert_eq!(said[2], json!({"file": "four", "result": "win", "line": "l8"}));
    assert_eq!(lines("solve --json fork").1[0]["result"], "win");
    assert_eq!(lines("solve --json --time 0 fork").1[0]["result"], "unknown");
}

#[test]
fn another_game_and_a_backup_are_named_in_both_languages() {
    let backup = r#"{"format": "gobang-backup", "version": 1, "games": {}}"#;
    let folder = Folder::with(&[("a", "(;GM[2];B[dd])"), ("b", backup)]);
    for (language, causes) in
        [("C", ["another game (GM[2])", "a backup"]), ("zh_CN", ["GM[2]", "备份"])]
    {
        let run = run(folder.command("show a b").env("LANG", language), "");
        assert!(
            run.status == 1 && causes.iter().all(|cause| run.err.contains(cause)),
            "{}",
            run.err
        );
    }
}

#[test]
fn review_marks_each_slip_and_goes_on_past_a_file_that_cannot_be_read() {
    let folder =
        Folder::with(&[("game.txt", "h8 g8 i8 a1 j8 a3 k8 a5 o15 l8 c3 c12 d3 d12 e3 o1")]);
    let run = folder.run("review --json none.txt game.txt");
    let lines: Vec<Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((run.status, lines[0]["error"].is_string()), (1, true));
    for (number, kind) in [(8, "ignored-four"), (9, "missed-five"), (16, "ignored-three")] {
        let marks = lines[1]["marks"].as_array().unwrap();
        assert!(marks.contains(&json!({"move": number, "kind": kind})), "{marks:?}");
    }
    assert!(
        folder
            .run("review game.txt")
            .out
            .contains("Move 9: Black played O15. Black could have made five at once.")
    );
}

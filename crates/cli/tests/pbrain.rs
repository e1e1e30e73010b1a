//! `pbrain-gobang`, as a manager meets it.

use std::io::Write;
use std::process::{Command, Stdio};

/// The answers to commands that are separated by `|`.
fn answers(commands: &str) -> Vec<String> {
    let mut brain = Command::new(env!("CARGO_BIN_EXE_pbrain-gobang"))
        .args(["--nodes", "2000", "--seed", "1"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let input = commands.replace('|', "\r\n") + "\r\n";
    brain.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = brain.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

const SIX_OR_BLOCK: &str =
    "BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,5,2|1,5,2|2,5,2|3,5,2|14,14,2|DONE";

#[test]
fn the_third_field_is_the_owner_and_the_rule_may_come_before_or_after_start() {
    assert_eq!(answers(&format!("START 20|{SIX_OR_BLOCK}")), ["OK", "3,0"]);
    assert_eq!(answers(&format!("INFO rule 1|START 15|{SIX_OR_BLOCK}")), ["OK", "4,5"]);
    assert_eq!(answers(&format!("start 15|info rule 4|{SIX_OR_BLOCK}")), ["OK", "4,5"]);
}

#[test]
fn turns_can_be_taken_back_and_nothing_follows_end() {
    let board = "BOARD|0,5,2|1,5,2|2,5,2|3,5,2|9,9,1|9,12,1|12,9,1|DONE";
    let said = answers(&format!("START 15|{board}|TAKEBACK 4,5|TAKEBACK 3,5|TURN 3,5|END|ABOUT"));
    assert_eq!(said, ["OK", "4,5", "OK", "OK", "4,5"]);
}

#[test]
fn a_bad_command_gets_one_error_and_changes_nothing() {
    let long = format!("TURN {}", "9".repeat(10_000));
    let expected = answers("START 15|TURN 7,7");
    for bad in [
        "START 8",
        "START x",
        "RECTSTART 15,20",
        "TURN",
        "TURN 15,0",
        "TURN -1,0",
        "TURN 1,1,1",
        "TAKEBACK 1,1",
        "BOARD|1,1,1|1,1,2|DONE",
        "BOARD|1,1,3|2,2,1|DONE",
        "SWAP2BOARD|1,1|DONE",
        "INFO rule 8|BEGIN|INFO rule 0",
        "INFO max_memory 1000|BEGIN|INFO max_memory 0",
        &long,
    ] {
        let said = answers(&format!("START 15|{bad}|TURN 7,7"));
        assert!(said[1].starts_with("ERROR "), "{bad}");
        assert_eq!(said[2..], expected[1..], "{bad}");
    }
    let said = answers("BEGIN|\u{1b}[2J||INFO|INFO timeout_turn soon|ABOUT");
    let words: Vec<_> = said.iter().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(words, ["ERROR", "UNKNOWN", "name=\"Gobang\","]);
}

#[test]
fn it_still_moves_with_no_time() {
    for info in ["timeout_turn 0", "time_left -5", "timeout_turn -9223372036854775808"] {
        assert_eq!(answers(&format!("START 15|INFO {info}|{SIX_OR_BLOCK}")), ["OK", "3,0"]);
    }
}

#[test]
fn swap2_has_an_answer_at_each_stage() {
    let said = answers(
        "START 15|SWAP2BOARD|DONE|SWAP2BOARD|7,7|0,0|7,8|DONE|SWAP2BOARD|0,0|7,7|14,14|7,8|0,14|DONE",
    );
    assert_eq!(said[1].split(' ').count(), 3);
    assert_eq!(said[2], "SWAP");
    assert!(said[3].contains(',') && !said[3].contains(' '));
}

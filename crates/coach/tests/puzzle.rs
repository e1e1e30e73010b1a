//! Puzzles as lines of text.

use gobang_coach::Puzzle;

#[test]
fn a_puzzle_keeps_its_id_however_it_is_written() {
    let puzzle = Puzzle::parse("renju 15 white 2 i9 h8;a1").unwrap();
    assert_eq!(puzzle.to_string(), "renju 15 white 2 h8 i9; a1");
    assert_eq!(puzzle.id(), 1363152757);
    assert_eq!(Puzzle::parse("renju 15 white 2 h8; h8"), None);
}

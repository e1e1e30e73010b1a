use gobang_rules::Color::{Black, White};

use super::*;

const BLACK_WINS: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
const WHITE_WINS: &str = "h8 a2 b1 b2 c1 c2 d1 d2 e1 e2";

fn choose(state: &mut State, point: &str, by_touch: bool) -> Vec<Effect> {
    state.apply(Action::Choose { point: point.parse().unwrap(), by_touch })
}

fn after(moves: &str) -> State {
    let mut state = State::default();
    for point in moves.split_whitespace() {
        choose(&mut state, point, false);
    }
    state
}

#[test]
fn an_occupied_point_changes_nothing_and_says_why() {
    let mut state = after("h8");
    assert_eq!(choose(&mut state, "h8", false), []);
    assert_eq!(state.notice, Some(Notice::Occupied("h8".parse().unwrap())));
    assert_eq!(state.record, after("h8").record);
}

#[test]
fn a_tap_needs_a_second_one_on_the_same_point() {
    let mut state = State::default();
    for (point, moves) in [("h8", 0), ("i9", 0), ("i9", 1)] {
        choose(&mut state, point, true);
        assert_eq!(state.moves().len(), moves);
    }
    state.apply(Action::Set(Setting::ConfirmTaps(false)));
    choose(&mut state, "a1", true);
    assert_eq!(state.moves().len(), 2);
}

#[test]
fn only_the_winning_move_chimes() {
    let mut state = after("a1 a2 b1 b2 c1 c2 d1");
    assert!(!choose(&mut state, "d2", false).contains(&Effect::Play(Sound::Win)));
    assert!(choose(&mut state, "e1", false).contains(&Effect::Play(Sound::Win)));
}

#[test]
fn the_setting_decides_who_opens_the_next_game() {
    for (moves, opener, first) in [
        (BLACK_WINS, Opener::Other, White),
        (WHITE_WINS, Opener::Other, Black),
        (WHITE_WINS, Opener::Alternate, White),
        (BLACK_WINS, Opener::Same, Black),
    ] {
        let mut state = after(moves);
        state.apply(Action::Set(Setting::Opener(opener)));
        state.apply(Action::NextGame);
        assert_eq!((state.moves().len(), state.position.to_move()), (0, first), "{opener:?}");
    }
}

#[test]
fn a_click_on_a_finished_board_brings_the_result_back() {
    let mut state = after(BLACK_WINS);
    state.apply(Action::DismissResult);
    assert_eq!(state.result(), None);
    choose(&mut state, "h8", false);
    assert_eq!(state.result(), Some(Ending::Board(gobang_rules::Outcome::Five(Black))));
}

#[test]
fn shortcuts_tell_undo_from_redo() {
    assert_eq!(Command::for_key("z", true, false), Some(Command::Undo));
    assert_eq!(Command::for_key("Z", true, true), Some(Command::Redo));
    assert_eq!(Command::for_key("?", false, true), Some(Command::Open(Dialog::Help)));
    assert_eq!(Command::for_key("r", true, false), None);
}

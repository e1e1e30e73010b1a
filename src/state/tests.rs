use gobang_record::{Choice, Seat, Stage};
use gobang_rules::Color::{Black, White};
use gobang_rules::Rule;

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

fn names(state: &State) -> [(&str, u8); 2] {
    let score = state.table.score(&state.record);
    state.table.cards().map(|seat| (state.record.name(seat), score[seat as usize]))
}

fn named(terms: Terms) -> State {
    let mut state = State { now: 1, ..State::default() };
    state.apply(Action::NewGame(terms));
    state.apply(Action::Call(Call::Rename(Seat::First, "Lin".into())));
    state.apply(Action::Call(Call::Rename(Seat::Second, "Ana".into())));
    choose(&mut state, "h8", false);
    state
}

#[test]
fn the_loser_opens_after_a_resignation_and_the_other_player_after_a_draw() {
    for rule in [Rule::Freestyle, Rule::Renju] {
        for (call, opener) in [
            (Call::Resign(Seat::First), "Lin"),
            (Call::Resign(Seat::Second), "Ana"),
            (Call::AnswerDraw(true), "Ana"),
        ] {
            let mut state = named(Terms { rule, ..Terms::default() });
            state.apply(Action::Call(call));
            state.apply(Action::NextGame);
            assert_eq!(state.record.name(state.turn().unwrap()), opener);
            assert_eq!(state.position.to_move() == Black, rule == Rule::Renju || opener == "Lin");
        }
    }
}

#[test]
fn the_match_outlasts_an_imported_record() {
    let mut state = named(Terms::default());
    state.apply(Action::Call(Call::Resign(Seat::First)));
    let mut foreign = Record::default();
    foreign.play("a1".parse().unwrap()).unwrap();
    state.hear(News::Import(Box::new(foreign)));
    assert_eq!(names(&state), [("", 0), ("", 0)]);
    state.apply(Action::Restart);
    assert_eq!(names(&state), [("Lin", 0), ("Ana", 1)]);
}

#[test]
fn a_move_made_after_the_flag_fell_is_too_late_and_undo_gives_a_reprieve() {
    let time = Some(gobang_table::TimeControl::Total(60, 0));
    let mut state = named(Terms { time, ..Terms::default() });
    state.now += 60_000;
    choose(&mut state, "i9", false);
    assert_eq!((state.ending, state.moves().len()), (Some(Ending::Time(White)), 1));
    state.apply(Action::Undo);
    assert_eq!(state.table.clock.unwrap().left(Seat::Second, u64::MAX), 30_000);
}

#[test]
fn redo_stays_in_the_variation_that_undo_left() {
    let mut state = after("h8 h9 i8 i9");
    state.apply(Action::Browse(Browse::To(NodeId::ROOT)));
    for point in ["h8", "c3", "c4"] {
        choose(&mut state, point, false);
    }
    for action in [Action::Undo, Action::Undo, Action::Redo, Action::Redo] {
        state.apply(action);
    }
    assert_eq!(state.moves(), after("h8 c3 c4").moves());
}

#[test]
fn another_swap2_opening_has_no_pass_and_asks_for_a_choice_of_its_own() {
    let mut state = named(Terms { rule: Rule::Renju, swap2: true, ..Terms::default() });
    for point in ["i9", "j8"] {
        choose(&mut state, point, false);
    }
    state.apply(Action::Swap2(Choice::Take(Black)));
    state.apply(Action::Browse(Browse::To(NodeId::ROOT)));
    for point in ["c3", "c4", "c5"] {
        assert!(!state.can_pass());
        choose(&mut state, point, false);
    }
    state.apply(Action::Browse(Browse::Promote));
    assert_eq!(state.stage(), Some(Stage::Choose(Seat::Second)));
}

fn against_computer(levels: [u8; 2], terms: Terms) -> State {
    let mut state = named(Terms::default());
    state.apply(Action::NewGame(Terms { levels: Some(levels), ..terms }));
    state
}

fn decide(state: &mut State, moves: &str) {
    let moves = gobang_messages::thought::moves(moves);
    state.hear(News::Decided(state.thought().unwrap(), Decision::Moves(moves)));
}

#[test]
fn a_late_decision_lands_on_no_other_position() {
    let mut state = against_computer([0, 3], Terms::default());
    choose(&mut state, "h8", false);
    let late =
        News::Decided(state.thought().unwrap(), Decision::Moves(vec!["i9".parse().unwrap()]));
    state.apply(Action::Undo);
    choose(&mut state, "a1", false);
    state.hear(late);
    assert_eq!(state.moves(), after("a1").moves());
}

#[test]
fn undo_and_redo_stop_at_the_persons_turn() {
    let mut state = against_computer([3, 0], Terms::default());
    decide(&mut state, "h8");
    assert_eq!(state.apply(Action::Undo), [Effect::Store(Change::Switch(Neighbor::Cleared))]);
    choose(&mut state, "i9", false);
    decide(&mut state, "j8");
    for (action, moves) in [(Action::Undo, 1), (Action::Redo, 3)] {
        state.apply(action);
        assert_eq!((state.moves().len(), state.thought()), (moves, None));
    }
}

#[test]
fn the_person_keeps_their_card_and_whoever_made_room_gets_their_name_back() {
    let mut state = against_computer([3, 0], Terms { rule: Rule::Renju, ..Terms::default() });
    assert_eq!(names(&state), [("Lin", 0), ("Computer (Steady)", 0)]);
    decide(&mut state, "h8");
    state.apply(Action::Call(Call::Resign(Seat::Second)));
    state.apply(Action::NextGame);
    assert_eq!((names(&state), state.thought()), ([("Lin", 0), ("Computer (Steady)", 1)], None));
    state.apply(Action::NewGame(Terms { levels: Some([0, 0]), ..state.terms() }));
    assert_eq!(names(&state), [("Lin", 0), ("Ana", 0)]);
}

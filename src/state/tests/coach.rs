use gobang_coach::question::{Findings, Task};
use gobang_rules::Color;
use gobang_session::TimeControl;

use super::*;

fn review(state: &mut State) -> &mut State {
    state.send(Action::Coach(Some(Coach::Review)))
}

fn try_again_at(state: &mut State, number: usize) -> &mut State {
    review(state).send(Action::Advice(Advice::GoTo(number))).send(Action::Advice(Advice::TryAgain))
}

#[test]
fn a_second_try_gives_the_move_to_its_player_and_outlasts_the_coach() {
    let mut state = State::fresh();
    assert_eq!(try_again_at(state.click(BLACK_WINS), 4).line(), "a1 a2 b1");
    state.send(Action::Coach(None)).command(Command::Coach(Coach::Hint)).send(Action::Coach(None));
    assert_eq!(state.click("h8").decide("i9").line(), "a1 a2 b1 h8 i9");
    assert_eq!(state.command(Command::BackToGame).line(), BLACK_WINS);
    assert_eq!(state.board.sparring, None);
}

#[test]
fn against_the_computer_a_second_try_keeps_the_persons_colour() {
    for (number, line) in [(3, "h8 a1"), (2, "h8 a1"), (0, "")] {
        let mut state = State::fresh();
        state.send(Action::NewGame(NewGame { levels: [0, 2], ..NewGame::default() }));
        state.click("h8").decide("a1").click("i8").decide("a2");
        assert_eq!(try_again_at(&mut state, number).line(), line);
        assert_eq!(state.board.sparring.map(|it| (it.color, it.level)), Some((Color::White, 2)));
    }
}

#[test]
fn a_won_second_try_is_what_its_review_is_about() {
    let mut state = State::fresh();
    try_again_at(state.click("a1 a2 b1 b2 c1 c2 d1 d2 h8 e2"), 9).click("e1");
    let question = review(&mut state).coachs_question().unwrap();
    assert_eq!(
        (question.game.moves(), question.task),
        (question::moves(BLACK_WINS), Task::Review(Some(true), None))
    );
}

#[test]
fn a_review_in_mid_game_stops_the_clocks_and_closing_it_goes_on_with_the_game() {
    let mut state =
        State::named(Terms { time: Some(TimeControl::PerMove(30)), ..Terms::default() });
    review(state.click("h8 i9 j8 k8")).send(Action::Advice(Advice::GoTo(1)));
    assert_eq!(state.game.session.is_paused(), Some(true));
    state.send(Action::Coach(None));
    assert_eq!((&*state.line(), state.game.session.is_paused()), ("h8 i9 j8 k8", Some(false)));
}

#[test]
fn findings_about_an_earlier_position_are_dropped() {
    let mut state = State::fresh();
    let question =
        state.command(Command::Coach(Coach::Analysis)).coach.as_ref().unwrap().question.unwrap();
    let findings = Findings { summary: "stale".into(), ..Findings::default() };
    state.click("h8").send(Action::Advice(Advice::Found { question, findings, is_final: true }));
    assert_eq!(state.coach.unwrap().findings, Findings::default());
}

#[test]
fn threats_that_are_shown_and_hidden_between_two_moves_mark_the_game() {
    let mut state = State::named(Terms::default());
    assert!(state.click("h8").command(Command::Threats).command(Command::Threats).game.is_aided);
}

#[test]
fn with_the_clocks_paused_a_hint_is_not_for_the_computer() {
    let (mut state, hint) = (timed([0, 2]), Command::Coach(Coach::Hint));
    assert!(hint.action(state.click("h8").command(Command::Pause)).is_none());
    assert!(
        hint.action(state.command(Command::Pause).decide("h9").command(Command::Pause)).is_some()
    );
}

fn timed(levels: [u8; 2]) -> State {
    let (mut state, time) = (State::fresh(), Some(TimeControl::PerMove(30)));
    let terms = Terms { time, ..Terms::default() };
    state.send(Action::NewGame(NewGame { terms, levels, ..NewGame::default() }));
    state
}

#[test]
fn a_review_ends_when_the_clocks_go_on() {
    let ways: [fn(&mut State); 2] =
        [|state| _ = state.command(Command::Pause), |state| _ = state.click("a1")];
    for go_on in ways {
        let mut state = timed([0, 0]);
        go_on(review(state.click("h8 i9 j8 k8")));
        assert_eq!((state.coach(), state.game.session.is_paused()), (None, Some(false)));
    }
}

#[test]
fn whatever_stops_two_computers_stops_their_clocks_until_resume() {
    let stops: [fn(&mut State); 3] = [
        |state| _ = state.command(Command::Hold),
        |state| _ = state.command(Command::Undo),
        |state| _ = state.command(Command::Back).command(Command::Forward),
    ];
    for stop in stops {
        let mut state = timed([2, 2]);
        stop(state.decide("h8").decide("i9").decide("j8"));
        assert_eq!((state.game.session.is_paused(), state.thought()), (Some(true), None));
        assert_eq!(Command::Hold.current_label(&state), gobang_i18n::Key::ResumeGame);
        assert!(state.command(Command::Hold).thought().is_some());
        assert_eq!(state.game.session.is_paused(), Some(false));
    }
}

#[test]
fn looking_back_stops_the_computers_clock_and_not_the_players() {
    let mut state = timed([0, 2]);
    state.click("h8").decide("i9").command(Command::Back);
    assert_eq!(state.game.session.is_paused(), Some(false));
    state.command(Command::Forward).click("j8").command(Command::Back);
    assert_eq!((&*state.line(), state.game.session.is_paused()), ("h8 i9", Some(true)));
}

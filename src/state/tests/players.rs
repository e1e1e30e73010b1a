use gobang_record::Seat;
use gobang_rules::{Color, Rule};
use gobang_session::Act;

use super::*;

fn against_computer(levels: [u8; 2], terms: Terms) -> State {
    let mut state = State::named(Terms::default());
    state.send(Action::NewGame(NewGame { terms, levels, ..NewGame::default() }));
    state
}

#[test]
fn a_typed_name_changes_nothing_until_it_is_known_who_is_meant() {
    for (answer, cards, line) in [
        (Naming::SamePerson, "Lynn 1–0 Ana", BLACK_WINS),
        (Naming::AnotherPlayer, "Lynn 0–0 Ana", ""),
        (Naming::Cancel, "Lin 1–0 Ana", BLACK_WINS),
    ] {
        let mut state = State::named(Terms::default());
        state.click(BLACK_WINS).type_name(Card::First, "Lynn");
        assert_eq!((state.record().name(Seat::First), &*state.line()), ("Lin", BLACK_WINS));
        state.send(Action::Name(answer));
        assert_eq!((&*state.cards(), &*state.line()), (cards, line));
    }
}

#[test]
fn another_player_takes_over_an_unfinished_game_in_a_new_match() {
    let mut state = State::named(Terms::default());
    state.click(BLACK_WINS).send(Action::Restart).click("h8").type_name(Card::Second, "Bo");
    state.send(Action::Name(Naming::AnotherPlayer));
    assert_eq!((&*state.cards(), &*state.line()), ("Lin 0–0 Bo", "h8"));
    assert_eq!(state.matches.iter().map(|it| it.games().count()).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn the_opponents_name_on_a_card_makes_no_second_player_of_that_name() {
    let mut state = State::named(Terms::default());
    state.click(BLACK_WINS).type_name(Card::First, "Ana");
    let answer = view::Prompt::naming(&state).unwrap().answers[0];
    assert_eq!(state.send(answer.action()).cards(), "Lin 1–0 Ana");
    assert_eq!(state.record().name(state.record().seat_of(Color::Black)), "Ana");
}

#[test]
fn a_name_cannot_be_corrected_to_a_former_opponents() {
    let mut state = State::named(Terms::default());
    state.click(BLACK_WINS).type_name(Card::Second, "Cy").send(Action::Name(Naming::AnotherPlayer));
    state.type_name(Card::First, "Ana").send(Action::Name(Naming::SamePerson));
    assert!(matches!(state.notice, Some(Notice::MergeOpponents)));
    assert_eq!(state.cards(), "Lin 0–0 Cy");
}

#[test]
fn two_who_are_playing_each_other_cannot_be_merged() {
    let mut state = State::named(Terms::default());
    let [lin, ana] = Card::ALL.map(|card| state.player(card));
    state.send(Action::Name(Naming::Merge(lin, ana)));
    assert!(matches!(state.notice, Some(Notice::MergeOpponents)));
    assert_eq!(state.cards(), "Lin 0–0 Ana");
}

#[test]
fn a_late_decision_lands_on_no_other_position() {
    let mut state = against_computer([0, 3], Terms::default());
    let late = Action::Decided(
        state.click("h8").thought().unwrap(),
        Conclusion::Moves(question::moves("i9")),
    );
    assert_eq!(state.command(Command::Undo).click("a1").send(late).line(), "a1");
}

#[test]
fn undo_and_redo_stop_at_the_persons_turn() {
    let mut state = against_computer([3, 0], Terms::default());
    assert!(Command::Undo.action(state.decide("h8")).is_none());
    state.click("i9").decide("j8");
    for (command, line) in [(Command::Undo, "h8"), (Command::Redo, "h8 i9 j8")] {
        assert_eq!((&*state.command(command).line(), state.thought()), (line, None));
    }
}

#[test]
fn the_person_keeps_their_card_and_whoever_made_room_gets_theirs_back() {
    let mut state = against_computer([3, 0], Terms { rule: Rule::Renju, ..Terms::default() });
    state.decide("h8").send(Action::Act(Seat::Second, Act::Resign)).send(Action::NextGame);
    assert_eq!((&*state.cards(), state.thought()), ("Lin 0–1 ", None));
    state.send(Action::NewGame(NewGame { levels: [0, 0], ..state.same_again() }));
    assert_eq!(state.cards(), "Lin 0–0 Ana");
}

#[test]
fn whoever_made_room_for_the_computer_can_take_the_other_card_and_has_only_that() {
    let takings: [fn(&mut State); 3] = [
        |state| _ = state.type_name(Card::First, "Ana").send(Action::Name(Naming::AnotherPlayer)),
        |state| _ = state.type_name(Card::First, "Ana").send(Action::Name(Naming::SamePerson)),
        |state| {
            let ana = state.roster.named("Ana").unwrap();
            state.send(Action::Name(Naming::Seat(Card::First, ana)));
        },
    ];
    let leavings: [fn(&State) -> Action; 2] = [
        |state| Action::NewGame(NewGame { levels: [0, 0], ..state.same_again() }),
        |_| Action::TakeOver(Color::White, 0),
    ];
    for (take, leave) in takings.into_iter().flat_map(|take| leavings.map(|leave| (take, leave))) {
        let mut state = against_computer([0, 3], Terms::default());
        let ana = state.roster.named("Ana").unwrap();
        take(&mut state);
        assert_eq!(state.player(Card::First), ana);
        let leaving = leave(&state);
        assert_eq!(state.send(leaving).cards(), "Ana 0–0 ");
        assert_eq!(state.type_name(Card::Second, "Bo").cards(), "Ana 0–0 Bo");
        assert_eq!(state.roster.players().filter(|it| it.1 == "Ana").count(), 1);
    }
}

#[test]
fn a_game_in_which_one_person_moved_both_sides_wins_no_point() {
    let ways: [fn(&mut State); 3] = [
        |state| _ = state.send(Action::Halt(Some(Halt::Failed))).click(BLACK_WINS),
        |state| {
            state.click("h8").decide("i9").command(Command::First).click(BLACK_WINS);
            state.command(Command::Promote);
        },
        |state| {
            state.click("a1").send(Action::TakeOver(Color::White, 0)).click("a2 b1 b2 c1 c2 d1");
            state.send(Action::TakeOver(Color::White, 6)).decide("d2").click("e1");
        },
    ];
    for way in ways {
        let mut state = against_computer([0, 6], Terms::default());
        way(&mut state);
        assert_eq!((state.game.session.winner(), state.score()), (Some(Seat::First), Some([0, 0])));
    }
}

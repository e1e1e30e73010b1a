use gobang_record::{Decision, Ending, NodeId, Seat};
use gobang_rules::Color::{Black, White};
use gobang_rules::Rule;
use gobang_session::{Act, Aid, Handicap, Opener, Opening, TimeControl};

use super::*;

const WHITE_WINS: &str = "h8 a2 b1 b2 c1 c2 d1 d2 e1 e2";

fn choose(state: &mut State, point: &str, by_touch: bool) -> Vec<Effect> {
    state.apply(Action::Choose { point: point.parse().unwrap(), by_touch }, state.now)
}

#[test]
fn an_occupied_point_changes_nothing_and_says_why() {
    let mut state = State::fresh();
    assert_eq!(choose(state.click("h8"), "h8", false), []);
    assert!(matches!(state.notice, Some(Notice::Occupied(_))));
    assert_eq!(state.line(), "h8");
}

#[test]
fn a_move_is_one_sound_and_one_write_and_only_the_winning_one_chimes() {
    let mut state = State::fresh();
    let effects = choose(state.click("a1 a2 b1 b2 c1 c2 d1"), "d2", false);
    assert_eq!(effects, [Effect::Play(Sound::Stone), Effect::Store(Change::Edited)]);
    assert!(choose(&mut state, "e1", false).contains(&Effect::Play(Sound::Win)));
}

#[test]
fn a_tap_needs_a_second_one_on_the_same_point() {
    let mut state = State::fresh();
    for (point, line) in [("h8", ""), ("i9", ""), ("i9", "i9")] {
        choose(&mut state, point, true);
        assert_eq!(state.line(), line);
    }
    choose(state.send(Action::Set(Setting::ConfirmTaps(false))), "a1", true);
    assert_eq!(state.line(), "i9 a1");
}

#[test]
fn a_first_tap_is_forgotten_once_a_second_would_not_play() {
    let interruptions: [fn(&mut State); 3] = [
        |state| _ = state.command(Command::Labels),
        |state| _ = state.command(Command::EditPosition),
        |state| state.play_out(Vec::new(), false),
    ];
    for interrupt in interruptions {
        let mut state = State::fresh();
        choose(&mut state, "h8", true);
        interrupt(&mut state);
        assert_eq!(state.board.preview, None);
    }
}

#[test]
fn the_setting_decides_who_opens_the_next_game() {
    for (moves, opener, first) in [
        (BLACK_WINS, Opener::Other, White),
        (WHITE_WINS, Opener::Other, Black),
        (WHITE_WINS, Opener::Alternate, White),
        (BLACK_WINS, Opener::Same, Black),
    ] {
        let mut state = State::fresh();
        state.click(moves).send(Action::Set(Setting::Opener(opener))).send(Action::NextGame);
        assert_eq!(
            (state.line(), state.board.position.to_move()),
            ("".into(), first),
            "{opener:?}"
        );
    }
}

#[test]
fn where_black_always_opens_the_players_change_colours_and_keep_their_score() {
    let mut state = State::named(Terms::default());
    state.send(Action::Set(Setting::BlackOpens(true)));
    for (moves, opener, cards) in [
        (BLACK_WINS, "Ana", "Lin 1–0 Ana"),
        (WHITE_WINS, "Ana", "Lin 2–0 Ana"),
        (BLACK_WINS, "Lin", "Lin 2–1 Ana"),
    ] {
        state.click(moves).send(Action::NextGame);
        assert_eq!(state.board.position.to_move(), Black);
        assert_eq!((state.record().name(state.turn().unwrap()), &*state.cards()), (opener, cards));
    }
}

#[test]
fn black_opens_every_game_that_begins_after_the_setting_is_made() {
    let terms = Terms { first: White, ..Terms::default() };
    for (action, opener) in [
        (Action::Restart, "Ana"),
        (Action::NewGame(NewGame { terms, ..NewGame::default() }), "Lin"),
        (
            Action::NewGame(NewGame { terms, black: Some(Card::Second), ..NewGame::default() }),
            "Ana",
        ),
    ] {
        let mut state = State::named(Terms::default());
        state.click(BLACK_WINS).send(Action::NextGame).click("h8");
        state.send(Action::Set(Setting::BlackOpens(true))).send(action);
        assert_eq!(state.board.position.to_move(), Black);
        assert_eq!(state.record().name(state.turn().unwrap()), opener);
    }
}

#[test]
fn the_loser_opens_after_a_resignation_and_the_other_player_after_a_draw() {
    use Seat::{First, Second};
    for rule in [Rule::Freestyle, Rule::Renju] {
        for (acts, opener) in [
            (vec![(First, Act::Resign)], "Lin"),
            (vec![(Second, Act::Resign)], "Ana"),
            (vec![(First, Act::OfferDraw), (Second, Act::Accept)], "Ana"),
        ] {
            let mut state = State::named(Terms { rule, ..Terms::default() });
            state.click("h8");
            acts.into_iter().for_each(|(seat, act)| _ = state.send(Action::Act(seat, act)));
            state.send(Action::NextGame);
            assert_eq!(state.record().name(state.turn().unwrap()), opener);
            assert_eq!(
                state.board.position.to_move() == Black,
                rule == Rule::Renju || opener == "Lin"
            );
        }
    }
}

#[test]
fn a_click_on_a_finished_board_brings_the_result_back() {
    let mut state = State::fresh();
    assert_eq!(state.click(BLACK_WINS).send(Action::DismissResult).result(), None);
    assert_eq!(state.click("h8").result().and_then(Ending::winner), Some(Black));
}

#[test]
fn a_click_after_the_flag_fell_is_too_late_even_on_an_occupied_point() {
    for point in ["i9", "h8"] {
        let mut state =
            State::named(Terms { time: Some(TimeControl::Total(60, 0)), ..Terms::default() });
        state.click("h8").now += 60_000;
        assert_eq!(state.click(point).board.ending, Some(Ending::Time(White)));
        assert_eq!(state.cards(), "Lin 1–0 Ana");
    }
}

#[test]
fn shortcuts_tell_undo_from_redo() {
    assert_eq!(Command::for_key("z", true, false), Some(Command::Undo));
    assert_eq!(Command::for_key("Z", true, true), Some(Command::Redo));
    assert_eq!(Command::for_key("?", false, true), Some(Command::Open(Dialog::Help)));
    assert_eq!(Command::for_key("r", true, false), None);
}

#[test]
fn redo_stays_in_the_variation_that_undo_left() {
    let mut state = State::fresh();
    state.click("h8 h9 i8 i9").send(Action::Browse(Browse::To(NodeId::ROOT))).click("h8 c3 c4");
    for command in [Command::Undo, Command::Undo, Command::Redo, Command::Redo] {
        state.command(command);
    }
    assert_eq!(state.line(), "h8 c3 c4");
}

#[test]
fn another_swap2_opening_has_no_pass_and_asks_for_a_choice_of_its_own() {
    let mut state =
        State::named(Terms { rule: Rule::Renju, opening: Opening::Swap2, ..Terms::default() });
    state.click("h8 i9 j8").send(Action::Act(Seat::Second, Act::Choose(Decision::Take(Black))));
    state.send(Action::Browse(Browse::To(NodeId::ROOT)));
    for point in ["c3", "c4", "c5"] {
        assert!(Command::Pass.action(&state).is_none());
        state.click(point);
    }
    assert_eq!(view::Prompt::opening(state.command(Command::Promote)).unwrap().answers.len(), 3);
}

#[test]
fn a_move_changes_only_the_board_and_the_status() {
    let unmoved = |state: &State| {
        let cards = Card::ALL.map(|card| view::PlayerCard::of(state, card));
        (
            cards,
            view::Marks::of(state),
            view::CHIPS.map(|it| view::shows_chip(state, it)),
            view::elsewhere(state),
            state.storage,
        )
    };
    let mut state = State::named(Terms::default());
    let before = unmoved(state.click("h8"));
    assert_eq!(unmoved(state.click("i9")), before);
}

#[test]
fn a_clock_runs_on_when_the_time_is_set_back() {
    let mut state =
        State::named(Terms { time: Some(TimeControl::Total(60, 0)), ..Terms::default() });
    state.now = 5_000_000;
    state.click("h8");
    let stores = [5_010_000, 1_410_000, 1_415_000].map(|now| {
        state.apply(Action::Tick, now).iter().any(|effect| matches!(effect, Effect::Store(_)))
    });
    assert_eq!(stores, [false, true, false], "a reload must find the clock as it now runs");
    assert_eq!(state.game.session.clock().unwrap().left(Seat::Second, state.now), 45_000);
}

#[test]
fn the_other_player_opens_when_a_handicap_does_away_with_the_opening() {
    for black_opens in [false, true] {
        let mut state = State::named(Terms { opening: Opening::Swap2, ..Terms::default() });
        state.send(Action::Set(Setting::BlackOpens(black_opens))).click("h8 i9 j8");
        state.send(Action::Act(Seat::Second, Act::Choose(Decision::Take(White))));
        state.send(Action::Act(Seat::Second, Act::Resign));
        let stones = Handicap { card: Card::Second, aid: Aid::Stones, count: 1 };
        state.send(Action::Handicap(HandicapAction::Set(Some(stones))));
        assert_eq!(state.record().name(state.turn().unwrap()), "Ana");
    }
}

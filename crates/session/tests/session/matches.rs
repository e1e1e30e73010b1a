use gobang_record::Seat;
use gobang_rules::{Color, Rule};
use gobang_session::{Card, Game, Match, Opener, Opening, Terms, TimeControl};

use crate::support::{BLACK_WINS, game, match_on, play};

/// Plays the match's next game, and turns the opening over as Next game does.
fn play_in(this: &mut Match, id: u64, steps: &str) -> Game {
    let mut game = this.new_game(id);
    play(&mut game, steps);
    this.record(id, game.scorer());
    this.let_open(&game, Opener::Other.after(&game.session));
    game
}

#[test]
fn the_score_follows_the_people_while_their_colours_change() {
    let mut renju = match_on(Terms { rule: Rule::Renju, first_to: 2, ..Terms::default() });
    play_in(&mut renju, 1, BLACK_WINS);
    let second = play_in(&mut renju, 2, BLACK_WINS);
    assert_eq!((second.players, second.membership().unwrap().earlier_wins), ([20, 10], [0, 1]));
    assert_eq!((renju.score(), renju.is_decided()), ([1, 1], false));
    play_in(&mut renju, 3, "h8 resign");
    assert_eq!((renju.score(), renju.is_decided(), renju.score_after(1)), ([2, 1], true, [1, 0]));
    renju.remove(1);
    assert_eq!((renju.score(), renju.rematch(2).score()), ([1, 1], [0, 0]));
}

#[test]
fn in_freestyle_the_people_keep_their_colours_and_the_other_side_opens() {
    let mut freestyle = match_on(Terms::default());
    play_in(&mut freestyle, 1, BLACK_WINS);
    let next = freestyle.new_game(2);
    assert_eq!((next.session.to_move(), next.card(Seat::First)), (Color::White, Card::Second));
}

#[test]
fn the_point_goes_to_whoever_took_the_winning_colour_and_not_for_practice() {
    let mut won = game("swap2 h8 i9 j8 black resign");
    assert_eq!(won.scorer(), Some(Card::Second));
    won.is_practice = true;
    assert_eq!(won.scorer(), None);
}

#[test]
fn a_match_is_stored_in_the_documented_form() {
    let time = Some(TimeControl::Total(180, 2));
    let mut stored = match_on(Terms { opening: Opening::Swap2, time, ..Terms::default() });
    stored.record(7, Some(Card::Second));
    let text = r#"{"id":1,"players":[{"id":10,"computer":0},{"id":20,"computer":0}],"terms":{"size":15,"rule":"freestyle","opening":"swap2","first":"black","time":[180,2,0],"first_to":0},"black":0,"carried":[0,0],"games":[{"id":7,"winner":1,"left_at":0}]}"#;
    assert_eq!(serde_json::to_string(&stored).unwrap(), text);
    assert_eq!(serde_json::from_str::<Match>(text).unwrap(), stored);
}

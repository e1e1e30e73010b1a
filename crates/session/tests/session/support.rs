use gobang_record::{Choice, Seat};
use gobang_rules::Color;
use gobang_session::{Act, Game, Match, Opening, Player, Terms};

pub const BLACK_WINS: &str = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

pub fn act(word: &str) -> Act {
    match word {
        "add" => Act::Choose(Choice::AddTwo),
        "black" | "white" => Act::Choose(Choice::Take(Color::from_name(word).unwrap())),
        "resign" => Act::Resign,
        _ => Act::Play(word.parse().unwrap()),
    }
}

/// Has whoever is on turn make these moves, or say `add`, `black`, `white` or `resign`.
pub fn play(game: &mut Game, steps: &str) {
    for word in steps.split_whitespace() {
        let seat: Seat = game.session.turn().unwrap();
        game.act(seat, act(word), 1).unwrap();
    }
}

pub fn match_on(terms: Terms) -> Match {
    let mut new = Match::new(1, [10, 20].map(|id| Player { id, computer: 0 }));
    new.terms = terms;
    new
}

/// A game of a match. It opens with Swap2 if the steps begin with that word.
pub fn game(steps: &str) -> Game {
    let opening = if steps.starts_with("swap2") { Opening::Swap2 } else { Opening::Free };
    let mut game = match_on(Terms { opening, ..Terms::default() }).new_game(100);
    play(&mut game, steps.trim_start_matches("swap2"));
    game
}

//! One game between two programs, judged by the rules crate.

use std::time::Duration;

use anyhow::Result;
use gobang_rules::{Color, Move, Point};

use crate::openings::Opening;
use crate::program::Program;

/// A program forfeits once it is this far over its time.
const GRACE: Duration = Duration::from_secs(2);

/// A program, and what it is told of its time for a move.
pub struct Entrant<'a> {
    pub command: &'a str,
    pub milliseconds: u64,
}

/// Pairs are by entrant.
#[derive(Default)]
pub struct Game {
    pub moves: Vec<Point>,
    pub winner: Option<usize>,
    /// Why the loser forfeited, if it did.
    pub forfeit: Option<String>,
    pub times: [Vec<Duration>; 2],
}

/// Plays a game in which the entrant numbered `black` has that colour. After `limit` moves it is drawn.
pub fn play(
    entrants: &[Entrant; 2],
    black: usize,
    opening: &Opening,
    limit: usize,
) -> Result<Game> {
    let start = |it: &Entrant| Program::start(it.command, &opening.position, it.milliseconds);
    let mut programs = [start(&entrants[0])?, start(&entrants[1])?];
    let holder = |color| if color == Color::Black { black } else { 1 - black };
    let mut position = opening.position.clone();
    let mut game = Game { moves: opening.moves.clone(), ..Game::default() };

    while position.outcome().is_none() && game.moves.len() < limit {
        let mover = holder(position.to_move());
        let timeout = Duration::from_millis(entrants[mover].milliseconds) + GRACE;
        let played = programs[mover].think(&game.moves, timeout).and_then(|(point, time)| {
            game.moves.push(point);
            game.times[mover].push(time);
            Ok(position.play(Move::Place(point))?)
        });
        if let Err(cause) = played {
            let forfeit = Some(format!("{} forfeits: {cause}", entrants[mover].command));
            return Ok(Game { winner: Some(1 - mover), forfeit, ..game });
        }
    }
    Ok(Game { winner: position.outcome().and_then(|end| end.winner()).map(holder), ..game })
}

//! The state as the first screen shows it. Each part is a plain value that a component follows, so
//! the component wakes only when its own part changes.

mod board;
mod caption;
mod card;
pub mod glance;
mod layout;
pub mod live;
mod panel;
mod status;

use gobang_i18n::{Key, Text, computer_name, shortened};
use gobang_record::{Decision, Ending, Seat};
use gobang_rules::{Color, Outcome};
use gobang_session::{Card, Match, Opening, Terms};

pub use board::{Board, Cell, Marks, Stone};
pub use caption::Caption;
pub use card::PlayerCard;
pub use layout::table_classes;
pub use panel::{Answer, CHIPS, Prompt, elsewhere, shows_chip};
pub use status::{Verdict, detail, headline};

use super::State;

/// A player's name, fit to stand in a sentence.
pub fn player(state: &State, seat: Seat) -> Text {
    match state.game.session.controller(seat).level() {
        Some(level) => computer_name(level),
        None => name_or_number(state.record().name(seat), state.game.card(seat)),
    }
}

/// The name of whoever has this card in a match.
pub fn person(state: &State, of_match: &Match, card: Card) -> Text {
    name_or_number(state.roster.name(of_match.players[card as usize].id).unwrap_or_default(), card)
}

fn name_or_number(name: &str, card: Card) -> Text {
    match shortened(name) {
        name if name.is_empty() => Key::Player.with("number", card as u8 + 1),
        name => name.into(),
    }
}

pub fn terms_text(terms: Terms) -> Text {
    Text::list(each_term(terms))
}

/// The rule, the opening, the match's length and the handicap. What is usual is empty.
pub fn each_term(terms: Terms) -> [Text; 4] {
    let opening = (terms.opening != Opening::Free).then(|| terms.opening.into());
    let first_to = (terms.first_to > 0).then(|| Key::FirstTo.with("count", terms.first_to));
    let handicap = terms.handicap.map(|_| Key::Handicap.into());
    [Some(terms.rule.into()), opening, first_to, handicap].map(Option::unwrap_or_default)
}

/// Why a game ended.
pub fn ending_text(ending: Ending) -> Text {
    match ending {
        Ending::Board(Outcome::Forbidden(foul)) => Key::MadeFoul.with("foul", foul),
        Ending::Board(Outcome::Full) => Key::BoardFull.into(),
        Ending::Board(Outcome::Passes) => Key::BothPassed.into(),
        Ending::Resigned(color) => Key::Resigned.with("color", color),
        Ending::Time(color) => Key::OutOfTime.with("color", color),
        Ending::Agreed => Key::Agreed.into(),
        _ => Key::FiveInARow.into(),
    }
}

pub fn decision_text(decision: Decision) -> Text {
    match decision {
        Decision::Take(Color::Black) => Key::TakeBlack.into(),
        Decision::Take(Color::White) => Key::TakeWhite.into(),
        Decision::Declare(count) => Key::FifthMoves.with("count", count),
        Decision::Offer(point) => Key::Offered.with("point", point),
        _ => Key::AddTwo.into(),
    }
}

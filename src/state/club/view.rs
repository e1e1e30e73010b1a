//! A club and its tournaments in words.

use gobang_club::tournament::{Format, Outcome, Summary, Tournament};
use gobang_club::{ClubLink, Fixture, Occasion, Room, Standing};
use gobang_i18n::{Key, Text, isolated};
use gobang_protocol::{Id, Secret};
use gobang_session::{Card, Terms};

use crate::state::view::{self, live::clock_text};
use crate::state::{Server, State};

pub const FORMATS: [(Format, Key, Key); 3] = [
    (Format::RoundRobin, Key::RoundRobin, Key::RoundRobinHint),
    (Format::Knockout, Key::Knockout, Key::KnockoutHint),
    (Format::Swiss, Key::Swiss, Key::SwissHint),
];

/// A member's name, fit to stand in a sentence.
pub fn name(room: &Room, member: Id) -> String {
    room.member(member).map(|it| isolated(it.name.as_str())).unwrap_or_default()
}

/// The same for a tournament's player.
pub fn entrant(tournament: &Tournament, player: u8) -> String {
    tournament.entrant(player).map(|it| isolated(it.name.as_str())).unwrap_or_default()
}

pub fn terms_text(terms: Terms) -> Text {
    let size = (terms.size != Default::default()).then(|| format!("{0} × {0}", terms.size.get()));
    let clock = terms.time.map_or(Key::Untimed.into(), |_| clock_text(terms.time));
    Text::list([view::terms_text(terms), size.unwrap_or_default().into(), clock])
}

/// What kind of game it is, without naming a tournament.
pub fn occasion_key(occasion: Occasion) -> Key {
    match occasion {
        Occasion::Rated => Key::Rated,
        Occasion::Friendly => Key::Friendly,
        Occasion::Queue => Key::StaysOn,
        Occasion::Tournament(_) => Key::Tournament,
    }
}

pub fn occasion_text(room: &Room, occasion: Occasion) -> Text {
    let tournament = room.tournaments.iter().find(|it| occasion == Occasion::Tournament(it.id));
    tournament.map_or(occasion_key(occasion).into(), |it| isolated(it.name.as_str()).into())
}

pub fn occasion_with_round(room: &Room, fixture: &Fixture) -> Text {
    let round = (fixture.round > 0).then(|| Key::RoundNumber.with("number", fixture.round));
    let opener = if fixture.opens { Key::YouOpenGame } else { Key::TheyOpenGame };
    Text::list([occasion_text(room, fixture.occasion), round.unwrap_or_default(), opener.into()])
}

pub fn summary_text(summary: &Summary) -> Text {
    let stage = match summary.round {
        _ if summary.is_over => Key::TournamentOver.into(),
        0 => Key::OpenEntries.into(),
        round => Key::RoundNumber.with("number", round),
    };
    let players = Key::EntrantCount.with("count", summary.players);
    Text::list([FORMATS[summary.format as usize].1.into(), players, stage])
}

/// A round's name. They count from 0.
pub fn round_text(tournament: &Tournament, round: usize) -> Text {
    let count = tournament.round_count();
    match (tournament.plan.format, count.saturating_sub(round)) {
        (Format::Knockout, 1) => Key::Final.into(),
        (Format::Knockout, 2) => Key::SemiFinals.into(),
        _ => Key::RoundOf.with("number", round + 1).with("count", count),
    }
}

pub fn rating_text(standing: Standing) -> String {
    format!("{}{}", standing.rating, if standing.is_provisional { "?" } else { "" })
}

/// A number of quarter points, such as `2½`.
pub fn points_text(quarters: u32) -> String {
    match (quarters / 4, ["", "¼", "½", "¾"][quarters as usize % 4]) {
        (0, part) if !part.is_empty() => part.into(),
        (whole, part) => format!("{whole}{part}"),
    }
}

/// How a pairing between these two stands.
pub fn outcome_text(outcome: Option<Outcome>, names: [&str; 2]) -> Text {
    match outcome {
        Some(Outcome::Won(card)) => Key::ResultWon.with("name", names[card as usize]),
        Some(Outcome::Forfeit(card)) => Key::ResultForfeit.with("name", names[card as usize]),
        Some(Outcome::Drawn) => Key::Draw.into(),
        Some(Outcome::Absent) => Key::ResultAbsent.into(),
        Some(Outcome::Bye) => Key::Bye.into(),
        None => Key::ResultOpen.into(),
    }
}

/// What an outcome is for one of its players, in a cross-table.
pub fn mark(outcome: Outcome, card: Card) -> &'static str {
    match outcome {
        Outcome::Won(winner) if winner == card => "1",
        Outcome::Won(_) => "0",
        Outcome::Drawn => "½",
        Outcome::Forfeit(winner) if winner == card => "+",
        Outcome::Forfeit(_) | Outcome::Absent => "−",
        Outcome::Bye => "",
    }
}

/// A link to the club that is shown, and whether it works on this computer only.
pub fn address(state: &State, secret: Secret) -> Option<(String, bool)> {
    let Server::Found(page, is_local) = &state.server else { return None };
    let link = ClubLink { club: state.clubs.as_ref()?.shown?, secret };
    Some((format!("{page}#{}", link.fragment()), *is_local))
}

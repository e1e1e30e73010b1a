//! What surrounds a game in the page: the match, the clocks, and play by link. It is all kept in the
//! record's tags. This crate serves the page and its worker alone, and is no stable interface.

mod clock;
mod letter;
mod puzzle;
mod steps;
mod tags;

use gobang_record::{Record, Seat, Stage};
use gobang_rules::Color;

pub use clock::{Clock, TimeControl};
pub use letter::Letter;
pub use puzzle::Puzzle;
pub use steps::{Kinship, follow, forged_move, kinship};

/// A length of time, or a moment counted from 1970.
pub type Millis = u64;

/// Names a game in storage, in backups and in links.
pub type GameId = u64;

/// The computer's best level.
pub const TOP_LEVEL: u8 = 6;

/// The players' arrangements for one game. Pairs are by seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// The second seat has the first card. People keep their cards while their seats change.
    pub swapped: bool,
    /// Wins in the match before this game.
    pub earlier_wins: [u8; 2],
    /// The wins that take the match, or 0 if it is open-ended.
    pub first_to: u8,
    /// The clocks, if there are any.
    pub clock: Option<Clock>,
    /// In play by link, the clocks that the game had before.
    pub stowed_clock: Option<Clock>,
    /// In play by link, the game was ended here, and the other player has yet to be told.
    pub is_unsent: bool,
    /// When the first move was made. A game from another program has none.
    pub started: Option<Millis>,
    /// In play by link, who sits at this browser.
    pub here: Option<Seat>,
    /// Who has offered a draw.
    pub draw_offer: Option<Seat>,
    /// The computer's level, from 1 to [`TOP_LEVEL`], or 0 for a person.
    pub levels: [u8; 2],
    /// A hint, the threats or the analysis was on view during play.
    pub is_aided: bool,
    /// If the game is a [`Puzzle`], its id and length.
    pub puzzle: Option<(u32, u8)>,
    /// In a puzzle, the number of the reply after which the win is gone, or 0.
    pub refuted_at: u8,
    /// In variations, the computer's level with Black and with White, or 0.
    pub sparring: [u8; 2],
}

impl Table {
    /// The seats in the order of the cards.
    pub fn cards(&self) -> [Seat; 2] {
        if self.swapped { [Seat::Second, Seat::First] } else { Seat::ALL }
    }

    /// The computer's level, if it has this seat.
    pub fn level(&self, seat: Seat) -> Option<u8> {
        Some(self.levels[seat as usize]).filter(|&level| level > 0)
    }

    /// The person, in a game between one and the computer.
    pub fn lone_person(&self) -> Option<Seat> {
        Seat::ALL
            .into_iter()
            .find(|&seat| self.level(seat).is_none() && self.level(!seat).is_some())
    }

    /// A seat's card, counted from 1.
    pub fn card_number(&self, seat: Seat) -> usize {
        1 + usize::from(self.cards()[1] == seat)
    }

    /// Wins in the match, this game's included. Derived, so a win that is undone does not count.
    pub fn score(&self, record: &Record) -> [u8; 2] {
        let winner = winner(record);
        Seat::ALL.map(|seat| {
            self.earlier_wins[seat as usize].saturating_add((winner == Some(seat)).into())
        })
    }

    /// Who has won the match with this game.
    pub fn champion(&self, record: &Record) -> Option<Seat> {
        winner(record)
            .filter(|&seat| (1..=self.score(record)[seat as usize]).contains(&self.first_to))
    }

    /// The table for the game after this one, in which `opener` has the first seat.
    pub fn next(&self, record: &Record, opener: Seat) -> Self {
        let score = if self.champion(record).is_some() { [0; 2] } else { self.score(record) };
        Self {
            swapped: self.cards()[0] != opener,
            earlier_wins: [opener, !opener].map(|seat| score[seat as usize]),
            first_to: self.first_to,
            clock: self.clock.map(|clock| Clock::new(clock.control())),
            started: None,
            stowed_clock: self.stowed_clock.map(|clock| Clock::new(clock.control())),
            is_unsent: false,
            is_aided: false,
            puzzle: None,
            refuted_at: 0,
            sparring: [0; 2],
            here: self.here.map(|seat| if seat == opener { Seat::First } else { Seat::Second }),
            draw_offer: None,
            levels: [opener, !opener].map(|seat| self.levels[seat as usize]),
        }
    }
}

/// Who won the game.
pub fn winner(record: &Record) -> Option<Seat> {
    Some(record.seat_of(record.ending_at(record.head())?.winner()?))
}

/// The colour that a seat holds.
pub fn color_of(record: &Record, seat: Seat) -> Color {
    if record.seat_of(Color::Black) == seat { Color::Black } else { Color::White }
}

/// Who has to move or choose, unless the game is over.
pub fn actor(record: &Record) -> Option<Seat> {
    match record.stage() {
        _ if record.ending_at(record.head()).is_some() => None,
        Some(Stage::Place(seat, _) | Stage::Choose(seat)) => Some(seat),
        None => Some(record.seat_of(record.position_at(record.head()).to_move())),
    }
}

/// A name made safe to stand in a sentence: one that can turn the text's direction is isolated.
pub fn isolated(name: &str) -> String {
    let turns = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200f}'..='\u{2069}' | '\u{fb1d}'..='\u{fefc}' | '\u{10800}'..='\u{1efff}');
    let name = name.trim();
    if !name.contains(turns) {
        return name.into();
    }
    let inner = name.chars().filter(|letter| !('\u{2066}'..='\u{2069}').contains(letter));
    ['\u{2068}'].into_iter().chain(inner).chain(['\u{2069}']).collect()
}

/// As [`isolated`], and cut short enough to leave room for the rest of a line.
pub fn shortened(name: &str) -> String {
    let (name, mut width) = (name.trim(), 0);
    let is_past_end = |letter: char| {
        width += if letter < '\u{1100}' { 1 } else { 2 };
        width > 16
    };
    name.find(is_past_end)
        .map_or_else(|| isolated(name), |end| isolated(&format!("{}…", &name[..end])))
}

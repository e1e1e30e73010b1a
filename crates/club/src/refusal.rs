//! Why a club or a tournament says no. A refusal changes nothing.

use gobang_i18n::{Key, Text};
use serde::{Deserialize, Serialize};

use crate::tournament::{MAX_ENTRANTS, MIN_ENTRANTS};

/// Why something was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// The message cannot be read.
    Malformed,
    /// It is too long.
    TooLarge,
    /// The client speaks a later version.
    TooNew,
    /// Its address asks too much.
    TooFast,
    /// The server has all the connections that it takes.
    TooManyConnections,
    /// The database is away or full.
    Unavailable,
    /// The key is no member's. The answer is the same if there is no such club.
    NotMember,
    /// Only an organiser may.
    NotOrganiser,
    /// The link has been replaced, used or has expired, or never was one.
    BadLink,
    /// The name has nothing that can be seen.
    NoName,
    /// The name looks like someone else's.
    NameTaken,
    /// The club has as many members, open tournaments or unanswered reports as it can hold.
    Full,
    /// The club would be left without an organiser.
    LastOrganiser,
    /// A club's games need a clock.
    NoClock,
    /// The other member is not here.
    Away,
    /// One of the two is playing.
    Playing,
    /// The reported game is not a finished one from an empty board.
    NotFinished,
    /// That game has been reported before.
    Reported,
    /// The opponent still has time to come.
    TooEarly,
    /// The tournament has too few players to start.
    TooFewPlayers,
    /// It has no room for more.
    TooManyPlayers,
    /// It has no place for a latecomer.
    TooLate,
    /// What the request is about has changed or gone. A reason from a later version reads as this.
    #[serde(other)]
    Stale,
}

impl From<Refusal> for Text {
    fn from(refusal: Refusal) -> Self {
        Self::from(match refusal {
            Refusal::Malformed | Refusal::TooLarge => Key::ServerMisunderstood,
            Refusal::TooNew => Key::ServerOlder,
            Refusal::TooFast | Refusal::TooManyConnections => Key::ClubServerBusy,
            Refusal::Unavailable => Key::ClubUnavailable,
            Refusal::NotMember => Key::NotMember,
            Refusal::NotOrganiser => Key::NotOrganiser,
            Refusal::BadLink => Key::ClubLinkBad,
            Refusal::NoName => Key::NoName,
            Refusal::NameTaken => Key::NameTaken,
            Refusal::Full => Key::ClubFull,
            Refusal::LastOrganiser => Key::LastOrganiser,
            Refusal::NoClock => Key::NeedsClock,
            Refusal::Away => Key::MemberAway,
            Refusal::Playing => Key::MemberPlaying,
            Refusal::NotFinished => Key::NotFinished,
            Refusal::Reported => Key::ReportedAlready,
            Refusal::TooEarly => Key::TooEarly,
            Refusal::TooFewPlayers => return Key::TooFewEntrants.with("count", MIN_ENTRANTS),
            Refusal::TooManyPlayers => return Key::TooManyEntrants.with("count", MAX_ENTRANTS),
            Refusal::TooLate => Key::TooLate,
            Refusal::Stale => Key::ClubMovedOn,
        })
    }
}

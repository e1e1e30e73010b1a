//! What the page asks of a club, and what it is told. All of it is JSON.

use gobang_protocol::{Id, Name, Secret};
use gobang_session::{Millis, Terms};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::tournament::{Outcome, Plan, Tournament};
use crate::{Board, MAX_REQUEST_BYTES, Member, Occasion, Played, Profile, Refusal, Room, VERSION};

/// The one message that a client sends on its socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// The version that it speaks.
    pub version: u32,
    /// The club.
    pub club: Id,
    /// The device's key there.
    pub key: Secret,
}

/// What the server sends on that socket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News {
    /// The room, whenever it looks different to this member.
    Room(Box<Room>),
    /// The running games' stones, whenever they change.
    Boards(Vec<Board>),
    /// The server's time. It comes first, and then every ten seconds.
    Time(Millis),
    /// The socket closes.
    Refused {
        /// Why.
        reason: Refusal,
    },
}

/// The body of a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ask {
    /// The version that the client speaks.
    pub version: u32,
    /// The club.
    pub club: Id,
    /// The device's key: a member's, or one that is to become so.
    pub key: Secret,
    /// What is asked.
    pub request: Request,
}

/// What can be asked, by who may ask it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// Anyone.
    Entry(Entry),
    /// A member.
    Query(Query),
    /// A member.
    Play(Play),
    /// A member about themselves, or an organiser about anyone.
    Member(Id, Change),
    /// An organiser.
    Organise(Organise),
}

/// The ways in. Repeating one that worked is harmless.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    /// Starts a club, with the asker as its organiser.
    Found {
        /// The club's name.
        club: Name,
        /// The asker's.
        name: Name,
    },
    /// Asks what a link's secret offers, and takes nothing.
    Look(Secret),
    /// Takes it.
    Join {
        /// The secret.
        link: Secret,
        /// The new member's name. A pass needs none.
        name: Name,
    },
}

/// Questions, which change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Query {
    /// Everyone, in the ladder's order.
    Members,
    /// A member, with this page of their games.
    Profile(Id, u32),
    /// A tournament, whole.
    Tournament(Id),
    /// The results after this mark, oldest first. It is for organisers.
    Results(u64),
}

/// Finding a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Play {
    /// Challenges a member, or anyone. A challenge is accepted by returning it.
    Challenge(Option<Id>, Occasion),
    /// Declines this member's.
    Decline(Id),
    /// Takes one's own back.
    Withdraw,
    /// Says that the opponent in a tournament or the queue has not come.
    NoShow,
    /// Joins the queue, or leaves it.
    Queue(bool),
    /// Reports a game that was played at one screen.
    Report {
        /// The game's id, so that it counts once.
        game: Id,
        /// The game, as a link's fragment.
        record: String,
        /// Whether the asker had Black.
        had_black: bool,
        /// Who has to confirm it.
        opponent: Id,
        /// What it was played for.
        occasion: Occasion,
    },
    /// Confirms a reported game, or rejects it. Its reporter can only do the second.
    Confirm(Id, bool),
}

impl Play {
    /// The member that it names, who has to be one.
    pub fn opponent(&self) -> Option<Id> {
        match *self {
            Self::Challenge(opponent, _) => opponent,
            Self::Report { opponent, .. } => Some(opponent),
            _ => None,
        }
    }
}

/// What can be done about one member.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// Changes their name.
    Rename(Name),
    /// Makes a link to their place: for another device of the asker's, or to replace all of theirs.
    Pass,
    /// They leave the club.
    Remove,
    /// They enter a tournament.
    Enter(Id),
    /// They withdraw from one.
    Withdraw(Id),
}

/// Running the club.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Organise {
    /// Sets the club's name, and the terms of its games.
    Set(Name, #[serde(deserialize_with = "Terms::deserialize_exactly")] Terms),
    /// Makes a member an organiser, or not.
    Appoint(Id, bool),
    /// The old link stops working.
    ReplaceLink,
    /// Strikes a game out, or counts it again.
    Void(Id, bool),
    /// Deletes the club, with all its results.
    Delete,
    /// Opens a tournament for entries.
    Plan(Id, Plan),
    /// Makes its draw.
    Start(Id),
    /// Sets the outcome between two of its players, or has them play again.
    Decide(Id, [Id; 2], Option<Outcome>),
    /// Deletes it. Its games stay.
    Discard(Id),
}

impl Request {
    /// Whether this member may ask it.
    pub fn is_allowed_to(&self, asker: &Member) -> bool {
        match *self {
            Self::Organise(_) | Self::Query(Query::Results(_)) => asker.is_organiser,
            Self::Member(member, _) => asker.is_organiser || member == asker.id,
            Self::Entry(_) | Self::Query(_) | Self::Play(_) => true,
        }
    }
}

/// The body of a response.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// The change is stored.
    Done,
    /// Nothing has changed.
    Refused(Refusal),
    /// The club's name and, for a pass, the member's.
    Welcome(Name, Option<Name>),
    /// A pass's secret.
    Pass(Secret),
    /// Everyone.
    Members(Vec<Member>),
    /// A member's page.
    Profile(Box<Profile>),
    /// A tournament.
    Tournament(Box<Tournament>),
    /// Some results, and the mark to ask with for more, if there may be any.
    Results(Vec<Played>, Option<u64>),
}

fn read<T: DeserializeOwned>(text: &[u8]) -> Result<T, Refusal> {
    /// All that a message of any version is sure to have.
    #[derive(Deserialize)]
    struct Any {
        version: u32,
    }
    match serde_json::from_slice(text) {
        _ if text.len() > MAX_REQUEST_BYTES => Err(Refusal::TooLarge),
        Ok(Any { version: VERSION }) => serde_json::from_slice(text).or(Err(Refusal::Malformed)),
        Ok(Any { version }) if version > VERSION => Err(Refusal::TooNew),
        _ => Err(Refusal::Malformed),
    }
}

impl Hello {
    /// Reads one.
    pub fn read(text: &[u8]) -> Result<Self, Refusal> {
        read(text)
    }
}

impl Ask {
    /// Reads one.
    pub fn read(text: &[u8]) -> Result<Self, Refusal> {
        read(text)
    }
}

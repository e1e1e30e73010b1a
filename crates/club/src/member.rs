//! A member, as the others see them.

use gobang_protocol::{Id, Name};
use serde::{Deserialize, Serialize};

/// The most members of a club, with those who have gone.
pub const MAX_MEMBERS: usize = 2000;

/// Someone in a club.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Results know them by this.
    pub id: Id,
    /// No other member's looks the same.
    pub name: Name,
    /// They may change the club.
    pub is_organiser: bool,
    /// They have left or been removed. Their results stay.
    pub is_gone: bool,
    /// Their line on the ladder, once they have played a rated game.
    pub standing: Option<Standing>,
}

/// What a member's rated games come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// The Glicko-2 rating, rounded.
    pub rating: u32,
    /// It is not sure yet.
    pub is_provisional: bool,
    /// Games won, lost and drawn.
    pub tally: [u32; 3],
}

impl Member {
    /// Someone who has just joined.
    pub fn new(id: Id, name: Name) -> Self {
        Self { id, name, is_organiser: false, is_gone: false, standing: None }
    }

    /// What the ladder is sorted by, if they are on it.
    pub fn rank(&self) -> Option<u32> {
        self.standing.filter(|_| !self.is_gone).map(|standing| standing.rating)
    }
}

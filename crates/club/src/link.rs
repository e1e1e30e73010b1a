//! Links to a club. They are in the address's fragment, which no server is sent.

use gobang_protocol::{Id, Secret};

/// A link that lets someone in: the club's own, or a pass for one member's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClubLink {
    /// The club.
    pub club: Id,
    /// Only the server knows which of the two it is.
    pub secret: Secret,
}

impl ClubLink {
    /// What follows the `#`.
    pub fn fragment(self) -> String {
        format!("club={}{}", self.club, String::from(self.secret))
    }

    /// Reads a fragment. Whatever a chat program has added after it is ignored.
    pub fn read(fragment: &str) -> Option<Self> {
        let rest = fragment.strip_prefix("club=")?;
        let (club, secret) = (rest.get(..16)?.parse().ok()?, rest.get(16..48)?.to_owned());
        Some(Self { club, secret: secret.try_into().ok()? })
    }
}

//! Links to a table. They are in the address's fragment, which no server is sent.

use crate::{Id, Secret};

/// A link to a table. Opening one takes nothing, since chat programs open links to preview them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveLink {
    /// It can only be watched.
    Watch(Id),
    /// Its second seat can be taken, once.
    Invitation(Id, Secret),
    /// The seat that has this key can be moved to another device, once.
    Seat(Id, Secret),
}

impl LiveLink {
    /// The table that it leads to.
    pub fn table(self) -> Id {
        let (Self::Watch(table) | Self::Invitation(table, _) | Self::Seat(table, _)) = self;
        table
    }

    /// What it offers for a seat.
    pub fn secret(self) -> Option<Secret> {
        match self {
            Self::Watch(_) => None,
            Self::Invitation(_, secret) | Self::Seat(_, secret) => Some(secret),
        }
    }

    /// What follows the `#`.
    pub fn fragment(self) -> String {
        match self {
            Self::Watch(table) => format!("watch={table}"),
            Self::Invitation(table, secret) => format!("join={table}{}", String::from(secret)),
            Self::Seat(table, key) => format!("seat={table}{}", String::from(key)),
        }
    }

    /// Whether a fragment is meant as one of these, even if it is damaged.
    pub fn is_meant_by(fragment: &str) -> bool {
        ["watch=", "join=", "seat="].iter().any(|kind| fragment.starts_with(kind))
    }

    /// The last of these in a line from a chat. A file may quote a link, and is none.
    pub fn find(text: &str) -> Option<Self> {
        let is_file = text.contains(['{', ';']);
        text.rsplit('#').take_while(|_| !is_file).find_map(Self::read)
    }

    /// Reads a fragment. Whatever a chat program has added after it is ignored.
    pub fn read(fragment: &str) -> Option<Self> {
        let (kind, rest) = fragment.split_once('=')?;
        let table = rest.get(..16)?.parse().ok()?;
        let secret = || Secret::try_from(rest.get(16..48)?.to_owned()).ok();
        match kind {
            "watch" => Some(Self::Watch(table)),
            "join" => Some(Self::Invitation(table, secret()?)),
            "seat" => Some(Self::Seat(table, secret()?)),
            _ => None,
        }
    }
}

//! The players and the matches, which all tabs share, and the home that a new tab starts from.

use std::fmt;
use std::str::FromStr;

use gobang_library::Roster;
use gobang_library::stored::{self, HOME, MATCHES, PLAYERS};
use gobang_session::Match;

use super::{Reply, Storage};
use crate::state::{Action, Change, Home, State};

/// What this tab last read or wrote.
#[derive(Default)]
pub struct Shared {
    roster: Roster,
    matches: Vec<Match>,
    texts: Option<[Option<String>; 2]>,
}

impl Storage {
    /// Follows the players and the matches. Done before each action, it keeps two tabs from
    /// overwriting each other's results.
    pub fn catch_up_on_shared(&mut self) -> Vec<Reply> {
        self.load_shared();
        if self.replies.is_empty() { Vec::new() } else { self.reply() }
    }

    fn shared_texts(&self) -> Option<[Option<String>; 2]> {
        Some([PLAYERS, MATCHES].map(|key| self.store.get(key)))
    }

    pub(super) fn load_shared(&mut self) {
        if self.shared_texts() != self.shared.texts {
            let (roster, matches): (Roster, Vec<Match>) =
                (self.store.value(PLAYERS), self.store.value(MATCHES));
            self.tell(Action::SharedLoaded(roster.clone(), matches.clone()));
            self.shared = Shared { roster, matches, texts: self.shared_texts() };
        }
    }

    /// Has the state take what is stored, in place of changes that are not to be kept.
    pub(super) fn forget_shared(&mut self) {
        self.shared.texts = None;
        self.load_shared();
    }

    pub(super) fn save_shared(&mut self, state: &State, change: Change) {
        if change == Change::Settings {
            return;
        }
        if state.roster != self.shared.roster {
            self.shared.roster = state.roster.clone();
            self.store.set(PLAYERS, stored::write_value(&state.roster));
            self.shared.texts = self.shared_texts();
        }
        if state.matches != self.shared.matches {
            self.shared.matches = state.matches.clone();
            self.store.set(MATCHES, stored::write_value(&state.matches));
            self.shared.texts = self.shared_texts();
        }
        if self.stored_home() != Some(state.home) {
            self.store.set(HOME, state.home.to_string());
        }
    }

    pub(super) fn stored_home(&self) -> Option<Home> {
        self.store.get(HOME)?.parse().ok()
    }
}

/// The match's id, a space, and the game's.
impl fmt::Display for Home {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.of_match, self.game)
    }
}

impl FromStr for Home {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (of_match, game) = text.split_once(' ').unwrap_or_default();
        Ok(Self { of_match: of_match.parse()?, game: game.parse()? })
    }
}

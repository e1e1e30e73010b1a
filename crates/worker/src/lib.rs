//! What the page and its two workers say to each other.
//!
//! A request is `[BUILD, Request as JSON, body]`, and its reply is `[JSON, body]`. The engine's
//! worker takes a [`thought::Question`], and its body says whether more is to come. Whatever is meant
//! for people comes ready worded, so that the page does not carry the words.

pub mod stored;
pub mod thought;

use gobang_table::{GameId, Millis};
use gobang_words::{Describe, Language};
use serde::{Deserialize, Serialize};

/// Names this build. It is part of the worker's address, so no cache can supply another build's,
/// and of every request, which a worker of another build refuses.
pub const BUILD: &str = env!("GOBANG_BUILD");

/// Work for the worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Reads the body, a file. The reply is a [`Report`] and a packed record.
    Read(ReadAs),
    /// Writes the body, a packed record, in the format with this extension. The reply is a
    /// [`Report`] and the file.
    Write(String),
    /// Draws the body, a text, as a QR code. The reply is SVG markup, or empty if it is too long.
    Code,
    /// Lists what is stored. The body is [entries](stored), and the reply a [`Survey`].
    Survey(Language),
    /// Writes a backup of the entries, or a save of one game in them. The reply is a [`Report`] and
    /// the file.
    BackUp(Option<GameId>),
    /// Merges a backup, the entry [`stored::FILE`], with the other entries. The reply is a
    /// [`Report`] and the entries to add.
    Restore,
}

/// The history and the standings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The newest first.
    pub games: Vec<Summary>,
    /// Rows of name, wins, losses and draws.
    pub standings: Vec<Vec<String>>,
    /// Rows of both names, each one's wins, and draws.
    pub pairs: Vec<Vec<String>>,
}

/// One game of the history.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Its id in storage.
    pub id: GameId,
    /// When it began, or was imported.
    pub date: Millis,
    /// Who played.
    pub players: String,
    /// Its result, length and rule.
    pub result: String,
    /// The board's size.
    pub size: u8,
    /// Black's points, a semicolon, and White's.
    pub stones: String,
}

/// What the player has said about a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadAs {
    /// An index into `Rule::ALL`.
    pub rule: Option<u8>,
    /// The board's size.
    pub size: Option<u8>,
    /// Which of several games, from 0.
    pub game: Option<u32>,
}

/// How reading or writing a file went.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Why there is no result.
    pub refusal: Option<Words>,
    /// What was assumed or left out.
    pub warnings: Vec<Words>,
    /// A line about each game in the file.
    pub games: Vec<Words>,
    /// The file is a backup, to be restored rather than opened.
    pub is_backup: bool,
}

/// A text in each language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words(Vec<String>);

impl Words {
    /// Words something in each language.
    pub fn new(word: impl Fn(Language) -> String) -> Self {
        Self(Language::ALL.map(word).into())
    }

    /// Describes something in each language.
    pub fn of(value: &impl Describe) -> Self {
        Self::new(|language| value.describe(language))
    }

    /// The text in one language.
    pub fn get(&self, language: Language) -> &str {
        self.0.get(language as usize).map_or("", String::as_str)
    }
}

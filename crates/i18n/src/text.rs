//! A message that is not yet in any language.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::Key;

/// Something to say, which a [`Catalogue`](crate::Catalogue) puts into words.
///
/// Its serialized form is for programs of the same build, and must not be stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Text(pub(crate) Content);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Content {
    Plain(String),
    Number(u64),
    /// The variables are sorted by name, so that the order of giving them makes no difference.
    Message(Key, Vec<(Cow<'static, str>, Text)>),
    /// The key's message joins `$first` to `$second`.
    Joined(Key, Vec<Text>),
}

impl Key {
    /// The message, with a value for one of its variables.
    #[must_use]
    pub fn with(self, name: &'static str, value: impl Into<Text>) -> Text {
        Text::from(self).with(name, value)
    }
}

impl Text {
    /// Gives a value to one of the message's variables. Other texts have none, and stay as they are.
    #[must_use]
    pub fn with(self, name: &'static str, value: impl Into<Self>) -> Self {
        self.with_text(name, value.into())
    }

    // Kept out of the generic shell, so that the page has one copy.
    #[inline(never)]
    fn with_text(mut self, name: &'static str, value: Self) -> Self {
        if let Content::Message(_, variables) = &mut self.0 {
            variables.retain(|(other, _)| other != name);
            let place = variables.iter().take_while(|(other, _)| **other < *name).count();
            variables.insert(place, (name.into(), value));
        }
        self
    }

    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        matches!(&self.0, Content::Plain(text) if text.is_empty())
    }

    /// Sentences, joined as the language joins them. Empty ones are left out.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Key::JoinedSentences, sentences.into_iter().collect())
    }

    /// Items with " · " between them. Empty ones are left out.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Key::JoinedList, items.into_iter().collect())
    }

    fn joined(joint: Key, mut parts: Vec<Self>) -> Self {
        parts.retain(|part| !part.is_empty());
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or_default(),
            _ => Self(Content::Joined(joint, parts)),
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        String::new().into()
    }
}

impl From<Key> for Text {
    fn from(key: Key) -> Self {
        Self(Content::Message(key, Vec::new()))
    }
}

/// Plain text, which is never read as a pattern.
impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(Content::Plain(text))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        /// A number, which selects a plural and is printed without grouping.
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                Self(Content::Number(number as u64))
            }
        }
    )*};
}

from_numbers!(u8, u16, u32, u64, usize);

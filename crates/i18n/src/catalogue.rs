//! One language's wordings.

use crate::text::Content;
use crate::{Key, Language, Text};

/// What a variable stands for.
#[derive(Clone, Debug)]
pub enum Value {
    /// Text, which is never read as a pattern.
    Words(String),
    /// A number, which selects a plural and is printed without grouping.
    Number(u32),
}

/// An implementation of Fluent, with one language's messages. Only the names that need it are
/// [isolated](crate::isolated), so it must not isolate variables itself.
pub trait Bundle {
    /// A message's words, or as an error the best that can be said when it or a variable is missing.
    fn format(&self, key: Key, variables: Vec<(&str, Value)>) -> Result<String, String>;
}

/// Puts a [`Text`] into the words of one language.
pub struct Catalogue {
    language: Language,
    bundle: Box<dyn Bundle>,
}

impl Catalogue {
    /// The catalogue that a bundle holds, if it is one. A host may send an error page, or nothing.
    pub fn new(language: Language, bundle: impl Bundle + 'static) -> Option<Self> {
        bundle.format(Key::Title, Vec::new()).ok()?;
        Some(Self { language, bundle: Box::new(bundle) })
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The words. A missing message or variable panics in a debug build.
    pub fn say(&self, text: &Text) -> String {
        let said = self.try_say(text);
        debug_assert!(said.is_ok(), "a message or a variable is missing: {said:?}");
        said.unwrap_or_else(|best_effort| best_effort)
    }

    /// The words, or as an error the best that can be said when a message or variable is missing.
    pub fn try_say(&self, text: &Text) -> Result<String, String> {
        let mut is_whole = true;
        let words = self.word(text, &mut is_whole);
        if is_whole { Ok(words) } else { Err(words) }
    }

    fn word(&self, text: &Text, is_whole: &mut bool) -> String {
        match &text.0 {
            Content::Plain(text) => text.clone(),
            Content::Number(number) => number.to_string(),
            Content::Message(key, variables) => {
                let values = variables.iter().map(|(name, it)| (&**name, self.value(it, is_whole)));
                let values = values.collect();
                self.format(*key, values, is_whole)
            }
            Content::Joined(joint, parts) => {
                let mut parts = parts.iter();
                let first = parts.next().map(|part| self.word(part, is_whole));
                parts.fold(first.unwrap_or_default(), |so_far, part| {
                    let second = self.value(part, is_whole);
                    self.format(
                        *joint,
                        vec![("first", Value::Words(so_far)), ("second", second)],
                        is_whole,
                    )
                })
            }
        }
    }

    fn value(&self, text: &Text, is_whole: &mut bool) -> Value {
        match text.0 {
            // Fluent's numbers are floats, which would round a very large one.
            Content::Number(number) if number <= u32::MAX.into() => Value::Number(number as u32),
            _ => Value::Words(self.word(text, is_whole)),
        }
    }

    fn format(&self, key: Key, values: Vec<(&str, Value)>, is_whole: &mut bool) -> String {
        self.bundle.format(key, values).unwrap_or_else(|best_effort| {
            *is_whole = false;
            best_effort
        })
    }
}

//! The page's words, in English and Simplified Chinese.

mod describe;
mod phrases;

use std::fmt::Display;

use serde::{Deserialize, Serialize};

pub use describe::{Describe, capital};
pub use phrases::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    /// The language of a tag such as `en-GB` or `zh`, if the page speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }
}

impl Text {
    pub fn get(self, language: Language) -> &'static str {
        phrases::PHRASES[self as usize][language as usize]
    }

    /// The phrase with each `{}` filled in, in order. Values are never read as patterns.
    pub fn with(self, language: Language, values: &[&dyn Display]) -> String {
        let mut values = values.iter();
        let mut filled = String::new();
        for piece in self.get(language).split('{') {
            match piece.strip_prefix('}').map(|rest| (values.next(), rest)) {
                Some((Some(value), rest)) => filled += &format!("{value}{rest}"),
                _ => filled += piece,
            }
        }
        filled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_blanks() {
        for [english, chinese] in phrases::PHRASES {
            assert_eq!(english.matches("{}").count(), chinese.matches("{}").count(), "{english}");
        }
    }

    #[test]
    fn a_value_is_not_read_as_a_pattern() {
        assert_eq!(Text::Cell.with(Language::English, &[&"{}", &"empty"]), "{}, empty");
    }
}

//! Words for people, in English and Simplified Chinese, shared by the page, its worker and the
//! command line. This crate serves those programs alone, and is no stable interface.

mod levels;
mod refusals;
mod warnings;

use std::fmt::Display;

pub use levels::{computer_name, level_name};

/// Items with spaces between them.
pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// A language that Gobang speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    /// In the order of a phrase's wordings.
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The language of a tag such as `en-GB` or `zh_CN.UTF-8`, if it is spoken here.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    /// The tag for HTML's `lang`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }
}

/// A value that can be put into words.
pub trait Describe {
    /// The words, as plain text.
    fn describe(&self, language: Language) -> String;
}

/// A member of a table that [`phrases!`] declares.
pub trait Wording: Copy + Send + Sync + 'static {
    /// Its words.
    fn words(self, language: Language) -> &'static str;
}

/// `pattern` with each `{}` filled in, in order. Values are never read as patterns.
///
/// ```
/// assert_eq!(gobang_words::fill("{}, {}", &[&"{}", &2]), "{}, 2");
/// ```
pub fn fill(pattern: &str, values: &[&dyn Display]) -> String {
    let mut values = values.iter();
    let mut filled = String::new();
    for piece in pattern.split('{') {
        match piece.strip_prefix('}').map(|rest| (values.next(), rest)) {
            Some((Some(value), rest)) => filled += &format!("{value}{rest}"),
            _ => filled += piece,
        }
    }
    filled
}

/// Declares an enum of phrases, each with its two languages side by side, so that one cannot be
/// added without the other. A program carries only the tables that it uses.
#[macro_export]
macro_rules! phrases {
    ($visibility:vis enum $table:ident; $($name:ident: $english:literal, $chinese:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $table { $($name),* }

        impl $table {
            const WORDINGS: &[[&str; 2]] = &[$([$english, $chinese]),*];

            pub fn get(self, language: $crate::Language) -> &'static str {
                Self::WORDINGS[self as usize][language as usize]
            }

            /// The phrase with its blanks filled in.
            pub fn with(self, language: $crate::Language, values: &[&dyn std::fmt::Display]) -> String {
                $crate::fill(self.get(language), values)
            }
        }

        impl $crate::Wording for $table {
            fn words(self, language: $crate::Language) -> &'static str {
                self.get(language)
            }
        }

        #[test]
        fn both_languages_have_the_same_blanks() {
            for [english, chinese] in $table::WORDINGS {
                assert_eq!(english.matches("{}").count(), chinese.matches("{}").count(), "{english}");
            }
        }
    };
}

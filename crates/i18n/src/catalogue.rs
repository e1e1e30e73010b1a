//! One language's wordings. Only this file uses Fluent, so a program that words nothing has none.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::text::Content;
use crate::{Key, Language, Text};

/// Puts a [`Text`] into the words of one language.
pub struct Catalogue {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    /// Reads the text of an `.ftl` file, if it is one. A host may send an error page, or nothing.
    pub fn parse(language: Language, source: String) -> Option<Self> {
        let resource = FluentResource::try_new(source).ok()?;
        resource.entries().next()?;
        let mut bundle = FluentBundle::new_concurrent(vec![language.code().parse().ok()?]);
        // Only the names that need it are isolated: see `isolated`.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).ok()?;
        Some(Self { language, bundle })
    }

    /// The catalogue that is compiled in. The page downloads the one that it needs instead.
    pub fn built_in(language: Language) -> Self {
        let source = match language {
            Language::English => include_str!("../locales/en.ftl"),
            Language::Chinese => include_str!("../locales/zh.ftl"),
        };
        Self::parse(language, source.into()).expect("the build checks the catalogues")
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
                let mut values = FluentArgs::new();
                for (name, value) in variables {
                    values.set(&**name, self.value(value, is_whole));
                }
                self.format(*key, &values, is_whole)
            }
            Content::Joined(joint, parts) => {
                let mut parts = parts.iter();
                let first = parts.next().map(|part| self.word(part, is_whole));
                parts.fold(first.unwrap_or_default(), |so_far, part| {
                    let mut values = FluentArgs::new();
                    values.set("first", FluentValue::from(so_far));
                    values.set("second", self.value(part, is_whole));
                    self.format(*joint, &values, is_whole)
                })
            }
        }
    }

    fn value(&self, text: &Text, is_whole: &mut bool) -> FluentValue<'static> {
        match text.0 {
            // Fluent's numbers are floats, which would round a larger one.
            Content::Number(number) if number < 1 << f64::MANTISSA_DIGITS => number.into(),
            _ => self.word(text, is_whole).into(),
        }
    }

    fn format(&self, key: Key, values: &FluentArgs, is_whole: &mut bool) -> String {
        let Some(pattern) = self.bundle.get_message(key.id()).and_then(|it| it.value()) else {
            *is_whole = false;
            return key.id().into();
        };
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, Some(values), &mut errors).into_owned();
        *is_whole &= errors.is_empty();
        words
    }
}

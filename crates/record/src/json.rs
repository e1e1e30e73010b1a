//! JSON objects as lists of raw fields.
//!
//! A raw field keeps its exact text, so one that we do not know survives a load and save, and
//! reading it needs no recursion however deeply it nests.

use std::fmt::{self, Write};

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::MAX_NODES;

/// Far more than any object in a save has.
const MAX_FIELDS: usize = 100_000;

/// An object being read. Known fields are taken out; what is left is kept as [`Extra`].
pub(crate) struct Fields<'a>(Vec<(String, &'a RawValue)>);

/// A field is there, but not of the type that it should be.
pub(crate) struct WrongType;

impl<'a> Fields<'a> {
    /// Removes a field and parses it. `null` counts as absent; of a repeated field the last counts.
    pub fn take<T: Deserialize<'a>>(&mut self, name: &str) -> Result<Option<T>, WrongType> {
        let mut found = None;
        self.0.retain(|(key, value)| {
            if key == name {
                found = Some(value.get());
            }
            key != name
        });
        let present = found.filter(|&text| text != "null");
        present.map(|text| serde_json::from_str(text).map_err(|_| WrongType)).transpose()
    }

    /// Every field, if all of them are text.
    pub fn texts(&self) -> Option<Vec<(String, String)>> {
        let text = |(name, value): &(String, &RawValue)| {
            Some((name.clone(), serde_json::from_str(value.get()).ok()?))
        };
        self.0.iter().map(text).collect()
    }

    pub fn rest(&self) -> Extra {
        let mut object = Object::default();
        for (key, value) in &self.0 {
            object.raw(key, &value.get());
        }
        Extra(object.0)
    }
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            if self.0.len() == MAX_FIELDS {
                return Err(A::Error::custom("too many fields"));
            }
            self.0.push(field);
        }
        Ok(self)
    }
}

/// An array being read. Of a longer one than a record can need, it keeps one item too many.
#[derive(Default)]
pub(crate) struct Items<'a>(pub Vec<&'a RawValue>);

impl<'de> Deserialize<'de> for Items<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Items<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() <= MAX_NODES {
                self.0.push(item);
            }
        }
        Ok(self)
    }
}

/// Fields that this release does not know, as the JSON text between an object's braces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extra(pub String);

/// An object being written, on one line until [`Object::break_line`] is called.
#[derive(Default)]
pub(crate) struct Object(String);

impl From<Object> for Extra {
    fn from(object: Object) -> Self {
        Self(object.0)
    }
}

impl Object {
    /// Adds a field whose value is JSON already.
    pub fn raw(&mut self, name: &str, value: &dyn fmt::Display) {
        self.separate();
        // Writing to a String cannot fail.
        let _ = write!(self.0, "{}: {value}", quote(name));
    }

    /// Adds a text field, unless it is empty.
    pub fn text(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.raw(name, &quote(value));
        }
    }

    /// Adds a boolean field, unless it is false.
    pub fn flag(&mut self, name: &str, value: bool) {
        if value {
            self.raw(name, &value);
        }
    }

    pub fn extra(&mut self, extra: &Extra) {
        if !extra.0.is_empty() {
            self.separate();
            self.0.push_str(&extra.0);
        }
    }

    /// Puts the next field on a new line.
    pub fn break_line(&mut self) {
        if !self.0.ends_with("\n  ") {
            self.0.push_str(if self.0.is_empty() { "\n  " } else { ",\n  " });
        }
    }

    fn separate(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with("\n  ") {
            self.0.push_str(", ");
        }
    }

    pub fn finish(self) -> String {
        let fields = self.0.trim_end_matches([',', '\n', ' ']);
        let last_line = if fields.starts_with('\n') { "\n" } else { "" };
        format!("{{{fields}{last_line}}}")
    }
}

fn quote(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

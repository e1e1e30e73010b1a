//! The names of the messages, which `build.rs` generates from the catalogues.

use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

include!(concat!(env!("OUT_DIR"), "/key.rs"));

impl Key {
    /// Its id in the catalogues.
    pub fn id(self) -> &'static str {
        static IDS: LazyLock<Vec<&str>> = LazyLock::new(|| Key::IDS.split(' ').collect());
        IDS[self as usize]
    }
}

// A key travels as its number, so that a worker need not carry hundreds of names. The numbers
// change with the catalogues: they pass between programs of one build, and are never stored.
impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(*self as u16)
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = usize::from(u16::deserialize(deserializer)?);
        Self::ALL.get(number).copied().ok_or_else(|| Error::custom("no such message"))
    }
}

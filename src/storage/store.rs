//! Keys and values that survive a full or blocked backend, and never overwrite what is unreadable.

use gobang_library::stored;
use serde::de::DeserializeOwned;

const SET_ASIDE: &str = "gobang.unreadable.";
const PROBE: &str = "gobang.probe";

/// The browser's local storage, or a stand-in.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether the value was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub struct Store {
    backend: Box<dyn Backend>,
    /// Values that the backend refused. They are read from here, and offered to it again.
    unsaved: Vec<(String, String)>,
    /// Values that must not be stored yet. They are read from here too.
    held: Vec<(String, String)>,
    /// Keys of unreadable values that there was no room to move. They are left where they are.
    pinned: Vec<String>,
    moved_aside: usize,
    news_of_damage: bool,
    refused_probe: bool,
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        let moved_aside = backend.keys().iter().filter(|key| key.starts_with(SET_ASIDE)).count();
        Self {
            backend,
            unsaved: Vec::new(),
            held: Vec::new(),
            pinned: Vec::new(),
            moved_aside,
            news_of_damage: false,
            refused_probe: false,
        }
    }

    /// Finds out whether the backend takes values, so that players are told before they play.
    pub fn probe(&mut self) {
        self.refused_probe = !self.backend.set(PROBE, "");
        self.backend.remove(PROBE);
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().chain(&self.held).find(|(other, _)| other == key);
        unsaved.map(|(_, value)| value.clone()).or_else(|| self.stored(key))
    }

    /// The value that other tabs see.
    pub fn stored(&self, key: &str) -> Option<String> {
        self.backend.get(key).filter(|_| !self.is_pinned(key))
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.backend.keys();
        keys.retain(|key| !self.is_pinned(key) && !self.is_unsaved(key));
        keys.extend(self.unsaved.iter().chain(&self.held).map(|(key, _)| key.clone()));
        keys
    }

    pub fn set(&mut self, key: &str, value: String) {
        self.forget_unsaved(key);
        self.refused_probe = false;
        if self.is_pinned(key) || !self.backend.set(key, &value) {
            self.unsaved.push((key.to_owned(), value));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.forget_unsaved(key);
        if !self.is_pinned(key) {
            self.backend.remove(key);
        }
    }

    pub fn forget_unsaved(&mut self, key: &str) {
        for values in [&mut self.unsaved, &mut self.held] {
            values.retain(|(other, _)| other != key);
        }
    }

    /// Sets a value for this tab alone, until it is [released](Self::release).
    pub fn hold(&mut self, key: &str, value: String) {
        self.forget_unsaved(key);
        self.held.push((key.to_owned(), value));
    }

    pub fn release(&mut self, key: &str) {
        if let Some(value) = self.get(key) {
            self.set(key, value);
        }
    }

    /// Offers the backend what it refused earlier.
    pub fn flush(&mut self) {
        for (key, value) in std::mem::take(&mut self.unsaved) {
            self.set(&key, value);
        }
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.iter().chain(&self.held).any(|(other, _)| other == key)
    }

    pub fn has_unsaved(&self) -> bool {
        self.refused_probe || !self.unsaved.is_empty()
    }

    fn is_pinned(&self, key: &str) -> bool {
        self.pinned.iter().any(|other| other == key)
    }

    /// A value such as the settings. One that cannot be read is set aside.
    pub fn value<T: DeserializeOwned + Default>(&mut self, key: &str) -> T {
        let Some(text) = self.get(key) else { return T::default() };
        stored::read_value(&text).unwrap_or_else(|| {
            self.set_aside(key);
            T::default()
        })
    }

    /// Takes an unreadable value out of use, and keeps it.
    pub fn set_aside(&mut self, key: &str) {
        let Some(value) = self.stored(key) else { return };
        let mut places = (1..u32::MAX).map(|number| format!("{SET_ASIDE}{number}"));
        let place = places.find(|place| self.backend.get(place).is_none());
        if place.is_some_and(|place| self.backend.set(&place, &value)) {
            self.backend.remove(key);
            self.moved_aside += 1;
        } else {
            self.pinned.push(key.to_owned());
        }
        self.news_of_damage = true;
    }

    /// Whether anything was set aside since this was last asked.
    pub fn take_news_of_damage(&mut self) -> bool {
        std::mem::take(&mut self.news_of_damage)
    }

    pub fn set_aside_count(&self) -> usize {
        self.moved_aside + self.pinned.len()
    }

    /// Removes a value that was set aside.
    pub fn discard_set_aside(&mut self, value: &str) {
        for key in self.backend.keys().iter().filter(|key| key.starts_with(SET_ASIDE)) {
            if self.backend.get(key).is_some_and(|other| other == value) {
                self.backend.remove(key);
                self.moved_aside = self.moved_aside.saturating_sub(1);
            }
        }
    }

    pub fn set_aside_values(&self) -> Vec<String> {
        let keys = self.backend.keys();
        let kept = keys.iter().filter(|key| key.starts_with(SET_ASIDE) || self.is_pinned(key));
        kept.filter_map(|key| self.backend.get(key)).collect()
    }
}

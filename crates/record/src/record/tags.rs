use super::Record;

impl Record {
    /// A named text that is saved with the game and means nothing to this crate, such as a match's
    /// score. Empty if there is none.
    pub fn tag(&self, name: &str) -> &str {
        self.tags.iter().rfind(|(other, _)| other == name).map_or("", |(_, value)| value)
    }

    /// Sets a [`tag`](Self::tag). An empty text removes it.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        if self.tag(name) != value {
            self.tags.retain(|(other, _)| other != name);
            self.tags.extend((!value.is_empty()).then(|| (name.to_owned(), value.to_owned())));
        }
    }
}

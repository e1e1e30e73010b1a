use gobang_rules::Color;

use super::Record;

const STATED_WINNER: &str = "stated-winner";

impl Record {
    /// A named text that is saved with the game and means nothing to this crate, such as a match's
    /// score. Empty if there is none.
    pub fn tag(&self, name: &str) -> &str {
        self.tags.iter().rfind(|(other, _)| other == name).map_or("", |(_, value)| value)
    }

    /// Whom a file named as the winner of a game that its moves leave open, as a resignation does.
    /// It holds only for the very moves that the file had.
    pub fn stated_winner(&self) -> Option<Color> {
        let (color, moves) = self.tag(STATED_WINNER).split_once(' ')?;
        Color::from_name(color).filter(|_| moves == self.played())
    }

    /// Sets the [`stated_winner`](Self::stated_winner) of the game as it stands.
    pub fn state_winner(&mut self, color: Color) {
        self.set_tag(STATED_WINNER, &format!("{} {}", color.name(), self.played()));
    }

    fn played(&self) -> String {
        self.moves_to(self.head()).iter().map(ToString::to_string).collect()
    }

    /// Sets a [`tag`](Self::tag). An empty text removes it.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        if self.tag(name) != value {
            self.tags.retain(|(other, _)| other != name);
            self.tags.extend((!value.is_empty()).then(|| (name.to_owned(), value.to_owned())));
        }
    }
}

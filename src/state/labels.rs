//! Writing labels and marks on the points of the position on view.

use gobang_rules::Point;

use super::{Change, State};

/// A point has room for so many letters.
const MAX_SHOWN_CHARS: usize = 4;

/// What the board shows of a label that is too long for it.
pub fn abridged_label(text: &str) -> Option<String> {
    let start = text.chars().take(MAX_SHOWN_CHARS - 1).chain(['…']);
    (text.chars().count() > MAX_SHOWN_CHARS).then(|| start.collect())
}

/// What a click on a point writes there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pen {
    /// The first letter that the position does not have.
    Letters,
    /// An empty text rubs a label out.
    Text(String),
}

#[derive(Debug)]
pub enum Label {
    Take(Option<Pen>),
    Touch(Point),
    /// Takes back the last touch in this position.
    Undo,
}

impl State {
    /// The labels of the position on view.
    pub fn labels(&self) -> Vec<(Point, String)> {
        let record = self.record();
        if self.is_ready() { record.labels(record.cursor()) } else { Vec::new() }
    }

    pub(super) fn handle_label(&mut self, action: Label) {
        match action {
            Label::Take(pen) => {
                self.board.is_result_dismissed = true;
                (self.pen, self.board.preview) = (pen, None);
            }
            Label::Touch(point) if self.is_ready() => self.write_label(point),
            Label::Touch(_) => {}
            Label::Undo => self
                .board
                .overwritten
                .pop()
                .into_iter()
                .for_each(|(point, text)| self.set_label(point, &text)),
        }
    }

    /// A second touch with the same pen takes the label away.
    fn write_label(&mut self, point: Point) {
        let labels = self.labels();
        let old = labels.iter().find(|label| label.0 == point).map(|label| &label.1);
        let mut letters = ('A'..='Z').chain('a'..='z').map(String::from);
        let text = match &self.pen {
            Some(Pen::Letters) if old.is_none() => {
                letters.find(|letter| labels.iter().all(|label| label.1 != *letter))
            }
            Some(Pen::Text(text)) if old.map(String::as_str) != Some(text.trim()) => {
                Some(text.clone())
            }
            _ => None,
        };
        self.board.overwritten.push((point, old.cloned().unwrap_or_default()));
        self.set_label(point, &text.unwrap_or_default());
    }

    fn set_label(&mut self, point: Point, text: &str) {
        self.game.session.annotate(|record| record.set_label(record.cursor(), point, text));
        self.store(Change::Edited);
    }
}

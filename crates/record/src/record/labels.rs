//! Texts on the board. Few programs need them, so they stay JSON among a node's other fields.

use std::collections::BTreeMap;

use gobang_rules::Point;

use super::Record;
use crate::NodeId;
use crate::json::{Fields, Object};

const FIELD: &str = "labels";

impl Record {
    /// The texts to show on the board while a node is on view.
    pub fn labels(&self, node: NodeId) -> Vec<(Point, String)> {
        let extra = match self.tree.notes(node) {
            _ if node == NodeId::ROOT => &self.extra,
            Some(notes) => &notes.extra,
            None => return Vec::new(),
        };
        let read = |object: &str| {
            let mut fields: Fields<'_> = serde_json::from_str(object).ok()?;
            fields.take::<Fields<'_>>(FIELD).ok()??.texts()
        };
        let texts = read(&format!("{{{}}}", extra.0)).unwrap_or_default().into_iter();
        let labels = texts.filter_map(|(point, text)| Some((point.parse().ok()?, text)));
        labels
            .filter(|(point, text)| self.setup.size.contains(*point) && !text.is_empty())
            .collect()
    }

    /// Labels a node that has no unknown fields.
    pub(crate) fn set_labels(&mut self, node: NodeId, labels: &BTreeMap<Point, &str>) {
        let (mut texts, mut fields) = (Object::default(), Object::default());
        labels.iter().for_each(|(point, text)| texts.text(&point.to_string(), text));
        fields.raw(FIELD, &texts.finish());
        if node == NodeId::ROOT {
            self.extra = fields.into();
        } else {
            let mut notes = self.tree.notes(node).cloned().unwrap_or_default();
            notes.extra = fields.into();
            self.tree.set_notes(node, notes);
        }
    }
}

//! A table as the database has it. Nothing changes here before it is committed there.

use std::sync::Arc;

use gobang_protocol::{Ask, Event, Fact, Id, Table};
use gobang_session::{Card, Millis};

use crate::club;
use crate::database::{Appended, Row, Unavailable};
use crate::keys::{Hash, Keys};
use crate::node::{Node, now};
use crate::peers::Notice;

pub struct Journal {
    pub table: Table,
    pub events: Vec<Event>,
    pub keys: Keys,
    /// The database may have later events: from another node, or from a write that seemed to fail.
    pub may_be_behind: bool,
    /// Since when this table's writes have been failing.
    stalled_at: Option<Millis>,
}

impl Journal {
    pub fn new(id: Id) -> Self {
        let (table, keys) = (Table::new(id), Keys::default());
        Self { table, events: Vec::new(), keys, may_be_behind: true, stalled_at: None }
    }

    /// The card that a key acts for. An invitation acts for none.
    pub fn card_of(&self, key: &Hash) -> Option<Card> {
        self.keys.card_of(key).filter(|&card| card == Card::First || self.table.is_joined())
    }

    /// Notes that the event with this number exists.
    pub fn expect(&mut self, number: u32) {
        self.may_be_behind |= number > self.table.last().0;
    }

    pub fn has_answered(&self, ask: &Ask) -> bool {
        self.events
            .iter()
            .skip(ask.seen as usize)
            .any(|event| event.by.is_some_and(|by| by.1 == ask.id))
    }

    /// Brings the table up to now: with the rows that it lacks, any outage, and a flag that has fallen.
    pub async fn settle(&mut self, node: &Arc<Node>) -> Result<(), Unavailable> {
        loop {
            if self.may_be_behind {
                self.read(node).await?;
            }
            match self.own_event(node).await? {
                Some(event) => self.append(node, event, None).await?,
                None => return Ok(()),
            };
        }
    }

    async fn own_event(&mut self, node: &Arc<Node>) -> Result<Option<Event>, Unavailable> {
        if self.table.due().is_none() {
            return Ok(None);
        }
        let last = self.table.last().1;
        let down = node.uptime.outage_since(last, &node.database).await?;
        // A full disk may take the note that the node is up, and still refuse a move.
        let stalled = self.stalled_at.map_or(0, |time| now().saturating_sub(time.max(last)));
        Ok(match down.max(stalled) {
            0 => self.table.flag(now()),
            // Dated after the outage, whatever this node's clock says, so that it counts once.
            time => Some(self.table.next_event(Fact::Outage(time), now().max(last + time))),
        })
    }

    async fn read(&mut self, node: &Arc<Node>) -> Result<(), Unavailable> {
        for (text, keys) in node.database.events(self.table.id(), self.table.last().0).await? {
            let (mut table, event) = (self.table.clone(), serde_json::from_str(&text).ok());
            let Some(event) = event.filter(|event| table.apply(event)) else {
                tracing::error!(
                    number = self.table.last().0 + 1,
                    "a table has an event that cannot be read"
                );
                return Err(Unavailable);
            };
            self.take(table, event, keys.as_deref().and_then(Keys::read));
        }
        self.may_be_behind = false;
        Ok(())
    }

    /// Stores an event, with the keys as it leaves them, and then follows it.
    pub async fn append(
        &mut self,
        node: &Arc<Node>,
        event: Event,
        keys: Option<Keys>,
    ) -> Result<Appended, Unavailable> {
        let mut table = self.table.clone();
        let row = table.apply(&event).then(|| Row::of(&table, &event, keys.as_ref())).flatten();
        let appended = node.database.append(row.ok_or(Unavailable)?).await;
        match appended {
            Ok(Appended::Stored) => {
                node.tell_peers(table.id(), Notice::Stored(event.number));
                club::follow_table(node, &table);
                self.take(table, event, keys);
            }
            Ok(Appended::Taken) => self.may_be_behind = true,
            Err(Unavailable) => {
                self.may_be_behind = true;
                self.stalled_at.get_or_insert(event.at);
            }
        }
        appended
    }

    fn take(&mut self, table: Table, event: Event, keys: Option<Keys>) {
        (self.table, self.stalled_at) = (table, None);
        self.events.push(event);
        if let Some(keys) = keys {
            self.keys = keys;
        }
    }
}

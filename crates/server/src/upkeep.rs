//! What a node does unasked.

use std::sync::Arc;
use std::time::Duration;

use gobang_session::Millis;
use tokio::time::sleep;

use crate::database::Unavailable;
use crate::node::{Node, now};
use crate::uptime::BEAT;

const SWEEP: Duration = Duration::from_secs(5);
const CLEAR: Duration = Duration::from_secs(6 * 3600);
const DAY: Millis = 24 * 3600 * 1000;

pub async fn run(node: Arc<Node>) {
    tokio::join!(note_uptime(&node), watch_flags(&node), clear_old_tables(&node));
}

async fn note_uptime(node: &Node) {
    loop {
        // A running clock keeps its room open, so a lone node without rooms leaves its disk alone.
        if node.peers.is_some() || node.has_rooms() || !node.database.is_storing() {
            _ = node.uptime.beat(&node.database).await;
        }
        sleep(BEAT).await;
    }
}

/// Opens the room of each running clock that a stopped node has left, so that its flag falls.
async fn watch_flags(node: &Arc<Node>) {
    let mut swept = None;
    loop {
        let time = now();
        let (from, to) = swept.map_or((0, i64::MAX as Millis), |swept| (swept, time));
        if let Ok(tables) = node.database.due(from, to).await
            && tables.into_iter().all(|table| node.open_room(table).is_some())
        {
            swept = Some(time);
        }
        node.limits.forget_idle_addresses();
        sleep(SWEEP).await;
    }
}

async fn clear_old_tables(node: &Node) {
    loop {
        let cutoff = now().saturating_sub(Millis::from(node.options.keep_days.get()) * DAY);
        if clear(node, cutoff).await.is_err() {
            tracing::warn!("old tables could not be cleared away");
        }
        sleep(CLEAR).await;
    }
}

async fn clear(node: &Node, cutoff: Millis) -> Result<(), Unavailable> {
    let mut old = node.database.unused_since(cutoff).await.map_err(|_| Unavailable)?;
    old.retain(|&table| node.door(table).is_none());
    for &table in &old {
        node.database.delete(table, cutoff).await?;
    }
    tracing::info!(tables = old.len(), "cleared away old tables");
    node.database.forget_uptime_before(cutoff).await
}

//! The other nodes, reached through PostgreSQL's NOTIFY. A notice may be lost, so it only wakes a
//! room, which then reads the rows. Notices go in batches, outside the transactions that write.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use gobang_protocol::{Company, Id, Reaction};
use gobang_session::Card;
use serde::{Deserialize, Serialize};
use sqlx::PgPool;
use sqlx::postgres::{PgListener, PgPoolOptions};
use tokio::sync::mpsc;

use crate::node::Node;
use crate::room::Call;

const CHANNEL: &str = "gobang";
/// So many of the longest notice fit the 8,000 bytes that NOTIFY holds.
const MAX_BATCH: usize = 50;
const WAITING_NOTICES: usize = 16_384;
const RETRY: Duration = Duration::from_millis(500);

/// What one node's room tells the same table's room on the others, or what it tells a club's feed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Notice {
    /// The event with this number has been stored.
    Stored(u32),
    /// Who is at the table on this node, and the last event that it knows.
    Company(Company, u32),
    Reaction(Card, Reaction),
    /// For a club's feed: the club, or who is there, has changed.
    Club,
    /// For a club's feed: the table of one of its games has.
    Game(Id),
}

#[derive(Serialize, Deserialize)]
struct Batch {
    node: u64,
    notices: Vec<(Id, Notice)>,
}

pub struct Peers(mpsc::Sender<(Id, Notice)>);

/// Carries notices both ways.
pub struct Relay {
    id: u64,
    pool: PgPool,
    listener: PgListener,
    outgoing: mpsc::Receiver<(Id, Notice)>,
}

impl Peers {
    pub async fn connect(url: &str) -> anyhow::Result<(Self, Relay)> {
        let pool =
            PgPoolOptions::new().max_connections(2).acquire_timeout(4 * RETRY).connect_lazy(url)?;
        let listener = listen(&pool).await.context("cannot listen for other nodes")?;
        let (notices, outgoing) = mpsc::channel(WAITING_NOTICES);
        Ok((Self(notices), Relay { id: rand::random(), pool, listener, outgoing }))
    }

    pub fn tell(&self, table: Id, notice: Notice) {
        _ = self.0.try_send((table, notice));
    }
}

async fn listen(pool: &PgPool) -> sqlx::Result<PgListener> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    Ok(listener)
}

impl Relay {
    pub async fn run(self, node: Arc<Node>) {
        let Self { id, pool, listener, outgoing } = self;
        tokio::join!(send(id, &pool, outgoing), receive(id, &pool, listener, &node));
    }
}

async fn send(node: u64, pool: &PgPool, mut outgoing: mpsc::Receiver<(Id, Notice)>) {
    let mut batch = Batch { node, notices: Vec::new() };
    while outgoing.recv_many(&mut batch.notices, MAX_BATCH).await > 0 {
        let text = serde_json::to_string(&batch).unwrap_or_default();
        let notify =
            || sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(&text).execute(pool);
        while notify().await.is_err() {
            tokio::time::sleep(RETRY).await;
        }
        batch.notices.clear();
    }
}

async fn receive(id: u64, pool: &PgPool, mut listener: PgListener, node: &Node) {
    loop {
        while let Ok(Some(received)) = listener.try_recv().await {
            let batch = serde_json::from_str::<Batch>(received.payload()).ok();
            let Some(batch) = batch.filter(|batch| batch.node != id) else { continue };
            for (about, notice) in batch.notices {
                match notice {
                    Notice::Club => _ = node.feeds.get(about).map(|feed| feed.note_change()),
                    Notice::Game(table) => _ = node.feeds.get(about).map(|it| it.note_move(table)),
                    _ => {
                        _ = node.door(about).map(|it| it.try_send(Call::Notice(batch.node, notice)))
                    }
                }
            }
        }
        drop(listener);
        listener = loop {
            match listen(pool).await {
                Ok(listener) => break listener,
                Err(_) => tokio::time::sleep(RETRY).await,
            }
        };
        node.doors().iter().for_each(|door| _ = door.try_send(Call::CatchUp));
    }
}

#[test]
fn a_full_batch_fits_a_notification() {
    let longest = Notice::Company(Company { present: [false; 2], watchers: u32::MAX }, u32::MAX);
    let batch = Batch { node: u64::MAX, notices: vec![(Id(u64::MAX), longest); MAX_BATCH] };
    assert!(serde_json::to_string(&batch).unwrap().len() < 8000);
}

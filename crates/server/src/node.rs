//! What all parts of one running server share.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use gobang_library::stored::new_id;
use gobang_protocol::Id;
use gobang_session::Millis;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::club::Feeds;
use crate::database::{Database, Location};
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::options::Options;
use crate::peers::{Notice, Peers};
use crate::room::{self, Call};
use crate::uptime::Uptime;
use crate::{greeting, upkeep};

/// A socket with more to say to its room waits, and so reads no further.
const WAITING_CALLS: usize = 32;

/// The way to a table's room. The room stays open while anyone else holds one.
pub type Door = mpsc::Sender<Call>;

pub struct Node {
    pub options: Options,
    /// Where other computers find the page.
    pub address: Option<String>,
    pub database: Database,
    pub uptime: Uptime,
    /// The other nodes, where there can be any.
    pub peers: Option<Peers>,
    pub feeds: Feeds,
    pub limits: Limits,
    pub metrics: Metrics,
    pub stopping: CancellationToken,
    /// The rooms and sockets, which a stop waits for.
    pub tasks: TaskTracker,
    rooms: Mutex<HashMap<Id, Door>>,
}

pub fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as Millis
}

pub fn new_game_id() -> Id {
    Id(new_id(now(), rand::random()))
}

impl Node {
    pub async fn start(options: Options, local: SocketAddr) -> anyhow::Result<Arc<Self>> {
        let (location, metrics) = (Location::of(options.database.as_deref())?, Metrics::default());
        let database = Database::open(&location, metrics.clone()).await?;
        let (peers, relay) = match &location {
            Location::Postgres(url) => Some(Peers::connect(url).await?).unzip(),
            Location::Sqlite(_) => (None, None),
        };
        let public = options.public_url.as_ref().map(ToString::to_string);
        let node = Arc::new(Self {
            address: public.or_else(|| greeting::network_address(local)),
            feeds: Feeds::new(),
            limits: Limits::new(&options),
            uptime: Uptime::new(peers.is_some()),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            rooms: Mutex::default(),
            options,
            database,
            peers,
            metrics,
        });
        relay.map(|relay| tokio::spawn(relay.run(node.clone())));
        tokio::spawn(node.stopping.clone().run_until_cancelled_owned(upkeep::run(node.clone())));
        Ok(node)
    }

    /// Waits for the rooms and sockets to close.
    pub async fn stop(&self) {
        self.tasks.close();
        self.tasks.wait().await;
        self.database.close().await;
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<Id, Door>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The door of a table's room, which is opened if need be, unless there are too many.
    pub fn open_room(self: &Arc<Self>, table: Id) -> Option<Door> {
        let mut rooms = self.rooms();
        if let Some(door) = rooms.get(&table).filter(|door| !door.is_closed()) {
            return Some(door.clone());
        }
        (rooms.len() < self.options.max_tables).then(|| {
            let (door, calls) = mpsc::channel(WAITING_CALLS);
            self.tasks.spawn(room::run(self.clone(), table, calls));
            rooms.insert(table, door.clone());
            self.metrics.tables.set(rooms.len() as i64);
            door
        })
    }

    /// Closes a room, unless someone is on the way in. Returns whether it did.
    pub fn close_room(&self, table: Id, calls: &mpsc::Receiver<Call>) -> bool {
        let mut rooms = self.rooms();
        let is_idle = calls.sender_strong_count() == 1 && calls.is_empty();
        if is_idle {
            rooms.remove(&table);
            self.metrics.tables.set(rooms.len() as i64);
        }
        is_idle
    }

    /// The door of a table's room, if that is open.
    pub fn door(&self, table: Id) -> Option<Door> {
        self.rooms().get(&table).cloned()
    }

    /// Tells the other nodes about a table or a club.
    pub fn tell_peers(&self, about: Id, notice: Notice) {
        self.peers.iter().for_each(|peers| peers.tell(about, notice));
    }

    pub fn doors(&self) -> Vec<Door> {
        self.rooms().values().cloned().collect()
    }

    pub fn has_rooms(&self) -> bool {
        !self.rooms().is_empty()
    }
}

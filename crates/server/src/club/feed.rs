//! A club's feed: a task that follows its rows and its games' tables for the sockets on this node.
//! It also counts a game that has ended. It goes by the rows alone, so a lost notice or a crash only
//! delays that until the club is next looked at.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gobang_club::{Board, Refusal};
use gobang_protocol::{Id, Table};
use gobang_session::Millis;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout_at};

use super::snapshot::Snapshot;
use super::{Done, Edit, Rows, attempt};
use crate::node::{Node, now};
use crate::peers::Notice;

/// Changes within this time are one piece of news.
const GATHER: Duration = Duration::from_millis(40);
/// Everything is read again so often, and sooner after a failure.
const REPEAT: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_secs(1);
/// How long other nodes believe what this one has said of who is here.
const BELIEVE: Millis = 25_000;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Feeds {
    pub(super) node_id: u64,
    open: Mutex<HashMap<Id, Arc<Feed>>>,
}

/// What has to be read again.
#[derive(Default, PartialEq)]
struct Changes {
    club: bool,
    tables: BTreeSet<Id>,
}

/// It stays open while anyone else holds it.
#[derive(Default)]
pub struct Feed {
    changes: Mutex<Changes>,
    wake: Notify,
    /// How many sockets each member has here.
    sockets: Mutex<BTreeMap<Id, usize>>,
    /// `None` until the club has been read, and once it is gone.
    pub(super) snapshot: watch::Sender<Option<Arc<Snapshot>>>,
    pub(super) boards: watch::Sender<Vec<Board>>,
}

/// A member is here for as long as this is kept.
pub struct Visit(pub Arc<Feed>, Id);

impl Feeds {
    pub fn new() -> Self {
        Self { node_id: rand::random(), open: Mutex::default() }
    }

    pub fn get(&self, club: Id) -> Option<Arc<Feed>> {
        lock(&self.open).get(&club).cloned()
    }

    pub fn open(node: &Arc<Node>, club: Id) -> Arc<Feed> {
        let start = || {
            let feed = Arc::new(Feed::default());
            let (tables, told) = Default::default();
            let task = Task { node: node.clone(), club, feed: feed.clone(), tables, told };
            node.tasks.spawn(node.stopping.clone().run_until_cancelled_owned(task.run()));
            feed
        };
        lock(&node.feeds.open).entry(club).or_insert_with(start).clone()
    }

    fn close_if_unused(&self, club: Id, feed: &Arc<Feed>) -> bool {
        let mut open = lock(&self.open);
        let is_unused = Arc::strong_count(feed) == 2 && *lock(&feed.changes) == Changes::default();
        is_unused && open.remove(&club).is_some()
    }
}

impl Feed {
    pub fn note_change(&self) {
        lock(&self.changes).club = true;
        self.wake.notify_one();
    }

    pub fn note_move(&self, table: Id) {
        lock(&self.changes).tables.insert(table);
        self.wake.notify_one();
    }

    pub(super) fn here(&self) -> BTreeSet<Id> {
        lock(&self.sockets).keys().copied().collect()
    }

    pub(super) fn visit(self: Arc<Self>, member: Id) -> Visit {
        *lock(&self.sockets).entry(member).or_default() += 1;
        self.note_change();
        Visit(self, member)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        lock(&self.0.sockets).retain(|&member, count| {
            *count -= usize::from(member == self.1);
            *count > 0
        });
        self.0.note_change();
    }
}

struct Task {
    node: Arc<Node>,
    club: Id,
    feed: Arc<Feed>,
    /// Those of the running games.
    tables: BTreeMap<Id, Table>,
    /// Who is here, as the other nodes have it.
    told: BTreeSet<Id>,
}

impl Task {
    async fn run(mut self) {
        let (node, mut read_all_at) = (self.node.clone(), Instant::now());
        loop {
            let mut changes = std::mem::take(&mut *lock(&self.feed.changes));
            let reads_all = read_all_at <= Instant::now();
            if reads_all {
                changes = Changes { club: true, tables: self.tables.keys().copied().collect() };
                read_all_at = Instant::now() + REPEAT;
            }
            let done = attempt(&node, self.follow(changes, reads_all)).await;
            if done == Err(Refusal::NotMember) {
                self.feed.snapshot.send_replace(None);
            }
            sleep(GATHER).await;
            if done == Err(Refusal::Unavailable) {
                read_all_at = Instant::now() + RETRY;
            } else if node.feeds.close_if_unused(self.club, &self.feed) {
                return;
            }
            _ = timeout_at(read_all_at, self.feed.wake.notified()).await;
        }
    }

    async fn follow(&mut self, changes: Changes, reads_all: bool) -> Done {
        self.tell_who_is_here(reads_all).await?;
        let last = self.feed.snapshot.borrow().clone().filter(|_| !changes.club);
        let mut snapshot = match &last {
            Some(last) => last.clone(),
            None => Snapshot::read(&self.node, self.club).await?.into(),
        };
        self.read_tables(&snapshot, &changes.tables).await?;
        let has_changed = self.settle(&snapshot).await?;
        if has_changed {
            snapshot = Snapshot::read(&self.node, self.club).await?.into();
        }
        if has_changed || last.is_none() {
            self.feed.snapshot.send_replace(Some(snapshot));
        }
        let boards: Vec<_> = self.tables.values().map(Board::of).collect();
        self.feed.boards.send_if_modified(|old| std::mem::replace(old, boards) != *old);
        Ok(())
    }

    async fn tell_who_is_here(&mut self, repeats: bool) -> Done {
        let here = self.feed.here();
        if self.node.peers.is_some() && (here != self.told || repeats && !here.is_empty()) {
            let mut transaction = self.node.database.begin().await?;
            let mut rows = Rows::new(&mut transaction, self.club);
            rows.put_presence(self.node.feeds.node_id, &here, now(), BELIEVE).await?;
            transaction.commit().await?;
            if std::mem::replace(&mut self.told, here) != self.told {
                self.node.tell_peers(self.club, Notice::Club);
            }
        }
        Ok(())
    }

    async fn read_tables(&mut self, snapshot: &Snapshot, moved: &BTreeSet<Id>) -> Done {
        let games = &snapshot.club.games;
        self.tables.retain(|&id, _| games.iter().any(|game| game.id == id));
        for game in games {
            let table = self.tables.entry(game.id).or_insert_with(|| Table::new(game.id));
            if table.last().0 > 0 && !moved.contains(&game.id) {
                continue;
            }
            let events = self.node.database.events(game.id, table.last().0).await;
            for (text, _) in events.or(Err(Refusal::Unavailable))? {
                if !serde_json::from_str(&text).is_ok_and(|event| table.apply(&event)) {
                    *table = Table::new(game.id);
                    return Err(Refusal::Unavailable.into());
                }
            }
        }
        Ok(())
    }

    /// Counts the games that are over, and the deadlines that have passed. Returns whether there were any.
    async fn settle(&mut self, snapshot: &Snapshot) -> Done<bool> {
        let over: Vec<_> = self.tables.values().filter(|it| it.turn().is_none()).cloned().collect();
        for table in &over {
            let mut edit = Edit::begin(&self.node, self.club).await?;
            edit.finish(table).await?;
            edit.commit().await?;
            self.tables.remove(&table.id());
        }
        let is_overdue = snapshot.club.tournaments.iter().any(|it| it.is_overdue(now()));
        if is_overdue {
            Edit::begin(&self.node, self.club).await?.commit().await?;
        }
        Ok(is_overdue || !over.is_empty())
    }
}

//! A room: one table on one node, with the sockets that follow it. Each is a task of its own, and
//! takes one call at a time.

mod company;
mod journal;
mod requests;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use gobang_protocol::{Ask, Hello, Id, Reaction, Reason, Report, ToClient};
use gobang_session::{Card, Millis};
use tokio::sync::mpsc;

use crate::node::{Node, now};
use crate::peers::Notice;
use company::Members;
pub use company::{MemberId, Outbox};
use journal::Journal;

/// An empty room stays open for so long, for whoever is reloading.
const LINGER: Millis = 3000;
/// After a failure of the database, the room's own work is tried again after so long.
const RETRY: Millis = 1000;
const EVENTS_PER_REPORT: usize = 256;

pub enum Call {
    Enter(MemberId, Box<Hello>, IpAddr, Outbox),
    Leave(MemberId),
    Ping(MemberId, u32),
    /// A request, with the delay that was measured on its socket.
    Ask(MemberId, Box<Ask>, Millis),
    React(MemberId, Reaction),
    /// The club ends the game, with this loser.
    End(Option<Card>),
    /// From the node with this id.
    Notice(u64, Notice),
    /// Notices may have been lost.
    CatchUp,
}

struct Room {
    node: Arc<Node>,
    journal: Journal,
    members: Members,
    /// The events up to this number have been sent to the members.
    announced: u32,
    /// The room's own work waits until then.
    rests_until: Millis,
    last_call: Millis,
}

pub async fn run(node: Arc<Node>, table: Id, mut calls: mpsc::Receiver<Call>) {
    let mut room = Room {
        node: node.clone(),
        journal: Journal::new(table),
        members: Members::default(),
        announced: 0,
        rests_until: 0,
        last_call: now(),
    };
    loop {
        let wait = Duration::from_millis(room.next_work().saturating_sub(now()));
        tokio::select! {
            biased;
            () = node.stopping.cancelled() => return,
            Some(call) = calls.recv() => Box::pin(room.answer(call)).await,
            () = tokio::time::sleep(wait) => {}
        }
        if room.next_work() <= now() {
            Box::pin(room.work()).await;
        }
        if room.closes_at().is_some_and(|time| time <= now()) {
            if node.close_room(table, &calls) {
                return;
            }
            room.last_call = now();
        }
    }
}

impl Room {
    async fn answer(&mut self, call: Call) {
        self.last_call = now();
        match call {
            Call::Enter(member, hello, address, outbox) => {
                self.enter(member, *hello, address, outbox).await
            }
            Call::Leave(member) => self.members.remove(member),
            Call::Ping(member, seen) => self.report(member, seen, false),
            Call::Ask(member, ask, lag) => self.ask(member, &ask, lag).await,
            Call::React(member, reaction) => {
                if let Some(card) = self.members.card(member) {
                    self.members.tell_all(&ToClient::Reaction(card, reaction));
                    self.tell_peers(Notice::Reaction(card, reaction));
                }
            }
            Call::End(loser) => _ = self.end(loser).await,
            Call::Notice(_, Notice::Stored(number)) => self.journal.expect(number),
            Call::Notice(node, Notice::Company(company, number)) => {
                self.journal.expect(number);
                self.members.hear_of(node, company);
            }
            Call::Notice(_, Notice::Reaction(card, reaction)) => {
                self.members.tell_all(&ToClient::Reaction(card, reaction));
            }
            Call::Notice(_, Notice::Club | Notice::Game(_)) => {}
            Call::CatchUp => self.journal.may_be_behind = true,
        }
    }

    fn closes_at(&self) -> Option<Millis> {
        let has_work = self.journal.table.due().is_some() || self.journal.may_be_behind;
        let linger = if self.journal.events.is_empty() { 0 } else { LINGER };
        (self.members.is_empty() && !has_work).then_some(self.last_call + linger.max(RETRY / 10))
    }

    fn next_work(&self) -> Millis {
        let own = if self.journal.may_be_behind { Some(0) } else { self.journal.table.due() };
        let own = own.map(|time| time.max(self.rests_until));
        let times = [own, self.members.next_news(self.node.peers.is_some()), self.closes_at()];
        times.into_iter().flatten().min().unwrap_or(now() + 3_600_000)
    }

    /// Reads what other nodes have stored, lets a flag fall, and says who is there.
    async fn work(&mut self) {
        // A node that has fallen silent may have stored an event that it never told of.
        self.journal.may_be_behind |= self.members.forget_silent_nodes();
        if self.rests_until <= now() {
            let settled = self.journal.settle(&self.node).await;
            let has_news = self.journal.table.last().0 > self.announced;
            if settled.is_err() || has_news && self.send_away_former_members().await.is_err() {
                self.rests_until = now() + RETRY;
            }
            self.announce();
        }
        if let Some(here) = self.members.give_news(self.node.peers.is_some()) {
            self.tell_peers(Notice::Company(here, self.announced));
        }
    }

    fn tell_peers(&self, notice: Notice) {
        self.node.tell_peers(self.journal.table.id(), notice);
    }

    /// Sends the members the events that are new, and tells those whose seats have changed.
    fn announce(&mut self) {
        let news = self.journal.events.get(self.announced as usize..).unwrap_or_default();
        if news.len() > company::WAITING_MESSAGES / 2 {
            self.members.ids().into_iter().for_each(|id| self.report(id, self.announced, false));
        } else {
            news.iter().for_each(|event| self.members.tell_all(&ToClient::Event(event.clone())));
        }
        self.announced = self.journal.table.last().0;
        for member in self.members.reseat(|key| self.journal.card_of(key)) {
            self.report(member, self.announced, false);
        }
    }

    fn report(&self, member: MemberId, seen: u32, is_afresh: bool) {
        let events = self.journal.events.iter().skip(seen as usize).take(EVENTS_PER_REPORT);
        let card: Option<Card> = self.members.card(member);
        let report = Report {
            now: now(),
            card,
            company: self.members.company(),
            is_storing: self.node.database.is_storing(),
            is_afresh,
            last: self.journal.table.last().0,
            events: events.cloned().collect(),
        };
        self.members.tell(member, &ToClient::Report(report));
    }

    fn refusal(&self, id: Option<Id>, reason: Reason) -> ToClient {
        self.node.metrics.count_refusal(reason);
        ToClient::Refused { id, reason }
    }
}

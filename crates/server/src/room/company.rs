//! Who is at a table: the sockets on this node, and what the other nodes say of theirs.

use std::collections::BTreeMap;

use axum::extract::ws::Utf8Bytes;
use gobang_protocol::{Company, ToClient};
use gobang_session::{Card, Millis};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::keys::Hash;
use crate::node::now;

/// A socket with more than this waiting for it is dropped.
pub const WAITING_MESSAGES: usize = 64;
/// Comings and goings within this time are one piece of news.
const GATHER: Millis = 100;
/// How often a node repeats who is there, and how long the others believe it.
const REPEAT: Millis = 10_000;
const BELIEVE: Millis = 25_000;

pub type MemberId = u64;

/// The way to a socket. Dropping it closes the socket, once what was sent has gone out.
pub struct Outbox {
    messages: mpsc::Sender<Utf8Bytes>,
    /// The socket is to close at once.
    overflowed: CancellationToken,
}

impl Outbox {
    pub fn new() -> (Self, mpsc::Receiver<Utf8Bytes>, CancellationToken) {
        let ((messages, receiver), overflowed) =
            (mpsc::channel(WAITING_MESSAGES), CancellationToken::new());
        (Self { messages, overflowed: overflowed.clone() }, receiver, overflowed)
    }

    pub fn send(&self, text: Utf8Bytes) {
        if let Err(mpsc::error::TrySendError::Full(_)) = self.messages.try_send(text) {
            self.overflowed.cancel();
        }
    }
}

struct Member {
    key: Hash,
    /// The key that the client gave. Only at a club's table does it act by another.
    device: Hash,
    card: Option<Card>,
    outbox: Outbox,
}

#[derive(Default)]
pub struct Members {
    here: BTreeMap<MemberId, Member>,
    /// By node, with the time of its last notice.
    elsewhere: BTreeMap<u64, (Company, Millis)>,
    /// What the members were last told.
    told: Company,
    changed_at: Option<Millis>,
    /// When the other nodes were last told, unless they have to be again.
    repeated_at: Option<Millis>,
}

impl Members {
    pub fn add(
        &mut self,
        id: MemberId,
        card: Option<Card>,
        [key, device]: [Hash; 2],
        outbox: Outbox,
    ) {
        self.here.insert(id, Member { key, device, card, outbox });
        self.note_change();
    }

    pub fn remove(&mut self, id: MemberId) {
        self.here.remove(&id);
        self.note_change();
    }

    /// Gives each member the card that its key has now. Returns those whose card has changed.
    pub fn reseat(&mut self, card_of: impl Fn(&Hash) -> Option<Card>) -> Vec<MemberId> {
        let reseat = |(&id, member): (&MemberId, &mut Member)| {
            let card = card_of(&member.key);
            (std::mem::replace(&mut member.card, card) != card).then_some(id)
        };
        let changed: Vec<_> = self.here.iter_mut().filter_map(reseat).collect();
        if !changed.is_empty() {
            self.note_change();
        }
        changed
    }

    fn note_change(&mut self) {
        self.changed_at.get_or_insert_with(now);
        self.repeated_at = None;
    }

    pub fn hear_of(&mut self, node: u64, company: Company) {
        let is_empty = company == Company::default();
        let before = match is_empty {
            true => self.elsewhere.remove(&node),
            false => self.elsewhere.insert(node, (company, now())),
        };
        if before.is_none() && !is_empty {
            // That node's room is new, and knows nothing of this one's members.
            self.repeated_at = None;
        }
        self.changed_at.get_or_insert_with(now);
    }

    /// Returns whether there were any.
    pub fn forget_silent_nodes(&mut self) -> bool {
        let before = self.elsewhere.len();
        self.elsewhere.retain(|_, &mut (_, heard_at)| heard_at + BELIEVE > now());
        (self.elsewhere.len() < before).then(|| self.changed_at = Some(0)).is_some()
    }

    /// When [`give_news`](Self::give_news) is next due.
    pub fn next_news(&self, has_peers: bool) -> Option<Millis> {
        let repeat =
            self.repeated_at.filter(|_| has_peers && !self.is_empty()).map(|time| time + REPEAT);
        self.changed_at.map(|time| time + GATHER).or(repeat)
    }

    /// Tells the members of any change. Returns who is on this node, if the others have to hear it.
    pub fn give_news(&mut self, has_peers: bool) -> Option<Company> {
        self.next_news(has_peers).filter(|&time| time <= now())?;
        let company = self.company();
        if std::mem::replace(&mut self.told, company) != company {
            self.tell_all(&ToClient::Company(company));
        }
        self.changed_at = None;
        self.repeated_at.is_none_or(|time| time + REPEAT <= now()).then(|| {
            self.repeated_at = Some(now());
            self.company_here()
        })
    }

    fn company_here(&self) -> Company {
        let cards = || self.here.values().map(|member| member.card);
        Company {
            present: Card::ALL.map(|card| cards().any(|other| other == Some(card))),
            watchers: cards().filter(Option::is_none).count() as u32,
        }
    }

    pub fn company(&self) -> Company {
        self.elsewhere.values().fold(self.company_here(), |all, (more, _)| Company {
            present: [0, 1].map(|card| all.present[card] || more.present[card]),
            watchers: all.watchers.saturating_add(more.watchers),
        })
    }

    pub fn tell(&self, id: MemberId, message: &ToClient) {
        self.send(self.here.get(&id).into_iter(), message);
    }

    pub fn tell_all(&self, message: &ToClient) {
        self.send(self.here.values(), message);
    }

    fn send<'a>(&self, members: impl Iterator<Item = &'a Member>, message: &ToClient) {
        let text = Utf8Bytes::from(message.write());
        members.for_each(|member| member.outbox.send(text.clone()));
    }

    pub fn key(&self, id: MemberId) -> Option<Hash> {
        self.here.get(&id).map(|member| member.key.clone())
    }

    pub fn card(&self, id: MemberId) -> Option<Card> {
        self.here.get(&id)?.card
    }

    pub fn ids(&self) -> Vec<MemberId> {
        self.here.keys().copied().collect()
    }

    /// In the order of their [ids](Self::ids).
    pub fn devices(&self) -> Vec<Hash> {
        self.here.values().map(|member| member.device.clone()).collect()
    }

    pub fn len(&self) -> usize {
        self.here.len()
    }

    pub fn is_empty(&self) -> bool {
        self.here.is_empty()
    }
}

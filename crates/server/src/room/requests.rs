//! Who may enter a room, and who may ask what.

use std::net::IpAddr;

use gobang_protocol::{Ask, Fact, Hello, Opening, Reason, Request};
use gobang_session::{Card, Millis};

use super::{MemberId, Outbox, Room};
use crate::club;
use crate::database::{Appended, Unavailable};
use crate::keys::{Hash, Keys};
use crate::node::{new_game_id, now};

const MAX_WATCHERS: usize = 1000;

impl From<Unavailable> for Reason {
    fn from(_: Unavailable) -> Self {
        Self::Unavailable
    }
}

impl Room {
    pub(super) async fn enter(
        &mut self,
        member: MemberId,
        hello: Hello,
        address: IpAddr,
        outbox: Outbox,
    ) {
        let (device, (seen, seen_at)) = (Hash::from(hello.key), hello.seen);
        let admitted = self.admit(&device, hello.open, address).await;
        self.announce();
        let key = match admitted {
            Ok(key) => key,
            Err(reason) => return outbox.send(self.refusal(None, reason).write().into()),
        };
        self.members.add(member, self.journal.card_of(&key), [key, device], outbox);
        let last_seen =
            seen.checked_sub(1).and_then(|place| self.journal.events.get(place as usize));
        let is_afresh = last_seen.map_or(seen > 0, |event| event.at != seen_at);
        self.report(member, if is_afresh { 0 } else { seen }, is_afresh);
    }

    /// Gives the key that the client acts by: its own or, at a club's table, its member's.
    async fn admit(
        &mut self,
        key: &Hash,
        open: Option<Opening>,
        address: IpAddr,
    ) -> Result<Hash, Reason> {
        self.journal.may_be_behind |= self.node.peers.is_some();
        let settled = self.journal.settle(&self.node).await;
        // With the disk full, a table that could be read can still be looked at.
        if settled.is_err() && (self.journal.events.is_empty() || self.node.peers.is_some()) {
            return Err(Reason::Unavailable);
        }
        if self.journal.events.is_empty() {
            self.open(key, open.ok_or(Reason::NoTable)?, address).await?;
        }
        let mut key = key.clone();
        if let Some(club) = self.journal.table.club() {
            let member = club::holders(&self.node, club, &[key]).await?.pop().flatten();
            key = Hash::of_member(member.ok_or(Reason::NoTable)?);
        }
        let is_crowded = self.members.len() >= MAX_WATCHERS + 2;
        if is_crowded && self.journal.card_of(&key).is_none() {
            return Err(Reason::TooManyConnections);
        }
        Ok(key)
    }

    /// At a club's table, whoever's key has been withdrawn hears and does no more.
    pub(super) async fn send_away_former_members(&mut self) -> Result<(), Unavailable> {
        let Some(club) = self.journal.table.club() else { return Ok(()) };
        let holders = club::holders(&self.node, club, &self.members.devices()).await?;
        for (id, holder) in self.members.ids().into_iter().zip(holders) {
            if holder.map(Hash::of_member) != self.members.key(id) {
                self.members.tell(id, &self.refusal(None, Reason::NoTable));
                self.members.remove(id);
            }
        }
        Ok(())
    }

    async fn open(&mut self, key: &Hash, opening: Opening, address: IpAddr) -> Result<(), Reason> {
        let Opening { setting, name, invitation } = opening;
        let keys = Keys([key.clone(), invitation.into()]);
        if keys.0[0] == keys.0[1] {
            return Err(Reason::Malformed);
        } else if !self.node.limits.allows_new_table(address) {
            return Err(Reason::TooManyTables);
        }
        let event = self
            .journal
            .table
            .next_event(Fact::Opened { setting, name, game: new_game_id() }, now());
        self.journal.append(&self.node, event, Some(keys)).await?;
        Ok(self.journal.settle(&self.node).await?)
    }

    /// If this fails, a clock ends the game.
    pub(super) async fn end(&mut self, loser: Option<Card>) -> Result<(), Unavailable> {
        loop {
            self.journal.settle(&self.node).await?;
            let Some(event) = self.journal.table.end(loser, now()) else { break };
            self.journal.append(&self.node, event, None).await?;
        }
        // A player who has been removed still hears how their game ended.
        self.announce();
        self.send_away_former_members().await
    }

    pub(super) async fn ask(&mut self, member: MemberId, ask: &Ask, lag: Millis) {
        if self.send_away_former_members().await.is_err() {
            return self.members.tell(member, &self.refusal(Some(ask.id), Reason::Unavailable));
        }
        let Some(key) = self.members.key(member) else { return };
        let is_repeat = self.journal.has_answered(ask);
        let answered = if is_repeat { Ok(()) } else { self.carry_out(&key, ask, lag).await };
        self.announce();
        match answered {
            Ok(()) if is_repeat => self.report(member, ask.seen, false),
            Ok(()) => {}
            Err(reason) => self.members.tell(member, &self.refusal(Some(ask.id), reason)),
        }
    }

    async fn carry_out(&mut self, key: &Hash, ask: &Ask, lag: Millis) -> Result<(), Reason> {
        // Another node may know more, so a refusal is only given on the latest rows.
        let mut is_sure = self.node.peers.is_none();
        loop {
            self.journal.settle(&self.node).await?;
            if self.journal.has_answered(ask) {
                return Ok(());
            }
            match self.try_once(key, ask, lag).await {
                Ok(Appended::Stored) => return Ok(()),
                Ok(Appended::Taken) => {}
                Err(reason) if is_sure || reason == Reason::Unavailable => return Err(reason),
                Err(_) => (self.journal.may_be_behind, is_sure) = (true, true),
            }
        }
    }

    async fn try_once(&mut self, key: &Hash, ask: &Ask, lag: Millis) -> Result<Appended, Reason> {
        let journal = &mut self.journal;
        let (card, keys) = match ask.request {
            Request::Sit { .. } if journal.keys.card_of(key).is_some() => {
                return Err(Reason::NotAllowed);
            }
            Request::Sit { secret, .. } => {
                let card = journal.keys.card_of(&secret.into()).ok_or(Reason::SeatTaken)?;
                let mut keys = journal.keys.clone();
                keys.0[card as usize] = key.clone();
                (card, Some(keys))
            }
            _ => (journal.card_of(key).ok_or(Reason::NotSeated)?, None),
        };
        let event = journal.table.judge(card, ask, now(), lag, new_game_id())?;
        Ok(journal.append(&self.node, event, keys).await?)
    }
}

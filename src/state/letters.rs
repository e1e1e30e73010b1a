//! Play by link.

use gobang_record::{Ending, Seat};
use gobang_table::{Kinship, Letter, Table, actor, follow, forged_move, kinship};

use super::{Announcement, Change, Effect, Notice, Sound, State};

impl State {
    /// The computer or the player at another desk, while it is their turn in the position on view.
    pub fn awaited(&self) -> Option<Seat> {
        self.turn().filter(|&seat| self.is_at_head() && !self.is_here(seat))
    }

    /// Whether the player at another desk has yet to hear of something.
    pub fn has_news(&self) -> bool {
        let here = self.table.here;
        here.is_some() && (actor(&self.record) != here || self.table.draw_offer == here)
    }

    /// The first move sent seats the sender opposite whoever is to reply. Clocks cannot be shared.
    pub(super) fn send_move(&mut self) -> Vec<Effect> {
        let replier = actor(&self.record).unwrap_or(self.record.seat_of(self.position.to_move()));
        self.run_clock(None);
        self.set_table(&|table| {
            if table.here.is_none() {
                (table.here, table.stowed_clock) = (Some(!replier), table.clock.take());
                table.draw_offer = table.draw_offer.and(table.here);
            }
            table.is_unsent = false;
        });
        vec![Effect::Store(Change::Stepped)]
    }

    pub(super) fn receive(&mut self, letter: Letter, is_known: bool) -> Vec<Effect> {
        let kinship = (is_known && !self.loading).then(|| kinship(&self.record, &letter.record));
        let forged = (self.table.here.filter(|_| kinship == Some(Kinship::Newer)))
            .and_then(|here| forged_move(&self.record, &letter.record, here));
        let resignation = letter.record.ending_at(letter.record.head()).filter(|&ending| {
matches!(ending, Ending::Resigned(color) if !self.is_here(self.record.seat_of(color)))
});
        match kinship {
            // It crossed a move of ours.
            Some(Kinship::Changed(_)) if self.is_open() && resignation.is_some() => {
                let effects = resignation.map(|ending| self.end(ending)).unwrap_or_default();
                self.set_table(&|table| table.is_unsent = false);
                return effects;
            }
            Some(Kinship::Newer) if forged.is_some() => {
                self.notify(Notice::LinkMovesForYou(forged.unwrap_or(1), Box::new(letter)))
            }
            Some(Kinship::Older) => self.notify(Notice::LinkOlder),
            Some(Kinship::Changed(number)) => {
                self.notify(Notice::LinkChanges(number, Box::new(letter)))
            }
            Some(Kinship::Same) => return self.take_letter(&letter),
            Some(Kinship::Newer) => return self.take_news(&letter),
            Some(Kinship::Unrelated) | None => {
                let change = if is_known { Change::Replaced } else { Change::Received(letter.id) };
                let (effects, now) = (self.import(letter.record, change), self.now);
                self.set_table(&|table| table.started = Some(now));
                self.settings.visitor = Some(now);
                self.welcome();
                return effects;
            }
        }
        Vec::new()
    }

    pub(super) fn accept_letter(&mut self) -> Vec<Effect> {
        match self.notice.take() {
            Some(Notice::LinkChanges(_, letter) | Notice::LinkMovesForYou(_, letter)) => {
                self.take_news(&letter)
            }
            _ => Vec::new(),
        }
    }

    fn take_news(&mut self, letter: &Letter) -> Vec<Effect> {
        let mut effects = self.take_letter(letter);
        effects.push(Effect::Play(Sound::Stone));
        effects
    }

    fn take_letter(&mut self, letter: &Letter) -> Vec<Effect> {
        let sent = Table::of(&letter.record);
        let here = self.table.here.or(sent.here);
        let own_name = here.map(|seat| (seat, self.record.name(seat).to_owned()));
        follow(&mut self.record, &letter.record);
        if let Some((seat, name)) = own_name.filter(|(_, name)| !name.is_empty()) {
            self.record.set_name(seat, &name);
        }
        self.refresh(Announcement::Opened { stones: self.record.position().stones().count() });
        let is_open = self.is_open();
        self.set_table(&|table| {
            (table.here, table.clock, table.draw_offer) =
                (here, None, sent.draw_offer.filter(|_| is_open));
        });
        self.welcome();
        vec![Effect::Store(Change::Edited)]
    }

    fn welcome(&mut self) {
        if let Some(seat) = self
            .table
            .here
            .filter(|&seat| actor(&self.record) == Some(seat) && self.stage().is_none())
        {
            self.notify(Notice::YourMove(gobang_table::color_of(&self.record, seat)));
        }
    }
}

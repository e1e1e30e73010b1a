//! What the players say and do besides their moves.

use gobang_record::{Ending, Seat};
use gobang_table::{actor, color_of};

use super::{Announcement, Change, Dialog, Effect, Sound, State};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    Rename(Seat, String),
    Resign(Seat),
    OfferDraw,
    AnswerDraw(bool),
    Pause(bool),
    /// A clock has reached zero.
    Time,
    /// Ends play by link.
    PlayBothSides,
}

impl State {
    /// Whether the game can still be resigned or drawn.
    pub fn is_open(&self) -> bool {
        self.is_live() && self.record.node_count() > 0 && actor(&self.record).is_some()
    }

    /// Whether a seat's player is a person at this screen.
    pub fn is_here(&self, seat: Seat) -> bool {
        self.table.here.is_none_or(|here| here == seat) && !self.is_computer(seat)
    }

    /// Whose turn it is in the position on view.
    pub fn turn(&self) -> Option<Seat> {
        match self.is_at_head() {
            true => actor(&self.record),
            false => self.ending.is_none().then(|| self.record.seat_of(self.position.to_move())),
        }
    }

    pub(super) fn call(&mut self, call: Call) -> Vec<Effect> {
        match call {
            _ if self.loading => return Vec::new(),
            Call::Time => return Vec::new(),
            Call::Rename(seat, name) => return self.rename(seat, &name),
            Call::Resign(seat) => return self.end(Ending::Resigned(color_of(&self.record, seat))),
            Call::OfferDraw => {
                let seat = self.table.here.or(self.table.lone_person()).or(actor(&self.record));
                self.set_table(&|table| table.draw_offer = seat);
            }
            Call::AnswerDraw(true) => return self.end(Ending::Agreed),
            Call::AnswerDraw(false) => self.set_table(&|table| table.draw_offer = None),
            Call::Pause(paused) => {
                self.run_clock(actor(&self.record).filter(|_| !paused));
                self.announcement = paused.then_some(Announcement::Paused);
            }
            Call::PlayBothSides => {
                self.set_table(&|table| {
                    (table.here, table.clock) = (None, table.stowed_clock.take())
                });
                self.notice = None;
            }
        }
        vec![Effect::Store(Change::Stepped)]
    }

    /// A finished game keeps the names that it has: a new name is for the next game.
    fn rename(&mut self, mut seat: Seat, name: &str) -> Vec<Effect> {
        let mut effects = Vec::new();
        self.is_naming |= self.record.name(seat).is_empty();
        let is_result = self.is_at_head() && self.ending.is_some() && self.table.started.is_some();
        if is_result && !self.is_naming && self.table.here.is_none() && !self.is_visiting() {
            let card = self.table.card_number(seat);
            effects = self.next_game();
            seat = self.table.cards()[card - 1];
        }
        self.record.set_name(seat, name);
        effects.push(Effect::Store(Change::Stepped));
        effects
    }

    pub(super) fn end(&mut self, ending: Ending) -> Vec<Effect> {
        self.record.end(ending);
        self.refresh(Announcement::Ended(ending));
        self.run_clock(None);
        self.set_table(&|table| (table.draw_offer, table.is_unsent) = (None, table.here.is_some()));
        self.dialog.take_if(|dialog| *dialog == Dialog::Resign);
        let mut effects = vec![Effect::Store(Change::Edited), Effect::Persist];
        effects.extend(ending.winner().map(|_| Effect::Play(Sound::Win)));
        effects
    }

    /// Follows a move or a choice in the game itself, by `mover`.
    pub(super) fn after_turn(&mut self, mover: Option<Seat>) {
        let (now, is_first) = (self.now, self.record.node_count() == 1);
        let (is_over, number) = (self.ending.is_some(), self.moves().len());
        self.set_table(&|table| {
            table.started = table.started.or(is_first.then_some(now));
            table.is_unsent = is_over && table.here.is_some();
            // The moves that let the win go have been replaced.
            table.refuted_at *= u8::from(number > table.refuted_at.into());
            // Only by link does an offer go along with its maker's move.
            table
                .draw_offer
                .take_if(|&mut seat| is_over || table.here != Some(seat) || mover != Some(seat));
        });
        self.keep_time(true);
    }
}

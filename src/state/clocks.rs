//! When the clocks run. `docs/matches.md` has the reasons.

use gobang_record::{Ending, Record, Seat};
use gobang_table::{actor, color_of};

use super::{Announcement, Change, Effect, State};

impl State {
    /// Whether the clocks have been stopped in mid-game, if the game has clocks and is under way.
    pub fn is_paused(&self) -> Option<bool> {
        let is_under_way = self.table.started.is_some() && actor(&self.record).is_some();
        self.table.clock.filter(|_| is_under_way).map(|clock| clock.running().is_none())
    }

    /// Ends the game if a player's time has run out.
    pub(super) fn flag_fall(&mut self) -> Option<Vec<Effect>> {
        let seat = self.table.clock?.fallen(self.now).filter(|_| !self.loading)?;
        Some(self.end(Ending::Time(color_of(&self.record, seat))))
    }

    /// Follows a move, which starts the clocks, or any other change of turn, which does not.
    pub(super) fn keep_time(&mut self, moved: bool) {
        let (next, now) = (actor(&self.record), self.now);
        self.set_table(&|table| {
            let Some(clock) = &mut table.clock else { return };
            if moved || clock.running().is_some_and(|seat| Some(seat) != next) {
                clock.hand_over(next, now, moved);
            } else if next.is_some() {
                clock.reprieve();
            }
        });
    }

    pub(super) fn run_clock(&mut self, seat: Option<Seat>) {
        let now = self.now;
        self.set_table(&|table| table.clock.iter_mut().for_each(|clock| clock.run(seat, now)));
    }

    /// Shows a game that was off the board. Nobody pays for that time.
    pub(super) fn resume(&mut self, record: Record) -> Vec<Effect> {
        self.keep_match();
        self.show(record);
        (self.dialog, self.survey, self.coach) = (None, None, None);
        let mut effects = vec![Effect::Store(Change::Settings)];
        if self.table.clock.is_some_and(|clock| clock.running().is_some()) {
            self.set_table(&|table| table.clock.iter_mut().for_each(|clock| clock.shelve()));
            self.announcement = Some(Announcement::Paused);
            effects.push(Effect::Store(Change::Stepped));
        }
        effects
    }
}

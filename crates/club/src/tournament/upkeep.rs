//! What follows by itself from a change, or from time: forfeits, the next round, and the end.

use gobang_session::{Card, Millis};

use super::{Format, Outcome, Pairing, Tournament, knockout, swiss};

const DAY: Millis = 24 * 3600 * 1000;
/// A pairing that opens late still has so long.
const LEAST_TIME: Millis = DAY / 2;

impl Pairing {
    fn is_overdue(&self, now: Millis) -> bool {
        self.is_open() && self.game.is_none() && self.due.is_some_and(|due| due <= now)
    }
}

impl Tournament {
    /// Whether time has run out for some game, so that it has to be [settled](Self::settle).
    pub fn is_overdue(&self, now: Millis) -> bool {
        self.pairings().any(|pairing| pairing.is_overdue(now))
    }

    /// Brings it up to now.
    pub fn settle(&mut self, now: Millis) {
        self.revision = self.revision.saturating_add(1);
        let Some(started_at) = self.started_at else { return };
        loop {
            if self.plan.format == Format::Knockout {
                knockout::advance(&mut self.rounds);
            }
            if !self.forfeit_games(now) && !self.pair_next_round() {
                break;
            }
        }
        self.is_over = self.rounds.iter().flatten().all(|it| it.outcome.is_some());
        self.set_deadlines(started_at, now);
    }

    /// Returns whether there were any.
    fn forfeit_games(&mut self, now: Millis) -> bool {
        let stays: Vec<_> = self.entrants.iter().map(|it| !it.has_left).collect();
        let mut has_changed = false;
        for pairing in self.rounds.iter_mut().flatten().filter(|it| it.is_open()) {
            let stay = pairing.both().unwrap_or_default().map(|it| stays[usize::from(it)]);
            let came = match stay {
                [true, true] if pairing.is_overdue(now) => pairing.asked,
                [true, true] => continue,
                _ => stay,
            };
            pairing.outcome = Some(match came {
                [true, false] => Outcome::Forfeit(Card::First),
                [false, true] => Outcome::Forfeit(Card::Second),
                _ => Outcome::Absent,
            });
            (pairing.game, has_changed) = (None, true);
        }
        has_changed
    }

    /// Returns whether there was one to pair.
    fn pair_next_round(&mut self) -> bool {
        let is_due = self.plan.format == Format::Swiss
            && self.rounds.len() < self.plan.rounds.into()
            && !self.pairings().any(Pairing::is_open);
        is_due.then(|| swiss::next_round(self)).flatten().map(|it| self.rounds.push(it)).is_some()
    }

    /// A round robin's games have all the days. Other rounds have an equal share each.
    fn set_deadlines(&mut self, started_at: Millis, now: Millis) {
        let (length, count) = (Millis::from(self.plan.days) * DAY, self.round_count() as u64);
        for (round, pairings) in (1..).zip(&mut self.rounds).filter(|_| length > 0) {
            let share = match self.plan.format {
                Format::RoundRobin => length,
                Format::Knockout | Format::Swiss => length * round / count.max(1),
            };
            for pairing in pairings.iter_mut().filter(|it| it.is_open()) {
                pairing.due.get_or_insert(started_at.saturating_add(share).max(now + LEAST_TIME));
            }
        }
    }
}

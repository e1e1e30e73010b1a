//! The table in a record's tags. Each is a few numbers; `docs/save-format.md` lists them.

use gobang_record::{Record, Seat};

use crate::{Clock, TOP_LEVEL, Table, TimeControl};

fn seat(number: u64) -> Option<Seat> {
    Seat::ALL.into_iter().find(|&seat| seat as u64 + 1 == number)
}

fn number(seat: Option<Seat>) -> u64 {
    seat.map_or(0, |seat| seat as u64 + 1)
}

impl Table {
    /// A record's table. A tag that makes no sense counts as absent.
    pub fn of(record: &Record) -> Self {
        let tag = |name| {
            let mut numbers = record.tag(name).split(' ').map(|word| word.parse().unwrap_or(0));
            [(); 2].map(|()| numbers.next().unwrap_or(0_u64))
        };
        let seconds = |name| tag(name).map(|number| number.try_into().unwrap_or(0));
        let wins = |name| tag(name).map(|number| number.try_into().unwrap_or(0));
        let levels = |name| wins(name).map(|level: u8| level.min(TOP_LEVEL));
        let control = match (seconds("time"), seconds("time-per-move")) {
            ([0, _], [0, _]) => None,
            ([0, _], [each, _]) => Some(TimeControl::PerMove(each)),
            ([total, increment], _) => Some(TimeControl::Total(total, increment)),
        };
        let clock = control.map(Clock::new).map(|mut clock| {
            let [runner, since] = tag("clock-running");
            clock.running = seat(runner).map(|seat| (seat, since));
            clock.left =
                Some(tag("time-left")).filter(|&left| left != [0; 2]).unwrap_or(clock.left);
            clock
        });
        let here = seat(tag("here")[0]);
        Self {
            swapped: seat(tag("first-card")[0]) == Some(Seat::Second),
            earlier_wins: wins("earlier-wins"),
            first_to: wins("first-to")[0],
            clock: clock.filter(|_| here.is_none()),
            stowed_clock: clock.filter(|_| here.is_some()),
            is_unsent: tag("unsent")[0] == 1,
            is_aided: tag("aided")[0] == 1,
            refuted_at: wins("refuted-at")[0],
            sparring: levels("sparring"),
            puzzle: Some((tag("puzzle")[0] as u32, wins("puzzle")[1])).filter(|&(id, _)| id != 0),
            started: Some(tag("started")[0]).filter(|&started| started != 0),
            here,
            draw_offer: seat(tag("draw-offer")[0]),
            levels: levels("computer"),
        }
    }

    /// Makes this the record's table.
    pub fn store(&self, record: &mut Record) {
        let mut tag = |name, numbers: &[u64]| {
            let words = match *numbers {
                [0] | [0, 0] => String::new(),
                [one, other] => format!("{one} {other}"),
                _ => numbers.iter().map(u64::to_string).collect(),
            };
            record.set_tag(name, &words);
        };
        let clock = self.clock.or(self.stowed_clock);
        let (time, per_move) = match clock.map(|clock| clock.control()) {
            Some(TimeControl::Total(total, increment)) => ([total, increment], 0),
            Some(TimeControl::PerMove(each)) => ([0; 2], each),
            None => ([0; 2], 0),
        };
        let running = clock.and_then(|clock| clock.running);
        tag("started", &[self.started.unwrap_or(0)]);
        tag("first-card", &[number(self.swapped.then_some(Seat::Second))]);
        tag("earlier-wins", &self.earlier_wins.map(u64::from));
        tag("first-to", &[self.first_to.into()]);
        tag("here", &[number(self.here)]);
        tag("unsent", &[self.is_unsent.into()]);
        tag("aided", &[self.is_aided.into()]);
        tag("refuted-at", &[self.refuted_at.into()]);
        tag("sparring", &self.sparring.map(u64::from));
        tag("puzzle", &self.puzzle.map_or([0; 2], |(id, length)| [id.into(), length.into()]));
        tag("computer", &self.levels.map(u64::from));
        tag("draw-offer", &[number(self.draw_offer)]);
        tag("time", &time.map(u64::from));
        tag("time-per-move", &[per_move.into()]);
        tag("time-left", &clock.map_or([0; 2], |clock| clock.left));
        tag("clock-running", &running.map_or([0; 2], |(seat, since)| [number(Some(seat)), since]));
    }
}

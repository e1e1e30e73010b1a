//! The computer's seat: when it thinks, and what comes of it.

use gobang_messages::thought::Task;
use gobang_record::{Choice, Record, Seat, Stage};
use gobang_rules::{Color, Move};
use gobang_table::{TOP_LEVEL, Table, TimeControl, actor, color_of};
use gobang_words::computer_name;

use super::{Call, Effect, Notice, State};

/// Levels below the top are limited by nodes. This only guards against a very slow device.
const LOWER_LEVELS_MILLISECONDS: u64 = 10_000;
/// On a clock, a move takes no more than this share of what is left.
const MOVES_AHEAD: u64 = 20;

/// What the computer has to think about. Any change to it cancels the thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought {
    pub task: Task,
    pub level: u8,
    revision: u32,
}

/// What the computer has decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    Moves(Vec<Move>),
    /// A move that escapes a puzzle's win.
    Refutation(Vec<Move>),
    Choice(Choice),
    Draw(bool),
    /// Its worker has failed.
    None,
}

/// Why the computer is not thinking, though it may be its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// A game between two computers was stopped.
    Held,
    /// The players move for it, until they ask it to try again.
    Failed,
}

impl State {
    pub fn has_computer(&self) -> bool {
        self.table.levels != [0; 2]
    }

    pub fn has_person(&self) -> bool {
        self.table.levels.contains(&0)
    }

    /// Whether the computer makes this seat's moves.
    pub fn is_computer(&self, seat: Seat) -> bool {
        self.table.level(seat).is_some() && self.halt != Some(Halt::Failed)
    }

    pub fn thought(&self) -> Option<Thought> {
        if let Some(level) = self.sparring_level().filter(|_| self.halt != Some(Halt::Failed)) {
            return Some(Thought { task: Task::Move, level, revision: self.revision });
        }
        let is_free = self.has_computer() && self.halt.is_none() && self.is_at_head();
        let mover = is_free.then(|| actor(&self.record))??;
        let (seat, task) = match (self.table.draw_offer, self.record.stage()) {
            (Some(other), _) => {
                (!other, Task::Draw(color_of(&self.record, !other) == Color::Black))
            }
            _ if self.is_paused() == Some(true) => return None,
            (_, Some(Stage::Place(_, count))) => (mover, Task::Stones(count as u8)),
            (_, Some(Stage::Choose(_))) => (mover, Task::Choice(mover == Seat::Second)),
            _ if self.table.puzzle.is_some() => (mover, Task::Defence),
            (_, None) => (mover, Task::Move),
        };
        Some(Thought { task, level: self.table.level(seat)?, revision: self.revision })
    }

    /// The most that a thought may take.
    pub fn thinking_time(&self, thought: Thought) -> u32 {
        let wanted = match thought.task {
            _ if thought.level < TOP_LEVEL => LOWER_LEVELS_MILLISECONDS,
            Task::Move => u64::from(self.settings.think_seconds.max(1)) * 1000,
            Task::Defence => 1500,
            _ => 1000,
        };
        self.time_on_clock().map_or(wanted, |allowed| allowed.min(wanted)) as u32
    }

    /// What the clock, if one runs, allows for this turn.
    pub fn time_on_clock(&self) -> Option<u64> {
        let clock = self.table.clock?;
        let left = clock.left(clock.running()?, self.now);
        Some(match clock.control() {
            TimeControl::Total(_, more) => {
                (left / MOVES_AHEAD + u64::from(more) * 500).min(left / 2)
            }
            TimeControl::PerMove(_) => left / 2,
        })
    }

    pub(super) fn decided(&mut self, thought: Thought, decision: Decision) -> Vec<Effect> {
        // What the player is reading must outlast a move that they did not make.
        let notice = self.notice.clone().filter(|notice| !notice.is_passing());
        let mut effects = Vec::new();
        match decision {
            _ if self.thought() != Some(thought) => return effects,
            Decision::Moves(moves) => moves.into_iter().for_each(|play| effects = self.play(play)),
            Decision::Refutation(moves) => {
                moves.into_iter().for_each(|play| effects = self.play(play));
                let number = self.moves().len().min(u8::MAX.into()) as u8;
                if !self.has_slipped() {
                    self.set_table(&|table| table.refuted_at = number);
                    self.notify(Notice::Slipped);
                }
            }
            Decision::Choice(choice) => {
                effects = self.choose_side(choice);
                self.notify(Notice::ComputerChose(choice));
            }
            Decision::Draw(agrees) => {
                effects = self.call(Call::AnswerDraw(agrees));
                (!agrees).then(|| self.notify(Notice::DrawDeclined));
            }
            Decision::None => {}
        }
        if self.thought() == Some(thought) {
            self.halt = Some(Halt::Failed);
            self.notify(Notice::ComputerFailed);
        }
        self.notice = self.notice.take().or(notice);
        effects
    }

    /// Whether the computer alone has acted so far, so that the person has nothing to take back.
    pub(super) fn is_computers_opening(&self) -> bool {
        let stones = match self.record.choices() {
            Some([]) => 3,
            Some(_) => return false,
            None => 1,
        };
        self.table.lone_person() == Some(Seat::Second)
            && self.is_computer(Seat::First)
            && self.is_at_head()
            && self.ending.is_none()
            && self.moves().len() <= stones
    }

    /// Repeats an undo or a redo until it is the person's turn. Two computers stop instead.
    pub(super) fn step_past_computer(&mut self, step: fn(&mut Record) -> bool) {
        if self.sparring.is_some_and(|it| it.color == self.record.position().to_move())
            && !self.is_at_head()
        {
            step(&mut self.record);
        }
        if !self.has_person() {
            self.halt = Some(Halt::Held);
        }
        while self.has_person()
            && self.is_at_head()
            && actor(&self.record).is_some_and(|seat| self.is_computer(seat))
            && step(&mut self.record)
        {}
    }

    /// Seats the computer in `record`, at these levels by seat. A new opponent starts a new score.
    pub(super) fn seat_computers(&mut self, record: &mut Record, levels: [u8; 2]) {
        let mut table = Table::of(record);
        let language = self.language();
        let person = table.lone_person().unwrap_or(table.cards()[0]);
        if levels[person as usize] > 0 && levels.contains(&0) {
            // The person changes seats, and keeps their card.
            table.swapped ^= true;
            table.levels.reverse();
            table.earlier_wins.reverse();
            let names = Seat::ALL.map(|seat| record.name(!seat).to_owned());
            Seat::ALL.into_iter().zip(names).for_each(|(seat, name)| record.set_name(seat, &name));
        }
        for seat in Seat::ALL {
            let (level, absent) =
                (levels[seat as usize], &mut self.settings.absent[table.card_number(seat) - 1]);
            match (table.level(seat), level) {
                (None, 0) => {}
                (Some(_), 0) => record.set_name(seat, &std::mem::take(absent)),
                (before, _) => {
                    before.is_none().then(|| *absent = record.name(seat).into());
                    record.set_name(seat, &computer_name(level, language));
                }
            }
        }
        if table.levels != levels {
            (table.levels, table.earlier_wins, table.here, table.draw_offer) =
                (levels, [0; 2], None, None);
        }
        table.store(record);
    }
}

//! The computer's seat: when it thinks, and what comes of it.

use gobang_coach::Duty;
use gobang_coach::question::Task;
use gobang_i18n::{Key, Text};
use gobang_record::{Decision, Seat};
use gobang_rules::{Color, Move};
use gobang_session::{Act, Card, Controller, PARTNER, TOP_LEVEL, TimeControl};

use super::{Announcement, Change, Notice, State};

/// Levels below the top, and the partner, are limited by nodes. This only guards against a very slow device.
const LOWER_LEVELS_MILLISECONDS: u64 = 10_000;
/// On a clock, a move takes no more than this share of what is left.
const MOVES_AHEAD: u64 = 20;

/// What the computer has to think about. Any change to it cancels the thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought {
    topic: Topic,
    pub level: u8,
    /// `None` in a variation.
    seat: Option<Seat>,
    revision: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Turn,
    /// The other player offers a draw.
    Draw,
}

/// What the computer has decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Moves(Vec<Move>),
    Decision(Decision),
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
    /// The computer's colour and level, in a game between it and a person.
    pub(super) fn computers_side(&self) -> Option<(Color, u8)> {
        let session = &self.game.session;
        let seat = !session.lone_person()?;
        Some((session.color(seat), session.controller(seat).level()?))
    }

    pub fn thought(&self) -> Option<Thought> {
        let (session, revision) = (&self.game.session, self.board.revision);
        if let Some(level) = self.sparring_level().filter(|_| self.halt != Some(Halt::Failed)) {
            return Some(Thought { topic: Topic::Turn, level, seat: None, revision });
        }
        let mover = session.turn().filter(|_| {
            self.halt.is_none() && self.is_at_head() && self.game.attempt().is_none()
        })?;
        let (seat, topic) = match session.offer() {
            Some((other, _)) => (!other, Topic::Draw),
            None if session.is_paused() == Some(true) => return None,
            None => (mover, Topic::Turn),
        };
        Some(Thought {
            topic,
            level: session.controller(seat).level()?,
            seat: Some(seat),
            revision,
        })
    }

    pub(super) fn is_between_computers(&self) -> bool {
        self.game.session.has_computer() && self.game.session.people().next().is_none()
    }

    /// Whether the computer waits to be told to go on.
    pub(super) fn is_halted(&self) -> bool {
        self.halt.is_some() || self.game.session.is_paused() == Some(true)
    }

    pub(super) fn set_halt(&mut self, halt: Option<Halt>) {
        (self.halt, self.notice) = (halt, None);
        if halt.is_none() {
            _ = self.act(self.own_seat(), Act::Resume);
        }
    }

    /// Two computers would play straight on from a position that was opened or gone back to.
    pub(super) fn hold_computers(&mut self) {
        if self.is_between_computers() {
            self.halt = Some(Halt::Held);
        }
    }

    /// The computer pays for no time in which it is kept from thinking.
    pub(super) fn spare_computers_clock(&mut self) {
        let session = &self.game.session;
        let is_its_turn = session.turn().is_some_and(|it| session.controller(it).level().is_some());
        if is_its_turn && (self.halt.is_some() || !self.is_at_head()) {
            self.pause_clocks();
        }
    }

    fn task(&self, Thought { topic, seat, .. }: Thought) -> Task {
        match (topic, seat) {
            (Topic::Draw, Some(seat)) => Task::Draw(self.game.session.color(seat) == Color::Black),
            _ => seat.and_then(|_| Duty::of(self.record())).map_or(Task::Move, Task::Opening),
        }
    }

    /// What the engine is asked. The partner opens and answers offers as the level nearest to it would.
    pub fn task_and_level(&self, thought: Thought) -> (Task, u8) {
        let (task, level) = (self.task(thought), thought.level);
        match self.partners_strength().filter(|_| level == PARTNER) {
            Some(strength) if task == Task::Move => (Task::Partner(strength), 1),
            Some(strength) => (task, strength.level().0.max(1)),
            None => (task, level),
        }
    }

    /// The most that a thought may take.
    pub fn thinking_time(&self, thought: Thought) -> u32 {
        let wanted = match self.task(thought) {
            _ if thought.level != TOP_LEVEL => LOWER_LEVELS_MILLISECONDS,
            Task::Move => u64::from(self.settings.think_seconds.max(1)) * 1000,
            _ => 1000,
        };
        self.time_on_clock().map_or(wanted, |allowed| allowed.min(wanted)) as u32
    }

    /// What the clock, if one runs, allows for this turn.
    pub fn time_on_clock(&self) -> Option<u64> {
        let clock = self.game.session.clock()?;
        let left = clock.left(clock.running()?, self.now);
        Some(match clock.control() {
            TimeControl::Total(_, more) => {
                (left / MOVES_AHEAD + u64::from(more) * 500).min(left / 2)
            }
            TimeControl::PerMove(_) => left / 2,
        })
    }

    pub(super) fn decided(&mut self, thought: Thought, conclusion: Conclusion) {
        if self.claim_flag() || self.thought() != Some(thought) {
            return;
        }
        // What the player is reading must outlast a move that they did not make.
        let notice =
            self.notice.take().filter(|it| !it.is_passing() || matches!(it, Notice::Live(_)));
        match (conclusion, thought.seat) {
            (Conclusion::Moves(moves), seat) => self.play_for_computer(seat, moves),
            (Conclusion::Decision(decision), Some(seat)) => {
                _ = self.act(seat, Act::Choose(decision));
                report(decision).into_iter().for_each(|words| self.notify(Notice::Live(words)));
            }
            (Conclusion::Draw(true), Some(seat)) => _ = self.act(seat, Act::Accept),
            (Conclusion::Draw(false), Some(seat)) => {
                _ = self.act(seat, Act::Decline);
                self.notify(Notice::ComputerDeclined);
            }
            _ => {}
        }
        if self.thought() == Some(thought) {
            self.halt = Some(Halt::Failed);
            self.notify(Notice::ComputerFailed);
        }
        self.notice = self.notice.take().or(notice);
    }

    fn play_for_computer(&mut self, seat: Option<Seat>, moves: Vec<Move>) {
        for play in moves {
            match seat {
                Some(seat) => _ = self.act(seat, Act::Play(play)),
                None => self.vary(play),
            }
        }
    }

    /// A game that changes hands is practice. A new opponent starts a new score.
    pub(super) fn take_over(&mut self, color: Color, level: u8) {
        self.close_dialog();
        let mut controllers = [Controller::Person; 2];
        controllers[self.record().seat_of(color) as usize] = Controller::at_level(level);
        let is_change = Seat::ALL.map(|seat| self.game.session.controller(seat)) != controllers;
        if !self.is_ready()
            || self.game.session.turn().is_none()
            || !is_change
            || self.game.table.is_some()
            || self.game.attempt().is_some()
        {
            return;
        }
        let next = self.is_at_home().then(|| self.home_match());
        self.game.session.set_controllers(controllers, self.now);
        self.game.session.view(self.record().head());
        (self.game.is_practice, self.halt) = (true, None);
        self.end_sparring();
        if let Some(mut next) = next.map(|last| self.rematch(&last)) {
            for card in Card::ALL {
                let controller = controllers[self.game.seat(card) as usize];
                next.players[card as usize].computer = controller.level().unwrap_or(0);
            }
            self.move_game_to(next);
        }
        self.refresh(Announcement::Seated);
        self.store(Change::Stepped);
    }
}

/// What is said of the computer's decision, unless the board or the next question shows it.
fn report(decision: Decision) -> Option<Text> {
    match decision {
        Decision::Take(color) => Some(Key::ComputerTakes.with("color", color)),
        Decision::AddTwo => Some(Key::ComputerAdds.into()),
        _ => None,
    }
}

//! From a chosen point to the referee, and from its events to the board.

use gobang_i18n::Key;
use gobang_record::Seat;
use gobang_rules::{Color, IllegalMove, Move, Point};
use gobang_session::{Act, Aid, Controller, Event, Fact, Millis, Refusal};

use super::{
    Action, Announcement, Change, Dialog, Edit, Effect, Halt, HandicapAction, Label, LiveAction,
    Notice, OpeningAction, Sound, State, TrialAction,
};

/// From here down, a clock ticks.
const LAST_MILLISECONDS: Millis = 5000;

impl State {
    /// A click, a tap or Enter on a point of the board.
    pub(super) fn choose(&mut self, point: Point, by_touch: bool) {
        if self.editor.is_some() {
            return self.use_feature(Action::Edit(Edit::Touch(point)));
        } else if self.pen.is_some() {
            return self.use_feature(Action::Label(Label::Touch(point)));
        }
        if self.awaits_storage() || self.claim_flag() {
            return;
        }
        // After a wrong move, a click is the next try.
        self.board.playout.take_if(|it| it.verdict.is_some());
        if self.board.playout.is_some() {
            return self.use_feature(Action::Trial(TrialAction::Clear.into()));
        } else if self.game.solved().is_some() && self.is_at_head() {
            return;
        }
        let is_confirmed = self.board.preview.take() == Some(point);
        let position = &self.board.position;
        let fault = position.fault(point).filter(|_| position.to_move() == Color::Black);
        match (self.objection(Move::Place(point)), fault) {
            (Some(Notice::GameOver), _) if self.board.is_result_dismissed => {
                self.board.is_result_dismissed = false;
            }
            (Some(Notice::Breach(_)), _) if self.is_offering() => {
                let is_sure = is_confirmed || !by_touch || !self.settings.confirm_taps;
                self.use_feature(Action::Opening(OpeningAction::Offer { point, is_sure }));
            }
            (Some(objection), _) => self.notify(objection),
            (None, Some(fault)) => self.notify(Notice::Forbidden(point, fault.foul)),
            (None, None) if by_touch && self.settings.confirm_taps && !is_confirmed => {
                self.notice.take_if(|notice| !notice.is_warning());
                self.board.preview = Some(point);
            }
            (None, None)
                if self
                    .game
                    .session
                    .aided_by(Aid::Warning)
                    .is_some_and(|it| self.seat_to_play() == Some(it)) =>
            {
                self.use_feature(Action::Handicap(HandicapAction::Check(point)))
            }
            (None, None) => self.play(Move::Place(point)),
        }
    }

    /// A person's move: in the game if that is on view, and otherwise a variation.
    pub(super) fn play(&mut self, play: Move) {
        match (self.objection(play), self.seat_to_play()) {
            _ if !self.is_ready() => {}
            (Some(objection), _) => self.notify(objection),
            (None, _) if self.is_on_trial() => {
                self.use_feature(Action::Trial(TrialAction::Try(play).into()))
            }
            (None, Some(seat)) => self.act_in_person(seat, Act::Play(play)),
            (None, None) => self.vary(play),
        }
    }

    /// The seat that a person's move would be for, unless it would be a variation.
    fn seat_to_play(&self) -> Option<Seat> {
        let turn = self.game.session.turn().filter(|_| self.is_at_head())?;
        Some(if self.is_here(turn) { turn } else { !turn })
    }

    /// Whether a person at this screen moves for a seat.
    pub fn is_here(&self, seat: Seat) -> bool {
        match self.game.session.controller(seat) {
            Controller::Person => true,
            Controller::Computer(_) => self.halt == Some(Halt::Failed),
            Controller::Link | Controller::Remote => false,
        }
    }

    /// Why a person cannot make this move just now.
    pub fn objection(&self, play: Move) -> Option<Notice> {
        let session = &self.game.session;
        // With the move list open, a club player may go on from a resignation, in a variation.
        let is_studying = self.board.is_result_dismissed && self.settings.move_list;
        let verdict = match self.seat_to_play() {
            Some(seat) => session.check(seat, Act::Play(play)),
            None if self.is_playing_live() => {
                return Some(Notice::Live(Key::NoVariationsLive.into()));
            }
            None if self.board.ending.is_some() && !is_studying => Err(Refusal::GameOver),
            None if self.thought().is_some() => Err(Refusal::NotYourTurn),
            None if play == Move::Pass && !session.allows_pass(self.board.moves.len()) => {
                Err(Refusal::NoPass)
            }
            None => self.board.position.check(play).map_err(Refusal::Illegal),
        };
        Some(match (verdict.err()?, play) {
            (Refusal::NotYourTurn, _) if self.game.is_by_link() && self.is_at_head() => {
                Notice::Waiting
            }
            (Refusal::NotYourTurn, _) if self.game.table.is_some() => Notice::Live(
                session.lone_person().map_or(Key::Watching, |_| Key::OpponentsTurn).into(),
            ),
            (Refusal::NotYourTurn, _) => Notice::ComputersTurn,
            (Refusal::Opening(breach), _) => Notice::Breach(breach),
            (Refusal::Illegal(IllegalMove::Occupied), Move::Place(point)) => {
                Notice::Occupied(point)
            }
            _ => Notice::GameOver,
        })
    }

    pub(super) fn act_in_person(&mut self, seat: Seat, act: Act) {
        if self.is_here(seat) && self.act(seat, act).is_ok() {
            if matches!(act, Act::Play(_)) {
                (self.has_gone_on, self.board.moved_at) = (true, Some(self.now));
            }
            let is_computers = self.game.session.controller(seat) != Controller::Person;
            self.game.is_practice |=
                is_computers && matches!(act, Act::Play(_) | Act::Choose(_) | Act::Resign);
        }
    }

    /// Puts an act to the referee, whoever it comes from, and shows what happens.
    pub(super) fn act(&mut self, seat: Seat, act: Act) -> Result<(), Refusal> {
        if self.board.is_loading {
            return Err(Refusal::NotAllowed);
        } else if self.game.table.is_some() {
            self.game.session.check(seat, act)?;
            self.use_feature(Action::Live(LiveAction::Act(act)));
            return Ok(());
        }
        let (mover, last) =
            (self.game.session.to_move(), self.record().move_at(self.record().head()));
        let moves = self.game.session.moves();
        let was_open = self.game.session.ending().is_none();
        let events = self.game.act(seat, act, self.now)?;
        if was_open && (matches!(act, Act::Play(_)) || self.game.session.ending().is_some()) {
            self.leave_decided_match();
        }
        if !matches!(act, Act::Pause | Act::Resume) {
            self.end_sparring();
        }
        let is_one_move = events.len() == 1 && moves != self.game.session.moves();
        let newest = self.record().move_at(self.record().head());
        match events.last().map(|event: &Event| event.fact) {
            Some(Fact::Played(play)) => {
                self.note_aid();
                self.show_move(mover, play);
                self.come_home();
            }
            Some(Fact::Chose(decision)) => self.refresh(Announcement::Chose(decision)),
            Some(Fact::Ended(ending)) => {
                self.refresh(Announcement::Ended(ending));
                self.dialog.take_if(|dialog| *dialog == Dialog::Resign);
                self.store(Change::Edited);
                self.mark_the_end();
            }
            Some(Fact::Undone) => self.refresh(match last.filter(|_| is_one_move) {
                Some(play) => Announcement::TookBack(!mover, play),
                None => Announcement::Undone,
            }),
            Some(Fact::Redone) => {
                self.refresh(match newest.filter(|_| is_one_move) {
                    Some(play) => Announcement::Played(mover, play),
                    None => Announcement::Redone,
                });
                self.effects.push(Effect::Play(Sound::Stone));
            }
            Some(Fact::Paused) => self.announcement = Some(Announcement::Paused),
            _ => {}
        }
        self.store(Change::Stepped);
        Ok(())
    }

    /// Follows a new move, of the game or of a variation.
    pub(super) fn show_move(&mut self, mover: Color, play: Move) {
        self.refresh(Announcement::Played(mover, play));
        self.sound_move();
        self.store(Change::Edited);
        self.mark_the_end();
    }

    /// Lets the last move be heard, and explains a six that does not win.
    pub(super) fn sound_move(&mut self) {
        let Some(&Move::Place(point)) = self.board.moves.last() else { return };
        self.effects.push(Effect::Play(Sound::Stone));
        let position = &self.board.position;
        if position.outcome().is_none() && !position.overlines(point).is_empty() {
            self.notify(Notice::Overline(point));
        }
    }

    pub(super) fn mark_the_end(&mut self) {
        let Some(ending) = self.board.ending else { return };
        self.effects.extend(ending.winner().map(|_| Effect::Play(Sound::Win)));
        self.use_feature(Action::Ended);
    }

    /// Stops the clocks, if they run and may be stopped, and returns whether it did.
    pub(super) fn pause_clocks(&mut self) -> bool {
        self.act(self.own_seat(), Act::Pause).is_ok()
    }

    /// Ends the game if a player's time has run out, and returns whether it did.
    pub(super) fn claim_flag(&mut self) -> bool {
        self.act(Seat::First, Act::ClaimFlag).is_ok()
    }

    fn time_left(&self) -> Option<Millis> {
        let clock = self.game.session.clock()?;
        // In a live game the clock stands at 0 until the server lets the flag fall.
        Some(clock.left(clock.running()?, self.clock_time()))
            .filter(|&left| left > 0 || self.game.table.is_none())
    }

    pub(super) fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        if !self.claim_flag() && self.time_left().is_some_and(|left| left <= LAST_MILLISECONDS) {
            self.effects.push(Effect::Play(Sound::Tick));
        }
    }

    /// When the running clock's face changes next, with a count that every tick changes.
    pub fn next_tick(&self) -> Option<(u32, Millis)> {
        Some((self.ticks, self.now + self.time_left()?.saturating_sub(1) % 1000 + 1))
    }
}

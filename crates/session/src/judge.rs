//! Which acts the referee accepts.

use gobang_record::{Decision, Ending, Seat};
use gobang_rules::{Move, Rule};

use crate::{Act, Aid, Fact, Offer, Opening, Refusal, Session};

impl Session {
    /// What comes of an act, if it is this seat's to make.
    pub(crate) fn judge(&self, seat: Seat, act: Act) -> Result<Fact, Refusal> {
        let policy = self.policy();
        let offer_of = |maker| self.offer.filter(|offer| offer.0 == maker).ok_or(Refusal::NoOffer);
        Ok(match act {
            Act::Play(_) | Act::Choose(_) if self.turn() == Some(!seat) => {
                return Err(Refusal::NotYourTurn);
            }
            Act::Play(play) => Fact::Played(play),
            Act::Choose(choice) => Fact::Chose(choice),
            Act::Resign | Act::OfferDraw if self.moves() == 0 => return Err(Refusal::NotBegun),
            Act::Resign => Fact::Ended(Ending::Resigned(self.color(seat))),
            Act::OfferDraw => Fact::Offered(seat, Offer::Draw),
            Act::Undo if !self.has_step_to_undo(seat) => return Err(Refusal::NoStep),
            Act::Undo
                if self.aids_left(seat, Aid::Undos) > 0
                    && (policy.undo_unasked || self.ending().is_none()) =>
            {
                Fact::Aided
            }
            Act::Undo if policy.undo_unasked && self.aided_by(Aid::Undos).is_some() => {
                return Err(Refusal::NotAllowed);
            }
            Act::Undo if policy.undo_unasked => Fact::Undone,
            Act::Undo => Fact::Offered(seat, Offer::Undo),
            Act::Redo if policy.undo_unasked => Fact::Redone,
            Act::Hint if self.turn() == Some(seat) && self.aids_left(seat, Aid::Hints) > 0 => {
                Fact::Aided
            }
            Act::Accept => match offer_of(!seat)?.1 {
                Offer::Draw => Fact::Ended(Ending::Agreed),
                Offer::Undo => Fact::Undone,
            },
            Act::Decline => offer_of(!seat).map(|_| Fact::Declined)?,
            Act::Withdraw => offer_of(seat).map(|_| Fact::Withdrawn)?,
            Act::Pause if policy.pause => Fact::Paused,
            Act::Resume if policy.pause => Fact::Resumed,
            Act::Redo | Act::Hint | Act::Pause | Act::Resume => return Err(Refusal::NotAllowed),
            Act::ClaimFlag => return Err(Refusal::Clock),
        })
    }

    /// Whether something can happen in the game as it stands, whoever asks.
    pub(crate) fn check_fact(&self, fact: Fact) -> Result<(), Refusal> {
        let require = |holds: bool, refusal| holds.then_some(()).ok_or(refusal);
        match fact {
            Fact::Undone => require(self.moves() > 0 || self.is_stopped(), Refusal::NoStep),
            Fact::Redone => require(self.head.can_redo, Refusal::NoStep),
            Fact::Aided => require(
                self.allowance.is_some_and(|it| it.used < it.handicap.count),
                Refusal::NotAllowed,
            ),
            _ if self.ending().is_some() => Err(Refusal::GameOver),
            Fact::Played(play) => {
                self.head.position.check(play).map_err(Refusal::Illegal)?;
                self.demand()
                    .map_or(Ok(()), |_| self.record.check_opening(play))
                    .map_err(Refusal::Opening)?;
                require(play != Move::Pass || self.allows_pass(self.moves()), Refusal::NoPass)
            }
            Fact::Chose(decision) => self.record.check_decision(decision).map_err(Refusal::Opening),
            Fact::Ended(ending) => {
                require(!matches!(ending, Ending::Board(_)), Refusal::NotAllowed)
            }
            Fact::Offered(..) => require(self.offer.is_none(), Refusal::OfferStands),
            Fact::Declined | Fact::Withdrawn => require(self.offer.is_some(), Refusal::NoOffer),
            Fact::Paused => require(self.is_paused() == Some(false), Refusal::Clock),
            Fact::Resumed => require(self.is_paused() == Some(true), Refusal::Clock),
        }
    }

    /// Against the computer or a live player, or under a handicap of undos, a seat can only undo
    /// what it has done itself.
    fn undoes_own_only(&self, seat: Seat) -> bool {
        self.has_computer() && self.lone_person() == Some(seat)
            || self.aided_by(Aid::Undos).is_some()
            || !self.policy().undo_unasked
    }

    /// Whether this seat's Undo takes back the other's answer, together with its own move.
    pub fn undoes_answer_too(&self, seat: Seat) -> bool {
        self.undoes_own_only(seat) && self.color(seat) == self.to_move()
    }

    fn has_step_to_undo(&self, seat: Seat) -> bool {
        if !self.undoes_own_only(seat) || seat == Seat::First {
            return self.moves() > 0 || self.is_stopped();
        }
        self.have_both_played() || self.ending().is_some()
    }

    /// Whether each seat has moved, or chosen.
    pub fn have_both_played(&self) -> bool {
        // The first seat may have declared a number in its first turn.
        self.moves() > self.record.opening().first_turn()
            || self.record.decisions().iter().any(|made| !matches!(made.1, Decision::Declare(_)))
    }

    fn is_stopped(&self) -> bool {
        self.ending().is_some_and(|ending| !matches!(ending, Ending::Board(_)))
    }

    /// Whether a player may pass after so many moves.
    pub fn allows_pass(&self, moves: usize) -> bool {
        let stones_first = match (self.record.opening(), self.record.decisions().first()) {
            (Opening::Free, _) => 0,
            (Opening::Swap2, Some((_, Decision::AddTwo))) => 5,
            (Opening::Swap2, _) => 3,
            _ => 6,
        };
        self.record.setup().rule == Rule::Renju && moves >= stones_first
    }
}

//! Finding a game: challenges, the queue, and games that are reported from one screen.

use std::collections::BTreeSet;

use gobang_protocol::Id;
use gobang_record::link;
use gobang_rules::Color;
use gobang_session::{Card, Millis, Session};

use crate::tournament::Outcome;
use crate::{Challenge, Club, Fixture, Occasion, Play, Played, Refusal, Report};

const MINUTE: Millis = 60_000;
const CHALLENGE_LASTS: Millis = 30 * MINUTE;
const MAX_REPORTS_BY_ONE: usize = 10;

/// When something is asked, and who is in the room.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// The time.
    pub now: Millis,
    /// The members with a page open.
    pub present: &'a BTreeSet<Id>,
}

/// What is left for the server to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// These two are to play. The first opens, unless the server knows that it is the other's turn to.
    Game([Id; 2], Occasion),
    /// A result is to be stored.
    Result(Played),
}

impl Challenge {
    pub(crate) fn stands(&self, now: Millis) -> bool {
        // In a tournament, declining does not stop the wait for a no-show.
        let is_over = self.is_declined && !matches!(self.occasion, Occasion::Tournament(_));
        now < self.at + if is_over { MINUTE / 3 } else { CHALLENGE_LASTS }
    }
}

impl Club {
    /// Carries out a member's request.
    pub fn play(
        &mut self,
        asker: Id,
        play: Play,
        moment: Moment,
    ) -> Result<Option<Consequence>, Refusal> {
        match play {
            _ if play.opponent() == Some(asker) => return Err(Refusal::Stale),
            Play::Challenge(to, occasion) => return self.challenge(asker, to, occasion, moment),
            Play::Decline(from) => self.decline(asker, from, moment.now),
            Play::Withdraw => self.challenges.retain(|it| it.from != asker),
            Play::NoShow => self.claim_no_show(asker, moment)?,
            Play::Queue(false) => self.queue.retain(|&it| it != asker),
            Play::Queue(true) => {
                self.queue.retain(|it| moment.present.contains(it));
                (!self.queue.contains(&asker)).then(|| self.queue.push(asker));
            }
            Play::Report { game, record, had_black, opponent, occasion } => {
                let players = if had_black { [asker, opponent] } else { [opponent, asker] };
                let game = reported(game, &record, players, occasion, moment.now)?;
                self.report(Report { by: asker, game })?;
            }
            Play::Confirm(game, is_true) => return self.confirm(asker, game, is_true, moment.now),
        }
        Ok(None)
    }

    fn challenge(
        &mut self,
        from: Id,
        to: Option<Id>,
        occasion: Occasion,
        moment: Moment,
    ) -> Result<Option<Consequence>, Refusal> {
        if [from].into_iter().chain(to).any(|it| self.is_playing(it)) {
            return Err(Refusal::Playing);
        }
        let is_here = to.is_none_or(|it| moment.present.contains(&it));
        let fixture = match occasion {
            Occasion::Rated | Occasion::Friendly if !is_here => return Err(Refusal::Away),
            Occasion::Rated | Occasion::Friendly => None,
            _ => Some(self.fixture(from, to, occasion, moment).ok_or(Refusal::Stale)?),
        };
        self.challenges.retain(|it| it.stands(moment.now));
        let is_returned = |it: &Challenge| {
            !it.is_declined
                && Some(it.from) == to
                && it.to.is_none_or(|to| to == from)
                && it.occasion == occasion
        };
        if let Some(to) = to.filter(|_| is_here && self.challenges.iter().any(is_returned)) {
            let opens = fixture.is_some_and(|it| it.opens);
            return Ok(Some(Consequence::Game(
                if opens { [from, to] } else { [to, from] },
                occasion,
            )));
        }
        if let (Occasion::Tournament(id), Some(to)) = (occasion, to) {
            self.tournament(id)?.note_asked([from, to]);
        }
        self.challenges.retain(|it| it.from != from);
        self.challenges.push(Challenge { from, to, occasion, at: moment.now, is_declined: false });
        Ok(None)
    }

    fn decline(&mut self, asker: Id, from: Id, now: Millis) {
        let asked = self.challenges.iter_mut().find(|it| (it.from, it.to) == (from, Some(asker)));
        if let Some(challenge) = asked {
            challenge.is_declined = true;
            if !matches!(challenge.occasion, Occasion::Tournament(_)) {
                challenge.at = now;
            }
            if challenge.occasion == Occasion::Queue {
                self.queue.retain(|&it| it != asker);
            }
        }
    }

    fn fixture(&self, of: Id, to: Option<Id>, occasion: Occasion, at: Moment) -> Option<Fixture> {
        let mut fixtures = self.fixtures(of, at).into_iter();
        fixtures.find(|it| (Some(it.opponent), it.occasion) == (to, occasion))
    }

    /// The games that a member is due to play.
    pub(crate) fn fixtures(&self, member: Id, moment: Moment) -> Vec<Fixture> {
        let mut fixtures: Vec<_> =
            self.tournaments.iter().flat_map(|it| it.fixtures(member)).collect();
        let is_free = |it: &&Id| moment.present.contains(it) && !self.is_playing(**it);
        let up: Vec<_> = self.queue.iter().filter(is_free).take(2).collect();
        if let [&holder, &next] = up[..]
            && up.contains(&&member)
            && self.games.iter().all(|game| game.occasion != Occasion::Queue)
        {
            let (opponent, opens) = if member == next { (holder, true) } else { (next, false) };
            fixtures.push(Fixture {
                occasion: Occasion::Queue,
                opponent,
                opens,
                round: 0,
                due: None,
            });
        }
        fixtures
    }

    /// From when the maker of a challenge can say that the opponent has not come.
    pub(crate) fn no_show_at(&self, challenge: &Challenge, moment: Moment) -> Option<Millis> {
        let fixture = self.fixture(challenge.from, challenge.to, challenge.occasion, moment)?;
        let wait = if challenge.occasion == Occasion::Queue { MINUTE } else { 5 * MINUTE };
        fixture.due.is_none().then_some(challenge.at + wait)
    }

    /// Whether a challenge could still lead to a game.
    pub(crate) fn is_live(&self, challenge: &Challenge, moment: Moment) -> bool {
        let Challenge { from, to, occasion, .. } = *challenge;
        challenge.stands(moment.now)
            && (matches!(occasion, Occasion::Rated | Occasion::Friendly)
                || self.fixture(from, to, occasion, moment).is_some())
    }

    fn claim_no_show(&mut self, asker: Id, moment: Moment) -> Result<(), Refusal> {
        let challenge =
            *self.challenges.iter().find(|it| it.from == asker).ok_or(Refusal::Stale)?;
        let (time, absent) =
            self.no_show_at(&challenge, moment).zip(challenge.to).ok_or(Refusal::Stale)?;
        match challenge.occasion {
            _ if moment.now < time => return Err(Refusal::TooEarly),
            Occasion::Tournament(id) => {
                let forfeit = Some(Outcome::Forfeit(Card::First));
                self.tournament(id)?.decide([asker, absent], forfeit, moment.now)?;
            }
            _ => self.queue.retain(|&it| it != absent),
        }
        self.challenges.retain(|it| it.from != asker);
        Ok(())
    }

    fn report(&mut self, report: Report) -> Result<(), Refusal> {
        if self.reports.iter().any(|it| it.game.id == report.game.id) {
            return Err(Refusal::Reported);
        } else if self.reports.iter().filter(|it| it.by == report.by).count() >= MAX_REPORTS_BY_ONE
        {
            return Err(Refusal::Full);
        }
        match report.game.occasion {
            Occasion::Queue => return Err(Refusal::Stale),
            Occasion::Tournament(id) => {
                self.tournament(id)?.open_pairing(report.game.players).ok_or(Refusal::Stale)?;
            }
            Occasion::Rated | Occasion::Friendly => {}
        }
        self.reports.push(report);
        Ok(())
    }

    fn confirm(
        &mut self,
        asker: Id,
        game: Id,
        is_true: bool,
        now: Millis,
    ) -> Result<Option<Consequence>, Refusal> {
        let may_answer =
            |it: &Report| it.game.players.contains(&asker) && (it.by != asker || !is_true);
        let place = self.reports.iter().position(|it| it.game.id == game && may_answer(it));
        let played = Played { at: now, ..self.reports.remove(place.ok_or(Refusal::Stale)?).game };
        if !is_true {
            return Ok(None);
        }
        let mut order = played.players;
        if let Occasion::Tournament(id) = played.occasion
            && let Ok(tournament) = self.tournament(id)
            && let Some(paired) = tournament.open_pairing(order)
        {
            tournament.begin(paired, game);
            order = paired;
        }
        Ok(Some(Consequence::Result(self.count(played, order))))
    }
}

/// The referee replays a reported game, so its result is the record's and not the reporter's.
fn reported(
    id: Id,
    fragment: &str,
    by_color: [Id; 2],
    occasion: Occasion,
    now: Millis,
) -> Result<Played, Refusal> {
    let record = link::read(fragment).or(Err(Refusal::Malformed))?;
    let mut seated = by_color;
    if record.seat_of(Color::Black) as usize == 1 {
        seated.reverse();
    }
    let is_real = record.setup().stones.is_empty()
        && Session::new(record.clone(), Default::default(), None).have_both_played();
    Played::of(id, record, seated, occasion, now).filter(|_| is_real).ok_or(Refusal::NotFinished)
}

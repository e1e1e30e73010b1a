//! Hints, analysis, second tries and puzzles.

use gobang_coach::Puzzle;
use gobang_coach::question::{self, Findings, Question, Remark, Task};
use gobang_record::{NodeId, Record};
use gobang_rules::Color;
use gobang_session::{Attempt, Card, Controller, Game, Purpose, Session, TOP_LEVEL};

use super::review::Review;
use super::{Change, Errand, Notice, State};

const HINT_MILLISECONDS: u32 = 800;
/// Analysis goes in rounds, each twice as long as the last. Chromium lets a stopped worker run on
/// for two seconds, so with one long round, stepping through a game would keep every core busy.
const FIRST_ROUND_MILLISECONDS: u32 = 250;
const ROUNDS: u32 = 7;
/// A review may take this long for each move, and no less in all than for a game of 60.
const REVIEW_MILLISECONDS_PER_MOVE: u32 = 130;

/// What the coach is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coach {
    Hint,
    Analysis,
    Review,
}

/// The coach at work, and what it has found.
#[derive(Debug)]
pub struct Coaching {
    pub coach: Coach,
    pub findings: Findings,
    /// The number of the remark on view.
    pub chosen: Option<usize>,
    /// The number of the question that the engine is working on.
    pub question: Option<u32>,
    /// The moves that the findings are about, and in a review who won.
    subject: Option<(Vec<gobang_rules::Move>, Option<Color>)>,
    round: u32,
    pub(super) review: Review,
}

/// What the engine has found, and what the player does with it.
#[derive(Debug)]
pub enum Advice {
    /// What is on view may have changed.
    Follow,
    Found {
        question: u32,
        findings: Findings,
        is_final: bool,
    },
    Failed(String),
    Stop,
    /// Puts the remark with this number on view.
    Choose(usize),
    /// Puts the reviewed line's move with this number on view.
    GoTo(usize),
    TryAgain,
}

/// The computer as the other side of a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sparring {
    pub color: Color,
    pub level: u8,
    /// The player's last move. The computer replies there alone, and not wherever they look.
    pub due: Option<NodeId>,
}

impl State {
    pub fn coach(&self) -> Option<Coach> {
        self.coach.as_ref().map(|coaching| coaching.coach)
    }

    pub fn chosen_remark(&self) -> Option<&Remark> {
        let Coaching { findings, chosen, .. } = self.coach.as_ref()?;
        findings.remarks.iter().find(|remark| Some(remark.number.into()) == *chosen)
    }

    pub(super) fn allows_coach(&self) -> bool {
        let session = &self.game.session;
        self.is_live() && (session.policy().hints || session.ending().is_some())
    }

    pub(super) fn set_coach(&mut self, coach: Option<Coach>) {
        let last = self.coach.take().filter(|last| last.coach == Coach::Review).map(|it| it.review);
        let review = match (coach, last) {
            (Some(Coach::Review), last) if self.allows_coach() => self.open_review(last),
            (None, Some(last)) => return self.close_review(&last),
            _ => Review::default(),
        };
        self.coach = coach.filter(|_| self.allows_coach()).map(|coach| Coaching {
            coach,
            findings: Findings::default(),
            chosen: None,
            question: None,
            subject: None,
            round: 0,
            review,
        });
        self.board.is_result_dismissed = true;
        if self.game.session.turn().is_some() && (self.is_at_home() || self.game.is_by_link()) {
            self.note_aid();
        }
    }

    /// Records that help is on view, in a game that is being played.
    pub(super) fn note_aid(&mut self) {
        let is_on_view = self.coach.is_some() || self.settings.threats;
        if is_on_view && self.game.membership().is_some() && !self.game.is_aided {
            self.game.is_aided = true;
            self.store(Change::Stepped);
        }
    }

    /// Asks afresh whenever what the coach is about has changed.
    fn follow_coach(&mut self) {
        let subject = match self.coach() {
            None => return,
            Some(Coach::Review) => self.review_subject(),
            Some(_) => (self.board.moves.clone(), None),
        };
        if self.coach.as_ref().is_some_and(|it| it.subject.as_ref() != Some(&subject)) {
            let question = Some(self.new_question());
            let Some(it) = &mut self.coach else { return };
            (it.findings, it.subject, it.question) = (Findings::default(), Some(subject), question);
            (it.round, it.chosen) = (0, (it.coach != Coach::Review).then_some(0));
        }
        self.follow_review();
    }

    /// What the coach wants of the engine.
    pub fn coachs_question(&self) -> Option<Question> {
        let it = self.coach.as_ref()?;
        let (moves, winner) = it.subject.as_ref()?;
        let (task, milliseconds) = match it.coach {
            Coach::Hint => (Task::Hint, HINT_MILLISECONDS),
            Coach::Analysis => (Task::Analysis, FIRST_ROUND_MILLISECONDS << it.round),
            Coach::Review => (
                Task::Review(winner.map(|color| color == Color::Black)),
                REVIEW_MILLISECONDS_PER_MOVE * moves.len().max(60) as u32,
            ),
        };
        let game = question::Game::new(self.record(), moves);
        Some(Question { game, task, level: TOP_LEVEL, milliseconds, seed: self.game_id as u32 })
    }

    pub(super) fn advise(&mut self, advice: Advice) {
        let next_question = self.new_question();
        let Some(it) = &mut self.coach else { return };
        match advice {
            Advice::Found { question, .. } if it.question != Some(question) => {}
            // A later round starts shallow, so only its end is worth showing.
            Advice::Found { is_final: false, .. } if it.round > 0 => {}
            Advice::Found { findings, is_final, .. } => {
                let before = std::mem::replace(&mut it.findings, findings);
                if is_final {
                    it.round += 1;
                    let goes_on = it.coach == Coach::Analysis && it.round < ROUNDS;
                    it.question = goes_on.then_some(next_question);
                }
                if it.coach == Coach::Review {
                    self.take_review(&before, is_final);
                }
            }
            Advice::Failed(cause) => {
                it.question = None;
                self.notify(Notice::WorkerFailed(cause));
            }
            Advice::Follow => self.follow_coach(),
            Advice::Stop => it.question = None,
            Advice::Choose(number) if it.coach == Coach::Review => self.show_remark(number),
            Advice::Choose(number) => it.chosen = Some(number),
            Advice::GoTo(number) => self.view_reviewed(number),
            Advice::TryAgain => self.try_again(),
        }
    }

    pub(super) fn begin_sparring(&mut self, color: Color, level: u8) {
        self.board.sparring = Some(Sparring { color, level, due: Some(self.record().cursor()) });
        let controller = |side| Controller::at_level(if side == color { level } else { 0 });
        self.game.set_sparring(Color::ALL.map(controller));
        self.store(Change::Stepped);
    }

    pub(super) fn end_sparring(&mut self) {
        if self.board.sparring.take().is_some() {
            self.game.set_sparring([Controller::Person; 2]);
            self.store(Change::Stepped);
        }
    }

    /// Goes on with a second try that a stored game was in the middle of.
    pub(super) fn resume_sparring(&mut self) {
        let due = self.variation().map(|_| self.record().cursor());
        let mut sides = Color::ALL.into_iter().zip(self.game.sparring());
        let sparring =
            sides.find_map(|(color, it)| Some(Sparring { color, level: it.level()?, due }));
        self.board.sparring = sparring.filter(|_| !self.is_at_head());
    }

    /// The computer's level, if it is to reply in the variation on view.
    pub(super) fn sparring_level(&self) -> Option<u8> {
        let Sparring { color, level, due } = self.board.sparring?;
        let is_due = due == Some(self.record().cursor()) && color == self.board.position.to_move();
        (is_due && self.is_live() && !self.is_at_head() && self.board.ending.is_none())
            .then_some(level)
    }

    pub(super) fn open_puzzle(&mut self, puzzle: &Puzzle) {
        let people = self.home_match().players;
        let card = if people[0].computer > 0 { Card::Second } else { Card::First };
        let record = Record::new(puzzle.setup.clone()).unwrap_or_default();
        let game = Game {
            session: Session::new(
                record,
                [Controller::Person, Controller::Computer(TOP_LEVEL)],
                None,
            ),
            players: [people[card as usize].id, 0],
            purpose: Purpose::Puzzle(Attempt {
                puzzle: puzzle.id(),
                length: puzzle.length,
                refuted_at: 0,
            }),
            ..Game::default()
        };
        let id = self.new_id();
        self.bring_to_board(id, game);
    }

    /// Whether the puzzle's win is gone in the position on view.
    pub fn has_slipped(&self) -> bool {
        let refuted_at = self.game.attempt().map_or(0, |attempt| attempt.refuted_at);
        (1..=self.board.moves.len()).contains(&refuted_at.into())
    }

    pub(super) fn note_solved(&mut self) {
        if let Some(puzzle) = self.game.solved() {
            self.run(Errand::NoteSolved(puzzle));
        }
    }
}

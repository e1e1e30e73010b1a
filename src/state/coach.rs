//! Hints, analysis and review: what the engine is asked, and what it has found.

use gobang_coach::question::{self, Findings, Question, Remark, Task};
use gobang_rules::Color;
use gobang_session::{Act, Aid, TOP_LEVEL};

use super::analysis::Analysis;
use super::review::Review;
use super::{Analyse, Change, LibraryAction, Notice, State};

const HINT_MILLISECONDS: u32 = 800;
/// A review counts nodes. Its worker has failed if it takes this long for each move.
const REVIEW_MILLISECONDS_PER_MOVE: u32 = 5000;

/// What the coach is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coach {
    Hint,
    Analysis,
    /// What the library's games do in the position on view.
    Explorer,
    Review,
}

/// The coach at work, and what it has found.
#[derive(Debug)]
pub struct Coaching {
    pub coach: Coach,
    pub findings: Findings,
    /// The place of the remark on view or, in a review, the number of the moment's move.
    pub chosen: Option<usize>,
    /// The number of the question that the engine is working on.
    pub question: Option<u32>,
    /// The moves that the findings are about, and in a review who won.
    pub(super) subject: Option<(Vec<gobang_rules::Move>, Option<Color>)>,
    pub analysis: Analysis,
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
    /// Runs a review that was stopped.
    Restart,
    /// Puts this remark or moment on view.
    Choose(usize),
    /// Shows the answer to the moment on view.
    Reveal,
    /// Puts the reviewed line's move with this number on view.
    GoTo(usize),
    TryAgain,
    Analyse(Analyse),
}

impl State {
    pub fn shows_threats(&self) -> bool {
        self.settings.threats && !self.is_playing_live() && !self.rations_hints()
    }

    pub fn coach(&self) -> Option<Coach> {
        self.coach.as_ref().map(|coaching| coaching.coach)
    }

    pub fn chosen_remark(&self) -> Option<&Remark> {
        let Coaching { findings, chosen, .. } = self.coach.as_ref()?;
        findings.remarks.get((*chosen)?)
    }

    pub(super) fn allows_coach(&self) -> bool {
        let session = &self.game.session;
        self.is_ready()
            && (session.policy().hints && !self.rations_hints() || session.ending().is_some())
    }

    /// Whether a handicap's hints are all the help that there is, for now.
    pub(super) fn rations_hints(&self) -> bool {
        let session = &self.game.session;
        session.aided_by(Aid::Hints).is_some() && session.turn().is_some()
    }

    /// A hint is for a person here, who has a stone to place.
    pub(super) fn allows_hint(&self) -> bool {
        let (session, is_at_head) = (&self.game.session, self.is_at_head());
        let mover = session.turn().filter(|&seat| self.is_here(seat) && session.demand().is_none());
        let is_granted = |seat| self.board.has_had_hint || session.aids_left(seat, Aid::Hints) > 0;
        match self.rations_hints() {
            true => is_at_head && mover.is_some_and(is_granted),
            false if is_at_head => self.allows_coach() && mover.is_some(),
            false => self.allows_coach() && self.board.ending.is_none() && self.thought().is_none(),
        }
    }

    pub(super) fn set_coach(&mut self, coach: Option<Coach>) {
        self.board.is_asking = false;
        self.board.playout = None;
        let last = self.coach.take().filter(|last| last.coach == Coach::Review).map(|it| it.review);
        let review = match (coach, last) {
            (Some(Coach::Review), last) if self.allows_coach() => self.open_review(last),
            (None, Some(last)) => return self.close_review(&last),
            _ => Review::default(),
        };
        let is_hint = coach == Some(Coach::Hint) && self.allows_hint();
        is_hint.then(|| self.pay_for_hint());
        self.coach = coach.filter(|_| is_hint || self.allows_coach()).map(|coach| Coaching {
            coach,
            findings: Findings::default(),
            chosen: None,
            question: None,
            subject: None,
            analysis: Analysis::default(),
            review,
        });
        if coach == Some(Coach::Explorer) {
            self.handle_library(LibraryAction::Refresh);
        }
        self.board.is_result_dismissed = true;
        self.notice.take_if(|notice| !notice.is_warning());
        self.note_aid_in_play();
    }

    /// Ends a review where the game now stands. Closing it would put back what was on view before.
    fn drop_review(&mut self) {
        self.coach = None;
        self.set_coach(None);
    }

    pub(super) fn note_aid_in_play(&mut self) {
        if self.game.session.turn().is_some() && (self.is_at_home() || self.game.is_by_link()) {
            self.note_aid();
        }
    }

    /// Records that help is on view, in a game that is being played.
    pub(super) fn note_aid(&mut self) {
        let is_on_view = self.coach.is_some() || self.shows_threats();
        if is_on_view && self.game.membership().is_some() && !self.game.is_aided {
            self.game.is_aided = true;
            self.store(Change::Stepped);
        }
    }

    /// Asks afresh whenever what the coach is about has changed.
    fn follow_coach(&mut self) {
        let subject = match self.coach() {
            None | Some(Coach::Explorer) => return,
            Some(Coach::Analysis) => return self.follow_analysis(),
            // A review hides the clocks, so it ends when a move or Resume has set them going.
            Some(Coach::Review) if self.game.session.check(self.own_seat(), Act::Pause).is_ok() => {
                return self.drop_review();
            }
            Some(Coach::Review) => self.review_subject(),
            Some(_) => (self.board.moves.clone(), None),
        };
        if self.coach.as_ref().is_some_and(|it| it.subject.as_ref() != Some(&subject)) {
            let question = Some(self.new_question());
            let Some(it) = &mut self.coach else { return };
            (it.findings, it.subject, it.question) = (Findings::default(), Some(subject), question);
            it.chosen = (it.coach != Coach::Review).then_some(0);
        }
        self.follow_review();
    }

    /// What a hint or a review wants of the engine.
    pub fn coachs_question(&self) -> Option<Question> {
        let it = self.coach.as_ref()?;
        let (moves, winner) = it.subject.as_ref()?;
        let is_black = |color| color == Color::Black;
        let (task, milliseconds) = match it.coach {
            Coach::Hint if self.exercises_goal() == Some(question::Goal::Defend) => {
                (Task::Defence, HINT_MILLISECONDS)
            }
            Coach::Hint => (Task::Hint, HINT_MILLISECONDS),
            Coach::Analysis | Coach::Explorer => return None,
            Coach::Review => (
                Task::Review(winner.map(is_black), self.reviewed_person().map(is_black)),
                REVIEW_MILLISECONDS_PER_MOVE * moves.len() as u32,
            ),
        };
        let game = question::Game::new(self.record(), moves);
        Some(Question { game, task, level: TOP_LEVEL, milliseconds, seed: self.game_id as u32 })
    }

    pub(super) fn advise(&mut self, advice: Advice) {
        self.follow_exercise();

        let Some(it) = &mut self.coach else { return };
        match advice {
            Advice::Found { question, .. } if it.question != Some(question) => {}

            Advice::Found { findings, is_final, .. } => {
                it.findings = findings;
                it.question.take_if(|_| is_final);
                if it.coach == Coach::Review && is_final {
                    self.take_review();
                }
            }
            Advice::Failed(cause) => {
                it.question = None;
                self.notify(Notice::WorkerFailed(cause));
            }
            Advice::Follow => self.follow_coach(),
            Advice::Stop => it.question = None,
            Advice::Restart => it.subject = None,
            Advice::Reveal => self.reveal(),
            Advice::Choose(number) if it.coach == Coach::Review => self.show_moment(number),
            Advice::Choose(number) => it.chosen = Some(number),
            Advice::GoTo(number) => self.view_reviewed(number),
            Advice::TryAgain => self.try_again(),
            Advice::Analyse(action) => self.analyse(action),
        }
    }
}

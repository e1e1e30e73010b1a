//! A move that is tried rather than played, and lines that are played out over the board a stone at
//! a time. Neither touches the record. Lessons, puzzles and the review all use them.

use gobang_coach::question::{self, Goal, Question, Task, Verdict};
use gobang_rules::{Color, Move};
use gobang_session::TOP_LEVEL;

use super::{Announcement, Effect, Notice, Sound, State};

/// The worker has failed if a verdict takes this long.
const VERDICT_MILLISECONDS: u32 = 30_000;

/// Stones over the position on view. They go when anything else comes on view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playout {
    pub line: Vec<Move>,
    /// So many of them are on view.
    pub shown: usize,
    /// The first is a mistake.
    pub is_mistake: bool,
    /// The question that asks whether the first is right, until it is answered.
    pub awaits: Option<(u32, Goal)>,
    /// What was found wrong with it.
    pub verdict: Option<Verdict>,
}

#[derive(Debug)]
pub enum TrialAction {
    /// A person has chosen this move where a move is asked for.
    Try(Move),
    Judged(u32, Verdict),
    Failed(String),
    NextStone,
    Replay,
    Clear,
}

impl State {
    /// Whether a person's move is put to the coach before anything comes of it.
    pub(super) fn is_on_trial(&self) -> bool {
        self.board.is_asking || self.game.attempt().is_some() && self.is_at_head()
    }

    pub(super) fn handle_trial(&mut self, action: TrialAction) {
        match action {
            TrialAction::Try(play) => self.try_move(play),
            TrialAction::Judged(question, verdict) => {
                let awaited =
                    self.board.playout.take_if(|it| it.awaits.is_some_and(|it| it.0 == question));
                if let Some(&play) = awaited.as_ref().and_then(|it| it.line.first()) {
                    self.take_verdict(play, verdict);
                }
            }
            TrialAction::Failed(cause) => {
                self.board.playout = None;
                self.notify(Notice::WorkerFailed(cause));
            }
            TrialAction::NextStone => self.show_next_stone(),
            TrialAction::Replay => self.board.playout.iter_mut().for_each(|it| it.shown = 0),
            TrialAction::Clear => _ = self.board.playout.take_if(|it| it.awaits.is_none()),
        }
    }

    fn try_move(&mut self, play: Move) {
        let goal = if self.board.is_asking {
            self.chosen_moment().and_then(|it| it.goal)
        } else {
            self.exercises_goal()
        };
        let Some(goal) = goal.filter(|_| self.is_on_trial() && self.board.playout.is_none()) else {
            return;
        };
        self.notice.take_if(|notice| !notice.is_warning());
        let question = self.new_question();
        self.play_out(vec![play], false);
        self.board.playout.iter_mut().for_each(|it| it.awaits = Some((question, goal)));
        self.show_next_stone();
    }

    fn take_verdict(&mut self, play: Move, verdict: Verdict) {
        if !verdict.is_right {
            let line = [play].into_iter().chain(question::moves(&verdict.line)).collect();
            let verdict = Some(verdict.clone());
            self.board.playout =
                Some(Playout { line, shown: 1, is_mistake: true, awaits: None, verdict }.into());
        }
        match self.board.is_asking {
            true => self.take_better_move(play, verdict),
            false => self.take_exercises_move(play, verdict),
        }
    }

    pub(super) fn play_out(&mut self, line: Vec<Move>, is_mistake: bool) {
        self.board.preview = None;
        self.board.playout =
            Some(Playout { line, shown: 0, is_mistake, awaits: None, verdict: None }.into());
    }

    /// The colour of a line's move, counted from 0.
    pub fn color_in_line(&self, place: usize) -> Color {
        let mover = self.board.position.to_move();
        if place.is_multiple_of(2) { mover } else { !mover }
    }

    fn show_next_stone(&mut self) {
        let Some(playout) = &mut self.board.playout else { return };
        let (place, Some(&play)) = (playout.shown, playout.line.get(playout.shown)) else { return };
        playout.shown += 1;
        self.announcement = Some(Announcement::Played(self.color_in_line(place), play));
        self.effects.push(Effect::Play(Sound::Stone));
    }

    /// What the move on trial asks of the engine.
    pub fn trials_question(&self) -> Option<Question> {
        let playout = self.board.playout.as_ref()?;
        let (moves, (_, goal)) = ([&self.board.moves[..], &playout.line].concat(), playout.awaits?);
        let game = question::Game::new(self.record(), &moves);
        Some(Question {
            game,
            task: Task::Judge(goal),
            level: TOP_LEVEL,
            milliseconds: VERDICT_MILLISECONDS,
            seed: 0,
        })
    }
}

//! A review's moments, in plain words.

use gobang_coach::Puzzle;
use gobang_coach::question::{Goal, Kind, Moment};
use gobang_coach::reading::{after, blocks, fives, threes};
use gobang_engine::{Limits, Proof};
use gobang_i18n::{Key, Text, spaced};
use gobang_rules::{Color, Move, Outcome, Point};

use super::facts::{LONGEST_WIN, PROOF_NODES, Step};
use super::fault::{Better, Fault};
use super::lesson::lesson;
use crate::advice::LOST;
use crate::reasons::{self, row, solver};

/// The colour that is spoken to as "you", if one is.
#[derive(Clone, Copy)]
pub struct Voice(pub Option<Color>);

impl Voice {
    /// At the start of a sentence.
    pub fn subject(self, color: Color) -> Text {
        if self.0 == Some(color) { Key::ReviewYouFirst.into() } else { color.into() }
    }

    fn within(self, color: Color) -> Text {
        if self.0 == Some(color) { Key::ReviewYou.into() } else { color.into() }
    }

    fn played(self, step: &Step) -> Text {
        let played = match step.play.point() {
            Some(point) => Key::ReviewPlayed.with("point", point),
            None => Key::ReviewPassed.into(),
        };
        played.with("number", step.number).with("who", self.within(step.mover()))
    }

    pub fn praise(self, step: &Step) -> Option<Moment> {
        let (position, point) = (&step.before.position, step.play.point()?);
        let (reason, line) = match step.keeps_win() {
            Some(proof) => (reasons::of_win(position, proof), &proof.line[..]),
            None => (reasons::of_move(position, point), &[point][..]),
        };
        let answer = match (reasons::fork(position, line), step.keeps_win()) {
            (Some((fork, key)), Some(_)) if key == point => Key::ReviewGoodFork.with("shape", fork),
            _ => Text::sentences([
                Key::ReviewGood.with("reason", reason.words),
                reasons::key_move(position, line),
            ]),
        };
        Some(Moment {
            number: step.number,
            story: self.played(step),
            answer,
            rows: reason.rows,
            better: point.to_string(),
            line: spaced(line),
            ..Moment::default()
        })
    }

    pub fn fault(self, step: &Step, fault: &Fault) -> Moment {
        let position = &step.before.position;
        let (trouble, rows) = self.trouble(step, fault);
        let (better, goal, advice) = advice(step, fault);
        // What the mistake allowed is played out. If it allowed nothing, the win that it missed is.
        let (line, sequel) = match (&step.after.win, &fault.better) {
            (Some(proof), _) if fault.kind != Kind::MissedFive => {
                (format!("{} {}", step.play, spaced(&proof.line)), self.sequel(step, proof))
            }
            (_, Better::Win(proof)) => {
                (spaced(&proof.line), reasons::key_move_after_first(position, &proof.line))
            }
            _ => (step.play.to_string(), Text::default()),
        };
        let is_punishment = step.after.win.is_some() && fault.kind != Kind::MissedFive;
        let puzzle = match fault.better {
            Better::Win(proof) if matches!(fault.kind, Kind::MissedFive | Kind::MissedWin) => {
                Puzzle::new(position, proof.length as u8).to_string()
            }
            _ => String::new(),
        };
        Moment {
            number: step.number,
            kind: fault.kind,
            is_key: false,
            story: Text::sentences([self.played(step), trouble]),
            rows,
            goal: goal.filter(|_| fault.kind != Kind::Weak),
            answer: Text::sentences(if is_punishment {
                [sequel, advice]
            } else {
                [advice, sequel]
            }),
            better: spaced(better),
            line,
            puzzle,
            lesson: lesson(step, fault).into(),
        }
    }

    /// What was threatened or missed, without giving the answer away, and the rows that show it.
    fn trouble(self, step: &Step, fault: &Fault) -> (Text, Vec<String>) {
        let (position, us) = (&step.before.position, step.mover());
        let rows = |color, is_four| {
            position.threats(color).iter().filter(|it| it.is_four == is_four).map(row).collect()
        };
        let of = |key: Key, color| key.with("who", self.subject(color));
        let foul = match step.after.position.outcome() {
            Some(Outcome::Forbidden(foul)) => Key::CoachWasForbidden.with("foul", foul),
            _ => Text::default(),
        };
        let (words, rows) = match (fault.kind, &fault.better) {
            (Kind::MissedFive, _) => (of(Key::ReviewMissedFive, us), rows(us, true)),
            (Kind::IgnoredFour | Kind::Forbidden, _)
                if reasons::forbidden_block(position).is_some() =>
            {
                (of(Key::ReviewTrapped, !us), rows(!us, true))
            }
            (Kind::IgnoredFour, _) => (of(Key::ReviewLeftFour, !us), rows(!us, true)),
            (Kind::IgnoredThree, _) => {
                let left = threes(&step.after.position, !us);
                let is_half_done = left.len() < threes(position, !us).len();
                let key = if is_half_done { Key::ReviewLeftOneThree } else { Key::ReviewLeftThree };
                (of(key, !us), left.iter().map(row).collect())
            }
            (Kind::Forbidden, _) => {
                let shapes =
                    step.play.point().and_then(|it| position.fault(it)).map(|it| it.shapes);
                (Text::default(), shapes.iter().flatten().map(spaced).collect())
            }
            (Kind::MissedWin, Better::Win(proof)) => (
                of(Key::ReviewMissedWin, us).with("length", reasons::length(proof)),
                rows(us, false),
            ),
            (Kind::Losing, _) => self.danger(step),
            _ if step.blocks_three() => (Key::ReviewWeakBlock.into(), rows(!us, false)),
            _ => (Key::ReviewWeak.into(), Vec::new()),
        };
        (Text::sentences([words, foul]), rows)
    }

    /// Why a move that ignored nothing plain still lost.
    fn danger(self, step: &Step) -> (Text, Vec<String>) {
        let (position, next, them) = (&step.before.position, &step.after.position, !step.mover());
        let line = step.after.win.as_ref().map_or(&[][..], |proof| &proof.line);
        let was_threatened = || {
            solver()
                .solve(&after(position, Move::Pass), Limits::NONE.nodes(PROOF_NODES[1]))
                .proof()
                .is_some()
        };
        if !fives(next, !them).is_empty() {
            (Key::ReviewIdleFour.with("who", self.within(them)), Vec::new())
        } else if step.blocks_three() {
            (Key::ReviewWrongBlock.into(), threes(position, them).iter().map(row).collect())
        } else if let Some(&first) = line.first().filter(|_| was_threatened()) {
            // The stones that the attack starts from, without the point where it does.
            let stones =
                |row: &String| spaced(row.split(' ').filter(|&it| it != first.to_string()));
            let rows = reasons::of_move(next, first).rows.iter().map(stones).collect();
            (Key::ReviewThreatened.with("who", self.subject(them)), rows)
        } else {
            (Key::ReviewAllowed.with("who", self.within(them)), Vec::new())
        }
    }

    fn sequel(self, step: &Step, proof: &Proof) -> Text {
        let (position, who) = (&step.after.position, self.subject(!step.mover()));
        let words = match (&proof.line[..], reasons::fork(position, &proof.line)) {
            (&[point], _) => return Key::ReviewThenFive.with("who", who).with("point", point),
            (&[first, ..], Some((fork, key))) if key == first => {
                return Key::ReviewThenFork.with("who", who).with("point", key).with("shape", fork);
            }
            _ if proof.length > LONGEST_WIN => Key::ReviewThenLongWin.into(),
            _ => Key::ReviewThenWins.with("length", reasons::length(proof)),
        };
        Text::sentences([words.with("who", who), reasons::key_move(position, &proof.line)])
    }
}

/// The better move, what a player who looks for it has to achieve, and what to say of it.
fn advice(step: &Step, fault: &Fault) -> (Option<Point>, Option<Goal>, Text) {
    let position = &step.before.position;
    let (point, goal, words) = match fault.better {
        Better::Win(proof) => {
            let key = if proof.length == 1 { Key::ReviewFiveAt } else { Key::ReviewWinAt };
            (proof.line.first().copied(), Goal::Win(None), key.into())
        }
        Better::Hold(hold) => {
            let mut reason = reasons::of_move(position, hold.point);
            if step.blocks_three() && blocks(position).any(|it| it == hold.point) {
                reason.words = Key::ReviewOtherBlock.into();
            }
            let key = match (fault.kind, hold.score.chance() >= LOST, reason.is_vague) {
                (Kind::Weak, ..) => Key::ReviewPreferred,
                (_, true, true) => Key::ReviewJustHeld,
                (_, true, false) => Key::ReviewHeld,
                (_, false, true) => Key::ReviewJustResisted,
                (_, false, false) => Key::ReviewResisted,
            };
            (Some(hold.point), Goal::Hold, key.with("reason", reason.words))
        }
        Better::Block { point, is_hopeless } => (
            Some(point),
            Goal::Block,
            if is_hopeless { Key::ReviewBlockInVain } else { Key::ReviewBlockAt }.into(),
        ),
        Better::Nothing => return (None, None, Key::ReviewLostAlready.into()),
    };
    (point, Some(goal), point.map(|point| words.with("point", point)).unwrap_or_default())
}

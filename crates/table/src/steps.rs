//! Two versions of one game: how they stand to each other, and how one catches up.

use gobang_record::{Choice, Ending, NodeId, Record, Seat};
use gobang_rules::{Color, Move};

use crate::{Table, actor};

/// One thing that a player did.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Move(Move),
    Choice(Choice),
    End(Ending),
}

/// How another version of a game stands to ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    /// It has got exactly as far.
    Same,
    /// It goes on from ours.
    Newer,
    /// Ours goes on from it.
    Older,
    /// They part at the move with this number.
    Changed(usize),
    /// It has another rule, board or opening.
    Unrelated,
}

fn steps(record: &Record) -> Vec<Step> {
    let mut steps: Vec<_> = record.moves_to(record.head()).into_iter().map(Step::Move).collect();
    // Swap2's choices come after three stones, and after a choice and two more.
    for (&choice, at) in record.choices().unwrap_or_default().iter().zip([3, 6]) {
        steps.insert(steps.len().min(at), Step::Choice(choice));
    }
    let ending =
        record.ending_at(record.head()).filter(|ending| !matches!(ending, Ending::Board(_)));
    steps.extend(ending.map(Step::End));
    steps
}

fn shared<T: PartialEq>(ours: &[T], theirs: &[T]) -> usize {
    ours.iter().zip(theirs).take_while(|(our, their)| our == their).count()
}

/// How `theirs` stands to `ours`.
pub fn kinship(ours: &Record, theirs: &Record) -> Kinship {
    let start = |record: &Record| (record.position_at(NodeId::ROOT), record.choices().is_some());
    let (our_steps, their_steps) = (steps(ours), steps(theirs));
    let shared = shared(&our_steps, &their_steps);
    match (shared == our_steps.len(), shared == their_steps.len()) {
        _ if start(ours) != start(theirs) => Kinship::Unrelated,
        (true, true) => Kinship::Same,
        (true, false) => Kinship::Newer,
        (false, true) => Kinship::Older,
        (false, false) => Kinship::Changed(
            1 + our_steps[..shared].iter().filter(|step| matches!(step, Step::Move(_))).count(),
        ),
    }
}

/// In a newer version of our game, the number of the first move that was made for `seat`.
pub fn forged_move(ours: &Record, theirs: &Record, seat: Seat) -> Option<usize> {
    let mut game = ours.clone();
    game.go_to(game.head());
    for step in steps(theirs).into_iter().skip(steps(ours).len()) {
        let is_forged = match step {
            Step::End(Ending::Agreed) => Table::of(ours).draw_offer != Some(seat),
            Step::End(ending) => ending.winner().is_some_and(|winner| game.seat_of(winner) != seat),
            Step::Move(_) | Step::Choice(_) => actor(&game) == Some(seat),
        };
        if is_forged {
            return Some(game.path(game.head()).len() + 1);
        }
        take(&mut game, step);
    }
    None
}

fn take(record: &mut Record, step: Step) {
    match step {
        Step::Move(play) => _ = record.play(play),
        Step::Choice(choice) => _ = record.choose(choice),
        Step::End(ending) => _ = record.end(ending),
    }
}

/// Brings `ours` to where `theirs` stands. Moves of ours that it changes stay, as a variation.
pub fn follow(ours: &mut Record, theirs: &Record) {
    let (played, wanted) = (ours.moves_to(ours.head()), theirs.moves_to(theirs.head()));
    let same = shared(&played, &wanted);
    if let (Some(&old), Some(&new)) = (ours.path(ours.head()).get(same), wanted.get(same)) {
        ours.go_to(ours.parent(old).unwrap_or_default());
        _ = ours.play(new);
        ours.promote();
    }
    ours.go_to(ours.head());
    let wanted = steps(theirs);
    while !wanted.starts_with(&steps(ours)) && ours.undo() {}
    for &step in wanted.iter().skip(steps(ours).len()) {
        take(ours, step);
    }
    for seat in Color::ALL.map(|color| theirs.seat_of(color)) {
        if !theirs.name(seat).is_empty() {
            ours.set_name(seat, theirs.name(seat));
        }
    }
}

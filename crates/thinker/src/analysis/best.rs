//! The best moves: the search's, and before them any win that the solver proves.

use gobang_coach::question::{Findings, Remark};
use gobang_coach::reading::after;
use gobang_engine::{Engine, Inquiry, Limits, Variation};
use gobang_i18n::{Key, spaced};
use gobang_rules::{Move, Point, Position};

use super::{Work, estimate};
use crate::advice::{PROOF_NODES, nothing, winning};
use crate::reasons::solver;

/// The solver looks for a win in the slice with this number, with so many nodes: briefly at first,
/// and in earnest once the position has stayed on view.
const ATTEMPTS: [(u32, u64); 2] = [(0, PROOF_NODES / 10), (3, PROOF_NODES)];

pub struct Best {
    position: Position,
    lines: usize,
    ruled_out: Vec<Point>,
    inquiry: Inquiry,
    slices: u32,
    win: Option<Remark>,
    /// The moves that seemed to win, each with its proof if there is one.
    checked: Vec<(Point, Option<Remark>)>,
}

impl Best {
    pub fn new(position: Position, lines: usize, ruled_out: Vec<Point>) -> Self {
        let inquiry = Inquiry::new(&position, lines).without(ruled_out.iter().copied());
        Self { position, lines, ruled_out, inquiry, slices: 0, win: None, checked: Vec::new() }
    }

    fn find_win(&self, nodes: u64) -> Option<Remark> {
        let proof = solver().shortest().solve(&self.position, Limits::NONE.nodes(nodes)).proof()?;
        (!self.ruled_out.contains(proof.line.first()?)).then_some(())?;
        Some(Remark { line: spaced(&proof.line), ..winning(&self.position, &proof)? })
    }

    fn prove(&self, point: Point) -> Option<Remark> {
        let next = after(&self.position, Move::Place(point));
        let mut proof =
            solver().shortest().defend(&next, Limits::NONE.nodes(PROOF_NODES / 10)).proof()?;
        proof.line.insert(0, point);
        proof.length += 1;
        Some(Remark { line: spaced(&proof.line), ..winning(&self.position, &proof)? })
    }

    fn remark(&mut self, Variation { moves, score, .. }: &Variation) -> Option<Remark> {
        let (&point, seems_won) =
            (moves.first()?, score.chance() > 0.5 && score.moves_to_five().is_some());
        if seems_won && self.checked.iter().all(|it| it.0 != point) {
            self.checked.push((point, self.prove(point)));
        }
        let proved = self.checked.iter().find(|it| it.0 == point).and_then(|it| it.1.clone());
        proved.or_else(|| estimate(self.position.to_move(), moves, *score, score.chance()))
    }
}

impl Work for Best {
    fn go_on(&mut self, engine: &mut Engine, limits: Limits) -> Findings {
        let mut analysis = engine.inquire(&mut self.inquiry, limits, &mut |_| {});
        if analysis.depth == 0 {
            // Until each move has been looked at, the values are no opinion at all.
            analysis = engine.inquire(&mut self.inquiry, Limits::NONE.depth(1), &mut |_| {});
        }
        if let Some(&(_, nodes)) =
            ATTEMPTS.iter().find(|it| it.0 == self.slices && self.win.is_none())
        {
            self.win = self.find_win(nodes);
        }
        self.slices += 1;
        let mut remarks: Vec<_> =
            analysis.variations.iter().filter_map(|it| self.remark(it)).collect();
        if let Some(win) = &self.win {
            remarks.retain(|it| it.better != win.better);
            remarks.insert(0, win.clone());
            remarks.truncate(self.lines);
        }
        if remarks.is_empty() {
            return Findings { is_complete: true, ..nothing(&self.position) };
        }
        Findings {
            summary: Key::CoachDepth.with("depth", analysis.depth),
            remarks,
            is_complete: self.inquiry.is_settled() && self.slices > ATTEMPTS[1].0,
            ..Findings::default()
        }
    }
}

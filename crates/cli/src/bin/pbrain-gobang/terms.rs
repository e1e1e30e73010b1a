//! What INFO has said: the rule, and the limits on time and memory.

use std::time::Duration;

use gobang_rules::Rule;

use crate::command::Failure;

/// Kept back from each move, for the pipes and the scheduler.
const MARGIN_MILLISECONDS: i64 = 30;
/// A move takes no more than this share of the match's remaining time.
const MOVES_AHEAD: i64 = 15;
/// The program's own needs, besides the hash table.
const RESERVED_BYTES: i64 = 8 << 20;
const MAX_TABLE_BYTES: i64 = 64 << 20;

pub struct Terms {
    rule: i64,
    timeout_turn: i64,
    timeout_match: i64,
    time_left: Option<i64>,
    max_memory: i64,
}

impl Default for Terms {
    fn default() -> Self {
        Self { rule: 0, timeout_turn: 1000, timeout_match: 0, time_left: None, max_memory: 0 }
    }
}

impl Terms {
    pub fn set(&mut self, key: &str, value: i64) {
        match key {
            "rule" => self.rule = value,
            "timeout_turn" => self.timeout_turn = value,
            "timeout_match" => (self.timeout_match, self.time_left) = (value, None),
            "time_left" => self.time_left = Some(value),
            "max_memory" => self.max_memory = value,
            _ => {}
        }
    }

    pub fn rule(&self) -> Result<Rule, Failure> {
        match self.rule {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Standard),
            4 | 5 => Ok(Rule::Renju),
            _ => Err(Failure::Error("the rule must be 0, 1 or 4")),
        }
    }

    pub fn begin_game(&mut self) {
        self.time_left = self.time_left.filter(|_| self.timeout_match <= 0);
    }

    fn time_left(&self) -> Option<i64> {
        // Some managers send a time of 0 along with a match that has no limit.
        let is_limited = self.timeout_match > 0;
        self.time_left
            .filter(|&left| is_limited || left != 0)
            .or(is_limited.then_some(self.timeout_match))
    }

    pub fn time_for_move(&self) -> Duration {
        let share = self.time_left().map_or(i64::MAX, |left| left / MOVES_AHEAD);
        let limit = self.timeout_turn.min(share).max(0);
        Duration::from_millis((limit - MARGIN_MILLISECONDS.min(limit / 2)).unsigned_abs())
    }

    /// Keeps the match's time, for a manager that does not report it.
    pub fn charge(&mut self, used: Duration) {
        self.time_left =
            self.time_left().map(|left| left.saturating_sub(used.as_millis() as i64 + 1));
    }

    /// No larger than the time can fill: a table takes time to clear.
    pub fn table_bytes(&self) -> Result<usize, Failure> {
        let useful = self.timeout_turn.clamp(8, 1 << 20) << 14;
        let allowed = match self.max_memory {
            ..=0 => MAX_TABLE_BYTES,
            1..RESERVED_BYTES => return Err(Failure::Error("at least 8 MB of memory is needed")),
            bytes => (bytes - RESERVED_BYTES) * 3 / 4,
        };
        Ok(useful.min(allowed).clamp(1 << 16, MAX_TABLE_BYTES) as usize)
    }
}

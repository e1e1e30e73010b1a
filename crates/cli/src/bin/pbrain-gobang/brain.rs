//! Carries out commands. One that fails changes nothing.

use std::time::Instant;

use gobang_engine::{Engine, Level, Limits};
use gobang_rules::{Color, Move, Point, Position, Setup, SetupError, Size};

use crate::command::{Command, Failure};
use crate::terms::Terms;

/// Stones in the order of play, each with whether it is the brain's own.
type Stones = Vec<(Point, bool)>;

pub struct Brain {
    level: Level,
    nodes: u64,
    seed: u64,
    terms: Terms,
    size: Option<Size>,
    stones: Stones,
    /// This game's engine, with the size of its table.
    engine: Option<(usize, Engine)>,
}

impl Brain {
    pub fn new(level: Level, nodes: u64, seed: u64) -> Self {
        let terms = Terms::default();
        Self { level, nodes, seed, terms, size: None, stones: Vec::new(), engine: None }
    }

    /// The answer, if the command has one.
    pub fn obey(&mut self, command: Command) -> Result<Option<String>, Failure> {
        Ok(Some(match command {
            Command::Info(key, value) => {
                value.inspect(|&value| self.terms.set(&key, value));
                return Ok(None);
            }
            Command::About => {
                format!(r#"name="Gobang", version="{}""#, env!("CARGO_PKG_VERSION"))
            }
            Command::Start(size) => self.start(size),
            Command::Restart => self.start(self.size()?),
            Command::Begin => self.think(self.stones.clone(), Self::reply)?,
            Command::Turn(point) => {
                self.think([&self.stones[..], &[(point, false)]].concat(), Self::reply)?
            }
            Command::Board(stones) => self.think(stones, Self::reply)?,
            Command::Swap2(points) if [0, 3, 5].contains(&points.len()) => {
                // The brain would move next, so the last stone counts as the opponent's.
                self.think(
                    points.into_iter().zip([false, true].into_iter().cycle()).collect(),
                    Self::swap2,
                )?
            }
            Command::Swap2(_) => return Err(Failure::Error("Swap2 takes 0, 3 or 5 stones")),
            Command::TakeBack(point) => {
                let place = self.stones.iter().position(|&(other, _)| other == point);
                self.stones.remove(place.ok_or(Failure::Error("no stone is there"))?);
                "OK".into()
            }
        }))
    }

    fn size(&self) -> Result<Size, Failure> {
        self.size.ok_or(Failure::Error("START must come first"))
    }

    fn start(&mut self, size: Size) -> String {
        (self.size, self.engine) = (Some(size), None);
        self.stones.clear();
        self.terms.begin_game();
        self.seed = self.seed.wrapping_add(1);
        "OK".into()
    }

    /// The position with the brain to move. It has Black unless the opponent has more stones.
    fn position(&self, stones: &Stones) -> Result<Position, Failure> {
        let own = stones.iter().filter(|&&(_, is_own)| is_own).count();
        let us = if 2 * own < stones.len() { Color::White } else { Color::Black };
        let mut setup = Setup::default();
        (setup.size, setup.rule, setup.first) = (self.size()?, self.terms.rule()?, us);
        setup.stones =
            stones.iter().map(|&(at, is_own)| (at, if is_own { us } else { !us })).collect();
        match Position::new(&setup) {
            Ok(position) if position.outcome().is_none() => Ok(position),
            Err(SetupError::OffBoard(_)) => Err(Failure::Error("a point is off the board")),
            Err(SetupError::Doubled(_)) => Err(Failure::Error("a point is occupied")),
            _ => Err(Failure::Error("the game is over")),
        }
    }

    fn think(
        &mut self,
        stones: Stones,
        decide: fn(&mut Self, &mut Engine, &Position, Limits) -> String,
    ) -> Result<String, Failure> {
        let start = Instant::now();
        let (position, table) = (self.position(&stones)?, self.terms.table_bytes()?);
        // The lower levels clear their table for every move, which a large one is too slow for.
        let clears = self.level < Level::Master;
        let fits = |bytes| table.allow(bytes) && !(clears && bytes > 2 * table.best);
        let kept = self.engine.take().filter(|(bytes, _)| fits(*bytes));
        let (bytes, mut engine) = kept.unwrap_or_else(|| {
            let mut engine = Engine::new(table.best);
            engine.reset(self.seed);
            (table.best, engine)
        });
        let clock = || start.elapsed();
        let limits = Limits::NONE.nodes(self.nodes).time(self.terms.time_for_move(), &clock);
        self.stones = stones;
        let answer = decide(self, &mut engine, &position, limits);
        self.engine = Some((bytes, engine));
        self.terms.charge(start.elapsed());
        Ok(answer)
    }

    fn reply(&mut self, engine: &mut Engine, position: &Position, limits: Limits) -> String {
        if self.level < Level::Master {
            // As in the page, these levels bring nothing along from the last move.
            engine.reset(self.seed);
        }
        let chosen = engine.play(position, self.level, limits, &mut |_| {}).and_then(Move::point);
        // The protocol has no pass, so a forbidden point has to do.
        let any = || position.size().points().find(|&point| position.stone(point).is_none());
        self.place(chosen.or_else(any).as_slice())
    }

    fn swap2(&mut self, engine: &mut Engine, position: &Position, limits: Limits) -> String {
        let stones = self.stones.len();
        if stones == 0 {
            return self.place(&engine.balance(position, 3, self.level, limits));
        }
        match engine.choose_color(position, stones == 3, self.level, limits.share(2)) {
            Some(Color::White) => self.reply(engine, position, limits),
            Some(Color::Black) => {
                self.stones.iter_mut().for_each(|(_, is_own)| *is_own = !*is_own);
                "SWAP".into()
            }
            None => self.place(&engine.balance(position, 2, self.level, limits)),
        }
    }

    /// Places stones of alternating colours, the brain's own first.
    fn place(&mut self, points: &[Point]) -> String {
        self.stones.extend(points.iter().copied().zip([true, false].into_iter().cycle()));
        let words: Vec<_> =
            points.iter().map(|at| format!("{},{}", at.column(), at.row())).collect();
        words.join(" ")
    }
}

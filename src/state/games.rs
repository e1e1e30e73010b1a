//! One game giving way to the next.

use gobang_record::{Ending, Record, Seat, save};
use gobang_rules::{Color, Rule, Setup, Size};
use gobang_table::{Clock, Table, TimeControl, color_of};

use super::{Announcement, Change, Effect, Notice, Opener, State};

/// A backup is suggested each time that this many more games have been played.
const GAMES_PER_BACKUP: u32 = 30;

/// What the players agree on before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub size: Size,
    pub rule: Rule,
    pub swap2: bool,
    pub first: Color,
    pub time: Option<TimeControl>,
    pub first_to: u8,
    pub reset_score: bool,
    /// The computer's level, or 0, for whoever opens and for the other. `None` keeps the players.
    pub levels: Option<[u8; 2]>,
}

impl Terms {
    pub fn black_must_open(self) -> bool {
        self.rule == Rule::Renju || self.swap2
    }

    pub fn opening_color(self) -> Color {
        if self.black_must_open() { Color::Black } else { self.first }
    }

    fn record(self) -> Record {
        let mut setup = Setup::default();
        (setup.size, setup.rule) = (self.size, self.rule);
        setup.first = self.opening_color();
        let mut record = Record::new(setup).unwrap_or_default();
        if self.swap2 {
            record.use_swap2();
        }
        record
    }
}

impl State {
    /// The terms of the game on the board, with the match that the next game belongs to.
    pub fn terms(&self) -> Terms {
        let kept = self.kept_match().filter(|_| self.table.puzzle.is_some());
        let Setup { size, rule, first, .. } = *kept.as_ref().unwrap_or(&self.record).setup();
        let table = self.kept_match().as_ref().map_or(self.table.clone(), Table::of);
        let time = table.clock.or(table.stowed_clock).map(|clock| clock.control());
        let swap2 = self.record.choices().is_some();
        Terms {
            size,
            rule,
            first,
            swap2,
            time,
            first_to: table.first_to,
            reset_score: false,
            levels: None,
        }
    }

    /// Whether the record on the board came from elsewhere, and is no part of the match.
    pub(super) fn is_visiting(&self) -> bool {
        match self.table.started {
            _ if self.table.puzzle.is_some() => true,
            None => self.record.node_count() > 0,
            started => started == self.settings.visitor,
        }
    }

    /// While such a record is on the board: the match that it interrupted, as an empty game.
    fn kept_match(&self) -> Option<Record> {
        self.is_visiting()
            .then(|| save::read(self.settings.kept_match.as_bytes()).unwrap_or_default())
    }

    /// Gives `record` the players, score and clocks that follow the game on the board. Unless
    /// `opener` says who has the first seat, the players keep their colours.
    fn seat_players(&self, mut record: Record, opener: Option<Seat>) -> Record {
        let kept = self.kept_match();
        let last = kept.as_ref().unwrap_or(&self.record);
        let by_color = || {
            if record.choices().is_some() {
                Seat::First
            } else {
                last.seat_of(record.setup().first)
            }
        };
        let opener = opener.filter(|_| kept.is_none()).unwrap_or_else(by_color);
        Table::of(last).next(last, opener).store(&mut record);
        for (seat, earlier) in Seat::ALL.into_iter().zip([opener, !opener]) {
            record.set_name(seat, last.name(earlier));
        }
        record
    }

    pub(super) fn next_game(&mut self) -> Vec<Effect> {
        if self.table.puzzle.is_some() {
            return vec![Effect::NextPuzzle];
        }
        // A rematch by link takes the place of the match that the link interrupted.
        self.settings.visitor.take_if(|_| self.table.here.is_some());
        let opener = match (self.settings.opener, self.ending) {
            (Opener::Same, _) => Seat::First,
            (Opener::Alternate, _) | (_, Some(Ending::Agreed)) => Seat::Second,
            (_, Some(Ending::Resigned(loser) | Ending::Time(loser))) => self.record.seat_of(loser),
            _ => self.record.seat_of(self.position.to_move()),
        };
        self.new_game(Terms { first: color_of(&self.record, opener), ..self.terms() }, Some(opener))
    }

    pub(super) fn new_game(&mut self, terms: Terms, opener: Option<Seat>) -> Vec<Effect> {
        let mut record = self.seat_players(terms.record(), opener);
        terms.levels.inspect(|&levels| self.seat_computers(&mut record, levels));
        let mut table = Table::of(&record);
        (table.first_to, table.clock) = (terms.first_to, terms.time.map(Clock::new));
        if terms.reset_score {
            table.earlier_wins = [0; 2];
        }
        // Play by link goes on only into the next game.
        table.here.take_if(|_| opener.is_none());
        table.stowed_clock = None;
        table.store(&mut record);
        self.start(record)
    }

    /// The computer's levels in the game that Restart would begin, for Black and for White.
    pub fn levels_by_color(&self) -> [u8; 2] {
        Table::of(&self.seat_players(Record::default(), None)).levels
    }

    pub(super) fn change_players(&mut self, levels: [u8; 2]) -> Vec<Effect> {
        if !self.is_live() {
            return Vec::new();
        }
        let mut record = std::mem::take(&mut self.record);
        self.seat_computers(&mut record, levels);
        record.go_to(record.head());
        (self.record, self.dialog, self.halt) = (record, None, None);
        self.refresh(Announcement::Seated);
        vec![Effect::Store(Change::Stepped), Effect::Store(Change::Settings)]
    }

    pub(super) fn play_on_from(&mut self, setup: Setup) -> Vec<Effect> {
        self.start(self.seat_players(Record::new(setup).unwrap_or_default(), None))
    }

    /// Starts a game from which Undo leads back to the present one.
    fn start(&mut self, record: Record) -> Vec<Effect> {
        (self.halt, self.coach, self.sparring) = (None, None, None);
        let (is_change, was_played) =
            (record != self.record || self.loading, self.table.started.is_some());
        (self.dialog, self.record) = (None, record);
        self.refresh(Announcement::Cleared);
        let mut effects: Vec<_> =
            is_change.then_some(Effect::Store(Change::Cleared)).into_iter().collect();
        effects.push(Effect::Store(Change::Settings));
        if was_played {
            self.settings.games_since_backup = self.settings.games_since_backup.saturating_add(1);
            if self.settings.games_since_backup.is_multiple_of(GAMES_PER_BACKUP) {
                self.notify(Notice::BackUp);
            }
        }
        effects
    }

    pub(super) fn import(&mut self, record: Record, change: Change) -> Vec<Effect> {
        self.halt = None;
        self.resume(record);
        vec![Effect::Store(change), Effect::Store(Change::Settings)]
    }

    /// Opens an earlier game. A finished one leaves the match as it is. One that the same two
    /// players go on with joins it.
    pub(super) fn revisit(&mut self, record: Record) -> Vec<Effect> {
        let mut effects = self.resume(record);
        let kept = save::read(self.settings.kept_match.as_bytes()).unwrap_or_default();
        let (ours, theirs) = (self.table.cards(), Table::of(&kept));
        let is_same = |card: usize| self.record.name(ours[card]) == kept.name(theirs.cards()[card]);
        if self.table.here.is_some() || theirs.here.is_some() {
            // A match by link keeps its own score.
        } else if !self.is_open() {
            self.settings.visitor = self.table.started;
        } else if is_same(0) && is_same(1) {
            self.set_table(&|table| {
                table.earlier_wins = theirs.earlier_wins;
                (table.swapped != theirs.swapped).then(|| table.earlier_wins.reverse());
            });
            effects.push(Effect::Store(Change::Stepped));
        }
        effects
    }

    /// Remembers the match, since another record is about to take the board.
    pub(super) fn keep_match(&mut self) {
        if !self.is_visiting() && !self.loading {
            self.settings.kept_match = save::write(&self.seat_players(self.terms().record(), None));
        }
    }

    pub(super) fn follow_link(&mut self, record: Record) -> Vec<Effect> {
        let replaces_a_game = self.record.node_count() > 0 || self.loading;
        if record == self.record && !self.loading {
            self.show(record);
            return Vec::new();
        }
        let effects = self.import(record, Change::Replaced);
        if replaces_a_game {
            self.notify(Notice::LinkOpened);
        }
        effects
    }

    pub(super) fn show(&mut self, record: Record) {
        let (before, is_first) = (self.moves(), self.revision == 0);
        self.record = record;
        self.refresh(Announcement::Opened { stones: self.record.position().stones().count() });
        self.resume_sparring();
        // A game that has grown by one move is being played in another tab.
        if let Some((&play, _)) = self.moves().split_last().filter(|(_, rest)| **rest == before) {
            self.announcement = Some(Announcement::Played(!self.position.to_move(), play));
            self.is_following = !is_first;
        }
    }
}

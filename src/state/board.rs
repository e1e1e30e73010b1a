//! Which game is on the board, and what of it is on view.

use gobang_library::large;
use gobang_protocol::Id;
use gobang_record::{Ending, NodeId, Record, Seat};
use gobang_rules::{Color, Move, Point, Position, Symmetry};
use gobang_session::{Game, GameId, Millis};

use super::{
    Action, Announcement, Change, Coach, Errand, LiveAction, LiveErrand, Notice, Playout, Sparring,
    State,
};

/// A tab has seen another's write within so long.
const CROSSING_MILLISECONDS: Millis = 1000;

/// What the page knows of the game on the board, and does not store.
#[derive(Debug, Default)]
pub struct OnBoard {
    /// The position at the record's cursor, or the editor's.
    pub position: Position,
    /// The moves that lead to the cursor.
    pub moves: Vec<Move>,
    /// How the game stands ended at the cursor.
    pub ending: Option<Ending>,
    pub forbidden: Vec<Point>,
    /// The point that a first tap chose, waiting for the second.
    pub preview: Option<Point>,
    pub is_result_dismissed: bool,
    pub is_autoplaying: bool,
    /// How the board is turned. The record knows nothing of it.
    pub symmetry: Symmetry,
    /// The record is a stand-in until storage has fetched the real one.
    pub is_loading: bool,
    /// The record is large and new here, so it is not shown until storage has it.
    pub(super) is_arriving: bool,
    pub sparring: Option<Sparring>,
    pub playout: Option<Box<Playout>>,
    /// The review asks for a better move here.
    pub is_asking: bool,
    /// One of the handicap's hints has been used for this position.
    pub(super) has_had_hint: bool,
    /// The player has asked the computer to move now.
    pub is_hurried: bool,
    /// The last move was made in another tab, whose computer should be the one to reply.
    pub is_following: bool,
    /// When a person here made the move that is on view.
    pub(super) moved_at: Option<Millis>,
    /// The game was over when it came to the board, so Undo only looks back.
    pub(super) is_settled: bool,
    /// So many moves came with the record. Undo only looks back through those too.
    pub(super) kept_moves: usize,
    /// Counts the changes of what is on view.
    pub(super) revision: u32,
    /// What each point had before a label was written there, in this position.
    pub(super) overwritten: Vec<(Point, String)>,
    /// The nodes that Undo has left without changing the game, the last one first.
    pub(super) trail: Vec<NodeId>,
    pub(super) before_delete: Option<Record>,
}

/// Why a stored game comes to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The page has loaded, or another tab has changed the game.
    Following,
    /// Undo or Redo has led from one of a tab's games to the next.
    Home,
    Visit,
    Review,
}

impl State {
    pub fn record(&self) -> &Record {
        self.game.record()
    }

    pub(super) fn is_being_saved(&self) -> bool {
        self.board.is_arriving && self.storage.saving
    }

    /// Whether the board is empty until storage has fetched its record, or taken it.
    pub fn awaits_storage(&self) -> bool {
        self.board.is_loading || self.is_being_saved()
    }

    /// Whether the game itself is on view, rather than an earlier move or a variation.
    pub fn is_at_head(&self) -> bool {
        self.is_ready() && self.game.session.is_at_head()
    }

    /// Whose turn it is in the position on view.
    pub fn turn(&self) -> Option<Seat> {
        match self.is_at_head() {
            true => self.game.session.turn(),
            false if self.board.ending.is_some() => None,
            false => Some(self.record().seat_of(self.board.position.to_move())),
        }
    }

    /// The ending for the result box, while that is open. An exercise has a box of its own.
    pub fn result(&self) -> Option<Ending> {
        let has_box = !self.board.is_result_dismissed && self.game.attempt().is_none();
        self.board.ending.filter(|_| has_box && !self.awaits_storage())
    }

    /// Shows a game from storage.
    pub(super) fn show(&mut self, id: GameId, mut game: Game, arrival: Arrival) {
        if arrival != Arrival::Following {
            if id != self.game_id && self.pause_since_leaving(id, &mut game) {
                self.store(Change::Stepped);
            }
            let is_earlier = game.membership().is_some() && id != self.home.game;
            if is_earlier && arrival != Arrival::Home && !game.session.is_at_head() {
                // An earlier game opens at its end, wherever it was last looked at.
                game.session.view(game.record().head());
                game.set_sparring(Default::default());
                self.store(Change::Stepped);
            }
            self.reopen(id, game);
        } else if id == self.game_id
            && self.table_on_board().is_some()
            && game.session.ending().is_none()
        {
            // This tab hears of it from the server.
            return;
        } else if id == self.game_id && self.has_crossed(game.record()) {
            let id = self.new_id();
            return self.go_on_as(id, Change::Replaced);
        } else if id == self.game_id && !self.board.is_loading {
            self.follow_other_tab(game);
        } else {
            self.reopen(id, game);
            self.board.is_settled &= !self.is_at_home() || self.game.is_settled;
        }
        if arrival == Arrival::Home || self.is_at_home() {
            self.make_home();
        }
        // A backup may have brought the game further than its match knows.
        let before = self.match_of_game().cloned();
        self.score_game();
        if self.match_of_game() != before.as_ref() {
            self.store(Change::Shared);
        }
        if self.is_at_home() && self.board.is_settled && !self.game.is_settled {
            // A reload must not make it the game just played again.
            self.game.is_settled = true;
            self.store(Change::Stepped);
        }
        self.resume_sparring();
        if arrival == Arrival::Review {
            self.use_feature(Action::Coach(Some(Coach::Review)));
        }
    }

    fn reopen(&mut self, id: GameId, game: Game) {
        self.put_on_board(id, game);
        if self.game.session.moves() > 0 {
            self.hold_computers();
        }
    }

    /// Whether another tab has stored this over a move that was made here in the same moment.
    fn has_crossed(&self, theirs: &Record) -> bool {
        let follow =
            |node, &play| theirs.children(node).find(|&next| theirs.move_at(next) == Some(play));
        self.board.moved_at.is_some_and(|time| self.now < time + CROSSING_MILLISECONDS)
            && self.board.moves.iter().try_fold(NodeId::ROOT, follow).is_none()
    }

    fn follow_other_tab(&mut self, mut game: Game) {
        self.roster.label(&mut game);
        let before = std::mem::take(&mut self.board.moves);
        self.game = game;
        // Whoever finished it there may have gone on from it.
        self.board.is_settled = self.game.session.ending().is_some();
        if self.editor.is_some() {
            // The draft stays on view, and leaving it shows the game as it is by then.
            return;
        }
        self.refresh_opened();
        if let Some((&play, _)) = self.board.moves.split_last().filter(|(_, rest)| **rest == before)
        {
            self.announcement = Some(Announcement::Played(!self.board.position.to_move(), play));
            self.board.is_following = true;
        }
    }

    /// Puts a game in the place of the one on the board. The tab's match stays as it is.
    pub(super) fn put_on_board(&mut self, id: GameId, mut game: Game) {
        if id != self.game_id {
            self.note_leaving();
            self.has_gone_on = true;
        }
        if game.identity == Default::default() {
            game.identity.id = Some(id);
        }
        self.roster.label(&mut game);
        // A record that the computer has taken over is practice too, but has no players of ours.
        let is_from_editor =
            game.is_practice && game.membership().is_none() && game.players != [0; 2];
        let is_being_played = id == self.home.game
            || game.is_by_link()
            || game.table.is_some()
            || game.attempt().is_some()
            || is_from_editor;
        self.board = OnBoard {
            is_settled: game.session.ending().is_some() && game.attempt().is_none(),
            kept_moves: if is_being_played { 0 } else { game.session.moves() },
            revision: self.board.revision,
            ..OnBoard::default()
        };
        game.table.inspect(|&table| self.run(Errand::Live(LiveErrand::Recall(Id(table), None))));
        (self.game, self.game_id) = (game, id);
        (self.coach, self.halt, self.pen, self.typed_names) = (None, None, None, [None, None]);
        self.refresh_opened();
    }

    /// Shows a game that storage does not hold in this form, and has it stored.
    pub(super) fn bring_to_board(&mut self, id: GameId, mut game: Game) {
        let is_same = id == self.game_id && !self.board.is_loading;
        if !is_same {
            self.pause_since_leaving(id, &mut game);
        }
        self.put_on_board(id, game);
        self.board.is_arriving = large::is_large(self.record());
        self.close_dialog();
        self.store(if is_same { Change::Edited } else { Change::Replaced });
    }

    pub(super) fn await_game(&mut self, id: GameId) {
        if id != self.game_id {
            self.put_on_board(id, Game::default());
        }
        self.board.is_loading = true;
    }

    pub(super) fn do_without(&mut self, id: GameId) {
        if self.live.as_ref().is_some_and(|live| live.seat.game == Some(Id(id))) {
            self.use_feature(Action::Live(LiveAction::Missing));
        } else if id == self.home.game || id == self.game_id {
            self.start_afresh();
        } else {
            self.notify(Notice::GameUnreadable(String::new()));
        }
    }

    pub(super) fn go_on_as(&mut self, id: GameId, change: Change) {
        if self.is_at_home() {
            self.home.game = id;
        }
        self.game_id = id;
        self.store(change);
    }

    /// Lets the game be changed again, by someone who has said that they mean to.
    pub(super) fn unsettle(&mut self) {
        (self.board.is_settled, self.board.kept_moves, self.game.is_settled) = (false, 0, false);
    }

    pub(super) fn refresh_opened(&mut self) {
        self.refresh(Announcement::Undone);
        let stones = self.board.position.stones().count();
        self.announcement = Some(Announcement::Opened { stones });
    }

    /// Brings all that is on view up to date with the record.
    pub(super) fn refresh(&mut self, announcement: Announcement) {
        let (session, record) = (&self.game.session, self.game.record());
        let position = record.position();
        let ending = session.ending().filter(|_| session.is_at_head());
        self.board = OnBoard {
            moves: record.moves_to(record.cursor()),
            ending: ending.or(position.outcome().map(Ending::Board)),
            sparring: self.board.sparring,
            symmetry: self.board.symmetry,
            is_settled: self.board.is_settled,
            kept_moves: self.board.kept_moves,
            revision: self.board.revision.wrapping_add(1),
            ..OnBoard::default()
        };
        self.set_position(position);
        self.announcement = Some(announcement);
        self.coach.take_if(|coaching| coaching.coach == Coach::Hint);
        self.notice.take_if(|notice| !notice.is_warning());
        self.leave_editor();
    }

    pub(super) fn set_position(&mut self, position: Position) {
        let matters = position.to_move() == Color::Black && position.outcome().is_none();
        self.board.forbidden =
            if matters { position.forbidden_points().collect() } else { Vec::new() };
        self.board.position = position;
    }
}

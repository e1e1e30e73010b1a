//! One game giving way to the next.

use gobang_record::Record;
use gobang_rules::{Color, Setup};
use gobang_session::{Card, Game, GameId, Match, Terms};

use super::learn::LearnAction;
use super::{Action, Announcement, Arrival, Change, Dialog, LinkAction, LiveAction, Notice, State};

/// A backup is suggested each time that this many more games have been played.
const GAMES_PER_BACKUP: u32 = 30;

/// What the players ask for in a new game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NewGame {
    pub terms: Terms,
    /// The computer's level with Black and with White, or 0 for a person.
    pub levels: [u8; 2],
    /// Between two people, who takes Black, if not the one who has it.
    pub black: Option<Card>,
    pub reset_score: bool,
}

impl State {
    /// The game that Restart would begin.
    pub fn same_again(&self) -> NewGame {
        let home = self.home_match();
        let levels = [home.black, !home.black].map(|card| home.players[card as usize].computer);
        NewGame { terms: home.terms, levels, ..NewGame::default() }
    }

    /// A game on the same terms, which Black opens, with the computer at these levels.
    pub fn against(&self, levels: [u8; 2]) -> NewGame {
        let terms = Terms { first: Color::Black, ..self.home_match().terms.with_handicap(None) };
        NewGame { terms, levels, ..NewGame::default() }
    }

    pub(super) fn restart(&mut self) {
        if self.is_in_lesson() {
            return self.use_feature(LearnAction::Restart.into());
        }
        self.start_afresh();
    }

    /// Puts an empty board in the place of the match's present game.
    pub(super) fn start_afresh(&mut self) {
        self.start(self.home_match());
    }

    /// Whether the match's game is on the board, and waits for White's first move.
    pub(super) fn is_white_about_to_open(&self) -> bool {
        let is_untouched = self.record().node_count() == 0 && self.editor.is_none();
        self.is_at_home() && is_untouched && self.board.position.to_move() == Color::White
    }

    pub(super) fn next_game(&mut self) {
        if self.game.attempt().is_some() {
            return self.use_feature(LearnAction::Next.into());
        }
        if self.table_on_board().is_some() {
            return self.use_feature(Action::Live(LiveAction::NextGame));
        }
        if self.tournament_game == Some(self.game_id) {
            return self.open(Dialog::Club);
        }
        if self.game.is_by_link() {
            return self.use_feature(Action::Link(LinkAction::NextGame));
        }
        let mut home = self.home_match();
        if self.is_at_home() {
            self.pass_opening(&mut home);
        } else if !self.has_home_begun() && !self.settings.black_opens {
            let session = &self.game.session;
            home.terms.first = session.color(self.settings.opener.after(session));
        }
        self.start(home);
    }

    /// Settles who opens the game after the one on the board.
    pub(super) fn pass_opening(&self, next: &mut Match) {
        next.let_open(&self.game, self.settings.opener.after(&self.game.session));
    }

    pub(super) fn new_game(&mut self, NewGame { mut terms, levels, black, reset_score }: NewGame) {
        let mut home = self.home_match();
        let before = home.players.map(|player| player.computer);
        if (levels[0] == 0) != (levels[1] == 0) {
            // The person keeps their card, whatever colour they take.
            let person = if before[0] > 0 && before[1] == 0 { Card::Second } else { Card::First };
            home.black = if levels[Color::Black as usize] == 0 { person } else { !person };
        } else if let Some(black) = black {
            home.black = black;
        }
        // The players have chosen their colours, which `start` must not exchange.
        if self.settings.black_opens {
            terms.first = Color::Black;
        }
        for (card, level) in [home.black, !home.black].into_iter().zip(levels) {
            home.players[card as usize].computer = level;
        }
        // A handicap is between two players, and does not fit all terms.
        let is_kept = home.players.map(|player| player.computer) == before
            && terms.with_handicap(terms.handicap) == terms;
        home.terms = Terms { handicap: terms.handicap.filter(|_| is_kept), ..terms };
        if reset_score || home.players.map(|player| player.computer) != before {
            home = self.rematch(&home);
        }
        self.close_dialog();
        self.start(home);
    }

    /// Begins the next game of a match, which is this tab's from now on.
    pub(super) fn start(&mut self, mut next: Match) {
        if next.is_decided() {
            next = self.rematch(&next);
        }
        // Whoever is to open takes Black to do so.
        if self.settings.black_opens
            && next.terms.first == Color::White
            && !next.terms.black_must_open()
        {
            (next.terms.first, next.black) = (Color::Black, !next.black);
        }
        let id = self.new_id();
        if self.game.session.is_paused() == Some(false) {
            next.leave(self.game_id, self.now);
        }
        self.clear_board_for(id, next.new_game(id));
        self.set_home(next, id);
    }

    /// Plays on from the editor's position. That is practice, and no part of the match.
    pub(super) fn play_on_from(&mut self, setup: Setup) {
        let id = self.new_id();
        let game = self.home_match().game_outside(id, Record::new(setup).unwrap_or_default());
        self.clear_board_for(id, Game { is_practice: true, ..game });
        self.board.is_settled = false;
    }

    /// Puts a new game on the board, from which Undo leads back to the present one.
    pub(super) fn clear_board_for(&mut self, id: GameId, game: Game) {
        let (from_home, was_played) = (self.is_at_home(), self.game.identity.started.is_some());
        let typed_names = std::mem::take(&mut self.typed_names);
        self.put_on_board(id, game);
        self.typed_names = if from_home { typed_names } else { [None, None] };
        self.announcement = Some(Announcement::Cleared);
        self.store(Change::Cleared { from_home });
        if was_played && from_home {
            self.settings.games_since_backup = self.settings.games_since_backup.saturating_add(1);
            self.store(Change::Settings);
            if self.settings.games_since_backup.is_multiple_of(GAMES_PER_BACKUP) {
                self.notify(Notice::BackUp);
            }
        }
    }

    /// Returns from a second try, an earlier move or another game.
    pub(super) fn back_to_game(&mut self) {
        if self.board.sparring.is_some() || self.is_at_home() || self.table_on_board().is_some() {
            self.end_sparring();
            self.coach.is_some().then(|| self.use_feature(Action::Coach(None)));
            self.view(self.record().head());
        } else {
            self.store(Change::Open(self.home.game, Arrival::Visit));
        }
    }
}

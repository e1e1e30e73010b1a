//! The list of stored games, and what is done from it.

use gobang_i18n::{Key, Text};
use gobang_library::History;
use gobang_session::{Card, Game, GameId, MatchId, Millis};

use super::{Arrival, Change, Dialog, Errand, Notice, Settings, State};

/// So many games are listed at first, and twice as many each time that more are wanted.
const FIRST_ROWS: u32 = 64;

#[derive(Debug)]
pub enum HistoryAction {
    /// A dialog that needs the list has opened.
    Shown,
    /// The list has been scrolled to its end.
    More,
    /// Its oldest game is wanted.
    All,
    /// The worker has answered the question with this number.
    Listed(u32, History),
    Open(GameId),
    Review(GameId),
    Export(GameId),
    Delete(GameId),
    /// Storage has deleted these.
    Deleted(Vec<GameId>),
    /// It could not, for this cause.
    NotDeleted(String),
    Undelete,
    /// Storage has brought a game back, and may have more to bring.
    Undeleted {
        id: GameId,
        game: Option<Box<Game>>,
        has_more: bool,
    },
    BackUp,
    BackedUp,
    /// A backup has been merged, with these remarks. Its settings are still to be taken.
    Restored(Vec<Text>, Option<Settings>),
}

/// What is lost with a game's place in its match, and wanted if the game is brought back.
#[derive(Debug)]
pub(super) struct Deleted {
    id: GameId,
    left_at: Millis,
    was_being_played: bool,
}

/// A request for the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub question: u32,
    pub rows: u32,
    /// The standings or the players are wanted, so every game has to be read.
    pub is_whole: bool,
}

impl State {
    /// Asks for the history, if a dialog shows it.
    fn list_history(&mut self) {
        let is_whole =
            matches!(self.dialog, Some(Dialog::Standings | Dialog::Players | Dialog::Learn));
        let listing = Listing { question: self.new_question(), rows: self.rows_asked, is_whole };
        self.listing = (is_whole || self.dialog == Some(Dialog::History)).then_some(listing);
        self.listing.inspect(|_| self.run(Errand::ListHistory(listing)));
    }

    pub(super) fn handle_history(&mut self, action: HistoryAction) {
        match action {
            HistoryAction::Shown => {
                self.history.take_if(|it| !it.is_whole);
                if self.history.is_none() {
                    self.rows_asked = FIRST_ROWS;
                    self.list_history();
                }
            }
            HistoryAction::More => self.list_more(),
            HistoryAction::All => {
                self.rows_asked = u32::MAX;
                self.list_history();
            }
            HistoryAction::Listed(question, history) => {
                if self.listing.take_if(|listing| listing.question == question).is_some() {
                    self.take_history(history);
                }
            }
            HistoryAction::Open(id) => self.open_stored(id, Arrival::Visit),
            HistoryAction::Review(id) => self.open_stored(id, Arrival::Review),
            HistoryAction::Export(id) => self.run(Errand::ExportStored(id)),
            HistoryAction::Delete(id) => self.delete(id),
            HistoryAction::Deleted(ids) => self.take_deletion(&ids),
            HistoryAction::NotDeleted(cause) => {
                // The game's point comes back with the list.
                self.list_history();
                self.notify(Notice::GameUnreadable(cause));
            }
            HistoryAction::Undelete => self.run(Errand::Undelete),
            HistoryAction::Undeleted { id, game, has_more } => {
                (self.can_undelete, self.notice) =
                    (has_more, has_more.then_some(Notice::GameDeleted));
                if let Some(game) = game {
                    self.note_result(game.membership().and_then(|it| it.id), id, game.scorer());
                }
                self.store(Change::Shared);
                self.put_back(id);
                self.list_history();
            }
            HistoryAction::BackUp => self.run(Errand::BackUp),
            HistoryAction::BackedUp => {
                (self.settings.games_since_backup, self.notice) = (0, None);
                self.store(Change::Settings);
            }
            HistoryAction::Restored(mut remarks, settings) => {
                if let Some(settings) = settings {
                    let has_all = self.settings.restore(settings);
                    remarks.extend((!has_all).then(|| Key::BackupSettingsKept.into()));
                    self.store(Change::Settings);
                }
                self.close_dialog();
                self.open(Dialog::History);
                self.notify(Notice::Remarks(remarks));
            }
        }
    }

    /// How a backup's game in progress comes to the board, if that is empty. It brings its match
    /// along unless the one here has a score.
    pub fn room_for_a_game(&self) -> Option<Arrival> {
        let is_empty = self.is_ready() && self.is_at_home() && self.record().node_count() == 0;
        let has_score = self.home_match().score() != [0; 2];
        is_empty.then_some(if has_score { Arrival::Visit } else { Arrival::Home })
    }

    pub(super) fn open_stored(&mut self, id: GameId, arrival: Arrival) {
        self.close_dialog();
        self.store(Change::Open(id, arrival));
    }

    fn list_more(&mut self) {
        if self.listing.is_none() && self.history.as_ref().is_some_and(|it| it.has_more) {
            self.rows_asked = self.rows_asked.saturating_mul(2);
            self.list_history();
        }
    }

    fn note_result(&mut self, of_match: Option<MatchId>, id: GameId, scorer: Option<Card>) {
        let its_match = self.matches.iter_mut().find(|it| Some(it.id) == of_match);
        its_match.into_iter().for_each(|it| it.record(id, scorer));
    }

    /// The games are the truth, so the recent matches take their results from the list.
    fn take_history(&mut self, history: History) {
        let on_board = self.game_id;
        for game in history.games.iter().rev().filter(|game| game.id != on_board) {
            self.note_result(game.of_match, game.id, game.scorer);
        }
        history.players.iter().for_each(|(id, name)| self.roster.enrol(*id, name));
        self.store(Change::Shared);
        self.history = self.dialog.map(|_| history);
        self.show_history();
    }

    fn show_history(&mut self) {
        self.histories_listed = self.histories_listed.wrapping_add(1);
        // A short list cannot be scrolled to ask for more.
        if self.history.as_ref().is_some_and(|it| it.games.len() < FIRST_ROWS as usize / 2) {
            self.list_more();
        }
    }

    fn delete(&mut self, id: GameId) {
        let game = self.history.iter().flat_map(|it| &it.games).find(|game| game.id == id);
        let ids: Vec<_> =
            game.into_iter().flat_map(|game| game.copies.clone()).chain([id]).collect();
        // A list that is on its way would still have the game.
        self.listing.iter_mut().for_each(|listing| listing.question = 0);
        ids.contains(&self.game_id).then(|| self.note_leaving());
        self.deleted.push(Deleted {
            id,
            left_at: self.matches.iter().find_map(|it| it.left_at(id)).unwrap_or(0),
            was_being_played: self.is_at_home() && ids.contains(&self.game_id),
        });
        self.take_points_of(&ids);
        if ids.contains(&self.home.game) && ids.contains(&self.game_id) {
            self.start_afresh();
        } else if ids.contains(&self.game_id) {
            self.store(Change::Open(self.home.game, Arrival::Visit));
        }
        self.run(Errand::Delete(ids));
    }

    /// The game that was being played returns to the board, unless another has been begun there.
    fn put_back(&mut self, id: GameId) {
        let Some(place) = self.deleted.iter().rposition(|it| it.id == id) else { return };
        let deleted = self.deleted.remove(place);
        self.matches.iter_mut().for_each(|it| it.leave(id, deleted.left_at));
        if deleted.was_being_played && self.room_for_a_game().is_some() {
            self.store(Change::Open(id, Arrival::Home));
        }
    }

    fn take_deletion(&mut self, ids: &[GameId]) {
        self.take_points_of(ids);
        self.can_undelete = true;
        self.notify(Notice::GameDeleted);
        if let Some(history) = &mut self.history {
            history.games.retain(|game| !ids.contains(&game.id));
            history.is_whole = false;
        }
        if self.listing.is_some() || self.dialog != Some(Dialog::History) {
            self.list_history();
        }
        self.show_history();
    }

    fn take_points_of(&mut self, ids: &[GameId]) {
        for its_match in &mut self.matches {
            ids.iter().for_each(|&id| its_match.remove(id));
        }
        self.store(Change::Shared);
    }
}

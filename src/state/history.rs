//! The list of stored games, and what is done from it.

use gobang_library::History;
use gobang_session::GameId;

use super::{Arrival, Change, Dialog, Errand, Notice, State};

#[derive(Debug)]
pub enum HistoryAction {
    /// The worker has answered the question with this number.
    Listed(u32, History),
    Open(GameId),
    Review(GameId),
    Export(GameId),
    Delete(GameId),
    /// Storage has deleted these.
    Deleted(Vec<GameId>),
    Undelete,
    /// Storage has brought a game back. The flag says that there are more to bring.
    Undeleted(bool),
    BackUp,
    BackedUp,
    /// A backup has been merged, with these remarks.
    Restored(Vec<gobang_i18n::Text>),
}

impl State {
    /// Asks for the history, if a dialog shows it.
    pub(super) fn list_history(&mut self) {
        if matches!(self.dialog, Some(Dialog::History | Dialog::Standings | Dialog::Players)) {
            self.history_question = self.new_question();
            self.run(Errand::ListHistory(self.history_question));
        }
    }

    pub(super) fn handle_history(&mut self, action: HistoryAction) {
        match action {
            HistoryAction::Listed(question, history) if question == self.history_question => {
                self.take_history(history);
            }
            HistoryAction::Listed(..) => {}
            HistoryAction::Open(id) => self.open_stored(id, Arrival::Visit),
            HistoryAction::Review(id) => self.open_stored(id, Arrival::Review),
            HistoryAction::Export(id) => self.run(Errand::ExportStored(id)),
            HistoryAction::Delete(id) => self.delete(id),
            HistoryAction::Deleted(ids) => {
                self.take_points_of(&ids);
                self.can_undelete = true;
                self.notify(Notice::GameDeleted);
                self.list_history();
            }
            HistoryAction::Undelete => self.run(Errand::Undelete),
            HistoryAction::Undeleted(has_more) => {
                self.can_undelete = has_more;
                self.notice = has_more.then_some(Notice::GameDeleted);
                // The game's point comes back with the list, whether or not that is on view.
                self.history_question = self.new_question();
                self.run(Errand::ListHistory(self.history_question));
            }
            HistoryAction::BackUp => self.run(Errand::BackUp),
            HistoryAction::BackedUp => {
                (self.settings.games_since_backup, self.notice) = (0, None);
                self.store(Change::Settings);
            }
            HistoryAction::Restored(remarks) => {
                self.close_dialog();
                self.open(Dialog::History);
                self.notify(Notice::Remarks(remarks));
            }
        }
    }

    pub(super) fn open_stored(&mut self, id: GameId, arrival: Arrival) {
        self.close_dialog();
        self.store(Change::Open(id, arrival));
    }

    /// The games are the truth, so the recent matches take their results from the list.
    fn take_history(&mut self, history: History) {
        for game in history.games.iter().rev().filter(|game| game.id != self.game_id) {
            let its_match = self.matches.iter_mut().find(|it| Some(it.id) == game.of_match);
            its_match.into_iter().for_each(|it| it.record(game.id, game.scorer));
        }
        history.players.iter().for_each(|(id, name)| self.roster.enrol(*id, name));
        self.store(Change::Shared);
        self.history = self.dialog.map(|_| history);
        self.histories_listed = self.histories_listed.wrapping_add(1);
    }

    fn delete(&mut self, id: GameId) {
        let game = self.history.iter().flat_map(|it| &it.games).find(|game| game.id == id);
        let ids: Vec<_> =
            game.into_iter().flat_map(|game| game.copies.clone()).chain([id]).collect();
        // A list that is on its way would still have the game.
        self.history_question = self.new_question();
        self.take_points_of(&ids);
        if ids.contains(&self.home.game) && ids.contains(&self.game_id) {
            self.restart();
        } else if ids.contains(&self.game_id) {
            self.store(Change::Open(self.home.game, Arrival::Visit));
        }
        self.run(Errand::Delete(ids));
    }

    fn take_points_of(&mut self, ids: &[GameId]) {
        for its_match in &mut self.matches {
            ids.iter().for_each(|&id| its_match.remove(id));
        }
        self.store(Change::Shared);
    }
}

//! The driver for games that come and go as links.

use gobang_record::link;
use gobang_session::{Identity, Link, MoveLink};

use super::App;
use crate::platform::{self, address, dom};
use crate::state::{Action, Dialog, LinkAction, Notice};

impl App {
    /// The address that opens the game on view.
    pub fn link(self) -> String {
        address::link(&Link::to_record(&self.exported_board()))
    }

    /// The address that sends the game to the player at another desk, once the turn is complete.
    pub fn move_link(self) -> Option<String> {
        self.peek(|state| state.game.move_link(state.game_id))
            .map(|fragment| address::link(&fragment))
    }

    pub(super) async fn copy_link(self) {
        let is_whole = self.peek(|state| link::holds_all_of(state.record()));
        self.send(match platform::copy(&self.link()).await {
            Ok(()) => Action::Notify(Notice::LinkCopied { is_whole }),
            Err(_) => Action::Open(Dialog::Link),
        });
    }

    pub(super) fn follow_link(self, fragment: &str) {
        self.send(Action::CloseDialog);
        match Link::read(fragment) {
            Ok(Link::Move(link)) => dom::spawn(self.receive(link, false)),
            Ok(Link::Record(record)) => dom::spawn(async move {
                let versions = self.versions_of(Identity::of(&record)).await;
                self.send(Action::Link(LinkAction::Opened(record, versions)));
            }),
            Err(error) => self.notify(Notice::BadLink(error)),
        }
    }

    pub(super) async fn receive(self, link: Box<MoveLink>, is_accepted: bool) {
        // With the archive out of reach, a game counts as new: play by link must go on.
        if let Ok(Link::Move(last)) = Link::read(&link.previous)
            && let Ok(Some(ours)) = self.stored_game(last.id).await
        {
            self.send(Action::Link(LinkAction::Concluded(last, Box::new(ours))));
        }
        let ours = self.stored_game(link.id).await.ok().flatten();
        self.send(Action::Link(LinkAction::Received(link, ours.map(Box::new), is_accepted)));
    }
}

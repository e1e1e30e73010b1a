//! Games in and out of the page, as links.

use gobang_record::link;
use gobang_table::Letter;

use super::App;
use crate::platform::{self, address, dom};
use crate::state::{Action, Dialog, News, Notice};

impl App {
    /// The address that opens the game on view.
    pub fn link(self) -> String {
        address::link(&self.peek(|state| link::write(&state.record)))
    }

    /// The address that sends the game to the player at another desk.
    pub fn letter(self) -> String {
        address::link(&self.peek(|state| Letter::write(self.game_id(), &state.record)))
    }

    pub(super) async fn copy_link(self) -> Option<()> {
        let whole = self.peek(|state| link::holds_all_of(&state.record));
        self.send(match platform::copy(&self.link()).await {
            true => Action::Notify(Notice::LinkCopied { whole }),
            false => Action::Open(Dialog::Link),
        });
        Some(())
    }

    pub(super) fn follow_link(self, fragment: &str) {
        self.send(Action::CloseDialog);
        match link::read_with(fragment).map(|(record, enclosure)| Letter::read(record, &enclosure))
        {
            Ok(Ok(letter)) => dom::spawn(async move {
                let is_known = self.reopen(letter.id).await.is_some();
                self.tell(News::Letter(Box::new(letter), is_known));
                Some(())
            }),
            Ok(Err(record)) => self.tell(News::FollowLink(record)),
            Err(error) => self.send(Action::Notify(Notice::BadLink(error))),
        }
    }
}

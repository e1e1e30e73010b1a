//! The driver for games that come as files or pasted text.

use gobang_files_worker::{ReadAs, Report, Request};
use gobang_i18n::Key;
use gobang_library::backup;
use gobang_protocol::LiveLink;
use gobang_record::{MAX_BYTES, ReadError, Record, packed, save};
use gobang_session::{Identity, Link};
use leptos::prelude::*;
use web_sys::Blob;

use super::export::blob;
use super::{App, Done, QUICK_BYTES};
use crate::platform::{Failure, dom, files};
use crate::state::{Action, FileAction, Notice};

fn unreadable(failure: Failure) -> Notice {
    Notice::FileUnreadable(failure.cause)
}

impl App {
    pub(super) fn import_file(self, file: Blob) {
        self.devices.write_value().file = Some(file.clone());
        dom::spawn(async move { self.report(self.open_file(file).await) });
    }

    /// A file that was chosen meanwhile has the last word.
    fn send_if_chosen(self, file: Blob, action: FileAction) {
        if self.devices.read_value().file == Some(file) {
            self.send(Action::File(action));
        }
    }

    async fn open_file(self, file: Blob) -> Done {
        if backup::is_backup(
            &files::read_start(&file, backup::HEAD_BYTES).await.map_err(unreadable)?,
        ) {
            return self.restore(&file).await;
        }
        let read = match file.size() as usize {
            size if size > MAX_BYTES => Err(ReadError::TooLarge),
            size if size > QUICK_BYTES => Err(ReadError::Foreign),
            _ => save::read(&files::read(&file).await.map_err(unreadable)?),
        };
        match read {
            Ok(record) => {
                let versions = self.versions_of(Identity::of(&record)).await;
                self.send_if_chosen(file, FileAction::Opened(Box::new(record), versions));
                Ok(())
            }
            Err(ReadError::Foreign) => self.read_file(file, ReadAs::default()).await,
            Err(error @ ReadError::Move(_)) => Err(Notice::BadMove((&error).into())),
            Err(error) => Err(Notice::NotRead((&error).into())),
        }
    }

    pub(super) async fn import_text(self, text: &str) -> Done {
        if let Some(start) = text.rfind("#club=").filter(|_| !text.contains(['{', ';'])) {
            return self.open_club(&text[start + 1..]).await;
        } else if let Some(link) = LiveLink::find(text) {
            return self.visit(link);
        } else if let Some(link) = Link::find(text) {
            return self.follow_link(link).await;
        }
        self.send(Action::FileChosen);
        blob(text.as_bytes(), "").map(|file| self.import_file(file))
    }

    async fn read(self, file: &Blob, read_as: ReadAs) -> Done<(Report, Option<Box<Record>>)> {
        let work = self.begin_work(Key::ReadingFile);
        let (report, record) = work.ask(&Request::Read(read_as), file).await?;
        Ok((report, packed::read(&files::bytes(&record)).map(Box::new)))
    }

    pub(super) async fn read_chosen_file(self, read_as: ReadAs) -> Done {
        let Some(file) = self.devices.read_value().file.clone() else { return Ok(()) };
        self.read_file(file, read_as).await
    }

    async fn read_file(self, file: Blob, read_as: ReadAs) -> Done {
        let (report, record) = self.read(&file, read_as).await?;
        let versions =
            self.versions_of(record.as_deref().map(Identity::of).unwrap_or_default()).await;
        self.send_if_chosen(file, FileAction::Read(read_as, report, record, versions));
        Ok(())
    }

    pub(super) async fn read_board(self, read_as: ReadAs) -> Done {
        let (id, save) = self.peek(|state| (state.game_id, save::write(state.record())));
        let (report, record) = self.read(&blob(save.as_bytes(), "")?, read_as).await?;
        self.send(Action::File(FileAction::BoardRead(id, report, record)));
        Ok(())
    }
}

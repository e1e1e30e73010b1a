//! The driver for games that come and go as files or pasted text.

use gobang_files_worker::{QrCode, ReadAs, Report, Request};
use gobang_i18n::computer_name;
use gobang_record::{MAX_BYTES, ReadError, Record, Seat, packed, save};
use gobang_session::{Game, Identity};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::{App, Done};
use crate::platform::{self, Failure, Worker, dom, files};
use crate::state::{Action, Dialog, Errand, FileAction, FileFormat, Notice};

/// Saves up to this size are read and written by the page itself, with no wait for the worker.
const QUICK_BYTES: usize = 256 << 10;

fn not_made(failure: Failure) -> Notice {
    Notice::DownloadFailed(failure.cause)
}

fn blob(bytes: &[u8], media_type: &str) -> Done<Blob> {
    files::blob(bytes, media_type).map_err(not_made)
}

pub fn download(extension: &str, bytes: &[u8]) -> Done {
    files::download(&files::dated_name(extension), &blob(bytes, files::DOWNLOAD)?).map_err(not_made)
}

impl App {
    pub(super) fn import_file(self, file: Blob) {
        self.devices.write_value().file = Some(file.clone());
        self.send(Action::File(FileAction::Chosen));
        dom::spawn(async move { self.report(self.open_file(file).await) });
    }

    async fn open_file(self, file: Blob) -> Done {
        let read = match file.size() as usize {
            size if size > MAX_BYTES => Err(ReadError::TooLarge),
            size if size > QUICK_BYTES => Err(ReadError::Foreign),
            _ => save::read(
                &files::read(&file).await.map_err(|it| Notice::FileUnreadable(it.cause))?,
            ),
        };
        match read {
            Ok(record) => {
                let versions = self.versions_of(Identity::of(&record)).await;
                self.send(Action::File(FileAction::Opened(Box::new(record), versions)));
                Ok(())
            }
            Err(ReadError::Foreign) => self.read_file(ReadAs::default()).await,
            Err(error @ ReadError::Move(_)) => Err(Notice::BadMove((&error).into())),
            Err(error) => Err(Notice::NotRead((&error).into())),
        }
    }

    pub(super) fn import_text(self, text: &str) -> Done {
        match text.split_once("#g").filter(|(before, _)| !before.contains(['(', '{'])) {
            Some((_, fragment)) => self.follow_link(&format!("g{fragment}")),
            None => self.import_file(blob(text.as_bytes(), "")?),
        }
        Ok(())
    }

    async fn read(self, file: &Blob, read_as: ReadAs) -> Done<(Report, Option<Box<Record>>)> {
        let (report, record) = self.ask(&Request::Read(read_as), file).await?;
        Ok((report, packed::read(&files::bytes(&record)).map(Box::new)))
    }

    pub(super) async fn read_file(self, read_as: ReadAs) -> Done {
        let Some(file) = self.devices.read_value().file.clone() else { return Ok(()) };
        let (report, record) = self.read(&file, read_as).await?;
        if report.is_backup {
            return self.restore(&file).await;
        }
        let versions =
            self.versions_of(record.as_deref().map(Identity::of).unwrap_or_default()).await;
        // A file that was chosen meanwhile has the last word.
        if self.devices.read_value().file == Some(file) {
            self.send(Action::File(FileAction::Read(read_as, report, record, versions)));
        }
        Ok(())
    }

    pub(super) async fn read_board(self, read_as: ReadAs) -> Done {
        let (id, save) = self.peek(|state| (state.game_id, save::write(state.record())));
        let (report, record) = self.read(&blob(save.as_bytes(), "")?, read_as).await?;
        self.send(Action::File(FileAction::BoardRead(id, report, record)));
        Ok(())
    }

    /// Each request has a worker of its own, which gives its memory back when it is done.
    pub(super) async fn ask<T: DeserializeOwned>(
        self,
        request: &Request,
        body: &JsValue,
    ) -> Done<(T, JsValue)> {
        self.send(Action::Busy(true));
        let event = async { Worker::start("files-worker")?.ask(request, body).await }.await;
        self.send(Action::Busy(false));
        event
            .and_then(|event| Worker::read(&event))
            .map_err(|failure| Notice::WorkerFailed(failure.cause))
    }

    /// A text as a QR code, if it fits in one.
    pub async fn qr_code(self, text: &str) -> Option<QrCode> {
        let reply = self.ask(&Request::QrCode, &text.into()).await;
        reply.map_err(|notice| self.notify(notice)).ok()?.0
    }

    /// A game as it leaves this device. The computer gets its name, in the language in use.
    pub(super) fn exported(self, mut game: Game) -> Record {
        for seat in Seat::ALL {
            if let Some(level) = game.session.controller(seat).level() {
                game.session.label(seat, &untrack(|| self.say(&computer_name(level))));
            }
        }
        game.export()
    }

    /// The game on the board, as it leaves this device.
    pub fn exported_board(self) -> Record {
        self.exported(self.peek(|state| state.game.clone()))
    }

    /// An ordinary game's save needs neither the network nor the page's second part.
    pub(super) fn export_save(self) {
        if platform::blocks_downloads() {
            self.send(Action::Open(Dialog::SaveAsText));
        } else if self.peek(|state| packed::is_over(state.record(), QUICK_BYTES)) {
            self.with_lazy(move |lazy| (lazy.run_errand)(self, Errand::Export(FileFormat::Json)));
        } else {
            self.report(download("json", save::write(&self.exported_board()).as_bytes()));
        }
    }

    pub(super) async fn export(self, format: FileFormat) -> Done {
        let record = blob(&packed::write(&self.exported_board()), "")?;
        let source = if format == FileFormat::Png { FileFormat::Svg } else { format };
        let (report, bytes): (Report, _) =
            self.ask(&Request::Write(source.extension().into()), &record).await?;
        let (is_refused, bytes) = (report.refusal.is_some(), files::bytes(&bytes));
        self.send(Action::File(FileAction::Written(report)));
        match format {
            _ if is_refused => Ok(()),
            FileFormat::Png => {
                let png = files::png_of(&blob(&bytes, "image/svg+xml")?).await.map_err(not_made)?;
                files::download(&files::dated_name("png"), &png).map_err(not_made)
            }
            _ => download(format.extension(), &bytes),
        }
    }

    pub(super) fn download_set_aside(self) -> Done {
        let text = self.storage.read_value().set_aside_text();
        files::download("gobang-unreadable.txt", &blob(text.as_bytes(), "text/plain")?)
            .map_err(not_made)
    }
}

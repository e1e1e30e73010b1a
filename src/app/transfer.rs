//! Games in and out of the page, as files or pasted text.

use gobang_messages::{ReadAs, Report, Request, Words};
use gobang_record::{MAX_BYTES, ReadError, packed, save};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::App;
use crate::platform::{self, Worker, dom, files};
use crate::state::{Action, Dialog, FileFormat, News, Notice};

/// Saves up to this size are read and written by the page itself, with no wait for the worker.
const QUICK_BYTES: usize = 256 << 10;

impl App {
    pub(super) fn import_file(self, file: Blob) {
        self.file.set_value(Some(file.clone()));
        self.tell(News::FileChosen);
        dom::spawn(async move {
            let refusal = match file.size() as usize {
                size if size > MAX_BYTES => Notice::NotRead(Words::of(&ReadError::TooLarge)),
                size if size > QUICK_BYTES => return self.read_in_worker(ReadAs::default()).await,
                _ => match files::read(&file).await.map(|bytes| save::read(&bytes)) {
                    Some(Ok(record)) => {
                        self.tell(News::Import(Box::new(record)));
                        return None;
                    }
                    Some(Err(ReadError::Foreign)) => {
                        return self.read_in_worker(ReadAs::default()).await;
                    }
                    Some(Err(error @ ReadError::Move(_))) => Notice::BadMove(Words::of(&error)),
                    Some(Err(error)) => Notice::NotRead(Words::of(&error)),
                    None => Notice::FileUnreadable,
                },
            };
            self.send(Action::Notify(refusal));
            None
        });
    }

    pub fn import_text(self, text: &str) {
        if let Some((_, fragment)) =
            text.split_once("#g").filter(|(before, _)| !before.contains(['(', '{']))
        {
            self.follow_link(&format!("g{fragment}"));
        } else if let Some(file) = files::blob(text.as_bytes(), "") {
            self.import_file(file);
        }
    }

    pub(super) async fn read_in_worker(self, read_as: ReadAs) -> Option<()> {
        let file = self.file.get_value()?;
        let (report, record): (Report, _) = self.ask(&Request::Read(read_as), &file).await?;
        if report.is_backup {
            return self.restore(&file).await;
        }
        // A file that was chosen meanwhile has the last word.
        if self.file.get_value() == Some(file) {
            self.tell(News::Read(
                read_as,
                report,
                packed::read(&files::bytes(&record)).map(Box::new),
            ));
        }
        Some(())
    }

    /// Each request has a worker of its own, which gives its memory back when it is done.
    pub async fn ask<T: DeserializeOwned>(
        self,
        request: &Request,
        body: &JsValue,
    ) -> Option<(T, JsValue)> {
        self.send(Action::Busy(true));
        let reply = match Worker::start("worker") {
            Some(worker) => worker.ask(request, body).await.as_ref().and_then(Worker::read),
            None => None,
        };
        self.send(Action::Busy(false));
        if reply.is_none() {
            self.send(Action::Notify(Notice::WorkerFailed));
        }
        reply
    }

    /// Downloads an ordinary game's save, with no need of the network.
    pub(super) fn save_at_once(self) -> Option<()> {
        let is_quick = !platform::blocks_downloads()
            && !self.peek(|state| packed::is_over(&state.record, QUICK_BYTES));
        let save = is_quick.then(|| self.peek(|state| save::write(&state.record)))?;
        files::download(&files::dated_name("json"), &files::blob(save.as_bytes(), files::DOWNLOAD)?)
    }

    pub(super) async fn export(self, format: FileFormat) -> Option<()> {
        if format == FileFormat::Json && platform::blocks_downloads() {
            self.send(Action::Open(Dialog::SaveAsText));
            return None;
        }
        let record = files::blob(&self.peek(|state| packed::write(&state.record)), "")?;
        let source = if format == FileFormat::Png { FileFormat::Svg } else { format };
        let (report, bytes): (Report, _) =
            self.ask(&Request::Write(source.extension().into()), &record).await?;
        let bytes = report.refusal.is_none().then(|| files::bytes(&bytes));
        self.tell(News::Written(report));
        let bytes = bytes?;
        let file = match format {
            FileFormat::Png => files::png_of(&files::blob(&bytes, "image/svg+xml")?).await?,
            _ => files::blob(&bytes, files::DOWNLOAD)?,
        };
        files::download(&files::dated_name(format.extension()), &file)
    }
}

//! The driver for games that leave as files. Where downloads are blocked, a file is shown instead.

use gobang_files_worker::{QrCode, Report, Request};
use gobang_i18n::{Key, computer_name};
use gobang_record::{Record, Seat, packed, save};
use gobang_session::Game;
use leptos::prelude::*;
use web_sys::Blob;

use super::work::ask_once;
use super::{App, Done, QUICK_BYTES};
use crate::platform::{self, Failure, files, poster};
use crate::state::{Action, Dialog, Errand, FileAction, FileFormat, Notice, State};

/// A text field with more than this would hold up a phone.
const MAX_SHOWN_BYTES: usize = 2 << 20;

pub fn not_made(failure: Failure) -> Notice {
    Notice::DownloadFailed(failure.cause)
}

pub fn blob(bytes: &[u8], media_type: &str) -> Done<Blob> {
    files::blob(bytes, media_type).map_err(not_made)
}

fn download(extension: &str, bytes: &[u8]) -> Done {
    files::download(&files::dated_name(extension), &blob(bytes, files::DOWNLOAD)?).map_err(not_made)
}

impl App {
    /// Gives the player a file that is text.
    pub(super) fn hand_over(self, extension: &str, bytes: &[u8]) -> Done {
        if !platform::blocks_downloads() {
            return download(extension, bytes);
        } else if bytes.len() > MAX_SHOWN_BYTES {
            return Err(Notice::TooLongToCopy);
        }
        let text = String::from_utf8_lossy(bytes).into();
        self.send(Action::File(FileAction::Show(Dialog::FileAsText, text)));
        Ok(())
    }

    pub(super) async fn hand_over_picture(self, format: FileFormat, svg: &[u8]) -> Done {
        if format == FileFormat::Svg && !platform::blocks_downloads() {
            return download("svg", svg);
        }
        let png = poster::png_of(&blob(svg, poster::SVG)?).await.map_err(not_made)?;
        if platform::blocks_downloads() {
            let address = files::data_address(&png).await.map_err(not_made)?;
            self.send(Action::File(FileAction::Show(Dialog::Picture, address.into())));
            return Ok(());
        }
        files::download(&files::dated_name("png"), &png).map_err(not_made)
    }

    /// A text as a QR code, if it fits in one.
    pub async fn qr_code(self, text: &str) -> Option<QrCode> {
        let reply = ask_once(&Request::QrCode, &text.into()).await;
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
        self.exported(self.peek(State::game_on_view))
    }

    /// An ordinary game's save needs neither the network nor the page's second part.
    pub(super) fn export_save(self) {
        if self.peek(|state| packed::is_over(state.record(), QUICK_BYTES)) {
            self.with_lazy(move |lazy| (lazy.run_errand)(self, Errand::Export(FileFormat::Json)));
        } else if platform::blocks_downloads() {
            self.send(Action::Open(Dialog::SaveAsText));
        } else {
            self.report(download("json", save::write(&self.exported_board()).as_bytes()));
        }
    }

    pub(super) async fn export(self, format: FileFormat) -> Done {
        let record = blob(&packed::write(&self.exported_board()), "")?;
        let source = if format == FileFormat::Png { FileFormat::Svg } else { format };
        let request = Request::Write(source.extension().into());
        let (report, bytes): (Report, _) =
            self.begin_work(Key::WritingFile).ask(&request, &record).await?;
        match source {
            _ if report.refusal.is_some() => {}
            FileFormat::Svg => self.hand_over_picture(format, &files::bytes(&bytes)).await?,
            // The contest asks for a text file, in its own encoding.
            FileFormat::C5 if platform::blocks_downloads() => {
                self.hand_over("txt", files::gb18030(&bytes).map_err(not_made)?.as_bytes())?
            }
            FileFormat::C5 => download("txt", &files::bytes(&bytes))?,
            FileFormat::Lib if platform::blocks_downloads() => {
                return Err(Notice::NotWritten(Key::NeedsDownloads.into()));
            }
            _ => self.hand_over(format.extension(), &files::bytes(&bytes))?,
        }
        self.send(Action::File(FileAction::Written(report)));
        Ok(())
    }

    pub(super) fn download_set_aside(self) -> Done {
        let text = self.storage.read_value().set_aside_text();
        self.hand_over("unreadable.txt", text.as_bytes())
    }
}

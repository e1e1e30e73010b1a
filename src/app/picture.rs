//! The driver for a game's picture and its animated replay.

use gobang_files_worker::{Report, Request};
use gobang_i18n::{Key, Text};
use gobang_record::{Record, packed};
use js_sys::{Array, JsString};
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::export::{blob, not_made};
use super::work::{ask_once, start_worker, worker_failed};
use super::{App, Done};
use crate::platform::poster::{Poster, Words};
use crate::platform::{self, files};
use crate::state::view::Caption;
use crate::state::{Editor, Notice, State};

/// In pixels. A replay is smaller, so that chat programs take it.
const STILL_WIDTH: u16 = 1000;
const REPLAY_WIDTH: u16 = 600;

/// A picture that is ready to be passed on.
#[derive(Clone)]
pub struct Picture {
    pub name: String,
    pub file: Blob,
    /// A `data:` address, which a chat program can save where it cannot reach a blob.
    pub address: JsString,
    pub description: String,
}

/// The moves that lead to the position on view, and nothing else of a record that may be huge.
fn line_on_view(state: &State) -> Record {
    let setup = state.editor.as_ref().map_or(state.record().setup(), Editor::setup);
    let mut line = Record::new(setup.clone()).unwrap_or_default();
    state.board.moves.iter().for_each(|&play| _ = line.play(play));
    line
}

impl App {
    /// What stands under a picture. In a reactive context, this follows the language.
    pub fn caption(self) -> Words {
        let Caption { names, score, result } = self.peek(Caption::of);
        let day =
            self.peek(|state| state.game.identity.started).map(|it| platform::plain_day(it).into());
        Words {
            names: names.map(|it| self.say(&it)),
            score,
            result: self.say(&Text::list([result, day.unwrap_or_default()])),
        }
    }

    /// The position on view, or the way to it. If it cannot be drawn, the player is told.
    /// A replay is given up as soon as it is no longer wanted.
    pub async fn draw_picture(
        self,
        is_replay: bool,
        words: Words,
        is_wanted: impl Fn() -> bool,
    ) -> Option<Picture> {
        let draw = async {
            let line = blob(&packed::write(&self.peek(line_on_view)), "")?;
            let (extension, file) = match is_replay {
                true => ("gif", self.draw_replay(&line, &words, &is_wanted).await?),
                false => ("png", self.draw_still(&line, &words).await?),
            };
            let Words { names: [black, white], score, result } = &words;
            Ok(Picture {
                name: files::dated_name(extension),
                address: files::data_address(&file).await.map_err(not_made)?,
                description: format!("{black} {score} {white} · {result}"),
                file,
            })
        };
        draw.await.map_err(|notice| is_wanted().then(|| self.notify(notice))).ok()
    }

    pub fn save_picture(self, picture: &Picture) {
        self.report(files::download(&picture.name, &picture.file).map_err(not_made));
    }

    async fn draw_still(self, line: &Blob, words: &Words) -> Done<Blob> {
        let (_, svg): (Report, _) = ask_once(&Request::Write("svg".into()), line).await?;
        let poster = Poster::new(STILL_WIDTH).map_err(not_made)?;
        poster.paint(&svg, words).await.map_err(not_made)?;
        poster.png().await.map_err(not_made)
    }

    async fn draw_replay(
        self,
        line: &Blob,
        words: &Words,
        is_wanted: impl Fn() -> bool,
    ) -> Done<Blob> {
        let work = self.begin_work(Key::DrawingPicture);
        let ((), diagrams) = work.ask(&Request::Diagrams, line).await?;
        let mut diagrams = Array::from(&diagrams).to_vec();
        // The end comes first, since a chat shows the first frame until the replay is opened.
        diagrams.rotate_right(1);
        let (poster, worker) = (Poster::new(REPLAY_WIDTH).map_err(not_made)?, start_worker()?);
        for (done, diagram) in (0..).zip(&diagrams) {
            is_wanted().then_some(()).ok_or(Notice::Cancelled)?;
            work.report(done, diagrams.len() as u32)?;
            poster.paint(diagram, words).await.map_err(not_made)?;
            let frame = poster.pixels().map_err(not_made)?;
            worker.ask::<()>(&Request::Frame, &frame).await.map_err(worker_failed)?;
        }
        let ((), gif) =
            worker.ask(&Request::Replay, &JsValue::NULL).await.map_err(worker_failed)?;
        files::blob_of(&gif, "image/gif").map_err(not_made)
    }
}

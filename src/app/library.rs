//! The driver for the library: its collections in IndexedDB, and the worker that searches them.

use gobang_files_worker::{ReadAs, Report, Request};
use gobang_i18n::{Key, Text, shortened};
use gobang_library::collection::{self, COLLECTION, Collected, Collection, PART, SOURCE};
use gobang_library::stored;
use gobang_record::{MAX_BYTES, ReadError, packed};
use js_sys::Array;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File};

use super::{App, Done, on_change};
use crate::platform::{self, Failure, Worker, database, dom, files};
use crate::state::{LibraryAction, LibraryErrand, LibraryQuestion, Notice, State};

/// The worker that has the library in memory, and the revision that it has read.
#[derive(Default)]
struct LibraryWorker {
    worker: Option<Worker>,
    revision: Option<u32>,
}

impl LibraryWorker {
    async fn ask<T: DeserializeOwned>(
        &mut self,
        request: &Request,
        body: &JsValue,
    ) -> platform::Result<(T, JsValue)> {
        let worker = self.worker.take().map_or_else(|| Worker::start("files-worker"), Ok)?;
        let reply = worker.ask(request, body).await?;
        self.worker = Some(worker);
        Ok(reply)
    }
}

fn failed(failure: Failure) -> Notice {
    Notice::Remarks(vec![Key::LibraryFailed.with("cause", failure.cause)])
}

async fn collections() -> platform::Result<Vec<Collection>> {
    let entries = database::all(COLLECTION).await?;
    Ok(database::texts(&entries).filter_map(|(_, text)| stored::read_value(&text)).collect())
}

fn entry_of(collection: &Collection) -> Array {
    database::entry(
        &format!("{COLLECTION}{}", collection.id),
        &stored::write_value(collection).into(),
    )
}

impl App {
    /// Questions go one at a time. Those that are out of date before their turn are never asked.
    pub(super) fn drive_library(self) {
        let idle = StoredValue::new_local(Some(LibraryWorker::default()));
        on_change(self.follow(|state| state.librarys_question().is_some()), move |is_wanted| {
            let Some(mut library) = idle.write_value().take_if(|_| is_wanted) else { return };
            dom::spawn(async move {
                while let Some(question) = self.peek(State::librarys_question) {
                    if let Err(failure) = self.ask_library(&mut library, &question).await {
                        library = LibraryWorker::default();
                        self.send(match question.request {
                            Request::Game(_) => LibraryAction::Fetched(None).into(),
                            _ => LibraryAction::Answered(question, Default::default()).into(),
                        });
                        self.notify(failed(failure));
                    }
                }
                idle.set_value(Some(library));
            });
        });
    }

    async fn ask_library(
        self,
        library: &mut LibraryWorker,
        question: &LibraryQuestion,
    ) -> platform::Result<()> {
        if library.revision.replace(question.revision) != Some(question.revision) {
            return self.load(library).await;
        }
        self.send(match &question.request {
            request @ Request::Game(_) => {
                let (_, record): (Report, _) = library.ask(request, &JsValue::NULL).await?;
                LibraryAction::Fetched(packed::read(&files::bytes(&record)).map(Box::new)).into()
            }
            request => LibraryAction::Answered(
                question.clone(),
                library.ask(request, &JsValue::NULL).await?.0,
            )
            .into(),
        });
        Ok(())
    }

    async fn load(self, library: &mut LibraryWorker) -> platform::Result<()> {
        let recent = self.recent_entries();
        let own = database::all(stored::GAME).await?.concat(&recent);
        let (collections, parts) = (collections().await?, database::all(PART).await?);
        let ((own_games, damaged), _): ((u32, Vec<u64>), _) =
            library.ask(&Request::LoadLibrary, &Array::of2(&parts, &own)).await?;
        if let Some(damaged) = collections.iter().find(|it| damaged.contains(&it.id)) {
            self.notify(Notice::Remarks(vec![
                Key::CollectionDamaged.with("name", shortened(&damaged.name)),
            ]));
        }
        self.send(LibraryAction::Loaded(collections, own_games).into());
        Ok(())
    }

    /// Adds a file that the player has chosen to the library.
    pub fn collect(self, file: Blob) {
        dom::spawn(
            async move { self.report(self.add_collection(file, "", ReadAs::default()).await) },
        );
    }

    pub(super) async fn run_library(self, errand: LibraryErrand) -> Done {
        let entries = match errand {
            LibraryErrand::Add(name, read_as) => {
                let Some(file) = self.devices.read_value().file.clone() else { return Ok(()) };
                return self.add_collection(file, &name, read_as).await;
            }
            LibraryErrand::Download(Collection { id, name, extension, .. }) => {
                let source = database::get(&format!("{SOURCE}{id}")).await.map_err(failed)?;
                let file = source.and_then(|entry| entry.get(1).dyn_into::<Blob>().ok());
                let file = file.ok_or_else(|| {
                    Notice::Remarks(vec![Key::CollectionDamaged.with("name", shortened(&name))])
                })?;
                return files::download(&files::dated_name(&extension), &file)
                    .map_err(|it| Notice::DownloadFailed(it.cause));
            }
            LibraryErrand::Rename(collection) => Array::of1(&entry_of(&collection)),
            LibraryErrand::Delete(id) => {
                let parts =
                    database::keys(&format!("{PART}{id}."), u32::MAX).await.map_err(failed)?;
                let keys = parts
                    .into_iter()
                    .chain([COLLECTION, SOURCE].map(|prefix| format!("{prefix}{id}")));
                keys.map(|key| Array::of1(&key.into())).collect()
            }
        };
        database::put(&entries).await.map_err(failed)?;
        self.send(LibraryAction::Refresh.into());
        Ok(())
    }

    /// All of a collection is stored at once, so a failure or Cancel leaves nothing behind.
    async fn add_collection(self, file: Blob, name: &str, read_as: ReadAs) -> Done {
        if file.size() as usize > MAX_BYTES {
            return Err(Notice::NotRead((&ReadError::TooLarge).into()));
        }
        let work = self.begin_work(Key::Collecting);
        let (collected, parts): (Result<Collected, Text>, _) =
            work.ask(&Request::Collect(read_as), &file).await?;
        let Collected { games, digest, remarks } = collected.map_err(Notice::NotRead)?;
        if let Some(same) =
            collections().await.map_err(failed)?.iter().find(|it| it.digest == digest)
        {
            return Err(Notice::Remarks(vec![
                Key::CollectedAlready.with("name", shortened(&same.name)),
            ]));
        }
        let [stem, extension] = name_and_extension(&file);
        let name = [name.trim(), &stem].into_iter().find(|name| !name.is_empty()).map(String::from);
        let name = name.unwrap_or_else(|| platform::plain_day(platform::now()));
        let id = stored::new_id(platform::now(), platform::random());
        let collection = Collection { id, name, extension, games, digest };
        let parts = (0..)
            .zip(Array::from(&parts))
            .map(|(number, part)| database::entry(&collection::part_key(id, number), &part));
        let entries = parts
            .chain([entry_of(&collection), database::entry(&format!("{SOURCE}{id}"), &file)])
            .collect();
        work.go_on()?;
        database::put(&entries).await.map_err(|failure| {
            Notice::Remarks(vec![Key::CollectionNotKept.with("cause", failure.cause)])
        })?;
        self.send(LibraryAction::Added(collection, remarks).into());
        Ok(())
    }

    /// What a collection of the file that was last chosen would be called.
    pub fn chosen_files_name(self) -> String {
        let [name, _] =
            self.devices.read_value().file.as_ref().map(name_and_extension).unwrap_or_default();
        name
    }
}

fn name_and_extension(file: &Blob) -> [String; 2] {
    let name = file.dyn_ref::<File>().map(File::name).unwrap_or_default();
    let is_ending = |(_, ending): &(&str, &str)| {
        ending.len() <= 4 && ending.chars().all(|it| it.is_ascii_alphanumeric())
    };
    let (stem, extension) = name.rsplit_once('.').filter(is_ending).unwrap_or((&name, "txt"));
    [stem.into(), extension.into()]
}

//! Requests to the worker for files, and long work, which shows its progress and can be cancelled.

use std::rc::Rc;

use gobang_files_worker::Request;
use gobang_i18n::Key;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use super::{App, Done};
use crate::platform::{Failure, Worker};
use crate::state::{Action, Notice, Progress};

/// The long work that is under way.
#[derive(Default)]
pub struct UnderWay {
    count: u32,
    workers: Vec<Rc<Worker>>,
    cancellations: u32,
}

/// A piece of long work. The player sees it until this is dropped.
pub struct Work {
    app: App,
    label: Key,
    cancellations_before: u32,
}

pub(super) fn worker_failed(failure: Failure) -> Notice {
    Notice::WorkerFailed(failure.cause)
}

pub(super) fn start_worker() -> Done<Worker> {
    Worker::start("files-worker").map_err(worker_failed)
}

/// Asks a worker of its own, which gives its memory back when it is done.
pub(super) async fn ask_once<T: DeserializeOwned>(
    request: &Request,
    body: &JsValue,
) -> Done<(T, JsValue)> {
    start_worker()?.ask(request, body).await.map_err(worker_failed)
}

impl App {
    pub(super) fn begin_work(self, label: Key) -> Work {
        self.devices.write_value().work.count += 1;
        self.send(Action::Progress(Some(Progress { label, percent: None })));
        Work {
            app: self,
            label,
            cancellations_before: self.devices.read_value().work.cancellations,
        }
    }

    pub(super) fn cancel_work(self) {
        self.devices.write_value().work.cancellations += 1;
        let workers = std::mem::take(&mut self.devices.write_value().work.workers);
        workers.iter().for_each(|worker| worker.stop());
    }
}

impl Work {
    /// Fails if the player has cancelled.
    pub fn go_on(&self) -> Done {
        let is_wanted =
            self.app.devices.read_value().work.cancellations == self.cancellations_before;
        is_wanted.then_some(()).ok_or(Notice::Cancelled)
    }

    /// Shows how far it has got, and [goes on](Self::go_on).
    pub fn report(&self, done: u32, total: u32) -> Done {
        let percent = (100 * u64::from(done)).checked_div(total.into()).map(|it| it as u8);
        self.app.send(Action::Progress(Some(Progress { label: self.label, percent })));
        self.go_on()
    }

    /// As [`ask_once`], until the player cancels.
    pub async fn ask<T: DeserializeOwned>(
        &self,
        request: &Request,
        body: &JsValue,
    ) -> Done<(T, JsValue)> {
        self.go_on()?;
        let worker = Rc::new(start_worker()?);
        self.app.devices.write_value().work.workers.push(worker.clone());
        let (app, label) = (self.app, self.label);
        let show = move |percent| {
            app.send(Action::Progress(Some(Progress { label, percent: Some(percent as u8) })))
        };
        let reply = worker.ask_with_progress(request, body, show).await;
        self.app.devices.write_value().work.workers.retain(|other| !Rc::ptr_eq(other, &worker));
        self.go_on()?;
        reply.map_err(worker_failed)
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        self.app.devices.write_value().work.count -= 1;
        if self.app.devices.read_value().work.count == 0 {
            self.app.send(Action::Progress(None));
        }
    }
}

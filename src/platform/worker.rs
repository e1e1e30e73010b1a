//! A web worker, from the page's side.

use gobang_files_worker::BUILD;
use js_sys::{Array, Function, Promise};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, WorkerOptions};

use super::{Doing, Failure, Result};

/// A worker takes one request at a time. Dropping it stops it, however busy it is.
pub struct Worker(web_sys::Worker);

impl Worker {
    /// `name` is `files-worker` or `engine-worker`.
    pub fn start(name: &str) -> Result<Self> {
        let options = WorkerOptions::new();
        options.set_name(name);
        let worker = web_sys::Worker::new_with_options(&format!("loader.js?{BUILD}"), &options);
        worker.map(Self).doing("starting a worker")
    }

    /// Sends a request. `listener` gets the event of each reply, or of a failure: see [`Self::read`].
    pub fn send(
        &self,
        request: &impl Serialize,
        body: &JsValue,
        listener: &Function,
    ) -> Result<()> {
        self.0.set_onmessage(Some(listener));
        self.0.set_onerror(Some(listener));
        let request = serde_json::to_string(request).unwrap_or_default();
        self.0
            .post_message(&Array::of3(&BUILD.into(), &request.into(), body))
            .doing("asking a worker")
    }

    /// A reply and its body. A worker that has failed sends the cause in place of the two.
    pub fn read<T: DeserializeOwned>(event: &JsValue) -> Result<(T, JsValue)> {
        let data =
            event.dyn_ref::<MessageEvent>().map_or_else(|| event.clone(), MessageEvent::data);
        let reply = data.dyn_ref::<Array>().and_then(|reply| {
            Some((serde_json::from_str(&reply.get(0).as_string()?).ok()?, reply.get(1)))
        });
        reply.ok_or_else(|| Failure::new("waiting for a worker", &data))
    }

    /// Sends a request that has one reply, and gives that with its body.
    pub async fn ask<T: DeserializeOwned>(
        &self,
        request: &impl Serialize,
        body: &JsValue,
    ) -> Result<(T, JsValue)> {
        let mut sent = Ok(());
        let event = Promise::new(&mut |resolve, _| sent = self.send(request, body, &resolve));
        sent?;
        Self::read(&event.await.doing("waiting for a worker")?)
    }

    /// As [`ask`](Self::ask), for a request whose reply comes after percentages.
    pub async fn ask_with_progress<T: DeserializeOwned>(
        &self,
        request: &impl Serialize,
        body: &JsValue,
        progress: impl Fn(u32) + 'static,
    ) -> Result<(T, JsValue)> {
        let mut finish = None;
        let event = Promise::new(&mut |resolve, _| finish = Some(resolve));
        let listener = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| {
            match event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_f64()) {
                Some(percent) => progress(percent as u32),
                None => _ = finish.as_ref().map(|finish| finish.call1(&JsValue::NULL, &event)),
            }
        });
        self.send(request, body, listener.as_ref().unchecked_ref())?;
        Self::read(&event.await.doing("waiting for a worker")?)
    }

    /// Stops it. Whoever is waiting for it gets the event of a failure.
    pub fn stop(&self) {
        self.0.terminate();
        _ = Event::new("error")
            .and_then(|it| self.0.dispatch_event(&it))
            .doing("stopping a worker");
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.set_onmessage(None);
        self.0.set_onerror(None);
        self.0.terminate();
    }
}

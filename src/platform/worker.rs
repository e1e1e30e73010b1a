//! A web worker, from the page's side.

use gobang_messages::BUILD;
use js_sys::{Array, Function, Promise};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, WorkerOptions};

/// A worker takes one request at a time. Dropping it stops it, however busy it is.
pub struct Worker(web_sys::Worker);

impl Worker {
    /// `name` is `worker` for files and the history, or `thinker` for the engine.
    pub fn start(name: &str) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_name(name);
        web_sys::Worker::new_with_options(&format!("loader.js?{BUILD}"), &options).ok().map(Self)
    }

    /// Sends a request. `hear` gets the event of each reply, or of a failure: see [`Self::read`].
    pub fn send(&self, request: &impl Serialize, body: &JsValue, hear: &Function) -> Option<()> {
        self.0.set_onmessage(Some(hear));
        self.0.set_onerror(Some(hear));
        let request = serde_json::to_string(request).ok()?;
        self.0.post_message(&Array::of3(&BUILD.into(), &request.into(), body)).ok()
    }

    /// A reply and its body. `None` if the worker could not load, or failed.
    pub fn read<T: DeserializeOwned>(event: &JsValue) -> Option<(T, JsValue)> {
        let reply: Array = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
        Some((serde_json::from_str(&reply.get(0).as_string()?).ok()?, reply.get(1)))
    }

    /// Sends a request that has one reply, and waits for the event.
    pub async fn ask(&self, request: &impl Serialize, body: &JsValue) -> Option<JsValue> {
        let event = Promise::new(&mut |resolve, reject| {
            if self.send(request, body, &resolve).is_none() {
                _ = reject.call0(&JsValue::NULL);
            }
        });
        event.await.ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.set_onmessage(None);
        self.0.set_onerror(None);
        self.0.terminate();
    }
}

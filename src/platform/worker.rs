//! The web worker, from the page's side.

use gobang_messages::{BUILD, Request};
use js_sys::{Array, Promise, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{Blob, MessageEvent};

/// A worker takes one request at a time. Dropping it stops it, however busy it is.
pub struct Worker(web_sys::Worker);

impl Worker {
    pub fn start() -> Option<Self> {
        web_sys::Worker::new(&format!("loader.js?{BUILD}")).ok().map(Self)
    }

    /// `None` if the worker could not load, or failed.
    pub async fn ask<T: DeserializeOwned>(
        &self,
        request: &Request,
        body: &Blob,
    ) -> Option<(T, Vec<u8>)> {
        let event = Promise::new(&mut |resolve, reject| {
            self.0.set_onmessage(Some(&resolve));
            self.0.set_onerror(Some(&reject));
        });
        let request = serde_json::to_string(request).ok()?;
        self.0.post_message(&Array::of3(&BUILD.into(), &request.into(), body)).ok()?;
        let reply: Array =
            event.await.ok()?.unchecked_into::<MessageEvent>().data().dyn_into().ok()?;
        let head = serde_json::from_str(&reply.get(0).as_string()?).ok()?;
        Some((head, reply.get(1).unchecked_into::<Uint8Array>().to_vec()))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

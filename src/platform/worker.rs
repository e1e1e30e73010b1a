//! The web worker, from the page's side.

use gobang_messages::{BUILD, Request};
use js_sys::{Array, Promise};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;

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
        body: &JsValue,
    ) -> Option<(T, JsValue)> {
        let reply = self.exchange(request, body).await?;
        Some((serde_json::from_str(&reply.get(0).as_string()?).ok()?, reply.get(1)))
    }

    async fn exchange(&self, request: &Request, body: &JsValue) -> Option<Array> {
        let event = Promise::new(&mut |resolve, reject| {
            self.0.set_onmessage(Some(&resolve));
            self.0.set_onerror(Some(&reject));
        });
        let request = serde_json::to_string(request).ok()?;
        self.0.post_message(&Array::of3(&BUILD.into(), &request.into(), body)).ok()?;
        event.await.ok()?.unchecked_into::<MessageEvent>().data().dyn_into().ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

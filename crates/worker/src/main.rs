//! The web worker: a thin shell round the crates, loaded on first need by `loader.js`.

mod files;

use gobang_messages::{BUILD, Request};
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReaderSync};

fn main() {}

/// Answers one request. An error tells the page that the worker has failed.
#[wasm_bindgen]
pub fn answer(build: &str, request: &str, body: &Blob) -> Result<Array, JsValue> {
    if build != BUILD {
        return Err("the page is from another build".into());
    }
    let request = serde_json::from_str(request).map_err(JsError::from)?;
    let body = Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(body)?.into()).to_vec();
    match request {
        Request::Read(read_as) => reply(files::read(&body, read_as)),
        Request::Write(extension) => reply(files::write(&body, &extension).ok_or("bad request")?),
    }
}

fn reply((head, body): (impl Serialize, Vec<u8>)) -> Result<Array, JsValue> {
    let head = serde_json::to_string(&head).map_err(JsError::from)?;
    Ok(Array::of2(&head.into(), &Uint8Array::from(body.as_slice())))
}

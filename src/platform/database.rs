//! IndexedDB, for what is too large or too much for local storage.

use js_sys::{Promise, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::storage::GameId;

const NAME: &str = "gobang";
const RECORDS: &str = "records";

async fn open() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, 1)?;
    let opening = request.clone();
    let create = Closure::once_into_js(move || {
        _ = opening.result().and_then(|new| IdbDatabase::from(new).create_object_store(RECORDS));
    });
    request.set_onupgradeneeded(Some(create.unchecked_ref()));
    Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    })
    .await?;
    Ok(request.result()?.into())
}

/// Runs one request in a transaction of its own, and waits until that is committed.
async fn transact(
    mode: IdbTransactionMode,
    work: &dyn Fn(IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Result<JsValue, JsValue> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(RECORDS, mode)?;
    let request = work(transaction.object_store(RECORDS)?)?;
    database.close();
    Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    })
    .await?;
    request.result()
}

pub async fn get(id: GameId) -> Option<Vec<u8>> {
    let value = transact(IdbTransactionMode::Readonly, &|store| store.get(&id.into())).await;
    Some(value.ok()?.dyn_into::<Uint8Array>().ok()?.to_vec())
}

/// Returns whether the bytes were stored.
pub async fn put(id: GameId, bytes: &[u8]) -> bool {
    let put = |store: IdbObjectStore| store.put_with_key(&Uint8Array::from(bytes), &id.into());
    transact(IdbTransactionMode::Readwrite, &put).await.is_ok()
}

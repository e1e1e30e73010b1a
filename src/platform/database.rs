//! IndexedDB, for what is too large or too much for local storage. It holds entries: arrays of a
//! key and a value.

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

const NAME: &str = "gobang";
const ENTRIES: &str = "entries";

async fn open() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, 1)?;
    let opening = request.clone();
    let create = Closure::once_into_js(move || {
        _ = opening.result().and_then(|new| IdbDatabase::from(new).create_object_store(ENTRIES));
    });
    request.set_onupgradeneeded(Some(create.unchecked_ref()));
    Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    })
    .await?;
    Ok(request.result()?.into())
}

/// Waits until `work` is committed, and gives the result of the request that it returns.
async fn transact(
    mode: IdbTransactionMode,
    work: &dyn Fn(IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Result<JsValue, JsValue> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(ENTRIES, mode)?;
    let request = work(transaction.object_store(ENTRIES)?)?;
    database.close();
    Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    })
    .await?;
    request.result()
}

pub fn entry(key: &str, value: &JsValue) -> Array {
    Array::of2(&key.into(), value)
}

pub async fn get(key: &str) -> Option<Array> {
    transact(IdbTransactionMode::Readonly, &|store| store.get(&key.into()))
        .await
        .ok()?
        .dyn_into()
        .ok()
}

/// The values of the keys that start with `prefix`.
pub async fn texts(prefix: &str) -> Vec<String> {
    let read = |store: IdbObjectStore| {
        store.get_all_with_key(
            IdbKeyRange::bound(&prefix.into(), &format!("{prefix}~").into())?.as_ref(),
        )
    };
    let entries = transact(IdbTransactionMode::Readonly, &read)
        .await
        .map_or_else(|_| Array::new(), Array::unchecked_from_js);
    entries.iter().filter_map(|entry| entry.dyn_into::<Array>().ok()?.get(1).as_string()).collect()
}

/// Every entry. A browser without IndexedDB has none.
pub async fn all() -> Option<Array> {
    match transact(IdbTransactionMode::Readonly, &|store| store.get_all()).await {
        Ok(entries) => Some(entries.into()),
        Err(_) => open().await.is_err().then(Array::new),
    }
}

/// Stores all of these entries or none, and returns which. An entry with no value removes its key.
pub async fn put(entries: &Array) -> bool {
    let put = |store: IdbObjectStore| {
        for entry in entries.iter().map(JsCast::unchecked_into::<Array>) {
            match entry.length() {
                2 => store.put_with_key(&entry, &entry.get(0))?,
                _ => store.delete(&entry.get(0))?,
            };
        }
        store.count()
    };
    transact(IdbTransactionMode::Readwrite, &put).await.is_ok()
}

/// A page on plain HTTP has no storage manager.
fn manager() -> Option<web_sys::StorageManager> {
    Some(window().navigator().storage()).filter(|manager| !manager.is_undefined())
}

/// Asks the browser not to clear our storage when it is short of room, or after a time away.
pub async fn persist() -> Option<()> {
    manager()?.persist().ok()?.await.ok().map(drop)
}

/// Whether nine tenths of our allowance are used.
pub async fn is_nearly_full() -> Option<bool> {
    let estimate = manager()?.estimate().ok()?.await.ok()?;
    let bytes = |name: &str| Reflect::get(&estimate, &name.into()).ok()?.as_f64();
    Some(bytes("usage")? > 0.9 * bytes("quota")?)
}

//! Files in and out of the page.

use js_sys::{Array, Date, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

use super::dom;

/// The id of the page's one file input.
pub const CHOOSER: &str = "chooser";

pub fn choose() {
    if let Some(input) = dom::find(&format!("#{CHOOSER}")) {
        input.click();
    }
}

pub async fn read(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&file.array_buffer().await.ok()?).to_vec())
}

/// Such as `gobang-2027-01-31-0945.json`, in local time.
pub fn dated_name(extension: &str) -> String {
    let now = Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    format!(
        "gobang-{year}-{month:02}-{day:02}-{:02}{:02}.{extension}",
        now.get_hours(),
        now.get_minutes()
    )
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let start = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_u8_array_sequence_and_options(
            &Array::of1(&Uint8Array::from(bytes)),
            &options,
        )?;
        let address = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &address)?;
        link.set_attribute("download", name)?;
        link.click();
        // Safari reads the address some time after the click.
        dom::after_milliseconds(60_000, move || _ = Url::revoke_object_url(&address));
        Ok(())
    };
    _ = start();
}

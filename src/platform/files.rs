//! Files in and out of the page.

use js_sys::{Array, Date, Promise, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement,
    HtmlImageElement, Url,
};

use super::dom;

/// The id of the page's one file input.
pub const CHOOSER: &str = "chooser";
/// The type of a download. With a type of text, some browsers add ".txt" to the name.
pub const DOWNLOAD: &str = "application/octet-stream";

pub fn choose() {
    if let Some(input) = dom::find(&format!("#{CHOOSER}")) {
        input.click();
    }
}

pub async fn read(file: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&file.array_buffer().await.ok()?).to_vec())
}

/// The bytes of a `Uint8Array`.
pub fn bytes(array: &JsValue) -> Vec<u8> {
    array.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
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

pub fn blob(bytes: &[u8], media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
        .ok()
}

/// An address for a blob, good for a minute: Safari reads it some time after a click.
fn address_of(blob: &Blob) -> Result<String, JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let expiring = address.clone();
    dom::after_milliseconds(60_000, move || _ = Url::revoke_object_url(&expiring));
    Ok(address)
}

pub fn download(name: &str, file: &Blob) -> Option<()> {
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &address_of(file).ok()?).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Some(())
}

/// Paints an SVG picture as a PNG of the size that it states.
pub async fn png_of(svg: &Blob) -> Option<Blob> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&address_of(svg).ok()?);
    image.decode().await.ok()?;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.width());
    canvas.set_height(image.height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0).ok()?;
    Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve)).await.ok()?.dyn_into().ok()
}

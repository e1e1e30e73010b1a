//! Files in and out of the page.

use js_sys::{Array, Date, Promise, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement,
    HtmlImageElement, Url,
};

use super::{Doing, Result, dom};

/// The type of a download. With a type of text, some browsers add ".txt" to the name.
pub const DOWNLOAD: &str = "application/octet-stream";

pub async fn read(file: &Blob) -> Result<Vec<u8>> {
    Ok(Uint8Array::new(&file.array_buffer().await.doing("reading a file")?).to_vec())
}

/// The bytes of a `Uint8Array`.
pub fn bytes(array: &JsValue) -> Vec<u8> {
    array.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

/// Such as `gobang-2027-01-31-0945.json`, in local time.
pub fn dated_name(extension: &str) -> String {
    let now = Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    let (hours, minutes) = (now.get_hours(), now.get_minutes());
    format!("gobang-{year}-{month:02}-{day:02}-{hours:02}{minutes:02}.{extension}")
}

pub fn blob(bytes: &[u8], media_type: &str) -> Result<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
        .doing("making a file")
}

/// An address for a blob, good for a minute: Safari reads it some time after a click.
fn address_of(blob: &Blob) -> std::result::Result<String, JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let expiring = address.clone();
    dom::after_milliseconds(60_000, move || _ = Url::revoke_object_url(&expiring));
    Ok(address)
}

pub fn download(name: &str, file: &Blob) -> Result<()> {
    let start = || {
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &address_of(file)?)?;
        link.set_attribute("download", name)?;
        link.click();
        Ok(())
    };
    start().doing("starting a download")
}

/// Paints an SVG picture as a PNG of the size that it states.
pub async fn png_of(svg: &Blob) -> Result<Blob> {
    let paint = async {
        let image = HtmlImageElement::new()?;
        image.set_src(&address_of(svg)?);
        image.decode().await?;
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(image.width());
        canvas.set_height(image.height());
        let context = canvas.get_context("2d")?.ok_or("no canvas")?;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
        let png = Promise::new(&mut |resolve, reject| {
            _ = canvas
                .to_blob(&resolve)
                .or_else(|cause| reject.call1(&JsValue::NULL, &cause).map(drop));
        });
        png.await?.dyn_into()
    };
    paint.await.doing("painting a picture")
}

//! Pictures that are painted on a canvas: an SVG as it is, or a board's diagram over a caption.

use std::f64::consts::TAU;

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageData};

use super::{Doing, Result, files};

pub const SVG: &str = "image/svg+xml";
const PAINTING: &str = "painting a picture";
/// In the diagram's own units, in which its board is a square.
const SIDE: f64 = 1000.0;
const CAPTION: f64 = 170.0;

type Painted<T = ()> = std::result::Result<T, JsValue>;

/// A caption, in the player's language.
#[derive(Clone, PartialEq, Eq)]
pub struct Words {
    /// Black's and White's.
    pub names: [String; 2],
    pub score: String,
    pub result: String,
}

pub struct Poster {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

async fn image_of(svg: &Blob) -> Result<HtmlImageElement> {
    let load = async {
        let image = HtmlImageElement::new()?;
        image.set_src(&files::address_of(svg)?);
        image.decode().await.map(|_| image)
    };
    load.await.doing(PAINTING)
}

/// An SVG picture, at the size that it states.
pub async fn png_of(svg: &Blob) -> Result<Blob> {
    let image = image_of(svg).await?;
    let poster = Poster::blank(image.width(), image.height()).doing(PAINTING)?;
    poster.context.draw_image_with_html_image_element(&image, 0.0, 0.0).doing(PAINTING)?;
    poster.png().await
}

impl Poster {
    fn blank(width: u32, height: u32) -> Painted<Self> {
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(width);
        canvas.set_height(height);
        let context = canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
        Ok(Self { canvas, context })
    }

    /// So many pixels wide, with room for a board and a caption.
    pub fn new(width: u16) -> Result<Self> {
        let scale = f64::from(width) / SIDE;
        let poster =
            Self::blank(width.into(), ((SIDE + CAPTION) * scale) as u32).doing(PAINTING)?;
        poster.context.scale(scale, scale).doing(PAINTING)?;
        Ok(poster)
    }

    /// The caption covers whatever the diagram has under its board.
    pub async fn paint(&self, diagram: &JsValue, words: &Words) -> Result<()> {
        let image = image_of(&files::blob_of(diagram, SVG)?).await?;
        self.context.draw_image_with_html_image_element(&image, 0.0, 0.0).doing(PAINTING)?;
        self.caption(words).doing(PAINTING)
    }

    fn caption(&self, Words { names, score, result }: &Words) -> Painted {
        let (context, row) = (&self.context, SIDE + 62.0);
        context.set_fill_style_str("#f6eedd");
        context.fill_rect(0.0, SIDE, SIDE, CAPTION);
        for (x, color) in [(62.0, "#1c1b1a"), (SIDE - 62.0, "#fff")] {
            context.begin_path();
            context.arc(x, row, 22.0, 0.0, TAU)?;
            context.set_fill_style_str(color);
            context.fill();
            context.stroke();
        }
        context.set_text_baseline("middle");
        // A Chinese, Japanese or Korean character is as wide as two letters.
        let width =
            |name: &str| name.chars().map(|it| if it < '\u{2e80}' { 1 } else { 2 }).sum::<u32>();
        let name_size =
            if names.iter().any(|name| width(name) > 13) { "600 27px" } else { "600 38px" };
        for (text, align, (x, y), room, size, color) in [
            (&names[0], "left", (100.0, row), 300.0, name_size, "#2b251d"),
            (&names[1], "right", (SIDE - 100.0, row), 300.0, name_size, "#2b251d"),
            (score, "center", (SIDE / 2.0, row), 170.0, "700 54px", "#a8391f"),
            (result, "center", (SIDE / 2.0, row + 64.0), 920.0, "30px", "#675d4e"),
        ] {
            context.set_font(&format!("{size} system-ui, sans-serif"));
            context.set_text_align(align);
            context.set_fill_style_str(color);
            context.fill_text_with_max_width(text, x, y, room)?;
        }
        Ok(())
    }

    pub fn pixels(&self) -> Result<ImageData> {
        let (width, height) = (self.canvas.width().into(), self.canvas.height().into());
        self.context.get_image_data(0.0, 0.0, width, height).doing(PAINTING)
    }

    pub async fn png(&self) -> Result<Blob> {
        let png = Promise::new(&mut |resolve, reject| {
            _ = self
                .canvas
                .to_blob(&resolve)
                .or_else(|cause| reject.call1(&JsValue::NULL, &cause).map(drop));
        });
        png.await.and_then(JsCast::dyn_into).doing(PAINTING)
    }
}

//! Fluent's JavaScript implementation, which `tools/split.sh` bundles with the page. It takes its
//! plural rules from the browser, and weighs a tenth of the Rust one that other builds use.

use gobang_i18n::{Bundle, Catalogue, Key, Language, Value};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "@fluent/bundle")]
extern "C" {
    type FluentResource;
    #[wasm_bindgen(constructor)]
    fn new(source: &str) -> FluentResource;

    type FluentNumber;
    #[wasm_bindgen(constructor)]
    fn new(value: u32, options: &Object) -> FluentNumber;

    type FluentBundle;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &Object) -> FluentBundle;
    #[wasm_bindgen(method, js_name = addResource)]
    fn add_resource(this: &FluentBundle, resource: &FluentResource);
    #[wasm_bindgen(method, js_name = getMessage)]
    fn message(this: &FluentBundle, id: &str) -> Option<Message>;
    #[wasm_bindgen(method, js_name = formatPattern)]
    fn format_pattern(
        this: &FluentBundle,
        pattern: &JsValue,
        values: &Object,
        errors: &Array,
    ) -> String;
}

#[wasm_bindgen]
extern "C" {
    type Message;
    #[wasm_bindgen(method, getter)]
    fn value(this: &Message) -> JsValue;
}

/// Options in which this one is off.
fn without(option: &str) -> Object {
    let options = Object::new();
    _ = Reflect::set(&options, &option.into(), &JsValue::FALSE);
    options
}

/// A catalogue's messages are in the order of their keys, so the page need not carry their ids.
struct Messages {
    bundle: FluentBundle,
    ids: Vec<String>,
}

pub fn parse(language: Language, source: String) -> Option<Catalogue> {
    let bundle = FluentBundle::new(language.tag(), &without("useIsolating"));
    bundle.add_resource(&FluentResource::new(&source));
    let starts = source.lines().filter(|line| line.starts_with(|it: char| it.is_ascii_lowercase()));
    let ids = starts.filter_map(|line| line.split(' ').next()).map(Into::into).collect();
    Catalogue::new(language, Messages { bundle, ids })
}

impl Bundle for Messages {
    fn format(&self, key: Key, variables: Vec<(&str, Value)>) -> Result<String, String> {
        let id = self.ids.get(key as usize).map_or("", String::as_str);
        let (pattern, values, errors) =
            (self.bundle.message(id).ok_or(id)?.value(), Object::new(), Array::new());
        for (name, value) in variables {
            let value: JsValue = match value {
                Value::Words(words) => words.into(),
                Value::Number(number) => FluentNumber::new(number, &without("useGrouping")).into(),
            };
            _ = Reflect::set(&values, &name.into(), &value);
        }
        let words = self.bundle.format_pattern(&pattern, &values, &errors);
        if errors.length() == 0 { Ok(words) } else { Err(words) }
    }
}

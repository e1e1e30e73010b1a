//! Fluent's JavaScript implementation, which `tools/split.sh` bundles with the page. It takes its
//! plural rules from the browser, and weighs a tenth of the Rust one that other builds use.

use gobang_i18n::{Bundle, Catalogue, Language, Value};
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

pub fn parse(language: Language, source: String) -> Option<Catalogue> {
    let bundle = FluentBundle::new(language.tag(), &without("useIsolating"));
    bundle.add_resource(&FluentResource::new(&source));
    Catalogue::new(language, bundle)
}

impl Bundle for FluentBundle {
    fn format(&self, id: &str, variables: Vec<(&str, Value)>) -> Result<String, String> {
        let (pattern, values, errors) =
            (self.message(id).ok_or(id)?.value(), Object::new(), Array::new());
        for (name, value) in variables {
            let value: JsValue = match value {
                Value::Words(words) => words.into(),
                Value::Number(number) => FluentNumber::new(number, &without("useGrouping")).into(),
            };
            _ = Reflect::set(&values, &name.into(), &value);
        }
        let words = self.format_pattern(&pattern, &values, &errors);
        if errors.length() == 0 { Ok(words) } else { Err(words) }
    }
}

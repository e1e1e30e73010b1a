//! The engine's web worker: a thin shell, loaded on first need by the workers' `loader.js`. It is
//! built twice: with SIMD, and for browsers that have none.

use std::cell::RefCell;
use std::time::Duration;

use gobang_coach::question::{Answer, Question};
use gobang_engine::Limits;
use gobang_thinker::Thinker;
use js_sys::{Array, Date};
use wasm_bindgen::prelude::*;

/// A page of another build may mean something else by a question, and is refused.
const BUILD: &str = env!("GOBANG_BUILD");

thread_local! {
    static THINKER: RefCell<Thinker> = RefCell::new(Thinker::new());
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &Array);
}

/// Answers one question, and posts the best answers so far. An error tells the page of a failure.
#[wasm_bindgen]
pub fn answer(build: &str, question: &str, _body: &JsValue) -> Result<Array, JsValue> {
    let start = Date::now();
    let clock = || Duration::from_millis((Date::now() - start) as u64);
    let question = serde_json::from_str(question).ok().filter(|_| build == BUILD);
    let answer = question.and_then(|question: Question| {
        let limits = Limits::NONE.time(Duration::from_millis(question.milliseconds.into()), &clock);
        let mut report = |so_far: Answer| post_message(&message(&so_far, true));
        THINKER.with_borrow_mut(|thinker| thinker.answer(&question, limits, &mut report))
    });
    answer.map(|answer| message(&answer, false)).ok_or_else(|| "the question failed".into())
}

fn message(answer: &Answer, is_more: bool) -> Array {
    Array::of2(&serde_json::to_string(answer).unwrap_or_default().into(), &is_more.into())
}

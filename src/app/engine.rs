//! Questions to the engine's worker.

use std::cell::Cell;
use std::rc::Rc;

use gobang_coach::question::{Answer, Question};
use leptos::prelude::*;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

use super::App;
use crate::platform::{Failure, Worker, dom};

/// A worker that is this much later than it was told to be has failed.
const PATIENCE_MILLISECONDS: u32 = 30_000;
/// Starting a worker is slow work for the page, so the move that led to it is painted first.
const PAINT_MILLISECONDS: u32 = 40;

pub enum Reply {
    SoFar(Answer),
    Final(Answer),
    Failed(Failure),
}

impl App {
    /// Asks the engine. Cleaning up the current reactive owner cancels the question: a busy worker
    /// reads no message, so it is stopped, and nothing more is heard from it.
    pub(super) fn consult(self, question: Question, on_reply: impl Fn(Reply) + 'static) {
        let (on_reply, owner) = (Rc::new(on_reply), Owner::current());
        dom::after_milliseconds_if_wanted(PAINT_MILLISECONDS, move || {
            owner.inspect(|owner| owner.with(|| self.consult_now(&question, on_reply)));
        });
    }

    fn consult_now(self, question: &Question, on_reply: Rc<dyn Fn(Reply)>) {
        let idle = self.devices.write_value().idle_engine.take();
        let worker = match idle.map_or_else(|| Worker::start("engine-worker"), Ok) {
            Ok(worker) => worker,
            Err(failure) => return on_reply(Reply::Failed(failure)),
        };
        let busy = Rc::new(Cell::new(None));
        let working = Rc::downgrade(&busy);
        let conclude = Rc::new(move |reply: &dyn Fn() -> Reply| {
            let Some((busy, worker)) =
                working.upgrade().and_then(|busy| Some((busy.clone(), busy.take()?)))
            else {
                return;
            };
            let reply = reply();
            match reply {
                Reply::SoFar(_) => busy.set(Some(worker)),
                Reply::Final(_) => self.devices.write_value().idle_engine = Some(worker),
                Reply::Failed(_) => {}
            }
            on_reply(reply);
        });
        let on_event = conclude.clone();
        let listener = Closure::<dyn Fn(JsValue)>::new(move |event| {
            on_event(&|| match Worker::read(&event) {
                Ok((answer, is_more)) if is_more.is_truthy() => Reply::SoFar(answer),
                Ok((answer, _)) => Reply::Final(answer),
                Err(failure) => Reply::Failed(failure),
            });
        });
        let sent = worker.send(question, &JsValue::NULL, listener.as_ref().unchecked_ref());
        busy.set(Some(worker));
        let patience = if sent.is_ok() {
            question.milliseconds.saturating_add(PATIENCE_MILLISECONDS)
        } else {
            0
        };
        dom::after_milliseconds_if_wanted(patience, move || {
            let silence = || Failure::new("waiting for the engine", &JsValue::UNDEFINED);
            conclude(&|| Reply::Failed(sent.clone().err().unwrap_or_else(silence)));
        });
        StoredValue::new_local((busy, listener));
    }
}

//! Questions to the engine.

use std::cell::Cell;
use std::rc::Rc;

use gobang_messages::thought::{Answer, Game, Question, Task};
use leptos::prelude::*;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

use super::App;
use crate::platform::{Worker, dom};

/// A worker that is this much later than it was told to be has failed.
const PATIENCE_MILLISECONDS: u32 = 30_000;

const PAINT_MILLISECONDS: i32 = 40;

/// What a question's asker hears.
pub enum Reply {
    SoFar(Answer),
    Final(Answer),
    Failed,
}

impl App {
    /// A question about the position on view.
    pub fn question(self, task: Task, level: u8, milliseconds: u32) -> Question {
        let game = self.peek(|state| Game::new(&state.record, &state.moves()));
        Question { game, task, level, milliseconds, seed: self.game_id() as u32 }
    }

    /// Asks the engine. Cleaning up the current reactive owner cancels the question: a busy worker
    /// reads no message, so it is stopped, and nothing more is heard from it.
    pub fn consult(self, question: &Question, hear: impl Fn(Reply) + 'static) {
        // Starting a worker is slow work for the page, so the move that led here is painted first.
        let (question, hear, owner) = (question.clone(), Rc::new(hear), Owner::current());
        dom::after_milliseconds_if_wanted(PAINT_MILLISECONDS, move || {
            owner.inspect(|owner| owner.with(|| self.consult_now(&question, hear)));
        });
    }

    fn consult_now(self, question: &Question, hear: Rc<dyn Fn(Reply)>) {
        let idle = self.idle_thinker.write_value().take();
        let (worker, busy) = (idle.or_else(|| Worker::start("thinker")), Rc::new(Cell::new(None)));
        let working = Rc::downgrade(&busy);
        let conclude = Rc::new(move |reply: Reply| {
            let Some(busy) = working.upgrade() else { return };
            let Some(worker) = busy.take() else { return };
            match reply {
                Reply::SoFar(_) => busy.set(Some(worker)),
                Reply::Final(_) => self.idle_thinker.set_value(worker),
                Reply::Failed => {}
            }
            hear(reply);
        });
        let on_reply = conclude.clone();
        let listener = Closure::<dyn Fn(JsValue)>::new(move |event| {
            on_reply(match Worker::read(&event) {
                Some((answer, is_more)) if is_more.is_truthy() => Reply::SoFar(answer),
                Some((answer, _)) => Reply::Final(answer),
                None => Reply::Failed,
            });
        });
        let send = |worker: &Worker| {
            worker.send(question, &JsValue::NULL, listener.as_ref().unchecked_ref())
        };
        let is_sent = worker.as_ref().and_then(send).is_some();
        busy.set(Some(worker));
        let patience =
            if is_sent { question.milliseconds.saturating_add(PATIENCE_MILLISECONDS) } else { 0 };
        dom::after_milliseconds_if_wanted(patience.min(i32::MAX as u32) as i32, move || {
            conclude(Reply::Failed)
        });
        StoredValue::new_local((busy, listener));
    }
}

//! The driver for analysis. It never stops the engine's worker, which would forget all that it
//! knows: it asks for one short slice after another.

use gobang_coach::question::Answer;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{App, on_change};
use crate::platform::{self, Worker, dom};
use crate::state::{Action, Advice, State};

impl App {
    pub(super) fn drive_analysis(self) {
        let is_running = StoredValue::new(false);
        on_change(self.follow(|state| state.analysts_question().is_some()), move |is_wanted| {
            if is_wanted && !std::mem::replace(&mut *is_running.write_value(), true) {
                dom::spawn(async move {
                    if let Err(failure) = self.analyse().await {
                        self.send(Action::Advice(Advice::Failed(failure.cause)));
                    }
                    is_running.set_value(false);
                });
            }
        });
    }

    async fn analyse(self) -> platform::Result<()> {
        let idle = self.devices.write_value().idle_engine.take();
        let worker = idle.map_or_else(|| Worker::start("engine-worker"), Ok)?;
        while let Some((question, slice)) = self.peek(State::analysts_question) {
            let findings = match worker.ask(&slice, &JsValue::NULL).await?.0 {
                Answer::Findings(findings) => findings,
                _ => break,
            };
            // What comes after Stop would change the line that the player is reading.
            if self.peek(State::analysts_question).is_some() {
                self.send(Action::Advice(Advice::Found {
                    question,
                    is_final: findings.is_complete,
                    findings,
                }));
            }
        }
        self.devices.write_value().idle_engine = Some(worker);
        Ok(())
    }
}

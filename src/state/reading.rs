//! A file that the worker has read: its games, and what was assumed about it.

use gobang_messages::{ReadAs, Report};
use gobang_record::Record;

use super::{Change, Dialog, Effect, Notice, State};

#[derive(Debug)]
pub struct Reading {
    pub read_as: ReadAs,
    pub report: Report,
    /// What was put on the board. While that is untouched, another reading may take its place.
    shown: Option<Box<Record>>,
}

impl State {
    pub(super) fn read(
        &mut self,
        read_as: ReadAs,
        report: Report,
        record: Option<Box<Record>>,
    ) -> Vec<Effect> {
        let Some(record) = record else {
            self.notify(report.refusal.map_or(Notice::WorkerFailed, Notice::NotRead));
            return Vec::new();
        };
        if read_as.game.is_none() && report.games.len() > 1 {
            self.reading = Some(Reading { read_as, report, shown: None });
            return self.open(Dialog::Reading);
        }

        let earlier = self.reading.take().and_then(|reading| reading.shown);
        let untouched = earlier.is_some_and(|mut earlier| {
            earlier.go_to(self.record.cursor());
            *earlier == self.record
        });
        let mut effects =
            self.import(*record.clone(), if untouched { Change::Edited } else { Change::Replaced });
        if !report.warnings.is_empty() {
            self.notify(Notice::Read(report.warnings.clone()));
        }
        self.reading = Some(Reading { read_as, report, shown: Some(record) });
        // Whoever opens another program's file has come to look through it.
        self.settings.move_list = true;
        effects.push(Effect::Store(Change::Settings));
        effects
    }

    pub(super) fn written(&mut self, report: Report) {
        if let Some(cause) = report.refusal {
            self.notify(Notice::NotWritten(cause));
        } else if !report.warnings.is_empty() {
            self.notify(Notice::Written(report.warnings));
        }
    }
}

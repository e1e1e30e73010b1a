//! Keeping a socket open: noticing that it has died, trying again, and repeating what was asked.

use gobang_protocol::{Hello, Id, Reason, ToClient, ToServer};
use gobang_session::Millis;

use super::{Live, LiveErrand, cause};
use crate::state::{Dialog, Notice, State};

/// How long the server may be silent: when all is well, and when a request is waiting.
const QUIET: Millis = 10_000;
const QUIET_WHILE_ASKING: Millis = 1500;
/// How long it has to answer a hello or a ping.
const PATIENCE: Millis = 8000;
/// The wait before the next try doubles from the first of these to the second.
const PAUSES: (Millis, Millis) = (250, 4000);
/// A clock that is off by less is left alone, so that the seconds on it do not jump.
const CLOCK_TOLERANCE: u64 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// The first try is under way.
    Opening,
    Open,
    /// The server is there, and its database is not.
    Stalled,
    /// It is tried again by itself. The server may have said why it would not have us.
    Lost(Option<Reason>),
}

#[derive(Debug, Default)]
pub(super) struct Timing {
    heard_at: Millis,
    /// When a hello or a ping was sent that has no answer yet.
    asked_at: Option<Millis>,
    /// When the next socket is to be opened, while there is none.
    retry_at: Option<Millis>,
    pause: Millis,
}

impl Timing {
    pub fn begun_at(now: Millis) -> Self {
        Self { asked_at: Some(now), ..Self::default() }
    }
}

impl Live {
    pub fn is_connected(&self) -> bool {
        matches!(self.connection, Connection::Open | Connection::Stalled)
    }

    /// Notes that the server has spoken. Returns whether this is its answer to a hello.
    pub(super) fn note(&mut self, message: &ToClient, now: Millis) -> bool {
        let was_connected = self.is_connected();
        match message {
            ToClient::Report(report) => {
                self.timing = Timing { heard_at: now, ..Timing::default() };
                self.connection =
                    if report.is_storing { Connection::Open } else { Connection::Stalled };
                let offset = (report.now as i64).saturating_sub(now as i64);
                if offset.abs_diff(self.seat.offset) > CLOCK_TOLERANCE {
                    self.seat.offset = offset;
                }
            }
            ToClient::Event(_) if was_connected => self.connection = Connection::Open,
            ToClient::Refused { id: None, reason } => {
                self.connection = Connection::Lost(Some(*reason))
            }
            _ => {}
        }
        self.is_connected() && !was_connected
    }
}

impl State {
    pub(super) fn send_live(&mut self, message: ToServer) {
        if self.live.as_ref().is_some_and(|live| live.is_connected()) {
            self.run_live(LiveErrand::Send(message.into()));
        }
    }

    pub(super) fn greet(&mut self) {
        let Some(live) = &self.live else { return };
        let hello = Hello { open: live.opening.clone(), ..live.client.hello() };
        self.run_live(LiveErrand::Send(ToServer::Hello(hello).into()));
    }

    pub(super) fn send_pending(&mut self) {
        let Some(live) = &mut self.live else { return };
        let Some(ask) = live.client.pending.first().cloned() else { return };
        live.timing.heard_at = self.now;
        self.send_live(ToServer::Ask(ask));
    }

    pub(super) fn ping(&mut self) {
        let Some(live) = self.live.as_mut().filter(|live| live.is_connected()) else { return };
        if live.timing.asked_at.is_none() {
            live.timing.asked_at = Some(self.now);
            let ping = live.client.ping();
            self.send_live(ping);
        }
    }

    pub(super) fn lose_connection(&mut self) {
        let Some(live) = &mut self.live else { return };
        if !matches!(live.connection, Connection::Lost(_)) {
            live.connection = Connection::Lost(None);
        }
        let pause = (2 * live.timing.pause).clamp(PAUSES.0, PAUSES.1);
        live.timing = Timing { retry_at: Some(self.now + pause), pause, ..Timing::default() };
        self.run_live(LiveErrand::Disconnect);
    }

    pub(super) fn be_refused(&mut self, reason: Reason) {
        match reason {
            Reason::NoTable => self.lose_table(cause(reason)),
            Reason::TooNew | Reason::Malformed | Reason::TooLarge => {
                self.stop_attending();
                self.close_dialog();
                self.notify(Notice::LiveRefusal(cause(reason).into()));
            }
            _ => self.lose_connection(),
        }
    }

    fn connect(&mut self) {
        let Some(live) = &mut self.live else { return };
        (live.timing.retry_at, live.timing.asked_at) = (None, Some(self.now));
        self.run_live(LiveErrand::Connect);
    }

    pub(super) fn beat(&mut self) {
        let Some(live) = &mut self.live else { return };
        let (now, timing) = (self.now, &live.timing);
        // A club's table has no next game to wait for.
        let is_over = live.client.is_known() && live.client.table.turn().is_none();
        if live.seat.club.is_some() && is_over && live.seat.game != Some(Id(self.game_id)) {
            return self.stop_attending();
        }
        live.reaction.take_if(|&mut (.., until)| until <= now);
        let is_waiting = !live.client.pending.is_empty() || live.connection == Connection::Stalled;
        let quiet = if is_waiting { QUIET_WHILE_ASKING } else { QUIET };
        // The device's clock may be set back, so a time that is far off either way has come.
        match (timing.retry_at, timing.asked_at) {
            _ if live.link.is_some()
                && self.dialog != Some(Dialog::Join)
                && live.client.pending.is_empty() =>
            {
                self.turn_link_down();
            }
            (Some(time), _) if time <= now || time > now + PAUSES.1 => self.connect(),
            (None, Some(time)) if now.abs_diff(time) > PATIENCE => self.lose_connection(),
            (None, None) if now.abs_diff(timing.heard_at) > quiet => {
                self.send_pending();
                self.ping();
            }
            _ => {}
        }
    }

    pub(super) fn wake(&mut self) {
        match self.live.as_ref().map(|live| live.timing.retry_at) {
            Some(Some(_)) => self.connect(),
            _ => self.ping(),
        }
    }
}

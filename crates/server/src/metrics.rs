//! What `/metrics` tells Prometheus.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use serde::Serialize;

#[derive(Clone)]
pub struct Metrics {
    pub connections: Gauge,
    pub tables: Gauge,
    pub events: Counter,
    pub commit_seconds: Histogram,
    pub database_errors: Counter,
    pub slow_readers: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            connections: Gauge::default(),
            tables: Gauge::default(),
            events: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.00025, 2.0, 14)),
            database_errors: Counter::default(),
            slow_readers: Counter::default(),
            refusals: Family::default(),
        }
    }
}

impl Metrics {
    pub fn count_refusal(&self, reason: impl Serialize) {
        let name = serde_json::to_string(&reason).unwrap_or_default().replace('"', "");
        self.refusals.get_or_create(&[("reason", name)]).inc();
    }

    pub fn text(&self) -> String {
        let (mut all, this) = (Registry::with_prefix("gobang"), self.clone());
        all.register("connections", "Open sockets", this.connections);
        all.register("tables", "Tables in use", this.tables);
        all.register("events", "Events stored", this.events);
        all.register("commit_seconds", "Time to store a group of events", this.commit_seconds);
        all.register("database_errors", "Failed calls to the database", this.database_errors);
        all.register("slow_readers", "Clients dropped for not reading", this.slow_readers);
        all.register("refusals", "Refusals sent", this.refusals);
        let mut text = String::new();
        _ = prometheus_client::encoding::text::encode(&mut text, &all);
        text
    }
}

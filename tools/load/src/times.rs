//! How long things took.

use std::fmt;
use std::time::Duration;

pub struct Times {
    sorted: Vec<Duration>,
    /// The time in which they were taken.
    span: Duration,
}

impl Times {
    pub fn new(mut times: Vec<Duration>, span: Duration) -> Self {
        times.sort();
        Self { sorted: times, span }
    }

    pub fn percentile(&self, percent: usize) -> Duration {
        let place = (self.sorted.len() * percent).div_ceil(100).saturating_sub(1);
        self.sorted.get(place).copied().unwrap_or_default()
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, slow, slowest] =
            [50, 99, 100].map(|it| self.percentile(it).as_secs_f64() * 1e3);
        let rate = self.sorted.len() as f64 / self.span.as_secs_f64();
        write!(f, "{rate:.0} a second; median {median:.2} ms, 99th {slow:.2}, most {slowest:.1}")
    }
}

#[test]
fn a_percentile_is_the_nearest_rank() {
    let times = Times::new((1..=200).rev().map(Duration::from_millis).collect(), Duration::MAX);
    assert_eq!([50, 99, 100].map(|it| times.percentile(it).as_millis()), [100, 198, 200]);
}

//! Timing, and summing up with 95% intervals.

use std::time::{Duration, Instant};

const Z: f64 = 1.96;

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    timed_process("self", work)
}

/// The processor time of a process's first thread where Linux tells it, and otherwise the wall time.
pub fn timed_process<T>(process: &str, work: impl FnOnce() -> T) -> (T, Duration) {
    let used = || {
        // The count is brought up to date only when the scheduler runs.
        std::thread::yield_now();
        let figures = std::fs::read_to_string(format!("/proc/{process}/schedstat")).ok()?;
        Some(Duration::from_nanos(figures.split(' ').next()?.parse().ok()?))
    };
    let (before, start) = (used(), Instant::now());
    let (done, wall) = (work(), start.elapsed());
    (done, before.zip(used()).map_or(wall, |(before, after)| after - before))
}

#[derive(Default)]
pub struct Figures {
    /// Each deal's score, if it was won.
    pub results: Vec<Option<u32>>,
    pub times: Vec<Duration>,
}

impl Figures {
    pub fn wins(&self) -> String {
        let mut times = self.times.clone();
        times.sort();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let [median, p99, slowest] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
        let (won, deals) = (self.results.iter().flatten().count(), self.results.len());
        format!(
            "won {won} of {deals}; time: mean {mean:.1?}, median {median:.1?}, p99 {p99:.1?}, most {slowest:.1?}"
        )
    }

    pub fn scores(&self) -> String {
        format!("mean {}, {}", mean(self.points().collect()), self.wins())
    }

    /// Deal by deal, which cancels the luck of the cards.
    pub fn lead(&self, other: &Self) -> String {
        mean(self.points().zip(other.points()).map(|(ours, theirs)| ours - theirs).collect())
    }

    fn points(&self) -> impl Iterator<Item = f64> {
        self.results.iter().map(|result| result.unwrap_or(0).into())
    }
}

fn mean(values: Vec<f64>) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.1} ± {:.1}", Z * (variance / count).sqrt())
}

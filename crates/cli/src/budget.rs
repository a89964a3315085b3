//! The flags that end a search, which `solve` and `best` share.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use gemfall_search::solver::{Limit, Options, USUAL_SECONDS};

use crate::{args, interrupt};

const MEGABYTE: usize = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct Budget {
    /// Stop after trying so many moves
    #[arg(long, value_name = "N", value_parser = args::whole(0..=u64::MAX))]
    max_states: Option<u64>,
    /// Stop when the stored states would take more megabytes than this
    #[arg(long, value_name = "MB", default_value_t = Options::default().max_bytes / MEGABYTE)]
    #[arg(value_parser = args::whole(0..=usize::MAX))]
    max_memory: usize,
    /// Stop after so many seconds
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    threads: args::Threads,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("write a number of seconds, such as 30 or 0.5")
}

impl Budget {
    /// For a search that would go on improving: sets the usual time, unless some flag will end it.
    pub(crate) fn ensure_an_end(&mut self) {
        if self.max_states.is_none() {
            self.seconds.get_or_insert(Duration::from_secs_f64(USUAL_SECONDS));
        }
    }

    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.max_states = self.max_states;
        options.max_bytes = self.max_memory.saturating_mul(MEGABYTE);
        options.threads = self.threads.count();
        options
    }

    /// Starts the clock and listens for Ctrl-C. The function says whether the search may go on.
    pub(crate) fn start(&self) -> impl Fn() -> bool {
        let (interrupted, started) = (interrupt::catch(), Instant::now());
        move || !interrupted.load(Relaxed) && self.seconds.is_none_or(|limit| started.elapsed() < limit)
    }

    /// What ended a search, and how to go further.
    pub(crate) fn explain(&self, limit: Option<Limit>) -> String {
        match limit {
            Some(Limit::States) => "The search used up --max-states; raise it to go further.".to_owned(),
            Some(Limit::Memory) => format!(
                "The search reached its {} MB, or all that the system would give; raise --max-memory, or the \
                 system's limit, to go further.",
                self.max_memory
            ),
            _ if interrupt::catch().load(Relaxed) => "The search was interrupted.".to_owned(),
            _ => {
                let seconds = self.seconds.unwrap_or_default().as_secs_f64();
                format!("The search used up its {seconds} s; raise --seconds to go further.")
            }
        }
    }
}

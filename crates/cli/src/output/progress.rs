//! Progress on long work. It shows on standard error, on a terminal only, and leaves no trace.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that is full at `total` of `unit`, such as `"games"`. Its message stands at the end.
///
/// Print while it shows only inside [`ProgressBar::suspend`].
pub(crate) fn bar(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{bar:24}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left  {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A sign of life with a message, for work whose end is not known.
pub(crate) fn spinner() -> ProgressBar {
    ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
}

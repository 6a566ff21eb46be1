//! How far a long command has come.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error, drawn only if that is a terminal, and wiped when it is dropped.
///
/// Print inside [`ProgressBar::suspend`], or the output and the bar will mix.
pub(super) fn bar(length: u64, unit: &'static str) -> ProgressBar {
    let template = "{wide_bar} {human_pos}/{human_len} {prefix}, {eta} left {msg}";
    ProgressBar::new(length)
        .with_style(ProgressStyle::with_template(template).expect("the template is well formed"))
        .with_prefix(unit)
        .with_finish(ProgressFinish::AndClear)
}

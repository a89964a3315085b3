//! Printing figures, and remembering which missed their targets.

use std::fmt::Display;

use anyhow::{Result, ensure};

#[derive(Default)]
pub(super) struct Sheet {
    missed: Vec<String>,
}

/// The bound that a figure must keep.
#[derive(Clone, Copy)]
pub(super) enum Target {
    AtLeast(f64),
    AtMost(f64),
}

impl Sheet {
    /// A figure with no target.
    pub(super) fn note(&self, label: &str, figure: impl Display) {
        println!("  {label:<52}{figure}");
    }

    pub(super) fn judge(&mut self, label: &str, value: f64, unit: &str, target: Target) {
        let (is_met, bound) = match target {
            Target::AtLeast(least) => (value >= least, format!("at least {least}{unit}")),
            Target::AtMost(most) => (value <= most, format!("at most {most}{unit}")),
        };
        let decimals = if value < 10.0 { 2 } else { usize::from(value < 100.0 && value.fract() != 0.0) };
        let figure = format!("{value:.decimals$}{unit}");
        self.note(label, format!("{figure:<12}{bound:<18}{}", if is_met { "met" } else { "MISSED" }));
        if !is_met {
            self.missed.push(label.to_owned());
        }
    }

    pub(super) fn finish(self) -> Result<()> {
        ensure!(self.missed.is_empty(), "targets were missed: {}", self.missed.join("; "));
        Ok(())
    }
}

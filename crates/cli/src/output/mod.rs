//! All that the commands print. Results go to standard output, and everything else to standard error.
//!
//! Styles are written freely: they are stripped where there is no terminal, or `NO_COLOR` is set.

pub(crate) mod board;
pub(crate) mod progress;
pub(crate) mod route;
pub(crate) mod snippet;
mod table;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
pub(crate) use table::Table;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

const CANNOT_WRITE: &str = "cannot write the output";

/// Prints a result for a person, and a line end. Pass what a user wrote through [`safe`] first.
pub(crate) fn line(text: impl Display) -> Result<()> {
    anstream::stdout().write_all(format!("{text}\n").as_bytes()).context(CANNOT_WRITE)
}

/// Prints a result for a program, byte for byte.
pub(crate) fn raw(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout();
    out.write_all(bytes.as_ref()).and_then(|()| out.flush()).context(CANNOT_WRITE)
}

/// Prints a result as one line of JSON.
pub(crate) fn json(value: &impl serde::Serialize) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = serde_json::to_writer(&mut out, value).map_err(io::Error::from);
    written.and_then(|()| writeln!(out)).and_then(|()| out.flush()).context(CANNOT_WRITE)
}

/// Says something that is no result.
pub(crate) fn note(text: impl Display) {
    // With standard error closed, there is nobody left to tell.
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

pub(crate) fn warning(message: impl Display) {
    note(format_args!("{WARN}warning{WARN:#}: {}", safe(&message.to_string())));
}

pub(crate) fn error(message: impl Display) {
    note(format_args!("{BAD}error{BAD:#}: {}", safe(&message.to_string())));
}

/// Someone's text, with whatever would steer a terminal written as an escape.
pub(crate) fn safe(text: &str) -> String {
    let mut shown = String::new();
    for sign in text.chars() {
        if steers(sign) { shown.extend(sign.escape_default()) } else { shown.push(sign) }
    }
    shown
}

/// Whether a character moves the cursor, starts a command or turns the direction of writing.
fn steers(sign: char) -> bool {
    sign.is_control() || matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `1,234,567`
pub(crate) fn thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// `1 move`, `1,200 moves`
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

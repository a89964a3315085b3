//! From a `RECORD` argument to its records.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gemfall_core::{Record, RecordError};

use crate::files;

/// Gives each record's label and text. A file may be of any length, since only one line is held.
pub(super) fn each_record(number: usize, argument: &Path, mut take: impl FnMut(String, &str)) -> Result<()> {
    let given = argument.to_string_lossy();
    if !argument.exists() && given.parse::<Record>() != Err(RecordError::NoRecord) {
        take(format!("record {number}"), &given);
        return Ok(());
    }
    let label = if given == "-" { "<stdin>" } else { &given };
    let mut input = open(argument).with_context(|| format!("cannot read {label}"))?;
    let (mut line, mut is_empty) = (Vec::new(), true);
    for number in 1_u64.. {
        line.clear();
        if input.by_ref().take(Record::MAX_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if !line.trim_ascii().is_empty() {
            is_empty = false;
            take(format!("{label}:{number}"), &String::from_utf8_lossy(&line));
        }
        // What has no line end in all that length may have no end at all.
        ensure!(line.len() <= Record::MAX_BYTES, "{label} is not read past line {number}");
    }
    ensure!(!is_empty, "{label} holds no record");
    Ok(())
}

fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if path.as_os_str() == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    let mut file = BufReader::new(File::open(path)?);
    // Windows PowerShell's `>` writes UTF-16.
    let is_utf16 = matches!(file.fill_buf()?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    Ok(if is_utf16 { Box::new(Cursor::new(files::read_text(path)?.1)) } else { Box::new(file) })
}

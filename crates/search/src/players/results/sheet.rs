//! A table of levels, attempts and wins, as spreadsheets save it.

use csv::{ReaderBuilder, StringRecord};

use crate::players::PlayersError;
use crate::players::text::quoted;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// Titles and notes may stand above the heading.
const MOST_ROWS_ABOVE: usize = 50;
/// What each column may be called, best first, in lower-case letters alone.
const HEADINGS: [&[&str]; 3] = [
    &["level", "levelid", "levelfile", "file", "levelname", "levelnumber", "levelno", "name", "id"],
    &["attempts", "totalattempts", "tries", "plays", "games", "starts"],
    &["wins", "totalwins", "won", "successes", "completions"],
];
/// What stands in a cell that has no figure.
const BLANKS: &[&str] = &["", "-", "–", "—", "na", "n/a", "#n/a", "null", "none", "nan"];
const SUMS: &[&str] = &["total", "totals", "grandtotal", "subtotal", "sum"];

pub(super) struct Row {
    pub(super) line: u64,
    pub(super) level: String,
    pub(super) attempts: u64,
    pub(super) wins: u64,
}

pub(super) fn read(text: &str) -> Result<Vec<Row>, PlayersError> {
    if text.contains('\0') {
        return Err(PlayersError("it is not text; in the spreadsheet, save it as CSV".to_owned()));
    }
    // The reader would not count the lines of a file from an old Mac.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    for delimiter in DELIMITERS {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        // Text in memory, in rows of any length, gives the reader nothing to fail on.
        let mut records = builder.from_reader(text.as_bytes()).into_records().flatten();
        let heading =
            records.by_ref().take(MOST_ROWS_ABOVE).find_map(|record| Some((columns(&record)?, record)));
        if let Some((places, heading)) = heading {
            let rows = records.filter(|record| columns(record).is_none()).map(|record| {
                let start = record.position().map_or(0, |position| position.byte() as usize);
                let blank_lines = text[start..].bytes().take_while(|&byte| byte == b'\n').count() as u64;
                let line = record.position().map_or(0, csv::Position::line) + blank_lines;
                row(&record, places, heading.len(), line)
                    .map_err(|why| PlayersError(format!("line {line}: {why}")))
            });
            return rows.filter_map(Result::transpose).collect();
        }
    }
    let first = text.lines().find(|line| !line.trim().is_empty());
    let found = first.map_or("it is empty".to_owned(), |line| format!("it starts with {}", quoted(line)));
    Err(PlayersError(format!("it needs a heading with the columns level, attempts and wins, and {found}")))
}

/// The places of the three columns, if `record` is the heading.
fn columns(record: &StringRecord) -> Option<[usize; 3]> {
    let headings: Vec<String> = record.iter().map(letters).collect();
    let place =
        |names: &[&str]| names.iter().find_map(|name| headings.iter().position(|heading| heading == name));
    let [level, attempts, wins] = HEADINGS.map(place);
    Some([level?, attempts?, wins?])
}

/// A heading's letters, without a unit in brackets. A percentage of wins is not the wins.
fn letters(heading: &str) -> String {
    let words = if heading.contains('%') { "" } else { heading.split(['(', '[']).next().unwrap_or(heading) };
    words.to_lowercase().chars().filter(char::is_ascii_lowercase).collect()
}

fn row(record: &StringRecord, places: [usize; 3], width: usize, line: u64) -> Result<Option<Row>, String> {
    let [level, attempts, wins] = places.map(|place| cell(record.get(place).unwrap_or("")));
    let is_blank = |text: &str| BLANKS.contains(&text.to_lowercase().as_str());
    let is_sum =
        SUMS.contains(&letters(level).as_str()) && !level.contains(|sign: char| sign.is_ascii_digit());
    if is_sum || level.starts_with("# ") || (is_blank(wins) && (is_blank(attempts) || attempts == "0")) {
        return Ok(None);
    }
    if record.iter().skip(width).any(|extra| !extra.trim().is_empty()) {
        return Err(
            "it has more cells than the heading; put quotes round a name or a number with a comma".to_owned()
        );
    }
    if level.is_empty() {
        return Err(
            "it has figures but no level; name the level, or delete the row if it is a sum".to_owned()
        );
    }
    let read = |column: &str, text: &str| {
        count(text)
            .ok_or_else(|| format!("the {column} must be a whole number, such as 120, not {}", quoted(text)))
    };
    let (attempts, wins) = (read("attempts", attempts)?, read("wins", wins)?);
    if wins > attempts {
        return Err(format!("there are more wins ({wins}) than attempts ({attempts})"));
    }
    Ok(Some(Row { line, level: level.to_owned(), attempts, wins }))
}

/// A cell without its padding, or the marks that make a spreadsheet keep it as text.
fn cell(text: &str) -> &str {
    let text = text.trim();
    let quoted =
        text.strip_prefix('=').unwrap_or(text).strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    quoted.unwrap_or(text).trim_start_matches('\'').trim()
}

/// A whole number in any country's spelling. Counts have no decimals, so `1.234` and `1,234` are both thousands.
fn count(text: &str) -> Option<u64> {
    let is_mark = |sign: char| matches!(sign, ',' | '.' | '\'' | '’' | '_') || sign.is_whitespace();
    let text = text.strip_prefix('+').unwrap_or(text);
    if text.contains(['e', 'E']) {
        let value: f64 = text.replace(',', ".").parse().ok()?;
        return (value.fract() == 0.0 && (0.0..1e15).contains(&value)).then_some(value as u64);
    }
    let whole = match text.rsplit_once(['.', ',']) {
        Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => {
            // `.000` is decimals after another mark or four digits, as in `1,200.000` and `1200.000`.
            let mark = &text[whole.len()..=whole.len()];
            let is_group = zeros.len() == 3 && whole != "0" && (whole.len() <= 3 || whole.contains(mark));
            if is_group { text } else { whole }
        }
        _ => text,
    };
    let groups: Vec<&str> = whole.split(is_mark).collect();
    // In India, all groups but the last have two digits.
    let is_grouped = match &groups[..] {
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|group| matches!(group.len(), 2 | 3))
                && last.len() == 3
        }
        _ => true,
    };
    groups.concat().parse().ok().filter(|&count| is_grouped && count <= gemfall_core::MAX_EXACT)
}

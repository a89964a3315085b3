//! From the files' trees to a [`Setup`](crate::Setup), noting where each setting stands and all that is wrong.

mod board;
mod field;
mod gather;
mod help;
mod kinds;
mod reading;
mod rows;
mod settings;
mod values;

pub(super) use board::pasted;
pub(super) use reading::{Reading, TRAITS};

use super::sources::Sources;
use crate::level::{keys, tidy};

/// Reads a level; or with `is_kit` a file for `include`, which needs no board.
pub(super) fn read(sources: &Sources, is_kit: bool) -> Reading<'_> {
    let mut reading = Reading::new(sources);
    // What else a newer format says cannot be judged.
    if !sources.ranked().all(|(_, top)| reading.is_known_format(top)) {
        return reading;
    }
    for slip in sources.files.iter().flat_map(|file| &file.slips) {
        reading.report.at(&slip.span, slip.problem.clone());
        let mut named = slip.key.split('.').filter_map(keys::named).peekable();
        // A key that is none of the level's may be a kind, or one of a kind's.
        if named.peek().is_none() && crate::Name::new(&slip.key).is_some() {
            reading.doubt("piece");
        }
        named.for_each(|path| reading.doubt(path));
    }
    if !sources.is_whole() {
        return reading;
    }
    sources.ranked().for_each(|(file, top)| reading.gather(file, "", top));
    reading.name_kinds();
    reading.read_legends();
    reading.read_kinds();
    reading.read_board(is_kit);
    reading.read_settings();
    reading.read_notes();
    reading.keep_kinds();
    tidy::tidy(&mut reading.setup);
    reading
}

//! The order of a game's levels.

use std::path::Path;

use gemfall_lookup::natural_order;
use serde::Serialize;

/// Where a level stands: beside a file's name, and so far after it. A level stands at its own name unless its
/// `meta.order` says otherwise, as `"03-lake +1"` does. So moving one level changes one file, and renames none.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Place {
    beside: String,
    offset: f64,
}

impl Place {
    pub(super) fn of(path: &str, order: Option<&str>) -> Place {
        let own = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        let order = order.unwrap_or(own);
        let numbered = order.rsplit_once(' ').filter(|(_, offset)| offset.starts_with(['+', '-']));
        let numbered = numbered.and_then(|(beside, offset)| Some((beside, offset.parse::<f64>().ok()?)));
        match numbered.filter(|(_, offset)| offset.is_finite() && order != own) {
            Some((beside, offset)) => Place { beside: beside.to_owned(), offset },
            None => Place { beside: order.to_owned(), offset: 0.0 },
        }
    }

    /// What places are sorted by. A step can be halved some forty times.
    pub(super) fn key(&self) -> impl Ord + use<> {
        (natural_order(Path::new(&format!("{}.toml", self.beside))), (self.offset * 1e12).round() as i64)
    }
}

//! What the estimate needs to know of each kind, read from its traits.

use gemfall_core::{Blast, Countable, Counts, HitBy, Kind, Role, Setup};

/// The most kinds that a level knows, the base ones included.
pub(super) const MAX_ROWS: usize = Kind::MAX_PER_LEVEL + 16;
/// The catalogue's first kind: the plain gem.
pub(super) const GEMS: usize = 0;

/// How a kind is got rid of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    /// Never, or like any gem.
    None,
    Fired,
    Exits,
    Struck,
    /// Struck without end.
    Milked,
    OpenedByColor(usize),
    OpenedByRow(usize),
}

pub(super) struct Facts {
    pub(super) way: Way,
    pub(super) is_loose: bool,
    pub(super) is_colored: bool,
    /// The share of the palette whose matches strike it from beside.
    pub(super) beside: f32,
    /// Whether a match in its own cell strikes it.
    pub(super) is_matched: bool,
    pub(super) is_blasted: bool,
    pub(super) has_fuse: bool,
    pub(super) spreads: bool,
    pub(super) counts_layers: bool,
    /// The layers of a new one.
    pub(super) layers: f32,
    /// The share of a piece that one of its cells is.
    pub(super) share: f32,
    pub(super) fires: bool,
    pub(super) blasts_a_color: bool,
    pub(super) fires_again: bool,
    pub(super) seeks: f32,
    /// The rows of what it may become.
    pub(super) becomes: Vec<usize>,
}

impl Facts {
    /// The facts of every kind, by row.
    pub(super) fn of(setup: &Setup) -> Vec<Facts> {
        setup.catalogue().kinds().enumerate().map(|(row, kind)| Facts::new(setup, row, kind)).collect()
    }

    fn new(setup: &Setup, row: usize, kind: &Kind) -> Facts {
        let (catalogue, hits) = (setup.catalogue(), kind.hits());
        let row_of = |name| catalogue.kinds().position(|kind| kind.name == name);
        let is_matched = kind.colored || kind.matches || matches!(kind.role, Role::Ground | Role::Edge);
        let way = match kind.opened_by {
            Some(Countable::Gem(gem)) => Way::OpenedByColor(gem.index()),
            Some(Countable::Kind(name)) => row_of(name).map_or(Way::None, Way::OpenedByRow),
            _ if kind.role == Role::Special => Way::Fired,
            _ if kind.exits => Way::Exits,
            _ if row == GEMS || hits == HitBy::NOTHING && !is_matched => Way::None,
            _ if kind.endless => Way::Milked,
            _ => Way::Struck,
        };
        let striking = setup.colors.iter().filter(|&gem| hits.beside.contains(gem)).count();
        Facts {
            way,
            is_loose: kind.loose,
            is_colored: kind.colored,
            beside: striking as f32 / setup.colors.len() as f32,
            is_matched,
            is_blasted: hits.blast,
            has_fuse: kind.fuse.is_some(),
            spreads: !kind.spreads.is_empty(),
            counts_layers: kind.counts == Counts::Layers,
            layers: if kind.fuse.is_some() { 1.0 } else { kind.layers.into() },
            share: 1.0 / f32::from(kind.size.0 * kind.size.1),
            fires: kind.blast.is_some() || kind.seeks > 0,
            blasts_a_color: kind.blast == Some(Blast::Color),
            fires_again: kind.again,
            seeks: kind.seeks.into(),
            becomes: kind.becomes.iter().filter_map(|&cell| row_of(catalogue.kind_of(cell)?.name)).collect(),
        }
    }

    /// The hits that one with this count has left to take.
    #[inline]
    pub(super) fn layers_at(&self, count: u8) -> f32 {
        if self.has_fuse { 1.0 } else { count.into() }
    }
}

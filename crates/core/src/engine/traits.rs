//! A row of the catalogue, compiled for play.

use super::bits::{Bits, WIDE};
use super::layout::Layout;
use super::reach::Reach;
use super::shape::Shape;
use super::tier::Full;
use crate::catalogue::{Parts, Row};
use crate::{Catalogue, Counts, Direction, Kind, Role};

#[derive(Debug)]
pub(crate) struct Traits {
    pub(crate) special: bool,
    pub(crate) cover: bool,
    pub(crate) loose: bool,
    pub(crate) colored: bool,
    pub(crate) exits: bool,
    pub(crate) stops: bool,
    pub(crate) endless: bool,
    pub(crate) fuse: bool,
    pub(crate) large: bool,
    pub(crate) again: bool,
    pub(crate) matches: bool,
    pub(crate) counts_layers: bool,
    /// The colours whose matches strike it from beside, as bits.
    pub(crate) hit_beside: u8,
    pub(crate) hit_by_blast: bool,
    /// Whether it has a blast or seekers.
    pub(crate) fires: bool,
    pub(super) reach: Reach,
    pub(crate) seeks: u8,
    pub(super) class: Class,
    /// What it may become; `None` is an empty cell.
    pub(crate) becomes: Vec<Option<Parts>>,
}

/// How a special combines, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    Seeker,
    Rocket,
    Bomb,
    Prism,
}

impl Traits {
    pub(super) fn new(kind: &Kind, catalogue: Catalogue) -> Traits {
        let reach = Reach::of(kind.blast.as_ref());
        Traits {
            special: kind.role == Role::Special,
            cover: kind.role == Role::Cover,
            loose: kind.loose,
            colored: kind.colored,
            exits: kind.exits,
            stops: kind.stops,
            endless: kind.endless,
            fuse: kind.fuse.is_some(),
            large: kind.size != (1, 1),
            again: kind.again,
            matches: kind.matches,
            counts_layers: kind.counts == Counts::Layers,
            hit_beside: kind.hits().beside.bits(),
            hit_by_blast: kind.hits().blast,
            fires: kind.blast.is_some() || kind.seeks > 0,
            seeks: kind.seeks,
            class: match reach {
                _ if kind.seeks > 0 => Class::Seeker,
                Reach::Line | Reach::Cross => Class::Rocket,
                Reach::Color => Class::Prism,
                _ => Class::Bomb,
            },
            reach,
            becomes: kind.becomes.iter().map(|&cell| catalogue.parts(cell)).collect(),
        }
    }

    /// Whether its pieces have a direction.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn is_directed(&self) -> bool {
        matches!(self.reach, Reach::Line)
    }

    /// What it hits from these cells, if nothing stops it.
    pub(crate) fn blast(
        &self,
        layout: &Layout,
        from: Bits<WIDE>,
        direction: Option<Direction>,
    ) -> Bits<WIDE> {
        self.reach.from(Shape::<WIDE, Full>::general(layout), from, direction, Bits::NONE)
    }

    /// The hits that a piece of this kind has left to take.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn layers(&self, piece: Parts) -> u8 {
        if self.fuse { 1 } else { piece.count }
    }

    /// What `collect` would count if the whole piece went.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn worth(&self, piece: Parts) -> u8 {
        if self.counts_layers && !self.special { self.layers(piece) } else { 1 }
    }
}

/// The traits of every row.
#[derive(Debug)]
pub(crate) struct Table(Vec<Traits>);

impl Table {
    pub(super) fn new(catalogue: Catalogue) -> Table {
        Table(catalogue.kinds().map(|kind| Traits::new(kind, catalogue)).collect())
    }

    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = (Row, &Traits)> {
        self.0.iter().enumerate().map(|(row, traits)| (row as Row, traits))
    }
}

impl std::ops::Index<Row> for Table {
    type Output = Traits;

    #[cfg_attr(not(smallest), inline(always))]
    fn index(&self, row: Row) -> &Traits {
        &self.0[usize::from(row)]
    }
}

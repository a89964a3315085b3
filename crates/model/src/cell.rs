//! What a cell can hold, and its token.

use crate::kind::{Kind, Role};

/// A gem's colour: its place in [`LETTERS`].
pub(crate) type Colour = u8;

const LETTERS: &str = "RSETAPOD";

pub(crate) fn colour_of(letter: char) -> Colour {
    LETTERS.find(letter).unwrap_or_else(|| panic!("{letter} is no gem")) as Colour
}

pub(crate) fn letter(colour: Colour) -> &'static str {
    &LETTERS[colour as usize..][..1]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cell<'a> {
    Hole,
    Empty,
    Gem(Colour),
    Chained(Colour),
    Coin,
    Crate(u8),
    ToDeal { chained: bool },
    Of(Thing<'a>),
}

/// One piece, special or cover of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Thing<'a> {
    pub(crate) kind: &'a Kind,
    pub(crate) direction: Option<char>,
    /// Its layers, or what is left of its fuse.
    pub(crate) count: u64,
    pub(crate) colour: Option<Colour>,
    pub(crate) lit: bool,
    /// For a cell of a large piece, that piece's top left cell.
    pub(crate) corner: Option<usize>,
}

impl<'a> Thing<'a> {
    fn read(token: &str, kinds: &'a [Kind]) -> Option<Thing<'a>> {
        let token = match token {
            "-" => "rocket-",
            "|" => "rocket|",
            "*" => "bomb",
            "@" => "prism",
            _ => token,
        };
        let rest = token.trim_start_matches(|sign: char| sign.is_ascii_lowercase() || sign == '_');
        let kind = kinds.iter().find(|kind| kind.name == token[..token.len() - rest.len()])?;
        let (rest, colour) = rest.split_once(':').unwrap_or((rest, ""));
        Some(Thing {
            kind,
            direction: rest.chars().find(|sign| "-|".contains(*sign)),
            count: rest.trim_start_matches(['-', '|']).parse().unwrap_or(kind.default_count),
            colour: colour.chars().next().map(colour_of),
            lit: false,
            corner: None,
        })
    }

    pub(crate) fn token(self) -> String {
        let kind = self.kind;
        let mut token = match &kind.name[..] {
            "rocket" => "",
            "bomb" => "*",
            "prism" => "@",
            name => name,
        }
        .to_owned();
        token.extend(self.direction);
        if !(kind.role == Role::Special || kind.endless || (self.count == 1 && kind.default_count == 1)) {
            token += &self.count.to_string();
        }
        if let Some(colour) = self.colour {
            token = format!("{token}:{}", letter(colour));
        }
        token
    }

    pub(crate) fn layers(self) -> u64 {
        match self.kind {
            Kind { endless: true, .. } => u64::MAX,
            Kind { has_fuse: true, .. } => 1,
            _ => self.count,
        }
    }
}

impl<'a> Cell<'a> {
    /// Any token, complete or not, if it is one.
    pub(crate) fn try_read(token: &str, kinds: &'a [Kind]) -> Option<Cell<'a>> {
        let gem = |name: &str| (0..8).find(|&colour| letter(colour) == name);
        Some(match token {
            "#" => Cell::Hole,
            "." => Cell::Empty,
            "C" => Cell::Coin,
            "X" | "X1" => Cell::Crate(1),
            "X2" => Cell::Crate(2),
            "X3" => Cell::Crate(3),
            "?" => Cell::ToDeal { chained: false },
            "?!" => Cell::ToDeal { chained: true },
            _ => match token.strip_suffix('!') {
                Some(name) => Cell::Chained(gem(name)?),
                None => gem(token).map(Cell::Gem).or_else(|| Thing::read(token, kinds).map(Cell::Of))?,
            },
        })
    }

    pub(crate) fn read(token: &str, kinds: &'a [Kind]) -> Cell<'a> {
        Cell::try_read(token, kinds).unwrap_or_else(|| panic!("{token} is no token"))
    }

    pub(crate) fn token(self) -> String {
        match self {
            Cell::Hole => "#".into(),
            Cell::Empty => ".".into(),
            Cell::Coin => "C".into(),
            Cell::Crate(1) => "X".into(),
            Cell::Crate(layers) => format!("X{layers}"),
            Cell::Gem(colour) => letter(colour).into(),
            Cell::Chained(colour) => format!("{}!", letter(colour)),
            Cell::Of(thing) => thing.token(),
            Cell::ToDeal { .. } => unreachable!("a game's board has been dealt"),
        }
    }

    /// The word by which goals and spawn rules know it.
    pub(crate) fn name(self) -> Option<&'a str> {
        match self {
            Cell::Gem(colour) => Some(letter(colour)),
            Cell::Chained(_) => Some("chains"),
            Cell::Coin => Some("coins"),
            Cell::Crate(_) => Some("crates"),
            Cell::Of(thing) => Some(&thing.kind.name),
            Cell::Hole | Cell::Empty | Cell::ToDeal { .. } => None,
        }
    }

    pub(crate) fn thing(self) -> Option<Thing<'a>> {
        if let Cell::Of(thing) = self { Some(thing) } else { None }
    }

    /// Whether it is of a kind that passes a test.
    pub(crate) fn is(self, wanted: impl Fn(&Kind) -> bool) -> bool {
        matches!(self, Cell::Of(thing) if wanted(thing.kind))
    }

    pub(crate) fn colour(self) -> Option<Colour> {
        match self {
            Cell::Gem(colour) | Cell::Chained(colour) => Some(colour),
            Cell::Of(thing) => thing.colour,
            _ => None,
        }
    }

    pub(crate) fn is_special(self) -> bool {
        self.is(|kind| kind.role == Role::Special)
    }

    pub(crate) fn is_loose(self) -> bool {
        matches!(self, Cell::Gem(_) | Cell::Coin) || self.is(|kind| kind.loose)
    }

    pub(crate) fn is_fixed(self) -> bool {
        matches!(self, Cell::Chained(_) | Cell::Crate(_)) || self.is(|kind| !kind.loose)
    }

    pub(crate) fn needs_direction(self) -> bool {
        self.thing().is_some_and(|thing| thing.kind.has_direction() && thing.direction.is_none())
    }

    pub(crate) fn needs_colour(self) -> bool {
        matches!(self, Cell::ToDeal { .. }) || (self.is(|kind| kind.colored) && self.colour().is_none())
    }

    /// With this direction, if it needs one.
    pub(crate) fn directed(self, direction: char) -> Cell<'a> {
        match self {
            Cell::Of(thing) if self.needs_direction() => {
                Cell::Of(Thing { direction: Some(direction), ..thing })
            }
            _ => self,
        }
    }

    /// With this colour, if it needs one.
    pub(crate) fn coloured(self, colour: Colour) -> Cell<'a> {
        match self {
            Cell::ToDeal { chained: false } => Cell::Gem(colour),
            Cell::ToDeal { chained: true } => Cell::Chained(colour),
            Cell::Of(thing) if self.needs_colour() => Cell::Of(Thing { colour: Some(colour), ..thing }),
            _ => self,
        }
    }
}

//! The board as planes of bytes.

use super::actions::Actions;
use super::canvas::Canvas;
use crate::catalogue::Parts;
use crate::engine::own::Spot;
use crate::{Blast, Countable, Direction, Game, Gem, Heading, Kind, Level, Palette, Role};

macro_rules! planes {
    ($($plane:ident $name:literal $most:literal,)*) => {
        #[derive(Clone, Copy)]
        #[expect(dead_code, reason = "those of a colour or a heading are reached by counting from the first")]
        enum Plane { $($plane),* }

        /// Each plane of an observation's `board`, with its largest value.
        pub const PLANES: &[(&str, u8)] = &[$(($name, $most)),*];
    };
}

planes! {
    Ruby "ruby" 1, Sapphire "sapphire" 1, Emerald "emerald" 1, Topaz "topaz" 1,
    Amethyst "amethyst" 1, Pearl "pearl" 1, Onyx "onyx" 1, Diamond "diamond" 1,
    NeedsRuby "needs_ruby" 1, NeedsSapphire "needs_sapphire" 1, NeedsEmerald "needs_emerald" 1,
    NeedsTopaz "needs_topaz" 1, NeedsAmethyst "needs_amethyst" 1, NeedsPearl "needs_pearl" 1,
    NeedsOnyx "needs_onyx" 1, NeedsDiamond "needs_diamond" 1,
    Cell "cell" 1, Loose "loose" 1, Layers "layers" 99, Endless "endless" 1, Covered "covered" 1,
    Under "under" 99, HitByMatch "hit_by_match" 1, HitByBlast "hit_by_blast" 1,
    Special "special" 1, BlastRow "blast_row" 1, BlastColumn "blast_column" 1, BlastArea "blast_area" 225,
    BlastColor "blast_color" 1, Seeks "seeks" 16, Again "again" 1,
    Exits "exits" 1, Stops "stops" 1, Large "large" 16, Becomes "becomes" 1, Spreads "spreads" 99,
    Fuse "fuse" 99, Locked "locked" 1, Key "key" 1, Wanted "wanted" 1,
    Ice "ice" 3, WallRight "wall_right" 10, WallDown "wall_down" 10,
    FallsDown "falls_down" 1, FallsUp "falls_up" 1, FallsLeft "falls_left" 1, FallsRight "falls_right" 1,
    BeltDown "belt_down" 1, BeltUp "belt_up" 1, BeltLeft "belt_left" 1, BeltRight "belt_right" 1,
    Entry "entry" 1, Spawner "spawner" 1, PortalIn "portal_in" 1, PortalOut "portal_out" 1,
    ToExit "to_exit" 99,
}

/// The largest count in a plane, and the value of a wall that stands for good.
const MOST: u32 = 99;
const FOR_GOOD: u8 = 10;
/// What a plain gem has beside its colour.
const PLAIN: [Plane; 3] = [Plane::Loose, Plane::Layers, Plane::HitByBlast];

/// Draws the games of one level.
#[derive(Clone, Debug)]
pub struct Encoder {
    template: Vec<u8>,
    canvas: Canvas,
    /// By row of the catalogue, what every piece of the kind has: a plane and its value.
    traits: Vec<Vec<(usize, u8)>>,
    /// The colours that open a cover.
    key_colors: Vec<Gem>,
}

impl Encoder {
    /// An encoder for a level that lies in its planes as `actions` says.
    pub fn new(level: &Level, actions: &Actions) -> Encoder {
        let (setup, area) = (level.setup(), actions.area());
        let openers = || setup.kinds.iter().filter_map(|kind| kind.opened_by);
        let is_key = |kind: &Kind| openers().any(|opener| opener == Countable::Kind(kind.name));
        let mut template = vec![0; PLANES.len() * area];
        draw_flow(level, |plane, cell, value| template[plane * area + actions.place(cell)] = value);
        Encoder {
            template,
            canvas: Canvas::new(level, actions),
            traits: setup.catalogue().kinds().map(|kind| trait_planes(kind, is_key(kind))).collect(),
            key_colors: Gem::ALL
                .into_iter()
                .filter(|&gem| openers().any(|it| it == Countable::Gem(gem)))
                .collect(),
        }
    }

    /// The planes of a board that is full of plain gems, but for their colours.
    #[inline]
    pub fn template(&self) -> &[u8] {
        &self.template
    }

    /// Draws a game of the level on a copy of the [`template`](Self::template).
    #[inline]
    pub fn draw(&self, game: &Game, planes: &mut [u8]) {
        game.cpu().run(
            #[inline(always)]
            |_| self.draw_changes(game, planes),
        );
    }

    #[inline(always)]
    fn draw_changes(&self, game: &Game, planes: &mut [u8]) {
        let (rules, position) = (game.level().rules(), game.position());
        let (board, own) = (&position.board, position.own());
        self.canvas.draw_colors(game, planes);
        let mut set = |plane: usize, bit: u32, value| planes[self.canvas.index(plane, bit)] = value;
        for &gem in &self.key_colors {
            board.gems_of(gem).for_each(|bit| set(Plane::Key as usize, bit, 1));
        }
        rules.goal.wanted(board, own, &position.tally).for_each(|bit| set(Plane::Wanted as usize, bit, 1));
        board.iced().for_each(|bit| set(Plane::Ice as usize, bit, board.ice_at(bit)));
        (rules.layout.cells & !board.plain_gems()).for_each(|bit| {
            self.draw_spot(game, position.spot(bit), |plane, value| set(plane, bit, value));
        });
        if own.ledger.walls.standing.any() {
            for wall in game.walls() {
                let plane = if wall.cells.1 == wall.cells.0 + game.level().width() {
                    Plane::WallDown
                } else {
                    Plane::WallRight
                };
                set(plane as usize, rules.layout.bit(wall.cells.0), wall.layers.unwrap_or(FOR_GOOD));
            }
        }
    }

    /// Draws a cell that holds no plain gem.
    fn draw_spot(&self, game: &Game, spot: Spot, mut set: impl FnMut(usize, u8)) {
        let (rules, ledger) = (game.level().rules(), &game.position().own().ledger);
        PLAIN.into_iter().for_each(|plane| set(plane as usize, 0));
        let Some(top) = spot.top() else { return };
        self.traits[usize::from(top.row)].iter().for_each(|&(plane, value)| set(plane, value));
        let layers = |parts: Parts| rules.table[parts.row].layers(parts);
        set(Plane::Layers as usize, layers(top));
        match top.direction {
            Some(Direction::Row) => set(Plane::BlastRow as usize, 1),
            Some(Direction::Column) => set(Plane::BlastColumn as usize, 1),
            None => {}
        }
        if let Some(spreader) = rules.spreaders.iter().find(|spreader| spreader.row == top.row) {
            set(Plane::Spreads as usize, MOST.min(spreader.every - ledger.calm[usize::from(top.row)]) as u8);
        }
        if let Some(piece) = spot.piece {
            set(Plane::Under as usize, if spot.cover.is_some() { layers(piece) } else { 0 });
            set(Plane::Fuse as usize, if rules.table[piece.row].fuse { piece.count } else { 0 });
        }
    }
}

/// The planes that are set wherever a kind is a cell's top.
fn trait_planes(kind: &Kind, is_key: bool) -> Vec<(usize, u8)> {
    let (hits, blast) = (kind.hits(), kind.blast.as_ref());
    let area = match blast {
        Some(Blast::All) => 225,
        Some(Blast::Area(pattern)) => pattern.offsets().count() as u8,
        _ => 0,
    };
    let is_cross = blast == Some(&Blast::Cross);
    let traits = [
        (Plane::Loose, kind.loose.into()),
        (Plane::Endless, kind.endless.into()),
        (Plane::Covered, (kind.role == Role::Cover).into()),
        (Plane::HitByMatch, (hits.beside == Palette::ALL).into()),
        (Plane::HitByBlast, hits.blast.into()),
        (Plane::Special, (kind.role == Role::Special).into()),
        (Plane::BlastRow, is_cross.into()),
        (Plane::BlastColumn, is_cross.into()),
        (Plane::BlastArea, area),
        (Plane::BlastColor, (blast == Some(&Blast::Color)).into()),
        (Plane::Seeks, kind.seeks),
        (Plane::Again, kind.again.into()),
        (Plane::Exits, kind.exits.into()),
        (Plane::Stops, kind.stops.into()),
        (Plane::Large, if kind.size == (1, 1) { 0 } else { kind.size.0 * kind.size.1 }),
        (Plane::Becomes, (!kind.becomes.is_empty()).into()),
        (Plane::Locked, kind.opened_by.is_some().into()),
        (Plane::Key, is_key.into()),
    ];
    let is_needed = |&gem: &Gem| {
        hits.beside != Palette::ALL && hits.beside.contains(gem)
            || kind.opened_by == Some(Countable::Gem(gem))
    };
    let colors =
        Gem::ALL.into_iter().filter(is_needed).map(|gem| (Plane::NeedsRuby as usize + gem.index(), 1));
    let set =
        traits.into_iter().filter(|&(_, value)| value > 0).map(|(plane, value)| (plane as usize, value));
    set.chain(colors).collect()
}

/// Gives `set` the plane, the cell and the value of all that never changes.
fn draw_flow(level: &Level, mut set: impl FnMut(usize, usize, u8)) {
    let (flow, width) = (level.describe(), level.width());
    for chute in &flow.chutes {
        let mut to_exit = 0;
        for &cell in chute.iter().rev() {
            to_exit = if flow.exits.contains(&cell) { 1 } else { to_exit + u32::from(to_exit > 0) };
            set(Plane::ToExit as usize, cell, to_exit.min(MOST) as u8);
            set(Plane::FallsDown as usize + flow.gravity[cell] as usize, cell, 1);
            PLAIN.into_iter().chain([Plane::Cell]).for_each(|plane| set(plane as usize, cell, 1));
        }
    }
    for belt in &flow.belts {
        for (&cell, &next) in belt.iter().zip(belt.iter().cycle().skip(1)) {
            let heading = match (cell / width).cmp(&(next / width)) {
                std::cmp::Ordering::Less => Heading::Down,
                std::cmp::Ordering::Greater => Heading::Up,
                std::cmp::Ordering::Equal if next < cell => Heading::Left,
                std::cmp::Ordering::Equal => Heading::Right,
            };
            set(Plane::BeltDown as usize + heading as usize, cell, 1);
        }
    }
    for &(from, to) in &flow.portals {
        set(Plane::PortalIn as usize, from, 1);
        set(Plane::PortalOut as usize, to, 1);
    }
    flow.entries.iter().for_each(|&cell| set(Plane::Entry as usize, cell, 1));
    let spawners = flow.spawn.iter().flat_map(|rule| rule.at.as_ref().unwrap_or(&flow.entries));
    spawners.for_each(|&cell| set(Plane::Spawner as usize, cell, 1));
}

//! A number that stands for a level's rules.
//!
//! Stored records hold it, so it must never change. It is therefore made from the settings themselves, and
//! not from a level's text, whose layout may. A setting added later must add nothing at its default.

use std::fmt::Display;

use crate::{Curve, Flow, Goal, Kind, Refill, Role, Scoring, Setup, Spawn, mix};

/// It tells levels apart by accident, not against intent: whoever verifies a record supplies the level.
#[derive(Default)]
struct Digest(u64);

impl Digest {
    fn add(&mut self, part: impl Display) -> &mut Digest {
        self.0 = part.to_string().bytes().chain([0]).fold(self.0, |sum, byte| mix(sum, byte.into()));
        self
    }

    fn list(&mut self, parts: impl IntoIterator<Item = impl Display>) -> &mut Digest {
        parts.into_iter().fold(self, Digest::add).add(';')
    }

    /// A list whose order means nothing.
    fn set(&mut self, parts: impl IntoIterator<Item = impl Display>) -> &mut Digest {
        let mut texts: Vec<String> = parts.into_iter().map(|part| part.to_string()).collect();
        texts.sort();
        self.list(texts)
    }

    fn cells(&mut self, cells: &Option<Vec<usize>>) -> &mut Digest {
        self.add(cells.is_some()).set(cells.iter().flatten())
    }
}

pub(super) fn identity(setup: &Setup) -> u64 {
    // Every field is named, so that a new one cannot be forgotten.
    #[rustfmt::skip]
    let Setup {
        mode, width, height, board, ice, colors, refill, moves, mistakes, slide, swap_empty, collapse, min_group,
        goal, score, kinds, weights, then_random, settle, swap_any, swap_upright, flow, spawn,
        specials: _, makes: _, stuck: _, covers: _, name: _, seed: _, meta: _, note_forms: _,
    } = setup;
    let mut digest = Digest::default();
    digest.add(mode.name()).list([width, height]).list(board).list(ice).list(colors.iter()).list(weights);
    digest.list((0..board.len()).filter_map(|cell| Some(format!("{cell} {}", setup.cover(cell)?))));
    digest.set(setup.all_makes().iter().map(|(shape, special)| format!("{shape} {special}")));
    match refill {
        Refill::Random => digest.add("random"),
        Refill::None => digest.add("none"),
        Refill::Queue { gems, repeat } => digest.list(gems).add(repeat).add(then_random),
    };
    digest.list(moves).list(mistakes).add(min_group).add(setup.shuffles());
    digest.list([slide, swap_empty, collapse, settle, swap_any, swap_upright]);
    add_goal(&mut digest, goal);
    add_scoring(&mut digest, score);
    add_flow(&mut digest, flow, board.len());
    for Spawn { piece, at, total, max, every, chance } in spawn {
        digest.add(piece).cells(at).list(total).list(max).list(every).list(chance);
    }
    digest.set(kinds.iter().map(kind)).0
}

fn add_goal(digest: &mut Digest, goal: &Goal) {
    let Goal { clear, collect, score, remove, collect_kinds, remove_kinds } = goal;
    digest.list(clear).list(score).set(remove.iter().map(|removal| removal.name())).set(remove_kinds);
    digest.set(collect.iter().map(|(gem, count)| format!("{gem} {count}")));
    digest.set(collect_kinds.iter().map(|(name, count)| format!("{name} {count}")));
}

fn add_scoring(digest: &mut Digest, scoring: &Scoring) {
    let Scoring { gem, curve, cascade, move_left, win, stars: _ } = scoring;
    digest.list([gem, move_left, win]).add(cascade).add(match curve {
        Curve::Linear => "linear",
        Curve::Square => "square",
    });
}

fn add_flow(digest: &mut Digest, flow: &Flow, area: usize) {
    let Flow { gravity: _, through_holes, portals, entries, exits, walls, belts } = flow;
    digest.list((0..area).map(|cell| flow.gravity_at(cell).step()).flat_map(<[isize; 2]>::from));
    digest.add(through_holes).cells(entries).cells(exits).set(walls);
    digest.set(portals.iter().map(|(from, to)| format!("{from} {to}")));
    digest.set(belts.iter().map(|belt| Digest::default().list(belt).0));
}

fn kind(kind: &Kind) -> u64 {
    #[rustfmt::skip]
    let Kind {
        name, role, layers, endless, fuse, counts, loose, colored, exits, stops, size, blast, seeks, again, becomes,
        spreads, every, count, matches, opened_by, hit_by: _, label: _, look: _,
    } = kind;
    let (mut digest, hits) = (Digest::default(), kind.hits());
    digest.add(name).list([*role == Role::Special, *role == Role::Cover, *counts == crate::Counts::Pieces]);
    digest
        .list([layers, seeks, &size.0, &size.1])
        .list([every, count])
        .list(fuse)
        .list(blast)
        .list(opened_by);
    digest.list([endless, loose, colored, exits, stops, again, matches]).list(becomes).list(spreads);
    digest.list(hits.beside.iter()).add(hits.blast).0
}

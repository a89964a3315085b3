//! Flow: the chutes that gravity and portals make.

use serde::Deserialize;

use crate::board::{Grid, Step};
use crate::values::words;

/// The `flow` table, as written.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct FlowKeys {
    gravity: Option<String>,
    through_holes: Option<bool>,
    portals: Vec<(usize, usize)>,
    entries: Option<Vec<usize>>,
    exits: Option<Vec<usize>>,
    pub(crate) walls: Vec<String>,
    belts: Vec<Vec<usize>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Flow {
    grid: Grid,
    pub(crate) gravity: Vec<Step>,
    pub(crate) portals: Vec<(usize, usize)>,
    /// By their last cells in fill order, and each from its first cell to its last. A ring is in none.
    pub(crate) chutes: Vec<Vec<usize>>,
    pub(crate) entries: Vec<usize>,
    pub(crate) exits: Vec<usize>,
    pub(crate) belts: Vec<Vec<usize>>,
}

impl Flow {
    pub(crate) fn link(keys: FlowKeys, grid: Grid, is_hole: impl Fn(usize) -> bool) -> Flow {
        let gravity = read_gravity(keys.gravity.as_deref().unwrap_or("down"), grid);
        let portal = |at: usize| keys.portals.iter().find(|(from, _)| *from == at).map(|(_, to)| *to);
        let leads_to = |at: usize| {
            let mut ahead = grid.ray(at, gravity[at]);
            portal(at).or_else(|| match keys.through_holes.unwrap_or(true) {
                true => ahead.find(|&next| !is_hole(next)),
                false => ahead.next().filter(|&next| !is_hole(next)),
            })
        };
        let cells = grid.select(|at| !is_hole(at));
        let targets: Vec<Option<usize>> = (0..grid.area()).map(leads_to).collect();
        let previous = |to: usize| {
            let several = || cells.iter().copied().filter(|&at| targets[at] == Some(to));
            let with_portal = several().find(|&at| portal(at).is_some());
            with_portal.or(several().find(|&at| gravity[at] == gravity[to])).or(several().next())
        };
        let is_last = |at: usize| targets[at].is_none_or(|to| previous(to) != Some(at));

        let mut chutes = Vec::new();
        for last in cells.iter().copied().filter(|&at| is_last(at)) {
            let mut chute: Vec<usize> = std::iter::successors(Some(last), |&at| previous(at)).collect();
            chute.reverse();
            chutes.push(chute);
        }
        Flow {
            grid,
            entries: keys.entries.unwrap_or_else(|| chutes.iter().map(|chute| chute[0]).collect()),
            exits: keys.exits.unwrap_or_else(|| chutes.iter().map(|chute| chute[chute.len() - 1]).collect()),
            gravity,
            portals: keys.portals,
            chutes,
            belts: keys.belts,
        }
    }

    pub(crate) fn turns_ahead(&self, at: usize) -> usize {
        let chute = self.chutes.iter().find(|chute| chute.contains(&at)).expect("every cell is in a chute");
        let ahead = chute.windows(2).skip_while(|link| link[0] != at);
        ahead.filter(|link| self.is_turn(link[0], link[1])).count()
    }

    fn is_turn(&self, from: usize, to: usize) -> bool {
        let (down, right) = self.gravity[from];
        let depth = |at: usize| down * self.grid.row(at) as isize + right * self.grid.column(at) as isize;
        self.gravity[from] != self.gravity[to] || depth(to) <= depth(from)
    }
}

fn read_gravity(text: &str, grid: Grid) -> Vec<Step> {
    let step = |word: &String| match &word[..] {
        "up" | "^" => (-1, 0),
        "left" | "<" => (0, -1),
        "right" | ">" => (0, 1),
        _ => (1, 0),
    };
    words(text).iter().map(step).cycle().take(grid.area()).collect()
}

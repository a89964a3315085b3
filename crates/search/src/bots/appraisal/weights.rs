//! The numbers of the estimate. `docs/playtest.md` says how they were chosen.

/// A price is in hits; the rest are factors.
pub(super) struct Weights {
    /// Any cleared gem, since unwanted colours silt up the board; and more by the mean heat, for its cascades.
    pub(super) gem: f32,
    pub(super) gem_by_heat: f32,

    /// A wanted layer: at least, by the cells that there are for each such target, and by the root of that.
    pub(super) layer: f32,
    pub(super) layer_by_rarity: f32,
    pub(super) layer_by_root: f32,
    /// How much more of a target a piece is if a match beside it strikes it, and if only a blast does.
    pub(super) exposed: f32,
    pub(super) armored: f32,
    /// The extra work in a cell that few lines pass through, that none does, and that few pass by.
    pub(super) cramped: f32,
    pub(super) cut_off: f32,
    pub(super) buried: f32,
    /// A layer that lies over something wanted, and a whole cover that has to be opened.
    pub(super) over: f32,
    pub(super) sealed: f32,
    /// A wanted piece that has yet to come.
    pub(super) unseen: f32,
    /// A special that the goal wants, and the share of that which is left once it is made.
    pub(super) ordered: f32,
    pub(super) unfired: f32,
    /// A step towards an exit, for each column of the board; a layer in the way and a swap aside, in steps.
    pub(super) step: f32,
    pub(super) step_layer: f32,
    pub(super) step_aside: f32,
    /// What opens a cover.
    pub(super) key: f32,

    /// A layer of something fixed, of something loose and of a wall; and the last layer's extra share.
    pub(super) obstacle: f32,
    pub(super) clutter: f32,
    pub(super) wall: f32,
    pub(super) last_layer: f32,
    /// An obstacle's extra price: by what is wanted beside it, and by each cell that it keeps empty.
    pub(super) dig: f32,
    pub(super) dam: f32,
    /// A layer of something that spreads.
    pub(super) spreader: f32,
    /// The share of a blast, or of a wanted piece, that is credited for breaking what holds it.
    pub(super) prize: f32,
    /// A fuse with one move left.
    pub(super) fuse: f32,

    /// A special: by the heat that it covers where it is, and by what it would cover anywhere.
    pub(super) aimed: f32,
    pub(super) unaimed: f32,
    pub(super) prism: f32,
    pub(super) seeker: f32,
    pub(super) again: f32,
    pub(super) colored: f32,
    /// The extra for a special beside another, and for one two steps from another.
    pub(super) combo: f32,
    pub(super) near_combo: f32,

    /// A special that the next move can make, the best plain match, and a match of a wanted colour.
    pub(super) next_special: f32,
    pub(super) next_match: f32,
    pub(super) next_color: f32,
    /// A gem with a like neighbour: anywhere, by what a match there gains, and inside a group to be tapped.
    pub(super) pair: f32,
    pub(super) hot_pair: f32,
    pub(super) tap_pair: f32,

    /// At a glance: a special made, a special fired, and each gem that is set falling.
    pub(super) glance_made: f32,
    pub(super) glance_fired: f32,
    pub(super) glance_depth: f32,
}

pub(super) const WEIGHTS: Weights = Weights {
    gem: 0.3,
    gem_by_heat: 0.32,
    layer: 0.61,
    layer_by_rarity: 0.46,
    layer_by_root: 0.97,
    exposed: 2.4,
    armored: 0.56,
    cramped: 0.7,
    cut_off: 0.57,
    buried: 1.2,
    over: 0.72,
    sealed: 1.2,
    unseen: 1.9,
    ordered: 25.0,
    unfired: 0.28,
    step: 1.1,
    step_layer: 1.7,
    step_aside: 4.0,
    key: 0.63,
    obstacle: 2.9,
    clutter: 0.88,
    wall: 1.6,
    last_layer: 0.28,
    dig: 0.11,
    dam: 0.47,
    spreader: 2.2,
    prize: 0.62,
    fuse: 160.0,
    aimed: 0.52,
    unaimed: 0.36,
    prism: 3.7,
    seeker: 0.4,
    again: 2.6,
    colored: 0.69,
    combo: 0.55,
    near_combo: 0.099,
    next_special: 0.46,
    next_match: 0.21,
    next_color: 0.47,
    pair: 0.043,
    hot_pair: 0.043,
    tap_pair: 0.53,
    glance_made: 0.59,
    glance_fired: 2.0,
    glance_depth: 0.076,
};

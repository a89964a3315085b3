//! Asking the system for memory before it is needed, since an allocation that fails ends the program.

/// What one batch of any search may take while it runs.
const BATCH_BYTES: usize = 96 << 20;
/// A search that holds less is not worth the question, which would cost a page's worker that much for good.
const SMALL: usize = 4 << 20;

/// Whether a search that holds `held` bytes could take `more`, and run another batch.
pub(super) fn has_room(held: usize, more: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let has_room = held < SMALL || probe.try_reserve_exact(more.saturating_add(BATCH_BYTES)).is_ok();
    // An allocation that nothing reads may be optimised away.
    std::hint::black_box(probe);
    has_room
}

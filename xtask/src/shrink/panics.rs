//! Takes the messages of panics out of a wasm module.
//!
//! With no panic hook, a panic formats its message for nobody and then traps. Stable Rust has no switch to trap
//! at once, so that is done here.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use walrus::ir::{Instr, InstrSeq, Unreachable, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind, FunctionId, Module};

/// The functions of the standard library that begin a panic. One that is missed only costs bytes.
const PANICS: [&str; 6] = [
    "::panicking::panic_fmt",
    "::panicking::panic_bounds_check",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_error_fail",
    "::slice_index_fail",
];

/// Turns each panic into a bare trap. The module must still have its functions' names.
pub(crate) fn trap(module: &mut Module) -> Result<()> {
    let is_panic = |name: &str| {
        let is_std = name.starts_with("core::") || name.starts_with("core[");
        is_std && PANICS.iter().any(|panic| name.contains(panic))
    };
    let named = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_panic));
    let mut traps = Traps(named.map(walrus::Function::id).collect());
    ensure!(!traps.0.is_empty(), "the module names no function that panics");
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut traps, function, function.entry_block());
    }
    walrus::passes::gc::run(module);
    blank_locations(module);
    Ok(())
}

struct Traps(HashSet<FunctionId>);

impl VisitorMut for Traps {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let panics = |instr: &Instr| matches!(instr, Instr::Call(call) if self.0.contains(&call.func));
        let Some(at) = block.instrs.iter().position(|(instr, _)| panics(instr)) else { return };
        let place = block.instrs[at].1;
        block.instrs.truncate(at);
        // The arguments.
        while block
            .instrs
            .pop_if(|(instr, _)| matches!(instr, Instr::Const(_) | Instr::LocalGet(_)))
            .is_some()
        {}
        block.instrs.push((Unreachable {}.into(), place));
    }
}

/// Zeroes each `Location`, which is a path's address and length, a line and a column, and the path too.
fn blank_locations(module: &mut Module) {
    for id in Vec::from_iter(module.data.iter().map(walrus::Data::id)) {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(walrus::ir::Value::I32(base)), .. } = data.kind
        else {
            continue;
        };
        let bytes = data.value.clone();
        let words = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) as usize);
        for (index, &[address, length, _, _]) in Vec::from_iter(words).array_windows().enumerate() {
            let Some(start) = address.checked_sub(base as usize) else { continue };
            let is_path = |text: &[u8]| text.ends_with(b".rs") && text.iter().all(u8::is_ascii_graphic);
            if bytes.get(start..start + length).is_some_and(is_path) {
                data.value[start..start + length].fill(0);
                data.value[4 * index..4 * (index + 4)].fill(0);
            }
        }
    }
}

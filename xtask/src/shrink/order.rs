//! Puts the functions of a wasm module in an order that compresses well.
//!
//! gzip looks back only 32 kB, and `wasm-bindgen` lists functions by size, which parts the near copies that
//! generic code leaves. Side by side, they cost little more than one.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are alike by how many runs of this many bytes they share.
const RUN: usize = 6;

/// The same module, but for the numbers of its functions.
pub(crate) fn for_compression(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain_of_likeness(&bodies);
    let mut numbers: Vec<u32> = (0..imported + bodies.len() as u32).collect();
    for (number, &body) in (imported..).zip(&order) {
        numbers[imported as usize + body] = number;
    }
    let mut module = Module::new();
    Renumbering { order, numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Follows each body with the one that has the largest share of its runs in it.
fn chain_of_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> = bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(body));
    }
    let (mut order, mut left) = (Vec::new(), Vec::from_iter((0..bodies.len()).rev()));
    let mut shared = vec![0; bodies.len()];
    // The 8 keeps the tiniest bodies from matching everything.
    while let Some(at) =
        (0..left.len()).max_by_key(|&at| 1000 * shared[left[at]] / (runs[left[at]].len() + 8))
    {
        let next = left.remove(at);
        order.push(next);
        shared.fill(0);
        runs[next].iter().flat_map(|run| &holders[run]).for_each(|&body| shared[body] += 1);
    }
    order
}

struct Renumbering {
    /// The old place of each body, in the new order.
    order: Vec<usize>,
    /// The new number of each function, imports included.
    numbers: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.numbers[old as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &body in &self.order {
            section.function(types[body]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, section: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|body| self.parse_function_body(section, bodies[body].clone()))
    }
}

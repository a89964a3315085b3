//! The boosters that a game may use.

use std::collections::BTreeMap;
use std::str::FromStr;

use gemfall_core::{Booster, Record};

use crate::output::counted;

const KINDS: [&str; 7] = ["hit", "row", "column", "swap", "put", "shuffle", EXTRA_MOVES];
/// Its allowance is of the moves added, however many boosters add them.
const EXTRA_MOVES: &str = "moves";

/// A number in all, numbers by kind, or both. Without the first, a kind that is not named is not allowed.
#[derive(Clone, Default)]
pub(super) struct Allowance {
    in_all: Option<u64>,
    by_kind: BTreeMap<String, u64>,
}

impl FromStr for Allowance {
    type Err = String;

    fn from_str(text: &str) -> Result<Allowance, String> {
        let wrong =
            || format!("write a number, or a list such as hit=2,moves=5; the kinds are {}", KINDS.join(", "));
        let number = |digits: &str| digits.trim().parse().map_err(|_| wrong());
        let mut allowance = Allowance::default();
        for part in text.to_lowercase().split(',') {
            let earlier = match part.split_once('=') {
                None => allowance.in_all.replace(number(part)?),
                Some((kind, most)) if KINDS.contains(&kind.trim()) => {
                    allowance.by_kind.insert(kind.trim().to_owned(), number(most)?)
                }
                Some(_) => return Err(wrong()),
            };
            if earlier.is_some() {
                return Err("each kind, and the number in all, can be given once".to_owned());
            }
        }
        Ok(allowance)
    }
}

impl Allowance {
    /// In what way a record goes past it, if it does.
    pub(super) fn excess(&self, record: &Record) -> Option<String> {
        let in_all = record.boosters().count() as u64;
        if let Some(most) = self.in_all.filter(|&most| in_all > most) {
            return Some(format!("it uses {}; --boosters allows {most}", counted(in_all, "booster")));
        }
        let mut used = BTreeMap::<String, u64>::new();
        for (kind, amount) in record.boosters().map(cost) {
            *used.entry(kind).or_default() += amount;
        }
        let unnamed = if self.in_all.is_some() { u64::MAX } else { 0 };
        used.into_iter().find_map(|(kind, amount)| {
            let most = self.by_kind.get(&kind).copied().unwrap_or(unnamed);
            (amount > most).then(|| format!("it uses {kind}={amount}; --boosters allows {kind}={most}"))
        })
    }
}

fn cost(booster: Booster) -> (String, u64) {
    match booster {
        Booster::Moves(added) => (EXTRA_MOVES.to_owned(), added.into()),
        _ => (booster.to_string().split(':').take(1).collect(), 1),
    }
}

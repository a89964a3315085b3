//! Chance.

fn mix(s: u64, i: u64) -> u64 {
    let z = s.wrapping_add(0x9E3779B97F4A7C15_u64.wrapping_mul(i.wrapping_add(1)));
    let z = (z ^ (z >> 30)).wrapping_mul(0xBF58476D1CE4E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D049BB133111EB);
    z ^ (z >> 31)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stream {
    pub(crate) seed: u64,
    pub(crate) number: u64,
    pub(crate) draws: u64,
}

impl Stream {
    pub(crate) fn pick<T: Clone>(&mut self, list: &[T]) -> T {
        let draw = mix(mix(self.seed, self.number), self.draws);
        self.draws += 1;
        list[(((draw >> 32) * list.len() as u64) >> 32) as usize].clone()
    }

    /// A pick that uses no draw if there is only one item.
    pub(crate) fn choose<T: Clone>(&mut self, list: &[T]) -> T {
        if let [only] = list { only.clone() } else { self.pick(list) }
    }
}

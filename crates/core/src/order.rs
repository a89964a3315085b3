//! Sorting in little code. The standard sort costs a kilobyte of the page's download for each type of item.

/// Shell's sort, which stays quick on the longest list that a level file can hold.
pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    let mut gap = items.len();
    while gap > 1 {
        gap = gap.div_ceil(3);
        insert_each(items, gap, T::lt);
    }
}

/// Sorts a short list by a key, keeping equal items in their order.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    insert_each(items, 1, |later, earlier| key(later) < key(earlier));
}

fn insert_each<T>(items: &mut [T], gap: usize, is_less: impl Fn(&T, &T) -> bool) {
    for mut at in gap..items.len() {
        while at >= gap && is_less(&items[at], &items[at - gap]) {
            items.swap(at, at - gap);
            at -= gap;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_sorts_agree_with_the_standard_one() {
        for length in 0..200 {
            let mixed: Vec<(u32, u32)> = (0..length).map(|at| (at * 7919 % 31, at)).collect();
            let [mut wanted, mut whole, mut by_key] = [(); 3].map(|()| mixed.clone());
            wanted.sort_unstable();
            super::sort(&mut whole);
            super::sort_by_key(&mut by_key, |pair| pair.0);
            assert_eq!([whole, by_key], [wanted.clone(), wanted]);
        }
    }
}

//! One copy of the standard library's sort, which otherwise adds 2 KiB to the site for each use.

use std::cmp::Ordering;

/// A stable sort, which works each key out once.
pub fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl FnMut(&T) -> K) {
    let keys = Vec::from_iter(items.iter().map(key));
    let order = places_in_order(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    let mut unsorted = Vec::from_iter(items.drain(..).map(Some));
    for place in order {
        items.extend(unsorted[place].take());
    }
}

#[inline(never)]
fn places_in_order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&one, &other| compare(one, other));
    places
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_keys_keep_their_order() {
        let mut words = vec!["three", "two", "one", "a", "six"];
        super::sort_by_key(&mut words, |word| word.len());
        assert_eq!(words, ["a", "two", "one", "six", "three"]);
    }
}

//! Which car of a draw has which colours.

use super::name::Name;

/// The first liveries are the least alike, so a small field keeps to them.
const FEWEST: usize = 8;
/// In a larger field nobody knows their car by its colour.
const MOST_BY_NAME: usize = 40;

/// No two cars get the same. Each name has one that it prefers, so that people tend to keep their car from draw to draw.
pub fn livery_among(names: &[Name], car: usize) -> usize {
    if names.len() > MOST_BY_NAME {
        return car;
    }
    let count = names.len().max(FEWEST);
    let mut choosing: Vec<&Name> = names.iter().filter(|&name| *name <= names[car]).collect();
    choosing.sort_unstable();
    let mut taken = Vec::new();
    for name in choosing {
        let mut liveries = (0..count).map(|step| (preference(name) % count + step) % count);
        taken.extend(liveries.find(|livery| !taken.contains(livery)));
    }
    taken.pop().unwrap_or(car)
}

/// A number that looks random, and is always the same for the same name.
fn preference(name: &Name) -> usize {
    let bytes = name.as_str().bytes();
    let mixed = bytes.fold(0x811c_9dc5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    (mixed ^ (mixed >> 15)) as usize
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::domain::seeded_cases(100))]

        #[test]
        fn no_two_cars_share_a_livery_whatever_the_order(names in proptest::collection::btree_set("[a-z]{1,4}", 1..=MOST_BY_NAME)) {
            let mut names: Vec<Name> = names.iter().map(|name| Name::from_record(name).unwrap()).collect();
            let liveries: Vec<usize> = (0..names.len()).map(|car| livery_among(&names, car)).collect();
            prop_assert_eq!(liveries.iter().collect::<HashSet<_>>().len(), names.len());
            names.reverse();
            prop_assert!((0..names.len()).rev().map(|car| livery_among(&names, car)).eq(liveries));
        }
    }
}

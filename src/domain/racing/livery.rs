//! Which car of a draw has which colours.

use super::name::Name;

/// The first liveries are the least alike, so a small field keeps to them.
const FEWEST: usize = 8;
/// In a larger field nobody knows their car by its colour.
const MOST_BY_NAME: usize = 40;

/// A number for each car that chooses its colours. A car that was given none goes by its own number.
#[derive(Default)]
pub struct Liveries(Vec<usize>);

impl Liveries {
    /// No two cars get the same. Each name has one that it prefers, so that people tend to keep their car from draw to draw.
    pub fn among(names: &[Name]) -> Self {
        if names.len() > MOST_BY_NAME {
            return Self::default();
        }
        let count = names.len().max(FEWEST);
        let mut choosing: Vec<usize> = (0..names.len()).collect();
        choosing.sort_unstable_by_key(|&car| &names[car]);
        let (mut liveries, mut is_taken) = (vec![0; names.len()], vec![false; count]);
        for car in choosing {
            let mut livery = preference(&names[car]) % count;
            while is_taken[livery] {
                livery = (livery + 1) % count;
            }
            is_taken[livery] = true;
            liveries[car] = livery;
        }
        Self(liveries)
    }

    pub fn of(&self, car: usize) -> usize {
        self.0.get(car).copied().unwrap_or(car)
    }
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
            let liveries: Vec<usize> = (0..names.len()).map(|car| Liveries::among(&names).of(car)).collect();
            prop_assert_eq!(liveries.iter().collect::<HashSet<_>>().len(), names.len());
            names.reverse();
            prop_assert!((0..names.len()).rev().map(|car| Liveries::among(&names).of(car)).eq(liveries));
        }
    }
}

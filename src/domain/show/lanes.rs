//! Chooses the cars that are in sight where there are more cars than lanes.

use super::scene::{CarStatus, Scene};

impl Scene {
    /// Returns the car to show in each lane, given those that were shown in the frame `before`. So that lanes do not
    /// flicker, a car keeps its lane until one that matters more needs it.
    pub fn cars_in(&self, lanes: usize, before: &[usize]) -> Vec<usize> {
        let cars = &self.cars;
        if cars.len() <= lanes {
            return (0..cars.len()).collect();
        }
        let attention = &self.attention;
        let mut shown = before.to_vec();
        if shown.len() != lanes {
            shown = attention[..lanes].to_vec();
            shown.sort_unstable();
        }
        let mut least_wanted = attention[lanes..].iter().rev();
        for (rank, &car) in attention[..lanes].iter().enumerate() {
            // The first two cars always get a lane, so that the deciding car's nearest rival is in sight.
            let is_needed = cars[car].mark != CarStatus::None || rank < 2;
            if is_needed
                && !shown.contains(&car)
                && let Some(lane) = least_wanted.find_map(|other| shown.iter().position(|shown| shown == other))
            {
                shown[lane] = car;
            }
        }
        shown
    }
}

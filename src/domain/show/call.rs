//! The things that the commentary can say. `text` has the words for them.

use super::focus::End;

/// One line of commentary. Each number that has no field name is a car's index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    OnTheGrid,
    /// Nothing is said, because the previous line has stopped being true.
    Silence,
    /// The race has just started.
    Away,
    AllLevel,
    /// This car is now alone at that end of the field.
    Takes(End, usize),
    /// The first car passes the second, to take the lead or to leave last place.
    Passes(End, usize, usize),
    Level(End, usize, usize),
    /// Three or more cars are level at that end.
    Pack(End, Vec<usize>),
    /// The car is still alone at that end, `steps` from the nearest other.
    Holds {
        end: End,
        car: usize,
        steps: usize,
    },
    /// This car has come from last place to the front.
    Comeback(usize),
    /// This car was last and is now well clear of last place.
    Escapes(usize),
    /// The car has moved into the deciding places, where there are several.
    Enters {
        end: End,
        car: usize,
        places: usize,
    },
    CloseFinish,
    /// The rounds that are left cannot move this car from that end.
    Settled(End, usize),
    PlacesSettled,
    LineInSight,
    PhotoFinish(Vec<usize>),
    TiesLeft {
        cars: usize,
    },
    StillLevel,
    /// Sudden death has left this car alone at that end.
    Parted(End, usize),
    Wins(Vec<usize>),
    Picked(End, Vec<usize>),
    FirstHome(usize),
    OrderSet,
}

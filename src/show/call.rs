//! The things that the commentary can say. `text` has the words for them.

use super::focus::End;

/// Numbers without a name are cars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    OnTheGrid,
    /// The last line has stopped being true.
    Silence,
    Away,
    AllLevel,
    Takes(End, usize),
    /// The first passes the second, for the lead or out of last place.
    Passes(End, usize, usize),
    Level(End, usize, usize),
    Pack(End, Vec<usize>),
    Holds {
        end: End,
        car: usize,
        steps: usize,
    },
    /// From the back to the front.
    Comeback(usize),
    /// Well clear after being last.
    Escapes(usize),
    Enters {
        end: End,
        car: usize,
        places: usize,
    },
    CloseFinish,
    Settled(End, usize),
    PlacesSettled,
    LineInSight,
    PhotoFinish(Vec<usize>),
    TiesLeft {
        cars: usize,
    },
    StillLevel,
    /// A photo finish has left it alone at that end.
    Parted(End, usize),
    Wins(Vec<usize>),
    Picked(End, Vec<usize>),
    FirstHome(usize),
    OrderSet,
}

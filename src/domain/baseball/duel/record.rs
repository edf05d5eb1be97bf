//! A duel with its secrets, as it is refereed and kept, and the running scores.

use std::collections::BTreeMap;

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr};

use super::{ComputerTurn, Duel, DuelOutcome, Level, Side};
use crate::domain::baseball::{Clue, Code, Game, Memo, Origin, Rules, Score};
use crate::domain::racing::Name;
use crate::domain::seed::Seed;

/// The longest name that a friend may have, in grapheme clusters.
pub const FRIEND_NAME_LENGTH: usize = 12;

/// A kind of rival, before friends have given their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "&str", into = "&str")]
pub enum Opponent {
    Computer(Level),
    Friend,
}

impl Opponent {
    pub const ALL: [Self; 4] = [
        Self::Computer(Level::Rookie),
        Self::Computer(Level::Regular),
        Self::Computer(Level::Ace),
        Self::Friend,
    ];
}

impl From<Opponent> for &'static str {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Computer(level) => level.into_str(),
            Opponent::Friend => Rival::FRIEND,
        }
    }
}

impl TryFrom<&str> for Opponent {
    type Error = strum::ParseError;

    fn try_from(word: &str) -> Result<Self, Self::Error> {
        match word {
            Rival::FRIEND => Ok(Self::Friend),
            level => level.parse().map(Self::Computer),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    Computer(Level),
    /// Two friends, with their names indexed by `Side`.
    Friend([Name; 2]),
    /// Someone at another machine. The names are the player's and theirs.
    Live([Name; 2]),
}

/// What a live rival did wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum Foul {
    #[strum(serialize = "wrong-score")]
    WrongScore,
    #[strum(serialize = "illegal-secret")]
    IllegalSecret,
    /// What they opened does not match the hash that they sent.
    #[strum(serialize = "changed-secret")]
    ChangedSecret,
    /// They kept their number shut when the game was over.
    #[strum(serialize = "withheld")]
    Unopened,
    /// They went away or stopped moving, and the win was claimed.
    #[strum(serialize = "left")]
    Left,
    /// Like `Unopened`, in a game whose rules made that void. No new game has it.
    #[strum(serialize = "unopened")]
    Unchecked,
}

impl Foul {
    /// Its spelling in exports, where the outcome tells the two kinds of unopened number apart.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Unopened => Self::Unchecked.into_str(),
            other => other.into_str(),
        }
    }
}

impl Rival {
    const FRIEND: &str = "friend";
    pub const LIVE: &str = "live";

    /// Its spelling in exports and the database.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Computer(level) => level.into_str(),
            Self::Friend(_) => Self::FRIEND,
            Self::Live(_) => Self::LIVE,
        }
    }

    pub fn names(&self) -> Option<&[Name; 2]> {
        match self {
            Self::Computer(_) => None,
            Self::Friend(names) | Self::Live(names) => Some(names),
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(self, Self::Live(_))
    }

    /// Returns the same two friends with their sides exchanged, or `None` for any other rival.
    fn swapped(&self) -> Option<Self> {
        match self {
            Self::Computer(_) | Self::Live(_) => None,
            Self::Friend([first, second]) => Some(Self::Friend([second.clone(), first.clone()])),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelRecord {
    pub id: i64,
    pub rival: Rival,
    /// Decides any secret that was dealt, and the computer's guesses. A live duel uses none.
    pub seed: Seed,
    /// The number that each side hides from the other. A live rival's is unknown until they open it.
    pub secrets: [Option<Code>; 2],
    pub memos: [Memo; 2],
    pub started_at: Timestamp,
    pub duel: Duel,
    pub foul: Option<Foul>,
}

impl DuelRecord {
    /// Plays and scores a guess for the side at bat. Returns `None` if the duel is over.
    pub fn play(&mut self, guess: Code) -> Option<Score> {
        let side = self.duel.at_bat()?;
        let clue = Clue::of(guess, self.secrets[side.other()]?);
        self.duel.take_turn(clue);
        Some(clue.score)
    }

    /// If the computer is at bat, returns everything that it may know. That never includes a secret.
    pub fn computer_turn(&self) -> Option<ComputerTurn> {
        match (&self.rival, self.duel.at_bat()?) {
            (&Rival::Computer(level), Side::Rival) => Some(ComputerTurn {
                level,
                seed: self.seed.clone(),
                duel: self.duel.clone(),
            }),
            _ => None,
        }
    }

    pub fn continues(&self, earlier: &Self) -> bool {
        let awaited_an_opening = earlier.duel.is_over()
            && earlier.secrets[Side::Rival].is_none()
            && matches!(earlier.foul, None | Some(Foul::Unchecked));
        let goes_on = if awaited_an_opening {
            // The last score can still come too.
            self.duel.is_over() && self.duel.has_every_turn_of(&earlier.duel)
        } else {
            self.duel.continues(&earlier.duel) && (self.foul == earlier.foul || !earlier.duel.is_over())
        };
        self.id == earlier.id && goes_on
    }

    /// A foul loses the duel.
    pub fn outcome(&self) -> DuelOutcome {
        match (self.foul, self.duel.outcome()) {
            (None, outcome) | (Some(Foul::Unchecked), outcome @ DuelOutcome::Won) => outcome,
            (Some(Foul::Unchecked), _) => DuelOutcome::Void,
            (Some(_), _) => DuelOutcome::Won,
        }
    }

    /// Returns one side's guesses in a finished duel as a game, to review or to share. A side that never hit has given
    /// up. There is none if the number that they were after is unknown.
    pub fn game_of(&self, side: Side) -> Option<Game> {
        let secret = self.secrets[side.other()]?;
        let mut game = Game::new(self.id, self.duel.rules(), secret, Origin::SetSecret, self.started_at);
        for guess in self.duel.guesses(side) {
            // A rival who lies can deny a hit.
            if !game.is_over() {
                game.play(guess);
            }
        }
        game.give_up();
        Some(game)
    }
}

/// The latest duel against that opponent under those rules, if it is unfinished.
pub fn under_way(opponent: Opponent, rules: Rules, duels: &[DuelRecord]) -> Option<&DuelRecord> {
    let latest = duels
        .iter()
        .rfind(|record| record.rival.keyword() == <&str>::from(opponent) && record.duel.rules() == rules);
    latest.filter(|record| !record.duel.is_over())
}

/// Returns the side that starts next: whichever went second in the last duel against this rival or, failing that, in
/// the last duel against anyone.
pub fn next_to_start(rival: &Rival, duels: &[DuelRecord]) -> Side {
    let swapped = rival.swapped();
    let went_second = |record: &DuelRecord| match &record.rival {
        other if other == rival => Some(record.duel.first().other()),
        other if Some(other) == swapped.as_ref() => Some(record.duel.first()),
        _ => None,
    };
    let against_anyone = duels.last().map(|record| record.duel.first().other());
    let against_rival = duels.iter().rev().find_map(went_second);
    against_rival.or(against_anyone).unwrap_or(Side::Player)
}

/// The running score against one rival. Giving up counts as a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub wins: [usize; 2],
    pub ties: usize,
}

impl Standing {
    pub fn against(rival: &Rival, duels: &[DuelRecord]) -> Self {
        let standings = standings(duels);
        let as_swapped = rival.swapped().and_then(|swapped| standings.get(&swapped));
        match (standings.get(rival), as_swapped) {
            (Some(&standing), _) => standing,
            (None, Some(standing)) => Self {
                wins: [standing.wins[Side::Rival], standing.wins[Side::Player]],
                ties: standing.ties,
            },
            (None, None) => Self::default(),
        }
    }

    pub fn played(self) -> usize {
        self.wins[Side::Player] + self.wins[Side::Rival] + self.ties
    }
}

/// Returns the running score against each rival. Two friends share one score, whichever of them is named first.
pub fn standings<'a>(duels: impl IntoIterator<Item = &'a DuelRecord>) -> BTreeMap<Rival, Standing> {
    let mut standings: BTreeMap<Rival, Standing> = BTreeMap::new();
    for record in duels {
        let outcome = record.outcome();
        let swapped = record.rival.swapped().filter(|swapped| standings.contains_key(swapped));
        let (rival, winner) = match swapped {
            Some(swapped) => (swapped, outcome.winner().map(Side::other)),
            None => (record.rival.clone(), outcome.winner()),
        };
        let standing = standings.entry(rival).or_default();
        standing.ties += usize::from(outcome == DuelOutcome::Tie);
        if let Some(winner) = winner {
            standing.wins[winner] += 1;
        }
    }
    standings
}

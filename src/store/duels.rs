//! Duels as rows.

use jiff::Timestamp;

use super::games::memo_bytes;
use super::merge::{Columns, Mergeable, columns};
use super::rows::{Row, Stored, spaced};
use crate::domain::baseball::duel::{Duel, DuelRecord, Opponent, Rival, Side};
use crate::domain::baseball::{Clue, Code, Score};
use crate::domain::racing::Name;
use crate::domain::seed::Seed;

impl Mergeable for DuelRecord {
    fn id(&self) -> i64 {
        self.id
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.continues(earlier)
    }

    fn columns(&self) -> Columns<'_> {
        let duel = &self.duel;
        let turns: Vec<Code> = duel.turns().map(|(_, clue)| clue.guess).collect();
        let names = self.rival.names().map(|[first, second]| format!("{first}\n{second}"));
        let secrets: Vec<Code> = self.secrets.into_iter().flatten().collect();
        let score = |clue: &Clue| format!("{}{}", clue.score.strikes, clue.score.balls);
        let scores: Vec<String> = duel.clues(Side::Player).iter().map(score).collect();
        columns! {
            "id": self.id,
            "digits": duel.rules().digits() as u8,
            "zero": duel.rules().zero().into_str(),
            "against": self.rival.keyword(),
            "names": names,
            "seed": self.seed.as_str(),
            "first": duel.first() as u8,
            "secrets": spaced(&secrets),
            "turns": spaced(&turns),
            "resigned": duel.resigned().map(|side| side as u8),
            "player_memo": memo_bytes(self.memos[Side::Player]),
            "rival_memo": memo_bytes(self.memos[Side::Rival]),
            "started_at": self.started_at.as_second(),
            "scores": self.rival.is_live().then(|| spaced(&scores)),
            "foul": self.foul.map(<&str>::from),
        }
    }
}

impl Stored for DuelRecord {
    const TABLE: &str = "duels";

    fn decode(row: &Row) -> Option<Self> {
        let rules = row.rules()?;
        let side = |number: u8| Side::BOTH.get(usize::from(number)).copied();
        let codes = |column| -> Option<Vec<Code>> {
            let words = row.text(column)?.split_whitespace();
            words.map(|word| Code::parse(word, rules).ok()).collect()
        };
        let names = || {
            let (first, second) = row.text("names")?.split_once('\n')?;
            Some([Name::from_record(first)?, Name::from_record(second)?])
        };
        let rival = match row.text("against")? {
            Rival::LIVE => Rival::Live(names()?),
            keyword => match Opponent::try_from(keyword).ok()? {
                Opponent::Computer(level) => Rival::Computer(level),
                Opponent::Friend => Rival::Friend(names()?),
            },
        };
        let secrets = match codes("secrets")?[..] {
            [own, rivals] => [Some(own), Some(rivals)],
            [own] if rival.is_live() => [Some(own), None],
            _ => return None,
        };
        let foul = row.optional_text("foul", |keyword| keyword.parse().ok())?;
        let mut record = Self {
            id: row.get("id")?,
            rival,
            seed: Seed::from_record(row.text("seed")?)?,
            secrets,
            foul,
            memos: [row.memo("player_memo")?, row.memo("rival_memo")?],
            started_at: Timestamp::from_second(row.get("started_at")?).ok()?,
            duel: Duel::new(rules, side(row.get("first")?)?),
        };
        let mut scores = row.text("scores").unwrap_or_default().split_whitespace();
        for guess in codes("turns")? {
            // What a live rival said is kept as it was said, true or not.
            if record.rival.is_live() && record.duel.at_bat()? == Side::Player {
                let score = read_score(scores.next()?).filter(|score| score.is_possible(rules.digits()))?;
                record.duel.take_turn(Clue { guess, score });
            } else {
                record.play(guess)?;
            }
        }
        if let Some(resigned) = row.get("resigned")? {
            record.duel.resign(side(resigned)?);
        }
        Some(record)
    }
}

fn read_score(text: &str) -> Option<Score> {
    let number: u8 = text.parse().ok()?;
    Some(Score {
        strikes: number / 10,
        balls: number % 10,
    })
}

//! Duels.

use super::Lang;
use crate::domain::baseball::duel::{DuelOutcome, DuelRecord, Foul, Level, Opponent, Rival, Side, Standing};
use crate::domain::racing::Name;
use std::cmp::Ordering;

labels! {
    duel: "Duel", "대결";
    duels: "Duels", "대결";
    the_player: "You", "나";
    no_duels: "No duels yet.", "아직 대결 기록이 없습니다.";
}

sentences! {
    duel_number(number: i64): "Duel {number}", "{number}번째 대결";
}

impl Lang {
    pub fn opponent(self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Computer(Level::Rookie) => say!(self, "Rookie", "루키"),
            Opponent::Computer(Level::Regular) => say!(self, "Regular", "주전"),
            Opponent::Computer(Level::Ace) => say!(self, "Ace", "에이스"),
            Opponent::Friend => say!(self, "A friend", "친구"),
        }
    }

    pub fn rival(self, rival: &Rival) -> String {
        match rival {
            Rival::Computer(level) => self.opponent(Opponent::Computer(*level)),
            Rival::Live([_, friend]) => self.live_rival(friend),
            Rival::Friend([first, second]) => format!("{first} vs {second}"),
        }
    }

    /// A rival who takes the player's own word for a name is marked as the rival.
    pub fn live_rival(self, name: &Name) -> String {
        if name.as_str().eq_ignore_ascii_case(self.the_player()) {
            say!(self, "{name} (rival)", "{name}(상대)")
        } else {
            name.to_string()
        }
    }

    pub fn side_name(self, rival: &Rival, side: Side) -> String {
        match (rival, side) {
            (Rival::Friend(names), _) => names[side].to_string(),
            (Rival::Live([own, friend]), Side::Player) if own != friend => own.to_string(),
            (_, Side::Player) => self.the_player().to_owned(),
            (_, Side::Rival) => self.rival(rival),
        }
    }

    pub fn duel_verdict(self, record: &DuelRecord) -> String {
        let duel = &record.duel;
        match (record.outcome(), record.foul) {
            (DuelOutcome::Void, _) => return say!(self, "Nobody wins.", "승부가 나지 않았습니다."),
            (DuelOutcome::Unfinished, _) => return say!(self, "It was never finished.", "끝나지 않은 대결입니다."),
            (_, Some(foul)) if !matches!(foul, Foul::Left | Foul::Unchecked) => {
                return say!(self, "You win by a foul.", "상대의 반칙으로 승리.");
            }
            _ => {}
        }
        let Some(winner) = duel.outcome().winner() else {
            let guesses = self.guesses(duel.clues(Side::Player).len());
            return say!(
                self,
                "A tie, in {guesses} each!",
                "무승부! 둘 다 {guesses} 만에 맞혔습니다."
            );
        };
        let name = self.side_name(&record.rival, winner);
        let wins = match (&record.rival, winner) {
            (Rival::Computer(_) | Rival::Live(_), Side::Player) => say!(self, "You win", "승리"),
            _ => say!(self, "{name} wins", "{name} 승리"),
        };
        let guesses = self.guesses(duel.clues(winner).len());
        match duel.resigned() {
            Some(_) => say!(self, "{wins} by forfeit.", "기권으로 {wins}."),
            None => say!(self, "{wins} in {guesses}!", "{wins}! {guesses} 만에 맞혔습니다."),
        }
    }

    /// Tells the result as the player would to someone else, for sharing.
    pub fn duel_told(self, record: &DuelRecord) -> String {
        let rival = self.rival(&record.rival);
        let guesses = self.guesses(record.duel.clues(Side::Player).len());
        match (&record.rival, record.outcome()) {
            (Rival::Friend(_), _) => format!("{rival}: {}", self.duel_verdict(record)),
            _ if record.foul.is_some() || record.duel.resigned() == Some(Side::Rival) => {
                format!("vs {rival}: {}", self.duel_verdict(record))
            }
            (_, DuelOutcome::Won) => say!(self, "Beat {rival} in {guesses}", "{rival} 상대로 {guesses} 만에 승리"),
            (_, DuelOutcome::Tie) => say!(
                self,
                "Tied with {rival} in {guesses}",
                "{rival} 상대로 무승부({guesses})"
            ),
            (_, _) => say!(self, "Lost to {rival}", "{rival}에게 패배"),
        }
    }

    pub fn duel_in_brief(self, record: &DuelRecord) -> String {
        let outcome = record.outcome();
        if let (Rival::Friend(names), Some(winner)) = (&record.rival, outcome.winner()) {
            let name = &names[winner];
            return say!(self, "{name} won", "{name} 승");
        }
        match outcome {
            DuelOutcome::Won if record.foul == Some(Foul::Left) => say!(self, "claimed", "몰수승"),
            DuelOutcome::Won if record.foul.is_some() => say!(self, "won, foul", "반칙승"),
            DuelOutcome::Won => say!(self, "won", "승"),
            DuelOutcome::Lost => say!(self, "lost", "패"),
            DuelOutcome::Tie => say!(self, "tie", "무"),
            DuelOutcome::GaveUp => say!(self, "gave up", "기권"),
            DuelOutcome::Void => say!(self, "void", "무효"),
            DuelOutcome::Unfinished => say!(self, "unfinished", "미완료"),
        }
    }

    /// Gives the running score in full, such as "You 3 : 2 Ace, 1 tie".
    pub fn running_score(self, rival: &Rival, standing: Standing) -> String {
        let [first, second] = Side::BOTH.map(|side| self.side_name(rival, side));
        let [wins, losses] = standing.wins;
        let score = format!("{first} {wins} : {losses} {second}");
        match standing.ties {
            0 => score,
            ties => format!("{score}, {}", self.count(ties, "tie", "ties", "무")),
        }
    }

    /// Gives the running score as a sentence, such as "You lead 3 to 2".
    pub fn who_leads(self, rival: &Rival, standing: Standing) -> String {
        let [first, second] = Side::BOTH.map(|side| self.side_name(rival, side));
        let [wins, losses] = standing.wins;
        match (rival, wins.cmp(&losses)) {
            (Rival::Friend(_), Ordering::Equal) => say!(self, "Level at {wins} each", "{wins} 대 {losses} 동점"),
            (_, Ordering::Equal) => say!(self, "Level with {second}", "{second} 상대로 동점"),
            (Rival::Friend(_), Ordering::Greater) => say!(
                self,
                "{first} leads {wins} to {losses}",
                "{first} {wins} 대 {losses} 우세"
            ),
            (_, Ordering::Greater) => say!(self, "You lead {wins} to {losses}", "내가 {wins} 대 {losses} 우세"),
            (_, Ordering::Less) => say!(
                self,
                "{second} leads {losses} to {wins}",
                "{second} {losses} 대 {wins} 우세"
            ),
        }
    }

    pub fn tally_of(self, standing: Standing) -> String {
        let [wins, losses] = standing.wins;
        let ties = standing.ties;
        say!(
            self,
            "won {wins}, tied {ties}, lost {losses}",
            "{wins}승 {ties}무 {losses}패"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rival_who_is_named_you_is_told_from_the_player() {
        let score = |lang: Lang, names: [&str; 2]| {
            lang.running_score(
                &Rival::Live(names.map(|name| Name::from_record(name).unwrap())),
                Standing::default(),
            )
        };
        assert_eq!(score(Lang::English, ["You", "You"]), "You 0 : 0 You (rival)");
        assert_eq!(score(Lang::English, ["Ann", "you"]), "Ann 0 : 0 you (rival)");
        assert_eq!(score(Lang::Korean, ["나", "나"]), "나 0 : 0 나(상대)");
    }
}

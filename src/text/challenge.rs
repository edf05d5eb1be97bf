//! Challenges to a friend who is elsewhere.

use std::cmp::Ordering;

use super::Lang;
use crate::domain::baseball::{ChallengeError, Game, Outcome};

labels! {
    challenge: "Challenge", "도전장";
    about_taking: "Paste or type the code that a friend sent.", "친구가 보낸 코드를 붙여 넣거나 입력하세요.";
    find_my_number: "Can you find my number? Paste this in Duel, or run:", "내가 낸 숫자를 맞혀 보세요! 대결 화면에 붙여 넣거나 실행하세요:";
}

impl Lang {
    pub fn score_to_beat(self, to_beat: Option<usize>) -> String {
        match to_beat.map(|attempts| self.guesses(attempts)) {
            Some(guesses) => say!(self, "To beat: {guesses}", "친구 기록: {guesses}"),
            None => say!(self, "A friend's number", "친구가 보낸 숫자"),
        }
    }

    /// Compares a finished game with the sender's, if it came from a challenge that had attempts to beat.
    pub fn challenge_results(self, game: &Game) -> Option<String> {
        let theirs = game.challenge()?.to_beat?;
        let ours = game.attempts();
        Some(match (game.outcome, ours.cmp(&theirs)) {
            (Outcome::Unfinished, _) => return None,
            (Outcome::GaveUp, _) => say!(
                self,
                "You gave up, friend {theirs}: you lose.",
                "나 포기, 친구 {theirs}번: 졌습니다."
            ),
            (Outcome::Won, Ordering::Less) => say!(
                self,
                "You {ours}, friend {theirs}: you win!",
                "나 {ours}번, 친구 {theirs}번: 이겼습니다!"
            ),
            (Outcome::Won, Ordering::Equal) => say!(
                self,
                "You {ours}, friend {theirs}: a tie.",
                "나 {ours}번, 친구 {theirs}번: 비겼습니다."
            ),
            (Outcome::Won, Ordering::Greater) => say!(
                self,
                "You {ours}, friend {theirs}: you lose.",
                "나 {ours}번, 친구 {theirs}번: 졌습니다."
            ),
        })
    }

    pub fn challenge_error(self, error: ChallengeError) -> String {
        match error {
            ChallengeError::Length { found: 0, .. } => self.about_taking().to_owned(),
            ChallengeError::Length { expected, found } => say!(
                self,
                "A challenge code has {expected} characters, not {found}; check it.",
                "도전 코드는 {expected}글자인데 지금은 {found}글자입니다. 다시 확인하세요."
            ),
            ChallengeError::Mistyped => say!(
                self,
                "The challenge code is mistyped; check it, or paste it.",
                "도전 코드에 틀린 글자가 있습니다. 다시 확인하거나 붙여 넣으세요."
            ),
            ChallengeError::UnknownVersion => say!(
                self,
                "The challenge code is mistyped, or needs a newer Homestretch.",
                "도전 코드가 틀렸거나 상위 버전에서 만든 것입니다."
            ),
        }
    }
}

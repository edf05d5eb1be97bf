//! Live duels.

use super::Lang;
use crate::domain::baseball::Score;
use crate::domain::baseball::duel::{DuelRecord, Foul, Side};

impl Lang {
    /// Names what the rival of a live duel did wrong, if anything.
    pub fn foul(self, record: &DuelRecord) -> Option<String> {
        let name = self.side_name(&record.rival, Side::Rival);
        let secret = record.secrets[Side::Rival];
        let wrong = secret.and_then(|secret| Some((record.duel.first_wrong_score(secret)?, secret)));
        Some(match (record.foul?, wrong) {
            (Foul::WrongScore, Some((clue, secret))) => {
                let (guess, said, right) = (
                    clue.guess,
                    self.score(clue.score),
                    self.score(Score::of(clue.guess, secret)),
                );
                say!(
                    self,
                    "{name} gave a wrong score: {guess} was {right}, not {said}.",
                    "{name} 님의 판정이 틀렸습니다. {guess}의 판정은 {right}인데 '{said}'(으)로 알렸습니다."
                )
            }
            (Foul::WrongScore, None) => say!(
                self,
                "{name} gave a wrong score, which no number could get.",
                "{name} 님이 나올 수 없는 판정을 알렸습니다."
            ),
            (Foul::IllegalSecret, _) => say!(
                self,
                "{name} hid a number that the rules do not allow.",
                "{name} 님이 규칙에 맞지 않는 숫자를 숨겼습니다."
            ),
            (Foul::ChangedSecret, _) => say!(
                self,
                "{name} opened another number than the one they hid.",
                "{name} 님이 처음 숨긴 것과 다른 숫자를 공개했습니다."
            ),
            (Foul::Unopened, _) => say!(
                self,
                "{name} did not open their number, so their scores are unchecked.",
                "{name} 님이 숫자를 공개하지 않아 판정을 검증하지 못했습니다."
            ),
        })
    }
}

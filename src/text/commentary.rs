//! The commentary on a race.

use super::Lang;
use crate::domain::show::{Call, End};

/// A line about more cars than this gives their number and not their names.
const MOST_NAMED: usize = 3;

/// Appends the Korean particle that the name's last sound calls for.
///
/// Spelling does not tell how a name in another script is said, so such a name is followed by 선수 ("player"), as in
/// sports commentary, and the particle goes on that.
fn with_particle(name: &str, [after_consonant, after_vowel]: [&str; 2]) -> String {
    /// Unicode orders Hangul syllables in runs of this many, and only the first of each run has no final consonant.
    const ENDINGS: u32 = 28;
    let ends_in_consonant = match name.chars().next_back() {
        Some(syllable @ '가'..='힣') => !(u32::from(syllable) - u32::from('가')).is_multiple_of(ENDINGS),
        _ => return format!("{name} 선수{after_vowel}"),
    };
    format!(
        "{name}{}",
        if ends_in_consonant {
            after_consonant
        } else {
            after_vowel
        }
    )
}

const SUBJECT: [&str; 2] = ["이", "가"];
const OBJECT: [&str; 2] = ["을", "를"];
const WITH: [&str; 2] = ["과", "와"];

impl Lang {
    /// Returns the name with its particle in Korean, and the name alone in English.
    fn name_in_sentence(self, name: &str, particle: [&str; 2]) -> String {
        match self {
            Self::English => name.to_owned(),
            Self::Korean => with_particle(name, particle),
        }
    }

    /// Puts a call into words, with `name` giving each car's name. Returns `None` when there is nothing to say, and the
    /// caller then shows what is at stake.
    pub fn commentary(self, call: &Call, name: impl Fn(usize) -> String) -> Option<String> {
        let subject = |car| self.name_in_sentence(&name(car), SUBJECT);
        let listed = |cars: &[usize]| cars.iter().map(|&car| name(car)).collect::<Vec<_>>().join(", ");
        Some(match *call {
            Call::OnTheGrid | Call::Silence => return None,
            Call::Away => say!(self, "And they're off!", "출발했습니다!"),
            Call::AllLevel => say!(self, "Nothing between them!", "한 치의 양보도 없습니다!"),
            Call::Takes(end, car) => {
                let car = subject(car);
                match end {
                    End::Front => say!(self, "{car} takes the lead!", "{car} 선두로 나섭니다!"),
                    End::Back => say!(self, "{car} drops to last!", "{car} 꼴찌로 처집니다!"),
                }
            }
            Call::Passes(end, car, passed) => {
                let car = subject(car);
                let passed = self.name_in_sentence(&name(passed), OBJECT);
                match end {
                    End::Front => say!(
                        self,
                        "{car} snatches the lead from {passed}!",
                        "역전! {car} {passed} 제치고 선두!"
                    ),
                    End::Back => say!(self, "{car} gets past {passed}!", "{car} {passed} 제치고 꼴찌 탈출!"),
                }
            }
            Call::Level(end, first, second) => {
                let first = self.name_in_sentence(&name(first), WITH);
                let second = name(second);
                match end {
                    End::Front => say!(
                        self,
                        "{first} and {second}, neck and neck!",
                        "{first} {second}, 나란히 선두!"
                    ),
                    End::Back => say!(
                        self,
                        "{first} and {second} are level at the back!",
                        "{first} {second}, 치열한 꼴찌 다툼!"
                    ),
                }
            }
            Call::Pack(end, ref cars) => {
                let who = if cars.len() <= MOST_NAMED {
                    listed(cars)
                } else {
                    self.cars(cars.len())
                };
                let subject = with_particle(&who, SUBJECT);
                match end {
                    End::Front => say!(self, "{who} share the lead!", "{subject} 공동 선두!"),
                    End::Back => say!(self, "{who} share last place!", "{subject} 공동 꼴찌!"),
                }
            }
            Call::Holds { end, car, steps } => {
                let car = subject(car);
                match (end, steps) {
                    (End::Front, 1) => say!(self, "{car} clings to the lead!", "{car} 아슬아슬하게 선두를 지킵니다!"),
                    (End::Front, _) => say!(self, "{car} is {steps} clear!", "{car} {steps}칸 차로 달아납니다!"),
                    (End::Back, 1) => say!(
                        self,
                        "{car} is still last, but only just!",
                        "{car} 한 칸 차로 여전히 꼴찌!"
                    ),
                    (End::Back, _) => say!(self, "{car} is {steps} behind!", "{car} {steps}칸이나 뒤처졌습니다!"),
                }
            }
            Call::Comeback(car) => {
                let car = subject(car);
                say!(
                    self,
                    "From last to the front: what a drive by {car}!",
                    "대역전! 꼴찌였던 {car} 선두권입니다!"
                )
            }
            Call::Escapes(car) => {
                let car = subject(car);
                say!(self, "What a recovery by {car}!", "꼴찌였던 {car} 멀찌감치 달아납니다!")
            }
            Call::Enters { end, car, places } => {
                let car = subject(car);
                match end {
                    End::Front => say!(
                        self,
                        "{car} breaks into the top {places}!",
                        "{car} {places}위 안으로 들어옵니다!"
                    ),
                    End::Back => say!(
                        self,
                        "{car} slips into the last {places}!",
                        "{car} 하위 {places}위권으로 밀려납니다!"
                    ),
                }
            }
            Call::CloseFinish => say!(
                self,
                "It all comes down to the last round!",
                "승부는 마지막 라운드에서 갈립니다!"
            ),
            Call::Settled(End::Front, car) => {
                let car = self.name_in_sentence(&name(car), OBJECT);
                say!(
                    self,
                    "Nobody can catch {car} now!",
                    "이제 아무도 {car} 따라잡을 수 없습니다!"
                )
            }
            Call::Settled(End::Back, car) => {
                let car = name(car);
                say!(self, "No way back for {car}!", "{car}, 이제 따라잡을 수 없습니다!")
            }
            Call::PlacesSettled => say!(self, "That settles it!", "승부가 갈렸습니다!"),
            Call::LineInSight => say!(self, "Here comes the line!", "결승선이 보입니다!"),
            Call::PhotoFinish(ref cars) => match cars[..] {
                [first, second] => {
                    let (first, second) = (name(first), name(second));
                    say!(
                        self,
                        "{first} or {second}? Sudden death!",
                        "{first} 대 {second}, 서든 데스!"
                    )
                }
                _ => {
                    let cars = cars.len();
                    say!(
                        self,
                        "{cars} cars dead level! Sudden death!",
                        "{cars}명 동점! 서든 데스!"
                    )
                }
            },
            Call::TiesLeft { cars } => say!(self, "{cars} cars still tied!", "아직 {cars}명이 동점입니다!"),
            Call::StillLevel => say!(self, "Still level! They roll again!", "또 동점! 한 번 더 굴립니다!"),
            Call::Parted(end, car) => {
                let car = subject(car);
                match end {
                    End::Front => say!(self, "{car} edges ahead!", "{car} 앞으로 치고 나갑니다!"),
                    End::Back => say!(self, "{car} is left behind!", "{car} 홀로 뒤처집니다!"),
                }
            }
            Call::Wins(ref cars) => {
                let (names, count) = (listed(&cars[..cars.len().min(MOST_NAMED)]), cars.len());
                match count {
                    1 => say!(self, "{names} wins!", "{names} 우승!"),
                    ..=MOST_NAMED => say!(self, "A dead heat: {names}!", "{names} 공동 우승!"),
                    _ => say!(self, "A dead heat of {count} cars!", "{count}대가 공동 우승!"),
                }
            }
            Call::Picked(end, ref cars) => {
                let (names, count) = (listed(&cars[..cars.len().min(MOST_NAMED)]), cars.len());
                match (count, end) {
                    (1, End::Front) => say!(self, "{names} is first over the line!", "{names}, 1등으로 골인!"),
                    (1, End::Back) => say!(self, "{names} is last over the line!", "{names}, 꼴찌로 골인!"),
                    (..=MOST_NAMED, _) => say!(self, "It's {names}!", "{names} 당첨!"),
                    _ => say!(self, "All {count} are picked!", "{count}명이 모두 정해졌습니다!"),
                }
            }
            Call::FirstHome(car) => {
                let car = subject(car);
                say!(self, "{car} leads them home!", "{car} 맨 먼저 들어옵니다!")
            }
            Call::OrderSet => say!(self, "The order is set!", "순서가 모두 정해졌습니다!"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn particles_follow_the_last_sound() {
        let passes = |names: [&str; 2]| {
            Lang::Korean
                .commentary(&Call::Passes(End::Back, 0, 1), |car| names[car].to_owned())
                .unwrap()
        };
        assert_eq!(passes(["김민수", "박지훈"]), "김민수가 박지훈을 제치고 꼴찌 탈출!");
        assert_eq!(passes(["정하늘", "조수아"]), "정하늘이 조수아를 제치고 꼴찌 탈출!");
        assert_eq!(passes(["Mark", "2NE1"]), "Mark 선수가 2NE1 선수를 제치고 꼴찌 탈출!");
        assert_eq!(
            [with_particle("준", WITH), with_particle("포비", WITH)],
            ["준과", "포비와"]
        );
    }
}

//! Races and draws.

use super::{Lang, quoted};
use crate::domain::racing::{
    DrawError, MAX_CARS, MAX_ROUNDS, NameFault, NamesError, Pick, RaceRecord, RaceSetup, RollsError, RoundsError, Stake,
};

labels! {
    race: "Race", "경주";
    rounds_label: "Rounds", "라운드 수";
    roll_heading: "Roll", "눈";
    distance_heading: "Steps", "거리";
    chance_heading: "To win", "승률";
    pick_chance_heading: "Picked", "당첨률";
    place_heading: "Place", "순위";
    brief_roll_heading: "Die", "눈";
    brief_distance_heading: "At", "칸";
    brief_chance_heading: "Odds", "확률";
    race_legend: "4 or more moves a car", "4 이상이면 한 칸 전진";
    furthest_wins: "A roll of 4 or more moves a car", "4 이상이 나오면 한 칸 전진합니다";
    run_in: "The homestretch", "마지막 직선 주로";
    photo_finish: "PHOTO FINISH", "사진 판정";
    get_ready: "Get ready", "준비";
    finish: "Finish!", "골인!";
    winner: "Winner", "우승";
    joint_winners: "Joint winners", "공동 우승";
    picked: "Picked", "당첨";
    the_order: "The order", "순서";
}

sentences! {
    round_of(round: usize, rounds: usize): "Round {round}/{rounds}", "{round}/{rounds} 라운드";
}

impl Lang {
    /// Counts the entrants of a race or a draw, where the cars are people.
    pub(super) fn entrants(self, count: usize, setup: &RaceSetup) -> String {
        let counter = if setup.stake().is_some() { "명" } else { "대" };
        self.count(count, "car", "cars", counter)
    }

    pub fn out_of_sight(self, count: usize, setup: &RaceSetup) -> String {
        let entrants = self.entrants(count, setup);
        say!(self, "+{count} more", "화면 밖 {entrants}")
    }

    pub fn place(self, place: usize) -> String {
        let ending = match (place % 100, place % 10) {
            (11..=13, _) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            (_, 3) => "rd",
            _ => "th",
        };
        say!(self, "{place}{ending}", "{place}위")
    }

    pub fn cars(self, count: usize) -> String {
        self.count(count, "car", "cars", "대")
    }

    pub fn people(self, count: usize) -> String {
        self.count(count, "name", "names", "명")
    }

    pub fn rounds(self, count: usize) -> String {
        self.count(count, "round", "rounds", "라운드")
    }

    pub fn pick(self, pick: Pick) -> String {
        match pick {
            Pick::First => say!(self, "first", "1등"),
            Pick::Last => say!(self, "last", "꼴찌"),
            Pick::Order => say!(self, "order", "순서"),
        }
    }

    pub fn stake(self, Stake { pick, count }: Stake) -> String {
        match (pick, count) {
            (Pick::Order, _) => say!(self, "The finish sets the order", "결승선 도착 순으로 정합니다"),
            (Pick::First, 1) => say!(self, "The first car is picked", "가장 먼저 들어온 1명이 당첨됩니다"),
            (Pick::Last, 1) => say!(self, "The last car is picked", "꼴찌가 당첨됩니다"),
            (Pick::First, _) => say!(
                self,
                "The first {count} cars are picked",
                "먼저 들어온 {count}명이 당첨됩니다"
            ),
            (Pick::Last, _) => say!(
                self,
                "The last {count} cars are picked",
                "늦게 들어온 {count}명이 당첨됩니다"
            ),
        }
    }

    /// Says what a draw will settle, or returns `None` for a plain race.
    pub fn stake_of(self, setup: &RaceSetup) -> Option<String> {
        Some(match setup.groups() {
            Some(groups) => self.dealt_into(groups),
            None if setup.is_walkover() => self.last_to_have_a_turn().to_owned(),
            None => self.stake(setup.stake()?),
        })
    }

    /// What to call those at the top of a result.
    pub fn winners_title(self, race: &RaceRecord) -> &'static str {
        match race.setup.stake() {
            Some(_) if race.setup.groups().is_some() => self.the_groups(),
            Some(Stake { pick: Pick::Order, .. }) => self.the_order(),
            Some(_) => self.picked(),
            None if race.winners.len() > 1 => self.joint_winners(),
            None => self.winner(),
        }
    }

    pub fn names_error(self, error: &NamesError) -> String {
        self.names_error_at(error, |position| say!(self, "Name {position}", "{position}번째 이름"))
    }

    pub(super) fn names_error_at(self, error: &NamesError, locate: impl Fn(usize) -> String) -> String {
        let (place, text, fault) = match error {
            NamesError::Entry { position, text, fault } => (locate(*position), text, fault),
            NamesError::NoNames => {
                return say!(
                    self,
                    "There are no names; enter some, such as pobi,woni.",
                    "이름이 없습니다. pobi,woni처럼 입력하세요."
                );
            }
            NamesError::TooFew => {
                return say!(
                    self,
                    "A draw needs at least 2 names, with commas between them.",
                    "추첨하려면 2명 이상이 필요합니다. 이름은 쉼표로 구분하세요."
                );
            }
            NamesError::TooMany => {
                let limit = with_thousands(MAX_CARS);
                return say!(
                    self,
                    "That is over the limit of {limit} cars; remove some names.",
                    "자동차는 {limit}대까지입니다. 이름을 줄이세요."
                );
            }
        };
        self.name_fault(&place, text, *fault)
    }

    /// Says what is wrong with a name. `place` tells the reader where it was, such as "Row 3" or "--title".
    pub fn name_fault(self, place: &str, text: &str, fault: NameFault) -> String {
        let text = quoted(text);
        match fault {
            NameFault::TooManyBytes => say!(
                self,
                "{place} ({text}) is over the limit of 1 KiB; shorten it.",
                "{place}({text}): 한도(1 KiB)를 넘습니다. 더 짧게 쓰세요."
            ),
            NameFault::Empty => say!(
                self,
                "{place} is empty; write a name or remove the extra comma.",
                "{place}: 비어 있습니다. 이름을 쓰거나 남는 쉼표를 지우세요."
            ),
            NameFault::TooLong { limit } => say!(
                self,
                "{place} ({text}) is over {limit} characters; shorten it.",
                "{place}({text}): {limit}자를 넘습니다. 더 짧게 쓰세요."
            ),
            NameFault::Invisible => say!(
                self,
                "{place} has only invisible characters; write one that shows.",
                "{place}: 보이지 않는 문자뿐입니다. 보이는 글자로 쓰세요."
            ),
            NameFault::Control => say!(
                self,
                "{place} ({text}) has a control character; remove it.",
                "{place}({text}): 제어 문자가 들어 있습니다. 지워 주세요."
            ),
            NameFault::Repeated => say!(
                self,
                "{place} ({text}) is listed twice; remove one or tell them apart.",
                "{place}({text}): 같은 이름이 이미 있습니다. 하나를 지우거나 다르게 쓰세요."
            ),
        }
    }

    pub fn rounds_error(self, error: RoundsError) -> String {
        let limit = with_thousands(MAX_ROUNDS);
        match error {
            RoundsError::NotDigits => {
                say!(
                    self,
                    "Write the rounds in digits alone, such as 5.",
                    "라운드 수는 5처럼 숫자로만 입력하세요."
                )
            }
            RoundsError::OutOfRange => {
                say!(
                    self,
                    "Rounds must be from 1 to {limit}.",
                    "라운드 수는 1 이상 {limit} 이하여야 합니다."
                )
            }
        }
    }

    pub fn rolls_error(self, error: &RollsError) -> String {
        match error {
            RollsError::NotADigit(text) => {
                let text = quoted(text);
                say!(
                    self,
                    "The roll {text} is not one digit; write --rolls as 4,3,9.",
                    "{text}: 한 자리 숫자가 아닙니다. --rolls는 4,3,9처럼 쓰세요."
                )
            }
            RollsError::Count { expected, found } => say!(
                self,
                "--rolls needs {expected} digits (cars x rounds), not {found}.",
                "--rolls에는 숫자가 {found}개가 아니라 {expected}개(자동차 수 x 라운드 수) 필요합니다."
            ),
        }
    }

    pub fn draw_error(self, error: DrawError) -> String {
        match error {
            DrawError::WithOrder => say!(
                self,
                "--pick order ranks everyone; leave out --count.",
                "--pick order는 모두의 순서를 정합니다. --count를 빼세요."
            ),
            DrawError::NoRepeatWithOrder => say!(
                self,
                "--no-repeat is for picking some; an order or groups take everyone.",
                "--no-repeat는 몇 명만 뽑을 때 씁니다. 순서나 조 편성에는 쓸 수 없습니다."
            ),
            DrawError::Groups { names } => say!(
                self,
                "The number of groups must be from 2 to {names}.",
                "조는 2개 이상 {names}개 이하여야 합니다."
            ),
            DrawError::NotANumber => say!(
                self,
                "Write the count as a number from 1 up, such as 2.",
                "인원이나 조 수는 2처럼 1 이상의 숫자로 입력하세요."
            ),
            DrawError::OutOfRange { names } => say!(
                self,
                "The count must be fewer than the {names} names.",
                "뽑을 인원은 전체 {names}명보다 적어야 합니다."
            ),
        }
    }
}

fn with_thousands(number: usize) -> String {
    format!("{},{:03}", number / 1000, number % 1000)
}

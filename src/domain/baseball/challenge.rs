//! A challenge packs a game into a code of ten characters, to send to a friend. Codes must work in every later release,
//! so the encoding may never change: a new one takes a new first letter.

use std::fmt;

use super::{Code, Game, Origin, Outcome, Rules, ZeroRule};
use crate::domain::{base32, typed};

const VERSION: char = 'H';
/// The number of characters after the version letter.
const LENGTH: u32 = 9;
/// Those characters spell a multiple of this prime. Changing one of them, or swapping two neighbours, never gives
/// another multiple, so such slips are caught.
const CHECK: u64 = 1_048_573;
/// A payload is one number that holds the secret, the rules and the attempts. It is always less than this.
const PAYLOADS: u64 = 1 << 25;
/// A payload is multiplied by this, so that similar secrets get unlike codes. Multiplying by `UNSCRAMBLE` undoes it.
const SCRAMBLE: u64 = 20_737_779;
const UNSCRAMBLE: u64 = 32_201_275;
const MOST_SECRETS: u64 = 30_240;
const ZERO_RULES: [ZeroRule; 3] = [ZeroRule::NotFirst, ZeroRule::Never, ZeroRule::Anywhere];
const RULE_SETS: u64 = 9;
const MOST_ATTEMPTS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub rules: Rules,
    pub secret: Code,
    /// How many attempts the sender needed, if they won the game.
    pub to_beat: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeError {
    Length { expected: usize, found: usize },
    Mistyped,
    UnknownVersion,
}

impl Challenge {
    pub fn of(game: &Game) -> Self {
        let is_worth_beating = game.outcome == Outcome::Won && game.attempts() <= MOST_ATTEMPTS;
        Self {
            rules: game.rules,
            secret: game.secret,
            to_beat: is_worth_beating.then(|| game.attempts()),
        }
    }

    /// Reads either the code alone, or a whole message in which it follows `--challenge`.
    pub fn parse(text: &str) -> Result<Self, ChallengeError> {
        let read = typed::values_of("challenge", text)
            .map(Self::parse_code)
            .reduce(Result::or);
        read.unwrap_or_else(|| Self::parse_code(text))
    }

    fn parse_code(text: &str) -> Result<Self, ChallengeError> {
        let characters = base32::characters(text);
        let expected = 1 + LENGTH as usize;
        if characters.len() != expected {
            let found = characters.len();
            return Err(ChallengeError::Length { expected, found });
        }
        if characters[0] != VERSION {
            return Err(ChallengeError::UnknownVersion);
        }
        Self::decode(&characters[1..]).ok_or(ChallengeError::Mistyped)
    }

    fn decode(characters: &[char]) -> Option<Self> {
        let number = u64::try_from(base32::read(characters)?).ok()?;
        if number % CHECK != 0 || number / CHECK >= PAYLOADS {
            return None;
        }
        let payload = (number / CHECK * UNSCRAMBLE % PAYLOADS).checked_sub(1)?;
        let secret = (payload % MOST_SECRETS) as usize;
        let rule_set = (payload / MOST_SECRETS % RULE_SETS) as usize;
        let attempts = (payload / MOST_SECRETS / RULE_SETS) as usize;
        let rules = Rules::new(3 + rule_set / 3, ZERO_RULES[rule_set % 3])?;
        Some(Self {
            rules,
            secret: *rules.codes().get(secret)?,
            to_beat: (attempts > 0).then_some(attempts),
        })
    }
}

impl Game {
    /// Returns the challenge that this game was started from, if any.
    pub fn challenge(&self) -> Option<Challenge> {
        let Origin::Challenge { to_beat } = self.origin else {
            return None;
        };
        Some(Challenge {
            rules: self.rules,
            secret: self.secret,
            to_beat,
        })
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let zero = ZERO_RULES.iter().position(|&zero| zero == self.rules.zero());
        let rule_set = (3 * (self.rules.digits() - 3) + zero.unwrap_or(0)) as u64;
        let secret = self.rules.codes().partition_point(|&code| code < self.secret) as u64;
        let attempts = self.to_beat.unwrap_or(0) as u64;
        // Payloads start at 1, because scrambling would leave 0 as it is.
        let payload = 1 + (attempts * RULE_SETS + rule_set) * MOST_SECRETS + secret;
        let number = payload * SCRAMBLE % PAYLOADS * CHECK;
        write!(formatter, "{VERSION}{}", base32::spell(number.into(), LENGTH))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn challenge(secret: &str, zero: ZeroRule, to_beat: Option<usize>) -> Challenge {
        let rules = Rules::new(secret.len(), zero).unwrap();
        let secret = Code::parse(secret, rules).unwrap();
        Challenge { rules, secret, to_beat }
    }

    #[test]
    fn released_codes_keep_their_meaning() {
        for (code, meaning) in [
            ("HDGVSRDCEX", challenge("713", ZeroRule::NotFirst, Some(5))),
            ("HKRVNQNCS7", challenge("102", ZeroRule::NotFirst, None)),
            ("HJ30AJPYV5", challenge("4821", ZeroRule::Never, Some(1))),
            ("HAPY1ZV5Q0", challenge("98765", ZeroRule::Anywhere, Some(120))),
        ] {
            assert_eq!(meaning.to_string(), code);
            assert_eq!(Challenge::parse(code), Ok(meaning));
        }
    }

    #[test]
    fn a_code_survives_a_chat() {
        let sent = challenge("102", ZeroRule::NotFirst, None);
        let code = sent.to_string();
        for text in [
            code.to_lowercase(),
            format!(" `{code}`."),
            format!("{}-{} ", &code[..5], &code[5..]),
            code.replace('0', "O").replace('1', "l"),
            format!("A challenge!\nhomestretch baseball --challenge {code}\nA hard challenge for you"),
            format!("homestretch baseball —challenge={code}"),
        ] {
            assert_eq!(Challenge::parse(&text), Ok(sent), "{text}");
        }
    }

    #[test]
    fn every_slip_of_one_character_or_two_neighbours_is_refused() {
        for secret in Rules::CLASSIC.codes().into_iter().step_by(9) {
            let sent = challenge(&secret.to_string(), ZeroRule::NotFirst, Some(6));
            let code = sent.to_string().into_bytes();
            let mut slips = Vec::new();
            for place in 0..code.len() {
                for character in base32::ALPHABET.bytes() {
                    slips.push([&code[..place], &[character], &code[place + 1..]].concat());
                }
                slips.push([&code[..place], &code[place + 1..]].concat());
                let mut swapped = code.clone();
                swapped.swap(place, place.saturating_sub(1));
                slips.push(swapped);
            }
            for slip in slips {
                let read = Challenge::parse(str::from_utf8(&slip).unwrap());
                assert_eq!(read.ok(), (slip == code).then_some(sent));
            }
        }
    }
}

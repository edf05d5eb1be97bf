//! The code that a host reads out: twenty characters that hold an IPv4 address, a port and a token.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};

use serde::{Deserialize, Serialize};

use crate::domain::seed::Chance;
use crate::domain::{base32, typed};

const LENGTH: u32 = 20;
const GROUP: usize = 4;
const TOKEN_BITS: u32 = 40;
/// A code spells a multiple of this prime. Changing one character, or swapping two, never gives another multiple.
const CHECK: u128 = 4093;

/// What shows that a guest was given the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(u64);

impl Token {
    pub fn fresh(chance: &mut Chance) -> Self {
        Self(chance.identifier() as u64 >> (u64::BITS - TOKEN_BITS))
    }

    pub fn password(self) -> String {
        self.0.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JoinCode {
    /// It is 0.0.0.0 where the host has an IPv6 address, which would make the code twice as long.
    address: SocketAddrV4,
    token: Token,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeFault {
    Length {
        expected: usize,
        found: usize,
    },
    Mistyped,
    /// The code holds no address, and none came with it.
    NeedsAddress,
    BadAddress,
}

impl JoinCode {
    fn parse(text: &str) -> Result<Self, CodeFault> {
        let characters = base32::characters(text);
        let (expected, found) = (LENGTH as usize, characters.len());
        if found != expected {
            return Err(CodeFault::Length { expected, found });
        }
        let number = base32::read(&characters).filter(|number| number % CHECK == 0);
        let payload = number.ok_or(CodeFault::Mistyped)? / CHECK;
        let address = SocketAddrV4::new(Ipv4Addr::from_bits((payload >> 16) as u32), payload as u16);
        let token = Token((payload >> 48) as u64);
        if address.port() == 0 || token.0 >> TOKEN_BITS != 0 {
            return Err(CodeFault::Mistyped);
        }
        Ok(Self { address, token })
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (ip, port) = (self.address.ip().to_bits(), self.address.port());
        let payload = u128::from(self.token.0) << 48 | u128::from(ip) << 16 | u128::from(port);
        let characters = base32::spell(payload * CHECK, LENGTH);
        let starts = (0..characters.len()).step_by(GROUP);
        let groups: Vec<&str> = starts.map(|start| &characters[start..start + GROUP]).collect();
        formatter.write_str(&groups.join("-"))
    }
}

/// All that a guest needs. It is written as the arguments that follow `--join`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: JoinCode,
    /// An address that takes the place of the code's.
    pub other_address: Option<String>,
}

impl Invitation {
    pub fn to(address: SocketAddr, token: Token) -> Self {
        let (address, other_address) = match address {
            SocketAddr::V4(address) => (address, None),
            SocketAddr::V6(_) => (
                SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, address.port()),
                Some(address.to_string()),
            ),
        };
        Self {
            code: JoinCode { address, token },
            other_address,
        }
    }

    /// Reads the code alone, or a whole message in which it follows `--join`. An `address` comes before one in the text.
    pub fn parse(text: &str, address: Option<&str>) -> Result<Self, CodeFault> {
        let read = typed::values_of("join", text).map(JoinCode::parse).reduce(Result::or);
        let code = read.unwrap_or_else(|| JoinCode::parse(text))?;
        match address.or(typed::values_of("address", text).find(|word| word.contains(':'))) {
            None if code.address.ip().is_unspecified() => Err(CodeFault::NeedsAddress),
            Some(address) if !is_address(address) || address.ends_with(":0") => Err(CodeFault::BadAddress),
            address => Ok(Self {
                code,
                other_address: address.map(str::to_owned),
            }),
        }
    }

    pub fn token(&self) -> Token {
        self.code.token
    }

    pub fn address(&self) -> String {
        let own = || self.code.address.to_string();
        self.other_address.clone().unwrap_or_else(own)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.other_address {
            // A shell would take the brackets of an IPv6 address for a pattern.
            Some(address) => write!(formatter, "{} --address \"{address}\"", self.code),
            None => self.code.fmt(formatter),
        }
    }
}

/// Whether the text has the form HOST:PORT.
pub fn is_address(text: &str) -> bool {
    let is_name = |host: &str| {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"._-".contains(&byte);
        (1..=253).contains(&host.len()) && host.bytes().all(is_allowed)
    };
    let is_named = |(host, port): (&str, &str)| is_name(host) && port.parse::<u16>().is_ok();
    text.parse::<SocketAddr>().is_ok() || text.rsplit_once(':').is_some_and(is_named)
}

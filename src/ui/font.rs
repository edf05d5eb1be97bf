//! The shapes of letters, which are GNU Unifont's. It has all of Hangul.

use unifont::Glyph;

pub const HEIGHT: usize = 16;

/// Rows of dots, with the leftmost in the highest bit.
pub type Dots = [u16; HEIGHT];

pub struct Letter {
    pub dots: Dots,
    /// It is sixteen dots wide, and not eight.
    pub is_wide: bool,
}

impl Letter {
    pub fn of(character: char) -> Option<Self> {
        let (mut dots, is_wide) = match unifont::get_glyph(character)? {
            Glyph::Halfwidth(rows) => (rows.map(|row| u16::from(row) << 8), false),
            Glyph::Fullwidth(rows) => (*rows, true),
        };
        if ends_in_ieung(character) {
            dots[HEIGHT - ROUND_IEUNG.len()..].copy_from_slice(&ROUND_IEUNG);
        }
        Some(Self { dots, is_wide })
    }
}

/// The font's final ㅇ is so square that, in large type, the name 정 reads as 점.
const ROUND_IEUNG: [u16; 5] = [
    0b0000_0011_1110_0000,
    0b0000_1100_0001_1000,
    0b0000_1000_0000_1000,
    0b0000_1100_0001_1000,
    0b0000_0011_1110_0000,
];

fn ends_in_ieung(character: char) -> bool {
    const FINALS: u32 = 28;
    ('가'..='힣').contains(&character) && u32::from(character) % FINALS == u32::from('앙') % FINALS
}

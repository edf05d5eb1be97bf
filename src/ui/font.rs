//! The shapes of letters, which are GNU Unifont's. It has all of Hangul, and emoji in one colour.

use std::cell::RefCell;

use unifont::Glyph;
use unifont_bitmap::Unifont;

thread_local! {
    /// It unpacks each block of letters when that is first needed.
    static UPPER_PLANES: RefCell<Option<Box<Unifont>>> = const { RefCell::new(None) };
}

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
        let (mut dots, is_wide) = match unifont::get_glyph(character) {
            Some(Glyph::Halfwidth(rows)) => (rows.map(|row| u16::from(row) << 8), false),
            Some(Glyph::Fullwidth(rows)) => (*rows, true),
            None => Some(upper_glyph(character)).filter(|glyph| *glyph != upper_glyph(char::REPLACEMENT_CHARACTER))?,
        };
        if ends_in_ieung(character) {
            dots[HEIGHT - ROUND_IEUNG.len()..].copy_from_slice(&ROUND_IEUNG);
        }
        Some(Self { dots, is_wide })
    }
}

/// The font gives the replacement character for one that it lacks.
fn upper_glyph(character: char) -> (Dots, bool) {
    UPPER_PLANES.with_borrow_mut(|font| {
        let bitmap = font
            .get_or_insert_with(|| Unifont::open().into())
            .load_bitmap(character.into());
        let bytes = bitmap.get_bytes();
        let row = |y: usize| match bitmap.is_wide() {
            true => u16::from_be_bytes([bytes[2 * y], bytes[2 * y + 1]]),
            false => u16::from_be_bytes([bytes[y], 0]),
        };
        (std::array::from_fn(row), bitmap.is_wide())
    })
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

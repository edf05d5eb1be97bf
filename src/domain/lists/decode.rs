//! Decodes a file's bytes, guessing their encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The detector cannot recognise UTF-16 without a BOM. It shows in the separators, each of which is then an ASCII
    // byte beside a zero byte.
    let separators = |order: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| order(pair));
        units
            .filter(|&unit| u8::try_from(unit).is_ok_and(|byte| b"\n\r,;\t".contains(&byte)))
            .count()
    };
    // One stray zero byte in a longer text is not enough.
    let too_few = bytes.iter().filter(|byte| b"\n\r,;\t".contains(byte)).count() / 5;
    let encoding = match (separators(u16::from_le_bytes), separators(u16::from_be_bytes)) {
        // The detector's hint for Korea mends a lone Korean name, but garbles Western, Japanese and Chinese lists.
        (little, big) if little.max(big) <= too_few => detector.guess(None, Utf8Detection::Allow),
        (little, big) if little >= big => UTF_16LE,
        (_, _) => UTF_16BE,
    };
    encoding.decode(bytes).0.into_owned()
}

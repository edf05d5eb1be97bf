//! Decodes a file's bytes, guessing their encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// `country` is a top-level domain such as `kr`. A short list has too few letters to tell without it.
pub fn decode(bytes: &[u8], country: Option<&str>) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(country.map(str::as_bytes), Utf8Detection::Allow);
    encoding.decode(bytes).0.into_owned()
}

//! Bytes into text. A reading is accepted only if it looks like names, so that garbled Hangul is never drawn.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ListError;

/// .xlsx, .ods and .numbers are zip archives; .xls is a compound file.
const SPREADSHEET_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

pub fn decode(bytes: &[u8]) -> Result<String, ListError> {
    if SPREADSHEET_SIGNATURES
        .iter()
        .any(|signature| bytes.starts_with(signature))
    {
        return Err(ListError::Spreadsheet);
    }
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, length)) => strictly(encoding, &bytes[length..]),
        None if bytes.contains(&0) => unmarked_utf16(bytes),
        None => String::from_utf8(bytes.to_vec()).ok().or_else(|| legacy(bytes)),
    };
    // A replacement character means that another program has already lost the letter.
    text.filter(|text| !text.contains(['\0', '\u{fffd}']))
        .ok_or(ListError::UnknownEncoding)
}

fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    encoding
        .decode_without_bom_handling_and_without_replacement(bytes)
        .map(String::from)
}

/// Only the right byte order turns separators into separators.
fn unmarked_utf16(bytes: &[u8]) -> Option<String> {
    let separators = |text: &String| text.matches(['\n', '\r', ',', ';', '\t']).count();
    let readings = [UTF_16BE, UTF_16LE]
        .into_iter()
        .filter_map(|encoding| strictly(encoding, bytes));
    readings.filter(|text| separators(text) > 0).max_by_key(separators)
}

fn legacy(bytes: &[u8]) -> Option<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let korean = strictly(EUC_KR, bytes).filter(|text| reads_as_korean(text));
    match (
        korean,
        strictly(WINDOWS_1252, bytes).filter(|text| reads_as_western(text)),
    ) {
        // Chinese and Japanese bytes decode as CP949 too.
        (Some(korean), None) => (detector.guess(Some(b"kr"), Utf8Detection::Deny) == EUC_KR).then_some(korean),
        (Some(korean), Some(western)) => Some(if detector.guess(None, Utf8Detection::Deny) == WINDOWS_1252 {
            western
        } else {
            korean
        }),
        (None, western) => western,
    }
}

/// An accented letter and the next one can decode as one syllable, but such syllables never stand alone or in a row.
/// Japanese decodes as rare syllables, and Chinese largely as Hanja.
fn reads_as_korean(text: &str) -> bool {
    let is_hangul = |character: char| ('가'..='힣').contains(&character);
    let is_everyday = |&letter: &char| {
        is_hangul(letter)
            && EUC_KR
                .encode(letter.encode_utf8(&mut [0; 4]))
                .0
                .iter()
                .all(|&byte| byte >= 0xa1)
    };
    let letters = || {
        text.chars()
            .filter(|character| character.is_alphabetic() && !character.is_ascii())
    };
    3 * letters().filter(is_everyday).count() >= 2 * letters().count()
        && text.split(|character: char| !character.is_alphabetic()).any(|word| {
            let runs = word.split(|character| !is_hangul(character));
            (!word.is_empty() && word.chars().all(is_hangul)) || runs.into_iter().any(|run| run.chars().count() > 1)
        })
}

/// Other encodings read as runs of accented letters and symbols.
fn reads_as_western(text: &str) -> bool {
    let is_usual = |character: char| {
        (character.is_alphabetic() && !"ªºµˆƒ".contains(character)) || "\u{a0}‘’“”–—…·´€£°".contains(character)
    };
    let mut runs = text.split(|character: char| character.is_ascii());
    runs.all(|run| run.chars().count() <= 2 && run.chars().all(is_usual))
}

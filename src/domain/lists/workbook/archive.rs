//! The zip archive that holds an .xlsx or an .ods, and the XML of its parts.

use std::io::{BufReader, Cursor, Read, Write};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::not_understood;
use crate::domain::lists::{ListError, MAX_INFLATED_BYTES};

/// What a shared string takes in memory beside its text. It counts towards the inflated size.
const SHARED_STRING_BYTES: usize = 24;

/// Parts are found by the end of their path, in any letter case, since programs differ in both.
pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    paths: Vec<String>,
}

fn damaged<Error>(_: Error) -> ListError {
    ListError::Damaged
}

impl<'a> Archive<'a> {
    /// Inflates every part to check the total against the limit, because the sizes that an archive claims can be false.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ListError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let (mut budget, mut paths) = (MAX_INFLATED_BYTES, Vec::new());
        for index in 0..zip.len() {
            let path = zip.name_for_index(index).and_then(Result::ok).unwrap_or_default();
            let path = format!("/{}", path.to_lowercase().replace('\\', "/"));
            let mut inflated = Vec::new();
            let part = zip.by_index(index).map_err(damaged)?;
            part.take(budget as u64 + 1)
                .read_to_end(&mut inflated)
                .map_err(damaged)?;
            let mut cost = inflated.len();
            if path.ends_with("/sharedstrings.xml") {
                let string_tags = inflated.windows(3).filter(|tag| matches!(*tag, b"si>" | b"si/"));
                cost = cost.max(string_tags.count() * SHARED_STRING_BYTES);
            }
            budget = budget.checked_sub(cost).ok_or(ListError::InflatesTooFar)?;
            paths.push(path);
        }
        Ok(Self { zip, paths })
    }

    fn index_of(&self, ending: &str) -> Option<usize> {
        let ending = format!("/{}", ending.trim_start_matches(['.', '/']).to_lowercase());
        let matching = (0..self.paths.len()).filter(|&index| self.paths[index].ends_with(&ending));
        // An embedded chart has parts of the same names, deeper down.
        matching.min_by_key(|&index| self.paths[index].len())
    }

    pub fn has(&self, part: &str) -> bool {
        self.index_of(part).is_some()
    }

    /// Every element comes as a start and an end, even an empty one. A part that is missing has no events.
    pub fn events(
        &mut self,
        part: &str,
        mut take: impl FnMut(Event) -> Result<(), ListError>,
    ) -> Result<(), ListError> {
        let Some(index) = self.index_of(part) else {
            return Ok(());
        };
        let mut reader = Reader::from_reader(BufReader::new(self.zip.by_index(index).map_err(damaged)?));
        reader.config_mut().expand_empty_elements = true;
        let mut buffer = Vec::new();
        loop {
            match reader.read_event_into(&mut buffer).map_err(not_understood)? {
                Event::Eof => return Ok(()),
                event => take(event)?,
            }
            buffer.clear();
        }
    }

    /// Shows each element that has that name, whatever its prefix.
    pub fn elements(&mut self, part: &str, name: &str, mut take: impl FnMut(&BytesStart)) -> Result<(), ListError> {
        self.events(part, |event| {
            if let Event::Start(element) = event
                && element.local_name().as_ref() == name
            {
                take(&element);
            }
            Ok(())
        })
    }

    /// A copy of the archive in which one part has other content.
    pub fn replacing(&mut self, part: &str, content: &str) -> Result<Vec<u8>, ListError> {
        let replaced = self.index_of(part);
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..self.zip.len() {
            if Some(index) == replaced {
                let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
                copy.start_file(&self.paths[index][1..], stored).map_err(damaged)?;
                copy.write_all(content.as_bytes()).map_err(damaged)?;
            } else {
                copy.raw_copy_file(self.zip.by_index_raw(index).map_err(damaged)?)
                    .map_err(damaged)?;
            }
        }
        Ok(copy.finish().map_err(damaged)?.into_inner())
    }
}

/// The value of the last attribute that has that name, whatever its prefix.
pub fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let named = attributes.with_checks(false).map_while(Result::ok);
    let found = named
        .filter(|attribute| attribute.key.local_name().as_ref() == name)
        .last()?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

pub fn number(element: &BytesStart, name: &str) -> Option<u32> {
    attribute(element, name)?.parse().ok()
}

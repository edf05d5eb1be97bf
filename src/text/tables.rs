//! Results as tables for a spreadsheet.

use jiff::tz::TimeZone;

use super::Lang;
use crate::domain::lists::{csv_writer, defused};
use crate::domain::racing::{Name, Prizes, Seal, Try};

fn table(mut writer: csv::Writer<Vec<u8>>, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    for row in rows {
        // Rows of one length can always be written to memory.
        let _ = writer.write_record(row.into_iter().map(defused));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

impl Lang {
    /// A column for each group, with tabs between, which is what a spreadsheet takes from the clipboard.
    pub fn groups_table(self, groups: &[Vec<&str>], which_try: Try) -> String {
        let heading = (1..=groups.len()).map(|number| self.group(number)).collect();
        let row = |seat| {
            groups
                .iter()
                .map(|group| group.get(seat).map(ToString::to_string).unwrap_or_default())
                .collect()
        };
        let rows = (0..groups.first().map_or(0, Vec::len)).map(row);
        let with_tabs = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
        let note = self.which_try(which_try).map(|note| format!("{note}\n"));
        table(with_tabs, [heading].into_iter().chain(rows)) + &note.unwrap_or_default()
    }

    /// A row for each winner, and for each who was struck. It starts with a BOM so that Excel reads Hangul correctly.
    pub fn prizes_csv(self, prizes: &Prizes, zone: &TimeZone) -> String {
        let heading = [
            self.either("Prize", "순번"),
            self.title_label(),
            self.name_heading(),
            self.result(),
            self.date_heading(),
            self.either("Try", "추첨 회차"),
            self.either("Seal", "봉인"),
        ];
        let mut rows = vec![heading.map(str::to_owned).to_vec()];
        for (prize, number) in prizes.drawn.iter().zip(1_usize..) {
            let title = prize.setup.purpose.title.as_ref().map_or("", Name::as_str);
            let date = zone.to_datetime(prize.started_at).date();
            let seal = Seal::of_held(&prize.setup).map(|seal| seal.to_string());
            let won = prize.picked().into_iter().map(|car| (car, self.either("won", "당첨")));
            let replaced = prize
                .replacements
                .iter()
                .map(|&replacement| (replacement.car, self.replacement_cause(replacement)));
            let row = |(car, result): (usize, &str)| {
                vec![
                    number.to_string(),
                    title.to_owned(),
                    prize.setup.name(car).to_string(),
                    result.to_owned(),
                    date.to_string(),
                    prize.which_try.number.to_string(),
                    seal.clone().unwrap_or_default(),
                ]
            };
            rows.extend(won.chain(replaced).map(row));
        }
        format!("\u{feff}{}", table(csv_writer(), rows))
    }
}

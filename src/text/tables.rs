//! Results as tables for a spreadsheet.

use crate::domain::lists::defused;

pub fn table(mut writer: csv::Writer<Vec<u8>>, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    for row in rows {
        // Rows of one length can always be written to memory.
        let _ = writer.write_record(row.into_iter().map(defused));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

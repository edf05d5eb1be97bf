//! Trouble with keeping the records, and moving them between files.

use std::path::Path;

use super::{Lang, harmless};

labels! {
    records_unread: "The records cannot be read", "기록을 읽을 수 없습니다";
}

impl Lang {
    pub fn damaged_records(self, count: usize) -> String {
        let records = self.count(count, "damaged record", "damaged records", "개");
        say!(
            self,
            "Left out {records} that could not be read. The rest are fine.",
            "손상된 기록 {records}는 읽을 수 없어 제외했습니다. 나머지 기록은 정상입니다."
        )
    }
}

pub fn shown(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}

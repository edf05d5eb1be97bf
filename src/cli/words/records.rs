//! Listing, exporting and importing records.

use std::path::Path;

use crate::domain::racing::{Name, RaceRecord};
use crate::store::{ImportCounts, Imported, LeftOut};
use crate::text::Lang;
use crate::text::storage::shown;

labels! {
    waiting_for_records: "Waiting for another program to finish with the records...", "다른 프로그램이 기록 파일을 다 쓸 때까지 기다리는 중입니다...";
    import_needs_saving: "import cannot be used with --no-save; leave that option out.", "import는 --no-save와 함께 쓸 수 없습니다. 그 옵션을 빼세요.";
    damaged_pages:
        "Parts of the file are damaged. Every record that could be read was taken, but there may have been more, so keep the file.",
        "파일 일부가 손상되었습니다. 읽을 수 있는 기록은 모두 가져왔지만 빠진 기록이 있을 수 있으니 파일은 보관해 두세요.";
}

sentences! {
    too_large_to_import(gibibytes: u64):
        "That file is beyond the limit of {gibibytes} GiB for an import.",
        "가져올 수 있는 파일 크기({gibibytes} GiB)를 넘습니다.";
    no_working_copy(cause: &str):
        "Cannot make a temporary copy to read from ({cause}); free some space, or set TMPDIR.",
        "읽는 데 쓸 임시 사본을 만들지 못했습니다({cause}). 공간을 비우거나 TMPDIR을 지정하세요.";
}

impl Lang {
    pub fn not_a_database(self, path: &Path) -> String {
        let path = shown(path);
        say!(
            self,
            "'{path}' is not a Homestretch database, or too little of it is left; give the path of a homestretch.db.",
            "'{path}' 파일은 Homestretch 기록 파일이 아니거나 읽을 수 없을 만큼 손상되었습니다. homestretch.db의 경로를 지정하세요."
        )
    }

    pub fn newer_database(self, path: &Path) -> String {
        let path = shown(path);
        say!(
            self,
            "'{path}' is from a newer release; update Homestretch to import it.",
            "'{path}' 파일은 상위 버전에서 만든 것입니다. Homestretch를 업데이트한 뒤 가져오세요."
        )
    }

    pub fn would_replace_database(self, path: &Path) -> String {
        let path = shown(path);
        say!(
            self,
            "'{path}' is a database, which the export would destroy; give --output another name.",
            "'{path}' 파일은 데이터베이스라서 덮어쓸 수 없습니다. --output에 다른 이름을 지정하세요."
        )
    }

    pub fn would_replace_other_file(self, path: &Path) -> String {
        let path = shown(path);
        say!(
            self,
            "'{path}' exists, and is not a .txt, .csv or .json file, so it was left alone; give --output another name.",
            "'{path}' 파일은 .txt, .csv, .json 파일이 아니라서 덮어쓰지 않았습니다. --output에 다른 이름을 지정하세요."
        )
    }

    pub fn unknown_export_ending(self, path: &Path) -> String {
        let path = shown(path);
        say!(
            self,
            "Records cannot be written as '{path}'; end the name in .txt, .json, or .csv for a spreadsheet.",
            "'{path}' 형식으로는 기록을 내보낼 수 없습니다. 파일 이름을 .txt, .json, .csv(엑셀용) 중 하나로 끝내세요."
        )
    }

    pub fn unwritable_file(self, path: &Path, cause: &str) -> String {
        let path = shown(path);
        say!(
            self,
            "Cannot write '{path}' ({cause}); check the path.",
            "'{path}' 파일에 쓸 수 없습니다({cause}). 경로를 확인하세요."
        )
    }

    pub fn import_report(self, imported: &Imported) -> Vec<String> {
        let mut lines = vec![
            self.import_line(&say!(self, "Games", "게임"), imported.games),
            self.import_line(self.races_and_draws(), imported.races),
        ];
        for (table, counts) in [
            (self.duels(), imported.duels),
            (self.puzzles(), imported.puzzles),
            (self.sealed_draws(), imported.seals),
            (self.teams(), imported.teams),
        ] {
            if counts != ImportCounts::default() {
                lines.push(self.import_line(table, counts));
            }
        }
        for LeftOut { team, members } in &imported.left_out {
            let members = members.iter().map(Name::as_str).collect::<Vec<_>>().join(", ");
            lines.push(say!(
                self,
                "Your team {team} was kept as it is, without these members of the other file's: {members}",
                "{team} 팀은 지금 명단 그대로 두었습니다. 가져온 파일에만 있는 사람: {members}"
            ));
        }
        let repeats = imported.new_repeats;
        if repeats > 0 {
            lines.push(say!(
                self,
                "Dailies here that now count as repeats, since the other file played them first: {repeats}",
                "가져온 쪽에서 먼저 풀어 재도전으로 바뀐 오늘의 숫자: {repeats}개"
            ));
        }
        let settings = imported.settings;
        if settings > 0 {
            lines.push(say!(
                self,
                "Remembered choices: {settings} added",
                "기억해 둔 설정: {settings}개 추가"
            ));
        }
        lines
    }

    fn import_line(self, table: &str, counts: ImportCounts) -> String {
        let ImportCounts {
            added,
            played_further,
            skipped,
            damaged,
        } = counts;
        let mut parts = vec![say!(self, "{added} added", "{added}개 추가")];
        if played_further > 0 {
            parts.push(say!(
                self,
                "{played_further} brought up to date",
                "{played_further}개 갱신"
            ));
        }
        parts.push(say!(
            self,
            "{skipped} skipped (already here)",
            "{skipped}개 건너뜀(이미 있음)"
        ));
        if damaged > 0 {
            parts.push(say!(self, "{damaged} skipped (damaged)", "{damaged}개 건너뜀(손상됨)"));
        }
        format!("{table}: {}", parts.join(", "))
    }

    pub fn race_title(self, race: &RaceRecord) -> String {
        let title = self.setup_title(&race.setup);
        match self.which_try(race.which_try) {
            Some(which) => format!("{title}, {which}"),
            None => title,
        }
    }
}

//! `records` and `import`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::lang;
use super::pages::examples;
use crate::cli::{Format, RecordKind, RecordsOptions};

const DATA_FOLDERS: &str = "  Linux    ~/.local/share/homestretch
  macOS    ~/Library/Application Support/homestretch
  Windows  %APPDATA%\\homestretch";

#[derive(Args)]
#[command(
    about = lang().command_records(),
    before_help = examples(&["records", "records races --csv --output races.csv"]),
)]
pub struct RecordsArguments {
    #[arg(help = lang().option_table())]
    table: Option<RecordKind>,
    #[arg(long, help = lang().option_json())]
    json: bool,
    #[arg(long, conflicts_with = "json", help = lang().option_csv())]
    csv: bool,
    #[arg(long, value_name = "PATH", help = lang().option_output())]
    output: Option<PathBuf>,
}

impl RecordsArguments {
    pub fn checked(self) -> Result<RecordsOptions, String> {
        let output = self.output.filter(|path| path != Path::new("-"));
        let by_flag = self.json.then_some(Format::Json).or(self.csv.then_some(Format::Csv));
        let format = match &output {
            Some(path) => format_of(path, by_flag)?,
            None => by_flag.unwrap_or(Format::Text),
        };
        let table = self.table.or((format == Format::Csv).then_some(RecordKind::Baseball));
        Ok(RecordsOptions { table, format, output })
    }
}

/// A file with another ending belongs to another program, so it is neither replaced nor made by accident.
fn format_of(output: &Path, by_flag: Option<Format>) -> Result<Format, String> {
    let ending = output.extension().unwrap_or_default().to_ascii_lowercase();
    let by_ending = match ending.to_str() {
        Some("" | "txt") => Format::Text,
        Some("csv") => Format::Csv,
        Some("json") => Format::Json,
        _ if output.symlink_metadata().is_ok() => return Err(lang().would_replace_other_file(output)),
        _ => return by_flag.ok_or_else(|| lang().unknown_export_ending(output)),
    };
    Ok(by_flag.unwrap_or(by_ending))
}

#[derive(Args)]
#[command(
    about = lang().command_import(),
    before_help = examples(&["import laptop/homestretch.db"]),
    after_help = format!("{}\n{DATA_FOLDERS}", lang().where_records_are()),
)]
pub struct ImportArguments {
    #[arg(help = lang().option_import_path())]
    pub path: PathBuf,
}

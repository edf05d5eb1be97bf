//! Prints columns of text, aligned by their width on screen.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

pub fn write<const COLUMNS: usize>(out: &mut impl Write, rows: &[[String; COLUMNS]]) -> io::Result<()> {
    let widths: [usize; COLUMNS] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for row in rows {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width - cell.width() + 2)));
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    Ok(())
}

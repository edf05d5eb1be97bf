//! The man page, made from the definitions that `--help` reads.

use std::io;

use clap::Command;
use clap_mangen::Man;

use super::arguments::{PROGRAM, definition};
use crate::text::Lang;

/// One page, with a section for each command.
pub fn page(lang: Lang) -> io::Result<String> {
    let mut program = definition(lang);
    // Building copies the common options into every command. The commands are taken first, so those are listed once.
    let commands: Vec<Command> = program.get_subcommands().cloned().collect();
    program.build();
    let man = Man::new(program);
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for command in commands {
        page += &section(command)?;
    }
    Ok(page)
}

fn section(command: Command) -> io::Result<String> {
    let name = format!("{PROGRAM} {}", command.get_name());
    let man = Man::new(command.bin_name(&name));
    let mut body = Vec::new();
    man.render_description_section(&mut body)?;
    man.render_synopsis_section(&mut body)?;
    man.render_options_section(&mut body)?;
    let body = String::from_utf8_lossy(&body)
        .replace(".SH DESCRIPTION\n", "")
        .replace(".SH SYNOPSIS", ".PP")
        .replace(".SH ", ".SS ");
    Ok(format!(".SH \"{}\"\n{body}", name.to_uppercase()))
}

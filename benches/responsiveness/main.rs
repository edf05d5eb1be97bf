//! Times the real binary in a pseudo-terminal against a bare ratatui menu, in one run. It reads `/proc`, so it is for
//! Linux only.

#[cfg(target_os = "linux")]
mod bare_menu;
#[cfg(target_os = "linux")]
mod live;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
#[path = "../../tests/binary/pty/mod.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod pty;
#[cfg(target_os = "linux")]
mod racing;
#[cfg(target_os = "linux")]
mod stored;

fn main() -> std::io::Result<()> {
    #[cfg(target_os = "linux")]
    if std::env::args().any(|argument| argument == bare_menu::FLAG) {
        bare_menu::run()?;
    } else if std::env::args().any(|argument| argument == "pictures") {
        pictures::run(&mut std::io::stdout())?;
    } else if std::env::args().any(|argument| argument == "live") {
        live::run(&mut std::io::stdout())?;
    } else {
        measure::run()?;
    }
    Ok(())
}

//! Taking the terminal over, and giving it back on every way out. Write errors are ignored on the way out, because the
//! terminal may be gone.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Colors, Print, ResetColor, SetColors};
use crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::backend::{CrosstermBackend, IntoCrossterm};
use ratatui::buffer::Cell;

use super::link::Link;
use crate::screens::App;
use crate::system::{environment, failure, platform};
use crate::ui::{self, Palette, Unbroken};

/// Shared with the panic hook.
static IS_ACTIVE: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    /// Its `Drop` prints, which panics on a dead terminal.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<Link>>>,
    palette: Palette,
    needs_repaint: bool,
    is_about_to_stop: bool,
}

impl Terminal {
    /// The screen is taken at the first draw that finds the program in the foreground.
    pub fn new() -> io::Result<Self> {
        let report = std::panic::take_hook();
        let loop_thread = thread::current().id();
        std::panic::set_hook(Box::new(move |panic| {
            if failure::is_panic_contained() {
                return;
            }
            restore();
            report(panic);
            // The loop's own panic unwinds, to save first. Any other would leave it running on a restored terminal.
            if thread::current().id() != loop_thread {
                failure::let_errors_be_read(environment::system_language());
                std::process::exit(failure::PANIC_STATUS.into());
            }
        }));
        let backend = CrosstermBackend::new(Link::default());
        let inner = ManuallyDrop::new(ratatui::Terminal::new(backend)?);
        Ok(Self {
            inner,
            palette: palette(),
            needs_repaint: false,
            is_about_to_stop: false,
        })
    }

    pub fn link(&mut self) -> &mut Link {
        self.inner.backend_mut().writer_mut()
    }

    pub fn is_active(&self) -> bool {
        IS_ACTIVE.load(SeqCst)
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if !self.is_active() {
            if self.is_about_to_stop || !platform::is_foreground() {
                return Ok(());
            }
            enable_raw_mode()?;
            IS_ACTIVE.store(true, SeqCst);
            execute!(self.link(), EnterAlternateScreen)?;
            // Old Windows consoles have no paste mode, and work without it.
            let _ = execute!(self.link(), EnableBracketedPaste);
            self.needs_repaint = true;
        }
        execute!(self.link(), BeginSynchronizedUpdate)?;
        // `clear` would ask where the cursor is, and the answer would go to the input thread.
        if std::mem::take(&mut self.needs_repaint) {
            let area = self.inner.size()?.into();
            self.inner.resize(area)?;
        }
        match (HAS_MOUSE.swap(app.wants_mouse(), SeqCst), app.wants_mouse()) {
            (false, true) => platform::capture_mouse(self.link())?,
            (true, false) => platform::release_mouse(self.link())?,
            (false, false) | (true, true) => {}
        }
        let mut unbroken = Vec::new();
        let frame = self.inner.draw(|frame| unbroken = ui::draw(frame, app, self.palette))?;
        let first_cells: Vec<Cell> = unbroken
            .iter()
            .map(|line| frame.buffer[(0, line.rows.start)].clone())
            .collect();
        for (line, first) in unbroken.into_iter().zip(first_cells) {
            self.print_unbroken(line, &first)?;
        }
        if app.activity().wake_in == Some(Duration::ZERO) {
            self.link().ask_for_receipt();
        }
        execute!(self.link(), EndSynchronizedUpdate)?;
        self.link().send()?;
        #[cfg(debug_assertions)]
        if app.context.store.has_unsaved() {
            assert!(
                std::env::var_os("HOMESTRETCH_TEST_PANIC").is_none(),
                "a panic on request, to test the way out"
            );
        }
        Ok(())
    }

    /// Prints the line again in the colours of that cell, for the terminal to wrap.
    fn print_unbroken(&mut self, line: Unbroken, cell: &Cell) -> io::Result<()> {
        let colours = Colors::new(cell.fg.into_crossterm(), cell.bg.into_crossterm());
        execute!(self.link(), SetColors(colours))?;
        // Where a wide character skips the last column, a space that was left there would be copied.
        for row in line.rows.clone() {
            execute!(self.link(), cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
        }
        // Rows stay joined until they are erased, and the next frame may have other text in them.
        self.needs_repaint = true;
        execute!(
            self.link(),
            cursor::MoveTo(0, line.rows.start),
            Print(line.text),
            ResetColor
        )
    }

    /// A terminal that shrank and grew back has lost cells without changing size.
    pub fn repaint(&mut self) {
        self.needs_repaint = true;
    }

    pub fn copy(&mut self, text: &str) {
        let _ = execute!(self.link(), CopyToClipboard::to_clipboard_from(text));
        let _ = self.link().send();
    }

    /// Gives the terminal back, and keeps off it until `release`.
    pub fn step_aside(&mut self) {
        restore();
        self.is_about_to_stop = true;
    }

    /// Gives the terminal back until the next draw in the foreground.
    pub fn release(&mut self) {
        restore();
        self.is_about_to_stop = false;
    }

    /// After a stop that could not be caught, the shell has reset the terminal behind our back.
    pub fn reclaim(&mut self) {
        if platform::is_foreground() {
            restore();
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if HAS_MOUSE.swap(false, SeqCst) {
        let _ = platform::release_mouse(&mut io::stdout());
        let _ = io::stdout().flush();
    }
    if IS_ACTIVE.swap(false, SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

fn palette() -> Palette {
    if !environment::wants_colour() {
        Palette::None
    } else if environment::has_256_colours() {
        Palette::Full
    } else {
        Palette::Sixteen
    }
}

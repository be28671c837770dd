//! Taking the whole terminal, and giving it back however the program ends or pauses.

use std::io::{self, BufWriter, Stdout};
use std::panic;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui_core::layout::Rect;
use ratatui_core::terminal::{Frame, Terminal};
use ratatui_crossterm::CrosstermBackend;
use ratatui_crossterm::crossterm::cursor::Show;
use ratatui_crossterm::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui_crossterm::crossterm::style::force_color_output;
use ratatui_crossterm::crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use ratatui_crossterm::crossterm::{execute, terminal};

pub use self::signals::suspend;

/// Room for a whole frame, so that it reaches the terminal in one piece.
const BUFFER_SIZE: usize = 1 << 17;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Gives the terminal back when it is dropped.
pub struct FullScreen {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    _watch: signals::Watch,
}

impl FullScreen {
    pub fn take() -> io::Result<Self> {
        static HOOKED: Once = Once::new();
        HOOKED.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        // `Look` has already weighed `NO_COLOR` against `--color`.
        force_color_output(true);
        let output = BufWriter::with_capacity(BUFFER_SIZE, io::stdout());
        let terminal = Terminal::new(CrosstermBackend::new(output))?;
        let screen = Self { terminal, _watch: signals::Watch::start()? };
        take().map(|()| screen)
    }

    /// Draws a frame, and returns its area.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> io::Result<Rect> {
        let _no_signal_meanwhile = io::stdout().lock();
        Ok(self.terminal.draw(paint)?.area)
    }

    /// Has the next frame drawn whole.
    pub fn forget_what_is_drawn(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, EnableBracketedPaste)
}

/// If this fails the terminal is gone, and there is nothing to give back.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(
            io::stdout(),
            DisableBracketedPaste,
            DisableMouseCapture,
            LeaveAlternateScreen,
            Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
mod signals {
    use std::io;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, OnceLock};
    use std::thread;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::flag::register_conditional_default;
    use signal_hook::iterator::{Handle, Signals};
    use signal_hook::low_level::{emulate_default_handler, raise};

    /// While it lives, a signal gives the terminal back before it has its usual effect.
    pub struct Watch {
        handle: Handle,
        is_over: &'static AtomicBool,
    }

    impl Watch {
        pub fn start() -> io::Result<Self> {
            // A handler cannot be taken off again, so the usual effect is restored by a flag. The
            // REPL has its own use for SIGINT.
            static IS_OVER: OnceLock<Arc<AtomicBool>> = OnceLock::new();
            let (is_first, is_over) = (IS_OVER.get().is_none(), IS_OVER.get_or_init(Arc::default));
            for signal in [SIGHUP, SIGQUIT, SIGTERM, SIGTSTP].into_iter().filter(|_| is_first) {
                register_conditional_default(signal, Arc::clone(is_over))?;
            }
            let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
            is_over.store(false, Ordering::SeqCst);
            let handle = signals.handle();
            thread::Builder::new().spawn(move || signals.forever().try_for_each(obey))?;
            Ok(Self { handle, is_over })
        }
    }

    impl Drop for Watch {
        fn drop(&mut self) {
            self.is_over.store(true, Ordering::SeqCst);
            self.handle.close();
        }
    }

    /// Returns only from a suspension.
    fn obey(signal: i32) -> io::Result<()> {
        let _no_drawing_meanwhile = io::stdout().lock();
        super::give_back();
        emulate_default_handler(signal)?;
        super::take()?;
        // As for a resize, the screen is then drawn whole.
        raise(SIGWINCH)
    }

    /// What Ctrl-Z would do if the terminal were not in raw mode.
    pub fn suspend() -> io::Result<()> {
        obey(SIGTSTP)
    }
}

#[cfg(not(unix))]
mod signals {
    use std::io;

    pub struct Watch;

    impl Watch {
        pub fn start() -> io::Result<Self> {
            Ok(Self)
        }
    }

    pub fn suspend() -> io::Result<()> {
        Ok(())
    }
}

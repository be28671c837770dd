//! How text looks on this terminal: colour, width and line-drawing characters.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use stepdoku::internal::{Line, Role};
use terminal_size::{Height, Width, terminal_size_of};
use textwrap::{Options, WordSplitter, WrapAlgorithm};

/// Longer lines are hard to read, however wide the terminal.
const WIDEST_TEXT: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    colour: bool,
    pub ascii: bool,
    /// The terminal's columns and lines; none for a pipe, where text is not wrapped.
    pub size: Option<(usize, usize)>,
}

impl Look {
    pub fn new(choice: clap::ColorChoice, ascii: bool) -> Self {
        let colour = match choice {
            clap::ColorChoice::Always => true,
            clap::ColorChoice::Never => false,
            clap::ColorChoice::Auto => AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        };
        Self { colour, ascii, size: None }.measured()
    }

    /// The same look at the terminal's present size.
    pub fn measured(self) -> Self {
        let measured = terminal_size_of(io::stdout());
        let size = measured.map(|(Width(columns), Height(lines))| (columns.into(), lines.into()));
        Self { size: size.or(io::stdout().is_terminal().then_some((80, 24))), ..self }
    }

    /// Writes to standard output at once.
    pub fn print(self, text: impl AsRef<[u8]>) -> io::Result<()> {
        let choice = if self.colour { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let mut stdout = AutoStream::new(io::stdout().lock(), choice);
        stdout.write_all(text.as_ref())?;
        stdout.flush()
    }

    pub fn paint(self, text: &str, role: Role) -> String {
        let style = style(role);
        if self.colour && !text.trim().is_empty() {
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }

    pub fn drawing(self, lines: &[Line]) -> String {
        let painted = |line: &Line| {
            let text: String = line.iter().map(|(text, role)| self.paint(text, *role)).collect();
            text.trim_end().to_owned() + "\n"
        };
        lines.iter().map(painted).collect()
    }

    pub fn paragraph(self, text: &str) -> String {
        self.wrapped(text, "", "")
    }

    /// `text` beside `label`. Its further lines stand below the first, and hang when wrapped.
    pub fn labelled(self, label: &str, text: &str) -> String {
        let indent = " ".repeat(textwrap::core::display_width(label));
        let mut lines = text.lines();
        let first = self.wrapped(lines.next().unwrap_or_default(), label, &indent);
        let hanging = format!("{indent}  ");
        lines.fold(first, |all, line| all + &self.wrapped(line, &indent, &hanging))
    }

    fn wrapped(self, text: &str, first_indent: &str, later_indent: &str) -> String {
        let Some((columns, _)) = self.size else { return format!("{first_indent}{text}\n") };
        let options = Options::new(columns.min(WIDEST_TEXT))
            .initial_indent(first_indent)
            .subsequent_indent(later_indent)
            .break_words(false)
            .word_splitter(WordSplitter::NoHyphenation)
            .wrap_algorithm(WrapAlgorithm::FirstFit);
        // A number stays on the line of the word that it belongs to.
        let tie = |text: String, word| text.replace(&format!("{word} "), &format!("{word}\u{a0}"));
        let tied = ["row", "Row", "column", "Column", "box", "Box", "Step"]
            .into_iter()
            .fold(text.to_owned(), tie);
        textwrap::fill(&tied, options).replace('\u{a0}', " ") + "\n"
    }
}

const fn style(role: Role) -> Style {
    match role {
        Role::Frame => Style::new().dimmed(),
        Role::Given => Style::new().bold(),
        Role::Entry => AnsiColor::Cyan.on_default(),
        Role::Latest => AnsiColor::Green.on_default().bold().underline(),
        Role::Candidate => Style::new(),
        Role::Pattern => AnsiColor::Yellow.on_default().bold(),
        Role::Contrast => AnsiColor::Magenta.on_default().bold(),
        Role::Blocked => AnsiColor::Red.on_default(),
        Role::On => AnsiColor::Green.on_default().bold(),
        Role::Off => AnsiColor::Blue.on_default().bold(),
        Role::Doubt | Role::Removed => AnsiColor::Red.on_default().bold(),
    }
}

/// Writes to standard error. If that is closed, there is nobody left to tell.
pub fn complain(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

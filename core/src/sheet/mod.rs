//! Puzzles to print, as a PDF file. docs/sheets.md describes the pages.

mod layout;
mod page;

use pdf_writer::{Finish, Name, Pdf, Rect, Ref, TextStr};

use self::layout::{HEADING, Layout};
pub use self::layout::{Paper, PerPage};
use self::page::{Font, Page};
use crate::board::Grid;
use crate::game::{Game, Stuck};
use crate::logic::Level;
use crate::view::Diagram;

/// How puzzles are to be printed.
///
/// ```
/// use stepdoku::{Generator, PrintedPuzzle, Sheet};
///
/// let puzzle = PrintedPuzzle::new(&Generator::new(1).clues(40).generate()?, "Monday")?;
/// let file = Sheet { has_solutions: true, ..Sheet::default() }.pdf(&[puzzle]);
/// assert!(file.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// The size of the pages.
    pub paper: Paper,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Whether the solutions follow, on pages of their own.
    pub has_solutions: bool,
}

/// A puzzle that is fit to print.
#[derive(Clone, Debug)]
pub struct PrintedPuzzle {
    givens: Grid,
    solution: Grid,
    level: Level,
    title: String,
}

impl PrintedPuzzle {
    /// Solves and rates `givens`. The `title`, which may be empty, stands beside the level.
    ///
    /// # Errors
    /// If the puzzle has no solution, or several.
    pub fn new(givens: &Grid, title: &str) -> Result<Self, Stuck> {
        let game = Game::new(*givens);
        let level = game.rate()?.level();
        let solution = *game.solutions().unique().ok_or(Stuck::SeveralSolutions)?;
        Ok(Self { givens: *givens, solution, level, title: title.to_owned() })
    }
}

impl Sheet {
    /// The PDF file of `puzzles`, numbered from 1.
    pub fn pdf(&self, puzzles: &[PrintedPuzzle]) -> Vec<u8> {
        let layout = Layout::new(self.paper, self.per_page.columns_and_rows(), 0.0);
        let mut pages = self.pages(puzzles, &layout, |it| Diagram::of(&it.givens.into()));
        if self.has_solutions {
            let columns_and_rows = if puzzles.len() <= 6 { (2, 3) } else { (3, 4) };
            let layout = Layout::new(self.paper, columns_and_rows, HEADING);
            let solved = |it: &PrintedPuzzle| Diagram::of_solution(&it.solution, &it.givens.into());
            for mut page in self.pages(puzzles, &layout, solved) {
                page.heading("Solutions", layout.heading());
                pages.push(page);
            }
        }
        self.document(pages)
    }

    fn pages(
        &self,
        puzzles: &[PrintedPuzzle],
        layout: &Layout,
        diagram: fn(&PrintedPuzzle) -> Diagram,
    ) -> Vec<Page> {
        let mut numbers = 1..;
        let fill = |puzzles: &[PrintedPuzzle]| {
            let mut page = Page::new(self.paper);
            for ((puzzle, &square), number) in puzzles.iter().zip(&layout.squares).zip(&mut numbers)
            {
                page.caption(number, puzzle.level, &puzzle.title, square);
                page.board(&diagram(puzzle), square);
            }
            page
        };
        puzzles.chunks(layout.squares.len()).map(fill).collect()
    }

    fn document(&self, pages: Vec<Page>) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let (catalog, tree) = (next.bump(), next.bump());
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(next.bump()).title(TextStr("Sudoku")).creator(TextStr("stepdoku"));
        let fonts = Font::ALL.map(|font| (font.name(), next.bump()));
        for (name, id) in fonts {
            pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let ((width, height), count) = (self.paper.size(), pages.len());
        let mut ids = Vec::new();
        for (number, mut page) in (1..).zip(pages) {
            if count > 1 {
                page.page_number(number);
            }
            let (id, contents) = (next.bump(), next.bump());
            let mut entry = pdf.page(id);
            entry.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
            entry.resources().fonts().pairs(fonts);
            entry.finish();
            pdf.stream(contents, &page.finish());
            ids.push(id);
        }
        pdf.pages(tree).kids(ids).count(count as i32);
        pdf.finish()
    }
}

//! Screens on a test back end, with the session on the same thread.

use itertools::Itertools;
use ratatui_core::backend::TestBackend;
use ratatui_core::buffer::Buffer;
use ratatui_core::style::{Color, Modifier, Style};
use ratatui_core::terminal::Terminal;
use ratatui_crossterm::crossterm::event::{Event, KeyCode};
use stepdoku::session::{Mode, Session};
use stepdoku::{Cancel, Technique};

use super::app::App;
use super::draw::{self, Look};
use super::worker::Update;

const A: &str = "94..2.7....1..4..9..6...12......3.1.1.......8.7.5......87...2..6..9..3....9.8..57";
/// Two medium steps, and then a W-wing.
const W: &str = "+5.+18..+7+2..482..5+3+1+2..+1..4+8..8.7.+1.+5+41523...+974......1+3+92547+3+1+688+14...3+7+5.6.+51+8+9+42";
const PLAIN: Look = Look { has_colour: false, is_ascii: false };

struct Screen {
    session: Session,
    app: App,
    size: (u16, u16),
}

impl Screen {
    fn after(puzzle: &str, keys: &str, size: (u16, u16)) -> Self {
        let mut session = Session::new(Mode::Terminal);
        let opening = session.receive(puzzle);
        let app = App::new(Update::of(&session, opening), Cancel::default());
        let mut screen = Self { session, app, size };
        screen.press(keys);
        screen
    }

    fn press(&mut self, keys: &str) {
        self.app.area = self.drawn(PLAIN).area;
        for key in keys.chars() {
            let code = match key {
                '\r' => KeyCode::Enter,
                '\x1b' => KeyCode::Esc,
                key => KeyCode::Char(key),
            };
            self.app.handle(Event::Key(code.into()));
            while let Some((job, played)) = self.app.next_job() {
                self.app.take(job.do_in(&mut self.session, played));
            }
        }
    }

    fn drawn(&self, look: Look) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        terminal.draw(|frame| draw::screen(frame, &self.app, look)).unwrap().buffer.clone()
    }

    fn text(&self) -> String {
        rows(&self.drawn(PLAIN), |cell| cell.symbol().to_owned())
    }
}

fn rows(buffer: &Buffer, mut shown: impl FnMut(&ratatui_core::buffer::Cell) -> String) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    rows.map(|row| row.iter().map(&mut shown).join("").trim_end().to_owned()).join("\n")
}

/// The screen with a letter for each style, and what the letters stand for.
fn styles(buffer: &Buffer) -> String {
    let mut seen = vec![ratatui_core::buffer::Cell::EMPTY.style()];
    let letters = || [' '].into_iter().chain('a'..='z').chain('A'..='Z').chain('α'..='ω');
    let map = rows(buffer, |cell| {
        seen.extend((!seen.contains(&cell.style())).then(|| cell.style()));
        letters().zip(&seen).find(|(_, style)| **style == cell.style()).unwrap().0.to_string()
    });
    let described = |(letter, style): (char, &Style)| {
        let [ink, paper] = [style.fg, style.bg].map(|colour| colour.unwrap_or(Color::Reset));
        format!("{letter}: {ink} on {paper}, {:?}", style.add_modifier)
    };
    format!("{map}\n{}", letters().zip(&seen).skip(1).map(described).join("\n"))
}

#[test]
fn each_screen_at_each_size_with_and_without_colour() {
    let scenes = [
        ("digits", A, "ll8l6"),
        ("full-notes", A, "a"),
        ("chain", W, "axx???"),
        ("clash", A, "ll9"),
        ("review", W, "l3u??:step 99\r"),
    ];
    for (name, puzzle, keys) in scenes {
        let at_a_size = |size: (u16, u16)| {
            let screen = Screen::after(puzzle, keys, size);
            let [plain, coloured] =
                [false, true].map(|has_colour| screen.drawn(Look { has_colour, ..PLAIN }));
            let text = screen.text();
            assert_eq!(rows(&coloured, |cell| cell.symbol().to_owned()), text);
            assert!(plain.content.iter().all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2]));
            format!(
                "{size:?}\n{text}\n\nwithout colour\n{}\n\nwith colour\n{}\n",
                styles(&plain),
                styles(&coloured)
            )
        };
        insta::assert_snapshot!(name, [(80, 24), (120, 40), (60, 16)].map(at_a_size).join("\n"));
    }
}

#[test]
fn the_board_the_mode_the_time_and_the_way_out_are_in_view_at_every_size() {
    let mut screen = Screen::after(W, "l3l9ua?", (80, 24));
    for size in [56, 59, 77, 78, 79, 80, 95, 200].into_iter().cartesian_product(16..42) {
        screen.size = size;
        let text = screen.text();
        for wanted in ["DIGITS", "0:00", "? more", "q leave"] {
            assert!(text.contains(wanted), "no {wanted} at {size:?}:\n{text}");
        }
        assert_eq!(text.matches(['(', ')']).count(), 2 * 26, "{text}");
    }
    for size in (0..58).step_by(19).cartesian_product(0..17) {
        screen.size = (size.0.max(1), size.1);
        screen.drawn(PLAIN);
    }
}

#[test]
fn every_candidate_has_its_fixed_place() {
    let empty = |size| Screen::after(&".".repeat(81), "a", size).text();
    assert_eq!(
        (empty((80, 24)).matches("12345").count(), empty((80, 24)).matches("6789").count()),
        (81, 81)
    );
    assert_eq!(empty((80, 29)).matches("456").count(), 81);
}

#[test]
fn ascii_has_no_other_characters() {
    for size in [(80, 24), (120, 40), (60, 16)] {
        let drawn = Screen::after(W, "xx??", size).drawn(Look { is_ascii: true, ..PLAIN });
        assert!(drawn.content.iter().all(|cell| cell.symbol().is_ascii()));
    }
}

#[test]
fn a_digit_stays_lit_while_it_is_written_until_esc() {
    let mut screen = Screen::after(A, "f8ll8", (80, 24));
    assert!(screen.text().contains("*8*") && screen.text().contains("can go here"));
    screen.press("\x1b");
    assert!(!screen.text().contains('*'));
}

#[test]
fn a_hint_stays_in_view_while_notes_are_written() {
    let mut screen = Screen::after(W, "???", (120, 40));
    screen.press("nlllll46");
    assert!(screen.text().contains("Claiming"));
    screen.press("?");
    assert!(screen.text().contains("Your notes already show"));
}

#[test]
fn long_words_scroll_and_a_printout_closes() {
    let mut screen = Screen::after(W, "xx???", (60, 16));
    assert!(screen.text().contains("Enter: more"));
    screen.press("\r\r\r\r");
    assert!(screen.text().contains("PgUp: back"));
    screen.press(":export\r");
    assert!(screen.text().contains("5.18..72.") && !screen.text().contains("[8]"));
    screen.press("\x1b");
    assert!(screen.text().contains("[8]"));
}

#[test]
fn practice_is_answered_by_rubbing_out_a_note() {
    let mut screen = Screen::after(A, ":practice pointing\r", (120, 40));
    let game = screen.session.game().unwrap();
    let answer = game.steps_on_offer(&[Technique::Pointing]).unwrap().next().unwrap();
    let removal = answer.step().removals()[0];
    screen.app.cursor = removal.cell;
    screen.press(&removal.digit.to_string());
    assert!(screen.text().contains("1 of 1 right") && screen.text().contains("removed"));
    screen.press("\r");
    assert!(screen.text().contains("Find a pointing"));
}

#[test]
fn rows_are_typed_over_on_the_command_line() {
    let screen = Screen::after(A, ":mine\r948\r\r\r\r\r\r\r\r\r", (80, 24));
    assert!(screen.text().contains("(8)") && screen.text().contains("q leave"));
}

/// The colour with this index in the usual palette of 256, from its cube or its greys.
fn rgb(colour: Color, default: &str) -> String {
    let Color::Indexed(index) = colour else { return default.to_owned() };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let channels = match index.checked_sub(232) {
        Some(grey) => [8 + 10 * grey; 3],
        None => [36, 6, 1].map(|weight| level((index - 16) / weight % 6)),
    };
    format!("#{:02x}", channels.iter().format(""))
}

/// A dark terminal that shows `buffer`.
fn svg(buffer: &Buffer) -> String {
    let (mut papers, mut inks) = (String::new(), String::new());
    for (row, cells) in buffer.content.chunks(buffer.area.width.into()).enumerate() {
        let top = 14 + 20 * row;
        for (_, run) in
            &cells.iter().enumerate().chunk_by(|(_, cell)| (cell.style(), cell.symbol() == " "))
        {
            let run = run.collect_vec();
            let ((column, cell), width) = (run[0], 10 * run.len());
            let (left, has) = (14 + 10 * column, |modifier| cell.modifier.contains(modifier));
            let plain = if has(Modifier::DIM) { "#909090" } else { "#dadada" };
            let mut colours = [rgb(cell.fg, plain), rgb(cell.bg, "#1c1c1c")];
            colours.rotate_left(usize::from(has(Modifier::REVERSED)));
            let [ink, paper] = colours;
            let bar = |y, height, fill| {
                format!(
                    r#"<rect x="{left}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#
                )
            };
            papers.extend((paper != "#1c1c1c").then(|| bar(top, 20, &paper)));
            papers.extend(has(Modifier::UNDERLINED).then(|| bar(top + 19, 1, &ink)));
            let text = run.iter().map(|(_, cell)| cell.symbol().replace('<', "&lt;")).join("");
            let weight = if has(Modifier::BOLD) { r#" font-weight="bold""# } else { "" };
            if cell.symbol() != " " {
                inks += &format!(
                    r#"<text x="{left}" y="{}" fill="{ink}"{weight}>{text}</text>"#,
                    top + 15
                );
            }
        }
        papers.push('\n');
        inks.push('\n');
    }
    let (width, height) = (28 + 10 * buffer.area.width, 28 + 20 * buffer.area.height);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6">
<rect width="{width}" height="{height}" rx="8" fill="#1c1c1c"/>
<g shape-rendering="crispEdges">{papers}</g>
{inks}</svg>
"##
    )
}

#[test]
fn the_readme_picture_is_real() {
    let screen = Screen::after(W, "ajjjlllllllxx???", (96, 24));
    let picture = svg(&screen.drawn(Look { has_colour: true, ..PLAIN }));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/play.svg");
    if std::env::var("INSTA_UPDATE").is_ok_and(|when| when == "always") {
        std::fs::write(path, &picture).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == picture);
}

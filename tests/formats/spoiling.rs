//! Three puzzles in each layout are cut, lose a line, gain one, and are joined to others.
//!
//! Whatever is done, no answer has a cell moved, made up or taken from another puzzle, and no puzzle
//! that is still there vanishes without an error. [`Exempt`] lists the damage that no reader can see.

use itertools::{Itertools, iproduct};
use stepdoku::{InputFormat, Position, Reader};

use crate::layouts::{Exempt, LAYOUTS, Layout};
use crate::{A, B, answers, line, read};

const SEED: u64 = 81;
/// How many of a file's cuts are also joined to another file.
const JOINED_CUTS: usize = 100;
/// To how many other layouts each is joined.
const JOINED_LAYOUTS: usize = 40;

/// Three different puzzles: A or B with the digits renamed, and the bands and the stacks turned.
fn puzzles(random: &mut fastrand::Rng) -> Vec<String> {
    let disguised = |puzzle: &str| {
        let mut names = *b"123456789";
        random.shuffle(&mut names);
        let (down, across) = (3 * random.usize(0..3), 3 * random.usize(0..3));
        let cell = |at: usize| match puzzle.as_bytes()[(at / 9 + down) % 9 * 9 + (at + across) % 9]
        {
            b'.' => '.',
            digit => char::from(names[usize::from(digit - b'1')]),
        };
        (0..81).map(cell).collect()
    };
    [A, B, A].map(disguised).into()
}

/// A file as it was written.
struct File {
    layout: &'static Layout,
    text: String,
    /// The text of each puzzle, and what that reads as. In pencil marks a last candidate is a digit.
    puzzles: Vec<(String, String)>,
}

impl File {
    fn new(layout: &'static Layout, random: &mut fastrand::Rng) -> Self {
        let puzzles = puzzles(random);
        let text = layout.file(&puzzles);
        let read = read(&text);
        let is_right = |(own, puzzle): (&String, &String)| {
            own.len() == 81 && own.chars().zip(puzzle.chars()).all(|(a, b)| a == b || b == '.')
        };
        assert!(read.len() == 3 && read.iter().zip(&puzzles).all(is_right), "{text}\n{read:?}");
        let texts =
            puzzles.iter().map(|puzzle| (layout.write)(puzzle).trim_end_matches('\n').to_owned());
        Self { layout, text, puzzles: texts.zip(read).collect() }
    }

    /// Whether `answer` is one of these puzzles as a cut may leave it unseen.
    fn may_be_cut_to(&self, answer: &str) -> bool {
        let is_exempt = |kind| self.layout.exempt.contains(&kind);
        self.puzzles.iter().any(|(text, puzzle)| {
            let kept = answer.trim_end_matches('.');
            is_exempt(Exempt::CutToALine) && text.starts_with(answer)
                || is_exempt(Exempt::LastCellCut) && answer[..80] == puzzle[..80]
                || is_exempt(Exempt::TrimmedRowCut)
                    && answer[..72] == puzzle[..72]
                    && puzzle.starts_with(kept)
        })
    }

    fn swallows_what_is_joined(&self) -> bool {
        [Exempt::JoinedToComment, Exempt::JoinedToField]
            .iter()
            .any(|it| self.layout.exempt.contains(it))
    }
}

/// What was done to the files.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Damage {
    Cut,
    Line,
    JoinedWithoutLineEnd,
}

/// The exempt kind of join that the text `before` a seam and the text `after` it make.
fn seam(before: &[u8], after: &str) -> Option<Exempt> {
    let is_cell = |byte: &&u8| byte.is_ascii_digit() || **byte == b'.';
    let left = before.iter().rev().take_while(is_cell).count();
    let right = after.as_bytes().iter().take_while(is_cell).count();
    // Between tabs an empty field is a cell, so a short row and the next may come out as one.
    let last_line = before.rsplit(|&byte| byte == b'\n').next()?;
    let is_tabbed =
        last_line.len() < 18 && after.lines().next()?.len() < 18 && after.contains('\t');
    (left > 0 && right > 0 && matches!(left + right, 9 | 54 | 81)
        || is_tabbed && !last_line.is_empty())
    .then_some(Exempt::JoinedCells)
}

/// What is wrong with the answers for `before` and then `second`, with no line end between them.
fn fault_at_seam(before: &[u8], first: &File, second: &File) -> Option<String> {
    let text = [before, second.text.as_bytes()].concat();
    let fault = fault(&text, &[first, second], Damage::JoinedWithoutLineEnd);
    fault.filter(|_| seam(before, &second.text).is_none())
}

/// What is wrong with the answers for `text`, which came of `files`.
fn fault(text: &[u8], files: &[&File], damage: Damage) -> Option<String> {
    let answers = answers(text);
    let shown = String::from_utf8_lossy(text);
    let puzzles = || files.iter().flat_map(|file| &file.puzzles);
    let is_exempt = |answer: &str| damage != Damage::Line && files[0].may_be_cut_to(answer);
    let is_known = |answer: &&String| *answer == "error" || puzzles().any(|(_, it)| it == *answer);
    let has_made_one_up = answers.iter().any(|answer| !is_known(&answer) && !is_exempt(answer));

    let places = answers.iter().filter_map(|answer| puzzles().position(|(_, it)| it == answer));
    let is_lost =
        |(own, puzzle): &&(String, String)| shown.contains(own) && !answers.contains(puzzle);
    let may_be_swallowed =
        damage == Damage::JoinedWithoutLineEnd && files[0].swallows_what_is_joined();
    let has_lost_one = puzzles().filter(is_lost).count() > usize::from(may_be_swallowed)
        && !answers.iter().any(|answer| answer == "error");

    let names = files.iter().map(|file| file.layout.name).join(" + ");
    (has_made_one_up || has_lost_one || !places.is_sorted()).then(|| {
        format!(
            "{names}: made up {has_made_one_up}, lost {has_lost_one}\n{shown}\n{:#?}",
            read(text)
        )
    })
}

/// Checks each layout, and shows the first fault of each.
fn for_each_layout(check: impl Fn(&File, &mut fastrand::Rng) -> Option<String>) {
    let mut random = fastrand::Rng::with_seed(SEED);
    let mut faults =
        LAYOUTS.iter().filter_map(|it| check(&File::new(it, &mut random), &mut random));
    let faults = faults.join("\n\n");
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn the_layouts_cover_every_format_and_each_is_read_by_its_name() {
    assert!(InputFormat::all().all(|it| LAYOUTS.iter().any(|layout| layout.format == it.name())));
    for_each_layout(|file, _| {
        let mut positions: Vec<Position> = Vec::new();
        let mut emit = |it: Result<stepdoku::Record, _>| positions.extend(it.map(|it| it.position));
        let mut reader = Reader::of(file.layout.format.parse().unwrap());
        reader.feed(file.text.as_bytes(), &mut emit);
        reader.finish(&mut emit);
        (positions.iter().map(line).ne(read(&file.text))).then(|| file.layout.name.to_owned())
    });
}

#[test]
fn a_file_is_cut_at_any_byte() {
    for_each_layout(|file, _| {
        let bytes = file.text.as_bytes();
        (0..bytes.len()).find_map(|end| fault(&bytes[..end], &[file], Damage::Cut))
    });
}

#[test]
fn any_line_is_lost_or_doubled() {
    for_each_layout(|file, _| {
        let lines = file.text.split_inclusive('\n').collect_vec();
        iproduct!(0..lines.len(), [0, 2]).find_map(|(at, copies)| {
            let text = [&lines[..at], &vec![lines[at]; copies], &lines[at + 1..]].concat().concat();
            // What is left of a puzzle of several lines must not vanish either.
            let has_one_line = file.puzzles.iter().any(|(own, _)| lines[at].contains(own));
            let has_own_line = lines[at].len() > 60 && file.puzzles[0].0.lines().count() < 9;
            let answers = answers(&text);
            let is_silent = answers.len() < 3 && !answers.iter().any(|answer| answer == "error");
            let vanished = (is_silent && !has_one_line && !has_own_line)
                .then(|| format!("{}: a puzzle vanished\n{text}", file.layout.name));
            fault(text.as_bytes(), &[file], Damage::Line).or(vanished)
        })
    });
}

#[test]
fn whole_files_in_any_two_layouts_are_joined() {
    let mut random = fastrand::Rng::with_seed(SEED + 1);
    let seconds = LAYOUTS.iter().map(|layout| File::new(layout, &mut random)).collect_vec();
    for_each_layout(|first, random| {
        random.choose_multiple(&seconds, JOINED_LAYOUTS).into_iter().find_map(|second| {
            let text = format!("{}\n{}", first.text, second.text);
            let all = first.puzzles.iter().chain(&second.puzzles).map(|(_, puzzle)| puzzle);
            if !read(&text).iter().eq(all) {
                let names = [first.layout.name, second.layout.name];
                return Some(format!("{names:?}\n{text}\n{:#?}", read(&text)));
            }
            let touching = format!("{}{}", first.text, second.text);
            fault(touching.as_bytes(), &[first, second], Damage::Line).or_else(|| {
                fault_at_seam(first.text.trim_end_matches('\n').as_bytes(), first, second)
            })
        })
    });
}

#[test]
fn a_file_that_was_cut_is_joined_to_another() {
    for_each_layout(|first, random| {
        let second = File::new(first.layout, random);
        random.choose_multiple(0..first.text.len(), JOINED_CUTS).into_iter().find_map(|cut| {
            let before = &first.text.as_bytes()[..cut];
            let text = [before, b"\n", second.text.as_bytes()].concat();
            fault(&text, &[first, &second], Damage::Cut)
                .or_else(|| fault_at_seam(before, first, &second))
        })
    });
}

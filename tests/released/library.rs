//! The public items, with their signatures and traits.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use stepdoku::{
    Candidate, Cell, Digit, Digits, Explanation, Fact, Format, Game, Grid, House, HouseKind, Level,
    Move, Position, Rating, ReadError, Refusal, Rules, Solutions, Step, Stuck, Technique,
    UnknownFormat, UnknownName, rate, solve, solve_many,
};

use crate::{A, A_SOLVED, AMBIGUOUS, CLASHING, SAVED_GAME, TECHNIQUE_IDS};

/// Fails to compile unless each type has the traits.
macro_rules! have {
    ([$($bounds:tt)+]: $($type:ty),+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).unwrap()
}

fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

const _TRAITS: fn() = || {
    have!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
        Candidate, Cell, Digit, Digits, Explanation, Fact, Format, Game, Grid, House, HouseKind,
        Level, Move, Position, Rating, ReadError, Refusal, Rules, Solutions, Step, Stuck, Technique,
        UnknownFormat, UnknownName);
    have!([Copy + Ord + Hash]: Candidate, Cell, Digit, Digits, Fact, House, HouseKind, Level, Technique);
    have!([Copy + Eq + Hash]: Format, Grid, Rules);
    have!([Copy + Eq]: Position, Refusal, Solutions, Stuck);
    have!([Eq]: Rating, Step);
    have!([Default]: Digits, Grid, Position, Rules);
    have!([Display]: Cell, Digit, Digits, Fact, Format, Grid, House, HouseKind, Level, Rules, Technique);
    have!([Error + Eq]: ReadError, Refusal, Stuck, UnknownFormat, UnknownName);
    have!([FromStr<Err = ReadError>]: Grid, Position);
    have!([FromStr<Err = UnknownName>]: Level, Technique);
    have!([FromStr<Err = UnknownFormat>]: Format);
};

/// These can be called in constants.
const fn _constant(game: &mut Game, step: &Explanation, made: &Move, error: &ReadError) {
    let _: (Option<Cell>, Option<Digit>) = (Cell::new(1, 1), Digit::new(1));
    let Candidate { cell, digit } = made.placement();
    let _: (Candidate, Cell) = (Candidate::new(cell, digit), Cell::at(digit, digit));
    let _: [u8; 3] = [cell.row(), cell.column(), digit.get()];
    let _: (usize, bool, bool) =
        (Digits::ALL.len(), Digits::NONE.is_empty(), Digits::ALL.contains(digit));
    let position = Position::new(Grid::EMPTY);
    let _: (&[u8; 81], Option<Digit>) = (position.givens().numbers(), position.grid().get(cell));
    let _: (Technique, Option<Candidate>) = (step.step().technique(), step.step().placement());
    let _: [&str; 3] = [Rules::Full.id(), Level::Easy.id(), Format::Line.name()];
    let _: [Option<&Grid>; 2] = [Solutions::None.any(), Solutions::None.unique()];
    let _: Option<usize> = error.line();
    game.set_rules(game.rules());
    let _: [bool; 2] = [game.undo(), game.redo()];
}

#[test]
fn the_nouns_read_and_print() {
    let mut grid: Grid = A.parse().unwrap();
    assert_eq!((grid.to_string().as_str(), grid.placed().count()), (A, 26));
    assert_eq!(Grid::from_numbers(*grid.numbers()), Some(grid));
    let position = Position::from(grid);
    let left: Digits = position.candidates(cell(9, 1));
    assert_eq!(((left - digit(2)) | digit(9)).to_string(), "349");
    assert_eq!((left & Digits::ALL).iter().collect::<Digits>(), left.into_iter().collect());
    grid.set(cell(1, 1), None);
    assert_eq!(grid.get(cell(1, 1)), None);
    assert_eq!(Cell::all().next_back().unwrap().to_string(), "r9c9");
    assert_eq!("94..2.7..\n..1..4.9".parse::<Grid>().unwrap_err().line(), Some(2));
}

#[test]
fn the_names_stay() {
    use Technique::*;
    #[rustfmt::skip]
    let variants = [
        NakedSingle, HiddenSingle, Pointing, Claiming, NakedPair, HiddenPair, NakedTriple,
        HiddenTriple, NakedQuad, HiddenQuad, XWing, Skyscraper, TwoStringKite, Swordfish, XyWing,
        EmptyRectangle, FinnedXWing, XyzWing, WWing, RemotePair, UniqueRectangle, Bug,
        SimpleColouring, HiddenRectangle, Jellyfish, FinnedSwordfish, FinnedJellyfish, XChain,
        XyChain, Aic, GroupedAic, SueDeCoq, AlsXz, AlsXyWing, DeathBlossom, AlsChain, ForcingChain,
        ForcingNet, Guess,
    ];
    for (technique, id) in variants.into_iter().zip(TECHNIQUE_IDS.split(' ')) {
        assert_eq!((technique.id(), id.parse()), (id, Ok(technique)));
        assert!(Technique::ALL.contains(&technique));
    }
    assert_eq!((NakedPair.name(), NakedPair.level()), ("naked pair", Level::Medium));
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
    assert_eq!(levels.map(Level::id), ["easy", "medium", "hard", "expert", "extreme"]);
    assert!(Level::ALL.starts_with(&levels));
    let formats = [Format::Line, Format::Grid, Format::Marks, Format::Library];
    assert_eq!(formats.map(Format::name), ["line", "grid", "marks", "library"]);
    assert!(Format::ALL.starts_with(&formats));
    assert!(Rules::ALL.starts_with(&[Rules::Basic, Rules::Full]));
    assert_eq!(Rules::default().id(), "full");
}

#[test]
fn grids_are_solved_and_rated() {
    let grids = [A, CLASHING, AMBIGUOUS].map(|text| text.parse::<Grid>().unwrap());
    let [Solutions::Unique(solution), Solutions::None, Solutions::Multiple(..)] =
        solve_many(&grids)[..]
    else {
        panic!("wrong verdicts");
    };
    assert_eq!(solution.to_string(), A_SOLVED);
    assert_eq!(solve(&grids[0]).unique(), Some(&solution));
    let rating = rate(&grids[0]).unwrap();
    assert_eq!((rating.level(), rating.hardest()), (Level::Medium, Some(Technique::NakedPair)));
    assert!(rating.score() > 1.0 && rating.uses().all(|(_, count): (Technique, usize)| count > 0));
    assert_eq!(rate(&grids[1]), Err(Stuck::NoSolution));
    assert_eq!(rate(&grids[2]), Err(Stuck::SeveralSolutions));
}

#[test]
fn a_game_steps_and_takes_changes() {
    let mut game = Game::new(A.parse::<Grid>().unwrap());
    assert!(game.solutions().unique().is_some());
    let offered = game.steps_on_offer(&[Technique::HiddenSingle]).unwrap();
    assert_eq!(game.next_move().unwrap().placement(), Candidate::new(cell(3, 9), digit(4)));
    let steps: Vec<Explanation> = game.step().unwrap().into_steps();
    assert!(
        offered.into_iter().any(|other| other.step().placement() == steps[0].step().placement())
    );
    assert_eq!((steps[0].text(), steps[0].step().removals()), (steps[0].argument(), Vec::new()));
    let place = match steps[0].step().basis()[0] {
        Fact::Cell(_) => None,
        Fact::Place(digit, house) => Some((digit.get(), house.kind(), house.number())),
    };
    assert_eq!(place, Some((4, HouseKind::Row, 3)));

    assert_eq!(game.set(cell(1, 1), digit(3)), Err(Refusal::Given(cell(1, 1))));
    assert!(matches!(game.set(cell(1, 3), digit(9)), Err(Refusal::Clash { holder: _, house: _ })));
    assert_eq!(game.clear(cell(1, 3)), Err(Refusal::Empty(cell(1, 3))));
    assert!(matches!(game.cross_out(cell(3, 9), Digits::ALL), Err(Refusal::Filled(_))));
    assert!(matches!(game.cross_out(cell(1, 3), Digits::ALL), Err(Refusal::NoCandidate(_))));
    game.set(cell(1, 3), digit(3)).unwrap();
    assert_eq!(game.step().map(|made| made.steps().len()), Err(Stuck::Mistake));
    assert!(game.undo() && game.redo() && game.undo());
    while game.step().is_ok() {}
    assert_eq!(game.next_move().err(), Some(Stuck::Solved));
    game.edit(cell(1, 1), None);
    assert_eq!(game.position().givens().get(cell(1, 1)), None);
}

#[test]
fn a_saved_game_reads_and_writes_unchanged() {
    let position: Position = SAVED_GAME.parse().unwrap();
    assert_eq!(position.givens().to_string(), A);
    assert_eq!(position.write(Format::Library), SAVED_GAME.trim_end());
}

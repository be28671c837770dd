//! A checker of steps that knows no technique and shares no code with the finders. It tries every
//! way of meeting a step's facts, and accepts a conclusion only if none of them escapes it.

use itertools::Itertools;
use stepdoku::{Candidate, Case, Cell, Fact, HouseKind, Level, Position, Step, Technique};

/// Row, column and digit.
type Triple = (u8, u8, u8);

/// The candidates of a position, followed through steps without the library's help.
#[derive(Clone)]
pub struct Checker {
    open: Vec<Triple>,
    /// The digits on the page, which meet their facts too.
    placed: Vec<Triple>,
    givens: Vec<(u8, u8)>,
}

impl Checker {
    pub fn new(position: &Position) -> Self {
        let in_cell = |cell| {
            position.candidates(cell).iter().map(move |digit| triple(Candidate { cell, digit }))
        };
        let givens =
            position.givens().placed().map(|given| (given.cell.row(), given.cell.column()));
        let placed = position.grid().placed().map(triple).collect();
        Self { open: Cell::all().flat_map(in_cell).collect(), placed, givens: givens.collect() }
    }

    pub fn check(&self, step: &Step) -> Result<(), String> {
        let removals = step.removals().into_iter().map(triple).collect_vec();
        let placement = step.placement().map(triple);
        if removals.is_empty() == placement.is_none() {
            return Err("it must either place or remove".to_owned());
        }
        if let Some(absent) = removals.iter().chain(&placement).find(|one| !self.open.contains(one))
        {
            return Err(format!("{absent:?} is not a candidate"));
        }
        if let Some(guessed) = step.placement().filter(|_| step.technique() == Technique::Guess) {
            let mut others = self.options(Fact::Cell(guessed.cell));
            others.retain(|&other| other != triple(guessed));
            return self.check_cases(step.cases(), others);
        }
        let facts = step.basis().iter().map(|&fact| self.options(fact)).collect_vec();
        let facts = [facts, self.escapes(step)].concat();
        let without = |is_out: &dyn Fn(Triple) -> bool| keep(&facts, |option| !is_out(option));
        let unproved = match placement {
            Some(placed) => can_be_met(&without(&|option| option == placed)).then_some(placed),
            None => removals
                .into_iter()
                .find(|&removed| can_be_met(&without(&|option| are_rivals(option, removed)))),
        };
        unproved.map_or(Ok(()), |unproved| Err(format!("the basis does not settle {unproved:?}")))
    }

    /// There must be one case for each of `options`, and each must fail.
    fn check_cases(&self, cases: &[Case], options: Vec<Triple>) -> Result<(), String> {
        if !cases.iter().map(|case| triple(case.supposed())).sorted().eq(options.iter().copied()) {
            return Err(format!("the cases are not those of {options:?}"));
        }
        cases.iter().try_for_each(|case| {
            if case.steps().iter().any(|step| step.technique().level() > Level::Medium) {
                return Err("a step beyond medium is inside a case".to_owned());
            }
            let mut supposing = self.clone();
            supposing.take(Some(triple(case.supposed())), &[]);
            supposing.follow_to(&case.steps().iter().collect_vec(), &ending(case))?;
            supposing.check_cases(case.cases(), supposing.options(case.fact()))
        })
    }

    /// Takes a step, and returns the candidates that it took.
    pub fn apply(&mut self, step: &Step) -> Vec<Triple> {
        let removals = step.removals().into_iter().map(triple).collect_vec();
        self.take(step.placement().map(triple), &removals)
    }

    fn take(&mut self, placed: Option<Triple>, removals: &[Triple]) -> Vec<Triple> {
        self.open.retain(|&one| Some(one) != placed);
        self.placed.extend(placed);
        let goes = |one: &mut Triple| {
            removals.contains(one) || placed.is_some_and(|placed| are_rivals(*one, placed))
        };
        self.open.extract_if(.., goes).collect()
    }

    /// Checks and takes `steps`, none of which may be idle: each must take something that a later
    /// one rests on.
    pub fn follow<'a>(&mut self, steps: impl IntoIterator<Item = &'a Step>) -> Result<(), String> {
        self.follow_to(&steps.into_iter().collect_vec(), &[])
    }

    /// The same, where the facts of an `ending` come after the last step.
    fn follow_to(&mut self, steps: &[&Step], ending: &[Fact]) -> Result<(), String> {
        for (index, step) in steps.iter().enumerate() {
            self.check(step).map_err(|fault| format!("{}: {fault}", step.technique()))?;
            let taken = self.apply(step);
            let later = steps[index + 1..].iter().flat_map(|later| rests_on(later));
            let later = later.chain(ending.iter().copied()).collect_vec();
            if !later.is_empty()
                && !later.iter().any(|&fact| taken.iter().any(|&one| settles(one, fact)))
            {
                return Err(format!("{} is idle", step.technique()));
            }
        }
        Ok(())
    }

    fn options(&self, fact: Fact) -> Vec<Triple> {
        self.open.iter().chain(&self.placed).copied().filter(|&one| settles(one, fact)).collect()
    }

    /// What uniqueness adds: a rectangle in two boxes holds something beyond any two digits.
    fn escapes(&self, step: &Step) -> Vec<Vec<Triple>> {
        let cells = step.basis().iter().filter_map(|fact| match fact {
            Fact::Cell(cell) => Some((cell.row(), cell.column())),
            Fact::Place(..) => None,
        });
        let is_rectangle = |four: &[(u8, u8); 4]| {
            let count = |key: fn(&(u8, u8)) -> u8| four.iter().map(key).unique().count();
            [count(|at| at.0), count(|at| at.1), count(|at| box_of(at.0, at.1))] == [2; 3]
        };
        if !step.technique().assumes_uniqueness() || step.technique() == Technique::Bug {
            return Vec::new();
        }
        let rectangles = cells
            .filter(|cell| !self.givens.contains(cell))
            .array_combinations()
            .filter(is_rectangle);
        let beyond = |(four, pair): ([(u8, u8); 4], [u8; 2])| {
            let is_escape = |&(row, column, digit): &Triple| {
                four.contains(&(row, column)) && !pair.contains(&digit)
            };
            self.open.iter().chain(&self.placed).copied().filter(is_escape).collect()
        };
        rectangles.cartesian_product((1..=9).array_combinations()).map(beyond).collect()
    }
}

/// The facts of a step's basis, and of all its cases.
fn rests_on(step: &Step) -> Vec<Fact> {
    step.basis().iter().copied().chain(step.cases().iter().flat_map(used_by)).collect()
}

fn used_by(case: &Case) -> Vec<Fact> {
    case.steps().iter().flat_map(rests_on).chain(ending(case)).collect()
}

/// The facts that a case uses after its own steps.
fn ending(case: &Case) -> Vec<Fact> {
    case.cases().iter().flat_map(used_by).chain([case.fact()]).collect()
}

/// Whether one option can be chosen from each fact, with no two of them rivals.
fn can_be_met(facts: &[Vec<Triple>]) -> bool {
    let Some(narrowest) = facts.iter().position_min_by_key(|options| options.len()) else {
        return true;
    };
    let others = [&facts[..narrowest], &facts[narrowest + 1..]].concat();
    facts[narrowest].iter().any(|&chosen| {
        let unmet =
            others.iter().filter(|options| !options.contains(&chosen)).cloned().collect_vec();
        can_be_met(&keep(&unmet, |option| !are_rivals(option, chosen)))
    })
}

fn keep(facts: &[Vec<Triple>], stays: impl Fn(Triple) -> bool) -> Vec<Vec<Triple>> {
    facts
        .iter()
        .map(|options| options.iter().copied().filter(|&option| stays(option)).collect())
        .collect()
}

fn are_rivals(a: Triple, b: Triple) -> bool {
    let share_a_house = a.0 == b.0 || a.1 == b.1 || box_of(a.0, a.1) == box_of(b.0, b.1);
    a != b && ((a.0, a.1) == (b.0, b.1) || a.2 == b.2 && share_a_house)
}

fn settles((row, column, digit): Triple, fact: Fact) -> bool {
    match fact {
        Fact::Cell(cell) => (cell.row(), cell.column()) == (row, column),
        Fact::Place(wanted, house) => {
            let number = match house.kind() {
                HouseKind::Row => row,
                HouseKind::Column => column,
                HouseKind::Box => box_of(row, column),
            };
            wanted.get() == digit && house.number() == number
        }
    }
}

fn box_of(row: u8, column: u8) -> u8 {
    (row - 1) / 3 * 3 + (column - 1) / 3 + 1
}

fn triple(Candidate { cell, digit }: Candidate) -> Triple {
    (cell.row(), cell.column(), digit.get())
}

#[test]
fn the_checker_refuses_a_step_whose_basis_no_longer_holds() {
    let mut game = crate::game(crate::A);
    let before = Checker::new(game.position());
    game.step().unwrap();
    let after = Checker::new(game.position());
    // The second move's single exists only because of the first.
    let second = game.step().unwrap();
    assert_eq!(after.check(second.steps()[0].step()), Ok(()));
    assert!(before.check(second.steps()[0].step()).is_err());
}

//! Words for chains, loops and forks: "if ... then ...", a link a line.

use itertools::Itertools;

use super::{Context, Wording};
use crate::board::{Candidate, Candidates, Cells};
use crate::logic::{Chain, Link, Node, Strength, Wing};
use crate::words::{agreeing, and, denied, or, taken};

impl Context<'_> {
    pub(super) fn chain(&self, Chain { links, is_loop }: &Chain) -> Wording {
        // Most often one cut of a loop gives all the removals that matter, and is simpler to tell.
        let cuts = (0..if *is_loop { links.len() } else { 1 })
            .map(|cut| [&links[cut..], &links[..cut]].concat());
        let mut open = cuts.filter(|links| {
            let (start, end) = ends(links);
            self.named.is_within(&(start.rivals() & end.rivals()))
        });
        open.next().map_or_else(|| self.closed_chain(links), |links| self.open_chain(&links))
    }

    fn open_chain(&self, links: &[Link]) -> Wording {
        let (start, end) = ends(links);
        let (claim, conclusion) = (denied(self.named) + ".", self.what_the_ends_show(start, end));
        self.linked(&claim, &self.link_lines(links), &conclusion, || {
            format!(
                "{claim} If {}, then {} links later {}. {conclusion}",
                fails(start),
                links.len(),
                holds(end)
            )
        })
    }

    fn what_the_ends_show(&self, start: Node, end: Node) -> String {
        if start == end {
            format!("Supposing otherwise forces it anyway, so {}.", holds(start))
        } else if start.digit == end.digit {
            self.seen_by_targets(&either(start, end))
        } else if start.cells == end.cells {
            format!("So {}.", either(start, end))
        } else {
            let reason = |Candidate { cell, digit }| {
                let own = if digit == start.digit { end.digit } else { start.digit };
                format!(" {cell} either holds {own} or shares a house with the {digit}.")
            };
            format!("So {}.{}", either(start, end), self.named.iter().map(reason).join(""))
        }
    }

    fn seen_by_targets(&self, certain: &str) -> String {
        let targets = self.named.cells();
        format!(
            "So {certain}, and {} {} a house with each.",
            and(targets),
            agreeing(targets.len(), "shares", "share")
        )
    }

    fn closed_chain(&self, links: &[Link]) -> Wording {
        let (start, end) = ends(links);
        let mut lines = self.link_lines(links);
        lines.push(format!("If {}, then {}, which is where we began.", holds(end), fails(start)));
        let mut unexplained = self.named;
        let mut results =
            vec!["So the loop runs either this way round or the opposite way. In both:".to_owned()];
        let mut conclude = |certain: String, rivals: Candidates| {
            if rivals.meets(&unexplained) {
                results.push(format!("{certain}, which takes {}.", taken(rivals & unexplained)));
                unexplained -= rivals;
            }
        };
        for (link, next) in links.iter().circular_tuple_windows() {
            conclude(either(link.to, next.from), link.to.rivals() & next.from.rivals());
        }
        for link in links {
            let Strength::Cells(cells) = link.strength else { continue };
            for digit in self.marks.digits_of(cells) - link.from.digit - link.to.digit {
                let node = Node { digit, cells: cells & self.marks.places(digit) };
                conclude(
                    format!("{} hold all their other digits, so {}", and(cells), holds(node)),
                    node.rivals(),
                );
            }
        }
        let claim = format!("{}, because of a loop.", denied(self.named));
        self.linked(&claim, &lines, &results.join("\n"), || {
            format!(
                "{claim} Its {} links run through {}, and hold whichever way round it goes.",
                links.len(),
                or(start.cells)
            )
        })
    }

    fn link_lines(&self, links: &[Link]) -> Vec<String> {
        let later = links.iter().tuple_windows().map(|(before, link)| {
            format!("If {}, then {}.", holds(before.to), self.consequence(&[before.to], link))
        });
        links.first().map(|first| self.first_link(first)).into_iter().chain(later).collect()
    }

    fn first_link(&self, link: &Link) -> String {
        match link.strength {
            Strength::Cells(cell) if cell.len() == 1 => {
                format!(
                    "If {} is not {}, then it is {}.",
                    self.with_options(cell),
                    link.from.digit,
                    link.to.digit
                )
            }
            _ => format!("If {}, then {}.", fails(link.from), self.what_is_left(link)),
        }
    }

    /// What follows from `premises`, which rule out the start of `link`.
    pub(super) fn consequence(&self, premises: &[Node], link: &Link) -> String {
        match (link.strength, premises) {
            (Strength::Cells(cell), _) if cell.len() == 1 => {
                format!("{} is {}", self.with_options(cell), link.to.digit)
            }
            (_, [premise]) if premise.cells == link.from.cells => {
                format!("it is not {}, so {}", link.from.digit, self.what_is_left(link))
            }
            _ => format!("{}, so {}", fails(link.from), self.what_is_left(link)),
        }
    }

    fn what_is_left(&self, &Link { from, to, strength }: &Link) -> String {
        match strength {
            Strength::Places(digit, house) => {
                format!("{house} must have its {digit} at {}", or(to.cells))
            }
            Strength::Cells(cells) => {
                let (house, left) = (
                    and(cells.shared_houses().take(1)),
                    and(self.marks.digits_of(cells) - from.digit),
                );
                format!(
                    "{} in {house} have only {left} left and need them all. The {} must go in {}",
                    and(cells),
                    to.digit,
                    or(to.cells)
                )
            }
        }
    }

    /// `r3c7 (4 or 7)`
    pub(super) fn with_options(&self, cell: Cells) -> String {
        format!("{} ({})", and(cell), or(self.marks.digits_of(cell)))
    }

    pub(super) fn fork(
        &self,
        &Wing { pivot: stem, digit, pincers: ref branches }: &Wing,
    ) -> Wording {
        let node = |digit, cells| Node { digit, cells: cells & self.marks.places(digit) };
        let line = |&(option, cells)| {
            let link = Link {
                from: node(option, cells),
                to: node(digit, cells),
                strength: Strength::Cells(cells),
            };
            let premise = Candidate::new(stem, option).into();
            format!("If {}, then {}.", holds(premise), self.consequence(&[premise], &link))
        };
        let lines = branches.iter().map(line).collect_vec();
        let holders =
            holds(node(digit, branches.iter().map(|branch| branch.1).collect::<Cells>() | stem));
        let claim = format!(
            "{}, since {stem} can be only {}.",
            denied(self.named),
            or(self.marks.digits(stem))
        );
        let conclusion = self.seen_by_targets(&holders);
        self.linked(&claim, &lines, &conclusion, || {
            format!("{claim} Each forces a {digit} nearby. {conclusion}")
        })
    }
}

fn ends(links: &[Link]) -> (Node, Node) {
    (links[0].from, links[links.len() - 1].to)
}

/// `r1c2 is 4`, `one of r1c2 and r1c3 is 4`
pub(super) fn holds(Node { digit, cells }: Node) -> String {
    format!("{}{} is {digit}", agreeing(cells.len(), "", "one of "), and(cells))
}

/// `r1c2 is not 4`, `r1c2 and r1c3 are not 4`
fn fails(Node { digit, cells }: Node) -> String {
    format!("{} {} not {digit}", and(cells), agreeing(cells.len(), "is", "are"))
}

fn either(one: Node, other: Node) -> String {
    if one.digit == other.digit {
        format!("{} is {}", or(one.cells.iter().chain(other.cells - one.cells)), one.digit)
    } else if one.cells == other.cells {
        format!("{} or {}", holds(one), other.digit)
    } else {
        format!("either {}, or {}", holds(one), holds(other))
    }
}

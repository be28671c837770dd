//! Getting a real position in, and the slips in it.

use fastrand::Rng;
use insta::assert_snapshot;
use itertools::Itertools;
use stepdoku::{Candidate, Cell, Digit, Digits, Generator, Grid, solve};

use crate::memory::Memory;
use crate::{A, B, Player, STUCK};

/// A puzzle, the page with ten to twenty digits added, and the two of them that are wrong.
fn half_done(seed: u64) -> (Grid, Grid, [Cell; 2]) {
    let (mut rng, givens) = (Rng::with_seed(seed), Generator::new(seed).generate().unwrap());
    let (mut page, solution) = (givens, *solve(&givens).unique().unwrap());
    let mut own = Cell::all().filter(|&cell| givens.get(cell).is_none()).collect_vec();
    rng.shuffle(&mut own);
    own.truncate(rng.usize(10..=20));
    for (index, &cell) in own.iter().enumerate() {
        let off_by = if index < 2 { rng.u8(1..9) } else { 0 };
        page.set(cell, Digit::new((solution.get(cell).unwrap().get() - 1 + off_by) % 9 + 1));
    }
    (givens, page, [own[0].min(own[1]), own[0].max(own[1])])
}

fn rows(grid: &str) -> Vec<String> {
    (0..9).map(|row| grid[row * 9..][..9].to_owned()).collect()
}

#[test]
fn each_way_in_leads_check_to_just_the_wrong_digits() {
    for seed in 0..25 {
        let (givens, page, [one, other]) = half_done(seed);
        let marked = |cell| match (givens.get(cell), page.get(cell)) {
            (None, Some(own)) => format!("+{own}"),
            (_, digit) => digit.map_or(".".to_owned(), |digit| digit.to_string()),
        };
        let with_signs = Cell::all().map(marked).collect_vec();
        let (givens, page) = (givens.to_string(), page.to_string());
        let ways = [
            vec![with_signs.concat()],
            with_signs.chunks(9).map(|row| row.concat()).collect(),
            vec![givens.clone(), format!("mine {page}")],
            vec![givens.clone(), format!("mine\n{}", rows(&page).join("\n"))],
            [vec![givens.clone(), "mine".to_owned()], rows(&page)].concat(),
            vec![page.clone(), format!("printed {givens}")],
            [vec![page.clone(), "printed".to_owned()], rows(&givens)].concat(),
            vec![givens.clone(), page.clone()],
            [vec![givens.clone()], rows(&page)].concat(),
        ];
        for lines in ways {
            let mut player = Player::at_a_terminal(&Memory::default());
            lines.iter().for_each(|line| drop(player.sees(line)));
            player.sees("board off");
            let told = player.hears("check; check");
            let named = Cell::all().filter(|cell| told.contains(&cell.to_string())).collect_vec();
            assert_eq!(named, [one, other], "{lines:?}\n{told}");
        }
    }
}

#[test]
fn own_digits_typed_as_givens_are_first_met_with_printed() {
    let mut player = Player::with(B);
    let page = STUCK.replacen("94..", "943.", 1);
    assert_snapshot!(player.transcript(&[
        &page,
        &format!("printed {A}"),
        "check",
        "check",
        "check 1 3",
        "check 1 9",
        "rewind"
    ]));
}

#[test]
fn mine_offers_each_row_and_keeps_the_givens() {
    let mut player = Player::with(A);
    player.sees("r1c9=5; mine");
    assert_eq!(
        (player.session.prompt().row, player.session.prompt().draft),
        (Some(1), "94..2.7.5".into())
    );
    player.is_told("49..2.7.5", "r1c1 is a printed 9");
    player.sees("948.2.7.5");
    (2..=8).for_each(|_| assert_eq!(player.sees(""), ""));
    player.is_told("", "2 digits are now your own");
    assert!(player.library_line().contains(":94+8.2.7.+5..1"));

    let before = player.position();
    player.is_told(&format!("mine {B}"), "! Not taken: r1c1 is a given");
    player.is_told(&format!("printed {B}"), "! Not taken: that grid differs");
    assert_eq!(player.position(), before);
}

#[test]
fn a_fuller_grid_is_a_new_puzzle_in_a_script_or_if_it_has_a_game_or_the_givens_are_unsure() {
    let (memory, stuck) = (Memory::default(), STUCK.parse().unwrap());
    let after = |mut player: Player, first: &str| {
        player.transcript(&[first, STUCK]);
        player.position()
    };
    assert_ne!(after(Player::at_a_terminal(&Memory::default()), A), stuck);
    assert_eq!(after(Player::in_a_script(&memory), A), stuck);
    assert_eq!(after(Player::at_a_terminal(&memory), &format!("...........{}", &A[11..])), stuck);
    assert_eq!(after(Player::at_a_terminal(&memory), A), stuck);
}

#[test]
fn a_row_is_retyped_only_by_edit() {
    let mut player = Player::with(&A.replace("6..9..3..", "6.9...3.."));
    let before = player.position();
    player.is_told("r8 6..9..3..", "`edit r8 6..9..3..`");
    assert_eq!((player.position(), player.session.prompt().row), (before, None));
    player.is_told("edit r8 6..9..3.", "8 cells");
    player.is_told("edit r8 6..9..3..", "26 givens, one solution.");
    assert_eq!(player.position(), A.parse().unwrap());
}

#[test]
fn check_is_never_content_with_several_solutions() {
    let told = Player::with(&A.replacen("94", ".4", 1).replace("57", "5.")).hears("check");
    assert!(told.contains("several solutions") && !told.contains("No mistakes"), "{told}");
}

#[test]
fn a_puzzle_of_pencil_marks_only_is_solved_and_walked_through() {
    // Where A has a given, every other digit is crossed out.
    let (givens, solution) =
        (A.parse::<Grid>().unwrap(), *solve(&A.parse().unwrap()).unique().unwrap());
    let others = |Candidate { cell, digit }| {
        (Digits::ALL - digit)
            .iter()
            .map(move |other| format!("{other}{}{}", cell.row(), cell.column()))
    };
    let deleted = givens.placed().flat_map(others).join(" ");
    let mut player = Player::with(&format!(":0000:x:{}:{deleted}::", ".".repeat(81)));
    player.is_told("check", "0 givens with pencil marks, one solution.");
    player.is_told("step 81", "The puzzle is solved.");
    assert_eq!(*player.position().grid(), solution);
    player.sees("restart");
    player.is_told("rate", "score");
}

#[test]
fn the_advice_for_two_swapped_givens_mends_both() {
    for (one, other, command) in [
        (79, 80, "edit r9 ..9.8..57"),
        (0, 1, "edit r1 94..2.7.."),
        (20, 21, "edit r3 ..6...12."),
        (56, 65, "edit 7 3 7; edit 8 3 0"),
    ] {
        let mut slipped = A.as_bytes().to_vec();
        slipped.swap(one, other);
        let mut player = Player::at_a_terminal(&Memory::default());
        player.is_told(str::from_utf8(&slipped).unwrap(), &format!("`{command}` corrects"));
        player.is_told(command, "26 givens, one solution.");
        assert_eq!(player.position(), A.parse().unwrap());
    }
}

//! Nothing is lost.

use fastrand::Rng;
use insta::assert_snapshot;
use stepdoku::Cell;
use stepdoku::session::Host;

use crate::memory::Memory;
use crate::{A, B, Player, STUCK};

#[test]
fn a_puzzle_typed_again_goes_on_and_restart_can_be_undone() {
    let memory = Memory::default();
    let mut first = Player::at_a_terminal(&memory);
    first.transcript(&[A, "step 9"]);
    let progress = first.position();
    for mut player in [first, Player::at_a_terminal(&memory)] {
        player.is_told(A, "goes on from there");
        assert_eq!(player.position(), progress);
        player.sees("restart");
        assert!(player.position() == A.parse().unwrap() && memory.holds(progress));
        player.sees("undo");
        assert_eq!(player.position(), progress);
    }
}

#[test]
fn no_way_of_opening_a_puzzle_loses_its_saved_game() {
    let own = A.replacen("94.", "94+8", 1);
    let ways = [
        A,
        B,
        &own,
        "restart",
        "load early",
        "example",
        "resume",
        "resume 2",
        "edit 1 1 0",
        "edit 1 1 9",
        &format!("mine {A}"),
    ];
    let (memory, mut rng) = (Memory::default(), Rng::with_seed(3));
    let mut player = Player::at_a_terminal(&memory);
    player.transcript(&[A, "step", "save early"]);
    let mut reached = Vec::new();
    for _ in 0..150 {
        let position = player.position();
        let open =
            Cell::all().filter_map(|cell| Some((cell, position.candidates(cell).iter().next()?)));
        if let Some((cell, digit)) = rng.choice(open.collect::<Vec<_>>()) {
            player.sees(&format!("{cell}={digit}"));
        }
        reached.push(player.position());
        let way = rng.choice(ways).unwrap();
        player.sees(way);
        let saved = memory.saved_games();
        assert!(
            reached.iter().all(|old| saved.iter().any(|game| game.position.includes(old))),
            "{way}"
        );
    }
}

#[test]
fn games_are_listed_and_resumed_by_number() {
    let memory = Memory::default();
    let mut player = Player::at_a_terminal(&memory);
    player.transcript(&[A, "step 9"]);
    let progress = player.position();
    player.transcript(&["restart", "r1c3=8", B]);
    assert_snapshot!(player.sees("games"));
    player.sees("resume 3");
    assert_eq!(player.position(), progress);
}

#[test]
fn a_file_is_replaced_without_leave_only_if_it_held_no_more() {
    let memory = Memory::default();
    memory.put("bare", A);
    memory.put("titled", &format!("# Monday\n{B}\n"));
    let mut player = Player::at_a_terminal(&memory);
    player.transcript(&["bare", "step"]);
    player.is_told("save bare", "Saved to bare.");
    player.transcript(&["draw bare", "n", "load titled", "save titled"]);
    assert!(player.session.prompt().text.ends_with("Replace it? [y/N] "));
    player.is_told("", "Not saved.");
    assert!(
        memory.get("titled").unwrap().starts_with("# Monday")
            && memory.get("bare").unwrap().starts_with(':')
    );
    player.transcript(&["save titled", "y"]);
    assert_eq!(memory.get("titled").unwrap(), player.library_line() + "\n");
}

#[test]
fn why_argues_a_removal_that_an_earlier_run_made() {
    let memory = Memory::default();
    Player::at_a_terminal(&memory).transcript(&[STUCK, "step"]);
    let mut later = Player::at_a_terminal(&memory);
    later.sees("resume");
    later.is_told("why 5 2 2", "From the digits alone:\n1. Naked pair");
}

#[test]
fn a_removal_with_no_known_cause_is_cited_alike_when_resumed_or_loaded() {
    let memory = Memory::default();
    let mut first = Player::at_a_terminal(&memory);
    first.transcript(&[STUCK, "why 4 4", "apply 1"]);
    let mut resumed = Player::at_a_terminal(&memory);
    resumed.sees("resume");
    for mut player in [resumed, Player::with(&first.library_line())] {
        player.is_told("h; h; h", "An earlier crossing-out took 8 from r4c1 and r4c3.");
        player.is_told("cands 4 1", "8 by an earlier crossing-out");
    }
}

//! Nothing is lost.

use std::time::Duration;

use fastrand::Rng;
use insta::assert_snapshot;
use itertools::Itertools;
use stepdoku::Cell;
use stepdoku::session::Status;

use crate::memory::{CLIPBOARD, Memory};
use crate::{A, B, Player, STUCK};

#[test]
fn a_puzzle_typed_again_goes_on_and_restart_can_be_undone() {
    let memory = Memory::default();
    let mut player = Player::at_a_terminal(&memory);
    player.transcript(&[A, "step 9"]);
    let progress = player.position();
    for _ in 0..2 {
        player.is_told(A, "goes on from there");
        assert_eq!(player.position(), progress);
        player.sees("restart");
        assert!(player.position() == A.parse().unwrap() && memory.positions().contains(&progress));
        player.sees("undo");
        assert_eq!(player.position(), progress);
        player = Player::at_a_terminal(&memory);
    }
}

#[test]
fn a_resumed_game_has_its_notes_its_history_both_ways_and_its_tally() {
    let memory = Memory::default();
    let mut first = Player::at_a_terminal(&memory);
    first.transcript(&[A, "note 1 4 1 6", "hint", "hint", "step 3", "133"]);
    first.session.desk_mut().game_mut().add_time(Duration::from_secs(90));
    let (end, review) = (first.position(), first.hears("review"));
    first.sees("undo 100");

    for opening in ["resume", A] {
        let mut later = Player::at_a_terminal(&memory);
        later.sees(opening);
        later.is_told("redo 100", "Redid 5 changes");
        assert_eq!((later.position(), later.hears("review")), (end, review.clone()));
        later.is_told("undo", "Undid r1c3 = 3.");
        later.sees("undo 100");
    }
}

#[test]
fn a_page_that_has_moved_on_keeps_its_history() {
    let memory = Memory::default();
    Player::at_a_terminal(&memory).transcript(&[A, "138"]);
    let mut later = Player::at_a_terminal(&memory);
    later.sees(&A.replacen("94..", "94+8+6", 1));
    later.is_told("undo 2", "as far as r1c3 = 8");
    assert_eq!(memory.positions().len(), 1);
}

#[test]
fn a_saved_game_that_was_changed_outside_is_named_and_set_aside() {
    let name = format!("games/{}", A.replace('.', "0"));
    let played = || {
        let memory = Memory::default();
        Player::at_a_terminal(&memory).transcript(&[A, "138"]);
        memory
    };
    let page = played().get(&format!("{name}.txt")).unwrap();
    for (ending, contents, still_opens) in [
        ("txt", format!("# Monday's\n{page}"), true),
        ("txt", page.replacen("..1", ".\u{fffd}1", 1), false),
        ("txt", String::new(), false),
        ("json", "{".to_owned(), true),
    ] {
        let memory = played();
        memory.put(&format!("{name}.{ending}"), &contents);
        let mut later = Player::at_a_terminal(&memory);
        later.is_told("games", if still_opens { "27 of 81" } else { &name });
        later.is_told(A, "set aside as games/replaced/");
        assert_eq!(later.library_line().contains("+8"), still_opens);
        assert!(
            memory.all().iter().any(|(name, held)| name.contains("replaced") && *held == contents)
        );
    }
}

#[test]
fn correcting_a_puzzle_that_was_never_played_leaves_one_game() {
    let memory = Memory::default();
    Player::at_a_terminal(&memory).transcript(&[
        &A.replacen("94", "49", 1),
        "edit 1 1 9",
        "edit 1 2 4",
    ]);
    assert_eq!(memory.positions(), [A.parse().unwrap()]);
}

#[test]
fn the_clipboard_has_a_puzzle_or_a_name_and_never_a_command() {
    let memory = Memory::default();
    let mut player = Player::at_a_terminal(&memory);
    memory.put("b.txt", B);
    for (held, told) in
        [(A, "26 givens"), ("b.txt\n", "21 givens"), ("step", "! That is not a puzzle")]
    {
        memory.put(CLIPBOARD, held);
        player.is_told("paste", told);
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
        &format!("mine {A}"),
    ];
    let (memory, mut rng) = (Memory::default(), Rng::with_seed(3));
    let mut player = Player::at_a_terminal(&memory);
    player.transcript(&[A, "step", "save early"]);
    let mut reached = Vec::new();
    for _ in 0..60 {
        let position = player.position();
        let open =
            Cell::all().filter_map(|cell| Some((cell, position.candidates(cell).iter().next()?)));
        if let Some((cell, digit)) = rng.choice(open.collect::<Vec<_>>()) {
            player.sees(&format!("{cell}={digit}"));
        }
        reached.push(player.position());
        let way = rng.choice(ways).unwrap();
        player.sees(way);
        let saved = memory.positions();
        assert!(reached.iter().all(|old| saved.iter().any(|game| game.includes(old))), "{way}");
    }
}

#[test]
fn games_are_listed_and_resumed_by_number() {
    let memory = Memory::default();
    let mut player = Player::at_a_terminal(&memory);
    player.transcript(&[A, "step 9"]);
    let progress = player.position();
    memory.put("monday.txt", B);
    player.transcript(&["restart", "r1c3=8", "load monday.txt"]);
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
    memory.put("remarked", &format!(":0000:x:{B}::: from the train\n"));
    for (lines, warning) in [
        ("draw bare", "bare is no drawing."),
        ("practice x-wing; save bare", "bare holds another puzzle."),
        ("load titled; save bare", "bare holds another puzzle."),
        ("save titled", "titled holds more than a save."),
        ("load remarked; save remarked", "remarked holds more than a save."),
    ] {
        let before = ["bare", "titled", "remarked"].map(|name| memory.get(name));
        player.sees(lines);
        assert_eq!(player.session.confirmation().unwrap().warning, warning);
        assert_eq!(player.session.confirm(false).status(), Status::Failed);
        assert_eq!(["bare", "titled", "remarked"].map(|name| memory.get(name)), before);
    }
    player.sees("save titled");
    player.session.confirm(true);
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
        player.is_told(
            "h; h; h",
            "Already crossed out when the puzzle was loaded: 8 in r4c1 and r4c3.",
        );
        player.is_told("cands 4 1", "8 by the crossings-out that the position was loaded with");
    }
}

#[test]
fn a_released_state_folder_is_played_on_with_nothing_set_aside() {
    let (stored, memory) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/saves/state"), Memory::default());
    let games = std::fs::read_dir(format!("{stored}/games")).unwrap().flatten();
    for name in
        games.map(|game| format!("games/{}", game.file_name().display())).chain(["settings".into()])
    {
        std::fs::read_to_string(format!("{stored}/{name}"))
            .iter()
            .for_each(|text| memory.put(&name, text));
    }
    let mut player = Player::at_a_terminal(&memory);
    player.is_told(
        "rules; board",
        "without unique-rectangle, bug, avoidable-rectangle and hidden-rectangle.\nBoard: off",
    );
    for puzzle in [A, &format!(":0000:x:{}:111 212::", ".".repeat(81))] {
        player.is_told(puzzle, "goes on from there");
        player.is_told("394", "r3c9 = 4");
    }
    assert_eq!(memory.all().iter().filter(|(name, _)| name.ends_with(".txt")).count(), 2);
}

#[test]
fn a_released_journal_is_added_to_with_nothing_set_aside() {
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/saves/journals/games");
    let memory = Memory::default();
    for file in std::fs::read_dir(stored).unwrap().flatten() {
        let name = format!("games/{}", file.file_name().display());
        memory.put(&name, &std::fs::read_to_string(file.path()).unwrap());
    }
    Player::at_a_terminal(&memory).transcript(&[A, "redo", "note 1 4 6"]);
    let mut later = Player::at_a_terminal(&memory);
    later.sees(A);
    later.is_told("review", "- 1 in r1c4.");
    later.is_told("undo 99", "Undid 10 changes");
    assert_eq!(memory.positions().len(), 3);
}

#[test]
fn a_save_writes_only_the_files_that_have_news() {
    let memory = Memory::default();
    let mut player = Player::at_a_terminal(&memory);
    player.transcript(&[A, "138"]);
    for (line, seconds, expected) in [
        ("show", 0, ""),
        ("show", 7, "json"),
        ("hint", 0, "json"),
        ("undo", 0, "txt json"),
        ("redo; undo", 0, "txt json"),
        ("check", 0, ""),
    ] {
        // A file that is written moves behind this one.
        memory.put("marker", "");
        player.session.desk_mut().game_mut().add_time(Duration::from_secs(seconds));
        player.sees(line);
        let names = memory.all().into_iter().map(|(name, _)| name);
        let written = names.skip_while(|name| name != "marker");
        let of_games = written.filter(|name| name.starts_with("games/"));
        let endings = of_games.map(|name| name.rsplit('.').next().unwrap().to_owned()).join(" ");
        assert_eq!(endings, expected, "{line}");

        let mut after_a_kill = Player::in_a_script(&memory);
        after_a_kill.sees("resume");
        assert_eq!(after_a_kill.position(), player.position());
        assert_eq!(after_a_kill.hears("review"), player.hears("review"));
    }
}

#[test]
fn a_game_that_is_only_opened_is_the_latest() {
    for way_back in [A, "resume", "undo"] {
        let memory = Memory::default();
        Player::at_a_terminal(&memory).transcript(&[A, B, way_back]);
        let mut later = Player::at_a_terminal(&memory);
        later.sees("resume");
        assert_eq!(later.position(), A.parse().unwrap(), "{way_back}");
    }
}

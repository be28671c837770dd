//! Every search stops when it is cancelled, says so, and changes nothing.

use stepdoku::{Cancel, Game, Rules, Stuck, Target, Technique};

use crate::{A, B, cell, digit, game};

fn cancellable(puzzle: &str) -> (Game, Cancel) {
    let (mut game, cancel) = (game(puzzle), Cancel::default());
    game.set_cancel(cancel.clone());
    (game, cancel)
}

#[test]
fn every_search_says_that_it_was_cancelled() {
    for (puzzle, &rules) in itertools::iproduct!([A, B], Rules::ALL) {
        let (mut game, cancel) = cancellable(puzzle);
        let start = *game.position();
        game.set_rules(rules);
        cancel.cancel();
        let ends = [
            game.next_move().err(),
            game.next_move_toward(Target::Digit(digit(4))).err(),
            game.why(cell(13), None).err(),
            game.rate().err(),
            game.step().err(),
        ];
        assert_eq!(ends, [Some(Stuck::Cancelled); 5]);
        assert_eq!(game.steps_on_offer(Technique::ALL).unwrap().count(), 0);
        assert_eq!(*game.position(), start);
    }
}

#[test]
fn a_walk_stops_between_moves_and_can_go_on() {
    let (mut game, cancel) = cancellable(A);
    let ends: Vec<_> = game.walk().map(Result::err).inspect(|_| cancel.cancel()).collect();
    assert_eq!(ends, [None, Some(Stuck::Cancelled)]);
    cancel.reset();
    assert_eq!(game.walk().last().and_then(Result::err), Some(Stuck::Solved));
}

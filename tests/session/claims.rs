//! `claim`, and conclusions and chains that are typed without it.

use stepdoku::Technique;
use stepdoku::session::Status;

use crate::Player;
use crate::memory::Memory;

/// It has an X-wing on 4 in columns 1 and 5.
const X: &str = "7..398.6168.4.19379316.7..8198.6...3.761..8922.3.8..1.8..5163.9.1.8...2.36..7.185";
const CHAIN: &str = "(4)r8c1 = r5c1 - r5c5 = (4)r8c5 => r8c9<>4; stte";

#[test]
fn claims_are_answered_with_a_drawing() {
    insta::assert_snapshot!(Player::with(X).transcript(&[
        "claim r8c9<>4",
        "claim x-wing 4 c1 c2",
        "claim x-wing 4 c1 c5",
        "claim x-wing 4 c1 c5 => r1c2<>4",
        "apply",
        "claim (4)r8c1 = r5c1 - r5c5 = (4)r5c6 => r8c6<>4",
        "claim (4)r8c1 = r5c1 - r5c5 = (4",
        CHAIN,
        "apply",
    ]));
}

#[test]
fn a_claim_changes_nothing_until_it_is_applied() {
    let mut player = Player::with(X);
    let before = player.position();
    player.is_told("claim x-wing 4 c1 c5 => r8c9<>4", "`apply` makes it");
    assert_eq!(player.position(), before);
    player.is_told("apply", "Crossed out 4. r8c9: 6");
    player.is_told("claim r8c9=6", "One easy step");
    player.is_told("apply", "r8c9 = 6");
    player.sees("undo 2");
    assert_eq!(player.position(), before);
}

#[test]
fn a_claim_takes_the_rest_of_the_line() {
    let mut player = Player::with(X);
    player.is_told(&format!("show; claim {CHAIN}"), "every link holds");
    player.is_told("claim r8c9<>4; undo", "at character 10, at `undo`");
    player.is_told(&format!("Step 2: {CHAIN}"), "every link holds");
}

#[test]
fn a_claim_that_fails_is_status_1_and_tells_of_no_mistake() {
    let mut player = Player::in_a_script(&Memory::default());
    player.sees(X);
    player.sees("r8c9<>6");
    assert_eq!(player.session.receive("claim 4 c1 c2").status(), Status::Flawed);
    assert_eq!(player.session.receive("claim r8c9=4").status(), Status::Done);
    assert_eq!(player.session.receive("claim r8c9").status(), Status::Done);
    assert_eq!(player.session.receive("claim r8c").status(), Status::Failed);
}

#[test]
fn a_printed_conclusion_is_a_command() {
    let mut one_by_one = Player::with(X);
    one_by_one.sees("r5c6<>4; r8c3<>45; r8c9<>4");
    for line in ["r5c6,r8c39<>4, r8c3<>5; stte", "=> -4 r5c6, r8c9, -45 r8c3; btte; show"] {
        let mut player = Player::with(X);
        assert!(!player.sees(line).contains('!'), "{line}");
        assert_eq!(player.position(), one_by_one.position(), "{line}");
    }
    Player::with(X).is_told("r8c9=6; stte", "r8c9 = 6");
}

#[test]
fn a_chain_is_judged_on_the_grid_that_it_is_pasted_with() {
    let mut player = Player::at_a_terminal(&Memory::default());
    player.is_told(&format!("{X}\n\nX-chain: {CHAIN}\n"), "every link holds");
    player.is_told("(4)r8c1 = r5c1 -\nr5c5 = (4)r8c5\n=> r8c9<>4", "It follows that r8c9");
}

#[test]
fn practice_takes_an_answer_with_its_reasons() {
    let mut player = Player::with(X);
    player.sees("practice x-wing");
    let answer = |player: &Player| {
        let mut steps = player.session.game().unwrap().steps_on_offer(&[Technique::XWing]).unwrap();
        steps.next().unwrap()
    };
    let right = answer(&player).eureka();
    player.is_told(&format!("claim {}", right.split(" =>").next().unwrap()), "Something follows");
    player.is_told(&format!("claim {right}"), "1 of 1 right at the first try");

    let step = answer(&player);
    let (fact, removal) = (step.step().basis()[0], step.step().removals()[0]);
    let half = format!("claim {fact} => {}<>{}", removal.cell, removal.digit);
    player.is_told(&half, "it does not follow");
    player.is_told(&format!("claim {}", step.eureka()), "1 of 2 right at the first try");
}

#[test]
fn draw_says_what_it_drew() {
    let mut player = Player::with(X);
    player.is_told("draw start.svg", "Drew the position in start.svg.");
    player.sees(&format!("claim {CHAIN}"));
    player.is_told("draw claimed.svg", "Drew the last claim in claimed.svg.");
    player.is_told("apply; draw made.svg", "Drew the last claim in made.svg.");
    player.is_told("explain; draw step.svg", "Drew the step last explained in step.svg.");
}

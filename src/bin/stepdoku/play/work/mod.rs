//! Doing the screen's jobs at the desk, and wording what comes of them.

mod advice;
mod checks;
mod edits;
mod games;
mod practice;
mod typed;

use std::time::{Duration, Instant};

use stepdoku::session::Session;
use stepdoku::wording::{self, effects};
use stepdoku::{Desk, Game, Level, Notice, Position, Stuck};

use super::job::{Answer, DeskView, GameView, Job, Order, Update};
use super::keys::Action;
use super::message::{Block, Message};

/// While keys come faster than they can be saved one by one, the game is saved this often.
const SAVES_IN_A_BURST: Duration = Duration::from_millis(250);

pub struct Clerk<'a> {
    /// It holds the desk. Only the `:` line has any other use for it.
    session: &'a mut Session,
    /// The puzzle that was last rated, and its level.
    rated: (Position, Option<Level>),
    last_save: Instant,
}

impl<'a> Clerk<'a> {
    pub fn new(session: &'a mut Session) -> Self {
        Self { session, rated: Default::default(), last_save: Instant::now() }
    }

    pub fn carry_out(&mut self, Order { job, played, has_keys_behind }: Order) -> Update {
        self.desk().game_mut().add_time(played);
        let before = *self.desk().game().position();
        let is_typed = matches!(job, Job::Line(_));
        let is_an_edit = matches!(job, Job::Edit(_));
        let is_about_the_list = matches!(job, Job::Describe(_));

        let mut answer = self
            .answer(job)
            .unwrap_or_else(|stuck| checks::of_stuck(stuck, self.session.desk().game()).into());
        let is_changed = *self.desk().game().position() != before;
        if is_changed && !is_typed {
            self.session.forget_listed_steps();
        }
        let is_solved = is_changed && self.desk().game().is_solved();
        let is_save_put_off = is_an_edit
            && has_keys_behind
            && !is_solved
            && self.last_save.elapsed() < SAVES_IN_A_BURST;
        let notices = if is_save_put_off || is_about_the_list { Vec::new() } else { self.save() };
        if is_solved && let Ok(review) = checks::review(self.desk().game()) {
            answer = review.into();
        }
        answer.add(notices);
        if !is_an_edit {
            self.rate();
        }
        Update { answer, desk: self.view(), is_save_put_off }
    }

    fn answer(&mut self, job: Job) -> Result<Answer, Stuck> {
        if let Some(answer) = practice::answer(&job, self.desk()) {
            return Ok(answer.into());
        }
        let desk = self.session.desk_mut();
        Ok(match job {
            Job::Hint(_)
            | Job::PassStep
            | Job::MakeMove
            | Job::Check
            | Job::Review
            | Job::Edit(_)
                if !desk.has_puzzle() =>
            {
                Block::Problem(wording::NO_PUZZLE.to_owned()).into()
            }
            Job::Edit(edit) => edits::make(edit, desk.game_mut()).into(),
            Job::Save => Answer::Nothing,
            Job::Introduce if !desk.has_puzzle() => Answer::Nothing,
            Job::Introduce => checks::introduction(desk.game()).into(),
            Job::Hint(target) => advice::of_hint(desk.game_mut().hint(target)?).into(),
            Job::PassStep => advice::pass_step(desk.game_mut())?.into(),
            Job::MakeMove => advice::make_move(desk.game_mut())?.into(),
            Job::Check => checks::check(desk).into(),
            Job::Review => checks::review(desk.game())?.into(),
            Job::ListGames => games::list(desk),
            Job::Describe(id) => Answer::Details(desk.details_of(&id), id),
            Job::Open(choice) => games::open(choice, desk),
            Job::AnotherPuzzle => games::new_puzzle(desk.game().level().ok(), desk).into(),
            Job::Begin(first) => games::begin(&first, desk).into(),
            Job::Paste(text) => games::paste(&text, desk).into(),
            Job::Line(line) => typed::answer(self.session.receive(&line), self.session),
            Job::Confirm(is_allowed) => {
                typed::answer(self.session.confirm(is_allowed), self.session)
            }
            Job::Abandon => {
                self.session.abandon();
                Answer::Nothing
            }
        })
    }

    const fn desk(&mut self) -> &mut Desk {
        self.session.desk_mut()
    }

    /// Returns what there is to say of other games of the same puzzle.
    fn save(&mut self) -> Vec<Block> {
        let notices = self.desk().save();
        self.last_save = Instant::now();
        let tell = |notice: &Notice| match notice {
            Notice::Kept | Notice::SetAside => {
                vec![
                    Block::Words(wording::notice(notice)),
                    Block::key(Action::Games, effects::LISTS_IT),
                ]
            }
            _ => vec![Block::Problem(wording::notice(notice))],
        };
        notices.iter().flat_map(tell).collect()
    }

    /// Finds the level of the puzzle in hand, once for each puzzle.
    fn rate(&mut self) {
        let desk = self.session.desk();
        let puzzle = desk.game().puzzle();
        if puzzle != self.rated.0 && desk.practice().is_none() {
            self.rated = (puzzle, desk.game().level().ok());
        }
    }

    fn view(&self) -> DeskView {
        let desk = self.session.desk();
        let (rated, level) = self.rated;
        let of_game = |game: &Game| GameView {
            position: *game.position(),
            level: level.filter(|_| rated == game.puzzle()),
            time: game.time(),
            is_solved: game.is_solved(),
            practising: desk.practice().map(|practice| practice.technique()),
        };
        DeskView {
            game: desk.has_puzzle().then(|| of_game(desk.game())),
            unsaved: desk.unsaved().next().map(wording::still_unsaved),
            theme: desk.settings().theme,
            shows_clock: desk.settings().clock,
        }
    }
}

impl Answer {
    /// Adds `blocks` to what is said.
    fn add(&mut self, blocks: Vec<Block>) {
        if blocks.is_empty() {
            return;
        }
        if matches!(self, Self::Nothing) {
            *self = Message::default().into();
        }
        if let Self::Message(message) | Self::Question(message, _) = self {
            message.extend(blocks);
        }
    }
}

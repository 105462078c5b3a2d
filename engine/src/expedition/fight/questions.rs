//! Picking a card in the middle of an action.
//!
//! Effects and triggers nest on the call stack, which cannot be kept while a player thinks. So an action that asks stops
//! there, and once it has its answer it is carried out again from the start. Chance is a part of the state that it starts
//! from, so everything up to the question happens just as it did.

use std::collections::VecDeque;
use std::rc::Rc;

use dossier_schema::expedition::Pile;

use super::{Action, Fight, Outcome, UnitId};
use crate::events::Event;
use crate::expedition::program::Program;

/// Each pick runs its action again, so the cost grows with the square of this.
const MOST_PICKS: usize = 200;

/// Everything that happens between two decisions.
#[derive(Clone, Copy, Debug)]
pub(super) enum Work {
    Begin,
    Act(Action),
}

/// Which card does this unit give up from its hand, or take back from its discard pile?
#[derive(Clone, Copy, Debug)]
pub(in crate::expedition) struct Question {
    pub unit: UnitId,
    pub pile: Pile,
}

/// Some work that may need several tries.
#[derive(Debug)]
struct Attempt<'p> {
    before: Rc<Fight<'p>>,
    work: Work,
    answers: Vec<usize>,
    /// How many of its events earlier tries have told.
    told: usize,
}

#[derive(Debug)]
pub(super) struct Pause<'p> {
    attempt: Attempt<'p>,
    question: Question,
}

impl Pause<'_> {
    pub(super) fn clone_for<'q>(&self, program: &'q Program) -> Pause<'q> {
        let Attempt { before, work, answers, told } = &self.attempt;
        let before = Rc::new(before.clone_for(program));
        Pause {
            attempt: Attempt { before, work: *work, answers: answers.clone(), told: *told },
            question: self.question,
        }
    }
}

/// One try.
#[derive(Debug)]
pub(super) struct Asking<'p> {
    answers: VecDeque<usize>,
    picks: usize,
    /// The fight as it was at the first question that had no answer.
    stopped_at: Option<(Fight<'p>, Question)>,
}

impl<'p> Fight<'p> {
    #[inline]
    pub(in crate::expedition) fn question(&self) -> Option<Question> {
        match &self.pause {
            Some(pause) => Some(pause.question),
            None if self.excess_cards > 0 => Some(Question { unit: self.active, pile: Pile::Hand }),
            None => None,
        }
    }

    /// Does some work, as far as the next decision.
    #[inline(always)]
    pub(super) fn carry_out(&mut self, work: Work) {
        if self.program.anything_asks && self.may_ask(work) {
            self.carry_out_with_care(work);
        } else {
            self.do_work(work);
        }
    }

    #[inline(never)]
    fn may_ask(&self, work: Work) -> bool {
        let action = match work {
            _ if self.program.rules_ask => return true,
            Work::Act(Action::Use(choice, _)) => self.action_of(choice).1,
            Work::Act(Action::FollowIntent) => self.move_of(self.active, self.unit(self.active).intents[0].position),
            _ => return false,
        };
        action.asks
    }

    #[inline]
    pub(super) fn do_work(&mut self, work: Work) {
        match work {
            Work::Begin => self.set_up(),
            Work::Act(action) => self.act(action),
        }
    }

    #[inline(never)]
    fn carry_out_with_care(&mut self, work: Work) {
        let earlier = self.events.take();
        let attempt = Attempt { before: Rc::new(self.clone()), work, answers: Vec::new(), told: 0 };
        self.try_once(attempt, earlier);
    }

    /// Answers the question that an effect is waiting on.
    #[inline(never)]
    pub(super) fn resume(&mut self, pause: Pause<'p>, answer: usize) {
        let mut attempt = pause.attempt;
        attempt.answers.push(answer);
        let earlier = self.events.take();
        *self = Fight::clone(&attempt.before);
        self.try_once(attempt, earlier);
    }

    /// `earlier` are the events that nobody has fetched yet.
    fn try_once(&mut self, mut attempt: Attempt<'p>, earlier: Vec<Event>) {
        let answers = attempt.answers.iter().copied().collect();
        self.asking = Some(Box::new(Asking { answers, picks: 0, stopped_at: None }));
        self.do_work(attempt.work);

        let mut question = None;
        if let Some((stopped, asked)) = self.asking.take().and_then(|asking| asking.stopped_at) {
            *self = stopped;
            question = Some(asked);
        }
        let all = self.events.take();
        let told_before = std::mem::replace(&mut attempt.told, all.len());
        self.events.extend(earlier.into_iter().chain(all.into_iter().skip(told_before)), 0);
        self.pause = question.map(|question| Box::new(Pause { attempt, question }));
    }

    /// The position of the card that a unit picks from a pile that is not empty.
    pub(super) fn ask(&mut self, question: Question) -> usize {
        let Some(mut asking) = self.asking.take() else { return 0 };
        asking.picks += 1;
        let answer = asking.answers.pop_front();
        if asking.picks > MOST_PICKS {
            self.end_in_loop("one action keeps asking for cards");
        } else if answer.is_none() && self.outcome.is_none() {
            asking.stopped_at = Some((self.clone(), question));
            // The rest of this try is thrown away, and a fight that is over does no more than it must.
            self.outcome = Some(Outcome::Loop);
            self.effects_left = 0;
        }
        self.asking = Some(asking);
        answer.unwrap_or(0)
    }
}

//! Choosing in the middle of an action.
//!
//! Effects and triggers nest on the call stack, which cannot be kept while a player thinks. So an action that asks stops
//! there, and once it has its answer it is carried out again from the start. Chance is a part of the state that it starts
//! from, so everything up to the question happens just as it did.

use std::collections::VecDeque;
use std::rc::Rc;

use dossier_schema::expedition::{Destination, Pile};

use super::{Action, CardCopy, Fight, Outcome, UnitId};
use crate::events::{Event, Events};
use crate::expedition::program::Program;
use crate::rng::Rng;

/// Each pick runs its action again, so the cost grows with the square of this.
const MOST_PICKS: usize = 200;

/// One for where an action starts, and one for where it stops.
const MOST_SPARES: usize = 2;

/// Everything that happens between two decisions.
#[derive(Clone, Copy, Debug)]
pub(super) enum Work {
    Begin,
    Act(Action),
}

/// Who has to choose, and what for.
#[derive(Clone, Copy, Debug)]
pub(in crate::expedition) struct Question {
    pub unit: UnitId,
    pub purpose: Purpose,
}

/// What will be done with the card that is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::expedition) enum Purpose {
    Discard,
    TakeBack,
    Exhaust,
    Move(Destination),
    Copy,
    Transform,
    Upgrade,
    Change {
        is_welcome: bool,
    },
    Play,
    Pick,
    /// It is a new card.
    Gain,
    /// It is no card, but one of a card's options.
    Option,
}

/// One of the things on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::expedition) enum Answer {
    Card(CardCopy),
    /// A position among the program's options.
    Option(usize),
    /// No more cards.
    Done,
}

/// Some work that may need several tries.
#[derive(Debug)]
struct Attempt<'p> {
    before: Rc<Fight<'p>>,
    work: Work,
    answers: Vec<usize>,
    /// How many of its events earlier tries have told.
    told: usize,
    redeal: Option<Redeal>,
}

/// Hidden cards that are dealt afresh at one question. All before it must happen as it did, to lead there again.
#[derive(Clone, Debug)]
struct Redeal {
    /// Counted from 1.
    question: usize,
    side: usize,
    rng: Rng,
}

#[derive(Debug)]
pub(super) struct Pause<'p> {
    attempt: Attempt<'p>,
    question: Question,
    offered: Vec<Answer>,
}

impl<'p> Pause<'p> {
    /// A copy for a game that nobody listens to.
    pub(super) fn unheard(&self) -> Self {
        let Attempt { before, work, answers, redeal, .. } = &self.attempt;
        let mut before = Rc::clone(before);
        if before.events.are_heard() {
            let copy = Rc::make_mut(&mut before);
            copy.events = Events::default();
            copy.is_directed = false;
        }
        Pause {
            attempt: Attempt { before, work: *work, answers: answers.clone(), told: 0, redeal: redeal.clone() },
            question: self.question,
            offered: self.offered.clone(),
        }
    }

    pub(super) fn clone_for<'q>(&self, program: &'q Program) -> Pause<'q> {
        let Attempt { before, work, answers, told, redeal } = &self.attempt;
        let before = Rc::new(before.clone_for(program));
        Pause {
            attempt: Attempt { before, work: *work, answers: answers.clone(), told: *told, redeal: redeal.clone() },
            question: self.question,
            offered: self.offered.clone(),
        }
    }
}

/// One try.
#[derive(Debug)]
pub(super) struct Asking<'p> {
    answers: VecDeque<usize>,
    picks: usize,
    redeal: Option<Redeal>,
    /// The fight as it was at the first question that had no answer.
    stopped_at: Option<(Fight<'p>, Question, Vec<Answer>)>,
}

impl<'p> Fight<'p> {
    #[inline]
    pub(in crate::expedition) fn question(&self) -> Option<Question> {
        match &self.pause {
            Some(pause) => Some(pause.question),
            None if self.excess_cards > 0 => Some(Question { unit: self.active, purpose: Purpose::Discard }),
            None => None,
        }
    }

    /// How many things the waiting question offers. With no effect waiting, it is about the hand limit.
    pub(in crate::expedition) fn answer_count(&self) -> usize {
        match &self.pause {
            Some(pause) => pause.offered.len(),
            None => self.unit(self.active).pile(Pile::Hand).len(),
        }
    }

    pub(in crate::expedition) fn answer_at(&self, position: usize) -> Answer {
        match &self.pause {
            Some(pause) => pause.offered[position],
            None => Answer::Card(self.unit(self.active).pile(Pile::Hand)[position]),
        }
    }

    /// The first answer that nothing tells from the one at `position`.
    pub(super) fn first_alike_answer(&self, position: usize) -> usize {
        let (Some(question), Answer::Card(card)) = (self.question(), self.answer_at(position)) else { return position };
        let unit = self.unit(question.unit);
        let is_alike =
            |&earlier: &usize| matches!(self.answer_at(earlier), Answer::Card(other) if unit.are_alike(card, other));
        (0..position).find(is_alike).unwrap_or(position)
    }

    pub(super) fn has_one_answer(&self) -> bool {
        (0..self.answer_count()).all(|position| self.first_alike_answer(position) == 0)
    }

    pub(super) fn deal_again_now_or_on_answer(&mut self, side: usize, rng: Rng) {
        if let Some(pause) = &mut self.pause {
            let question = pause.attempt.answers.len() + 1;
            pause.attempt.redeal = Some(Redeal { question, side, rng: rng.clone() });
        }
        self.deal_again(side, rng);
    }

    /// Does some work, as far as the next decision.
    #[inline(always)]
    pub(super) fn carry_out(&mut self, work: Work) {
        if self.program.anything_asks && self.may_ask(work) {
            self.carry_out_with_care(work);
        } else {
            self.do_work(work);
        }
        if self.events.are_heard() {
            self.tell_signals();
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
        let attempt = Attempt { before: Rc::new(self.snapshot()), work, answers: Vec::new(), told: 0, redeal: None };
        self.try_once(attempt, earlier);
    }

    /// Answers the question that an effect is waiting on.
    #[inline(never)]
    pub(super) fn resume(&mut self, pause: Pause<'p>, answer: usize) {
        let mut attempt = pause.attempt;
        attempt.answers.push(answer);
        let earlier = self.events.take();
        self.copy_from(&attempt.before);
        self.try_once(attempt, earlier);
    }

    /// `earlier` are the events that nobody has fetched yet.
    fn try_once(&mut self, mut attempt: Attempt<'p>, earlier: Vec<Event>) {
        let answers = attempt.answers.iter().copied().collect();
        self.asking = Some(Box::new(Asking { answers, picks: 0, redeal: attempt.redeal.clone(), stopped_at: None }));
        self.do_work(attempt.work);

        let mut waiting = None;
        if let Some((stopped, question, offered)) = self.asking.take().and_then(|asking| asking.stopped_at) {
            self.copy_from(&stopped);
            self.spares.push(stopped);
            waiting = Some((question, offered));
        }
        let all = self.events.take();
        let told_before = std::mem::replace(&mut attempt.told, all.len());
        self.events.extend(earlier.into_iter().chain(all.into_iter().skip(told_before)), 0);
        match waiting {
            Some((question, offered)) => self.pause = Some(Box::new(Pause { attempt, question, offered })),
            None if self.spares.len() < MOST_SPARES => self.spares.extend(Rc::into_inner(attempt.before)),
            None => {}
        }
    }

    pub(super) fn picks_made(&self) -> usize {
        self.asking.as_ref().map_or(0, |asking| asking.picks)
    }

    /// The position of the answer that a unit picks. At least one must be `offered`.
    pub(super) fn ask(&mut self, question: Question, offered: Vec<Answer>) -> usize {
        let Some(mut asking) = self.asking.take() else { return 0 };
        asking.picks += 1;
        if let Some(redeal) = asking.redeal.take_if(|redeal| redeal.question == asking.picks) {
            self.deal_again(redeal.side, redeal.rng);
        }
        let answer = asking.answers.pop_front();
        if asking.picks > MOST_PICKS {
            self.end_in_loop("one action keeps asking for cards");
        } else if answer.is_none() && self.outcome.is_none() {
            asking.stopped_at = Some((self.snapshot(), question, offered));
            // The rest of this try is thrown away, and a fight that is over does no more than it must.
            self.outcome = Some(Outcome::Loop);
            self.effects_left = 0;
        }
        self.asking = Some(asking);
        answer.unwrap_or(0)
    }
}

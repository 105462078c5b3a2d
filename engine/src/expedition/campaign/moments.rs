//! What a moment sets off: reactions, then hooks, then a bark.

use std::rc::Rc;

use dossier_schema::expedition::campaign::{Moment, Subject};

use super::Campaign;
use super::reading::Scope;
use super::state::pairs;

impl<'p> Campaign<'p> {
    pub(super) fn fire(&mut self, moment: Moment, scope: &Scope<'p>) {
        let world = Rc::clone(&self.world);
        for reaction in world.reactions.iter().filter(|reaction| reaction.when == moment) {
            if self.allows(&reaction.condition, scope) {
                self.run(&reaction.effects, scope);
            }
        }
        self.raise_due(moment, scope);
        self.bark(moment, scope);
    }

    pub(super) fn raise_due(&mut self, moment: Moment, scope: &Scope<'p>) {
        let world = Rc::clone(&self.world);
        for (hook, trigger) in
            world.hooks.iter().flat_map(|&hook| hook.raised.iter().map(move |trigger| (hook, trigger)))
        {
            if trigger.when != moment {
                continue;
            }
            let present = self.state.present();
            let who = scope.cast.first().copied();
            let casts: Vec<Vec<usize>> = match (hook.about, who) {
                (Subject::Campaign | Subject::Vow, _) => vec![Vec::new()],
                (Subject::Teammate, Some(who)) => vec![vec![who]],
                (Subject::Teammate, None) => present.iter().map(|&who| vec![who]).collect(),
                (Subject::Pair, Some(who)) => {
                    self.state.squad.iter().filter(|&&other| other != who).map(|&other| vec![who, other]).collect()
                }
                (Subject::Pair, None) => {
                    pairs(&present).flat_map(|(who, other)| [vec![who, other], vec![other, who]]).collect()
                }
            };
            for cast in casts {
                let scope = Scope { cast: cast.into_iter().collect(), ..scope.clone() };
                if self.allows(&trigger.condition, &scope) {
                    self.raise(hook, &scope);
                }
            }
        }
    }

    pub(super) fn bark(&mut self, moment: Moment, scope: &Scope<'p>) {
        if !self.events.are_heard() {
            return;
        }
        let mut cast = self.state.squad.clone();
        self.chatter.shuffle(&mut cast);
        // A moment that happens to someone is theirs to remark on, and otherwise the fallen stay quiet.
        cast.sort_by_key(|&who| (scope.cast.first() != Some(&who), self.state.members[who].hp() == 0));
        let scope = Scope { cast: Scope::of(cast).cast, ..scope.clone() };
        let barks = self.world.barks.iter().copied();
        let apt: Vec<_> =
            barks.filter(|bark| bark.when.contains(&moment) && self.allows(&bark.condition, &scope)).collect();
        let Some(bark) = self.chatter.pick(&apt).filter(|bark| self.chatter.below(100) < bark.percent.into()) else {
            return;
        };
        if let Some((line, &who)) = bark.lines.get(self.chatter.below(bark.lines.len())).zip(scope.cast.first()) {
            event!(self.events, Story "bark", "{unit}: \"{line}\"", unit = self.world.named(who), line = self.filled(line, &scope));
        }
    }
}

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
        for &hook in &world.hooks {
            for trigger in hook.raised.iter().filter(|trigger| trigger.when == moment) {
                for cast in self.casts_about(hook.about, scope.cast.first().copied()) {
                    let scope = Scope { cast: cast.into_iter().collect(), ..scope.clone() };
                    if self.allows(&trigger.condition, &scope) {
                        self.raise(hook, &scope);
                    }
                }
            }
        }
    }

    /// Everyone whom a hook could be about. `who` is the one that the moment happens to.
    fn casts_about(&self, subject: Subject, who: Option<usize>) -> Vec<Vec<usize>> {
        let present = self.state.present();
        match (subject, who) {
            (Subject::Campaign | Subject::Vow, _) => vec![Vec::new()],
            (Subject::Teammate, Some(who)) => vec![vec![who]],
            (Subject::Teammate, None) => present.iter().map(|&who| vec![who]).collect(),
            (Subject::Pair, Some(who)) => {
                self.state.squad.iter().filter(|&&other| other != who).map(|&other| vec![who, other]).collect()
            }
            (Subject::Pair, None) => {
                pairs(&present).flat_map(|(who, other)| [vec![who, other], vec![other, who]]).collect()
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
        let Some(bark) = self.chatter.pick(&apt) else { return };
        let roll = self.chatter.below(100);
        if roll >= usize::from(bark.percent) {
            return;
        }
        if let Some(line) = self.freshest(&bark.lines, bark.cooldown)
            && let Some(&who) = scope.cast.first()
        {
            event!(self.events, Story "bark", "{unit}: \"{line}\"", unit = self.world.named(who), line = self.told(line, &scope));
        }
    }
}

//! Who has saved whom in a fight, and who has failed to. A campaign turns these into bonds.

use super::{Context, Fight, UnitId};
use crate::interface::PLAYER;

impl Fight<'_> {
    /// Nobody rescues themselves, or an opponent.
    #[inline]
    pub(super) fn note_rescue(&mut self, rescuer: UnitId, saved: UnitId) {
        if rescuer != saved && rescuer.side() == saved.side() {
            let rescued = &mut self.unit_mut(rescuer).now.rescued;
            *rescued = rescued.with(saved);
        }
    }

    /// The unit that has fallen still has its intents.
    #[inline(never)]
    pub(super) fn note_fall(&mut self, fallen: UnitId, by: Option<UnitId>) {
        if fallen.side() == PLAYER {
            let fittest = self.allies(fallen).iter().max_by_key(|&ally| self.unit(ally).now.hp);
            self.unit_mut(fallen).now.let_down_by = fittest;
            return;
        }
        let Some(rescuer) = by else { return };
        for intent in self.unit(fallen).intents.clone() {
            let Some(target) = intent.target.filter(|&target| target != rescuer && self.alive.contains(target)) else {
                continue;
            };
            let context = Context { me: fallen, target: Some(target), ..Context::default() };
            if self.would_fell(&self.move_of(fallen, intent.position).code, &context) {
                self.note_rescue(rescuer, target);
            }
        }
    }
}

//! What is counted in a fight. The same type sums many fights.

use std::collections::BTreeSet;

use super::program::{ActionId, LabelId, Program, Slot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct SideMetrics {
    /// HP that this side's hits and effects took from the other.
    pub damage_dealt: u64,
    /// HP lost from any source.
    pub damage_taken: u64,
    pub tick_damage_taken: u64,
    pub blocked: u64,
    pub mana_gained: u64,
    pub mana_spent: u64,
    pub max_armor: u64,
    pub hp_left: u64,
    pub hp_left_in_wins: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ActionMetrics {
    pub uses: u64,
    /// The fights in which it was used at all.
    pub fights: u64,
    pub damage: u64,
    pub paid: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Metrics {
    pub(super) fights: u64,
    pub(super) wins: u64,
    pub(super) cards_played: u64,
    pub(super) gold: u64,
    pub(super) drops: u64,
    pub(super) supplies_lost: u64,
    pub(super) sides: [SideMetrics; 2],
    /// By action, then by side.
    pub(super) actions: Vec<[ActionMetrics; 2]>,
    /// The most stacks on any one unit, by slot, then by side.
    pub(super) max_stacks: Vec<[u64; 2]>,
    pub(super) raised: Vec<u64>,
    /// The entries involved in loops.
    pub(super) looping: BTreeSet<LabelId>,
}

impl Metrics {
    pub(super) fn new(program: &Program) -> Self {
        Self {
            actions: vec![Default::default(); program.actions.len()],
            max_stacks: vec![[0; 2]; program.slots.len()],
            raised: vec![0; program.raisable.len()],
            ..Self::default()
        }
    }

    pub(super) fn clear(&mut self) {
        self.cards_played = 0;
        self.gold = 0;
        self.drops = 0;
        self.supplies_lost = 0;
        self.sides = Default::default();
        self.actions.fill(Default::default());
        self.max_stacks.fill([0; 2]);
        self.raised.fill(0);
        self.looping.clear();
    }

    pub(super) fn saw_action(&mut self, side: usize, action: ActionId, paid: i32, is_card: bool) {
        let counts = &mut self.actions[usize::from(action)][side];
        counts.uses += 1;
        counts.fights = 1;
        counts.paid += paid as u64;
        self.cards_played += u64::from(is_card);
    }

    pub(super) fn saw_damage(&mut self, side: usize, action: Option<ActionId>, damage: i32) {
        self.sides[side].damage_dealt += damage as u64;
        if let Some(action) = action {
            self.actions[usize::from(action)][side].damage += damage as u64;
        }
    }

    pub(super) fn saw_armor(&mut self, side: usize, armor: i32) {
        self.sides[side].max_armor = self.sides[side].max_armor.max(armor as u64);
    }

    pub(super) fn saw_stacks(&mut self, side: usize, slot: Slot, stacks: i32) {
        let most = &mut self.max_stacks[usize::from(slot)][side];
        *most = (*most).max(stacks as u64);
    }

    pub(super) fn add(&mut self, more: &Self) {
        // Content can make one fight's numbers huge, so the sums stop at the top instead of wrapping.
        macro_rules! sum {
            ($ours:expr, $theirs:expr, $($field:tt),*) => { $($ours.$field = $ours.$field.saturating_add($theirs.$field);)* };
        }
        sum!(self, more, fights, wins, cards_played, gold, drops, supplies_lost);
        for (ours, theirs) in self.sides.iter_mut().zip(&more.sides) {
            sum!(
                ours,
                theirs,
                damage_dealt,
                damage_taken,
                tick_damage_taken,
                blocked,
                mana_gained,
                mana_spent,
                max_armor,
                hp_left,
                hp_left_in_wins
            );
        }
        for (ours, theirs) in self.actions.as_flattened_mut().iter_mut().zip(more.actions.as_flattened()) {
            sum!(ours, theirs, uses, fights, damage, paid);
        }
        let ours = self.max_stacks.as_flattened_mut().iter_mut().chain(&mut self.raised);
        for (ours, theirs) in ours.zip(more.max_stacks.as_flattened().iter().chain(&more.raised)) {
            *ours += theirs;
        }
        self.looping.extend(&more.looping);
    }
}

//! One unit's state, and sets of units.

use std::cell::Cell;

use arrayvec::ArrayVec;
use dossier_schema::expedition::{Event, MAX_ENEMIES, MAX_PARAMS, MAX_PLAYERS, Pile, Row};

use crate::expedition::card_program::Mark;
use crate::expedition::program::{ActionId, MAX_SLOTS, Program, Slot, UnitDef};

/// The most moves that an enemy makes in a turn.
pub(super) const MAX_INTENTS: usize = 4;

/// A place in the fight. The player's side has the first few.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct UnitId(u8);

impl UnitId {
    pub(in crate::expedition) fn at(side: usize, position: usize) -> Self {
        Self((side * MAX_PLAYERS + position) as u8)
    }

    pub(in crate::expedition) fn index(self) -> usize {
        usize::from(self.0) % super::PLACES
    }

    /// 0 for the player's side, 1 for the enemy's.
    pub(in crate::expedition) fn side(self) -> usize {
        usize::from(usize::from(self.0) >= MAX_PLAYERS)
    }
}

impl std::fmt::Display for UnitId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(["player", "enemy"][self.side()])?;
        match self.index() - self.side() * MAX_PLAYERS {
            0 => Ok(()),
            position => write!(f, "{}", position + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::expedition) struct UnitSet(u16);

impl UnitSet {
    pub(super) const NONE: Self = Self(0);

    /// Every place on a side.
    pub(in crate::expedition) fn side(side: usize) -> Self {
        Self(if side == 0 { (1 << MAX_PLAYERS) - 1 } else { ((1 << MAX_ENEMIES) - 1) << MAX_PLAYERS })
    }

    pub(super) fn of(id: Option<UnitId>) -> Self {
        id.map_or(Self::NONE, |id| Self(1 << id.0))
    }

    pub(super) fn with(self, id: UnitId) -> Self {
        Self(self.0 | 1 << id.0)
    }

    pub(super) fn without(self, id: UnitId) -> Self {
        Self(self.0 & !(1 << id.0))
    }

    pub(in crate::expedition) fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn outside(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn contains(self, id: UnitId) -> bool {
        self.0 & 1 << id.0 != 0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Cheaper than counting, on a processor with no instruction for that.
    pub(super) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub(super) fn first(self) -> Option<UnitId> {
        (self.0 != 0).then(|| UnitId(self.0.trailing_zeros() as u8))
    }

    /// Players first, in listed order.
    pub(in crate::expedition) fn iter(mut self) -> impl Iterator<Item = UnitId> {
        std::iter::from_fn(move || {
            let id = self.first()?;
            self = self.without(id);
            Some(id)
        })
    }
}

/// The slots whose bits are set, lowest first.
pub(super) fn slots_in(mut mask: u64) -> impl Iterator<Item = Slot> {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let lowest = mask.trailing_zeros() as Slot;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// One physical card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::expedition) struct CardCopy {
    pub action: ActionId,
    /// Tells it from the unit's other cards.
    pub copy: u16,
}

/// How often a limited rule has applied, and in which turn or round. A cell, since working out a
/// number reads the fight but uses up limits.
pub(super) type Uses = Cell<(u16, u16)>;

/// One rule of a grant that a unit holds.
#[derive(Clone, Debug)]
pub(super) struct Granted {
    pub rule: usize,
    /// Says which grants are older than an event.
    pub serial: u32,
    pub turns_left: Option<i32>,
    pub until: Option<Event>,
    pub ended: bool,
    pub copy: Option<u16>,
    pub target: Option<UnitId>,
    pub arguments: [i32; MAX_PARAMS],
    pub uses: Uses,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Intent {
    /// A position in the unit's moves.
    pub position: usize,
    pub target: Option<UnitId>,
}

/// The numbers that start at 0.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::expedition) struct Vitals {
    pub hp: i32,
    pub max_hp: i32,
    pub armor: i32,
    pub stamina: i32,
    pub mana: i32,
    /// HP lost that has not yet given Mana.
    pub(super) pain: i32,
    pub(super) card_mana: i32,
    pub stress: i32,
    pub hp_lost: i32,
    pub critical_hits: u16,
    /// The least HP that it has had when an opponent's hit took some. 0 if none has.
    pub lowest_when_hit: i32,
    /// The allies that it has rescued.
    pub rescued: UnitSet,
    /// The ally that was best able to keep it from falling.
    pub let_down_by: Option<UnitId>,
    pub(super) turn: u16,
    pub(super) cards_played: u16,
    pub(super) items_used: u16,
    pub(super) moves_made: u16,
    /// Counted from 0.
    pub(super) phase: usize,
    pub(super) row: Row,
    pub summoned: bool,
    pub(super) has_reshuffled: bool,
    /// The number of the next card that is made for it.
    pub(super) next_copy: u16,
    /// How far round its cycle it has announced.
    pub(super) cycle_step: usize,
    /// The most Mana that it has had.
    pub(super) mana_peak: i32,
    pub(super) guarding: UnitSet,
    /// The slots that hold a status.
    pub(super) statuses: u64,
    /// Every hook that it may have a rule for now.
    pub(super) hooks: u64,
    /// Those, and the hooks that others may watch it for.
    pub(super) hooked: u64,
}

#[derive(Clone, Debug)]
pub(in crate::expedition) struct Unit<'p> {
    pub def: &'p UnitDef,
    /// Where that is among the program's units.
    pub(super) def_index: usize,
    pub now: Vitals,
    pub(super) stacks: [i32; MAX_SLOTS],
    /// The top of the draw pile is its last card.
    pub(super) piles: [Vec<CardCopy>; 4],
    /// The cards that it is in the middle of playing, if anything could move them meanwhile.
    pub(super) in_play: Vec<CardCopy>,
    /// The changes to single copies of its cards, oldest first.
    pub marks: Vec<Mark>,
    /// The position of each move that it has made, oldest first.
    pub(super) history: Vec<usize>,
    pub items: Vec<ActionId>,
    /// How often it has used each ability, or each move.
    pub(super) uses: Vec<u16>,
    pub(super) limits: Vec<Uses>,
    pub(super) granted: Vec<Granted>,
    pub(super) intents: ArrayVec<Intent, MAX_INTENTS>,
}

impl<'p> Unit<'p> {
    pub(super) fn vacant(program: &'p Program) -> Self {
        Self {
            def: &program.units[0],
            def_index: 0,
            now: Vitals::default(),
            stacks: [0; MAX_SLOTS],
            piles: Default::default(),
            in_play: Vec::new(),
            marks: Vec::new(),
            history: Vec::new(),
            items: Vec::new(),
            uses: Vec::new(),
            limits: Vec::new(),
            granted: Vec::new(),
            intents: ArrayVec::new(),
        }
    }

    /// Becomes a fresh unit with its deck in order, keeping the memory of the last one.
    pub(super) fn reset(&mut self, def_index: usize, program: &'p Program) {
        let def = &program.units[def_index];
        self.def = def;
        self.def_index = def_index;
        self.now = Vitals { hp: def.hp, max_hp: def.hp, row: def.row, ..Vitals::default() };
        self.set_hooks(def.hooks, program);
        self.stacks[..program.slots.len()].fill(0);
        self.piles.iter_mut().for_each(Vec::clear);
        self.pile_mut(Pile::Draw).extend(def.deck.iter().zip(0..).map(|(&action, copy)| CardCopy { action, copy }));
        self.now.next_copy = def.deck.len() as u16;
        self.in_play.clear();
        self.marks.clone_from(&def.marks);
        self.history.clear();
        self.items.clone_from(&def.items);
        self.uses.clear();
        self.uses.resize(def.abilities.len().max(def.moves.len()), 0);
        self.limits.clear();
        self.limits.resize(program.limited_rules, Uses::default());
        self.granted.clear();
        self.intents.clear();
    }

    /// Becomes the same as a unit of `program`, keeping its own memory.
    pub(super) fn copy_from(&mut self, source: &Unit<'_>, program: &'p Program) {
        let Unit {
            def: _,
            def_index,
            now,
            stacks,
            piles,
            in_play,
            marks,
            history,
            items,
            uses,
            limits,
            granted,
            intents,
        } = source;
        self.def = &program.units[*def_index];
        self.def_index = *def_index;
        self.now = *now;
        self.stacks = *stacks;
        for (pile, source) in self.piles.iter_mut().zip(piles) {
            pile.clone_from(source);
        }
        self.in_play.clone_from(in_play);
        self.marks.clone_from(marks);
        self.history.clone_from(history);
        self.items.clone_from(items);
        self.uses.clone_from(uses);
        self.limits.clone_from(limits);
        self.granted.clone_from(granted);
        self.intents.clone_from(intents);
    }

    pub(in crate::expedition) fn pile(&self, pile: Pile) -> &[CardCopy] {
        &self.piles[pile as usize]
    }

    pub(in crate::expedition) fn pile_mut(&mut self, pile: Pile) -> &mut Vec<CardCopy> {
        &mut self.piles[pile as usize]
    }

    /// The first card of a pile that nothing tells from the one at `position`.
    #[inline]
    pub(super) fn first_alike(&self, pile: Pile, position: usize) -> usize {
        let cards = self.pile(pile);
        let card = cards[position];
        if self.granted.is_empty() && self.marks.is_empty() {
            // Going through them all, with no early exit, spares a branch that cannot be foreseen.
            let mut first = position;
            for (earlier, other) in cards[..position].iter().enumerate().rev() {
                first = if other.action == card.action { earlier } else { first };
            }
            return first;
        }
        cards[..position].iter().position(|&other| self.are_alike(card, other)).unwrap_or(position)
    }

    pub(super) fn are_alike(&self, one: CardCopy, other: CardCopy) -> bool {
        one.action == other.action && !self.is_singled_out(one) && !self.is_singled_out(other)
    }

    pub(in crate::expedition) fn stacks(&self, slot: Slot) -> i32 {
        self.stacks[usize::from(slot) % MAX_SLOTS]
    }

    /// The slots of the statuses that it has.
    pub(in crate::expedition) fn statuses(&self) -> impl Iterator<Item = Slot> + use<> {
        slots_in(self.now.statuses)
    }

    /// Sets a status's stacks, within its cap, with no triggers.
    pub(in crate::expedition) fn set_status(&mut self, slot: Slot, stacks: i32, program: &Program) {
        let stacks = stacks.clamp(0, program.slot(slot).max);
        self.stacks[usize::from(slot)] = stacks;
        if (stacks > 0) != (self.now.statuses & 1 << slot != 0) {
            self.now.statuses ^= 1 << slot;
            self.refresh_hooks(program);
        }
    }

    pub(super) fn refresh_hooks(&mut self, program: &Program) {
        let of_statuses = self.statuses().fold(self.def.hooks, |mask, slot| mask | program.slot(slot).hooks);
        let with_grants = self.granted.iter().fold(of_statuses, |mask, granted| mask | granted.hooks(program));
        self.set_hooks(with_grants, program);
    }

    pub(super) fn set_hooks(&mut self, hooks: u64, program: &Program) {
        self.now.hooks = hooks;
        self.now.hooked = hooks | program.watched;
    }
}

impl Granted {
    pub(super) fn hooks(&self, program: &Program) -> u64 {
        program.rules[self.rule].hook.bit()
            | self.until.map_or(0, |event| crate::expedition::program::Hook::event(event).bit())
    }
}

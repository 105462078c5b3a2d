//! The champion, XP, and the levels and cards that it brings.

use dossier_schema::Argument;
use dossier_schema::expedition::campaign::Moment;
use dossier_schema::expedition::{Deck, Faction};

use super::Campaign;
use super::goods::Goods;
use super::reading::Scope;

impl<'p> Campaign<'p> {
    /// The factions that a champion can be given, with the deck of each. Their own comes first.
    pub(super) fn factions_for(&self, who: usize) -> Vec<(&'p Deck, &'p Faction)> {
        let member = &self.state.members[who];
        let mut factions = vec![(member.starting_deck, member.faction)];
        for faction in self.world.pack.all::<Faction>().filter(|faction| faction.id != member.faction.id) {
            let deck = faction.starter_deck.as_ref().and_then(|id| self.world.pack.get(id));
            factions.extend(deck.map(|deck| (deck, faction)));
        }
        factions
    }

    /// `faction` is a place in [`Campaign::factions_for`].
    pub(super) fn appoint(&mut self, who: usize, faction: usize) {
        let (deck, faction) = self.factions_for(who)[faction];
        if faction.id != self.state.members[who].faction.id {
            self.state.members[who].enlist(deck, faction);
        }
        self.state.champion = Some(who);
        event!(self.events, Step "champion", "{unit} is the champion, for {faction}.", unit = self.world.named(who), faction = Argument::named(&faction.id, &faction.name));
    }

    /// The highest on the roster.
    pub(super) fn level(&self) -> i32 {
        self.state.members.iter().map(|member| member.level).max().unwrap_or(1)
    }

    pub(super) fn mission_in_play(&self) -> i32 {
        self.state.mission.min(self.world.last_mission).max(1)
    }

    fn level_due(&self, who: usize) -> i32 {
        let levels = &self.world.rules.company.levels;
        if levels.is_empty() {
            return self.mission_in_play();
        }
        1 + levels.iter().take_while(|&&needed| self.state.members[who].xp >= needed.into()).count() as i32
    }

    pub(super) fn gain_xp(&mut self, who: usize, amount: i32) {
        if amount <= 0 {
            return;
        }
        let member = &mut self.state.members[who];
        member.xp = member.xp.saturating_add(amount);
        member.xp_gained = member.xp_gained.saturating_add(amount);
        self.promote(who);
    }

    /// Gives each level that is due.
    pub(super) fn promote(&mut self, who: usize) {
        while self.state.members[who].level < self.level_due(who) {
            self.state.members[who].level += 1;
            let level = self.state.members[who].level;
            if !self.world.rules.company.levels.is_empty() {
                event!(self.events, Detail "level_gained", "{unit} reaches level {level}.", unit = self.world.named(who), level);
            }
            self.unlock_cards(who, level);
            self.fire(Moment::LevelGained, &Scope { amount: level, ..Scope::of([who]) });
        }
    }

    /// Sets the level that their XP or the mission calls for, with its cards, and with no moment.
    pub(super) fn settle_level(&mut self, who: usize) {
        let due = self.level_due(who);
        let had = std::mem::replace(&mut self.state.members[who].level, due);
        for level in had + 1..=due {
            self.unlock_cards(who, level);
        }
    }

    /// Sets their XP to the least that this level takes.
    pub(super) fn set_level_of(&mut self, who: usize, level: i32) {
        let below = self.world.rules.company.levels.iter().take(level.max(1) as usize - 1);
        self.state.members[who].xp = below.max().map_or(0, |&needed| needed.into());
        self.settle_level(who);
    }

    /// A copy of each card of this level that suits them. Level 1 brings only signatures, as decks start with the rest.
    pub(super) fn unlock_cards(&mut self, who: usize, level: i32) {
        let unlocks_all = self.world.rules.company.collection && level > 1;
        let mut cards = self.world.cards().to_vec();
        cards.retain(|&card| {
            i32::from(card.unlock_level) == level
                && (unlocks_all || card.signature_of.is_some())
                && self.state.members[who].suits(Goods::Card(card))
        });
        for card in cards {
            self.gain(Goods::Card(card), &[who]);
        }
    }
}

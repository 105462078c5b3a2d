//! One fight's units, with their stats worked out.

use dossier_schema::cardshark::{
    Advantage, Affliction, Behavior, Drop, Enemy, Formation, Gear, GearSlot, Hero, Item, Narration, Party, Room, SLOTS,
    Settings, Setup, Sheet, Stats, Status,
};
use dossier_schema::{Pack, Ref, list_of};

use crate::SetupError;
use crate::tabletop::Finder;

pub(super) const HEROES: usize = 0;
pub(super) const ENEMIES: usize = 1;

pub(super) struct Combatant {
    pub name: String,
    /// Such as `hero1`.
    pub label: String,
    pub side: usize,
    pub stats: Stats,
    pub base_speed: u16,
    pub weapon: Option<Gear>,
    /// Of all its gear.
    pub inflicts: Vec<Affliction>,
    pub items: Vec<usize>,
    pub behavior: Behavior,
    /// From 0.
    pub slot: Option<usize>,
    pub formation: Formation,
    /// Each with its name.
    pub loot: Vec<(String, u16)>,
}

pub(crate) struct Lineup {
    pub(super) settings: Settings,
    /// The heroes, and then the enemies.
    pub(super) units: Vec<Combatant>,
    pub(super) items: Vec<Item>,
    pub(super) statuses: Vec<Status>,
    /// For each moment.
    pub(super) lines: Vec<Vec<String>>,
    /// The party's and the room's.
    pub(super) names: [String; 2],
    pub(super) room: Option<String>,
    pub(super) advantage: Advantage,
    pub(super) surprise: bool,
    pub(super) purse: i32,
}

/// What heroes and enemies have in common.
struct Kit<'k> {
    name: &'k str,
    sheet: &'k Sheet,
    gear: Vec<&'k str>,
    items: Vec<&'k str>,
    behavior: &'k str,
    slot: Option<u8>,
    formation: Formation,
    drops: &'k [Drop],
}

impl<'k> Kit<'k> {
    /// Takes out, or puts in, the gear or item whose worth is being measured.
    fn apply_swap<'p: 'k>(&mut self, finder: &Finder<'p>) {
        self.gear.retain(|id| Some(*id) != finder.swapped::<Gear>(false));
        self.items.retain(|id| Some(*id) != finder.swapped::<Item>(false));
        if let Some(id) = finder.swapped::<Gear>(true) {
            self.gear.push(id);
        }
        if let Some(id) = finder.swapped::<Item>(true)
            && !self.items.contains(&id)
        {
            self.items.push(id);
        }
    }
}

fn ids<T>(lists: [&[Ref<T>]; 2]) -> Vec<&str> {
    lists.into_iter().flatten().map(|id| &**id).collect()
}

impl Lineup {
    pub(super) fn new(finder: &mut Finder<'_>, setup: &Setup) -> Result<Self, SetupError> {
        let party = setup.party.as_ref().map(|id| finder.get::<Party>(id)).transpose()?;
        let room = setup.room.as_ref().map(|id| finder.get::<Room>(id)).transpose()?;
        let members = match party {
            Some(party) if setup.heroes.is_empty() => &party.members,
            _ => &setup.heroes,
        };
        let foes = match room {
            Some(room) if setup.enemies.is_empty() => &room.enemies,
            _ => &setup.enemies,
        };
        if [members.len(), foes.len()].iter().any(|count| !(1..=SLOTS.into()).contains(count)) {
            return Err(SetupError::content(
                format!("each side needs 1 to {SLOTS} units"),
                "give a party or heroes, and a room or enemies",
            ));
        }
        let mut lineup = Self {
            settings: finder.settings::<Settings>()?.clone(),
            units: Vec::new(),
            items: Vec::new(),
            statuses: Vec::new(),
            lines: vec![Vec::new(); dossier_schema::cardshark::Moment::ALL.len()],
            names: Default::default(),
            room: room.map(|room| room.name.to_string()),
            advantage: room.map(|room| room.advantage).unwrap_or_default(),
            surprise: room.is_some_and(|room| room.surprise),
            purse: party.map_or(0, |party| party.gold.min(1_000_000) as i32),
        };
        for member in members {
            let Hero { name, sheet, gear, items, behavior, .. } = finder.get(&member.hero)?;
            let mut kit = Kit {
                name,
                sheet,
                gear: ids([gear, &setup.gear]),
                items: ids([items, &setup.items]),
                behavior,
                slot: member.slot,
                formation: Formation::Swarm,
                drops: &[],
            };
            kit.apply_swap(finder);
            lineup.enlist(finder, HEROES, &kit)?;
        }
        for foe in foes {
            let Enemy { name, sheet, gear, items, behavior, formation, loot, .. } = finder.get(&foe.enemy)?;
            let gear = ids([gear, &[]]);
            let items = ids([items, &[]]);
            let kit = Kit { name, sheet, gear, items, behavior, slot: foe.slot, formation: *formation, drops: loot };
            lineup.enlist(finder, ENEMIES, &kit)?;
        }
        lineup.names = [
            party.map_or_else(|| lineup.list_names(HEROES), |party| party.name.to_string()),
            room.map_or_else(|| lineup.list_names(ENEMIES), |room| room.name.to_string()),
        ];
        lineup.number_namesakes();
        lineup.add_statuses_and_lines(finder.pack);
        Ok(lineup)
    }

    fn list_names(&self, side: usize) -> String {
        let names: Vec<&String> = self.units.iter().filter(|unit| unit.side == side).map(|unit| &unit.name).collect();
        list_of(&names, "and")
    }

    fn add_statuses_and_lines(&mut self, pack: &Pack) {
        // A scenario can give any status.
        for status in pack.all::<Status>() {
            if self.status(&status.id).is_none() {
                self.statuses.push(status.clone());
            }
        }
        for set in pack.all::<Narration>() {
            self.lines[set.moment as usize].extend(set.lines.iter().map(|line| line.0.clone()));
        }
    }

    /// Whether the room gives the advantage to the other side.
    pub(super) fn is_at_disadvantage(&self, side: usize) -> bool {
        let other = if side == HEROES { Advantage::Enemy } else { Advantage::Player };
        self.advantage == other
    }

    fn enlist(&mut self, finder: &mut Finder<'_>, side: usize, kit: &Kit<'_>) -> Result<(), SetupError> {
        let mut gear: Vec<&Gear> = Vec::new();
        for id in &kit.gear {
            let piece = finder.get::<Gear>(id)?;
            gear.retain(|worn| worn.slot != piece.slot);
            gear.push(piece);
        }
        let inflicts: Vec<Affliction> = gear.iter().flat_map(|piece| piece.inflicts.clone()).collect();
        self.learn(finder, &inflicts)?;
        let mut items = Vec::new();
        let mut loot = Vec::new();
        for id in &kit.items {
            let item = finder.get::<Item>(id)?;
            self.learn(finder, &item.inflicts)?;
            if !self.items.contains(item) {
                self.items.push(item.clone());
            }
            items.extend(self.items.iter().position(|known| known.id == item.id));
        }
        for drop in kit.drops {
            if let Some(id) = &drop.item {
                loot.push((finder.get::<Item>(id)?.name.to_string(), drop.chance));
            }
            if let Some(id) = &drop.gear {
                loot.push((finder.get::<Gear>(id)?.name.to_string(), drop.chance));
            }
        }
        let noun = if side == HEROES { "hero" } else { "enemy" };
        let number = self.units.iter().filter(|unit| unit.side == side).count() + 1;
        self.units.push(Combatant {
            name: kit.name.to_owned(),
            label: format!("{noun}{number}"),
            stats: self.settings.stats(kit.sheet, &gear),
            base_speed: kit.sheet.base_speed,
            weapon: gear.into_iter().find(|piece| piece.slot == GearSlot::Weapon).cloned(),
            behavior: finder.get::<Behavior>(kit.behavior)?.clone(),
            slot: kit.slot.map(|slot| usize::from(slot.clamp(1, SLOTS) - 1)),
            side,
            inflicts,
            items,
            formation: kit.formation,
            loot,
        });
        Ok(())
    }

    fn learn(&mut self, finder: &mut Finder<'_>, afflictions: &[Affliction]) -> Result<(), SetupError> {
        for affliction in afflictions {
            let status = finder.get::<Status>(&affliction.status)?;
            if !self.statuses.contains(status) {
                self.statuses.push(status.clone());
            }
        }
        Ok(())
    }

    pub(super) fn status(&self, id: &str) -> Option<usize> {
        self.statuses.iter().position(|status| *status.id == *id)
    }

    fn number_namesakes(&mut self) {
        let names: Vec<String> = self.units.iter().map(|unit| unit.name.clone()).collect();
        for (index, unit) in self.units.iter_mut().enumerate() {
            let alike = |among: &[String]| among.iter().filter(|name| **name == names[index]).count();
            if alike(&names) > 1 {
                unit.name = format!("{} {}", unit.name, alike(&names[..=index]));
            }
        }
    }
}

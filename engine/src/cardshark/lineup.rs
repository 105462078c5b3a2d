//! One fight's units, with their stats worked out.

use dossier_schema::cardshark::{
    Advantage, Affliction, Behavior, Drop, Enemy, Formation, Gear, GearSlot, Hero, Item, Narration, Party, Room, SLOTS,
    Settings, Setup, Sheet, Stats, Status,
};
use dossier_schema::{Ref, list_of};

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
}

fn ids<T>(lists: [&[Ref<T>]; 2]) -> Vec<&str> {
    lists.into_iter().flatten().map(|id| &**id).collect()
}

impl Lineup {
    pub(super) fn new(finder: &mut Finder<'_>, setup: &Setup) -> Result<Self, SetupError> {
        let party = setup.party.as_ref().map(|id| finder.get::<Party>(id)).transpose()?;
        let room = setup.room.as_ref().map(|id| finder.get::<Room>(id)).transpose()?;
        let members = party.filter(|_| setup.heroes.is_empty()).map_or(&setup.heroes, |party| &party.members);
        let foes = room.filter(|_| setup.enemies.is_empty()).map_or(&setup.enemies, |room| &room.enemies);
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
            };
            kit.gear.retain(|id| Some(*id) != finder.swapped::<Gear>(false));
            kit.items.retain(|id| Some(*id) != finder.swapped::<Item>(false));
            kit.gear.extend(finder.swapped::<Gear>(true));
            kit.items.extend(finder.swapped::<Item>(true).filter(|id| !kit.items.contains(id)));
            lineup.enlist(finder, HEROES, &kit, (Formation::Swarm, &[]))?;
        }
        for foe in foes {
            let Enemy { name, sheet, gear, items, behavior, formation, loot, .. } = finder.get(&foe.enemy)?;
            let kit = Kit { name, sheet, gear: ids([gear, &[]]), items: ids([items, &[]]), behavior, slot: foe.slot };
            lineup.enlist(finder, ENEMIES, &kit, (*formation, loot))?;
        }
        let all_of = |side| {
            list_of(
                &lineup.units.iter().filter(|unit| unit.side == side).map(|unit| &unit.name).collect::<Vec<_>>(),
                "and",
            )
        };
        lineup.names = [
            party.map_or_else(|| all_of(HEROES), |party| party.name.to_string()),
            room.map_or_else(|| all_of(ENEMIES), |room| room.name.to_string()),
        ];
        lineup.number_namesakes();
        // A scenario can give any status.
        lineup.statuses.extend(
            finder
                .pack
                .all::<Status>()
                .filter(|status| lineup.status(&status.id).is_none())
                .cloned()
                .collect::<Vec<_>>(),
        );
        for set in finder.pack.all::<Narration>() {
            lineup.lines[set.moment as usize].extend(set.lines.iter().map(|line| line.0.clone()));
        }
        Ok(lineup)
    }

    fn enlist(
        &mut self,
        finder: &mut Finder<'_>,
        side: usize,
        kit: &Kit<'_>,
        (formation, drops): (Formation, &[Drop]),
    ) -> Result<(), SetupError> {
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
            self.items.extend((!self.items.contains(item)).then(|| item.clone()));
            items.extend(self.items.iter().position(|known| known.id == item.id));
        }
        for drop in drops {
            loot.extend(
                drop.item
                    .as_ref()
                    .map(|id| finder.get::<Item>(id))
                    .transpose()?
                    .map(|item| (item.name.to_string(), drop.chance)),
            );
            loot.extend(
                drop.gear
                    .as_ref()
                    .map(|id| finder.get::<Gear>(id))
                    .transpose()?
                    .map(|gear| (gear.name.to_string(), drop.chance)),
            );
        }
        self.units.push(Combatant {
            name: kit.name.to_owned(),
            label: format!(
                "{}{}",
                ["hero", "enemy"][side],
                self.units.iter().filter(|unit| unit.side == side).count() + 1
            ),
            stats: self.settings.stats(kit.sheet, &gear),
            base_speed: kit.sheet.base_speed,
            weapon: gear.into_iter().find(|piece| piece.slot == GearSlot::Weapon).cloned(),
            behavior: finder.get::<Behavior>(kit.behavior)?.clone(),
            slot: kit.slot.map(|slot| usize::from(slot.clamp(1, SLOTS) - 1)),
            side,
            inflicts,
            items,
            formation,
            loot,
        });
        Ok(())
    }

    fn learn(&mut self, finder: &mut Finder<'_>, afflictions: &[Affliction]) -> Result<(), SetupError> {
        for affliction in afflictions {
            let status = finder.get::<Status>(&affliction.status)?;
            self.statuses.extend((!self.statuses.contains(status)).then(|| status.clone()));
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

//! From what is asked for to matchups.

use dossier_schema::expedition::campaign::{Campaign, Contract, Situation, Style};
use dossier_schema::expedition::{
    BossTrait, Card, CardRef, Deck, Encounter, Enemy, Faction, Fighter, Gear, Injury, Intrusion, Item, Loadout,
    Matchup, Settings, Trial,
};
use dossier_schema::{Entry, Id, Pack, Ref, list_of};

use super::campaign::leader_of;
use super::compile::{Compiler, Unlocks};
use super::lineup::{enemy_fighters, matchup_faults, worn_gear};
use super::program::Program;
use crate::error::resolve;
use crate::{
    DUMMY_KEY, MatchupRequest, STRENGTH_KEY, SetupError, SetupSlot, SimOptions, Simulation, SlotForm, SlotRole, Swap,
    find,
};

pub(super) const PLAYER_KINDS: &[&str] = &[Faction::KIND, Deck::KIND];
const ENEMY_KINDS: &[&str] = &[Enemy::KIND, Encounter::KIND, Faction::KIND, Deck::KIND];

pub(super) const SLOTS: &[SetupSlot] = &[
    SetupSlot::player("Player", PLAYER_KINDS),
    SetupSlot::enemy("Enemy", ENEMY_KINDS),
    SetupSlot::addition("cards", "Card", &[Card::KIND], "Cards to add to each player deck that may hold them; name one twice for two copies"),
    SetupSlot::addition("deck", "Whole deck", &[Card::KIND], "The cards of the first player's deck, in place of its own; name one twice for two copies"),
    SetupSlot::addition("gear", "Gear", &[Gear::KIND, Loadout::KIND], "Gear or a loadout for each player unit"),
    SetupSlot::addition("items", "Item", &[Item::KIND], "Items for each player unit"),
    SetupSlot::addition("injuries", "Injury", &[Injury::KIND], "Injuries for each player unit"),
    SetupSlot::addition("traits", "Trait", &[BossTrait::KIND], "Boss traits for the enemy's boss, or else its first unit"),
    SetupSlot::addition("trials", "Trial", &[Trial::KIND], "Trials in force"),
    SetupSlot::addition("intrusions", "Intrusion", &[Intrusion::KIND], "Rival intrusions in force"),
    SetupSlot::addition("level", "Level", &[], "The player units' level, which unlocks abilities and passives")
        .shaped(SlotForm::Number, SlotRole::Addition),
    SetupSlot::addition("act", "Act", &[], "The act, which scales the enemies").shaped(SlotForm::Number, SlotRole::Addition),
    SetupSlot::addition(STRENGTH_KEY, "Enemy strength", &[], "The enemies' max HP and damage, in percent of what is written")
        .shaped(SlotForm::Number, SlotRole::Addition),
    SetupSlot::addition(DUMMY_KEY, "Dummy", &[], "Make each enemy a training dummy, which has a million HP and does nothing, for five rounds")
        .shaped(SlotForm::Switch, SlotRole::Addition),
    SetupSlot::addition("contract", "Contract", &[Contract::KIND], "One expedition on this contract")
        .shaped(SlotForm::Id, SlotRole::Matchup),
    SetupSlot::addition("campaign", "Campaign", &[], "The whole campaign").shaped(SlotForm::Switch, SlotRole::Matchup),
    SetupSlot::addition("style", "Style", &[Style::KIND], "Who plays the expedition or the campaign [default: each of the pack's styles; for `play`, the first]")
        .shaped(SlotForm::Ids, SlotRole::HowPlayed),
    SetupSlot::addition("situation", "Situation", &[Situation::KIND], "A saved state of the campaign to start from [default: a new campaign]")
        .shaped(SlotForm::Id, SlotRole::HowPlayed),
    SetupSlot::addition("given", "Given", &[], "Set one thing in that state: kira.stress=7, threat.armor_wall or 'not kira.deployed'. Repeat it, or use commas")
        .shaped(SlotForm::Settings, SlotRole::HowPlayed),
];

const FIGHT_METRICS: &[&str] =
    &["win_rate", "timeout_rate", "loop_rate", "rounds", "hp_left", "damage_dealt", "damage_taken", "cards_played"];

/// What is to be played.
enum Subject<'r> {
    Defaults,
    Saved(&'r str),
    Sides,
    Expedition(&'r str),
    Campaign,
}

/// A request, read as Expedition means it.
pub(super) struct Request<'r> {
    asked: &'r MatchupRequest,
    subject: Subject<'r>,
    level: Option<u16>,
    act: Option<u16>,
    strength: Option<u16>,
}

fn number(asked: &MatchupRequest, key: &str) -> Result<Option<u16>, SetupError> {
    let Some(text) = asked.get(key).last() else { return Ok(None) };
    match text.parse() {
        Ok(number @ 1..) => Ok(Some(number)),
        _ => Err(SetupError::request(format!("there is no {key} `{text}`"), "give a whole number from 1")),
    }
}

impl<'r> Request<'r> {
    pub(super) fn read(asked: &'r MatchupRequest) -> Result<Self, SetupError> {
        asked.check_keys(SLOTS)?;
        if asked.players.is_empty() != asked.enemies.is_empty() {
            return Err(SetupError::no_matchup("only one side is named"));
        }
        let named = [
            asked.matchup.as_deref().map(Subject::Saved),
            asked.players.first().map(|_| Subject::Sides),
            asked.get("contract").first().map(|id| Subject::Expedition(id)),
            asked.get("campaign").first().map(|_| Subject::Campaign),
        ];
        let mut named = named.into_iter().flatten();
        let subject = named.next().unwrap_or(Subject::Defaults);
        if named.next().is_some() {
            let help = "ask for just one of a matchup, two sides, a contract and the campaign";
            return Err(SetupError::request("several things to play are named", help));
        }
        Ok(Self {
            asked,
            subject,
            level: number(asked, "level")?,
            act: number(asked, "act")?,
            strength: number(asked, STRENGTH_KEY)?,
        })
    }

    /// The key of a slot with this role that is given something.
    fn first_given(&self, role: SlotRole) -> Option<&'static str> {
        SLOTS.iter().filter(|slot| slot.role == role).map(|slot| slot.key).find(|key| !self.asked.get(key).is_empty())
    }

    fn references<T: Entry>(&self, pack: &Pack, key: &str) -> Result<Vec<Ref<T>>, SetupError> {
        self.asked.get(key).iter().map(|text| reference(pack, text)).collect()
    }

    /// Each may have the marks of an upgrade.
    fn cards(&self, pack: &Pack, key: &str) -> Result<Vec<CardRef>, SetupError> {
        let card = |text: &String| {
            let (base, marks) = text.split_at(text.trim_end_matches('+').len());
            Ok(CardRef(format!("{}{marks}", reference::<Card>(pack, base)?)))
        };
        self.asked.get(key).iter().map(card).collect()
    }

    pub(super) fn simulations(&self, pack: &Pack) -> Result<Vec<Simulation>, SetupError> {
        self.matchups(pack)?.iter().map(|matchup| self.simulation(pack, matchup)).collect()
    }

    pub(super) fn matchups(&self, pack: &Pack) -> Result<Vec<Matchup>, SetupError> {
        let without_sides = |id: &str| Matchup::of(id, Vec::new(), Vec::new());
        let bases = match self.subject {
            Subject::Defaults => pack.all::<Matchup>().filter(|matchup| matchup.default).cloned().collect(),
            Subject::Saved(text) => vec![find::<Matchup>(pack, &reference::<Matchup>(pack, text)?)?.clone()],
            Subject::Sides => vec![of_sides(pack, self.asked)?],
            Subject::Expedition(text) => {
                let contract = reference::<Contract>(pack, text)?;
                vec![Matchup { contract: Some(contract.clone()), ..without_sides(&contract) }]
            }
            Subject::Campaign => vec![Matchup { campaign: Some(Ref::new(Campaign::ID)), ..without_sides("campaign") }],
        };
        let mut matchups = Vec::new();
        for base in bases {
            if base.is_fight() {
                matchups.push(self.equipped(pack, base)?);
            } else {
                matchups.extend(self.styled(pack, base)?);
            }
        }
        Ok(matchups)
    }

    /// An expedition or a campaign, once for each style that is to play it.
    fn styled(&self, pack: &Pack, mut matchup: Matchup) -> Result<Vec<Matchup>, SetupError> {
        if let Some(key) = self.first_given(SlotRole::Addition) {
            let help = "set a campaign's state with `given`, as in `act=3`";
            return Err(SetupError::request(format!("`{key}` is for single fights"), help));
        }
        if let Some(fault) = matchup_faults(pack, &matchup).into_iter().next() {
            return Err(fault.into());
        }
        matchup.situation = self.references(pack, "situation")?.pop().or(matchup.situation);
        let mut styles: Vec<Ref<Style>> = self.references(pack, "style")?;
        if styles.is_empty() && self.asked.matchup.is_none() && matchup.style.is_none() {
            styles.extend(pack.ids(Style::KIND).map(Ref::new));
        }
        if styles.is_empty() {
            return Ok(vec![matchup]);
        }
        let under = |style: Ref<Style>| {
            let id = Id(format!("{}_{style}", matchup.id));
            Matchup { id, name: None, style: Some(style), ..matchup.clone() }
        };
        Ok(styles.into_iter().map(under).collect())
    }

    /// A fight with the request's gear, traits and the rest added.
    fn equipped(&self, pack: &Pack, mut matchup: Matchup) -> Result<Matchup, SetupError> {
        if let Some(key) = self.first_given(SlotRole::HowPlayed) {
            let message = format!("`{key}` is for an expedition or a campaign");
            return Err(SetupError::request(message, "ask for a `contract` or the `campaign` too"));
        }
        let mut gear = Vec::new();
        for text in self.asked.get("gear") {
            match resolve(pack, text, &[Gear::KIND, Loadout::KIND])? {
                (Gear::KIND, id) => gear.push(Ref::new(id)),
                (_, id) => gear.extend(find::<Loadout>(pack, id)?.gear.clone()),
            }
        }
        for player in &mut matchup.players {
            player.gear.extend(gear.clone());
            player.injuries.extend(self.references(pack, "injuries")?);
            player.items.extend(self.references(pack, "items")?);
            player.level = self.level.or(player.level);
        }
        if let Some(swap) = self.swap_of(Gear::KIND) {
            swap_gear(pack, &mut matchup.players, swap)?;
        }
        add_traits(pack, &mut matchup, self.references(pack, "traits")?);
        matchup.trials.extend(self.references(pack, "trials")?);
        matchup.intrusions.extend(self.references(pack, "intrusions")?);
        matchup.act = self.act.unwrap_or(matchup.act);
        matchup.strength = self.strength.or(matchup.strength);
        Ok(matchup)
    }

    fn swap_of(&self, kind: &str) -> Option<&'r Swap> {
        self.asked.swap.as_ref().filter(|swap| swap.entry.kind == kind)
    }

    pub(super) fn compiled(&self, pack: &Pack, matchup: &Matchup) -> Result<Program, SetupError> {
        if !matchup.is_fight() {
            return Err(SetupError::request(format!("`{}` is not a single fight", matchup.id), "pick one that is"));
        }
        if let Some(id) = &matchup.encounter {
            find::<Encounter>(pack, id)?;
        }
        let mut compiler = Compiler::new(pack, matchup, Unlocks::ByDeck)?;
        if !self.asked.get("deck").is_empty() {
            compiler.replace_deck(&self.cards(pack, "deck")?)?;
        }
        for card in self.cards(pack, "cards")? {
            compiler.add_to_decks(&card)?;
        }
        if !self.asked.get(DUMMY_KEY).is_empty() {
            compiler.make_dummies();
        }
        if let Some(swap) = self.swap_of(Card::KIND) {
            compiler.swap_card(&swap.entry.id, swap.is_in)?;
        }
        compiler.finish()
    }

    fn simulation(&self, pack: &Pack, matchup: &Matchup) -> Result<Simulation, SetupError> {
        if !matchup.is_fight() {
            return super::campaign::simulation(pack, matchup, self.asked.get("given"));
        }
        let program = self.compiled(pack, matchup)?;
        let mut name = matchup.name.as_ref().map_or_else(|| title(pack, matchup, &program), ToString::to_string);
        if let Some(percent) = if matchup.name.is_some() { self.strength } else { matchup.strength } {
            name = format!("{name} at {percent}%");
        }
        Ok(Simulation {
            is_single: true,
            id: matchup.id.to_string(),
            name,
            entries: program.labels.iter().map(|label| label.address.to_string()).collect(),
            metrics: FIGHT_METRICS,
            noun: "fight",
            round_noun: "round",
            usual_runs: SimOptions::default().runs,
            game: Box::new(program),
        })
    }
}

fn reference<T: Entry>(pack: &Pack, text: &str) -> Result<Ref<T>, SetupError> {
    Ok(Ref::new(resolve(pack, text, &[T::KIND])?.1))
}

/// A player unit that has a deck of its own goes by that deck's name.
fn title(pack: &Pack, matchup: &Matchup, program: &Program) -> String {
    let names_on = |side: usize| program.sides[side].iter().map(|&unit| program.units[unit].name.as_str());
    let mut players = Vec::new();
    for (name, player) in names_on(0).zip(&matchup.players) {
        let deck = player.deck.as_ref().and_then(|id| pack.get::<Deck>(id));
        players.push(deck.map_or(name, |deck| &deck.name));
    }
    format!("{} vs {}", list_of(&players, "and"), list_of(&names_on(1).collect::<Vec<_>>(), "and"))
}

fn of_sides(pack: &Pack, asked: &MatchupRequest) -> Result<Matchup, SetupError> {
    let (player_ids, players) = side(pack, &asked.players, PLAYER_KINDS)?;
    let (enemy_ids, enemies) = side(pack, &asked.enemies, ENEMY_KINDS)?;
    Ok(Matchup::of(&format!("{player_ids}_vs_{enemy_ids}"), players, enemies))
}

/// A side's part of the matchup's id, and its units.
fn side(pack: &Pack, texts: &[String], kinds: &[&'static str]) -> Result<(String, Vec<Fighter>), SetupError> {
    let mut ids = Vec::new();
    let mut fighters = Vec::new();
    for text in texts {
        let (kind, id) = resolve(pack, text, kinds)?;
        ids.push(id);
        match kind {
            Encounter::KIND => fighters.extend(find::<Encounter>(pack, id)?.enemies.clone()),
            Faction::KIND => fighters.push(Fighter { faction: Some(Ref::new(id)), ..Fighter::default() }),
            Deck::KIND => fighters.push(Fighter { deck: Some(Ref::new(id)), ..Fighter::default() }),
            _ => fighters.push(Fighter { enemy: Some(Ref::new(id)), ..Fighter::default() }),
        }
    }
    Ok((ids.join("_"), fighters))
}

fn add_traits(pack: &Pack, matchup: &mut Matchup, traits: Vec<Ref<BossTrait>>) {
    if traits.is_empty() {
        return;
    }
    matchup.enemies = enemy_fighters(pack, matchup);
    matchup.encounter = None;
    let leader = leader_of(pack, &matchup.enemies);
    if let Some(leader) = matchup.enemies.get_mut(leader) {
        leader.traits.extend(traits);
    }
}

/// The unit that wears the piece already, or else the first that can, has it on or has that slot empty.
fn swap_gear(pack: &Pack, players: &mut [Fighter], swap: &Swap) -> Result<(), SetupError> {
    let id = swap.entry.id.as_str();
    let piece = find::<Gear>(pack, id)?;
    let can_wear = |player: &Fighter| {
        let faction = player.faction.as_ref().or_else(|| Some(&pack.get::<Deck>(player.deck.as_ref()?)?.faction));
        piece.faction.is_none() || piece.faction.as_ref() == faction
    };
    let wears_it = |player: &Fighter| worn_gear(pack, player).is_ok_and(|worn| worn.contains(&id));
    let Some(wearer) = players.iter_mut().filter(|player| can_wear(player)).min_by_key(|player| !wears_it(player))
    else {
        return Err(SetupError::request(format!("no player unit can wear `{id}`"), "pick a player of its faction"));
    };
    let mut worn = worn_gear(pack, wearer)?;
    // In a full slot, it takes the place of the oldest piece.
    worn.retain(|&worn| worn != id);
    let is_rival = |worn: &&str| pack.get::<Gear>(worn).is_some_and(|worn| worn.slot == piece.slot);
    let is_full = worn.iter().copied().filter(is_rival).count() >= Settings::room_in(pack, &piece.slot);
    if is_full && let Some(oldest) = worn.iter().position(is_rival) {
        worn.remove(oldest);
    }
    if swap.is_in {
        worn.push(id);
    }
    wearer.gear = worn.into_iter().map(Ref::new).collect();
    wearer.loadout = None;
    Ok(())
}

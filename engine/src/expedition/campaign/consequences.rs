//! Carrying out what the story does.

use dossier_schema::expedition::campaign::{
    Award, Boon, Consequence, Find, Fortification, HookOn, Meter, MeterChange, MeterScope, Moment, Person, Record,
    Share, Tagging, Vow,
};
use dossier_schema::expedition::{Encounter, Passive, Tag, TagGroup, Trial};
use dossier_schema::{Argument, Entry, Joint, Text, phrase};

use super::Campaign;
use super::reading::Scope;
use super::state::{Owner, pairs, share};

const MAX_DEPTH: u8 = 32;

impl<'p> Campaign<'p> {
    pub(super) fn run(&mut self, effects: &'p [Consequence], scope: &Scope<'p>) {
        self.depth += 1;
        for effect in effects {
            if self.fuel == 0 || self.depth > MAX_DEPTH {
                self.fuel = 0;
                break;
            }
            self.fuel -= 1;
            self.carry_out(effect, scope);
        }
        self.depth -= 1;
    }

    /// A role that no one has goes to one of the squad.
    pub(super) fn people(&mut self, person: Option<&Person>, scope: &Scope<'p>) -> Vec<usize> {
        let Some(Person(word)) = person else {
            return match scope.cast.first() {
                Some(&who) => vec![who],
                None => self.state.squad.clone(),
            };
        };
        if let Some(who) = self.person(word, scope) {
            return vec![who];
        }
        match (word.as_str(), self.state.target) {
            ("targeted", Some(who)) => vec![who],
            ("party", _) => self.state.party(),
            ("squad", _) => self.state.squad.clone(),
            _ => self.rng.pick(&self.state.squad).into_iter().collect(),
        }
    }

    fn each(&mut self, person: &Person, scope: &Scope<'p>, act: impl Fn(&mut Self, usize)) {
        for who in self.people(Some(person), scope) {
            act(self, who);
        }
    }

    fn each_share(&mut self, share: &Share, scope: &Scope<'p>, act: impl Fn(&mut Self, usize, i32)) {
        for who in self.people(share.who.as_ref(), scope) {
            let percent = self.value(&share.percent, scope);
            act(self, who, percent);
        }
    }

    fn award(&mut self, award: &Award, scope: &Scope<'p>) {
        let amount = self.value(&award.amount, scope);
        for who in self.people(award.who.as_ref(), scope) {
            self.gain_xp(who, amount);
        }
    }

    fn carry_out(&mut self, effect: &'p Consequence, scope: &Scope<'p>) {
        use Consequence as C;
        let pack = self.world.pack;
        match effect {
            C::Receipt(line) => self.tell(line, scope),
            C::Sequel(sequel) => self.call_sequel(sequel, scope),
            C::Change(change) => self.change(change, scope),
            C::Gold(amount) => self.add_gold(self.value(amount, scope)),
            C::Supplies(amount) => self.add_supplies(self.value(amount, scope)),
            C::Tag(tagging) => self.set_tag(tagging, true, scope),
            C::Untag(tagging) => self.set_tag(tagging, false, scope),
            C::RaiseHook(on) => self.raise_on(on, scope),
            C::ResolveHook(on) => self.resolve_on(on, scope),
            C::MakeVow(id) => self.turn_vow(pack.get(id), Moment::VowMade),
            C::KeepVow(id) => self.turn_vow(pack.get(id), Moment::VowKept),
            C::BreakVow(id) => self.turn_vow(pack.get(id), Moment::VowBroken),
            C::Target(person) => self.target_one_of(person, scope),
            C::Heal(share) => self.each_share(share, scope, Self::heal),
            C::Hurt(share) => self.each_share(share, scope, Self::hurt),
            C::LoseMaxHp(share) => self.each_share(share, scope, Self::lose_max_hp),
            C::Injure(person) => self.each(person, scope, Self::injure),
            C::Treat(care) => {
                for who in self.people(care.who.as_ref(), scope) {
                    self.treat(who, care.tier, care.cure);
                }
            }
            C::Bench(person) => self.each(person, scope, Self::bench),
            C::GivePassive(boon) => self.give_passive(boon, scope),
            C::Fortify(works) => self.fortify(works),
            C::Trial(id) => self.impose_trial(id),
            C::Draw(pool) => self.draw(*pool),
            C::Ambush(id) => {
                self.state.ahead.ambush = pack.get(id);
                event!(self.events, Detail "ambush", "An ambush: {encounter}.", encounter = self.named::<Encounter>(id, |ambush| &ambush.name));
            }
            C::Find(find) => self.find_for(find, scope),
            C::Draft(draft) => self.offer_draft(draft),
            C::Xp(award) => self.award(award, scope),
            C::UpgradeCard(person) => self.each(person, scope, Self::offer_upgrade),
            C::RemoveCard(person) => self.each(person, scope, Self::offer_removal),
            C::Chance(gamble) => {
                let percent = self.value(&gamble.percent, scope);
                let is_hit = self.rng.chance(percent);
                self.run(if is_hit { &gamble.then } else { &gamble.otherwise }, scope);
            }
            C::If(fork) => {
                let holds = self.holds(&fork.condition, scope);
                self.run(if holds { &fork.then } else { &fork.otherwise }, scope);
            }
        }
    }

    fn named<T: Entry>(&self, id: &str, name: fn(&T) -> &Text) -> Argument {
        Argument::named(id, self.world.pack.get(id).map_or(id, |entry| name(entry)))
    }

    /// It leaves at least 1 HP.
    fn hurt(&mut self, who: usize, percent: i32) {
        let member = &mut self.state.members[who];
        let lost = share(member.max_hp, percent).min(member.hp() - 1).max(0);
        member.wounds += lost;
        event!(self.events, Detail "damage", "{unit} loses {amount} HP.", unit = self.world.named(who), amount = lost);
    }

    fn lose_max_hp(&mut self, who: usize, percent: i32) {
        let kept_percent = 100 - percent.clamp(0, 100);
        let member = &mut self.state.members[who];
        let lost = member.max_hp - share(member.max_hp, kept_percent).max(1);
        member.max_hp -= lost;
        member.max_hp_lost = member.max_hp_lost.saturating_add(lost);
        member.wounds = (member.wounds - lost).max(0);
        event!(self.events, Detail "max_hp_lost", "{unit} loses {amount} max HP for good.", unit = self.world.named(who), amount = lost);
    }

    /// The champion always goes.
    fn bench(&mut self, who: usize) {
        if self.state.champion == Some(who) {
            return;
        }
        self.state.members[who].is_benched = true;
        event!(self.events, Detail "benched", "{unit} must sit out.", unit = self.world.named(who));
    }

    fn give_passive(&mut self, boon: &'p Boon, scope: &Scope<'p>) {
        for who in self.people(boon.who.as_ref(), scope) {
            self.state.members[who].passives.push((&boon.passive, boon.lasts));
            event!(self.events, Detail "passive_gained", "{unit} gains the passive {passive}.", unit = self.world.named(who), passive = self.named::<Passive>(&boon.passive, |passive| &passive.name));
        }
    }

    fn fortify(&mut self, works: &'p Fortification) {
        self.state.ahead.fortified.push((&works.passive, works.lasts, works.boss_only));
        event!(self.events, Detail "enemy_fortified", "The enemy gains the passive {passive}.", passive = self.named::<Passive>(&works.passive, |passive| &passive.name));
    }

    fn impose_trial(&mut self, id: &'p str) {
        self.state.ahead.trials.push(id);
        event!(self.events, Detail "trial_in_force", "The trial {trial} is in force.", trial = self.named::<Trial>(id, |trial| &trial.name));
    }

    /// Each one who is named finds something. With no one named, the squad makes one find.
    fn find_for(&mut self, find: &Find, scope: &Scope<'p>) {
        let Some(person) = &find.who else {
            let squad = self.state.squad.clone();
            self.find(find.kind, find.rarity, None, &squad);
            return;
        };
        for who in self.people(Some(person), scope) {
            self.find(find.kind, find.rarity, None, &[who]);
        }
    }

    fn change(&mut self, change: &'p MeterChange, scope: &Scope<'p>) {
        let Some(meter) = self.world.pack.get::<Meter>(&change.meter) else { return };
        let by = self.value(&change.by, scope);
        let to = change.to.as_ref().map(|to| self.value(to, scope));
        let mut told = Vec::new();
        for owner in self.owners(meter, change, scope) {
            let before = self.state.meter(meter, owner);
            self.state.set_meter(meter, owner, to.unwrap_or(before).saturating_add(by));
            let after = self.state.meter(meter, owner);
            if self.events.are_heard() && after != before {
                let who = self.world.name(owner.0);
                let other = self.world.name(owner.1);
                told.push(match meter.of {
                    MeterScope::Campaign => phrase!("{before} → {after}", before, after),
                    MeterScope::Teammate => phrase!("{who} {before} → {after}", who, before, after),
                    MeterScope::Pair => phrase!("{who} and {other} {before} → {after}", who, other, before, after),
                });
            }
        }
        if told.is_empty() {
            return;
        }
        let changes = Argument::list(told, Joint::COMMA);
        event!(self.events, Detail "meter", "{meter}: {changes}.", meter = Argument::named(&meter.id, &meter.name), changes);
        if meter.hidden {
            self.events.hide_last();
        }
    }

    fn owners(&mut self, meter: &Meter, change: &MeterChange, scope: &Scope<'p>) -> Vec<Owner> {
        if meter.of == MeterScope::Campaign {
            return vec![(0, 0)];
        }
        let people = self.people(change.who.as_ref(), scope);
        if meter.of == MeterScope::Teammate {
            return people.into_iter().map(|who| (who, who)).collect();
        }
        let partners = match (&change.with, people.as_slice()) {
            (Some(with), _) => self.people(Some(with), scope),
            (None, &[who]) => match scope.cast.iter().find(|&&other| other != who) {
                Some(&other) => vec![other],
                None => self.state.squad.clone(),
            },
            (None, _) => people.clone(),
        };
        let joins = |who, other| people.contains(&who) && partners.contains(&other);
        pairs(&self.state.party()).filter(|&(who, other)| joins(who, other) || joins(other, who)).collect()
    }

    /// Gold that is found in the field joins the haul. Gold that is lost there comes out of it first.
    pub(super) fn add_gold(&mut self, amount: i32) {
        let state = &mut self.state;
        let to_haul = if state.expedition.is_under_way { amount.max(-state.expedition.haul) } else { 0 };
        state.expedition.haul = state.expedition.haul.saturating_add(to_haul);
        state.gold = state.gold.saturating_add(amount - to_haul).max(0);
        if amount != 0 {
            event!(self.events, Detail "gold", "Gold {change}.", change = Argument::signed(amount));
        }
    }

    pub(super) fn add_supplies(&mut self, amount: i32) {
        self.state.supplies = self.state.supplies.saturating_add(amount).max(0);
        if amount != 0 {
            event!(self.events, Detail "supplies", "Supplies {change}.", change = Argument::signed(amount));
        }
    }

    pub(super) fn heal(&mut self, who: usize, percent: i32) {
        let member = &mut self.state.members[who];
        let healed = share(member.max_hp, percent).min(member.wounds);
        member.wounds = member.wounds.min(member.max_hp).saturating_sub(healed).max(0);
        if healed > 0 {
            event!(self.events, Detail "healed", "{unit} regains {amount} HP.", unit = self.world.named(who), amount = healed);
        }
    }

    fn set_tag(&mut self, tagging: &'p Tagging, is_on: bool, scope: &Scope<'p>) {
        let Some(tag) = self.world.pack.get::<Tag>(&tagging.tag) else { return };
        if tag.group == TagGroup::Flag {
            self.set_flag(tag, is_on);
            return;
        }
        let named = || Argument::named(&tag.id, &tag.name);
        for who in self.people(tagging.who.as_ref(), scope) {
            let tags = &mut self.state.members[who].tags;
            let is_changed = if is_on { tags.insert(&tag.id) } else { tags.remove(&*tag.id) };
            if is_changed && is_on {
                event!(self.events, Detail "tag_gained", "{unit} gains the tag {tag}.", unit = self.world.named(who), tag = named());
            } else if is_changed {
                event!(self.events, Detail "tag_lost", "{unit} loses the tag {tag}.", unit = self.world.named(who), tag = named());
            }
        }
    }

    /// A flag is the writer's own bookkeeping, so the player is not told.
    fn set_flag(&mut self, tag: &'p Tag, is_on: bool) {
        *self.state.record_mut(Record::Flag, &tag.id) = is_on.into();
        if is_on {
            event!(self.events, Detail "flag_set", "The campaign gains the flag {flag}.", flag = Argument::named(&tag.id, &tag.name));
        } else {
            event!(self.events, Detail "flag_cleared", "The campaign loses the flag {flag}.", flag = Argument::named(&tag.id, &tag.name));
        }
        self.events.hide_last();
    }

    fn raise_on(&mut self, on: &HookOn, scope: &Scope<'p>) {
        let Some(hook) = self.world.pack.get(&on.hook) else { return };
        let people = self.people(on.who.as_ref(), scope);
        let who = self.rng.pick(&people);
        let mut others = match &on.with {
            Some(with) => self.people(Some(with), scope),
            None => scope.cast.to_vec(),
        };
        others.retain(|&other| Some(other) != who);
        let other = if on.with.is_some() { self.rng.pick(&others) } else { others.first().copied() };
        self.raise(hook, &Scope { vow: scope.vow, ..Scope::of(who.into_iter().chain(other)) });
    }

    fn resolve_on(&mut self, on: &HookOn, scope: &Scope<'p>) {
        let people = self.people(on.who.as_ref(), scope);
        let partners = on.with.as_ref().map(|with| self.people(Some(with), scope));
        self.close_hooks(|hook| {
            let is_about =
                |group: &Vec<usize>| hook.people.is_empty() || hook.people.iter().any(|who| group.contains(who));
            let is_same_vow = hook.vow.zip(scope.vow).is_none_or(|(own, meant)| own.id == meant.id);
            *hook.def.id == *on.hook && is_about(&people) && partners.as_ref().is_none_or(is_about) && is_same_vow
        });
    }

    fn target_one_of(&mut self, person: &Person, scope: &Scope<'p>) {
        let people = self.people(Some(person), scope);
        if let Some(who) = self.rng.pick(&people) {
            self.target(who);
        }
    }

    pub(super) fn target(&mut self, who: usize) {
        if self.state.target != Some(who) {
            self.state.target = Some(who);
            event!(self.events, Detail "targeted", "{rival} now targets {unit}.", rival = &self.world.rules.rival, unit = self.world.named(who));
            self.fire(Moment::Targeted, &Scope::of([who]));
        }
    }

    /// Only a vow that stands can be kept or broken, and only one that does not can be made.
    fn turn_vow(&mut self, vow: Option<&'p Vow>, moment: Moment) {
        let Some(vow) = vow else { return };
        let is_made = moment == Moment::VowMade;
        let stands = self.state.record(Record::Vow, &vow.id) != 0;
        if stands == is_made {
            return;
        }
        *self.state.record_mut(Record::Vow, &vow.id) = is_made.into();
        let named = || Argument::named(&vow.id, &vow.name);
        match moment {
            Moment::VowMade => event!(self.events, Detail "vow_made", "The vow {vow} is made.", vow = named()),
            Moment::VowKept => {
                *self.state.record_mut(Record::Kept, &vow.id) = 1;
                event!(self.events, Detail "vow_kept", "The vow {vow} is kept.", vow = named());
            }
            _ => {
                *self.state.record_mut(Record::Broken, &vow.id) = 1;
                event!(self.events, Detail "vow_broken", "The vow {vow} is broken.", vow = named());
            }
        }
        self.fire(moment, &Scope { vow: Some(vow), ..Scope::default() });
    }
}

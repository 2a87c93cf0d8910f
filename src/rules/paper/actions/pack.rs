//! What someone carries: using an item, with a check or without, and changing gear.

use crate::rules::draft::Plan;
use crate::rules::paper::{
    Act, Battle, Breadth, CombatantId, Deed, Held, HeldId, Item, Note, Play, Purpose, Refusal, Shop, Sort,
    Step, Use, Work, play,
};
use crate::rules::{Draft, Topic};

impl Battle {
    pub fn held(&self, me: CombatantId, id: HeldId) -> Result<&Item, Refusal> {
        self[me].pack.iter().find(|held| held.id == id).map(|held| &held.item).ok_or(Refusal::NoItems)
    }

    /// The first of each kind that is `wanted`.
    pub(super) fn kinds(&self, me: CombatantId, is_wanted: impl Fn(&Held) -> bool) -> Vec<HeldId> {
        let wanted: Vec<_> = self[me].pack.iter().filter(|held| is_wanted(held)).collect();
        let is_first =
            |&(place, held): &(usize, &&Held)| wanted[..place].iter().all(|other| other.item != held.item);
        wanted.iter().enumerate().filter(is_first).map(|(_, held)| held.id).collect()
    }

    pub(super) fn take_out(&mut self, me: CombatantId, id: HeldId) {
        self[me].pack.retain(|held| held.id != id);
    }

    pub(in crate::rules) fn must_have_a_slot(&self, me: CombatantId) -> Result<(), Refusal> {
        if self[me].pack.len() < self.rules.build.slots { Ok(()) } else { Err(Refusal::PackFull(me)) }
    }

    pub(in crate::rules) fn stow(&mut self, me: CombatantId, item: Item, step: &mut Step) {
        step.note(me, Note::Gets(item.clone()));
        let id = HeldId(self.serial());
        self[me].pack.push(Held { id, item });
    }

    pub(in crate::rules) fn plan_item(
        &self,
        me: CombatantId,
        has_a_skill: bool,
        choice: &Draft,
    ) -> Plan<Play> {
        if self[me].is_enemy() {
            self.must_be_able_to_attack(me)?
        } else {
            self.must_be_free_to_act(me)?
        }
        let usable = self.kinds(me, |held| held.item.is_usable());
        usable.first().ok_or(Refusal::NoItems)?;
        choice.ask(Topic::Item).confirmed().leading(usable, |id| {
            let item = self.held(me, id)?.clone();
            let targets: Vec<_> = match item.sort {
                Sort::Attack => self.must_be_in_battle().map(|()| self.foes(me).collect())?,
                _ => [me].into_iter().chain(self.group(me).filter(|&id| id != me)).collect(),
            };
            let ask = choice.ask(Topic::Target);
            let is_one_of_a_kind = item.breadth == Breadth::All
                || item.breadth == Breadth::Group
                    && targets.iter().all(|&id| self[id].side == self[targets[0]].side);
            let target =
                if is_one_of_a_kind { ask.always(targets.first().copied()) } else { ask }.among(targets)?;
            let with_a_check = choice.ask(Topic::Check).usually(has_a_skill).among(
                [false, true]
                    .into_iter()
                    .filter(|&rolls| if rolls { !self[me].is_enemy() } else { !has_a_skill }),
            )?;
            play(move |battle, step| {
                let haste = battle.act(me, Act::Item { name: item.name.clone(), target }, step);
                battle.take_out(me, id);
                if !item.for_the_gm.is_empty() {
                    step.note(me, Note::ForTheGm(item.for_the_gm.clone()));
                }
                match (with_a_check, item.sort) {
                    (false, _) => battle.deliver(battle.deed_of(me, &item, target), step),
                    (true, sort) => {
                        let call =
                            battle.call(if sort == Sort::Attack { Use::Aim } else { Use::Medicine }, haste);
                        battle.check(me, &call, Purpose::Item { item, target }, step);
                    }
                }
            })
        })
    }

    pub fn deed_of(&self, me: CombatantId, item: &Item, target: CombatantId) -> Deed {
        let targets: Vec<_> = match item.breadth {
            Breadth::One => vec![target],
            Breadth::Group => {
                self.group(target).filter(|&id| self[id].is_up() || item.sort != Sort::Attack).collect()
            }
            Breadth::All => self.foes(me).collect(),
        };
        Deed::new(me, item.name.clone(), item.payload.clone(), targets)
    }

    pub(in crate::rules) fn make_the_most_of(
        &mut self,
        me: CombatantId,
        item: Item,
        target: CombatantId,
        grades: u32,
        step: &mut Step,
    ) {
        if grades == 0 {
            return step.note(me, Note::Wasted(item.name));
        }
        let (deed, risk) =
            (self.deed_of(me, &item, target), Some(grades).filter(|&grades| grades < self.rules.clean));
        self.open_shop(Shop { points: grades, deed, work: Work::Item { item, risk, is_kept: false } });
    }

    /// What a backfire is, and how likely, is for a referee to say. With none, an attack falls on its user and a medicine spoils.
    pub(in crate::rules) fn finish_with_item(
        &mut self,
        deed: Deed,
        item: Item,
        risk: Option<u32>,
        is_kept: bool,
        step: &mut Step,
    ) {
        let me = deed.by;
        let backfires = match risk {
            Some(_) if self.scene.refereed => {
                step.note(me, Note::CouldBackfire);
                false
            }
            Some(grades) => step.dice.roll(6) <= self.rules.clean - grades,
            None => false,
        };
        if backfires {
            step.note(me, Note::Backfires);
            self.deliver(
                Deed::new(me, deed.name, deed.payload, (item.sort == Sort::Attack).then_some(me)),
                step,
            );
        } else {
            self.deliver(deed, step);
        }
        if is_kept {
            self.stow(me, item, step);
        }
    }

    /// One piece of gear is equipped at a time. A good check makes the change free.
    pub(in crate::rules) fn plan_equipping(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_free_to_act(me)?;
        let gear = self[me].pack.iter().filter(|held| held.item.is_gear()).map(|held| Some(held.id));
        let others: Vec<_> = gear.chain([None]).filter(|&id| id != self[me].worn).collect();
        others.first().ok_or(Refusal::NoGear)?;
        let worn = choice.ask(Topic::Item).confirmed().among(others)?;
        let name = worn.map(|id| self.held(me, id)).transpose()?.map(|item| item.name.clone());
        play(move |battle, step| {
            let haste = battle.act(me, Act::Equip(name), step);
            battle[me].worn = worn;
            if !battle.is_lull() {
                battle.check(me, &battle.call(Use::Swap, haste), Purpose::Equip, step);
            }
        })
    }
}

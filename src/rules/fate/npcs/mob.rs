//! Mobs: nameless minions who take one turn and one hit between them. The heaviest stands for the rest.

use crate::rules::draft::{Plan, none_or};
use crate::rules::fate::{
    Anchor, Aspect, BoxId, CharacterId, Command, Conflict, Event, Frame, Hit, Kind, Part, Refusal, Spill,
    Step, Way, options,
};
use crate::rules::{Draft, Topic};

impl Conflict {
    /// Whoever stands for `id` on the board.
    pub fn unit(&self, id: CharacterId) -> CharacterId {
        self.character(id).follows.unwrap_or(id)
    }

    /// `id`, and those whom it stands for.
    pub fn members(&self, id: CharacterId) -> impl Iterator<Item = CharacterId> {
        self.everyone().filter(move |&other| other == id || self.character(other).follows == Some(id))
    }

    /// The order in which a mob falls. Whoever stands for it is last.
    pub(in crate::rules) fn weakest_first(&self, id: CharacterId) -> Vec<CharacterId> {
        let mut members: Vec<_> = self.members(id).collect();
        let toughness =
            |member| self.boxes(member).filter(|&(.., marked)| !marked).map(|(_, value, _)| value).max();
        members.sort_by_key(|&member| (member == id, self.sheet(member).weight(), toughness(member)));
        members
    }

    /// Taking out a member uses one more than it could have absorbed, and the rest goes on to the next, and
    /// then to their leader.
    pub(in crate::rules) fn hit_mob(&mut self, place: usize, step: &mut Step) {
        let Frame::Absorb(hit) = self.take_frame(place) else { return };
        let (mut left, spill, leader) = (hit.damage, self.rules().harm.mobs, self.status(hit.target).leader);
        for member in self.weakest_first(hit.target) {
            let clear: Vec<_> = self.boxes_for(member, hit.harm, false).collect();
            let most = match spill {
                Spill::OneBox => clear.last().map_or(0, |&(_, value)| value),
                Spill::PastTheLast => clear.len() as u32,
                Spill::AtTheLast => clear.len().saturating_sub(1) as u32,
            };
            if left <= most {
                return self.graze(Hit { target: member, ..hit }, left, &clear, step);
            }
            left -= 1 + most;
            self.fell(member, hit, left, step);
            if left == 0 {
                return;
            }
        }
        if let Some(target) = leader.filter(|&id| self.is_in(id)).map(|id| self.victim(id, hit.harm)) {
            self.strike(
                Hit { target, damage: left, is_on_a_mob: self.members(target).count() > 1, ..hit },
                step,
            );
        }
    }

    fn graze(&mut self, hit: Hit, damage: u32, clear: &[(BoxId, u32)], step: &mut Step) {
        if self.rules().harm.mobs != Spill::OneBox {
            step.tell(Event::Filled { of: hit.target, harm: hit.harm, boxes: damage });
            clear.iter().take(damage as usize).for_each(|&(which, _)| self.mark(hit.target, which, true));
        } else if let Some(&(which, value)) = clear.iter().find(|&&(_, value)| value >= damage) {
            step.tell(Event::Absorbed { hit, value });
            self.mark(hit.target, which, true);
        }
        options::all().for_each(|rule| rule.absorbed(self, hit, Way::default(), step));
    }

    /// Takes out a minion or an NPC, with so much of the hit to spare.
    pub(in crate::rules) fn fell(&mut self, id: CharacterId, hit: Hit, overflow: u32, step: &mut Step) {
        if !options::all().any(|rule| rule.fell(self, id, hit, overflow, step)) {
            step.tell(Event::TakenOut(id));
            self.lose_minion(id, step);
        }
    }

    fn could_mob(&self, this: CharacterId, that: CharacterId) -> bool {
        let npc = |id| Some(self.character(id).part).filter(|part| matches!(part, Part::Npc(_)));
        let kin = |id| {
            (self.side(id), self.zone(id), self.has_acted(id), self.is_nameless(id), self.status(id), npc(id))
        };
        self.is_nameless(this) && kin(this) == kin(that) && self.unit(this) != self.unit(that)
    }

    /// Left to themselves, they make one mob in each zone.
    pub(in crate::rules) fn form_mobs(&mut self) {
        for id in self.everyone() {
            let is_loose = |&id: &CharacterId| {
                !self.character(id).keeps_apart && self.unresolved().all(|it| it.actor != id)
            };
            let earlier =
                self.standing().filter(is_loose).find(|&other| other < id && self.could_mob(id, other));
            if let Some(earlier) = earlier.filter(|_| self.is_in(id) && self.unit(id) == id && is_loose(&id))
            {
                self.merge(id, earlier);
            }
        }
    }

    fn merge(&mut self, this: CharacterId, that: CharacterId) {
        let is_heavier = self.sheet(this).weight() > self.sheet(that).weight();
        let (leader, follower) = if is_heavier { (this, that) } else { (that, this) };
        for member in self.members(follower).collect::<Vec<_>>() {
            self.character_mut(member).follows = Some(leader);
        }
        let theirs = self.scene.aspects.extract_if(.., |aspect| aspect.on == Anchor::On(follower));
        for aspect in theirs.collect::<Vec<_>>() {
            let is_twin = |it: &&mut Aspect| {
                (it.on, it.kind, &it.text) == (Anchor::On(leader), Kind::Character, &aspect.text)
            };
            match self.scene.aspects.iter_mut().find(is_twin) {
                Some(twin) => aspect.free.iter().for_each(|&(holder, count)| twin.add_free(holder, count)),
                None => self.scene.aspects.push(Aspect { on: Anchor::On(leader), ..aspect }),
            }
        }
    }

    /// Takes one minion out of its mob. If it stood for the mob, another does now.
    pub(in crate::rules) fn detach(&mut self, id: CharacterId) {
        let (leader, keeps_apart) = (self.unit(id), self.character(self.unit(id)).keeps_apart);
        let rest: Vec<_> = self.weakest_first(leader).into_iter().filter(|&member| member != id).collect();
        self.character_mut(id).follows = None;
        let Some((&heir, followers)) = rest.split_last() else { return };
        followers.iter().for_each(|&member| self.character_mut(member).follows = Some(heir));
        (self.character_mut(heir).follows, self.character_mut(heir).keeps_apart) = (None, keeps_apart);
        for (unit, others) in [(heir, vec![id]), (id, rest.clone())] {
            others.into_iter().for_each(|other| self.undress(unit, &self.sheet(other).clone()));
            self.dress(unit);
        }
    }

    /// On a boss's turn, one minion who has yet to act joins a mob beside it, or with none, stands alone.
    pub(in crate::rules) fn plan_regrouping(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_have_turn(me)?;
        let units = || self.team(me).filter(|&id| self.is_nameless(id) && !self.has_acted(id));
        if self.scene.turn.active != me || units().next().is_none() {
            return Err(Refusal::NothingToRegroup.into());
        }
        choice.ask(Topic::Who).leading(units().flat_map(|unit| self.members(unit)), |who| {
            let into = choice.ask(Topic::Target).checked(none_or(units()), |into| {
                let is_alone = self.members(self.unit(who)).count() == 1;
                if into.map_or(!is_alone, |into| self.could_mob(who, into)) {
                    Ok(())
                } else {
                    Err(Refusal::NothingToRegroup)
                }
            })?;
            Ok(Command::Regroup { who, into })
        })
    }

    pub(in crate::rules) fn regroup(&mut self, who: CharacterId, into: Option<CharacterId>, step: &mut Step) {
        self.detach(who);
        self.character_mut(who).keeps_apart = into.is_none();
        if let Some(into) = into {
            self.merge(who, into);
        }
        self.asking.clear();
        step.tell(Event::Regrouped { who, into });
    }
}

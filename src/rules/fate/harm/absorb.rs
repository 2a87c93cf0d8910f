//! Taking a hit: with stress, with consequences, or by being taken out.

use crate::rules::draft::Plan;
use crate::rules::fate::{
    Absorbing, Anchor, Aspect, AspectId, CharacterId, Command, Conflict, Event, Frame, Hit, Kind, Moment,
    Refusal, Reserve, Scar, SlotId, Step, Way, options,
};
use crate::rules::{Blank, Draft, Field, Text, Topic};

pub struct Absorption {
    place: usize,
    way: Way,
    wounds: Vec<Text>,
    /// The aspect that an extreme consequence takes the place of.
    replaces: Option<AspectId>,
}

impl Conflict {
    pub fn reserve_for(&self, hit: Hit) -> Reserve {
        let reserve = self.reserve(hit.target, hit.harm);
        match hit.least_wound {
            Some(_) => reserve.without_boxes().banded(),
            None if hit.needs_a_wound => reserve.without_boxes(),
            None => reserve,
        }
    }

    pub fn ways(&self, hit: Hit) -> Vec<Way> {
        self.reserve_for(hit).ways(hit.least_wound.unwrap_or(hit.damage))
    }

    /// How much of a hit is more than its target could possibly absorb.
    pub(in crate::rules) fn overkill(&self, hit: Hit) -> u32 {
        hit.damage.saturating_sub(self.reserve(hit.target, hit.harm).capacity())
    }

    pub(in crate::rules) fn hit_on(&self, me: CharacterId) -> Result<(usize, Hit), Refusal> {
        if let (place, Frame::Absorb(hit)) = self.asked_at(me)? {
            Ok((place, *hit))
        } else {
            Err(Refusal::NotAsked)
        }
    }

    /// The aspects, one of which a way would replace. A high concept is safe.
    fn at_stake(&self, hit: Hit, way: Way) -> Vec<AspectId> {
        let is_extreme = way.slots().any(|slot| self.slot_rule(slot).recovery.scar == Scar::Replaces);
        let is_open = |it: &&Aspect| {
            it.on == Anchor::On(hit.target)
                && !it.hidden
                && matches!(it.kind, Kind::Character | Kind::Trouble)
        };
        self.scene
            .aspects
            .iter()
            .rev()
            .filter(|_| is_extreme)
            .filter(is_open)
            .map(|aspect| aspect.id)
            .collect()
    }

    pub(in crate::rules) fn plan_absorb(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        let (place, hit) = self.hit_on(me)?;
        let way = choice.ask(Topic::Way).among(self.ways(hit))?;
        let at_stake = Some(self.at_stake(hit, way)).filter(|aspects| !aspects.is_empty());
        let replaces = at_stake.map(|aspects| choice.ask(Topic::Aspect).among(aspects)).transpose()?;
        let fields: Vec<_> = way
            .wounds()
            .iter()
            .map(|slots| Field::phrase(Blank { topic: Topic::Slot, nth: slots[0].0 }))
            .collect();
        Ok(Command::Absorb(Absorption { place, way, wounds: choice.write_each(&fields)?, replaces }))
    }

    /// A player may choose not to absorb a hit that they could.
    pub(in crate::rules) fn plan_fall(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        let (place, _) = self.hit_on(me)?;
        choice.ask(Topic::Confirm).confirmed().among([true])?;
        Ok(Command::Fall(place))
    }

    /// Nobody is asked about a hit that leaves them no choice but to fall, or one that a minion or morale takes with a box.
    pub(in crate::rules) fn absorb_unasked(&mut self, step: &mut Step) -> bool {
        let hits =
            self.live().filter_map(
                |(place, frame)| if let Frame::Absorb(hit) = frame { Some((place, *hit)) } else { None },
            );
        let hits: Vec<_> = hits.collect();
        for (nth, &(place, hit)) in hits.iter().enumerate() {
            // What an earlier hit on the same target uses up decides how this one can be taken.
            if hits[..nth].iter().any(|(_, earlier)| earlier.target == hit.target) {
                continue;
            }
            let is_personal = self.is_fighter(hit.target) && !self.rules().is_morale(hit.harm);
            match self.ways(hit).first() {
                _ if !self.is_in(hit.target) || self.track(hit.target, hit.harm).is_none() => {
                    _ = self.take_frame(place)
                }
                _ if self.is_nameless(hit.target) => self.hit_mob(place, step),
                None if self.may_burn(hit.target).is_ok()
                    || self.last_resorts(hit.target).next().is_some() =>
                {
                    continue;
                }
                None => self.fall(place, step),
                Some(&way) if self.has_had_enough(hit.target, way) => self.give_in(place, step),
                Some(&way)
                    if self.is_unattended(hit.target) || !is_personal && way.slots().next().is_none() =>
                {
                    self.absorb(self.unworded(place, hit, way), step);
                }
                Some(_) => continue,
            }
            return true;
        }
        false
    }

    pub(in crate::rules) fn unworded(&self, place: usize, hit: Hit, way: Way) -> Absorption {
        let wounds = way.wounds().iter().map(|slots| self.slot_rule(slots[0]).unworded.clone()).collect();
        Absorption { place, way, wounds, replaces: self.at_stake(hit, way).first().copied() }
    }

    pub(in crate::rules) fn absorb(
        &mut self,
        Absorption { place, way, wounds, replaces }: Absorption,
        step: &mut Step,
    ) {
        let Frame::Absorb(hit) = self.take_frame(place) else { return };
        self.take_stress(hit, way, step);
        let mut taken = Vec::new();
        for (slots, text) in way.wounds().into_iter().zip(wounds) {
            taken.push((self.slot_rule(slots[0]).absorbs, self.take_wound(hit, &slots, text, step)));
        }
        if let Some(aspect) = replaces.and_then(|id| self.take_away(id)) {
            step.tell(Event::Replaced(aspect));
        }
        options::all().for_each(|rule| rule.absorbed(self, hit, way, step));
        if let Some(&(_, worst)) =
            taken.iter().max().filter(|&&(_, id)| !hit.needs_a_wound && self.may_worsen(hit, id))
        {
            self.push_after_hits(Frame::Worsen(hit, worst));
        }
    }

    fn take_stress(&mut self, hit: Hit, way: Way, step: &mut Step) {
        let boxes = self.reserve_for(hit).boxes_of(way);
        boxes.iter().for_each(|&(which, _)| self.mark(hit.target, which, true));
        let is_flat = self.rules().absorbing_for(self.sheet(hit.target)) == Absorbing::ManyBoxes;
        for run in boxes.chunk_by(|(a, _), (b, _)| a.harm == b.harm) {
            let (which, value) = run[0];
            step.tell(if is_flat {
                Event::Filled { of: hit.target, harm: which.harm, boxes: run.len() as u32 }
            } else {
                Event::Absorbed { hit, value }
            });
        }
    }

    /// Whoever dealt it gets a free invoke, unless it puts out a module.
    pub(in crate::rules) fn take_wound(
        &mut self,
        hit: Hit,
        slots: &[SlotId],
        text: Text,
        step: &mut Step,
    ) -> AspectId {
        let on = if self.slot_rule(slots[0]).is_collateral { Anchor::Arena } else { Anchor::On(hit.target) };
        let quirk = options::all().find_map(|rule| rule.wound_quirk(self, hit, slots[0]));
        let mut aspect = Aspect { maker: hit.by, quirk, ..self.new_aspect(Kind::Consequence, text, on) };
        let (id, pickers) = (aspect.id, self.disablers(hit, slots[0]));
        let is_paid_in_modules =
            !pickers.is_empty() && pickers.len() == self.slot_rule(slots[0]).disables.len();
        if let Some(by) = hit.by.filter(|&by| self.can_hold_invokes(by) && !is_paid_in_modules) {
            aspect.set_free(Some(self.side(by)), self.within_hoard(by, 1, step));
        }
        self.wound(hit.target, slots[0], aspect, Some(hit.harm), step);
        slots[1..].iter().for_each(|&slot| self.fill_slot(hit.target, slot, id, Some(hit.harm)));
        self.claim_wording(hit.target, id);
        self.set_off(Moment::Wounded, hit.target, hit.by, Some(hit.harm));
        pickers
            .into_iter()
            .rev()
            .for_each(|by| self.push_after_hits(Frame::Disable { by, of: hit.target, wound: id }));
        id
    }
}

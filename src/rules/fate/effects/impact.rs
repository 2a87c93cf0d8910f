//! Carrying out the effects that happen.

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::fate::{
    Action, ActionId, Anchor, Aspect, Barrier, CharacterId, Conflict, Deed, Effect, Event, Frame, Harm,
    Heading, Hit, Impact, Income, Kind, Origin, Passage, Picks, Quirk, SkillId, Step, StuntId, Whom, ZoneId,
    options,
};

/// Where an impact comes from.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    pub name: Text,
    /// Who answers for it, and gets its free invokes. Nobody does for a hazard, an event's arrival or a GM.
    pub by: Option<CharacterId>,
    /// Whom it calls "me", and the stunt of theirs that it is.
    pub me: Option<CharacterId>,
    pub stunt: Option<StuntId>,
    /// Who is on the other side of whatever set it off.
    pub other: Option<CharacterId>,
    pub zone: Option<ZoneId>,
}

impl Conflict {
    /// The cause of something that a character does.
    pub(in crate::rules) fn doing_of(&self, me: CharacterId, name: Text) -> Cause {
        Cause { name, by: Some(me), me: Some(me), zone: Some(self.zone(me)), ..Cause::default() }
    }

    /// Everyone whom it could fall on. An event passes over the NPCs that it has brought.
    pub(super) fn within_reach(&self, cause: &Cause, whom: Whom) -> Vec<CharacterId> {
        let all =
            self.standing().filter(|&id| self.master(id).is_some() || cause.me.is_some() || self.is_npc(id));
        let is_there = |&id: &CharacterId| Some(self.zone(id)) == cause.zone;
        match (whom, cause.me) {
            (Whom::Me | Whom::Scene, me) => Vec::from_iter(me),
            (Whom::Opponent, Some(me)) if cause.other.is_none() => {
                self.opponents(me).filter(|&id| self.must_be_visible(id).is_ok()).collect()
            }
            (Whom::Opponent, _) => Vec::from_iter(cause.other.filter(|&id| self.is_in(id))),
            (Whom::Ally, me) => all.filter(|&id| me.is_some_and(|me| self.is_ally(me, id))).collect(),
            (Whom::Foes, me) => all
                .filter(is_there)
                .filter(|&id| me.is_none_or(|me| self.side(me) != self.side(id)))
                .collect(),
            (Whom::ThoseThere, _) => all.filter(is_there).collect(),
            (Whom::Everyone, _) => all.collect(),
            (Whom::Someone, _) => self.standing_fighters().collect(),
        }
    }

    fn targets(&self, cause: &Cause, impact: &Impact, step: &mut Step) -> Vec<CharacterId> {
        let mut all = self.within_reach(cause, impact.whom);
        match (impact.picks.target, impact.whom) {
            (Some(target), _) => return Vec::from_iter(Some(self.unit(target)).filter(|&id| self.is_in(id))),
            (_, Whom::Someone) => return Vec::from_iter(all.get(step.dice.lot(all.len().max(1))).copied()),
            (_, Whom::Opponent | Whom::Ally) => all.truncate(1),
            _ => {}
        }
        all
    }

    /// Hits and attacks come last, and wait for any dice that are on the table.
    pub(in crate::rules) fn befall(&mut self, cause: &Cause, impact: &Impact, step: &mut Step) {
        let (targets, id) = (self.targets(cause, impact, step), ActionId(self.serial()));
        let is_a_blow = |effect: &&Effect| matches!(effect, Effect::Hit { .. } | Effect::Attack { .. });
        let is_on_the_scene = |effect: &&Effect| effect.is_for_nobody(impact.whom);
        for effect in impact.effects.iter().filter(is_on_the_scene) {
            self.affect_the_scene(cause, effect, &impact.picks, step);
        }
        for &target in &targets {
            for effect in impact.effects.iter().filter(|it| !is_a_blow(it) && !is_on_the_scene(it)) {
                if self.would_affect(cause, effect, target).is_ok() {
                    self.affect(cause, effect, (target, &impact.picks), step);
                }
            }
        }
        let is_calm = self.is_calm();
        for blow in impact.effects.iter().filter(is_a_blow) {
            for &target in &targets {
                match *blow {
                    _ if !self.is_in(target) => {}
                    _ if !is_calm => self.put_off(cause.clone(), Impact::on(target, vec![blow.clone()])),
                    Effect::Hit { harm, shifts } => self.deal(cause, id, (target, harm, shifts), step),
                    Effect::Attack { harm, effort } => self.menace(cause, id, (target, harm, effort)),
                    _ => {}
                }
            }
        }
    }

    fn affect_the_scene(&mut self, cause: &Cause, effect: &Effect, picks: &Picks, step: &mut Step) {
        match effect {
            Effect::Aspect { text, free } => self.put_aspect(cause, (text, Anchor::Arena), *free, step),
            Effect::Removes(name) => {
                let named = || self.removable(name).next().filter(|_| !name.is_empty());
                let found = picks.aspect.as_ref().map(|it| it.id).or_else(named);
                found.into_iter().for_each(|aspect| self.remove_aspect(aspect, step));
            }
            Effect::Ticks(name) => {
                self.countdown_named(name).into_iter().for_each(|event| self.mark_box(event, step))
            }
            Effect::Refers(text) => {
                step.tell(Event::Referred { name: cause.name.clone(), text: text.clone() });
                self.refer(cause, text.clone());
            }
            _ => {}
        }
    }

    fn affect(
        &mut self,
        cause: &Cause,
        effect: &Effect,
        (target, picks): (CharacterId, &Picks),
        step: &mut Step,
    ) {
        let picked = self
            .subjects(effect, target)
            .into_iter()
            .find(|&id| picks.aspect.as_ref().is_none_or(|it| it.id == id));
        match (effect, picked) {
            (&Effect::Moves(heading), _) => {
                let zones = self.headed_for(target, heading, cause.zone);
                let place = if heading == Heading::Random { step.dice.lot(zones.len()) } else { 0 };
                self.relocate(
                    target,
                    picks.zone.filter(|zone| zones.contains(zone)).unwrap_or(zones[place]),
                    step,
                );
            }
            (Effect::Aspect { text, free }, _) => {
                self.put_aspect(cause, (text, Anchor::On(target)), *free, step)
            }
            (&Effect::Bars(rating), _) => {
                let passage =
                    Some(Passage::Barrier(Barrier { cross: rating, clear: rating, is_solid: false }));
                let plain =
                    self.new_aspect(Kind::Situation, cause.name.clone(), Anchor::Zone(self.zone(target)));
                self.place(
                    Aspect { passage, quirk: cause.me.map(Quirk::Lapses), maker: cause.by, ..plain },
                    step,
                );
            }
            (Effect::Boost(text), _) => self.grant_boost(target, text.clone(), step),
            (Effect::Drops, Some(gear)) => self.drop_gear(gear, step),
            (&Effect::Clears { harm, boxes }, _) => self.heal(target, harm, boxes, step),
            (Effect::Mends { .. }, Some(wound))
                if !options::all().any(|rule| rule.mend(self, wound, step)) =>
            {
                let milder = self.slot_of(wound).and_then(|slot| self.better_slot(target, slot).ok());
                milder.into_iter().for_each(|to| self.reslot(target, wound, to, step));
            }
            (Effect::Shrugs(_), Some(wound)) => {
                let Some(aspect) = self.aspect_mut(wound) else { return };
                aspect.quirk = Some(Quirk::Shrugged);
                step.tell(Event::Shrugged(aspect.public()));
            }
            (Effect::Vanishes { boost, found_by }, _) => {
                let (quirk, free) = (Some(Quirk::Veil(*found_by)), vec![(Some(self.side(target)), 1)]);
                let veil =
                    Aspect { quirk, free, ..self.new_aspect(Kind::Boost, boost.clone(), Anchor::On(target)) };
                self.place(veil, step);
            }
            (&Effect::Points(points @ 0..), _) => {
                self.earn(target, points.unsigned_abs(), Income::Event, step)
            }
            (&Effect::Points(points), _) => {
                let currency = self.earned_currency();
                self.charge(target, currency, points.unsigned_abs().min(self.points(target, currency)), step);
            }
            (Effect::Counter { name, by, most }, _) => self.count(target, name, *by, *most, step),
            (&Effect::Initiative(initiative), _) => self.status_mut(target).initiative = Some(initiative),
            (Effect::Concedes, _) => self.give_up(target, Text::default(), step),
            _ => {}
        }
    }

    fn put_aspect(&mut self, cause: &Cause, (text, on): (&Text, Anchor), free: u32, step: &mut Step) {
        let text = if text.is_empty() { &cause.name } else { text }.clone();
        let twin =
            self.scene.aspects.iter().find(|it| it.on == on && it.text == text && it.kind == Kind::Situation);
        match (twin.filter(|it| !it.hidden).map(|it| it.id), cause.by) {
            (Some(twin), Some(by)) => self.grant_invokes(twin, by, free, step),
            (Some(_), None) => {}
            _ if self.must_have_room().is_err() => {}
            (None, Some(by)) => _ = self.place_advantage((text, on), (by, free), step),
            (None, None) => {
                let mut aspect = self.new_aspect(Kind::Situation, text, on);
                aspect.set_free(None, free);
                self.place(aspect, step);
            }
        }
    }

    fn deal(
        &mut self,
        cause: &Cause,
        id: ActionId,
        (target, harm, shifts): (CharacterId, Harm, u32),
        step: &mut Step,
    ) {
        let (by, target) =
            (cause.by.filter(|&by| self.side(by) != self.side(target)), self.victim(target, harm));
        let is_on_a_mob = self.members(target).count() > 1;
        self.strike(Hit { is_on_a_mob, ..Hit::new(id, by, target, harm, shifts) }, step);
    }

    fn menace(&mut self, cause: &Cause, id: ActionId, (rival, harm, effort): (CharacterId, Harm, i32)) {
        // Nobody rolls it, but an action has a skill.
        let skill = self.rules().skill_ids().find(|&id| self.rules().skill(id).attack(harm).is_some());
        let actor = cause.by.filter(|&by| self.is_in(by)).unwrap_or(rival);
        let plain = Action::new(actor, skill.unwrap_or(SkillId(0)), Deed::Attack(harm));
        self.disputes.latest = Some(id);
        self.push(Frame::Defend(Action {
            id,
            rival,
            origin: Origin::Hazard(cause.name.clone(), effort),
            ..plain
        }));
    }
}

impl Effect {
    /// Whether it happens once, and not to each of those whom its impact falls on.
    pub fn is_for_nobody(&self, whom: Whom) -> bool {
        matches!(self, Self::Removes(_) | Self::Ticks(_) | Self::Refers(_) | Self::FreeDetail)
            || whom == Whom::Scene && matches!(self, Self::Aspect { .. })
    }
}

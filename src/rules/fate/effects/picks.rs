//! Whether an effect has anything to work on, and the questions that it leaves to its user.

use crate::names;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    AspectId, Cause, CharacterId, Conflict, Effect, Heading, Picks, Quirk, Refusal, Stunt, Whom, ZoneId,
};
use crate::rules::{Draft, Topic};

impl Conflict {
    /// The aspects that could be removed: those of this name, or with none, any. The newest come first.
    pub(super) fn removable(&self, name: &str) -> impl Iterator<Item = AspectId> {
        let open = self.scene.aspects.iter().rev().filter(|it| !it.hidden);
        open.filter(move |it| match name {
            "" => it.kind.is_situational(),
            name => {
                names::same(&it.text, name)
                    && (it.kind.is_situational() || matches!(it.quirk, Some(Quirk::Veil(_))))
            }
        })
        .map(|it| it.id)
    }

    /// The aspects of `target` that an effect could be about.
    pub(super) fn subjects(&self, effect: &Effect, target: CharacterId) -> Vec<AspectId> {
        let wounds = |size| {
            let small = self
                .wounds(target)
                .into_iter()
                .filter(move |&(_, slot)| self.slot_rule(slot).absorbs <= size);
            small
                .map(|(wound, _)| wound)
                .filter(|&wound| self.aspect(wound).is_some_and(|it| it.quirk.is_none()))
        };
        match *effect {
            Effect::Drops => self.carried(target).map(|gear| gear.id).collect(),
            Effect::Shrugs(up_to) | Effect::Mends { up_to, .. } => wounds(up_to).collect(),
            Effect::Removes(ref name) => self.removable(name).collect(),
            _ => Vec::new(),
        }
    }

    fn may_be_about(&self, effect: &Effect, target: CharacterId, aspect: AspectId) -> Result<(), Refusal> {
        match (effect, self.slot_of(aspect)) {
            (&Effect::Mends { harm, .. }, Some(slot)) if slot.harm.is_none_or(|cause| cause == harm) => {
                self.better_slot(target, slot).map(drop)
            }
            (Effect::Mends { .. }, _) => Err(Refusal::NoSuchWound),
            _ => Ok(()),
        }
    }

    /// Why an effect would do nothing to `target`, if it would not.
    pub(super) fn would_affect(
        &self,
        cause: &Cause,
        effect: &Effect,
        target: CharacterId,
    ) -> Result<(), Refusal> {
        let unless = |is_moot, why| if is_moot { Err(why) } else { Ok(()) };
        let may_mend = |harm| match cause.by.zip(cause.stunt) {
            Some(stunt) => self.may_mend(stunt, target, harm),
            None => unless(self.is_to_a_vehicle(target, harm), Refusal::NoEffect),
        };
        let has_no_subject = || self.subjects(effect, target).is_empty();
        match *effect {
            Effect::Moves(heading) => {
                unless(self.headed_for(target, heading, cause.zone).is_empty(), Refusal::NowhereToGo(target))
            }
            Effect::Aspect { .. } | Effect::FreeDetail => self.must_have_room(),
            Effect::Bars(_) => {
                unless(self.arena().zones.len() == 1, Refusal::OneZone).and(self.must_have_room())
            }
            Effect::Boost(_) => unless(cause.by.is_none() && !self.is_major(target), Refusal::NoEffect),
            Effect::Drops => unless(has_no_subject(), Refusal::HasNone(target, Topic::Gear)),
            Effect::Removes(_) => unless(has_no_subject(), Refusal::NoEffect),
            Effect::Clears { harm, .. } => {
                let why = Refusal::NothingToClear { harm, of_an_ally: cause.me != Some(target) };
                unless(self.marked_boxes(target, harm).is_empty(), why).and_then(|()| may_mend(harm))
            }
            Effect::Mends { harm, .. } => may_mend(harm).and(unless(has_no_subject(), Refusal::NoSuchWound)),
            Effect::Shrugs(_) => unless(has_no_subject(), Refusal::NoSuchWound),
            Effect::Points(_) => unless(!self.is_fighter(target), Refusal::NoEffect),
            Effect::Counter { ref name, by, most } => {
                unless(self.counted(target, name, by, most).is_none(), Refusal::NoEffect)
            }
            Effect::Ticks(ref name) => unless(self.countdown_named(name).is_none(), Refusal::NoCountdown),
            Effect::Concedes => self.must_be_in_a_conflict(),
            _ => Ok(()),
        }
    }

    /// The first effect's refusal, unless one of them would do something to one of `targets`.
    fn would_do_anything(
        &self,
        cause: &Cause,
        stunt: &Stunt,
        targets: &[CharacterId],
    ) -> Result<(), Refusal> {
        let effects = stunt.effects.iter().filter(|effect| effect.happens());
        let verdicts =
            effects.flat_map(|effect| targets.iter().map(|&target| self.would_affect(cause, effect, target)));
        verdicts
            .reduce(|first, next| first.or_else(|why| next.map_err(|_| why)))
            .unwrap_or(Err(Refusal::NoEffect))
    }

    /// Whether a stunt's effects would do anything, if it were used now.
    pub(in crate::rules) fn has_something_to_do(&self, cause: &Cause, stunt: &Stunt) -> bool {
        self.would_do_anything(cause, stunt, &self.within_reach(cause, stunt.whom)).is_ok()
    }

    /// Reads the `rest` of a choice from the picks for a stunt's effects.
    pub(in crate::rules) fn pick_for<T>(
        &self,
        (cause, stunt): (&Cause, &Stunt),
        choice: &Draft,
        rest: impl Fn(Picks) -> Plan<T>,
    ) -> Plan<T> {
        let mut candidates = self.within_reach(cause, stunt.whom);
        if !matches!(stunt.whom, Whom::Me | Whom::Opponent | Whom::Ally | Whom::Scene) {
            self.would_do_anything(cause, stunt, &candidates)?;
            return rest(Picks::default());
        }
        candidates.retain(|&id| {
            Some(id) == cause.me
                || cause.me.is_none_or(|me| self.holds_between(&stunt.conditions, me, Some(id)))
        });
        candidates.first().ok_or(if stunt.whom == Whom::Ally {
            Refusal::NoAlly
        } else {
            Refusal::NoEffect
        })?;
        choice.ask(Topic::Target).leading(candidates, |target| {
            self.would_do_anything(cause, stunt, &[target])?;
            let mut picks = Picks {
                target: Some(target),
                zone: self.pick_heading((cause, stunt), target, choice)?,
                aspect: None,
            };
            let is_about_one = |it: &&Effect| {
                !self.subjects(it, target).is_empty() && (it.needs_a_user() || **it == Effect::Drops)
            };
            if let Some(effect) = stunt.effects.iter().find(is_about_one) {
                let ask = choice.ask(Topic::Aspect);
                let id =
                    ask.checked(self.subjects(effect, target), |id| self.may_be_about(effect, target, id))?;
                picks.aspect = self.aspect(id).map(|it| Box::new(it.public()));
            }
            rest(picks)
        })
    }

    /// Where a stunt moves `target`, if that is its user's to say.
    pub(in crate::rules) fn pick_heading(
        &self,
        (cause, stunt): (&Cause, &Stunt),
        target: CharacterId,
        choice: &Draft,
    ) -> Plan<Option<ZoneId>> {
        let zones = stunt.effects.iter().find_map(|effect| match *effect {
            Effect::Moves(Heading::Random | Heading::To(_)) => None,
            Effect::Moves(heading) => Some(self.headed_for(target, heading, cause.zone)),
            _ => None,
        });
        zones.filter(|zones| !zones.is_empty()).map(|zones| choice.ask(Topic::To).among(zones)).transpose()
    }
}

//! Demonbound items: invoking one costs no point, and adds to a Doom that its bearer must resist.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Check, Hooks, Loan, OptionRules, Table};
use crate::rules::draft::Plan;
use crate::rules::fate::{
    self, ActionId, Anchor, Aspect, AspectId, CharacterId, Chooser, Command, Compel, Conflict, Frame, Harm,
    Hit, Interlude, Kind, Quirk, SkillId, SlotId, Step, Way,
};
use crate::rules::{self, Draft, Field, subset};

subset!(pub enum Verb: Verb { Atone, Alter });
subset!(pub enum Topic: Topic { Points, Shed });

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {
    resisted_with: SkillId,
    harm: Harm,
    most_aspects: usize,
    least_refresh: u32,
    /// How many points of failure each degree of consequence covers.
    #[serde(default = "usual_band")]
    band: u32,
}

fn usual_band() -> u32 {
    3
}

/// Mild, moderate and severe.
const DEGREES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// On a character, who has this much.
    Doom(u32),
    /// On an item's aspects, on the demon's hits and on the consequences that they leave.
    Demonic,
    /// The price of an invoke.
    MoreDoom,
    /// The reward for a compel.
    LessDoom,
    /// On someone whom the demon has dealt a severe consequence, and on the question that the story's end then asks.
    Tainted,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Doom { of: CharacterId, now: u32 },
    RefreshSpent { by: CharacterId, now: u32 },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NoDoom,
}

pub(super) struct Rule;

impl Hooks for Rule {
    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {
        rules.demonbound = ruleset.section("demons", |it| Numbers {
            resisted_with: it.skill("resisted_with"),
            harm: it.harm("harm"),
            most_aspects: it.count("most_aspects", 1..=9) as usize,
            least_refresh: it.count("least_refresh", 0..=9),
            band: if it.has("band") { it.count("band", 1..=9) } else { usual_band() },
        });
    }

    fn loan(&self, rules: &OptionRules) -> Option<Loan> {
        Some(Loan {
            key: "demonbound",
            most: rules.demonbound.map(|it| it.most_aspects),
            mark: Mark::Demonic.into(),
        })
    }

    fn plan(&self, conflict: &Conflict, by: Chooser, choice: &Draft) -> Option<Plan<Command>> {
        Verb::of(choice.verb()).map(|verb| match verb {
            Verb::Atone => plan_atonement(conflict, by.fighter()?, choice),
            Verb::Alter => plan_alteration(conflict, by.fighter()?, choice),
        })
    }

    fn answer(&self, mark: fate::Mark) -> Option<rules::Verb> {
        (mark.own() == Some(Mark::Tainted)).then_some(rules::Verb::Alter)
    }

    /// Whoever is skipped is asked again when the next story ends.
    fn default_answer(&self, _: &Conflict, mark: fate::Mark) -> Option<Command> {
        self.answer(mark).map(|_| Command::Decline)
    }

    fn advance(&self, conflict: &mut Conflict, by: CharacterId, mark: fate::Mark, _: &mut Step) -> bool {
        let is_moot = mark.own() == Some(Mark::Tainted)
            && (!conflict.is_in(by) || personal_aspects(conflict, by).next().is_none());
        is_moot && conflict.pop().is_some()
    }

    fn scene_opened(&self, conflict: &mut Conflict, after: Interlude) {
        for by in conflict.fighters().filter(|_| after == Interlude::Story) {
            if conflict.status(by).marks.has(Mark::Tainted) {
                conflict.push(Frame::Optional { by, mark: Mark::Tainted.into() });
            }
        }
    }

    fn is_carried(&self, mark: fate::Mark) -> bool {
        matches!(mark.own(), Some(Mark::Doom(_) | Mark::Tainted))
    }

    fn payment(&self, me: CharacterId, aspect: &Aspect) -> Option<fate::Mark> {
        let is_their_item =
            is_demonic(aspect) && aspect.kind != Kind::Consequence && aspect.on.character() == Some(me);
        is_their_item.then(|| Mark::MoreDoom.into())
    }

    fn pay(&self, conflict: &mut Conflict, by: CharacterId, price: fate::Mark) {
        if price.own() == Some(Mark::MoreDoom) {
            add_doom(conflict, by, 1);
        }
    }

    fn refund(&self, conflict: &mut Conflict, by: CharacterId, price: fate::Mark) {
        if price.own() == Some(Mark::MoreDoom) {
            add_doom(conflict, by, -1);
        }
    }

    /// The roll is against all their Doom, the new point included. Nothing can be invoked on it.
    fn invoked(&self, conflict: &mut Conflict, by: CharacterId, price: fate::Mark, step: &mut Step) {
        let (Some(numbers), Some(Mark::MoreDoom)) = (conflict.rules().options.demonbound, price.own()) else {
            return;
        };
        let now = doom(conflict, by);
        step.tell(Happening::Doom { of: by, now });
        let damage = (now as i32 - Check::roll(conflict, by, numbers.resisted_with, step).effort).max(0);
        let hit = Hit::new(ActionId(conflict.serial()), None, by, numbers.harm, damage.unsigned_abs());
        let least_wound = wound_size(conflict, by, (hit.damage.saturating_sub(1) / numbers.band) as usize);
        conflict.strike(Hit { cause: Some(Mark::Demonic.into()), least_wound, ..hit }, step);
    }

    fn absorbed(&self, conflict: &mut Conflict, hit: Hit, way: Way, _: &mut Step) {
        let severe =
            wound_size(conflict, hit.target, DEGREES - 1).filter(|_| hit.cause == Some(Mark::Demonic.into()));
        if severe.is_some_and(|size| way.slots().any(|slot| conflict.slot_rule(slot).absorbs >= size)) {
            conflict.status_mut(hit.target).marks.add(Mark::Tainted);
        }
    }

    fn offer(
        &self,
        conflict: &Conflict,
        target: CharacterId,
        aspect: &Aspect,
        choice: &Draft,
    ) -> Plan<Option<fate::Mark>> {
        let sheds = is_demonic(aspect)
            && doom(conflict, target) > 0
            && choice.ask(rules::Topic::Shed).usually(false).among([false, true])?;
        Ok(sheds.then(|| Mark::LessDoom.into()))
    }

    fn reward(&self, conflict: &Conflict, compel: &Compel, choice: &Draft) -> Plan<Option<fate::Mark>> {
        let sheds = could_shed(conflict, compel)
            && choice.ask(rules::Topic::Shed).always(false).among([false, true])?;
        Ok(sheds.then(|| Mark::LessDoom.into()))
    }

    fn rewarded(&self, conflict: &mut Conflict, to: CharacterId, reward: fate::Mark, step: &mut Step) {
        if reward.own() == Some(Mark::LessDoom) {
            step.tell(Happening::Doom { of: to, now: add_doom(conflict, to, -1) });
        }
    }

    fn wound_quirk(&self, _: &Conflict, hit: Hit, _: SlotId) -> Option<Quirk> {
        hit.cause.filter(|cause| cause.own() == Some(Mark::Demonic)).map(Quirk::Optional)
    }
}

fn is_demonic(aspect: &Aspect) -> bool {
    aspect.mark() == Some(Mark::Demonic.into())
}

pub fn doom(conflict: &Conflict, id: CharacterId) -> u32 {
    conflict.status(id).marks.own().map(|mark| if let Mark::Doom(doom) = mark { doom } else { 0 }).sum()
}

/// It gives how much they have now.
fn add_doom(conflict: &mut Conflict, id: CharacterId, more: i32) -> u32 {
    let now = doom(conflict, id).saturating_add_signed(more);
    conflict
        .status_mut(id)
        .marks
        .replace(|mark| matches!(mark, Mark::Doom(_)), (now > 0).then_some(Mark::Doom(now)));
    now
}

/// Whether its target has the choice of losing a point of Doom for it.
pub fn could_shed(conflict: &Conflict, compel: &Compel) -> bool {
    compel.reward.is_none() && is_demonic(&compel.aspect) && doom(conflict, compel.target) > 0
}

fn plan_atonement(conflict: &Conflict, me: CharacterId, choice: &Draft) -> Plan<Command> {
    let numbers = conflict.rules().options.demonbound.ok_or(fate::Refusal::NotInThisGame)?;
    conflict.must_be_playing()?;
    let most = doom(conflict, me).min(conflict.refresh(me).saturating_sub(numbers.least_refresh));
    (most > 0).then_some(()).ok_or(Refusal::NoDoom)?;
    let points = choice.ask(rules::Topic::Points).confirmed().among(1..=most as i32)?;
    Ok(Command::optional(move |conflict, step| {
        conflict.leave_rewinding_to_gms();
        conflict.status_mut(me).lost_refresh += points.unsigned_abs();
        step.tell(Happening::RefreshSpent { by: me, now: conflict.refresh(me) });
        step.tell(Happening::Doom { of: me, now: add_doom(conflict, me, -points) });
    }))
}

/// How much a consequence of this degree absorbs, counting from mild. Severe is the worst that the demon deals.
fn wound_size(conflict: &Conflict, id: CharacterId, degree: usize) -> Option<u32> {
    let own = conflict.slots(id).map(|slot| conflict.slot_rule(slot.id)).filter(|rule| !rule.is_collateral);
    let sizes: BTreeSet<_> = own.map(|rule| rule.absorbs).collect();
    sizes.into_iter().take(DEGREES.min(degree + 1)).next_back()
}

fn personal_aspects(conflict: &Conflict, id: CharacterId) -> impl Iterator<Item = AspectId> {
    let is_personal = move |it: &&Aspect| {
        let is_on_the_sheet = matches!(it.kind, Kind::Character | Kind::HighConcept | Kind::Trouble);
        it.on == Anchor::On(id) && is_on_the_sheet && !it.hidden && !is_demonic(it)
    };
    conflict.scene.aspects.iter().filter(is_personal).map(|aspect| aspect.id)
}

fn plan_alteration(conflict: &Conflict, me: CharacterId, choice: &Draft) -> Plan<Command> {
    if *conflict.asked_of(me)? != (Frame::Optional { by: me, mark: Mark::Tainted.into() }) {
        return Err(fate::Refusal::NotAsked.into());
    }
    let aspect = choice.ask(rules::Topic::Aspect).among(personal_aspects(conflict, me))?;
    let [text] = choice.write([Field::phrase(rules::Topic::Text)])?;
    Ok(Command::optional(move |conflict, step| {
        conflict.pop();
        conflict.status_mut(me).marks.remove(Mark::Tainted);
        conflict.rename(aspect, text, step);
    }))
}

//! A pool of consequences that named NPCs share. The slots are data; these are the ways to tie them to the GM's points.

use serde::{Deserialize, Serialize};

use super::{Hooks, OptionRules, Table, has_no};
use crate::rules::draft::Plan;
use crate::rules::fate::{
    self, Anchor, Aspect, AspectId, CharacterId, Chooser, Command, Conflict, Edge, Hit, Holders, Kind, Quirk,
    SlotId, Step, Way,
};
use crate::rules::{self, Blank, Draft, Field, subset};

has_no!(Happening, Refusal, Topic);
subset!(pub enum Verb: Verb { Strain });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {
    price: Price,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Price {
    /// Each that absorbs a hit costs the GM a point, if they have one.
    Point,
    /// Taking one buys an invoke's bonus.
    Invoke,
    /// Taking one buys a bonus of its size. The smallest are fragile, and tagging a larger frees one of those.
    Size,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// On a roll: the bonus for taking a consequence.
    Strain,
}

pub(super) struct Rule;

impl Hooks for Rule {
    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {
        let prices = [("point", Price::Point), ("invoke", Price::Invoke), ("size", Price::Size)];
        let price = ruleset.section("pool", |it| it.one_of("price", "price", &prices));
        rules.consequence_pool = price.flatten().map(|price| Numbers { price });
    }

    fn plan(&self, conflict: &Conflict, by: Chooser, choice: &Draft) -> Option<Plan<Command>> {
        Verb::of(choice.verb()).map(|Verb::Strain| plan_strain(conflict, by, choice))
    }

    fn tagged(&self, conflict: &mut Conflict, aspect: AspectId) {
        let is_larger = |slot| is_pooled(conflict, slot) && !is_smallest(conflict, slot);
        if price(conflict) == Some(Price::Size)
            && conflict.slot_of(aspect).is_some_and(|slot| is_larger(slot.id))
        {
            let spent = conflict
                .scene
                .slots
                .iter()
                .position(|slot| slot.aspect.is_some() && is_smallest(conflict, slot.id));
            let freed = spent.and_then(|place| conflict.scene.slots[place].aspect.take());
            conflict.scene.aspects.retain(|aspect| Some(aspect.id) != freed);
        }
    }

    fn has_a_bonus_for(&self, conflict: &Conflict, me: CharacterId) -> bool {
        !strains(conflict, me).is_empty()
    }

    fn wound_quirk(&self, conflict: &Conflict, _: Hit, slot: SlotId) -> Option<Quirk> {
        quirk(conflict, slot)
    }

    fn absorbed(&self, conflict: &mut Conflict, hit: Hit, way: Way, step: &mut Step) {
        let is_charged = |&slot: &SlotId| price(conflict) == Some(Price::Point) && is_pooled(conflict, slot);
        for _ in 0..way.slots().filter(is_charged).count() {
            if let Ok(currency) = conflict.any_point(hit.target) {
                conflict.charge(hit.target, currency, 1, step);
            }
        }
    }
}

fn price(conflict: &Conflict) -> Option<Price> {
    conflict.rules().options.consequence_pool.as_ref().map(|numbers| numbers.price)
}

fn is_pooled(conflict: &Conflict, slot: SlotId) -> bool {
    conflict.slot_rule(slot).holders == Holders::Npcs
}

fn is_smallest(conflict: &Conflict, slot: SlotId) -> bool {
    let mut pooled = conflict.rules().slots.iter().filter(|rule| rule.holders == Holders::Npcs);
    is_pooled(conflict, slot) && pooled.all(|rule| rule.absorbs >= conflict.slot_rule(slot).absorbs)
}

fn quirk(conflict: &Conflict, slot: SlotId) -> Option<Quirk> {
    (price(conflict) == Some(Price::Size) && is_smallest(conflict, slot)).then_some(Quirk::Fragile)
}

/// The slots that an NPC could fill for a bonus: the first of each size.
fn strains(conflict: &Conflict, id: CharacterId) -> Vec<SlotId> {
    let is_on_offer = matches!(price(conflict), Some(Price::Invoke | Price::Size));
    let mut slots: Vec<_> =
        conflict.open_slots(id, None).filter(|&slot| is_on_offer && is_pooled(conflict, slot)).collect();
    slots.dedup_by_key(|slot| conflict.slot_rule(*slot).absorbs);
    slots
}

fn plan_strain(conflict: &Conflict, by: Chooser, choice: &Draft) -> Plan<Command> {
    by.gm()?;
    let price = price(conflict).ok_or(fate::Refusal::NotInThisGame)?;
    let mut fronts = conflict.fronts_for(None)?;
    fronts.retain(|&front| {
        conflict.payer_for(None, front).is_ok() && !strains(conflict, front.character()).is_empty()
    });
    let front = choice.ask(rules::Topic::Helping).among(fronts)?;
    let (npc, rules) = (front.character(), conflict.rules());
    let slot = choice.ask(rules::Topic::Slot).among(strains(conflict, npc))?;
    let [words] = choice.write([Field::phrase(Blank { topic: rules::Topic::Slot, nth: slot.0 })])?;
    let bonus =
        if price == Price::Size { conflict.slot_rule(slot).absorbs as i32 } else { rules.invoke_bonus };
    Ok(Command::optional(move |conflict, step| {
        conflict.leave_rewinding_to_gms();
        let aspect = Aspect {
            quirk: quirk(conflict, slot),
            ..conflict.new_aspect(Kind::Consequence, words, Anchor::On(npc))
        };
        conflict.wound(npc, slot, aspect, None, step);
        let edge = (Edge::Optional(Mark::Strain.into()), bonus);
        conflict.change_front(front, step, |roll| roll.attempts[front.role as usize].edges.push(edge));
    }))
}

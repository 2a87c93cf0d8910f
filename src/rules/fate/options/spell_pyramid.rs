//! The spell pyramid: each casting uses up a slot, and rolls that slot's rating.

use serde::{Deserialize, Serialize};

use super::{EffectKey, EffectRule, Flaw, Hooks, OptionRules, Table};
use crate::rules::draft::{Plan, none_or};
use crate::rules::fate::actions::technique::{Roller, Technique};
use crate::rules::fate::{
    self, Action, Anchor, Aspect, Barrier, BorderId, CharacterId, Chooser, Command, Conflict, Deed,
    Interlude, Kind, Passage, Role, Roll, Sheet, SkillId, SlotId, Step, Stunt, StuntId, Timing,
};
use crate::rules::{self, Blank, Draft, Field, subset};

subset!(pub enum Verb: Verb { Recharge, Ward });
subset!(pub enum Topic: Topic { Power });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {
    schools: Vec<SkillId>,
    /// Whether the school's rating is rolled as well as the slot's.
    adds_the_skill: bool,
    /// What a point is worth towards clearing a slot.
    each_point: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// An effect: its stunt is cast with its skill, for any action, and uses a slot.
    Spell,
    /// An effect: its user knows as many spells again.
    MoreSpells,
    /// The price of a casting, which then stays on its caster: a slot of this rating.
    Slot(i32),
    /// A casting that blocks this border.
    Block(BorderId),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Recharged(CharacterId, i32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NoSlotLeft,
    NoSlotSpent,
    PriceTooLow,
    NoWayToBlock,
}

pub(super) struct Rule;

impl Hooks for Rule {
    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {
        rules.spell_pyramid = ruleset.section("spell_pyramid", |it| Numbers {
            schools: it.skills("schools"),
            adds_the_skill: it.is_true("adds_the_skill"),
            each_point: it.count("each_point", 1..=9),
        });
    }

    fn read_effects(&self, stunt: &dyn Table) -> Vec<fate::Mark> {
        let effects = [("spell", Mark::Spell), ("more_spells", Mark::MoreSpells)];
        effects.into_iter().filter(|(key, _)| stunt.is_true(key)).map(|(_, mark)| mark.into()).collect()
    }

    fn effect_keys(&self, rules: &OptionRules) -> &'static [EffectKey] {
        if rules.spell_pyramid.is_some() {
            &[
                EffectKey { key: "spell", word: None, label: "It is a spell" },
                EffectKey { key: "more_spells", word: None, label: "Know more spells" },
            ]
        } else {
            &[]
        }
    }

    fn effect(&self, mark: fate::Mark) -> Option<EffectRule> {
        Some(match mark.own()? {
            Mark::Spell => EffectRule {
                timing: Timing::BeforeTheDice,
                is_a_use: true,
                costs_refresh: false,
                is_versatile: true,
            },
            _ => EffectRule {
                timing: Timing::Always,
                is_a_use: false,
                costs_refresh: true,
                is_versatile: false,
            },
        })
    }

    fn sheet_flaws(&self, rules: &OptionRules, sheet: &Sheet) -> Vec<Flaw> {
        let schools = rules.spell_pyramid.as_ref().map_or(&[][..], |it| &it.schools);
        let with = |mark| sheet.stunts.iter().filter(move |stunt| stunt.has_mark(mark));
        let is_theirs = |skill| schools.contains(&skill) && sheet.rating(skill) > 0;
        let unschooled =
            with(Mark::Spell).filter(|spell| !spell.conditions.skill.is_some_and(is_theirs)).map(|spell| {
                let cause =
                    format!("the spell `{}` is of no school of magic that this sheet has", spell.name);
                (cause, "Give it the `skill` of one. Spells take the option `spell-pyramid`.")
            });
        let apex = schools.iter().map(|&school| sheet.rating(school)).max().unwrap_or(0).max(0) as usize;
        let (count, most) = (with(Mark::Spell).count(), apex * (1 + with(Mark::MoreSpells).count()));
        let too_many = (count > most && apex > 0).then(|| {
            let cause = format!("there are {count} spells, and this caster knows {most}");
            (cause, "Remove some, or add a stunt with `more_spells`.")
        });
        unschooled.chain(too_many).collect()
    }

    fn plan(&self, conflict: &Conflict, by: Chooser, choice: &Draft) -> Option<Plan<Command>> {
        Verb::of(choice.verb()).map(|verb| match verb {
            Verb::Recharge => plan_recharge(conflict, by.in_hand()?, choice),
            Verb::Ward => plan_block(conflict, by.in_hand()?, choice),
        })
    }

    fn difficulty(&self, _: &Conflict, action: &Action) -> Option<i32> {
        blocked_by(action).map(|_| 0)
    }

    /// A block is a barrier that is as strong as the effort.
    fn resolve(&self, conflict: &mut Conflict, roll: &Roll, step: &mut Step) -> bool {
        let (Some(border), Some(spell)) = (blocked_by(&roll.action), roll.action.stunts.first()) else {
            return false;
        };
        let strength = conflict.shifts(roll);
        if strength >= 0 {
            let passage =
                Some(Passage::Barrier(Barrier { cross: strength, clear: strength, is_solid: false }));
            let plain = conflict.new_aspect(Kind::Situation, spell.name.clone(), Anchor::Border(border));
            conflict.place(Aspect { passage, maker: Some(roll.action.actor), ..plain }, step);
        }
        true
    }

    fn scene_ended(&self, conflict: &mut Conflict, interlude: Interlude, _: &mut Step) {
        for caster in conflict.scene.characters.iter_mut().filter(|_| interlude >= Interlude::Rest) {
            caster.status.marks.replace(|mark| matches!(mark, Mark::Slot(_)), None);
        }
    }

    fn skill_of(&self, stunt: &Stunt) -> Option<SkillId> {
        stunt.conditions.skill.filter(|_| stunt.has_mark(Mark::Spell))
    }

    /// No slot is used for a school whose rating is lower.
    fn price(
        &self,
        conflict: &Conflict,
        me: CharacterId,
        stunt: StuntId,
        choice: &Draft,
    ) -> Option<Plan<fate::Mark>> {
        let school = conflict.own_rating(me, self.skill_of(conflict.stunt(me, stunt)?)?);
        let mut slots = slots_left(conflict, me);
        slots.retain(|&rating| rating <= school);
        slots.dedup();
        Some(match slots.is_empty() {
            true => Err(Refusal::NoSlotLeft.into()),
            false => choice.ask(rules::Topic::Power).among(slots).map(|rating| Mark::Slot(rating).into()),
        })
    }

    fn pay(&self, conflict: &mut Conflict, by: CharacterId, price: fate::Mark) {
        price.own::<Mark>().into_iter().for_each(|slot| conflict.status_mut(by).marks.add(slot));
    }

    fn refund(&self, conflict: &mut Conflict, by: CharacterId, price: fate::Mark) {
        price.own::<Mark>().into_iter().for_each(|slot| conflict.status_mut(by).marks.remove(slot));
    }

    fn base(&self, conflict: &Conflict, action: &Action, role: Role, rating: i32) -> Option<i32> {
        let numbers = conflict.rules().options.spell_pyramid.as_ref()?;
        let slot = action
            .stunts
            .iter()
            .filter(|used| used.role == role)
            .find_map(|used| rating_of(used.price?.own()?))?;
        Some(slot + if numbers.adds_the_skill { rating } else { 0 })
    }
}

fn rating_of(mark: Mark) -> Option<i32> {
    if let Mark::Slot(rating) = mark { Some(rating) } else { None }
}

pub fn slots_spent(conflict: &Conflict, id: CharacterId) -> impl Iterator<Item = i32> {
    conflict.status(id).marks.own().filter_map(rating_of)
}

/// Their ratings, from the highest.
pub fn slots_left(conflict: &Conflict, id: CharacterId) -> Vec<i32> {
    let schools = conflict.rules().options.spell_pyramid.iter().flat_map(|it| &it.schools);
    let apex = schools.map(|&school| conflict.own_rating(id, school)).max().unwrap_or(0);
    let spent = |rating| slots_spent(conflict, id).filter(|&other| other == rating).count();
    (1..=apex)
        .rev()
        .flat_map(|rating| vec![rating; ((apex - rating + 1) as usize).saturating_sub(spent(rating))])
        .collect()
}

/// It takes no action. The points are the fewest that make up the price.
fn plan_recharge(conflict: &Conflict, by: CharacterId, choice: &Draft) -> Plan<Command> {
    let numbers = conflict.rules().options.spell_pyramid.as_ref().ok_or(fate::Refusal::NotInThisGame)?;
    conflict.must_have_turn(by)?;
    let (mut spent, currency) = (Vec::from_iter(slots_spent(conflict, by)), conflict.earned_currency());
    spent.sort_unstable_by(|a, b| b.cmp(a));
    spent.dedup();
    spent.first().ok_or(Refusal::NoSlotSpent)?;
    let price = |rating: i32, slot: Option<SlotId>| {
        let absorbed = slot.map_or(0, |slot| conflict.slot_rule(slot).absorbs);
        let points = rating.unsigned_abs().saturating_sub(absorbed).div_ceil(numbers.each_point);
        if points <= conflict.points(by, currency) { Ok(points) } else { Err(Refusal::PriceTooLow) }
    };
    let word = |slot: SlotId| {
        choice
            .write([Field::phrase(Blank { topic: rules::Topic::Slot, nth: slot.0 })])
            .map(|[text]| (slot, text))
    };
    choice.ask(rules::Topic::Power).leading(spent, |rating| {
        let own = conflict.open_slots(by, None).filter(|&slot| !conflict.slot_rule(slot).is_collateral);
        let slot =
            choice.ask(rules::Topic::Slot).checked(none_or(own), |slot| price(rating, slot).map(drop))?;
        let (points, wound) = (price(rating, slot)?, slot.map(word).transpose()?);
        Ok(Command::optional(move |conflict, step| {
            step.tell(Happening::Recharged(by, rating));
            conflict.status_mut(by).marks.remove(Mark::Slot(rating));
            conflict.charge(by, currency, points, step);
            if let Some((slot, text)) = wound {
                let aspect = conflict.new_aspect(Kind::Consequence, text, Anchor::On(by));
                conflict.wound(by, slot, aspect, None, step);
            }
            conflict.asking.clear();
        }))
    })
}

fn blocked_by(action: &Action) -> Option<BorderId> {
    let Deed::Optional(mark) = action.deed else { return None };
    if let Mark::Block(border) = mark.own()? { Some(border) } else { None }
}

fn plan_block(conflict: &Conflict, me: CharacterId, choice: &Draft) -> Plan<Command> {
    conflict.rules().options.spell_pyramid.as_ref().ok_or(fate::Refusal::NotInThisGame)?;
    conflict.must_have_action(me).and(conflict.must_have_room())?;
    let ways =
        || conflict.arena().neighbours(conflict.zone(me)).filter(|&(border, _)| conflict.is_joined(border));
    ways().next().ok_or(Refusal::NoWayToBlock)?;
    let spells = conflict.stunts(me).filter(|(_, stunt)| stunt.has_mark(Mark::Spell)).map(|(id, _)| id);
    choice.ask(rules::Topic::Stunt).leading(spells, |spell| {
        choice.ask(rules::Topic::Zone).leading(ways().map(|(_, zone)| zone), |to| {
            let (border, _) = ways().find(|&(_, zone)| zone == to).ok_or(Refusal::NoWayToBlock)?;
            let cast = |technique: Technique| {
                conflict.conclude_plainly(
                    technique,
                    technique.declare(Deed::Optional(Mark::Block(border).into()), []),
                )
            };
            conflict.pick_technique(
                Roller { me, stunt: Some(spell), choice },
                conflict.rules().skill_ids(),
                |_| true,
                cast,
            )
        })
    })
}

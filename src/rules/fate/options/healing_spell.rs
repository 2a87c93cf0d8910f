//! The healing spell: cast on stress or on consequences, and never wasted while there is something to heal.

use serde::{Deserialize, Serialize};

use super::{EffectKey, EffectRule, Hooks, OptionRules, Table};
use crate::rules::draft::Plan;
use crate::rules::fate::{
    self, Action, Anchor, AspectId, BoxId, CharacterId, Chooser, Command, Conflict, Declaration, Deed, Event,
    Frame, Role, Roll, Roller, SlotRule, Step, Stunt, Technique, Timing,
};
use crate::rules::{self, Draft, subset};

subset!(pub enum Verb: Verb { Heal, Cure });
subset!(pub enum Topic: Topic { Heals });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {
    difficulty: i32,
    /// The effort that clears one consequence of each size, from the mildest.
    clears: Vec<i32>,
    clears_all: i32,
    /// The highest box that it can aim at.
    highest_box: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// An effect: its user can cast the spell, with its stunt's skill.
    Cures,
    /// A deed.
    Heal { of: CharacterId, wounds: bool },
    /// A frame: the spell has worked, and its caster picks a consequence.
    Cure { of: CharacterId, effort: i32 },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    NothingHealed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NoSpell,
    NothingToHeal,
}

pub(super) struct Rule;

impl Hooks for Rule {
    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {
        rules.healing_spell = ruleset.section("healing_spell", |it| Numbers {
            difficulty: it.number("difficulty", 0..=12),
            clears: it.numbers("clears", 4, 0..=20),
            clears_all: it.number("clears_all", 1..=20),
            highest_box: it.count("highest_box", 1..=10),
        });
    }

    fn read_effects(&self, stunt: &dyn Table) -> Vec<fate::Mark> {
        Vec::from_iter(stunt.is_true("cures").then(|| Mark::Cures.into()))
    }

    fn effect_keys(&self, rules: &OptionRules) -> &'static [EffectKey] {
        if rules.healing_spell.is_some() {
            &[EffectKey { key: "cures", word: None, label: "Cast the healing spell" }]
        } else {
            &[]
        }
    }

    fn effect(&self, mark: fate::Mark) -> Option<EffectRule> {
        mark.own::<Mark>().map(|_| EffectRule {
            timing: Timing::Always,
            is_a_use: false,
            costs_refresh: true,
            is_versatile: false,
        })
    }

    fn stunt_flaw(&self, stunt: &Stunt) -> Option<(&'static str, &'static str)> {
        (stunt.has_mark(Mark::Cures) && stunt.conditions.skill.is_none()).then_some(Stunt::NO_SKILL)
    }

    fn plan(&self, conflict: &Conflict, by: Chooser, choice: &Draft) -> Option<Plan<Command>> {
        Verb::of(choice.verb()).map(|verb| match verb {
            Verb::Heal => plan_casting(conflict, by.in_hand()?, choice),
            Verb::Cure => plan_cure(conflict, by.in_hand()?, choice),
        })
    }

    fn answer(&self, mark: fate::Mark) -> Option<rules::Verb> {
        mark.own::<Mark>().map(|_| rules::Verb::Cure)
    }

    fn advance(&self, conflict: &mut Conflict, by: CharacterId, mark: fate::Mark, step: &mut Step) -> bool {
        let Some(Mark::Cure { of, effort }) = mark.own() else { return false };
        let wounds = curable(conflict, of, effort);
        if wounds.is_empty() || numbers(conflict).is_some_and(|it| effort >= it.clears_all) {
            conflict.pop();
            wounds.into_iter().for_each(|wound| conflict.remove_aspect(wound, step));
        } else if wounds.len() == 1 || !conflict.is_in(by) || conflict.is_unattended(by) {
            cure(conflict, of, wounds[0], effort, step);
        } else {
            return false;
        }
        true
    }

    fn default_answer(&self, conflict: &Conflict, mark: fate::Mark) -> Option<Command> {
        let Mark::Cure { of, effort } = mark.own()? else { return None };
        let wound = *curable(conflict, of, effort).first()?;
        Some(Command::optional(move |conflict, step| cure(conflict, of, wound, effort, step)))
    }

    fn difficulty(&self, conflict: &Conflict, action: &Action) -> Option<i32> {
        casting(action).and(numbers(conflict)).map(|it| it.difficulty)
    }

    fn resolve(&self, conflict: &mut Conflict, roll: &Roll, step: &mut Step) -> bool {
        let Some((of, wounds)) = casting(&roll.action) else { return false };
        match u32::try_from(conflict.shifts(roll)) {
            Ok(_) if wounds => {
                let mark = Mark::Cure { of, effort: conflict.effort(roll, Role::Actor).total }.into();
                conflict.push(Frame::Optional { by: roll.action.actor, mark });
            }
            Ok(shifts) => heal_stress(conflict, of, shifts, step),
            Err(_) => {}
        }
        true
    }
}

fn numbers(conflict: &Conflict) -> Option<&Numbers> {
    conflict.rules().options.healing_spell.as_ref()
}

/// On whom, and whether on their consequences.
fn casting(action: &Action) -> Option<(CharacterId, bool)> {
    let Deed::Optional(mark) = action.deed else { return None };
    if let Mark::Heal { of, wounds } = mark.own()? { Some((of, wounds)) } else { None }
}

fn plan_casting(conflict: &Conflict, me: CharacterId, choice: &Draft) -> Plan<Command> {
    numbers(conflict).ok_or(fate::Refusal::NotInThisGame)?;
    let (_, spell) =
        conflict.stunts(me).find(|(_, stunt)| stunt.has_mark(Mark::Cures)).ok_or(Refusal::NoSpell)?;
    conflict.must_have_action(me)?;
    let patients = conflict.standing().filter(|&id| id == me || conflict.is_ally(me, id));
    choice.ask(rules::Topic::Target).leading(patients, |of| {
        choice.ask(rules::Topic::Heals).leading([false, true], |wounds| {
            needs_healing(conflict, of, wounds).then_some(()).ok_or(Refusal::NothingToHeal)?;
            let cast = |technique: Technique| {
                let via = conflict.approach(me, Anchor::On(of), technique.skill, 0)?;
                let declaration = technique.declare(Deed::Optional(Mark::Heal { of, wounds }.into()), []);
                conflict.conclude_plainly(technique, Declaration { via, ..declaration })
            };
            conflict.pick_technique(
                Roller { me, stunt: None, choice },
                spell.conditions.skill,
                |_| true,
                cast,
            )
        })
    })
}

fn needs_healing(conflict: &Conflict, of: CharacterId, wounds: bool) -> bool {
    match wounds {
        true => !conflict.wounds(of).is_empty(),
        false => conflict.boxes_for(of, conflict.rules().gear.harm, true).next().is_some(),
    }
}

/// It looks up from its box on odd shifts, and down on even. If it finds nothing, the lowest mark moves down.
fn heal_stress(conflict: &mut Conflict, of: CharacterId, shifts: u32, step: &mut Step) {
    let highest = numbers(conflict).map_or(1, |it| it.highest_box);
    let (harm, shifts) = (conflict.rules().gear.harm, shifts.min(2 * highest - 1));
    let (aim, marked) = (shifts / 2 + 1, conflict.boxes_for(of, harm, true).collect::<Vec<_>>());
    let found = if shifts % 2 == 1 {
        marked.iter().find(|&&(_, value)| value >= aim)
    } else {
        marked.iter().rfind(|&&(_, value)| value <= aim)
    };
    let Some(&(which, value)) = found.or(marked.first()) else { return step.tell(Happening::NothingHealed) };
    conflict.mark(of, which, false);
    step.tell(Event::StressAdjusted { of, harm, value, marked: false });
    if let Some(place) = which.place.checked_sub(1).filter(|_| found.is_none()) {
        conflict.mark(of, BoxId { place, ..which }, true);
        step.tell(Event::StressAdjusted { of, harm, value: value - 1, marked: true });
    }
}

/// The sizes of someone's own slots, from the mildest.
fn grades(conflict: &Conflict, of: CharacterId) -> Vec<u32> {
    let own = conflict.slots(of).map(|slot| conflict.slot_rule(slot.id)).filter(|rule| !rule.is_collateral);
    let mut sizes: Vec<_> = own.map(|rule| rule.absorbs).collect();
    sizes.sort_unstable();
    sizes.dedup();
    sizes
}

/// Whether so much effort clears a consequence. If not, it makes it a step milder.
pub fn would_clear(conflict: &Conflict, of: CharacterId, wound: AspectId, effort: i32) -> bool {
    let grade = grades(conflict, of).iter().position(|&size| size == conflict.size_of(wound)).unwrap_or(0);
    numbers(conflict)
        .is_some_and(|it| grade == 0 || effort >= it.clears.get(grade).copied().unwrap_or(it.clears_all))
}

/// Those that it would clear come first, and the worst first among them.
pub fn curable(conflict: &Conflict, of: CharacterId, effort: i32) -> Vec<AspectId> {
    let mut wounds: Vec<_> = conflict.wounds(of).into_iter().rev().map(|(wound, _)| wound).collect();
    wounds.sort_by_key(|&wound| !would_clear(conflict, of, wound, effort));
    wounds
}

/// Whose consequence `me` is being asked to pick, and with how much effort.
pub fn asked_of(conflict: &Conflict, me: CharacterId) -> Result<(CharacterId, i32), fate::Refusal> {
    let mark = if let Frame::Optional { mark, .. } = conflict.asked_of(me)? { mark.own() } else { None };
    if let Some(Mark::Cure { of, effort }) = mark { Ok((of, effort)) } else { Err(fate::Refusal::NotAsked) }
}

fn plan_cure(conflict: &Conflict, me: CharacterId, choice: &Draft) -> Plan<Command> {
    let (of, effort) = asked_of(conflict, me)?;
    let wound = choice.ask(rules::Topic::Aspect).among(curable(conflict, of, effort))?;
    Ok(Command::optional(move |conflict, step| cure(conflict, of, wound, effort, step)))
}

fn cure(conflict: &mut Conflict, of: CharacterId, wound: AspectId, effort: i32, step: &mut Step) {
    conflict.pop();
    let size = grades(conflict, of).into_iter().rfind(|&size| size < conflict.size_of(wound));
    let size = size.filter(|_| !would_clear(conflict, of, wound, effort));
    let fits = |rule: &SlotRule| Some(rule.absorbs) == size && !rule.is_collateral;
    let milder = conflict.slots(of).filter(|slot| fits(conflict.slot_rule(slot.id)));
    let slot = milder.min_by_key(|slot| slot.aspect.is_some()).map(|slot| slot.id);
    conflict.reslot(of, wound, slot, step);
}

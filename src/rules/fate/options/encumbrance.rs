//! Encumbrance: whether a side can carry a load. No dice are rolled.

use serde::{Deserialize, Serialize};

use super::{Hooks, OptionRules, Table, has_no};
use crate::rules::choice::options;
use crate::rules::draft::Plan;
use crate::rules::fate::{self, Anchor, CharacterId, Chooser, Command, Conflict, Kind, SkillId, Step};
use crate::rules::{self, Draft, Text, subset};

const HEAVIEST: i32 = 12;
const MOST_PORTERS: i32 = 20;

has_no!(Mark, Refusal);
subset!(pub enum Verb: Verb { Haul });
subset!(pub enum Topic: Topic { Load, Porters, Shed, Divisible, Burden });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {
    skill: SkillId,
    /// Anyone else who is trained in one of these adds 1.
    helped_by: Vec<SkillId>,
    /// The aspect of those who carry too much.
    overloaded: Text,
}

options! {
    Burden { Easily, Part, Overloaded, Left, }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Hauled { by: CharacterId, load: i32, strength: i32, burden: Burden },
}

pub(super) struct Rule;

impl Hooks for Rule {
    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {
        rules.encumbrance = ruleset.section("loads", |it| Numbers {
            skill: it.skill("skill"),
            helped_by: it.skills("helped_by"),
            overloaded: it.phrase("overloaded"),
        });
    }

    fn plan(&self, conflict: &Conflict, by: Chooser, choice: &Draft) -> Option<Plan<Command>> {
        Verb::of(choice.verb()).map(|Verb::Haul| plan_haul(conflict, by.fighter()?, choice))
    }
}

fn bearers(conflict: &Conflict, id: CharacterId) -> impl Iterator<Item = CharacterId> {
    conflict.standing_fighters().filter(move |&other| conflict.side(other) == conflict.side(id))
}

/// That of the side of `id`.
pub fn strength(conflict: &Conflict, id: CharacterId, porters: i32, sheds_armour: bool) -> i32 {
    let (rules, Some(numbers)) = (conflict.rules(), &conflict.rules().options.encumbrance) else { return 0 };
    let strongest =
        bearers(conflict, id).max_by_key(|&id| conflict.own_rating(id, numbers.skill)).unwrap_or(id);
    let helps = |&id: &CharacterId| {
        id != strongest
            && numbers.helped_by.iter().any(|&skill| rules.is_trained(conflict.own_rating(id, skill)))
    };
    let help = bearers(conflict, id).filter(helps).count() as i32
        + rules.teamwork.bonus(i32::MAX, porters.unsigned_abs());
    conflict.own_rating(strongest, numbers.skill) + help + i32::from(sheds_armour)
}

fn plan_haul(conflict: &Conflict, by: CharacterId, choice: &Draft) -> Plan<Command> {
    use rules::Topic;
    let overloaded =
        conflict.rules().options.encumbrance.as_ref().ok_or(fate::Refusal::NotInThisGame)?.overloaded.clone();
    conflict.must_have_turn(by).and(conflict.must_have_room())?;
    let load = choice.ask(Topic::Load).among(0..=HEAVIEST)?;
    let porters = choice.ask(Topic::Porters).usually(0).among(0..=MOST_PORTERS)?;
    let strength =
        strength(conflict, by, porters, choice.ask(Topic::Shed).usually(false).among([false, true])?);
    let is_divisible = choice.ask(Topic::Divisible).usually(true).among([true, false])?;
    let burdens =
        if strength >= load { &[Burden::Easily] } else { &Burden::ALL[if is_divisible { 1 } else { 2 }..] };
    let burden = choice.ask(Topic::Burden).among(burdens.iter().copied())?;
    Ok(Command::optional(move |conflict, step| {
        step.tell(Happening::Hauled { by, load, strength, burden });
        if burden == Burden::Overloaded {
            overload(conflict, by, &overloaded, step);
        }
    }))
}

/// The aspect is gear, so that it lasts until it is put down.
fn overload(conflict: &mut Conflict, by: CharacterId, text: &Text, step: &mut Step) {
    let is_unladen = |&id: &CharacterId| conflict.carried(id).all(|it| it.text != *text);
    for id in bearers(conflict, by).filter(is_unladen).collect::<Vec<_>>() {
        let aspect = conflict.new_aspect(Kind::Gear, text.clone(), Anchor::On(id));
        conflict.place(aspect, step);
    }
}

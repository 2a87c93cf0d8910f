//! Demonbound items: invoking one costs no point, and adds to a Doom that its bearer must resist.

use serde::{Deserialize, Serialize};

use super::{Check, Hooks, Loan, OptionRules, Table};
use crate::rules::draft::Plan;
use crate::rules::fate::{
    self, ActionId, Aspect, CharacterId, Chooser, Command, Compel, Conflict, Harm, Hit, Kind, Quirk, SkillId,
    SlotId, Step,
};
use crate::rules::{self, Draft, subset};

subset!(pub enum Verb: Verb { Atone });
subset!(pub enum Topic: Topic { Points, Shed });

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {
    resisted_with: SkillId,
    harm: Harm,
    most_aspects: usize,
    least_refresh: u32,
}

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
        Verb::of(choice.verb()).map(|Verb::Atone| plan_atonement(conflict, by.fighter()?, choice))
    }

    fn is_carried(&self, mark: fate::Mark) -> bool {
        matches!(mark.own(), Some(Mark::Doom(_)))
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
        conflict.strike(Hit { cause: Some(Mark::Demonic.into()), ..hit }, step);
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

/// Whether accepting the compel could take away a point of Doom.
pub fn could_shed(conflict: &Conflict, compel: &Compel) -> bool {
    is_demonic(&compel.aspect) && doom(conflict, compel.target) > 0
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

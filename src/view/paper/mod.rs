//! The words of Paper Story. This file has the ones that all the others share.

mod board;
mod briefs;
mod chapter;
mod engine;
mod labels;
mod notes;
mod prompts;
mod questions;
mod refusals;
mod report;
mod rulebook;
mod sheet;
mod shop;
mod story;
mod turn;

pub use rulebook::rulebook;
pub use sheet::sheet_pages;

use crate::address::Hand;
use crate::rules::paper::{
    Battle, Breadth, Combatant, CombatantId, Effect, Item, Payload, Ruleset, SkillId, Sort, Taken, Use,
};
use crate::rules::{Actor, Choice};
use crate::store::{Match, Seat};
use crate::view::Button;
use crate::view::markup::{bold, count, list};
use crate::view::screen::Keys;

pub const SUPPORT: &str = "Star Point";

#[derive(Clone, Copy)]
pub struct PaperView<'a> {
    pub battle: &'a Battle,
    /// There is none for a check that is made outside any match.
    pub table: Option<&'a Match>,
}

impl<'a> PaperView<'a> {
    fn rules(self) -> &'a Ruleset {
        &self.battle.rules
    }

    /// Plain text. Later namesakes are numbered.
    fn name(self, id: CombatantId) -> String {
        match &self.battle[id] {
            Combatant { sheet, number: 0 | 1, .. } => sheet.name.clone(),
            Combatant { sheet, number, .. } => format!("{} {number}", sheet.name),
        }
    }

    fn who(self, id: CombatantId) -> String {
        bold(&self.name(id))
    }

    /// Plain text.
    fn side_name(self, side: u8) -> String {
        list(self.battle.fighters().filter(|&id| self.battle[id].side == side).map(|id| self.name(id)), "and")
    }

    fn seat(self, id: CombatantId) -> Option<&'a Seat> {
        self.table?.seat(self.battle[id].seat?)
    }

    /// Whoever answers for them.
    fn player(self, id: Option<CombatantId>) -> String {
        let user = id
            .and_then(|id| self.seat(id))
            .map(|seat| seat.player.id)
            .or(self.table.and_then(|table| table.referee));
        user.map_or_else(|| "a GM".to_owned(), super::markup::user)
    }

    fn hand(self, id: CombatantId) -> Hand {
        self.battle[id].seat.map_or(Hand::Gm, Hand::Seat)
    }

    fn actor(self, id: CombatantId) -> Actor {
        self.battle[id].seat.map_or(Actor::Gm, Actor::Seat)
    }

    /// A player's character, or the enemy that a GM is being asked about.
    fn played(self, actor: Actor) -> Option<CombatantId> {
        if let Actor::Seat(seat) = actor { self.battle.fighter(seat) } else { self.battle.enemy_in_hand() }
    }

    /// A button for each label, note and choice that the rules allow.
    fn offered(
        self,
        me: CombatantId,
        keys: Keys,
        offers: impl IntoIterator<Item = (String, String, Choice)>,
    ) -> Vec<Button> {
        let allowed = offers.into_iter().filter(|(.., choice)| self.battle.allows(self.actor(me), choice));
        allowed.map(|(label, note, choice)| keys.button(self.hand(me), label, choice).noting(note)).collect()
    }

    /// Plain text: "Good". Beyond the last name, it is "Unbelievable+1".
    fn grade(self, grade: u32) -> String {
        let beyond =
            Some(grade.saturating_sub(self.rules().grades.len() as u32)).filter(|&beyond| beyond > 0);
        self.rules().grade(grade).map_or("Failure".to_owned(), |it| {
            it.name.clone() + &beyond.map(|beyond| format!("+{beyond}")).unwrap_or_default()
        })
    }

    /// Plain text: "Guard 2d6, 3 nudges".
    fn pool(self, skill: SkillId, pool: (i32, u32)) -> String {
        format!("{} {}", self.rules().skill(skill).name, dice(pool))
    }

    fn pool_for(self, me: CombatantId, what: Use) -> String {
        self.pool(self.rules().skill_for(what), self.battle.pool_for(me, what))
    }
}

/// Plain text: "Dazed (2) for 3 turns".
fn effect(rules: &Ruleset, effect: &Effect) -> String {
    let level = if effect.level > 1 { format!(" ({})", effect.level) } else { String::new() };
    format!("{}{level} for {}", rules.status_name(effect.status), count(effect.turns, "turn"))
}

/// Plain text: "Daze ×3".
fn taken(rules: &Ruleset, taken: &Taken) -> String {
    let (rule, status) = (rules.trait_rule(taken.id), taken.status.map(|it| rules.status_name(it)));
    let status = status.and_then(|name| {
        if rule.status.is_some() { Some(name.split_once(' ')?.1.to_owned()) } else { Some(name) }
    });
    let parts = [
        Some(rule.name.clone()),
        taken.element.map(|it| rules.element(it).to_owned()),
        status,
        (taken.times > 1).then(|| format!("×{}", taken.times)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Plain text: all that it does. `damage` has each strike on one target.
fn payload(rules: &Ruleset, payload: &Payload, damage: &[u32]) -> String {
    let kinds = payload
        .is_piercing
        .then_some("piercing")
        .into_iter()
        .chain(payload.elements.iter().map(|&it| rules.element(it)));
    let strikes = damage.iter().map(u32::to_string).collect::<Vec<_>>().join("+");
    let parts = [
        (!damage.is_empty())
            .then(|| format!("{strikes} {}damage", kinds.map(|kind| format!("{kind} ")).collect::<String>())),
        (payload.hp > 0).then(|| format!("{} HP", payload.hp)),
        (payload.fp > 0).then(|| format!("{} FP", payload.fp)),
        payload.revives.then(|| "revives".to_owned()),
        (payload.cures > 0).then(|| {
            if payload.cures > 9 {
                "cures every ailment".to_owned()
            } else {
                format!(
                    "works on {} {}",
                    payload.cures,
                    if payload.cures == 1 { "status" } else { "statuses" }
                )
            }
        }),
    ];
    parts
        .into_iter()
        .flatten()
        .chain(payload.ends.iter().map(|&it| format!("ends {}", rules.status_name(it))))
        .chain(payload.effects.iter().map(|it| effect(rules, it)))
        .collect::<Vec<_>>()
        .join(", ")
}

/// Plain text: what it does.
fn item(rules: &Ruleset, item: &Item) -> String {
    let does = payload(rules, &item.payload, item.payload.damage.as_slice());
    let does = match (item.sort, item.breadth) {
        (Sort::Gear { power, defense, dice }, _) => {
            let dice = dice.map(|(skill, dice)| (dice, rules.skill(skill).name.as_str()));
            let gains = [(power, "Power"), (defense, "Defense")]
                .into_iter()
                .chain(dice)
                .filter(|&(size, _)| size > 0);
            "Gear".to_owned() + &gains.map(|(size, name)| format!(", +{size} {name}")).collect::<String>()
        }
        (Sort::Automatic, _) => format!("{does}, by itself on a KO"),
        (_, Breadth::One) => does,
        (_, Breadth::Group) => format!("{does}, to a group"),
        (_, Breadth::All) => format!("{does}, to every foe"),
    };
    match item.for_the_gm.trim_end_matches('.') {
        "" => does,
        rest if does.is_empty() => format!("{rest} (left to the GM)"),
        rest => format!("{does}. {rest} (left to the GM)"),
    }
}

/// Plain text.
fn dice((dice, nudges): (i32, u32)) -> String {
    if dice > 0 {
        format!("{dice}d6, {}", count(nudges, "nudge"))
    } else {
        "untrained: 1d6, no nudges".to_owned()
    }
}

fn faces(dice: &[u8]) -> String {
    format!("`{}`", dice.iter().map(|face| format!("[{face}]")).collect::<String>())
}

fn offer(label: impl Into<String>, note: impl Into<String>, choice: Choice) -> (String, String, Choice) {
    (label.into(), note.into(), choice)
}

/// For a refusal of a level.
pub fn levels(why: &crate::rules::paper::Refusal) -> String {
    match why {
        crate::rules::paper::Refusal::NotTheNextLevel(level) => {
            format!(
                "That is not the same character at level {level}. Keep their name and their items, which change only in play, and take no point off a stat or a skill."
            )
        }
        _ => "They have no level to take. A GM gives one with `/campaign milestone`.".to_owned(),
    }
}

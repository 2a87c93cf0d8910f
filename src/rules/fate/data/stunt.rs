//! A stunt as data: when it applies, what it costs, and what it does. It knows no stunt by name.

use serde::{Deserialize, Serialize};

use crate::rules::choice::{ids, options};
use crate::rules::fate::{Effect, Harm, Impact, Mark, Picks, Power, SkillId, Timing, Whom, options};
use crate::rules::{Text, is_default};

ids! {
    /// A place among the stunts of the character who has it.
    StuntId(u8);
}

options! {
    /// What a roll is for.
    Doing {
        Attack,
        Advantage,
        Overcome,
        Defend,
        Summon,
    }
}

/// A rule that someone has: from their sheet, their gear, an aspect on them or the zone that they are in.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stunt {
    pub name: Text,
    /// If it is empty, the bot words the stunt.
    pub text: String,
    /// With none, its effects say when it is used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moments: Vec<Moment>,
    pub conditions: Conditions,
    /// What has to be true in the story. The bot cannot check that, so the player claims it.
    pub claim: Option<String>,
    pub costs_a_point: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub price: Price,
    pub once_per: Option<Span>,
    /// How many more times than once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra_uses: u32,
    /// Whoever has it has no say.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_forced: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub whom: Whom,
    /// Whether one point pays for every use in an exchange.
    pub lasts_the_exchange: bool,
    /// None at all for a stunt that is left to the GM.
    pub effects: Vec<Effect>,
    /// What it runs on, if it is a mecha's module.
    pub power: Option<Power>,
    /// Its other parts, which have its name and come free with it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also: Vec<Stunt>,
}

/// What the bot checks. Whatever is left empty does not matter.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    pub actions: Vec<Doing>,
    /// The skill that its user rolls.
    pub skill: Option<SkillId>,
    /// The skill and the action that its user defends against.
    pub against: Option<SkillId>,
    pub against_actions: Vec<Doing>,
    pub harm: Option<Harm>,
    /// Whether the opponent is in the same zone.
    pub same_zone: Option<bool>,
    /// The action is at close quarters: within one zone, and with a skill that has no reach.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub melee: bool,
    /// Its user has a consequence.
    pub wounded: bool,
    /// Its user has already succeeded against this opponent with this skill.
    pub after_success: bool,
    /// Its user has not bought the skill that is rolled.
    pub untrained: bool,
    /// A trait of the opponent.
    pub target: Option<String>,
    /// Its user has no box marked, and has taken no consequence in this conflict.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unhurt: bool,
    /// Its user has not attacked in this exchange.
    #[serde(default, skip_serializing_if = "is_default")]
    pub idle: bool,
    /// Its user has at least so many of a counter.
    #[serde(default, skip_serializing_if = "is_default")]
    pub counter: Option<(Text, u32)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Span {
    Exchange,
    Scene,
    Match,
}

/// What sets a stunt off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    /// This and the next three are how its user's action or defence comes out. Style is a success too.
    Fail,
    Tie,
    Succeed,
    Style,
    Hit,
    Wounded,
    /// A hit is more than its user can absorb.
    Doomed,
    Enters,
    TurnStarts,
    TurnEnds,
    ExchangeStarts,
    ExchangeEnds,
    ConflictStarts,
}

/// What a stunt costs besides a point.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Price {
    /// Off the damage of the attack.
    pub shifts: u32,
    /// On a roll, the one that style would earn. Otherwise one that its user holds.
    pub boost: bool,
    /// With no number it takes them all, and the stunt's own numbers count once for each.
    pub counters: Option<(Text, Option<u32>)>,
    /// The gear or the aspect that the stunt comes with.
    pub itself: bool,
    pub action: bool,
}

impl Moment {
    pub fn is_of_a_roll(self) -> bool {
        matches!(self, Self::Fail | Self::Tie | Self::Succeed | Self::Style)
    }
}

impl Conditions {
    /// Those that are about a roll.
    pub fn are_of_a_roll(&self) -> bool {
        !(self.actions.is_empty() && self.against_actions.is_empty())
            || self.against.is_some()
            || self.melee
            || self.after_success
            || self.untrained
    }
}

impl Stunt {
    /// What is wrong with one that needs a skill and names none, and the remedy.
    pub const NO_SKILL: (&str, &str) = ("does not say which skill is rolled", "Add `skill`.");

    /// That of its earliest effect, or of its moment. One with neither can be pointed out to the GM at any time.
    pub fn timing(&self) -> Timing {
        let moment = self.moments.first().map(|&moment| match moment {
            Moment::Doomed => Timing::WhenDoomed,
            _ if moment.is_of_a_roll() => Timing::OnTheRoll,
            _ => Timing::AtAMoment,
        });
        self.effects.iter().map(Effect::timing).chain(moment).min().unwrap_or(Timing::AnyTime)
    }

    /// Itself, and then its other parts.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.also)
    }

    /// How many times its numbers count, with so many counters spent on it.
    pub fn scale(&self, spent: u32) -> u32 {
        if matches!(self.price.counters, Some((_, None))) { spent } else { 1 }
    }

    /// What happens when it is used. `words` are its user's, for an aspect that it does not name.
    pub fn impact(&self, spent: u32, words: &Text, picks: Picks) -> Impact {
        let settled = |effect: &Effect| match effect.times(self.scale(spent)) {
            Effect::Aspect { text, free } if text.is_empty() => Effect::Aspect { text: words.clone(), free },
            effect => effect,
        };
        Impact {
            whom: self.whom,
            effects: self.effects.iter().filter(|it| it.happens()).map(settled).collect(),
            picks,
        }
    }

    /// Whether it would mean the same under any ruleset.
    pub fn is_portable(&self) -> bool {
        self.parts().all(|Self { conditions, effects, .. }| {
            conditions.skill.or(conditions.against).is_none()
                && conditions.harm.is_none_or(|harm| harm == Harm(0))
                && !effects.iter().any(Effect::is_of_one_game)
        })
    }

    /// Whether it costs refresh. A module does not.
    pub fn is_bought(&self) -> bool {
        self.power.is_none() && self.effects.iter().filter_map(Effect::rule).all(|rule| rule.costs_refresh)
    }

    /// Whether it was written for this action.
    pub fn is_meant_for(&self, doing: Doing) -> bool {
        self.conditions.actions.is_empty() || self.conditions.actions.contains(&doing)
    }

    /// The same, unless an optional rule lets it be turned to any.
    pub fn is_for(&self, doing: Doing) -> bool {
        let is_versatile = || self.effects.iter().filter_map(Effect::rule).any(|rule| rule.is_versatile);
        self.is_meant_for(doing) || doing != Doing::Summon && is_versatile()
    }

    pub fn has(&self, effect: &Effect) -> bool {
        self.effects.contains(effect)
    }

    /// Its effects that are optional rules'.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.effects
            .iter()
            .filter_map(|effect| if let Effect::Optional(mark) = effect { Some(*mark) } else { None })
    }

    pub fn has_mark(&self, mark: impl Into<Mark>) -> bool {
        self.has(&Effect::Optional(mark.into()))
    }

    /// The one skill that an optional rule lets it be used with.
    pub fn only_skill(&self) -> Option<SkillId> {
        options::all().find_map(|rule| rule.skill_of(self))
    }

    pub fn has_a_price(&self) -> bool {
        self.costs_a_point || !is_default(&self.price)
    }

    /// Whether it costs nothing and asks nothing of the story.
    pub fn is_unconditional(&self) -> bool {
        self.is_free() && self.once_per.is_none()
    }

    /// The same, but it may be once an exchange, since that is no loss.
    pub fn is_free(&self) -> bool {
        self.claim.is_none() && !self.has_a_price() && self.once_per.is_none_or(|span| span == Span::Exchange)
    }

    /// Whether the bot applies it without being asked, since nobody would ever decline it, or nobody can.
    pub fn is_automatic(&self) -> bool {
        self.is_forced
            || matches!(self.timing(), Timing::OnTheRoll | Timing::AtAMoment | Timing::Always)
                && self.is_unconditional()
                && !self.effects.iter().any(Effect::is_a_trade)
    }

    /// The skill that it replaces, if it replaces one. `Some(None)` is any skill.
    pub fn replaces(&self) -> Option<Option<SkillId>> {
        self.effects
            .iter()
            .find_map(|effect| if let Effect::InsteadOf(skill) = effect { Some(*skill) } else { None })
    }
}

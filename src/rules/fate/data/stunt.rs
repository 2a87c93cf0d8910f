//! A stunt as data: when it applies, what it costs, and what it does. It knows no stunt by name.

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::choice::{ids, options};
use crate::rules::fate::options::PerkRule;
use crate::rules::fate::{Harm, Mark, Power, SkillId, options};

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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stunt {
    pub name: Text,
    pub text: String,
    pub when: When,
    /// What has to be true in the story. The bot cannot check that, so the player claims it.
    pub claim: Option<String>,
    pub costs_a_point: bool,
    pub once_per: Option<Span>,
    /// Whether one point pays for every use in an exchange.
    pub lasts_the_exchange: bool,
    /// None at all for a stunt that is left to the GM.
    pub perks: Vec<Perk>,
    /// What it runs on, if it is a mecha's module.
    pub power: Option<Power>,
}

/// What the bot checks about a roll. Whatever is left empty does not matter.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct When {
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Span {
    Exchange,
    Scene,
    Match,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Perk {
    /// Its skill is rolled in place of this one, or of any.
    InsteadOf(Option<SkillId>),
    Reach(u32),
    ZoneAttack,

    Bonus(i32),
    Weapon(u32),
    Armor(u32),
    /// A tied defence still costs this much damage.
    TieDamage(u32),
    LessRecoil(u32),
    /// A zone attack leaves out its user's side, and anyone else they name.
    Spares,
    ExtraInvokes(u32),
    /// A hit also leaves an aspect. With no words, its user supplies them.
    Inflicts(Text),
    /// A boost won with style is a full aspect. With no words, its user supplies them.
    BoostBecomes(Text),
    /// An advantage gives up a free invoke to draw its target's next attack or advantage.
    Taunts,
    /// An advantage on an ally gives up a free invoke to clear this many of their boxes.
    Heals(u32),
    /// An advantage on its user, or disarming them, earns only a boost.
    Blunts,

    /// An attack goes to one of its user's minions.
    Redirects,
    /// A consequence that its user has just inflicted is one step worse.
    Worsens,

    Vanishes {
        boost: Text,
        found_by: SkillId,
    },
    Clears {
        harm: Harm,
        boxes: u32,
        of_an_ally: bool,
    },
    /// A consequence from this harm, which absorbs no more than `up_to`, is one step better.
    Mends {
        harm: Harm,
        up_to: u32,
    },
    /// A consequence that absorbs no more than this is ignored, and is one step worse after the scene.
    Shrugs(u32),
    FreeDetail,

    FreeMove(u32),
    /// Its user defends the barriers that they made, with its skill and from anywhere.
    GuardsBarriers,
    ExtraBox(Harm),
    /// This many of the lowest dice are turned to +.
    Maximizes(u32),
    Optional(Mark),
}

/// When a perk comes into play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    BeforeTheDice,
    OnTheRoll,
    WhenAttacked,
    AfterAWound,
    AnyTime,
    Always,
}

impl Perk {
    /// For one that is an optional rule's.
    pub fn rule(&self) -> Option<PerkRule> {
        let &Self::Optional(mark) = self else { return None };
        options::all().find_map(|rule| rule.perk(mark))
    }

    pub fn timing(&self) -> Timing {
        use Perk::*;
        match self {
            InsteadOf(_) | Reach(_) | ZoneAttack => Timing::BeforeTheDice,
            Maximizes(_) | Bonus(_) | Weapon(_) | Armor(_) | TieDamage(_) | LessRecoil(_) | Spares => {
                Timing::OnTheRoll
            }
            ExtraInvokes(_) | Inflicts(_) | BoostBecomes(_) | Taunts | Heals(_) | Blunts => Timing::OnTheRoll,
            Redirects => Timing::WhenAttacked,
            Worsens => Timing::AfterAWound,
            Vanishes { .. } | Clears { .. } | Mends { .. } | Shrugs(_) | FreeDetail => Timing::AnyTime,
            FreeMove(_) | GuardsBarriers | ExtraBox(_) => Timing::Always,
            Optional(_) => self.rule().map_or(Timing::Always, |rule| rule.timing),
        }
    }
}

impl Stunt {
    /// What is wrong with one that needs a skill and names none, and the remedy.
    pub const NO_SKILL: (&str, &str) = ("does not say which skill is rolled", "Add `skill`.");

    /// That of its earliest perk. One with none can be pointed out to the GM at any time.
    pub fn timing(&self) -> Timing {
        self.perks.iter().map(Perk::timing).min().unwrap_or(Timing::AnyTime)
    }

    /// Whether it costs refresh. A module does not.
    pub fn is_bought(&self) -> bool {
        self.power.is_none() && self.perks.iter().filter_map(Perk::rule).all(|rule| rule.costs_refresh)
    }

    /// Whether it was written for this action.
    pub fn is_meant_for(&self, doing: Doing) -> bool {
        self.when.actions.is_empty() || self.when.actions.contains(&doing)
    }

    /// The same, unless an optional rule lets it be turned to any.
    pub fn is_for(&self, doing: Doing) -> bool {
        let is_versatile = || self.perks.iter().filter_map(Perk::rule).any(|rule| rule.is_versatile);
        self.is_meant_for(doing) || doing != Doing::Summon && is_versatile()
    }

    pub fn has(&self, perk: &Perk) -> bool {
        self.perks.contains(perk)
    }

    /// Its perks that are optional rules'.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.perks.iter().filter_map(|perk| if let Perk::Optional(mark) = perk { Some(*mark) } else { None })
    }

    pub fn has_mark(&self, mark: impl Into<Mark>) -> bool {
        self.has(&Perk::Optional(mark.into()))
    }

    /// The one skill that an optional rule lets it be used with.
    pub fn only_skill(&self) -> Option<SkillId> {
        options::all().find_map(|rule| rule.skill_of(self))
    }

    /// Whether it costs nothing and asks nothing of the story.
    pub fn is_unconditional(&self) -> bool {
        self.claim.is_none() && !self.costs_a_point && self.once_per.is_none()
    }

    /// The same, but it may be once an exchange, since that is no loss.
    pub fn is_free(&self) -> bool {
        self.claim.is_none() && !self.costs_a_point && self.once_per.is_none_or(|span| span == Span::Exchange)
    }

    /// Whether the bot applies it without being asked, since nobody would ever decline it.
    pub fn is_automatic(&self) -> bool {
        let is_a_trade = self.perks.iter().any(|perk| matches!(perk, Perk::Taunts | Perk::Heals(_)));
        matches!(self.timing(), Timing::OnTheRoll | Timing::Always) && self.is_unconditional() && !is_a_trade
    }

    /// The skill that it replaces, if it replaces one. `Some(None)` is any skill.
    pub fn replaces(&self) -> Option<Option<SkillId>> {
        self.perks.iter().find_map(|perk| if let Perk::InsteadOf(skill) = perk { Some(*skill) } else { None })
    }
}

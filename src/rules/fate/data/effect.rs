//! The one list of what can happen: under a stunt, a piece of gear, a hazard, an event, a compel, an aim or a GM's hand.

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::fate::options::EffectRule;
use crate::rules::fate::{Aspect, CharacterId, Harm, Mark, SkillId, ZoneId, options};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Its skill is rolled in place of this one, or of any.
    InsteadOf(Option<SkillId>),
    Reach(u32),
    ZoneAttack,
    /// One roll attacks two.
    TwoTargets,

    Bonus(i32),
    Weapon(u32),
    Armor(u32),
    /// This many of the lowest dice are turned to +.
    Maximizes(u32),
    /// The dice are rolled again, and the better throw counts.
    Rerolls,
    BreaksTies,
    /// One invoke for a bonus, on the other side of the roll, comes to nothing.
    Negates,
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

    /// There is no defence against it.
    Hit {
        harm: Harm,
        shifts: u32,
    },
    Attack {
        harm: Harm,
        effort: i32,
    },
    Moves(Heading),
    /// With no words, its user supplies them. The free invokes are theirs, or with no user, anyone's.
    Aspect {
        text: Text,
        free: u32,
    },
    /// Every way into or out of their zone is barred at this difficulty, until its user's next turn.
    Bars(i32),
    /// The situation aspect of this name, or with none, one that is picked.
    Removes(Text),
    Boost(Text),
    Drops,
    Clears {
        harm: Harm,
        boxes: u32,
    },
    /// A consequence from this harm, which absorbs no more than `up_to`, is one step better.
    Mends {
        harm: Harm,
        up_to: u32,
    },
    /// A consequence that absorbs no more than this is ignored, and is one step worse after the scene.
    Shrugs(u32),
    Vanishes {
        boost: Text,
        found_by: SkillId,
    },
    FreeDetail,
    Points(i32),
    Counter {
        name: Text,
        by: i32,
        most: u32,
    },
    /// A box of the countdown of this name, or with none, of the oldest.
    Ticks(Text),
    Initiative(Initiative),
    Concedes,
    /// The referee is asked to apply these words.
    Refers(Text),

    FreeMove(u32),
    /// Only a solid barrier stops its user.
    Slips,
    /// Its user defends the barriers that they made, with its skill and from anywhere.
    GuardsBarriers,
    ExtraBox(Harm),
    Optional(Mark),
}

/// Where someone is moved. A number is the most zones.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    /// From whoever does it.
    Away(u32),
    Closer(u32),
    Within(u32),
    Anywhere,
    Random,
    To(ZoneId),
}

/// What decides someone's place in the order of turns, for one conflict.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Initiative {
    First,
    By(SkillId),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whom {
    #[default]
    Me,
    /// The one on the other side of whatever set it off, or else one who is picked.
    Opponent,
    Ally,
    /// The opponents in its zone.
    Foes,
    /// Everyone in its zone.
    ThoseThere,
    Everyone,
    /// One fighter, at random.
    Someone,
    /// Nobody: an aspect goes on the arena.
    Scene,
}

/// Effects that happen at once, and to whom.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Impact {
    pub whom: Whom,
    pub effects: Vec<Effect>,
    #[serde(default, skip_serializing_if = "Picks::is_empty")]
    pub picks: Picks,
}

/// What effects leave to whoever brings them about. Whatever they do not pick is the first that fits.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Picks {
    /// They are the only one, whatever [`Whom`] says.
    pub target: Option<CharacterId>,
    pub zone: Option<ZoneId>,
    /// A public copy, so that it can still be named when it is gone.
    pub aspect: Option<Box<Aspect>>,
}

/// When an effect comes into play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    BeforeTheDice,
    OnTheRoll,
    WhenAttacked,
    AfterAWound,
    WhenDoomed,
    AtAMoment,
    AnyTime,
    Always,
}

impl Effect {
    /// For one that is an optional rule's.
    pub fn rule(&self) -> Option<EffectRule> {
        let &Self::Optional(mark) = self else { return None };
        options::all().find_map(|rule| rule.effect(mark))
    }

    pub fn timing(&self) -> Timing {
        use Effect::*;
        match self {
            InsteadOf(_) | Reach(_) | ZoneAttack | TwoTargets => Timing::BeforeTheDice,
            Bonus(_) | Weapon(_) | Armor(_) | Maximizes(_) | Rerolls | BreaksTies | Negates => {
                Timing::OnTheRoll
            }
            TieDamage(_) | LessRecoil(_) | Spares | ExtraInvokes(_) | Inflicts(_) => Timing::OnTheRoll,
            BoostBecomes(_) | Taunts | Heals(_) | Blunts => Timing::OnTheRoll,
            Redirects => Timing::WhenAttacked,
            Worsens => Timing::AfterAWound,
            FreeMove(_) | Slips | GuardsBarriers | ExtraBox(_) => Timing::Always,
            Optional(_) => self.rule().map_or(Timing::Always, |rule| rule.timing),
            _ => Timing::AnyTime,
        }
    }

    /// Whether it is something that happens, and not a change to a roll or a rule. Only these are in an [`Impact`].
    pub fn happens(&self) -> bool {
        self.timing() == Timing::AnyTime
    }

    /// Whether it is about an aspect that only its user could pick, or word.
    pub fn needs_a_user(&self) -> bool {
        matches!(self, Self::Mends { .. } | Self::Shrugs(_) | Self::FreeDetail)
            || matches!(self, Self::Removes(name) if name.is_empty())
    }

    /// Whether its user might not want it, even for nothing.
    pub fn is_a_trade(&self) -> bool {
        self.needs_a_user()
            || matches!(self, Self::Taunts | Self::Heals(_) | Self::Rerolls | Self::Moves(_) | Self::Concedes)
    }

    pub fn is_unworded(&self) -> bool {
        matches!(self, Self::Inflicts(text) | Self::BoostBecomes(text) | Self::Aspect { text, .. } if text.is_empty())
    }

    /// As it is when its number counts `scale` times.
    #[must_use]
    pub fn times(&self, scale: u32) -> Self {
        let mut scaled = self.clone();
        match &mut scaled {
            Self::Bonus(size) | Self::Points(size) | Self::Attack { effort: size, .. } => {
                *size *= scale as i32
            }
            Self::Weapon(size) | Self::Armor(size) => *size *= scale,
            Self::Hit { shifts: size, .. }
            | Self::Clears { boxes: size, .. }
            | Self::Aspect { free: size, .. } => *size *= scale,
            _ => {}
        }
        scaled
    }

    /// Whether it names a skill, or any track but the first, and so means nothing in another game.
    pub fn is_of_one_game(&self) -> bool {
        match *self {
            Self::Hit { harm, .. } | Self::Attack { harm, .. } | Self::Clears { harm, .. } => harm != Harm(0),
            Self::Mends { harm, .. } | Self::ExtraBox(harm) => harm != Harm(0),
            Self::InsteadOf(_)
            | Self::Vanishes { .. }
            | Self::Initiative(Initiative::By(_))
            | Self::Optional(_) => true,
            _ => false,
        }
    }
}

impl Impact {
    pub fn on(target: CharacterId, effects: Vec<Effect>) -> Self {
        Self { whom: Whom::Me, effects, picks: Picks { target: Some(target), ..Picks::default() } }
    }
}

impl Picks {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

//! The optional rules that take code, a file each. The others are only data.
//!
//! The rest of the engine knows none of them. It calls [`Hooks`] on [`all`], and keeps their [`Mark`]s without reading
//! them. A rule adds no method to `Conflict`, and its numbers are private, so there is no other way in. What its file
//! makes public is for its words, in `view/fate/options`.
//!
//! Each file has a `Rule`, which implements the hooks that it needs, and these types, or else `has_no!` of them:
//!
//! - `Numbers`, from the ruleset. Without them the rule is not in force, and its hooks do nothing.
//! - `Mark`, `Happening` and `Refusal`.
//! - `Verb` and `Topic`: those of the vocabulary that are its own.

mod check;
mod hooks;
mod marks;
mod registry;
mod table;

pub mod consequence_pool;
pub mod demonbound;
pub mod duel_advantage;
pub mod encumbrance;
pub mod healing_spell;
pub mod infection;
pub mod spell_pyramid;
pub mod split_shifts;
pub mod troubles;
pub mod turn_undead;
pub mod typed_conflicts;
pub mod zombies;

pub use self::check::Check;
pub use self::hooks::{EffectKey, EffectRule, Flaw, Hooks, Loan};
pub use self::marks::Marks;
pub use self::registry::Absent;
use self::registry::{has_no, register};
pub use self::table::Table;

// Where two have something to say, the earlier speaks first.
register! {
    typed_conflicts as TypedConflicts,
    split_shifts as SplitShifts,
    spell_pyramid as SpellPyramid,
    demonbound as Demonbound,
    duel_advantage as DuelAdvantage,
    consequence_pool as ConsequencePool,
    turn_undead as TurnUndead,
    zombies as Zombies,
    infection as Infection,
    troubles as Troubles,
    healing_spell as HealingSpell,
    encumbrance as Encumbrance,
}

//! The words of the optional rules, a file each. The rest of the view knows none of them: it asks [`all`], and has
//! their marks, happenings and refusals tell themselves.

mod consequence_pool;
mod demonbound;
mod duel_advantage;
mod encumbrance;
mod healing_spell;
mod infection;
mod spell_pyramid;
mod split_shifts;
mod troubles;
mod turn_undead;
mod typed_conflicts;
mod words;
mod zombies;

use self::words::register;
pub use self::words::{Moment, Told, Words};

// In the order of their buttons, and of their notes on the board.
register! {
    healing_spell as HealingSpell,
    spell_pyramid as SpellPyramid,
    encumbrance as Encumbrance,
    typed_conflicts as TypedConflicts,
    demonbound as Demonbound,
    duel_advantage as DuelAdvantage,
    turn_undead as TurnUndead,
    consequence_pool as ConsequencePool,
    split_shifts as SplitShifts,
    zombies as Zombies,
    infection as Infection,
    troubles as Troubles,
}

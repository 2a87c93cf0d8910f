//! Every point at which the engine asks the optional rules. Unless a rule says otherwise, it has nothing to say.

use super::{Mark, OptionRules, Table};
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Action, Aspect, AspectId, CharacterId, Chooser, Command, Compel, Conflict, Damage, Declaration, Harm,
    Hit, Interlude, Quirk, Refusal, Role, Roll, Share, Sheet, SkillId, SlotId, Step, Stunt, StuntId,
    Technique, Timing, Way, ZoneId,
};
use crate::rules::{Choice, Draft, Verb};

/// A list of aspects that a sheet may have under `key`, each of which bears `mark`.
pub struct Loan {
    pub key: &'static str,
    /// `None` where the rule is not in force.
    pub most: Option<usize>,
    pub mark: Mark,
}

/// An effect as the builder offers it: its key, the word that goes with that if not `true`, and what it is called.
pub struct EffectKey {
    pub key: &'static str,
    pub word: Option<&'static str>,
    pub label: &'static str,
}

/// What the engine has to know about a stunt's effect that is an optional rule's.
#[derive(Clone, Copy)]
pub struct EffectRule {
    pub timing: Timing,
    /// Whether it is reason enough to use its stunt on a roll. If so, each roll takes a use of its own.
    pub is_a_use: bool,
    pub costs_refresh: bool,
    /// Whether its stunt can be turned to actions that it does not list.
    pub is_versatile: bool,
}

/// What is wrong with a file, and what to do about it.
pub type Flaw = (String, &'static str);

/// Where a hook gives `true` or `Some`, the rule has dealt with the matter: neither the engine nor a later rule does.
#[rustfmt::skip]
#[expect(unused_variables, reason = "the names are for whoever implements a hook")]
pub trait Hooks {
    // Files

    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {}
    fn read_effects(&self, stunt: &dyn Table) -> Vec<Mark> { Vec::new() }
    fn effect_keys(&self, rules: &OptionRules) -> &'static [EffectKey] { &[] }
    fn effect(&self, mark: Mark) -> Option<EffectRule> { None }
    /// Its words follow the stunt's name.
    fn stunt_flaw(&self, stunt: &Stunt) -> Option<(&'static str, &'static str)> { None }
    /// Of its stunts, taken together.
    fn sheet_flaws(&self, rules: &OptionRules, sheet: &Sheet) -> Vec<Flaw> { Vec::new() }
    fn loan(&self, rules: &OptionRules) -> Option<Loan> { None }

    // Its own verbs and questions

    fn plan(&self, conflict: &Conflict, by: Chooser, choice: &Draft) -> Option<Plan<Command>> { None }
    /// The verb that answers a frame with this mark.
    fn answer(&self, mark: Mark) -> Option<Verb> { None }
    /// Resolves such a frame, if it needs no decision.
    fn advance(&self, conflict: &mut Conflict, by: CharacterId, mark: Mark, step: &mut Step) -> bool { false }
    fn default_answer(&self, conflict: &Conflict, mark: Mark) -> Option<Command> { None }
    /// What the computer tries when a conflict drags on.
    fn way_out(&self) -> Option<Verb> { None }

    // Characters and turns

    fn has_lost(&self, conflict: &Conflict, id: CharacterId, skill: SkillId) -> bool { false }
    /// Whether they add nothing to their mob's roll of `skill`.
    fn rolls_alone(&self, conflict: &Conflict, id: CharacterId, skill: SkillId) -> bool { false }
    /// Whether they take no turn, and need not be beaten.
    fn stands_aside(&self, conflict: &Conflict, id: CharacterId) -> bool { false }
    fn goes_first(&self, conflict: &mut Conflict, step: &mut Step) -> Option<CharacterId> { None }
    fn left(&self, conflict: &mut Conflict, id: CharacterId, step: &mut Step) {}
    /// Whether an NPC is still there after the interlude.
    fn stays(&self, conflict: &Conflict, id: CharacterId, interlude: Interlude) -> bool { false }
    /// The marks on the scene are cleared after this.
    fn scene_ended(&self, conflict: &mut Conflict, interlude: Interlude, step: &mut Step) {}
    /// The next scene has begun, and the rule may push a frame to ask about the last.
    fn scene_opened(&self, conflict: &mut Conflict, after: Interlude) {}
    /// Whether a fighter takes this mark into their next match.
    fn is_carried(&self, mark: Mark) -> bool { false }

    // Declaring an action

    fn may_deal(&self, conflict: &Conflict, technique: Technique, harm: Harm) -> Result<(), Refusal> { Ok(()) }
    fn may_aim_at(&self, conflict: &Conflict, action: &Action, target: CharacterId) -> Result<(), Refusal> { Ok(()) }
    /// Whether `skill` can be used on several at once.
    fn may_spread(&self, conflict: &Conflict, skill: SkillId) -> Result<(), Refusal> { Ok(()) }
    /// Asks whatever else an attack on one target has to say or to pay.
    fn aim(&self, conflict: &Conflict, technique: Technique, target: CharacterId, attack: &mut Declaration) -> Plan<()> { Ok(()) }
    /// Answers those questions for an NPC that the bot plays, or with `None`, has it try another skill.
    fn aim_unasked(&self, conflict: &Conflict, me: CharacterId, skill: SkillId, attack: Choice) -> Option<Choice> { Some(attack) }
    fn split(&self, conflict: &Conflict, zone: ZoneId, attack: &mut Declaration) {}
    /// `aimed` is the action as each defender faces it.
    fn declared(&self, conflict: &mut Conflict, action: &Action, aimed: &[Action], step: &mut Step) {}
    /// Takes a declared action in hand, in place of asking for defences.
    fn oppose(&self, conflict: &mut Conflict, aimed: &[Action], step: &mut Step) -> bool { false }

    // Stunts

    /// The one skill that it can be used with.
    fn skill_of(&self, stunt: &Stunt) -> Option<SkillId> { None }
    /// The only kind of being that it tells on. Aimed at several, it passes over the rest.
    fn only_against<'a>(&self, stunt: &'a Stunt) -> Option<&'a str> { None }
    fn may_use(&self, conflict: &Conflict, me: CharacterId, stunt: &Stunt) -> bool { true }
    /// Asks what else a use of it costs.
    fn price(&self, conflict: &Conflict, me: CharacterId, stunt: StuntId, choice: &Draft) -> Option<Plan<Mark>> { None }

    // Paying, for a stunt or an invoke

    /// How `me` pays to invoke `aspect`, in place of a point.
    fn payment(&self, me: CharacterId, aspect: &Aspect) -> Option<Mark> { None }
    fn pay(&self, conflict: &mut Conflict, by: CharacterId, price: Mark) {}
    fn refund(&self, conflict: &mut Conflict, by: CharacterId, price: Mark) {}
    /// An aspect has been used, however it was paid for.
    fn tagged(&self, conflict: &mut Conflict, aspect: AspectId) {}
    /// An invoke that had this price has been added to its roll.
    fn invoked(&self, conflict: &mut Conflict, by: CharacterId, price: Mark, step: &mut Step) {}
    /// Asks a GM whether their compel offers something other than a point.
    fn offer(&self, conflict: &Conflict, target: CharacterId, aspect: &Aspect, choice: &Draft) -> Plan<Option<Mark>> { Ok(None) }
    /// Asks whether a compel is accepted for something other than a point.
    fn reward(&self, conflict: &Conflict, compel: &Compel, choice: &Draft) -> Plan<Option<Mark>> { Ok(None) }
    fn rewarded(&self, conflict: &mut Conflict, to: CharacterId, reward: Mark, step: &mut Step) {}

    // The roll

    fn defence(&self, conflict: &Conflict, action: &Action) -> Option<SkillId> { None }
    fn difficulty(&self, conflict: &Conflict, action: &Action) -> Option<i32> { None }
    /// What is added to the dice, in place of `rating`.
    fn base(&self, conflict: &Conflict, action: &Action, role: Role, rating: i32) -> Option<i32> { None }
    fn edge(&self, conflict: &Conflict, roll: &Roll, role: Role) -> Option<(Mark, i32)> { None }
    /// Whether it has a verb by which `me` could add to their roll now.
    fn has_a_bonus_for(&self, conflict: &Conflict, me: CharacterId) -> bool { false }
    /// Whether an advantage that is made with `skill` is gone after one invoke.
    fn is_fragile(&self, conflict: &Conflict, skill: SkillId) -> bool { false }
    fn resolve(&self, conflict: &mut Conflict, roll: &Roll, step: &mut Step) -> bool { false }
    fn resolved(&self, conflict: &mut Conflict, roll: &Roll, step: &mut Step) {}
    fn share_out(&self, conflict: &mut Conflict, action: &Action, shares: &[Share], step: &mut Step) -> bool { false }

    // Harm

    /// Its shifts are not known yet.
    fn weigh(&self, conflict: &Conflict, action: &Action, damage: &mut Damage) {}
    /// What it has to know about the hit, when that is absorbed.
    fn cause(&self, conflict: &Conflict, action: &Action) -> Option<Mark> { None }
    /// The hit may be for nothing.
    fn land(&self, conflict: &mut Conflict, roll: &Roll, hit: Hit, step: &mut Step) -> bool { false }
    fn wound_quirk(&self, conflict: &Conflict, hit: Hit, slot: SlotId) -> Option<Quirk> { None }
    fn absorbed(&self, conflict: &mut Conflict, hit: Hit, way: Way, step: &mut Step) {}
    /// An NPC gives in, rather than absorb the hit.
    fn give_in(&self, conflict: &mut Conflict, hit: Hit, step: &mut Step) -> bool { false }
    /// A minion or an NPC would be taken out, with so much of the hit to spare.
    fn fell(&self, conflict: &mut Conflict, id: CharacterId, hit: Hit, overflow: u32, step: &mut Step) -> bool { false }
    fn worsen(&self, conflict: &mut Conflict, hit: Hit, wound: AspectId, step: &mut Step) -> bool { false }
    fn mend(&self, conflict: &mut Conflict, wound: AspectId, step: &mut Step) -> bool { false }
    fn may_treat(&self, conflict: &Conflict, wound: &Aspect) -> Option<Result<(), Refusal>> { None }
    /// Whether time does not heal it.
    fn lingers(&self, conflict: &Conflict, wound: AspectId) -> bool { false }
}

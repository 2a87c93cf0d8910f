//! The verbs and topics that are Fate's, less those of its optional rules. A `match` on one of these has no wildcard, so
//! a name that is added here does not compile until it has its rule and its words.

use crate::rules::subset;

subset!(pub enum FateVerb: Verb {
    Attack, Advantage, Overcome, Defend, Summon, Treat, Brace, Stunt, End, Next,
    Move, Block, Take, Discard, Gather, Mount, Disable, Form,
    Muster, Charge, Hold, Regroup, Assist, Interpose, Give, Split,
    Invoke, Push, Stand, Absorb, Burn, Fall, Finish, Expose, Concede, Yield,
    Declare, Cancel, Compel, Approve, Retract, Accept, Refuse,
    Bogus, Withdraw, Drop, Rule, Reword, Lapse,
    Skip, Forfeit, Stop, Difficulty, Enter, Begin, Rest, Arm, Disarm, Tick,
    Bonus, AddAspect, EditAspect, RevealAspect, RemoveAspect, Relocate, Points, Stress, Consequence,
    Advance,
});

subset!(pub enum FateTopic: Topic {
    Target, Who, Spare, Next, Holder, Winner, Leader, Helping,
    Skill, Harm, Aspect, Zone, Stunt, Action, Spread, Share, Minions, Form, Module, Gear, Drops, Event,
    Effect, Pay, Terms, Way, Manner, Claim, Call, Compel, Ruling, Reveal, Confirm,
    Rating, Roll, Kind, Hidden, Secure, Solid, Currency, Box, Slot, Npc, Auto, Span, Arena,
    Amount, Invokes, Weapon, Armor, Cross, Clear, Count, Grit,
    Reason, Narration, Complication, Leaves, Detail, Goal, Text,
});

subset!(
    /// Those of a change to a fighter between matches.
    pub enum CareerTopic: Topic { Change, Form, Skill, Old, Stunt, Action, Class, Aspect, Name, Detail, Text, Concept, Trouble, Minions }
);

//! The verbs and topics that are Paper Story's. A `match` on one of these has no wildcard, so a name that is added here
//! does not compile until it has its rule and its words.

use crate::rules::subset;

subset!(pub enum PaperVerb: Verb {
    Technique, Attack, Use, Equip, Brace, Flee, Swap, End, Concede,
    Assist, Aid, Cheer, Appeal, Tattle, Steady, Craft, Mix, Cast,
    Stylish, Specialise, Adapt, Roll, Nudge, Keep, Buy, Retract, Guard, Dodge, Split,
    Reroll, Effort, Wind, Improvise, Share,
    Enter, Begin, Rest, Stop, Skip, Forfeit, Points, Afflict, Grant, Bonus, Relocate,
});

subset!(pub enum PaperTopic: Topic {
    Target, Helping, Winner, Technique, Skill, Item, Also, Design, Recipe, Check, Cheer, Way, Specialty, Form, Units,
    Die, Face, Dice, Grade, Perk, Effect, Share, Status, Element, Quality, Trait, Currency,
    Npc, Arena, Span, Auto, Initiative, Confirm,
    Amount, Count, Zone, Turns, Level,
    Name, About, Narration, Reason,
});

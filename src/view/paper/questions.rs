//! What a private menu or a form asks.

use super::PaperView;
use crate::rules;
use crate::rules::paper::PaperVerb;
use crate::rules::{Actor, Choice, Topic, Verb};

/// Plain text: what a choice does, in the imperative.
pub(super) fn title(verb: rules::Verb) -> &'static str {
    use PaperVerb as Verb;
    let Some(verb) = Verb::of(verb) else { return "Make a ruling" };
    match verb {
        Verb::Roll => "Make a check",
        Verb::Technique | Verb::Attack => "Use a technique",
        Verb::Use => "Use an item",
        Verb::Aid => "Give first aid",
        Verb::Steady => "Steady yourself",
        Verb::Craft => "Craft an item",
        Verb::Mix => "Enhance or mix items",
        Verb::Cast => "Use magic",
        Verb::Tattle => "Tattle",
        Verb::Appeal => "Appeal",
        Verb::Cheer => "Cheer an ally",
        Verb::Assist => "Assist an ally",
        Verb::Swap => "Swap places",
        Verb::Equip => "Change gear",
        Verb::Wind => "Second Wind",
        Verb::Improvise => "Improvise a technique",
        Verb::Share => "Share Star Power",
        Verb::Reroll => "Try Again",
        Verb::Stylish => "Make it stylish",
        Verb::Specialise => "Claim a specialisation",
        Verb::Adapt => "Use another skill",
        Verb::Concede => "Concede",
        Verb::Rest => "End the scene",
        Verb::Points => "Adjust points",
        Verb::Afflict => "Set a status",
        Verb::Grant => "Give an item",
        Verb::Bonus => "Adjust a check",
        Verb::Relocate => "Move someone in line",
        Verb::Skip => "Skip a player",
        Verb::Forfeit => "Have a player forfeit",
        Verb::Stop => "End the match",
        Verb::Enter => "Bring on an enemy",
        Verb::Begin => "Begin a battle",
        Verb::Brace => "Defend",
        Verb::Flee => "Flee",
        Verb::End => "End the turn",
        Verb::Nudge => "Nudge a die",
        Verb::Keep => "Keep the check",
        Verb::Buy | Verb::Retract => "Pick effects",
        Verb::Guard => "Guard",
        Verb::Dodge => "Dodge",
        Verb::Split => "Share it out",
        Verb::Effort => "Exceptional Effort",
    }
}

impl PaperView<'_> {
    pub fn question(self, _: Actor, choice: &Choice, topic: Topic) -> String {
        let words = match (choice.verb, topic) {
            (Verb::Concede, _) => "Concede? You leave the battle, and lose it unless an ally wins it.",
            (Verb::Tattle | Verb::Split, Topic::Share) => "Which gets the next share, and how much?",
            (Verb::Split, Topic::Amount) => "How much of it is HP? The rest is FP.",
            (Verb::Split, Topic::Way) => "How do you share it out?",
            (Verb::Wind | Verb::Improvise | Verb::Share, Topic::Amount) => "How much Star Power?",
            (Verb::Reroll, Topic::Target) => "Whose check?",
            (Verb::Cast, Topic::Specialty) => {
                "Does a specialisation fit this spell? It adds a die, and lowers the cost."
            }
            (Verb::Adapt, _) => "Which skill suits your next action, in place of its usual one?",
            (Verb::Mix, Topic::Also) => "Do you mix in a second item? A failure spoils both.",
            (_, Topic::Also) => "Which item went in?",
            (Verb::Craft, _) => "What do you make?",
            (_, Topic::Target | Topic::Helping) => "On whom?",
            (_, Topic::Span) => "What ends?",
            (_, Topic::Die) => "Which die?",
            (_, Topic::Face) => "Up to what?",
            (_, Topic::Dice) => "Which dice are rolled again?",
            (_, Topic::Check) => "Make a check, for extra effects? A failure wastes the item.",
            (_, Topic::Cheer) => "How do you help?",
            (_, Topic::Form) => "What does the magic do?",
            (_, Topic::Units) => "How much do you unlock?",
            (_, Topic::Quality) => "Which trait?",
            (_, Topic::Specialty) => "Which specialisation?",
            (_, Topic::Perk) => "Which effect?",
            (_, Topic::Effect) => "Which of them?",
            (_, Topic::Currency) => "Which points?",
            (_, Topic::Design) => "Which item?",
            (_, Topic::Amount) => "By how much?",
            (_, Topic::Turns) => "For how many turns?",
            (_, Topic::Zone) => "Which place in the line?",
            _ => return format!("Which {topic}?"),
        };
        words.to_owned()
    }
}

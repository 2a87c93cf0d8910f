//! The commands of players. Whatever is left out is asked for in a menu or a form.

use super::Kind::{Flag, Message, Name, Number, Pick, Text};
use super::optional::{PART, POWER, SHED};
use super::{Command, Does, List, Opt, opt, required};
use crate::rules::Verb;

pub(super) const NARRATION: Opt = opt("narration", Text, "What it looks like");
const UNUSUAL: Opt = opt("reason", Text, "Why an unusual skill, a claimed stunt or a zone attack fits");
const STUNT: Opt = opt("stunt", Pick, "A stunt to use from the start");
const LEAVES: Opt = opt("leaves", Text, "The aspect that the stunt leaves, if it is yours to word");
const WHO: Opt = opt("who", Pick, "Which of your minions does it, if not you");
pub(super) const NPC: Opt = opt("who", Pick, "GM: the NPC who does it, between conflicts");
const SPREAD: Opt = opt("spread", Pick, "Several targets at once; one if left out");
const ZONE: Opt = opt("zone", Pick, "Where those several targets are");
const TO: Opt = opt("to", Pick, "The zone that you shove your target to, or with none, get to yourself");
const AIM: Opt = opt("aim", Pick, "What the bot carries out if it works");
const SECOND: Opt = opt("second", Pick, "Whom else, with a stunt that attacks two");
const SPARE: Opt = opt("spare", Pick, "A fighter whose side a zone attack leaves out, with a stunt for it");

#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    Command { name: "attack", about: "Attack an opponent", does: Does::Play(Verb::Attack), options: &[
        opt("target", Pick, "Whom you attack"),
        opt("skill", Pick, "What you attack with"),
        opt("harm", Pick, "Which kind of damage, for a skill that can deal either"),
        NARRATION,
        STUNT,
        UNUSUAL,
        LEAVES,
        SPREAD,
        ZONE,
        opt("aspect", Pick, "The aspect that you invoke to allow a zone attack, or a bite"),
        PART,
        POWER,
        SPARE,
        SECOND,
    ]},
    Command { name: "advantage", about: "Create an aspect, or build on one, to earn free invokes", does: Does::Play(Verb::Advantage), options: &[
        opt("aspect", Pick, "The name of a new aspect, or one in play"),
        opt("skill", Pick, "What you roll"),
        opt("target", Pick, "The fighter, zone or border that a new aspect is on; the arena if left out"),
        NARRATION,
        STUNT,
        opt("reason", Text, "Why a claimed stunt fits"),
        opt("harm", Pick, "Which kind of stress a healing stunt clears"),
        POWER,
        SPREAD,
        ZONE,
        AIM, TO, LEAVES,
        opt("drops", Pick, "The gear that your aim makes them drop"),
        NPC,
    ]},
    Command { name: "overcome", about: "Remove a situation aspect, take someone's gear, or get past an obstacle", does: Does::Play(Verb::Overcome), options: &[
        opt("aspect", Pick, "The aspect to remove, or the gear to knock away or steal"),
        opt("skill", Pick, "What you roll"),
        opt("goal", Text, "What you are trying to do, if not to remove an aspect"),
        opt("target", Pick, "An opponent who is in your way, or between conflicts another player"),
        NARRATION, STUNT, UNUSUAL, LEAVES,
        opt("spread", Pick, "Split, to take on two aspects with one roll"),
        opt("also", Pick, "The second aspect of a split"), POWER,
        AIM, TO,
        opt("task", Pick, "The task or the roll that the GM has called for"),
        NPC,
    ]},
    Command { name: "move", about: "Take your free move, sprint, or cross a barrier", does: Does::Play(Verb::Move), options: &[
        opt("zone", Pick, "Where to, or \"after\" to keep the free move for after your action"),
        NARRATION,
        NPC,
    ]},
    Command { name: "block", about: "Oppose anyone who leaves your zone one way, until your next turn", does: Does::Play(Verb::Block), options: &[
        opt("zone", Pick, "The zone that you keep them from"),
        opt("reason", Text, "How you stand in the way"),
    ]},
    Command { name: "stunt", about: "Use one of your stunts", does: Does::Play(Verb::Stunt), options: &[
        opt("stunt", Pick, "Which"),
        opt("reason", Text, "Why it applies, if that depends on the story"),
        opt("action", Pick, "What you use it for, on your turn"),
        opt("target", Pick, "Whom it is for, or aimed at"),
        opt("skill", Pick, "What you roll, or what the stunt stands in for"),
        opt("aspect", Pick, "The aspect or consequence that it is about"),
        opt("harm", Pick, "Which kind of damage or stress"),
        opt("detail", Text, "What a stunt lets you declare"),
        LEAVES,
        ZONE,
        opt("helping", Pick, "Which of your rolls, if there are several"),
        POWER,
        WHO,
        NARRATION,
        opt("to", Pick, "Where it moves someone"),
        SECOND,
    ]},
    Command { name: "summon", about: "Roll to bring in minions", does: Does::Play(Verb::Summon), options: &[
        opt("zone", Pick, "Where; your starting zone if left out"),
        opt("reason", Text, "Why they can come to your own zone, or why a claimed stunt fits"),
        NARRATION,
        STUNT,
    ]},
    Command { name: "minions attack", about: "Send all your remaining minions at one target", does: Does::Play(Verb::Charge), options: &[
        opt("target", Pick, "Whom"),
    ]},
    Command { name: "minions hold", about: "Have all your remaining minions take no action", does: Does::Play(Verb::Hold), options: &[] },
    Command { name: "minions regroup", about: "Move a minion into a mob, or out of one", does: Does::Play(Verb::Regroup), options: &[
        opt("who", Pick, "Which minion"),
        opt("target", Pick, "The mob that it joins, or \"alone\""),
    ]},
    Command { name: "gear take", about: "Pick up one thing in your zone, for free", does: Does::Play(Verb::Take), options: &[
        opt("gear", Pick, "What"),
    ]},
    Command { name: "gear drop", about: "Put something down, for free", does: Does::Play(Verb::Discard), options: &[
        opt("gear", Pick, "What"),
    ]},
    Command { name: "gear gather", about: "Use your action to pick up several things", does: Does::Play(Verb::Gather), options: &[NARRATION] },
    Command { name: "assist", about: "Give your turn to add to an ally's roll", does: Does::Play(Verb::Assist), options: &[
        opt("target", Pick, "Before the dice: the ally whose next action you help"),
        opt("helping", Pick, "With dice down: whose roll you help"),
        opt("cheer", Flag, "In Paper Story: help by cheering, whatever they roll"),
        WHO,
    ]},
    Command { name: "interpose", about: "Defend in an ally's place, and take the result", does: Does::Play(Verb::Interpose), options: &[
        opt("target", Pick, "Whom you shield"),
        opt("reason", Text, "How you get in the way"),
        WHO,
    ]},
    Command { name: "give", about: "Pass a boost to another fighter", does: Does::Play(Verb::Give), options: &[
        opt("target", Pick, "To whom"),
        opt("aspect", Pick, "Which boost"),
        opt("reason", Text, "How it helps them"),
    ]},
    Command { name: "invoke", about: "Invoke an aspect on the roll that is on the table, or a Random Event for its effect", does: Does::Play(Verb::Invoke), options: &[
        opt("aspect", Pick, "The aspect that helps"),
        opt("reason", Text, "How it helps, in one line"),
        opt("effect", Pick, "A bonus or a reroll; the bonus if left out"),
        opt("pay", Pick, "A free invoke or a point; the free invoke if you have one"),
        opt("helping", Pick, "Which side of someone else's roll you are helping"),
        opt("target", Pick, "Whom a Random Event's effect is aimed at"),
    ]},
    Command { name: "compel", about: "Offer someone a point for a complication, or ask for one yourself", does: Does::Play(Verb::Compel), options: &[
        opt("target", Pick, "Whose life gets harder"),
        opt("aspect", Pick, "The aspect behind it"),
        opt("complication", Text, "What goes wrong"),
        opt("leaves", Text, "An aspect that it leaves on them if they accept"),
        opt("zone", Pick, "A zone that it takes them to if they accept"),
        opt("drops", Pick, "Gear that they drop if they accept"), SHED,
        opt("shifts", Number, "A hit that they take if they accept"),
        AIM,
    ]},
    Command { name: "concede", about: "Lose on your own terms, which in Fate earns you points", does: Does::Play(Verb::Concede), options: &[
        opt("narration", Text, "How you lose"),
        WHO,
    ]},
    Command { name: "declare", about: "Spend a point to add a detail to the story", does: Does::Play(Verb::Declare), options: &[
        opt("detail", Text, "What turns out to be true"),
        opt("aspect", Pick, "The aspect that makes it likely"),
    ]},
    Command { name: "bogus", about: "Object to something that an opponent just did or said", does: Does::Play(Verb::Bogus), options: &[
        opt("reason", Text, "Why it does not hold up"),
        opt("claim", Pick, "What you object to; the latest thing if left out"),
    ]},
    Command { name: "end", about: "End your turn without acting", does: Does::Play(Verb::End), options: &[
        opt("next", Pick, "Who goes next"),
    ]},
    Command { name: "brace", about: "Go on full defence until your next turn, where the game has it", does: Does::Play(Verb::Brace), options: &[
        opt("skill", Pick, "In Paper Story: another skill that suits the situation"),
    ]},
    Command { name: "treat", about: "Treat or repair a consequence on your side", does: Does::Play(Verb::Treat), options: &[
        opt("aspect", Pick, "Which consequence"),
        opt("skill", Pick, "What you roll"),
        opt("reason", Text, "Why an unusual skill fits"),
        NARRATION,
    ]},
    Command { name: "mecha", about: "Get into your mecha, or out of it", does: Does::Play(Verb::Mount), options: &[] },
    Command { name: "cancel", about: "Genesis: spend a point to cancel a declared detail", does: Does::Play(Verb::Cancel), options: &[
        opt("aspect", Pick, "The aspect of yours that makes it possible"),
        opt("reason", Text, "How, in one line"),
    ]},
    Command { name: "say", about: "Add your own words to the story of the match", does: Does::Say, options: &[
        opt("text", Text, "What happens, or what your fighter says"),
        opt("speaker", Name(List::Speakers), "One of your minions; or for a GM, the announcer or any NPC"),
    ]},
    Command { name: "undo", about: "Take back your last step, or ask to", does: Does::TakeBack, options: &[] },
    Command { name: "edit", about: "Correct or remove something that you wrote, or as a GM, polish the chapter", does: Does::Edit, options: &[
        opt("which", Name(List::Passages), "The prose, aspect or reason; with text or remove, your latest if left out"),
        opt("text", Text, "Its new words; leave this out for a form"),
        opt("remove", Flag, "Take the prose out of the channel and the story, or cut the passage"),
        opt("title", Text, "GM: the chapter's title"),
        opt("passage", Name(List::Paragraphs), "GM: a passage of the chapter to reword or cut. The full log stays"),
        opt("after", Name(List::Paragraphs), "GM: the passage of the chapter that text is to be added after"),
        opt("match", Name(List::Matches), "An earlier match in this channel"),
    ]},
    Command { name: "Add to story", about: "Put a message into the story of the match", does: Does::AddToStory, options: &[
        required("message", Message, "Its text"),
    ]},
    Command { name: "orders", about: "Have the bot answer routine questions for you, or mute reminders", does: Does::Orders, options: &[
        opt("all", Flag, "Turn the usual orders on, or all of them off"),
        opt("defend", Flag, "Defend with your best skill, unless the attack could take you out"),
        opt("stand", Flag, "Stand, unless an invoke could spare you a consequence, win the roll or take them out"),
        opt("style", Name(List::Styles), "What to do with an attack that succeeds with style"),
        opt("absorb", Flag, "Take a hit on the cheapest box, when that is enough"),
        opt("minions", Flag, "Have the computer give your minions' turns"),
        opt("nudges", Flag, "Whether you are reminded when a table is waiting for you"),
        opt("describe", Flag, "Whether an action's button asks what happens"),
        opt("timezone", Name(List::TimeZones), "Where you are, for the times that you type: a city, or such as UTC+2"),
    ]},
    Command { name: "away", about: "Put off your reminders and deadlines until you are back", does: Does::Away, options: &[
        required("until", Name(List::Absences), "Such as 3d, tomorrow, friday 6pm or Jan 5, or \"back\""),
    ]},
];

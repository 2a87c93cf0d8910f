//! The ways of saying what happened, where nobody wrote it. They are in the present tense, as players' prose mostly is.
//!
//! `{a}` is whom it is about and `{x}` is a name. What is tried and what comes of it are separate clauses, so that they
//! combine in many ways, and the second can stand alone after a player's words. No two lists that are used together are
//! as long as each other, or their pairs would repeat.

pub type Forms = &'static [&'static str];

pub const STRIKES: Forms = &[
    "{a} closes in and strikes",
    "{a} goes on the attack",
    "{a} lunges",
    "{a} sees a gap and goes for it",
    "{a} presses forward",
    "{a} feints one way and strikes the other",
    "{a} comes in hard",
    "{a} lashes out",
    "{a} puts everything into one blow",
    "{a} charges",
    "{a} strikes without warning",
];
pub const FIRES: Forms = &[
    "{a} takes aim and lets fly",
    "{a} opens fire",
    "{a} attacks from a distance",
    "{a} lines up a shot",
    "{a} lets loose a volley",
    "{a} picks the moment and fires",
    "{a} sends an attack across the gap",
    "{a} snaps off a shot",
    "{a} steadies, and fires",
    "{a} unleashes a barrage",
    "{a} fires without warning",
];
pub const UNNERVES: Forms = &[
    "{a} goes for the nerves",
    "{a} turns on the menace",
    "{a} tries mind games",
    "{a} probes for a sore spot",
    "{a} piles on the pressure",
    "{a} aims for the spirit and not the body",
    "{a} works on a doubt",
    "{a} sets out to intimidate",
    "{a} twists the knife",
    "{a} turns up the pressure",
    "{a} looks for a weakness of character",
];
pub const SWEEPS: Forms =
    &["{a} lashes out in every direction", "{a} takes on everyone in reach", "{a} lays about on all sides"];
pub const USES: Forms =
    &["{a} uses {x}", "{a} goes in with {x}", "{a} tries {x}", "{a} lets fly with {x}", "{a} turns to {x}"];
pub const HAZARD: Forms = &["then comes {x}", "there is no ignoring {x}", "{x} is a danger of its own"];

pub const EVADED: Forms = &[
    "{a} is no longer there",
    "{a} turns it aside",
    "{a} has seen it coming",
    "{a} slips clear",
    "it never troubles {a}",
    "{a} is ready for it",
    "{a} gets out of the way in time",
    "{a} comes through untouched",
];
pub const WITHSTOOD: Forms = &[
    "{a} shrugs it off",
    "{a} stands firm",
    "it is wasted on {a}",
    "{a} does not so much as flinch",
    "{a} is unimpressed",
    "it makes no mark on {a}",
];
pub const GRAZED: Forms = &[
    "{a} escapes by a hair",
    "{a} only gives ground",
    "{a} just manages to hold on",
    "it only throws {a} off balance",
];
pub const HIT: Forms = &[
    "it catches {a}",
    "{a} feels it",
    "it gets through to {a}",
    "{a} is a moment too slow",
    "{a} takes the blow",
    "it stings {a}",
    "{a} cannot avoid all of it",
];
pub const HIT_HARD: Forms = &[
    "it sends {a} reeling",
    "{a} takes the full force of it",
    "it rocks {a}",
    "{a} staggers",
    "it hits {a} squarely",
];
pub const SHAKEN: Forms = &[
    "it gets under {a}'s skin",
    "{a} wavers",
    "{a} is rattled",
    "it tells on {a}",
    "{a} cannot quite hide the effect",
];
pub const WOUNDED: Forms = &[
    "{a} pays for it: {x}",
    "it leaves its mark on {a}: {x}",
    "this time {a} is really hurt: {x}",
    "{a} is the worse for it: {x}",
    "the damage to {a} is plain to see: {x}",
];
pub const FALLS: Forms =
    &["{a} goes down", "that is the end of {a}", "{a} drops for good", "it is too much for {a}"];
pub const FELLED: Forms = &["that accounts for {x}", "the cost is {x}", "that is the end of {x}"];
pub const KNOCKED_OUT: Forms =
    &["{a} is knocked out cold", "{a} goes down and does not get up", "the lights go out for {a}"];
pub const THROWN_OUT: Forms = &["{a} is thrown clean out of the arena", "{a} sails out of the arena"];
pub const RISES: Forms = &["{a} falls, only to rise again as {x}", "what gets up in place of {a} is {x}"];
pub const RECOVERS: Forms = &["{a} gets back up", "{a} is back on their feet"];
pub const YIELDS: Forms = &["{a} has had enough, and yields", "{a} gives up", "{a} admits defeat"];
pub const LEAVES: Forms = &["{a} slips away", "{a} leaves the others to it", "{a} is needed elsewhere"];
pub const WALKS_OUT: Forms = &["{a} walks out", "{a} abandons the match"];

pub const PREPARES: Forms = &[
    "{a} looks for an edge",
    "{a} takes a moment to prepare",
    "{a} tries something different",
    "{a} works on an opening",
    "{a} thinks a step ahead",
    "{a} bides some time",
    "{a} lays the groundwork",
];
pub const GAINED: Forms = &[
    "it pays off: {x}",
    "the result is {x}",
    "now there is {x} to reckon with",
    "it comes together: {x}",
    "the reward is {x}",
];
pub const SADDLED: Forms =
    &["{a} is saddled with {x}", "{a} has a new problem: {x}", "{a} must now contend with {x}"];
pub const EXPLOITS: Forms =
    &["{a} looks to make the most of {x}", "{a} works on {x}", "{a} has a use for {x}"];
pub const REMOVES: Forms =
    &["{a} tries to be rid of {x}", "{a} sets about undoing {x}", "{a} struggles with {x}"];
pub const CROSSES: Forms = &["{a} tries to get through to {x}", "{a} makes a bid for {x}"];
pub const DISARMS: Forms = &["{a} makes a grab for {x}", "{a} tries to wrest away {x}"];
pub const TREATS: Forms = &["{a} sees to {x}", "{a} does what can be done about {x}"];
pub const AIMS: Forms =
    &["{a} has one aim, {x}", "{a} takes on a task, {x}", "it falls to {a} to try it, {x}"];
pub const TRIES: Forms = &["{a} makes an effort", "{a} has a try", "{a} takes a chance"];
pub const CALLS: Forms = &["{a} calls for help", "{a} sends for reinforcements", "{a} gives the signal"];
pub const ANSWERED: Forms =
    &["help arrives: {x}", "the call is answered: {x}", "the ranks swell with {x}", "the answer is {x}"];
pub const WORKS: Forms = &[
    "it works",
    "the attempt succeeds",
    "it comes off",
    "it goes to plan",
    "all goes well",
    "the effort is rewarded",
];
pub const WORKS_AT_A_COST: Forms = &["it works, at a price", "success comes, though not cleanly"];
pub const FAILS: Forms = &[
    "nothing comes of it",
    "it does not work",
    "it is no good",
    "the chance slips away",
    "the attempt fails",
];
pub const NEARLY: Forms = &["it only half works", "the attempt falls just short"];
pub const BACKFIRES: Forms = &["it backfires", "the plan goes badly wrong"];

pub const GOES: Forms =
    &["{a} makes for {x}", "{a} crosses to {x}", "{a} heads for {x}", "{a} takes up a place at {x}"];
pub const ENDS_UP: Forms = &["{a} ends up at {x}", "{a} lands at {x}"];
pub const WAITS: Forms = &["{a} holds back", "{a} waits, and watches", "{a} lets the moment pass"];
pub const BRACES: Forms = &["{a} digs in", "{a} braces for what is coming", "{a} goes on the defensive"];
pub const HELPS: Forms = &["{a} lends {x} a hand", "{a} backs up {x}", "{a} goes to the aid of {x}"];
pub const PICKS_UP: Forms = &["{a} snatches up {x}", "{a} takes hold of {x}"];
pub const RELIES_ON: Forms = &["{a} falls back on {x}", "{a} makes use of {x}", "{a} turns to {x}"];
pub const STUDIES: Forms = &["{a} sizes things up", "{a} takes a good look"];
pub const SHOWS_OFF: Forms = &["{a} plays to the crowd", "{a} strikes a pose"];
pub const CRAFTS: Forms = &["{a} sets to work on {x}", "{a} starts putting together {x}"];
pub const CASTS: Forms = &["{a} weaves a spell", "{a} calls on magic"];
pub const RALLIES: Forms = &["{a} stops for breath", "{a} tries to rally"];
pub const RUNS: Forms = &["{a} looks for a way out", "{a} tries to run"];
pub const COMPELLED: Forms =
    &["{x} catches up with {a}", "for {a}, there is no escaping {x}", "{x} gets the better of {a}"];
pub const REVEALED: Forms = &["a secret comes out: {x}", "something comes to light: {x}"];
pub const SCATTERS: Forms = &["{a}'s followers break and run", "those who came for {a} scatter"];

pub const NURSES: Forms = &["{a} comes in with an old hurt: {x}", "{a} has something to shake off: {x}"];
pub const JOINS: Forms = &["{a} arrives", "{a} turns up", "{a} joins the others"];
pub const APPEAR: Forms = &["there is company: {x}", "all eyes turn to {x}", "enter {x}"];
pub const ARRIVES: Forms = &["the story goes on at {x}", "the next stop is {x}"];
pub const BLOWS: Forms =
    &["it comes to blows", "the time for talk is over", "there is no avoiding a battle now"];
pub const PREVAILS: Forms =
    &["when the dust settles, the party is still standing", "the party has the best of it"];
pub const BEATEN: Forms = &["the party is beaten", "the day is lost"];
pub const ESCAPES: Forms = &["the party gets away", "the party lives to try again"];
pub const AT_STAKE: Forms = &["it all comes down to one thing: {x}", "the task is plain: {x}"];
pub const LEADS: Forms = &[
    "the advantage goes to {a}",
    "things go the way of {a}",
    "it is looking good for {a}",
    "the next stretch belongs to {a}",
];
pub const LEVEL: Forms = &["there is nothing between them", "nobody gains an inch"];
pub const SETTLED: Forms = &["in the end it goes to {a}", "that settles it, in favour of {a}"];
pub const WON: Forms = &["the match goes to {a}", "victory belongs to {a}", "it is over, with a win for {a}"];
pub const DRAWN: Forms = &["the match ends with no winner"];

pub const FAVOURED: Forms = &[
    "the crowd is behind {a}, by {x}",
    "the stands have picked {a}, by {x}",
    "the vote goes to {a}, by {x}",
];
pub const DIVIDED: Forms = &["the crowd cannot choose: the vote is {x}", "the stands are divided, {x}"];
/// For words that are given whole.
pub const AS_WRITTEN: Forms = &["{x}"];

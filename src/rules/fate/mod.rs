//! The Fate engine. A [`Conflict`] is the match; each rule is a file that adds to it a `plan_`
//! function, which reads a choice and may refuse it, and a function that carries the plan out and
//! cannot fail. No skill, track or number is named here: they come from the [`Ruleset`].

mod actions;
mod career;
mod data;
mod disputes;
mod economy;
mod effects;
mod extras;
mod flow;
mod harm;
mod npcs;
pub mod options;
mod random_events;
mod roll;
mod state;
mod stunts;
mod vocabulary;
mod zones;

#[cfg(test)]
pub mod tests;

pub use actions::action::{Action, Deed, Origin};
pub use actions::advantage::Place;
pub use actions::spread::{Share, Spread};
pub use actions::teamwork::TeamworkRule;
pub use career::carry::{Arrival, Carry, Wound};
pub use career::change::{Change, Misfit, Revision};
pub use career::milestone::Growth;
pub use career::{AdvancementRule, Allowance, Career};
pub use data::arena::{Arena, Border, BorderId, Feature, ZoneId};
pub use data::build::{Age, BuildRule, Flaw};
pub use data::effect::{Effect, Heading, Impact, Initiative, Picks, Timing, Whom};
pub use data::event_table::{Countdown, EventRule, EventTable, RandomEvent, Site, Trigger};
pub use data::extras::{
    ExtraRules, Extras, Flight, FlightRule, Minion, PhaseRule, Phases, RideRule, Summoning, SummoningRule,
    WeightClass,
};
pub use data::ruleset::{Attack, BogusRule, ConcessionRule, Ruleset, Skill, SkillId, TurnRule};
pub use data::sheet::{Item, Sheet};
pub use data::stress_rule::{ExtraBox, HarmRule, Holders, SlotRule, Spill, TrackRule};
pub use data::stunt::{Conditions, Doing, Moment, Price, Span, Stunt, StuntId};
pub use disputes::bogus::{Call, Settlement};
pub use disputes::claim::{Claim, ClaimId, Subject};
pub use disputes::voided::voided;
pub use economy::compel::{Compel, CompelId, Stage, Upshot};
pub use economy::dials::Economy;
pub use economy::invoke::{Benefit, Invoke};
pub use economy::means::Means;
pub use economy::payment::{Pay, Payer, Payment};
pub use economy::points::{Currency, CurrencyId, Income, Source};
pub use effects::aim::Aim;
pub use effects::hand::Sort;
pub use effects::moment::Opening;
pub use effects::referral::Referral;
pub use extras::gear::{Gear, GearRule};
pub use extras::mecha::{Chassis, Mecha, MechaRule, Power, Scale};
pub use extras::second_phase::Form;
pub use flow::concede::Parting;
pub use flow::frame::Frame;
pub use flow::interlude::Interlude;
pub use flow::wait::Question;
pub use harm::damage::{Damage, Hit};
pub use harm::recovery::{Recovery, Scar, TreatmentRule};
pub use harm::reserve::{ANY_HIT, Absorbing, Reserve, Way};
pub use harm::stress::{BoxId, Harm, SlotId, Track};
pub use npcs::npc::Npc;
pub use npcs::summoning::{Squad, Summons};
pub use options::{Mark, Marks};
pub use random_events::random_event::EventId;
pub use roll::bargain::Consent;
pub use roll::difficulty::Reach;
pub use roll::edges::FullDefence;
pub use roll::effort::{Attempt, Edge, Modifier};
pub use roll::forecast::Forecast;
pub use roll::stand::Terms;
pub use roll::{Front, Role, Roll};
pub use state::anchor::Anchor;
pub use state::aspect::{Aspect, AspectId, Kind, Quirk};
pub use state::character::{CharacterId, Exit, Manner, Part, Scope};
pub use state::conflict::{Conflict, Entrant, Piece, Setup};
pub use state::event::Event;
pub use state::refusal::Refusal;
pub use state::status::Status;
pub use stunts::stunt_use::Use;
pub use vocabulary::{CareerTopic, FateTopic, FateVerb};
pub use zones::route::{Barrier, MovementRule, Passage, Route};

// For the engine alone.
use actions::action::ActionId;
use actions::defend::Defence;
use actions::technique::{Declaration, Roller, Technique};
use career::carry::CarriedIn;
use disputes::claim::Disputes;
use disputes::edit::Edit;
use economy::invoke::Invocation;
use economy::points::Pool;
use effects::borne::Borne;
use effects::chain::Chain;
use effects::hand::Decree;
use effects::impact::Cause;
use flow::command::{Chooser, Command};
use flow::ending::Finish;
use flow::turn::Turn;
use harm::absorb::Absorption;
use harm::stress::Slot;
use npcs::morale::Army;
use npcs::npc::{Entry, HOSTILE};
use npcs::orders::Order;
use random_events::purchase::Purchase;
use random_events::random_event::{Armed, Events};
use roll::difficulty::Difficulties;
use state::character::{Character, Owner};
use state::conflict::Step;
use state::scene::Scene;
use stunts::bid::Bid;
use stunts::feat::Feat;
use stunts::occasion::Occasion;
use zones::annex::Annex;

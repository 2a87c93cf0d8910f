//! From names in a library to the setup of a match.

use std::sync::Arc;

use super::{Entry, Library, exactly, gone};
use crate::content::Rules;
use crate::names::{self, Miss};
use crate::rules::arena_table::{ArenaRoll, Arenas};
use crate::rules::career::Arrival;
use crate::rules::dice::Dice;
use crate::rules::fate::{self, Arena, Entrant, EventTable, Piece};
use crate::rules::support::Round;
use crate::rules::{Pinned, SeatId, Setup, SideId, paper};

pub struct Casting<'a> {
    pub ruleset: &'a str,
    pub arena: &'a str,
    /// The table of Random Events, if not the usual one.
    pub events: Option<&'a str>,
    /// In seat order, each with their support points.
    pub fighters: Vec<(&'a str, u32)>,
    pub round: Round,
    pub refereed: bool,
    pub sides: Sides,
}

/// Who is with whom.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Sides {
    #[default]
    Apart,
    /// The first two seats, against the rest.
    Pairs,
    /// Everyone, against the GM's NPCs.
    Party,
}

impl Sides {
    fn of(self, seat: u8) -> SideId {
        SideId(match self {
            Self::Apart => seat,
            Self::Pairs => seat / 2,
            Self::Party => 0,
        })
    }
}

impl Library {
    /// Those that a game's matches can be dealt: its own, or if it has none, everyone's.
    pub fn rolled_arenas(&self, ruleset: &str) -> impl Iterator<Item = &Entry<Arena>> {
        let rolled = self.arenas.iter().filter(|arena| !arena.content.is_only_by_name);
        let has_its_own = rolled.clone().any(|arena| arena.ruleset == ruleset);
        rolled.filter(move |arena| arena.ruleset == ruleset || !has_its_own)
    }

    /// Rolls for an arena, for a match between these fighters.
    pub fn roll_arena(
        &self,
        ruleset: &str,
        fighters: &[String],
        dice: &mut dyn Dice,
    ) -> Option<(&str, ArenaRoll)> {
        let is_home_of = |arena: &Arena, fighter: &str| {
            arena.home_of.as_ref().is_some_and(|owner| names::alike(owner, fighter))
        };
        let all_where = |test: &dyn Fn(&Arena) -> bool| -> Vec<&str> {
            self.rolled_arenas(ruleset)
                .filter(|arena| test(&arena.content))
                .map(|arena| arena.name.as_str())
                .collect()
        };
        let home = |fighter: &String| all_where(&|arena| is_home_of(arena, fighter)).first().copied();
        let arenas = Arenas {
            generic: all_where(&|arena| arena.home_of.is_none()),
            homes: fighters.iter().map(home).collect(),
            others: all_where(&|arena| {
                arena.home_of.is_some() && !fighters.iter().any(|fighter| is_home_of(arena, fighter))
            }),
        };
        self.rules(ruleset).ok()?.arena_table().roll(&arenas, dice)
    }

    pub fn support_pool(&self, ruleset: &str, round: Round, is_polled: bool) -> Result<u32, Miss> {
        Ok(self.rules(ruleset).map_err(|_| gone(ruleset))?.support().pool(round, is_polled))
    }

    pub fn setup(&self, casting: &Casting) -> Result<Setup, Miss> {
        let fresh = |&(name, _): &(&str, u32)| {
            let fighter = Some(self.fighter(name)?)
                .filter(|fighter| fighter.ruleset == casting.ruleset)
                .ok_or_else(|| gone(name))?;
            Ok(fighter.content.arrival())
        };
        self.setup_for(casting, casting.fighters.iter().map(fresh).collect::<Result<_, _>>()?)
    }

    pub fn pin_npc(&self, name: &str) -> Result<Pinned, Miss> {
        Ok(self.fighter(name)?.content.as_npc().pin())
    }

    pub fn pin_arena(&self, ruleset: &str, name: &str) -> Result<Pinned, Miss> {
        let Entry { content: arena, ruleset: own, .. } = exactly(name, &self.arenas)?;
        Ok(self.rules(ruleset).map_err(|_| gone(ruleset))?.pin_arena(arena, own == ruleset))
    }

    /// A ruleset as it is now, and then these of its fighters.
    pub fn pin(&self, ruleset: &str, fighters: &[&str]) -> Result<Vec<Pinned>, Miss> {
        let sheets = fighters.iter().map(|name| Ok(self.fighter(name)?.content.pin()));
        [Ok(self.rules(ruleset).map_err(|_| gone(ruleset))?.pin())].into_iter().chain(sheets).collect()
    }

    /// The fighters come with their own rules and sheets, in seat order.
    pub fn setup_for(&self, casting: &Casting, arrivals: Vec<Arrival>) -> Result<Setup, Miss> {
        let (mut of_fate, mut of_paper) = (Vec::new(), Vec::new());
        for arrival in arrivals {
            match arrival {
                Arrival::Fate(it) => of_fate.push(it),
                Arrival::Paper(it) => of_paper.push(it),
            }
        }
        if of_paper.is_empty() {
            self.fate_setup(casting, of_fate)
        } else {
            self.paper_setup(casting, of_paper)
        }
    }

    /// Support points become Star Power.
    fn paper_setup(&self, casting: &Casting, arrivals: Vec<paper::Arrival>) -> Result<Setup, Miss> {
        let rules = Arc::clone(&arrivals.first().ok_or_else(|| gone(casting.ruleset))?.rules);
        let entrant = |((place, &(_, stars)), arrival): ((u8, &(&str, u32)), paper::Arrival)| {
            paper::Entrant { side: casting.sides.of(place), sheet: arrival.sheet, stars }
        };
        let entrants = (0..).zip(&casting.fighters).zip(arrivals).map(entrant).collect();
        Ok(Setup::Paper(paper::Setup {
            rules,
            stage: stage(&exactly(casting.arena, &self.arenas)?.content),
            entrants,
            refereed: casting.refereed,
        }))
    }

    /// Each takes over the rows that it names. Of two that name one row, the newer does.
    fn with_lone_events(&self, table: &Arc<EventTable>, rules: &fate::Ruleset) -> Arc<EventTable> {
        let (mut table, first) = (Arc::clone(table), rules.events.as_ref().map_or(0, |rule| rule.dice));
        for lone in self.events.iter().rev().filter(|it| it.ruleset == rules.id) {
            for roll in &lone.content.rolls {
                let row = Arc::make_mut(&mut table).rows.get_mut(roll.saturating_sub(first) as usize);
                row.into_iter().for_each(|row| *row = Some((*lone.content.event).clone()));
            }
        }
        table
    }

    fn fate_setup(&self, casting: &Casting, arrivals: Vec<fate::Arrival>) -> Result<Setup, Miss> {
        let first = arrivals.first().ok_or_else(|| gone(casting.ruleset))?;
        let (rules, is_reset) = (Arc::clone(&first.rules), first.is_reset);
        let entrant = |((place, &(_, support)), arrival): ((u8, &(&str, u32)), fate::Arrival)| Entrant {
            seat: SeatId(place),
            side: casting.sides.of(place),
            sheet: arrival.sheet,
            support,
            brings: arrival.brings,
        };
        // An event is written in one ruleset's skills and tracks, and means nothing in another's.
        let arena = match exactly(casting.arena, &self.arenas)? {
            arena if arena.ruleset == casting.ruleset => Arc::clone(&arena.content),
            arena => Arc::new(arena.content.abroad()),
        };
        let mut tables = self.event_tables.iter().filter(|table| table.ruleset == casting.ruleset);
        let events = match casting.events {
            Some(name) => {
                Some(tables.find(|table| names::same(&table.name, name)).ok_or_else(|| gone(name))?)
            }
            None => tables.next(),
        };
        let events = events.map(|table| self.with_lone_events(&table.content, &rules));
        Ok(Setup::Fate(fate::Setup {
            rules,
            is_reset,
            arena,
            events,
            entrants: (0..).zip(&casting.fighters).zip(arrivals).map(entrant).collect(),
            round: casting.round,
            refereed: casting.refereed,
        }))
    }
}

impl Rules {
    /// For a later scene, which has no Random Event of its own.
    pub(super) fn pin_arena(&self, arena: &Arena, is_of_this_game: bool) -> Pinned {
        match self {
            Self::Fate(_) if is_of_this_game => {
                Pinned::Fate(Piece::Arena(Arc::new(Arena { event: None, ..arena.clone() })))
            }
            Self::Fate(_) => Pinned::Fate(Piece::Arena(Arc::new(arena.abroad()))),
            Self::Paper(_) => Pinned::Paper(paper::Piece::Stage(stage(arena))),
        }
    }
}

fn stage(arena: &Arena) -> Arc<paper::Stage> {
    Arc::new(paper::Stage { name: arena.name.clone(), description: arena.description.clone() })
}

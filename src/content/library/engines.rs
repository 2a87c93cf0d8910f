//! A ruleset and a character, whichever engine they are for.

use std::sync::Arc;

use crate::content::fate::{fighter, ruleset};
use crate::content::paper;
use crate::content::read::reader::Fields;
use crate::rules::arena_table::ArenaTable;
use crate::rules::career::Arrival;
use crate::rules::dice::Dice;
use crate::rules::expression::{Glossary, Misread};
use crate::rules::support::SupportRule;
use crate::rules::{self, Event, Pinned, Seen, fate};

#[derive(Debug, Clone)]
pub enum Rules {
    Fate(Arc<fate::Ruleset>),
    Paper(Arc<rules::paper::Ruleset>),
}

/// A sheet, with the rules that it was read under.
#[derive(Debug, Clone)]
pub enum Character {
    Fate(Arc<fate::Ruleset>, Arc<fate::Sheet>),
    Paper(Arc<rules::paper::Ruleset>, Arc<rules::paper::Sheet>),
}

impl Rules {
    pub fn primer(&self) -> Option<&rules::Primer> {
        match self {
            Self::Fate(rules) => rules.primer.as_ref(),
            Self::Paper(rules) => rules.primer.as_ref(),
        }
    }

    /// `options` are the names of the optional rules that are in force.
    pub(in crate::content) fn read(fields: &Fields, id: &str, options: Vec<String>) -> Self {
        fields.maybe("extends").optional(|base| base.text(crate::limits::REASON));
        if fields.maybe("engine").one_of("engine", &[("fate", false), ("paper", true)]) == Some(true) {
            return Self::Paper(Arc::new(rules::paper::Ruleset {
                id: id.to_owned(),
                ..paper::ruleset(fields)
            }));
        }
        let mut rules = ruleset::read(fields);
        (rules.id, rules.options.names) = (id.to_owned(), options);
        Self::Fate(Arc::new(rules))
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Fate(rules) => &rules.id,
            Self::Paper(rules) => &rules.id,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Fate(rules) => &rules.name,
            Self::Paper(rules) => &rules.name,
        }
    }

    pub(in crate::content) fn support(&self) -> &SupportRule {
        match self {
            Self::Fate(rules) => &rules.support,
            Self::Paper(rules) => &rules.support,
        }
    }

    pub(in crate::content) fn arena_table(&self) -> &ArenaTable {
        match self {
            Self::Fate(rules) => &rules.arena_table,
            Self::Paper(rules) => &rules.arena_table,
        }
    }

    pub(super) fn pin(&self) -> Pinned {
        match self {
            Self::Fate(rules) => Pinned::Fate(fate::Piece::Ruleset(Arc::clone(rules))),
            Self::Paper(rules) => Pinned::Paper(rules::paper::Piece::Ruleset(Arc::clone(rules))),
        }
    }

    pub(super) fn as_fate(&self) -> Option<&fate::Ruleset> {
        if let Self::Fate(rules) = self { Some(rules) } else { None }
    }

    /// Whether what was typed after `/roll` is a check, which takes a sheet.
    pub fn is_a_check(&self, text: &str) -> bool {
        matches!(self, Self::Paper(rules) if rules.read_roll(text).is_some())
    }
}

impl Character {
    pub fn of(dossier: &rules::career::Dossier) -> Self {
        match dossier {
            rules::career::Dossier::Fate(it) => Self::Fate(Arc::clone(&it.rules), Arc::new(it.sheet.clone())),
            rules::career::Dossier::Paper(it) => Self::Paper(Arc::clone(&it.rules), Arc::clone(&it.sheet)),
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Fate(rules, _) => Rules::Fate(Arc::clone(rules)),
            Self::Paper(rules, _) => Rules::Paper(Arc::clone(rules)),
        }
    }

    /// Whether either of its forms is let off the build rules.
    pub fn is_admitted(&self) -> bool {
        match self {
            Self::Fate(_, sheet) => {
                sheet.is_admitted || sheet.form_b().is_some_and(|it| it.is_admitted || it.npc.is_some())
            }
            Self::Paper(_, sheet) => sheet.is_admitted,
        }
    }

    pub fn is_unfinished(&self) -> bool {
        matches!(self, Self::Fate(_, sheet) if sheet.is_unfinished || sheet.form_b().is_some_and(|it| it.is_unfinished))
    }

    pub fn summons(&self) -> bool {
        matches!(self, Self::Fate(_, sheet) if !sheet.minions().is_empty())
    }

    /// The name and the colour of its sheet, and then of each of its minions.
    pub fn looks(&self) -> Vec<(&str, Option<u32>)> {
        match self {
            Self::Paper(_, sheet) => vec![(&sheet.name, sheet.colour)],
            Self::Fate(_, sheet) => {
                let minions = [&**sheet].into_iter().chain(sheet.form_b()).flat_map(|form| form.minions());
                [sheet]
                    .into_iter()
                    .chain(minions)
                    .map(|it| (it.name.as_str(), it.colour.or(sheet.colour)))
                    .collect()
            }
        }
    }

    pub(in crate::content) fn read(fields: &Fields, rules: &Rules) -> Option<Self> {
        Some(match rules {
            Rules::Fate(rules) => Self::Fate(Arc::clone(rules), Arc::new(fighter::read(fields, rules))),
            Rules::Paper(rules) => Self::Paper(Arc::clone(rules), Arc::new(paper::sheet(fields, rules))),
        })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Fate(_, sheet) => &sheet.name,
            Self::Paper(_, sheet) => &sheet.name,
        }
    }

    pub fn concept(&self) -> &str {
        match self {
            Self::Fate(_, sheet) => sheet.concept(),
            Self::Paper(_, sheet) => &sheet.concept,
        }
    }

    pub fn is_npc(&self) -> bool {
        match self {
            Self::Fate(_, sheet) => sheet.npc.is_some(),
            Self::Paper(_, sheet) => sheet.enemy.is_some(),
        }
    }

    pub(super) fn has_secrets(&self) -> bool {
        match self {
            Self::Fate(_, sheet) => sheet.has_secrets(),
            Self::Paper(..) => self.is_npc(),
        }
    }

    pub fn pin(&self) -> Pinned {
        match self {
            Self::Fate(_, sheet) => Pinned::Fate(fate::Piece::Sheet(Arc::clone(sheet))),
            Self::Paper(_, sheet) => Pinned::Paper(rules::paper::Piece::Sheet(Arc::clone(sheet))),
        }
    }

    /// To come into a match that is under way. One who was written for a player comes with no more than an NPC can have.
    pub(super) fn as_npc(&self) -> Self {
        match self {
            Self::Fate(rules, sheet) => {
                let mut sheet = fate::Sheet::clone(sheet);
                sheet.npc.get_or_insert_default();
                sheet.minion.get_or_insert(fate::Minion { weight: 1, is_named: true });
                (sheet.extras.summoning, sheet.extras.phases) = (None, None);
                Self::Fate(Arc::clone(rules), Arc::new(sheet))
            }
            Self::Paper(rules, sheet) => {
                let enemy = rules::paper::Enemy {
                    hp: sheet.most_hp(rules),
                    ..sheet.enemy.clone().unwrap_or_default()
                };
                Self::Paper(
                    Arc::clone(rules),
                    Arc::new(rules::paper::Sheet { enemy: Some(enemy), ..(**sheet).clone() }),
                )
            }
        }
    }

    /// As they come to a match that is in no season.
    pub(in crate::content) fn arrival(&self) -> Arrival {
        match self.clone() {
            Self::Fate(rules, sheet) => {
                Arrival::Fate(fate::Arrival { rules, sheet, brings: Default::default(), is_reset: false })
            }
            Self::Paper(rules, sheet) => Arrival::Paper(rules::paper::Arrival { rules, sheet, stars: None }),
        }
    }

    /// What `/roll` understands from them, in a game whose skills are added to dice.
    pub fn glossary(&self) -> Option<Glossary> {
        if let Self::Fate(rules, sheet) = self { Some(rules.glossary(Some(sheet))) } else { None }
    }

    /// In a game whose checks are not sums, the one that was typed after `/roll`. An NPC makes none.
    pub fn check(&self, text: &str, dice: &mut dyn Dice) -> Result<Option<(Seen, Vec<Event>)>, Misread> {
        let (Self::Paper(rules, sheet), false) = (self.clone(), self.is_npc()) else { return Ok(None) };
        let made = rules
            .read_roll(text)
            .transpose()?
            .and_then(|roll| rules::paper::Battle::lone_check(rules, sheet, &roll, dice));
        Ok(made.map(|(battle, events)| (Seen::Paper(battle), events.into_iter().map(Event::Paper).collect())))
    }
}

//! Random Events as data: a season's table, what each event brings, and the formula that picks one.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::fate::{Impact, Item, Sheet, ZoneId};
use crate::rules::support::{Grade, Round};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EventRule {
    pub dice: u32,
    pub sides: u32,
    pub each_later_round: u32,
    pub b_grade: u32,
    pub c_grade: u32,
    pub championship: u32,
    /// The table's last row, which higher rolls count as.
    pub highest: u32,
    pub most_in_a_match: u32,
    /// The exchanges after which one comes when there is no referee.
    pub schedule: Vec<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EventTable {
    pub name: String,
    /// From the lowest roll up. `None` is the arena's own event.
    pub rows: Vec<Option<RandomEvent>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RandomEvent {
    /// The aspect that it puts in play.
    pub name: Text,
    pub text: String,
    pub site: Site,
    pub free_invokes: u32,
    /// Of ending it with an overcome.
    pub difficulty: Option<i32>,
    pub arrival: Option<Impact>,
    /// What invoking it for effect does.
    pub effect: Option<Impact>,
    pub gear: Vec<Item>,
    pub npcs: Vec<(Arc<Sheet>, u32)>,
    pub countdown: Option<Countdown>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Site {
    Arena,
    RandomZone,
    Zone(ZoneId),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Countdown {
    /// What marks each box. Never empty.
    pub boxes: Vec<Vec<Trigger>>,
    pub outcome_text: String,
    pub outcome: Impact,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Trigger {
    Exchange,
    Hit,
    Consequence,
    TakenOut,
    Style,
    /// The event's aspect is invoked.
    Invoke,
    /// An overcome to end the event fails by at least this many shifts.
    Botch(u32),
    /// Something in the story, which a GM marks.
    Story(String),
}

impl EventRule {
    pub fn modifier(&self, round: Round) -> u32 {
        let grade = match round.grade {
            Grade::A => 0,
            Grade::B => self.b_grade,
            Grade::C => self.c_grade,
            Grade::Championship => self.championship,
        };
        self.each_later_round * u32::from(round.number.saturating_sub(1)) + grade
    }

    pub fn rolls(&self) -> RangeInclusive<u32> {
        self.dice..=self.highest
    }
}

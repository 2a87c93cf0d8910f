//! Events as the stuff of a chapter: who tried what, and what came of it, with no word of the rules.

use super::PaperView;
use crate::rules::paper::{self, Act, CombatantId, Event, Exit, Foil};
use crate::view::book::forms::*;
use crate::view::book::{Note, Phrase, Weight};
use crate::view::markup::{escape, italic};

/// A strike of this much is told as a hard one.
const HARD: u32 = 4;

/// A strike may land long after its deed, and has only the deed's name.
fn key(name: &str) -> u32 {
    crate::colour::seed(name) as u32
}

impl PaperView<'_> {
    pub(super) fn notes(self, event: &Event) -> Vec<Note> {
        let (about, whole) =
            (|forms, id| Phrase::new(forms, self.called(id)), |forms| Phrase::new(forms, ""));
        let befalls = |id: CombatantId, weight, forms| Note::success(Some(id.0), weight, about(forms, id));
        vec![match *event {
            Event::TurnBegan { .. } => Note::Turn,
            Event::RoundBegan(_) => Note::Round,
            Event::SceneEnded(_) => Note::Scene,
            Event::Acted { by, ref act } => return self.attempt(by, act),
            Event::Struck { of, ref name, damage, foil, .. } => {
                let outcome = match (foil, damage) {
                    (Some(Foil::Dodge | Foil::Superguard), _) => Note::setback(Some(of.0), about(EVADED, of)),
                    (Some(_), _) | (_, 0) => Note::setback(Some(of.0), about(WITHSTOOD, of)),
                    (_, HARD..) => befalls(of, Weight::Slight, HIT_HARD),
                    _ => befalls(of, Weight::Slight, HIT),
                };
                return vec![Note::About(key(name)), outcome];
            }
            Event::Noted { of, ref note } => match note {
                paper::Note::Passed => Note::Passing(about(WAITS, of)),
                paper::Note::Succeeded | paper::Note::Tattled => {
                    Note::success(None, Weight::Slight, whole(WORKS))
                }
                paper::Note::Failed | paper::Note::Wasted(_) => Note::setback(None, whole(FAILS)),
                paper::Note::Backfires | paper::Note::Mistake => Note::setback(None, whole(BACKFIRES)),
                paper::Note::KnockedOut => befalls(of, Weight::Decisive, KNOCKED_OUT),
                paper::Note::Revived => befalls(of, Weight::Decisive, RECOVERS),
                paper::Note::Left(Exit::Forfeited) => Note::Aside(about(WALKS_OUT, of)),
                paper::Note::Left(Exit::Fled | Exit::Left) => Note::Aside(about(LEAVES, of)),
                paper::Note::Joined => Note::Aside(about(JOINS, of)),
                _ => return Vec::new(),
            },
            Event::Came(ref ids) => {
                Note::Aside(Phrase::band(APPEAR, ids.iter().map(|&id| self.battle[id].sheet.name.as_str())))
            }
            Event::BattleBegan if self.battle.is_party() => Note::Aside(whole(BLOWS)),
            Event::BattleEnded { is_won: true, .. } => Note::Aside(whole(PREVAILS)),
            Event::BattleEnded { has_left, .. } => {
                Note::Aside(whole(if has_left { ESCAPES } else { BEATEN }))
            }
            Event::Ended { winner } if !self.battle.is_party() => Note::Result(match winner {
                Some(side) => Phrase::new(WON, escape(&self.side_name(side.0))),
                None => whole(DRAWN),
            }),
            _ => return Vec::new(),
        }]
    }

    /// "Pleat", or "one Crumple" where there are several.
    fn called(self, id: CombatantId) -> String {
        let name = &self.battle[id].sheet.name;
        let is_one_of_many = self.battle[id].is_enemy()
            && self.battle.scene.combatants.iter().filter(|it| it.sheet.name == *name).count() > 1;
        format!("{}{}", if is_one_of_many { "one " } else { "" }, escape(name))
    }

    fn attempt(self, by: CombatantId, act: &Act) -> Vec<Note> {
        let does = |forms| Phrase::new(forms, self.called(by));
        let (name, phrase) = match act {
            Act::React { .. } => return vec![Note::AboutTheLast],
            Act::Concede => ("conceding", does(YIELDS)),
            Act::Equip(None) | Act::Swap(_) => return Vec::new(),
            Act::Technique { name, .. } | Act::Improvise(name) => (&**name, does(USES).of(italic(name))),
            Act::Item { name, .. } | Act::Mix(name) => (&**name, does(RELIES_ON).of(italic(name))),
            Act::Equip(Some(name)) => (&**name, does(PICKS_UP).of(italic(name))),
            Act::Craft(name) => (&**name, does(CRAFTS).of(italic(name))),
            Act::Assist(ally, _) | Act::FirstAid(ally) | Act::Cheer(ally) if *ally != by => {
                ("", does(HELPS).of(self.called(*ally)))
            }
            Act::Assist(..) | Act::FirstAid(_) | Act::Cheer(_) | Act::Steady | Act::SecondWind => {
                ("", does(RALLIES))
            }
            Act::Defend => ("", does(BRACES)),
            Act::Flee => ("", does(RUNS)),
            Act::Appeal => ("", does(SHOWS_OFF)),
            Act::Tattle | Act::Study(_) => ("", does(STUDIES)),
            Act::Cast { .. } => ("", does(CASTS)),
            Act::Check(_) => ("", does(TRIES)),
        };
        vec![Note::Begin(key(name)), Note::Attempt(phrase)]
    }
}

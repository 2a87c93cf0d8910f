//! Events as the stuff of a chapter: who tried what, and what came of it, with no word of the rules.

use crate::rules::SpeakerId;
use crate::rules::fate::{
    Action, Anchor, Aspect, CharacterId, Deed, Event, Harm, Manner, Origin, Terms, Upshot, ZoneId,
};
use crate::rules::ladder::Outcome;
use crate::view::book::forms::*;
use crate::view::book::{Note, Phrase, Weight, the};
use crate::view::fate::FateView;
use crate::view::markup::{escape, italic};

/// A hit of this much is told as a hard one.
const HARD: u32 = 4;

/// A reason that is shorter than this is no part of a story.
const FEWEST_WORDS: usize = 3;

/// Talk about the game, and not part of it.
const JARGON: &str =
    "aspect aspects invoke invoking stunt bonus roll reroll dice point points skill concept boost lol";

/// A reason that starts with one of these is an argument.
const ARGUMENTS: [&str; 4] = ["because", "since", "cos", "bc"];

/// The passages that are no action's are numbered from the other end.
const DEPARTURE: u32 = u32::MAX;
const COMPEL: u32 = u32::MAX - 1;
/// It stands for all the nameless, whose falls are counted together.
const MINIONS: u8 = u8::MAX;

impl FateView<'_> {
    pub fn notes(self, event: &Event) -> Vec<Note> {
        let about = |forms, id| Phrase::new(forms, self.called(id));
        let befalls = |id: CharacterId, weight, phrase| Note::success(Some(id.0), weight, phrase);
        let own = |id: CharacterId| SpeakerId(id.0);
        match event {
            Event::TurnBegan { .. } | Event::Meanwhile(_) => vec![Note::Turn],
            Event::SceneEnded(_) => vec![Note::Scene],
            Event::Declared { action, .. } => {
                [Note::About(action.id.0)].into_iter().chain(self.attempt(action)).collect()
            }
            Event::Rolled(roll) if matches!(roll.action.origin, Origin::Contest | Origin::Losses(_)) => {
                Vec::new()
            }
            Event::Rolled(roll) => {
                [Note::About(roll.action.id.0)].into_iter().chain(self.attempt(&roll.action)).collect()
            }
            Event::Resolved { action, outcome, terms, .. } => match self.upshot(action, *outcome, *terms) {
                Some(upshot) => vec![Note::About(action.id.0), upshot],
                None => Vec::new(),
            },
            Event::Invoked { invoke, reason, .. } => {
                self.remark(Some(invoke.by).filter(|_| !invoke.is_gms), reason)
            }
            Event::Redirected { to: by, reason, .. } | Event::Blocked { by, reason, .. } => {
                self.remark(Some(*by), reason)
            }
            Event::Decreed { reason, .. } => self.remark(None, reason),
            Event::DetailDeclared { detail, .. } => vec![Note::Remark(None, detail.to_string())],
            // The loss of morale is told if it breaks, and a minion's wound by their fall.
            Event::Hit(hit) if hit.by.is_none() && !self.is_bodily(hit.harm) => Vec::new(),
            Event::Hit(hit) if self.conflict.is_nameless(hit.target) && !self.conflict.is_in(hit.target) => {
                vec![Note::About(hit.action.0)]
            }
            Event::Hit(hit) => {
                let forms = match hit.damage {
                    _ if !self.is_bodily(hit.harm) => SHAKEN,
                    HARD.. => HIT_HARD,
                    _ => HIT,
                };
                vec![Note::About(hit.action.0), befalls(hit.target, Weight::Slight, about(forms, hit.target))]
            }
            Event::Absorbed { hit, .. } => vec![Note::About(hit.action.0)],
            Event::Wounded { aspect: wound @ Aspect { on: Anchor::On(id), .. }, .. } => {
                vec![befalls(*id, Weight::Lasting, about(WOUNDED, *id).of(italic(&wound.text)))]
            }
            &Event::TakenOut(id) if self.conflict.is_nameless(id) => {
                vec![Note::success(Some(MINIONS), Weight::Lasting, self.band(FELLED, &[id]))]
            }
            &Event::TakenOut(id) => vec![befalls(id, Weight::Decisive, about(FALLS, id))],
            &Event::Finished { victim, manner } => {
                let forms = if manner == Manner::Knockout { KNOCKED_OUT } else { THROWN_OUT };
                vec![Note::Finish(victim.0, about(forms, victim))]
            }
            &Event::Transformed { who, form } => {
                let name = escape(&self.conflict.form_sheet(who, form).name);
                vec![befalls(who, Weight::Decisive, about(RISES, who).of(name))]
            }
            Event::Conceded { by, words } => {
                vec![
                    Note::Begin(DEPARTURE),
                    Note::Prose(own(*by), words.to_string()),
                    Note::Attempt(about(YIELDS, *by)),
                ]
            }
            &Event::Routed(boss) => vec![Note::success(None, Weight::Lasting, about(SCATTERS, boss))],
            Event::Summoned { minions, .. } if !minions.is_empty() => {
                vec![Note::success(None, Weight::Lasting, self.band(ANSWERED, minions))]
            }
            Event::AspectRevealed(secret) if !secret.text.is_empty() => {
                vec![Note::success(None, Weight::Lasting, Phrase::new(REVEALED, "").of(italic(&secret.text)))]
            }
            &Event::Relocated { who, to } => {
                vec![befalls(who, Weight::Slight, about(ENDS_UP, who).of(self.the_zone(to)))]
            }
            Event::SetOff { name, is_a_hazard: true, .. } => {
                vec![Note::Turn, Note::Passing(Phrase::new(HAZARD, "").of(italic(name)))]
            }
            Event::CompelClosed(compel, Upshot::Accepted | Upshot::Optional(_)) => {
                let compelled = about(COMPELLED, compel.target).of(italic(&compel.aspect.text));
                let named = (!compel.aspect.text.is_empty()).then_some(Note::Attempt(compelled));
                let told = [Note::Turn, Note::Begin(COMPEL), Note::Recalled(compel.complication.to_string())];
                told.into_iter().chain(named).collect()
            }
            Event::Scored { contest, leader } => {
                let told = match (contest.winner(), leader) {
                    (Some(side), _) => Phrase::new(SETTLED, escape(&self.team_name(contest, side))),
                    (None, Some((side, _))) => Phrase::new(LEADS, escape(&self.team_name(contest, *side))),
                    (None, None) => Phrase::new(LEVEL, ""),
                };
                vec![Note::success(None, Weight::Decisive, told), Note::Turn]
            }
            Event::Ended { winner } if !self.conflict.is_party() => vec![Note::Result(match winner {
                Some(side) => Phrase::new(WON, escape(&self.side_name(*side))),
                None => Phrase::new(DRAWN, ""),
            })],
            _ => self
                .passing(event)
                .map(Note::Passing)
                .or_else(|| self.aside(event).map(Note::Aside))
                .into_iter()
                .collect(),
        }
    }

    fn passing(self, event: &Event) -> Option<Phrase> {
        let about = |forms, id| Phrase::new(forms, self.called(id));
        Some(match event {
            &Event::Moved { who, to, .. } => about(GOES, who).of(self.the_zone(to)),
            &Event::Passed(id) if self.conflict.is_fighter(id) => about(WAITS, id),
            &Event::Braced(id) => about(BRACES, id),
            &Event::Assisted { by, ally, .. } => about(HELPS, by).of(self.called(ally)),
            Event::GearTaken { gear, .. } => about(PICKS_UP, gear.on.character()?).of(italic(&gear.text)),
            Event::StuntUsed { by, name, .. } | Event::SetOff { by, name, .. } if !self.is_jargon(name) => {
                about(RELIES_ON, *by).of(italic(name))
            }
            Event::InvokedForEffect { by, aspect, .. } => about(RELIES_ON, *by).of(italic(&aspect.text)),
            _ => return None,
        })
    }

    fn aside(self, event: &Event) -> Option<Phrase> {
        let (about, whole) =
            (|forms, id| Phrase::new(forms, self.called(id)), |forms| Phrase::new(forms, ""));
        Some(match event {
            Event::StillHealing(wound) => about(NURSES, wound.on.character()?).of(italic(&wound.text)),
            Event::RandomEventBegan { id, .. } | Event::CountdownBegan(id) => {
                let event = self.conflict.find_event(*id)?;
                let name = italic(&event.name) + if event.text.is_empty() { "" } else { ": " };
                whole(AS_WRITTEN).of(name + &escape(&event.text))
            }
            Event::WentOff(id) => {
                whole(AS_WRITTEN).of(escape(&self.conflict.find_event(*id)?.countdown.as_ref()?.outcome_text))
            }
            Event::HostilesCame { npcs, .. } | Event::NpcsCame { npcs, .. } => self.band(APPEAR, npcs),
            Event::Arrived(place) => whole(ARRIVES).of(escape(place)),
            &Event::Joined(id) => about(JOINS, id),
            &Event::Left(id) => about(LEAVES, id),
            &Event::WalkedOut(id) => about(WALKS_OUT, id),
            Event::ConflictBegan => whole(BLOWS),
            Event::ConflictEnded { is_won } => whole(if *is_won { PREVAILS } else { BEATEN }),
            Event::ContestBegan(contest) if !contest.goal.is_empty() => {
                whole(AT_STAKE).of(italic(&contest.goal))
            }
            Event::TasksSet(challenge) if challenge.is_for_anyone() && !challenge.goal.is_empty() => {
                whole(AT_STAKE).of(italic(&challenge.goal))
            }
            _ => return None,
        })
    }

    fn attempt(self, action: &Action) -> Option<Note> {
        let by = |forms| Phrase::new(forms, self.called(action.actor));
        let named = |forms, aspect: &Aspect| self.tellable(&aspect.text).map(|text| by(forms).of(text));
        Some(Note::Attempt(match (&action.origin, &action.deed) {
            (Origin::Contest | Origin::Losses(_), _) => return None,
            (Origin::Hazard(name, _), _) => Phrase::new(HAZARD, "").of(italic(name)),
            (Origin::Zone(_) | Origin::Split(_), Deed::Attack(_)) => by(SWEEPS),
            (_, Deed::Attack(harm)) if !self.is_bodily(*harm) => by(UNNERVES),
            (_, Deed::Attack(_)) if self.conflict.rules().skill(action.skill).reach > 0 => by(FIRES),
            (_, Deed::Attack(_)) => by(STRIKES),
            (_, Deed::Create { .. }) => by(PREPARES),
            (_, Deed::Exploit(aspect)) => named(EXPLOITS, aspect).unwrap_or_else(|| by(STUDIES)),
            (_, Deed::Remove(aspect)) => named(REMOVES, aspect).unwrap_or_else(|| by(TRIES)),
            (_, Deed::Treat(wound)) => by(TREATS).of(italic(&wound.text)),
            (_, Deed::Disarm { gear, .. }) => by(DISARMS).of(italic(&gear.text)),
            (_, Deed::Cross { to, .. }) => by(CROSSES).of(self.the_zone(*to)),
            (_, Deed::Summon(_) | Deed::Gather) => by(CALLS),
            (_, Deed::Overcome { goal }) if !goal.is_empty() => {
                by(AIMS).of(italic(goal.trim_end_matches('.')))
            }
            (_, Deed::Overcome { .. } | Deed::RemoveBoth(_) | Deed::Optional(_)) => by(TRIES),
        }))
    }

    /// An attack that lands is told by its hit.
    fn upshot(self, action: &Action, outcome: Outcome, terms: Terms) -> Option<Note> {
        let rival =
            |forms| Note::setback(Some(action.rival.0), Phrase::new(forms, self.called(action.rival)));
        let (whole, success) =
            (|forms| Phrase::new(forms, ""), |phrase| Note::success(None, Weight::Slight, phrase));
        Some(match (&action.deed, outcome, terms) {
            _ if matches!(action.origin, Origin::Contest | Origin::Losses(_)) => return None,
            (_, _, Terms::MinorCost | Terms::MajorCost) => success(whole(WORKS_AT_A_COST)),
            (_, _, Terms::Backfire) => Note::setback(None, whole(BACKFIRES)),
            (Deed::Attack(_), Outcome::Fail, _) if action.is_a_total() => Note::setback(None, whole(FAILS)),
            (Deed::Attack(_), ..) if action.is_a_total() => return None,
            (Deed::Attack(harm), Outcome::Fail, _) => {
                rival(if self.is_bodily(*harm) { EVADED } else { WITHSTOOD })
            }
            (Deed::Attack(_), Outcome::Tie, _) => rival(GRAZED),
            (Deed::Attack(_), ..) => return None,
            (_, Outcome::Fail, _) => Note::setback(None, whole(FAILS)),
            (Deed::Exploit(_), Outcome::Tie, _) => success(whole(WORKS)),
            (_, Outcome::Tie, _) => Note::setback(None, whole(NEARLY)),
            (Deed::Create { text, on }, ..) if let Some(text) = self.tellable(text) => {
                success(match on.character() {
                    Some(id) if self.conflict.side(id) != self.conflict.side(action.actor) => {
                        Phrase::new(SADDLED, self.called(id)).of(text)
                    }
                    _ => whole(GAINED).of(text),
                })
            }
            _ => success(whole(WORKS)),
        })
    }

    /// "Bowser", "the Goomba" or "the Goomba mob".
    fn called(self, id: CharacterId) -> String {
        if self.conflict.is_fighter(id) {
            return escape(&self.own_name(id));
        }
        let name = escape(&self.conflict.sheet(id).name);
        match self.conflict.members(id).count() {
            2.. => the(&name) + " mob",
            _ if self.conflict.is_nameless(id) => the(&name),
            _ => name,
        }
    }

    fn band(self, forms: Forms, ids: &[CharacterId]) -> Phrase {
        Phrase::band(forms, ids.iter().map(|&id| self.conflict.sheet(id).name.as_str()))
    }

    fn the_zone(self, zone: ZoneId) -> String {
        the(&escape(self.zone_name(zone)))
    }

    fn is_bodily(self, harm: Harm) -> bool {
        harm == self.conflict.rules().gear.harm
    }

    fn tellable(self, name: &str) -> Option<String> {
        (!name.is_empty() && !self.is_jargon(name)).then(|| italic(name))
    }

    fn remark(self, by: Option<CharacterId>, reason: &str) -> Vec<Note> {
        let words: Vec<_> = reason.split_whitespace().map(str::to_lowercase).collect();
        let is_story =
            words.len() >= FEWEST_WORDS && !ARGUMENTS.contains(&words[0].as_str()) && !self.is_jargon(reason);
        Vec::from_iter(is_story.then(|| Note::Remark(by.map(|id| SpeakerId(id.0)), reason.to_owned())))
    }

    /// A skill counts only as it is spelt on a sheet, and not as the first word, since most are everyday words too.
    fn is_jargon(self, text: &str) -> bool {
        let words = || text.split(|c: char| !c.is_alphanumeric());
        text.contains('+')
            || words().any(|word| JARGON.split(' ').any(|it| it.eq_ignore_ascii_case(word)))
            || words().skip(1).any(|word| self.conflict.rules().skills.iter().any(|it| it.name == word))
    }
}

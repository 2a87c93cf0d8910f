//! Events as the beats of a story: the sentences of a step's report, without its icons or its bookkeeping.

use crate::rules::fate::{CharacterId, Event, Role, Roll};
use crate::rules::{Keyed, Text};
use crate::store::Seat;
use crate::view::fate::FateView;
use crate::view::markdown::plain;
use crate::view::markup::{escape, italic};
use crate::view::story::{Beat, Billing, Effort, Kind, Line, Setting, Throw};

impl FateView<'_> {
    pub fn setting(self) -> Setting {
        let (conflict, ending) = (self.conflict, self.conflict.scene.ending.as_ref());
        let sheet = |id| conflict.form_sheet(id, crate::rules::fate::Form::A);
        let billing = |id| Billing {
            name: self.name(id),
            concept: sheet(id).concept().to_owned(),
            is_written: self.seat(id).is_some_and(Seat::is_a_persons),
            voice: self.voice(id),
            profile: sheet(id).profile.clone(),
            interview: sheet(id).interview.clone(),
            player: self.seat(id).map(|seat| seat.player.name.clone()).unwrap_or_default(),
        };
        let mut cast: Vec<CharacterId> = Vec::new();
        for id in conflict.everyone().filter(|&id| conflict.is_fighter(id)) {
            let has_returned =
                conflict.scene.is_a_campaign && cast.iter().any(|&other| self.name(other) == self.name(id));
            cast.extend((!has_returned).then_some(id));
        }
        let arena = if conflict.scene.is_a_campaign { conflict.first_arena() } else { conflict.arena() };
        Setting {
            arena: arena.name.clone(),
            description: arena.description.clone(),
            fighters: cast.into_iter().map(billing).collect(),
            winner: ending.and_then(|ending| ending.winner).map(|side| self.side_name(side)),
            finished: ending.is_some(),
            is_party: conflict.is_party(),
        }
    }

    pub fn beats(self, events: &[&Event]) -> Vec<Beat> {
        let (events, narrations): (Vec<_>, Vec<_>) = events.iter().map(|event| for_the_story(event)).unzip();
        let (events, mut beats) = (Vec::from_iter(&events), Vec::new());
        for (place, narration) in narrations.into_iter().enumerate() {
            match events[place] {
                &Event::TurnBegan { exchange, .. } => beats.push(Beat::Turn { exchange }),
                Event::Rolled(roll) => beats.push(Beat::Line(self.throw(roll))),
                Event::Stood(_)
                | Event::Dismissed(_)
                | Event::BoostFaded { .. }
                | Event::Expired { .. }
                | Event::CompelHeld => {}
                event => beats.extend(
                    self.sentences(&events, place).map(|text| Beat::Line(Line::new(kind(event), text))),
                ),
            }
            beats.extend(
                matches!(events[place], Event::SceneEnded(_))
                    .then_some(Beat::Scene)
                    .filter(|_| !events.contains(&&Event::Stopped)),
            );
            if let Some((by, text)) = narration.filter(|(_, text)| !text.is_empty()) {
                beats.push(Beat::Line(Line::prose(
                    self.seat(by).map(|seat| &seat.player),
                    self.own_name(by),
                    &text,
                )));
            }
        }
        beats
    }

    fn sentences(self, events: &[&Event], place: usize) -> Option<String> {
        let event = events[place];
        let told = match event {
            Event::Ticked { id, .. } => {
                format!("{} draws closer.", italic(&self.conflict.find_event(*id)?.name))
            }
            Event::Ended { winner } => self.verdict(*winner),
            Event::Called { call, claim } => crate::view::fate::quoting(
                format!(
                    "{} calls bogus on {}.",
                    self.who_or_gm(call.caller),
                    escape(&self.claim_name(claim))
                ),
                &call.reason,
            ),
            Event::CompelProposed(compel) => {
                crate::view::fate::quoting(self.tell(event)?, &compel.complication)
            }
            _ => self.tell_among(events, place)?,
        };
        Some(crate::view::story::sentences(&told))
    }

    fn throw(self, roll: &Roll) -> Line {
        let roles =
            Role::ALL.iter().copied().filter(|&role| role == Role::Actor || !roll.action.is_a_total());
        let (mut parts, mut sides) = (Vec::new(), Vec::new());
        for role in roles {
            let (effort, (who, terms)) = (self.conflict.effort(roll, role), self.working(roll, role));
            let working = if terms.is_empty() { String::new() } else { format!("{} = ", terms.join(", ")) };
            parts.push(format!("{who}: {working}**{}**.", escape(&self.rung(effort.total))));
            let (skill, dice) =
                effort.roll.map(|(skill, dice)| (self.skill(skill).to_owned(), dice.0.clone())).unzip();
            sides.push(Effort {
                who: plain(&who),
                skill,
                faces: dice.unwrap_or_default(),
                total: effort.total,
            });
        }
        parts.extend(self.roll_verdict(roll).map(|verdict| format!("{verdict}.")));
        let throw = Throw {
            key: (roll.action.id.0, roll.front(Role::Rival).key()),
            sides,
            shifts: self.conflict.shifts(roll),
        };
        Line { roll: Some(throw), ..Line::new(Kind::Roll, parts.join(" ")) }
    }
}

/// A player's own prose is set apart from the sentence that it came with, and free invokes go uncounted.
fn for_the_story(event: &Event) -> (Event, Option<(CharacterId, Text)>) {
    let mut event = event.clone();
    if let Event::AspectPlaced(aspect) | Event::Wounded { aspect, .. } = &mut event {
        aspect.free.clear();
    }
    let narration = match &mut event {
        Event::Conceded { by, words } => Some((*by, std::mem::take(words))),
        _ => None,
    };
    (event, narration)
}

fn kind(event: &Event) -> Kind {
    use Event::*;
    match event {
        RolledOff(_) | RandomEventRolled { .. } | Weighed(_) => Kind::Roll,
        Called { .. } | Settled { .. } | CompelApproved(_) | Rewound | DiceKept(_) | Skipped(_) => {
            Kind::Ruling
        }
        Refunded { .. } | InvokeReturned(_) | Forfeited(_) | Armed(_) => Kind::Ruling,
        _ => Kind::Action,
    }
}

//! The turns of a first practice match: a move, an advantage, and then attacks that invoke it, with few other choices.

use super::lessons::Lesson;
use super::turn::{Offer, offer};
use crate::rules::fate::{
    Aim, Anchor, AspectId, CharacterId, Kind, Place, Route, SkillId, Spread, StuntId, ZoneId,
};
use crate::rules::{Choice, Topic, Verb};
use crate::view::Row;
use crate::view::fate::FateView;
use crate::view::markup::signed;
use crate::view::screen::{Keys, Prompt};

enum Stage {
    Approach(ZoneId),
    SetUp,
    Strike,
}

impl FateView<'_> {
    fn stage(self, me: CharacterId) -> Stage {
        let conflict = self.conflict;
        let is_a_step_away = |&zone: &ZoneId| matches!(conflict.route(me, zone), Ok(Route::Free));
        let theirs = conflict.foes(me).map(|foe| conflict.zone(foe)).find(is_a_step_away);
        let has_set_up =
            conflict.aspects_in_play().any(|it| it.kind == Kind::Situation && it.maker == Some(me));
        let has_struck = self.table.lessons.iter().flatten().any(|given| given == STRIKE);
        match theirs {
            Some(zone) if conflict.scene.turn.exchange == 1 => Stage::Approach(zone),
            _ if has_set_up || has_struck => Stage::Strike,
            _ => Stage::SetUp,
        }
    }

    pub(super) fn guided_prompt(self, me: CharacterId, keys: Keys) -> Prompt {
        let whole = self.turn_prompt(me, keys);
        let mut attacks = self.attacks(me);
        let attack = (!attacks.is_empty()).then(|| attacks.swap_remove(self.likeliest(me, &attacks)));
        let (offers, menus) = match self.stage(me) {
            Stage::Approach(zone) => {
                let choice = Choice::new(Verb::Move).with(Topic::Zone, Some(zone));
                (vec![Some(offer(format!("Move to {}", self.zone_name(zone)), "", choice)), attack], 0)
            }
            Stage::SetUp => (vec![self.setting_up(me), attack], 0),
            Stage::Strike => (vec![attack, self.setting_up(me)], usize::MAX),
        };
        let buttons = self.offered_with_odds(me, keys, offers.into_iter().flatten());
        if buttons.is_empty() || !self.conflict.is_fighter(me) {
            return whole;
        }
        let buttons =
            buttons.into_iter().enumerate().map(|(place, button)| button.main_if(place == 0)).collect();
        Prompt {
            rows: [Row::Buttons(buttons)]
                .into_iter()
                .chain(whole.rows.into_iter().skip(1).take(menus))
                .collect(),
            ..whole
        }
    }

    /// An advantage on themself, with their best skill.
    fn setting_up(self, me: CharacterId) -> Option<Offer> {
        let choice = Choice::new(Verb::Advantage)
            .with(Topic::Stunt, None::<StuntId>)
            .with(Topic::Spread, Spread::One)
            .with(Topic::Aspect, None::<AspectId>)
            .with(Topic::Target, Place::At(Anchor::On(me)))
            .with(Topic::Aim, None::<Aim>)
            .with(Topic::To, None::<ZoneId>);
        let skill: SkillId = *self.legal(self.actor(me), &choice).first()?;
        Some(offer("Create an advantage", "", choice.with(Topic::Skill, skill)))
    }

    pub(super) fn guided_lesson(self, me: CharacterId) -> Lesson {
        let bonus = signed(self.conflict.rules().invoke_bonus);
        match self.stage(me) {
            Stage::Approach(_) => ("Moving", format!("You are {}. The blue button is always a sound choice. Start by getting close: one move a turn is free, and leaves you your action.", self.who(me))),
            Stage::SetUp => ("Setting up", format!("You get one action a turn. **Create an advantage**: name something that helps you, such as *High Ground*, and roll for it. That earns a 🎟️ free invoke, worth {bonus} on a later roll.")),
            Stage::Strike => (STRIKE, "Now **attack**. You both roll, and whatever you beat their defence by is the damage. Wound them, and they will give in. If you like, say what it looks like: that is what people come to read.".to_owned()),
        }
    }
}

const STRIKE: &str = "Attacking";

//! Which rule reads each verb. A rule that has read a whole choice gives back what it will do.

use crate::rules;
use crate::rules::draft::Plan;
use crate::rules::paper::{Act, Battle, Job, Purpose, Refusal, Step, Use};
use crate::rules::{Actor, Draft, Verb};

pub(in crate::rules) type Play = Box<dyn FnOnce(&mut Battle, &mut Step)>;

pub(in crate::rules) fn play(command: impl FnOnce(&mut Battle, &mut Step) + 'static) -> Plan<Play> {
    Ok(Box::new(command))
}

impl Battle {
    pub(in crate::rules) fn plan(&self, actor: Actor, choice: &Draft) -> Plan<Play> {
        if self.scene.ending.is_some() {
            return Err(Refusal::Over.into());
        }
        let verb = choice.verb();
        let who = match actor {
            Actor::Seat(seat) | Actor::Unattended(seat) => {
                Some(self.fighter(seat).ok_or(rules::Refusal::SeatOnly)?)
            }
            Actor::Clock if !matches!(verb, Verb::Skip | Verb::Forfeit) => {
                return Err(rules::Refusal::SeatOnly.into());
            }
            Actor::Gm | Actor::Clock => None,
        };
        let me = || who.ok_or(rules::Refusal::SeatOnly);
        let played = || who.or_else(|| self.enemy_in_hand()).ok_or(rules::Refusal::SeatOnly);
        let gm = || if who.is_none() { Ok(choice) } else { Err(rules::Refusal::GmOnly) };
        match verb {
            Verb::Technique | Verb::Attack => self.plan_technique(played()?, choice),
            Verb::End => self.plan_pass(played()?),
            Verb::Concede => self.plan_concession(played()?, choice),
            Verb::Use => self.plan_item(played()?, choice),
            Verb::Equip => self.plan_equipping(me()?, choice),
            Verb::Brace => self.plan_simple(me()?, choice, (Act::Defend, Use::Guard, Purpose::Defend)),
            Verb::Flee => self.plan_simple(
                me()?,
                choice,
                (Act::Flee, Use::Flee, Purpose::Flee(self.grades_to_flee(me()?))),
            ),
            Verb::Swap => self.plan_swap(me()?, choice),
            Verb::Assist => self.plan_assist(me()?, choice),
            Verb::Aid => self.plan_first_aid(me()?, choice),
            Verb::Cheer => self.plan_cheer(me()?, choice),
            Verb::Appeal => self.plan_appeal(me()?, choice),
            Verb::Tattle => self.plan_tattling(me()?, choice),
            Verb::Steady => self.plan_steadying(me()?, choice),
            Verb::Craft => self.plan_crafting(me()?, choice),
            Verb::Mix => self.plan_mixing(me()?, choice),
            Verb::Cast => self.plan_spell(me()?, choice),
            Verb::Stylish => self.plan_style(me()?),
            Verb::Specialise => self.plan_claim(me()?, choice),
            Verb::Roll => self.plan_plain_check(me()?, choice),
            Verb::Nudge => self.plan_nudge(me()?, choice),
            Verb::Reroll => self.plan_trying_again(me()?, choice),
            Verb::Effort => self.plan_effort(me()?),
            Verb::Wind => self.plan_second_wind(me()?, choice),
            Verb::Improvise => self.plan_improvising(me()?, choice),
            Verb::Share => self.plan_sharing(me()?, choice),
            Verb::Guard => self.plan_reaction(me()?, Use::Guard),
            Verb::Dodge => self.plan_reaction(me()?, Use::Dodge),
            Verb::Buy => self.plan_purchase(me()?, choice),
            Verb::Retract => self.plan_fresh_start(me()?),
            Verb::Keep if self.check_of(me()?).is_ok() => self.plan_keeping(me()?, choice),
            Verb::Keep => self.plan_leaving(me()?, choice),
            Verb::Split => match self.job(me()?) {
                Some(&Job::Spread { points, is_dodge }) => self.plan_spread(me()?, points, is_dodge, choice),
                Some(&Job::Tattle(grades)) => self.plan_tattle_shares(me()?, grades, choice),
                Some(&Job::Wind(points)) => self.plan_recovery(me()?, points, choice),
                _ => Err(Refusal::NotAsked.into()),
            },
            Verb::Enter => self.plan_entry(gm()?),
            Verb::Begin => self.plan_beginning(gm()?),
            Verb::Rest => self.plan_interlude(gm()?),
            Verb::Stop => self.plan_stop(gm()?),
            Verb::Skip => self.plan_skip(gm()?),
            Verb::Forfeit => self.plan_forfeit(gm()?),
            Verb::Points => self.plan_points(gm()?),
            Verb::Afflict => self.plan_affliction(gm()?),
            Verb::Grant => self.plan_grant(gm()?),
            Verb::Bonus => self.plan_bonus(gm()?),
            Verb::Relocate => self.plan_relocation(gm()?),
            _ => Err(Refusal::NotInThisGame(verb).into()),
        }
    }
}

//! A GM's hand: any effect, on anyone, for no price.

use crate::limits;
use crate::rules::choice::options;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Anchor, Cause, CharacterId, Command, Conflict, Effect, Event, Heading, Impact, Initiative, Picks,
    Refusal, Step, Whom,
};
use crate::rules::{Draft, Field, Text, Topic, Verb};

const LARGEST: i32 = 20;

options! {
    /// The effects that happen, less their numbers.
    Sort {
        Hit,
        Attack,
        Move,
        Scatter,
        Aspect,
        Boost,
        Bars,
        Remove,
        Drop,
        Clear,
        Mend,
        Shrug,
        Vanish,
        Points,
        Counter,
        Tick,
        First,
        Concede,
    }
}

pub struct Decree {
    cause: Cause,
    impact: Impact,
    reason: Text,
}

impl Conflict {
    /// `/gm hit` is the first of `sorts`, by itself.
    pub(in crate::rules) fn plan_decree(&self, sorts: &[Sort], choice: &Draft) -> Plan<Command> {
        self.must_be_playing()?;
        choice.ask(Topic::Effect).leading(sorts.iter().copied(), |sort| {
            let plan = |on| self.plan_decree_on(sort, on, choice).map(Command::Decree);
            match sort {
                Sort::Remove | Sort::Tick => plan(Anchor::Arena),
                Sort::Move
                | Sort::Bars
                | Sort::Drop
                | Sort::Mend
                | Sort::Shrug
                | Sort::Vanish
                | Sort::First
                | Sort::Concede => choice.ask(Topic::Target).leading(self.standing().map(Anchor::On), plan),
                _ => {
                    let mut anchors: Vec<_> =
                        self.anchors().filter(|on| !matches!(on, Anchor::Border(_))).collect();
                    anchors.rotate_left(1);
                    choice.ask(Topic::Target).leading(anchors, plan)
                }
            }
        })
    }

    /// A zone stands for everyone in it, and the arena for everyone.
    fn plan_decree_on(&self, sort: Sort, on: Anchor, choice: &Draft) -> Plan<Decree> {
        let (whom, zone) =
            if let Anchor::Zone(zone) = on { (Whom::ThoseThere, Some(zone)) } else { (Whom::Everyone, None) };
        let (cause, mut picks) =
            (Cause { zone, ..Cause::default() }, Picks { target: on.character(), ..Picks::default() });
        let targets = picks.target.map_or_else(|| self.within_reach(&cause, whom), |id| vec![id]);
        let &first = targets.first().ok_or(Refusal::NoEffect)?;
        let must_affect = |effect: &Effect| {
            targets
                .iter()
                .map(|&id| self.would_affect(&cause, effect, id))
                .reduce(Result::or)
                .unwrap_or(Ok(()))
        };
        let effect = self.pick_effect(sort, first, must_affect, choice)?;
        if let subjects @ [_, ..] = &self.subjects(&effect, first)[..] {
            let id = choice.ask(Topic::Aspect).checked(subjects.iter().copied(), |id| {
                self.slot_of(id)
                    .filter(|_| sort == Sort::Mend)
                    .map_or(Ok(()), |slot| self.better_slot(first, slot).map(drop))
            })?;
            picks.aspect = self.aspect(id).map(|it| Box::new(it.public()));
        }
        let is_named =
            matches!(sort, Sort::Attack | Sort::Aspect | Sort::Bars | Sort::Vanish | Sort::Counter);
        let name = Field {
            limit: if sort == Sort::Counter { limits::NAME } else { limits::ASPECT },
            ..Field::phrase(Topic::Text)
        };
        let name = (is_named || sort == Sort::Boost).then_some(name.required(is_named));
        let said = choice
            .write_some(name.into_iter().chain([Field::line(Topic::Reason).required(false)]).collect())?;
        let name = said(Topic::Text);
        let effect = match effect {
            Effect::Boost(_) => Effect::Boost(name.clone()),
            Effect::Vanishes { found_by, .. } => Effect::Vanishes { boost: name.clone(), found_by },
            Effect::Counter { by, most, .. } => Effect::Counter { name: name.clone(), by, most },
            effect => effect,
        };
        let impact = Impact { whom, effects: vec![effect], picks };
        Ok(Decree { cause: Cause { name, ..cause }, impact, reason: said(Topic::Reason) })
    }

    /// Less its words. It is tried before its number is asked for, so that no menu leads to a refusal.
    fn pick_effect(
        &self,
        sort: Sort,
        target: CharacterId,
        must_affect: impl Fn(&Effect) -> Result<(), Refusal>,
        choice: &Draft,
    ) -> Plan<Effect> {
        let rules = self.rules();
        let harm = || choice.ask(Topic::Harm).always(rules.gear.harm).among(rules.personal_harms());
        let amount = |least| choice.ask(Topic::Amount).among(least..=LARGEST);
        let change = || choice.ask(Topic::Amount).among((1..=9).flat_map(|size| [size, -size]));
        let words = Text::default();
        let tried = |effect| must_affect(&effect).map(|()| effect);
        Ok(match sort {
            Sort::Hit => {
                let topic = if choice.verb() == Verb::Hit { Topic::Shifts } else { Topic::Amount };
                Effect::Hit { shifts: choice.ask(topic).among(1..=LARGEST)?.unsigned_abs(), harm: harm()? }
            }
            Sort::Attack => Effect::Attack { effort: amount(0)?, harm: harm()? },
            Sort::Move => {
                let zones = self.headed_for(target, Heading::Anywhere, None);
                zones.first().ok_or(Refusal::OneZone)?;
                Effect::Moves(Heading::To(choice.ask(Topic::To).among(zones)?))
            }
            Sort::Scatter => tried(Effect::Moves(Heading::Random))?,
            Sort::Aspect => {
                self.must_have_room()?;
                Effect::Aspect {
                    text: words,
                    free: choice.ask(Topic::Amount).always(1).among(0..=9)?.unsigned_abs(),
                }
            }
            Sort::Boost => tried(Effect::Boost(words))?,
            Sort::Bars => tried(Effect::Bars(0)).map(|_| amount(0).map(Effect::Bars))??,
            Sort::Remove => tried(Effect::Removes(words))?,
            Sort::Drop => tried(Effect::Drops)?,
            Sort::Clear => {
                let harm = choice.ask(Topic::Harm).checked(rules.personal_harms(), |harm| {
                    must_affect(&Effect::Clears { harm, boxes: 1 })
                })?;
                Effect::Clears { harm, boxes: amount(1)?.unsigned_abs() }
            }
            Sort::Mend => tried(Effect::Mends { harm: rules.gear.harm, up_to: u32::MAX })?,
            Sort::Shrug => tried(Effect::Shrugs(u32::MAX))?,
            Sort::Vanish => Effect::Vanishes {
                boost: words,
                found_by: choice.ask(Topic::Skill).among(rules.skill_ids())?,
            },
            Sort::Points => tried(Effect::Points(1)).map(|_| change().map(Effect::Points))??,
            Sort::Counter => Effect::Counter { name: words, by: change()?, most: limits::COUNTER },
            Sort::Tick => tried(Effect::Ticks(words))?,
            Sort::First => Effect::Initiative(Initiative::First),
            Sort::Concede => tried(Effect::Concedes)?,
        })
    }

    pub(in crate::rules) fn decree(&mut self, Decree { cause, impact, reason }: Decree, step: &mut Step) {
        self.leave_rewinding_to_gms();
        let is_a_blow =
            impact.effects.iter().any(|it| matches!(it, Effect::Hit { .. } | Effect::Attack { .. }));
        step.tell(Event::Decreed { reason, is_held: is_a_blow && !self.is_calm() });
        self.asking.clear();
        self.befall(&cause, &impact, step);
    }
}

//! `/roll`: a check that takes no action, and changes nothing but what the table makes of it.

use std::sync::Arc;

use super::check::Call;
use crate::names;
use crate::rules::dice::{Dice, plain_sign};
use crate::rules::draft::{Plan, none_or};
use crate::rules::expression::Misread;
use crate::rules::paper::{
    Act, Battle, CombatantId, Entrant, Event, Job, LARGEST_BONUS, Play, Purpose, Refusal, Ruleset, Setup,
    Sheet, play,
};
use crate::rules::{Actor, Choice, Draft, SeatId, SideId, Topic, Verb, expression};

impl Battle {
    /// By someone who is in no match. It takes the best safe nudge, and there is nowhere to keep Star Power.
    pub fn lone_check(
        rules: Arc<Ruleset>,
        sheet: Arc<Sheet>,
        roll: &Choice,
        dice: &mut dyn Dice,
    ) -> Option<(Self, Vec<Event>)> {
        let (entrants, me) = (vec![Entrant { side: SideId(0), sheet, stars: 0 }], Actor::Seat(SeatId(0)));
        let mut battle = Self::assemble(Setup { rules, stage: Arc::default(), entrants, refereed: false });
        let mut events = battle.apply(me, roll, dice).ok()?;
        events.extend(
            battle
                .apply(me, &Choice::new(Verb::Nudge).with(Topic::Die, None::<i32>), dice)
                .unwrap_or_default(),
        );
        events.retain(|event| !matches!(event, Event::Changed { .. }));
        Some((battle, events))
    }

    pub(in crate::rules) fn plan_plain_check(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_up(me)?;
        matches!(self.job(me), None | Some(Job::Turn)).then_some(()).ok_or(Refusal::NotAsked)?;
        let skill = choice.ask(Topic::Skill).among(self.rules.skill_ids())?;
        let dice = choice.ask(Topic::Amount).always(0).among(-LARGEST_BONUS..=LARGEST_BONUS)?;
        let needed = choice
            .ask(Topic::Grade)
            .always(None::<i32>)
            .among(none_or(1..=self.rules.grades.len() as i32))?;
        play(move |battle, step| {
            step.tell(Event::Acted { by: me, act: Act::Check(skill) });
            let call = Call { skill, what: "", handicap: 0, dice, spell: None };
            battle.check(me, &call, Purpose::Plain(needed.map(i32::unsigned_abs)), step);
        })
    }
}

impl Ruleset {
    /// What is typed after `/roll`, if it starts with a skill: dice added or taken away, `vs` a grade, and a comment.
    pub fn read_roll(&self, text: &str) -> Option<Result<Choice, Misread>> {
        let (roll, comment) = text.split_once('#').unwrap_or((text, ""));
        let (word, rest) = first_word(roll);
        let skills: Vec<_> = self.skill_ids().map(|id| (self.skill(id).name.as_str(), id)).collect();
        let skill = names::find(word, &skills).ok().filter(|_| word.len() > 2)?;
        Some(self.read_terms(rest).map(|(dice, needed, words)| {
            let choice = Choice::new(Verb::Roll).with(Topic::Skill, skill).with(Topic::Amount, dice);
            choice
                .with(Topic::Grade, needed)
                .saying(Topic::Narration, [words, comment.trim()].join(" ").trim())
        }))
    }

    /// The dice, the grade that it takes, and the words that are left.
    fn read_terms<'a>(&self, mut rest: &'a str) -> Result<(i32, Option<i32>, &'a str), Misread> {
        let (mut dice, mut needed) = (0, None);
        loop {
            if let Some((size, after)) = modifier(rest) {
                dice += size;
                (dice.abs() <= LARGEST_BONUS)
                    .then_some(())
                    .ok_or(Misread::TooManyExtraDice(LARGEST_BONUS))?;
                rest = after;
            } else if let (word, after) = first_word(rest)
                && word.eq_ignore_ascii_case("vs")
            {
                let after = after.trim_start_matches('.').trim_start();
                let (typed, after) =
                    after.split_at(after.find(|c: char| !c.is_alphanumeric()).unwrap_or(after.len()));
                let mut grades = (1..).zip(&self.grades);
                let grade =
                    grades.find(|(number, it)| typed.parse() == Ok(*number) || names::alike(typed, &it.name));
                (needed, rest) = (Some(grade.ok_or(Misread::NoGrade)?.0), after);
            } else {
                return expression::must_be_prose(rest).map(|()| (dice, needed, rest.trim()));
            }
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}

/// "+2" or "- 1d6", and what follows it.
fn modifier(text: &str) -> Option<(i32, &str)> {
    let mut signed = text.trim_start().chars();
    let sign = match plain_sign(signed.next()?) {
        '+' => 1,
        '-' => -1,
        _ => return None,
    };
    let digits = signed.as_str().trim_start();
    let (size, after) = digits.split_at(digits.find(|c: char| !c.is_ascii_digit()).unwrap_or(digits.len()));
    (!size.is_empty())
        .then(|| (sign * i32::from(size.parse().unwrap_or(u16::MAX)), after.trim_start_matches("d6")))
}

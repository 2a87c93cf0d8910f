//! Effects and stunts in plain text, worded from what the bot will do. It needs only a ruleset, so it serves a sheet that is
//! in no match.

use crate::rules::fate::{
    Conditions, Doing, Effect, Harm, Heading, Impact, Initiative, Moment, Ruleset, SkillId, Span, Stunt,
    Timing, Whom,
};
use crate::view::markup::{self, capitalised, count, list, signed};

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub rules: &'a Ruleset,
    /// Those that its effects can name.
    pub zones: &'a [String],
}

pub fn span(span: Span) -> &'static str {
    match span {
        Span::Exchange => "an exchange",
        Span::Scene => "a scene",
        Span::Match => "a match",
    }
}

/// The words of a rule, as they are for a zone's own.
pub fn in_a_zone(words: &str) -> String {
    words
        .replace("enter a zone", "enter")
        .replace("turn ends", "turn ends there")
        .replace("turn starts", "turn starts there")
}

/// "once a scene".
pub fn limit(stunt: &Stunt) -> Option<String> {
    let times = match stunt.extra_uses {
        0 => "once".to_owned(),
        1 => "twice".to_owned(),
        more => format!("{} times", more + 1),
    };
    stunt.once_per.map(|it| format!("{times} {}", span(it)))
}

/// Each completes "you may".
pub fn prices(stunt: &Stunt) -> Vec<String> {
    let price = &stunt.price;
    let boost = if stunt.timing() <= Timing::OnTheRoll { "give up the boost" } else { "spend a boost" };
    let prices = [
        price.action.then(|| "take your action".to_owned()),
        stunt.costs_a_point.then(|| "pay a point".to_owned()),
        (price.shifts > 0).then(|| format!("give up {}", count(price.shifts, "shift"))),
        price.boost.then(|| boost.to_owned()),
        price.counters.as_ref().map(|(name, many)| {
            format!("spend {} {name}", many.map_or("all your".to_owned(), |it| it.to_string()))
        }),
        (price.itself && !stunt.is_forced).then(|| "use it up".to_owned()),
    ];
    prices.into_iter().flatten().collect()
}

impl<'a> Wording<'a> {
    pub fn of(rules: &'a Ruleset) -> Self {
        Self { rules, zones: &[] }
    }

    fn skill(self, id: SkillId) -> &'a str {
        &self.rules.skill(id).name
    }

    fn harm(self, harm: Harm) -> &'a str {
        &self.rules.track(harm).name
    }

    /// Its author's words, or else the bot's.
    pub fn text(self, stunt: &Stunt) -> String {
        if stunt.text.is_empty() { self.stunt(stunt) } else { stunt.text.clone() }
    }

    /// What the bot does with it.
    pub fn stunt(self, stunt: &Stunt) -> String {
        stunt.parts().map(|part| self.part(part)).collect::<Vec<_>>().join(" ")
    }

    pub fn part(self, stunt: &Stunt) -> String {
        if stunt.effects.is_empty() {
            return "It is left to the GM.".to_owned();
        }
        let (happenings, rest): (Vec<_>, Vec<_>) = stunt.effects.iter().cloned().partition(Effect::happens);
        let rest: Vec<_> =
            rest.iter().filter_map(|effect| self.predicate(effect, stunt.conditions.skill)).collect();
        let has_an_other = stunt.timing() <= Timing::OnTheRoll
            || stunt.moments.iter().any(|it| matches!(it, Moment::Hit | Moment::Wounded));
        let subject =
            if stunt.whom == Whom::Opponent && has_an_other { "the opponent" } else { subject(stunt.whom) };
        let happenings = (!happenings.is_empty()).then(|| self.clauses(subject, stunt.whom, &happenings));
        let (result, moments) = match (happenings, rest.is_empty()) {
            (Some(happenings), true) => (happenings, &stunt.moments[..]),
            (Some(happenings), false) => (
                format!("you {}, and if you {}, {happenings}", list(rest, "and"), outcomes(&stunt.moments)),
                &[][..],
            ),
            (None, true) => ("you use an optional rule".to_owned(), &[][..]),
            (None, false) => (format!("you {}", list(rest, "and")), &[][..]),
        };
        let each = if matches!(stunt.price.counters, Some((_, None))) { " for each" } else { "" };
        let conditions = Some(self.conditions(stunt))
            .filter(|all| !all.is_empty())
            .map(|all| format!("if {}", list(all, "and")));
        let prices = Some(prices(stunt))
            .filter(|all| !all.is_empty())
            .map(|all| format!("you may {}: ", list(all, "and")));
        let lead: String = [limit(stunt), self.when(stunt, moments), conditions]
            .into_iter()
            .flatten()
            .map(|it| it + ", ")
            .collect();
        let ending = if stunt.is_forced && stunt.price.itself { " Then it is gone." } else { "" };
        capitalised(&format!("{lead}{}{result}{each}.{ending}", prices.unwrap_or_default()))
    }

    fn when(self, stunt: &Stunt, moments: &[Moment]) -> Option<String> {
        let harm = stunt.conditions.harm.map(|harm| format!("{} ", self.harm(harm))).unwrap_or_default();
        let moment = |moment: &Moment| match moment {
            Moment::Hit => format!("when you take a {harm}hit"),
            Moment::Wounded => format!("when you take a {harm}consequence"),
            Moment::Doomed => "when a hit is more than you can absorb".to_owned(),
            Moment::Enters => "when you enter a zone".to_owned(),
            Moment::TurnStarts => "when your turn starts".to_owned(),
            Moment::TurnEnds => "when your turn ends".to_owned(),
            Moment::ExchangeStarts => "when an exchange starts".to_owned(),
            Moment::ExchangeEnds => "when an exchange ends".to_owned(),
            _ => "when a conflict starts".to_owned(),
        };
        Some(match stunt.timing() {
            Timing::Always => return None,
            Timing::AnyTime => "between actions".to_owned(),
            Timing::AfterAWound => "when you inflict a consequence".to_owned(),
            Timing::WhenAttacked => "when you are attacked".to_owned(),
            Timing::AtAMoment | Timing::WhenDoomed => list(moments.iter().map(moment), "or"),
            _ if moments.is_empty() => format!("when you {}", self.rolling(stunt)),
            _ => format!("when you {} and {}", self.rolling(stunt), outcomes(moments)),
        })
    }

    /// "defend with Move against Shoot".
    fn rolling(self, stunt: &Stunt) -> String {
        let Conditions { actions, skill, against, against_actions, .. } = &stunt.conditions;
        let verb = |doing: &Doing| match doing {
            Doing::Attack => "attack",
            Doing::Advantage => "create an advantage",
            Doing::Overcome => "overcome",
            Doing::Defend => "defend",
            Doing::Summon => "summon",
        };
        let defends = against.is_some() || !against_actions.is_empty();
        let verbs = if actions.is_empty() {
            if defends { "defend" } else { "roll" }.to_owned()
        } else {
            list(actions.iter().map(verb).map(str::to_owned), "or")
        };
        let with = skill
            .filter(|_| stunt.replaces().is_none())
            .map(|it| format!("{} {}", if verbs == "roll" { "" } else { " with" }, self.skill(it)));
        let kinds =
            against_actions.iter().map(|&doing| format!("{}s", super::reports::roll::doing_name(doing)));
        let threat: Vec<_> = against
            .map(|it| self.skill(it).to_owned())
            .into_iter()
            .chain(Some(list(kinds, "or")).filter(|it| !it.is_empty()))
            .collect();
        format!(
            "{verbs}{}{}",
            with.unwrap_or_default(),
            if defends { format!(" against {}", threat.join(" ")) } else { String::new() }
        )
    }

    fn conditions(self, stunt: &Stunt) -> Vec<String> {
        let when = &stunt.conditions;
        let fixed = [
            (when.same_zone == Some(true), "the opponent is in your zone"),
            (when.same_zone == Some(false), "the opponent is in another zone"),
            (when.melee, "it is at close quarters"),
            (when.wounded, "you have a consequence"),
            (when.unhurt, "you are unhurt"),
            (when.idle, "you have not attacked in this exchange"),
            (when.after_success, "that skill has worked on them before"),
            (when.untrained, "you are untrained in the skill"),
        ];
        let worded = [
            when.harm
                .filter(|_| stunt.timing() <= Timing::WhenAttacked)
                .map(|harm| format!("the attack is {}", self.harm(harm))),
            when.target.as_ref().map(|kind| format!("the opponent is {kind}")),
            when.counter.as_ref().map(|(name, least)| format!("you have {least} {name} or more")),
            stunt.claim.clone(),
        ];
        fixed
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1.to_owned())
            .chain(worded.into_iter().flatten())
            .collect()
    }

    pub fn impact(self, impact: &Impact) -> String {
        self.clauses(subject(impact.whom), impact.whom, &impact.effects)
    }

    /// "everyone takes a hit and is thrown to another zone".
    pub fn clauses(self, subject: &str, whom: Whom, effects: &[Effect]) -> String {
        let agreed = |predicate: String| match predicate.split_once(' ').unwrap_or((&predicate, "")) {
            _ if subject == "you" => predicate,
            (verb, rest) => {
                let verb = [("are", "is"), ("have", "has"), ("go", "goes"), ("vanish", "vanishes")]
                    .into_iter()
                    .find(|it| it.0 == verb)
                    .map_or(format!("{verb}s"), |it| it.1.to_owned());
                format!("{verb} {rest}").trim_end().to_owned()
            }
        };
        let (apart, theirs): (Vec<_>, Vec<_>) = effects.iter().partition(|effect| effect.is_for_nobody(whom));
        let theirs: Vec<_> =
            theirs.into_iter().filter_map(|effect| self.predicate(effect, None)).map(agreed).collect();
        let theirs = (!theirs.is_empty()).then(|| format!("{subject} {}", list(theirs, "and")));
        theirs.into_iter().chain(apart.into_iter().map(by_itself)).collect::<Vec<_>>().join(", and ")
    }

    /// It follows "you". `rolled` is the skill of its stunt.
    fn predicate(self, effect: &Effect, rolled: Option<SkillId>) -> Option<String> {
        let (rolled, rung) =
            (rolled.map_or("it", |it| self.skill(it)), |rating| markup::rung(&self.rules.ladder, rating));
        Some(match *effect {
            Effect::InsteadOf(other) => {
                format!("roll {rolled} in place of {}", other.map_or("any skill", |it| self.skill(it)))
            }
            Effect::Reach(zones) => format!("reach {}", count(zones, "zone")),
            Effect::ZoneAttack => "attack a whole zone".to_owned(),
            Effect::TwoTargets => "attack two with one roll".to_owned(),
            Effect::Bonus(size) => format!("get {}", signed(size)),
            Effect::Weapon(size) => format!("have Weapon {size}"),
            Effect::Armor(size) => format!("have Armor {size}"),
            Effect::Maximizes(dice) => {
                format!("turn your lowest {} to +", if dice == 1 { "die" } else { "two dice" })
            }
            Effect::Rerolls => "roll again and keep the better".to_owned(),
            Effect::BreaksTies => "win a tie".to_owned(),
            Effect::Negates => "ignore one invoke against you".to_owned(),
            Effect::TieDamage(size) => format!("take {size} on a tie"),
            Effect::LessRecoil(size) => format!("take {size} less from ramming"),
            Effect::Spares => "spare your own side".to_owned(),
            Effect::ExtraInvokes(more) => format!("get {}", count(more, "more free invoke")),
            Effect::Inflicts(ref text) => format!("leave {} with a hit", aspect(text, 0)),
            Effect::BoostBecomes(ref text) => format!("turn the boost for style into {}", aspect(text, 1)),
            Effect::Taunts => "trade a free invoke to draw their next attack".to_owned(),
            Effect::Heals(boxes) => format!("trade a free invoke to clear {boxes} of an ally's boxes"),
            Effect::Blunts => "give away only a boost".to_owned(),
            Effect::Redirects => "have a minion take it".to_owned(),
            Effect::Worsens => "make it one step worse".to_owned(),
            Effect::Hit { harm, shifts } => format!("take a {shifts}-shift {} hit", self.harm(harm)),
            Effect::Attack { harm, effort } => {
                format!("face a {} attack at {}", self.harm(harm), rung(effort))
            }
            Effect::Moves(Heading::Away(zones)) => format!("are pushed {}", count(zones, "zone")),
            Effect::Moves(Heading::Closer(zones)) => format!("are pulled {}", count(zones, "zone")),
            Effect::Moves(Heading::Within(zones)) => format!("move {}", count(zones, "zone")),
            Effect::Moves(Heading::Anywhere) => "move to any zone".to_owned(),
            Effect::Moves(Heading::Random) => "are thrown to another zone".to_owned(),
            Effect::Moves(Heading::To(zone)) => format!(
                "go to {}",
                self.zones.get(usize::from(zone.0)).map_or("another zone", String::as_str)
            ),
            Effect::Aspect { ref text, free } => format!("get {}", aspect(text, free)),
            Effect::Bars(rating) => format!("are hemmed in by a barrier of {}, for a turn", rung(rating)),
            Effect::Boost(ref text) if text.is_empty() => "get a boost".to_owned(),
            Effect::Boost(ref text) => format!("get the boost {text}"),
            Effect::Drops => "drop a piece of gear".to_owned(),
            Effect::Clears { harm, boxes } => {
                format!("clear {boxes} {} {}", self.harm(harm), if boxes == 1 { "box" } else { "boxes" })
            }
            Effect::Mends { harm, up_to } => {
                format!("mend a {} consequence of up to {up_to} by a step", self.harm(harm))
            }
            Effect::Shrugs(up_to) => format!("ignore a consequence of up to {up_to} for the scene"),
            Effect::Vanishes { found_by, .. } => format!("vanish until found with {}", self.skill(found_by)),
            Effect::Points(points) => {
                format!("{} {}", if points < 0 { "lose" } else { "gain" }, count(points.abs(), "point"))
            }
            Effect::Counter { ref name, by, .. } if by < 0 => format!("lose {} {name}", -by),
            Effect::Counter { ref name, by, most: crate::limits::COUNTER } => format!("gain {by} {name}"),
            Effect::Counter { ref name, by, most } => format!("gain {by} {name} (up to {most})"),
            Effect::Initiative(Initiative::First) => "go first".to_owned(),
            Effect::Initiative(Initiative::By(skill)) => {
                format!("rank by {} in the order of turns", self.skill(skill))
            }
            Effect::Concedes => "concede".to_owned(),
            Effect::FreeMove(zones) => format!("move {} for free", count(zones, "zone")),
            Effect::Slips => "pass any barrier that is not solid".to_owned(),
            Effect::GuardsBarriers => format!("defend your barriers with {rolled}, from anywhere"),
            Effect::ExtraBox(harm) => format!("have one more {} box", self.harm(harm)),
            Effect::Removes(_)
            | Effect::FreeDetail
            | Effect::Ticks(_)
            | Effect::Refers(_)
            | Effect::Optional(_) => return None,
        })
    }
}

fn subject(whom: Whom) -> &'static str {
    match whom {
        Whom::Me | Whom::Scene => "you",
        Whom::Opponent => "an opponent",
        Whom::Ally => "an ally",
        Whom::Foes => "each opponent in your zone",
        Whom::ThoseThere => "everyone in the zone",
        Whom::Everyone => "everyone",
        Whom::Someone => "a fighter at random",
    }
}

fn outcomes(moments: &[Moment]) -> String {
    let outcome = |moment: &Moment| match moment {
        Moment::Fail => "fail",
        Moment::Tie => "tie",
        Moment::Style => "succeed with style",
        _ => "succeed",
    };
    list(moments.iter().map(outcome).map(str::to_owned), "or")
}

fn aspect(text: &str, free: u32) -> String {
    let what =
        if text.is_empty() { "an aspect that you name".to_owned() } else { format!("the aspect {text}") };
    if free == 0 { what } else { format!("{what} ({})", count(free, "free invoke")) }
}

/// A whole clause, for an effect that is for nobody.
fn by_itself(effect: &Effect) -> String {
    match effect {
        Effect::Aspect { text, free } => format!("the scene gets {}", aspect(text, *free)),
        Effect::Removes(name) if name.is_empty() => "you remove a situation aspect".to_owned(),
        Effect::Removes(name) => format!("{name} is gone"),
        Effect::Ticks(name) => {
            format!("a box of {} is marked", if name.is_empty() { "the countdown" } else { name })
        }
        Effect::Refers(words) => format!("the referee applies this: {}", words.trim_end_matches('.')),
        _ => "you declare a detail for nothing".to_owned(),
    }
}

//! Each question as it is put: who owes what, and the buttons that answer it.

use super::{PaperView, offer};
use crate::rules::paper::{Check, CombatantId, Effect, Job, Payload, Pool, Share, Task, Threat, Use};
use crate::rules::{Choice, Topic, Verb, WaitId};
use crate::view::markup::{bold, count, escape, signed};
use crate::view::screen::{Keys, Prompt};
use crate::view::{Button, Panel, Row, Style, Tone, fit};

impl<'a> PaperView<'a> {
    fn asked(self, wait: WaitId) -> Option<&'a Task> {
        self.battle.scene.tasks.iter().find(|task| task.wait == wait)
    }

    /// A line of the board: "@ann to guard or dodge".
    pub(super) fn owed(self, wait: WaitId) -> String {
        format!("{} to {}", self.player(self.asked(wait).map(|task| task.who)), self.task_of(wait))
    }

    pub(super) fn task_of(self, wait: WaitId) -> String {
        let Some(task) = self.asked(wait) else { return "set the scene, while anyone may act".to_owned() };
        let words = match task.job {
            Job::Turn => return format!("act as {}", self.who(task.who)),
            Job::Nudge(_) => "nudge a check, or keep it",
            Job::Shop(_) => "pick effects",
            Job::React => "guard or dodge",
            Job::Spread { is_dodge: true, .. } => "pick what to dodge",
            Job::Spread { .. } => "share out a Guard",
            Job::Tattle(_) => "share out a tattle",
            Job::Aid { .. } => "pick an ailment to treat",
            Job::Spoil => "say what a failed mix has spoiled",
            Job::Wind(_) => "share out a Second Wind",
        };
        words.to_owned()
    }

    pub fn prompt(self, wait: WaitId, keys: Keys, told_roll: bool) -> Prompt {
        let Some(&Task { who: me, ref job, .. }) = self.asked(wait) else { return self.lull_prompt(keys) };
        let split = || Choice::new(Verb::Split);
        match job {
            Job::Turn => self.turn_prompt(me, keys),
            Job::Nudge(check) => self.nudge_prompt(check, keys, told_roll),
            Job::Shop(shops) => self.shop_prompt(&shops[0], keys),
            Job::React => self.reaction_prompt(me, keys),
            &Job::Spread { points, is_dodge } => self.spread_prompt(me, points, is_dodge, keys),
            Job::Tattle(grades) => {
                let detail = "Each grade on one kind tells more of it: HP, then its main attack, its traits, its tactics, and its lore.".to_owned();
                self.asking(
                    me,
                    keys,
                    format!("share out {} among the enemies.", bold(&count(*grades, "grade"))),
                    vec![detail],
                    [offer("Share them out", "", split())],
                )
            }
            &Job::Aid { patient, grades } => self.easing_prompt(me, patient, grades, keys),
            Job::Spoil => {
                let nothing = Choice::new(Verb::Keep).with(Topic::Also, None::<i32>);
                let offers =
                    [offer("Nothing else", "", nothing), offer("A second item", "", Choice::new(Verb::Keep))];
                let hint = "A second item can also be named before the roll, with `also:`.".to_owned();
                self.asking(
                    me,
                    keys,
                    "a failure spoils all that went in. Was there a second item?".to_owned(),
                    vec![hint],
                    offers,
                )
            }
            &Job::Wind(points) => {
                let most = self.battle.lacks(me, Pool::Hp).min(points);
                let offers = [
                    offer(
                        format!("{most} HP and {} FP", points - most),
                        "",
                        split().with(Topic::Amount, most as i32),
                    ),
                    offer("Another way", "", split()),
                ];
                self.asking(
                    me,
                    keys,
                    format!("share out **{points}** between HP and FP."),
                    Vec::new(),
                    offers,
                )
            }
        }
    }

    /// The likely one is the first that is allowed, and that does not lose.
    pub(super) fn asking(
        self,
        me: CombatantId,
        keys: Keys,
        call: String,
        detail: Vec<String>,
        offers: impl IntoIterator<Item = (String, String, Choice)>,
    ) -> Prompt {
        let mut buttons = Vec::<Button>::new();
        for offer in offers {
            let (is_fatal, is_giving_up) =
                (self.battle.is_fatal(me, &offer.2), offer.2.verb == Verb::Concede);
            let is_first = buttons.iter().all(|button| button.style != Style::Main);
            buttons.extend(self.offered(me, keys, [offer]).into_iter().map(|button| {
                match (is_fatal, is_giving_up) {
                    (true, _) => button
                        .clone()
                        .reworded(format!("{}, and be knocked out", button.label))
                        .styled(Style::Danger),
                    (_, true) => button.styled(Style::Danger),
                    _ => button.main_if(is_first),
                }
            }));
        }
        Prompt { call, detail, with_board: false, rows: vec![Row::Buttons(buttons)] }
    }

    fn easing_prompt(self, me: CombatantId, patient: CombatantId, grades: u32, keys: Keys) -> Prompt {
        let (complaints, split) = (self.battle.complaints(patient), Choice::new(Verb::Split));
        let all_on = |(place, it): (usize, &Effect)| {
            let share = Share { place, points: it.turns.min(grades).min(9) };
            offer(self.rules().status_name(it.status), "", split.clone().with(Topic::Share, share))
        };
        let offers = complaints.iter().enumerate().take(fit::BUTTONS - 1).map(all_on);
        let by_hand = (grades > 1 || complaints.len() >= fit::BUTTONS)
            .then(|| offer("Share them out", "", split.clone()));
        let call =
            format!("take {} off {}'s ailments. Which?", bold(&count(grades, "turn")), self.who(patient));
        let detail =
            complaints.iter().map(|it| format!("• {}", escape(&super::effect(self.rules(), it)))).collect();
        self.asking(me, keys, call, detail, offers.chain(by_hand))
    }

    fn nudge_prompt(self, check: &Check, keys: Keys, told_roll: bool) -> Prompt {
        let (roll, price, needed) = (
            &check.roll,
            self.rules().stars.price,
            self.battle.needed(&check.purpose) as i32 + check.handicap,
        );
        let now = if roll.is_botched { "Critical Failure".to_owned() } else { self.grade(check.grade()) };
        let detail = [
            (!told_roll).then(|| {
                format!(
                    "🎲 {}: {}",
                    escape(&self.sources(check.by, &check.sources)),
                    super::faces(&roll.dice)
                )
            }),
            Some(if roll.is_botched {
                format!("As it stands: {}.", bold(&now))
            } else {
                format!("As it stands: {}, with {} left.", bold(&now), count(roll.nudges, "nudge"))
            }),
            self.battle.rescuer(check).map(|id| {
                format!("{} has the Star Power to have you Try Again, with `/paper reroll`.", self.who(id))
            }),
            (needed > 1)
                .then(|| format!("It takes {} to succeed.", bold(&self.grade(needed.unsigned_abs())))),
        ];
        let (sure, nudge) = (roll.sure_grade() + check.effort, Choice::new(Verb::Nudge));
        let could_add_a_die =
            (0..roll.dice.len()).any(|die| roll.reachable(die).any(|face| face == 6) && !roll.is_risky(die));
        let best = format!(
            "Best safe nudge: {}{}",
            self.grade(sure),
            if sure == check.grade() { " or better" } else { "" }
        );
        let best = (sure > check.grade() || could_add_a_die)
            .then(|| offer(best, "", nudge.clone().with(Topic::Die, None::<i32>)));
        let offers = best.into_iter().chain([
            offer(format!("Keep: {now}"), "", Choice::new(Verb::Keep)),
            offer("Nudge by hand", "", nudge),
            offer(
                format!("Exceptional Effort ({price} SP): {}", self.grade(check.grade() + 1)),
                "",
                Choice::new(Verb::Effort),
            ),
            offer(
                format!("Try Again ({price} SP)"),
                "",
                Choice::new(Verb::Reroll).with(Topic::Target, check.by),
            ),
        ]);
        let call = match self.battle[check.by].has(Pool::Sp) >= price {
            _ if roll.could_gain() => "nudge, or keep it?",
            true => "spend Star Power, or keep it?",
            false => "wait for help, or keep it?",
        };
        self.asking(check.by, keys, call.to_owned(), detail.into_iter().flatten().collect(), offers)
    }

    /// Plain text: what it would do to its target, unguarded.
    pub(super) fn threat(self, threat: &Threat) -> String {
        let impact = self.battle.impact(threat, 0);
        let notes = [
            impact.weakness.map(|it| format!("a weakness, for {} more", it.value)),
            threat.payload.is_homing.then(|| "cannot be dodged".to_owned()),
        ];
        let does = match impact.foil {
            Some(_) => "no effect".to_owned(),
            None => super::payload(
                self.rules(),
                &Payload { hp: 0, fp: 0, cures: 0, ends: Vec::new(), ..threat.payload.clone() },
                threat.strike.map(|_| impact.exposed).as_slice(),
            ),
        };
        [does].into_iter().chain(notes.into_iter().flatten()).collect::<Vec<_>>().join(", ")
    }

    fn threat_lines(self, me: CombatantId, suffix: impl Fn(usize) -> String) -> String {
        let line = |(place, threat): (usize, &Threat)| {
            format!(
                "• {}'s {}: {}{}",
                self.who(threat.by),
                escape(&threat.name),
                escape(&self.threat(threat)),
                suffix(place)
            )
        };
        fit::some_lines(&self.battle.threats_to(me).enumerate().map(line).collect::<Vec<_>>(), 2 * fit::FIELD)
    }

    fn reaction_prompt(self, me: CombatantId, keys: Keys) -> Prompt {
        let (clean, edge) = (self.grade(self.rules().clean), self.battle.edge_over_attackers(me));
        let mut detail = vec![
            self.threat_lines(me, |_| String::new()),
            format!(
                "You have {} HP. Each grade of a Guard stops 1 of that damage. A Dodge stops a whole strike at {}, and one more for each grade above.",
                self.battle[me].has(Pool::Hp),
                escape(&clean)
            ),
        ];
        let incoming = self.battle.loss_with(me, &vec![0; self.battle.threats_to(me).count()], false);
        let is_deadly = incoming >= self.battle[me].has(Pool::Hp);
        detail.extend(is_deadly.then(|| "⚠️ If none of it is stopped, **you are knocked out.**".to_owned()));
        detail.extend((edge != 0).then(|| format!("That counts {}d6 for their statuses.", signed(edge))));
        let react = |label: &str, what, verb| {
            let (dice, nudges) = self.battle.pool_for(me, what);
            offer(format!("{label} · {}", super::dice((dice + edge, nudges))), "", Choice::new(verb))
        };
        let offers = [
            react("Guard", Use::Guard, Verb::Guard),
            react("Dodge", Use::Dodge, Verb::Dodge),
            offer("Concede", "", Choice::new(Verb::Concede)),
        ];
        let mut prompt = self.asking(me, keys, "guard, or dodge?".to_owned(), detail, offers);
        prompt.rows.push(Row::Menu {
            prompt: "First…".to_owned(),
            options: self.offered(me, keys, self.preparations()),
        });
        prompt
    }

    fn spread_prompt(self, me: CombatantId, points: u32, is_dodge: bool, keys: Keys) -> Prompt {
        let best = self.battle.best_spread(me, points, is_dodge);
        let loss = self.battle.loss_with(me, &best, is_dodge);
        let suffix = |place: usize| match best.get(place) {
            Some(1..) if is_dodge => " ← best: **dodge**".to_owned(),
            Some(put @ 1..) => format!(" ← best: **{put}**"),
            _ => String::new(),
        };
        let call = if is_dodge {
            format!("dodge {}. Which?", bold(&count(points, "strike")))
        } else {
            format!("share out {} of Guard.", bold(&count(points, "point")))
        };
        let hint = (!is_dodge).then(|| "One point more than a strike deals is a Superguard.".to_owned());
        let way = |by_hand: bool| Choice::new(Verb::Split).with(Topic::Way, by_hand);
        let offers = [
            offer(
                format!("Best {}: lose {loss} HP", if is_dodge { "pick" } else { "spread" }),
                "",
                way(false),
            ),
            offer("By hand", "", way(true)),
        ];
        self.asking(me, keys, call, [self.threat_lines(me, suffix)].into_iter().chain(hint).collect(), offers)
    }

    pub fn lesson(self, wait: WaitId, given: &[String]) -> Option<(&'static str, Panel)> {
        let (name, text) = match self.asked(wait)?.job {
            Job::Turn => (
                "Your turn",
                "You get one action a turn, and win by bringing your opponent to 0 HP. A **technique** does half its damage with no successes, and all of it with one. Its button shows the most that it does, and any FP that it costs.",
            ),
            Job::Nudge(_) => (
                "Nudging",
                "Each die of 4 or more is a success, and each 6 adds a die. A **nudge** turns one die up by 1. If more than half the dice show 1, everything is lost. The first button nudges as well as can be done without that risk.",
            ),
            Job::React => (
                "Reacting",
                "You make one check against everything that was aimed at you. **Guard** is the steady choice. **Dodge** is all or nothing.",
            ),
            Job::Shop(_) => (
                "Picking effects",
                "A good result buys extra effects, which are in the menu. Star Power that you do not spend here is banked, and enough of it buys a reroll, a grade or a Second Wind.",
            ),
            _ => return None,
        };
        given.iter().all(|other| other != name).then(|| {
            (name, Panel { title: format!("🎓 {name}"), ..Panel::lines(Tone::Victory, &[text.to_owned()]) })
        })
    }
}

//! Rolls that are asked for, challenges and contests: their tallies, their prompts and their news.

use crate::address::Hand;
use crate::rules::fate::{Challenge, Contest, Event, Procedure, Role, Roll, Task, Team, Terms};
use crate::rules::ladder::Outcome;
use crate::rules::{Actor, Choice, SideId, Topic, Verb};
use crate::view::fate::FateView;
use crate::view::fate::prompts::asking;
use crate::view::markup::{bold, capitalised, escape, italic, list};
use crate::view::screen::{Keys, Prompt};
use crate::view::{Button, Label, Row, Style, fit};

/// Of a task's goal, where there is a line for each.
const GOAL: usize = 80;

impl FateView<'_> {
    /// For the board: each under its heading.
    pub(in crate::view) fn tallies(self) -> Vec<(String, Vec<String>)> {
        let procedures = &self.conflict.scene.procedures;
        let contest =
            procedures.contest.iter().map(|it| (format!("🏁 {}", goal(&it.goal)), self.score_lines(it)));
        let challenge =
            |it: &Challenge| (format!("📋 {}", escape(&self.challenge_name(it))), self.task_lines(it));
        contest.chain(procedures.challenges.iter().map(challenge)).collect()
    }

    /// Plain text.
    fn challenge_name(self, challenge: &Challenge) -> String {
        match challenge.tasks.first() {
            _ if !challenge.goal.is_empty() => fit::shorten(&challenge.goal, GOAL),
            Some(task) if !challenge.is_for_anyone() => self.roll_name(task),
            _ => "A challenge".to_owned(),
        }
    }

    /// Plain text: "Notice against Fair (+2)".
    fn roll_name(self, task: &Task) -> String {
        let skill = task.skill.map_or_else(
            || format!("any {}", self.conflict.rules().skill_noun()),
            |it| self.skill(it).to_owned(),
        );
        format!("{skill} against {}", self.rung(task.difficulty))
    }

    /// Plain text.
    pub(in crate::view) fn task_label(self, task: &Task) -> Label {
        let skill = task.skill.map(|skill| self.skill(skill));
        let name = if task.goal.is_empty() {
            capitalised(skill.unwrap_or("the roll"))
        } else {
            fit::shorten(&task.goal, GOAL)
        };
        Label::new(name).noting(capitalised(&self.roll_name(task))).or(skill)
    }

    pub(in crate::view) fn procedure_label(self, procedure: Procedure) -> Option<Label> {
        let procedures = &self.conflict.scene.procedures;
        Some(Label::new(match procedure {
            Procedure::Contest => fit::shorten(&procedures.contest.as_ref()?.goal, GOAL),
            Procedure::Challenge(id) => {
                self.challenge_name(procedures.challenges.iter().find(|it| it.id == id)?)
            }
        }))
    }

    fn task_lines(self, challenge: &Challenge) -> Vec<String> {
        let line = |task: &Task| {
            let what =
                task.who.map_or_else(|| escape(&self.task_label(task).name), |id| escape(&self.name(id)));
            let Some((by, outcome, terms)) = task.result else {
                let roll = task
                    .who
                    .map_or_else(|| format!(" · {}", escape(&self.roll_name(task))), |_| String::new());
                return format!("▫️ {what}{roll}");
            };
            let (icon, result) = match (outcome, terms) {
                (_, Terms::MajorCost) => ("☑️", "at a major cost"),
                (_, Terms::MinorCost) => ("☑️", "at a minor cost"),
                (Outcome::SucceedWithStyle, _) => ("✅", "with style"),
                (Outcome::Succeed, _) => ("✅", ""),
                (Outcome::Tie | Outcome::Fail, _) => ("❌", ""),
            };
            let notes =
                [task.who.map_or_else(|| escape(&self.name(by)), |_| String::new()), result.to_owned()];
            let notes: Vec<_> = notes.into_iter().filter(|note| !note.is_empty()).collect();
            format!(
                "{icon} {what}{}",
                if notes.is_empty() { String::new() } else { format!(" · {}", notes.join(", ")) }
            )
        };
        challenge.tasks.iter().map(line).collect()
    }

    /// Its buttons outlast its number, so that one player's roll does not spoil another's form.
    pub(in crate::view) fn challenge_prompt(self, challenge: &Challenge, keys: Keys) -> Prompt {
        let keys = Keys { wait: None, ..keys };
        let button = |task: &Task| {
            let choice = Choice::new(Verb::Overcome).with(Topic::Task, task.id);
            let choice = task.skill.map_or(choice.clone(), |skill| choice.with(Topic::Skill, skill));
            let label = task
                .who
                .map_or_else(|| self.task_label(task).name, |id| format!("Roll for {}", self.name(id)));
            keys.button(task.who.map_or(Hand::Anyone, |id| self.hand(Some(id))), label, choice)
                .styled(Style::Main)
        };
        let mut buttons: Vec<_> =
            challenge.tasks.iter().filter(|task| self.conflict.is_open(task)).map(button).collect();
        buttons.push(self.call_off(Procedure::Challenge(challenge.id), keys));
        let (call, detail) = match &challenge.tasks[..] {
            [first, rest @ ..] if !challenge.is_for_anyone() => {
                let why = if challenge.goal.is_empty() {
                    ".".to_owned()
                } else {
                    format!(": {}", escape(&challenge.goal))
                };
                (
                    format!("roll {}{why}", bold(&self.roll_name(first))),
                    if rest.is_empty() { Vec::new() } else { self.task_lines(challenge) },
                )
            }
            _ => (
                "who takes which task?".to_owned(),
                [vec![bold(&self.challenge_name(challenge))], self.task_lines(challenge)].concat(),
            ),
        };
        Prompt { call, detail, with_board: false, rows: Row::of(&buttons).collect() }
    }

    fn call_off(self, procedure: Procedure, keys: Keys) -> Button {
        keys.button(Hand::Gm, "GM: call it off", Choice::new(Verb::CallOff).with(Topic::Tasks, procedure))
    }

    /// Plain text.
    pub(in crate::view) fn team_name(self, contest: &Contest, side: SideId) -> String {
        let members: Vec<_> = self.conflict.standing().filter(|&id| self.conflict.side(id) == side).collect();
        match contest.teams.iter().find(|team| team.side == side) {
            Some(Team { is_passive: true, .. }) => "the opposition".to_owned(),
            Some(&Team { loner: Some(id), .. }) => self.name(id),
            _ if (1..=2).contains(&members.len()) => list(members.into_iter().map(|id| self.name(id)), "and"),
            _ => self.side_name(side),
        }
    }

    fn score_lines(self, contest: &Contest) -> Vec<String> {
        let line = |team: &Team| {
            let (won, left) =
                (team.victories.min(contest.to_win), contest.to_win.saturating_sub(team.victories));
            let rolls = team
                .entry
                .map(|(_, skill)| format!(" · rolls {}", escape(self.skill(skill))))
                .unwrap_or_default();
            let name = escape(&capitalised(&self.team_name(contest, team.side)));
            format!("{}{} {name}{rolls}", "🟢".repeat(won as usize), "⚪".repeat(left as usize))
        };
        contest.teams.iter().map(line).collect()
    }

    pub(in crate::view) fn contest_prompt(self, contest: &Contest, keys: Keys) -> Prompt {
        let (keys, compete) = (Keys { wait: None, ..keys }, Choice::new(Verb::Compete));
        let mut buttons = Vec::from_iter(contest.skill.map(|skill| {
            keys.button(
                Hand::Anyone,
                format!("Roll {}", self.skill(skill)),
                compete.clone().with(Topic::Skill, skill),
            )
        }));
        buttons.push(keys.button(
            Hand::Anyone,
            if buttons.is_empty() { "Roll" } else { "Roll something else" },
            compete,
        ));
        buttons[0].style = Style::Main;
        buttons.push(keys.button(Hand::Anyone, "Create an advantage first", Choice::new(Verb::Advantage)));
        buttons.push(self.call_off(Procedure::Contest, keys));
        let hint = match contest.teams.iter().any(|team| team.loner.is_some()) {
            true => "The dice fall once everyone is ready. A failed advantage costs you this exchange.",
            false => {
                "One of you rolls for your side, with its best rating, and the rest help. A failed advantage costs you this exchange."
            }
        };
        let detail = [
            vec![bold(&contest.goal)],
            self.score_lines(contest),
            Vec::from_iter((contest.exchange == 1).then(|| hint.to_owned())),
        ];
        asking(format!("exchange {}. What does your side roll?", contest.exchange), detail.concat(), buttons)
    }

    pub(in crate::view) fn twist_prompt(self, keys: Keys) -> Prompt {
        let button = keys.button(Hand::Gm, "Name the twist", Choice::new(Verb::Twist)).styled(Style::Main);
        asking(
            "a tie brings a twist. What changes? The contest goes on meanwhile.".to_owned(),
            Vec::new(),
            vec![button],
        )
    }

    /// What adding `size` to one side of an exchange would make of it.
    pub(in crate::view) fn contest_result(self, roll: &Roll, role: Role, size: i32) -> &'static str {
        let side = self.conflict.side(roll.action.character(role));
        match self.conflict.lead_with(Some((side, size))) {
            None => "tie",
            Some((leader, 1)) if leader == side => "1 victory",
            Some((leader, _)) if leader == side => "2 victories",
            Some((_, 1)) => "they get 1 victory",
            Some(_) => "they get 2 victories",
        }
    }

    pub(in crate::view) fn contest_stakes(self) -> String {
        match self.conflict.lead().zip(self.conflict.scene.procedures.contest.as_ref()) {
            Some(((side, count), contest)) => {
                format!("{} for {}", victories(count), escape(&self.team_name(contest, side)))
            }
            None => "it is a tie, and brings a twist".to_owned(),
        }
    }

    pub(in crate::view) fn procedure_question(self, choice: &Choice, topic: Topic) -> Option<&'static str> {
        Some(match (choice.verb, topic) {
            (Verb::Ask, Topic::Target) => "Whom do you ask?",
            (Verb::Ask, Topic::Skill) => "What do they roll?",
            (Verb::Contest, Topic::Skill) => "What do your NPCs roll? The players are offered the same.",
            (Verb::Compete, Topic::Skill) => {
                "What does your side roll? Each rating counts your allies' help."
            }
            (_, Topic::Difficulty) => "How hard is it?",
            (_, Topic::Task) => "What is it for?",
            (Verb::Side, Topic::Side) => "Whose side are they on?",
            _ => return None,
        })
    }

    pub(in crate::view) fn gm_offers(self, keys: Keys) -> Vec<Button> {
        let offers = [
            ("Ask for a roll", "From one player, or from all", Choice::new(Verb::Ask)),
            ("Set a challenge", "Several tasks, which anyone may take", Choice::new(Verb::Challenge)),
            ("Start a contest", "A chase, a race or a debate", Choice::new(Verb::Contest)),
            ("Begin a mental conflict", "", Choice::new(Verb::Begin).with(Topic::Kind, true)),
            ("Have an NPC overcome", "", Choice::new(Verb::Overcome)),
            ("Have an NPC create an advantage", "", Choice::new(Verb::Advantage)),
            (
                "Put someone on another side",
                "An ally, a third side, or a player against the rest",
                Choice::new(Verb::Side),
            ),
        ];
        let allowed = offers.into_iter().filter(|(.., choice)| self.allows(Actor::Gm, choice));
        allowed.map(|(label, note, choice)| keys.button(Hand::Gm, label, choice).noting(note)).collect()
    }

    pub(in crate::view) fn tell_procedure(self, event: &Event) -> Option<String> {
        Some(match event {
            Event::TasksSet(challenge) if challenge.is_for_anyone() && challenge.goal.is_empty() => {
                "📋 A **challenge** begins.".to_owned()
            }
            Event::TasksSet(challenge) if challenge.is_for_anyone() => {
                format!("📋 A **challenge** begins: {}", italic(&challenge.goal))
            }
            Event::TasksSet(challenge) => {
                let asked = match &challenge.tasks[..] {
                    [only] => self.who_or_gm(only.who),
                    _ => "everyone".to_owned(),
                };
                let why = if challenge.goal.is_empty() {
                    ".".to_owned()
                } else {
                    format!(": {}", italic(&challenge.goal))
                };
                format!(
                    "📋 The GM asks {asked} for {}{why}",
                    escape(&self.roll_name(challenge.tasks.first()?))
                )
            }
            Event::ChallengeEnded(challenge) => {
                format!(
                    "📋 {}\n{}",
                    bold(&self.challenge_name(challenge)),
                    self.task_lines(challenge).join("\n")
                )
            }
            Event::ContestBegan(contest) => {
                format!(
                    "🏁 A **contest** begins, to {}: {}",
                    victories(contest.to_win),
                    italic(&contest.goal)
                )
            }
            Event::Spoilt(id) if self.conflict.rules().turns.sides_forfeit => {
                format!("That costs the side of {} this exchange.", self.who(*id))
            }
            Event::Spoilt(id) => format!("That costs {} their part in this exchange.", self.who(*id)),
            Event::Scored { contest, leader } => {
                let named = |team: &Team| {
                    format!("{} {}", escape(&self.team_name(contest, team.side)), team.victories)
                };
                let score = match &contest.teams[..] {
                    [one, other] => format!("{}–{}", one.victories, other.victories),
                    teams => teams.iter().map(named).collect::<Vec<_>>().join(" · "),
                };
                match (leader, contest.winner()) {
                    (_, Some(side)) => {
                        format!("🏆 The contest goes to {}, {score}.", bold(&self.team_name(contest, side)))
                    }
                    (&Some((side, count)), _) => format!(
                        "🏁 {} for {}: {score}.",
                        victories(count),
                        bold(&self.team_name(contest, side))
                    ),
                    (None, _) => format!("🌀 A tie, and something unexpected happens: {score}."),
                }
            }
            Event::CalledOff => "That is called off.".to_owned(),
            _ => return None,
        })
    }
}

fn goal(text: &str) -> String {
    escape(&fit::shorten(text, GOAL))
}

fn victories(count: u32) -> String {
    format!("{count} {}", if count == 1 { "victory" } else { "victories" })
}

//! The board: each side's line, from the front.

use super::PaperView;
use crate::rules::paper::{CombatantId, Effect, Method, Phase, Pool, Stage};
use crate::view::markup::{count, escape, italic, tally};
use crate::view::{Panel, Tone, fit};

/// What the lines may take between them. The rest of a message's 6,000 is for the step's report.
const BOARD: usize = 3000;

impl PaperView<'_> {
    pub fn board(self) -> Panel {
        let (scene, sides) = (&self.battle.scene, self.sides());
        let field = |&side: &u8| {
            let members = self.battle.present().filter(|&id| self.battle[id].side == side);
            let lines: Vec<_> = (1..)
                .zip(members.filter(|&id| !self.battle[id].is_enemy() || self.battle[id].is_up()))
                .map(|(place, id)| format!("`{place}` {}", self.standing(id)))
                .collect();
            (
                self.line_name(side),
                fit::lines_within(&lines, fit::FIELD.min(BOARD / sides.len()), |left| {
                    format!("…and {left} more, under **More**")
                }),
            )
        };
        let (moment, text) = match &scene.ending {
            Some(ending) => ("Final".to_owned(), self.verdict(ending.winner)),
            None => (
                self.moment(),
                self.battle
                    .waits()
                    .iter()
                    .map(|wait| format!("⏳ {}", self.owed(wait.id)))
                    .collect::<Vec<_>>()
                    .join("\n"),
            ),
        };
        Panel {
            title: format!("{} · {moment}", escape(&self.battle.stage.name)),
            text,
            fields: sides.iter().map(field).filter(|(_, text)| !text.is_empty()).collect(),
            footer: if self.battle.is_party() {
                "1 is the front of a line"
            } else {
                "Players against players is a house rule"
            }
            .to_owned(),
            tone: Tone::Board,
            ..Panel::default()
        }
    }

    /// For a turn's prompt.
    pub fn summary(self) -> Vec<String> {
        let line = |id| {
            let (it, has) =
                (&self.battle[id], |pool: Pool| format!("{} {}", self.battle[id].has(pool), pool.name()));
            let numbers = match it.is_enemy() {
                false => vec![has(Pool::Hp), has(Pool::Fp), has(Pool::Sp)],
                true => Vec::from_iter((self.battle.most(id, Pool::Hp) > 0).then(|| has(Pool::Hp))),
            };
            [vec![self.who(id)], numbers, self.conditions(id).iter().map(|it| escape(it)).collect()]
                .concat()
                .join(" · ")
        };
        let mut present: Vec<_> = self
            .battle
            .present()
            .filter(|&id| !self.battle[id].is_enemy() || self.battle[id].is_up())
            .collect();
        present.sort_by_key(|&id| self.battle[id].side);
        let lines: Vec<_> = present.into_iter().map(line).collect();
        vec![fit::lines_within(&lines, fit::FIELD, |left| format!("…and {left} more, under **More**"))]
    }

    fn sides(self) -> Vec<u8> {
        let mut sides: Vec<_> = self.battle.present().map(|id| self.battle[id].side).collect();
        sides.sort_unstable();
        sides.dedup();
        sides
    }

    fn line_name(self, side: u8) -> String {
        match (self.battle.is_party(), side) {
            (true, 0) => "The party".to_owned(),
            (true, _) => "👾 Enemies".to_owned(),
            _ => format!("Line {}", ['A', 'B', 'C', 'D'].get(usize::from(side)).unwrap_or(&'?')),
        }
    }

    /// Plain text.
    fn moment(self) -> String {
        let scene = &self.battle.scene;
        match (self.battle.is_party(), &scene.phase) {
            (false, _) => format!("Round {}", scene.round),
            (_, Phase::Lull) => format!("Scene {}", scene.number + 1),
            (_, Phase::Surprise { .. }) => format!("Scene {}, first strikes", scene.number + 1),
            (_, Phase::Side(_)) => format!("Scene {}, round {}", scene.number + 1, scene.round),
        }
    }

    fn standing(self, id: CombatantId) -> String {
        let (battle, it) = (self.battle, &self.battle[id]);
        let mark = match battle.scene.turn.as_ref().is_some_and(|turn| turn.who == id) {
            _ if it.is_down => "💫 ",
            true => "▶️ ",
            false => "",
        };
        let of = |pool: Pool| format!("{} **{}**/{}", pool.name(), it.has(pool), battle.most(id, pool));
        let numbers = match it.is_enemy() {
            false => format!(
                "{}\n{} · {} · SP **{}**",
                self.player(Some(id)),
                of(Pool::Hp),
                of(Pool::Fp),
                it.has(Pool::Sp)
            ),
            true if battle.most(id, Pool::Hp) > 0 => format!("· {}", of(Pool::Hp)),
            true => "· HP ?".to_owned(),
        };
        let notes = self.conditions(id);
        format!(
            "{mark}{} {numbers}{}",
            self.who(id),
            if notes.is_empty() { String::new() } else { format!("\n{}", escape(&notes.join(" · "))) }
        )
    }

    /// Plain text.
    fn conditions(self, id: CombatantId) -> Vec<String> {
        let (battle, it) = (self.battle, &self.battle[id]);
        let is_in_force = |effect: &&Effect| battle.effect(id, effect.status) == Some(*effect);
        let method = match it.method {
            Method::Plain => None,
            Method::Stylish => Some("next check stylish"),
            Method::Substitute(_) | Method::Enhance(_) => Some("next check by magic"),
        };
        let notes = [
            it.is_down.then(|| "KO".to_owned()),
            battle.is_aloft(id).then(|| "aloft".to_owned()),
            Some(battle.defense(id))
                .filter(|&defense| defense > 0)
                .map(|defense| format!("Defense {defense}")),
            it.stance.map(|_| "🛡️ defending".to_owned()),
            method.map(str::to_owned),
            (!it.help.is_empty()).then(|| "🤝 next check helped".to_owned()),
        ];
        notes
            .into_iter()
            .flatten()
            .chain(it.effects.iter().filter(is_in_force).map(|it| super::effect(self.rules(), it)))
            .collect()
    }

    /// Everyone in full, with what is known of each kind of enemy.
    pub fn pages(self) -> Vec<Panel> {
        let mut lines = Vec::new();
        for id in self.battle.present().filter(|&id| !self.battle[id].is_enemy() || self.battle[id].is_up()) {
            lines.push(format!(
                "\n{}",
                fit::lines_within(
                    &self.standing(id).lines().map(str::to_owned).collect::<Vec<_>>(),
                    fit::FIELD,
                    |_| "…".to_owned()
                )
            ));
            match self.battle[id].is_enemy() {
                false => lines.extend(self.belongings(id)),
                true if self
                    .battle
                    .standing()
                    .find(|&other| self.battle[other].piece == self.battle[id].piece)
                    == Some(id) =>
                {
                    lines.extend(self.facts(id))
                }
                true => {}
            }
        }
        lines.extend(lines.is_empty().then(|| "Nobody is left.".to_owned()));
        let page = |lines: &[String]| Panel {
            title: "Everyone in full".to_owned(),
            ..Panel::lines(Tone::Board, lines)
        };
        fit::pages(&lines, fit::PAGE).into_iter().map(page).collect()
    }

    fn belongings(self, id: CombatantId) -> Vec<String> {
        let it = &self.battle[id];
        let pack = tally(it.pack.iter().map(|held| {
            held.item.name.to_string() + if Some(held.id) == it.worn { " (equipped)" } else { "" }
        }));
        let repeats = [(it.aided, "first aid on them"), (it.cheers, "cheering"), (it.appeals, "an appeal")];
        let repeats = repeats
            .into_iter()
            .filter(|&(times, _)| times > 0)
            .map(|(times, what)| format!("Until a rest, {what} needs {} more.", count(times, "grade")));
        let project = it.project.as_ref().map(|it| {
            format!("🔨 {}: {} of {} coins' worth", escape(&it.item.name), it.worth, it.item.value)
        });
        [format!(
            "🎒 {} · {}",
            if pack.is_empty() { "Nothing".to_owned() } else { escape(&pack) },
            count(it.has(Pool::Coins), "coin")
        )]
        .into_iter()
        .chain(project)
        .chain(repeats)
        .collect()
    }

    pub fn introduction(self) -> Panel {
        let entrant = |id| {
            let concept =
                Some(&self.battle[id].sheet.concept).filter(|it| !it.is_empty()).map(|it| italic(it) + "\n");
            (
                escape(&self.name(id)),
                format!("{}Played by {}", concept.unwrap_or_default(), self.player(Some(id))),
            )
        };
        let house = if self.battle.is_party() {
            ""
        } else {
            ". Players against players is a **house rule**, and so is Star Power from a poll."
        };
        let fields = self
            .battle
            .fighters()
            .map(entrant)
            .chain([("Playing".to_owned(), escape(&self.rules().name) + house)])
            .collect();
        let Stage { name, description } = &*self.battle.stage;
        Panel {
            title: escape(name),
            text: escape(description),
            fields,
            tone: Tone::Victory,
            ..Panel::default()
        }
    }
}

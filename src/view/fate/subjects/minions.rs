//! Minions, mobs and second forms: on the board, in the report, and the pick of whom to summon.

use crate::rules::fate::{Anchor, CharacterId, Event, Form, Squad, Summons, Track};
use crate::rules::{Choice, Topic, Verb};
use crate::view::Label;
use crate::view::fate::FateView;
use crate::view::fate::pages::board::keycap;
use crate::view::fate::pages::sheet::minion_line;
use crate::view::fate::prompts::asking;
use crate::view::markup::{bold, escape, italic, tally};
use crate::view::screen::{Keys, Prompt};

impl FateView<'_> {
    /// Plain text.
    pub(in crate::view) fn roll_call(self, ids: impl IntoIterator<Item = CharacterId>) -> String {
        tally(ids.into_iter().map(|id| self.conflict.sheet(id).name.as_str()))
    }

    /// A minion, a mob or an NPC on the board, with what is on it.
    pub(in crate::view) fn unit_lines(self, id: CharacterId) -> Vec<String> {
        let (conflict, turn) = (self.conflict, &self.conflict.scene.turn);
        let members: Vec<_> = conflict.members(id).collect();
        let hurt =
            members.iter().filter(|&&member| conflict.boxes(member).any(|(.., marked)| marked)).count();
        let boxes = |track: &Track| {
            track
                .boxes
                .iter()
                .map(|&(value, marked)| if marked { "❌".to_owned() } else { keycap(value) })
                .collect::<String>()
        };
        let mut parts = vec![format!(
            "{}{}",
            if turn.active == id && conflict.must_be_in_a_conflict().is_ok() { "▶️ " } else { "" },
            self.who(id)
        )];
        parts.extend(self.has_zones().then(|| format!("📍 {}", escape(self.zone_name(conflict.zone(id))))));
        if members.len() > 1 {
            parts.push(escape(&self.roll_call(members)));
            parts.extend((hurt > 0).then(|| format!("{hurt} hurt")));
        } else {
            parts.extend(conflict.tracks(id).map(boxes).filter(|boxes| !boxes.is_empty()));
        }
        parts.extend((turn.active != id && conflict.has_acted(id)).then(|| "has acted".to_owned()));
        parts.extend(self.stances(id));
        [parts.join(" · ")].into_iter().chain(self.notable(Some(id))).collect()
    }

    pub(in crate::view) fn squad_label(self, boss: CharacterId, squad: Squad) -> Label {
        let minions =
            || squad.kinds().filter_map(|kind| self.conflict.sheet(boss).minions().get(usize::from(kind)));
        let weight: u32 = minions().map(|minion| minion.weight()).sum();
        Label::new(tally(minions().map(|minion| minion.name.as_str()))).noting(format!("Weight {weight}"))
    }

    pub(in crate::view) fn muster_prompt(self, summons: Summons, keys: Keys) -> Prompt {
        let squads = self.conflict.squads(summons.by, summons.weight);
        let call =
            format!("whom do you summon? Their weight can add up to {}.", bold(&summons.weight.to_string()));
        self.picking(
            asking(
                call,
                self.conflict
                    .sheet(summons.by)
                    .minions()
                    .iter()
                    .enumerate()
                    .filter(|&(place, _)| {
                        squads.iter().any(|squad| squad.kinds().any(|kind| usize::from(kind) == place))
                    })
                    .map(|(_, minion)| minion_line(self.conflict.rules(), minion))
                    .collect(),
                Vec::new(),
            ),
            summons.by,
            keys,
            (Choice::new(Verb::Muster), Topic::Minions),
            squads,
        )
    }

    pub(in crate::view) fn form_prompt(self, me: CharacterId, keys: Keys) -> Prompt {
        let line = |&form: &Form| {
            let sheet = self.conflict.form_sheet(me, form);
            format!("{}: {}", bold(&sheet.name), italic(&sheet.high_concept))
        };
        let buttons = self.answers(me, keys, &Choice::new(Verb::Form), Topic::Form, Form::ALL.to_vec());
        asking(
            "which form do you start in? The other is your second phase.".to_owned(),
            Form::ALL.iter().map(line).collect(),
            buttons,
        )
    }

    pub(in crate::view) fn tell_minions(self, event: &Event) -> Option<String> {
        let at = |zone| {
            if self.has_zones() {
                format!(" in {}", escape(&self.place(Anchor::Zone(zone))))
            } else {
                String::new()
            }
        };
        Some(match event {
            Event::StartedAs { who, form } => {
                format!("{} starts as {}.", self.who(*who), bold(&self.conflict.form_sheet(*who, *form).name))
            }
            Event::Transformed { who, form } => {
                let sheet = self.conflict.form_sheet(*who, *form);
                let (name, concept) = (bold(&sheet.name), italic(&sheet.high_concept));
                format!(
                    "🌀 {} falls, and rises again as {name}: {concept}. Stress is cleared.",
                    self.who(*who)
                )
            }
            Event::Summoned { by, minions, .. } if minions.is_empty() => {
                format!("Nobody answers {}.", self.who(*by))
            }
            Event::Summoned { minions, zone, .. } | Event::HostilesCame { npcs: minions, zone } => {
                let (verb, side) = (
                    if minions.len() == 1 { "appears" } else { "appear" },
                    self.conflict.master(*minions.first()?),
                );
                let side = side
                    .map_or_else(|| "against everyone".to_owned(), |boss| format!("for {}", self.who(boss)));
                format!("👾 {} {verb}{}, {side}.", bold(&self.roll_call(minions.iter().copied())), at(*zone))
            }
            Event::Regrouped { who, into: None } => format!("👾 {} stands apart.", self.who(*who)),
            Event::Regrouped { who, into: Some(into) } => {
                format!("👾 {} falls in with {}.", bold(&self.own_name(*who)), bold(&self.own_name(*into)))
            }
            Event::Routed(boss) => {
                format!("🏳️ The morale of {}'s side **breaks**. They can summon no more.", self.who(*boss))
            }
            Event::Fled(boss) => format!("👾 {}'s minions flee.", self.who(*boss)),
            _ => return None,
        })
    }
}

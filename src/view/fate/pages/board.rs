//! The board: one bounded summary that reads at a glance.

use crate::rules::fate::{Aspect, CharacterId, CurrencyId, Exit, Form, Kind, Manner, Part, Source, Track};
use crate::view::fate::options::Told;
use crate::view::fate::{FateView, options};
use crate::view::fit::{self, lines_within, some_lines};
use crate::view::markup::{escape, italic};
use crate::view::{Panel, Picture, Tone};

/// What the fields may take between them, names and all. The rest of a message's 6,000 is for the step's report.
const BOARD: usize = 3300;

impl FateView<'_> {
    pub fn board(self) -> Panel {
        let scene = &self.conflict.scene;
        let fields = share_out(self.sections());
        let (title, text, footer) = match &scene.ending {
            Some(ending) if !self.conflict.is_paused() => {
                ("Final".to_owned(), self.verdict(ending.winner), String::new())
            }
            _ => (self.moment(), self.waiting_for(), self.difficulty_note() + &self.pool_note()),
        };
        let title = format!("{} · {title}", escape(&self.conflict.arena().name));
        Panel {
            title,
            text,
            fields,
            footer,
            tone: Tone::Board,
            picture: self.map().map(Picture::Map),
            voice: None,
        }
    }

    fn sections(self) -> Vec<(String, Vec<String>)> {
        let (conflict, is_on) = (self.conflict, self.conflict.scene.ending.is_none());
        let units = |boss| {
            let theirs = conflict
                .standing()
                .filter(|&id| is_on && !conflict.is_fighter(id) && conflict.master(id) == boss);
            theirs.flat_map(|id| self.unit_lines(id)).collect()
        };
        let mut sections = self.tallies();
        for id in conflict.fighters() {
            sections.push((self.heading(id), self.standing(id)));
            sections.push((format!("👾 {}'s minions", escape(&self.name(id))), units(Some(id))));
        }
        sections.push((
            if conflict.is_party() { "👾 NPCs" } else { "👾 Against everyone" }.to_owned(),
            units(None),
        ));
        sections.push((self.events_heading().to_owned(), self.event_lines()));
        sections.extend((self.has_zones() && is_on).then(|| ("Zones".to_owned(), self.zone_lines())));
        sections.push(("In the arena".to_owned(), self.notable(None)));
        sections.retain(|(_, lines)| !lines.is_empty());
        sections
    }

    /// Plain text. It matters only while there is someone to spend it on.
    fn pool_note(self) -> String {
        let npc = self.conflict.standing().find(|&id| !self.conflict.is_fighter(id));
        let pool = npc.zip(self.conflict.gms_currency());
        pool.map(|(id, currency)| {
            format!(" · {} for NPCs", self.points(self.conflict.points(id, currency), currency))
        })
        .unwrap_or_default()
    }

    fn waiting_for(self) -> String {
        let line = |(id, question)| format!("⏳ {}", self.owed(id, question));
        some_lines(&self.conflict.questions().into_iter().map(line).collect::<Vec<_>>(), 400)
    }

    /// Plain text.
    pub(in crate::view) fn difficulty_note(self) -> String {
        match self.conflict.coming_difficulty() {
            Some(rating) => format!("Unopposed rolls are against {}", self.rung(rating)),
            None => "The referee sets the difficulty of unopposed rolls".to_owned(),
        }
    }

    fn heading(self, id: CharacterId) -> String {
        let (name, scene) = (escape(&self.name(id)), &self.conflict.scene);
        match self.conflict.character(id).exit {
            Some(Exit::Conceded { .. }) => format!("🏳️ {name} · conceded"),
            Some(Exit::Forfeited | Exit::Left) => format!("🏳️ {name} · forfeited"),
            Some(Exit::TakenOut(None)) => format!("💫 {name} · taken out"),
            Some(Exit::TakenOut(Some(Manner::Knockout))) => format!("💫 {name} · knocked out"),
            Some(Exit::TakenOut(Some(Manner::RingOut))) => format!("💫 {name} · out of the ring"),
            Some(Exit::Optional(mark)) => {
                let icon = options::all().find_map(|rule| rule.icon(mark)).unwrap_or("💫");
                format!("{icon} {name} · {}", mark.told(self))
            }
            None if scene.ending.is_some() || self.conflict.must_be_in_a_conflict().is_err() => name,
            None if scene.turn.active == id => format!("▶️ {name}"),
            None if scene.turn.acted.contains(&id) => format!("{name} · has acted"),
            None => name,
        }
    }

    fn standing(self, id: CharacterId) -> Vec<String> {
        let purse =
            self.conflict.currencies().rev().filter(|&currency| self.is_on_the_board(id, currency)).map(
                |currency| {
                    format!(
                        "**{}** {}",
                        self.conflict.points(id, currency),
                        escape(&self.conflict.currency(currency).name)
                    )
                },
            );
        let owed = Some(self.conflict.character(id).owed)
            .filter(|&owed| owed > 0)
            .map(|owed| format!("{owed} owed"));
        let mut lines =
            vec![[self.player(id)].into_iter().chain(purse).chain(owed).collect::<Vec<_>>().join(" · ")];
        if self.conflict.is_in(id) && self.conflict.scene.ending.is_none() {
            let place =
                self.has_zones().then(|| format!("📍 {}", escape(self.zone_name(self.conflict.zone(id)))));
            let notes: Vec<_> =
                place.into_iter().chain(self.extras_in_play(id)).chain(self.stances(id)).collect();
            lines.extend((!notes.is_empty()).then(|| notes.join(" · ")));
            lines.extend(
                self.conflict
                    .tracks(id)
                    .filter(|track| !track.boxes.is_empty())
                    .map(|track| self.track_line(track)),
            );
            lines.extend(self.conflict.slots(id).next().map(|_| self.slots_line(id)));
        }
        lines.extend(self.notable(Some(id)));
        lines.extend(self.banks(id));
        lines
    }

    /// A game that has support points only after a poll does not show that there are none.
    fn is_on_the_board(self, id: CharacterId, currency: CurrencyId) -> bool {
        match self.conflict.currency(currency).source {
            Source::Support => {
                !self.conflict.rules().support.needs_a_poll || self.conflict.points(id, currency) > 0
            }
            source => source == Source::Refresh,
        }
    }

    fn extras_in_play(self, id: CharacterId) -> impl Iterator<Item = String> {
        let (conflict, sheet) = (self.conflict, self.conflict.sheet(id));
        let phase = match conflict.character(id).part {
            Part::Fighter { is_phase_two, .. } if sheet.extras.phases.is_some() => {
                let form = (conflict.form(id) == Form::B).then(|| format!(", {}", escape(&sheet.name)));
                Some(format!("🌀 phase {} of 2{}", 1 + u8::from(is_phase_two), form.unwrap_or_default()))
            }
            _ => None,
        };
        let ride = sheet.extras.ride.as_ref().map(|_| format!("Armor {}", conflict.armor(id)));
        let rout = conflict.character(id).army.is_routed.then(|| "routed".to_owned());
        let spent = conflict.stunts(id).filter(move |&(stunt, _)| conflict.is_spent(id, stunt));
        let spent = spent.map(|(_, stunt)| format!("{} used", escape(&stunt.name))).collect::<Vec<_>>();
        [conflict.flies(id).then(|| "flies".to_owned()), ride, phase, rout].into_iter().flatten().chain(spent)
    }

    /// What someone is set on doing.
    pub(in crate::view) fn stances(self, id: CharacterId) -> impl Iterator<Item = String> {
        let character = self.conflict.character(id);
        let beyond =
            |border| self.conflict.arena().neighbours(character.zone).find(|&(other, _)| other == border);
        let stances = [
            self.loyalty(id),
            character
                .blocking
                .and_then(beyond)
                .map(|(_, to)| format!("🚷 blocks the way to {}", escape(self.zone_name(to)))),
            character.assisting.map(|ally| format!("🤝 helps {}", escape(&self.name(ally)))),
            character.taunted_by.map(|by| format!("😤 must go for {}", escape(&self.name(by)))),
        ];
        stances.into_iter().flatten().chain(self.conditions(id)).chain(self.counters(id))
    }

    /// The points that a boss's named minions have earned, for the GM's pool in their next match.
    fn banks(self, boss: CharacterId) -> Vec<String> {
        let minions =
            self.conflict.everyone().filter(|&id| id != boss && self.conflict.master(id) == Some(boss));
        let banked = minions.map(|id| {
            (id, self.conflict.points(id, self.conflict.earned_currency()) + self.conflict.character(id).owed)
        });
        let line = |(id, points)| {
            format!("{} has banked {}", escape(&self.own_name(id)), escape(&self.earnings(points)))
        };
        banked.filter(|&(_, points)| points > 0).map(line).collect()
    }

    /// The consequences themselves are listed with the other aspects.
    fn slots_line(self, id: CharacterId) -> String {
        let mut open: Vec<_> = self.conflict.slots(id).filter(|slot| slot.aspect.is_none()).collect();
        open.sort_by_key(|slot| slot.id);
        let open: Vec<_> = open.iter().map(|slot| escape(&self.conflict.slot_rule(slot.id).name)).collect();
        match open.len() {
            all if all == self.conflict.slots(id).count() => format!("No {}s", self.wound_noun()),
            0 => format!("No {} slots left", self.wound_noun()),
            _ => format!("Slots left: {}", runs(&open)),
        }
    }

    pub(in crate::view) fn track_line(self, track: &Track) -> String {
        let boxes =
            track.boxes.iter().map(|&(value, marked)| if marked { "❌".to_owned() } else { keycap(value) });
        format!("{} {}", boxes.collect::<String>(), escape(self.harm(track.harm)))
    }

    /// What play has changed: wounds first, then what has free invokes. The sheet has the rest.
    pub(in crate::view) fn notable(self, on: Option<CharacterId>) -> Vec<String> {
        let is_printed = |aspect: &Aspect| {
            matches!(aspect.kind, Kind::Character | Kind::HighConcept | Kind::Trouble | Kind::Worldline)
        };
        let mut aspects: Vec<_> = self
            .aspects_on(on)
            .into_iter()
            .filter(|aspect| !is_printed(aspect) || !aspect.free.is_empty())
            .filter(|aspect| !self.is_the_event(aspect))
            .collect();
        aspects.sort_by_key(|aspect| (aspect.kind != Kind::Consequence, aspect.free.is_empty()));
        aspects.into_iter().map(|aspect| self.aspect_line(aspect)).collect()
    }

    pub(super) fn aspects_on(&self, on: Option<CharacterId>) -> Vec<&Aspect> {
        self.conflict.scene.aspects.iter().filter(|aspect| aspect.on.character() == on).collect()
    }

    /// The arena, with a field for each seat.
    pub fn introduction(self) -> Panel {
        let arena = self.conflict.arena();
        let entrant = |id| {
            (
                escape(&self.name(id)),
                format!("{}\nPlayed by {}", italic(self.conflict.sheet(id).concept()), self.player(id)),
            )
        };
        let fields = self.conflict.fighters().map(entrant).chain(self.game_field()).collect();
        Panel {
            title: escape(&arena.name),
            text: escape(&arena.description),
            fields,
            tone: Tone::Victory,
            ..Panel::default()
        }
    }
}

/// "mild ×2, severe".
pub(super) fn runs(names: &[String]) -> String {
    let run =
        |run: &[String]| if run.len() > 1 { format!("{} ×{}", run[0], run.len()) } else { run[0].clone() };
    names.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(", ")
}

pub(in crate::view) fn keycap(value: u32) -> String {
    if value < 10 { format!("{value}\u{fe0f}\u{20e3}") } else { format!("`{value}`") }
}

/// Short sections are shown whole, and the long ones share what is left.
fn share_out(sections: Vec<(String, Vec<String>)>) -> Vec<(String, String)> {
    let names: usize = sections.iter().map(|(name, _)| fit::width(name)).sum();
    let needs: Vec<_> = sections.iter().map(|(_, lines)| fit::width(&lines.join("\n"))).collect();
    let fits = |room: &usize| names + needs.iter().map(|need| need.min(room)).sum::<usize>() <= BOARD;
    let room = (0..=fit::FIELD).rev().find(fits).unwrap_or_default();
    let field = |(name, lines): (String, Vec<String>)| {
        (name, lines_within(&lines, room, |left| format!("…and {left} more, under **More**")))
    };
    sections.into_iter().map(field).collect()
}

//! Autocomplete. A game's names come from the same walk as its buttons, over what the asker may see.

use crate::rules::Viewer;
use strum::VariantArray;

use super::play::walk::{Reached, Walk};
use super::server::roster::titles;
use super::setup::lineup::rounds;
use super::transaction::Handler;
use super::{Error, Input, Request, Result, Table};
use crate::address::{Audience, Format, Hand, Improvisation};
use crate::commands::{Command, Does, Kind, List, Make, Options};
use crate::names;
use crate::rules::{Choice, Decision, Verb};
use crate::standing_orders::WithStyle;
use crate::view::{self, fit};
use crate::when::Zone;

const DURATIONS: [&str; 7] = ["15m", "1h", "12h", "24h", "48h", "3d", "7d"];

/// It ends the label of something that is to be made.
pub const NEW: &str = " · new";

/// What is shown, and what choosing it types.
pub type Suggestion = (String, String);

impl Table {
    /// Suggestions for the option `focused` of a command that is being typed. There are none
    /// where the command would be refused: running it says why.
    pub fn suggest(&self, request: &Request, focused: &str) -> Vec<Suggestion> {
        let request = self.unlabelled(request.clone(), Some(focused));
        let Input::Command(_, options) = &request.input else { return Vec::new() };
        let typed = options.text(focused).map(|typed| names::fold(&typed)).unwrap_or_default();
        let mut found = self.suggestions_for(&request, focused);
        found.retain(|(shown, _)| names::fold(shown).contains(&typed));
        found.sort_by_key(|(shown, _)| !names::fold(shown).starts_with(&typed));
        found.truncate(fit::OPTIONS);
        found
    }

    pub(super) fn suggestions_for(&self, request: &Request, focused: &str) -> Vec<Suggestion> {
        let Input::Command(command, options) = &request.input else { return Vec::new() };
        let found = self.peek(request, |handler| handler.suggestions(command, options, focused));
        let found = found.unwrap_or_else(|error| {
            if let Error::Store(error) = error {
                tracing::error!("the database failed: {error}");
            }
            Vec::new()
        });
        found.into_iter().map(|(shown, value)| (fit::shorten(&shown, fit::OPTION), value)).collect()
    }
}

impl Handler<'_> {
    fn suggestions(&self, command: &Command, options: &Options, focused: &str) -> Result<Vec<Suggestion>> {
        match (command.option(focused).map(|option| option.kind), command.does) {
            (Some(Kind::Name(list)), does) => self.names(list, does, options),
            (Some(Kind::Pick), Does::Play(verb)) => self.picks(verb, Hand::Anyone, options, focused),
            (Some(Kind::Pick), Does::Rule(verb)) => self.picks(verb, Hand::Gm, options, focused),
            (Some(Kind::Pick), Does::EndMatch) => self.picks(Verb::Stop, Hand::Gm, options, focused),
            (Some(Kind::Pick), Does::Campaign(_)) => self.picks(Verb::Rest, Hand::Gm, options, focused),
            _ => Ok(Vec::new()),
        }
    }

    fn names(&self, list: List, does: Does, options: &Options) -> Result<Vec<Suggestion>> {
        let library = self.library()?;
        let plain =
            |names: Vec<&str>| names.into_iter().map(|name| (name.to_owned(), name.to_owned())).collect();
        Ok(match list {
            List::Fighters if matches!(does, Does::StartMatch | Does::Challenge | Does::Practice) => {
                plain(self.repertoire(&self.game(options)?)?.fighter_names(None))
            }
            List::Fighters if does == Does::Sheet => {
                let here = self.match_here().ok().filter(|loaded| !loaded.table.sealed);
                let shown =
                    here.map(|loaded| loaded.screen(Viewer::Public).other_sheets()).unwrap_or_default();
                let mut names = self.readable_names(&library);
                shown.iter().for_each(|(name, _)| {
                    names.extend((!names.contains(&name.as_str())).then_some(name.as_str()))
                });
                plain(names)
            }
            List::Fighters => plain(library.fighter_names(None)),
            List::Editable if does == Does::Make(Make::DeleteCharacter) => {
                plain(self.own_characters()?.iter().map(|file| file.name.as_str()).collect())
            }
            List::Editable => {
                if does.is_for_gms() {
                    self.must_be_server_gm()?;
                }
                plain(self.editable_names(does.is_for_gms())?.iter().map(String::as_str).collect())
            }
            List::Kinds => plain(super::making::opening::KINDS.to_vec()),
            List::Moments => plain(vec!["enter", "turn start", "turn end"]),
            List::Triggers => plain(vec!["exchange", "hit", "taken out", "style", "gm"]),
            List::Events => {
                self.must_be_gm_here()?;
                plain(self.repertoire_of(&self.match_here()?)?.event_names())
            }
            List::Npcs => {
                self.must_be_gm_here()?;
                let loaded = self.match_here()?;
                plain(
                    self.npc_names(&loaded, &*self.repertoire_of(&loaded)?)?
                        .iter()
                        .map(String::as_str)
                        .collect(),
                )
            }
            List::OptionalRules => {
                plain(self.option_suggestions(options)?.iter().map(String::as_str).collect())
            }
            List::Sides => plain(super::setup::lineup::side_names()),
            List::Arenas => plain(library.arena_names()),
            List::EventTables => plain(library.event_table_names()),
            List::Rulesets => plain(library.ruleset_ids()),
            List::Files => {
                self.must_be_server_gm()?;
                let files = if does == Does::RemoveFile {
                    self.tx.db.file_names(self.server()?)?
                } else {
                    self.all_files()?
                };
                titles(&files).into_iter().map(|title| (title.clone(), title)).collect()
            }
            List::Durations => plain(DURATIONS.to_vec()),
            List::Nudges => plain(vec!["1h", "6h", "12h", "24h", "off"]),
            List::Absences => plain(vec!["tomorrow", "1d", "3d", "7d", "14d", "back"]),
            List::TimeZones => plain(Zone::places().iter().map(String::as_str).collect()),
            List::Overdue => plain(super::setup::pace::OVERDUE.to_vec()),
            List::Styles => plain(WithStyle::VARIANTS.iter().map(|&style| view::style_name(style)).collect()),
            List::Formats => {
                Format::VARIANTS.iter().map(|format| (format.to_string(), format.to_string())).collect()
            }
            List::Audiences => {
                Audience::VARIANTS.iter().map(|role| (role.to_string(), role.to_string())).collect()
            }
            List::Entrants | List::Fixtures | List::Departures | List::Wounds | List::Changes => {
                self.season_names(list, does, options)?
            }
            List::Campaigns | List::Members | List::Recruits | List::Milestones => {
                plain(self.campaign_names(list, options)?.iter().map(String::as_str).collect())
            }
            List::Speakers => {
                let loaded = self.match_here()?;
                let npcs = if self.standing(&loaded)?.is_gm { library.npc_names() } else { Vec::new() };
                let speakers = self.speakers(&loaded)?;
                let npcs = npcs.into_iter().filter(|name| speakers.iter().all(|other| other != name));
                plain(speakers.iter().map(String::as_str).chain(npcs).collect())
            }
            List::Passages => {
                self.editable(&self.match_named(options)?)?.iter().map(|it| (it.label(), it.code())).collect()
            }
            List::Characters => plain(self.voices()?.iter().map(|voice| voice.name.as_str()).collect()),
            List::Topics => self.rulebook()?.index(),
            List::Paragraphs => self.chapter_passages(options)?,
            List::Followable => plain(self.followable()?.iter().map(String::as_str).collect()),
            List::Matches => {
                let recent = self.tx.db.matches_in(self.request.channel, super::book::RECENT)?;
                recent.iter().map(|table| (view::match_name(table), format!("#{}", table.id.0))).collect()
            }
            List::Rounds => {
                rounds().map(|round| (view::round_name(round), view::round_name(round))).collect()
            }
            List::Polls => {
                let polls = self
                    .tx
                    .db
                    .unused_polls(self.server()?)?
                    .into_iter()
                    .filter(|poll| poll.open || does != Does::ClosePoll);
                let new = DURATIONS
                    .iter()
                    .filter(|_| does == Does::StartMatch)
                    .map(|&length| (format!("{length}: open a new poll"), length.to_owned()));
                polls.map(|poll| (view::poll_name(&poll), format!("#{}", poll.id.0))).chain(new).collect()
            }
        })
    }

    fn picks(&self, verb: Verb, hand: Hand, options: &Options, focused: &str) -> Result<Vec<Suggestion>> {
        let mut loaded = self.match_here()?;
        let mut typed = match Improvisation::of(Does::Rule(verb)) {
            Some(what) => {
                let draft = self.newcomers_draft(&mut loaded, what, options)?;
                self.typed_with_newcomer(&mut loaded, &draft)?
            }
            None => options.clone(),
        };
        let standing = self.standing(&loaded)?;
        let screen = loaded.screen(standing.viewer());
        // Even an empty option marks this as a typed command, whose usual answers are taken as read.
        typed.0.push((String::new(), crate::commands::Value::Flag(true)));
        let walk = Walk {
            game: &loaded.step.game,
            screen: &screen,
            actor: self.actor(&loaded, standing, hand)?,
            typed: &typed,
        };
        let is_focused = |decision: &Decision| <&str>::from(decision.topic) == focused;

        let mut choice = Choice::new(verb);
        let decision = loop {
            match walk.go_until(&mut choice, is_focused)? {
                Reached::Menu(decision) if is_focused(&decision) => break decision,
                // An earlier option has been left for later: suppose its likeliest answer.
                Reached::Menu(decision) => choice.picks.push((decision.topic, decision.legal[0])),
                _ => return Ok(Vec::new()),
            }
        };
        let suggestion = |&key: &i32| {
            let label = screen.label(walk.actor, &choice, decision.topic, key);
            let is_clear = fit::width(&label.name) <= fit::OPTION
                && walk.read(&mut choice.clone(), &decision, &label.name).is_ok_and(|read| read == [key]);
            (label.in_full(), if is_clear { label.name } else { format!("#{key}") })
        };
        let wanted = options.text(focused).map(|typed| names::one_line(&typed));
        let fits = |&&key: &&i32| {
            wanted.as_ref().is_none_or(|typed| {
                names::fold(&screen.label(walk.actor, &choice, decision.topic, key).in_full())
                    .contains(&names::fold(typed))
            })
        };
        let mut found: Vec<_> = decision
            .legal
            .iter()
            .filter(|&&key| Some(key) != decision.novel)
            .filter(fits)
            .take(fit::OPTIONS)
            .map(suggestion)
            .collect();
        let novel = wanted.filter(|typed| {
            decision.novel.is_some()
                && fit::width(typed) <= fit::OPTION
                && !found.iter().any(|(_, value)| names::same(value, typed))
        });
        found.extend(novel.map(|typed| (format!("{typed}{NEW}"), typed)));
        Ok(found)
    }
}

//! What is said as a season goes along: entries, the draw, what a match leads to, and a GM's changes.

use super::{SeasonView, stage_name};
use crate::address::{SeasonPage, SeasonPress};
use crate::ids::UserId;
use crate::rules::career::Dossier;
use crate::season::{Amendment, Departure, EntrantId, Progress, State, Tie, Voided};
use crate::store::{Booking, Match, Poll};
use crate::view::markup::{bold, channel, count, escape, list, user};
use crate::view::server::waiting::pairing;
use crate::view::{Card, Panel, Row, Style, Tone, career, fit};

/// What a change to a season throws away.
pub struct Losses<'a> {
    pub voided: &'a Voided,
    /// Those that are being played.
    pub games: &'a [Match],
    pub changes: &'a [(EntrantId, usize)],
}

fn ruling(gm: UserId, mut lines: Vec<String>) -> Card {
    lines.insert(0, format!("⚖️ GM {}:", user(gm)));
    Card::of(Panel::lines(Tone::Ruling, &[fit::some_lines(&lines, fit::PAGE)]))
}

impl SeasonView<'_> {
    pub fn entered(&self) -> Card {
        let field = count(self.season().entrants.len() as i64, "fighter");
        Card::note(format!(
            "✅ {} has {field}. `/season enter` adds one or the whole roster, and `/season draw` makes the bracket. Players sign up on its pinned card, or with `/season join`.",
            bold(&self.season().name)
        ))
    }

    pub fn signed_up(&self, player: UserId) -> Card {
        let season = self.season();
        let kept: Vec<_> = season
            .ids()
            .filter(|&id| season.entrant(id).keeper().is_some_and(|keeper| keeper.id == player))
            .collect();
        Card::note(match season.keeps {
            _ if season.players.iter().all(|other| other.id != player) => "You are not signed up, and will be dealt no more matches. Any that you have begun is still yours to finish.".to_owned(),
            _ if !kept.is_empty() => format!("✅ You are signed up, and keep {}.", self.names(&kept)),
            true if season.is_drawn() => "✅ You are signed up. The fighters have been shared out, so you stand in when one needs a player.".to_owned(),
            true => "✅ You are signed up, and get your fighter at the draw. To choose one, use `/season join fighter:`.".to_owned(),
            false => "✅ You are signed up. I will ping you when you are dealt a match. `/season leave` undoes it.".to_owned(),
        })
    }

    pub fn assigned(&self, gm: UserId, player: UserId, fighter: Option<EntrantId>) -> Card {
        let what = fighter.map_or_else(
            || "is signed up".to_owned(),
            |id| format!("keeps {}, from their next match to be arranged", self.who(id)),
        );
        ruling(gm, vec![format!("{} {what}.", user(player))])
    }

    pub fn replaced(&self, gm: UserId, leaver: UserId, with: Option<UserId>) -> Card {
        let then = with.map(|with| format!(", and {} takes over", user(with))).unwrap_or_default();
        ruling(gm, vec![format!("{} leaves the season{then}.", user(leaver))])
    }

    pub fn drawn(&self) -> Card {
        let season = self.season();
        let keeper = |id| Some(format!("{}: {}", self.who(id), user(season.entrant(id).keeper()?.id)));
        let mut card = Card {
            text: "🎲 The draw is made. A GM starts the matches with `/season next` or `/season round`."
                .to_owned(),
            ..self.overview()
        };
        let keepers = fit::some_lines(&season.ids().filter_map(keeper).collect::<Vec<_>>(), fit::PAGE);
        card.panels.push(Panel::lines(Tone::Story, &[keepers]));
        card
    }

    pub fn polls_opened(&self, polls: &[(u16, Poll)]) -> Card {
        let place = polls.first().map(|(_, poll)| channel(poll.channel)).unwrap_or_default();
        let numbers = list(polls.iter().map(|(number, _)| number.to_string()), "and");
        Card::note(format!(
            "📣 Voting is open in {place} for match {numbers}. A match that you start before its poll closes waits for it."
        ))
    }

    pub fn called_off(&self, booking: &Booking) -> Card {
        let number = booking.lineup.engagement.map_or(0, |it| it.number);
        Card::of(Panel::lines(
            Tone::Ruling,
            &[format!(
                "Match {number} was waiting to start here. The season has changed, so it is called off."
            )],
        ))
    }

    /// Where someone goes after a match.
    fn onward(&self, tie: &Tie, id: EntrantId) -> String {
        let crown = self
            .crown(id)
            .filter(|_| tie.fixture.is_final && !tie.has_resets())
            .map(|crown| format!(" is the 👑 {crown}, and"));
        let rest = match self.progress.next_for(id) {
            _ if self.progress.champion() == Some(id) => return self.verdict(),
            Some(next) => format!(
                "{} to match {}, {}",
                if tie.winner() == Some(id) { "goes on" } else { "drops" },
                next.number(),
                stage_name(next)
            ),
            None if self.progress.losses(id) < self.season().lives
                && self.season().entrant(id).departure.is_none() =>
            {
                "takes a loss".to_owned()
            }
            None => "is out of the season".to_owned(),
        };
        format!("{}{} {rest}.", self.who(id), crown.unwrap_or_default())
    }

    fn reset(&self, tie: &Tie) -> String {
        let lives = |id| match self.season().lives - self.progress.losses(id) {
            1 => format!("{} has 1 life", self.who(id)),
            left => format!("{} has {left} lives", self.who(id)),
        };
        format!(
            "🔁 **Bracket reset.** {}. Both start the next scene healed, with the points that they have now.",
            list(tie.present().into_iter().map(lives), "and")
        )
    }

    /// `dossiers` is empty for a match that has ended with no winner. `starter` is who should start any next scene.
    pub fn add_aftermath(
        &self,
        card: &mut Card,
        tie: &Tie,
        dossiers: &[(EntrantId, Dossier)],
        starter: Option<UserId>,
    ) {
        let mut lines = Vec::new();
        if dossiers.is_empty() {
            lines.push("It has no result, so `/season next` can start it again.".to_owned());
        } else if tie.state == State::Ready {
            lines.push(self.reset(tie));
            card.add_button(
                self.button("Start the next scene", SeasonPress::Reset(tie.number())).styled(Style::Main),
            );
            if let Some(starter) = starter {
                card.text += &format!("\n{} start the next scene when you are ready.", user(starter));
                card.pings.extend((!card.pings.contains(&starter)).then_some(starter));
            }
        }
        for (id, dossier) in dossiers.iter().filter(|_| tie.is_decided()) {
            lines.push(self.onward(tie, *id));
            let Some(next) = self.progress.next_for(*id) else { continue };
            lines.extend(career::carried_in(dossier, next.bout()));
            lines.extend(career::award(dossier, tie.number()).map(|award| format!("⭐ Earns {award}")));
            career::banked(dossier).inspect(|_| card.add_button(self.advance_button(*id)));
        }
        card.panels.push(Panel {
            title: format!("{} · match {}", escape(&self.season().name), tie.number()),
            ..Panel::lines(Tone::Board, &lines)
        });
    }

    pub fn reverted(&self, gm: UserId, change: &str, losses: &Losses) -> Card {
        ruling(
            gm,
            [vec![format!("This is reverted: {change}")], self.listed("These go with it:", losses)].concat(),
        )
    }

    /// When an undo has taken away the milestone that a change was made with.
    pub fn lapsed(&self, losses: &Losses) -> Option<Card> {
        (!losses.changes.is_empty()).then(|| {
            Card::of(Panel::lines(
                Tone::Ruling,
                &self.listed("A match has been reopened, so these are void:", losses),
            ))
        })
    }

    fn listed(&self, heading: &str, losses: &Losses) -> Vec<String> {
        let verdicts = losses.voided.verdicts.iter().map(|verdict| {
            let scene =
                if verdict.scene > 0 { format!(", scene {}", verdict.scene + 1) } else { String::new() };
            let beaten: Vec<_> =
                verdict.fighters.iter().copied().filter(|&id| id != verdict.winner).collect();
            format!(
                "• Match {}{scene}, in which {} beat {}",
                verdict.number,
                self.who(verdict.winner),
                self.names(&beaten)
            )
        });
        let forfeits = losses
            .voided
            .forfeits
            .iter()
            .map(|&(number, id)| format!("• {}'s forfeit of match {number}", self.who(id)));
        let number = |game: &Match| game.engagement.map_or(0, |it| it.number);
        let games = losses.games.iter().map(|game| {
            format!(
                "• Match {}, {}, which is being played in {}",
                number(game),
                escape(&pairing(game)),
                channel(game.channel)
            )
        });
        let polls =
            losses.voided.polls.iter().map(|ballot| format!("• The poll for match {}", ballot.number));
        let changes = losses
            .changes
            .iter()
            .map(|&(id, made)| format!("• {} to {}", count(made as i64, "change"), self.who(id)));
        let lines: Vec<_> = verdicts.chain(forfeits).chain(games).chain(polls).chain(changes).collect();
        if lines.is_empty() { lines } else { [vec![format!("\n{heading}")], lines].concat() }
    }

    /// As the season stands once it has been made.
    fn amendment(&self, amendment: Amendment) -> String {
        let number = match amendment {
            Amendment::Result { number, .. } | Amendment::Forfeit { number, .. } => number,
            Amendment::Depart(id, departure) => {
                let what = match departure {
                    Some(Departure::Withdrawn) => {
                        "is withdrawn. Their results stand, and whoever would meet them has a bye"
                    }
                    Some(Departure::Disqualified) => {
                        "is disqualified. Their results stand, and whoever would meet them has a bye"
                    }
                    None => "is back in",
                };
                return format!("{} {what}.", self.who(id));
            }
        };
        format!(
            "Match {number}: {}.",
            self.progress.tie(number).map(|tie| self.outcome(tie)).unwrap_or_default()
        )
    }

    pub fn preview(&self, amendment: Amendment, losses: &Losses) -> Card {
        let lines = [vec![self.amendment(amendment)], self.listed("That would void:", losses)].concat();
        let confirm = self
            .button("Void them, and go on", SeasonPress::Amend(self.saved.revision, amendment))
            .styled(Style::Danger);
        let panel = Panel::lines(Tone::Ruling, &[fit::some_lines(&lines, fit::PAGE)]);
        let rows = vec![Row::Buttons(vec![confirm, self.link("Leave it as it is", SeasonPage::Overview)])];
        Card { text: "Nothing has changed yet.".to_owned(), rows, ..Card::of(panel) }
    }

    pub fn amended(&self, gm: UserId, amendment: Amendment, before: &Progress, losses: &Losses) -> Card {
        let mut lines = vec![self.amendment(amendment)];
        if let Amendment::Result { number, .. } | Amendment::Forfeit { number, .. } = amendment
            && let Some(tie) = self.progress.tie(number)
        {
            lines.extend(
                before
                    .tie(number)
                    .filter(|tie| tie.is_decided())
                    .map(|_| "This corrects its earlier result.".to_owned()),
            );
            lines.extend((tie.has_resets() && !tie.is_decided()).then(|| self.reset(tie)));
            let moved = if tie.is_decided() { tie.fighters() } else { tie.absent.clone() };
            lines.extend(
                moved
                    .into_iter()
                    .filter(|&id| self.progress.champion() != Some(id))
                    .map(|id| self.onward(tie, id)),
            );
        }
        ruling(gm, [lines, self.listed("These are void:", losses)].concat())
    }

    pub fn preview_end(&self) -> Card {
        let left = self.progress.ties.iter().filter(|tie| !tie.is_decided()).count();
        let text = format!(
            "The season has no champion yet: {left} of its matches are undecided, and {} under way. Ending it stops them, and cannot be undone.",
            self.underway.len()
        );
        let confirm =
            self.button("End the season", SeasonPress::End(self.saved.revision)).styled(Style::Danger);
        Card {
            rows: vec![Row::Buttons(vec![confirm, self.link("Leave it running", SeasonPage::Overview)])],
            ..Card::note(text)
        }
    }

    pub fn ended(&self, gm: UserId) -> Card {
        let verdict = self.progress.is_over().then(|| self.verdict());
        ruling(
            gm,
            [format!("{} has ended, and its results are final.", bold(&self.season().name))]
                .into_iter()
                .chain(verdict)
                .collect(),
        )
    }
}

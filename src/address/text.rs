//! An address as the text that Discord holds. What has been posted must keep its meaning.

use super::{CampaignPress, ChapterPress, Whose};
use crate::ids::{CampaignId, MemberId, SecretId};
use std::fmt;
use std::str::FromStr;

use super::{Address, Advance, Hand, Making, PassageId, Play, Remedy, Unreadable};
use crate::ids::{BookingId, DraftId, MatchId, PollId, ProposalId, SeasonId};
use crate::rules::{Choice, SeatId, Verb, WaitId};
use crate::season::EntrantId;

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(play) => play.fmt(f),
            Self::More { game, page } => write!(f, "more:{}:{page}", game.0),
            Self::Sheet { game, seat, page } => write!(f, "sheet:{}:{}:{page}", game.0, seat.0),
            Self::Fighter { page, name } => write!(f, "fighter:{page}:{name}"),
            Self::Narrate(game) => write!(f, "narrate:{}", game.0),
            Self::NarrateRecord { game, record } => write!(f, "narrate:{}:{record}", game.0),
            Self::Details { game, record, page } => write!(f, "details:{}:{record}:{page}", game.0),
            Self::Undo { game, step } => write!(f, "undo:{}:{step}", game.0),
            Self::Passages { game, page } => write!(f, "passages:{}:{page}", game.0),
            Self::Edit { game, passage: PassageId(step, nth) } => write!(f, "edit:{}:{step}:{nth}", game.0),
            Self::Vote { poll, place } => write!(f, "vote:{}:{place}", poll.0),
            Self::Accept { challenge, fighter } => write!(f, "accept:{}:{fighter}", challenge.0),
            Self::Fighters { challenge, page } => write!(f, "fighters:{}:{page}", challenge.0),
            Self::Roster(page) => write!(f, "roster:{page}"),
            Self::Decline(challenge) => write!(f, "decline:{}", challenge.0),
            Self::Consent { proposal, given } => write!(f, "consent:{}:{given}", proposal.0),
            Self::Orders(None) => write!(f, "orders"),
            Self::Orders(Some((setting, value))) => write!(f, "orders:{setting}:{value}"),
            Self::Absence { game, seat, remedy } => match remedy {
                Remedy::Default(wait) => write!(f, "default:{}:{}:{}", game.0, seat.0, wait.0),
                Remedy::Forfeit => write!(f, "forfeit:{}:{}", game.0, seat.0),
                Remedy::Computer => write!(f, "computer:{}:{}", game.0, seat.0),
            },
            Self::Log { game, page } => write!(f, "log:{}:{page}", game.0),
            Self::Export { game, format } => write!(f, "export:{}:{format}", game.0),
            Self::Chapter(game, press) => write!(f, "chapter:{}:{press}", game.0),
            Self::Follow { follows, name } => write!(f, "{}:{name}", if *follows { "fan" } else { "unfan" }),
            Self::Help(audience) => write!(f, "help:{audience}"),
            Self::Privacy => write!(f, "privacy"),
            Self::Rules(topic) => write!(f, "rules:{topic}"),
            Self::Season(season, press) => write!(f, "season:{}:{press}", season.0),
            Self::Campaign(campaign, press) => write!(f, "campaign:{}:{press}", campaign.0),
            Self::Secret(roll) => write!(f, "secret:{}", roll.0),
            Self::Advance(advance) => advance.fmt(f),
            Self::GameMenu(change) => write!(f, "game:{change}"),
            Self::Npcs { game, page } => write!(f, "npcs:{}:{page}", game.0),
            Self::Npc { game, name } => write!(f, "npc:{}:{name}", game.0),
            Self::Forget(erasure) => write!(f, "forget:{erasure}"),
            Self::Making(making) => making.fmt(f),
            Self::EditCharacter(name) => write!(f, "character:{name}"),
            Self::Build(advance) => write!(f, "build:{advance}"),
            Self::Improvise { game, what: None } => write!(f, "improvise:{}", game.0),
            Self::Improvise { game, what: Some(what) } => write!(f, "improvise:{}:{what}", game.0),
        }
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hand = match self.hand {
            Hand::Anyone => "a".to_owned(),
            Hand::Seat(seat) => format!("s{}", seat.0),
            Hand::Proxy(seat) => format!("p{}", seat.0),
            Hand::Gm => "g".to_owned(),
        };
        let (wait, draft) = (self.wait.map_or(0, |wait| wait.0), self.draft.map_or(0, |draft| draft.0));
        write!(f, "p:{}:{wait}:{hand}:{draft}:{}:{}", self.game.0, self.page, self.choice.verb)?;
        write_picks(&self.choice, f)
    }
}

pub(super) fn write_picks(choice: &Choice, f: &mut fmt::Formatter) -> fmt::Result {
    let mut picks = choice.picks.iter().filter(|(topic, _)| !choice.presumed.contains(topic));
    picks.try_for_each(|(topic, key)| write!(f, ":{topic}={key}"))
}

fn read_picks(verb: Verb, picks: &[&str]) -> Result<Choice, Unreadable> {
    picks.iter().try_fold(Choice::new(verb), |choice, pick| {
        let (topic, key) = pick.split_once('=').ok_or(Unreadable)?;
        Ok(choice.and(read(topic)?, read::<i32>(key)?))
    })
}

impl FromStr for Address {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let absence = |game, seat, remedy| {
            Ok(Self::Absence { game: MatchId(read(game)?), seat: SeatId(read(seat)?), remedy })
        };
        Ok(match *text.split(':').collect::<Vec<_>>() {
            ["p", game, wait, hand, draft, page, verb, ref picks @ ..] => Self::Play(Play {
                game: MatchId(read(game)?),
                wait: Some(WaitId(read(wait)?)).filter(|wait| wait.0 != 0),
                hand: hand.parse()?,
                draft: Some(DraftId(read(draft)?)).filter(|draft| draft.0 != 0),
                page: read::<u16>(page)?.into(),
                choice: read_picks(read(verb)?, picks)?,
            }),
            ["more", game, page] => {
                Self::More { game: MatchId(read(game)?), page: read::<u16>(page)?.into() }
            }
            ["sheet", game, seat, page] => {
                Self::Sheet { game: MatchId(read(game)?), seat: SeatId(read(seat)?), page: read(page)? }
            }
            ["fighter", page, ref name @ ..] => Self::Fighter { page: read(page)?, name: name.join(":") },
            ["narrate", game] => Self::Narrate(MatchId(read(game)?)),
            ["narrate", game, record] => {
                Self::NarrateRecord { game: MatchId(read(game)?), record: read(record)? }
            }
            ["details", game, record, page] => {
                Self::Details { game: MatchId(read(game)?), record: read(record)?, page: read(page)? }
            }
            ["undo", game, step] => Self::Undo { game: MatchId(read(game)?), step: read(step)? },
            ["passages", game, page] => Self::Passages { game: MatchId(read(game)?), page: read(page)? },
            ["edit", game, step, nth] => {
                Self::Edit { game: MatchId(read(game)?), passage: PassageId(read(step)?, read(nth)?) }
            }
            ["vote", poll, place] => Self::Vote { poll: PollId(read(poll)?), place: read(place)? },
            ["accept", challenge, ref fighter @ ..] => {
                Self::Accept { challenge: BookingId(read(challenge)?), fighter: fighter.join(":") }
            }
            ["fighters", challenge, page] => {
                Self::Fighters { challenge: BookingId(read(challenge)?), page: read::<u16>(page)?.into() }
            }
            ["roster", page] => Self::Roster(read(page)?),
            ["decline", challenge] => Self::Decline(BookingId(read(challenge)?)),
            ["consent", proposal, given] => {
                Self::Consent { proposal: ProposalId(read(proposal)?), given: read(given)? }
            }
            ["orders"] => Self::Orders(None),
            ["orders", setting, value] => Self::Orders(Some((read(setting)?, read(value)?))),
            ["default", game, seat, wait] => absence(game, seat, Remedy::Default(WaitId(read(wait)?)))?,
            ["forfeit", game, seat] => absence(game, seat, Remedy::Forfeit)?,
            ["computer", game, seat] => absence(game, seat, Remedy::Computer)?,
            ["log", game, page] => Self::Log { game: MatchId(read(game)?), page: read(page)? },
            ["export", game, format] => Self::Export { game: MatchId(read(game)?), format: read(format)? },
            ["season", season, ref press @ ..] => {
                Self::Season(SeasonId(read(season)?), press.join(":").parse()?)
            }
            ["campaign", campaign, ref press @ ..] => {
                Self::Campaign(CampaignId(read(campaign)?), CampaignPress::read(press)?)
            }
            ["secret", roll] => Self::Secret(SecretId(read(roll)?)),
            ["adv", season, id, made, page, ref picks @ ..] => Self::Advance(Advance {
                whose: match season {
                    "c" => Whose::Member(MemberId(read(id)?)),
                    _ => Whose::Entrant(SeasonId(read(season)?), EntrantId(read(id)?)),
                },
                made: read(made)?,
                page: read(page)?,
                choice: read_picks(Verb::Advance, picks)?,
            }),
            ["game", change] => Self::GameMenu(change.to_owned()),
            ["npcs", game, page] => {
                Self::Npcs { game: MatchId(read(game)?), page: read::<u16>(page)?.into() }
            }
            ["npc", game, ref name @ ..] => Self::Npc { game: MatchId(read(game)?), name: name.join(":") },
            ["forget", erasure] => Self::Forget(read(erasure)?),
            ["make", blueprint, revision, ref press @ ..] => {
                Self::Making(Making::read(blueprint, revision, press)?)
            }
            ["character", ref name @ ..] => Self::EditCharacter(name.join(":")),
            ["build", "adv", ref advance @ ..] => match format!("adv:{}", advance.join(":")).parse()? {
                Self::Advance(advance) => Self::Build(advance),
                _ => return Err(Unreadable),
            },
            ["improvise", game] => Self::Improvise { game: MatchId(read(game)?), what: None },
            ["improvise", game, what] => {
                Self::Improvise { game: MatchId(read(game)?), what: Some(read(what)?) }
            }
            ["chapter", game, ref press @ ..] => {
                Self::Chapter(MatchId(read(game)?), ChapterPress::read(press)?)
            }
            [which @ ("fan" | "unfan"), ref name @ ..] => {
                Self::Follow { follows: which == "fan", name: name.join(":") }
            }
            ["privacy"] => Self::Privacy,
            ["help", audience] => Self::Help(read(audience)?),
            ["rules", ref topic @ ..] => Self::Rules(topic.join(":")),
            _ => return Err(Unreadable),
        })
    }
}

impl FromStr for Hand {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        match text.split_at_checked(1) {
            Some(("a", "")) => Ok(Self::Anyone),
            Some(("s", seat)) => Ok(Self::Seat(SeatId(read(seat)?))),
            Some(("p", seat)) => Ok(Self::Proxy(SeatId(read(seat)?))),
            Some(("g", "")) => Ok(Self::Gm),
            _ => Err(Unreadable),
        }
    }
}

pub(super) fn read<T: FromStr>(text: &str) -> Result<T, Unreadable> {
    text.parse().map_err(|_| Unreadable)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::address::{Control, Era};
    use crate::rules::Topic;

    #[test]
    fn the_longest_choice_fits_discord_and_reads_back() {
        let topics = [
            Topic::Target,
            Topic::Kind,
            Topic::Hidden,
            Topic::Invokes,
            Topic::Holder,
            Topic::Cross,
            Topic::Clear,
        ];
        let choice =
            topics.into_iter().fold(Choice::new(Verb::AddAspect), |choice, topic| choice.with(topic, -1));
        let (game, wait, draft) = (MatchId(99_999), Some(WaitId(9_999)), None);
        let address = Address::Play(Play { game, wait, hand: Hand::Gm, draft, page: 7, choice });
        let (era, mut text) = (Era::random(), address.to_string());
        era.mark(&mut text);
        assert!(text.len() <= 100, "{text}");
        let read = Control::read(&text);
        assert_eq!((read.era, read.address), (era, Some(address)));
    }

    #[test]
    fn anything_else_is_unreadable() {
        for text in
            ["", "p", "p:1:2:é:0:0:attack", "p:1:2:a:0:0:dance", "p:1:2:a:0:0:attack:skill", "vote:1:-1"]
        {
            assert_eq!(text.parse::<Address>(), Err(Unreadable), "{text}");
        }
    }
}

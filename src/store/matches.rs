//! Matches and their seats.

use crate::ids::CampaignId;
use rusqlite::Row;

use super::columns::{Json, json};
use super::{Db, Lineup, Pace, Purpose, Result};
use crate::ids::{ChannelId, MatchId, Person, SeasonId, ServerId, UserId};
use crate::rules::{Respondent, SeatId};
use crate::season::Engagement;

#[derive(Debug, Clone)]
pub struct Match {
    pub id: MatchId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub referee: Option<UserId>,
    pub pace: Pace,
    pub is_practice: bool,
    /// Those given so far, in a match that gives any.
    pub lessons: Option<Vec<String>>,
    /// Whether it offers few choices, and the computer is a sparring partner.
    pub is_guided: bool,
    pub engagement: Option<Engagement>,
    /// If it is an adventure of one.
    pub campaign: Option<CampaignId>,
    pub finished: bool,
    pub sealed: bool,
    pub seats: Vec<Seat>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seat {
    pub id: SeatId,
    pub player: Person,
    pub fighter: String,
    /// How many deadlines its player has missed in a row.
    pub misses: u32,
    pub has_been_prompted: bool,
    /// Whether its character has gone elsewhere in their campaign.
    pub is_vacated: bool,
}

impl Seat {
    pub fn new(id: SeatId, player: Person, fighter: String) -> Self {
        Self { id, player, fighter, misses: 0, has_been_prompted: false, is_vacated: false }
    }

    /// Neither the computer's, nor that of someone who has been forgotten.
    pub fn is_a_persons(&self) -> bool {
        ![UserId::COMPUTER, UserId::FORGOTTEN].contains(&self.player.id)
    }

    pub fn is_computer(&self) -> bool {
        self.player.id == UserId::COMPUTER
    }
}

impl Match {
    pub fn seat_of(&self, user: UserId) -> Option<SeatId> {
        self.seated().find(|seat| seat.player.id == user).map(|seat| seat.id)
    }

    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    /// The people among these respondents.
    pub fn people(&self, respondents: &[Respondent]) -> Vec<UserId> {
        let person = |respondent: &Respondent| match *respondent {
            Respondent::Seat(seat) => {
                self.seat(seat).filter(|seat| !seat.is_computer()).map(|seat| seat.player.id)
            }
            Respondent::Referee => self.referee,
        };
        respondents.iter().filter_map(person).collect()
    }

    /// Whether it is a question for a referee who has left, which any GM can answer.
    pub fn wants_a_gm(&self, respondents: &[Respondent]) -> bool {
        respondents.contains(&Respondent::Referee) && self.people(respondents).is_empty()
    }

    /// Whom a question pings. If it wants a GM, the players, who can fetch one.
    pub fn called(&self, respondents: &[Respondent]) -> Vec<UserId> {
        match self.wants_a_gm(respondents) {
            true => self.players().map(|seat| seat.player.id).collect(),
            false => self.people(respondents),
        }
    }

    /// Whether they play in it or referee it.
    pub fn has_teller(&self, user: UserId) -> bool {
        self.referee == Some(user) || self.players().any(|seat| seat.player.id == user)
    }

    /// The people who are playing.
    pub fn players(&self) -> impl Iterator<Item = &Seat> {
        self.seated().filter(|seat| !seat.is_computer())
    }

    pub fn seated(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| !seat.is_vacated)
    }
}

impl Db<'_> {
    /// The finished matches whose results become final when one starts with this fighter: the channel's last, and
    /// unless it is practice, any other in the server that had them.
    pub fn superseded(
        &self,
        server: ServerId,
        channel: ChannelId,
        fighter: &str,
        is_practice: bool,
    ) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches WHERE server = ?1 AND finished AND NOT sealed
                   AND (channel = ?2 OR NOT ?4 AND EXISTS (SELECT 1 FROM seats WHERE match_id = id AND fighter = ?3))";
        self.all(sql, (server, channel, fighter, is_practice), |row| row.get(0))
    }

    pub fn create_match(
        &self,
        server: ServerId,
        channel: ChannelId,
        lineup: &Lineup,
        seats: Vec<Seat>,
    ) -> Result<Match> {
        let &Lineup { referee, pace, purpose, engagement, campaign, .. } = lineup;
        let (is_practice, is_guided) = (purpose != Purpose::Earnest, purpose == Purpose::Primer);
        let lessons = matches!(purpose, Purpose::Lesson | Purpose::Primer).then(Vec::new);
        let sql = "INSERT INTO matches (server, channel, referee, pace, practice, lessons, guided, season, number, scene, campaign) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let (season, number, scene) =
            (engagement.map(|it| it.season), engagement.map(|it| it.number), engagement.map(|it| it.scene));
        let given = lessons.as_ref().map(Json);
        let id = MatchId(self.insert(
            sql,
            (
                server,
                channel,
                referee,
                Json(pace),
                is_practice,
                given,
                is_guided,
                season,
                number,
                scene,
                campaign,
            ),
        )?);
        seats.iter().try_for_each(|seat| self.save_seat(id, seat))?;
        Ok(Match {
            id,
            server,
            channel,
            referee,
            pace,
            is_practice,
            lessons,
            is_guided,
            engagement,
            campaign,
            finished: false,
            sealed: false,
            seats,
        })
    }

    pub fn save_seat(&self, id: MatchId, seat: &Seat) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO seats (match_id, seat, user, name, fighter, misses, prompted, vacated) VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        self.change(
            sql,
            (
                id,
                seat.id.0,
                seat.player.id,
                &seat.player.name,
                &seat.fighter,
                seat.misses,
                seat.has_been_prompted,
                seat.is_vacated,
            ),
        )
        .map(drop)
    }

    /// What can change in the course of a match, apart from its seats.
    pub fn save_match(&self, table: &Match) -> Result<()> {
        let sql = "UPDATE matches SET finished = ?, referee = ?, pace = ?, lessons = ? WHERE id = ?";
        self.change(
            sql,
            (table.finished, table.referee, Json(table.pace), table.lessons.as_ref().map(Json), table.id),
        )
        .map(drop)
    }

    pub fn find_match(&self, id: MatchId) -> Result<Option<Match>> {
        Ok(self.matches("id = ?", [id])?.pop())
    }

    pub fn latest_match(&self, channel: ChannelId) -> Result<Option<Match>> {
        Ok(self.matches_in(channel, 1)?.pop())
    }

    /// The newest first.
    pub fn matches_in(&self, channel: ChannelId, most: u32) -> Result<Vec<Match>> {
        self.matches("channel = ? ORDER BY id DESC LIMIT ?", (channel, most))
    }

    pub fn season_matches(&self, season: SeasonId) -> Result<Vec<Match>> {
        self.matches("season = ? ORDER BY id", [season])
    }

    pub fn adventures(&self, campaign: CampaignId) -> Result<Vec<Match>> {
        self.matches("campaign = ? ORDER BY id", [campaign])
    }

    pub fn running_adventures(&self, campaign: CampaignId) -> Result<Vec<Match>> {
        self.matches("campaign = ? AND NOT finished ORDER BY id", [campaign])
    }

    /// Makes its result final. One that is void is also taken out of its season.
    pub fn seal_match(&self, id: MatchId, is_void: bool) -> Result<()> {
        self.change(
            "UPDATE matches SET finished = TRUE, sealed = TRUE, season = iif(?, NULL, season) WHERE id = ?",
            (is_void, id),
        )?;
        self.forget_pending(id)
    }

    pub fn all_matches(&self) -> Result<Vec<Match>> {
        self.matches("TRUE ORDER BY id", [])
    }

    /// Those that someone plays in or referees, and that are not yet sealed.
    pub fn matches_of(&self, server: ServerId, user: UserId) -> Result<Vec<Match>> {
        let involved = "SELECT match_id FROM seats WHERE user = ?2 AND NOT vacated UNION SELECT id FROM matches WHERE server = ?1 AND referee = ?2 AND NOT sealed";
        self.matches(
            &format!("id IN ({involved}) AND server = ?1 AND NOT sealed ORDER BY id"),
            (server, user),
        )
    }

    /// Those that are running.
    pub fn matches_starring(&self, server: ServerId, fighter: &str) -> Result<Vec<Match>> {
        let seated = "SELECT 1 FROM seats WHERE match_id = id AND fighter = ?2 AND NOT vacated";
        self.matches(
            &format!("server = ?1 AND NOT finished AND NOT sealed AND EXISTS ({seated}) ORDER BY id"),
            (server, fighter),
        )
    }

    /// The latest that are over, other than for practice and in campaigns.
    pub fn matches_fought_by(&self, server: ServerId, fighter: &str, most: u32) -> Result<Vec<Match>> {
        let seated = "SELECT 1 FROM seats WHERE match_id = id AND fighter = ?2";
        self.matches(
            &format!("server = ?1 AND finished AND NOT practice AND campaign IS NULL AND EXISTS ({seated}) ORDER BY id DESC LIMIT ?3"),
            (server, fighter, most),
        )
    }

    fn matches(&self, condition: &str, params: impl rusqlite::Params) -> Result<Vec<Match>> {
        let with_seats = |found: Match| {
            let seats =
                self.all("SELECT * FROM seats WHERE match_id = ? ORDER BY seat", [found.id], read_seat)?;
            Ok(Match { seats, ..found })
        };
        self.all(&format!("SELECT * FROM matches WHERE {condition}"), params, read_match)?
            .into_iter()
            .map(with_seats)
            .collect()
    }
}

fn read_seat(row: &Row) -> rusqlite::Result<Seat> {
    Ok(Seat {
        id: SeatId(row.get("seat")?),
        player: Person { id: row.get("user")?, name: row.get("name")? },
        fighter: row.get("fighter")?,
        misses: row.get("misses")?,
        has_been_prompted: row.get("prompted")?,
        is_vacated: row.get("vacated")?,
    })
}

fn read_match(row: &Row) -> rusqlite::Result<Match> {
    Ok(Match {
        id: row.get("id")?,
        server: row.get("server")?,
        channel: row.get("channel")?,
        referee: row.get("referee")?,
        pace: json(row, "pace")?,
        lessons: row.get::<_, Option<Json<_>>>("lessons")?.map(|Json(lessons)| lessons),
        is_practice: row.get("practice")?,
        is_guided: row.get("guided")?,
        engagement: match row.get("season")? {
            Some(season) => Some(Engagement { season, number: row.get("number")?, scene: row.get("scene")? }),
            None => None,
        },
        campaign: row.get("campaign")?,
        finished: row.get("finished")?,
        sealed: row.get("sealed")?,
        seats: Vec::new(),
    })
}

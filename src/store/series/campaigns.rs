//! Campaigns, and the characters that each holds.

use rusqlite::Row;
use serde::{Deserialize, Serialize};

use crate::ids::{CampaignId, ChannelId, MemberId, ServerId, UserId};
use crate::rules::campaign::{Character, Condition};
use crate::rules::career::Progress;
use crate::rules::{Pinned, Text};
use crate::store::columns::{Json, json};
use crate::store::{Db, Error, Result};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    pub name: String,
    /// With its optional rules.
    pub ruleset: String,
    pub premises: Vec<Text>,
    /// How many have been called.
    pub milestones: u32,
}

#[derive(Debug, Clone)]
pub struct SavedCampaign {
    pub id: CampaignId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub is_ended: bool,
    pub campaign: Campaign,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Member {
    pub id: MemberId,
    pub campaign: CampaignId,
    pub name: String,
    pub is_npc: bool,
    pub player: Option<UserId>,
    /// Whether their player has stepped out, so that no new adventure seats them.
    pub is_away: bool,
    pub character: Character,
    pub progress: Option<Progress>,
    /// The file that their sheet was last read from, in a game where a milestone is spent on the whole of it.
    pub file: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    condition: Option<Condition>,
    progress: Option<Progress>,
    file: Option<String>,
}

impl Member {
    /// It has no id until it is saved.
    pub fn new(campaign: CampaignId, name: String, character: Character) -> Self {
        let (id, (player, progress, file)) = (MemberId(0), Default::default());
        Self { id, campaign, name, is_npc: false, player, is_away: false, character, progress, file }
    }
}

impl Db<'_> {
    pub fn create_campaign(
        &self,
        (server, channel): (ServerId, ChannelId),
        campaign: Campaign,
        rules: &Pinned,
    ) -> Result<SavedCampaign> {
        let sql = "INSERT INTO campaigns (server, channel, rules, campaign) VALUES (?, ?, ?, ?)";
        let id = CampaignId(self.insert(sql, (server, channel, self.keep_content(rules)?, Json(&campaign)))?);
        Ok(SavedCampaign { id, server, channel, is_ended: false, campaign })
    }

    pub fn save_campaign(&self, saved: &SavedCampaign) -> Result<()> {
        let sql = "UPDATE campaigns SET ended = ?, campaign = ? WHERE id = ?";
        self.change(sql, (saved.is_ended, Json(&saved.campaign), saved.id)).map(drop)
    }

    pub fn campaign(&self, id: CampaignId) -> Result<Option<SavedCampaign>> {
        self.one("SELECT * FROM campaigns WHERE id = ?", [id], read_campaign)
    }

    /// The oldest first. With no server, all of them.
    pub fn campaigns(&self, server: Option<ServerId>) -> Result<Vec<SavedCampaign>> {
        self.all(
            "SELECT * FROM campaigns WHERE ?1 IS NULL OR server = ?1 ORDER BY id",
            [server],
            read_campaign,
        )
    }

    pub fn campaign_rules(&self, id: CampaignId) -> Result<Pinned> {
        let sql = "SELECT digest FROM campaigns JOIN content ON content.id = rules WHERE campaigns.id = ?";
        self.content(sql, [id])?.pop().ok_or(Error::Incomplete)
    }

    /// In the order in which they came.
    pub fn members(&self, id: CampaignId) -> Result<Vec<Member>> {
        self.members_where("campaign = ?", [id])
    }

    pub fn member(&self, id: MemberId) -> Result<Option<Member>> {
        Ok(self.members_where("id = ?", [id])?.pop())
    }

    pub fn member_named(&self, id: CampaignId, name: &str, is_npc: bool) -> Result<Option<Member>> {
        Ok(self.members_where("campaign = ? AND name = ? AND npc = ?", (id, name, is_npc))?.pop())
    }

    fn members_where(&self, condition: &str, params: impl rusqlite::Params) -> Result<Vec<Member>> {
        let read = |row: &Row| {
            let columns =
                (row.get("id")?, row.get("campaign")?, row.get("name")?, row.get("npc")?, row.get("user")?);
            Ok((columns, row.get("away")?, row.get::<_, i64>("sheet")?, json::<Record>(row, "record")?))
        };
        let whole =
            |((id, campaign, name, is_npc, player), is_away, sheet, Record { condition, progress, file })| {
                let sheet = self
                    .content("SELECT digest FROM content WHERE id = ?", [sheet])?
                    .pop()
                    .ok_or(Error::Incomplete)?;
                Ok(Member {
                    id,
                    campaign,
                    name,
                    is_npc,
                    player,
                    is_away,
                    character: Character { sheet, condition },
                    progress,
                    file,
                })
            };
        let sql = format!("SELECT * FROM campaign_members WHERE {condition} ORDER BY id");
        self.all(&sql, params, read)?.into_iter().map(whole).collect()
    }

    pub fn save_member(&self, member: &mut Member) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO campaign_members (id, campaign, name, npc, user, away, sheet, record) \
                   VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?)";
        let Member { id, campaign, name, is_npc, player, is_away, character, progress, file } =
            member.clone();
        let (sheet, record) =
            (self.keep_content(&character.sheet)?, Record { condition: character.condition, progress, file });
        member.id =
            MemberId(self.insert(sql, (id, campaign, name, is_npc, player, is_away, sheet, Json(record)))?);
        Ok(())
    }
}

fn read_campaign(row: &Row) -> rusqlite::Result<SavedCampaign> {
    Ok(SavedCampaign {
        id: row.get("id")?,
        server: row.get("server")?,
        channel: row.get("channel")?,
        is_ended: row.get("ended")?,
        campaign: json(row, "campaign")?,
    })
}

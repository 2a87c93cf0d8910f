//! A server's campaigns: which one is meant, keeping its pinned card current, and which part serves each request. A campaign
//! holds its characters between matches. Each match of it is one adventure, in one channel, of any number of scenes.

mod adventure;
mod joining;
mod lore;
mod milestones;
mod show;

pub use self::lore::Lore;

use super::setup::lineup::named;
use super::transaction::{Handler, Transaction};
use super::{Reply, Result};
use crate::address::CampaignPress;
use crate::commands::{InCampaign, Options, PREMISES};
use crate::ids::CampaignId;
use crate::rules::Pinned;
use crate::rules::career::Career;
use crate::store::{self, Campaign, Match, Member, Posting, SavedCampaign};
use crate::view::{CampaignDenial, CampaignView, Denial};
use crate::{limits, names};

/// A campaign with all that it holds.
pub struct Company {
    saved: SavedCampaign,
    rules: Pinned,
    members: Vec<Member>,
    running: Vec<Match>,
}

impl From<CampaignDenial> for super::Error {
    fn from(denial: CampaignDenial) -> Self {
        Denial::Campaign(denial).into()
    }
}

impl Company {
    fn view(&self) -> CampaignView<'_> {
        CampaignView {
            saved: &self.saved,
            rules: &self.rules,
            members: &self.members,
            running: &self.running,
        }
    }

    fn characters(&self) -> impl Iterator<Item = &Member> {
        self.view().characters()
    }

    /// The adventure that a player's character is in.
    fn whereabouts(&self, member: &Member) -> Option<&Match> {
        self.view().whereabouts(member)
    }

    fn career(&self, member: &Member) -> Result<Career> {
        Ok(Career::resume(&self.rules, &member.character.sheet, member.progress.clone())
            .ok_or(store::Error::Incomplete)?)
    }

    fn must_be_open(&self) -> Result<()> {
        if self.saved.is_ended { Err(CampaignDenial::Ended.into()) } else { Ok(()) }
    }
}

impl Transaction<'_> {
    fn company(&self, id: CampaignId) -> Result<Company> {
        let saved = self.db.campaign(id)?.ok_or(CampaignDenial::None)?;
        let (members, running) = (self.db.members(id)?, self.db.running_adventures(id)?);
        Ok(Company { saved, rules: self.db.campaign_rules(id)?, members, running })
    }

    fn show_campaign(&self, id: CampaignId) -> Result<()> {
        let company = self.company(id)?;
        let (saved, live) = (&company.saved, Some(format!("campaign:{}", id.0)));
        let pinned = Posting { live, pin: !saved.is_ended, ..Posting::plain(saved.server, saved.channel) };
        self.keep_current(&pinned, company.view().overview())
    }
}

impl Handler<'_> {
    /// The one that is named, or else this channel's, or else the only one that is open.
    fn campaign_meant(&self, options: &Options) -> Result<Company> {
        let (all, channel) = (self.tx.db.campaigns(Some(self.server()?))?, self.request.channel);
        let open = || all.iter().filter(|saved| !saved.is_ended);
        let played_here = self.tx.db.latest_match(channel)?.and_then(|table| table.campaign);
        let found = match options.text("campaign") {
            Some(typed) => {
                let name = named(
                    "campaign",
                    &typed,
                    &all.iter().map(|it| it.campaign.name.as_str()).collect::<Vec<_>>(),
                )?;
                all.iter().rfind(|saved| saved.campaign.name == name)
            }
            None => {
                let here = open()
                    .find(|it| Some(it.id) == played_here)
                    .or_else(|| open().rfind(|it| it.channel == channel));
                if here.is_none() && open().count() > 1 {
                    return Err(
                        CampaignDenial::Which(open().map(|it| it.campaign.name.clone()).collect()).into()
                    );
                }
                here.or_else(|| open().next()).or(all.last())
            }
        };
        self.tx.company(found.ok_or(CampaignDenial::None)?.id)
    }

    /// The one that a button names, which must be this server's.
    fn own_campaign(&self, id: CampaignId) -> Result<Company> {
        let (company, server) = (self.tx.company(id)?, self.server()?);
        if company.saved.server == server { Ok(company) } else { Err(CampaignDenial::None.into()) }
    }

    pub fn campaign_command(&mut self, does: InCampaign, options: &Options) -> Result<Reply> {
        let serve = match does {
            InCampaign::Create => return self.create_campaign(options),
            InCampaign::Show => return self.show_campaign(&self.campaign_meant(options)?, options),
            InCampaign::Join => Self::join_campaign,
            InCampaign::Leave => Self::leave_campaign,
            InCampaign::Scene => Self::next_scene,
            InCampaign::Milestone => Self::pick_milestone,
            InCampaign::End => {
                |handler: &mut Self, company: Company, _: &Options| handler.tell(company.view().end_warning())
            }
        };
        let company = self.campaign_meant(options)?;
        company.must_be_open()?;
        serve(self, company, options)
    }

    pub fn campaign_press(&mut self, id: CampaignId, press: CampaignPress) -> Result<Reply> {
        let (company, none) = (self.own_campaign(id)?, &Options::default());
        match press {
            CampaignPress::Show => self.show_campaign(&company, none),
            CampaignPress::Sheet(member, page) => self.members_sheet(&company, member, page),
            CampaignPress::Story => self.tell(company.view().downloads()),
            CampaignPress::Export(format) => self.download_campaign(&company, format),
            CampaignPress::Book(format, part) => self.download_book(&company, format, part),
            _ if company.saved.is_ended => Err(CampaignDenial::Ended.into()),
            CampaignPress::Join(name) => self.take_part(
                company,
                self.request.member.person.clone(),
                Some(name).filter(|it| !it.is_empty()),
            ),
            CampaignPress::Leave => self.leave_campaign(company, none),
            CampaignPress::Spend => self.spend_milestone(&company),
            CampaignPress::Milestone(place, called) => self.call_milestone(company, place, called),
            CampaignPress::End => self.end_campaign(company),
        }
    }

    fn create_campaign(&mut self, options: &Options) -> Result<Reply> {
        self.must_be_able_to_post()?;
        let (server, ruleset) = (self.server()?, self.game(options)?);
        let (name, mut open) =
            (names::one_line(&options.text("name").unwrap_or_default()), self.tx.db.campaigns(Some(server))?);
        open.retain(|saved| !saved.is_ended);
        let typed = options.text(PREMISES).unwrap_or_default();
        let mut premises: Vec<_> =
            typed.split([';', '\n']).map(names::one_line).filter(|it| !it.is_empty()).collect();
        premises.dedup();
        let rules = self
            .repertoire(&ruleset)?
            .pin(&ruleset, &[])
            .ok()
            .and_then(|mut it| it.pop())
            .ok_or(Denial::RulesChanged)?;
        match () {
            _ if name.is_empty() => return Err(Denial::BlankText.into()),
            _ if name.chars().count() > limits::NAME => return Err(Denial::TooLong(limits::NAME).into()),
            _ if premises.iter().any(|it| it.chars().count() > limits::PHRASE) => {
                return Err(Denial::TooLong(limits::PHRASE).into());
            }
            _ if premises.len() > limits::PREMISES => return Err(CampaignDenial::TooManyPremises.into()),
            _ if !premises.is_empty() && !rules.has_premises() => {
                return Err(Denial::Unused(PREMISES.to_owned()).into());
            }
            _ if open.iter().any(|saved| names::same(&saved.campaign.name, &name)) => {
                return Err(CampaignDenial::Taken(name).into());
            }
            _ if open.len() >= limits::CAMPAIGNS_ON_A_SERVER => return Err(CampaignDenial::TooMany.into()),
            _ => {}
        }
        let campaign = Campaign {
            name,
            ruleset,
            premises: premises.into_iter().map(Into::into).collect(),
            milestones: 0,
        };
        let saved = self.tx.db.create_campaign((server, self.request.channel), campaign, &rules)?;
        self.tx.show_campaign(saved.id)?;
        self.tell(self.tx.company(saved.id)?.view().created())
    }

    fn end_campaign(&mut self, mut company: Company) -> Result<Reply> {
        self.must_be_server_gm()?;
        self.must_be_able_to_post()?;
        for table in std::mem::take(&mut company.running) {
            self.end_adventure(table)?;
        }
        company.saved.is_ended = true;
        self.tx.db.save_campaign(&company.saved)?;
        self.tx.show_campaign(company.saved.id)?;
        self.tx.post(company.saved.server, company.saved.channel, company.view().ended())?;
        self.done_aside()
    }
}

//! Looking at a campaign: its card, its characters, its names for autocomplete, and its story.

use super::Company;
use crate::address::{Address, CampaignPress, Format};
use crate::commands::{List, Options};
use crate::ids::MemberId;
use crate::store::{Member, SavedCampaign};
use crate::table::play::loaded::LoadedMatch;
use crate::table::setup::lineup::named;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Reply, Result, Table};
use crate::view::{self, Book, Card, Denial, Download, Saga};

impl Handler<'_> {
    /// A campaign's NPCs are the GMs' to look up.
    fn readable<'a>(&self, company: &'a Company) -> impl Iterator<Item = &'a Member> {
        let is_gm = self.must_be_server_gm().is_ok();
        company.members.iter().filter(move |member| is_gm || !member.is_npc)
    }

    pub(super) fn show_campaign(&self, company: &Company, options: &Options) -> Result<Reply> {
        let Some(typed) = options.text("character") else { return self.tell(company.view().overview()) };
        let known: Vec<_> = self.readable(company).map(|member| member.name.as_str()).collect();
        let name = named("character in this campaign", &typed, &known)?;
        self.members_sheet(
            company,
            self.readable(company).find(|it| it.name == name).ok_or(Denial::Unreadable)?.id,
            0,
        )
    }

    pub(super) fn members_sheet(&self, company: &Company, id: MemberId, page: usize) -> Result<Reply> {
        self.tell(self.members_card(company, id, page)?)
    }

    pub(super) fn members_card(&self, company: &Company, id: MemberId, page: usize) -> Result<Card> {
        let member = self.readable(company).find(|member| member.id == id).ok_or(Denial::Unreadable)?;
        let (career, is_theirs) = (company.career(member)?, member.player == Some(self.user()));
        let may_advance =
            career.has_something_banked() && !company.saved.is_ended && (is_theirs || self.is_server_gm()?);
        Ok(company.view().sheet(member, &career.seen(is_theirs), may_advance, page))
    }

    /// For `/sheet` where a campaign is played: a character as it has them, or with no name, the user's.
    pub fn campaign_sheet(&self, name: Option<&str>) -> Result<Option<Reply>> {
        let is_here = |company: &Company| {
            let channel = self.request.channel;
            let played = self.tx.db.latest_match(channel).ok().flatten().and_then(|table| table.campaign);
            !company.saved.is_ended && (company.saved.channel == channel || played == Some(company.saved.id))
        };
        let Some(company) = self.campaign_meant(&Options::default()).ok().filter(is_here) else {
            return Ok(None);
        };
        let is_meant = |it: &&Member| name.map_or(it.player == Some(self.user()), |name| it.name == name);
        let member = company.characters().filter(is_meant).min_by_key(|member| member.is_away);
        member.map(|member| self.members_sheet(&company, member.id, 0)).transpose()
    }

    pub fn campaign_names(&self, list: List, options: &Options) -> Result<Vec<String>> {
        if list == List::Campaigns {
            return Ok(self
                .tx
                .db
                .campaigns(Some(self.server()?))?
                .into_iter()
                .rev()
                .map(|it| it.campaign.name)
                .collect());
        }
        let company = self.campaign_meant(options)?;
        match list {
            List::Members => Ok(self.readable(&company).map(|member| member.name.clone()).collect()),
            List::Milestones => Ok(company.view().milestones().into_iter().map(|(name, _)| name).collect()),
            _ => self.recruits(&company, self.user()),
        }
    }

    pub(super) fn download_campaign(&self, company: &Company, format: Format) -> Result<Reply> {
        let saga = self.tx.saga(&company.saved)?;
        Ok(Reply::File(saga.cover().fitted(), vec![saga.file(format)?]))
    }

    pub(super) fn download_book(&self, company: &Company, format: Format, part: usize) -> Result<Reply> {
        let book = self.tx.campaign_book(&company.saved)?;
        let files = match format {
            Format::Epub if !book.is_empty() => book.volumes(self.request.attachment_limit)?,
            _ => vec![book.file(format)?],
        };
        let next = |part| Address::Campaign(company.saved.id, CampaignPress::Book(format, part));
        let (card, files) = view::handed_over(book.cover(), files, part, next);
        Ok(Reply::File(card.fitted(), files))
    }
}

impl Table {
    pub fn campaigns(&self) -> Result<Vec<SavedCampaign>> {
        self.store.read(|db| Ok(db.campaigns(None)?))
    }

    pub fn export_campaign(&self, saved: &SavedCampaign, format: Format) -> Result<Download> {
        self.look(|tx| Ok(tx.saga(saved)?.file(format)?))
    }

    pub fn campaign_book(&self, saved: &SavedCampaign, format: Format) -> Result<Download> {
        self.look(|tx| Ok(tx.campaign_book(saved)?.file(format)?))
    }
}

impl Transaction<'_> {
    fn each_adventure<T>(
        &self,
        saved: &SavedCampaign,
        tell: fn(&Self, &LoadedMatch) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.db.adventures(saved.id)?.into_iter().map(|table| tell(self, &self.load(table)?)).collect()
    }

    fn saga(&self, saved: &SavedCampaign) -> Result<Saga> {
        Ok(Saga {
            id: saved.id,
            title: saved.campaign.name.clone(),
            stories: self.each_adventure(saved, Self::story)?,
        })
    }

    fn campaign_book(&self, saved: &SavedCampaign) -> Result<Book> {
        let chapters = self.each_adventure(saved, Self::chapter)?;
        Ok(Book::new(("campaign", saved.id.0), &saved.campaign.name, chapters, Vec::new()))
    }
}

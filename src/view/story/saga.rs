//! A campaign's adventures, one after another, as one story.

use maud::html;
use serde_json::json;

use super::Story;
use crate::address::Format;
use crate::ids::CampaignId;
use crate::names;
use crate::view::markup::{bold, escape};
use crate::view::web::page;
use crate::view::{Card, ChapterDenial, Denial, Download};

pub struct Saga {
    pub id: CampaignId,
    /// Plain text.
    pub title: String,
    /// In the order in which they began.
    pub stories: Vec<Story>,
}

impl Saga {
    pub fn cover(&self) -> Card {
        Card::note(format!("📖 The story of {}.", bold(&self.title)))
    }

    pub fn file(&self, format: Format) -> Result<Download, Denial> {
        let parts = (1..)
            .zip(&self.stories)
            .map(|(number, it)| (format!("Adventure {number}: {}", it.setting.arena), it));
        let (extension, text) = match format {
            Format::Markdown => {
                let body: String =
                    parts.map(|(title, story)| format!("\n{}", story.markdown(2, &title))).collect();
                ("md", format!("# {}\n{body}", escape(&self.title)).replace('\u{200b}', ""))
            }
            Format::Html => {
                let body = html! { h1 { (self.title) } @for (place, (title, story)) in parts.enumerate() { (story.headed(&title, place == 0)) } };
                ("html", page(&self.title, &body))
            }
            Format::Json => {
                let adventures: Vec<_> = self.stories.iter().map(Story::json).collect();
                (
                    "json",
                    format!(
                        "{:#}\n",
                        json!({ "campaign": self.id.0, "title": names::visible(&self.title), "adventures": adventures })
                    ),
                )
            }
            Format::Epub => return Err(ChapterDenial::NoLogAsEpub.into()),
        };
        let name = format!("campaign-{}-{}.{extension}", self.id.0, names::slug(&self.title));
        Ok(Download::text(name, names::visible(&text)))
    }
}

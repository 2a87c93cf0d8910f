//! What `neobowl doctor` asks of Discord: who the bot is, and whether each kind of request that it relies on works.

use serde_json::{Value, json};
use serenity::all::{ChannelId, Http, LightMethod, MessageId, Request, Route};

use super::connection::{Error, Failure, call, fetch, http, order};
use super::send;
use super::wire::Message;
use crate::ids::Time;
use crate::settings::Settings;
use crate::view::{Card, Panel, Picture};

const INVITE: &str = "https://discord.com/oauth2/authorize";

/// View Channel, Send Messages, Embed Links, Attach Files, Read Message History, Create Public Threads,
/// Send Messages in Threads, and Pin Messages, which serenity has no name for.
const PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 16 | 1 << 35 | 1 << 38 | 1 << 51;

/// The type of the notice that Discord posts when a message is pinned.
const PIN_NOTICE: u64 = 6;

pub struct Identity {
    pub name: String,
    pub invite: String,
    pub warnings: Vec<String>,
}

/// What was tried, and why it failed if it did.
pub type Finding = (&'static str, Result<(), String>);

async fn get(http: &Http, route: Route<'_>) -> Result<Value, Failure> {
    fetch(http, Request::new(route, LightMethod::Get)).await
}

/// It proves that the token works.
pub fn identify(settings: &Settings) -> Result<Identity, Error> {
    let http = http(settings)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let (user, mut warnings) = (get(&http, Route::UserMe).await?, Vec::new());
        let application = get(&http, Route::Oauth2ApplicationCurrent).await.unwrap_or_else(|failure| {
            warnings.push(format!("the application's settings could not be checked ({failure})."));
            Value::Null
        });
        if let Some(url) = application["interactions_endpoint_url"].as_str().filter(|url| !url.is_empty()) {
            warnings.push(format!("Discord sends every command and press to {url}, so the bot hears none. Clear Interactions Endpoint URL on the application's General Information page."));
        }
        if application["bot_public"] == true {
            warnings.push("anyone can add this bot to their server, and you would be keeping their data. Unless you want that, turn off Public Bot on its Bot page.".to_owned());
        }
        // A bot has its application's id, unless it is very old.
        let id = application["id"].as_str().or(user["id"].as_str()).unwrap_or_default();
        let invite = format!("{INVITE}?client_id={id}&scope=bot+applications.commands&permissions={PERMISSIONS}");
        Ok(Identity { name: user["username"].as_str().unwrap_or_default().to_owned(), invite, warnings })
    })
}

pub fn rehearse(settings: &Settings, channel: u64) -> Result<Vec<Finding>, Error> {
    let http = &http(settings)?;
    let mut rehearsal =
        Rehearsal { http, channel: ChannelId::new(channel), findings: Vec::new(), posted: Vec::new() };
    tokio::runtime::Runtime::new()?.block_on(rehearsal.run());
    Ok(rehearsal.findings)
}

struct Rehearsal<'a> {
    http: &'a Http,
    channel: ChannelId,
    findings: Vec<Finding>,
    posted: Vec<(ChannelId, MessageId)>,
}

fn card(text: &str, picture: Option<Picture>) -> Card {
    Card::of(Panel {
        text: format!("A check by whoever hosts this bot: {text}. It is about to be deleted."),
        picture,
        ..Panel::default()
    })
}

impl Rehearsal<'_> {
    async fn run(&mut self) {
        let needs = "Check the channel's id, and that the bot's role has View Channel, Send Messages and Embed Links there";
        let Some(plain) = self.post("a post", self.channel, &card("a post", None), needs).await else {
            return;
        };
        let picture = Some(Picture::emblem("neobowl", 0x58_65_f2));
        if let Some(id) = self
            .post(
                "a picture",
                self.channel,
                &card("a picture", picture.clone()),
                "Give its role Attach Files",
            )
            .await
        {
            self.edit(id, &card("an edit", picture)).await;
        }
        self.pin(plain).await;
        let thread = send::open_thread(self.http, self.channel, plain, "A check").await;
        let thread = self.note(
            "a thread",
            thread,
            "Give its role Create Public Threads, and name a channel that is not a thread",
        );
        if let Some(thread) = thread {
            self.post(
                "a post in the thread",
                thread,
                &card("a thread", None),
                "Give its role Send Messages in Threads",
            )
            .await;
        }
        self.clean_up(thread).await;
    }

    fn note<T>(&mut self, what: &'static str, tried: Result<T, Failure>, remedy: &str) -> Option<T> {
        let finding = tried.as_ref().map(drop).map_err(|failure| {
            format!(
                "{failure}. {}.",
                if failure.is_passing() { "That may pass, so try again" } else { remedy }
            )
        });
        self.findings.push((what, finding));
        tried.ok()
    }

    async fn post(
        &mut self,
        what: &'static str,
        channel: ChannelId,
        card: &Card,
        remedy: &str,
    ) -> Option<MessageId> {
        let nonce = format!("{}-{}", self.findings.len(), Time::now().0);
        let posted = send::post(self.http, channel, Message::with_pictures(card).await, nonce).await;
        self.note(what, posted, remedy).inspect(|&id| self.posted.push((channel, id)))
    }

    async fn edit(&mut self, message_id: MessageId, card: &Card) {
        let edited =
            call(self.channel.edit_message(self.http, message_id, Message::keeping_picture(card).edit()))
                .await;
        let kept = edited.map_err(|failure| format!("{failure}.")).and_then(|message| {
            let image = message.embeds.first().and_then(|embed| embed.image.as_ref());
            let lost = "the picture was lost, as pinned boards' maps will be. Please report this.";
            image.filter(|image| image.url.starts_with("http")).map(drop).ok_or(lost.to_owned())
        });
        self.findings.push(("an edit that keeps the picture", kept));
    }

    async fn pin(&mut self, id: MessageId) {
        let (http, channel_id) = (self.http, self.channel);
        let pinned = call(http.pin_message(channel_id, id, None)).await;
        if self
            .note(
                "a pin",
                pinned,
                "Give its role Pin Messages, and check that the channel has room for a pin",
            )
            .is_none()
        {
            return;
        }
        let later = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Get)
            .params(Some(vec![("after", id.to_string())]));
        let later = fetch(http, later).await.unwrap_or_default();
        let is_its_notice =
            |it: &&Value| it["type"] == PIN_NOTICE && it["message_reference"]["message_id"] == id.to_string();
        let notices = later.as_array().into_iter().flatten().filter(is_its_notice);
        self.posted.extend(notices.filter_map(|it| Some((channel_id, it["id"].as_str()?.parse().ok()?))));
    }

    /// Deleting a thread takes a permission that the bot has no other use for, so it may have to be archived instead.
    async fn clean_up(&mut self, thread: Option<ChannelId>) {
        let mut deleted = Ok(());
        for &(channel, id) in self.posted.iter().rev() {
            deleted = deleted.and(call(self.http.delete_message(channel, id, None)).await);
        }
        self.note("a delete", deleted, "Delete the check's messages by hand");
        let Some(thread) = thread else { return };
        match order(self.http.delete_channel(thread, None)).await {
            Ok(()) => self.findings.push(("deleting the thread", Ok(()))),
            Err(_) => {
                let archived = order(self.http.edit_thread(thread, &json!({ "archived": true }), None)).await;
                self.note(
                    "archiving the empty thread, which only a moderator can delete",
                    archived,
                    "Delete it by hand",
                );
            }
        }
    }
}

//! Cards and forms as the bodies of Discord's requests.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateEmbedAuthor, CreateEmbedFooter, CreateInputText, CreateInteractionResponseFollowup,
    CreateInteractionResponseMessage, CreateMessage, CreateModal, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, EditAttachments, EditInteractionResponse, EditMessage, InputTextStyle, Nonce,
};

use crate::view::{Button, Card, Download, Form, Panel, Row, Style, Tone, Voice};

/// A card, ready for whichever of serenity's builders its request takes. Only those can number several files.
pub struct Message {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    /// In an edit, these take the place of what is there. With `None`, that stays.
    files: Option<Vec<CreateAttachment>>,
    /// Always sent: without it, Discord would ping whoever the text happens to mention.
    pings: CreateAllowedMentions,
}

/// The builders have these methods alike, and no trait in common.
macro_rules! filled {
    ($builder:ty, $message:ident) => {
        <$builder>::new()
            .content($message.content)
            .embeds($message.embeds)
            .components($message.components)
            .allowed_mentions($message.pings)
    };
}

impl Message {
    /// Without its pictures.
    pub fn of(card: &Card) -> Self {
        Self { files: Some(Vec::new()), ..Self::worded(card, false) }
    }

    pub async fn with_pictures(card: &Card) -> Self {
        let mut files = Vec::new();
        for picture in card.pictures() {
            let Some(png) = super::drawing::png(picture).await else { return Self::of(card) };
            files.push(CreateAttachment::bytes(&*png, picture.file_name()).description(picture.alt_text()));
        }
        Self { files: Some(files), ..Self::worded(card, true) }
    }

    /// An edit of a message that has this card's picture already.
    pub fn keeping_picture(card: &Card) -> Self {
        Self::worded(card, true)
    }

    pub fn with_files(card: &Card, files: &[Download]) -> Self {
        let files = files.iter().map(|file| CreateAttachment::bytes(&*file.bytes, &file.name));
        Self { files: Some(files.collect()), ..Self::of(card) }
    }

    fn worded(card: &Card, shows_picture: bool) -> Self {
        Self {
            content: card.text.clone(),
            embeds: card.panels.iter().map(|panel| embed(panel, shows_picture)).collect(),
            components: components(&card.rows),
            files: None,
            pings: CreateAllowedMentions::new().users(card.pings.iter().map(|user| user.0 as u64)),
        }
    }

    /// For a few minutes, Discord posts one message however often it is sent with this nonce.
    pub fn post(self, nonce: String) -> CreateMessage {
        filled!(CreateMessage, self)
            .files(self.files.unwrap_or_default())
            .nonce(Nonce::String(nonce))
            .enforce_nonce(true)
    }

    /// As little as is sure to be accepted, for a nonce that Discord has seen.
    pub fn bare_post(&self, nonce: &str) -> Value {
        let content = if self.content.is_empty() { "…" } else { &self.content };
        json!({ "content": content, "nonce": nonce, "enforce_nonce": true, "allowed_mentions": CreateAllowedMentions::new() })
    }

    pub fn edit(self) -> EditMessage {
        let edit = filled!(EditMessage, self);
        let Some(files) = self.files else { return edit };
        edit.attachments(replacing(files))
    }

    pub fn response(self) -> CreateInteractionResponseMessage {
        filled!(CreateInteractionResponseMessage, self).files(self.files.unwrap_or_default())
    }

    pub fn late_response(self) -> EditInteractionResponse {
        filled!(EditInteractionResponse, self).attachments(replacing(self.files.unwrap_or_default()))
    }

    pub fn follow_up(self) -> CreateInteractionResponseFollowup {
        filled!(CreateInteractionResponseFollowup, self).files(self.files.unwrap_or_default())
    }
}

fn replacing(files: Vec<CreateAttachment>) -> EditAttachments {
    files.into_iter().fold(EditAttachments::new(), EditAttachments::add)
}

/// An edit that changes the controls and nothing else. Serenity's builder would also remove the attachments.
pub fn controls(rows: impl Serialize) -> Value {
    json!({ "components": rows, "allowed_mentions": CreateAllowedMentions::new() })
}

pub fn components(rows: &[Row]) -> Vec<CreateActionRow> {
    Row::shown(rows).iter().enumerate().map(|(place, row)| action_row(place, row)).collect()
}

fn embed(panel: &Panel, shows_picture: bool) -> CreateEmbed {
    let colour: u32 = match panel.tone {
        Tone::Story => 0xd9_48_3b,
        Tone::Board => 0x58_65_f2,
        Tone::Ruling => 0x9b_59_b6,
        Tone::Victory => 0xf1_c4_0f,
    };
    let colour = panel.voice.as_ref().map_or(colour, |voice| voice.colour);
    let mut embed =
        CreateEmbed::new().colour(colour).fields(panel.fields.iter().map(|(name, text)| (name, text, false)));
    if !panel.title.is_empty() {
        embed = embed.title(&panel.title);
    }
    if !panel.text.is_empty() {
        embed = embed.description(&panel.text);
    }
    if let Some(picture) = panel.picture.as_ref().filter(|_| shows_picture) {
        embed = embed.attachment(picture.file_name());
    }
    if let Some(Voice { name, portrait: Some(portrait), .. }) = &panel.voice {
        let (author, url) = (CreateEmbedAuthor::new(name), format!("attachment://{}", portrait.file_name()));
        embed = match (panel.title.is_empty(), shows_picture) {
            (true, true) => embed.author(author.icon_url(url)),
            (true, false) => embed.author(author),
            (false, true) => embed.thumbnail(url),
            (false, false) => embed,
        };
    }
    if panel.footer.is_empty() { embed } else { embed.footer(CreateEmbedFooter::new(&panel.footer)) }
}

fn action_row(place: usize, row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        // Each option's value is a whole address, so the menu's own id only has to be unique.
        Row::Menu { prompt, options } => {
            let kind = CreateSelectMenuKind::String { options: options.iter().map(option).collect() };
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(format!("menu:{place}"), kind).placeholder(prompt),
            )
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain | Style::Unlisted => ButtonStyle::Secondary,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(&button.address).label(&button.label).style(style)
}

fn option(button: &Button) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(&button.label, &button.address)
        .default_selection(button.style == Style::Main);
    if button.note.is_empty() { option } else { option.description(&button.note) }
}

pub fn modal(form: &Form) -> CreateModal {
    let rows = form.inputs.iter().map(|input| {
        let style = if input.is_prose { InputTextStyle::Paragraph } else { InputTextStyle::Short };
        let text = CreateInputText::new(style, &input.label, &input.id)
            .placeholder(&input.hint)
            .max_length(input.limit as u16)
            .required(input.required);
        CreateActionRow::InputText(if input.value.is_empty() { text } else { text.value(&input.value) })
    });
    CreateModal::new(&form.address, &form.title).components(rows.collect())
}

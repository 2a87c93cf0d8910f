//! Cards and forms as the bodies of Discord's requests.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateEmbedFooter, CreateInputText, CreateModal, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, InputTextStyle, MessageFlags,
};

use crate::view::{Button, Card, Download, Form, Panel, Row, Style, Tone};

/// One shape for a new message, an edit and a reply. Serenity has a builder for each, and the one
/// for updating a message would also remove its attachments.
#[derive(Serialize)]
pub struct Message {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<Vec<CreateEmbed>>,
    components: Vec<CreateActionRow>,
    /// In an edit, these take the place of what is there. Left out, that stays.
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Vec<CreateAttachment>>,
    /// Always sent: without it, Discord would ping whoever the text happens to mention.
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    once: Option<Nonce>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

impl Message {
    /// Without its picture.
    pub fn of(card: &Card) -> Self {
        Self { attachments: Some(Vec::new()), ..Self::worded(card, false) }
    }

    pub async fn with_picture(card: &Card) -> Self {
        let Some(picture) = card.picture().cloned() else { return Self::of(card) };
        let draw = move || {
            Some(
                CreateAttachment::bytes(&*picture.png()?, picture.file_name())
                    .description(picture.alt_text()),
            )
        };
        match tokio::task::spawn_blocking(draw).await {
            Ok(Some(file)) => Self { attachments: Some(vec![file]), ..Self::worded(card, true) },
            _ => Self::of(card),
        }
    }

    /// An edit of a message that has this card's picture already.
    pub fn keeping_picture(card: &Card) -> Self {
        Self::worded(card, true)
    }

    pub fn with_file(card: &Card, file: &Download) -> Self {
        Self {
            attachments: Some(vec![CreateAttachment::bytes(file.text.as_bytes(), &file.name)]),
            ..Self::of(card)
        }
    }

    /// They are uploaded beside it.
    pub fn files(&self) -> Vec<CreateAttachment> {
        self.attachments.clone().unwrap_or_default()
    }

    fn worded(card: &Card, shows_picture: bool) -> Self {
        Self {
            content: Some(card.text.clone()),
            embeds: Some(card.panels.iter().map(|panel| embed(panel, shows_picture)).collect()),
            allowed_mentions: CreateAllowedMentions::new().users(card.pings.iter().map(|user| user.0 as u64)),
            ..Self::controls(&card.rows)
        }
    }

    /// An edit that changes the controls and nothing else.
    pub fn controls(rows: &[Row]) -> Self {
        let components = rows.iter().enumerate().map(|(place, row)| action_row(place, row)).collect();
        Self {
            content: None,
            embeds: None,
            components,
            attachments: None,
            allowed_mentions: CreateAllowedMentions::new(),
            flags: None,
            once: None,
        }
    }

    pub fn private(self) -> Self {
        Self { flags: Some(MessageFlags::EPHEMERAL), ..self }
    }

    /// For a few minutes, Discord posts one message however often it is sent with this nonce.
    pub fn once(self, nonce: String) -> Self {
        Self { once: Some(Nonce { nonce, enforce_nonce: true }), ..self }
    }
}

fn embed(panel: &Panel, shows_picture: bool) -> CreateEmbed {
    let colour: u32 = match panel.tone {
        Tone::Story => 0xd9_48_3b,
        Tone::Board => 0x58_65_f2,
        Tone::Ruling => 0x9b_59_b6,
        Tone::Victory => 0xf1_c4_0f,
    };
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
        Style::Plain => ButtonStyle::Secondary,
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

//! A chapter in Discord: its pages, and for a GM, the form that rewords, cuts or adds a passage.

use super::{Chapter, Paragraph};
use crate::address::{Address, ChapterPress, Format};
use crate::ids::Spot;
use crate::limits;
use crate::view::markup::{escape, italic};
use crate::view::{Button, Card, Denial, Form, Input, Panel, Row, Tone, fit, markdown, menu};

/// A few screens of a phone.
const PAGE: usize = 2400;

pub const LONGEST_PASSAGE: usize = fit::FORM_TEXT;

#[derive(Debug, Clone, PartialEq)]
pub enum ChapterDenial {
    NoJson,
    NoLogAsEpub,
    NoChapters,
    /// An option of `/edit` that corrects the log came with one that polishes the chapter.
    Mixed,
    Gone,
    TooLongForAForm,
    /// With the most bytes that a file may have.
    TooLarge(usize),
}

impl From<ChapterDenial> for Denial {
    fn from(denial: ChapterDenial) -> Self {
        Self::Chapter(denial)
    }
}

impl ChapterDenial {
    pub(in crate::view) fn words(&self) -> String {
        match self {
            Self::NoJson => "A chapter or a book comes as Markdown, HTML or EPUB. JSON is only for the full log.".into(),
            Self::NoLogAsEpub => "The full log comes as Markdown, HTML or JSON. EPUB is for the chapter.".into(),
            Self::NoChapters => "No match of it has been played here yet, so there is no book.".into(),
            Self::Mixed => "Change one thing at a time: the `title`, or a `passage` with `text` or `remove`, or new `text` to go `after` a passage. Leave out `which`, which is for correcting the log itself.".into(),
            Self::Gone => "The chapter has no such passage. `/log chapter:True` shows them with their numbers.".into(),
            Self::TooLongForAForm => "That passage is too long for a form. `/edit passage:` can still replace it with `text`, or `remove` it.".into(),
            Self::TooLarge(limit) => format!("Part of that is over the {} KiB that a file may have here. The host can get it with `neobowl export`.", limit >> 10),
        }
    }
}

impl Chapter {
    fn button(&self, label: impl Into<String>, press: ChapterPress) -> Button {
        Button::new(label, &Address::Chapter(self.id, press))
    }

    /// Never empty. A GM also sees what has been cut.
    fn pages(&self, is_for_a_gm: bool) -> Vec<Vec<(usize, &Paragraph)>> {
        let (mut pages, mut room) = (vec![Vec::new()], PAGE);
        for (number, passage) in self.passages().filter(|(_, it)| is_for_a_gm || !it.text.is_empty()) {
            let (width, held) =
                (fit::width(&passage.text).max(fit::OPTION), pages.last().map_or(0, Vec::len));
            if held > 0 && width > room {
                pages.push(Vec::new());
                room = PAGE;
            }
            room = room.saturating_sub(width);
            pages.last_mut().into_iter().for_each(|page| page.push((number, passage)));
        }
        pages
    }

    /// The page that a GM finds it on.
    pub fn page_of(&self, spot: Spot) -> usize {
        self.pages(true).iter().position(|page| page.iter().any(|(_, it)| it.spot == spot)).unwrap_or(0)
    }

    /// `page` may be past the last.
    pub fn card(&self, page: usize, is_for_a_gm: bool) -> Card {
        let pages = self.pages(is_for_a_gm);
        let (last, page) = (pages.len() - 1, page.min(pages.len() - 1));
        let mut lines = Vec::from_iter(self.billing.as_deref().filter(|_| page == 0).map(italic));
        for (place, &(number, passage)) in pages[page].iter().enumerate() {
            lines.extend(
                (place > 0 && pages[page][place - 1].1.section != passage.section).then(|| "⁂".to_owned()),
            );
            lines.push(match (is_for_a_gm, passage.text.as_str()) {
                (false, text) => text.to_owned(),
                (true, "") => format!("`{number}` ✂️ {}", markdown::struck(&escape(&passage.label()))),
                (true, text) => super::teller::joined(format!("`{number}`"), text),
            });
        }
        let panel = Panel {
            title: format!("📕 {}", escape(self.title())),
            footer: format!("Match #{} · page {} of {}", self.id.0, page + 1, last + 1),
            ..Panel::lines(Tone::Story, &[lines.join("\n\n")])
        };
        let polish = |&(number, it): &(usize, &Paragraph)| {
            let note = if it.text.is_empty() { "Cut. Send the form to bring it back" } else { "" };
            self.button(format!("{number}. {}", it.label()), ChapterPress::Polish(it.spot)).noting(note)
        };
        let title = self.button("The title", ChapterPress::Polish(Spot::TITLE));
        let options =
            [title].into_iter().chain(pages[page].iter().map(polish)).filter(|_| is_for_a_gm).collect();
        let download = |format| self.button(format!("Download {format}"), ChapterPress::Export(format));
        let mut turns =
            menu::page_turns(page, last, |page| Address::Chapter(self.id, ChapterPress::Page(page)));
        turns.buttons_mut().push(Button::new("The full log", &Address::Log { game: self.id, page: 0 }));
        let rows = vec![
            Row::Menu { prompt: "Reword, cut or add after…".to_owned(), options },
            turns,
            Row::Buttons(Format::OF_A_BOOK.map(download).to_vec()),
        ];
        Card { rows, ..Card::of(panel) }
    }

    /// Its answers are the passage's new text, and one to go after it.
    pub fn form(&self, passage: &Paragraph) -> Result<Form, Denial> {
        let value = if passage.text.is_empty() { &passage.original } else { &passage.text };
        if fit::width(value) > LONGEST_PASSAGE {
            return Err(ChapterDenial::TooLongForAForm.into());
        }
        let input = |id: &str, label: &str, value: &str| Input {
            id: id.to_owned(),
            label: label.to_owned(),
            hint: String::new(),
            value: value.to_owned(),
            limit: LONGEST_PASSAGE,
            required: false,
            is_prose: true,
        };
        let (title, inputs) = match passage.spot {
            Spot::TITLE => {
                let title = Input {
                    limit: limits::TITLE,
                    is_prose: false,
                    ..input("text", "The chapter's title", value)
                };
                ("The title", vec![title, input("next", "Add a passage at the very start", "")])
            }
            _ => {
                let text = input("text", "Reword it, or clear it to cut it", value);
                ("A passage of the chapter", vec![text, input("next", "Add a passage after it", "")])
            }
        };
        let address = Address::Chapter(self.id, ChapterPress::Polish(passage.spot)).to_string();
        Ok(Form { title: title.to_owned(), address, inputs, is_an_editor: true }.fitted())
    }

    /// `lost` is a GM's own wording, if it has just been cut.
    pub fn polished(&self, spot: Spot, lost: Option<String>) -> Card {
        let text = "✏️ The chapter is changed. The full log stays as it was played.".to_owned();
        Card { text, ..self.card(self.page_of(spot), true) }.returning(lost.as_slice())
    }
}

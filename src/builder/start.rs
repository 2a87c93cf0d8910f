//! The first page of a character: from blank, from a suggestion, or from a copy.

use toml::Value;

use super::document::{At, Change, Document};
use super::page::{Item, Page};
use super::{Blueprint, Builder, Purpose, fate, paper};
use crate::content::{Fighter, Rules, Subject};
use crate::rules::dice::{Dice, Seeded};
use crate::view::markup::bold;

/// The keys that say what a blueprint is to be, before anything has been written in it.
const GIVEN: [&str; 3] = ["ruleset", "npc", "enemy"];
/// What a copy leaves behind.
const PERSONAL: [&str; 5] = ["name", "hidden_aspects", "aspect_notes", "admitted", "refresh"];

impl Blueprint {
    pub fn of_an_npc(game: &str, rules: &Rules) -> Self {
        let blank = Self::blank(Subject::Character, game, Purpose::Roster);
        let mut document = Document::read(&blank.text);
        document.change(|root| match rules {
            Rules::Fate(_) => [root.key("npc").set("named")],
            Rules::Paper(_) => [root.key("enemy").set(true)],
        });
        Self { text: document.text(), ..blank }
    }
}

pub fn is_blank(root: &At) -> bool {
    root.keys().iter().all(|key| GIVEN.contains(&key.as_str()))
}

pub fn page<'a>(root: At<'a>, builder: &'a Builder) -> Page<'a> {
    let (is_npc, lots) =
        (root.has("npc") || root.has("enemy"), &mut Seeded::new(builder.making.blueprint.0 as u64));
    let models: Vec<_> = builder.library.fighters.iter().filter(|it| it.content.is_npc() == is_npc).collect();
    let (blank, suggestion) = match builder.rules {
        Rules::Fate(rules) => {
            (fate::sheet::identity(&root, rules), fate::suggestion::sheet(&root, rules, lots))
        }
        Rules::Paper(_) => {
            let model = models.get(lots.lot(models.len().max(1))).map(|model| copy(&root, model));
            let fresh =
                [root.key("name").set("Newcomer"), root.key("concept").clear(), root.key("colour").clear()];
            (
                paper::identity(&root),
                model.map(|model| model.into_iter().chain(fresh).collect()).unwrap_or_default(),
            )
        }
    };
    let suggestion = (!is_npc && !suggestion.is_empty())
        .then(|| Item::edit("suggest", "Suggest one", suggestion).main_if(true));
    let copies = models.iter().enumerate().map(|(nth, &model)| {
        let root = root.clone();
        let page = move || {
            let name = super::blank::Blank::name(&root);
            Page::asking(&format!("A copy of {}", model.name))
                .saying("Give it a name of its own. Hidden aspects are not copied.")
                .buttons([Item::form("name", "Name it…", [name]).also(copy(&root, model)).main_if(true)])
        };
        Item::open(nth, &model.name, page).noting(model.content.concept())
    });
    let games = builder.library.games.books.iter().filter(|_| !is_npc).enumerate();
    let games = games.map(|(nth, book)| {
        Item::edit(format!("game{nth}"), book.rules.name(), [root.key("ruleset").set(&*book.id)])
    });
    let mut page = Page::asking(if is_npc { "A new NPC" } else { "A new character" })
        .saying(format!(
            "It is for {}. How do you want to start? You can change anything afterwards.",
            bold(builder.rules.name())
        ))
        .buttons(suggestion.into_iter().chain([Item { label: "From blank".to_owned(), ..blank }]))
        .menu("Copy someone…", copies)
        .menu("For another game…", games);
    page.panel.footer = if is_npc { "" } else { "A suggestion is legal as it stands" }.to_owned();
    page
}

fn copy(root: &At, model: &Fighter) -> Vec<Change> {
    let mut source = Document::read(&model.text);
    source.change(|it| {
        let of_b = PERSONAL[1..].iter().map(|key| it.key("second_phase").key(key).clear());
        PERSONAL.iter().chain(&["ruleset"]).map(|key| it.key(key).clear()).chain(of_b).collect::<Vec<_>>()
    });
    let kept = source.root().value().and_then(Value::as_table).into_iter().flatten();
    [root.key("name").set("")]
        .into_iter()
        .chain(kept.map(|(key, value)| root.key(key).set(value.clone())))
        .collect()
}

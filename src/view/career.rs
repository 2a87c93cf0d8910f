//! A fighter between matches, for any engine. The engine's own view supplies the words.

use super::fate::career::CareerView;
use super::{Button, Card, Form, Row, menu};
use crate::address::{Address, Advance};
use crate::content::Subject;
use crate::ids::UserId;
use crate::rules::career::{Award, Bout, Dossier};
use crate::rules::fate::Growth;
use crate::rules::{Choice, Decision, Field, Refusal, Topic};
use crate::view::markup::{bold, count, user};
use crate::view::{Panel, Tone};

/// Only a character of Fate changes by menus, or takes anything into a season's next match.
fn engine(dossier: &Dossier) -> Option<CareerView<'_>> {
    dossier.as_fate().map(CareerView)
}

pub fn menu(dossier: &Dossier, advance: &Advance, decision: &Decision) -> Card {
    let (Some(view), choice) = (engine(dossier), &advance.choice) else { return Card::done() };
    let address = |choice, page| Address::Advance(Advance { choice, page, ..advance.clone() });
    let mut card = menu::menu(
        view.question(choice, decision.topic),
        decision,
        (choice, advance.page),
        |key| view.label(choice, decision.topic, key),
        address,
    );
    let again = Button::new("Start again", &Address::Advance(Advance::begin(advance.whose, advance.made)));
    let build = to_build(choice).filter(|_| ![Topic::Form, Topic::Old].contains(&decision.topic)).map(
        |(subject, choice)| {
            let label = if subject == Subject::Stunt { "Build any stunt" } else { "Build any minion" };
            Button::new(label, &Address::Build(Advance { choice, page: 0, ..advance.clone() }))
        },
    );
    card.rows
        .extend((!choice.picks.is_empty()).then(|| Row::Buttons([again].into_iter().chain(build).collect())));
    card
}

/// What the builder could make for a choice, and the choice without the picks that this would stand in for.
pub fn to_build(choice: &Choice) -> Option<(Subject, Choice)> {
    let subject = match choice.picked(Topic::Change)? {
        Growth::BuyStunt | Growth::ReplaceStunt => Subject::Stunt,
        Growth::BuyMinion | Growth::ReplaceMinion => Subject::Minion,
        _ => return None,
    };
    let mut begun = choice.clone();
    begun.picks.retain(|(topic, _)| [Topic::Change, Topic::Form, Topic::Old].contains(topic));
    Some((subject, begun))
}

pub fn form(dossier: &Dossier, advance: &Advance, fields: &[Field]) -> Option<Form> {
    let (view, choice) = (engine(dossier)?, &advance.choice);
    let inputs = fields
        .iter()
        .map(|field| menu::input(field, choice, view.field(choice, field.blank.topic)))
        .collect();
    Some(
        Form {
            title: view.form_title(choice),
            address: Address::Advance(advance.clone()).to_string(),
            inputs,
            is_an_editor: false,
        }
        .fitted(),
    )
}

pub fn refusal(dossier: &Dossier, refusal: &Refusal) -> String {
    match (engine(dossier), refusal) {
        (Some(view), _) => view.refusal(refusal),
        (None, Refusal::Paper(why)) => super::paper::levels(why),
        (None, _) => "They have no level to take. In this game, only a campaign gives any.".to_owned(),
    }
}

/// A sentence for each change that has been made, in order.
pub fn history(dossier: &Dossier) -> Vec<String> {
    match dossier {
        Dossier::Fate(career) => CareerView(career).history(),
        Dossier::Paper(career) => career
            .progress
            .history
            .iter()
            .map(|level| format!("{} reaches level {level}.", bold(&career.sheet.name)))
            .collect(),
    }
}

/// The news of the latest.
pub fn changed(by: UserId, dossier: &Dossier) -> Card {
    let change = history(dossier).pop().unwrap_or_default();
    Card::of(Panel::lines(Tone::Story, &[format!("⭐ {change}"), format!("Chosen by {}.", user(by))]))
}

/// "2 milestones and 1 skill step".
pub(super) fn banked(dossier: &Dossier) -> Option<String> {
    match dossier {
        Dossier::Fate(career) => CareerView(career).banked(),
        Dossier::Paper(career) => {
            (career.progress.banked > 0).then(|| count(career.progress.banked, "level"))
        }
    }
}

/// What they would take into a match.
pub(super) fn carried_in(dossier: &Dossier, next: Bout) -> Vec<String> {
    engine(dossier).map(|view| view.carried_in(next)).unwrap_or_default()
}

pub(super) fn award(dossier: &Dossier, number: u16) -> Option<&'static str> {
    dossier.as_fate()?.awards.iter().find(|&&(other, _)| other == number).map(|(_, award)| match award {
        Award::Milestone => "a milestone",
        Award::Breakthrough => "a breakthrough",
        Award::Crowning => "a crowning",
    })
}

/// Plain text: those that they would still have in a match.
pub(super) fn wounds_in(dossier: &Dossier, bout: Bout) -> Vec<String> {
    let wounds = dossier.as_fate().map(|career| career.arrival(bout).brings.wounds);
    wounds.into_iter().flatten().map(|wound| wound.text.to_string()).collect()
}

pub fn voice(dossier: &Dossier) -> super::Voice {
    super::sheets::voice(&crate::content::Character::of(dossier))
}

//! Takes a choice as far as it can go with what was typed or pressed: to a menu, a form or the end.

use crate::commands::Options;
use crate::names::{self, Miss};
use crate::rules::{Actor, Choice, Decision, Field, Game, LeftOut, Next, Refusal};
use crate::table::Result;
use crate::view::{Denial, Label, Screen};

pub struct Walk<'a> {
    pub game: &'a Game,
    pub screen: &'a Screen<'a>,
    pub actor: Actor,
    /// Empty for a choice that is being made through menus alone.
    pub typed: &'a Options,
}

pub enum Reached {
    Menu(Decision),
    Form(Vec<Field>),
    End,
    Refusal(Refusal),
}

impl Walk<'_> {
    pub fn go(&self, choice: &mut Choice) -> Result<Reached> {
        self.go_until(choice, |_| false)
    }

    /// Also stops at any decision for which `halt` is true.
    pub fn go_until(&self, choice: &mut Choice, halt: impl Fn(&Decision) -> bool) -> Result<Reached> {
        loop {
            let decision = match self.game.choices(self.actor, choice) {
                Ok(Next::Pick(decision)) if halt(&decision) => return Ok(Reached::Menu(decision)),
                Ok(Next::Pick(decision)) => decision,
                Ok(Next::Write(fields)) => return Ok(Reached::Form(fields)),
                Ok(Next::Ready) => return Ok(Reached::End),
                Err(refusal) => return Ok(Reached::Refusal(self.why_not(choice.clone(), refusal))),
            };
            let key = match self.typed.text(decision.topic.into()) {
                Some(text) => match self.read(choice, &decision, &text)?[..] {
                    [only] => Some(only),
                    ref several => {
                        return Ok(Reached::Menu(Decision { legal: several.to_vec(), ..decision }));
                    }
                },
                None => {
                    let is_taken_as_read = matches!(decision.left_out, LeftOut::Always(_));
                    choice.presumed.extend(is_taken_as_read.then_some(decision.topic));
                    self.presumed(&decision)
                }
            };
            let Some(key) = key else {
                choice.presumed.retain(|&topic| topic != decision.topic);
                return Ok(Reached::Menu(decision));
            };
            choice.picks.push((decision.topic, key));
        }
    }

    /// When nothing at all would do, the refusal is still about what was typed.
    fn why_not(&self, mut choice: Choice, mut refusal: Refusal) -> Refusal {
        while let Some(decision) = self.game.dead_end(self.actor, &choice) {
            let key = match (self.typed.text(decision.topic.into()), decision.left_out) {
                (Some(text), _) => self.read(&mut choice, &decision, &text).ok().map(|keys| keys[0]),
                (None, LeftOut::Always(key) | LeftOut::Usually(key)) if decision.illegal.contains(&key) => {
                    Some(key)
                }
                (None, _) => decision.illegal.first().copied(),
            };
            let Some(key) = key else { break };
            choice = choice.and(decision.topic, key);
            refusal = self.game.choices(self.actor, &choice).err().unwrap_or(refusal);
        }
        refusal
    }

    fn presumed(&self, decision: &Decision) -> Option<i32> {
        match (decision.left_out, &decision.legal[..]) {
            (LeftOut::Confirm, _) => None,
            // Even if it is not legal, so that the rules say why, and nothing dearer is picked unasked.
            (LeftOut::Always(key), legal) if legal.contains(&key) || decision.illegal.contains(&key) => {
                Some(key)
            }
            (LeftOut::Usually(key), legal) if legal.contains(&key) && !self.typed.0.is_empty() => Some(key),
            (LeftOut::Unlisted(key), _) if !self.typed.0.is_empty() => Some(key),
            (_, &[only]) => Some(only),
            _ => None,
        }
    }

    /// The picks that `text` names: one, unless they have to be told apart. Illegal picks can be named too, so that the
    /// rules can say why not.
    pub fn read(&self, choice: &mut Choice, decision: &Decision, text: &str) -> Result<Vec<i32>> {
        let keys = || decision.legal.iter().chain(&decision.illegal).copied();
        let by_key = text.strip_prefix('#').and_then(|key| key.parse().ok());
        if let Some(key) = by_key.filter(|key| keys().any(|known| known == *key)) {
            return Ok(vec![key]);
        }
        let labels: Vec<_> =
            keys().map(|key| (self.screen.label(self.actor, choice, decision.topic, key), key)).collect();
        let exact = wholly_named(text, &labels, &decision.legal);
        if !exact.is_empty() {
            return Ok(exact);
        }
        if let Some(novel) = decision.novel {
            *choice = choice.clone().saying(decision.topic, text);
            return Ok(vec![novel]);
        }
        let names: Vec<_> = labels.iter().map(|(label, key)| (label.name.as_str(), *key)).collect();
        let aliases =
            labels.iter().flat_map(|(label, key)| label.aliases.iter().map(|alias| (alias.as_str(), *key)));
        let found = names::find(text, &names[..decision.legal.len()]).or_else(|miss| match miss.ambiguous {
            true => Err(miss),
            false => {
                names::find(text, &names.iter().copied().chain(aliases).collect::<Vec<_>>()).map_err(|_| miss)
            }
        });
        let is_a_number = text.contains(char::is_numeric) && !text.contains(char::is_alphabetic);
        match found.map(|key| labels.iter().find(|it| it.1 == key)) {
            // The start of a name that two things have is no clearer than the whole of it.
            Ok(Some((label, _))) if !is_a_number => Ok(wholly_named(&label.name, &labels, &decision.legal)),
            Ok(_) => Err(no_such(
                decision,
                Miss { typed: text.to_owned(), ambiguous: false, nearest: Vec::new() },
                &names,
            )
            .into()),
            Err(miss) => Err(no_such(decision, miss, &names).into()),
        }
    }
}

/// The legal picks that have `text` for a name, with those that are interchangeable counted once, or else an illegal one.
fn wholly_named(text: &str, labels: &[(Label, i32)], legal: &[i32]) -> Vec<i32> {
    // A phone sometimes sends a suggestion as it was shown, note and all.
    let spellings =
        |label: &Label| [label.name.clone(), label.in_full()].into_iter().chain(label.aliases.clone());
    let spelt: Vec<_> = labels.iter().flat_map(|it| spellings(&it.0).map(move |name| (name, it))).collect();
    let mut hits: Vec<_> =
        names::wholly_named(text, &spelt).into_iter().map(|place| spelt[place].1).collect();
    if hits.iter().all(|(label, _)| label.name != text) {
        hits.extend(labels.iter().filter(|(label, _)| names::same(&label.name, text)));
    }
    let mut distinct: Vec<&(Label, i32)> = Vec::new();
    for hit in hits.iter().filter(|(_, key)| legal.contains(key)) {
        distinct.extend(distinct.iter().all(|(other, _)| !other.serves_for(&hit.0)).then_some(hit));
    }
    distinct.extend(hits.first().filter(|_| distinct.is_empty()));
    distinct.into_iter().map(|&(_, key)| key).collect()
}

fn no_such(decision: &Decision, miss: Miss, names: &[(&str, i32)]) -> Denial {
    let numbers: Vec<i64> = names.iter().filter_map(|(name, _)| names::identity(name).parse().ok()).collect();
    match (numbers.iter().min(), numbers.iter().max()) {
        (Some(&least), Some(&most)) if numbers.len() + 1 >= names.len() && least < most => {
            Denial::NotInRange { what: decision.topic.to_string(), least, most }
        }
        _ => Denial::NoSuch { what: decision.topic.to_string(), miss },
    }
}

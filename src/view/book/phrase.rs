//! A clause that is still to be worded, and the choice of a form for it.

use std::collections::HashMap;

use super::forms::{FELLED, Forms};
use crate::view::markup::{escape, list};

#[derive(Clone)]
pub struct Phrase {
    forms: Forms,
    /// These two are markdown.
    pub(super) who: String,
    what: Vec<String>,
    /// Whether namesakes in `what` are so many of a kind.
    pub(super) is_a_band: bool,
}

impl Phrase {
    pub fn new(forms: Forms, who: impl Into<String>) -> Self {
        Self { forms, who: who.into(), what: Vec::new(), is_a_band: false }
    }

    /// About several characters, by their plain names.
    pub fn band<'a>(forms: Forms, names: impl IntoIterator<Item = &'a str>) -> Self {
        Self { what: names.into_iter().map(escape).collect(), is_a_band: true, ..Self::new(forms, "") }
    }

    #[must_use]
    pub fn of(self, what: impl Into<String>) -> Self {
        Self { what: vec![what.into()], ..self }
    }

    /// Takes in what an `earlier` one is about, if it says the same of it.
    pub(super) fn take_in(&mut self, earlier: &Self) -> bool {
        let is_alike = (self.forms, &self.who) == (earlier.forms, &earlier.who) && !self.what.is_empty();
        if is_alike {
            self.what.splice(..0, earlier.what.iter().cloned());
        }
        is_alike
    }

    pub(super) fn may_have_a_colon(&self) -> bool {
        self.forms.iter().any(|form| form.contains(':'))
    }

    /// "Goomba and two Koopa Troopas".
    fn things(&self) -> String {
        let distinct =
            self.what.iter().enumerate().filter(|&(place, name)| !self.what[..place].contains(name));
        let counted =
            |(_, name): (usize, &String)| match self.what.iter().filter(|other| *other == name).count() {
                count @ 2.. if self.is_a_band => format!("{} {}", number(count), plural(name)),
                _ if self.forms == FELLED => format!("one {name}"),
                _ => name.clone(),
            };
        list(distinct.map(counted), "and")
    }
}

/// Uses every form of a phrase before it uses one again.
pub struct Phrasebook {
    start: usize,
    used: HashMap<Forms, usize>,
}

impl Phrasebook {
    /// So that two matches do not open in the same words.
    pub fn starting_at(start: usize) -> Self {
        Self { start, used: HashMap::new() }
    }

    /// One that `opens` a sentence avoids any form whose "it" would have nothing to stand for.
    pub fn say(&mut self, phrase: &Phrase, opens: bool) -> String {
        let (forms, used) = (phrase.forms, self.used.entry(phrase.forms).or_default());
        let form = |skipped: usize| forms[(self.start + *used + skipped) % forms.len()];
        let leans = |form: &str| {
            ["it ", "that "].iter().any(|word| form.starts_with(word)) || form.contains(" of it")
        };
        let skipped = (0..forms.len()).find(|&skipped| !opens || !leans(form(skipped))).unwrap_or(0);
        let (form, things) = (form(skipped), phrase.things());
        *used += skipped + 1;
        form.split("{a}").map(|part| part.replace("{x}", &things)).collect::<Vec<_>>().join(&phrase.who)
    }
}

/// In letters, up to twelve.
fn number(count: usize) -> String {
    let words = "no one two three four five six seven eight nine ten eleven twelve";
    words.split(' ').nth(count).map_or_else(|| count.to_string(), str::to_owned)
}

fn plural(name: &str) -> String {
    match name.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if name.ends_with('s') => name.to_owned(),
        None if ["x", "ch", "sh"].iter().any(|end| name.ends_with(end)) => format!("{name}es"),
        None => format!("{name}s"),
    }
}

/// "the Bridge", but "The Ruins" and "Ganon's Tower". `name` is markdown.
pub fn the(name: &str) -> String {
    let first = name.split(' ').next().unwrap_or_default().to_lowercase();
    let is_definite =
        ["the", "a", "an"].contains(&first.as_str()) || first.ends_with("'s") || first.ends_with("’s");
    if is_definite { name.to_owned() } else { format!("the {name}") }
}

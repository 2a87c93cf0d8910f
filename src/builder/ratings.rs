//! Skills as people type them: a line for each rating, with the rating before its skills or after them. A line that could be
//! read two ways gives its skills no rating, and the reader then says so.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use toml::{Table, Value};

use super::document::At;
use crate::names;
use crate::rules::dice::plain_sign;

/// It begins the line that is there only to be read.
const UNRATED: &str = "Unrated";
const UNKNOWN: &str = "?";
/// The most words in a skill's name.
const LONGEST: usize = 5;

pub struct Ratings {
    /// Those that can be rated.
    pub skills: Vec<String>,
    /// Each has a line, even with nothing on it.
    pub rungs: RangeInclusive<i32>,
    pub ladder: Vec<(String, i32)>,
}

enum Token {
    Rating(i32),
    Name(String),
}

impl Ratings {
    pub fn show(&self, table: &At) -> String {
        let mut rungs: BTreeMap<_, _> = self.rungs.clone().map(|rating| (Some(rating), Vec::new())).collect();
        for name in table.keys() {
            let rating = if let [Token::Rating(it)] = self.tokens(&table.key(name).text())[..] {
                Some(it)
            } else {
                None
            };
            rungs.entry(rating).or_default().push(name.trim());
        }
        let line = |(rating, names): (&Option<i32>, &Vec<&str>)| {
            format!("{}: {}", rating.map_or(UNKNOWN.to_owned(), |it| format!("{it:+}")), names.join(", "))
        };
        let rest: Vec<_> =
            self.skills.iter().filter(|name| !table.key(name).is_present()).map(String::as_str).collect();
        let rest = (!rest.is_empty()).then(|| format!("\n{UNRATED}: {}", rest.join(", ")));
        rungs.iter().rev().map(line).chain(rest).collect::<Vec<_>>().join("\n")
    }

    /// A skill that is given twice is there twice, the second time with a space after it.
    pub fn read(&self, typed: &str) -> Value {
        let is_to_be_read = |line: &&str| {
            line.split_once(':')
                .is_none_or(|(head, rest)| !names::alike(head, UNRATED) || rest.contains(char::is_numeric))
        };
        let mut table = Table::new();
        for (mut name, rating) in
            typed.split(['\n', ';']).filter(is_to_be_read).flat_map(|line| self.rated(line))
        {
            while table.contains_key(&name) {
                name.push(' ');
            }
            table.insert(name, rating.map_or(UNKNOWN.into(), Value::from));
        }
        table.into()
    }

    fn rated(&self, line: &str) -> Vec<(String, Option<i32>)> {
        let mut tokens = self.tokens(line);
        let is_a_rating = |token: &Token| matches!(token, Token::Rating(_));
        let is_backwards = !tokens.first().is_some_and(is_a_rating);
        if is_backwards {
            tokens.reverse();
        }
        let is_clear = !tokens.last().is_some_and(is_a_rating)
            && !tokens.windows(2).any(|two| two.iter().all(is_a_rating));
        let (mut rated, mut rating) = (Vec::new(), None);
        for token in tokens {
            match token {
                Token::Rating(it) => rating = Some(it).filter(|_| is_clear),
                Token::Name(name) => rated.push((name, rating)),
            }
        }
        if is_backwards {
            rated.reverse();
        }
        rated
    }

    /// "Great (+4)" is one rating.
    fn tokens(&self, line: &str) -> Vec<Token> {
        let mut tokens = Vec::new();
        for phrase in line.split([',', ':', '=']) {
            let (words, mut is_in_a_strange_name) = (words(phrase), false);
            let mut rest = &words[..];
            while let [word, ..] = rest {
                let skill = (1..=rest.len().min(LONGEST)).rev().find_map(|length| {
                    Some((
                        length,
                        self.skills.iter().find(|skill| names::alike(skill, &rest[..length].join(" ")))?,
                    ))
                });
                let rung = self.ladder.iter().find(|(known, _)| names::alike(known, word)).map(|&(_, it)| it);
                let was_strange = std::mem::take(&mut is_in_a_strange_name);
                match (skill, word.parse().ok().or(rung), tokens.last_mut()) {
                    (Some((_, skill)), ..) => tokens.push(Token::Name(skill.clone())),
                    (_, Some(rating), Some(Token::Rating(last))) if *last == rating => {}
                    (_, Some(rating), _) => tokens.push(Token::Rating(rating)),
                    _ if ["and", "at"].contains(&word.to_lowercase().as_str()) => {}
                    (.., Some(Token::Name(name))) if was_strange => {
                        (*name, is_in_a_strange_name) = (format!("{name} {word}"), true)
                    }
                    _ => {
                        tokens.push(Token::Name(word.clone()));
                        is_in_a_strange_name = true;
                    }
                }
                rest = &rest[skill.map_or(1, |(length, _)| length)..];
            }
        }
        tokens
    }
}

/// Runs of letters, and numbers with their signs.
fn words(phrase: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for character in phrase.chars().map(plain_sign) {
        let goes_on = match character {
            '0'..='9' => last.is_ascii_digit() || "+-".contains(last),
            _ => character.is_alphabetic() && last.is_alphabetic(),
        };
        match words.last_mut() {
            Some(word) if goes_on => word.push(character),
            _ => words.push(character.into()),
        }
        last = character;
    }
    words.retain(|word| word.contains(char::is_alphanumeric));
    words
}

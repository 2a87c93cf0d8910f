//! Reads a roll from left to right, and decides where the arithmetic stops and the comment begins.

use super::cursor::{AGAINST, Cursor, plain};
use super::{Factor, Glossary, Misread, Pool, Sum, Term, comment};
use crate::names;

const DEEPEST_BRACKET: u32 = 6;
/// In words.
const LONGEST_NAME: usize = 4;

pub struct Read {
    pub repeats: u32,
    pub sum: Sum,
    pub against: Option<i32>,
    pub comment: String,
}

/// What was found, and where it ends.
type Found<'a, T> = Result<Option<(T, Cursor<'a>)>, Misread>;

#[derive(Clone, Copy)]
struct Reader<'a> {
    glossary: &'a Glossary,
    /// How many brackets are open.
    depth: u32,
}

pub fn read(text: &str, glossary: &Glossary) -> Result<Read, Misread> {
    let (reader, start) = (Reader { glossary, depth: 0 }, Cursor(text));
    let start = start.past_word(&["/roll", "!roll", "/r", "!r"]).unwrap_or(start).spaced();
    let (repeats, start) = reader.repeats(start)?.unwrap_or((1, start));
    let (mut sum, at) = reader.sum(start)?;
    let (against, at) = reader.difficulty(at)?.map_or((None, at), |(rating, end)| (Some(rating), end));
    let (bare, marked) = at.0.split_once(['#', '＃']).unwrap_or((at.0, ""));
    if sum.0.is_empty() && against.is_none() && !bare.trim().is_empty() {
        return Err(Misread::NotARoll(Cursor(bare).spaced().chunk()));
    }
    reader.must_be_words(bare, &sum, false)?;
    let mut bare = bare.trim_start_matches(|c| "-,:; ".contains(plain(c))).trim();
    // Where the terms have labels, the last words are one more.
    let is_labelled = against.is_none() && sum.0.iter().skip(1).any(|term| !term.label.is_empty());
    if let Some((last, label)) = sum.0.last_mut().zip(comment::label(bare)).filter(|_| is_labelled) {
        (last.label, bare) = (label, "");
    }
    Ok(Read { repeats, sum, against, comment: format!("{bare} {}", marked.trim()).trim().to_owned() })
}

impl Reader<'_> {
    /// `3#4dF`, `3x 4dF` or `3 4dF`. Before anything but dice, the number is a modifier.
    fn repeats(self, start: Cursor<'_>) -> Found<'_, u32> {
        let Some((count, at)) = start.number()? else { return Ok(None) };
        let marked = at.spaced().past("#").or(at.spaced().past("x")).map(Cursor::spaced);
        let Some(rest) = marked.or(Some(at.spaced()).filter(|rest| rest.is_at_a_digit())) else {
            return Ok(None);
        };
        let dice = Pool::read(rest.past_all(|c| "([ ".contains(c)), self.glossary.fate_dice, false)?;
        Ok(dice.map(|_| (count, rest)))
    }

    fn sum(self, mut at: Cursor<'_>) -> Result<(Sum, Cursor<'_>), Misread> {
        let mut sum = Sum::default();
        loop {
            if let Some((term, end)) = self.term(at.spaced(), &sum)? {
                sum.0.push(term);
                at = end;
            } else if let Some((label, end)) = self.label(at, &sum)?
                && let Some(last) = sum.0.last_mut()
            {
                (last.label, at) = (label, end);
            } else {
                return Ok((sum, at.spaced()));
            }
        }
    }

    /// The words after a term, if more of the roll follows them.
    fn label<'a>(self, at: Cursor<'a>, earlier: &Sum) -> Found<'a, String> {
        let unmarked = at.0.split(['#', '＃']).next().unwrap_or_default();
        let (mut open, mut places) = (0, comment::places(unmarked));
        let goes_on = |&(here, is_in_a_word): &(Cursor, bool)| {
            let opens_a_term = here.peek() == Some('(') && comment::is_at_a_sign(here.next().spaced(), false);
            let is_more = comment::is_at_a_sign(here, is_in_a_word)
                || opens_a_term
                || !is_in_a_word && self.versus(here).is_some();
            let closes = matches!(here.peek(), Some(')' | ']'));
            let is_it = open == 0 && (is_more || closes && self.depth > 0);
            open += i32::from(matches!(here.peek(), Some('(' | '['))) - i32::from(closes && open > 0);
            is_it
        };
        let Some((end, _)) = places.find(goes_on) else { return Ok(None) };
        let words = Cursor(unmarked).until(end);
        if words.trim().is_empty() || earlier.0.is_empty() {
            return Ok(None);
        }
        self.must_be_words(words, earlier, true)?;
        Ok(comment::label(words).map(|label| (label, Cursor(&at.0[words.len()..]))))
    }

    fn must_be_words(self, text: &str, earlier: &Sum, is_a_label: bool) -> Result<(), Misread> {
        comment::must_be_prose(text)?;
        if !earlier.is_fate() {
            comment::must_have_no_edge(text)?;
        }
        // "4dF+2 3" may be missing a sign.
        let inside = Cursor(text.trim_matches(|c| "()[],;: ".contains(plain(c))));
        if inside.is_at_a_digit() && inside.past_all(|c| c.is_ascii_digit()).0.is_empty() {
            return Err(Misread::ModifierInComment(inside.chunk()));
        }
        for (at, _) in comment::places(inside.0).filter(|&(_, is_in_a_word)| !is_in_a_word) {
            let before = inside.until(at);
            if comment::leads_on(before) {
                continue;
            }
            // "4dF+2 d20 table" is a comment, but "d20+5 to hit, 2d6 damage" is two rolls.
            let is_a_title =
                |end: Cursor| before.is_empty() && !end.0.is_empty() && earlier.is_fate() && !is_a_label;
            if let Ok(Some((_, end))) = Pool::read(at, self.glossary.fate_dice, false)
                && !is_a_title(end)
            {
                return Err(Misread::ModifierInComment(at.until(end).to_owned()));
            }
            // With nothing else added to the dice, "4dF attack Good" may well mean +3.
            if let Some((entry, end)) = self.name(at).filter(|_| earlier.is_only_dice() && earlier.is_fate())
                && at.peek().is_some_and(char::is_uppercase)
                && (is_a_label || end.0.is_empty())
            {
                return Err(Misread::SkillOrWord(entry.name.to_owned()));
            }
        }
        Ok(())
    }

    /// Past a word for "against". An everyday one also counts before a ladder word that ends the roll.
    fn versus(self, at: Cursor<'_>) -> Option<Cursor<'_>> {
        let is_a_rung = |at: &Cursor| {
            self.name(*at).is_some_and(|(it, end)| !it.is_a_skill && end.spaced().is_at_the_end())
        };
        at.versus().or_else(|| at.past_word(&AGAINST).map(Cursor::spaced).filter(is_a_rung))
    }

    /// The next term, or `None` where a label, the difficulty or the comment begins.
    fn term<'a>(self, start: Cursor<'a>, earlier: &Sum) -> Found<'a, Term> {
        let (sign, at) = start.sign().map_or((None, start), |(sign, end)| (Some(sign), end));
        let is_dash = sign == Some(-1) && at.peek() == Some(' ') && !earlier.0.is_empty();
        let found = self.factor(at.spaced(), earlier.0.is_empty() && sign.is_none());
        let name = self.name(at.spaced());
        let counts = match (sign, &found, name) {
            (Some(_), Ok(None), _) if !is_dash => return Err(Misread::UnknownModifier(start.chunk())),
            // In "4dF - good luck" the dash is punctuation.
            (_, _, Some((_, end))) if is_dash => end.is_at_a_break(),
            (_, Ok(None), _) => false,
            (_, Ok(Some((_, end))), _) if is_dash && start.0.starts_with('—') => end.is_at_a_break(),
            (Some(_), ..) => true,
            (None, ..) if earlier.0.is_empty() => true,
            (None, ..) if at.peek() == Some('(') && at.next().spaced().sign().is_some() => true,
            (None, ..) if !earlier.is_only_dice() => false,
            (None, _, Some((entry, end))) => Self::is_a_modifier(entry, at, end)?,
            // "4dF 2" can only mean a modifier, but "4dF 2 guards" is a comment.
            (None, Ok(Some((Factor::Number(_), end))), _) => end.is_at_a_break(),
            (None, ..) => false,
        };
        let Some((first, mut end)) = (if counts { found? } else { None }) else { return Ok(None) };
        let mut term = match first {
            // Brackets round one term say nothing more.
            Factor::Bracket(Sum(mut only)) if only.len() == 1 => {
                Term { sign: sign.unwrap_or(1) * only[0].sign, ..only.remove(0) }
            }
            first => Term::of(sign.unwrap_or(1), first),
        };
        while let Some(operand) = end
            .spaced()
            .past("*")
            .map(Cursor::spaced)
            .filter(|at| at.is_at_a_digit() || at.peek() == Some('('))
        {
            let (factor, after) =
                self.factor(operand, false)?.ok_or_else(|| Misread::UnknownModifier(end.spaced().chunk()))?;
            term.factors.push(factor);
            end = after;
        }
        Ok(Some((term, end)))
    }

    /// Whether a name that comes straight after the dice, with no sign, is to be added. "4dF good luck" is a comment, and
    /// "4dF Fight the guard" rolls Fight, but "4dF will it hold" could be either.
    fn is_a_modifier(entry: Entry, at: Cursor, end: Cursor) -> Result<bool, Misread> {
        match entry {
            _ if end.is_at_a_break() || gloss(end)?.is_some() => Ok(true),
            Entry { is_a_skill: false, .. } => Ok(false),
            _ if at.peek().is_some_and(|c| !c.is_lowercase()) => Ok(true),
            Entry { rating: None, .. } => Ok(false),
            Entry { name, .. } => Err(Misread::SkillOrWord(name.to_owned())),
        }
    }

    fn factor(self, at: Cursor<'_>, may_be_spaced: bool) -> Found<'_, Factor> {
        if let Some(found) = self.bracket(at)? {
            return Ok(Some(found));
        }
        if let Some((pool, end)) = Pool::read(at, self.glossary.fate_dice, may_be_spaced)? {
            return Ok(Some((Factor::Dice(pool), end)));
        }
        if let Some((number, end)) = at.number()? {
            return Ok(end.is_at_a_word_end().then_some((Factor::Number(number as i32), end)));
        }
        let Some((Entry { name, rating, .. }, end)) = self.name(at) else { return Ok(None) };
        let (rating, end) = match (rating, gloss(end)?) {
            (Some(rating), Some((other, _))) if rating != other => {
                return Err(Misread::OtherRating(name.to_owned(), rating, other));
            }
            (_, Some(glossed)) => glossed,
            (rating, None) => (rating.ok_or_else(|| Misread::NoFighter(name.to_owned()))?, end),
        };
        Ok(Some((Factor::Named(name.to_owned(), rating), end)))
    }

    fn bracket(self, at: Cursor<'_>) -> Found<'_, Factor> {
        let pairs = [("[[", "]]"), ("(", ")")];
        let Some((inside, close)) = pairs.into_iter().find_map(|(open, close)| Some((at.past(open)?, close)))
        else {
            return Ok(None);
        };
        if self.depth == DEEPEST_BRACKET {
            return Err(Misread::Unclosed);
        }
        match (Self { depth: self.depth + 1, ..self }).sum(inside)? {
            (sum, _) if sum.0.is_empty() => Ok(None),
            (sum, end) => Ok(Some((Factor::Bracket(sum), end.past(close).ok_or(Misread::Unclosed)?))),
        }
    }

    fn difficulty(self, start: Cursor<'_>) -> Found<'_, i32> {
        let Some(at) = self.versus(start) else { return Ok(None) };
        let (sign, at) = at.sign().unwrap_or((1, at));
        let found = self.factor(at.spaced(), false)?.ok_or(Misread::NoDifficulty)?;
        let rating = Sum(vec![Term::of(sign, found.0)]);
        match rating.pools().is_empty() && rating.utmost() <= super::LARGEST_TOTAL {
            true => Ok(Some((rating.total(), found.1))),
            false => Err(Misread::NoDifficulty),
        }
    }
}

/// A ladder word or a skill.
#[derive(Clone, Copy)]
struct Entry<'a> {
    name: &'a str,
    rating: Option<i32>,
    is_a_skill: bool,
}

impl<'g> Reader<'g> {
    /// The longest that is written here.
    fn name<'a>(self, start: Cursor<'a>) -> Option<(Entry<'g>, Cursor<'a>)> {
        let word =
            |at: Cursor<'a>| Some(at.past_all(char::is_alphabetic)).filter(|end| end.0.len() < at.0.len());
        let ends = std::iter::successors(word(start), |end| word(end.past_all(|c| " -'’&".contains(c))));
        let ladder = self
            .glossary
            .ladder
            .rungs()
            .map(|(name, rating)| (name, Entry { name, rating: Some(rating), is_a_skill: false }));
        let skills = self.glossary.skills.iter().flat_map(|(names, rating)| {
            names
                .iter()
                .map(|alias| (alias.as_str(), Entry { name: &names[0], rating: *rating, is_a_skill: true }))
        });
        let known: Vec<_> = ladder.chain(skills).collect();
        let named = |end: Cursor<'a>| {
            Some((known.iter().find(|(alias, _)| names::alike(alias, start.until(end)))?.1, end))
        };
        ends.take(LONGEST_NAME).filter(|end| end.is_at_a_word_end()).filter_map(named).last()
    }
}

/// The "(+4)" of "Great (+4)".
fn gloss(at: Cursor<'_>) -> Found<'_, i32> {
    let Some(inside) = at.spaced().past("(").map(Cursor::spaced) else { return Ok(None) };
    let (sign, digits) = inside.sign().unwrap_or((1, inside));
    Ok(digits.number()?.and_then(|(size, end)| Some((sign * size as i32, end.spaced().past(")")?))))
}

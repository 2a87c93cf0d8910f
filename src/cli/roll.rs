//! `neobowl roll`.

use std::io::{self, Write};

use serde_json::json;

use crate::content::Library;
use crate::rules::dice::{Faces, Loaded, Seeded};
use crate::rules::expression::{Expression, Sum};
use crate::terminal::{Pen, Result};
use crate::view;

pub fn run(library: &Library, text: &str, fixed: Option<&str>, as_json: bool) -> Result {
    let glossary = library.glossary();
    let expression = Expression::parse(text, &glossary).map_err(|misread| view::misread(&misread))?;
    let mut dice = Loaded::new(Seeded::from_entropy(rand::random()));
    if let Some(fixed) = fixed {
        let (Faces(faces), wanted) = (fixed.parse()?, expression.fate_dice());
        if faces.len() != wanted as usize {
            return Err(format!(
                "--dice gives {} faces, but the roll has {wanted} Fate dice. Give one face for each.",
                faces.len()
            )
            .into());
        }
        dice.faces.extend(faces);
    }
    let (roll, ladder) = (expression.rolled(&mut dice), &glossary.ladder);
    if !as_json {
        return Ok(write!(
            io::stdout(),
            "{}",
            Pen::new(&Default::default(), crate::ids::Time::now()).bare(&view::roll(&roll, ladder))
        )?);
    }
    let describe = |sum: &Sum| {
        let shifts = roll.against.map(|difficulty| sum.total() - difficulty);
        json!({
            "total": sum.total(),
            "comment": roll.comment,
            "faces": sum.pools().iter().flat_map(|pool| &pool.faces).map(|&(face, _)| face).collect::<Vec<_>>(),
            "ladder": ladder.word(sum.total()).filter(|_| sum.is_fate()),
            "difficulty": roll.against,
            "shifts": shifts,
            "outcome": shifts.filter(|_| sum.is_fate()).map(|shifts| ladder.outcome(shifts, false)),
        })
    };
    let mut result = describe(&roll.rolls[0]);
    if roll.rolls.len() > 1 {
        result["rolls"] = roll.rolls.iter().map(describe).collect();
    }
    Ok(writeln!(io::stdout(), "{result}")?)
}

//! `neobowl roll`.

use std::io::{self, Write};

use serde_json::json;

use crate::content::Library;
use crate::rules::dice::{Faces, Loaded, Seeded};
use crate::rules::expression::{Expression, Shown};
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
    let (roll, ladder) = (expression.roll(&mut dice), &glossary.ladder);
    if !as_json {
        return Ok(write!(
            io::stdout(),
            "{}",
            Pen::new(&Default::default(), crate::ids::Time::now()).bare(&view::roll(&roll, ladder))
        )?);
    }
    let faces = |shown: &Shown| match shown {
        Shown::Fate(faces) => faces.0.iter().map(|&face| i64::from(face)).collect(),
        Shown::Numbered { faces, .. } => faces.iter().map(|&face| i64::from(face)).collect(),
        Shown::Number(_) | Shown::Named(..) => Vec::new(),
    };
    let shifts = roll.against.map(|difficulty| roll.total - difficulty);
    let result = json!({
        "total": roll.total,
        "comment": roll.comment,
        "faces": roll.terms.iter().flat_map(|(_, shown)| faces(shown)).collect::<Vec<_>>(),
        "ladder": ladder.word(roll.total).filter(|_| roll.is_fate()),
        "difficulty": roll.against,
        "shifts": shifts,
        "outcome": shifts.filter(|_| roll.is_fate()).map(|shifts| ladder.outcome(shifts, false)),
    });
    Ok(writeln!(io::stdout(), "{result}")?)
}

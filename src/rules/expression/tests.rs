use proptest::prelude::*;

use super::*;
use crate::rules::dice::{Loaded, Seeded};
use crate::rules::tests::LIBRARY;

/// Fate dice show `++0-` and numbered dice show 3. The roller has Fight +4 and Move +2.
fn roll(text: &str) -> Result<Expression, Misread> {
    roll_with(text, &[3; 4])
}

fn roll_with(text: &str, numbers: &[u32]) -> Result<Expression, Misread> {
    let mut glossary = LIBRARY.glossary();
    glossary.skills = vec![
        (vec!["Sleight of Hand".into()], Some(3)),
        (vec!["Fight".into()], Some(4)),
        (vec!["Move".into(), "Athletics".into()], Some(2)),
    ];
    let mut dice = Loaded::new(Seeded::new(0));
    dice.faces.extend([1, 1, 0, -1]);
    dice.numbers.extend(numbers);
    Ok(Expression::parse(text, &glossary)?.rolled(&mut dice))
}

#[test]
fn every_way_of_writing_a_roll_gives_its_total_and_comment() {
    let cases = [
        ("4dF+2", 3, ""),
        ("dF", 1, ""),
        ("", 1, ""),
        ("+2", 3, ""),
        ("-1", 0, ""),
        ("2", 3, ""),
        ("4 D f + 2", 3, ""),
        ("4df 2", 3, ""),
        ("4dF−1", 0, ""),
        ("4dF – 1", 0, ""),
        ("4dF＋２", 3, ""),
        ("4dF ➕\u{fe0f}2", 3, ""),
        ("4dF+2-1+3", 5, ""),
        ("good", 4, ""),
        ("4dF Poor", 0, ""),
        ("4dF+Great+1", 6, ""),
        ("fight +2", 7, ""),
        ("Athletics over the wall", 3, "over the wall"),
        ("3d6+2", 11, ""),
        ("d20", 3, ""),
        ("d20-d4", 0, ""),
        ("4dF+2 # 3d6 + 5", 3, "3d6 + 5"),
        ("4dF+2#hit", 3, "hit"),
        ("4dF+2 d20 table", 3, "d20 table"),
        ("+2 d20 table", 3, "d20 table"),
        ("4dF+2 3 guards", 3, "3 guards"),
        ("4dF 3 guards", 1, "3 guards"),
        ("4dF+4 Fight", 5, "Fight"),
        ("4dF good luck", 1, "good luck"),
        ("4dF+1 - good luck", 2, "good luck"),
        ("4dF+1 dodge E-102", 2, "dodge E-102"),
        ("4dF+1 dodge the d20 golem", 2, "dodge the d20 golem"),
        ("4dF+1 # vs the door, with my +1 sword", 2, "vs the door, with my +1 sword"),
        ("4dF+1 *grins* at <@12> and/or R2", 2, "*grins* at <@12> and/or R2"),
        ("4dF+1 for an advantage!", 2, "for an advantage!"),
        ("4dF+3 (Fight)", 4, "(Fight)"),
        ("4dF+1 (2 guards)", 2, "(2 guards)"),
        ("4dF attack +2", 3, ""),
        ("4dF (+2)", 3, ""),
        ("4dF sneak past (-2) quietly", -1, "quietly"),
        ("4dF+3[Fight]+2[invoke]", 6, ""),
        ("4dF +3 (Fight) +2 (High Ground)", 6, ""),
        ("4dF+3 Fight +2 invoke", 6, ""),
        ("4dF+2 in mud -1 penalty", 2, ""),
        ("4dF+1, +2 high ground", 4, "high ground"),
        ("4dF Fight the guard", 5, "the guard"),
        ("4dF ー1", 0, ""),
        ("4dF plus 2", 3, ""),
        ("Great (+4)", 5, ""),
        ("Fight (+4) +1", 6, ""),
        ("Sleight of Hand +1 palming it", 5, "palming it"),
        ("dFate", 1, ""),
        ("4dFudge", 1, ""),
        ("4F", 1, ""),
        ("4 F", 1, ""),
        ("[[4dF]]", 1, ""),
        ("[[4dF+2]] punch", 3, "punch"),
        ("(4dF+2)", 3, ""),
        ("/r 4dF+2", 3, ""),
        ("４ｄＦ＋２", 3, ""),
        ("2 ｄ6", 6, ""),
        ("4dF+2攻撃", 3, "攻撃"),
        ("d%", 3, ""),
        ("3d6 * 5", 45, ""),
        ("2+d6×2", 8, ""),
        ("(d6+2)*(4-2)-(1+1)", 8, ""),
    ];
    for (text, total, comment) in cases {
        let roll = roll(text).unwrap_or_else(|misread| panic!("{text}: {misread:?}"));
        assert_eq!((roll.rolls[0].total(), roll.comment.as_str()), (total, comment), "{text}");
    }
}

#[test]
fn a_difficulty_is_a_number_or_a_ladder_word() {
    for (text, against) in [
        ("+2 vs 3", 3),
        ("4dF+2vs3", 3),
        ("Fight VS. Great the door", 4),
        ("dF vs -1", -1),
        ("4dF attack +2 vs 3", 3),
        ("4dF+2 sneak vs 3", 3),
        ("Great (+4) vs Fair (+2)", 2),
        ("d20+5 DC 15", 15),
        ("4dF+2 sneak against Good", 3),
    ] {
        assert_eq!(roll(text).unwrap().against, Some(against), "{text}");
    }
}

#[test]
fn what_could_lose_a_modifier_is_refused() {
    let cases = [
        ("4dF+", Misread::UnknownModifier("+".into())),
        ("4dF+Fihgt", Misread::UnknownModifier("+Fihgt".into())),
        ("4dF+2.5", Misread::UnknownModifier("+2.5".into())),
        ("4dF+1 with my +1 sword", Misread::ModifierInComment("+1".into())),
        ("4dF+1 vs the door", Misread::NoDifficulty),
        ("3d6 / 2", Misread::ModifierInComment("/ 2".into())),
        ("d20+5 >= 15", Misread::ModifierInComment(">=".into())),
        ("4dF+2 3", Misread::ModifierInComment("3".into())),
        ("2d20 d6", Misread::ModifierInComment("d6".into())),
        ("4d6 r1", Misread::UnknownNotation("r1".into())),
        ("4d6+2 k3", Misread::UnknownNotation("k3".into())),
        ("4dF x3", Misread::UnknownNotation("x3".into())),
        ("d20+5 adv", Misread::UnknownNotation("adv".into())),
        ("6d6!>5", Misread::UnknownNotation("!>5".into())),
        ("4dF move on", Misread::SkillOrWord("Move".into())),
        ("Great (+3)", Misread::OtherRating("Great".into(), 4, 3)),
        ("4dF attack Good vs Fair", Misread::SkillOrWord("Good".into())),
        ("4dF Good attack vs 2", Misread::SkillOrWord("Good".into())),
        ("4dF attack Fight", Misread::SkillOrWord("Fight".into())),
        ("4dF (Good)", Misread::SkillOrWord("Good".into())),
        ("d20+5 to hit d8+3 damage", Misread::ModifierInComment("d8".into())),
        ("d20+5 hit, 2d6 damage", Misread::ModifierInComment("2d6".into())),
        ("4dF and d6", Misread::ModifierInComment("d6".into())),
        ("4dF+3 wounded-1", Misread::ModifierInComment("-1".into())),
        ("4dF plus two", Misread::ModifierInComment("plus".into())),
        ("4dF+2 — 2 guards see me", Misread::ModifierInComment("— 2".into())),
        ("2d20+5 kh", Misread::UnknownNotation("kh".into())),
        ("4d6 drop the lowest", Misread::UnknownNotation("lowest".into())),
        ("4d6 keep highest three", Misread::UnknownNotation("highest".into())),
        ("2d6 exploding", Misread::UnknownNotation("exploding".into())),
        ("(4dF+2", Misread::Unclosed),
        ("2d20kh3", Misread::OutOfRange("2d20kh3".into())),
        ("d1!", Misread::OutOfRange("d1!".into())),
        ("21#d6", Misread::TooManyRepeats),
        ("20#6d6", Misread::TooManyDice),
        ("d6*1000000*1000000", Misread::OutOfRange("d6*1000000*1000000".into())),
        ("4dF vs 3 +2 high ground", Misread::ModifierInComment("+2".into())),
        ("4dG+2", Misread::NotARoll("4dG+2".into())),
        ("4dF vs", Misread::NoDifficulty),
        ("101d6", Misread::TooManyDice),
        ("60d6+41dF", Misread::TooManyDice),
        ("0d6", Misread::OutOfRange("0d6".into())),
        ("d0", Misread::OutOfRange("d0".into())),
        ("+99999999999", Misread::OutOfRange("99999999999".into())),
    ];
    for (text, misread) in cases {
        assert_eq!(roll(text).err(), Some(misread), "{text}");
    }
}

#[test]
fn dice_can_be_kept_dropped_exploded_counted_and_repeated() {
    let cases: [(&str, &[u32], &[i32]); 14] = [
        ("2d20 kh1", &[8, 10], &[10]),
        ("2d20kl+1", &[8, 10], &[9]),
        ("4d6 k3", &[4, 6, 4, 5], &[15]),
        ("4d6d1", &[4, 6, 4, 5], &[15]),
        ("4d6 drop lowest", &[4, 6, 1, 5], &[15]),
        ("4d6dh2", &[4, 6, 1, 5], &[5]),
        ("2d6!", &[6, 3, 6, 2], &[17]),
        ("6d6>=5", &[2, 4, 5, 3, 1, 6], &[2]),
        ("6d6 > 5", &[2, 4, 5, 3, 1, 6], &[1]),
        ("3d6<3", &[2, 3, 1], &[2]),
        ("3d10 t7", &[7, 6, 10], &[2]),
        ("3#d6+1", &[1, 2, 3], &[2, 3, 4]),
        ("2 2d6", &[1, 2, 3, 4], &[3, 7]),
        ("2x (d6+1)*2", &[1, 2], &[4, 6]),
    ];
    for (text, faces, totals) in cases {
        let roll = roll_with(text, faces).unwrap_or_else(|misread| panic!("{text}: {misread:?}"));
        assert_eq!(
            (roll.rolls.iter().map(Sum::total).collect::<Vec<_>>(), roll.comment.as_str()),
            (totals.to_vec(), ""),
            "{text}"
        );
    }
}

const PIECES: [&str; 26] = [
    "4dF", "2d6", "d20", "+2", "-1", "−3", "+ 4", "*2", "/2", ">=5", "vs", "vs 3", "(", ")", "[Fight]",
    "attack", "the", "Fight", "Good", ",", "-", "!", "3", "kh1", "攻撃", "plus 2",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, cases: 5000, ..ProptestConfig::default() })]

    #[test]
    fn no_signed_number_operator_or_vs_is_left_in_words(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 1..7)) {
        let Ok(roll) = roll(&format!("4dF {}", pieces.join(" "))) else { return Ok(()) };
        let labels = roll.rolls[0].0.iter().map(|term| term.label.as_str());
        for words in labels.chain([roll.comment.as_str()]) {
            let is_arithmetic = |piece: &&&str| piece.starts_with(['+', '-', '−', '*', '/', '>', 'v', 'k', 'p']) && piece.len() > 1;
            prop_assert_eq!(PIECES.iter().filter(is_arithmetic).find(|piece| words.contains(**piece)), None, "in {:?}", words);
        }
    }

    #[test]
    fn labels_between_modifiers_change_no_total(terms in prop::collection::vec((-9..=9, prop::sample::select(&["", "in mud", "(High Ground)", "[invoke]", ","][..])), 1..6)) {
        let text: String = terms.iter().map(|(size, label)| format!(" {size:+} {label}")).collect();
        let total = roll(&format!("4dF{text}")).map(|roll| roll.rolls[0].total());
        prop_assert_eq!(total, Ok(1 + terms.iter().map(|(size, _)| size).sum::<i32>()));
    }
}

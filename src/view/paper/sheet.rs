//! A character's sheet, and as much of an enemy's as is known.

use super::PaperView;
use crate::rules::SeatId;
use crate::rules::paper::{CombatantId, Innate, Item, Mechanic, Ruleset, Sheet, StatId, Taken, Technique};
use crate::view::engine::Page;
use crate::view::markup::{bold, escape, italic, list, quote, tally};
use crate::view::sheets::about_page;
use crate::view::{Panel, Tone, Voice, fit};

/// It shows whatever secrets it is given.
pub fn sheet_pages(rules: &Ruleset, sheet: &Sheet) -> Vec<Page> {
    [page(rules, sheet, sheet.items.iter())]
        .into_iter()
        .chain(about_page(&sheet.name, &sheet.profile, &[]))
        .collect()
}

fn page<'a>(rules: &Ruleset, sheet: &Sheet, items: impl Iterator<Item = &'a Item>) -> Page {
    let concept = Some(&sheet.concept).filter(|it| !it.is_empty()).map(|it| italic(it));
    let panel = Panel {
        title: escape(&sheet.name),
        tone: Tone::Board,
        voice: Some(Voice::of(&sheet.name, sheet.colour)),
        ..Panel::default()
    };
    if sheet.enemy.is_some() {
        return (
            sheet.name.clone(),
            Panel {
                text: concept.into_iter().chain(facts(rules, sheet)).collect::<Vec<_>>().join("\n"),
                footer: "Enemy".to_owned(),
                ..panel
            },
        );
    }
    let numbers = format!(
        "HP **{}** · FP **{}** · BP {} · Power {} · Defense {}",
        sheet.most_hp(rules),
        sheet.derived(rules.fp),
        sheet.derived(rules.bp),
        sheet.power,
        sheet.defense
    );
    let technique = |it: &Technique| {
        (format!("⭐ {} · {} FP", escape(&it.name), rules.price(it, sheet.level)), technique(rules, it))
    };
    let items: Vec<_> =
        items.map(|it| format!("{}: {}", bold(&it.name), escape(&super::item(rules, it)))).collect();
    let mut fields: Vec<_> =
        (0..rules.stats.len() as u8).map(|stat| stat_field(rules, sheet, StatId(stat))).collect();
    fields.push(("Personal traits".to_owned(), escape(&qualities(rules, sheet))));
    fields.extend(sheet.techniques.iter().map(technique));
    fields.push(("Items".to_owned(), fit::some_lines(&items, fit::FIELD)));
    let badges =
        sheet.badges.iter().map(|it| format!("{} · {} BP: {}", bold(&it.name), it.bp, escape(&it.about)));
    fields.push((
        "Badges, which are left to the GM".to_owned(),
        fit::some_lines(&badges.collect::<Vec<_>>(), fit::FIELD),
    ));
    fields.retain(|(_, text)| !text.is_empty());
    let footer =
        format!("Level {}{}", sheet.level, if sheet.is_admitted { " · Admitted by a GM" } else { "" });
    (
        sheet.name.clone(),
        Panel {
            text: concept.into_iter().chain([numbers]).collect::<Vec<_>>().join("\n"),
            fields,
            footer,
            ..panel
        },
    )
}

fn stat_field(rules: &Ruleset, sheet: &Sheet, stat: StatId) -> (String, String) {
    let line = |id| {
        let specialties: Vec<_> =
            sheet.specialties.iter().filter(|it| it.skill == id).map(|it| it.name.as_str()).collect();
        let more = if specialties.is_empty() {
            String::new()
        } else {
            format!(", +1 for {}", list(specialties, "or"))
        };
        (sheet.skill(id) > 0 || !more.is_empty())
            .then(|| escape(&format!("{} {}{more}", rules.skill(id).name, sheet.skill(id))))
    };
    let lines: Vec<_> =
        rules.skill_ids().filter(|&id| rules.skill(id).stat == stat).filter_map(line).collect();
    (
        format!("{} {}", escape(&rules.stats[usize::from(stat.0)]), sheet.stat(stat)),
        if lines.is_empty() { "No skills".to_owned() } else { lines.join("\n") },
    )
}

fn technique(rules: &Ruleset, technique: &Technique) -> String {
    let about = (!technique.about.is_empty()).then(|| escape(&technique.about));
    about.into_iter().chain([italic(&traits(rules, technique))]).collect::<Vec<_>>().join("\n")
}

/// Plain text.
pub(super) fn traits(rules: &Ruleset, technique: &Technique) -> String {
    let one = |it: &Taken| {
        super::taken(rules, it)
            + if rules.trait_rule(it.id).does.is_none() { " (left to the GM)" } else { "" }
    };
    let all: Vec<_> = technique
        .is_multi
        .then(|| "Multi-strike".to_owned())
        .into_iter()
        .chain(technique.traits.iter().map(one))
        .collect();
    if all.is_empty() { "No traits".to_owned() } else { all.join(", ") }
}

/// Plain text.
fn qualities(rules: &Ruleset, sheet: &Sheet) -> String {
    let one = |it: &Innate| {
        let (name, nature) = (rules.quality_name(it.quality), rules.quality(it.quality.id).nature);
        let status = it.inflicts.map(|it| format!(" ({})", super::effect(rules, &it))).unwrap_or_default();
        match nature {
            Some(nature) if nature.has_a_value() && it.value > 0 => {
                format!("{name} {}{status}", it.value)
            }
            Some(_) => name + &status,
            None => format!("{name} (left to the GM)"),
        }
    };
    sheet.qualities.iter().map(one).collect::<Vec<_>>().join(", ")
}

/// Whatever has not been taken out of an enemy's sheet.
fn facts(rules: &Ruleset, sheet: &Sheet) -> Vec<String> {
    let Some(enemy) = &sheet.enemy else { return Vec::new() };
    let attack = |it: &Technique| {
        let strikes = it.fixed.filter(|_| !rules.has(it, Mechanic::Harmless));
        let damage = strikes.map(|it| {
            format!(
                "{} damage{}",
                it.damage,
                if it.strikes > 1 { format!(" ×{}", it.strikes) } else { String::new() }
            )
        });
        format!(
            "⭐ {}: {}",
            bold(&it.name),
            escape(
                &damage
                    .into_iter()
                    .chain((!it.traits.is_empty()).then(|| traits(rules, it)))
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        )
    };
    let numbers = match (enemy.hp, sheet.techniques.is_empty()) {
        (0, _) => "Tattle on it to learn more.".to_owned(),
        (hp, true) => format!("HP {hp}"),
        (hp, false) => format!("HP {hp} · Defense {}", sheet.defense),
    };
    let carried = (!sheet.items.is_empty())
        .then(|| format!("🎒 {}", escape(&tally(sheet.items.iter().map(|it| &*it.name)))));
    let mut lines = vec![numbers, escape(&qualities(rules, sheet))];
    lines.extend(
        sheet
            .techniques
            .iter()
            .map(attack)
            .chain(carried)
            .chain([&enemy.tactics, &enemy.lore].map(|text| quote(text))),
    );
    lines.retain(|line| !line.is_empty());
    lines
}

impl PaperView<'_> {
    pub(super) fn facts(self, id: CombatantId) -> Vec<String> {
        facts(self.rules(), &self.battle[id].sheet)
    }

    fn page(self, id: CombatantId) -> Page {
        page(self.rules(), &self.battle[id].sheet, self.battle[id].pack.iter().map(|held| &held.item))
    }

    pub fn sheet(self, seat: SeatId) -> Option<Vec<Page>> {
        let id = self.battle.fighter(seat)?;
        let sheet = &self.battle[id].sheet;
        Some([self.page(id)].into_iter().chain(about_page(&sheet.name, &sheet.profile, &[])).collect())
    }

    pub fn other_sheets(self) -> Vec<Page> {
        self.battle.present().filter(|&id| self.battle[id].is_enemy()).map(|id| self.page(id)).collect()
    }
}

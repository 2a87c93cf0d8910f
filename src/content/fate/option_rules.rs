//! The numbers of the optional rules that take code. An option's file adds its table to a ruleset.

use super::harm::Slots;
use super::index::Index;
use crate::content::read::reader::Fields;
use crate::rules::Text;
use crate::rules::fate::{
    DemonRule, DuelRule, HealingRule, InfectionRule, LoadRule, OptionRules, PoolRule, Price, SlotId,
    SpellRule, TurningRule, TypeRule, ZombieRule,
};
use crate::{limits, names};

const PRICES: [(&str, Price); 3] =
    [("point", Price::Point), ("invoke", Price::Invoke), ("size", Price::Size)];

pub fn read(fields: &Fields, index: &Index, slots: &Slots) -> OptionRules {
    let skill = |it: &Fields, key| index.skill(it.get(key));
    let phrase = |it: &Fields, key| Text::from(it.get(key).text(limits::ASPECT));
    let limb = |it: &Fields| (slots.named(it.get("consequence")), skill(it, "loses"));
    OptionRules {
        names: Vec::new(),
        zombies: fields.maybe("zombies").section(|it| ZombieRule {
            kind: names::fold(&it.get("trait").text(limits::NAME)),
            head: skill(it, "head"),
            body: skill(it, "body"),
            limbs: ["arms", "legs"].map(|key| it.get(key).table(limb)),
            most_weapon: it.get("most_weapon").count(0..=9),
        }),
        infection: fields.maybe("infection").section(|it| InfectionRule {
            bite: skill(it, "bite"),
            difficulty: it.get("difficulty").number(0..=12),
            stump: (
                slots.named(it.get("amputation")).first().copied().unwrap_or(SlotId(0)),
                phrase(it, "stump"),
            ),
        }),
        spells: fields.maybe("spell_pyramid").section(|it| SpellRule {
            schools: index.skills(it.get("schools")),
            adds_the_skill: it.maybe("adds_the_skill").is_true(),
            each_point: it.get("each_point").count(1..=9),
        }),
        turning: fields.maybe("turning").section(|it| TurningRule {
            complement: skill(it, "complement"),
            overawes: ["concedes_at", "falls_at"].map(|key| it.get(key).number(1..=20)),
            mishap: phrase(it, "mishap"),
        }),
        loads: fields.maybe("loads").section(|it| LoadRule {
            skill: skill(it, "skill"),
            helped_by: index.skills(it.get("helped_by")),
            overloaded: phrase(it, "overloaded"),
        }),
        pool: fields
            .maybe("pool")
            .section(|it| it.get("price").one_of("price", &PRICES))
            .flatten()
            .map(|price| PoolRule { price }),
        healing: fields.maybe("healing_spell").section(|it| HealingRule {
            difficulty: it.get("difficulty").number(0..=12),
            clears: it.get("clears").counts(4, 0..=20).into_iter().map(u32::cast_signed).collect(),
            clears_all: it.get("clears_all").number(1..=20),
            highest_box: it.get("highest_box").count(1..=10),
        }),
        types: fields
            .maybe("typed_conflicts")
            .section(|it| TypeRule { escalates_to: index.harm(it.get("escalates_to")) }),
        duel: fields.maybe("duel").section(|it| DuelRule {
            initiative: skill(it, "initiative"),
            offensive: index.skills(it.get("offensive")),
        }),
        splits_shifts: fields.maybe("split_shifts").is_true(),
        demons: fields.maybe("demons").section(|it| DemonRule {
            resisted_with: skill(it, "resisted_with"),
            harm: index.harm(it.get("harm")),
            most_aspects: it.get("most_aspects").count(1..=9) as usize,
            least_refresh: it.get("least_refresh").count(0..=9),
        }),
    }
}

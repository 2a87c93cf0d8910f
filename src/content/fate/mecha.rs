//! Mecha: a ruleset's frames, and the one that a pilot has.

use super::harm::Slots;
use super::index::Index;
use super::ruleset::each;
use super::stunt;
use crate::content::read::reader::Fields;
use crate::limits;
use crate::rules::Text;
use crate::rules::fate::{Chassis, Effect, Mecha, MechaRule, Power, Ruleset, Scale, Stunt};

const POWERS: [(&str, Power); 3] =
    [("energy", Power::Energy), ("fuel", Power::Fuel), ("ammunition", Power::Ammunition)];
const MOST_MODULES: i32 = 8;

pub fn rule(fields: &Fields, index: &Index, slots: &Slots) -> MechaRule {
    let frame = |frame: &Fields| Chassis {
        name: frame.get("name").text(limits::NAME),
        scale: scale(frame),
        modules: frame.get("modules").count(0..=MOST_MODULES) as usize,
        slots: slots.named(frame.get("consequences")),
        aspect: frame.maybe("aspect").optional(|text| text.text(limits::ASPECT).into()),
    };
    MechaRule {
        skill: index.skill(fields.get("skill")),
        instead_of: index.skill(fields.get("instead_of")),
        each_size: fields.get("each_size").count(0..=9),
        each_speed: fields.get("each_speed").number(0..=9),
        chases: index.skills(fields.get("chases")),
        most_on_energy: fields.get("most_on_energy").count(0..=MOST_MODULES) as usize,
        frames: each(fields.get("frames").sized(1..=20), frame),
    }
}

pub fn scale(fields: &Fields) -> Scale {
    Scale { size: fields.maybe("size").count(0..=9), speed: fields.maybe("speed").count(0..=9) }
}

/// Its modules join its pilot's `stunts`. One that is not `is_bound` by the build rules may have any.
pub fn on_sheet(
    fields: &Fields,
    stunts: &mut Vec<Stunt>,
    is_bound: bool,
    (rule, rules): (&MechaRule, &Ruleset),
) -> Option<Mecha> {
    let frames: Vec<_> = rule.frames.iter().map(|frame| (frame.name.as_str(), frame)).collect();
    let (frame, list) = (fields.get("frame").one_of("frame", &frames), fields.get("modules"));
    let most = frame.filter(|_| is_bound).map_or(MOST_MODULES as usize, |frame| frame.modules);
    let modules = each(list.sized(0..=most), |it| module(it, is_bound, rules));
    let on_energy = modules.iter().filter(|module| module.power == Some(Power::Energy)).count();
    if is_bound && on_energy > rule.most_on_energy {
        list.complain(
            format!("{on_energy} modules run on energy, and only {} may", rule.most_on_energy),
            "Give the others fuel or ammunition.",
        );
    }
    stunts.extend(modules);
    let concept = Text::from(fields.get("high_concept").text(limits::ASPECT));
    frame.map(|frame| Mecha {
        frame: frame.name.clone(),
        aspects: [concept].into_iter().chain(frame.aspect.clone()).collect(),
        scale: frame.scale,
        slots: frame.slots.clone(),
    })
}

fn module(fields: &Fields, is_bound: bool, rules: &Ruleset) -> Stunt {
    let module = Stunt {
        power: fields.get("power").one_of("kind of power", &POWERS),
        ..stunt::read(fields, &Index::of(rules))
    };
    if is_bound
        && module
            .parts()
            .flat_map(|part| &part.effects)
            .any(|effect| !matches!(effect, Effect::Bonus(_) | Effect::Maximizes(_)))
    {
        fields.whole().complain(
            format!("the module `{}` does more than add to a roll or maximize dice", module.name),
            "Keep to `bonus` and `maximizes`. Weapon and Armor come from Size.",
        );
    }
    module
}

//! Whether a player's character is one that the rules of creation and of levels could have made.

use serde::{Deserialize, Serialize};

use crate::rules::paper::{Mechanic, Ruleset, Sheet, SkillId, StatId, Technique};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BuildRule {
    /// In all, at level 1. Each level adds one.
    pub stats: u32,
    /// The skill points and the specialisations that each stat's skills get, in any order.
    pub groups: Vec<[u32; 2]>,
    /// Those that come with a species.
    pub free_specialties: u32,
    pub techniques: u32,
    /// Every so many levels bring 1 Power and a technique.
    pub great_level: u32,
    pub most_defense: u32,
    /// How many negative traits lower a technique's cost, at level 1. Every second level adds one.
    pub discounts: u32,
    /// The most FP that a species' default traits can be worth.
    pub defaults: i32,
    pub coins: u32,
    pub slots: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Misfit {
    Stats {
        has: u32,
        due: u32,
    },
    StatAtZero(StatId),
    /// Skill points and specialisations together.
    Training {
        has: u32,
        due: u32,
    },
    TooFewSkillPoints {
        has: u32,
        least: u32,
    },
    Groups,
    Power(u32),
    Attack,
    Defense(u32),
    Techniques(u32),
    Badges {
        has: u32,
        most: u32,
    },
    TooWeak(usize),
    Overspent {
        worth: u32,
        coins: u32,
    },
}

impl BuildRule {
    pub fn misfits(&self, rules: &Ruleset, sheet: &Sheet) -> Vec<Misfit> {
        let (gained, great) = (sheet.level.saturating_sub(1), sheet.level / self.great_level);
        let (stats, points) = (sheet.stats.iter().sum(), sheet.skills.iter().sum());
        let [least, specialties] =
            [0, 1].map(|part| self.groups.iter().map(|group| group[part]).sum::<u32>());
        let (training, due) = (
            points + sheet.specialties.len() as u32,
            least + specialties + self.free_specialties + 2 * gained,
        );
        let worth = sheet.items.iter().map(|item| item.value).sum::<u32>() + sheet.coins;
        let (bp, most) = (sheet.badges.iter().map(|badge| badge.bp).sum(), sheet.derived(rules.bp));
        let is_too_weak = |it: &Technique| {
            rules.times(it, Mechanic::Weak) > sheet.power + rules.times(it, Mechanic::Strong)
        };
        let misfits = [
            (stats != self.stats + gained).then_some(Misfit::Stats { has: stats, due: self.stats + gained }),
            sheet
                .stats
                .iter()
                .position(|&stat| stat == 0)
                .map(|place| Misfit::StatAtZero(StatId(place as u8))),
            match () {
                _ if points < least + gained => {
                    Some(Misfit::TooFewSkillPoints { has: points, least: least + gained })
                }
                _ if training != due => Some(Misfit::Training { has: training, due }),
                _ => (!self.is_grouped(rules, sheet, gained)).then_some(Misfit::Groups),
            },
            (sheet.power != 1 + great).then_some(Misfit::Power(1 + great)),
            (sheet.attack != 0).then_some(Misfit::Attack),
            (sheet.defense > self.most_defense).then_some(Misfit::Defense(self.most_defense)),
            (sheet.techniques.len() as u32 != self.techniques + great)
                .then_some(Misfit::Techniques(self.techniques + great)),
            (bp > most).then_some(Misfit::Badges { has: bp, most }),
            sheet.techniques.iter().position(is_too_weak).map(Misfit::TooWeak),
            (gained == 0 && worth > self.coins).then_some(Misfit::Overspent { worth, coins: self.coins }),
        ];
        misfits.into_iter().flatten().collect()
    }

    /// Whether each stat can be given a group of its own that its skills fill. A level adds one or two points to
    /// the skills of the stat that it raises.
    fn is_grouped(&self, rules: &Ruleset, sheet: &Sheet, gained: u32) -> bool {
        let fills = |stat: StatId, [points, specialties]: [u32; 2]| {
            let is_its = |skill: SkillId| rules.skill(skill).stat == stat;
            let has = rules.skill_ids().filter(|&skill| is_its(skill)).map(|skill| sheet.skill(skill)).sum();
            let raised = gained.min(sheet.stat(stat).saturating_sub(1));
            (points..=points + 2 * raised).contains(&has)
                && sheet.specialties.iter().filter(|it| is_its(it.skill)).count() as u32 >= specialties
        };
        can_pair(&(0..rules.stats.len() as u8).map(StatId).collect::<Vec<_>>(), &self.groups, &fills)
    }
}

fn can_pair<L: Copy, R: Copy>(left: &[L], right: &[R], suits: &impl Fn(L, R) -> bool) -> bool {
    let Some((&first, rest)) = left.split_first() else { return true };
    (0..right.len()).any(|place| {
        suits(first, right[place]) && can_pair(rest, &[&right[..place], &right[place + 1..]].concat(), suits)
    })
}

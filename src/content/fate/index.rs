//! Files name skills and tracks, and the engine wants their ids.

use crate::content::read::reader::Node;
use crate::limits;
use crate::rules::fate::{Harm, Ruleset, SkillId};

pub struct Index {
    /// Under its name and each alias.
    pub skills: Vec<(String, SkillId)>,
    pub tracks: Vec<(String, Harm)>,
}

impl Index {
    /// Morale is left out, since only the rules of summoning deal it.
    pub fn of(rules: &Ruleset) -> Self {
        let names = |id| rules.skill(id).names().map(move |name| (name.to_owned(), id));
        Self {
            skills: rules.skill_ids().flat_map(names).collect(),
            tracks: rules.personal_harms().map(|harm| (rules.track(harm).name.clone(), harm)).collect(),
        }
    }

    pub fn skill(&self, name: Node) -> SkillId {
        find(name, &name.text(limits::NAME), "skill", &self.skills).unwrap_or(SkillId(0))
    }

    pub fn skills(&self, list: Node) -> Vec<SkillId> {
        list.sized(0..=20).into_iter().map(|name| self.skill(name)).collect()
    }

    pub fn skill_named(&self, at: Node, name: &str) -> Option<SkillId> {
        find(at, name, "skill", &self.skills)
    }

    pub fn harm(&self, name: Node) -> Harm {
        self.harm_named(name, &name.text(limits::NAME))
    }

    pub fn harm_named(&self, at: Node, name: &str) -> Harm {
        find(at, name, "track", &self.tracks).unwrap_or(Harm(0))
    }
}

/// A name that is empty has been reported already.
pub fn find<T: Copy>(at: Node, name: &str, what: &str, known: &[(String, T)]) -> Option<T> {
    let known: Vec<_> = known.iter().map(|(name, id)| (name.as_str(), *id)).collect();
    if name.is_empty() { None } else { at.lookup(name, what, &known) }
}

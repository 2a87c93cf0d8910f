//! The keys of effects, which are the same in a stunt, in the rules of gear or a zone, and in an event.

use super::index::{self, Index};
use crate::content::read::reader::{Fields, Node};
use crate::rules::Text;
use crate::rules::fate::{Effect, Harm, Heading, Initiative, Whom, ZoneId};
use crate::{limits, names};

pub const WHOM: [(&str, Whom); 9] = [
    ("self", Whom::Me),
    ("me", Whom::Me),
    ("opponent", Whom::Opponent),
    ("ally", Whom::Ally),
    ("foes", Whom::Foes),
    ("zone", Whom::ThoseThere),
    ("everyone", Whom::Everyone),
    ("someone", Whom::Someone),
    ("scene", Whom::Scene),
];

/// One table's keys. `zones` are those that it may name.
pub struct Keys<'a, 'file> {
    pub fields: &'a Fields<'file>,
    pub index: &'a Index,
    pub zones: &'a [String],
}

impl Keys<'_, '_> {
    fn count(&self, key: &'static str, most: i32) -> Option<u32> {
        self.fields.maybe(key).optional(|node| node.count(1..=most))
    }

    fn flag(&self, key: &'static str, effect: Effect) -> Option<Effect> {
        self.fields.maybe(key).is_true().then_some(effect)
    }

    /// `true` stands for no words in particular.
    fn words(&self, key: &'static str) -> Option<Text> {
        match self.fields.maybe(key) {
            node if node.is_flag() => node.is_true().then(Text::default),
            node => node.optional(|node| node.text(limits::ASPECT).into()),
        }
    }

    fn table(&self, key: &'static str, read: impl FnOnce(&Fields) -> Effect) -> Option<Effect> {
        self.fields.maybe(key).section(read)
    }

    /// The counter that the table's other keys are about.
    pub fn counter(&self) -> Text {
        self.fields.get("counter").text(limits::NAME).into()
    }

    pub fn on_a_roll(&self) -> impl Iterator<Item = Effect> + use<> {
        let replaced = |name: Node| {
            (!name.scalar().is_some_and(|name| names::alike(&name, "any"))).then(|| self.index.skill(name))
        };
        let effects = [
            self.fields.maybe("instead_of").optional(replaced).map(Effect::InsteadOf),
            self.count("reach", limits::ZONES as i32).map(Effect::Reach),
            self.flag("zone_attack", Effect::ZoneAttack),
            self.flag("two_targets", Effect::TwoTargets),
            self.fields.maybe("bonus").optional(|bonus| Effect::Bonus(bonus.number(-4..=4))),
            self.count("weapon", 4).map(Effect::Weapon),
            self.count("armor", 4).map(Effect::Armor),
            self.count("tie_damage", 4).map(Effect::TieDamage),
            self.count("less_recoil", 4).map(Effect::LessRecoil),
            self.flag("spares", Effect::Spares),
            self.count("extra_invokes", 2).map(Effect::ExtraInvokes),
            self.words("inflicts").map(Effect::Inflicts),
            self.words("boost_becomes").map(Effect::BoostBecomes),
            self.flag("taunts", Effect::Taunts),
            self.count("heals", 4).map(Effect::Heals),
            self.flag("blunts", Effect::Blunts),
            self.count("maximizes", 2).map(Effect::Maximizes),
            self.flag("reroll", Effect::Rerolls),
            self.flag("breaks_ties", Effect::BreaksTies),
            self.flag("negates", Effect::Negates),
        ];
        effects.into_iter().flatten()
    }

    /// Those that answer an attack, or are always in force.
    pub fn standing(&self) -> impl Iterator<Item = Effect> + use<> {
        let effects = [
            self.flag("redirects", Effect::Redirects),
            self.flag("worsens", Effect::Worsens),
            self.count("free_move", 9).map(Effect::FreeMove),
            self.flag("slips", Effect::Slips),
            self.flag("guards_barriers", Effect::GuardsBarriers),
            self.fields.maybe("extra_box").optional(|track| Effect::ExtraBox(self.index.harm(track))),
        ];
        effects.into_iter().flatten()
    }

    /// Those that happen. `harm` is the track, unless the table names one.
    pub fn happenings(&self, harm: Harm) -> Vec<Effect> {
        let Self { fields, index, .. } = self;
        let needs_a_track = ["hit", "attack", "heal"].into_iter().any(|key| fields.has(key));
        let harm = needs_a_track
            .then(|| fields.maybe("track").optional(|track| index.harm(track)))
            .flatten()
            .unwrap_or(harm);
        let free = || fields.maybe("free_invokes").optional(|count| count.count(0..=3)).unwrap_or(1);
        let counter = |by: Node| Effect::Counter {
            name: self.counter(),
            by: by.number(-9..=9),
            most: self.count("most", limits::COUNTER as i32).unwrap_or(limits::COUNTER),
        };
        let effects = [
            self.words("aspect").map(|text| Effect::Aspect { text, free: free() }),
            self.words("removes").map(Effect::Removes),
            fields
                .maybe("heal")
                .optional(|boxes| boxes.count(0..=6))
                .filter(|&boxes| boxes > 0)
                .map(|boxes| Effect::Clears { harm, boxes }),
            self.table("clears", |it| {
                it.maybe("ally");
                Effect::Clears { harm: index.harm(it.get("harm")), boxes: it.get("boxes").count(1..=4) }
            }),
            self.table("mends", |it| Effect::Mends {
                harm: index.harm(it.get("harm")),
                up_to: it.get("up_to").count(1..=99),
            }),
            self.table("shrugs", |it| Effect::Shrugs(it.get("up_to").count(1..=99))),
            self.table("vanishes", |it| Effect::Vanishes {
                boost: it.get("boost").text(limits::ASPECT).into(),
                found_by: index.skill(it.get("found_by")),
            }),
            self.flag("free_detail", Effect::FreeDetail),
            self.words("boost").map(Effect::Boost),
            fields
                .maybe("points")
                .optional(|points| points.number(-3..=3))
                .filter(|&points| points != 0)
                .map(Effect::Points),
            fields.maybe("gain").optional(counter),
            self.flag("drop", Effect::Drops),
            self.count("push", 3).map(|zones| Effect::Moves(Heading::Away(zones))),
            self.count("pull", 3).map(|zones| Effect::Moves(Heading::Closer(zones))),
            fields.maybe("move").optional(|to| self.heading(to)).map(Effect::Moves),
            self.flag("scatter", Effect::Moves(Heading::Random)),
            fields.maybe("bars").optional(|rating| Effect::Bars(rating.number(0..=12))),
            self.words("tick").map(Effect::Ticks),
            self.flag("goes_first", Effect::Initiative(Initiative::First)),
            fields.maybe("ranks_by").optional(|skill| Effect::Initiative(Initiative::By(index.skill(skill)))),
            fields.maybe("referee").optional(|words| Effect::Refers(words.text(limits::REASON).into())),
            self.count("hit", 12).map(|shifts| Effect::Hit { harm, shifts }),
            fields.maybe("attack").optional(|effort| Effect::Attack { harm, effort: effort.number(0..=12) }),
            self.flag("concede", Effect::Concedes),
        ];
        effects.into_iter().flatten().collect()
    }

    /// A number of zones, "anywhere", or a zone's name.
    fn heading(&self, node: Node) -> Heading {
        let named = self.zones.iter().cloned().zip((0..).map(|zone| Heading::To(ZoneId(zone))));
        let known: Vec<_> = named.chain([("anywhere".to_owned(), Heading::Anywhere)]).collect();
        match node.scalar() {
            Some(name) if name.parse::<i32>().is_err() || self.zones.contains(&name) => {
                index::find(node, &name, "zone", &known).unwrap_or(Heading::Anywhere)
            }
            _ => Heading::Within(node.count(1..=9)),
        }
    }
}

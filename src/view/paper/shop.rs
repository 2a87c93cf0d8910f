//! The menu that keeps a budget, and what each thing on it is called.

use super::{PaperView, offer};
use crate::rules::paper::{Bought, CombatantId, Errand, Offer, Perk, Shop, Work};
use crate::rules::{Choice, Topic, Verb};
use crate::view::markup::{bold, capitalised, count, escape, italic};
use crate::view::screen::{Keys, Prompt};
use crate::view::{Label, Row, fit};

impl PaperView<'_> {
    pub(super) fn shop_prompt(self, shop: &Shop, keys: Keys) -> Prompt {
        let (me, left) = (shop.deed.by, self.price(shop, shop.points));
        let done = match shop.points {
            1.. if shop.takes_stars() => format!("Done: bank {left}"),
            1.. => format!("Done, with {left} unspent"),
            0 => "Done".to_owned(),
        };
        let call = match shop.points {
            0 => "pick its traits, and then press Done.".to_owned(),
            _ if shop.takes_stars() => format!("spend {} on this technique, or bank it?", bold(&left)),
            _ => format!("spend {}.", bold(&left)),
        };
        let offers =
            [offer(done, "", Choice::new(Verb::Keep)), offer("Start again", "", Choice::new(Verb::Retract))];
        let mut prompt = self.asking(me, keys, call, self.basket(shop), offers);
        let perk = |it: &Offer| {
            let Label { name, note, .. } = self.perk_label(shop, *it);
            offer(name, note, Choice::new(Verb::Buy).with(Topic::Perk, it.perk))
        };
        let options = self.offered(me, keys, self.rules().offers_for(shop.errand()).map(perk));
        prompt.rows.push(Row::Menu { prompt: "Pick an effect…".to_owned(), options });
        prompt
    }

    /// Plain text.
    fn price(self, shop: &Shop, points: u32) -> String {
        if shop.takes_stars() { format!("{points} SP") } else { count(points, "grade") }
    }

    /// What the work comes to so far.
    fn basket(self, shop: &Shop) -> Vec<String> {
        let (rules, deed) = (self.rules(), &shop.deed);
        if let Work::Design(design) = &shop.work {
            let cost = rules.price(&design.technique, self.battle[deed.by].sheet.level);
            let warnings = [
                (cost > design.budget).then(|| {
                    "⚠️ It is over its budget. Raise that, add a negative trait, or start again.".to_owned()
                }),
                design
                    .falls_short_of(rules)
                    .map(|top| format!("⚠️ With Commitment, it fails below {}.", escape(&self.grade(top)))),
            ];
            let lines = [
                format!(
                    "{}: {}",
                    bold(&design.technique.name),
                    italic(&super::sheet::traits(rules, &design.technique))
                ),
                format!(
                    "Power {}, at {}. Its traits come to **{cost} of {} FP**, which you do not pay.",
                    design.power,
                    escape(&self.grade(design.grade)),
                    design.budget
                ),
                format!("It can have {} and as many negative.", count(design.most_traits, "positive trait")),
            ];
            return lines.into_iter().chain(warnings.into_iter().flatten()).collect();
        }
        let on = |&target: &CombatantId| {
            let damage: Vec<_> =
                deed.strikes.iter().filter(|it| it.target == target).map(|it| it.raw).collect();
            format!("• {}: {}", self.who(target), escape(&super::payload(rules, &deed.payload, &damage)))
        };
        let alone = deed
            .targets
            .is_empty()
            .then(|| escape(&super::payload(rules, &deed.payload, deed.payload.damage.as_slice())));
        let targets =
            fit::some_lines(&deed.targets.iter().map(on).chain(alone).collect::<Vec<_>>(), 2 * fit::FIELD);
        let terms = match shop.work {
            Work::Item { risk: Some(_), .. } => Some("It could backfire.".to_owned()),
            _ => None,
        };
        [bold(&deed.name), targets].into_iter().chain(terms).collect()
    }

    pub(super) fn perk_label(self, shop: &Shop, offer: Offer) -> Label {
        Label::new(capitalised(&perk(offer)))
            .noting(if offer.price == 0 { "Free".to_owned() } else { self.price(shop, offer.price) })
            .or([format!("{:?}", offer.perk)])
    }

    /// Plain text.
    pub(super) fn purchase(self, offer: Offer, bought: &Bought) -> String {
        let detail = match bought {
            Bought::Plain => return perk(offer),
            Bought::Trait(taken) => return super::taken(self.rules(), taken),
            Bought::Target(id) => self.name(*id),
            Bought::Status(status) => self.rules().status_name(*status),
            Bought::Element(id) if offer.perk == Perk::Element => {
                return format!("add {}", self.rules().element(*id));
            }
            Bought::Dropped(id) => return format!("drop {}", self.rules().element(*id)),
            Bought::Element(id) => self.rules().element(*id).to_owned(),
            Bought::Item(name) => name.to_string(),
        };
        format!("{} ({detail})", perk(offer))
    }
}

/// Plain text.
fn perk(Offer { perk, size, errand, .. }: Offer) -> String {
    let words = match perk {
        Perk::Safe => "no backfire",
        Perk::Damage => return format!("+{size} damage"),
        Perk::Piercing => "piercing",
        Perk::Homing => "cannot be dodged",
        Perk::Indirect => "no contact",
        Perk::Element if errand == Errand::Enchantment => "one more element",
        Perk::Element if errand == Errand::Mix => "add an element",
        Perk::Element => "add or drop an element",
        Perk::Replace => "replace an element",
        Perk::Sting => return format!("{size} piercing damage to each"),
        Perk::Status => "a new status",
        Perk::Level => return format!("+{size} level"),
        Perk::Turn => return format!("+{size} turn on one status"),
        Perk::Turns => return format!("+{size} turn"),
        Perk::Deepen => return format!("+{size} level and turn"),
        Perk::Widen => "widen to a group, or beyond",
        Perk::Target => "one more target",
        Perk::Keep => "keep the item",
        Perk::Hp => return format!("+{size} HP"),
        Perk::Fp => return format!("+{size} FP"),
        Perk::Healing if errand == Errand::Medicine => return format!("1/{size} more healing"),
        Perk::Healing => return format!("+{size} to what it restores"),
        Perk::Cure => "end a status",
        Perk::Revive => "revive",
        Perk::Quality if errand == Errand::Curse => "curse another trait",
        Perk::Quality => "a personal trait",
        Perk::Merge => "mix in another item",
        Perk::Budget => return format!("+{size} FP of traits"),
        Perk::Grade => return format!("+{size} grade"),
        Perk::Power => return format!("+{size} Power"),
        Perk::Trait => "a trait",
        Perk::Unburden => "no blowback",
        Perk::Untire => "no exhaustion",
        Perk::Burst => "burst: its neighbours too",
        Perk::Through => "strike through: one behind too",
        Perk::Sequential => "sequential: on down the line",
        Perk::Overrun => "overrun: all at its height",
        Perk::All => "all: everyone but you",
    };
    words.to_owned()
}

//! A sheet's extras, and the aspects that allow them and its special skills.

use super::stunt::{self, Role};
use super::{minion, references, sheet};
use crate::builder::Builder;
use crate::builder::blank::Blank;
use crate::builder::document::{At, table};
use crate::builder::page::{Item, Page, Then};
use crate::content::Bearer;
use crate::rules::fate::{MechaRule, Ruleset, Sheet, SummoningRule};
use crate::view::markup::{bold, count, escape, italic};

fn price(cost: u32) -> String {
    if cost == 0 { "Free".to_owned() } else { format!("Costs {}", count(cost, "stunt")) }
}

pub fn items<'a>(sheet: &At<'a>, rules: &'a Ruleset, builder: &'a Builder) -> Vec<Item<'a>> {
    let (offer, name) = (&rules.extras, |id| &rules.skill(id).name);
    let is_a_fighter = !sheet.has("npc");
    let items = [
        offer.summoning.as_ref().filter(|_| is_a_fighter).map(|rule| {
            permitted(sheet, "summoning", "Summoning", rules, move |at| summoning(at, rule, rules))
                .noting(format!("Bring minions, with {}. Each kind costs 1 stunt", name(rule.skill)))
        }),
        offer.flight.as_ref().map(|rule| {
            let page = move |at: At<'a>| {
                Page::titled("Flight")
                    .saying(format!(
                        "Swift flight covers {} a move. It costs {} more.",
                        count(rule.swift_move, "zone"),
                        rule.swift_cost
                    ))
                    .buttons([Item::switch(&at, "swift", "Swift")])
            };
            permitted(sheet, "flight", "Flight", rules, page)
                .noting(format!("Over gaps and barriers. {}", price(rule.cost)))
        }),
        offer.ride.as_ref().map(|rule| {
            permitted(sheet, "ride", "I Am My Ride", rules, |_| Page::titled("I Am My Ride")).noting(format!(
                "A vehicle, with Armor {}, driven with {}. {}",
                rule.armor,
                name(rule.skill),
                price(rule.cost)
            ))
        }),
        offer.second_phase.as_ref().filter(|_| sheet.is_root() && is_a_fighter).map(|rule| {
            second_phase(sheet, rules, builder)
                .noting(format!("Taken out once, come back in another form. {}", price(rule.cost)))
        }),
        rules.mecha.as_ref().map(|rule| {
            let item = Item::at("mecha", "Mecha", &sheet.key("mecha"), move |at| mecha(at, rule, rules));
            item.ticked(sheet.has("mecha")).noting("A frame, and its modules")
        }),
    ];
    items.into_iter().flatten().collect()
}

fn which_aspect<'a>(sheet: &At, question: &str, pick: impl Fn(usize, &str) -> Item<'a>) -> Page<'a> {
    let aspects = references::aspects(sheet, false);
    Page::asking(question)
        .saying(if aspects.is_empty() { "Write their aspects first." } else { "" })
        .menu("Choose…", aspects.iter().enumerate().map(|(nth, aspect)| pick(nth, aspect)))
}

/// An extra that one of the sheet's aspects has to allow. That of summoning also allows its skill.
fn permitted<'a>(
    sheet: &At<'a>,
    key: &'static str,
    label: &'static str,
    rules: &'a Ruleset,
    page: impl FnOnce(At<'a>) -> Page<'a> + 'a,
) -> Item<'a> {
    let (extra, id) = (sheet.key(key), &key[..3]);
    let ask = move |sheet: At<'a>| {
        let skill = rules
            .extras
            .summoning
            .as_ref()
            .filter(|_| key == "summoning")
            .map(|rule| rules.skill(rule.skill));
        let permission = skill.filter(|it| it.needs_aspect).map(|it| sheet.key("permissions").key(&it.name));
        which_aspect(&sheet, &format!("Which aspect allows {label}?"), |nth, aspect| {
            let then = if sheet.has(key) { Then::Stay } else { Then::Into(id.to_owned()) };
            let permission = permission.as_ref().filter(|it| !it.is_present()).map(|it| it.set(aspect));
            Item::pick(nth, aspect, &sheet.key(key).key("aspect"), aspect.into()).also(permission).then(then)
        })
    };
    if !extra.is_present() {
        return Item::at(id, label, sheet, ask);
    }
    let whole = move |sheet: At<'a>| {
        let mut page = page(extra.clone());
        page.panel.text = format!("Allowed by {}.\n{}", italic(&extra.key("aspect").text()), page.panel.text);
        page.buttons([Item::at("aspect", "Another aspect", &sheet, ask), Item::removal(&extra)])
    };
    Item::at(id, label, sheet, whole).ticked(true)
}

/// For each skill that is rated, and that no aspect yet allows.
pub fn permissions<'a>(at: &At<'a>, sheet: &Sheet, rules: &'a Ruleset) -> Vec<Item<'a>> {
    let special = rules.skill_ids().filter(|&id| rules.skill(id).needs_aspect && sheet.rating(id) > 0);
    let lacking = special.map(|id| &rules.skill(id).name).filter(|name| !at.key("permissions").has(name));
    let item = |name: &'a String| {
        let page = move |at: At<'a>| {
            which_aspect(&at, &format!("Which aspect explains their {name}?"), |nth, aspect| {
                Item::edit(nth, aspect, [at.key("permissions").key(name).set(aspect)])
            })
        };
        Item::at("allow", format!("Allow {name}"), at, page).main_if(true)
    };
    lacking.map(item).collect()
}

fn summoning<'a>(at: At<'a>, rule: &'a SummoningRule, rules: &'a Ruleset) -> Page<'a> {
    let (list, skill) = (at.key("minions"), &rules.skill(rule.skill).name);
    let kinds = [
        Item::switch(&at, "one_loyal_henchman", "One Loyal Henchman")
            .noting(format!("One minion, of any class. {}", price(rule.henchman_cost))),
        Item::switch(&at, "hive_mind", "Hive Mind")
            .noting(format!("No penalties to morale. {}", price(rule.hive_mind_cost))),
    ];
    let line = |it: &At| format!("{}, class {}", bold(&it.name()), escape(&it.key("class").text()));
    Page::titled("Summoning")
        .saying(format!(
            "No minion's class can be above their {}, and a class needs as many kinds in the one below.",
            escape(skill)
        ))
        .saying(list.items().iter().map(line).collect::<Vec<_>>().join("\n"))
        .menu("Add a minion…", minion::additions(&list, rule, rules))
        .menu("Change a minion…", Item::each("m", &list, move |at| minion::page(at, rules)))
        .menu("Kinds of summoner…", kinds)
}

/// It starts as a copy of the first form.
fn second_phase<'a>(first: &At<'a>, rules: &'a Ruleset, builder: &'a Builder) -> Item<'a> {
    let (second, label) = (first.key("second_phase"), "Second Phase");
    if second.is_present() {
        return Item::at("b", label, &second, move |at| sheet::page(at, rules, builder)).ticked(true);
    }
    let kept = ["name", "high_concept", "trouble", "aspects", "age", "permissions", "skills"];
    let copy = kept.map(|key| second.key(key).put(first.key(key).value().cloned()));
    Item::form("b", label, [Blank::name(&second).hinting("What their second form is called")])
        .also(copy)
        .then(Then::Into("b".to_owned()))
}

fn mecha<'a>(at: At<'a>, rule: &'a MechaRule, rules: &'a Ruleset) -> Page<'a> {
    let frames = rule.frames.iter().enumerate().map(|(nth, frame)| {
        let note = format!(
            "Size {}, Speed {}, {}",
            frame.scale.size,
            frame.scale.speed,
            count(frame.modules as i64, "module")
        );
        let modules = (!at.has("modules")).then(|| at.key("modules").set(Vec::<String>::new()));
        Item::pick(nth, &frame.name, &at.key("frame"), frame.name.as_str().into()).also(modules).noting(note)
    });
    let (list, concept) =
        (at.key("modules"), Blank::line(&at, "high_concept", "The mecha's high concept").required());
    let module = Item::form("new", "New module", stunt::words(&list.next()))
        .also([list.next().set(table([("power", "energy".into())]))]);
    let buttons = [
        Item::form("concept", "High concept", [concept]).main_if(!at.has("high_concept")),
        module.adding_to("u", &list),
    ];
    Page::titled("Mecha")
        .saying(if at.has("high_concept") { italic(&at.key("high_concept").text()) } else { String::new() })
        .saying(stunt::lines(&list, rules, Role::Stunt(Bearer::Sheet)))
        .menu("Its frame…", frames)
        .menu(
            "Change a module…",
            Item::each("u", &list, move |at| stunt::page(at, rules, Role::Stunt(Bearer::Sheet))),
        )
        .buttons(buttons.into_iter().chain(at.is_present().then(|| Item::removal(&at))))
}

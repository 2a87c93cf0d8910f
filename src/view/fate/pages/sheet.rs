//! A fighter's sheet, from the roster or as it stands in a match, a page for each part of it.

use crate::view::markup::capitalised;
use std::sync::Arc;

use super::board::{keycap, runs};
use crate::rules::SeatId;
use crate::rules::fate::{
    ANY_HIT, Absorbing, Aspect, Flight, Form, Item, Kind, Part, Phases, Power, Ruleset, Sheet, SlotId, Stunt,
};
use crate::view::engine::Page;
use crate::view::fate::subjects::stunts::handling;
use crate::view::fate::wording::{Wording, limit};
use crate::view::fate::{FateView, options, styled};
use crate::view::markup::{bold, escape, italic, quote, rung};
use crate::view::sheets::{about_page, spread};
use crate::view::{Panel, Tone, Voice};

/// It shows whatever secrets it is given.
pub fn sheet_pages(rules: &Ruleset, sheet: &Sheet) -> Vec<Page> {
    pages(rules, sheet, |form| panel(rules, form, printed_aspects(form), false))
}

/// With the bot's words after its author's, in each stunt that has both.
pub fn spelt_out(rules: &Ruleset, sheet: &Sheet) -> Sheet {
    let mut sheet = sheet.clone();
    let is_its_own = |stunt: &&mut Stunt| {
        !stunt.text.is_empty()
            && !stunt.effects.is_empty()
            && rules.stunts.iter().all(|it| {
                it.text != stunt.text || it.effects != stunt.effects || it.conditions != stunt.conditions
            })
    };
    for stunt in Arc::make_mut(&mut sheet.stunts).iter_mut().filter(is_its_own) {
        stunt.text = format!("⚙️ {}\n{}", Wording::of(rules).stunt(stunt), stunt.text);
    }
    for minion in sheet.extras.summoning.iter_mut().flat_map(|it| &mut it.minions) {
        *minion = Arc::new(spelt_out(rules, minion));
    }
    if let Some(Phases::FormA { form_b, .. }) = &mut sheet.extras.phases {
        *form_b = Arc::new(spelt_out(rules, form_b));
    }
    sheet
}

impl FateView<'_> {
    pub fn sheet(self, seat: SeatId) -> Option<Vec<Page>> {
        let (conflict, id) = (self.conflict, self.conflict.fighter(seat)?);
        let line = |aspect: &Aspect| match aspect.kind {
            _ if aspect.hidden => Some(format!("🔒 {}", styled(aspect))),
            Kind::Character | Kind::HighConcept | Kind::Trouble | Kind::Worldline => {
                Some(aspect_line(aspect.kind, &aspect.text))
            }
            Kind::Consequence | Kind::Gear => Some(self.aspect_line(aspect)),
            _ => None,
        };
        let is_phase_two = matches!(conflict.character(id).part, Part::Fighter { is_phase_two: true, .. });
        let page = |form: &Sheet| match std::ptr::eq(form, conflict.sheet(id)) {
            true => {
                let theirs = conflict.scene.aspects.iter().filter(|aspect| aspect.on.character() == Some(id));
                let refresh = form.refresh.saturating_sub(conflict.status(id).lost_refresh);
                panel(
                    conflict.rules(),
                    &Sheet { refresh, ..form.clone() },
                    theirs.filter_map(line).collect(),
                    is_phase_two,
                )
            }
            false => panel(conflict.rules(), form, printed_aspects(form), !is_phase_two),
        };
        let mut pages = pages(conflict.rules(), conflict.form_sheet(id, Form::A), page);
        if conflict.form(id) == Form::B {
            pages.swap(0, 1);
        }
        Some(pages)
    }

    /// The sheets in this match that go by no seat's name: second forms, minions and NPCs.
    pub fn other_sheets(self) -> Vec<Page> {
        let (conflict, rules) = (self.conflict, self.conflict.rules());
        let forms = conflict.fighters().filter_map(|id| conflict.form_sheet(id, Form::A).form_b());
        let others =
            conflict.standing().filter(|&id| !conflict.is_fighter(id)).flat_map(|id| conflict.members(id));
        let page =
            |sheet: &Sheet| (sheet.name.clone(), panel(rules, sheet, printed_aspects(&sheet.public()), true));
        forms.chain(others.map(|id| conflict.sheet(id))).map(page).collect()
    }

    /// A line from each fighter's interview, for the start of a match.
    pub fn greetings(self) -> Vec<Option<String>> {
        let first = |id| {
            self.conflict
                .form_sheet(id, Form::A)
                .interview
                .first()
                .map(|(question, answer)| format!("🎤 {}\n{}", escape(question), quote(answer)))
        };
        self.conflict.fighters().map(first).collect()
    }
}

fn pages(rules: &Ruleset, sheet: &Sheet, page: impl Fn(&Sheet) -> Panel) -> Vec<Page> {
    let forms = || [sheet].into_iter().chain(sheet.form_b());
    let mut pages: Vec<_> = forms().map(|form| (form.name.clone(), page(form))).collect();
    for form in forms().filter(|form| !form.minions().is_empty()) {
        let fields = form.minions().iter().map(|minion| minion_field(rules, minion)).collect();
        let name =
            if std::ptr::eq(form, sheet) { "Minions".to_owned() } else { format!("{}'s minions", form.name) };
        pages.push((
            name,
            Panel {
                title: format!("{}'s minions", escape(&form.name)),
                fields,
                tone: Tone::Board,
                ..Panel::default()
            },
        ));
    }
    if !sheet.interview.is_empty() {
        let fields =
            sheet.interview.iter().map(|(question, answer)| (escape(question), quote(answer))).collect();
        let title = format!("An interview with {}", escape(&sheet.name));
        pages.push((crate::view::sheets::INTERVIEW.to_owned(), Panel { title, fields, ..Panel::default() }));
    }
    let notes: Vec<_> = forms()
        .flat_map(|form| &form.aspect_notes)
        .map(|(aspect, note)| (&**aspect, note.as_str()))
        .collect();
    pages.extend(about_page(&sheet.name, &sheet.profile, &notes));
    // Each keeps its place, since posted buttons name it.
    let (mut first, mut rest) = (Vec::new(), Vec::new());
    for mut all in pages.into_iter().map(spread) {
        first.push(all.remove(0));
        rest.append(&mut all);
    }
    [first, rest].concat()
}

fn printed_aspects(sheet: &Sheet) -> Vec<String> {
    let open = sheet.open_aspects().map(|(kind, text)| aspect_line(kind, text));
    open.chain(
        sheet
            .hidden_aspects
            .iter()
            .map(|text| format!("🔒 {}", italic(if text.is_empty() { "Hidden aspect" } else { text }))),
    )
    .collect()
}

fn aspect_line(kind: Kind, text: &str) -> String {
    let lead = match kind {
        Kind::HighConcept => "High concept:",
        Kind::Trouble => "Trouble:",
        Kind::Worldline => "Worldline:",
        _ => "•",
    };
    format!("{lead} {}", italic(text))
}

fn panel(rules: &Ruleset, sheet: &Sheet, aspects: Vec<String>, is_phase_two: bool) -> Panel {
    let mut fields = vec![
        (capitalised(&escape(&rules.in_its_words("skills"))), skills(rules, sheet).join("\n")),
        ("Stress".to_owned(), stress(rules, sheet, is_phase_two).join("\n")),
        ("Extras".to_owned(), extras(rules, sheet).join("\n")),
    ];
    let stunt = |stunt: &Stunt| (format!("⭐ {}", escape(&stunt.name)), described(rules, stunt));
    fields.extend(sheet.stunts.iter().map(stunt));
    fields.extend(sheet.gear.iter().map(|item| (format!("🎒 {}", escape(&item.name)), gear(rules, item))));
    fields.retain(|(_, text)| !text.is_empty());
    Panel {
        title: escape(&sheet.name),
        text: aspects.join("\n"),
        fields,
        footer: footer(rules, sheet),
        tone: Tone::Board,
        picture: None,
        voice: Some(Voice::of(&sheet.name, sheet.colour)),
    }
}

fn gear(rules: &Ruleset, item: &Item) -> String {
    let ratings =
        [("Weapon", item.gear.weapon), ("Armor", item.gear.armor)].into_iter().filter(|&(_, size)| size > 0);
    let lines = ratings
        .map(|(name, size)| format!("{name} {size}."))
        .chain(item.gear.is_secure.then(|| "It cannot be taken.".to_owned()));
    let lines: Vec<_> = lines.chain(item.rules.iter().map(|rule| Wording::of(rules).stunt(rule))).collect();
    if lines.is_empty() { "Gear.".to_owned() } else { escape(&lines.join(" ")) }
}

/// Plain text.
fn footer(rules: &Ruleset, sheet: &Sheet) -> String {
    let size = match (&sheet.npc, sheet.minion) {
        (Some(npc), _) => {
            "NPC".to_owned() + &npc.grit.map(|grit| format!(", Grit {grit}")).unwrap_or_default()
        }
        (_, Some(minion)) => format!("Weight {}", minion.weight),
        _ => format!("{} {}", if rules.economy.is_capped { "Pool" } else { "Refresh" }, sheet.refresh),
    };
    let notes = [
        Some(size),
        (sheet.age > 0).then(|| format!("Age {}", sheet.age)),
        sheet.is_admitted.then(|| "Admitted by a GM".to_owned()),
        sheet.is_unfinished.then(|| "To be finished in play".to_owned()),
    ];
    notes.into_iter().flatten().chain(sheet.traits.iter().cloned()).collect::<Vec<_>>().join(" · ")
}

/// The bot's own words have the terms in them.
pub(in crate::view) fn described(rules: &Ruleset, stunt: &Stunt) -> String {
    match stunt.text.is_empty() {
        true => escape(&Wording::of(rules).stunt(stunt)),
        false => format!("{}\n{}", escape(&stunt.text), italic(&terms(stunt))),
    }
}

/// Plain text.
fn terms(stunt: &Stunt) -> String {
    let limits = [
        stunt.power.map(|power| {
            match power {
                Power::Energy => "a module, on energy",
                Power::Fuel => "a module, on fuel",
                Power::Ammunition => "a module, with ammunition",
            }
            .to_owned()
        }),
        stunt.marks().find_map(|effect| options::all().find_map(|rule| rule.cost(effect))).map(str::to_owned),
        stunt.costs_a_point.then(|| "a point".to_owned()),
        limit(stunt),
    ];
    [handling(stunt)].into_iter().chain(limits.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}

fn skills(rules: &Ruleset, sheet: &Sheet) -> Vec<String> {
    let own = |rating| {
        let rated =
            sheet.own_skills.iter().zip(&sheet.ratings[sheet.ratings.len() - sheet.own_skills.len()..]);
        rated.filter(move |&(_, &other)| other == rating).map(|(name, _)| escape(name))
    };
    let at = |rating| {
        let names: Vec<_> = rules
            .skill_ids()
            .filter(|&id| !rules.skill(id).is_own && rules.rating(sheet, id) == rating)
            .map(|id| escape(&rules.skill(id).name))
            .chain(own(rating))
            .collect();
        (!names.is_empty()).then(|| format!("{} {}", bold(&rung(&rules.ladder, rating)), names.join(", ")))
    };
    (rules.build.first_rung()..=sheet.ratings.iter().copied().max().unwrap_or(0))
        .rev()
        .filter_map(at)
        .collect()
}

fn stress(rules: &Ruleset, sheet: &Sheet, is_phase_two: bool) -> Vec<String> {
    let tracks = rules.tracks_for(sheet, is_phase_two);
    let name = |harm| {
        if tracks.len() == 1 && sheet.minion.is_some() { "for any harm" } else { &rules.track(harm).name }
    };
    let track = |(harm, boxes): &(_, Vec<u32>)| {
        format!("{} {}", boxes.iter().copied().map(keycap).collect::<String>(), escape(name(*harm)))
    };
    let slot = |id: SlotId| {
        let slot = &rules.slots[usize::from(id.0)];
        match rules.harm.absorbing {
            _ if slot.is_collateral => format!("{} {}", escape(&slot.name), slot.absorbs),
            Absorbing::WholeHit | Absorbing::Continuous => escape(&slot.name),
            Absorbing::Banded if slot.absorbs == ANY_HIT => escape(&slot.name),
            Absorbing::Banded => format!("{} up to {}", escape(&slot.name), slot.absorbs),
            _ => format!("{} {}", escape(&slot.name), slot.absorbs),
        }
    };
    let slots: Vec<_> = rules.slots_for(sheet).into_iter().map(slot).collect();
    let noun = if rules.harm.absorbing == Absorbing::Joined { "Boxes" } else { "Consequences" };
    let slots = (!slots.is_empty()).then(|| format!("{noun}: {}", runs(&slots)));
    tracks.iter().filter(|(_, boxes)| !boxes.is_empty()).map(track).chain(slots).collect()
}

fn extras(rules: &Ruleset, sheet: &Sheet) -> Vec<String> {
    let (taken, skill) = (&sheet.extras, |id| escape(&rules.skill(id).name));
    let flight = taken.flight.zip(rules.extras.flight.as_ref()).map(|(flight, rule)| {
        let speed = if flight == Flight::Swift {
            format!(", {} zones a move", rule.swift_move)
        } else {
            String::new()
        };
        format!("**Flight**: over gaps and all but solid barriers{speed}.")
    });
    let ride = taken.ride.as_ref().zip(rules.extras.ride.as_ref()).map(|(aspect, rule)| {
        let (armor, rolled, replaced) = (rule.armor, skill(rule.skill), skill(rule.instead_of));
        format!(
            "**I Am My Ride**: {} gives Armor {armor}, and {rolled} stands for {replaced}.",
            italic(aspect)
        )
    });
    let summoning = taken.summoning.as_ref();
    let lines = [
        flight,
        ride,
        taken
            .mecha
            .as_ref()
            .map(|it| format!("{}: Size {}, Speed {}.", bold(&it.frame), it.scale.size, it.scale.speed)),
        options::all().filter_map(|rule| rule.extra(sheet)).reduce(|all, line| all + "\n" + &line),
        taken
            .phases
            .as_ref()
            .map(|_| "**Second Phase**: taken out once, you return in your other form.".to_owned()),
        summoning
            .map(|_| "**Summoning**: `/summon` brings minions, whose losses test your morale.".to_owned()),
        summoning
            .filter(|it| it.is_one_henchman)
            .map(|_| "**One Loyal Henchman**: any positive roll brings them.".to_owned()),
        summoning
            .filter(|it| it.is_hive_mind)
            .map(|_| "**Hive Mind**: no penalties when you defend morale.".to_owned()),
        sheet.is_unfeeling.then(|| "**Unfeeling**: emotions are lost on them.".to_owned()),
    ];
    lines.into_iter().flatten().collect()
}

pub(super) fn minion_field(rules: &Ruleset, minion: &Sheet) -> (String, String) {
    let named = if minion.minion.is_some_and(|it| it.is_named) { ", named" } else { "" };
    let stunts = minion
        .stunts
        .iter()
        .map(|stunt| format!("⭐ {}: {}", bold(&stunt.name), escape(&Wording::of(rules).text(stunt))))
        .collect();
    let lines = [
        printed_aspects(minion),
        skills(rules, minion),
        stress(rules, minion, false),
        extras(rules, minion),
        stunts,
    ];
    (format!("{} · weight {}{named}", escape(&minion.name), minion.weight()), lines.concat().join("\n"))
}

pub(in crate::view) fn minion_line(rules: &Ruleset, minion: &Sheet) -> String {
    let mut trained: Vec<_> = rules.skill_ids().filter(|&id| minion.rating(id) > 0).collect();
    trained.sort_by_key(|&id| -minion.rating(id));
    let rated: Vec<_> =
        trained.into_iter().map(|id| format!("{} {:+}", rules.skill(id).name, minion.rating(id))).collect();
    format!("{}, weight {}: {}", bold(&minion.name), minion.weight(), escape(&rated.join(", ")))
}

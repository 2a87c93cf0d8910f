//! Format 2 to format 3. It works on the names that were stored, and must never use today's types.
//!
//! In Fate, a stunt's perks, an event's impact and what a compel does are now one list of effects.

use serde_json::{Map, Value, json};

type Fields = Map<String, Value>;

pub fn upgrade(value: &mut Value) {
    super::each_in_fate(value, false, &|fields| {
        upgrade_stunt(fields);
        upgrade_impact(fields);
        upgrade_compel(fields);
        if fields.contains_key("arrival")
            && let Some(Value::Array(gear)) = fields.get_mut("gear")
        {
            gear.iter_mut().for_each(|item| *item = json!({ "name": item[0], "gear": item[1] }));
        }
    });
}

fn take(fields: &mut Fields, key: &str) -> Option<Value> {
    fields.remove(key).filter(|value| !value.is_null())
}

fn upgrade_stunt(stunt: &mut Fields) {
    let Some(Value::Array(mut effects)) = stunt.remove("perks") else { return };
    for clears in effects.iter_mut().filter_map(|effect| effect.get_mut("Clears")?.as_object_mut()) {
        if clears.remove("of_an_ally") == Some(true.into()) {
            stunt.insert("whom".to_owned(), "Ally".into());
        }
    }
    let conditions = stunt.remove("when").unwrap_or_default();
    stunt.extend([("effects".to_owned(), effects.into()), ("conditions".to_owned(), conditions)]);
}

fn upgrade_impact(impact: &mut Fields) {
    let Some(scatters) = impact.remove("scatters") else { return };
    let harm = take(impact, "harm");
    let effects = [
        take(impact, "aspect").map(|text| json!({ "Aspect": { "text": text, "free": 1 } })),
        take(impact, "heal")
            .filter(|it| *it != 0)
            .map(|boxes| json!({ "Clears": { "harm": harm, "boxes": boxes } })),
        take(impact, "boost").map(|text| json!({ "Boost": text })),
        take(impact, "points").filter(|it| *it != 0).map(|points| json!({ "Points": points })),
        (scatters == true).then(|| json!({ "Moves": "Random" })),
        take(impact, "attack").map(|effort| json!({ "Attack": { "harm": harm, "effort": effort } })),
    ];
    impact.insert("effects".to_owned(), effects.into_iter().flatten().collect());
    if let Some(whom) = impact.get_mut("whom").filter(|whom| **whom == "Invoker") {
        *whom = "Me".into();
    }
}

fn upgrade_compel(compel: &mut Fields) {
    let Some(zone) = compel.remove("moves_to") else { return };
    let gear = take(compel, "drops");
    let effects = [
        gear.as_ref().map(|_| json!("Drops")),
        (!zone.is_null()).then(|| json!({ "Moves": { "To": zone } })),
        take(compel, "leaves")
            .filter(|text| text != "")
            .map(|text| json!({ "Aspect": { "text": text, "free": 0 } })),
    ];
    let effects: Value = effects.into_iter().flatten().collect();
    let picks = json!({ "target": compel.get("target"), "zone": null, "aspect": gear });
    compel.insert("toll".to_owned(), json!({ "whom": "Me", "effects": effects, "picks": picks }));
}

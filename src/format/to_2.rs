//! Format 1 to format 2. It works on the names that were stored, and must never use today's types.
//!
//! A season now says which shape of bracket it drew. In Fate, whatever belonged to one optional rule is now that rule's
//! mark, happening or numbers, and a few things have new names. The prose of an action is an event of its own.

use serde_json::{Map, Value, json};

type Fields = Map<String, Value>;

pub fn upgrade(value: &mut Value) {
    // Every season that had been drawn has the first shape.
    if let Some(is_drawn) = value.as_object_mut().and_then(|season| season.remove("is_drawn")) {
        value["shape"] = json!((is_drawn == true).then_some("First"));
    }
    if let Value::Array(events) = value {
        *events = events
            .drain(..)
            .flat_map(|mut event| take_prose(&mut event).into_iter().chain([event]))
            .collect();
    }
    super::each_in_fate(value, false, &|fields| {
        gather_marks(fields);
        fields.iter_mut().for_each(|(key, field)| upgrade_field(key, field));
        rename(fields, &[("baggage", "carried_in"), ("Contest", "Roll")]);
    });
}

fn take_prose(event: &mut Value) -> Option<Value> {
    let paths = [("/Fate/Declared", "/action/actor"), ("/Fate/Moved", "/who"), ("/Paper/Acted", "/by")];
    let (deed, doer) = paths.into_iter().find(|(deed, _)| event.pointer(deed).is_some())?;
    let deed = event.pointer_mut(deed)?;
    let text = deed.as_object_mut()?.remove("narration").filter(|text| text != "")?;
    Some(json!({ "Narrated": { "by": deed.pointer(doer), "text": text } }))
}

fn rename(fields: &mut Fields, names: &[(&str, &str)]) {
    for (old, new) in names {
        if let Some(value) = fields.remove(*old) {
            fields.insert((*new).to_owned(), value);
        }
    }
}

/// The name of a variant, whether or not it has fields.
fn variant(value: &Value) -> Option<&str> {
    value.as_str().or_else(|| Some(value.as_object().filter(|it| it.len() == 1)?.keys().next()?))
}

/// The fields of a character's status, a scene, an action, a carry and the rest that one rule had to itself.
fn gather_marks(fields: &mut Fields) {
    let [is_a_scene, is_a_status, is_a_use] =
        ["spin", "offered_at", "maximizes"].map(|key| fields.contains_key(key));
    let mut marks = Vec::new();
    let mut take = |key: &str, rule: &str, mark: &str, is_a_list: bool| {
        let all = match fields.remove(key) {
            Some(Value::Array(items)) if is_a_list => items,
            // Each of these stood for having none.
            old => {
                Vec::from_iter(old.filter(|it| !it.is_null() && *it != "Head" && (key != "doom" || *it != 0)))
            }
        };
        marks.extend(all.into_iter().map(|it| json!({ rule: { mark: it } })));
    };
    take("doom", "Demonbound", "Doom", false);
    take("aim", "Zombies", "Aimed", false);
    if is_a_status {
        take("spent_slots", "SpellPyramid", "Slot", true);
        take("turning", "TurnUndead", "Tried", false);
        take("sway", "TurnUndead", "Swayed", false);
        take("at_bay", "TurnUndead", "AtBay", true);
    }
    if is_a_scene {
        take("advantage", "DuelAdvantage", "Advantage", false);
        take("kind", "TypedConflicts", "Typed", false);
    }
    if let Some(Value::Array(sweep)) =
        fields.get_mut("origin").and_then(|it| it.get_mut("Sweep")).map(Value::take)
    {
        let tied = sweep[1].as_array().into_iter().flatten();
        marks.extend(tied.map(|share| json!({ "SplitShifts": { "Tied": share } })));
        fields["origin"] = json!({ "Optional": sweep[0] });
    }
    if !marks.is_empty() {
        fields.insert("marks".to_owned(), marks.into());
    }
    if is_a_use && let Some(slot) = fields.remove("power") {
        fields.insert(
            "price".to_owned(),
            json!(slot.as_i64().map(|it| json!({ "SpellPyramid": { "Slot": it } }))),
        );
    }
    if let Some(Value::Array(aspects)) = fields.remove("demonbound") {
        let lent = aspects.into_iter().map(|text| json!([text, { "Demonbound": "Demonic" }]));
        fields.insert("lent_aspects".to_owned(), lent.collect());
    }
}

fn upgrade_field(key: &str, field: &mut Value) {
    match (key, &mut *field) {
        ("options", Value::Object(rules)) => name_after_their_rules(rules),
        ("perks" | "stack", Value::Array(items)) => {
            items.iter_mut().for_each(|item| make_optional(key, item))
        }
        ("edges", Value::Array(edges)) => edges.iter_mut().for_each(|edge| make_optional(key, &mut edge[0])),
        ("CompelClosed", Value::Array(closing)) => make_optional(key, &mut closing[1]),
        ("absorbing", Value::String(way)) if way == "Troubles" => *way = "Joined".into(),
        ("cause", _) => {
            *field = match variant(field) {
                Some("Bite") => json!({ "Infection": { "Bite": { "is_past_saving": false } } }),
                Some("Demon") => json!({ "Demonbound": "Demonic" }),
                Some("Turning") => json!({ "TurnUndead": { "Turns": field["Turning"] } }),
                _ => Value::Null,
            }
        }
        ("Optional", _) => {
            let rule = match variant(field) {
                Some("Unharmed" | "SkillLost") => "Zombies",
                Some("PastSaving" | "Zombified") => "Infection",
                Some("TroubleResized") => "Troubles",
                Some("Recharged") => "SpellPyramid",
                Some("TurnedWithoutARoll" | "HeldAtBay" | "Swayed" | "Freed" | "TurningFailed") => {
                    "TurnUndead"
                }
                Some("Hauled") => "Encumbrance",
                Some("NothingHealed") => "HealingSpell",
                Some("Typed" | "Escalated") => "TypedConflicts",
                Some("Advantage") => "DuelAdvantage",
                Some("Doom" | "RefreshSpent") => "Demonbound",
                _ => return,
            };
            *field = json!({ rule: field });
        }
        _ => make_optional(key, field),
    }
}

/// A variant of one of the engine's enums that was one rule's. `key` is the field that it is in.
fn make_optional(key: &str, value: &mut Value) {
    let mark = match (key, variant(value).unwrap_or_default()) {
        ("quirk", "Bite") | ("exit", "Lost") => json!({ "Infection": value }),
        ("quirk", "Demonic") => json!({ "Demonbound": value }),
        ("payment", "Doom") => json!({ "Demonbound": "MoreDoom" }),
        ("CompelClosed", "Atoned") => json!({ "Demonbound": "LessDoom" }),
        ("edges", "Strain") => json!({ "ConsequencePool": value }),
        ("edges", "Complement" | "Master") | ("perks", "Turns") => json!({ "TurnUndead": value }),
        ("perks", "Spell" | "MoreSpells") => json!({ "SpellPyramid": value }),
        ("perks", "Cures") | ("deed", "Heal") => json!({ "HealingSpell": value }),
        ("stack", "Cure") => {
            let by = value["Cure"].as_object_mut().and_then(|cure| cure.remove("by"));
            json!({ "by": by, "mark": { "HealingSpell": value } })
        }
        _ => return,
    };
    *value = json!({ "Optional": mark });
}

fn name_after_their_rules(rules: &mut Fields) {
    let names = [
        ("spells", "spell_pyramid"),
        ("turning", "turn_undead"),
        ("loads", "encumbrance"),
        ("pool", "consequence_pool"),
        ("healing", "healing_spell"),
        ("types", "typed_conflicts"),
        ("duel", "duel_advantage"),
        ("demons", "demonbound"),
    ];
    rename(rules, &names);
    if rules.remove("splits_shifts") == Some(true.into()) {
        rules.insert("split_shifts".to_owned(), json!({}));
    }
}

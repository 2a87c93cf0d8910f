//! A posted button holds names and numbers, and each must go on meaning what it did.

use std::fmt::Debug;
use std::mem::discriminant;

use strum::VariantArray;

use super::ledger;
use crate::address::{Address, Audience, Format, Setting};
use crate::rules::tests::LIBRARY;
use crate::rules::{Keyed, Pinned, Topic, Verb, fate, paper};
use crate::standing_orders::WithStyle;

fn meanings<T: Keyed + Debug>(what: &str, keys: impl IntoIterator<Item = i32>) -> Vec<String> {
    let meaning = |key| T::from_key(key).map(|pick| (key, pick)).filter(|(key, pick)| pick.key() == *key);
    keys.into_iter().filter_map(meaning).map(|(key, pick)| format!("{what} {key:2} is {pick:?}")).collect()
}

/// For an enum whose key is a variant's place.
fn places<T: Keyed + Debug>(what: &str) -> Vec<String> {
    meanings::<T>(what, 0..100)
}

/// For something whose key is made up of several numbers.
fn packed<T: Keyed + Debug>(what: &str) -> Vec<String> {
    meanings::<T>(what, [-2, -1, 0, 1, 3, 12, 101, 131, 203, 258, 515, 1031])
}

/// A status's key is its place in a list that is made from the match's own ruleset. This is the list's order.
fn paper_statuses() -> Vec<String> {
    let Pinned::Paper(paper::Piece::Ruleset(rules)) = LIBRARY.pin(paper::tests::GAME, &[]).unwrap().remove(0)
    else {
        panic!("it is not Paper Story")
    };
    let all = rules.every_status();
    let runs = all.chunk_by(|one, other| discriminant(one) == discriminant(other));
    (1..)
        .zip(runs)
        .map(|(nth, run)| format!("paper statuses {nth:2} begin {:?}", &run[..run.len().min(3)]))
        .collect()
}

#[test]
fn every_pick_keeps_its_key() {
    let fate = [
        places::<fate::options::zombies::Aim>("fate aim"),
        places::<fate::options::encumbrance::Burden>("fate burden"),
        places::<fate::Aim>("fate aim of an action"),
        places::<fate::Sort>("fate effect"),
        places::<fate::Doing>("fate action"),
        places::<fate::Benefit>("fate invoke effect"),
        places::<fate::Form>("fate form"),
        places::<fate::Growth>("fate growth"),
        places::<fate::Interlude>("fate interlude"),
        places::<fate::Kind>("fate aspect kind"),
        places::<fate::Manner>("fate manner"),
        places::<fate::Parting>("fate parting"),
        places::<fate::Pay>("fate pay"),
        places::<fate::Reach>("fate difficulty reach"),
        places::<fate::Role>("fate role"),
        places::<fate::Spread>("fate spread"),
        places::<fate::Terms>("fate terms"),
        packed::<fate::Anchor>("fate anchor"),
        packed::<fate::BoxId>("fate box"),
        packed::<fate::EventId>("fate event"),
        packed::<fate::Front>("fate front"),
        packed::<fate::Place>("fate place"),
        packed::<fate::Share>("fate share"),
        packed::<fate::Squad>("fate squad"),
        packed::<fate::Way>("fate way"),
    ];
    let paper = [
        places::<paper::Handful>("paper handful"),
        places::<paper::Perk>("paper perk"),
        places::<paper::Pool>("paper pool"),
        places::<paper::Span>("paper span"),
        places::<paper::Spell>("paper spell"),
        packed::<paper::Curse>("paper curse"),
        packed::<paper::Share>("paper share"),
        paper_statuses(),
    ];
    let styles =
        (0..9).filter_map(|key| Some(format!("with style {key} is {:?}", WithStyle::from_repr(key)?)));
    let plain =
        [meanings::<bool>("flag", 0..2), meanings::<Option<i32>>("optional", -1..1), styles.collect()];
    ledger::check("keys", [fate.concat(), paper.concat(), plain.concat()].concat());
}

#[test]
fn every_name_in_a_button_keeps_its_spelling() {
    fn names<T: VariantArray + ToString>(what: &str) -> Vec<String> {
        T::VARIANTS.iter().map(|it| format!("{what} {}", it.to_string())).collect()
    }
    let all = [
        names::<Verb>("verb"),
        names::<Topic>("topic"),
        names::<Setting>("setting"),
        names::<Format>("format"),
        names::<Audience>("help"),
        names::<crate::address::Improvisation>("improvisation"),
    ];
    ledger::check("names", all.concat());
}

/// One of each form, with a different number in each place.
const ADDRESSES: &str = r#"p:1:2:a:3:4:attack:target=5:skill=6 p:1:0:s2:0:0:end p:1:2:p3:0:0:end p:1:2:g:0:0:rule
    more:1:2 sheet:1:2:3 fighter:1:Bowser narrate:1 vote:1:2 accept:1:Bowser accept:1: fighters:1:2 roster:1 decline:1
    consent:1:true orders orders:style:2 default:1:2:3 forfeit:1:2 computer:1:2 log:1:2 export:1:HTML help:GM rules:zones
    season:1:"Join" season:1:{"Reset":2} season:1:{"End":2} season:1:{"Show":"Overview"} season:1:{"Show":"Standings"}
    season:1:{"Show":{"Grade":"B"}} season:1:{"Show":{"Record":2}} season:1:{"Show":{"Sheet":[2,3]}}
    season:1:{"Amend":[2,{"Result":{"number":3,"scene":4,"winner":5}}]} season:1:{"Amend":[2,{"Depart":[3,"Withdrawn"]}]}
    season:1:{"Amend":[2,{"Forfeit":{"number":3,"by":4}}]} adv:1:2:3:4:change=5 game:+zombies npcs:1:2 npc:1:Zombie
    forget:Person forget:Server make:1:2:go:st.s0 make:1:2:save make:1:2:discard make:1:2:destroy make:1:2:approve make:1:2:back
    make:1:2:read:3 character:Fawful build:adv:1:2:3:4:change=3 improvise:1 improvise:1:Zone
    campaign:1:show campaign:1:sheet:2:3 campaign:1:join: campaign:1:join:Bowser campaign:1:leave campaign:1:milestone:2:3
    campaign:1:spend campaign:1:export:HTML campaign:1:end secret:1 adv:c:1:2:3:change=4
    campaign:1:story campaign:1:book:EPUB:2 season:1:{"Export":2} chapter:1:page:2 chapter:1:export:EPUB chapter:1:polish:-2 fan:Bowser unfan:Bowser"#;

#[test]
fn every_form_of_button_keeps_its_meaning() {
    let meaning = |text: &str| format!("{text} is {:?}", text.parse::<Address>().unwrap());
    ledger::check("buttons", ADDRESSES.split_whitespace().map(meaning));
}

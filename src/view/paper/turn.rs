//! The prompts for an action: on a turn, and between battles.

use super::{PaperView, offer};
use crate::address::{Address, Hand};
use crate::rules::paper::{CombatantId, Refusal as Why, Span, Technique, TechniqueId, Turn, Use};
use crate::rules::{Actor, Choice, Refusal, Topic, Verb};
use crate::view::markup::{bold, count, escape};
use crate::view::screen::{Keys, Prompt};
use crate::view::{Button, Label, Row, Style, fit};

/// The characters that a button shows, on a narrow screen.
const PHONE_BUTTON: usize = 38;

impl PaperView<'_> {
    pub(super) fn turn_prompt(self, me: CombatantId, keys: Keys) -> Prompt {
        let (battle, turn) = (self.battle, self.battle.scene.turn.as_ref());
        let technique = |(id, it): (TechniqueId, Technique)| {
            let label = self.whole_label(me, id, &it).unwrap_or_else(|| it.name.to_string());
            offer(label, "", Choice::new(Verb::Technique).with(Topic::Technique, id))
        };
        // The GM's enemy may have techniques that the table does not know of, so those are picked in private.
        let mut buttons = match battle[me].is_enemy() {
            true => vec![keys.button(Hand::Gm, "Use a technique", Choice::new(Verb::Technique))],
            false => self.offered(me, keys, battle.techniques(me).into_iter().map(technique)),
        };
        let asides: Vec<_> = battle
            .techniques(me)
            .into_iter()
            .filter(|_| !battle[me].is_enemy())
            .filter_map(|(id, it)| self.aside(me, id, &it))
            .collect();
        let mut options = buttons.split_off(buttons.len().min(fit::BUTTONS));
        options.truncate(fit::BUTTONS);
        options.extend(self.offered(me, keys, self.actions(me)));
        if buttons.is_empty() && (battle.is_helpless(me) || battle[me].is_down) {
            buttons.extend(options.drain(..options.len().min(1)));
        }
        buttons.iter_mut().take(1).for_each(|first| first.style = Style::Main);
        let why = match turn {
            _ if battle[me].is_down => Some("You are down, but can still take a Second Wind.".to_owned()),
            _ if battle.is_helpless(me) => Some("All that you can do is steady yourself.".to_owned()),
            Some(&Turn { first_strike: Some(grade), .. }) => Some(format!(
                "A first strike costs nothing, reaches any one target, and counts as {}.",
                bold(&self.grade(grade))
            )),
            Some(&Turn { must_attack: Some(target), .. }) => {
                Some(format!("You have to attack {}.", self.who(target)))
            }
            Some(&Turn { used: used @ 1.., .. }) => {
                Some(format!("This action needs {} more than usual.", count(used, "grade")))
            }
            _ => None,
        };
        let rows = vec![Row::Buttons(buttons), Row::Menu { prompt: "Another action…".to_owned(), options }];
        Prompt {
            call: format!("your turn, {}.", self.who(me)),
            detail: why.into_iter().chain(asides).collect(),
            with_board: true,
            rows,
        }
    }

    /// Plain text, unless a phone would cut it off.
    fn whole_label(self, me: CombatantId, id: TechniqueId, it: &Technique) -> Option<String> {
        Some(format!("{} · {}", it.name, self.promise(me, id, it)))
            .filter(|label| label.chars().count() <= PHONE_BUTTON)
    }

    /// What its button has no room for, or why it has none.
    fn aside(self, me: CombatantId, id: TechniqueId, it: &Technique) -> Option<String> {
        match self.battle.choices(self.actor(me), &Choice::new(Verb::Technique).with(Topic::Technique, id)) {
            Ok(_) if self.whole_label(me, id, it).is_none() => {
                Some(format!("{}: {}", bold(&it.name), escape(&self.promise(me, id, it))))
            }
            Err(Refusal::Paper(Why::Short { pool, needs, .. })) => {
                Some(format!("{} takes {needs} {}.", bold(&it.name), pool.name()))
            }
            Err(Refusal::Paper(Why::Aloft(_) | Why::Blocked { .. })) => {
                Some(format!("{} can reach nobody.", bold(&it.name)))
            }
            Err(Refusal::Paper(Why::Cooling(turns))) => {
                Some(format!("{} is cooling down, for {}.", bold(&it.name), count(turns, "more turn")))
            }
            _ => None,
        }
    }

    /// Plain text: what a technique does to one target at best, before their Defense, and its cost.
    pub(super) fn promise(self, me: CombatantId, id: TechniqueId, technique: &Technique) -> String {
        let target = self.battle.foes(me).next().unwrap_or(me);
        let deed = self.battle.at_best(me, technique, target);
        let first = deed.strikes.first().map(|it| it.target);
        let damage: Vec<_> =
            deed.strikes.iter().filter(|it| Some(it.target) == first).map(|it| it.raw).collect();
        let (does, (pool, cost)) =
            (super::payload(self.rules(), &deed.payload, &damage), self.battle.cost(me, id));
        let cost = (cost > 0).then(|| format!("{cost} {}", pool.name()));
        cost.into_iter()
            .chain([if does.is_empty() { "left to the GM".to_owned() } else { does }])
            .collect::<Vec<_>>()
            .join(" · ")
    }

    fn actions(self, me: CombatantId) -> Vec<(String, String, Choice)> {
        let checked = |label: &str, what, does: &str, verb| {
            offer(label, format!("{} · {does}", self.pool_for(me, what)), Choice::new(verb))
        };
        let (each, price) = (self.rules().each_grade, self.rules().stars.price);
        let mut offers = vec![
            checked(
                "Steady yourself",
                Use::Steady,
                "each grade shortens and weakens your ailments",
                Verb::Steady,
            ),
            checked("Defend", Use::Guard, "each grade is Defense, and Guard too", Verb::Brace),
            offer("Use an item", "With no check, or with one for extra effects", Choice::new(Verb::Use)),
            checked(
                "Give first aid",
                Use::FirstAid,
                &format!("{each} HP a grade, but a failure hurts"),
                Verb::Aid,
            ),
            checked("Tattle", Use::Tattle, "learn about the enemy", Verb::Tattle),
            offer("Tattle on a place or a hazard", "The referee tells what you learn", study()),
            checked("Appeal", Use::Appeal, &format!("{each} SP a grade"), Verb::Appeal),
            checked("Cheer an ally", Use::Cheer, &format!("{each} FP or SP a grade"), Verb::Cheer),
            offer("Assist an ally", "Lend dice to their next check", Choice::new(Verb::Assist)),
            checked("Swap places", Use::Swap, "free if it goes well", Verb::Swap),
            checked("Change gear", Use::Swap, "free if it goes well", Verb::Equip),
            offer("Second Wind", format!("{price} SP or more, for HP and FP"), Choice::new(Verb::Wind)),
            offer(
                "Improvise a technique",
                format!("{price} SP or more, and no check"),
                Choice::new(Verb::Improvise),
            ),
        ];
        let has_no_check = self.battle.scene.turn.as_ref().is_some_and(|turn| turn.first_strike.is_some());
        offers.extend(self.preparations().into_iter().filter(|_| !has_no_check));
        offers.extend([
            offer(
                "Use another skill",
                "For your next action, if the situation allows",
                Choice::new(Verb::Adapt),
            ),
            offer("End turn", "", Choice::new(Verb::End)),
            checked(
                "Flee",
                Use::Flee,
                &format!("it takes {}", self.grade(self.battle.grades_to_flee(me))),
                Verb::Flee,
            ),
            offer("Concede", "", Choice::new(Verb::Concede)),
        ]);
        offers
    }

    /// What can be said of a check before it is made.
    pub(super) fn preparations(self) -> [(String, String, Choice); 3] {
        [
            offer("Use magic", "Make up a spell, enchant, curse, or help a check", Choice::new(Verb::Cast)),
            offer(
                "Make it stylish",
                "Your next check needs one more grade, and earns SP",
                Choice::new(Verb::Stylish),
            ),
            offer(
                "Claim a specialisation",
                "One more die on your next check, where it fits",
                Choice::new(Verb::Specialise),
            ),
        ]
    }

    pub(super) fn lull_prompt(self, keys: Keys) -> Prompt {
        let begin = |(label, rolls): (&str, bool)| {
            let choice = Choice::new(Verb::Begin).with(Topic::Initiative, rolls);
            self.battle
                .allows(Actor::Gm, &choice)
                .then(|| keys.button(Hand::Gm, label, choice).main_if(!rolls))
        };
        let mut buttons: Vec<_> =
            [("Begin a battle", false), ("Roll initiative", true)].into_iter().filter_map(begin).collect();
        buttons.push(enemy_button(keys));
        let ending = |&span: &Span| {
            let Label { name, note, .. } = super::labels::span(span);
            keys.button(
                Hand::Gm,
                if span == Span::Rest {
                    "End the scene, and rest".to_owned()
                } else {
                    format!("End the {}", name.to_lowercase())
                },
                Choice::new(Verb::Rest).with(Topic::Span, span),
            )
            .noting(note)
        };
        let verbs = [
            Verb::Roll,
            Verb::Use,
            Verb::Technique,
            Verb::Aid,
            Verb::Steady,
            Verb::Craft,
            Verb::Mix,
            Verb::Cast,
            Verb::Tattle,
            Verb::Appeal,
            Verb::Cheer,
            Verb::Assist,
            Verb::Swap,
            Verb::Equip,
            Verb::Wind,
            Verb::Adapt,
        ];
        let is_open = |&verb: &Verb| {
            self.battle.fighters().any(|id| self.battle.allows(self.actor(id), &Choice::new(verb)))
        };
        let actions = verbs
            .into_iter()
            .filter(is_open)
            .map(|verb| keys.button(Hand::Anyone, super::questions::title(verb), Choice::new(verb)))
            .chain(
                self.battle
                    .scene
                    .refereed
                    .then(|| keys.button(Hand::Anyone, "Tattle on a place or a hazard", study())),
            );
        let rows = vec![
            Row::Buttons(buttons),
            Row::Menu {
                prompt: "GM: move on…".to_owned(), options: Span::ALL.iter().map(ending).collect()
            },
            Row::Menu { prompt: "Players: do something…".to_owned(), options: actions.collect() },
        ];
        Prompt {
            call: "what happens next? Until a battle begins, the party acts in any order.".to_owned(),
            detail: Vec::new(),
            with_board: true,
            rows,
        }
    }

    pub fn anytime(self, actor: Actor, keys: Keys) -> Vec<Button> {
        let verbs = [
            Verb::Roll,
            Verb::Share,
            Verb::Reroll,
            Verb::Stylish,
            Verb::Specialise,
            Verb::Rest,
            Verb::Concede,
        ];
        let allowed = verbs.into_iter().filter(|&verb| self.battle.allows(actor, &Choice::new(verb)));
        let buttons =
            allowed.map(|verb| keys.button(Hand::Anyone, super::questions::title(verb), Choice::new(verb)));
        buttons.chain((actor == Actor::Gm && self.battle.is_party()).then(|| enemy_button(keys))).collect()
    }
}

fn enemy_button(keys: Keys) -> Button {
    Button::new("Bring on an enemy", &Address::Npcs { game: keys.table.id, page: 0 })
}

fn study() -> Choice {
    Choice::new(Verb::Tattle).with(Topic::Way, true)
}

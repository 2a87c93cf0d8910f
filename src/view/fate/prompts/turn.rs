//! The prompt at the start of a turn: likely actions as buttons, and everything else in menus.

use super::odds::with_odds;
use crate::rules::fate::{Anchor, AspectId, CharacterId, Harm, Place, SkillId, Spread, StuntId};
use crate::rules::{Choice, Topic, Verb};
use crate::view::fate::FateView;
use crate::view::screen::{Keys, Prompt};
use crate::view::{Button, Row, fit};

/// How many get an offer of their own. The rest are a menu further on.
const FOES: usize = 3;

/// A label, a note, and the choice that it begins.
pub(in crate::view) type Offer = (String, String, Choice);

pub(in crate::view) fn offer(label: impl Into<String>, note: impl Into<String>, choice: Choice) -> Offer {
    (label.into(), note.into(), choice)
}

impl FateView<'_> {
    pub(super) fn turn_prompt(self, me: CharacterId, keys: Keys) -> Prompt {
        let view = FateView { conflict: &self.uncompelled(), ..self };
        let others =
            Row::Menu { prompt: "Another action…".to_owned(), options: view.other_actions(me, keys) };
        let rows = vec![
            Row::Buttons(view.likely_actions(me, keys)),
            others,
            view.move_menu(me, keys),
            view.next_menu(me, keys),
        ];
        let call = match self.conflict.is_fighter(me) {
            true => format!("your turn, {}.", self.who(me)),
            false => format!("your orders for {}.", self.who(me)),
        };
        let held = !self.conflict.scene.turn.held.is_empty();
        let detail = Vec::from_iter(
            held.then(|| "Your attacks are rolled together, once you have given every order.".to_owned()),
        );
        Prompt { call, detail, with_board: !held, rows }
    }

    /// The buttons for the offers that the rules allow.
    pub(in crate::view) fn offered(
        self,
        me: CharacterId,
        keys: Keys,
        offers: impl IntoIterator<Item = Offer>,
    ) -> Vec<Button> {
        let allowed = offers.into_iter().filter(|(.., choice)| self.allows(self.actor(me), choice));
        allowed
            .map(|(label, note, choice)| keys.button(self.hand(Some(me)), label, choice).noting(note))
            .collect()
    }

    /// The same, with the odds on each label.
    pub(super) fn offered_with_odds(
        self,
        me: CharacterId,
        keys: Keys,
        offers: impl IntoIterator<Item = Offer>,
    ) -> Vec<Button> {
        let priced = |(label, note, choice): Offer| {
            (with_odds(label, self.odds(self.actor(me), &choice)), note, choice)
        };
        self.offered(me, keys, offers.into_iter().map(priced))
    }

    fn likely_actions(self, me: CharacterId, keys: Keys) -> Vec<Button> {
        let charge = |id| {
            offer(
                format!("All attack {}", self.name(id)),
                "",
                Choice::new(Verb::Charge).with(Topic::Target, id),
            )
        };
        let has_company = self.conflict.master(me).is_some() || self.conflict.team(me).nth(1).is_some();
        let mut buttons = self.offered(
            me,
            keys,
            self.conflict.foes(me).take(if has_company { FOES } else { 0 }).map(charge),
        );
        let summon = offer("Summon", "", Choice::new(Verb::Summon));
        let stunt = offer("Stunt", "", Choice::new(Verb::Stunt).with(Topic::Who, me));
        let last = [self.offered_with_odds(me, keys, [summon]), self.offered(me, keys, [stunt])].concat();
        let room = fit::BUTTONS.saturating_sub(buttons.len() + last.len());
        let mut attacks = self.attacks(me);
        attacks.truncate(room);
        let likely = if buttons.is_empty() { self.likeliest(me, &attacks) } else { 0 };
        buttons.extend(self.offered_with_odds(me, keys, attacks).into_iter().chain(last));
        buttons.into_iter().enumerate().map(|(place, button)| button.main_if(place == likely)).collect()
    }

    /// The place of the attack to suggest: one that costs nothing, of the kind that the game prefers, and then the best.
    pub(super) fn likeliest(self, me: CharacterId, attacks: &[Offer]) -> usize {
        let drawbacks = |&place: &usize| {
            let choice = &attacks[place].2;
            let stunt = choice.picked(Topic::Stunt).flatten().and_then(|id| self.conflict.stunt(me, id));
            let is_unusual = self
                .conflict
                .rules()
                .usual_harm
                .is_some_and(|usual| choice.picked(Topic::Harm) != Some(usual));
            (
                stunt.is_some_and(|stunt| !stunt.is_free()),
                is_unusual,
                self.needs_opening(self.actor(me), choice),
            )
        };
        (0..attacks.len()).min_by_key(drawbacks).unwrap_or(0)
    }

    /// Each usual attack that can reach someone, the likeliest to hit first. An untrained one is shown only if
    /// there is no other.
    pub(super) fn attacks(self, me: CharacterId) -> Vec<Offer> {
        let rules = self.conflict.rules();
        let plain = rules.skill_ids().map(|skill| (None, skill, skill));
        let swaps = self.conflict.stunts(me).filter_map(|(id, stunt)| {
            Some((Some(id), stunt.replaces().flatten().or(stunt.only_skill())?, stunt.conditions.skill?))
        });
        let mut ways: Vec<_> = plain.chain(swaps).collect();
        ways.sort_by_key(|&(.., rolled)| -self.conflict.rating(me, rolled));
        let mut offers: Vec<(f64, Offer)> = Vec::new();
        for (stunt, skill, rolled) in ways {
            if offers.is_empty() || rules.is_trained(self.conflict.rating(me, rolled)) {
                let attacks = rules
                    .skill(skill)
                    .attacks
                    .iter()
                    .map(|attack| self.attack(me, stunt, [skill, rolled], attack.harm));
                let allowed = attacks.filter(|(.., choice)| self.allows(self.actor(me), choice));
                offers.extend(allowed.map(|offer| {
                    (self.chance(self.actor(me), &offer.2).map_or(0.0, |chance| chance.0), offer)
                }));
            }
        }
        offers.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        offers.into_iter().map(|(_, offer)| offer).collect()
    }

    fn attack(
        self,
        me: CharacterId,
        stunt: Option<StuntId>,
        [skill, rolled]: [SkillId; 2],
        harm: Harm,
    ) -> Offer {
        let rule = self.conflict.rules().skill(skill);
        let approach = |id| self.conflict.approach(me, Anchor::On(id), skill, rule.reach).ok();
        let moves_in =
            stunt.is_none() && self.conflict.opponents(me).filter_map(approach).min().flatten().is_some();
        let notes = [
            stunt.and_then(|id| self.conflict.stunt(me, id)).map(|stunt| &*stunt.name),
            (rule.attacks.len() > 1).then(|| self.harm(harm)),
            moves_in.then_some("move in"),
        ];
        let notes: Vec<_> = notes.into_iter().flatten().collect();
        let notes = if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) };
        let choice = Choice::new(Verb::Attack).with(Topic::Stunt, stunt).with(Topic::Spread, Spread::One);
        offer(
            format!("Attack: {}{notes}", self.rated(me, rolled)),
            "",
            choice.with(Topic::Skill, rolled).with(Topic::Harm, harm),
        )
    }

    fn other_actions(self, me: CharacterId, keys: Keys) -> Vec<Button> {
        let spread = |spread| {
            Choice::new(Verb::Attack).with(Topic::Stunt, None::<StuntId>).with(Topic::Spread, spread)
        };
        let payout = self.earnings(self.conflict.concession_payout(me));
        let rest = [
            offer(
                "Overcome",
                "Remove an aspect, take gear, shove someone, or get past an obstacle",
                Choice::new(Verb::Overcome),
            ),
            offer("Attack another way", "An unusual skill needs a reason", spread(Spread::One)),
            offer("Attack a whole zone", "Friend and foe alike. It takes an invoke", spread(Spread::Zone)),
            offer(
                "Split an attack",
                "Roll once, and share it among targets in one zone",
                spread(Spread::Split),
            ),
            offer(
                "Split an overcome",
                "Roll once, and share it between two aspects",
                Choice::new(Verb::Overcome).with(Topic::Spread, Spread::Split),
            ),
        ];
        let free = [
            offer("Compel", "Offer a complication. It does not use your action", Choice::new(Verb::Compel)),
            offer(
                "Declare a detail",
                "Costs a point. It does not use your action",
                Choice::new(Verb::Declare),
            ),
            offer("End turn", "Take no action", Choice::new(Verb::End)),
            offer("All hold", "None of your remaining minions acts", Choice::new(Verb::Hold)),
            match self.conflict.is_fighter(me) {
                true => offer(
                    "Concede",
                    if self.conflict.concession_payout(me) > 0 {
                        format!("Lose on your own terms, for {payout}")
                    } else {
                        "Lose on your own terms".to_owned()
                    },
                    Choice::new(Verb::Concede),
                ),
                false => offer(
                    self.giving_up(me),
                    if self.conflict.is_npc(me) {
                        "They leave the conflict"
                    } else {
                        "They concede, which tests your morale"
                    },
                    Choice::new(Verb::Concede).with(Topic::Who, me),
                ),
            },
        ];
        let all = self
            .effect_offer(me)
            .into_iter()
            .chain(self.advantages(me))
            .chain(rest)
            .chain(self.variant_actions(me))
            .chain(self.tactics(me));
        let (mut first, last) = (self.offered(me, keys, all), self.offered(me, keys, free));
        first.truncate(fit::OPTIONS - last.len());
        [first, last].concat()
    }

    fn advantages(self, me: CharacterId) -> Vec<Offer> {
        let plain =
            Choice::new(Verb::Advantage).with(Topic::Stunt, None::<StuntId>).with(Topic::Spread, Spread::One);
        let new_aspect = plain.clone().with(Topic::Aspect, None::<AspectId>);
        let create = |anchor| new_aspect.clone().with(Topic::Target, Place::At(anchor));
        let unopposed = match self.conflict.coming_difficulty() {
            Some(rating) => format!("Against {}", self.rung(rating)),
            None => "The referee sets the difficulty".to_owned(),
        };
        let on_rival = |id| {
            offer(format!("Create an advantage on {}", self.name(id)), "They defend", create(Anchor::On(id)))
        };
        let mut offers: Vec<_> = self.conflict.foes(me).take(FOES).map(on_rival).collect();
        offers.push(offer("Create an advantage on yourself", &unopposed, create(Anchor::On(me))));
        offers.push(offer("Create an advantage in the arena", &unopposed, create(Anchor::Arena)));
        if self.has_zones() || self.conflict.standing().any(|id| !self.conflict.is_fighter(id)) {
            let note = "On a minion, in a zone, or on a border as a barrier or a bridge";
            offers.push(offer("Create an advantage elsewhere", note, new_aspect.clone()));
        }
        let note = "Earn free invokes on one in play, or discover a hidden one";
        offers.push(offer("Build on an aspect", note, plain.with(Topic::Target, Place::Wherever)));
        offers
    }

    /// Who goes next, if the active character has a choice. It is preset, so it never holds anyone up.
    pub(super) fn next_menu(self, me: CharacterId, keys: Keys) -> Row {
        let (choice, preset) = (Choice::new(Verb::Next), self.conflict.next_up());
        let mut candidates: Vec<CharacterId> =
            Some(self.legal(self.actor(me), &choice)).filter(|legal| legal.len() > 1).unwrap_or_default();
        candidates.sort_by_key(|&id| !self.conflict.is_fighter(id) && id != preset);
        let option = |id| {
            let (label, choice) =
                (format!("Next up: {}", self.name(id)), choice.clone().with(Topic::Next, id));
            let note =
                if id == self.conflict.scene.turn.active { "You also open the next exchange" } else { "" };
            keys.button(self.hand(Some(me)), label, choice).noting(note).main_if(id == preset)
        };
        Row::Menu {
            prompt: "Who goes next?".to_owned(),
            options: candidates.into_iter().map(option).collect(),
        }
    }
}

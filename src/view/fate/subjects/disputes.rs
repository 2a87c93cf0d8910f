//! Bogus calls and compels: how they are told, and the cards on which they are settled.

use crate::address::Hand;
use crate::rules::fate::{Benefit, Call, Claim, Compel, Event, Settlement, Stage, Subject, Upshot};
use crate::rules::{Actor, Choice, Topic, Verb};
use crate::view::fate::options::{Moment, Told};
use crate::view::fate::prompts::turn::offer;
use crate::view::fate::reports::roll::deed_name;
use crate::view::fate::{FateView, options, quoting, styled, title};
use crate::view::markup::{count, escape};
use crate::view::screen::{Keys, Prompt};
use crate::view::{Button, Row, Style};

impl FateView<'_> {
    /// The `Call bogus` button, while anyone has something to call it on.
    pub fn objection(self, keys: Keys) -> Option<Button> {
        let call = Choice::new(Verb::Bogus);
        let is_open = self.conflict.fighters().any(|id| self.allows(self.actor(id), &call));
        (is_open && !self.table.sealed).then(|| keys.button(Hand::Anyone, "Call bogus", call))
    }

    pub(in crate::view) fn tell_dispute(self, event: &Event) -> Option<String> {
        Some(match event {
            Event::CompelProposed(compel) => self.compel_proposed(compel),
            Event::CompelApproved(compel) => {
                format!("The compel on {} is approved.", self.who(compel.target))
            }
            Event::CompelHeld => "It waits until the roll on the table has resolved.".to_owned(),
            Event::CompelClosed(compel, upshot) => self.compel_closed(compel, *upshot),
            Event::Called { call, .. } => format!("✋ {} calls **bogus**.", self.who_or_gm(call.caller)),
            Event::Settled { call, claim, settlement } => self.settled(call, claim, *settlement),
            Event::DiceKept(id) => format!("{} keeps the dice from a roll that was voided.", self.who(*id)),
            Event::Rewound => {
                "↩️ Play goes back to that point, on the same dice. What followed it is void.".to_owned()
            }
            _ => return None,
        })
    }

    /// Plain text: "Bowser's invoke of Spiked Shell".
    pub(in crate::view) fn claim_name(self, claim: &Claim) -> String {
        let what = match &claim.subject {
            Subject::Act(action) => format!("{} with {}", deed_name(&action.deed), self.skill(action.rolled)),
            Subject::Move(to) => format!("move to {}", self.zone_name(*to)),
            Subject::Block(to) => format!("block of the way to {}", self.zone_name(*to)),
            Subject::Pickup => "picking up of gear".to_owned(),
            Subject::Interposition => "stepping in".to_owned(),
            Subject::Burn => "burning of a point".to_owned(),
            Subject::Cancel | Subject::Invoke { effect: Benefit::Cancel, .. } => {
                "cancelling of a point".to_owned()
            }
            Subject::Gift => "passing of a boost".to_owned(),
            Subject::Effect => "invoke for effect".to_owned(),
            Subject::Stunt { name, .. } => format!("use of {name}"),
            Subject::Defence { skill, .. } => format!("defence with {}", self.skill(*skill)),
            Subject::Invoke { aspect, effect: Benefit::Bonus } => format!("invoke of {}", title(aspect)),
            Subject::Invoke { aspect, effect: Benefit::Reroll } => format!("reroll by {}", title(aspect)),
            Subject::Compel { aspect, .. } => format!("compel of {}", title(aspect)),
            Subject::Detail { .. } => "declared detail".to_owned(),
            Subject::Cost => "success at a major cost".to_owned(),
            Subject::Wording(_) => "wording of an aspect".to_owned(),
        };
        format!("{}'s {what}", claim.author.map_or_else(|| "The GM".to_owned(), |id| self.name(id)))
    }

    pub(in crate::view) fn call_prompt(self, call: &Call, keys: Keys) -> Prompt {
        let Some(claim) = self.conflict.find_claim(call.claim) else { return Prompt::default() };
        let claimed = match &claim.subject {
            Subject::Act(action) => format!("{} {}.", self.who(action.actor), self.deed(action)),
            _ => format!("{}:", escape(&self.claim_name(claim))),
        };
        let mut detail = vec![
            quoting(claimed, &claim.words),
            quoting(format!("{} objects:", self.who_or_gm(call.caller)), &call.reason),
        ];
        detail.push(
            if call.pauses {
                "Play is paused."
            } else {
                "Play goes on: this player's calls no longer pause it."
            }
            .to_owned(),
        );
        // A call that does not pause play may be ruled on long after this card is posted.
        if self.conflict.would_rewind(claim) || !call.pauses && claim.action.is_some() {
            detail.push(
                "Taking it back returns play to that point, and voids whatever has followed it.".to_owned(),
            );
        }

        let about = |verb| Choice::new(verb).with(Topic::Call, call.claim);
        let ruling =
            |hand, label, upheld| keys.button(hand, label, about(Verb::Rule).with(Topic::Ruling, upheld));
        let (ask, rulings) = match call.caller {
            Some(caller) if !self.conflict.refereed && call.pauses => {
                let left = count(self.conflict.own_rulings_left(caller), "more call");
                detail.push(format!(
                    "With no referee the caller decides, and can uphold {left} in this match."
                ));
                (
                    "settle this bogus call between you.",
                    vec![ruling(Hand::Anyone, "Uphold", true).styled(Style::Danger)],
                )
            }
            Some(_) if !self.conflict.refereed => ("will you withdraw this?", Vec::new()),
            _ => (
                "a bogus call needs a ruling.",
                vec![
                    ruling(Hand::Gm, "Uphold", true).styled(Style::Main),
                    ruling(Hand::Gm, "Overrule", false).styled(Style::Main),
                ],
            ),
        };
        let respondents = vec![
            keys.button(self.hand(claim.author), "Withdraw it", about(Verb::Withdraw)),
            keys.button(self.hand(call.caller), "Drop the call", about(Verb::Drop)),
        ];
        Prompt {
            call: ask.to_owned(),
            detail,
            with_board: false,
            rows: vec![Row::Buttons(rulings), Row::Buttons(respondents)],
        }
    }

    fn settled(self, call: &Call, claim: &Claim, settlement: Settlement) -> String {
        let (what, caller) = (escape(&self.claim_name(claim)), self.who_or_gm(call.caller));
        match settlement {
            Settlement::Upheld => format!("The bogus call is **upheld**. {what} is taken back."),
            Settlement::Insisted => {
                format!("The bogus call is **upheld** by {caller}. {what} is taken back.")
            }
            Settlement::Overruled => format!("The bogus call is **overruled**. {what} stands."),
            Settlement::Withdrawn => format!("{what} is **withdrawn**."),
            Settlement::Dropped => format!("{caller} drops the bogus call. {what} stands."),
            Settlement::Lapsed => format!("Nobody ruled in time, so the bogus call lapses. {what} stands."),
        }
    }

    fn compel_proposed(self, compel: &Compel) -> String {
        let by = self.who_or_gm(compel.by);
        match compel.paid {
            _ if compel.is_self_compel() => format!("🪤 {by} asks for a self-compel."),
            Some(currency) => format!(
                "🪤 {by} spends {} to compel {}.",
                escape(&self.points(1, currency)),
                self.who(compel.target)
            ),
            None if compel.is_free => {
                format!("🪤 {by} uses a free invoke to compel {}.", self.who(compel.target))
            }
            None => format!("🪤 {by} compels {}.", self.who(compel.target)),
        }
    }

    fn compel_closed(self, compel: &Compel, upshot: Upshot) -> String {
        let (target, aspect) = (self.who(compel.target), styled(&compel.aspect));
        match upshot {
            Upshot::Accepted | Upshot::Optional(_) => {
                quoting(format!("{target} accepts the compel of {aspect}:"), &compel.complication)
            }
            Upshot::Refused(currency) => format!(
                "{target} pays {} to refuse the compel of {aspect}.",
                escape(&self.points(1, currency))
            ),
            Upshot::Rejected
                if !self.conflict.refereed
                    && self.conflict.rivals(compel.target).all(|id| self.is_computer(id)) =>
            {
                format!(
                    "The compel of {aspect} is rejected. The computer allows two a match, each of which must leave an aspect on you, move you or drop your gear."
                )
            }
            Upshot::Rejected => format!("The compel of {aspect} is rejected."),
            Upshot::Withdrawn => format!("The compel of {aspect} is off."),
        }
    }

    pub(in crate::view) fn compel_prompt(self, compel: &Compel, keys: Keys) -> Prompt {
        let about = |verb| Choice::new(verb).with(Topic::Compel, compel.id);
        let mut detail = vec![quoting(
            format!("A compel on {}, from {}:", self.who(compel.target), styled(&compel.aspect)),
            &compel.complication,
        )];
        detail.extend(
            compel
                .has_an_effect()
                .then(|| format!("If it is accepted, {}.", escape(&self.aim_words(&compel.toll)))),
        );

        let (call, mut buttons) = if compel.stage == Stage::Proposed {
            let hand = if self.conflict.refereed { Hand::Gm } else { Hand::Anyone };
            let ruling = |label, approved| {
                keys.button(hand, label, about(Verb::Approve).with(Topic::Ruling, approved))
            };
            detail.push("Play goes on meanwhile.".to_owned());
            (
                "is this a fair compel?",
                vec![ruling("Approve", true).styled(Style::Main), ruling("Reject", false)],
            )
        } else {
            let hand = self.hand(Some(compel.target));
            let mut buttons = vec![
                keys.button(
                    hand,
                    match compel.reward {
                        Some(reward) => format!("Accept: {}", reward.told(self)),
                        None if compel.is_free => "Accept".to_owned(),
                        None => format!("Accept: gain {}", self.earnings(1)),
                    },
                    about(Verb::Accept),
                )
                .styled(Style::Main),
            ];
            let others = options::all().filter_map(|rule| rule.acceptance(self, compel));
            buttons.extend(
                others.map(|(label, topic)| keys.button(hand, label, about(Verb::Accept).with(topic, true))),
            );
            match self.conflict.next_point(compel.target) {
                Ok(currency) => buttons.push(keys.button(
                    hand,
                    format!("Refuse: pay {}", self.points(1, currency)),
                    about(Verb::Refuse),
                )),
                Err(_) => detail.push("You have no point to refuse it with.".to_owned()),
            }
            let claim = self
                .conflict
                .disputes
                .claims
                .iter()
                .find(|claim| matches!(claim.subject, Subject::Compel { id, .. } if id == compel.id));
            buttons.extend(claim.map(|claim| {
                keys.button(hand, "Call bogus", Choice::new(Verb::Bogus).with(Topic::Claim, claim.id))
            }));
            ("you are compelled. Answer before you next act.", buttons)
        };
        buttons.push(keys.button(self.hand(compel.by), "Withdraw it", about(Verb::Retract)));
        Prompt { call: call.to_owned(), detail, with_board: false, rows: vec![Row::Buttons(buttons)] }
    }

    /// What `actor` may do without being asked.
    pub fn anytime(self, actor: Actor, keys: Keys) -> Vec<Button> {
        let verbs = [
            (Verb::Invoke, "Invoke"),
            (Verb::Compel, "Compel"),
            (Verb::Declare, "Declare a detail"),
            (Verb::Bogus, "Call bogus"),
            (Verb::Stunt, "Stunt"),
            (Verb::Interpose, "Step in"),
            (Verb::Assist, "Assist"),
            (Verb::Give, "Pass a boost"),
            (Verb::Arm, "Random Event"),
            (Verb::Cancel, "Cancel their detail"),
        ];
        let last = [(Verb::Rest, "End the scene"), (Verb::Concede, "Concede")];
        let plain = |(verb, label)| offer(label, "", Choice::new(verb));
        let offers =
            verbs.map(plain).into_iter().chain(self.optional_offers(Moment::Anytime)).chain(last.map(plain));
        offers
            .filter(|(.., choice)| self.allows(actor, choice))
            .map(|(label, _, choice)| keys.button(Hand::Anyone, label, choice))
            .chain((actor == Actor::Gm && self.conflict.is_party()).then(|| self.npc_button()))
            .chain(
                self.allows(actor, &Choice::new(Verb::Effect))
                    .then(|| keys.button(Hand::Anyone, "Apply an effect", Choice::new(Verb::Effect))),
            )
            .collect()
    }
}

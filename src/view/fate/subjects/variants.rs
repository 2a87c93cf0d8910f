//! What only some games have: their actions, their questions, and how they are told.

use crate::content::DEFAULT_RULESET;
use crate::rules::fate::{CharacterId, Event, Frame, Hit, Piece, SlotId, StuntId};
use crate::rules::{Actor, Choice, Topic, Verb};
use crate::view::fate::options::{Moment, Told};
use crate::view::fate::prompts::asking;
use crate::view::fate::prompts::turn::{Offer, offer};
use crate::view::fate::{FateView, options, quoting, styled};
use crate::view::markup::{bold, escape, list, signed};
use crate::view::screen::{Keys, Prompt};
use crate::view::{Button, Label, Style};

impl FateView<'_> {
    /// For the opening card, unless it is the usual game.
    pub(in crate::view) fn game_field(self) -> Option<(String, String)> {
        let rules = Some(self.conflict.rules()).filter(|rules| rules.id != DEFAULT_RULESET)?;
        let options = Some(list(&rules.options.names, "and"))
            .filter(|names| !names.is_empty())
            .map(|names| format!(", with {names}"));
        Some(("Playing".to_owned(), escape(&(rules.name.clone() + &options.unwrap_or_default()))))
    }

    pub(in crate::view) fn giving_up(self, id: CharacterId) -> &'static str {
        if self.conflict.is_fighter(id) || self.conflict.is_npc(id) { "Concede" } else { "Retreat" }
    }

    pub(in crate::view) fn wound_noun(self) -> &'static str {
        options::all().find_map(|rule| rule.wound_noun(self)).unwrap_or("consequence")
    }

    /// "a mild consequence".
    pub(in crate::view) fn a_wound(self, slot: SlotId) -> String {
        match &self.conflict.slot_rule(slot).name {
            _ if self.are_slots_joined() => format!("a {}", self.wound_noun()),
            name => format!(
                "{} {} consequence",
                if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" },
                escape(name)
            ),
        }
    }

    /// For the board.
    pub(in crate::view) fn conditions(self, id: CharacterId) -> Vec<String> {
        let (conflict, status) = (self.conflict, self.conflict.status(id));
        let mecha = conflict.sheet(id).extras.mecha.as_ref().map(|mecha| match status.is_on_foot {
            true => "on foot".to_owned(),
            false => {
                format!("🤖 {}, Size {}, Speed {}", escape(&mecha.frame), mecha.scale.size, mecha.scale.speed)
            }
        });
        let notes = [
            mecha,
            status.braced.map(|_| "🛡️ full defence".to_owned()),
            (conflict.scene.spin == Some(id)).then(|| "🌀 has spin".to_owned()),
            status
                .leader
                .filter(|&leader| conflict.is_in(leader))
                .map(|leader| format!("with {}", escape(&self.name(leader)))),
            (status.support_to_come > 0)
                .then(|| format!("📣 {} to come from the audience", status.support_to_come)),
            (status.lost_refresh > 0).then(|| {
                format!(
                    "{} down to {}",
                    if conflict.rules().economy.is_capped { "pool" } else { "refresh" },
                    conflict.refresh(id)
                )
            }),
        ];
        let disabled = status
            .disabled
            .iter()
            .map(|&(module, _)| format!("🔧 {} disabled", escape(self.stunt_name(id, module))));
        notes
            .into_iter()
            .flatten()
            .chain(disabled)
            .chain(options::all().flat_map(|rule| rule.conditions(self, id)))
            .collect()
    }

    pub(in crate::view) fn variant_actions(self, me: CharacterId) -> Vec<Offer> {
        let bonus = signed(self.conflict.rules().full_defence.map_or(0, |rule| rule.bonus));
        let mount =
            if self.conflict.mecha(me).is_some() { "Get out of your mecha" } else { "Get into your mecha" };
        [
            offer(
                "Full defence",
                format!("Take no action, for {bonus} to defend until your next turn"),
                Choice::new(Verb::Brace),
            ),
            offer(mount, "It takes your action", Choice::new(Verb::Mount)),
            offer("Treat a consequence", "It takes your action", Choice::new(Verb::Treat)),
        ]
        .into_iter()
        .chain(self.optional_offers(Moment::Turn))
        .collect()
    }

    pub(in crate::view) fn optional_offers(self, moment: Moment) -> impl Iterator<Item = Offer> {
        options::all().flat_map(move |rule| rule.offers(moment))
    }

    /// The ways to add to a roll with no aspect.
    pub(in crate::view) fn other_bids(self) -> impl Iterator<Item = Offer> {
        let bonus = signed(self.conflict.rules().economy.bare_point.unwrap_or(0));
        let push = offer(format!("Spend a point for {bonus}"), "", Choice::new(Verb::Push));
        [push].into_iter().chain(self.optional_offers(Moment::Roll))
    }

    pub(in crate::view) fn offer_prompt(self, by: CharacterId, to: CharacterId, keys: Keys) -> Prompt {
        let buttons = self.answers(to, keys, &Choice::new(Verb::Yield), Topic::Ruling, vec![true, false]);
        let price = format!("Refusing costs you a point if you have one, and gives {} one.", self.who(by));
        asking(format!("{} offers to concede. Do you accept?", self.who(by)), vec![price], buttons)
    }

    pub(in crate::view) fn disabling_prompt(self, by: CharacterId, of: CharacterId, keys: Keys) -> Prompt {
        let modules: Vec<_> = self.conflict.working_modules(of).collect();
        let detail = modules.iter().map(|&id| self.stunt_line(of, id)).collect();
        let prompt = asking(format!("which of {}'s modules is disabled?", self.who(of)), detail, Vec::new());
        self.picking(prompt, by, keys, (Choice::new(Verb::Disable), Topic::Module), modules)
    }

    pub(in crate::view) fn burning_prompt(self, hit: Hit, keys: Keys) -> Prompt {
        let (me, resorts) = (hit.target, || self.conflict.last_resorts(hit.target));
        let offers = [
            offer("Burn a point", "", Choice::new(Verb::Burn)),
            offer("Be taken out", "", Choice::new(Verb::Fall).with(Topic::Confirm, true)),
        ];
        let offers = offers.into_iter().chain(resorts().map(|id| self.stunt_offer(me, id)));
        let colour = |button: Button| match button.label != "Be taken out" {
            true => button.styled(Style::Main),
            false => button
                .clone()
                .reworded(format!("{}: {}", button.label, self.downfall(hit.target)))
                .styled(Style::Danger),
        };
        let price = format!(
            "Burning a point saves you, if an aspect of yours explains how. Your pool of {} is 1 less for good.",
            self.conflict.refresh(hit.target)
        );
        asking(
            format!("you cannot absorb {}.", bold(&self.damage(hit))),
            self.conflict
                .may_burn(me)
                .ok()
                .and(Some(price))
                .into_iter()
                .chain(resorts().map(|id| self.stunt_line(me, id)))
                .collect(),
            self.offered(hit.target, keys, offers).into_iter().map(colour).collect(),
        )
    }

    /// For an NPC or an arena that has been brought in.
    pub(in crate::view) fn brought_label(self, key: i32) -> Label {
        match usize::try_from(key).ok().and_then(|place| self.conflict.pinned.brought.get(place)) {
            Some(Piece::Sheet(sheet)) => Label::new(&sheet.name),
            Some(Piece::Arena(arena)) => Label::new(&arena.name),
            _ => Label::new("The same place"),
        }
    }

    pub(in crate::view) fn module_label(self, actor: Actor, module: Option<StuntId>) -> Option<Label> {
        let &Frame::Disable { of, .. } = self.conflict.asked_of(self.played(actor)?).ok()? else {
            return None;
        };
        self.stunt_label(of, module)
    }

    pub(in crate::view) fn variant_question(
        self,
        actor: Actor,
        choice: &Choice,
        topic: Topic,
    ) -> Option<String> {
        let me = self.subject(actor, choice);
        let words = match (choice.verb, topic) {
            (Verb::Concede, Topic::Confirm) if self.conflict.is_npc(me?) => {
                "Have them concede, and leave the conflict?"
            }
            (Verb::Concede, Topic::Confirm)
                if self.conflict.is_party() && self.conflict.concession_payout(me?) == 0 =>
            {
                "Concede? You leave this scene, but on your own terms."
            }
            (Verb::Concede, Topic::Confirm) if self.conflict.is_party() => {
                return Some(format!(
                    "Concede? You leave this scene on your own terms, and gain {} when it ends.",
                    bold(&self.earnings(self.conflict.concession_payout(me?)))
                ));
            }
            (Verb::Concede, Topic::Confirm)
                if self.conflict.is_fighter(me?) && self.conflict.concession_payout(me?) == 0 =>
            {
                "Concede? You lose the match, but on your own terms."
            }
            (Verb::Absorb, Topic::Aspect) => "Which of your aspects does that consequence replace?",
            (Verb::Burn | Verb::Cancel, Topic::Aspect) => "Which aspect of yours makes it possible?",
            (Verb::Treat, Topic::Aspect) => "Which consequence do you treat?",
            _ => return options::all().find_map(|rule| rule.question(self, actor, choice, topic)),
        };
        Some(words.to_owned())
    }

    pub(in crate::view) fn tell_variant(self, event: &Event) -> Option<String> {
        Some(match event {
            Event::Filled { of, harm, boxes } => {
                format!("{} marks {boxes} {} stress.", bold(&self.own_name(*of)), escape(self.harm(*harm)))
            }
            Event::Paid { by, currency, points } => {
                let payer = self.who_or_gm(Some(*by).filter(|_| !self.conflict.is_for_npcs(*currency)));
                format!("🪙 {payer} pays {}.", escape(&self.points(*points, *currency)))
            }
            Event::Braced(id) => format!("🛡️ {} goes on full defence.", self.who(*id)),
            Event::Spin(id) => format!("🌀 {} gets spin: the next action goes 1 their way.", self.who(*id)),
            Event::Burned { by, aspect, reason, pool } => quoting(
                format!(
                    "🔥 {} burns a point, and is saved by {}. Their pool is now {pool}.",
                    self.who(*by),
                    styled(aspect)
                ),
                reason,
            ),
            Event::Cancelled { by, reason } => {
                quoting(format!("{} cancels that detail.", self.who(*by)), reason)
            }
            Event::Offered { by, words } => {
                quoting(format!("🏳️ {} offers to concede.", self.who(*by)), words)
            }
            Event::OfferRefused(by) => format!("{} refuses the concession.", self.who(*by)),
            Event::Mounted { pilot, is_aboard } => format!(
                "🤖 {} gets {} their mecha.",
                self.who(*pilot),
                if *is_aboard { "into" } else { "out of" }
            ),
            Event::Disabled { of, module, .. } => {
                format!("🔧 {}'s {} is disabled.", self.who(*of), bold(module))
            }
            Event::Optional(happening) => happening.told(self),
            _ => return None,
        })
    }
}

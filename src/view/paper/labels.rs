//! What each pick is called.

use super::PaperView;
use crate::rules;
use crate::rules::paper::{
    CombatantId, Curse, ElementId, Handful, HeldId, Job, PaperTopic, Piece, Pool, Share, SkillId, Sort, Span,
    SpecialtyId, Spell, Status, TraitId, Use,
};
use crate::rules::{Actor, Choice, Keyed, Topic, Verb};
use crate::view::Label;
use crate::view::markup::{count, signed};

pub(super) fn span(span: Span) -> Label {
    match span {
        Span::Scene => Label::new("Scene").noting("Enemies leave, and nobody heals"),
        Span::Rest => Label::new("Rest").noting("Full HP and FP, and repeated actions are easy again"),
        Span::Session => Label::new("Session").noting("A rest, and Star Power goes back to 0"),
    }
}

impl PaperView<'_> {
    /// `key` must be one that the rules have offered for `topic`.
    pub fn label(self, actor: Actor, choice: &Choice, topic: Topic, key: i32) -> Label {
        let label = PaperTopic::of(topic).and_then(|topic| self.known_label(actor, choice, topic, key));
        label.unwrap_or_else(|| Label::missing(topic, key))
    }

    fn known_label(self, actor: Actor, choice: &Choice, topic: PaperTopic, key: i32) -> Option<Label> {
        use PaperTopic as Topic;
        let (battle, rules, me, place) =
            (self.battle, self.rules(), self.played(actor), usize::try_from(key).ok());
        let either = |yes: Label, no: Label| if key != 0 { yes } else { no }.or([(key != 0).to_string()]);
        Some(match topic {
            Topic::Technique => {
                let (id, technique) = battle.techniques(me?).into_iter().nth(place?)?;
                Label::new(&*technique.name).noting(self.promise(me?, id, &technique))
            }
            Topic::Skill if key < 0 => Label::new("The usual skill"),
            Topic::Skill => {
                let skill = SkillId::from_key(key)?;
                Label::new(&rules.skill(skill).name).noting(self.pool(skill, battle.pool(me?, skill, "")))
            }
            Topic::Item if key < 0 => Label::new("Nothing").or(["none"]),
            Topic::Also if key < 0 => Label::new("Nothing else").or(["none"]),
            Topic::Item | Topic::Also => battle
                .held(me?, HeldId::from_key(key)?)
                .ok()
                .map(|item| Label::new(&*item.name).noting(super::item(rules, item)))?,
            Topic::Design if choice.verb == Verb::Craft => {
                let item = rules.items.get(place?)?;
                let terms = if battle.could_settle_for(me?, item) {
                    "ready now".to_owned()
                } else if item.is_gear() {
                    "rare materials".to_owned()
                } else {
                    format!("materials {}", battle.materials(me?, item))
                };
                Label::new(&*item.name).noting(format!(
                    "Worth {}, {terms} · {}",
                    item.value,
                    super::item(rules, item)
                ))
            }
            Topic::Recipe if key < 0 => Label::new("Something new").or(["new"]),
            Topic::Recipe => battle[me?].recipes.get(place?).map(|it| {
                Label::new(&*it.makes.name).noting(format!("It takes {}", self.grade(it.grades_when_known())))
            })?,
            Topic::Check => {
                let is_an_attack =
                    battle.held(me?, choice.picked(rules::Topic::Item)?).ok()?.sort == Sort::Attack;
                either(
                    Label::new("Make the check")
                        .noting(self.pool_for(me?, if is_an_attack { Use::Aim } else { Use::Medicine })),
                    Label::new("Just use it"),
                )
            }
            Topic::Cheer => either(
                Label::new("Cheer them on").noting("Half your dice for cheering, and no nudges"),
                Label::new("Lend a hand")
                    .noting("Half your dice in the skill that they roll, and your nudges"),
            ),
            Topic::Way => either(Label::new("By hand"), Label::new("Best spread").or(["best"])),
            Topic::Die if key < 0 => Label::new("Best safe nudge").or(["best"]),
            Topic::Die => Label::new(format!("A {key}")).or([key.to_string()]),
            Topic::Face => self.face_label(me?, choice, key)?,
            Topic::Dice => Label::new(match Handful::from_key(key)? {
                Handful::Misses => "The misses",
                Handful::Ones => "The ones",
                Handful::All => "All of them",
            })
            .or([format!("{:?}", Handful::from_key(key)?)]),
            Topic::Specialty if key < 0 => Label::new("None"),
            Topic::Specialty => {
                let specialty = battle[me?].sheet.specialties.get(place?)?;
                Label::new(&specialty.name).noting(&rules.skill(specialty.skill).name)
            }
            Topic::Form => form_label(Spell::from_key(key)?),
            Topic::Units => {
                let it = battle.unlock(
                    me?,
                    key.unsigned_abs(),
                    choice.picked::<SpecialtyId>(rules::Topic::Specialty).is_some(),
                )?;
                Label::new(format!("{}d6 and {}, for {} FP", it.dice, count(it.spirit, "nudge"), it.fp))
                    .or([key.to_string()])
            }
            Topic::Perk => {
                let shop = &battle.shop_of(me?).ok()?[0];
                self.perk_label(shop, *rules.offers_for(shop.errand()).find(|it| it.perk.key() == key)?)
            }
            Topic::Effect => Label::new(super::effect(
                rules,
                battle.shop_of(me?).ok()?[0].deed.payload.effects.get(place?)?,
            )),
            Topic::Share if key == 0 => Label::new("No more").noting("The tattle stays free"),
            Topic::Share => self.share_label(me?, Share::from_key(key)?)?,

            Topic::Winner if key < 0 => Label::new("Nobody").or(["none"]),
            Topic::Target | Topic::Helping | Topic::Winner => {
                self.combatant_label(actor, CombatantId::from_key(key)?)
            }
            Topic::Currency => Label::new(Pool::from_key(key)?.name()),
            Topic::Status => {
                let &status = rules.every_status().get(place?)?;
                Label::new(rules.status_name(status)).noting(gloss(status))
            }
            Topic::Element => Label::new(rules.element(ElementId::from_key(key)?)),
            Topic::Quality => {
                let rule = match Curse::from_key(key)? {
                    Curse::Quality(id) => rules.quality(id),
                    curse => {
                        return Some(Label::new(rules.curse_name(curse)).noting("Their attacks lose it"));
                    }
                };
                Label::new(&rule.name).noting(if rule.nature.is_some() {
                    rule.about.clone()
                } else {
                    format!("Left to the GM. {}", rule.about)
                })
            }
            Topic::Trait => {
                let rule = rules.trait_rule(TraitId::from_key(key)?);
                Label::new(&rule.name).noting(format!(
                    "{} FP · {}{}",
                    signed(rule.cost),
                    if rule.does.is_some() { "" } else { "Left to the GM. " },
                    rule.about
                ))
            }
            Topic::Design => rules
                .items
                .get(place?)
                .map(|item| Label::new(&*item.name).noting(super::item(rules, item)))?,
            Topic::Npc => Label::new(&self.battle.sheet_at(key)?.name),
            Topic::Arena => match self.battle.pieces.get(place?)? {
                Piece::Stage(stage) => Label::new(&stage.name),
                _ => return None,
            },
            Topic::Span => span(Span::from_key(key)?),
            Topic::Auto | Topic::Initiative => Label::new((key != 0).to_string()),
            Topic::Confirm => Label::new("Concede"),
            Topic::Amount if matches!(choice.verb, Verb::Points | Verb::Bonus | Verb::Roll) => {
                Label::new(signed(key))
            }
            Topic::Amount | Topic::Count | Topic::Zone | Topic::Turns | Topic::Level => Label::number(key),
            Topic::Grade if key < 0 => Label::new("Any"),
            Topic::Grade => Label::new(self.grade(key.unsigned_abs())).or([key.to_string()]),
            // These are written, and not picked.
            Topic::Name | Topic::About | Topic::Narration | Topic::Reason => return None,
        })
    }

    fn combatant_label(self, actor: Actor, id: CombatantId) -> Label {
        let player = self.seat(id).into_iter().flat_map(|seat| seat.player.spellings());
        let hp = match self.battle.most(id, Pool::Hp) {
            _ if self.battle[id].is_down => "KO".to_owned(),
            0 => String::new(),
            most => format!("HP {}/{most}", self.battle[id].has(Pool::Hp)),
        };
        Label::new(self.name(id))
            .noting(hp)
            .or([format!("{} {}", self.battle[id].sheet.name, self.battle[id].number)])
            .or(player)
            .or(["me", "myself", "self"].into_iter().filter(|_| self.played(actor) == Some(id)))
    }

    fn face_label(self, me: CombatantId, choice: &Choice, to: i32) -> Option<Label> {
        let (roll, from) = (&self.battle.check_of(me).ok()?.roll, choice.picked::<i32>(Topic::Die)?);
        let more = match to {
            6 if roll.is_risky(roll.dice.iter().position(|&face| i32::from(face) == from)?) => {
                " · adds a die, and a 1 would be a Critical Failure"
            }
            6 => " · adds a die",
            _ => "",
        };
        Some(Label::new(to.to_string()).noting(count(to - from, "nudge") + more))
    }

    fn share_label(self, me: CombatantId, Share { place, points }: Share) -> Option<Label> {
        if let &Job::Aid { patient, .. } = self.battle.job(me)? {
            let ailment = *self.battle.complaints(patient).get(place)?;
            return Some(
                Label::new(format!(
                    "{} off {}",
                    count(points, "turn"),
                    self.rules().status_name(ailment.status)
                ))
                .noting(super::effect(self.rules(), &ailment)),
            );
        }
        let &Job::Spread { is_dodge, .. } = self.battle.job(me)? else {
            return Some(Label::new(format!(
                "{points} on {}",
                self.battle[self.battle.mysteries(me).nth(place)?].sheet.name
            )));
        };
        let threat = self.battle.threats_to(me).nth(place)?;
        let (name, impact) =
            (format!("{} (#{})", threat.name, place + 1), self.battle.impact(threat, points));
        Some(match impact.foil {
            _ if is_dodge => Label::new(name).noting(self.threat(threat)),
            Some(_) => Label::new(format!("{points} on {name}"))
                .noting(format!("A Superguard, against {}", self.name(threat.by))),
            None => Label::new(format!("{points} on {name}")).noting(format!(
                "Leaves {} damage from {}",
                impact.damage,
                self.name(threat.by)
            )),
        })
    }
}

fn form_label(form: Spell) -> Label {
    let note = match form {
        Spell::Technique => "Make one up, from traits",
        Spell::Enchantment => "Give someone a personal trait",
        Spell::Curse => "Take away a personal trait, or an attack's element or status",
        Spell::Substitute => "Roll magic in place of your next check",
        Spell::Enhance => "Add to your next check, or to an ally's",
    };
    Label::new(format!("{form:?}")).noting(note)
}

fn gloss(status: Status) -> &'static str {
    match status {
        Status::Boosted(_) => "Higher, by its level",
        Status::Weakened(_) => "Lower, by its level",
        Status::Charmed => "The charmer may take over the turn",
        Status::Confused => "May turn on an ally",
        Status::Dazed => "Cannot act or react, until woken",
        Status::Disarmed(_) => "Such a technique may fail",
        Status::Disoriented => "Fewer dice for what takes the senses",
        Status::Hustled => "More actions",
        Status::Lingering => "Damage at the end of each round",
        Status::Provoked => "May have to attack the provoker",
        Status::Secure => "Safe from nearly everything",
        Status::Stunned => "May lose the turn and the reaction",
        Status::Tutored(_) => "Every technique has the trait",
        _ => "",
    }
}

//! What a first practice match teaches: one lesson to a prompt, each when it first matters.

use crate::rules::WaitId;
use crate::rules::fate::{Absorbing, CharacterId, Frame, Question};
use crate::view::fate::FateView;
use crate::view::markup::{escape, signed};
use crate::view::{Panel, Tone};

/// Its name is stored with the match, so that it is given once.
pub(super) type Lesson = (&'static str, String);

impl FateView<'_> {
    /// The first that fits the question and has not been `given`, with its name.
    pub fn lesson(self, wait: WaitId, given: &[String]) -> Option<(&'static str, Panel)> {
        let Question::Play(frame) = self.asked(wait)? else { return None };
        let me = self.conflict.answerer(frame)?;
        let fitting = match frame {
            Frame::Turn if !self.conflict.is_fighter(me) => vec![(
                "Minions",
                "Your minions take their turns after yours. **All attack** sends the lot at one target. Losing them tests your morale.".to_owned(),
            )],
            Frame::Turn if self.table.is_guided => {
                let later = self.turn_lessons(me).into_iter().skip(2 + usize::from(self.has_zones()));
                [self.guided_lesson(me)].into_iter().chain(later.filter(|_| self.conflict.scene.turn.exchange > 2)).collect()
            }
            Frame::Turn => self.turn_lessons(me),
            Frame::Defend(_) => self.defence_lessons(me),
            Frame::Roll(_) => self.roll_lessons(),
            Frame::Absorb(_) => vec![(
                "Taking a hit",
                format!("{} A **consequence** is a wound that you name, and that your opponent can use against you. A hit that you cannot absorb takes you out. The first button is the cheapest way.", absorbing(self.conflict.rules().harm.absorbing)),
            )],
            _ => Vec::new(),
        };
        let (name, text) = fitting.into_iter().find(|(name, _)| given.iter().all(|other| other != name))?;
        Some((name, Panel { title: format!("🎓 {name}"), ..Panel::lines(Tone::Victory, &[text]) }))
    }

    fn turn_lessons(self, me: CharacterId) -> Vec<Lesson> {
        let (rules, bonus) = (self.conflict.rules(), signed(self.conflict.rules().invoke_bonus));
        let mut lessons = vec![
            (
                "Your turn",
                format!(
                    "You are {}. You get one action a turn, and win by landing a hit too big for your opponent to absorb. An **Attack** adds {} dice, each −1, 0 or +1, to your skill. Whatever you beat their defence by is the damage. The odds are on the button.",
                    self.who(me),
                    rules.dice
                ),
            ),
            (
                "Setting up",
                format!(
                    "Small hits only tick boxes. To land a big one, first **create an advantage**, under *Another action*: name something that helps you, and roll for it. That earns a 🎟️ free invoke, worth {bonus} on a later roll. Save up a few, and spend them on one attack. I am going easy today, and will use two at most."
                ),
            ),
        ];
        lessons.extend(self.has_zones().then(|| ("Moving", format!(
            "The pinned map shows the zones, and who is in each. One step a turn is free, and an attack button takes it for you if it says *move in*. Some skills reach other zones; others work only in your own. Crossing a barrier takes your action and a roll of {}.",
            escape(self.skill(rules.movement.skill))
        ))));
        lessons.extend(rules.economy.compels.then(|| ("Earning points", "Once you have fewer points than your refresh, **Compel** yourself: say how one of your own aspects gets you into trouble, and I will give you one. You can also spend one to make trouble for your opponent.".to_owned())));
        lessons.extend([("Telling the story", "The dice say who wins, and you say what it looks like. **Narrate** or `/say` adds your words, and `/log` reads the match back as a story. `/rules` explains anything else.".to_owned()),
        ]);
        lessons
    }

    fn defence_lessons(self, me: CharacterId) -> Vec<Lesson> {
        let mut lessons = vec![("Defending", "Defending is free, and never uses your turn. Pick a skill, and both sides roll. Each button shows its odds.".to_owned())];
        lessons.extend((!self.conflict.wounds(me).is_empty()).then(|| (
            "Conceding",
            "You are wounded. Before the dice you can always **Concede**: you lose, but on your own terms, and earn points that being taken out would not.".to_owned(),
        )));
        lessons.push(("Standing orders", "Against a person, each question like this may wait hours for you. `/orders` has me answer the routine ones at once, and still ask about whatever matters.".to_owned()));
        lessons
    }

    fn roll_lessons(self) -> Vec<Lesson> {
        let bonus = signed(self.conflict.rules().invoke_bonus);
        vec![
            ("Invoking", format!(
                "The dice are down. **Stand** accepts the result. Or **invoke** an aspect, one of the phrases in italics, for {bonus} or a reroll, and say in a line how it helps. That costs a free invoke or a point. Points are scarce: keep them for a consequence or a knockout."
            )),
            ("Bogus", "An invoke has to make sense in the story. If a person's reason does not, press **Call bogus**. The referee rules on it, or with none, the players settle it.".to_owned()),
        ]
    }
}

fn absorbing(rule: Absorbing) -> &'static str {
    match rule {
        Absorbing::OneBox => {
            "Mark **one** stress box that is at least as big as the hit. If none is big enough, add a consequence."
        }
        Absorbing::ManyBoxes => {
            "Mark a stress box for each point of the hit. If you have too few, add a consequence."
        }
        Absorbing::WholeHit | Absorbing::Continuous => {
            "Mark the stress box of the hit's size, or the next clear one above it. With none, a consequence takes it all."
        }
        Absorbing::Banded | Absorbing::Joined => {
            "There is no stress in this game, so every hit leaves a consequence."
        }
    }
}

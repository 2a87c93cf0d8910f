//! A server in memory, where everyone shares a keyboard. It does for the table
//! what Discord does: it sends requests, delivers cards and opens forms.

use std::path::Path;
use std::time::Duration;

use super::Result;
use super::directory::{Directory, GM};
use super::draw::Pen;
use super::line::Speech;
use super::scrollback::Scrollback;
use crate::address::Control;
use crate::commands::{self, Does, Options};
use crate::content::Library;
use crate::ids::{ChannelId, MessageId, RequestId, ServerId, Time, UserId};
use crate::rules::dice::{Loaded, Seeded};
use crate::store::{Pin, Store};
use crate::table::{Input, Medium, Reply, Request, Source, Table};
use crate::view::{self, Card, Form};

/// It has no name, so its id is far beyond those that the directory hands out.
const FIRST_CHANNEL: ChannelId = ChannelId(1 << 32);

pub struct Room {
    table: Table,
    pub dice: Loaded,
    /// What has been drawn and not yet printed.
    pub screen: String,
    directory: Directory,
    scrollback: Scrollback,
    form: Option<OpenForm>,
    /// Where commands go: the newest thread, or wherever a button was last pressed.
    channel: ChannelId,
    skipped: Duration,
    requests: i64,
}

struct OpenForm {
    filler: String,
    form: Form,
    source: Option<Source>,
}

impl OpenForm {
    fn next_blank(&self) -> Option<&view::Input> {
        self.form.inputs.iter().find(|input| input.required && input.value.is_empty())
    }
}

impl Room {
    pub fn new(library: Library, seed: Option<u64>, save: Option<&Path>) -> Result<Self> {
        if let Some(taken) = save.filter(|path| path.exists()) {
            return Err(format!("{} exists already. --save takes a new file.", taken.display()).into());
        }
        let dice = Loaded::new(seed.map_or_else(|| Seeded::from_entropy(rand::random()), Seeded::new));
        let (screen, directory, scrollback, form, skipped, requests) = Default::default();
        let (table, channel) = (
            Table::new(save.map_or_else(Store::in_memory, Store::open)?, library, Medium::Scroll)?,
            FIRST_CHANNEL,
        );
        Ok(Self { table, dice, screen, directory, scrollback, form, channel, skipped, requests })
    }

    /// Whom a line with no name is from: whoever the latest question was put to.
    pub fn awaited(&self) -> &str {
        let asked = || self.directory.name(self.scrollback.last_asked()?.0);
        self.form.as_ref().map(|open| open.filler.as_str()).or_else(asked).unwrap_or(GM)
    }

    /// The label of the input that an open form wants next.
    pub fn blank(&self) -> Option<&str> {
        Some(&self.form.as_ref()?.next_blank()?.label)
    }

    /// The first label of an open form that could be sent as it is.
    pub fn invitation(&self) -> Option<&str> {
        let open = self.form.as_ref().filter(|open| open.next_blank().is_none())?;
        Some(&open.form.inputs.first()?.label)
    }

    /// Sends such a form, unless `speech` is its answer.
    pub fn decline_invitation(&mut self, speaker: Option<&str>, speech: Option<&Speech>) -> Result {
        let is_answered = |open: &OpenForm| {
            matches!(speech, Some(Speech::Text(_)))
                && speaker.is_none_or(|name| open.filler.eq_ignore_ascii_case(name))
        };
        let open = self.form.take_if(|open| open.next_blank().is_none() && !is_answered(open));
        open.map_or(Ok(()), |open| self.fill(open, ""))
    }

    /// Whether the numbers on screen lead nowhere, as after an aside.
    pub fn is_adrift(&self) -> bool {
        self.form.is_none() && !self.scrollback.asks_something()
    }

    /// Shows the open question again, to the one who has to answer it.
    pub fn ask_again(&mut self) -> Result {
        let Some(status) = commands::all().find(|command| command.does == Does::Status) else {
            return Ok(());
        };
        let request = self.request("an onlooker", Input::Command(status, Options::default()), None);
        let Reply::Private(card) = self.table.handle(request, &mut self.dice) else { return Ok(()) };
        match card.pings.first().and_then(|user| self.directory.name(user.0)).map(str::to_owned) {
            Some(awaited) => self.hear(&awaited, Speech::Command(status, Vec::new())),
            None => Ok(()),
        }
    }

    pub fn wait(&mut self, time: Duration) -> Result {
        if self.now() + time > Time::LAST {
            return Err("That is too long a wait: the calendar ends in the year 9999.".into());
        }
        self.skipped += time;
        self.scrollback.start_numbers_again();
        self.catch_up()
    }

    pub fn hear(&mut self, speaker: &str, speech: Speech) -> Result {
        self.scrollback.start_numbers_again();
        match speech {
            Speech::Text(text) => match self.form.take_if(|open| open.filler.eq_ignore_ascii_case(speaker)) {
                Some(open) => self.fill(open, &text),
                None => Err("Type a /command, a button's number or [its label]. `help` has more.".into()),
            },
            Speech::Command(command, typed) => {
                let options = self.directory.options(typed)?;
                self.send(speaker, Input::Command(command, options), None)
            }
            Speech::Press(control, answer) => {
                let (address, channel, source) =
                    self.scrollback.find(self.directory.person(speaker).id, &control)?;
                self.channel = channel;
                self.send(speaker, Input::Press(Control::read(&address)), Some(source))?;
                self.form.take_if(|_| !answer.is_empty()).map_or(Ok(()), |open| self.fill(open, &answer))
            }
        }
    }

    /// Answers for several inputs are separated by `|`, the required ones first.
    fn fill(&mut self, mut open: OpenForm, text: &str) -> Result {
        if open.form.is_an_editor {
            return self.fill_editor(open, text);
        }
        // Where every input has words already, the answer takes the place of the first.
        if !text.is_empty() && open.form.inputs.iter().all(|input| !input.value.is_empty()) {
            open.form.inputs.iter_mut().take(1).for_each(|input| input.value.clear());
        }
        let mut blanks: Vec<_> = open.form.inputs.iter_mut().filter(|input| input.value.is_empty()).collect();
        blanks.sort_by_key(|input| !input.required);
        let answers = text.splitn(blanks.len(), '|');
        blanks.into_iter().zip(answers).for_each(|(input, answer)| input.value = answer.trim().to_owned());
        self.submit(open)
    }

    /// Its answers are in the order of its inputs. An empty one keeps what is there, `-` clears it, and `//` starts a line.
    fn fill_editor(&mut self, mut open: OpenForm, text: &str) -> Result {
        let answers = text.splitn(open.form.inputs.len(), '|').map(str::trim);
        for (input, answer) in
            open.form.inputs.iter_mut().zip(answers).filter(|(_, answer)| !answer.is_empty())
        {
            input.value = if answer == "-" {
                String::new()
            } else {
                answer.split("//").map(str::trim).collect::<Vec<_>>().join("\n")
            };
        }
        self.submit(open)
    }

    fn submit(&mut self, open: OpenForm) -> Result {
        if open.next_blank().is_some() {
            self.form = Some(open);
            return Ok(());
        }
        let texts = open.form.inputs.into_iter().map(|input| (input.id, input.value)).collect();
        self.send(&open.filler, Input::Submit(Control::read(&open.form.address), texts), open.source)
    }

    fn request(&mut self, speaker: &str, input: Input, source: Option<Source>) -> Request {
        self.requests += 1;
        let (id, member, server) =
            (RequestId(self.requests), self.directory.member(speaker), Some(ServerId(i64::MAX)));
        Request {
            id,
            at: self.now(),
            member,
            server,
            channel: self.channel,
            is_in_thread: false,
            lacks: Vec::new(),
            attachment_limit: usize::MAX,
            input,
            mentioned: Vec::new(),
            source,
        }
    }

    fn send(&mut self, speaker: &str, input: Input, source: Option<Source>) -> Result {
        if let Some(label) = self.form.take().as_ref().and_then(|open| Some(&open.next_blank()?.label)) {
            self.screen += &format!("(The form was left unanswered, so nothing came of it: {label})\n");
        }
        let request = self.request(speaker, input, source);
        let reply = self.table.handle(request.clone(), &mut self.dice);
        if !matches!(&reply, Reply::Private(card) if *card != Card::done()) {
            self.scrollback.note_answer(request.member.person.id);
        }
        match reply {
            Reply::Private(card) if card == Card::done() => {}
            Reply::Private(card) => self.show(&card, Some(request.member.person.id)),
            Reply::Public(card, post) => {
                self.show(&card, None);
                post.map(|post| self.table.carried(post, true, request.at)).transpose()?;
            }
            Reply::Form(form) => {
                if form.is_an_editor {
                    self.screen += &super::draw::editor(&form);
                }
                self.form = Some(OpenForm { filler: speaker.to_owned(), form, source: request.source })
            }
            Reply::File(card, files) => {
                self.show(&card, Some(request.member.person.id));
                for file in &files {
                    self.screen += &format!("Saved as {}.\n", super::files::save(file)?);
                }
            }
            Reply::Rewire(_) | Reply::Update(..) | Reply::Heard | Reply::Repeat => {}
        }
        self.catch_up()
    }

    fn now(&self) -> Time {
        Time::now() + self.skipped
    }

    /// Meets deadlines and shows what is in the outbox, until neither leads to more.
    fn catch_up(&mut self) -> Result {
        let now = self.now();
        while self.table.tick(now, &mut self.dice) | self.deliver(now)? {}
        Ok(())
    }

    /// Whether there was anything to deliver.
    fn deliver(&mut self, now: Time) -> Result<bool> {
        self.table.release_posts(now)?;
        let next = self.table.due_posts(now)?.into_iter().min();
        let Some(mut post) = next.map(|(id, _)| self.table.post(id)).transpose()?.flatten() else {
            return Ok(false);
        };
        // A pinned board would repeat each turn's own, a closed ballot the poll's result, and a season's card its news.
        let repeats = |key: &str| {
            key.starts_with("board") || post.card.rows.is_empty() || key.starts_with("season") && post.is_edit
        };
        if !post.to.live.as_deref().is_some_and(repeats) {
            self.show_in(post.to.channel, &post.card, None);
        }
        if post.card.thread.is_some() {
            self.channel = ChannelId(FIRST_CHANNEL.0 + post.id.0);
            post.thread = Some(self.channel);
        }
        (post.message, post.pin) = (Some(MessageId(post.id.0)), Pin::Pinned);
        self.table.sent(&post, now, &mut self.dice)?;
        Ok(true)
    }

    fn show(&mut self, card: &Card, reader: Option<UserId>) {
        self.show_in(self.channel, card, reader);
    }

    fn show_in(&mut self, channel: ChannelId, card: &Card, reader: Option<UserId>) {
        let drawn =
            Pen::new(&self.directory, self.now()).card(card, self.scrollback.add(card, channel, reader));
        let only_for =
            reader.and_then(|id| self.directory.name(id.0)).map(|name| format!("(only {name} sees this)\n"));
        self.screen += &format!("\n{}{}\n", only_for.unwrap_or_default(), drawn.trim_end());
    }
}

//! A server with a few members and the bot in it, for tests to act in as those members would.

use std::cell::{Cell, OnceCell};
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::standin::{Discord, GUILD, Member, Message, TOKEN};

const MANAGE_SERVER: u64 = 1 << 5;
pub const FAN: u64 = 77;
pub const GM: Member = Member { id: 101, name: "gm", roles: &[], permissions: MANAGE_SERVER };
pub const ANN: Member = Member { id: 102, name: "ann", roles: &[], permissions: 0 };
pub const BOB: Member = Member { id: 103, name: "bob", roles: &[], permissions: 0 };
pub const CAT: Member = Member { id: 104, name: "cat", roles: &[FAN], permissions: 0 };
pub const DAN: Member = Member { id: 105, name: "dan", roles: &[FAN], permissions: 0 };
pub const MEMBERS: [Member; 5] = [GM, ANN, BOB, CAT, DAN];

/// Where the rigged clock starts, in time since 1970.
pub const EPOCH: Duration = Duration::from_secs(1_796_083_200);

pub const CHANNEL: u64 = 30;
pub const THREAD: u64 = 31;
pub const STANDS: u64 = 32;

/// Metal Sonic has the better Notice, so ann goes first.
pub const DUEL: &str =
    "/match start player1:ann player2:bob fighter1:Metal Sonic fighter2:Bowser arena:Battle Pit";

pub struct Club {
    pub discord: Discord,
    pub folder: TempDir,
    bot: Option<Child>,
    /// Where members act. `None` for a server means a direct message.
    pub channel: u64,
    pub server: Option<u64>,
    pub bot_permissions: u64,
    /// How far ahead the bot's clock has been put.
    ahead: Cell<Duration>,
    /// It is kept for as long as the bot runs, since opening one takes longer than most queries.
    watcher: OnceCell<rusqlite::Connection>,
}

/// What an interaction led to.
pub struct Outcome {
    pub interaction: u64,
    pub response: Value,
    /// The reply, if only its user could see it.
    pub private: Option<Message>,
    /// Every public message that appeared.
    pub posted: Vec<Message>,
    /// The same, with those that were edited, but for any that is pinned.
    pub shown: Vec<Message>,
    pub source: Option<u64>,
}

impl std::fmt::Debug for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let private = self.private.as_ref().map(Message::text);
        write!(f, "response {}, in private {private:?}, in public {:?}", self.response["type"], self.said())
    }
}

impl Outcome {
    pub fn said(&self) -> String {
        self.shown.iter().map(Message::text).collect::<Vec<_>>().join("\n")
    }

    pub fn pinged(&self) -> Vec<u64> {
        self.posted.iter().flat_map(|message| message.pinged.clone()).collect()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.said().contains(words), "expected `{words}` in public, and got {self:#?}");
        self
    }

    /// It was answered in private, and nothing was posted.
    #[track_caller]
    pub fn whispers(&self, words: &str) -> &Self {
        assert!(
            self.private.as_ref().is_some_and(|reply| reply.text().contains(words)),
            "expected `{words}` in private, and got {self:#?}"
        );
        assert!(self.posted.is_empty(), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn pings(&self, members: &[Member]) -> &Self {
        assert_eq!(self.pinged(), members.iter().map(|member| member.id).collect::<Vec<_>>(), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn is_silent(&self) {
        assert!(self.posted.is_empty(), "{self:#?}");
    }

    /// The text of the file that came with the reply.
    pub fn download(&self) -> String {
        self.private.as_ref().unwrap().attachment()["text"].as_str().unwrap().to_owned()
    }

    pub fn opens_a_form(&self) -> bool {
        self.response["type"] == 9
    }
}

impl Club {
    pub fn closed() -> Self {
        let everything_needed = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 38;
        Self {
            discord: Discord::start(),
            folder: TempDir::new().unwrap(),
            bot: None,
            channel: CHANNEL,
            server: Some(GUILD),
            bot_permissions: everything_needed,
            ahead: Cell::default(),
            watcher: OnceCell::new(),
        }
    }

    pub fn open() -> Self {
        let mut club = Self::closed();
        club.launch();
        club
    }

    pub fn with_a_duel() -> Self {
        let club = Self::open();
        club.command(GM, DUEL).pings(&[ANN]);
        club
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("neobowl.db")
    }

    pub fn neobowl(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_neobowl"));
        command.env_clear().current_dir(self.folder.path()).stdin(Stdio::null());
        command
            .env("DISCORD_API_URL", &self.discord.url)
            .env("DISCORD_TOKEN", TOKEN)
            .env("NEOBOWL_DB", self.database())
            .env("NEOBOWL_BACKUP_EVERY", "off")
            .env("RUST_LOG", "warn,neobowl=info,neobowl::view::picture=debug")
            .env("NEOBOWL_RIG_SEED", std::env::var("NEOBOWL_RIG_SEED").unwrap_or("1".into()))
            .env("NEOBOWL_CLOCK", self.folder.path().join("clock"));
        let content = self.folder.path().join("content");
        command.envs(content.exists().then_some(("NEOBOWL_CONTENT", content)));
        command
    }

    /// Starts the bot, and does not wait for it.
    pub fn spawn(&mut self, mut command: Command) {
        self.discord.world().commands.clear();
        let log = fs::File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        self.bot = Some(command.stderr(log).spawn().unwrap());
    }

    pub fn launch_as(&mut self, command: Command) {
        self.spawn(command);
        self.discord.until("the commands to be registered", |world| {
            assert_eq!(self.bot.as_mut().unwrap().try_wait().unwrap(), None, "the bot has exited");
            (!world.commands.is_empty()).then_some(())
        });
    }

    pub fn launch(&mut self) {
        self.launch_as(self.neobowl());
        self.settle();
    }

    pub fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.bot.as_ref().unwrap().id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for the bot to stop by itself.
    pub fn exit(&mut self) -> ExitStatus {
        let status =
            self.discord.until("the bot to stop", |_| self.bot.as_mut().unwrap().try_wait().unwrap());
        (self.bot, self.watcher) = Default::default();
        status
    }

    pub fn until_it_logs(&self, words: &str) {
        self.discord.until(words, |_| self.log().contains(words).then_some(()));
    }

    /// What a subcommand prints when it succeeds.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        let output = self.neobowl().args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        self.watcher.take();
        if let Some(mut bot) = self.bot.take() {
            bot.kill().unwrap();
            bot.wait().unwrap();
        }
    }

    pub fn restart(&mut self) {
        self.kill();
        self.launch();
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database()).unwrap()
    }

    fn number(&self, query: &str) -> Option<i64> {
        let ask = |sql: &rusqlite::Connection| {
            sql.prepare_cached(query).unwrap().query_row([], |row| row.get(0)).unwrap()
        };
        if self.bot.is_some() { ask(self.watcher.get_or_init(|| self.sql())) } else { ask(&self.sql()) }
    }

    pub fn count(&self, rows: &str) -> i64 {
        self.number(&format!("SELECT count(*) FROM {rows}")).unwrap()
    }

    /// Nothing tells a client that no more messages are coming, so this looks at what the bot has yet to do.
    pub fn settle(&self) {
        if self.bot.is_none() {
            return;
        }
        self.discord.until("the outbox to empty", |_| {
            self.skip_to("outbox WHERE attempts > 0 AND NOT edit");
            let due = format!("SELECT 1 FROM deadlines WHERE due <= {}", self.millis());
            (self.count(&format!("(SELECT 1 FROM outbox WHERE NOT edit UNION {due})")) == 0).then_some(())
        });
    }

    pub fn send(&self, by: Member, kind: u8, data: Value, source: Option<u64>) -> u64 {
        let is_a_thread = self.channel == THREAD || self.discord.world().threads.contains_key(&self.channel);
        let channel = json!({ "id": self.channel.to_string(), "type": if is_a_thread { 11 } else { 0 } });
        let mut event = json!({ "type": kind, "data": data, "channel_id": channel["id"], "channel": channel, "app_permissions": self.bot_permissions.to_string() });
        match self.server {
            Some(server) => (event["guild_id"], event["member"]) = (json!(server.to_string()), by.wire()),
            None => event["user"] = by.wire()["user"].clone(),
        }
        self.discord.world().interact(event, source)
    }

    pub fn outcome(&self, interaction: u64, source: Option<u64>) -> Outcome {
        let answered = self.discord.until("an answer", |world| {
            Some(world.interactions[&interaction].clone())
                .filter(|it| it.response.is_some() && !it.is_thinking)
        });
        self.settle();
        let world = self.discord.world();
        let private = answered
            .message
            .and_then(|id| world.message(id))
            .filter(|reply| reply.private_to.is_some())
            .cloned();
        drop(world);
        Outcome {
            interaction,
            response: answered.response.unwrap(),
            private,
            posted: self.posted_since(interaction),
            shown: self.shown_since(interaction),
            source,
        }
    }

    fn posted_since(&self, id: u64) -> Vec<Message> {
        self.discord
            .world()
            .messages
            .iter()
            .filter(|message| message.id > id && message.private_to.is_none())
            .cloned()
            .collect()
    }

    fn shown_since(&self, id: u64) -> Vec<Message> {
        let is_news =
            |it: &&Message| it.private_to.is_none() && (it.id > id || it.touched > id && !it.pinned);
        self.discord.world().messages.iter().filter(is_news).cloned().collect()
    }

    pub fn now(&self) -> SystemTime {
        UNIX_EPOCH + EPOCH + self.ahead.get()
    }

    pub fn millis(&self) -> i64 {
        (EPOCH + self.ahead.get()).as_millis() as i64
    }

    /// Puts the clock on until the first of these rows is due, if it is not yet.
    pub fn skip_to(&self, rows: &str) {
        let first = self.number(&format!("SELECT min(due) FROM {rows}"));
        if let Some(early) = first.map(|due| due - self.millis()).filter(|&early| early > 0) {
            self.pass(Duration::from_secs(early.unsigned_abs().div_ceil(1000)));
        }
    }

    pub fn set_the_clock_on(&self, hours: u64) {
        self.pass(Duration::from_hours(hours));
    }

    /// In whole seconds.
    pub fn pass(&self, time: Duration) {
        self.ahead.set(self.ahead.get() + time);
        fs::write(self.folder.path().join("clock.new"), format!("{}s", self.ahead.get().as_secs())).unwrap();
        fs::rename(self.folder.path().join("clock.new"), self.folder.path().join("clock")).unwrap();
    }

    /// Puts the bot's clock forward, and waits for whatever falls due.
    pub fn wait(&self, hours: u64) -> Outcome {
        let last = self.discord.world().next_id();
        self.set_the_clock_on(hours);
        self.settle();
        Outcome {
            interaction: last,
            response: Value::Null,
            private: None,
            posted: self.posted_since(last),
            shown: self.shown_since(last),
            source: None,
        }
    }

    /// Waits for the edits too.
    pub fn drain(&self) {
        self.discord.until("the edits to go out", |_| {
            self.skip_to("outbox WHERE edit OR attempts > 0");
            (self.count("outbox") == 0).then_some(())
        });
    }

    pub fn pinned(&self) -> Message {
        self.drain();
        self.visible(GM).into_iter().find(|message| message.pinned).unwrap()
    }

    /// The message command, on a message that `author` wrote `at` some time.
    pub fn add_to_story(
        &self,
        by: Member,
        (id, author, at): (u64, Member, SystemTime),
        text: &str,
    ) -> Outcome {
        let message = json!({
            "id": id.to_string(), "channel_id": self.channel.to_string(), "author": author.wire()["user"], "content": text,
            "timestamp": humantime::format_rfc3339_millis(at).to_string(), "type": 0, "pinned": false, "tts": false,
            "mention_everyone": false, "mentions": [BOB.wire()["user"]], "mention_roles": [], "attachments": [], "embeds": [],
        });
        let data = json!({
            "id": "9", "name": "Add to story", "type": 3, "target_id": id.to_string(),
            "resolved": { "messages": { id.to_string(): message } },
        });
        assert!(self.discord.world().commands.iter().any(|it| it["name"] == data["name"] && it["type"] == 3));
        self.outcome(self.send(by, 2, data, None), None)
    }

    /// Answers the open question with its first button, and any menu or form that opens.
    pub fn press_first(&self) -> Outcome {
        let (prompt, player) = self.prompt();
        self.press_through(player, &prompt, &prompt.controls()[0].0)
    }

    /// Presses a control, and takes the first way through whatever that opens.
    pub fn press_through(&self, player: Member, message: &Message, label: &str) -> Outcome {
        let mut pressed = self.press_on(player, message, label);
        while let Some(menu) = pressed.private.clone().filter(|menu| !menu.controls().is_empty()) {
            pressed = self.press_on(player, &menu, &menu.controls()[0].0);
        }
        if pressed.opens_a_form() { self.submit(player, &pressed, "Sore All Over") } else { pressed }
    }

    pub fn type_in(&self, by: Member, line: &str) -> u64 {
        let data = self.discord.world().command_data(line, None, &MEMBERS);
        self.send(by, 2, data, None)
    }

    pub fn command(&self, by: Member, line: &str) -> Outcome {
        self.outcome(self.type_in(by, line), None)
    }

    /// The last option in `line` is the one being typed.
    pub fn suggestions(&self, by: Member, line: &str) -> Vec<(String, String)> {
        let focused = line.rsplit_once(':').unwrap().0.rsplit(' ').next();
        let data = self.discord.world().command_data(line, focused, &MEMBERS);
        let response = self.outcome(self.send(by, 4, data, None), None).response;
        let pair = |choice: &Value| {
            (choice["name"].as_str().unwrap().to_owned(), choice["value"].as_str().unwrap().to_owned())
        };
        response["data"]["choices"].as_array().unwrap().iter().map(pair).collect()
    }

    /// The messages here that `by` can see, newest first.
    pub fn visible(&self, by: Member) -> Vec<Message> {
        let world = self.discord.world();
        world
            .messages
            .iter()
            .rev()
            .filter(|message| {
                message.channel == self.channel && message.private_to.is_none_or(|only| only == by.id)
            })
            .cloned()
            .collect()
    }

    /// The latest message that asks someone to press something, and the first person whom it asks.
    pub fn prompt(&self) -> (Message, Member) {
        self.latest_prompt().unwrap()
    }

    pub fn latest_prompt(&self) -> Option<(Message, Member)> {
        let world = self.discord.world();
        let is_one =
            |it: &&Message| it.private_to.is_none() && it.addressee().is_some() && !it.controls().is_empty();
        let message = world.messages.iter().filter(|it| it.channel == self.channel).rfind(is_one)?;
        Some((message.clone(), MEMBERS.into_iter().find(|member| Some(member.id) == message.addressee())?))
    }

    #[track_caller]
    pub fn with_control(&self, by: Member, label: &str) -> Message {
        let visible = self.visible(by);
        visible
            .iter()
            .find(|message| message.control(label).is_some())
            .unwrap_or_else(|| panic!("no [{label}] in {:#?}", visible.first()))
            .clone()
    }

    /// Any form that it opens and that needs nothing is sent empty.
    pub fn press_on(&self, by: Member, message: &Message, label: &str) -> Outcome {
        let pressed = self.tap(by, message, label);
        let inputs = pressed.response["data"]["components"].as_array().filter(|_| pressed.opens_a_form());
        let needs_nothing =
            inputs.is_some_and(|rows| rows.iter().all(|row| row["components"][0]["required"] == false));
        if needs_nothing { self.submit(by, &pressed, "") } else { pressed }
    }

    #[track_caller]
    pub fn tap(&self, by: Member, message: &Message, label: &str) -> Outcome {
        let control = message.control(label).unwrap_or_else(|| panic!("no [{label}] in {}", message.text()));
        let pressed = self.outcome(self.send(by, 3, control.clone(), Some(message.id)), Some(message.id));
        if control["component_type"] == 3 && pressed.opens_a_form() {
            self.discord.until("the menu to be reset", |world| {
                world.message(message.id).is_none_or(|it| it.picked.is_null()).then_some(())
            });
            self.settle();
        }
        pressed
    }

    /// Fills in the form that `opened` led to, with the first of `texts` whose words are in each input's label.
    pub fn write(&self, by: Member, opened: &Outcome, texts: &[(&str, &str)]) -> Outcome {
        assert!(opened.opens_a_form(), "{opened:#?}");
        let (form, mut data) = (&opened.response["data"], filled(&opened.response["data"], ""));
        for (asked, given) in
            form["components"].as_array().unwrap().iter().zip(data["components"].as_array_mut().unwrap())
        {
            let label = asked["components"][0]["label"].as_str().unwrap();
            texts
                .iter()
                .find(|(words, _)| label.contains(words))
                .inspect(|(_, text)| given["components"][0]["value"] = json!(text));
        }
        self.outcome(self.send(by, 5, data, opened.source), opened.source)
    }

    /// The public messages here, oldest first.
    pub fn channel(&self) -> Vec<Message> {
        let is_here = |it: &&Message| it.channel == self.channel && it.private_to.is_none();
        self.discord.world().messages.iter().filter(is_here).cloned().collect()
    }

    #[track_caller]
    pub fn press(&self, by: Member, label: &str) -> Outcome {
        self.press_on(by, &self.with_control(by, label), label)
    }

    /// Writes `text` in each required input of the form that `opened` led to.
    #[track_caller]
    pub fn submit(&self, by: Member, opened: &Outcome, text: &str) -> Outcome {
        assert!(opened.opens_a_form(), "{opened:#?}");
        self.outcome(self.send(by, 5, filled(&opened.response["data"], text), opened.source), opened.source)
    }

    /// Ann attacks and bob defends, with the GM making sure that it hits, so that bob is asked to invoke.
    pub fn roll_a_hit(&self) {
        // Bowser's Move is 2 against Fight 4, but he can still dodge with style, and then is not asked.
        self.command(ANN, "/attack skill:Fight").pings(&[BOB]);
        self.press(BOB, "Defend with Move").says("v Move");
        self.command(GM, "/gm bonus helping:ann amount:7");
        if self.prompt().1 == ANN {
            self.press(ANN, "Stand").pings(&[BOB]);
        }
    }

    /// The board as `/status` shows it to an onlooker.
    pub fn board(&self) -> String {
        self.command(DAN, "/status").private.unwrap().text()
    }
}

/// A form's data, with `text` in each required input.
pub fn filled(form: &Value, text: &str) -> Value {
    let row = |row: &Value| {
        let input = &row["components"][0];
        let value =
            if input["required"] == true { text } else { input["value"].as_str().unwrap_or_default() };
        json!({ "type": 1, "components": [{ "type": 4, "custom_id": input["custom_id"], "value": value }] })
    };
    json!({ "custom_id": form["custom_id"], "components": form["components"].as_array().unwrap().iter().map(row).collect::<Vec<_>>() })
}

/// What a command that is to fail says.
#[track_caller]
pub fn fails(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

impl Drop for Club {
    /// Every test also fails on anything that Discord would have refused.
    fn drop(&mut self) {
        self.kill();
        let world = self.discord.world();
        let transcripts = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("transcripts");
        let name = std::thread::current().name().unwrap_or("test").replace("::", "-");
        let forms: Vec<_> = world
            .interactions
            .values()
            .filter_map(|it| it.response.as_ref())
            .filter(|it| it["type"] == 9)
            .collect();
        fs::create_dir_all(&transcripts).unwrap();
        fs::write(
            transcripts.join(name + ".json"),
            json!({ "messages": world.messages, "forms": forms }).to_string(),
        )
        .unwrap();
        if std::thread::panicking() {
            return eprintln!("{}", self.log());
        }
        assert_eq!(world.violations, [""; 0]);
        assert_eq!(world.unanswered(), [&Value::Null; 0]);
        assert!(
            !["could not read a", "panicked", TOKEN].iter().any(|sign| self.log().contains(sign)),
            "{}",
            self.log()
        );
    }
}

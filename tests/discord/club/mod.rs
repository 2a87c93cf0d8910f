//! A server with a few members and the bot in it, for tests to act in as those members would.

mod members;
mod outcome;

use std::cell::{Cell, OnceCell};
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};
use tempfile::TempDir;

pub use self::members::filled;
pub use self::outcome::Outcome;
use crate::standin::{Discord, GUILD, Member, TOKEN};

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

/// Styles of button.
pub const BLUE: u64 = 1;
pub const RED: u64 = 4;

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
    /// Whether an earlier release wrote some of its messages.
    pub has_old_posts: bool,
    /// How far ahead the bot's clock has been put.
    ahead: Cell<Duration>,
    /// It is kept for as long as the bot runs, since opening one takes longer than most queries.
    watcher: OnceCell<rusqlite::Connection>,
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
            has_old_posts: false,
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
            (self.count(&format!("(SELECT 1 FROM outbox WHERE NOT edit OR action = 3 UNION {due})")) == 0)
                .then_some(())
        });
    }

    pub fn now(&self) -> SystemTime {
        // A release build has no rig, and goes by the real clock.
        let base = if cfg!(debug_assertions) { UNIX_EPOCH + EPOCH } else { SystemTime::now() };
        base + self.ahead.get()
    }

    pub fn millis(&self) -> i64 {
        self.now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64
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
        self.set_the_clock(self.ahead.get() + time);
    }

    pub fn set_the_clock(&self, ahead: Duration) {
        self.ahead.set(ahead);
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
        // Discord allows it, but a client that has not met someone shows their mention in an embed as a number.
        for message in world.messages.iter().chain(&world.gone).filter(|_| !self.has_old_posts) {
            // An author's name is plain text.
            let drawn = |embed: &Value| json!([embed["title"], embed["description"], embed["fields"]]);
            let embeds = message.body["embeds"]
                .as_array()
                .into_iter()
                .flatten()
                .map(drawn)
                .collect::<Value>()
                .to_string();
            assert!(!embeds.split("<@").skip(1).any(|it| it.starts_with(char::is_numeric)), "{embeds}");
        }
        assert_eq!(world.unanswered(), [&Value::Null; 0]);
        assert!(
            !["could not read a", "panicked", TOKEN].iter().any(|sign| self.log().contains(sign)),
            "{}",
            self.log()
        );
    }
}

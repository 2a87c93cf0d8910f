//! One bot, with a stand-in for Discord on loopback. Unlike that of the tests it checks nothing and keeps little,
//! so that it takes as little as it can of the processor that they share.

use std::collections::HashMap;
use std::process::{Child, Command};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::{Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::{Notify, mpsc, oneshot};

/// It only keeps a broken run from hanging.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Discord {
    port: u16,
    gateway: Mutex<Option<mpsc::UnboundedSender<String>>>,
    registered: Notify,
    awaited: Mutex<HashMap<u64, oneshot::Sender<(Instant, Bytes)>>>,
    listeners: Mutex<HashMap<u64, mpsc::UnboundedSender<(u64, Bytes)>>>,
    last_id: AtomicU64,
    events: AtomicU64,
    pub requests: AtomicU64,
    /// Those of them that opened a form or a private menu.
    pub askings: AtomicU64,
    pub edits: AtomicU64,
    /// Whatever file was attached last.
    pub upload: Mutex<Bytes>,
}

pub struct Rig {
    pub discord: Arc<Discord>,
    bot: Child,
    folder: TempDir,
}

pub fn user(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": format!("user{id}") })
}

pub fn message(id: u64, channel: u64) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": user(1), "content": "", "type": 0, "pinned": false,
        "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
        "attachments": [], "embeds": [],
    })
}

/// The JSON of a body, which comes after any file.
pub fn payload(body: &[u8]) -> Value {
    let mark = b"name=\"payload_json\"\r\n\r\n";
    let start =
        body.windows(mark.len()).rposition(|window| window == mark).map_or(0, |place| place + mark.len());
    serde_json::Deserializer::from_slice(&body[start..]).into_iter().next().unwrap().unwrap()
}

impl Rig {
    pub async fn start(mut command: Command) -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let discord = Arc::new(Discord {
            port: listener.local_addr().unwrap().port(),
            last_id: 1_000_000.into(),
            ..Discord::default()
        });
        let router = axum::Router::new()
            .route("/", axum::routing::get(upgrade))
            .fallback(request)
            .with_state(Arc::clone(&discord));
        tokio::spawn(async {
            axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), router).await
        });
        // Under `target`, since the system's temporary folder may be in memory, where a sync is free.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let own: Vec<_> = command
            .get_envs()
            .filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned())))
            .collect();
        command
            .env_clear()
            .envs(own)
            .current_dir(folder.path())
            .stderr(std::fs::File::create(folder.path().join("log")).unwrap());
        command
            .env("DISCORD_API_URL", format!("http://127.0.0.1:{}", discord.port))
            .env("DISCORD_TOKEN", "a.b.c")
            .env("NEOBOWL_DB", "bot.db");
        let bot = command.env("RUST_LOG", "warn,neobowl::store=debug").spawn().unwrap();
        tokio::time::timeout(PATIENCE, discord.registered.notified()).await.unwrap();
        Self { discord, bot, folder }
    }

    pub fn syncs(&self) -> usize {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap().matches("with a sync").count()
    }

    /// What it has resident, and the most that it has ever had, where the system says.
    pub fn megabytes(&self) -> [f64; 2] {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.bot.id())).unwrap_or_default();
        let figure = |name| status.split_once(name)?.1.split_whitespace().next()?.parse::<f64>().ok();
        ["VmRSS:", "VmHWM:"].map(|name| figure(name).unwrap_or(f64::NAN) / 1024.0)
    }

    /// Those of the database's pages, wherever they are so far, and its steps.
    pub fn bytes_and_steps(&self) -> (f64, f64) {
        let sql = "SELECT page_count * page_size, (SELECT count(*) FROM steps) FROM pragma_page_count, pragma_page_size";
        let database = rusqlite::Connection::open(self.folder.path().join("bot.db")).unwrap();
        database.query_row(sql, [], |row| row.try_into()).unwrap()
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        let _ = self.bot.kill().and_then(|()| self.bot.wait());
        if std::thread::panicking() {
            let log = std::fs::read_to_string(self.folder.path().join("log")).unwrap_or_default();
            log.lines().filter(|line| !line.contains("DEBUG")).for_each(|line| eprintln!("{line}"));
        }
    }
}

impl Discord {
    /// The id and the body of each message that is posted or edited in a channel.
    pub fn listen(&self, channel: u64) -> mpsc::UnboundedReceiver<(u64, Bytes)> {
        let (sender, receiver) = mpsc::unbounded_channel();
        self.listeners.lock().unwrap().insert(channel, sender);
        receiver
    }

    fn show(&self, id: u64, channel: u64, body: Bytes) -> Value {
        let _ = self.listeners.lock().unwrap().get(&channel).map(|listener| listener.send((id, body)));
        message(id, channel)
    }

    pub async fn interact(&self, place: (u64, u64), kind: u8, data: Value) -> (Duration, Value) {
        self.interact_on(5, place, kind, data).await
    }

    /// The first response to an interaction, and how long it took from the gateway to the callback.
    pub async fn interact_on(
        &self,
        source: u64,
        (channel, by): (u64, u64),
        kind: u8,
        data: Value,
    ) -> (Duration, Value) {
        let (id, (sender, answer)) = (self.last_id.fetch_add(1, Relaxed), oneshot::channel());
        let member = json!({ "user": user(by), "roles": [], "permissions": "32", "deaf": false, "mute": false, "flags": 0 });
        let mut event = json!({
            "id": id.to_string(), "application_id": "1", "token": "t", "version": 1, "locale": "en-US", "entitlements": [], "type": kind,
            "attachment_size_limit": 1, "guild_id": (2 + channel / 100).to_string(), "channel_id": channel.to_string(), "member": member, "data": data,
        });
        if kind != 2 {
            event["message"] = message(source, channel);
        }
        let frame = json!({ "op": 0, "s": 2 + self.events.fetch_add(1, Relaxed), "t": "INTERACTION_CREATE", "d": event }).to_string();
        self.awaited.lock().unwrap().insert(id, sender);
        let sent = Instant::now();
        self.gateway.lock().unwrap().as_ref().unwrap().send(frame).unwrap();
        let (arrived, body) = tokio::time::timeout(PATIENCE, answer).await.unwrap().unwrap();
        (arrived - sent, payload(&body))
    }
}

async fn request(State(discord): State<Arc<Discord>>, method: Method, uri: Uri, body: Bytes) -> Response {
    let (arrived, route) =
        (Instant::now(), uri.path().trim_start_matches("/api/v10/").split('/').collect::<Vec<_>>());
    discord.requests.fetch_add(1, Relaxed);
    let url = format!("ws://127.0.0.1:{}/", discord.port);
    let answer = match (method.as_str(), &route[..]) {
        ("POST", ["interactions", id, ..]) => {
            let _ =
                discord.awaited.lock().unwrap().remove(&id.parse().unwrap()).unwrap().send((arrived, body));
            return StatusCode::NO_CONTENT.into_response();
        }
        ("POST", ["channels", channel, "messages"]) => {
            discord.show(discord.last_id.fetch_add(1, Relaxed), channel.parse().unwrap(), body)
        }
        ("PATCH", ["channels", channel, "messages", id]) => {
            discord.edits.fetch_add(1, Relaxed);
            discord.show(id.parse().unwrap(), channel.parse().unwrap(), body)
        }
        ("PATCH", _) => message(5, 5),
        ("PUT", ["applications", ..]) => {
            discord.registered.notify_one();
            json!([])
        }
        ("GET", ["", "attachments", _]) => return discord.upload.lock().unwrap().clone().into_response(),
        ("GET", ["gateway"]) => json!({ "url": url }),
        ("GET", _) => {
            return (StatusCode::NOT_FOUND, axum::Json(json!({ "code": 0, "message": "Not Found" })))
                .into_response();
        }
        _ => return StatusCode::NO_CONTENT.into_response(),
    };
    axum::Json(answer).into_response()
}

async fn upgrade(State(discord): State<Arc<Discord>>, socket: WebSocketUpgrade) -> Response {
    socket.on_upgrade(|socket| async move { _ = gateway(socket, discord).await })
}

async fn gateway(mut socket: WebSocket, discord: Arc<Discord>) -> Option<()> {
    let (sender, mut events) = mpsc::unbounded_channel();
    *discord.gateway.lock().unwrap() = Some(sender);
    let ready = json!({ "v": 10, "user": user(1), "guilds": [], "session_id": "s", "resume_gateway_url": "", "application": { "id": "1", "flags": 0 } });
    let mut outgoing = json!({ "op": 10, "d": { "heartbeat_interval": 41250 } }).to_string();
    loop {
        socket.send(Message::Text(outgoing.into())).await.ok()?;
        outgoing = tokio::select! {
            event = events.recv() => event?,
            frame = socket.recv() => match serde_json::from_str::<Value>(frame?.ok()?.to_text().ok()?).ok()?["op"].as_u64() {
                Some(2) => json!({ "op": 0, "s": 1, "t": "READY", "d": ready }).to_string(),
                _ => json!({ "op": 11 }).to_string(),
            },
        };
    }
}

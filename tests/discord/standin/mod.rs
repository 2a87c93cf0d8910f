//! A stand-in for Discord: its gateway and its REST API on loopback. It refuses whatever Discord
//! would, and also anything that could ping more people than it names, and keeps a list of what it refused.

mod gateway;
mod interactions;
mod limits;
mod multipart;
mod rest;
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;

use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
pub use gateway::{GUILDS, Gateway};
pub use interactions::{Interaction, Member};
pub use rest::{Message, Thread};
use serde_json::{Value, json};

pub const TOKEN: &str = "the.right.token";
pub const GUILD: u64 = 2;
const BOT: u64 = 1;

#[derive(Default)]
pub struct World {
    pub commands: Vec<Value>,
    pub messages: Vec<Message>,
    /// Those that have been deleted, which a client may still be showing.
    pub gone: Vec<Message>,
    pub requests: usize,
    /// Whether its Bot page allows the Message Content intent. With `None`, asking for it is a violation.
    pub may_read: Option<bool>,
    /// How many of the next deletes never arrive.
    pub lost_deletes: usize,
    pub interactions: HashMap<u64, Interaction>,
    pub violations: Vec<String>,
    /// Channels that the bot may not post in.
    pub barred: Vec<u64>,
    pub deleted: Vec<u64>,
    /// How many requests have been refused because of where they went.
    pub turned_away: usize,
    /// How many of the next new messages are posted with no answer ever sent.
    pub hangs: usize,
    /// How long each answer takes to come back.
    pub lag: Duration,
    /// The most bytes that it says a file may have, if not the usual 10 MiB.
    pub attachment_limit: Option<u64>,
    pub may_not_pin: bool,
    pub may_not_attach: bool,
    pub may_not_open_threads: bool,
    /// Those that the bot has opened, by id.
    pub threads: HashMap<u64, Thread>,
    /// Statuses to answer the next new messages with, in place of posting them.
    pub hiccups: Vec<u16>,
    /// While set, requests are swallowed unanswered and counted.
    pub black_hole: Option<usize>,
    /// While set, the requests that it picks by method and path are kept waiting.
    pub held: Option<fn(&str, &str) -> bool>,
    /// The ends of paths whose next request is answered with 503.
    pub outages: Vec<&'static str>,
    /// A message that has these words is refused as harmful.
    pub filtered: Option<&'static str>,
    /// Each private thread, and whether the bot is in it.
    pub private_threads: HashMap<u64, bool>,
    /// Members whose profiles have an ornament that was never for sale, and so has a null `sku_id`.
    pub ornamented: Vec<u64>,
    /// The application's settings. With null, there is no such route.
    pub application: Value,
    /// The pinned message of each notice that Discord has posted about a pin, by the notice's id.
    pub pin_notices: HashMap<u64, u64>,
    /// Files that members have attached, by name.
    pub uploads: HashMap<String, Vec<u8>>,
    pub gateway: Gateway,
    url: String,
    pub nonces: HashMap<String, u64>,
    last_id: u64,
}

pub struct Discord {
    pub url: String,
    world: Arc<Mutex<World>>,
    _runtime: tokio::runtime::Runtime,
}

impl Discord {
    pub fn start() -> Self {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let world = Arc::new(Mutex::new(World {
            url: format!("ws://{address}/"),
            last_id: 10_000,
            ..World::default()
        }));
        let router =
            Router::new().route("/", get(gateway::upgrade)).fallback(request).with_state(Arc::clone(&world));
        runtime.spawn(async { axum::serve(listener, router).await });
        Self { url: format!("http://{address}"), world, _runtime: runtime }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// Waits for something to come true. The limit only keeps a broken test from hanging.
    pub fn until<T>(&self, what: &str, mut found: impl FnMut(&mut World) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(value) = found(&mut self.world()) {
                return value;
            }
            assert!(
                start.elapsed() < Duration::from_secs(40),
                "gave up waiting for {what}; refused: {:?}",
                self.world().violations
            );
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

impl World {
    /// Puts back the messages of an earlier run. Later ids are past any that it used.
    pub fn restore(&mut self, messages: Vec<Message>) {
        self.last_id = messages.last().unwrap().id + 1000;
        self.messages = messages;
    }

    /// Gives their ornaments to the members in something that Discord sends.
    fn adorn(&self, value: &mut Value) {
        match value {
            _ if self.ornamented.is_empty() => {}
            Value::Array(items) => items.iter_mut().for_each(|item| self.adorn(item)),
            Value::Object(fields) if !fields.contains_key("username") => {
                fields.values_mut().for_each(|it| self.adorn(it))
            }
            Value::Object(user)
                if self.ornamented.iter().any(|id| user["id"].as_str() == Some(&id.to_string())) =>
            {
                user.insert(
                    "avatar_decoration_data".into(),
                    json!({ "asset": "a".repeat(32), "sku_id": null }),
                );
                let plate =
                    json!({ "sku_id": null, "asset": "nameplates/a/", "label": "", "palette": "cobalt" });
                user.insert("collectibles".into(), json!({ "nameplate": plate }));
            }
            _ => {}
        }
    }

    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}

type Shared = State<Arc<Mutex<World>>>;

async fn request(
    State(world): Shared,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let is_swallowed = {
        let mut world = world.lock().unwrap();
        let is_lost = method == Method::DELETE && uri.path().contains("/messages/") && world.lost_deletes > 0;
        (world.lost_deletes, world.requests) =
            (world.lost_deletes - usize::from(is_lost), world.requests + 1);
        world.black_hole.as_mut().map(|count| *count += 1).is_some() || is_lost
    };
    if is_swallowed {
        return std::future::pending().await;
    }
    while world.lock().unwrap().held.is_some_and(|is_held| is_held(method.as_str(), uri.path())) {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    let is_authorised = headers.get("authorization").is_some_and(|value| value == &format!("Bot {TOKEN}"));
    if let Some(name) = uri.path().strip_prefix("/attachments/") {
        let found = world.lock().unwrap().uploads.get(name).cloned();
        return found.map_or_else(|| StatusCode::NOT_FOUND.into_response(), IntoResponse::into_response);
    }
    let body = serde_json::from_slice(&body)
        .unwrap_or_else(|_| multipart::read(&headers, &body).unwrap_or_default());
    let (answer, lag) = {
        let mut world = world.lock().unwrap();
        let hangs = world.hangs > 0 && uri.path().ends_with("/messages");
        world.hangs -= usize::from(hangs);
        let mut answer = world.rest(method.as_str(), uri.path(), is_authorised, &body);
        world.adorn(&mut answer.1);
        (answer, if hangs { Duration::MAX } else { world.lag })
    };
    if !lag.is_zero() {
        tokio::time::sleep(lag).await;
    }
    match answer {
        (204, _) => StatusCode::NO_CONTENT.into_response(),
        (status, body) => (StatusCode::from_u16(status).unwrap(), axum::Json(body)).into_response(),
    }
}

fn bot_user() -> Value {
    json!({ "id": BOT.to_string(), "username": "neobowl", "bot": true })
}

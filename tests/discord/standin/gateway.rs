//! The gateway: logging in, events by shard, resuming, and being cut off.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT, GUILD, Shared, TOKEN, World, bot_user};

/// Server members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | MESSAGE_CONTENT;
const MESSAGE_CONTENT: u64 = 1 << 15;
pub const GUILDS: u64 = 1;
const GUILD_MESSAGES: u64 = 1 << 9;

pub struct Gateway {
    pub shards: u64,
    pub logins: u64,
    /// Of the day's 1,000, which are renewed in an hour.
    pub logins_left: u64,
    pub resumptions: u64,
    /// Those of the last login.
    pub intents: u64,
    /// Those that the bot is in.
    pub servers: Vec<u64>,
    /// How many of the next handshakes are never answered.
    pub stalls: u64,
    /// In milliseconds.
    pub heartbeat: u64,
    pub heartbeats: u64,
    sessions: HashMap<u64, Session>,
}

/// One shard's events since it logged in. Each has its place, counted from 1, as its number.
#[derive(Default)]
struct Session {
    events: Vec<Frame>,
    socket: Option<Socket>,
}

/// `None` cuts the connection without a word.
type Socket = UnboundedSender<Option<Frame>>;

impl Default for Gateway {
    fn default() -> Self {
        Self {
            shards: 1,
            logins: 0,
            logins_left: 1000,
            resumptions: 0,
            intents: 0,
            servers: vec![GUILD],
            stalls: 0,
            heartbeat: 41250,
            heartbeats: 0,
            sessions: HashMap::new(),
        }
    }
}

fn text(value: Value) -> Frame {
    Frame::Text(value.to_string().into())
}

fn close(code: u16) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: "closed".into() }))
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &Value) {
        let frame = text(json!({ "op": 0, "s": self.events.len() + 1, "t": name, "d": data }));
        self.socket.iter().for_each(|socket| _ = socket.send(Some(frame.clone())));
        self.events.push(frame);
    }
}

impl Gateway {
    pub fn deliver(&mut self, interaction: &Value) {
        let server = interaction["guild_id"].as_str().map_or(0, |id| id.parse::<u64>().unwrap());
        self.sessions
            .entry((server >> 22) % self.shards)
            .or_default()
            .dispatch("INTERACTION_CREATE", interaction);
    }

    /// An event about a message, a channel or a server, which only a bot that has asked for them is sent.
    pub fn tell(&mut self, name: &str, data: &Value) {
        let needs = if name.starts_with("MESSAGE") { GUILD_MESSAGES | MESSAGE_CONTENT } else { GUILDS };
        if self.intents & needs == needs {
            self.sessions.entry(0).or_default().dispatch(name, data);
        }
    }

    /// Closes every connection with this code, or with none, drops it. Events are kept for a resumption.
    pub fn cut(&mut self, code: Option<u16>) {
        let sockets = self.sessions.values_mut().filter_map(|session| session.socket.take());
        sockets.for_each(|socket| _ = socket.send(code.map(close)));
    }

    pub fn ask_to_reconnect(&mut self) {
        let sockets = self.sessions.values_mut().filter_map(|session| session.socket.take());
        sockets.for_each(|socket| _ = socket.send(Some(text(json!({ "op": 7, "d": null })))));
    }

    pub(super) fn describe(&self, url: &str) -> Value {
        let limit = json!({ "total": 1000, "remaining": self.logins_left, "reset_after": 3_600_000, "max_concurrency": 1 });
        json!({ "url": url, "shards": self.shards, "session_start_limit": limit })
    }

    fn resume(&mut self, request: &Value, socket: &Socket) -> Option<()> {
        let session = self.sessions.get_mut(&request["session_id"].as_str()?.parse().ok()?)?;
        let missed = &session.events[request["seq"].as_u64()? as usize..];
        missed.iter().for_each(|frame| _ = socket.send(Some(frame.clone())));
        session.socket = Some(socket.clone());
        session.dispatch("RESUMED", &json!({}));
        self.resumptions += 1;
        Some(())
    }
}

impl World {
    fn identify(&mut self, identity: &Value, socket: &Socket) {
        let intents = identity["intents"].as_u64().unwrap();
        match (intents & PRIVILEGED_INTENTS, self.may_read) {
            (0, _) | (MESSAGE_CONTENT, Some(true)) => self.gateway.intents = intents,
            (MESSAGE_CONTENT, Some(false)) => return socket.send(Some(close(4014))).unwrap(),
            _ => self.violations.push(format!("privileged intents: {intents}")),
        }
        if identity["shard"][1] != self.gateway.shards {
            self.violations.push(format!("the wrong number of shards: {}", identity["shard"]));
        }
        let shard = identity["shard"][0].as_u64().unwrap();
        let servers = self.gateway.servers.iter().filter(|&&id| (id >> 22) % self.gateway.shards == shard);
        let servers: Vec<_> =
            servers.map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
        let ready = json!({
            "v": 10, "user": bot_user(), "guilds": servers, "session_id": shard.to_string(), "shard": identity["shard"],
            "resume_gateway_url": self.url, "application": { "id": BOT.to_string(), "flags": 0 },
        });
        let mut session = Session { events: Vec::new(), socket: Some(socket.clone()) };
        session.dispatch("READY", &ready);
        self.gateway.sessions.insert(shard, session);
        self.gateway.logins += 1;
    }
}

pub async fn upgrade(State(world): Shared, socket: WebSocketUpgrade) -> Response {
    let stalls = world.lock().unwrap().gateway.stalls;
    if stalls > 0 {
        world.lock().unwrap().gateway.stalls -= 1;
        return std::future::pending().await;
    }
    socket.on_upgrade(|socket| async move { _ = converse(socket, world).await })
}

async fn converse(mut socket: WebSocket, world: Arc<Mutex<World>>) -> Option<()> {
    let (sender, mut outgoing) = unbounded_channel();
    let hello = json!({ "op": 10, "d": { "heartbeat_interval": world.lock().unwrap().gateway.heartbeat } });
    socket.send(text(hello)).await.ok()?;
    loop {
        tokio::select! {
            frame = outgoing.recv() => socket.send(frame??).await.ok()?,
            frame = socket.recv() => {
                let heard: Value = serde_json::from_str(frame?.ok()?.to_text().ok()?).ok()?;
                match heard["op"].as_u64() {
                    Some(2) if heard["d"]["token"].as_str()?.trim_start_matches("Bot ") != TOKEN => sender.send(Some(close(4004))).ok()?,
                    Some(2) => world.lock().unwrap().identify(&heard["d"], &sender),
                    Some(6) => world.lock().unwrap().gateway.resume(&heard["d"], &sender)?,
                    _ => {
                        world.lock().unwrap().gateway.heartbeats += 1;
                        sender.send(Some(text(json!({ "op": 11 })))).ok()?
                    }
                }
            }
        }
    }
}

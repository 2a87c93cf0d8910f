//! Reaching Discord, or the stand-in that `DISCORD_API_URL` names, and what to say when that fails.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde_json::Value;
use serenity::all::{
    CreateAllowedMentions, GatewayError, Http, HttpBuilder, HttpError, Ratelimiter, Request,
};

use crate::chance;
use crate::settings::Settings;

/// Serenity sets no time limit of its own.
const TIMEOUT: Duration = Duration::from_secs(10);
/// Between two tries of something that the bot cannot start without.
const LONGEST_PAUSE: Duration = Duration::from_mins(1);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "DISCORD_TOKEN is not set. Copy the token from your application's Bot page at https://discord.com/developers/applications into .env, as .env.example shows."
    )]
    NoToken,
    #[error(
        "Discord does not accept DISCORD_TOKEN. On your application's Bot page at https://discord.com/developers/applications, press Reset Token and put the new one in .env."
    )]
    WrongToken,
    #[error("cannot reach Discord ({0}). Check the network, and DISCORD_API_URL if you have set it.")]
    Unreachable(String),
    #[error("Discord is failing on its side (status {0}). Try again in a few minutes.")]
    Down(u16),
    #[error("Discord refused the request ({0}).")]
    Refused(String),
    #[error("Discord closed the connection for good ({0}). Starting the bot again may be all that it takes.")]
    Closed(&'static str),
    #[error("Discord keeps ending the bot's session. It has stopped, so as not to use up the day's logins.")]
    Relapsing,
    #[error("the bot could not start: {0}")]
    Runtime(#[from] std::io::Error),
}

/// How a request to Discord went wrong. It holds no URL, since some of those contain a token.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub status: Option<u16>,
    pub code: isize,
    message: String,
}

impl Failure {
    /// Whether the same request may work later. A refused token counts: its posts must outlast the fix.
    pub fn is_passing(&self) -> bool {
        const TOO_MANY_EDITS_OF_OLD_MESSAGES: isize = 30046;
        matches!(self.status, None | Some(401 | 429 | 500..)) || self.code == TOO_MANY_EDITS_OF_OLD_MESSAGES
    }

    /// Whether it was done, and serenity could not parse the answer. One member's profile can cause that.
    pub fn is_only_unread(&self) -> bool {
        self.status == Some(200)
    }

    /// Whether it is what was sent that Discord will not have, and not who sent it or where.
    pub fn is_about_the_content(&self) -> bool {
        const FILTERED: [isize; 2] = [200_000, 240_000];
        const WRONG_PLACE: [isize; 4] = [40060, 50024, 50083, 160_004];
        FILTERED.contains(&self.code)
            || matches!(self.status, Some(400 | 413))
                && !WRONG_PLACE.contains(&self.code)
                && !self.is_passing()
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        let (status, code, message) = match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                let (status, error) = (response.status_code.as_u16(), response.error);
                let paths: String =
                    error.errors.iter().map(|one| format!("; {}: {}", one.path, one.message)).collect();
                (Some(status), error.code, format!("{status}: {}{paths}", error.message))
            }
            serenity::Error::Http(HttpError::Request(error)) => {
                let error = error.without_url();
                let causes =
                    std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
                (None, 0, causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
            }
            serenity::Error::Json(error) => (Some(200), 0, format!("its answer could not be read: {error}")),
            serenity::Error::Http(HttpError::InvalidHeader(_))
            | serenity::Error::Gateway(GatewayError::InvalidAuthentication) => {
                (Some(401), 0, "the token was refused".to_owned())
            }
            serenity::Error::Gateway(
                error @ (GatewayError::InvalidGatewayIntents | GatewayError::DisallowedGatewayIntents),
            ) => (None, 0, format!("it closed the connection for good: {error}")),
            other => (None, 0, other.to_string()),
        };
        Self { status, code, message }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure.status {
            Some(401) => Self::WrongToken,
            Some(status @ 500..) => Self::Down(status),
            Some(403) => Self::Refused(failure.message),
            _ => Self::Unreachable(failure.message),
        }
    }
}

pub async fn call<T>(request: impl Future<Output = serenity::Result<T>>) -> Result<T, Failure> {
    call_within(TIMEOUT, request).await
}

pub async fn call_within<T>(
    limit: Duration,
    request: impl Future<Output = serenity::Result<T>>,
) -> Result<T, Failure> {
    match tokio::time::timeout(limit, request).await {
        Ok(answer) => Ok(answer?),
        Err(_) => Err(Failure { status: None, code: 0, message: "no answer in time".to_owned() }),
    }
}

/// For a request whose answer is of no use.
pub async fn order<T>(request: impl Future<Output = serenity::Result<T>>) -> Result<(), Failure> {
    call(request)
        .await
        .map(drop)
        .or_else(|failure| if failure.is_only_unread() { Ok(()) } else { Err(failure) })
}

/// The answer as it came, which no field can make unreadable.
pub async fn fetch(http: &Http, request: Request<'_>) -> Result<Value, Failure> {
    call(async { Ok(serde_json::from_slice(&http.request(request).await?.bytes().await?)?) }).await
}

/// Tries for as long as it fails in passing, but not with a token that is refused.
pub async fn persistently<T, F: Future<Output = Result<T, Failure>>>(
    what: &str,
    request: impl Fn() -> F,
) -> Result<T, Failure> {
    let mut pause = Duration::from_secs(1);
    loop {
        match request().await {
            Err(failure) if failure.is_passing() && failure.status != Some(401) => {
                tracing::warn!("could not {what}, and will try again in {}s: {failure}", pause.as_secs());
            }
            done => return done,
        }
        tokio::time::sleep(chance::hastened(pause)).await;
        pause = (2 * pause).min(LONGEST_PAUSE);
    }
}

pub fn http(settings: &Settings) -> Result<Http, Error> {
    let builder = HttpBuilder::new(settings.token.as_ref().ok_or(Error::NoToken)?)
        .default_allowed_mentions(CreateAllowedMentions::new());
    Ok(match &settings.api_url {
        // Serenity's rate limiter ignores the proxy, and would send everything to Discord itself.
        Some(url) => builder.proxy(url).ratelimiter_disabled(true).build(),
        None => builder.build(),
    })
}

/// Serenity's limiter keeps a bucket for every interaction and every channel, for ever. Only one that is in use, or has yet
/// to refill, knows anything.
pub async fn prune(limiter: &Ratelimiter) {
    limiter.routes().write().await.retain(|_, bucket| {
        let is_refilling =
            || bucket.try_lock().is_ok_and(|it| it.reset().is_some_and(|at| at > SystemTime::now()));
        Arc::strong_count(bucket) > 1 || is_refilling()
    });
}

#[cfg(test)]
mod tests {
    use serenity::all::{InteractionId, Route};

    use super::*;

    #[tokio::test]
    async fn only_a_bucket_that_is_in_use_outlives_a_pruning() {
        let limiter = Ratelimiter::new(reqwest::Client::new(), "token");
        let route = |id| {
            Route::InteractionResponse { interaction_id: InteractionId::new(id), token: "t" }
                .ratelimiting_bucket()
        };
        let (routes, held) = (limiter.routes(), Arc::default());
        routes
            .write()
            .await
            .extend((1..=1000).map(|id| (route(id), Arc::default())).chain([(route(7), Arc::clone(&held))]));
        assert_eq!(routes.read().await.len(), 1000);
        prune(&limiter).await;
        assert_eq!(Vec::from_iter(routes.read().await.keys().copied()), [route(7)]);
    }
}

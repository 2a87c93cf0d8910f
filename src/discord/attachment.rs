//! Fetching a file that came with a command. It is fetched from Discord and from nowhere else, or
//! when `DISCORD_API_URL` is set, from there and from nowhere else.

use std::time::Duration;

use reqwest::redirect::Policy;
use reqwest::{Client, Url};

use crate::commands::Value;
use crate::limits;
use crate::table::{Input, Request};

const TIMEOUT: Duration = Duration::from_secs(10);
const HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

pub async fn fetch_all(request: &mut Request, api_url: Option<&str>) {
    let Input::Command(command, options) = &mut request.input else { return };
    let most = if command.takes_a_picture(options) { limits::PORTRAIT_BYTES } else { limits::FILE_BYTES };
    for (_, value) in &mut options.0 {
        if let Value::File(upload) = value
            && upload.size <= most
            && let Some(url) = source(&upload.location, api_url)
        {
            let failure =
                |error: reqwest::Error| tracing::warn!("could not fetch a file: {}", error.without_url());
            upload.bytes = fetch(url, most).await.map_err(failure).ok();
            upload.size = upload.bytes.as_ref().map_or(upload.size, Vec::len);
        }
    }
}

fn source(location: &str, api_url: Option<&str>) -> Option<Url> {
    let named = Url::parse(location).ok()?;
    let Some(api_url) = api_url else {
        let is_discords =
            named.scheme() == "https" && named.host_str().is_some_and(|host| HOSTS.contains(&host));
        return is_discords.then_some(named);
    };
    let mut url = Url::parse(api_url).ok()?;
    url.set_path(named.path());
    url.set_query(named.query());
    Some(url)
}

/// It stops once it has more than a file may hold, whatever size was claimed.
async fn fetch(url: Url, most: usize) -> reqwest::Result<Vec<u8>> {
    let client = Client::builder().redirect(Policy::none()).timeout(TIMEOUT).build()?;
    let (mut response, mut bytes) = (client.get(url).send().await?.error_for_status()?, Vec::new());
    while bytes.len() <= most
        && let Some(chunk) = response.chunk().await?
    {
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_fetched_only_from_discord_or_from_the_stand_in() {
        let (ours, theirs) =
            ("https://cdn.discordapp.com/attachments/1/a.toml?ex=2", "https://example.com/a.toml");
        let from = |location, api_url| source(location, api_url).map(String::from);
        assert_eq!(from(ours, None).as_deref(), Some(ours));
        assert_eq!(from(theirs, None), None);
        let stand_in = Some("http://127.0.0.1:8080");
        assert_eq!(from(ours, stand_in).as_deref(), Some("http://127.0.0.1:8080/attachments/1/a.toml?ex=2"));
        assert_eq!(from(theirs, stand_in).as_deref(), Some("http://127.0.0.1:8080/a.toml"));
    }
}

//! What came of something that a member did, and what a test expects of it.

use serde_json::Value;

use crate::standin::{Member, Message};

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

    /// It left a prompt for them, whether or not it had to ping them.
    #[track_caller]
    pub fn asks(&self, member: Member) -> &Self {
        assert!(self.shown.iter().any(|message| message.addressee() == Some(member.id)), "{self:#?}");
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

    /// The name and the bytes of each, where none of them is text.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let file = |it: &Value| {
            (
                it["filename"].as_str().unwrap().to_owned(),
                std::fs::read(it["path"].as_str().unwrap()).unwrap(),
            )
        };
        self.private.as_ref().unwrap().body["attachments"].as_array().unwrap().iter().map(file).collect()
    }

    pub fn opens_a_form(&self) -> bool {
        self.response["type"] == 9
    }
}

//! Where on the relay each kind of packet goes.

use super::history::MOST_BLOCKS;
use super::{Invitation, Key};

/// Something to publish.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub topic: String,
    pub packet: Vec<u8>,
    /// The relay should keep it for those who come later. An empty one clears its topic.
    pub retain: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Block(usize),
    Here,
    Ask,
    Counted,
    /// For the teacher alone: a pupil's heartbeats and throws.
    Teacher,
    /// Where a pupil's throws wait for the teacher.
    Pupil(Key),
}

impl Topic {
    pub fn path(self, invitation: &Invitation) -> String {
        match self {
            Topic::Block(number) => invitation.common_topic(&number),
            Topic::Here => invitation.common_topic(&"here"),
            Topic::Ask => invitation.common_topic(&"ask"),
            Topic::Counted => invitation.common_topic(&"counted"),
            Topic::Teacher => invitation.opener_topic(&"here"),
            Topic::Pupil(key) => invitation.opener_topic(&key),
        }
    }

    /// `None` for a pupil's, and for any that we do not know.
    pub fn read(path: &str) -> Option<Topic> {
        Some(match path.rsplit('/').next()? {
            "here" => Topic::Here,
            "ask" => Topic::Ask,
            "counted" => Topic::Counted,
            number => Topic::Block(number.parse().ok().filter(|&own| own < MOST_BLOCKS)?),
        })
    }
}

//! A room's three links: the invitation, the same with a seat's secret, and the same with its turns.

use crate::live::{Block, Invitation, Peer, Secret, unwrapped};
use crate::route::LiveOptions;

/// A link carries so many of the latest blocks, which in most battles is all.
const MOST_BLOCKS: usize = 2;
/// Follows them, to show that none is cut off.
const END: &str = ".0";

pub(super) fn invitation(peer: &Peer) -> LiveOptions {
    LiveOptions { room: peer.invitation.to_string().into(), ..LiveOptions::default() }
}

pub(super) fn with_seat(peer: &Peer) -> LiveOptions {
    LiveOptions { seat: peer.identity.secret().to_string().into(), ..invitation(peer) }
}

pub(super) fn with_turns(peer: &Peer) -> LiveOptions {
    let latest = (peer.tips().len().saturating_sub(MOST_BLOCKS)..).map_while(|own| peer.block(own));
    let turns: Vec<String> = latest.map(|block| block.to_string()).collect();
    LiveOptions { turns: (turns.join(".") + END).into(), ..invitation(peer) }
}

/// The secret that a link carries, if it has one. An error if that is damaged.
pub(super) fn read_seat(options: &LiveOptions) -> Result<Option<Secret>, ()> {
    let seat = options.seat.is_set().then(|| unwrapped(options.seat.text()).parse());
    seat.transpose().map_err(drop)
}

/// The blocks that a link carries. `None` if they are damaged.
pub(super) fn read_turns(options: &LiveOptions) -> Option<Vec<Block>> {
    if !options.turns.is_set() {
        return Some(Vec::new());
    }
    let text = unwrapped(options.turns.text());
    text.strip_suffix(END)?.splitn(MOST_BLOCKS, '.').map(|block| block.parse().ok()).collect()
}

/// Whether nothing of a link is cut off.
pub(in crate::model) fn is_whole(options: &LiveOptions) -> bool {
    options.room.text().parse::<Invitation>().is_ok()
        && read_seat(options).is_ok()
        && read_turns(options).is_some()
}

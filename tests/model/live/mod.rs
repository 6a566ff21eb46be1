//! Live rooms as their pages show them.

mod class;
mod games;
mod relay;
mod seats;
mod storage;

pub use relay::Room;

const BATTLE: &str = "#/rithmomachia?position=start&opponent=live";
const TABLE: &str = "#/ludus?opponent=live&mode=pointer&ending=noon-2";

//! The one reader of tables. It parts a text into cells, lets a [`Subject`] judge the columns and
//! rows by what they hold, and lays the person's corrections over that.

mod corrections;
mod majority;
mod reading;
mod row;
mod splitting;

pub use corrections::{TableEdit, TypedTable};
pub(super) use majority::{commonest, most};
pub(super) use reading::{Judged, Subject};
pub use reading::{Question, Table};
pub(super) use row::has_digit;
pub use row::{Role, Row};

//! The files that an edition names.

use std::collections::BTreeMap;
use std::rc::Rc;

/// By their paths from `index.html`. One that the host lacks is `None`; one not yet asked for is left out.
pub type Files = BTreeMap<String, Option<Rc<[u8]>>>;

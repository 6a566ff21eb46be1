//! Whether people at one screen sit side by side or face to face.

use yew::prelude::*;

use crate::route::Param;
use crate::text::say;
use crate::ui::controls::field::field;
use crate::ui::controls::form::Bound;

pub(super) fn seating(state: Bound<bool>) -> Html {
    let shown = Param::unless(state.value.get().unwrap_or_default(), &false);
    let ways = [(Param::UNSET, say!("seating-beside")), (true.into(), say!("seating-opposite"))];
    field(say!("option-seating"), state.showing(shown).select(ways))
}

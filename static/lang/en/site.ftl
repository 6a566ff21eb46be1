### Pages of prose, and how others find them.

## Links to the parts of a page

anchor-rule = Copy the link to this rule
anchor-section = Copy the link to “{ $heading }”
anchor-static = Link to this place
anchor-copied = Link copied.
anchor-refused = Copy it from the address bar.

## The static pages, and what a search or a link’s preview shows

home-title = Rithmomachia and Ludus Regularis
summary-site = Play Rithmomachia, the medieval battle of numbers, and Ludus Regularis, Bishop Wibold’s dice game of 56 virtues. Both are free, and come with their rules, sources and history.
summary-rules = How to play the medieval battle of numbers, with a figure of each capture and the source of each rule.
summary-odds = Ludus Regularis, Bishop Wibold’s dice game. { $about }.
summary-virtue = { $latin } ({ $gloss }) is one of the 56 virtues of Ludus Regularis. The chance of winning it in one turn is { $chance }.
static-play = Play { $game }
static-interactive = Open the interactive page

### Pages of prose, and how others find them.

## Links to the parts of a page

anchor-rule = Copia il link a questa regola
anchor-section = Copia il link a «{ $heading }»
anchor-static = Link a questo punto
anchor-copied = Link copiato.
anchor-refused = Copialo dalla barra degli indirizzi.

## The static pages, and what a search or a link’s preview shows

home-title = Rithmomachia e Ludus Regularis
summary-site = Gioca a Rithmomachia, la battaglia medievale dei numeri, e a Ludus Regularis, il gioco di dadi delle 56 virtù del vescovo Wibold. Sono entrambi gratuiti, con regole, fonti e storia.
summary-rules = Come si gioca alla battaglia medievale dei numeri, con una figura per ogni cattura e la fonte di ogni regola.
summary-odds = Ludus Regularis, il gioco di dadi del vescovo Wibold. { $about }.
summary-virtue = { $latin } ({ $gloss }) è una delle 56 virtù di Ludus Regularis. Probabilità di vincerla in un turno: { $chance }.
static-play = Gioca a { $game }
static-interactive = Apri la pagina interattiva

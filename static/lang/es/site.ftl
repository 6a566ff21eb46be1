### Pages of prose, and how others find them.

## Links to the parts of a page

anchor-rule = Copiar el enlace a esta regla
anchor-section = Copiar el enlace a «{ $heading }»
anchor-static = Enlace a este lugar
anchor-copied = Enlace copiado.
anchor-refused = Cópialo de la barra de direcciones.

## The static pages, and what a search or a link’s preview shows

home-title = Rithmomachia y Ludus Regularis
summary-site = Juega a Rithmomachia, la batalla medieval de los números, y a Ludus Regularis, el juego de dados de las 56 virtudes del obispo Wibold. Los dos son gratuitos, con sus reglas, fuentes e historia.
summary-rules = Cómo jugar a la batalla medieval de los números, con una figura de cada captura y la fuente de cada regla.
summary-odds = Ludus Regularis, el juego de dados del obispo Wibold. { $about }.
summary-virtue = { $latin } ({ $gloss }) es una de las 56 virtudes de Ludus Regularis. La probabilidad de ganarla en un turno es del { $chance }.
static-play = Jugar a { $game }
static-interactive = Abrir la página interactiva

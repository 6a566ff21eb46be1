### Pages of prose, and how others find them.

## Links to the parts of a page

anchor-rule = Copiar o link desta regra
anchor-section = Copiar o link de “{ $heading }”
anchor-static = Link para este trecho
anchor-copied = Link copiado.
anchor-refused = Copie da barra de endereços.

## The static pages, and what a search or a link’s preview shows

home-title = Rithmomachia e Ludus Regularis
summary-site = Jogue Rithmomachia, a batalha medieval dos números, e Ludus Regularis, o jogo de dados das 56 virtudes do bispo Wibold. Os dois são gratuitos, com regras, fontes e história.
summary-rules = Como jogar a batalha medieval dos números, com uma figura de cada captura e a fonte de cada regra.
summary-odds = Ludus Regularis, o jogo de dados do bispo Wibold. { $about }.
summary-virtue = { $latin } ({ $gloss }) é uma das 56 virtudes de Ludus Regularis. A chance de ganhá-la numa jogada é de { $chance }.
static-play = Jogar { $game }
static-interactive = Abrir a página interativa

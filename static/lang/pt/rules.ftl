### Model-translated from ../en/.

rules-title = Regras de { $game }
rules-about-ludus = O jogo de dados do bispo Wibold de Cambrai, do século X, conhecido pela edição de Colvener de 1615. Cada regra traz a indicação da sua fonte.
rules-what = Rithmomachia (ritmomaquia), ou o jogo dos filósofos, é uma batalha medieval de números, em que dois jogadores capturam fazendo contas.
rules-about-rithmomachia = As fontes têm lacunas e divergem. Cada regra traz a indicação da sua fonte, ou de que é leitura nossa.
source-c = Cardoso
source-po = Pulskamp & Otero
source-se = Smith & Eaton
source-lf = Lever & Fulke
source-bs = BoardSpace.net
source-ours = leitura nossa
place-heading = “{ $words }”
place-table = Tabela { $number }
place-figure = Figura { $number }
place-note = nota { $number }
place-first-kind = primeiro modo, { place-heading }
place-third-kind = terceiro modo, { place-heading }
work-c = C. Cardoso, “Ludus Regularis: The Clergy Game”, <i>Board Game Studies Journal</i> 17 (2023), 47–92.
work-po = R. Pulskamp e D. Otero, “Wibold’s Ludus Regularis, a 10th Century Board Game”, <i>Convergence</i> (MAA, 2014).
work-se = D. E. Smith e C. C. Eaton, “Rithmomachia, the Great Medieval Number Game”, <i>American Mathematical Monthly</i> 18, n.º 4 (1911), 73–80. Baseiam-se em Faber Stapulensis (1496), Boissière (1554, 1556) e Barozzi (1572). O artigo não tem seções, por isso citamos cada parágrafo pelas primeiras palavras.
work-lf = R. Lever e W. Fulke, <i>The Most Noble, Auncient, and Learned Playe, Called the Philosophers Game</i> (Londres: James Rowbothum, 1563). Ensinam três modos de jogar. Citamos os capítulos na grafia da transcrição EEBO-TCP A05389, que omite as figuras.
work-bs = O jogo do BoardSpace.net, tal como lemos em 2026 o seu código-fonte publicado. Não conferimos a nossa leitura jogando lá.
work-ours = O que decidimos onde as fontes são omissas ou obscuras. É uma reconstrução, não é história.
chapter-sources = Fontes

## Ludus Regularis

chapter-virtues = As virtudes
rule-virtues = Há 56 virtudes, uma para cada maneira como três dados podem cair, sem contar a ordem. Cada uma vale a soma das suas pintas, de 3 a 18.
rule-groups = Karitas (1, 1, 1) é a mãe das virtudes, e Humilitas (6, 6, 6), a sua guardiã. As restantes formam cinco grupos, segundo o dado mais baixo.
chapter-dice = Os dados
rule-cubes = As pintas de três cubos são vogais. A, E, I, O, U repetem-se em ciclo pelas 21 pintas de cada cubo, a partir de A no primeiro, de E no segundo e de I no terceiro.
rule-tetrahedron = O quarto dado tem quatro faces: BCDF, GHKL, MNPR e STXZ. Conta a face que fica para baixo.
chapter-ways = Três modos de jogar
rule-order = Joga um de cada vez, a partir do primeiro lugar, com um lançamento ou giro. Também é possível jogar a sós, pela pontuação.
rule-letters = <b>Dados com letras.</b> As pintas indicam uma virtude. Se não tiver dono, ela é ganha quando os cubos mostram cada uma das suas vogais tantas vezes quantas aparece no nome e o quarto dado tem pelo menos uma das suas consoantes.
rule-j-and-v = J e V são consoantes e não estão em nenhuma face. Escrita IUSTITIA, Justitia nunca poderia ser ganha.
rule-karitas = Karitas precisa de dois A, e o seu lançamento só mostra A, E e I. Se estiver livre e a consoante servir, o jogador lança de novo, sem o quarto dado e só por Karitas.
rule-readings = Esse segundo lançamento admite três leituras: três cubos e um A qualquer, que usamos se você não escolher outra; só o segundo cubo e um A; ou três cubos com dois A e um I.
rule-pips = <b>Dados comuns.</b> Bastam as pintas para ganhar uma virtude livre.
rule-pointer = <b>O ponteiro.</b> No tabuleiro redondo, ele para numa das 56, que é ganha se estiver livre.
chapter-score = A pontuação
rule-points = Cada virtude vale os seus pontos.
rule-unions = Fletus 16 + Fortitudo 5 = 21, então juntas valem 2 × 16 = 32. Duas virtudes suas que somam 21 formam uma <b>união</b>, que vale o dobro da maior em vez de 21.
rule-fixed = Cada virtude entra no máximo numa união, e formam-se tantas quantas for possível, pela ordem de Wibold. Uma opção permite apenas os 28 pares da Tabela 2 de Cardoso.
rule-karitas-score = Fora de uma união, Karitas vale o dobro, 6. Com Humilitas, dá 36.
chapter-ending = O fim
rule-all = Quando todas as virtudes em jogo têm dono, vence quem tiver mais pontos.
rule-first = Ou os jogadores combinam que vence quem primeiro tiver certo número de virtudes: dez, por exemplo, ou mais da metade.
rule-noon = Ou o jogo para ao meio-dia, e vence quem tiver mais pontos. Em vez de horas, contamos rodadas.
rule-ties = O jogo termina de imediato, mesmo no meio de uma rodada. Um empate em pontos é decidido pelas virtudes, e vice-versa. Se tudo for igual, a vitória é dividida.
rule-twice = Wibold diz que Karitas pode contar como duas virtudes “em caso de necessidade”. Como opção, aplicamos isso sempre que se contam as virtudes de um jogador.
rule-field = As virtudes em jogo podem ser limitadas às de pontos pares ou ímpares, às de três dados iguais, ou às que têm um seis ou um cinco. Tiramos isso de uma nota obscura de Colvener.
rule-prize = Quem perde trata o vencedor por mestre, e o prêmio é cultivar as virtudes.
chapter-boards = Os tabuleiros
rule-boards = Colvener publicou um tabuleiro quadrado e um redondo. Não vimos as gravuras, por isso <b>os nossos são reconstruções</b>: as virtudes seguem no sentido horário, pela ordem de Wibold.
rule-checkers = Uma virtude ganha é coberta pela ficha do seu dono, como sugere Boetius Epo.
chapter-corrections = Correções
rule-misprints = Calculamos as probabilidades a partir dos 864 resultados dos dados. Dos 56 valores de Cardoso, 21 diferem dos nossos, e 17 deles são exatamente a metade. A virtude mais provável é só Benignitas. A página Chances mostra os dois valores.
rule-spellings = As vogais de Mortificatio podem sair em 33 dos 56 lançamentos, e as de Perseverantia em 34. Cardoso indica 32 e 33.

## Rithmomachia

chapter-armies = O tabuleiro e os exércitos
rule-numbers = O tabuleiro tem 8 por 16 casas. Os lados Par e Ímpar têm 24 peças numeradas cada um: círculos, triângulos, quadrados e uma pirâmide.
rule-array = Os exércitos começam nas duas extremidades ou, como opção, duas linhas mais perto do centro.
rule-even-first = O lado Par começa.
rule-layers = A pirâmide Par, 91, tem as camadas 36, 25, 16, 9, 4 e 1. A Ímpar, 190, tem 64, 49, 36, 25 e 16. A primeira é a base.
rule-whole-pyramid = Uma pirâmide nunca perde camadas. É com o seu total que ataca, entra num triunfo e conta como prisioneira.
chapter-moving = Movimento
rule-straight = Uma peça anda por uma linha ou coluna, exatamente a sua distância, passando por casas vazias e parando numa casa vazia. A pirâmide anda como um quadrado.
rule-distances = O círculo anda 1, o triângulo 3 e o quadrado 4.
rule-renaissance = O círculo anda 1, o triângulo 2 e o quadrado 3. Lever e Fulke falam da terceira e da quarta casa, mas contam a de partida.
rule-turn = Uma jogada é um movimento; ou um movimento seguido de uma captura em que a peça movida participa; ou uma captura sem mover. Capturar nunca é obrigatório, e ninguém pode passar a vez.
chapter-capturing = Captura
rule-prisoners = A peça capturada sai do tabuleiro como prisioneira e só volta para entrar num triunfo. A peça que captura não vai para a casa dela.
rule-meeting = <b>Encontro.</b> Um 9 captura um 9. Uma peça com o número da vítima está a exatamente um movimento dela, sem nada no meio.
rule-assault = <b>Assalto.</b> 5 × 4 casas vazias = 20, então um 5 captura um 20. As duas peças estão na mesma linha, coluna ou diagonal, com duas ou mais casas no meio, todas vazias. Multiplique o seu número por essas casas para obter o do inimigo. As diagonais vêm de Lever e Fulke.
rule-ambush = <b>Emboscada.</b> 3 + 5 = 8, então um 3 e um 5 capturam um 8. Duas peças somam o número da vítima, e cada uma pode chegar a um de dois lados opostos dela. Também contamos a peça que já lá esteja.
rule-siege = <b>Cerco.</b> As peças do atacante ocupam as quatro casas ao lado da vítima, sejam quais forem os números. A borda e as peças aliadas da vítima não contam.
chapter-pyramids = Pirâmides e resgate
rule-outright = Um cerco, ou um ataque à base, captura de imediato a pirâmide. O mesmo faz um ataque ao total, que Smith e Eaton julgavam impossível; mas 7 × 13 = 91.
rule-ransom = Um ataque a outra camada permite exigir resgate: a peça com o número da base ou, se ela já saiu, qualquer outra.
rule-demand = O atacante indica a peça. O defensor paga com ela ou cede a pirâmide, e depois faz uma jogada. Uma pirâmide sem mais peças para dar cai de imediato.
chapter-victories = Vitória
rule-agree = Os jogadores combinam uma de oito vitórias, e só essa vale.
rule-common = Cinco <b>vitórias comuns</b> são obtidas com prisioneiros: pela quantidade (<i>de corpore</i>), pelo valor (<i>de bonis</i>), pelo valor e pelos dígitos (<i>de lite</i>), pelo valor e pela quantidade (<i>de honore</i>) ou pelos três (<i>de honore liteque</i>).
rule-selection = Qualquer seleção dos prisioneiros pode cumprir a meta, por isso uma captura desnecessária nunca prejudica.
rule-proper = Três <b>vitórias próprias</b> são obtidas com um triunfo na metade inimiga, com pelo menos um prisioneiro: três números em progressão (<i>magna</i>), ou quatro que contenham dois tipos de progressão (<i>major</i>) ou os três (<i>praestantissima</i>).
rule-minor = Antes de Boissière, a segunda chamava-se <i>Victoria Minor</i>. A terceira é também <i>Victoria Excellentissima</i>.
rule-row = Os números crescem ao longo de casas vizinhas de uma linha, coluna ou diagonal. Pelo menos um é uma peça do próprio jogador, e os prisioneiros são postos nas casas vazias como parte da jogada.
rule-kinds = 2, 4, 6 é aritmética (+2, +2). 2, 4, 8 é geométrica (×2, ×2). 3, 4, 6 é harmônica (+1, +2), porque 2 ÷ 1 = 6 ÷ 3. Três números crescentes a, b, c estão em progressão aritmética se a + c = 2b, geométrica se ac = b², e harmônica se b(a + c) = 2ac. Uma fila de quatro, a, b, c, d, contém cada tipo que três deles formem, e é também geométrica se ad = bc.
rule-other-ends = Perde o lado que não tiver jogada válida. Há empate quando uma posição ocorre pela terceira vez, ou após 100 movimentos simples seguidos.
chapter-notation = Notação
rule-written = Escreve-se f4-f5 para um movimento, f4-f5xf12 para um movimento com captura, xf12 para uma captura apenas e xb2=d3 para exigir resgate. As outras jogadas são pay (pagar), yield (ceder) e triumph (triunfar).
rule-errata = Os números dão 62 trios aritméticos, 30 geométricos e 18 harmônicos, 88 quartetos com dois tipos e 28 com os três. Smith e Eaton indicam 41, 18, 17, 61 e 6. Aceitamos todos.
rule-cubic = Dizem que 6, 8, 12 é geométrica. É harmônica.
rule-fours = O 7, 8, 9, 12 deles é só aritmético; 6, 8, 9, 12 contém os três tipos. Também 4, 6, 9, 12, mas não são quatro termos de uma progressão geométrica, como afirmam.

## The sets whose pyramids lose layers

rule-marches = Uma peça <b>anda</b> por casas vazias até uma casa vazia: o círculo 1 na diagonal, o triângulo 2 e o quadrado 3 por linha ou coluna.
rule-leaps = O triângulo pode também <b>saltar</b> sobre o que for até uma casa vazia, 2 num sentido e 1 para o lado, como um cavalo. O quadrado salta 3 e 1.
rule-layer-moves = As duas camadas de baixo de uma pirâmide são quadrados, as duas seguintes, triângulos, e o resto, círculos. Ela se move como qualquer forma de que ainda tenha uma camada.
rule-free-march = Enquanto está inteira, pode também andar 1, 2 ou 3 em qualquer das oito direções. Lever e Fulke tiram-lhe o movimento de uma forma com a primeira dessas camadas perdida; nós, só com a última.
chapter-layers = As pirâmides e as suas camadas
rule-any-number = Uma pirâmide ataca com qualquer camada que ainda tenha, ou com o total delas.
rule-layers-fall = Um cerco, ou um ataque ao total, captura todas as camadas que restam. Um ataque a uma camada captura essa camada, e não há resgate.
rule-layer-prisoners = Cada camada capturada é um prisioneiro com o seu próprio número, e nunca volta. Com a última camada, a pirâmide sai do tabuleiro.
rule-fulke-meeting = <b>Encontro.</b> Um 9 captura um 9. Uma peça com o número da vítima poderia andar até a casa dela. Um salto não conta, e nada se captura de longe.
rule-fulke-ambush = <b>Emboscada.</b> 30 − 28 = 2, ou 20 ÷ 4 = 5. Duas peças suas poderiam andar até a casa do inimigo. Some, subtraia, multiplique ou divida os números delas para obter exatamente o dele.
rule-fulke-siege = <b>Cerco.</b> Em cada um dos quatro caminhos da vítima, a primeira peça é do atacante. A borda não ajuda. Para uma pirâmide, exigimos as quatro casas ao lado dela.
rule-fulke-turn = Depois de andar, a peça pode participar numa captura, e fica onde está. Depois de um salto, só pode completar um cerco. Capturar nunca é obrigatório, e ninguém pode passar a vez.
rule-advance = Uma captura que já era possível é uma jogada por si só, e um atacante vai para a casa da vítima. Num cerco, ou contra uma pirâmide, não movemos nada.
rule-turned = <b>Os prisioneiros mudam de lado.</b> A peça capturada é virada, posta no fundo do campo de quem a capturou, e continua a lutar. Se for capturada de novo, volta ao seu lado.
rule-turned-square = Vai para a última linha com lugar, na casa livre mais próxima da coluna onde foi capturada; entre duas, a mais próxima da coluna a.
rule-largest-layer = Se várias camadas forem atacadas de uma vez, só cai a maior. Um encontro nunca atinge o total.
rule-turned-count = Os prisioneiros de um lado são as peças viradas que agora lutam por ele e as camadas que capturou.
rule-fulke-triumph = Três <b>vitórias próprias</b> são obtidas com um triunfo, depois de cair a pirâmide inimiga: três peças do jogador, viradas ou não, em progressão (<i>magna</i>), ou quatro que contenham dois tipos (<i>major</i>) ou os três (<i>praestantissima</i>).
rule-fulke-row = Os números crescem por casas vizinhas, em reta, na metade inimiga, e têm de resistir à resposta do adversário. Uma pirâmide vale o seu total. Lever e Fulke usam um campo menor, protegem o triunfo depois de proclamado, proíbem entrar nele com um salto e admitem quatro peças em quadrado; nós omitimos isso.
rule-fulke-written = Escreve-se c6-d7 para um movimento, c6-d7xe8 com captura, d7-e8xe8 para uma captura que ocupa a casa e xe8 para uma captura sem mover. A outra jogada é triumph (triunfar).
rule-unasked = Uma jogada é andar ou saltar uma vez. Depois, <b>todos os ataques do lado que jogou fazem efeito</b>, em todo o tabuleiro e ao mesmo tempo. Os atacantes ficam onde estão, e os prisioneiros saem do tabuleiro.
rule-modern-meeting = <b>Encontro.</b> Um 9 captura um 9. Uma peça com o número da vítima está na sua linha, coluna ou diagonal, exatamente à distância que essa peça anda, sem nada no meio.
rule-modern-assault = <b>Assalto.</b> 5 × 4 casas = 20, então um 5 captura um 20, ou um 20 captura um 5. Uma peça está na mesma linha, coluna ou diagonal que a vítima, sem nada no meio. Contam-se as casas de uma à outra, incluindo as duas. Um dos números vezes essa quantidade dá o outro.
rule-modern-ambush = <b>Emboscada.</b> 3 + 5 = 8, ou 3 × 5 = 15. Duas peças suas estão junto do inimigo em lados opostos, também na diagonal. Some, subtraia, multiplique ou divida os números delas para obter exatamente o dele.
rule-modern-siege = <b>Cerco.</b> As quatro casas ao lado da vítima, ou então as quatro dos seus cantos, têm peças do atacante ou ficam fora do tabuleiro.
rule-every-layer = Caem todas as camadas atacadas. Num encontro, o total não ataca nem é atacado.
rule-modern-victories = Mantemos as vitórias de Smith e Eaton. Num triunfo, uma pirâmide vale o seu total, e uma camada capturada não pode ser posta. No BoardSpace, o jogo acaba com 15 prisioneiros, com três quartos do valor inimigo ou com um triunfo de tipo mais amplo.
rule-modern-written = Um movimento escreve-se c6-d7, capture o que capturar. A outra jogada é triumph (triunfar).

## The four sets of rules

sets-tabs = Conjuntos de regras
origin-smith-eaton = O jogo como Smith e Eaton o descreveram em 1911, com as lacunas preenchidas por Lever e Fulke ou por nós. É o que vale se você não escolher outro, e o que as primeiras lições ensinam.
origin-renaissance = O jogo de Smith e Eaton com as distâncias mais curtas de Lever e Fulke. A mistura é nossa: <b>não é nenhum dos três jogos de Lever e Fulke</b>, embora links e registros lhe chamem <i>renaissance</i>.
origin-fulke = A nossa leitura do primeiro dos três modos de jogar que Lever e Fulke publicaram em 1563. Duas peças capturam por qualquer das quatro operações, e os prisioneiros mudam de lado. Omitimos a captura opcional por proporção.
origin-modern = Os movimentos e capturas jogados hoje no BoardSpace.net, com as vitórias de Smith e Eaton. Toda captura acontece por si. É um jogo do nosso tempo, não uma prova de como era o medieval.
compare-title = Os quatro conjuntos comparados
compare-origin = Origem
differs-article = Um artigo de 1911
differs-mixture = Mistura nossa, não um jogo de Lever e Fulke
differs-manual = Um manual de 1563
differs-online = O jogo online de hoje
compare-circle = Círculo
compare-triangle = Triângulo
compare-square = Quadrado
differs-straight = { $distance } em frente ou de lado
differs-diagonal = { $distance } na diagonal
differs-leap = { $march }, ou um salto
compare-captures = Capturas por jogada
differs-chosen = Uma, se você quiser
differs-unasked = Todas, por si sós
compare-meeting = Encontro
differs-reach = Um igual, até onde se pode andar
differs-any-line = Igual distância, em qualquer direção
compare-assault = Assalto
differs-gap = × as casas vazias no meio
differs-none = Não há
differs-span = × ou ÷ as casas, incluindo as pontas
compare-ambush = Emboscada
differs-sum = Uma soma, de lados opostos
differs-operations-reach = + − × ÷, ambas podendo andar até lá
differs-operations-beside = + − × ÷, encostadas a lados opostos
compare-siege = Cerco
differs-sides = Os quatro lados ocupados
differs-marches = Os quatro caminhos barrados
differs-edge = Lados ou cantos; a borda ajuda
compare-layer = Ataque a uma camada
differs-ransom = Resgate; se for a base, a pirâmide cai
differs-largest = Cai a maior das atacadas
differs-every = Caem todas as atacadas
compare-prisoners = Prisioneiros
differs-held = Saem do tabuleiro
differs-turned = Mudam de lado
compare-triumph = O triunfo exige
differs-laid = Um prisioneiro na fila
differs-fallen = A queda da pirâmide inimiga
survey-title = Duração, empates e equilíbrio
survey-whose = <b>Medição nossa do nosso próprio motor</b>, jogando contra si mesmo no nível mais fraco. Nada diz do jogo perfeito nem dos jogadores medievais.
survey-honore = { $count } peças que somem { $value }
survey-turns = Jogadas
survey-draws = Empates, %
survey-score = Pontos do Par, %
survey-method = Cada valor resume 100 jogos, por isso a margem é de cerca de 10 pontos; nos triunfos de Lever & Fulke são 30 jogos e cerca de 18 pontos. As jogadas são a mediana, somando os dois lados. Um empate vale meio ponto, e um jogo de Lever & Fulke por acabar após 600 jogadas conta como empate.

## Figures

ruled-array = A posição inicial, com Par embaixo. O desenho é nosso.
ruled-capture = A peça em { $square } é capturada { $method }: { $sum }.

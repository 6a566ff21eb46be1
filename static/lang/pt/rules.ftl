### Model-translated from ../en/.

rules-title = Regras de { $game }
rules-about-ludus = O jogo de dados do bispo Wibold de Cambrai, do século X, conhecido pela edição de Colvener de 1615. Cada regra traz a indicação da sua fonte.
rules-about-rithmomachia = As fontes têm lacunas e divergem. Cada regra traz a indicação da sua fonte, ou de que é leitura nossa.
source-c = Cardoso
source-po = Pulskamp & Otero
source-se = Smith & Eaton
source-lf = Lever & Fulke
source-ours = leitura nossa
work-c = C. Cardoso, “Ludus Regularis: The Clergy Game”, <i>Board Game Studies Journal</i> 17 (2023), 47–92.
work-po = R. Pulskamp e D. Otero, “Wibold’s Ludus Regularis, a 10th Century Board Game”, <i>Convergence</i> (MAA, 2014).
work-se = D. E. Smith e C. C. Eaton, “Rithmomachia, the Great Medieval Number Game”, <i>American Mathematical Monthly</i> 18 (1911). Seguem Boissière (1554).
work-lf = R. Lever e W. Fulke, <i>The Most Noble, Auncient, and Learned Playe, Called the Philosophers Game</i> (Londres, 1563), sobretudo o terceiro modo de jogar.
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
rule-unions = Duas virtudes do mesmo jogador que somam 21 formam uma <b>união</b>, que passa a valer o dobro da maior: Fletus 16 e Fortitudo 5 dão 32.
rule-fixed = Cada virtude entra no máximo numa união, e formam-se tantas quantas for possível, pela ordem de Wibold. Uma opção permite apenas os 28 pares da Tabela 2 de Cardoso.
rule-karitas-score = Fora de uma união, Karitas vale o dobro, 6. Com Humilitas, dá 36.
chapter-ending = O fim
rule-all = Quando todas as virtudes em jogo têm dono, vence quem tiver mais pontos.
rule-first = Ou os jogadores combinam que vence quem primeiro tiver certo número de virtudes: dez, por exemplo, ou mais da metade.
rule-noon = Ou o jogo para ao meio-dia, e vence quem tiver mais pontos. Em vez de horas, contamos rodadas.
rule-ties = O jogo termina de imediato, mesmo no meio de uma rodada. Um empate na liderança é decidido pela outra medida, pontos ou virtudes; se persistir, a vitória é dividida.
rule-twice = Wibold diz que Karitas pode contar como duas virtudes “em caso de necessidade”. Como opção, aplicamos isso sempre que se contam as virtudes de um jogador.
rule-field = As virtudes em jogo podem ser limitadas às de pontos pares ou ímpares, às de três dados iguais, ou às que têm um seis ou um cinco. Tiramos isso de uma nota obscura de Colvener.
rule-prize = Quem perde trata o vencedor por mestre, e o prêmio é cultivar as virtudes.
chapter-boards = Os tabuleiros
rule-boards = Colvener publicou um tabuleiro quadrado e um redondo. Não vimos as gravuras, por isso <b>os nossos são reconstruções</b>: as virtudes seguem no sentido horário, pela ordem de Wibold.
rule-checkers = Uma virtude ganha é coberta pela ficha do seu dono, como sugere Boetius Epo.
rule-misprints = Calculamos as probabilidades a partir de todos os resultados dos dados. Quando a Tabela 3 de Cardoso dá outro valor, a página Chances mostra os dois.

## Rithmomachia

chapter-armies = O tabuleiro e os exércitos
rule-numbers = O tabuleiro tem 8 por 16 casas. Os lados Par e Ímpar têm 24 peças numeradas cada um: círculos, triângulos, quadrados e uma pirâmide.
rule-array = Os exércitos começam nas duas extremidades ou, como opção, duas linhas mais perto do centro.
rule-even-first = O lado Par começa.
rule-layers = A pirâmide Par, 91, tem as camadas 36, 25, 16, 9, 4 e 1. A Ímpar, 190, tem 64, 49, 36, 25 e 16. A primeira é a base.
rule-whole-pyramid = Uma pirâmide nunca perde camadas. É com o seu total que ataca, entra num triunfo e conta como prisioneira.
chapter-moving = Movimento
rule-straight = Uma peça anda por uma linha ou coluna, exatamente a sua distância, passando por casas vazias e parando numa casa vazia.
rule-distances = O círculo anda 1, o triângulo 3 e o quadrado 4. Movemos a pirâmide como um quadrado.
rule-renaissance = Lever e Fulke contam a casa de partida, o que dá 1, 2 e 3. É uma das opções.
rule-turn = Uma jogada é um movimento; ou um movimento seguido de uma captura em que a peça movida participa; ou uma captura que já era possível. Capturar nunca é obrigatório, e ninguém pode passar a vez.
chapter-capturing = Captura
rule-prisoners = A peça capturada sai do tabuleiro como prisioneira e só volta para entrar num triunfo. A peça que captura não vai para a casa dela.
rule-meeting = <b>Encontro.</b> Uma peça com o número da vítima está a exatamente um movimento dela, sem nada no meio.
rule-assault = <b>Assalto.</b> Uma peça está na mesma linha, coluna ou diagonal que a vítima. Entre elas há duas ou mais casas, todas vazias, e essa quantidade vezes o número da peça dá o da vítima. As diagonais vêm de Lever e Fulke.
rule-ambush = <b>Emboscada.</b> Duas peças somam o número da vítima, e cada uma pode chegar a um de dois lados opostos dela. Também contamos a peça que já lá esteja.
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
rule-row = Os números crescem ao longo de casas vizinhas de uma linha, coluna ou diagonal. Pelo menos um é uma peça do próprio jogador, e os prisioneiros são postos nas casas vazias como parte da jogada.
rule-kinds = Três números crescentes a, b, c estão em progressão aritmética se a + c = 2b, geométrica se ac = b², e harmônica se b(a + c) = 2ac. Uma fila de quatro, a, b, c, d, contém cada tipo que três deles formem, e é também geométrica se ad = bc.
rule-other-ends = Perde o lado que não tiver jogada válida. Há empate quando uma posição ocorre pela terceira vez, ou após 100 movimentos simples seguidos.
chapter-notation = Notação e correções
rule-written = Escreve-se f4-f5 para um movimento, f4-f5xf12 para um movimento com captura, xf12 para uma captura apenas e xb2=d3 para exigir resgate. As outras jogadas são pay (pagar), yield (ceder) e triumph (triunfar).
rule-errata = Smith e Eaton indicam menos progressões do que os números dão, e dizem que 6, 8, 12 é geométrica, quando é harmônica. A página Números põe as nossas contagens ao lado das deles.

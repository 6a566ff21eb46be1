### The study board of Rithmomachia, and figures.

## The review

review-none = Não há jogo para rever. Jogue um e escolha “{ review-game }” nas opções.
review-working = A máquina analisa o jogo: { $done } de { $count } jogadas.
review-found = { $count ->
        [0] A máquina não encontra capturas perdidas nem erros graves.
        [one] A máquina encontra <b>um erro</b>.
       *[other] A máquina encontra <b>{ $count } erros</b>.
    }
review-graph = A vantagem, jogada a jogada
review-lead = Jogada { $shown } de { $count }: { $ahead ->
        [even] Par está à frente
        [odd] Ímpar está à frente
       *[none] jogo equilibrado
    }
review-played = <b>{ $verdict }:</b> { $you ->
        [yes] você
       *[no] { $name }
    } jogou { $turn }.
review-allows = Assim, o { $number } pode ser atingido { $method }: { $sum }.
review-answer = O lado { $side } pode responder { $turn }.
review-triumph = Assim, o lado { $side } pode triunfar com { $numbers }.
review-triumph-threat = Surge então a ameaça de um triunfo com { $numbers }.
review-triumphed = O lado { $side } venceu por um triunfo com { $numbers }.
review-forced = O lado { $side } vence então à força.
review-threats = Então em perigo: { $numbers }.
review-worse = Não vem um ataque imediato, mas a máquina considera a posição claramente pior.
review-other-attack = O movimento estava certo. <b>Ataque em seguida { $square }.</b>
review-other-ransom = O ataque estava certo. <b>Escolha a peça em { $square }.</b>
review-no-attack = O movimento estava certo. <b>Termine a jogada sem atacar.</b>
review-first = Primeiro erro
review-next = Próximo erro
review-list = Todos os erros
slip-win = Vitória perdida
slip-capture = Captura perdida
slip-blunder = Erro grave

## O editor

editor-choose = Escolha uma peça e uma casa.
editor-place = <b>{ $piece }:</b> toque numa casa vazia.
editor-army = Exército
editor-prisoner = { $piece }, entre os prisioneiros
editor-remove = Retirar
editor-capture = Aprisionar
editor-turn = Virar
editor-layers = <b>{ $piece }:</b> toque numa casa vazia ou numa camada que ela perdeu.
editor-unfit = <b>Isto não cabe nas regras “{ $rules }”.</b>
editor-clear = Limpar
editor-array = Todas as peças
editor-done = Jogar ou enviar
editor-to-play = Quem começa
editor-over = Este jogo termina antes de começar: um lado já venceu ou não tem jogadas.
editor-puzzle = Como desafio
editor-puzzle-about = Cada resposta é verificada, e as erradas são explicadas.
editor-try = Testar o desafio
editor-homework = Adicionar ao dever
link-from-disk = Esta cópia é um arquivo no seu dispositivo, por isso o link só funciona aqui.
editor-no-puzzle = Esta posição não dá um desafio. É preciso um inimigo, uma forma de errar e ainda uma ameaça a evitar ou uma vitória certa em até duas jogadas.
editor-game = Como jogo
editor-game-about = O jogo começa nesta posição, com as configurações acima.
editor-study = Estudar

## Trying again

review-missed = { $wins ->
        [yes] Aqui havia um jeito de vencer.
       *[no] Aqui havia algo para capturar.
    }
review-lesson = Lição: { $lesson }
retry-find = <b>Encontre uma jogada melhor</b> para { $side }.
retry-played = No jogo, aqui se jogou { $turn }.
retry-weighing = O computador está conferindo a sua jogada…
retry-same = Essa é a jogada do jogo. Procure outra.
retry-wrong = <b>Há uma jogada melhor que { $turn }.</b> Tente outra.
retry-best = <b>Certo!</b> É também a escolha do computador.
retry-good = <b>Certo!</b> É quase tão boa quanto a do computador.
retry-play = Jogar
practice = Treino
practice-begin = Treine o que você errou ({ $count })
practice-due = Por fazer: { $count }
practice-none = Não há nada para treinar. Aqui voltam os problemas que você erra e as capturas que, segundo a revisão, você não viu.
practice-about = { $missed ->
        [yes] Aqui você deixou passar uma captura num dos seus jogos.
       *[no] Você tinha errado este problema.
    }

## The tree of turns

study = Estudo
study-of = { $even } contra { $odd }
study-new = Novo estudo
study-share = Compartilhar o estudo
study-this = Estudar esta posição
study-use = Jogar daqui ou criar um problema
study-empty = Jogue pelos dois lados. Volte e tente outra jogada para criar uma variante.
study-no-dice = Só se pode estudar um jogo de Rithmomachia.
study-start = O início; joga { $side }
study-after = Após a jogada { $number }: { $side } jogou { $turn }
study-turn = { $number }, { $side }, { $turn }{ $variation ->
        [yes] , numa variante
       *[no] {""}
    }
study-promote = Promover a linha
study-promoted = Esta linha agora vem primeiro.
study-delete = Apagar daqui
study-deleted = A linha foi apagada. <b>{ undo }</b> a traz de volta.
study-full = <b>O estudo não comporta esta mudança.</b>
study-comment = Comentar
study-title = Título do estudo
study-done = Pronto
study-draw = Setas
study-draw-from = <b>Arraste para traçar uma seta.</b> Dois toques fazem um círculo. Repita para tirar.
study-draw-to = Toque onde a seta termina, ou de novo em { $square } para um círculo.
study-arrow = seta de { $from } para { $to }
study-ring = círculo em { $square }
study-rubbed = Removido.
glyph = Avaliar a jogada
glyph-none = Sem avaliação
glyph-good = Boa
glyph-mistake = Erro
glyph-brilliant = Brilhante
glyph-blunder = Erro grave
glyph-interesting = Interessante
glyph-dubious = Duvidosa
share-study = O link contém todo o estudo como está agora, e abre nesta jogada.
share-long = Este estudo é longo demais para um link. Baixe-o e envie o arquivo, que abre em “{ open-record }”.
games-study = Abrir
games-study-size = { $variations } { $variations ->
        [one] variante
       *[other] variantes
    }, { $comments } { $comments ->
        [one] comentário
       *[other] comentários
    }

## The engine

engine = Motor
engine-thinking = O motor está pensando…
engine-depth = Vantagem em prisioneiros, profundidade { $depth }
engine-level = Igual
engine-leads = { $side } +{ $lead }
engine-wins = { $side } vence em { $turns }

## Figures

figure = Figura
figure-colour = Cores
figure-ink = Preto e branco
figure-whole = Tabuleiro inteiro
figure-cropped = Recortado
figure-from = Da fileira
figure-to = Até a fileira
figure-caption = Legenda
figure-download = Baixar { $format }
chart-key = (Barras: { $bars }. Linhas: { $marks }.)

## The annotated games

examples = Jogos comentados
example-credit = O nosso motor jogou pelos dois lados, após quatro jogadas ao acaso. Um modelo de linguagem escreveu os comentários.
example-hunt = Caçar e defender (1911)
example-hunt-0 = Os números pequenos caçam os grandes. O 12 ataca o 72 desde o início: 12 × 6 casas vazias = 72.
example-hunt-5 = Um jeito de defender: pôr uma peça no meio. O 8 fecha a linha.
example-hunt-9 = Para caçar, divida primeiro: 16 ÷ 4 = 4, então o 4 precisa de quatro casas vazias. Depois, de f8, capturaria o 12.
example-hunt-11 = Veja o que uma jogada descobre. O 4 saiu de f7, então o 3 agora ataca o 9: 3 × 3 = 9.
example-hunt-21 = De h8, o 4 atacaria a camada 16 da pirâmide. É preciso defender agora: tirar a pirâmide ou fechar a linha.
example-hunt-23 = Resgate ou pirâmide: qualquer um é o terceiro prisioneiro, e vence.
example-triumph = Construir um triunfo (1911)
example-triumph-0 = Um triunfo é uma progressão em fila, na metade inimiga, com um prisioneiro. O 4 e o 8 cabem em várias.
example-triumph-7 = Primeiro, o prisioneiro. Com o 16, já há os números de 4, 8, 16. Agora o 4 e o 8 têm de cruzar o meio.
example-triumph-15 = O 4 cruzou. Ele vai ao encontro do 8.
example-triumph-23 = O 4 e o 8 estão lado a lado, e o 16 pode ser posto em b9. Resta uma jogada para ocupar essa casa.
example-triumph-25 = O defensor cai para o outro 4, e dá uma segunda progressão: 4, 8, 12.
example-fulke-hunt = Caçar e defender (Lever & Fulke)
example-fulke-hunt-0 = Aqui as peças saltam, então a luta começa cedo. Uma pirâmide ataca com cada uma das suas camadas.
example-fulke-hunt-10 = A pirâmide caça por encontro. As suas camadas 64, 49, 36 e 25 ameaçam quatro peças com os mesmos números.
example-fulke-hunt-11 = O 25 está salvo. Para capturar uma das outras três, a pirâmide tem de ir a c4.
example-fulke-hunt-12 = Ganância demais: a pirâmide fica entre inimigos. Era melhor trazer ajuda antes.
example-fulke-hunt-13 = A defesa é um cerco, que não precisa de contas. Cinco camadas valem cinco peças, e isso vence.
example-fulke-triumph = Construir um triunfo (Lever & Fulke)
example-fulke-triumph-0 = Aqui só se pode triunfar depois que a pirâmide inimiga cai. Por isso este jogo começa numa posição avançada que montamos.
example-fulke-triumph-7 = A escolha é 4, 6, 8, com passos iguais. Os círculos andam na diagonal e não mudam de cor: escolha casas que eles alcancem.
example-fulke-triumph-13 = O 8 está no lugar. O 6 precisa de c9, e o 4, de b9.
example-fulke-triumph-16 = Para defender, ocupe uma casa da fila ou capture uma das suas peças. O 49 não faz nem um nem outro.
example-fulke-triumph-19 = A fila está completa, só com peças próprias. O triunfo leva mais uma jogada.
example-modern-hunt = Caçar e defender (moderno)
example-modern-hunt-0 = As capturas são automáticas, e um assalto pode multiplicar ou dividir. Conte as casas com as duas pontas.
example-modern-hunt-2 = Dez casas de h12 a h3, e 90 ÷ 10 = 9. A mesma conta vale nos dois sentidos: o 9 podia ter atacado primeiro.
example-modern-hunt-5 = A pirâmide sai para caçar. A sua camada 1 captura qualquer número igual ao de casas.
example-modern-hunt-12 = Para defender, mantenha a sua pirâmide longe da outra, pois elas têm números em comum. A variante cuida do 36.
example-modern-hunt-13 = Um salto captura três camadas de uma vez, e cada uma vale uma peça.
example-modern-triumph = Construir um triunfo (moderno)
example-modern-triumph-0 = Com os dois prisioneiros certos, basta uma peça além do meio. Capture primeiro e veja quais números combinam.
example-modern-triumph-7 = O 72 captura antes o seu caçador, dividindo. O 90 e o 12 já são prisioneiros.
example-modern-triumph-10 = O 120 caça o 15, mas o 15 chega antes. Para defender, pergunte qual número falta ao inimigo.
example-modern-triumph-11 = Com o próprio 72, os prisioneiros dão 72, 90, 120. É harmônica: 72 está para 120 como o passo 18 para o passo 30.
example-modern-triumph-13 = O 72 cruza. Ele só precisa de duas casas livres em linha.

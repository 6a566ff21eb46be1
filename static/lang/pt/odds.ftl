### Model-translated from ../en/.

odds-title = As chances da virtude
odds-lead = No século X, um bispo enumerou todas as maneiras como três dados podem cair. Será que deu às suas virtudes um valor justo?
odds-method = Estas páginas seguem C. Cardoso, “Ludus Regularis: The Clergy Game” (2023). Calculamos cada valor a partir das regras e, quando o dela é diferente, mostramos os dois.
odds-contents = Índice
odds-leaves = Página anterior e seguinte
odds-throws = De 216 lançamentos a 56
odds-throws-about = Por que algumas virtudes saem seis vezes mais do que outras
odds-sampling = Quatro maneiras de contar
odds-sampling-about = Quaisquer dados, quaisquer faces e a contagem com o nome de Wibold
odds-table = A chance de cada virtude
odds-table-about = A Tabela 3 de Cardoso, calculada de novo
odds-points = Pontos e probabilidade
odds-points-about = As virtudes raras valem mais?
odds-vowels = As mesmas vogais
odds-vowels-about = A Tabela 4 da autora: letras iguais, chances diferentes
odds-ways = Três modos de jogar
odds-ways-about = Letras, pintas ou ponteiro, e o enigma de Karitas
odds-length = Quanto dura e quem vence
odds-length-about = A duração de um jogo e a vantagem de começar
odds-simulate = Um milhão de lançamentos
odds-simulate-about = Veja o acaso se aproximar das probabilidades
odds-game = Os seus lançamentos
odds-game-about = Os dados de um jogo, reais ou virtuais, diante das probabilidades
odds-virtues = As 56 virtudes
odds-virtues-about = Um cartão para cada uma, com todos os lançamentos que a ganham
odds-symbolism = O que os números significam
odds-symbolism-about = As razões do próprio Wibold, da Trindade aos Salmos

## Tabelas e gráficos

per-cent = { $figure }%
download-csv = CSV
download-table = Baixar em CSV: { $caption }
table-sorts = Toque num cabeçalho para ordenar a tabela. O gráfico acompanha.
column-latin = Virtude
column-pips = Pintas
column-points = Pontos
column-virtues = Virtudes
column-orders = Casos em 216
column-outcomes = Êxitos em 864
column-probability = Fração
column-percent = Chance
column-printed_percent = Publicado
column-vowels = Vogais
column-dice = Dados
column-faces = Faces
column-sequences = Com ordem, com repetição
column-arrangements = Com ordem, sem repetição
column-combinations = Sem ordem, sem repetição
column-w = Sem ordem, com repetição
column-mode = Modo de jogo
column-any_percent = Qualquer virtude
column-least_percent = A mais rara
column-most_percent = A mais provável
column-reading = Segundo lançamento
column-second_throw = Tem êxito
column-wait = Espera média em jogadas
column-letters = Dados com letras
column-pips_only = Dados comuns
column-pointer = O ponteiro
column-ending = O jogo termina
column-seat = Lugar
column-win_percent = Vitórias
column-low = Limite inferior
column-high = Limite superior
column-from_turns = Da jogada
column-to_turns = À jogada
column-games = Jogos
column-turns = Jogadas
column-gap_percent = Maior desvio
column-named = Saiu
column-expected_named = Esperado
column-won = Êxitos
column-expected = Êxitos esperados
column-observed_percent = Frequência
caption-sums = Virtudes e lançamentos para cada soma
caption-samples = As quatro contagens, por número de dados
caption-odds = A probabilidade de ganhar uma virtude livre numa jogada
caption-vowels = Virtudes que pedem as mesmas vogais
caption-ways = A probabilidade de êxito na primeira jogada
caption-karitas = Karitas segundo três leituras
caption-modes = Cada virtude nos três modos de jogar
caption-endings = Média de jogadas num jogo a dois
caption-seats = Vitórias por lugar, com intervalos de 95%
caption-lengths = Jogos por duração
caption-gaps = Quanto as frequências se aproximaram
caption-simulation = Os êxitos de cada virtude na simulação
caption-game-sums = As jogadas deste jogo, por pontos
caption-game = As jogadas deste jogo, por virtude
chart-sums = Somas de 3 a 18
chart-chances = Probabilidade numa jogada
chart-scatter = Probabilidade numa jogada, segundo os pontos da virtude
chart-frequencies = Êxitos até agora, diante das probabilidades
chart-lengths = Jogos por duração (cada barra começa na jogada indicada)
chart-game-sums = Quantas vezes saiu cada soma
chart-game-wins = Lançamentos com êxito para cada virtude
until-first = Com { virtues-count }
until-noon = Após { $count } { $count ->
        [one] rodada
       *[other] rodadas
    }

## 216 lançamentos

throws-lead = Três dados podem cair de 6 × 6 × 6 = 216 maneiras, todas igualmente prováveis. Para Wibold, não importa que dado mostra que número. Junte os lançamentos que só diferem na ordem e ficam 56 pilhas: uma para cada virtude.
throws-in-order = Os 216 casos
throws-piled = Em 56 pilhas
pile-heading = { $height ->
        [1] Três iguais
        [3] Dois iguais
       *[6] Todos diferentes
    }: { $piles } × { $height } = { $throws } lançamentos
throws-orders = { $virtue } sai em <b>{ $count } dos 216</b> lançamentos:
throws-unequal = Logo, as 56 <b>não são igualmente prováveis</b>. Três números diferentes podem cair em seis ordens; com dois iguais, em três; com três iguais, numa só. Toque num lançamento para ver os outros da mesma pilha.
throws-sums = Nove ou dez?
throws-sums-why = Cada uma destas somas pertence a { $virtues } virtudes, por isso parecem igualmente prováveis. Mas conte os lançamentos: { $nine } dão nove e { $ten } dão dez.

## Quatro maneiras de contar

sampling-lead = Lançar <i>k</i> dados de <i>n</i> faces é como sortear <i>k</i> coisas entre <i>n</i>. Quantos resultados há? Depende de duas perguntas: a ordem importa? Uma coisa pode sair duas vezes?
sampling-sequences = Dados que se distinguem: <i>n</i> × <i>n</i> × …, uma vez por dado.
sampling-arrangements = Medalhas numa corrida: <i>n</i> × (<i>n</i> − 1) × …, com <i>k</i> fatores.
sampling-combinations = Uma mão de cartas: <i>n</i>! ÷ (<i>k</i>! × (<i>n</i> − <i>k</i>)!).
sampling-w = Dados que não se distinguem: (<i>n</i> + <i>k</i> − 1)! ÷ (<i>k</i>! × (<i>n</i> − 1)!).
sampling-wibold = W de Wibold
sampling-name = A lista de Wibold resolve o quarto caso para três dados de seis faces. Cardoso, que cita Kreith e Kysh (1988), escreve essa contagem com um W em homenagem a ele.
sampling-why = Para entender a fórmula, separe os dados em caixas, uma para cada face. Fica uma fila de dados ({ $dice }) e de divisórias entre caixas ({ $walls }). Escolher quais dos seus lugares ({ $places }) têm dados é escolher o resultado.
sampling-too-many = Os resultados são listados aqui quando não passam de { $most }.

## As tabelas

table-lead = Com o dado de quatro faces, os quatro dados podem cair de 216 × 4 = 864 maneiras, e testamos todas. A virtude mais provável é <b>{ $likeliest }</b>, ganha em { $most } delas. As mais raras são <b>{ $rarest }</b>, cada uma ganha em { $least }.
table-printed = A Tabela 3 de Cardoso coincide com a nossa em { $agreeing } linhas. Nas outras { $differing }, o valor dela aparece ao lado do nosso. Em { $halved } destas, todas com três números diferentes, é exatamente a metade.
table-karitas = Para Karitas, os êxitos em 864 só dão direito a um segundo lançamento. A sua probabilidade inclui esse lançamento e depende, portanto, da leitura da regra.
vowels-lead = Seria de esperar que virtudes com as mesmas vogais tivessem probabilidades e pontos parecidos. Muitas vezes não têm nem uma coisa nem outra: as pintas decidem que vogais podem sair, e as consoantes também diferem.
vowels-printed = A Tabela 4 de Cardoso faz esta comparação. Listamos todas as virtudes que têm as mesmas vogais que outra.
points-lead = Um jogo de azar costuma pagar mais pelo que é mais raro; nesse caso, estas marcas desceriam da esquerda para a direita. Não descem. É a principal conclusão de Cardoso: <b>Wibold não deu valor às virtudes pela sua raridade</b>. Toque numa marca para ver as virtudes; as maiores contêm várias.
points-ours = Calculado
points-spot = <b>{ $points } pontos, { $chance }:</b>
points-finding = A correlação é <b>r = { $r }</b>; −1 significaria que o mais raro vale sempre mais. Assim, os pontos explicam apenas { $share } da variação da probabilidade.
points-why = A pouca inclinação que existe vai até no sentido contrário: as faces mais altas têm mais vogais, o que torna as virtudes mais valiosas um pouco mais fáceis de soletrar. Wibold tinha outras razões para os seus números, e eram religiosas.
ways-lead = O ponteiro dá a mesma probabilidade a todas as virtudes. Os dados comuns favorecem as de três números diferentes. Os dados com letras exigem ainda soletrar o nome, e por isso muitas jogadas não ganham nada.
ways-karitas = O enigma de Karitas
ways-karitas-why = Karitas tem dois A, mas três uns só mostram A, E e I. Por isso, { $count } dos 864 lançamentos, os que têm três uns e uma das suas consoantes, dão direito a um segundo lançamento. As fontes admitem três leituras dele. A primeira dá o valor de Cardoso e é a que usamos normalmente.
ways-each = Virtude por virtude

## Simulações

length-lead = As primeiras virtudes vêm depressa. As últimas demoram, pois quase todos os lançamentos indicam uma que já tem dono. As notas da crônica admitem que um jogo inteiro podia levar muitas horas e propõem finais mais curtos.
length-method = São estimativas, arredondadas para dois algarismos significativos. Contam-se as jogadas dos dois jogadores.
length-seats = Ajuda ser o primeiro a lançar?
length-seats-why = Quem joga antes tem a primeira oportunidade em cada virtude livre e, numa corrida, pode terminar antes de chegar a vez dos outros. Deixe o computador pôr isso à prova.
length-play = Simular os jogos
length-first = Quem jogou primeiro venceu <b>{ $share }</b> destes jogos (intervalo de 95%: de { $low } a { $high }). Em igualdade, seriam { $fair }.
length-mean = A duração média foi de <b>{ $turns } jogadas</b>.
length-figures = Os valores do gráfico
simulate-lead = Aqui todas as virtudes ficam sempre livres, e contamos quantas vezes cada uma é ganha. As barras são o que aconteceu, e as marcas são as probabilidades exatas. Experimente cem jogadas e depois um milhão.
simulate-gaps = Com cem vezes mais jogadas, as frequências ficam cerca de dez vezes mais perto das probabilidades.
run-seed = Semente
run-any-seed = qualquer
run-label = Progresso
game-lead = Este jogo teve <b>{ $turns } { $turns ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }</b>.
game-real-only = O gráfico mostra só as jogadas com dados reais: <b>{ $turns } de { $all }</b>.
game-bars = As barras são o que saiu, e as marcas são o que as probabilidades fazem esperar. Num jogo curto, grandes desvios são normais.
game-wins = Abaixo, um lançamento conta como êxito se bastasse para ganhar a virtude livre, mesmo que ela já tivesse dono.
game-none = Ainda não há nenhum jogo de Ludus Regularis para pôr em gráfico. Faça algumas jogadas e volte.
game-real-dice = Para um gráfico de dados reais, escolha <i>Usar dados reais</i> nas opções de um jogo e insira cada lançamento.
game-begin = Iniciar um jogo com dados comuns
game-return = Abrir este jogo

## As virtudes

virtues-lead = Wibold enumera as virtudes pela ordem dos dados e forma grupos segundo o dado mais baixo. Toque numa para ver o seu cartão.
group-mother = A mãe das virtudes
group-guardian = A guardiã das virtudes
group-numbered = { $number ->
        [1] Primeiro grupo: as filhas de Karitas
        [2] Segundo grupo: o dado mais baixo é dois
        [3] Terceiro grupo: o dado mais baixo é três
        [4] Quarto grupo: o dado mais baixo é quatro
       *[5] Quinto grupo: o dado mais baixo é cinco
    }
card-group = Posição
card-number = O número { $points }
card-unions = Com uma virtude de { $points } pontos soma 21, e o par vale { $worth }. Na Tabela 2 de Cardoso, faz par com { $partner }.
card-chance = <b>{ $chance }</b> numa jogada, ou { $fraction }.
card-reading = Segundo lançamento: { $reading }.
card-printed = Cardoso indica { $chance }.
card-which = Que lançamentos a ganham?
card-wins = Das 864 maneiras como os quatro dados podem cair, { $named } indicam esta virtude. O nome é soletrado em <b>{ $count }</b> delas.
card-wins-karitas = Das 864 maneiras como os quatro dados podem cair, { $named } indicam Karitas. Nenhuma mostra dois A, mas <b>{ $count }</b> têm uma das suas consoantes e dão direito a um segundo lançamento.
card-outcomes = Os lançamentos que indicam esta virtude
card-cubes = Os três cubos
card-short = em falta: { $vowels }
card-field = Os 864 lançamentos, um por quadrado. Os azuis têm êxito; os dourados indicam esta virtude, mas não a soletram.

## Simbolismo, segundo Cardoso (2023)

symbolism-lead = As probabilidades não explicam as escolhas de Wibold, mas a Bíblia e os Padres da Igreja muitas vezes sim. Este é o nosso resumo do que Cardoso (2023) encontra no texto dele e nas notas de Colvener.
symbolism-order = A ordem das virtudes
symbolism-order-told = Karitas vem primeiro porque toda a Lei depende do amor (Mateus 22), e dela brotam as outras virtudes. Humilitas vem por último, para guardar o que se ganhou: Wibold avisa que, sem ela, as outras virtudes voam como pó ao vento. Colvener admira a ordem entre as duas: a Fé e a Esperança completam as virtudes teologais, e seguem-se as quatro cardeais.
symbolism-dice = Alma e corpo
symbolism-dice-told = As vogais representam a alma, e as consoantes, o corpo. Por isso os cubos são lidos por cima, pois o espírito volta para Deus, e o tetraedro por baixo, pois o corpo volta à terra (Eclesiastes 12). O Q fica fora dos dados porque os gramáticos o julgavam desnecessário.
symbolism-numbers = Os números
symbolism-numbers-told = Cada soma de 3 a 18 tem um significado. As uniões juntam as somas a partir dos dois extremos, 3 com 18 e 4 com 17, dando sempre 21. Cardoso observa que dois dados também têm 21 resultados, sem contar a ordem.
symbolism-caution = Os significados pertencem aos números, e raramente às virtudes que os levam. Cardoso avisa também que muitas vezes não é claro se quem fala é Wibold, Balderico ou Colvener.
symbol-3 = A Trindade.
symbol-4 = Os quatro evangelistas.
symbol-5 = Os cinco sentidos, que é preciso dominar.
symbol-6 = Uma obra perfeita, pois 6 é a soma das suas partes: 1 + 2 + 3.
symbol-7 = Três e quatro juntos: os sete dons do Espírito.
symbol-8 = A oitava idade, a vida futura.
symbol-9 = Os nove coros de anjos.
symbol-10 = Os dez mandamentos.
symbol-11 = Um passo além dos mandamentos: o pecado e a sua penitência.
symbol-12 = Os doze apóstolos e as doze pedras das tribos de Israel.
symbol-13 = Cinco, dos sentidos, mais oito, da vida futura.
symbol-14 = A graça do sete, derramada duas vezes.
symbol-15 = Duas vezes seis, mais três: os quinze Salmos da subida a Sião.
symbol-16 = Três vezes cinco, mais um: os sentidos governados pela física, pela lógica e pela ética, e reconduzidos ao Deus único.
symbol-17 = Duas vezes sete, mais três. Em união com o 4, liga a Continência à Fé.
symbol-18 = Duas vezes sete, mais quatro. Em união com o 3, liga a Humildade à Caridade.

## Pasted throws

caption-pasted-sums = Os lançamentos colados, por pontos
caption-pasted = Os lançamentos colados, por virtude
paste-lead = Ponha na caixa os lançamentos de todos, uma lista após a outra, e eles formam um só gráfico.
paste-label = Lançamentos, digitados ou de uma planilha
paste-forms = Escreva 136 ou 1 3 6, ou use três colunas; 136M para os dados com letras, ou um nome latino para o ponteiro. A lista pode ter { $most } caracteres e fica neste dispositivo.
paste-too-long = Essa lista é longa demais: o limite é de { $most } caracteres. Use uma mais curta.
paste-counted = Lançamentos no gráfico: <b>{ $count }</b>.
paste-left-out = De fora: <b>{ $count }</b>.
paste-line = <b>Linha { $line }:</b> “{ $text }”.
paste-entry = <b>Linha { $line }, item { $entry }:</b> “{ $text }”.
paste-bad-pips = Um dado mostra de 1 a 6.
paste-bad-count = Um lançamento tem três dados.
paste-bad-times = Escreva com um número inteiro quantas vezes saiu. Uma lista tem no máximo { $most } lançamentos.
paste-bad-kind = Um gráfico reúne um só tipo de lançamento, aqui como { $example }.
paste-bad-second = Aqui não cabe esse segundo lançamento por Karitas.
paste-further = E mais { $count }. Corrija primeiro estes para ver o resto.
paste-wins = As barras são o que saiu, e as marcas são o que as probabilidades fazem esperar. Abaixo, um lançamento conta como êxito se bastar para ganhar uma virtude livre.

## Predictions

predict-first = Primeiro, um palpite
predict-numbered = { predict-first }: { $number } de { $count }
predict-unmarked = Isto não vale nota. Diga o que pensa e depois confira.
predict-number = Um número de 0 a { $most }
predict-bad-number = Digite um número inteiro de 0 a { $most }.
predict-go = Conferir
predict-yours = O seu palpite
predict-truth = A resposta
predict-outcome = { predict-yours }: { $yours }. { predict-truth }: { $truth }.
predict-orders = Você lança três dados juntos. O que é mais provável: um 1, um 2 e um 3, ou três vezes o 2?
predict-orders-1 = 1, 2 e 3
predict-orders-2 = 2, 2 e 2
predict-orders-3 = A mesma chance
predict-orders-why = 1, 2 e 3 podem sair em { $mixed } ordens; três vezes o 2, só em { $alike }.
predict-ten = Seis combinações de três dados somam 9, como 1, 2, 6. Outras seis somam 10. Que soma é mais provável?
predict-ten-1 = Nove
predict-ten-2 = Dez
predict-ten-3 = { predict-orders-3 }
predict-ten-why = Conte todas as ordens: { $nine } lançamentos dão nove e { $ten } dão dez.
predict-sums = Uma turma lança três dados centenas de vezes e soma cada lançamento. Que somas vão sair mais?
predict-sums-1 = De 3 a 6
predict-sums-2 = De 9 a 12
predict-sums-3 = De 15 a 18
predict-sums-4 = Todas quase igual
predict-sums-why = Dos 216 lançamentos possíveis, { $middle } dão de 9 a 12. Só { $outer } dão de 3 a 6, e outros tantos de 15 a 18. Os seus lançamentos concordam?
predict-count = { $dice } dados de { $faces } faces podem cair de { $throws } maneiras. Quantos resultados restam se não importa que dado mostra que número?
predict-count-why = Uma divisão não basta, pois um lançamento com números repetidos tem menos ordens do que um sem eles. A quarta contagem, abaixo, mostra como se faz.
predict-card = Os quatro dados podem mostrar { $pips } de { $named } maneiras. Para ganhar { $virtue }, os cubos devem mostrar também as suas vogais, e o quarto dado, uma das suas consoantes. Quantas das { $named } ganham?
predict-karitas = Os quatro dados podem mostrar { $pips } de { $named } maneiras. Para lançar de novo por { $virtue }, o quarto dado deve mostrar uma das suas consoantes. Em quantas das { $named } isso acontece?
predict-card-why = Cada cubo tem as suas vogais, e cada face do quarto dado, as suas consoantes. A tabela abaixo testa todas.
predict-points = Uma virtude vale de 3 a 18 pontos. As que valem mais são mais difíceis de ganhar?
predict-points-1 = Sim, muito mais difíceis
predict-points-2 = Não, muito mais fáceis
predict-points-3 = Os pontos dizem pouco
predict-points-why = Virtudes com os mesmos pontos podem ter chances muito diferentes. Compare as marcas de uma mesma coluna.
predict-unwon = Fazemos { $turns } jogadas. Quantas das 56 virtudes não serão ganhas nem uma vez?
predict-unwon-why = Essa é a média ({ $way }: { $mean }), e cada série é diferente. Experimente algumas e conte as virtudes sem barra.
predict-gap = A frequência de uma virtude sempre se afasta um pouco da sua probabilidade exata. O que acontece a esse desvio com 100 vezes mais jogadas?
predict-gap-1 = Fica igual
predict-gap-2 = Cerca de 10 vezes menor
predict-gap-3 = Cerca de 100 vezes menor
predict-gap-4 = Aumenta
predict-gap-why = O acaso se equilibra, mas devagar. Inicie a série e compare os desvios na tabela sob o gráfico.

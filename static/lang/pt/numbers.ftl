### Model-translated from ../en/.

numbers-tab-armies = Exércitos
numbers-tab-progressions = Progressões
numbers-tab-music = Música
numbers-title-armies = Os números dos exércitos
numbers-title-progressions = As progressões vencedoras
numbers-title-music = A música dos números
numbers-lead-armies = Nenhum número está no tabuleiro por acaso. Cada exército nasce de quatro raízes, pela aritmética que as escolas aprenderam com Boécio.
numbers-lead-progressions = Um triunfo é obtido com uma fila de números numa das três progressões da aritmética grega.
numbers-lead-music = Dois números podem ser duas notas: 2 para 1 é uma oitava. Os autores antigos adoravam uma fila que se pudesse ouvir.
numbers-no-piece = Não há nenhuma peça chamada “{ $text }”.

## Os exércitos

numbers-growth = A partir de quatro raízes
numbers-growth-about = Leia cada coluna de cima para baixo, como Smith e Eaton (1911) a deduzem. Toque numa peça para ver de onde vem o seu número, o que ela pode capturar e o que pode capturá-la.
numbers-row-0 = <b>As raízes.</b> O 1 fica de fora: era visto como a origem dos números, e não como um número.
numbers-row-1 = <b>Os seus quadrados.</b> Cada raiz vezes ela própria.
numbers-row-2 = <b>A soma</b> dos dois círculos.
numbers-row-3 = <b>Uma parte a mais:</b> 6 + metade de 6 = 9. O nome antigo é superparticular.
numbers-row-4 = <b>A soma</b> dos dois triângulos. Em cada exército, uma delas é a pirâmide.
numbers-row-5 = <b>Várias partes a mais:</b> 15 + dois terços de 15 = 25. O nome antigo é superpartiente.
origin-0 = { $number } é uma raiz: dela nascem as cinco peças abaixo.
origin-1 = É o quadrado da sua raiz: { $root } × { $root } = { $number }.
origin-2 = É a soma dos dois círculos acima: { $higher } + { $above } = { $number }.
origin-3 = Divida { $above } em { $low } partes de { $part } e junte mais uma dessas partes: { $number }. A razão { $high } : { $low } era chamada <i>{ $latin }</i>.
origin-4 = É a soma dos dois triângulos acima: { $higher } + { $above } = { $number }.
origin-5 = Divida { $above } em { $low } partes de { $part } e junte mais { $root } dessas partes: { $number }. A razão é { $high } : { $low }.
numbers-takes = Pode capturar
numbers-taken = Pode ser capturada por
numbers-ransom = para resgate
numbers-siege-only = Só por cerco: nenhum encontro, assalto ou emboscada serve.
numbers-key = × 4 é um assalto através de 4 casas vazias, + é uma emboscada e = sozinho é um encontro. Um cerco captura qualquer peça.
numbers-key-signs = = sozinho é um encontro; o resto é uma emboscada com outra peça. Um cerco captura qualquer peça.
numbers-key-turned = As peças viradas trazem mais formas.
numbers-key-gap = O assalto conta as casas vazias no meio.
numbers-key-span = O assalto conta as casas da sua linha, com as duas pontas.
numbers-both = { $first }, { $second }
numbers-pyramids = As duas pirâmides
numbers-pyramids-about = Duas das somas são também somas de quadrados perfeitos, e eram construídas como pilhas deles.
pyramid-of-even = A do lado Par é <i>perfecta</i>: tem todos os quadrados, da base até 1.
pyramid-of-odd = A do lado Ímpar é <i>tricurta</i>, três vezes truncada: faltam-lhe 9, 4 e 1.
numbers-mensa = No século XII, Fortolfus deu aos seus leitores uma tabela assim para os assaltos. Durante o jogo, a nossa está em Opções.

## As progressões

progressions-rule-arithmetic = <b>Aritmética:</b> 2, 3, 4 soma sempre o mesmo número.
progressions-rule-geometric = <b>Geométrica:</b> 4, 6, 9 multiplica sempre pelo mesmo número.
progressions-rule-harmonic = <b>Harmônica:</b> em 3, 4, 6 o passo dobra, e 6 é o dobro de 3. Passos e pontas crescem na mesma razão.
progressions-all = Todas as filas vencedoras
progressions-any = Qualquer
progressions-kind = Tipo
progressions-side = Com um prisioneiro, para
progressions-number = Com a peça
progressions-found = Para { $goal }: <b>{ $count ->
        [0] nenhuma fila
        [one] uma fila
       *[other] { $count } filas
    }</b>.
progressions-hear = Ouvir { $numbers }
progressions-one-army = Todos num só exército, por isso não cabe nenhum prisioneiro.
counts = Quantas existem
counts-about = Smith e Eaton (1911) dão totais, mas só enumeram as seis da última linha. Testamos todos os grupos de três e de quatro números dos exércitos e encontramos mais.
counts-class = Fila
counts-printed = Deles
counts-ours = Nosso
counts-arithmetic = Três, aritmética
counts-geometric = Três, geométrica
counts-harmonic = Três, harmônica
counts-major = Quatro, com dois tipos
counts-praestantissima = Quatro, com os três
counts-note = As duas últimas colunas contam as filas que um lado pode formar com um só prisioneiro. Quatro números como 6, 8, 9, 12 também valem como progressão geométrica, porque 8 ÷ 6 = 12 ÷ 9. A maioria dos exemplos de Smith e Eaton precisa disso. A fila 7, 8, 9, 12 que eles dão é só aritmética; 6, 8, 9, 12 contém os três tipos.
cubic = A vitória cúbica
cubic-about = Um cubo tem <b>6 faces, 8 vértices e 12 arestas</b>, daí o nome que Fortolfus deu a esta fila. Smith e Eaton dizem que é geométrica, mas é harmônica.

## Música

music-own = Ou números à sua escolha
music-bad = “{ $text }” não é uma fila. Escreva de 2 a { $most } números inteiros diferentes, de 1 a { $highest }.
music-hear = Ouvir todos
music-sound-on = Ligar o som
music-pair = { $high } para { $low } é { $ratio }
music-why = A razão destes números
music-why-about = Metade de uma corda soa uma oitava acima; dois terços dão uma quinta, e três quartos, uma quarta. A fila 4, 6, 8, 12 contém as três progressões, e cada par nela é um destes intervalos, ou dois deles juntos. Smith e Eaton (1911) os mostram num diagrama.
music-note = Os autores antigos pensavam em comprimentos de corda, em que o número maior soa mais grave. Aqui o número é uma frequência, por isso soa mais agudo; os intervalos são os mesmos. Os nomes das terças e das sextas são modernos.
interval-2-1 = Oitava
interval-3-2 = Quinta
interval-4-3 = Quarta
interval-3-1 = Décima segunda
interval-4-1 = Oitava dupla
interval-9-8 = Tom inteiro
interval-5-4 = Terça maior
interval-6-5 = Terça menor
interval-5-3 = Sexta maior
interval-8-5 = Sexta menor
interval-other = { $count ->
        [0] Menos de um semitom
        [one] Cerca de um semitom
       *[other] Cerca de { $count } semitons
    }

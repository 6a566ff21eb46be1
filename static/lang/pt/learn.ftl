### Model-translated from ../en/.

## O índice

learn-title = Aprenda Rithmomachia
learn-lead = Dois exércitos de números lutam com a aritmética. Aprenda como, no tabuleiro.
learn-finished = Você já conhece as regras. Agora é só jogar.
learn-begin = Iniciar a primeira lição
learn-resume = Continuar: { $lesson }
learn-chapter-captures = Mover e capturar
learn-chapter-stakes = Pirâmides e vitórias
learn-chapter-triumphs = Triunfos
lesson-moving = Movimento
lesson-assault = Assalto
lesson-meeting = Encontro
lesson-ambush = Emboscada
lesson-siege = Cerco
lesson-pyramid = A pirâmide
lesson-ransom = Resgate
lesson-victories = As vitórias comuns
lesson-arithmetic = Progressão aritmética
lesson-geometric = Progressão geométrica
lesson-harmonic = Progressão harmônica
lesson-triumph = Os três triunfos
lesson-fulke-moving = Andar e saltar
lesson-fulke-capture = Quatro operações
lesson-fulke-prisoners = Mudar de lado
lesson-fulke-pyramid = Camada a camada
lesson-modern-moving = { lesson-fulke-moving }
lesson-modern-assault = Capturas automáticas
lesson-modern-capture = Corpo a corpo
lesson-modern-pyramid = { lesson-fulke-pyramid }
courses = Outras formas de jogar
courses-about = As lições acima seguem Smith e Eaton. Estas ensinam só o que muda.
under-rules = Regras: { $rules }.
learn-these-rules = Aprender estas regras
lesson-done = Feita
lesson-progress = { $done ->
        [0] { $count } etapas
       *[other] { $done } de { $count } etapas
    }
lesson-number = Lição { $number } de { $count }
lesson-step = Etapa { $number }{ $done ->
        [yes] , feita
       *[no] {""}
    }
all-lessons = Todas as lições
progress-unreadable = Parte do progresso anterior está danificada ou vem de uma versão mais recente. Ela fica intacta, e o novo progresso é guardado à parte.
skirmishes = Minipartidas
skirmishes-about = Jogos curtos contra a máquina, com poucas peças. Fomos nós que os criamos.
skirmish-first = Primeiro prisioneiro
skirmish-pursuit = A perseguição
skirmish-goods = Caça ao tesouro
skirmish-pyramids = Duas pirâmides
skirmish-triumph = Primeiro triunfo
skirmish-vanguard = Linha de frente
skirmish-turncoats = Troca de lado
skirmish-crossfire = Fogo cruzado
skirmish-pieces = Um tabuleiro com { $count } peças
skirmish-won = Vencida
further = Mais
further-puzzles = Desafios
further-puzzles-about = Encontre a jogada que vence, ou a que salva.
further-game = O jogo completo
further-game-about = Os dois exércitos de 24 peças. Um triunfo vence.
further-editor = Montar uma posição
further-editor-about = Crie o seu próprio desafio e jogue-o.
further-study = Tabuleiro de estudo
further-study-about = Teste ideias com o motor ou leia jogos comentados.

## O que cada etapa ensina

teach-moving-1 = Você comanda o exército Par, o claro. Um <b>círculo</b> anda uma casa, nunca na diagonal. Toque nele e depois na casa marcada.
teach-moving-2 = As peças capturam de longe: <b>8 × 2 casas vazias = 16</b>. Avance para o 16, deixando duas casas vazias no meio. Depois toque no 16.
teach-moving-3 = Um <b>triângulo</b> anda exatamente três casas em linha reta, nem mais nem menos.
teach-moving-4 = Um <b>quadrado</b> anda exatamente quatro. Nenhuma peça salta outra, por isso dê a volta.
teach-assault-1 = <b>6 × 5 casas vazias = 30</b>, então o seu 6 pode capturar o 30. Isso é um assalto. Toque no 30. A sua peça fica onde está.
teach-assault-2 = Você pode mover primeiro e capturar com essa peça na mesma jogada. Nove vezes quanto dá 36?
teach-assault-3 = O assalto também vale na <b>diagonal</b>, embora nenhuma peça ande assim. Deixe três casas vazias entre o 4 e o 12.
teach-assault-4 = Todas as casas no meio devem estar <b>vazias</b>. Abra caminho primeiro. Nestas lições, o inimigo espera por você.
teach-meeting-1 = Uma peça captura um inimigo com o <b>mesmo número</b> que esteja a exatamente um movimento de distância. Ela não vai até lá.
teach-meeting-2 = O caminho deve estar livre, como num movimento. Ponha o seu 81 a quatro casas do 81 inimigo.
teach-meeting-3 = Conta o movimento da <b>sua</b> peça, não o da inimiga. Nesta jogada, o encontro só é possível com uma destas duas.
teach-ambush-1 = <b>4 + 8 = 12.</b> Duas peças suas em <b>lados opostos</b> de um inimigo o capturam se a soma der o número dele.
teach-ambush-2 = Basta que cada uma <b>possa chegar</b> ao seu lado. O 20 já pode. Ponha o 8 onde alcance o outro lado.
teach-ambush-3 = O 16 está de um lado. 16 mais qual peça dá 25?
teach-siege-1 = Rodeie um inimigo pelos <b>quatro lados</b> e ele cai, seja qual for o número. Feche o cerco.
teach-siege-2 = Nenhuma soma ou produto do seu exército dá 3, 5 ou 7; só um cerco os captura. Traga mais duas peças.
teach-siege-3 = A <b>borda</b> do tabuleiro não conta como lado. Só uma destas duas peças pode ser cercada.
teach-pyramid-1 = Cada exército tem uma <b>pirâmide</b>, uma pilha de quadrados perfeitos. Toque na sua para ver as camadas. Ela anda quatro casas, como um quadrado.
teach-pyramid-2 = Para capturar uma pirâmide, ataque o total ou a <b>base</b>, a camada de baixo. A base da pirâmide Ímpar é 64.
teach-pyramid-3 = A sua pirâmide ataca com o <b>total</b>, 91. Ela alcança um lado do 100: complete a emboscada.
teach-ransom-1 = 9 × 4 = 36 atinge uma <b>camada acima da base</b>. O inimigo paga um <b>resgate</b>, a peça com o número da base (64), ou entrega a pirâmide.
teach-ransom-2 = Se o 64 já saiu, você escolhe <b>qualquer peça</b>. Ataque a camada 36 e peça pontos suficientes para vencer.
teach-ransom-3 = Agora a sua pirâmide foi atingida: 5 × 5 = 25. O lado Ímpar vence se capturar 90 pontos. Escolha o que pode entregar sem perder.
teach-victories-1 = Antes do jogo, escolhe-se como vencer. Em <b>Corpos</b>, você captura um número fixo de peças, aqui 4. Falta uma.
teach-victories-2 = Em <b>Bens</b>, você captura pontos: tem 36 + 64 = 100 e precisa de 160. Há três peças a capturar. Qual delas basta?
teach-victories-3 = Em <b>Disputa</b>, os dígitos também contam: 64 tem dois, 100 tem três. Você precisa de 160 pontos com 8 dígitos exatos. A maior peça pode não servir.
teach-victories-4 = Em <b>Honra</b>, um número fixo de peças deve alcançar os pontos: aqui, 160 pontos com 5 peças.
teach-victories-5 = <b>Honra e disputa</b> pede as três coisas: aqui, 160 pontos com 5 peças e 9 dígitos.
teach-arithmetic-1 = 2, 3, 4 crescem em <b>passos iguais</b>. Uma fila assim na metade inimiga, com um prisioneiro incluído, é um <b>triunfo</b>. O seu prisioneiro 3 cabe aqui.
teach-arithmetic-2 = O seu 16 e o seu 20 estão a postos. Capture a peça que forma passos iguais com eles e triunfe.
teach-geometric-1 = 4 × 2 = 8 e 8 × 2 = 16. Uma progressão <b>geométrica</b> multiplica sempre pelo <b>mesmo número</b>. Ponha o 8 ao lado do 4, com espaço para o prisioneiro.
teach-geometric-2 = Também se pode multiplicar por uma fração, aqui 6/5. Que peça cabe entre o seu 25 e o seu 36? Capture-a e triunfe.
teach-harmonic-1 = Em 6, 8, 12 o passo <b>dobra</b>, de 2 para 4. As pontas também, de 6 para 12. Se crescem igual, a fila é <b>harmônica</b>. Alinhe-os numa diagonal.
teach-harmonic-2 = Em …, 15, 20 os passos devem ser 3 e 5. Assim, o primeiro número também é 3/5 do último. Capture a peça que falta e triunfe.
teach-triumph-1 = Três números em qualquer progressão dão o <b>grande triunfo</b>. A fila inteira deve ficar além da linha central.
teach-triumph-2 = Em 2, 3, 4, 8, a progressão 2, 3, 4 é aritmética, e 2, 4, 8 é geométrica. Quatro números com dois tipos dão o <b>triunfo maior</b>.
teach-triumph-3 = O <b>triunfo supremo</b> reúne os três tipos, como 4, 6, 8, 12. Capture o 12, complete a fila e triunfe.
teach-fulke-moving-1 = Nestas regras, um <b>círculo</b> anda uma casa <b>na diagonal</b>, nunca em linha reta.
teach-fulke-moving-2 = Um <b>triângulo</b> anda duas casas em linha reta. Ou <b>salta</b> sobre tudo, como um cavalo: duas numa direção e uma para o lado.
teach-fulke-moving-3 = Um <b>quadrado</b> anda três casas em linha reta, ou salta três numa direção e uma para o lado.
teach-fulke-capture-1 = Não há assalto. Uma peça captura a sua <b>igual</b> se puder andar até ela. A sua já pode, por isso <b>ocupa a casa dela</b>.
teach-fulke-capture-2 = 25 − 20 = 5. Duas peças que possam andar até um inimigo o capturam por soma ou <b>subtração</b>. Aproxime o 20 e toque no 5.
teach-fulke-capture-3 = Você também pode <b>multiplicar</b> ou <b>dividir</b>. O seu 72 já está no lugar. Qual círculo dá 9 com ele?
teach-fulke-capture-4 = Um <b>cerco</b> fecha os quatro <b>caminhos</b> do inimigo, até onde ele anda. Feche a última saída do triângulo.
teach-fulke-prisoners-1 = A peça capturada é <b>virada</b> e entra no seu exército, na sua primeira fileira. Capture o 49 e veja para onde ele vai.
teach-fulke-prisoners-2 = Uma peça virada conta como prisioneira e <b>luta por você</b>. Este 5 era do lado Ímpar. Use-o para capturar o 30.
teach-fulke-prisoners-3 = O lado Ímpar virou o seu 6. <b>Recupere-o</b>: ele volta à casa marcada, e o Ímpar fica com um prisioneiro a menos.
teach-fulke-prisoners-4 = Num <b>triunfo</b> não se põe nenhum prisioneiro: as suas peças, viradas ou não, enchem a fila. A pirâmide inimiga deve ter caído. Forme 2, 3, 4.
teach-fulke-pyramid-1 = Uma <b>pirâmide</b> move-se como qualquer das suas camadas. Enquanto está inteira, também anda até três casas em <b>qualquer direção</b>.
teach-fulke-pyramid-2 = Não há resgate. Atinja uma <b>camada</b> e ela será sua prisioneira. As do lado Ímpar são 64, 49, 36, 25 e 16.
teach-fulke-pyramid-3 = A sua pirâmide ataca com o total ou com <b>qualquer camada</b>: 36, 25, 16, 9, 4 ou 1. Ande até onde ela possa encontrar o 25.
teach-fulke-pyramid-4 = Sem o 64, o <b>total</b> desta pirâmide é 126. Atinja-o e todas as camadas caem, cada uma como um prisioneiro.
teach-modern-moving-1 = { teach-fulke-moving-1 }
teach-modern-moving-2 = { teach-fulke-moving-2 }
teach-modern-moving-3 = { teach-fulke-moving-3 }
teach-modern-assault-1 = 6 × 5 casas = 30, contando também as das <b>duas pontas</b>. Forme uma linha de cinco. Você só move: a captura é <b>automática</b>.
teach-modern-assault-2 = O assalto também <b>divide</b>, e assim um número grande captura um pequeno. Vinte dividido por quanto dá 5?
teach-modern-assault-3 = Depois do seu movimento, <b>todas as suas peças</b> atacam, não só a que se moveu. Abra a linha para o 6.
teach-modern-assault-4 = Um movimento pode capturar <b>várias peças</b>. Encontre a casa de onde o 4 assalta as duas.
teach-modern-capture-1 = Uma peça encontra a sua <b>igual</b> à distância que anda, em <b>qualquer linha</b>, também na diagonal. Para um triângulo são duas casas.
teach-modern-capture-2 = 49 − 42 = 7. Numa <b>emboscada</b>, duas peças ficam junto ao inimigo, em lados opostos. Você pode usar <b>+, −, × ou ÷</b>.
teach-modern-capture-3 = Um <b>cerco</b> fecha os quatro lados ou os quatro cantos, e aqui <b>a borda conta</b>. Feche o 7.
teach-modern-pyramid-1 = { teach-fulke-pyramid-2 }
teach-modern-pyramid-2 = Numa linha de quatro casas: 4 × 4 = 16, 9 × 4 = 36, 16 × 4 = 64. Uma pirâmide ataca com <b>todas as camadas</b> e captura cada camada atingida.
teach-modern-pyramid-3 = Uma pirâmide move-se como qualquer camada que <b>ainda tenha</b>. A sua perdeu os dois quadrados: move-se como triângulo ou círculo.

## Tarefas e respostas a uma tentativa

task-reach = <b>Chegue a { $square }</b> em { $turns ->
        [one] um movimento
       *[other] { $turns } movimentos
    }.
task-take = <b>Capture uma peça</b> { task-turns }.
task-win = <b>Vença</b> { task-turns }.
task-triumph = <b>Triunfe</b> { task-turns }.
task-turns = { $turns ->
        [one] nesta jogada
       *[other] em até { $turns } jogadas
    }
task-hold = <b>Defenda-se:</b> { $side } ameaça vencer.
right = <b>Muito bem.</b>
right-so-far = <b>Isso.</b>
wrong = <b>Ainda não.</b>
wrong-slow = { $turns ->
        [0] Essa não é a casa marcada.
        [one] Daí, mais uma jogada não basta.
       *[other] Daí, mais { $turns } jogadas não bastam.
    }
wrong-stopped = O movimento estava certo, mas a jogada terminou sem o ataque.
wrong-nothing = Isso não captura nada.
wrong-little = Isso não vence: { $standing }.
wrong-progression = Na metade inimiga e entre os prisioneiros, você tem { $numbers }: nenhuma fila vencedora.
wrong-row = Os números estão lá, mas não numa fila com espaço para o prisioneiro.
wrong-own-row = As suas peças não formam nenhuma fila vencedora além do meio.
wrong-barred = Não há triunfo enquanto a pirâmide inimiga estiver de pé.
wrong-leap = Depois de um salto, só um cerco captura na mesma jogada.
wrong-loses = Isso dá a vitória ao lado { $side }.
wrong-undefended = O lado { $side } ainda vence.
wrong-answered = Isso não força a vitória a tempo.
hint-piece = Olhe para o seu { $number } em { $square }.
hint-touch = <b>Toque no { $number } em { $square }.</b>
button-next = Seguir
button-next-lesson = Próxima lição
button-to-skirmishes = Ir às minipartidas
button-to-skirmish = Jogar minipartida
button-next-puzzle = Outro desafio

## Desafios

puzzles-lead = Tirados de jogos da própria máquina. Qualquer resposta que funcione está certa.
puzzles-begin = Resolver o próximo
puzzles-topic = Tema
puzzles-grade = Nível
puzzles-any = Todos
puzzles-solved = Resolvidos: <b>{ $done } de { $count }</b>
all-puzzles = Todos os desafios
puzzle-name = { $topic }, { $grade }, { $number }{ $done ->
        [yes] , resolvido
       *[no] {""}
    }
puzzle-missing = Não há nenhum desafio chamado “{ $id }”.
puzzle-own = Um desafio
puzzle-side = { $side ->
        [even] Você comanda o exército <b>Par</b>, o claro.
       *[odd] Você comanda o exército <b>Ímpar</b>, o escuro.
    }
puzzle-renaissance = <b>Aqui os triângulos andam 2; os quadrados e as pirâmides, 3.</b>
puzzle-fulke = Uma camada conta como peça.
puzzle-modern = As capturas são automáticas. { puzzle-fulke }
daily-title = Desafio do dia
daily-past = Desafio anterior
daily-open = { $days ->
        [0] Resolva-o para começar uma sequência.
        [one] Você resolveu o de ontem.
       *[other] Já são <b>{ $days } dias seguidos</b>.
    }
daily-solved = { $days ->
        [one] Resolvido hoje: <b>dia 1 da sua sequência</b>.
       *[other] Resolvido hoje: <b>{ $days } dias seguidos</b>.
    } Amanhã há um novo desafio.
daily-late = { $solved ->
        [yes] Este você já resolveu.
       *[no] Os dias anteriores não contam para a sua sequência.
    }
daily-early = O desafio de { $day } ainda não saiu. Este é o de hoje.
daily-before = Dia anterior
daily-after = Dia seguinte
daily-more = Mais desafios
boast = Resolvi o desafio de Rithmomachia de { $day }.
boast-effort = Tentativas: { $tries }. Dicas: { $hints }.
boast-streak = Dias seguidos: { $days }.
boast-share = Compartilhar
boast-about = Isto não revela a solução
boast-copy = Copiar
grade-1 = Fácil
grade-2 = Médio
grade-3 = Difícil
topic-assault = Assalto
topic-meeting = Encontro
topic-ambush = Emboscada
topic-siege = Cerco
topic-double-threat = Ameaça dupla
topic-defence = Defesa
topic-ransom = Resgate
topic-triumph = Triunfo
tip-assault = Exemplo: 5 × 4 casas vazias = 20. Devem ser 2 ou mais.
tip-meeting = O mesmo número, a exatamente um movimento de distância.
tip-ambush = Exemplo: 4 + 8 = 12. As duas ocupam ou alcançam lados opostos do 12.
tip-siege = Rodeie a peça pelos quatro lados.
tip-double-threat = Ameace duas peças de uma vez, para que só uma possa escapar.
tip-defence = Encontre primeiro a ameaça inimiga e depois a jogada que a impede.
tip-ransom = Atingir uma camada acima da base de uma pirâmide custa uma peça ao dono.
tip-triumph = Alinhe uma progressão na metade inimiga, com espaço para um prisioneiro.
tip-meeting-fulke = O mesmo número, numa casa até onde você possa andar.
tip-ambush-fulke = Exemplo: 25 − 20 = 5. As duas podem andar até o 5. Use +, −, × ou ÷.
tip-siege-fulke = Feche os quatro caminhos da peça, ou ocupe os quatro lados de uma pirâmide.
tip-triumph-fulke = Caída a pirâmide inimiga, alinhe na metade dela uma progressão com as suas peças.
tip-meeting-modern = O mesmo número, em qualquer linha, à distância que a sua peça anda.
tip-assault-modern = Exemplo: 6 × 5 casas = 30, ou 20 ÷ 4 casas = 5. Conte as duas pontas.
tip-ambush-modern = Exemplo: 49 − 42 = 7. As duas ficam junto ao 7, em lados opostos. Use +, −, × ou ÷.
tip-siege-modern = Feche os quatro lados ou os quatro cantos da peça. A borda conta.

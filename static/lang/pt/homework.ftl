### Homework: setting it, doing it, and checking the receipts.

## The assignment

homework-lesson = Lição: { $name }
homework-step = { $name }, passo { $number }
homework-puzzle = Desafio: { $name }
homework-under = { $name } ({ $rules })
homework-worksheet = Exercícios: { $name }
homework-prediction = Palpite: { $name }
homework-own = Problema { $number } do professor
homework-list = Tarefas
homework-place = Tarefa { $number } de { $count }
homework-place-step = { $task } · passo { $number }/{ $count }
homework-begin = Começar
homework-resume = Continuar
homework-empty = Este link não contém nenhuma tarefa que se possa abrir. Peça o link completo ao seu professor.
homework-unknown = A tarefa “{ $id }” não existe e foi ignorada. O link pode ter sido cortado.
homework-cut = Este link foi cortado, e podem faltar tarefas. Peça o link inteiro. O que você fizer aqui vai contar mesmo assim.
homework-too-many = Um dever tem no máximo { $most } tarefas.
homework-unreadable = Não foi possível ler o seu trabalho anterior. Uma nova resposta vai substituí-lo.

## The pupil

name-yours = Seu nome completo
name-confirm = Salvar
name-change = Não é você? Mude o nome
name-about = Ele vai no seu comprovante e define os números dos seus exercícios.
name-same = A mesma pessoa
name-another = Outra pessoa
name-kept = O trabalho de { $name } passa para o novo nome.
name-apart = Cada aluno tem o seu próprio trabalho. O de { $name } fica guardado.
name-long = Só os primeiros { $most } caracteres do nome são usados.
hand-in = Entregar
hand-in-early = Entregar o que já fiz
hand-in-about = Envie este comprovante inteiro ao seu professor, como mensagem ou arquivo.
hand-in-besides = Se o seu resultado não aparecer na plataforma, envie este comprovante ao seu professor.
receipt = Comprovante
receipt-copy = Copiar comprovante
receipt-holds = Ele contém o dever, o seu nome, as suas respostas, tentativas e dicas. Nada é enviado até você enviar.
platform-sends = Cada resposta é enviada à sua plataforma, e você pode continuar depois.
platform-sent = O seu trabalho foi enviado à sua plataforma. Abra isto de novo pelo seu curso para conferir se chegou.
platform-recorded = A sua plataforma tem todo este trabalho.
platform-unrecorded = Isto é uma prévia ou uma revisão. A sua plataforma não registra nada do que você fizer agora.
platform-score = Você já tem lá uma pontuação de { $score }. Nada aqui vai baixá-la.
platform-failed = A sua plataforma não salvou o seu último trabalho. Se continuar assim, entregue o comprovante abaixo da lista de tarefas.
platform-again = Enviar de novo

## A worksheet on screen

blank-ordered = Lançamentos possíveis
blank-unordered = Resultados, sem ordem
blank-throws = Número de lançamentos para { $of }
blank-likeliest = Sai mais vezes
blank-orders = Número de ordens
blank-faces = Número de faces
blank-chance = Probabilidade, em fração ou em %
blank-wins = Vezes que se ganha { $virtue }
blank-total = Total
blank-victims = Os números, separados por vírgulas
blank-three = Três números: { $kind }
blank-ratio = O segundo número dividido pelo primeiro
mark-check = Conferir
mark-right = Certo
mark-empty = Preencha isto.
mark-long = Escreva no máximo { $most } caracteres.
mark-no-number = Escreva um número em algarismos, como 25, 3/8 ou 2,5%.
mark-no-list = Escreva os números em algarismos, como 3, 5, 7.
mark-count = Escreva quantos são, não uma fração nem uma porcentagem.
mark-digits = Quase. Dê mais um algarismo, ou uma fração.
mark-percent = Se for uma porcentagem, acrescente o sinal %.
mark-high = <b>Alto demais.</b>
mark-low = <b>Baixo demais.</b>
mark-stray = <b>O { $number } não é um deles.</b>
mark-more = <b>Há mais.</b>
why-ordered = Cada face do dado vermelho combina com cada uma do branco, e cada par com cada uma do azul.
why-unordered = Conte os de três iguais, os de dois iguais e os de três diferentes.
why-orders = Escreva os três números em todas as ordens. Trocar dois iguais não dá outro lançamento.
why-likeliest = Todos os lançamentos são igualmente prováveis: compare quantos há.
why-sums = Liste os resultados com esta soma. Cada um vale um, três ou seis lançamentos.
why-vowel-orders = Para cada ordem, leia na tabela as vogais dos três cubos. O nome precisa de todas as suas.
why-faces = Uma face serve se tiver ao menos uma consoante do nome.
why-chance = Multiplique as ordens pelas faces e divida pelos 864 lançamentos de quatro dados.
why-expect = Tome a sua parte dos 864 lançamentos e multiplique pelo número de jogadas.
why-score = Ache primeiro as duas que somam 21 e dobre a maior. Depois some as outras, com Karitas duas vezes.
why-captures = Teste as três formas de captura em cada peça escura, e conte bem as casas vazias.
why-assault = O número deve ser { $by } vezes um inteiro de 2 a 14.
why-pyramid = O número de uma pirâmide é a soma das suas camadas.
why-kinds = Compare primeiro as duas diferenças e depois as duas razões.
why-arithmetic = Exemplo: em 10, 13, 16, o número do meio fica a meio caminho: (10 + 16) ÷ 2 = 13.
why-geometric = Exemplo: em 2, 10, 50, meio × meio = primeiro × último: 10 × 10 = 2 × 50.
why-harmonic = Exemplo: em 10, 12, 15, o número do meio é 2 × 10 × 15 ÷ (10 + 15) = 12.
why-ratio = O último número dividido pelo terceiro dá o mesmo.

## Setting it

set-title = Título
set-title-long = Só os primeiros { $most } caracteres do título são usados.
set-none = Escolha tarefas nas listas abaixo. Os alunos as recebem na ordem mostrada aqui.
set-raise = Subir: { $task }
set-remove = Remover: { $task }
set-lessons = Adicionar lições
set-puzzles = Adicionar desafios
set-predictions = Adicionar um palpite
set-predictions-about = Uma tela de probabilidade pergunta o que os alunos esperam e depois mostra. Qualquer palpite conta como feito.
set-worksheets = Adicionar exercícios
set-worksheets-about = Seis perguntas que se corrigem sozinhas. O nome de cada aluno define os seus números.
set-own = Adicionar um problema seu
set-own-about = Monte uma posição e escolha <i>{ editor-done }</i> e <i>{ editor-homework }</i>. Assim você volta para cá.
set-give = Passe para a turma
set-empty = Adicione uma tarefa abaixo, e o link aparece aqui.
set-try = Testar como aluno
set-new = Começar um novo dever
set-receipts = Fora de uma plataforma, cada aluno entrega um breve comprovante. Guarde esta página nos favoritos para alterar o dever depois: os alunos mantêm o seu trabalho.
outlet-link = Link
outlet-qr = Código QR
outlet-frame = Incorporar
outlet-package = SCORM
outlet-link-about = Envie este link aos seus alunos. Eles não precisam de conta.
outlet-qr-about = Projete-o, e os alunos abrem o link com a câmera do celular.
outlet-frame-about = { embed-about }
outlet-package-about = Um pacote SCORM 1.2 para Moodle, Canvas e semelhantes. Ele informa a conclusão, a nota e o tempo ao livro de notas. Para criá-lo é preciso internet.
outlet-download = Baixar o pacote
outlet-failed = Não foi possível criar, porque um arquivo não chegou. Verifique a conexão e tente de novo.
outlet-too-long = O link é longo demais para um código QR. Remova um problema seu ou envie o link.
outlet-local = Este endereço só funciona neste computador. Para os alunos o abrirem, prepare o dever numa cópia do Cloister na web.

## The receipts

receipts = Comprovantes
receipts-about = Cole aqui as mensagens dos alunos, todas de uma vez. Saudações e assinaturas não atrapalham. Elas ficam até você fechar esta aba, e nada é enviado.
receipts-files = Adicionar arquivos
receipts-clear = Limpar
receipts-none = Nenhum comprovante encontrado. Cada um começa com “[cloister”.
receipts-too-many = É demais de uma só vez. O limite é de { $most } comprovantes em { $size } MB de texto.
receipts-read = Comprovantes na tabela: <b>{ $count }</b>. A verificar: <b>{ $faults }</b>.
receipts-faults = Comprovantes a verificar
receipt-of = <b>{ $name }</b>: { $cause }
receipt-damaged = Este comprovante está danificado ou cortado. Peça-o de novo.
receipt-foreign = Este comprovante é de outro dever (“{ $title }”) e fica de fora.
receipt-shared = Este comprovante foi feito para “{ $title }”, passado à parte. As tarefas em comum são contadas.
receipt-doubled = É o mesmo comprovante da linha { $line }, e conta uma vez.
receipt-same-name = A linha { $line } tem o mesmo nome, de outro dispositivo. Os dois contam numa só linha da tabela. Se forem dois alunos, peça a um que mude o nome e entregue de novo.
receipt-now = Este trabalho foi entregue depois como “{ $name }” e conta com esse nome.
receipt-false = Pelas regras, a resposta não resolve “{ $task }”, e não é contada.
receipt-renamed = “{ $task }” começou com o nome “{ $name }” e tem os números desse nome. O resultado é contado.
receipts-pupil = Aluno
receipts-solved = Resolvidas
receipts-effort = { $tries ->
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    }, { $hints ->
        [one] { $hints } dica
       *[other] { $hints } dicas
    }
receipts-download = Baixar como CSV
receipts-more = Mostrar mais
receipts-proof = Aqui cada resposta é conferida de novo pelas regras. Isso não prova quem a encontrou, nem com que ajuda. Tentativas e dicas são as que o navegador do aluno contou: ele pode treinar com outro nome ou falsificar a contagem. Qualquer pessoa pode abrir as respostas das páginas para professores.

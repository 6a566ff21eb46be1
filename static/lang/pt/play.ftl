### Model-translated from ../en/.

language-name = Português
model-translated = Esta tradução foi feita por um modelo de linguagem e nenhuma pessoa a verificou.
product = Cloister
page-title = { $title } · Cloister
ludus = Ludus Regularis
rithmomachia = Rithmomachia

## Palavras de ligação

verbatim = { $text }
two-sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } e { $second }
list-or = { $first } ou { $second }
list-empty = nenhum

## Início e navegação

home-motto = Dois jogos medievais, um de virtudes e outro de números
home-square = Os Dados da Virtude
home-square-about = <i>Ludus Regularis</i>: lance e soletre uma virtude
home-round = A Roda da Virtude
home-round-about = <i>Ludus Regularis</i>: o ponteiro escolhe
home-battle = A Batalha dos Números
home-battle-about = <i>Rithmomachia</i>: capture com aritmética
home-begin = Iniciar a batalha
home-begin-level = Começar a batalha: nível { $level }
home-learn = Aprender jogando
home-friend = Jogar com um amigo
home-resume = Continuar { $game }, após { $count } { $count ->
        [one] jogada
       *[other] jogadas
    }
home-live = { $named ->
        [yes] Sua partida ao vivo com { $name }
       *[no] Sua partida de { $game } ao vivo
    }
home-class = Voltar à sua turma
home-next-lesson = A sua próxima lição
home-daily = { $solved ->
        [yes] Desafio do dia resolvido
       *[no] Desafio do dia
    }{ $days ->
        [0] {""}
        [one] {" "}(1 dia)
       *[other] {" "}({ $days } dias seguidos)
    }
nav-home = Início
collection = Do acervo
nav-sections = Mais para explorar
nav-pages = Menu
nav-learn = Lições
nav-numbers = Números
nav-odds = Chances
nav-history = História
nav-teach = Ensinar
nav-games = Meus jogos
nav-embed = Incorporar
nav-about = Sobre
back = Voltar
back-to-game = Voltar ao jogo
loading = Carregando…
load-failed = Esta página não carregou
load-failed-why = Não foi possível baixar o texto. Verifique a conexão.
missing = Página inexistente
missing-why = Não há nenhuma página chamada “{ $path }”.

## Opções

options = Opções
settings = Ajustes
language = Idioma
theme = Cores
theme-auto = Automático
theme-light = Claras
theme-dark = Escuras
theme-contrast = Alto contraste
sound = Som
sound-on = Ligado
sound-off = Desligado
close = Fechar
dismiss = Fechar
how-to-play = Como jogar
rules-and-sources = Regras e fontes
new-game = Novo jogo
more-options = Mais opções
embed-this = Pôr no seu site
full-screen = Tela cheia
full-screen-leave = Sair da tela cheia
new-tab = Abrir em nova aba
new-tab-refused = Este site bloqueia novas abas. Abra uma e cole este endereço.
too-small = Este quadro é pequeno demais para o tabuleiro.
update-ready = Há uma nova versão. Os jogos guardados são mantidos.
update-now = Atualizar
kiosk-still-there = Ainda está aí?
kiosk-warning = Toque na tela para continuar. Caso contrário, tudo recomeça em { $seconds } { $seconds ->
        [0] segundos
        [one] segundo
       *[other] segundos
    }.
kiosk-touch = Toque para jogar
kiosk-games = Os seus jogos só ficam aqui enquanto você estiver nesta tela.
button-play = Jogar
button-play-on = Continuar
button-play-again = Nova partida
button-retry = Repetir
button-cancel = Cancelar
button-branch = Continuar daqui
button-latest = Atual
step-first = Ir para o início
step-back = Recuar um passo
step-forward = Avançar um passo
step-last = Ir para a jogada atual
status-viewing = Revendo: { $shown } de { $count }.
player-you = Você
player-friend = Colega
player-computer = Máquina
player-numbered = Jogador { $number }
player-computer-numbered = Máquina { $number }
players-count = { $count } { $count ->
        [1] jogador
       *[other] jogadores
    }

## Guardar e compartilhar

notice-unsaved = Não foi guardado: o armazenamento deste navegador está bloqueado ou cheio.
notice-other-tab = Este jogo foi alterado em outra aba, por isso o seu continua como um jogo à parte. Ambos estão guardados.
notice-no-game = Não há nenhum jogo “{ $id }” guardado neste navegador.
notice-unreadable = Não é possível abrir um jogo guardado. Ele fica intacto em “Meus jogos”.
notice-record-older = Você já tem este jogo mais adiantado; aqui está a jogada mais recente.
notice-record-departs = Este registro difere do jogo que você guardou, por isso abre como um jogo à parte.
notice-language = Não foi possível baixar o idioma { $language }.
notice-full-screen = Esta página não permite tela cheia.
notice-download = Se você não receber nenhum arquivo, este site bloqueia downloads.
eviction-week = Este navegador pode apagar os jogos salvos após sete dias sem visitas.
eviction-frame = Este navegador apaga, ao fechar, os jogos feitos em um quadro. Compartilhe um jogo para guardá-lo.
share = Compartilhar jogo
start-game = Iniciar o jogo
share-link = Link
share-copy-link = Copiar o link
share-record = Registro
share-more = O registro em texto, e mais
download = Baixar
copy-done = Copiado.
copy-refused = Aqui não é permitido copiar automaticamente. Selecione o texto e copie-o.
open-record = Abrir registro
open-about = Cole o registro de um jogo ou o seu link, ou escolha um arquivo. Os seus outros jogos ficam como estão.
open-paste = Registro ou link
open-go = Abrir
open-file = Escolher arquivo
open-failed = Não é possível abrir este registro.

## Entradas inválidas

bad-option = A opção “{ $text }” foi ignorada.
bad-option-name = Essa opção não existe.
bad-choice = “{ $text }” não está entre os valores possíveis: { $choices }.
bad-square = “{ $text }” não é uma casa: elas vão de a1 a h16.
bad-turn = “{ $text }” não é uma jogada. Escreva f4-f5, f4-f5xf12 ou xf12.
bad-piece = “{ $text }” não é uma peça do exército { $side }.
bad-fields = Uma posição é start, forward, ou cinco ou seis campos unidos por /. Esta tem { $count }.
bad-position-length = A posição é longa demais.
bad-too-many = O exército não tem mais peças como esta: { $piece }.
bad-shared-square = Há duas peças em { $square }.
bad-no-pyramid = Há um resgate exigido, mas o lado que joga não tem pirâmide.
bad-both-won = Nesta posição, os dois lados já venceram.
bad-throw = “{ $text }” não é um lançamento.
bad-throw-forms = Escreva 136M, 136 ou o nome latino de uma virtude.
bad-throw-kind = O jogo espera um lançamento como { $example }.
bad-throw-empty = { $spins ->
        [yes] Escolha a virtude ou digite-a.
       *[no] Escolha uma face de cada dado ou digite o lance.
    }
bad-ending = “{ $text }” não é um final. Use all, majority, first-N (1 a 56) ou noon-R (1 a 9999).
bad-players = Um jogo tem de 1 a { $most } jogadores, e não “{ $text }”.
bad-victory = “{ $text }” não é uma vitória. Use corpore-N, bonis-V, lite-V-D, honore-V-N, liteque-V-N-D, magna, major ou praestantissima, com números acima de zero.
bad-victory-unreachable = O lado { $side } nunca poderia alcançar a vitória “{ $text }”.
bad-seed = “{ $text }” não é uma semente. Use um número inteiro.
bad-day = “{ $text }” não é uma data como 2027-01-31.
bad-figure = “{ $text }” não é um número inteiro de { $least } a { $most }.
bad-field = { $field }: digite um número inteiro de 1 a { $most }.
bad-fields-victory = Cada número do objetivo deve ser um inteiro maior que zero.
bad-virtue = “{ $text }” não é o nome latino de uma virtude.
bad-seat = Não há nenhum lugar “{ $text }” nesta mesa.
bad-name = O nome “{ $text }” tem mais de { $most } letras.
bad-tag = Uma etiqueta tem a forma [Name "valor"].
bad-tag-name = Não existe a etiqueta “{ $text }”. Você quis dizer { $meant }?
bad-version = “{ $text }” não é uma versão do formato.
bad-illegal = Não é possível jogar { $text }.
bad-result = O resultado indicado é “{ $text }”, mas o jogo termina em “{ $actual }”.
bad-line = Linha { $line }: { $cause }
bad-link = O link está danificado ou incompleto.
bad-record-empty = Está vazio.
bad-record-encoding = O arquivo tem uma codificação desconhecida. Salve-o como UTF-8.
bad-record-large = Tem mais de 1 MB.
bad-record-long = Tem mais de { $most } jogadas.
bad-record-notes = Tem mais de 100 KB de notas.
bad-study-deep = As variantes têm mais de { $most } níveis.
bad-unclosed = Este “{ $text }” nunca é fechado.
bad-unopened = Este “{ $text }” não fecha nada.
bad-variation = Uma variante segue uma jogada de Rithmomachia e começa com outra no seu lugar.
bad-title = O título tem mais de { $most } letras.
refused-record-full = Esta partida tem { $most } lançamentos, o máximo que se pode registrar. Comece uma nova partida.
bad-record-newer = Vem de uma versão mais recente do Cloister (formato { $version }).
bad-record-incomplete = Está danificado: faltam algumas etiquetas.

## Ludus Regularis

ludus-board = { $spins ->
        [yes] O tabuleiro redondo
       *[no] O tabuleiro quadrado
    }: { $held } de 56 virtudes com dono
button-throw = { $spins ->
        [yes] Girar o ponteiro
       *[no] Lançar os dados
    }
button-throw-computer = { $spins ->
        [yes] Girar pela máquina
       *[no] Lançar pela máquina
    }
button-throw-again = Relançar por Karitas
button-enter-throw = Inserir resultado
button-stop = Parar
button-result = Quem venceu?
status-throw = { $you ->
        [yes] <b>Sua vez</b> de
       *[no] <b>{ $name }</b> vai
    } { $spins ->
        [yes] girar
       *[no] lançar
    }.
status-throw-again = { $you ->
        [yes] <b>Lance de novo.</b>
       *[no] <b>{ $name }</b> lança de novo.
    }
status-throwing = { $spins ->
        [yes] O ponteiro gira…
       *[no] Os dados rolam…
    }
status-running = { $spins ->
        [yes] O ponteiro gira sozinho.
       *[no] Os dados rolam sozinhos.
    }
outcome-won = { $name } ganhou { $virtue }.
outcome-missed = { $name } não ganhou { $virtue }.
outcome-again = Falta um A para { $virtue }.
thrower = { $name } tirou
gains = { $name } ganha
tap-the-needle = Toque no ponteiro ou gire-o.
pips-word = { $count ->
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
       *[6] seis
    }
face-down = por baixo
why-spelled = <b>Ganhou:</b> todas as vogais e uma consoante.
why-second-throw = <b>Ganhou</b> no segundo lançamento.
why-free = <b>Ganhou:</b> estava livre.
why-held = <b>{ $name }</b> já a tem.
why-not-in-play = Está <b>fora deste jogo</b>.
why-again-any-a = Lance de novo os cubos para tirar <b>um A</b>.
why-again-one-cube = Lance de novo o 2.º cubo para tirar <b>um A</b>.
why-again-all-vowels = Lance de novo os cubos para tirar <b>dois A e um I</b>.
why-vowel = Precisa de <b>{ $needed ->
        [1] um { $vowel }
        [2] dois { $vowel }
       *[other] três { $vowel }
    }</b>; { $shown ->
        [0] não saiu nenhum
        [1] só saiu um
       *[other] só saíram dois
    }.
why-vowels = Faltam <b>{ $vowels }</b> nos dados.
why-consonant = O nome precisava de <b>{ $letters }</b>.
brief-won = obtida
brief-held = já tem dono
brief-not-in-play = fora do jogo
brief-again = relançar
brief-consonant = sem consoante
brief-vowel = falta um { $vowel }
brief-vowels = faltam vogais
account-dice = Dados: { $dice }.
account-virtue = { $latin }: { $gloss }.
account-standing = { $name }: { virtues-count }, { points }.
virtue-gloss = { $meaning }, { $points } pontos
virtue-free = Ainda não tem dono.
all-virtues = As 56 virtudes
to-play = joga
master = mestre
tally-of-goal = <b>{ $count }</b> de { $goal }
tally-points = <b>{ $points }</b> { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
points = { $points } { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
virtues-count = { $count } { $count ->
        [0] virtudes
        [one] virtude
       *[other] virtudes
    }
round-of = rodada { $round } de { $rounds }
scores = Pontuação
score-union = União de 21: vale 2 × { $points }
union-made = Forma uma união com { $virtue }.
union-wanted = Com { $virtues }, formaria uma união: um par que vale mais.
score-karitas = Karitas vale o dobro
aim-first = Vence quem chegar a { $count } { $count ->
        [one] virtude
       *[other] virtudes
    }.
aim-noon = Vence quem somar mais em { $count } { $count ->
        [one] rodada
       *[other] rodadas
    }.
aim-all = Quando as { $count } tiverem dono, vence quem somar mais.
aim-most = Vence quem tiver mais virtudes quando as { $count } tiverem dono.
ludus-length = Cerca de { $count } { $spins ->
        [yes] { $count ->
            [1] giro
           *[other] giros
        }
       *[no] { $count ->
            [1] lançamento
           *[other] lançamentos
        }
    }, ou { $minutes } min.
ludus-end-wins = <b>{ $name } vence</b> com { $score }.
ludus-end-shared = <b>{ $names } dividem a vitória</b> com { $score }.
ludus-end-alone = <b>O jogo terminou:</b> { $score }.
ludus-tie-points = Os pontos decidiram o empate.
ludus-tie-virtues = As virtudes decidiram o empate.
prize-master = O prêmio de Wibold: quem perdeu trata { $you ->
        [yes] você
       *[no] { $name }
    } por <b>mestre</b>.
prize-masters = O prêmio de Wibold: quem perdeu trata os vencedores por <b>mestres</b>.
prize-work = Agora todos devem praticar as virtudes que ganharam e merecer as outras com bom comportamento.
keepsake = A sua lembrança
keepsake-open = Levar as suas virtudes
keepsake-title = As minhas virtudes
keepsake-foot = Ganhas no Ludus Regularis, o jogo do bispo Wibold
keepsake-save = Salvar como imagem
keepsake-scan = Escaneie com o celular para levá-las para casa.
keepsake-no-code = Fotografe a tela para guardá-las.
keepsake-whose = Jogador
keepsake-play = Jogar
latest-throws = { $spins ->
        [yes] Últimos giros
       *[no] Últimas jogadas
    }
throws = { $spins ->
        [yes] Todos os giros
       *[no] Todas as jogadas
    }
no-throws = O jogo ainda não começou.
chart-throws = Comparar com as chances
run-progress = { $games ->
        [yes] Jogos
       *[no] Jogadas
    }: <b>{ $done }</b> de { $goal } (semente { $seed })
chart-no-dice = Esse jogo é de Rithmomachia, que não tem lançamentos para pôr em gráfico.
self-throw = Automático
speed = Ritmo
pace-slow = Lento
pace-brisk = Rápido
pace-headlong = Máximo
run-until-won = Até ganhar uma virtude
run-to-end = Até o fim
real-dice = { $spins ->
        [yes] Usar ponteiro real
       *[no] Usar dados reais
    }
judge = Ler eu mesmo os dados
option-judge = Quem lê os dados
judge-screen = A tela
judge-players = Os jogadores
judge-find = <b>Qual virtude?</b> { $lettered ->
        [yes] Conte as letras de cada cubo.
       *[no] Compare as pintas.
    }
judge-other = { $virtue } é { $its }. Os seus cubos mostram <b>{ $thrown }</b>.
judge-spell = <b>Soletre { $virtue }:</b> toque em todas as vogais e numa consoante.
judge-needless = { $more ->
        [yes] { $virtue } não precisa de <b>outro { $letter }</b>.
       *[no] { $virtue } <b>não tem { $letter }</b>.
    } Tente outra letra.
judge-possible = Não falta nenhuma. <b>Procure o { $letter }</b> nos dados.
judge-cannot = Falta uma letra
judge-right = Bem visto.
judge-about = Depois de cada lançamento, você acha a virtude e a soletra com os dados. Errar não custa nada.
stop-real-dice = Jogar na tela
cube-name = { $lettered ->
        [yes] Cubo { $number }, com { $vowel } na face um
       *[no] Dado { $number }
    }
tetrahedron-name = A face que fica para baixo
type-throw = Ou escreva
enter-throw = Inserir
paste-throws = Colar vários lançamentos
mode-letters-summary = As letras servem de pintas, e as pintas indicam uma virtude. Se estiver livre, você a ganha com todas as suas vogais nos cubos e uma das suas consoantes no quarto dado.
mode-pips-summary = Três dados escolhem uma virtude. Se estiver livre, você a ganha.
mode-pointer-summary = O ponteiro para em uma das 56 virtudes. Se estiver livre, você a ganha.
how-pips = <b>Lance.</b> 1, 2 e 3 dá Pax: as pintas dos três cubos escolhem uma das 56 virtudes.
how-needle = <b>Gire.</b> O ponteiro para numa das 56 virtudes, todas igualmente prováveis.
how-vowels = As pintas são letras. Os cubos devem mostrar <b>todas as vogais</b> do nome latino, tantas vezes quantas aparecem nele.
how-consonant = O quarto dado deve dar <b>uma consoante</b> do nome, na face que fica para baixo.
how-checker = Se ninguém tiver a virtude, ela é sua: <b>a sua ficha</b> vai cobri-la, e as pintas são os seus pontos.
how-unions = 16 + 5 = 21: duas virtudes suas que somam 21 são uma <b>união</b>. Ela vale o dobro da maior: 32.
option-mode = Modo de jogo
mode-letters = Dados com letras
mode-pips = Dados comuns
mode-pointer = O ponteiro
option-players = Jogadores
option-company = Joga-se
company-human = Neste aparelho
company-live = Ao vivo, por celular
live-class = Lançar juntos
option-names = Nomes, um por linha (você pode colar a lista da turma)
option-computer = A máquina joga por
seat-numbered = Lugar { $number }
option-ending = O jogo termina
ending-first = Com N virtudes
ending-noon = Após N rodadas
ending-majority = Com a maioria
ending-all = Com todas ganhas
figure-virtues = Virtudes
figure-rounds = Rodadas
option-field = Virtudes em jogo
field-all = As 56
field-even = Pontos pares
field-odd = Pontos ímpares
field-triples = Três dados iguais
field-sixes = Com um seis
field-fives = Com um cinco
option-unions = Uniões
unions-any = Duas somam 21
unions-fixed = Os 28 pares fixos
option-karitas = Segundo lançamento por Karitas
karitas-any-a = Três cubos, um A
karitas-one-cube = Um cubo, um A
karitas-all-vowels = Dois A e um I
option-karitas-twice = Karitas conta como
karitas-twice-off = Uma virtude
karitas-twice-on = Duas virtudes
option-seed = Semente: o mesmo número dá os mesmos lançamentos

## O que significam os nomes latinos das virtudes

virtue-karitas = Caridade
virtue-fides = Fé
virtue-spes = Esperança
virtue-justitia = Justiça
virtue-prudentia = Prudência
virtue-temperantia = Temperança
virtue-fortitudo = Fortaleza
virtue-pax = Paz
virtue-castitas = Castidade
virtue-misericordia = Misericórdia
virtue-obedientia = Obediência
virtue-timor = Temor
virtue-providentia = Previdência
virtue-discretio = Discernimento
virtue-perseverantia = Perseverança
virtue-bonitas = Bondade
virtue-modestia = Modéstia
virtue-longanimitas = Longanimidade
virtue-mansuetudo = Mansidão
virtue-benignitas = Benignidade
virtue-sapientia = Sabedoria
virtue-compunctio = Compunção
virtue-gaudium = Alegria
virtue-sobrietas = Sobriedade
virtue-delectatio = Deleite
virtue-suavitas = Doçura
virtue-astutia = Astúcia
virtue-simplicitas = Simplicidade
virtue-hospitalitas = Hospitalidade
virtue-parcitas = Frugalidade
virtue-patientia = Paciência
virtue-zelus = Zelo
virtue-paupertas = Pobreza
virtue-lenitas = Brandura
virtue-virginitas = Virgindade
virtue-reverentia = Reverência
virtue-pietas = Piedade
virtue-indulgentia = Indulgência
virtue-oratio = Oração
virtue-amor = Amor
virtue-judicium = Juízo
virtue-vigilantia = Vigilância
virtue-mortificatio = Mortificação
virtue-innocentia = Inocência
virtue-contritio = Contrição
virtue-confessio = Confissão
virtue-maturitas = Maturidade
virtue-sollicitudo = Solicitude
virtue-constantia = Constância
virtue-intellectus = Entendimento
virtue-suspiratio = Anseio
virtue-fletus = Pranto
virtue-hilaritas = Jovialidade
virtue-compassio = Compaixão
virtue-continentia = Continência
virtue-humilitas = Humildade

## Rithmomachia

battle-board = O tabuleiro. As setas movem, Enter escolhe. P, E, T, M e L anunciam as suas peças, as do inimigo, as ameaças, os movimentos e a última jogada.
battle-facing = { $side } começa { $upright ->
        [yes] embaixo
       *[no] à esquerda
    }.
side-even = Par
side-odd = Ímpar
shape-circle = círculo { $number }
shape-triangle = triângulo { $number }
shape-square = quadrado { $number }
shape-pyramid = pirâmide { $number }
piece-of-side = { $piece } do lado { $side }
piece-on = { $piece } em { $square }
piece-layers = camadas { $layers }
square-target = Mover
square-leap = Saltar
square-captor = Pode capturar
square-takes = captura { $numbers }
square-attacks = Mover e capturar
square-victim = Captura possível agora
square-falls = Capturada ao mover outra peça
square-endangered = Em perigo
square-pointed = Casa marcada
victory = Vitória por
victory-corpore = Peças
victory-bonis = Pontos
victory-lite = Pontos e algarismos
victory-honore = Pontos e peças
victory-liteque = Pontos, peças e algarismos
victory-magna = Grande triunfo
victory-major = Triunfo maior
victory-praestantissima = Triunfo supremo
goal-corpore = capturar { $count } { $count ->
        [one] peça
       *[other] peças
    }
goal-bonis = capturar { $value } { $value ->
        [one] ponto
       *[other] pontos
    }
goal-lite = { goal-bonis } com exatamente { $digits } { $digits ->
        [one] algarismo
       *[other] algarismos
    }
goal-honore = capturar { $count } { $count ->
        [one] peça
       *[other] peças
    } que somem { $value } ou mais
goal-liteque = { goal-honore }, com { $digits } { $digits ->
        [one] algarismo
       *[other] algarismos
    }
goal-magna = alinhar 3 números em progressão
goal-major = alinhar 4 números em duas progressões
goal-praestantissima = alinhar 4 números nas três progressões
victory-sentence = { $line }.
progress-count = <b>{ $held } de { $goal }</b> { $goal ->
        [1] peça
       *[other] peças
    }
progress-value = <b>{ $held } de { $goal }</b> { $goal ->
        [one] ponto
       *[other] pontos
    }
progress-value-passed = <b>{ $held }</b> pontos
progress-digits = <b>{ $held } de { $goal }</b> { $goal ->
        [1] dígito
       *[other] dígitos
    }
progress-prisoners = <b>{ $held }</b> { $held ->
        [1] captura
       *[other] capturas
    }
shortfall-count = Não há { $count } prisioneiros com exatamente { $digits } algarismos.
shortfall-digits = Nenhum grupo de prisioneiros tem exatamente { $digits } algarismos.
prisoners = Prisioneiros: { $list }
sum-meeting = <i>{ $number } = { $number }</i>
sum-assault = <i>{ $by } × { $gap } = { $number }</i>
sum-ambush = <i>{ $first } + { $second } = { $number }</i>
sum-siege = quatro lados
by-meeting = por encontro
by-assault = por assalto
by-ambush = por emboscada
by-siege = por cerco
status-turn = { $you ->
        [yes] <b>Sua vez.</b>
       *[no] <b>{ $name } joga.</b>
    }
status-thinking = A máquina pensa…
status-send = <b>Envie a jogada</b> e abra o link que receber.
status-send-offer = <b>Envie a jogada</b> com a proposta de empate.
status-send-game = <b>Envie o jogo</b>: o outro lado joga primeiro.
status-await-link = Abra o link quando ele chegar.
status-send-refusal = <b>Envie sua resposta:</b> sem empate.
status-draw-offered = <b>{ $name }</b> propõe empate.
status-declined = { $name } recusou o empate.
prompt-choose = Escolha a peça.
prompt-move = O { $number } anda exatamente { $distance } { $distance ->
        [one] casa
       *[other] casas
    }.
prompt-stuck = O { $number } não anda: precisa de { $distance } { $distance ->
        [one] casa livre
       *[other] casas livres
    } em reta.
prompt-move-diagonal = O { $number } anda 1 casa na diagonal.
prompt-move-or-leap = O { $number } anda { $distance } em linha reta, ou salta { $distance } e 1 para o lado.
prompt-move-layers = O { $number } anda como qualquer uma das suas camadas.
prompt-no-move = O { $number } não tem para onde ir.
prompt-layer-or-move = Capture a camada { $number } { $method } ou mova.
prompt-layer-or-end = Capture a camada { $number } { $method } ou encerre a vez.
prompt-advance = Toque na peça que deve ocupar { $square }.
prompt-falls = Para capturar o { $number }, mova uma peça que não o ataca.
prompt-take-or-move = Capture o { $number } { $method } ou mova.
prompt-take-or-end = Capture o { $number } { $method } ou encerre.
prompt-demand-or-move = Exija resgate pela pirâmide ou mova.
prompt-demand-or-end = Exija resgate pela pirâmide ou encerre a vez.
prompt-name = Toque na peça que quer como resgate.
prompt-answer = Pague o resgate ou entregue a pirâmide.
prompt-triumph = Já pode formar um triunfo.
button-take = Capturar { $number }
button-take-layer = Capturar a camada { $number }
button-demand = Exigir resgate
button-end-turn = Encerrar vez
button-triumph = Triunfar
button-play-hint = Jogar { $turn }
button-send = Enviar jogada
button-send-game = Enviar o jogo
button-send-answer = Enviar resposta
button-send-result = Enviar resultado
button-accept-draw = Aceitar empate
button-decline = Recusar
button-next-skirmish = Próxima minipartida
button-next-level = Tentar o nível { $level }
button-whole-armies = Com todo o exército
button-take-side = Jogar como { $side }
did-move = { $name } moveu { $piece } de { $from } para { $to }.
did-capture = { $name } capturou o { $number } { $method }: { $sum }.
did-demand = { $name } atingiu a pirâmide { $method } ({ $sum }) e exigiu o { $ransom }.
did-pay = { $name } pagou o { $number } como resgate.
did-yield = { $name } entregou a pirâmide.
did-triumph = { $name } formou um triunfo.
did-undo = Desfeito: { $turns }.
end-wins = <b>{ $name } vence.</b>
end-captured = Objetivo alcançado: { $goal }.
end-triumph = { $name }: { $numbers }.
end-best = { $own ->
        [yes] A sua melhor captura
       *[no] A melhor captura
    }: o { $number } { $method }, { $sum }.
end-resigned = { $name } desistiu.
end-blockade = O lado { $side } ficou sem jogadas.
end-draw-agreed = <b>Empate</b>, por acordo.
end-repetition = <b>Empate:</b> a mesma posição pela terceira vez.
end-standstill = <b>Empate:</b> 100 movimentos simples seguidos.
refused-game-over = O jogo terminou.
refused-not-now = Não é a sua vez aqui.
refused-demand-open = Primeiro pague o resgate ou entregue a pirâmide.
refused-no-demand = Não foi exigido nenhum resgate.
refused-empty = Não há peça em { $square }.
refused-not-yours = A peça em { $square } é do outro lado.
refused-not-straight = As peças só andam por linhas ou colunas.
refused-distance = { $shape ->
        [circle] Um círculo
        [triangle] Um triângulo
        [square] Um quadrado
       *[pyramid] Uma pirâmide
    } anda exatamente { $distance } { $distance ->
        [one] casa
       *[other] casas
    }.
refused-blocked = A peça em { $square } está no caminho.
refused-occupied = Já há uma peça em { $square }.
refused-own-victim = A peça em { $square } é sua.
refused-capture = Você não pode capturar em { $square }.
refused-several = Mais de um movimento captura o { $number }. Escolha a casa.
refused-mover-idle = A peça movida não participa do ataque a { $square }.
refused-ransom-needed = Só uma camada superior é atingida: indique um resgate, como em xb2=d3.
refused-no-ransom = Para exigir resgate, é preciso atingir uma camada superior de uma pirâmide.
refused-only-ransom = Só a peça em { $square } pode ser exigida: ela tem o número da base.
refused-wrong-ransom = Em { $square } não há peça que possa ser exigida como resgate.
refused-common-victory = Esta vitória é obtida com prisioneiros, não com um triunfo.
refused-no-triumph = Ainda não é possível formar nenhuma progressão.
miss-obstructed = A peça em { $square } está no caminho do { $by }.
miss-gap = O { $by } precisa de { $needed } casas vazias no meio, e não { $gap }.
miss-sum = { $first } + { $second } dá { $sum }.
miss-reach = O { $by } deve estar a exatamente { $distance } { $distance ->
        [one] casa
       *[other] casas
    }, na linha ou na coluna.
miss-siege = Um cerco exige quatro lados, e não { $sides }.
miss-corners = Um cerco exige quatro cantos, e não { $corners }.
miss-product = { $by } × { $gap } dá { $product }.
miss-unthreatened = Nenhuma peça sua a ameaça.
hint = Dica
show-me = Mostre-me
hint-turn = <b>Tente { $turn }.</b>
hint-attack = <b>Ataque { $square } sem mover.</b>
hint-pay = <b>Pague o resgate.</b>
hint-yield = <b>Entregue a pirâmide.</b>
hint-wins = Vence o jogo.
hint-captures = Captura o { $number } { $method }: { $sum }.
hint-demands = Atinge a pirâmide { $method }: { $sum }.
hint-escapes = Salva o seu { $number }.
hint-threatens = Ameaça o { $number }.
hint-approaches = Aproxima-se do { $number }.
hint-prepares = Prepara um triunfo.
hint-stops = Impede um triunfo.
hint-parries = Defende de { $turn }, que venceria com certeza.
hint-only-defence = Com outra jogada, o inimigo tem vitória certa.
hint-forces = Leva à vitória, faça o inimigo o que fizer.
hint-cheaper = É a perda menor.
hint-advances = Faz você avançar.
hint-regroups = Mantém o seu exército em ordem.
threat = O { $number } em { $square } pode ser atingido { $method }: { $sum } ({ $turn }).
threat-layer = Uma camada da pirâmide em { $square } pode ser atingida { $method }: { $sum } ({ $turn }).
remark-seeking-hint = À procura de uma boa jogada…
remark-weighing-draw = A máquina avalia a proposta…
remark-draw-declined = A máquina recusa o empate. <b>Sua vez.</b>
remark-engine-failed = Não foi possível carregar o programa da máquina.
remark-branched = Este é agora um jogo à parte. O primeiro fica guardado.
turns = Jogadas
type-turn = Escrever jogada
undo = Desfazer
redo = Refazer
flip = Virar tabuleiro
flipped = O tabuleiro foi virado.
resign = Desistir
offer-draw = Propor empate
review-game = Analisar o jogo
multiplication = Tabuada
multiplication-about = { $gap ->
        [yes] Procure a sua peça à esquerda e as casas vazias no alto. Um produto marcado é o número de uma peça inimiga.
       *[no] Procure à esquerda o número menor, e no alto as casas de uma peça à outra, ambas incluídas. Um produto marcado é um número do outro exército.
    }
describe = A posição em palavras
describe-no-turn = Ainda não houve jogadas.
describe-pieces = { $side }: { $pieces }.
describe-no-threats = Nenhuma peça do lado { $side } está em perigo.
describe-moves = Movimentos: { $squares }.
describe-victims = Ao seu alcance: { $pieces }.
describe-target = { $square }{ $attacks ->
        [yes] {" "}com captura
       *[no] {""}
    }{ $exposed ->
        [yes] {" "}(em perigo)
       *[no] {""}
    }
ransom-title = A sua pirâmide foi atingida. O que prefere perder?
ransom-pay = <b>Pagar</b> o { $number }
ransom-yield = <b>Entregar</b> a pirâmide
ransom-then = Depois você faz uma jogada.
triumph-title = Um triunfo
progressions = Ao alcance
progressions-none = Já não é possível completar nenhuma progressão.
kind-arithmetic = aritmética
kind-geometric = geométrica
kind-harmonic = harmônica
kind-working = <i>{ $kind }:</i> { $working }
lack-capture = Capture o { $number } em { $square }.
lack-cross = Leve o { $number } de { $square } à metade inimiga.
lack-row = Alinhe as peças, com espaço para os prisioneiros.
how-move = <b>Mova</b> em linha reta, por casas vazias: o círculo anda { $circle }, o triângulo { $triangle }, o quadrado e a pirâmide { $square }.
how-march = <b>Mova</b> em linha reta, por casas vazias: o círculo anda { $circle }, o triângulo { $triangle }, o quadrado { $square }.
how-assault = <b>Assalto:</b> 8 × 2 = 16. Multiplique o seu número pelas casas vazias no meio, duas ou mais. Vale também na diagonal.
how-meeting = <b>Encontro:</b> o mesmo número, a exatamente um movimento de distância.
how-ambush = <b>Emboscada:</b> 4 + 8 = 12. Duas peças suas somam o número inimigo, e estão em lados opostos dele ou podem chegar lá.
how-turns-named = Você captura de onde está, movendo antes ou não. Toque na sua peça e depois no inimigo.
how-leap = <b>Mova:</b> um círculo 1 na diagonal, um triângulo 2 em linha reta, um quadrado 3. Esses dois também podem <b>saltar</b> sobre tudo: o mesmo e 1 para o lado.
how-assault-span = <b>Assalto:</b> 4 × 4 = 16. Conte em qualquer linha, incluindo as duas peças. Tanto faz qual é a menor.
how-meeting-march = <b>Encontro:</b> o mesmo número, a um passo de distância. Um salto não conta.
how-ambush-reach = <b>Emboscada:</b> 20 − 15 = 5. Duas peças suas poderiam andar até a inimiga, e dão o número dela com +, −, × ou ÷.
how-ambush-opposite = <b>Emboscada:</b> 4 + 8 = 12. Duas peças suas ficam em lados opostos da inimiga, e dão o número dela com +, −, × ou ÷.
how-turns-unasked = Depois do seu movimento, todas as suas capturas são automáticas.
how-siege-marches = <b>Cerco:</b> bloqueie os quatro caminhos dela.
how-prisoners-turned = Uma peça capturada é virada e luta por você a partir da sua última linha.
how-layers = Uma pirâmide perde a camada atingida, e cada camada conta como uma peça.
how-victory = <b>Para vencer:</b> { $goal }.
option-opponent = Adversário
option-game = Jogo
opponent-1 = Nível 1: noviço
opponent-2 = Nível 2: estudante
opponent-3 = Nível 3: bacharel
opponent-4 = Nível 4: mestre
opponent-5 = Nível 5: doutor
opponent-human = Dois jogadores, um aparelho
opponent-live = Colega, ao vivo
opponent-friend = Colega, por link
option-side = O seu lado
option-seating = Vocês ficam
seating-beside = Lado a lado
seating-opposite = Frente a frente
option-rules = Regras
rules-renaissance = Passos curtos
rules-smith-eaton = Smith & Eaton
rules-fulke = Lever & Fulke
rules-modern = Moderno
game-smith-eaton = O jogo de 1911
game-renaissance = { rules-renaissance }
game-fulke = O jogo de Lever & Fulke
game-modern = O jogo moderno e rápido
game-short = Jogo curto
game-full = Jogo completo
rules-smith-eaton-about = As regras de Smith & Eaton: movimentos retos, paciência e um resgate pela pirâmide.
rules-renaissance-about = A nossa variante do jogo de Smith & Eaton, com passos de 1, 2 e 3 casas.
rules-fulke-about = Segundo o livro de 1563: saltos, capturas com +, −, × e ÷, e prisioneiros que mudam de lado.
rules-modern-about = O mais animado, como se joga hoje on-line: saltos e capturas automáticas.
option-position = Exércitos
position-start = Afastados
position-forward = Mais ao centro
position-own = Posição personalizada
option-name = Nome do lado { $side }
figure-value = Pontos
figure-count = Peças
figure-digits = Dígitos
battle-length = Cerca de { $minutes } min.
battle-surveyed = Quando o nível 1 joga contra si mesmo, dura cerca de { $turns } jogadas e Par marca { $percent } %.
battle-own-position = O jogo começa em uma posição personalizada. Peças no tabuleiro: { $count }.
terms-weaker = Nestas condições, { $side } é muito mais fraco.
terms-score = Entre noviços do computador, fez { $percent } %.
terms-forced = Nestas condições, { $side } pode forçar a vitória.
terms-fair = Condições justas

## Leaps, layers and turned pieces

piece-layer = camada { $number }
piece-turned = { $piece } (peça virada, antes do lado { $side })

sum-difference = <i>{ $first } − { $second } = { $number }</i>
sum-quotient = <i>{ $first } ÷ { $second } = { $number }</i>
sum-siege-edge = quatro lados, contando a borda
sum-siege-corners = quatro cantos
sum-siege-corners-edge = quatro cantos, contando a borda
sum-siege-marches = quatro caminhos fechados

did-leap = { $name } saltou com { $piece } de { $from } para { $to }.
did-take-layer = { $name } capturou a camada { $number } da pirâmide { $method }: { $sum }.
did-fell-pyramid = O { $number } era uma pirâmide: as suas { $count } camadas contam como { $count } peças.
did-haul = { $name } capturou { $captures }.
haul-one = { $layer ->
        [yes] a camada { $number }
       *[no] o { $number }
    } ({ $sum })
replay = Ver de novo
did-turn = A peça é virada e luta pelo lado { $side } a partir de { $square }.
did-turn-back = A peça é desvirada e volta ao lado { $side } em { $square }.
hint-takes-layer = Captura a camada { $number } da pirâmide { $method }: { $sum }.

refused-diagonal = Esta peça anda exatamente { $distance } na diagonal.
refused-march-or-leap = Esta peça anda { $distance } por linha ou coluna, ou salta { $distance } num sentido e 1 para o lado.
refused-layer-move = Uma pirâmide anda como as camadas que ainda tem, e nenhuma delas anda assim.
refused-unasked = Nestas regras as capturas acontecem sozinhas. Indique só o movimento.
refused-ransom-unknown = Nestas regras não há resgate.
refused-must-advance = Para capturar em { $square }, leve uma das peças atacantes para essa casa.
refused-must-stay = Num cerco, ou contra uma pirâmide, nenhuma peça vai para { $square }.
refused-after-leap = Depois de um salto, só se pode capturar em { $square } por cerco.
refused-pyramid-stands = Antes de um triunfo, é preciso capturar a pirâmide em { $square }.
miss-span = O { $by } precisa de uma linha de { $needed } casas, contando as duas pontas, e não { $span }.
miss-operation = { $first } e { $second } não dão o número dela com +, −, × ou ÷.
miss-march = O { $by } deve estar onde pudesse andar até ela. Um salto não conta.
miss-line = O { $by } deve estar em linha com ela, exatamente à distância que anda.
miss-alone = O { $by } a alcança, mas tem outro número e precisa de uma segunda peça.

bad-out-of-place = { $piece } está fora do lugar: uma camada é sempre prisioneira, e uma peça virada nunca é.
bad-bare-pyramid = A pirâmide do lado { $side } está no tabuleiro sem nenhuma camada.
bad-fit = A posição não serve para as regras “{ $rules }”.
misfit-layer = Nelas as pirâmides não perdem camadas, mas { $piece } é prisioneira.
misfit-pyramid = Nelas uma pirâmide capturada é anotada pelas camadas, e não como { $piece }.
misfit-turned = Nelas os prisioneiros não mudam de lado, mas { $piece } mudou.
misfit-held = Nelas os prisioneiros mudam de lado, mas { $piece } está fora do tabuleiro.

## The coach

coach = Treinador
coach-marks = Mostra
coach-find = Deixa-me procurar
coach-none = Desligado
coach-marks-about = O treinador marca capturas e perigos. Toque numa peça para ver o que ela pode capturar e o que pode capturá-la.
coach-find-about = O treinador avisa quando você pode capturar ou está em perigo. Só mostra onde se você pedir.
coach-none-about = Você encontra sozinho todas as capturas e os perigos.
coach-steps-back = { $says ->
        [yes] <b>Agora é você quem procura.</b> O treinador só avisa se há uma captura ou um perigo.
       *[no] <b>Agora você joga sem treinador.</b>
    } Toque no olho para mudar.
find-capture = Há uma captura para achar.
find-danger = Uma peça está em perigo.
coach-fatal = Aja agora, ou você perde.
coach-danger = { $count ->
        [one] O seu { $numbers } está
       *[other] Os seus { $numbers } estão
    } em perigo.
coach-dangers = { $count } peças suas estão em perigo.
coach-chance = { $count ->
        [one] O seu { $numbers } pode
       *[other] Os seus { $numbers } podem
    } capturar.
coach-chances = { $count } peças suas podem capturar.
way-own = { $count ->
        [one] O seu { $attackers } captura
       *[other] Os seus { $attackers } capturam
    } { $victim } a partir de { $posts }: { $sum }.
way-enemy = { $count ->
        [one] O { $attackers } inimigo captura
       *[other] Os { $attackers } inimigos capturam
    } { $victim } a partir de { $posts }: { $sum }.
way-piece = { $own ->
        [yes] o seu
       *[no] o
    } { $number }
way-layer = { $own ->
        [yes] a sua camada
       *[no] a camada
    } { $number }
way-by-layer = { $number } (com a camada { $layer })
way-standing = { $own ->
        [yes] Mova outra peça para capturá-lo.
       *[no] Ele é capturado após o próximo lance inimigo.
    }
way-at-once = { $own ->
        [yes] Basta uma jogada.
       *[no] Pode ser já na vez dele.
    }
way-one-turn = Para isso basta uma jogada.
way-blocked = Mas a linha ainda não está livre.
way-moves = { $count ->
        [one] Falta { $count } movimento
       *[other] Faltam { $count } movimentos
    }.
way-none = O { $number } não está perto de capturar nem de ser capturado.
way-next = Modo { $shown } de { $count }
guide-captor = Para vencer: { $goal }. <b>Toque no seu { $number }:</b> a estrela indica que ele pode capturar.
guide-move = A captura é por cálculo. <b>Vá para a cópia clara</b> da sua peça: de lá, a conta dá { $number }.
guide-take = <b>Toque no { $number } marcado</b> para capturá-lo.
guide-seek = <b>Toque numa peça sua</b> para ver quem ela captura, e leve-a até a sua cópia pálida.
guide-escape = { $held ->
        [yes] <b>Leve-o para um lugar seguro:</b> um contorno sem “!”.
       *[no] O “!” indica perigo. <b>Toque no seu { $number }</b> para ver por quê.
    }
guide-done = <b>Muito bem.</b> Toque em qualquer peça para ver como ela captura ou cai. Para vencer: { $goal }.
invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>Alguém</b>
    } convida você para a Rithmomachia, a batalha dos números (regras: { $rules }). Você joga com <b>{ $side }</b>, o exército { $dark ->
        [yes] escuro
       *[no] claro
    }. Para vencer: { $goal }.
button-guide = Mostre-me como

## The dialogs of the two games

key-gain = Mova para cá e capture o 16
key-danger = Em perigo, ou ficaria ao mover para cá
key-post = Onde uma peça deve ficar para capturar
key-turned = Um prisioneiro que mudou de lado
resign-sure = { $name } desiste deste jogo?
new-game-keeps = O jogo em curso fica guardado em “Meus jogos”.
progressions-about = { $turns ->
        [yes] Capture primeiro a pirâmide inimiga. Depois alinhe as suas peças, viradas ou não, na metade inimiga. Toque numa progressão para marcar as peças.
       *[no] A fila fica na metade inimiga, numa linha, coluna ou diagonal. Os prisioneiros preenchem as casas vazias; é preciso pelo menos um, e uma peça sua. Toque numa progressão para marcar as peças dela.
    }
share-about = O link contém o jogo inteiro, incluindo os nomes. Cole-o numa mensagem; quem o abrir pode continuar a jogar.
share-from-disk = Esta cópia é um arquivo no seu dispositivo, e nenhum link leva a ela. Envie o texto abaixo: ele abre como registro em qualquer cópia do Cloister.
share-copy-record = Copiar registro
battle-keys = No tabuleiro, as setas movem, Enter escolhe e Esc solta. Um leitor de tela anuncia as suas peças com P, as do inimigo com E, as ameaças com T, os movimentos da peça escolhida com M e a última jogada com L.
describe-last = A última jogada
describe-danger = Ameaças
describe-armies = Os exércitos
score-about = Cada virtude vale as suas pintas. 16 + 5 = 21 é uma união, que vale o dobro da maior: 32.

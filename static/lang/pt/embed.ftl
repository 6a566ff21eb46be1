### Model-translated from ../en/.

embed-heading = Ponha o Cloister no seu site ou na sua tela
embed-place = Onde vai ficar
embed-place-page = Numa página web
embed-place-gallery = Numa tela de museu
embed-show = O que mostrar
embed-first-battle = Rithmomachia: primeiro jogo
embed-battle = Rithmomachia: exércitos completos
embed-square = Ludus Regularis, com dados
embed-round = Ludus Regularis, com o ponteiro
embed-home = O início, com os três tabuleiros
embed-lesson = Uma lição
embed-which-lesson = Lição
embed-daily = { daily-title }
embed-game-options = Opções do jogo
embed-visitors-language = Automático
embed-preview = Pré-visualização
embed-no-code = Não há nada para copiar até que isso seja corrigido.

## Um quadro numa página web

embed-about = Copie o código e cole-o onde o editor da sua página aceitar HTML.
embed-frame-options = Tamanho, idioma e cores
embed-width = Largura em pixels
embed-full-width = largura total
embed-height = Altura em pixels
embed-bad-field = { $field }: { $cause }
embed-bad-width = “{ $text }” não é um número inteiro de { $least } a { $most } nem uma porcentagem como 100%.
embed-too-low = Num celular, este quadro é pequeno demais para o tabuleiro. Dê-lhe pelo menos { $least } pixels de altura.
embed-title = Título, para leitores de tela
embed-slot = Um nome para este quadro, se a página tiver dois iguais
embed-code = Código
embed-copy = Copiar o código
embed-local = Este código só funciona neste computador. Para que outros o vejam, ponha o Cloister num servidor web e abra lá esta página.

## Uma tela de museu

embed-gallery-about = Abra o endereço no modo quiosque do navegador. Nenhum link leva para fora do Cloister. Quando os visitantes se vão, ele os esquece e mostra um jogo automático.
embed-gallery-options = Tempo de espera, idioma e páginas
embed-idle = Segundos sem toque
embed-pages = Páginas que os visitantes podem abrir
embed-counts = Contar visitas
embed-counts-off = Não
embed-counts-on = Sim
embed-counts-about = Os totais ficam no computador da tela. Para lê-los, abra lá este endereço, no mesmo navegador.
embed-no-friend = Uma tela de exposição não pode enviar links. Escolha outro adversário nas opções do jogo.
embed-start-closed = A tela começaria numa página que os visitantes não podem abrir. Permita essa página ou mostre outra.
embed-address = Endereço para a tela
embed-copy-address = Copiar endereço
embed-page-ludus = Ludus Regularis
embed-page-rithmomachia = Rithmomachia
embed-page-games = Meus jogos
embed-page-learn = Lições
embed-page-puzzles = Desafios
embed-page-daily = O desafio do dia
embed-page-study = { further-study }
embed-page-numbers = Os números
embed-page-odds = As chances
embed-page-virtues = As virtudes
embed-page-history = História
embed-page-teach = Para professores
embed-page-homework = Dever de casa

## O arquivo único

embed-single = Um arquivo, funciona offline
embed-single-about = O Cloister inteiro cabe num só arquivo, para uma plataforma de ensino, um pen drive ou um e-mail.
embed-single-this = Este arquivo é o Cloister inteiro. Copie-o para uma plataforma de ensino, um pen drive ou um e-mail.
embed-download = Baixar cloister.html

## A host’s own edition

edition-heading = A sua própria edição
edition-about = Um arquivo dá ao Cloister o seu título, logotipo, cores, objetos e idiomas.
edition-make = Criar a sua edição
edition-change = Alterar esta edição
edition-field-title = Título da edição
edition-field-tagline = Subtítulo
edition-field-introduction = Texto de introdução, na página inicial
edition-field-credit = Linha de crédito
edition-field-contact = Contato, como um e-mail
edition-field-address = Endereço do seu site (https://…), para os buscadores
edition-choose-logo = Escolher um logotipo
edition-remove = Remover
edition-picture-limit = PNG, JPEG, WebP, AVIF, GIF ou SVG, até { $most } KB. Um JPEG ou PNG maior é reduzido.
edition-colour-paper = Papel
edition-colour-ink = Tinta
edition-colour-accent = Destaque
edition-colour-even = Exército par
edition-colour-odd = Exército ímpar
edition-pick = Escolher uma cor: { $role }
edition-objects = Os seus objetos
edition-objects-about = Aparecem até { $most } na página de história e enquanto uma tela de museu espera.
edition-add-object = Adicionar a imagem de um objeto
edition-change-picture = Trocar a imagem
edition-field-caption = Legenda
edition-field-shelfmark = Cota
edition-field-description = Descrição (texto alternativo)
edition-languages = Idiomas e traduções
edition-offered = Idiomas oferecidos
edition-translate-about = Um arquivo de mensagens corrige um dos nossos idiomas ou acrescenta um seu. Basta conter as mensagens que você alterar.
edition-download-english = Baixar as mensagens em inglês
edition-field-code = Código de idioma, como nl
edition-add-messages = Adicionar um arquivo .ftl
edition-translated = { $language }, de { $file }: { $text }
edition-preview = Pré-visualização da sua edição
edition-upload = Baixe abaixo o seu site inteiro. Se você já hospeda o Cloister, pode também pôr estes arquivos ao lado de index.html: { $files }
edition-download-all = Baixar todos (.zip)
edition-download = Baixar cloister.json
edition-download-single = Baixar cloister.html com a sua edição
edition-no-download = Não há nada para baixar até que o erro acima seja corrigido.
edition-discard = Descartar as alterações
edition-undo-discard = Recuperar as minhas alterações
edition-single-failed = Não foi possível obter cloister.html. Verifique a conexão e se o arquivo está no servidor.

## What may be amiss with one

edition-refused = A edição deste site tem um erro, por isso os visitantes veem a comum.
edition-fault = { $file }, linha { $line }: { $cause }
edition-bad-json = Isto não é JSON ({ $detail }). Confira vírgulas, aspas e chaves aqui e na linha anterior.
edition-bad-shape = Aqui se espera outra coisa ({ $detail }).
edition-bad-fluent = A mensagem que começa aqui não é Fluent ({ $detail }).
edition-long-message = A mensagem que começa aqui tem mais de { $most } KB ou mais de { $brackets } chaves e parênteses.
edition-encoding = Salve o arquivo como UTF-8.
edition-newer = É para um Cloister mais recente (formato { $version }).
edition-too-large = { $file } tem mais de { $most } KB.
edition-too-long = “{ $text }” tem mais de { $most } caracteres.
edition-too-many = “{ $key }” admite no máximo { $most } entradas.
edition-same-number = Dois objetos têm o número { $number }.
edition-no-path = “{ $key }” deve indicar um arquivo.
edition-bad-path = “{ $text }” não é um caminho do seu próprio site, como fotos/logo.png.
edition-bad-colour = { $role }: “{ $text }” não é uma cor como #1f3a80.
edition-bad-code = “{ $text }” não é um código de idioma como nl ou pt-PT.
edition-no-language = “{ $text }” não é um dos nossos idiomas nem tem arquivo de mensagens.
edition-missing = { $file } não foi encontrado.
edition-not-picture = { $file } não é uma imagem que os navegadores mostrem.
edition-bad-svg = Um SVG deve ser XML válido, com xmlns="http://www.w3.org/2000/svg".
edition-left-out = Fica de fora.
edition-undescribed = { $file } não tem descrição (texto alternativo).
edition-unknown-key = A chave “{ $key }” é desconhecida e é ignorada.
edition-unknown-ids = Esta versão não conhece estas mensagens de { $file } e as ignora: { $ids }
edition-unusable = A mensagem { $id } de { $file } é ignorada.
edition-unknown-name = “{ $text }” é desconhecido ali.
edition-endless = Ela remete a si mesma, ou soma mais de { $most } KB ou { $placeables } partes entre chaves.
edition-digits = Um dos seus números tem ou pede mais de { $most } algarismos.
edition-contrast = Pouco contraste entre { $first } e { $second }: { $ratio } para 1, quando é preciso { $least }.
edition-live = Jogo ao vivo
edition-field-relay = Retransmissor: o endereço do seu broker MQTT
edition-relay-about = Começa com wss://. Sem ele, o jogo ao vivo não é oferecido.
edition-field-username = Usuário, se o broker pedir
edition-field-password = Senha
edition-login-about = Qualquer pessoa pode lê-los no seu site, então crie um acesso que não sirva para mais nada.
edition-bad-relay = O retransmissor “{ $text }” deve começar com wss://, ws:// ou /.
edition-insecure-relay = Os navegadores bloqueiam o retransmissor “{ $text }” num site https://, por isso o jogo ao vivo não é oferecido ali. Use um que comece com wss://.
edition-bad-address = O endereço “{ $text }” deve começar com https:// ou http:// e não ter #.

update-needed = O Cloister foi atualizado, e esta página precisa ser recarregada. Os jogos guardados são mantidos.

## The whole site

site-heading = O seu próprio site
site-about = Um zip contém o Cloister inteiro, com a sua edição, se você fez uma. Descompacte e envie os arquivos para qualquer pasta do seu servidor.
site-has-edition = Este site tem uma edição, com o nome e os ajustes de quem o hospeda. Se não for a sua, baixe o site sem ela.
site-download = Baixar o seu site
site-download-plain = Baixar sem esta edição
site-packing = Criando o seu site. Pode levar um minuto…
site-packed = Pronto. Procure cloister-site.zip nos seus downloads.
site-failed = Não foi possível criar o site ({ $detail }). Verifique a conexão e se este servidor tem todos os arquivos do Cloister.
embed-uncompressed = Este servidor envia o Cloister sem compressão, por isso a primeira visita demora cerca de três vezes mais. Peça para ativar gzip ou Brotli, também para arquivos .wasm.

## A gallery screen’s totals

visits-title = Visitas a esta tela
visits-none = Este navegador não contou nenhuma visita. Uma tela de exposição as conta se o endereço dela tiver counts=1. Abra esta página no computador dela, no mesmo navegador.
visits-staff = Os totais são para a equipe. Abra este endereço sem “kiosk” para lê-los.
visits-in-all = Visitas desde { $day }: <b>{ $count }</b>. Duração média: <b>{ $minutes } min</b>.
visits-download = Baixar como CSV
visits-visits = Visitas
visits-day = Dia
visits-minutes = Média, min
visits-length = Duração
visits-under-1-minute = Menos de 1 minuto
visits-1-to-5-minutes = De 1 a 5 minutos
visits-5-to-15-minutes = De 5 a 15 minutos
visits-over-15-minutes = Mais de 15 minutos
visits-played = Jogo
visits-square = { home-square }
visits-round = { home-round }
visits-battle = { home-battle }
visits-exercises = Lições ou problemas
visits-method = Uma visita dura do primeiro toque ao último e termina quando a tela recomeça. Pessoas que vêm logo uma após a outra contam como uma. Um tabuleiro conta quando se faz uma jogada nele, e o idioma é o último usado. A tabela mostra até { $days } dias; o arquivo tem todos.

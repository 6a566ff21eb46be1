### Model-translated from ../en/.

embed-heading = Ponha o Cloister no seu site ou na sua tela
embed-place = Onde vai ficar
embed-place-page = Numa página web
embed-place-gallery = Numa tela de museu
embed-show = O que mostrar
embed-square = Ludus Regularis, com dados
embed-round = Ludus Regularis, com o ponteiro
embed-home = O início, com os três tabuleiros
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
embed-no-friend = Uma tela de exposição não pode enviar links. Escolha outro adversário nas opções do jogo.
embed-start-closed = A tela começaria numa página que os visitantes não podem abrir. Permita essa página ou mostre outra.
embed-address = Endereço para a tela
embed-copy-address = Copiar endereço
embed-page-ludus = Ludus Regularis
embed-page-rithmomachia = Rithmomachia
embed-page-games = Meus jogos
embed-page-learn = Lições
embed-page-puzzles = Desafios
embed-page-editor = Editor de posições
embed-page-review = Análise do jogo
embed-page-numbers = Os números
embed-page-odds = As chances
embed-page-virtues = As virtudes
embed-page-history = História
embed-page-teach = Para professores

## O arquivo único

embed-single = Um arquivo, sem rede
embed-single-about = O Cloister inteiro cabe num só arquivo, para uma plataforma de ensino, um pen drive ou um e-mail.
embed-single-this = Este arquivo é o Cloister inteiro. Copie-o para uma plataforma de ensino, um pen drive ou um e-mail.
embed-download = Baixar cloister.html

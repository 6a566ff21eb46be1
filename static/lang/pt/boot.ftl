### Model-translated from ../en/.

boot-loading = Carregando…
boot-slow = Está demorando. Se nada acontecer, o download falhou ou este site bloqueia o script do Cloister. Verifique a conexão e recarregue a página.
boot-no-wasm = O Cloister precisa de WebAssembly, que aqui está ausente, desativado ou proibido.
boot-old = Este navegador é muito antigo: falta-lhe um recurso de WebAssembly ou CSS de que o Cloister precisa.
boot-download = Não foi possível baixar o Cloister. Verifique a conexão e recarregue.
boot-damaged = Este navegador não conseguiu ler o WebAssembly do Cloister. O download pode estar danificado.
boot-panic = Ocorreu um erro e o Cloister parou. Recarregue para continuar a partir da última jogada guardada.
boot-browsers = Funciona no Chrome e no Edge 105, no Firefox 121, no Safari 16.4 e em versões mais recentes.
boot-reload = Recarregar

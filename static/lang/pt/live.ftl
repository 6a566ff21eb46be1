live-title = Partida ao vivo
live-room = Jogadores e link
live-your-turn = ● Sua vez · { $title }
live-seeking = Procurando a partida…
live-empty = O servidor não tem esta partida. Talvez ela tenha acabado. Se não, aparecerá aqui quando alguém que joga abri-la de novo.
live-bad-link = Este convite está incompleto ou danificado. Peça de novo o link inteiro.
live-bad-turns = As jogadas deste link estão incompletas ou danificadas. Peça o link inteiro de novo.
live-bad-terms = Não é possível jogar ao vivo com estes ajustes.
live-version = Esta partida exige a versão { $version } do jogo ao vivo. Atualize o Cloister e recarregue.
live-no-relay = O jogo ao vivo não é oferecido aqui.
live-went-by-links = Esta partida agora segue por links. Para voltar ao vivo, abra Opções.
live-unreachable = Sem conexão. Tentando de novo…
live-refused = O servidor recusa este site. Avise quem cuida dele.
live-sending = { $turn ->
        [yes] Enviando sua jogada…
       *[no] Enviando…
    }
live-unsent = { $turn ->
        [yes] Sua jogada ainda não foi enviada.
       *[no] Ainda não enviado.
    }
live-sent = Sua jogada foi enviada.
live-forgotten = O servidor tinha perdido esta partida. Envie um link a { $name }, caso falte uma jogada.
live-restored = O servidor tinha perdido esta partida.
live-send-link = Enviar por link
live-remind = Enviar um lembrete
live-send-told = Envie este link à outra pessoa. Ele a traz de volta a esta partida e leva sua jogada, mesmo sem o servidor.
live-turns-link = Link com sua jogada
live-done = Pronto
live-leave = Parar de jogar ao vivo
live-leave-sure = Seguir por links? Você terá de enviar um link após cada jogada, e ninguém as verá ao vivo. Dá para voltar em Opções.
live-by-links = Seguir por links
live-back = Voltar ao vivo
live-overtaken = Alguém saiu da partida ao vivo e continuou por link. Siga por links para acompanhar. Se você seguir ao vivo, essas jogadas ficam à parte em Meus jogos.
live-stay = Seguir ao vivo
live-too-long = Esta partida está ficando longa demais para jogar ao vivo.
live-link = Link do convite
live-qr = Código QR do link
live-no-qr = Não foi possível criar o código QR. O link funciona.
live-link-watches = Quem mais abrir este link poderá assistir.
live-local = Só este computador consegue abrir esse endereço.
live-name = Seu nome
live-name-taken = Alguém nesta partida já tem esse nome.
live-join = Entrar
live-seat-taken = Outra pessoa entrou pouco antes, então você está assistindo.
live-seat-unsaved = Este navegador não consegue guardar seu lugar. Em “Jogadores e link”, escolha “Continuar em outro dispositivo” e guarde esse link.
live-move = Continuar em outro dispositivo
live-move-told = Leia este código ou abra o link no seu outro dispositivo. <b>Não o compartilhe:</b> quem o tiver pode agir por você.
live-private-link = Seu link privado
live-has-seat = Este navegador já tem outro lugar nesta partida, e fica com ele.
live-own-link = Fui eu que enviei este link
live-claim = Recuperar meu lugar
live-claim-which = <b>Quem é você?</b>
live-claim-sure = { $opener ->
        [yes] <b>Foi você quem abriu esta partida?</b> Então o link é para os outros entrarem.
       *[no] <b>Você é { $name }, que já está nesta partida?</b>
    }
live-claim-told = Seu lugar está no navegador em que você começou. Você pode pedi-lo aqui também.
live-claim-yes = Sim, pedir meu lugar
live-not-me = Não, sou outra pessoa
live-send = Envie este link ou mostre o código. A partida começa quando a outra pessoa entrar.
live-gather = Envie este link ou mostre o código. Comece quando todos chegarem: jogam até 30.
live-await-start = Você tem um lugar. A partida começa quando quem a abriu decidir.
live-start-without = Começar já: { $name } está ausente
live-by-rounds = Jogar 10 rodadas em vez disso
live-next-begun = Há uma nova partida.
live-next = Ir para a nova
live-table-invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>Alguém</b>
    } convida você para o Ludus Regularis, o jogo das virtudes, { $spins ->
        [yes] com o ponteiro
       *[no] com dados
    }.
live-gathering = A partida ainda não começou.
live-show = Convite
live-asking = Você pediu o lugar de { $name }. Outro jogador, ou seu primeiro navegador, precisa permitir.
live-not-admitted = Esse lugar lhe foi negado. Você está assistindo.
live-seat-asked = { $you ->
        [yes] Outro navegador pede seu lugar. Só permita se for você.
       *[no] Alguém pede para jogar como <b>{ $name }</b> em outro navegador. Só permita se souber que é verdade.
    }
live-seat-shared = Outro navegador foi autorizado a jogar no seu lugar.
live-was-me = Sou eu
live-shut-out = Bloquear
live-watching = Você está assistindo.
live-full = Todos os lugares estão ocupados.
live-removed = Seu lugar foi retirado.
live-presence = { $here ->
        [yes] aqui
       *[no] ausente
    }
live-this-device = você
live-away = { $name } está ausente.
live-idle = Todos esperam por { $name }.
live-stood-in = o computador joga
live-stands-in = O computador joga por você.
live-stand-in = Deixar o computador jogar
live-return = Retomar meu lugar
live-remove = Remover
live-remove-sure = Remover { $name }? Dá para desfazer na mesma lista.
live-remove-throws = Remover, com os lançamentos ({ $count })
live-remove-only = Remover e manter os lançamentos
live-is-removed = fora
live-restore = Trazer de volta
live-nameless = Sem nome
live-about = { $deed }: { $name }
live-back-asked = <b>{ $name }</b> pede para desfazer a jogada.
live-allow = Permitir
live-back-waiting = Você pediu para desfazer a jogada.
live-back-declined = { $name } não aceita desfazer.
live-draw-waiting = Você propôs empate.
live-rematch = Revanche
live-rematch-asked = { $name } propõe revanche, trocando de lado.
live-rematch-waiting = Você propôs revanche.
live-rematch-declined = { $name } recusou a revanche.
live-class-scan = Leia o código para entrar. Até 40 podem lançar ao mesmo tempo.
live-class-invitation = Convidam você a lançar três dados com a turma. Cada lançamento entra no gráfico. Seu nome não é pedido.
live-class-here = { $count ->
        [one] <b>{ $count }</b> estudante aqui.
       *[other] <b>{ $count }</b> estudantes aqui.
    }
live-class-throws = { $count ->
        [one] <b>{ $count }</b> lançamento até agora.
       *[other] <b>{ $count }</b> lançamentos até agora.
    }
live-class-awaited = Ainda faltam <b>{ $count }</b>, que chegam quando os estudantes reabrirem a página.
live-own-number = Você é o número { $number }.
live-own-count = Seus lançamentos: <b>{ $count }</b>.
live-own-unsent = Ainda não enviados: { $count }.
live-teacher-away = O professor não está conectado. Seus lançamentos ficam guardados.
live-most-rolls = Você chegou ao limite de lançamentos deste gráfico.
live-pupil = Número { $number }
live-pupils = Estudantes
live-paused = <b>Em pausa.</b>
live-pause = { $paused ->
        [yes] Continuar
       *[no] Pausar
    }
live-clear = Limpar
live-clear-sure = Limpar o gráfico? Seus lançamentos ({ $count }) não poderão ser recuperados.
live-download = Baixar os lançamentos
live-new-class = Começar outra turma
live-by-virtue = Resultados por virtude
caption-class = Os lançamentos da turma por pontos

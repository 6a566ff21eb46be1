### The list of saved games, and the file that keeps all that is stored.

games-about = Cada jogo é guardado neste navegador após cada jogada.
games-none = Ainda não há jogos. Cada um é guardado neste navegador desde a primeira jogada.
games-state = { $count } { $count ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    } · { $when }
games-resume = Retomar
games-look = Rever
games-delete = Apagar
games-unreadable = Um jogo que não é possível abrir
games-level = { $players } · { $level }
games-rules = { $game } · { $rules }
games-live = { $players } · ao vivo
games-unsent = <b>Sua jogada ainda não foi enviada.</b> Abra a partida para enviá-la.
games-rematch = Há uma revanche proposta.
games-deleted = Apagado.
games-seat-deleted = Apagada, com o seu lugar.
games-more = Mostrar mais (restam { $count })
new-game-reset = Desfazer as mudanças
ladder = A escada
ladder-about = Vença um nível para subir ao seguinte. Conta todo jogo contra o computador com os exércitos completos, em quaisquer condições.
ladder-won = Vitórias
ladder-drawn = Empates
ladder-lost = Derrotas
ladder-unaided = Vitórias sem ajuda
ladder-unaided-about = Ajuda são as marcas do treinador, uma dica ou Desfazer.
games-keeping = Neste dispositivo
games-keeping-about = Seus jogos, seu progresso e seus ajustes ficam só neste navegador. Um arquivo guarda tudo, ou leva tudo a outro dispositivo. Não o compartilhe: ele contém seus lugares nas partidas ao vivo.
games-download-all = Baixar tudo
games-restore = Restaurar de um arquivo
games-clear = Limpar este dispositivo
games-cleared = Os jogos, o progresso e os ajustes foram apagados.
games-restored = Restaurado. Jogos: { $count }.
games-no-room = Não foi possível guardar tudo, porque o armazenamento deste navegador está cheio ou bloqueado. Jogos guardados: { $count }. Guarde o arquivo e apague alguns jogos para abrir espaço.
games-not-restored = Este arquivo não pode ser restaurado.
bad-backup = Ele não veio de “Baixar tudo”, ou está danificado.
bad-backup-large = Ele tem mais de 32 MB.

### The list of saved games, and the file that keeps all that is stored.

games-about = Cada partida se guarda en este navegador después de cada turno.
games-none = Aún no hay partidas. Cada una se guarda en este navegador desde el primer turno.
games-state = { $count } { $count ->
        [one] turno
       *[other] turnos
    } · { $when }
games-resume = Seguir
games-look = Repasar
games-delete = Borrar
games-unreadable = Una partida que no se puede abrir
games-level = { $players } · { $level }
games-rules = { $game } · { $rules }
games-live = { $players } · en directo
games-unsent = <b>Tu jugada aún no se ha enviado.</b> Abre la partida para enviarla.
games-rematch = Hay una revancha ofrecida.
games-deleted = Borrada.
games-seat-deleted = Borrada, con tu sitio.
games-more = Mostrar más (quedan { $count })
new-game-reset = Deshacer mis cambios
ladder = La escalera
ladder-about = Vence a un nivel para subir al siguiente. Cuenta toda partida contra el ordenador con los ejércitos completos, en cualquier condición.
ladder-won = Ganadas
ladder-drawn = Tablas
ladder-lost = Perdidas
ladder-unaided = Ganadas sin ayuda
ladder-unaided-about = Ayuda son las marcas del entrenador, una pista o Deshacer.
games-keeping = En este dispositivo
games-keeping-about = Tus partidas, tu progreso y tus ajustes están solo en este navegador. Un archivo lo guarda todo, o lo lleva a otro dispositivo. No lo compartas: contiene tus sitios en las partidas en directo.
games-download-all = Descargar todo
games-restore = Restaurar un archivo
games-clear = Vaciar este dispositivo
games-cleared = Se han borrado las partidas, el progreso y los ajustes.
games-restored = Restaurado. Partidas: { $count }.
games-no-room = No se pudo guardar todo, porque el almacenamiento de este navegador está lleno o bloqueado. Partidas guardadas: { $count }. Conserva el archivo y borra algunas partidas para hacer sitio.
games-not-restored = Este archivo no se puede restaurar.
bad-backup = No procede de «Descargar todo», o está dañado.
bad-backup-large = Ocupa más de 32 MB.

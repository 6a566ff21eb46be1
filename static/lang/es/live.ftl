live-title = Partida en directo
live-room = Jugadores y enlace
live-your-turn = ● Te toca · { $title }
live-seeking = Buscando la partida…
live-empty = El servidor no tiene esta partida. Quizá haya terminado. Si no, aparecerá aquí cuando alguien que juega vuelva a abrirla.
live-bad-link = Esta invitación está incompleta o dañada. Pide de nuevo el enlace entero.
live-bad-turns = Las jugadas de este enlace están incompletas o dañadas. Pide de nuevo el enlace entero.
live-bad-terms = Con estos ajustes no se puede jugar en directo.
live-version = Esta partida necesita la versión { $version } del juego en directo. Actualiza Cloister y recarga.
live-no-relay = Aquí no se ofrece el juego en directo.
live-went-by-links = Esta partida sigue ahora por enlaces. Para volver al directo, abre Opciones.
live-unreachable = Sin conexión. Reintentando…
live-refused = El servidor rechaza este sitio. Avisa a quien lo gestiona.
live-sending = { $turn ->
        [yes] Enviando tu jugada…
       *[no] Enviando…
    }
live-unsent = { $turn ->
        [yes] Tu jugada aún no se ha enviado.
       *[no] Aún no se ha enviado.
    }
live-sent = Tu jugada se ha enviado.
live-forgotten = El servidor había perdido esta partida. Envía un enlace a { $name }, por si falta una jugada.
live-restored = El servidor había perdido esta partida.
live-send-link = Enviar por enlace
live-remind = Enviar un aviso
live-send-told = Envía este enlace a la otra persona. La trae de vuelta a esta partida y lleva tu jugada aunque el servidor no funcione.
live-turns-link = Enlace con tu jugada
live-done = Listo
live-leave = Dejar el directo
live-leave-sure = ¿Seguir por enlaces? Tendrás que enviar un enlace tras cada jugada, y nadie las verá en directo. Puedes volver desde Opciones.
live-by-links = Seguir por enlaces
live-back = Volver al directo
live-overtaken = Alguien ha dejado el directo y ha seguido jugando por enlace. Sigue por enlaces para continuar desde ahí. Si sigues en directo, esas jugadas quedan aparte en Partidas.
live-stay = Seguir en directo
live-too-long = Esta partida va a ser demasiado larga para el directo.
live-link = Enlace de invitación
live-qr = Código QR del enlace
live-no-qr = No se pudo crear el código QR. El enlace sí funciona.
live-link-watches = Quien abra ahora este enlace podrá mirar.
live-local = Solo este ordenador puede abrir esa dirección.
live-name = Tu nombre
live-name-taken = Alguien de esta partida ya tiene ese nombre.
live-join = Unirse
live-seat-taken = Otra persona se unió justo antes, así que estás mirando.
live-seat-unsaved = Este navegador no puede guardar tu sitio. En «Jugadores y enlace», elige «Seguir en otro dispositivo» y guarda ese enlace.
live-move = Seguir en otro dispositivo
live-move-told = Escanea este código o abre el enlace en tu otro dispositivo. <b>No lo compartas:</b> quien lo tenga puede actuar por ti.
live-private-link = Tu enlace privado
live-has-seat = Este navegador ya tiene otro sitio en esta partida, y lo conserva.
live-own-link = Este enlace lo envié yo
live-claim = Recuperar mi sitio
live-claim-which = <b>¿Quién eres?</b>
live-claim-sure = { $opener ->
        [yes] <b>¿Abriste tú esta partida?</b> Entonces el enlace es para que se unan otros.
       *[no] <b>¿Eres { $name }, que ya está en esta partida?</b>
    }
live-claim-told = Tu sitio está en el navegador donde empezaste. Puedes pedirlo también aquí.
live-claim-yes = Sí, pedir mi sitio
live-not-me = No, soy otra persona
live-send = Envía este enlace o muestra el código. La partida empieza cuando la otra persona se una.
live-gather = Envía este enlace o muestra el código. Empieza cuando estén todos: pueden jugar hasta 30.
live-await-start = Ya tienes sitio. La partida empieza cuando lo diga quien la abrió.
live-start-without = Empezar ya: { $name } no está
live-by-rounds = Jugar mejor 10 rondas
live-next-begun = Hay una partida nueva.
live-next = Ir a la nueva
live-table-invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>Alguien</b>
    } te invita al Ludus Regularis, el juego de las virtudes, { $spins ->
        [yes] con la aguja
       *[no] con dados
    }.
live-gathering = La partida aún no ha empezado.
live-show = Invitación
live-asking = Has pedido el sitio de { $name }. Debe permitirlo otro jugador, o tu primer navegador.
live-not-admitted = Te han negado ese sitio. Estás mirando.
live-seat-asked = { $you ->
        [yes] Otro navegador pide tu sitio. Permítelo solo si eres tú.
       *[no] Alguien pide jugar como <b>{ $name }</b> desde otro navegador. Permítelo solo si sabes que es verdad.
    }
live-seat-shared = Se ha permitido a otro navegador jugar en tu sitio.
live-was-me = Soy yo
live-shut-out = Bloquearlo
live-watching = Estás mirando.
live-full = No quedan sitios.
live-removed = Te han retirado.
live-presence = { $here ->
        [yes] aquí
       *[no] ausente
    }
live-this-device = tú
live-away = { $name } no está.
live-idle = Todos esperan a { $name }.
live-stood-in = juega el ordenador
live-stands-in = El ordenador juega por ti.
live-stand-in = Que juegue el ordenador
live-return = Volver a mi sitio
live-remove = Retirar
live-remove-sure = ¿Retirar a { $name }? Puedes deshacerlo en la misma lista.
live-remove-throws = Retirar, con sus tiradas ({ $count })
live-remove-only = Retirar y conservar sus tiradas
live-is-removed = fuera
live-restore = Readmitir
live-nameless = Sin nombre
live-about = { $deed }: { $name }
live-back-asked = <b>{ $name }</b> pide deshacer su jugada.
live-allow = Permitir
live-back-waiting = Has pedido deshacer tu jugada.
live-back-declined = { $name } no acepta deshacerla.
live-draw-waiting = Has ofrecido tablas.
live-rematch = Revancha
live-rematch-asked = { $name } ofrece la revancha, cambiando de bando.
live-rematch-waiting = Has ofrecido la revancha.
live-rematch-declined = { $name } no quiere la revancha.
live-class-scan = Escanea el código para unirte. Pueden lanzar hasta 40 a la vez.
live-class-invitation = Te invitan a lanzar tres dados con la clase. Cada tirada se suma al gráfico. No se pide tu nombre.
live-class-here = { $count ->
        [one] Hay <b>{ $count }</b> estudiante.
       *[other] Hay <b>{ $count }</b> estudiantes.
    }
live-class-throws = { $count ->
        [one] Va <b>{ $count }</b> tirada.
       *[other] Van <b>{ $count }</b> tiradas.
    }
live-class-awaited = Faltan <b>{ $count }</b>, que llegarán cuando se vuelva a abrir la página en cada dispositivo.
live-own-number = Tienes el número { $number }.
live-own-count = Tus tiradas: <b>{ $count }</b>.
live-own-unsent = Sin enviar: { $count }.
live-teacher-away = El docente no está conectado. Tus tiradas se guardan.
live-most-rolls = Has llegado al límite de tiradas de este gráfico.
live-pupil = Número { $number }
live-pupils = Estudiantes
live-paused = <b>En pausa.</b>
live-pause = { $paused ->
        [yes] Seguir
       *[no] Pausa
    }
live-clear = Borrar
live-clear-sure = ¿Borrar el gráfico? Sus tiradas ({ $count }) no se podrán recuperar.
live-download = Descargar las tiradas
live-new-class = Empezar otra clase
live-by-virtue = Resultados por virtud
caption-class = Las tiradas de la clase por sus puntos

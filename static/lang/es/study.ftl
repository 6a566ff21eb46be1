### The study board of Rithmomachia, and figures.

## The review

review-none = No hay ninguna partida que revisar. Juega una y elige «{ review-game }» en sus opciones.
review-working = La máquina analiza la partida: { $done } de { $count } turnos.
review-found = { $count ->
        [0] La máquina no encuentra capturas perdidas ni errores graves.
        [one] La máquina encuentra <b>un error</b>.
       *[other] La máquina encuentra <b>{ $count } errores</b>.
    }
review-graph = La ventaja, turno a turno
review-lead = Turno { $shown } de { $count }: { $ahead ->
        [even] ventaja de Par
        [odd] ventaja de Impar
       *[none] casi igualados
    }
review-played = <b>{ $verdict }:</b> { $you ->
        [yes] jugaste
       *[no] { $name } jugó
    } { $turn }.
review-allows = Eso permite atacar el { $number } { $method }: { $sum }.
review-answer = { $side } puede responder { $turn }.
review-triumph = Eso permite a { $side } triunfar con { $numbers }.
review-triumph-threat = Entonces amenaza un triunfo con { $numbers }.
review-triumphed = { $side } ganó por un triunfo con { $numbers }.
review-forced = Entonces { $side } gana por fuerza.
review-threats = Entonces en peligro: { $numbers }.
review-worse = No sigue un ataque inmediato, pero la máquina ve la posición claramente peor.
review-other-attack = El movimiento era correcto. <b>Ataca después { $square }.</b>
review-other-ransom = El ataque era correcto. <b>Pide la pieza de { $square }.</b>
review-no-attack = El movimiento era correcto. <b>Termina el turno sin atacar.</b>
review-first = Primer error
review-next = Siguiente error
review-list = Todos los errores
slip-win = Victoria perdida
slip-capture = Captura perdida
slip-blunder = Error grave

## The editor

editor-choose = Elige una pieza y luego una casilla.
editor-place = <b>{ $piece }:</b> toca una casilla vacía.
editor-army = Ejército
editor-prisoner = { $piece }, entre los prisioneros
editor-remove = Quitar
editor-capture = Apresar
editor-turn = Voltear
editor-layers = <b>{ $piece }:</b> toca una casilla vacía o un piso que haya perdido.
editor-unfit = <b>Esto no encaja con las reglas «{ $rules }».</b>
editor-clear = Vaciar
editor-array = Ponerlas todas
editor-done = Jugar o enviar
editor-to-play = Empieza
editor-over = Esta partida termina antes de empezar: un bando ya ha ganado o no tiene ninguna jugada.
editor-puzzle = Como problema
editor-puzzle-about = Cada respuesta se comprueba y, si es errónea, se explica por qué.
editor-try = Probar problema
editor-homework = Añadir a los deberes
link-from-disk = Esta copia es un archivo de tu dispositivo, así que el enlace solo funciona aquí.
editor-no-puzzle = Esta posición no sirve como problema. Hace falta un enemigo, una forma de equivocarse y, además, una amenaza que parar o una victoria segura en dos turnos o menos.
editor-game = Como partida
editor-game-about = El juego empieza en esta posición, con los ajustes de arriba.
editor-study = Estudiar

## Trying again

review-missed = { $wins ->
        [yes] Aquí había una forma de ganar.
       *[no] Aquí había algo que capturar.
    }
review-lesson = Lección: { $lesson }
retry-find = <b>Busca una jugada mejor</b> para { $side }.
retry-played = En la partida se jugó aquí { $turn }.
retry-weighing = El ordenador comprueba tu jugada…
retry-same = Esa es la jugada de la partida. Busca otra.
retry-wrong = <b>Hay una jugada mejor que { $turn }.</b> Prueba otra.
retry-best = <b>¡Bien!</b> El ordenador también la elige.
retry-good = <b>¡Bien!</b> Es casi tan buena como la del ordenador.
retry-play = Jugarla
practice = Práctica
practice-begin = Practica lo que fallaste ({ $count })
practice-due = Por hacer: { $count }
practice-none = No hay nada que practicar. Aquí vuelven los problemas que fallas y las capturas que, según la revisión, no viste.
practice-about = { $missed ->
        [yes] Aquí no viste una captura en una de tus partidas.
       *[no] Antes fallaste este problema.
    }

## The tree of turns

study = Estudio
study-of = { $even } contra { $odd }
study-new = Nuevo estudio
study-share = Compartir el estudio
study-this = Estudiar esta posición
study-use = Jugar desde aquí o crear un problema
study-empty = Mueve por los dos bandos. Vuelve atrás y prueba otra jugada para crear una variante.
study-no-dice = Solo se puede estudiar una partida de Rithmomachia.
study-start = El inicio; juega { $side }
study-after = Tras la jugada { $number }: { $side } jugó { $turn }
study-turn = { $number }, { $side }, { $turn }{ $variation ->
        [yes] , en una variante
       *[no] {""}
    }
study-promote = Subir la línea
study-promoted = Esta línea va ahora primero.
study-delete = Borrar desde aquí
study-deleted = Línea borrada. <b>{ undo }</b> la recupera.
study-full = <b>El estudio no admite este cambio.</b>
study-comment = Comentar
study-title = Título del estudio
study-done = Hecho
study-draw = Flechas
study-draw-from = <b>Arrastra para trazar una flecha.</b> Dos toques hacen un círculo. Repite para quitarlos.
study-draw-to = Toca donde acaba la flecha, o de nuevo { $square } para un círculo.
study-arrow = flecha de { $from } a { $to }
study-ring = círculo en { $square }
study-rubbed = Quitado.
glyph = Valorar la jugada
glyph-none = Sin valorar
glyph-good = Buena
glyph-mistake = Error
glyph-brilliant = Brillante
glyph-blunder = Error grave
glyph-interesting = Interesante
glyph-dubious = Dudosa
share-study = El enlace contiene todo el estudio tal como está, y se abre en esta jugada.
share-long = Este estudio es demasiado largo para un enlace. Descárgalo y envía el archivo, que se abre en «{ open-record }».
games-study = Abrir
games-study-size = { $variations } { $variations ->
        [one] variante
       *[other] variantes
    }, { $comments } { $comments ->
        [one] comentario
       *[other] comentarios
    }

## The engine

engine = Motor
engine-thinking = El motor está pensando…
engine-depth = Ventaja en prisioneros, profundidad { $depth }
engine-level = Igual
engine-leads = { $side } +{ $lead }
engine-wins = { $side } gana en { $turns }

## Figures

figure = Figura
figure-colour = Color
figure-ink = Blanco y negro
figure-whole = Todo el tablero
figure-cropped = Recortado
figure-from = Desde la fila
figure-to = Hasta la fila
figure-caption = Pie de figura
figure-download = Descargar { $format }
chart-key = (Barras: { $bars }. Líneas: { $marks }.)

## The annotated games

examples = Partidas comentadas
example-credit = Nuestro motor jugó por los dos bandos, tras cuatro jugadas al azar. Un modelo de lenguaje escribió los comentarios.
example-hunt = Cazar y defender (1911)
example-hunt-0 = Los números pequeños cazan a los grandes. El 12 ataca al 72 desde el principio: 12 × 6 casillas vacías = 72.
example-hunt-5 = Una forma de defender: poner una pieza en medio. El 8 cierra la línea.
example-hunt-9 = Para cazar, divide primero: 16 ÷ 4 = 4, así que el 4 necesita cuatro casillas vacías. Luego, desde f8, capturaría el 12.
example-hunt-11 = Mira lo que una jugada destapa. El 4 ha dejado f7, así que el 3 ataca ahora al 9: 3 × 3 = 9.
example-hunt-21 = Desde h8, el 4 atacaría la capa 16 de la pirámide. Hay que defender ya: apartar la pirámide o cerrar la línea.
example-hunt-23 = Rescate o pirámide: cualquiera es el tercer prisionero, y gana.
example-triumph = Construir un triunfo (1911)
example-triumph-0 = Un triunfo es una progresión en fila, en la mitad enemiga, con un prisionero. El 4 y el 8 encajan en varias.
example-triumph-7 = Primero, el prisionero. Con el 16 ya están los números de 4, 8, 16. Ahora el 4 y el 8 deben cruzar el centro.
example-triumph-15 = El 4 ha cruzado. Irá al encuentro del 8.
example-triumph-23 = El 4 y el 8 están juntos, y el 16 puede colocarse en b9. Queda una jugada para ocupar esa casilla.
example-triumph-25 = El defensor cae ante el otro 4, y da una segunda progresión: 4, 8, 12.
example-fulke-hunt = Cazar y defender (Lever & Fulke)
example-fulke-hunt-0 = Aquí las piezas saltan, así que la lucha empieza pronto. Una pirámide ataca con cada una de sus capas.
example-fulke-hunt-10 = La pirámide caza por encuentro. Sus capas 64, 49, 36 y 25 amenazan a cuatro piezas con los mismos números.
example-fulke-hunt-11 = El 25 se salva. Para capturar una de las otras tres, la pirámide debe ir a c4.
example-fulke-hunt-12 = Demasiada codicia: la pirámide queda entre enemigos. Era mejor traer ayuda antes.
example-fulke-hunt-13 = La defensa es un asedio, que no necesita cuentas. Cinco capas cuentan como cinco piezas, y eso gana.
example-fulke-triumph = Construir un triunfo (Lever & Fulke)
example-fulke-triumph-0 = Aquí solo se puede triunfar cuando ha caído la pirámide enemiga. Por eso esta partida empieza en una posición avanzada que preparamos.
example-fulke-triumph-7 = Se elige 4, 6, 8, que suben a pasos iguales. Los círculos van en diagonal y no cambian de color: elige casillas a las que lleguen.
example-fulke-triumph-13 = El 8 está en su sitio. El 6 necesita c9, y el 4, b9.
example-fulke-triumph-16 = Para defender, ocupa una casilla de la fila o captura una de sus piezas. El 49 no hace ni lo uno ni lo otro.
example-fulke-triumph-19 = La fila está completa, solo con piezas propias. El triunfo lleva una jugada más.
example-modern-hunt = Cazar y defender (moderno)
example-modern-hunt-0 = Las capturas son automáticas, y un asalto puede multiplicar o dividir. Cuenta las casillas con los dos extremos.
example-modern-hunt-2 = Diez casillas de h12 a h3, y 90 ÷ 10 = 9. La misma cuenta vale en los dos sentidos: el 9 pudo golpear primero.
example-modern-hunt-5 = La pirámide sale a cazar. Su capa 1 captura cualquier número igual al de casillas.
example-modern-hunt-12 = Para defender, aleja tu pirámide de la otra, pues comparten números. La variante cuida en cambio del 36.
example-modern-hunt-13 = Un salto captura tres capas a la vez, y cada una cuenta como una pieza.
example-modern-triumph = Construir un triunfo (moderno)
example-modern-triumph-0 = Con los dos prisioneros adecuados, basta una pieza tras el centro. Captura primero y mira qué números casan.
example-modern-triumph-7 = El 72 captura antes a su cazador, dividiendo. Ya son prisioneros el 90 y el 12.
example-modern-triumph-10 = El 120 caza al 15, pero el 15 llega antes. Para defender, pregúntate qué número le falta al enemigo.
example-modern-triumph-11 = Con el 72 propio, los prisioneros dan 72, 90, 120. Es armónica: 72 es a 120 como los pasos 18 y 30 entre sí.
example-modern-triumph-13 = El 72 cruza. Solo necesita dos casillas libres en línea con él.

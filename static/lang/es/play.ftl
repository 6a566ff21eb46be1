### Model-translated from ../en/.

language-name = Español
model-translated = Esta traducción la hizo un modelo de lenguaje y ninguna persona la ha revisado.
product = Cloister
page-title = { $title } · Cloister
ludus = Ludus Regularis
rithmomachia = Rithmomachia

## Joining words

verbatim = { $text }
two-sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } { $second ->
        [I] e
        [Hilaritas] e
        [Indulgentia] e
        [Innocentia] e
        [Intellectus] e
       *[other] y
    } { $second }
list-or = { $first } o { $second }
list-empty = nada

## Home and navigation

home-motto = Dos juegos medievales, uno de virtudes y otro de números
home-square = Los dados de la virtud
home-square-about = <i>Ludus Regularis</i>: lanza y deletrea una virtud
home-round = La rueda de la virtud
home-round-about = <i>Ludus Regularis</i>: que elija la aguja
home-battle = La batalla de los números
home-battle-about = <i>Rithmomachia</i>: calcula y captura
home-begin = Iniciar la batalla
home-begin-level = Empezar la batalla: nivel { $level }
home-learn = Aprende jugando
home-friend = Jugar con alguien
home-resume = Seguir con { $game }, tras { $count } { $count ->
        [one] turno
       *[other] turnos
    }
home-live = { $named ->
        [yes] Tu partida en directo con { $name }
       *[no] Tu partida de { $game } en directo
    }
home-class = Volver a tu clase
home-next-lesson = Tu próxima lección
home-daily = { $solved ->
        [yes] Problema del día resuelto
       *[no] Problema del día
    }{ $days ->
        [0] {""}
        [one] {" "}(1 día)
       *[other] {" "}({ $days } días seguidos)
    }
nav-home = Inicio
collection = De la colección
nav-sections = Más por explorar
nav-pages = Menú
nav-learn = Aprender
nav-numbers = Números
nav-odds = Azar
nav-history = Historia
nav-teach = Enseñar
nav-games = Partidas
nav-embed = Insertar
nav-about = Acerca de
back = Volver
back-to-game = Volver al juego
loading = Cargando…
load-failed = La página no se ha cargado
load-failed-why = No se pudo descargar su texto. Comprueba la conexión.
missing = Esta página no existe
missing-why = No hay ninguna página llamada «{ $path }».

## Options

options = Opciones
settings = Ajustes
language = Idioma
theme = Colores
theme-auto = Automático
theme-light = Claros
theme-dark = Oscuros
theme-contrast = Alto contraste
sound = Sonido
sound-on = Sí
sound-off = No
close = Cerrar
dismiss = Ocultar
how-to-play = Cómo jugar
rules-and-sources = Reglas y fuentes
new-game = Nueva partida
more-options = Más opciones
embed-this = Poner en tu web
full-screen = Pantalla completa
full-screen-leave = Reducir pantalla
new-tab = Abrir en otra pestaña
new-tab-refused = Este sitio bloquea las pestañas nuevas. Abre una tú y pega esta dirección.
too-small = Este marco es demasiado pequeño para el tablero.
update-ready = Hay una versión nueva. Las partidas guardadas se conservan.
update-now = Actualizar
kiosk-still-there = ¿Sigues ahí?
kiosk-warning = Toca la pantalla para seguir. Si no, se reiniciará en { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }.
kiosk-touch = Toca para jugar
kiosk-games = Tus partidas solo siguen aquí mientras estés en esta pantalla.
button-play = Jugar
button-play-on = Seguir
button-play-again = Otra partida
button-retry = Reintentar
button-cancel = Cancelar
button-branch = Seguir desde aquí
button-latest = Al final
step-first = Ir al principio
step-back = Un paso atrás
step-forward = Un paso adelante
step-last = Ir al final
status-viewing = Repaso: { $shown } de { $count }.
player-you = Tú
player-friend = Tu rival
player-computer = Máquina
player-numbered = Jugador { $number }
player-computer-numbered = Máquina { $number }
players-count = { $count } { $count ->
        [one] jugador
       *[other] jugadores
    }

## Saving and sharing

notice-unsaved = Sin guardar: el almacenamiento de este navegador está bloqueado o lleno.
notice-other-tab = Esta partida cambió en otra pestaña, así que la tuya sigue como partida aparte. Las dos están guardadas.
notice-no-game = En este navegador no hay guardada ninguna partida «{ $id }».
notice-unreadable = No se puede abrir una partida guardada. Se conserva intacta en Partidas.
notice-record-older = Ya tienes esta partida más avanzada, así que aquí está su último turno.
notice-record-departs = Este registro es distinto de tu partida guardada, así que se abre como partida aparte.
notice-language = No se pudo descargar el idioma: { $language }.
notice-full-screen = Esta página no permite la pantalla completa.
notice-download = Si no recibes ningún archivo, este sitio bloquea las descargas.
eviction-week = Este navegador puede borrar las partidas guardadas tras siete días sin visitas.
eviction-frame = Este navegador borra al cerrarse las partidas jugadas en un marco. Comparte una partida para conservarla.
share = Compartir partida
start-game = Empezar a jugar
share-link = Enlace
share-copy-link = Copiar enlace
share-record = Registro
share-more = El registro como texto, y más
download = Descargar
copy-done = Copiado.
copy-refused = Aquí no se permite copiar. Selecciona el texto y cópialo tú.
open-record = Abrir un registro
open-about = Pega el registro de una partida o su enlace, o elige un archivo. Tus otras partidas no cambian.
open-paste = Registro o enlace
open-go = Abrir
open-file = Elegir archivo
open-failed = No se puede abrir este registro.

## Bad input

bad-option = Se omitió la opción «{ $text }».
bad-option-name = Esa opción no existe.
bad-choice = «{ $text }» no es uno de estos valores: { $choices }.
bad-square = «{ $text }» no es una casilla: van de a1 a h16.
bad-turn = «{ $text }» no es una jugada. Escribe f4-f5, f4-f5xf12 o xf12.
bad-piece = «{ $text }» no es una pieza del ejército { $side }.
bad-fields = Una posición es start, forward, o cinco o seis campos unidos por /. Esta tiene { $count }.
bad-position-length = La posición es demasiado larga.
bad-too-many = Al ejército no le quedan más piezas como esta: { $piece }.
bad-shared-square = Hay dos piezas en { $square }.
bad-no-pyramid = Se exige un rescate, pero el bando que juega no tiene pirámide.
bad-both-won = En esta posición ya han ganado los dos bandos.
bad-throw = «{ $text }» no es una tirada.
bad-throw-forms = Escribe 136M, 136 o el nombre latino de una virtud.
bad-throw-kind = El juego espera una tirada como { $example }.
bad-throw-empty = { $spins ->
        [yes] Elige la virtud o escríbela.
       *[no] Elige una cara de cada dado o escribe la tirada.
    }
bad-ending = «{ $text }» no es un final. Usa all, majority, first-N (de 1 a 56) o noon-R (de 1 a 9999).
bad-players = Una partida tiene de 1 a { $most } jugadores, no «{ $text }».
bad-victory = «{ $text }» no es una victoria. Usa corpore-N, bonis-V, lite-V-D, honore-V-N, liteque-V-N-D, magna, major o praestantissima, con números mayores que cero.
bad-victory-unreachable = { $side } nunca podría alcanzar la victoria «{ $text }».
bad-seed = «{ $text }» no es una semilla. Usa un número entero.
bad-day = «{ $text }» no es una fecha como 2027-01-31.
bad-figure = «{ $text }» no es un número entero de { $least } a { $most }.
bad-field = { $field }: escribe un número entero de 1 a { $most }.
bad-fields-victory = Cada número del objetivo debe ser un entero mayor que cero.
bad-virtue = «{ $text }» no es el nombre latino de una virtud.
bad-seat = En esta mesa no hay un asiento «{ $text }».
bad-name = El nombre «{ $text }» tiene más de { $most } letras.
bad-tag = Una etiqueta se escribe [Nombre "valor"].
bad-tag-name = No existe la etiqueta «{ $text }». ¿Querías decir { $meant }?
bad-version = «{ $text }» no es una versión del formato.
bad-illegal = No se puede jugar { $text }.
bad-result = El resultado indicado es «{ $text }», pero la partida termina en «{ $actual }».
bad-line = Línea { $line }: { $cause }
bad-link = El enlace está dañado o incompleto.
bad-record-empty = Está vacío.
bad-record-encoding = El archivo tiene una codificación desconocida. Guárdalo como UTF-8.
bad-record-large = Ocupa más de 1 MB.
bad-record-long = Tiene más de { $most } turnos.
bad-record-notes = Tiene más de 100 KB de notas.
bad-study-deep = Sus variantes tienen más de { $most } niveles.
bad-unclosed = Este «{ $text }» no se cierra.
bad-unopened = Este «{ $text }» no cierra nada.
bad-variation = Una variante sigue a una jugada de Rithmomachia y empieza con otra en su lugar.
bad-title = El título tiene más de { $most } letras.
refused-record-full = Esta partida tiene { $most } tiradas, el máximo que se puede registrar. Empieza una partida nueva.
bad-record-newer = Procede de una versión más reciente de Cloister (formato { $version }).
bad-record-incomplete = Está dañado: le faltan algunas etiquetas.

## Ludus Regularis

ludus-board = { $spins ->
        [yes] El tablero redondo
       *[no] El tablero cuadrado
    }: { $held } de 56 virtudes con dueño
button-throw = { $spins ->
        [yes] Girar la aguja
       *[no] Lanzar los dados
    }
button-throw-computer = { $spins ->
        [yes] Girar por la máquina
       *[no] Lanzar por la máquina
    }
button-throw-again = Repetir por Karitas
button-enter-throw = Anotar resultado
button-stop = Parar
button-result = Ver quién ganó
status-throw = { $you ->
        [yes] <b>Te toca</b> { $spins ->
            [yes] girar
           *[no] lanzar
        }
       *[no] { $spins ->
            [yes] Gira
           *[no] Lanza
        } <b>{ $name }</b>
    }.
status-throw-again = { $you ->
        [yes] <b>Lanza otra vez.</b>
       *[no] <b>{ $name }</b> lanza otra vez.
    }
status-throwing = { $spins ->
        [yes] La aguja gira…
       *[no] Ruedan los dados…
    }
status-running = { $spins ->
        [yes] La aguja gira sola.
       *[no] Los dados se lanzan solos.
    }
outcome-won = { $you ->
        [yes] Ganaste
       *[no] { $name } ganó
    } { $virtue }.
outcome-missed = { $you ->
        [yes] No ganaste
       *[no] { $name } no ganó
    } { $virtue }.
outcome-again = A { $virtue } le falta una A.
thrower = { $you ->
        [yes] Sacaste
       *[no] { $name } sacó
    }
gains = { $you ->
        [yes] Ganas
       *[no] { $name } gana
    }
tap-the-needle = Toca o impulsa la aguja.
pips-word = { $count ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
       *[6] seis
    }
face-down = debajo
why-spelled = <b>Ganada:</b> todas las vocales y una consonante.
why-second-throw = <b>Ganada</b> en la segunda tirada.
why-free = <b>Ganada:</b> estaba libre.
why-held = { $you ->
        [yes] Ya es <b>tuya</b>.
       *[no] Ya la tiene <b>{ $name }</b>.
    }
why-not-in-play = <b>No está en juego</b> en esta partida.
why-again-any-a = Lanza otra vez los cubos: necesitas <b>una A</b>.
why-again-one-cube = Lanza otra vez el segundo cubo: necesitas <b>una A</b>.
why-again-all-vowels = Lanza otra vez los cubos: necesitas <b>dos A y una I</b>.
why-vowel = Necesita <b>{ $needed ->
        [1] una { $vowel }
        [2] dos { $vowel }
       *[other] tres { $vowel }
    }</b> y { $shown ->
        [0] no sale ninguna
        [1] solo sale una
       *[other] solo salen dos
    }.
why-vowels = En los dados faltan <b>{ $vowels }</b>.
why-consonant = El nombre necesitaba <b>{ $letters }</b>.
brief-won = ganada
brief-held = ya con dueño
brief-not-in-play = no en juego
brief-again = otra tirada
brief-consonant = sin consonante
brief-vowel = falta una { $vowel }
brief-vowels = faltan vocales
account-dice = Dados: { $dice }.
account-virtue = { $latin }: { $gloss }.
account-standing = { $name }: { virtues-count }, { points }.
virtue-gloss = { $meaning }, { $points } puntos
virtue-free = Aún no la tiene nadie.
all-virtues = Las 56 virtudes
to-play = en turno
master = maestro
tally-of-goal = <b>{ $count }</b> de { $goal }
tally-points = <b>{ $points }</b> { $points ->
        [one] punto
       *[other] puntos
    }
points = { $points } { $points ->
        [one] punto
       *[other] puntos
    }
virtues-count = { $count } { $count ->
        [one] virtud
       *[other] virtudes
    }
round-of = ronda { $round } de { $rounds }
scores = Puntos
score-union = Unión de 21: vale 2 × { $points }
union-made = Forma una unión con { $virtue }.
union-wanted = Con { $virtues } formaría una unión: una pareja con puntos extra.
score-karitas = Karitas vale el doble
aim-first = Gana quien llegue a { $count } { $count ->
        [one] virtud
       *[other] virtudes
    }.
aim-noon = Gana quien sume más puntos en { $count } { $count ->
        [one] ronda
       *[other] rondas
    }.
aim-all = Repartidas las { $count }, gana quien sume más puntos.
aim-most = Gana quien tenga más virtudes cuando las { $count } tengan dueño.
ludus-length = { $spins ->
        [yes] Unos { $count } giros
       *[no] Unas { $count } tiradas
    }, o { $minutes } min.
ludus-end-wins = <b>{ $you ->
        [yes] Ganas
       *[no] Gana { $name }
    }</b> con { $score }.
ludus-end-shared = <b>Victoria compartida: { $names }</b>, con { $score }.
ludus-end-alone = <b>Fin de la partida:</b> { $score }.
ludus-tie-points = Los puntos deshicieron el empate.
ludus-tie-virtues = Las virtudes deshicieron el empate.
prize-master = El premio de Wibold: quienes pierden { $you ->
        [yes] te dan
       *[no] dan a { $name }
    } el título de <b>maestro</b>.
prize-masters = El premio de Wibold: quienes pierden llaman <b>maestros</b> a quienes ganan.
prize-work = Ahora todos deben practicar las virtudes que ganaron y conseguir las demás portándose bien.
keepsake = Tu recuerdo
keepsake-open = Llévate tus virtudes
keepsake-title = Mis virtudes
keepsake-foot = Ganadas en el Ludus Regularis, el juego del obispo Wibold
keepsake-save = Guardar como imagen
keepsake-scan = Escanéalo con el móvil para llevártelas.
keepsake-no-code = Haz una foto de la pantalla para guardarlas.
keepsake-whose = Jugador
keepsake-play = Jugar
latest-throws = { $spins ->
        [yes] Últimos giros
       *[no] Últimas tiradas
    }
throws = { $spins ->
        [yes] Giros
       *[no] Tiradas
    }
no-throws = La partida no ha empezado.
chart-throws = Comparar con lo esperado
run-progress = { $games ->
        [yes] Partidas
       *[no] Turnos
    }: <b>{ $done }</b> de { $goal } (semilla { $seed })
chart-no-dice = Esa partida es de Rithmomachia, que no tiene tiradas que representar.
self-throw = Automático
speed = Ritmo
pace-slow = Lento
pace-brisk = Rápido
pace-headlong = Máximo
run-until-won = Hasta ganar una virtud
run-to-end = Hasta el final
real-dice = { $spins ->
        [yes] Usar aguja real
       *[no] Usar dados reales
    }
judge = Leer yo los dados
option-judge = Quién lee los dados
judge-screen = La pantalla
judge-players = Los jugadores
judge-find = <b>¿Qué virtud es?</b> { $lettered ->
        [yes] Cuenta las letras de cada cubo.
       *[no] Compara los puntos.
    }
judge-other = { $virtue } es { $its }. Tus cubos muestran <b>{ $thrown }</b>.
judge-spell = <b>Deletrea { $virtue }:</b> toca todas sus vocales y una consonante.
judge-needless = { $more ->
        [yes] { $virtue } no necesita <b>otra { $letter }</b>.
       *[no] { $virtue } <b>no tiene { $letter }</b>.
    } Prueba otra letra.
judge-possible = No falta ninguna. <b>Busca la { $letter }</b> en los dados.
judge-cannot = Falta una letra
judge-right = Bien visto.
judge-about = Tras cada tirada, buscas la virtud y la deletreas con los dados. Equivocarse no cuesta nada.
stop-real-dice = Jugar en la pantalla
cube-name = { $lettered ->
        [yes] Cubo { $number }, con { $vowel } en la cara del uno
       *[no] Dado { $number }
    }
tetrahedron-name = La cara que queda debajo
type-throw = O escríbelo
enter-throw = Anotar
paste-throws = Pegar muchas tiradas
mode-letters-summary = Los puntos son letras, y su número señala una virtud. Si está libre, la ganas con todas sus vocales en los cubos y una de sus consonantes en el cuarto dado.
mode-pips-summary = Tres dados eligen una virtud. Si está libre, la ganas.
mode-pointer-summary = La aguja se para en una de las 56 virtudes. Si está libre, la ganas.
how-pips = <b>Lanza.</b> 1, 2 y 3 es Pax: los puntos de los tres cubos eligen una de las 56 virtudes.
how-needle = <b>Gira la aguja.</b> Se detiene en una de las 56 virtudes, todas igual de probables.
how-vowels = Los puntos son letras. Los cubos deben mostrar <b>cada vocal</b> del nombre latino, tantas veces como aparezca en él.
how-consonant = El cuarto dado debe dar <b>una consonante</b> del nombre, en la cara que queda debajo.
how-checker = Si nadie tiene la virtud, es tuya: <b>tu ficha</b> la cubre y te llevas sus puntos.
how-unions = 16 + 5 = 21: dos virtudes tuyas que suman 21 son una <b>unión</b>. Vale el doble de la mayor: 32.
option-mode = Modo de juego
mode-letters = Dados con letras
mode-pips = Dados comunes
mode-pointer = La aguja
option-players = Jugadores
option-company = Se juega
company-human = En este dispositivo
company-live = En directo, por móvil
live-class = Lanzar a la vez
option-names = Nombres, uno por línea (puedes pegar la lista de la clase)
option-computer = La máquina juega por
seat-numbered = Asiento { $number }
option-ending = La partida termina
ending-first = Con N virtudes
ending-noon = Tras N rondas
ending-majority = Con más de la mitad
ending-all = Al repartirse todas
figure-virtues = Virtudes
figure-rounds = Rondas
option-field = Virtudes en juego
field-all = Las 56
field-even = Puntos pares
field-odd = Puntos impares
field-triples = Tres dados iguales
field-sixes = Con un seis
field-fives = Con un cinco
option-unions = Uniones
unions-any = Dos que sumen 21
unions-fixed = Las 28 parejas fijas
option-karitas = Segunda tirada para Karitas
karitas-any-a = 3 cubos, una A
karitas-one-cube = Un cubo, una A
karitas-all-vowels = Dos A y una I
option-karitas-twice = Karitas cuenta como
karitas-twice-off = Una virtud
karitas-twice-on = Dos virtudes
option-seed = Semilla: el mismo número da las mismas tiradas

## What the virtues' Latin names mean

virtue-karitas = Caridad
virtue-fides = Fe
virtue-spes = Esperanza
virtue-justitia = Justicia
virtue-prudentia = Prudencia
virtue-temperantia = Templanza
virtue-fortitudo = Fortaleza
virtue-pax = Paz
virtue-castitas = Castidad
virtue-misericordia = Misericordia
virtue-obedientia = Obediencia
virtue-timor = Temor
virtue-providentia = Previsión
virtue-discretio = Discernimiento
virtue-perseverantia = Perseverancia
virtue-bonitas = Bondad
virtue-modestia = Modestia
virtue-longanimitas = Longanimidad
virtue-mansuetudo = Mansedumbre
virtue-benignitas = Benignidad
virtue-sapientia = Sabiduría
virtue-compunctio = Compunción
virtue-gaudium = Gozo
virtue-sobrietas = Sobriedad
virtue-delectatio = Deleite
virtue-suavitas = Dulzura
virtue-astutia = Astucia
virtue-simplicitas = Sencillez
virtue-hospitalitas = Hospitalidad
virtue-parcitas = Frugalidad
virtue-patientia = Paciencia
virtue-zelus = Celo
virtue-paupertas = Pobreza
virtue-lenitas = Suavidad
virtue-virginitas = Virginidad
virtue-reverentia = Reverencia
virtue-pietas = Piedad
virtue-indulgentia = Indulgencia
virtue-oratio = Oración
virtue-amor = Amor
virtue-judicium = Juicio
virtue-vigilantia = Vigilancia
virtue-mortificatio = Mortificación
virtue-innocentia = Inocencia
virtue-contritio = Contrición
virtue-confessio = Confesión
virtue-maturitas = Madurez
virtue-sollicitudo = Solicitud
virtue-constantia = Constancia
virtue-intellectus = Entendimiento
virtue-suspiratio = Anhelo
virtue-fletus = Llanto
virtue-hilaritas = Alegría
virtue-compassio = Compasión
virtue-continentia = Continencia
virtue-humilitas = Humildad

## Rithmomachia

battle-board = El tablero. Las flechas mueven e Intro elige. P, E, T, M y L dicen tus piezas, las del enemigo, las amenazas, los movimientos y la última jugada.
battle-facing = { $side } empieza { $upright ->
        [yes] abajo
       *[no] a la izquierda
    }.
side-even = Par
side-odd = Impar
shape-circle = círculo { $number }
shape-triangle = triángulo { $number }
shape-square = cuadrado { $number }
shape-pyramid = pirámide { $number }
piece-of-side = { $piece } de { $side }
piece-on = { $piece } en { $square }
piece-layers = pisos { $layers }
square-target = Mover
square-leap = Saltar
square-captor = Puede capturar
square-takes = captura { $numbers }
square-attacks = Mover y capturar
square-victim = Ya se puede capturar
square-falls = Se captura al mover otra pieza
square-endangered = En peligro
square-pointed = Marcada
victory = Se gana por
victory-corpore = Piezas
victory-bonis = Puntos
victory-lite = Puntos y cifras
victory-honore = Puntos y piezas
victory-liteque = Puntos, piezas y cifras
victory-magna = Gran triunfo
victory-major = Triunfo mayor
victory-praestantissima = Triunfo supremo
goal-corpore = capturar { $count } { $count ->
        [one] pieza
       *[other] piezas
    }
goal-bonis = capturar { $value } { $value ->
        [one] punto
       *[other] puntos
    }
goal-lite = { goal-bonis } con justo { $digits } { $digits ->
        [one] cifra
       *[other] cifras
    }
goal-honore = capturar { $count } { $count ->
        [one] pieza
       *[other] piezas
    } de { $value } o más en total
goal-liteque = { goal-honore }, con { $digits } { $digits ->
        [one] cifra
       *[other] cifras
    }
goal-magna = alinear 3 números en progresión
goal-major = alinear 4 números en dos progresiones
goal-praestantissima = alinear 4 números en las tres progresiones
victory-sentence = { $line }.
progress-count = <b>{ $held } de { $goal }</b> { $goal ->
        [one] pieza
       *[other] piezas
    }
progress-value = <b>{ $held } de { $goal }</b> { $goal ->
        [one] punto
       *[other] puntos
    }
progress-value-passed = <b>{ $held }</b> puntos
progress-digits = <b>{ $held } de { $goal }</b> { $goal ->
        [one] cifra
       *[other] cifras
    }
progress-prisoners = <b>{ $held }</b> { $held ->
        [one] captura
       *[other] capturas
    }
shortfall-count = No hay { $count } prisioneros con exactamente { $digits } cifras.
shortfall-digits = Ningún grupo de prisioneros tiene exactamente { $digits } cifras.
prisoners = Prisioneros: { $list }
sum-meeting = <i>{ $number } = { $number }</i>
sum-assault = <i>{ $by } × { $gap } = { $number }</i>
sum-ambush = <i>{ $first } + { $second } = { $number }</i>
sum-siege = cuatro lados
by-meeting = por encuentro
by-assault = por asalto
by-ambush = por emboscada
by-siege = por asedio
status-turn = { $you ->
        [yes] <b>Te toca.</b>
       *[no] <b>Juega { $name }.</b>
    }
status-thinking = La máquina piensa…
status-send = <b>Envía tu jugada</b> y abre el enlace que recibas.
status-send-offer = <b>Envía tu jugada</b> con tu oferta de tablas.
status-send-game = <b>Envía la partida</b>: el otro bando juega primero.
status-await-link = Abre el enlace que te envíe.
status-send-refusal = <b>Envía tu respuesta:</b> no hay tablas.
status-draw-offered = { $you ->
        [yes] <b>Tú</b> ofreces
       *[no] <b>{ $name }</b> ofrece
    } tablas.
status-declined = { $name } rechazó las tablas.
prompt-choose = Elige una pieza.
prompt-move = El { $number } se mueve justo { $distance } { $distance ->
        [one] casilla
       *[other] casillas
    }.
prompt-stuck = El { $number } no tiene paso: necesita { $distance } { $distance ->
        [one] casilla libre
       *[other] casillas libres
    } en línea.
prompt-move-diagonal = El { $number } avanza 1 casilla en diagonal.
prompt-move-or-leap = El { $number } avanza { $distance } en línea recta, o salta { $distance } y 1 de lado.
prompt-move-layers = El { $number } se mueve como cualquiera de sus pisos.
prompt-no-move = El { $number } no tiene adónde ir.
prompt-layer-or-move = Captura el piso { $number } { $method } o mueve.
prompt-layer-or-end = Captura el piso { $number } { $method } o termina el turno.
prompt-advance = Toca la pieza que debe ocupar { $square }.
prompt-falls = Para capturar el { $number }, mueve una pieza que no lo ataque.
prompt-take-or-move = Captura el { $number } { $method } o mueve.
prompt-take-or-end = Captura el { $number } { $method } o cede el turno.
prompt-demand-or-move = Exige rescate por la pirámide o mueve.
prompt-demand-or-end = Exige rescate por la pirámide o cede el turno.
prompt-name = Toca la pieza que quieres de rescate.
prompt-answer = Paga el rescate o entrega la pirámide.
prompt-triumph = Ya puedes formar un triunfo.
button-take = Capturar { $number }
button-take-layer = Capturar el piso { $number }
button-demand = Exigir rescate
button-end-turn = Ceder turno
button-triumph = Triunfar
button-play-hint = Jugar { $turn }
button-send = Enviar jugada
button-send-game = Enviar la partida
button-send-answer = Enviar respuesta
button-send-result = Enviar resultado
button-accept-draw = Aceptar tablas
button-decline = Rechazar
button-next-skirmish = Otra minipartida
button-next-level = Probar el nivel { $level }
button-whole-armies = Con todo el ejército
button-take-side = Jugar como { $side }
did-move = { $you ->
        [yes] Moviste tu
       *[no] { $name } movió su
    } { $piece } de { $from } a { $to }.
did-capture = { $you ->
        [yes] Capturaste
       *[no] { $name } capturó
    } el { $number } { $method }: { $sum }.
did-demand = { $you ->
        [yes] Atacaste la pirámide { $method } ({ $sum }) y exigiste
       *[no] { $name } atacó la pirámide { $method } ({ $sum }) y exigió
    } el { $ransom }.
did-pay = { $you ->
        [yes] Pagaste
       *[no] { $name } pagó
    } el { $number } como rescate.
did-yield = { $you ->
        [yes] Entregaste
       *[no] { $name } entregó
    } la pirámide.
did-triumph = { $you ->
        [yes] Formaste
       *[no] { $name } formó
    } un triunfo.
did-undo = Deshecho: { $turns }.
end-wins = { $you ->
        [yes] <b>Ganas tú.</b>
       *[no] <b>Gana { $name }.</b>
    }
end-captured = Objetivo logrado: { $goal }.
end-triumph = { $name }: { $numbers }.
end-best = { $own ->
        [yes] Tu mejor captura
       *[no] La mejor captura
    }: el { $number } { $method }, { $sum }.
end-resigned = { $you ->
        [yes] Te rendiste.
       *[no] { $name } se rindió.
    }
end-blockade = { $side } no tiene ninguna jugada posible.
end-draw-agreed = <b>Tablas</b> de común acuerdo.
end-repetition = <b>Tablas:</b> la misma posición por tercera vez.
end-standstill = <b>Tablas:</b> 100 movimientos simples seguidos.
refused-game-over = La partida ha terminado.
refused-not-now = Aquí no te toca jugar.
refused-demand-open = Primero paga el rescate o entrega la pirámide.
refused-no-demand = No se ha exigido ningún rescate.
refused-empty = No hay ninguna pieza en { $square }.
refused-not-yours = La pieza de { $square } es del otro bando.
refused-not-straight = Las piezas solo se mueven por filas o columnas.
refused-distance = { $shape ->
        [circle] Un círculo
        [triangle] Un triángulo
        [square] Un cuadrado
       *[pyramid] Una pirámide
    } se mueve justo { $distance } { $distance ->
        [one] casilla
       *[other] casillas
    }.
refused-blocked = La pieza de { $square } corta el paso.
refused-occupied = Ya hay una pieza en { $square }.
refused-own-victim = La pieza de { $square } es tuya.
refused-capture = No puedes capturar en { $square }.
refused-several = Más de un movimiento captura el { $number }. Elige la casilla.
refused-mover-idle = La pieza que se movió no participa en el ataque a { $square }.
refused-ransom-needed = Solo atacas un piso superior: indica un rescate, como en xb2=d3.
refused-no-ransom = Para exigir rescate hay que atacar un piso superior de una pirámide.
refused-only-ransom = Solo se puede exigir la pieza de { $square }: lleva el número de la base.
refused-wrong-ransom = En { $square } no hay una pieza que se pueda exigir como rescate.
refused-common-victory = Esta victoria se logra con prisioneros, no con un triunfo.
refused-no-triumph = Aún no se puede formar ninguna progresión.
miss-obstructed = La pieza de { $square } le corta el paso al { $by }.
miss-gap = El { $by } necesita { $needed } casillas vacías en medio, no { $gap }.
miss-sum = { $first } + { $second } da { $sum }.
miss-reach = El { $by } debe estar justo a distancia { $distance }, en fila o columna.
miss-siege = Un asedio necesita cuatro lados, no { $sides }.
miss-corners = Un asedio necesita cuatro esquinas, no { $corners }.
miss-product = { $by } × { $gap } da { $product }.
miss-unthreatened = Ninguna pieza tuya la amenaza.
hint = Pista
show-me = Muéstramelo
hint-turn = <b>Prueba { $turn }.</b>
hint-attack = <b>Ataca { $square } sin mover.</b>
hint-pay = <b>Paga el rescate.</b>
hint-yield = <b>Entrega la pirámide.</b>
hint-wins = Gana la partida.
hint-captures = Captura el { $number } { $method }: { $sum }.
hint-demands = Ataca la pirámide { $method }: { $sum }.
hint-escapes = Salva tu { $number }.
hint-threatens = Amenaza al { $number }.
hint-approaches = Te acerca al { $number }.
hint-prepares = Te acerca a un triunfo.
hint-stops = Impide un triunfo.
hint-parries = Te defiende de { $turn }, que ganaría seguro.
hint-only-defence = Con otra jugada, el enemigo puede ganar seguro.
hint-forces = Lleva a la victoria, haga lo que haga el enemigo.
hint-cheaper = Es la pérdida menor.
hint-advances = Te hace avanzar.
hint-regroups = Mantiene tu ejército en orden.
threat = El { $number } de { $square } puede ser atacado { $method }: { $sum } ({ $turn }).
threat-layer = Un piso de la pirámide de { $square } puede ser atacado { $method }: { $sum } ({ $turn }).
remark-seeking-hint = Buscando una buena jugada…
remark-weighing-draw = La máquina estudia tu oferta…
remark-draw-declined = La máquina rechaza las tablas. <b>Te toca.</b>
remark-engine-failed = No se pudo cargar el jugador de la máquina.
remark-branched = Ahora esta es una partida aparte. La primera sigue guardada.
turns = Jugadas
type-turn = Escribe una jugada
undo = Deshacer
redo = Rehacer
flip = Girar tablero
flipped = El tablero está girado.
resign = Rendirse
offer-draw = Ofrecer tablas
review-game = Analizar partida
multiplication = Tabla de multiplicar
multiplication-about = { $gap ->
        [yes] Busca tu pieza a la izquierda y las casillas vacías arriba. Cada producto marcado es el número de un enemigo.
       *[no] Busca a la izquierda el número menor, y arriba las casillas de una pieza a otra, ambas incluidas. Un producto marcado es un número del otro ejército.
    }
describe = La posición en palabras
describe-no-turn = Aún no se ha hecho ninguna jugada.
describe-pieces = { $side }: { $pieces }.
describe-no-threats = Ninguna pieza de { $side } está en peligro.
describe-moves = Movimientos: { $squares }.
describe-victims = A tu alcance: { $pieces }.
describe-target = { $square }{ $attacks ->
        [yes] {" "}con captura
       *[no] {""}
    }{ $exposed ->
        [yes] {" "}(en peligro)
       *[no] {""}
    }
ransom-title = Atacan tu pirámide. ¿Qué prefieres perder?
ransom-pay = <b>Pagar</b> el { $number }
ransom-yield = <b>Entregar</b> la pirámide
ransom-then = Después juegas tu turno.
triumph-title = Un triunfo
progressions = A tu alcance
progressions-none = Ya no se puede completar ninguna progresión.
kind-arithmetic = aritmética
kind-geometric = geométrica
kind-harmonic = armónica
kind-working = <i>{ $kind }:</i> { $working }
lack-capture = Captura el { $number } de { $square }.
lack-cross = Lleva el { $number } de { $square } a la mitad enemiga.
lack-row = Alinea las piezas y deja sitio para los prisioneros.
how-move = <b>Mueve</b> en línea recta, por casillas vacías: el círculo, { $circle }; el triángulo, { $triangle }; el cuadrado y la pirámide, { $square }.
how-march = <b>Mueve</b> en línea recta, por casillas vacías: el círculo, { $circle }; el triángulo, { $triangle }; el cuadrado, { $square }.
how-assault = <b>Asalto:</b> 8 × 2 = 16. Multiplica tu número por las casillas vacías de en medio, dos o más. También en diagonal.
how-meeting = <b>Encuentro:</b> el mismo número, justo a un movimiento de distancia.
how-ambush = <b>Emboscada:</b> 4 + 8 = 12. Dos piezas tuyas suman el número enemigo, y están en lados opuestos de él o pueden llegar allí.
how-turns-named = Capturas desde donde estás, moviendo antes o no. Toca tu pieza y luego la rival.
how-leap = <b>Mueve:</b> un círculo 1 en diagonal, un triángulo 2 en línea recta, un cuadrado 3. Estos dos también pueden <b>saltar</b> sobre todo: lo mismo y 1 de lado.
how-assault-span = <b>Asalto:</b> 4 × 4 = 16. Cuenta en cualquier línea, con las dos piezas incluidas. Da igual cuál sea la menor.
how-meeting-march = <b>Encuentro:</b> el mismo número, a un avance de distancia. Un salto no cuenta.
how-ambush-reach = <b>Emboscada:</b> 20 − 15 = 5. Dos piezas tuyas podrían avanzar hasta la enemiga, y dan su número con +, −, × o ÷.
how-ambush-opposite = <b>Emboscada:</b> 4 + 8 = 12. Dos piezas tuyas están en lados opuestos de la enemiga, y dan su número con +, −, × o ÷.
how-turns-unasked = Tras tu movimiento, todas tus capturas son automáticas.
how-siege-marches = <b>Asedio:</b> bloquea sus cuatro avances.
how-prisoners-turned = Una pieza capturada se voltea y lucha por ti desde tu última fila.
how-layers = Una pirámide pierde el piso atacado, y cada piso cuenta como una pieza.
how-victory = <b>Para ganar:</b> { $goal }.
option-opponent = Rival
option-game = Juego
opponent-1 = Nivel 1: novicio
opponent-2 = Nivel 2: escolar
opponent-3 = Nivel 3: bachiller
opponent-4 = Nivel 4: maestro
opponent-5 = Nivel 5: doctor
opponent-human = Dos jugadores, un dispositivo
opponent-live = Alguien, en directo
opponent-friend = Alguien, por enlace
option-side = Juegas con
option-seating = Os sentáis
seating-beside = Lado a lado
seating-opposite = Cara a cara
option-rules = Reglas
rules-renaissance = Pasos cortos
rules-smith-eaton = Smith & Eaton
rules-fulke = Lever & Fulke
rules-modern = Moderno
game-smith-eaton = El juego de 1911
game-renaissance = { rules-renaissance }
game-fulke = El juego de Lever & Fulke
game-modern = El juego moderno y rápido
game-short = Partida corta
game-full = Partida completa
rules-smith-eaton-about = Las reglas de Smith & Eaton: movimientos rectos, paciencia y un rescate por la pirámide.
rules-renaissance-about = Nuestra variante del juego de Smith & Eaton, con pasos de 1, 2 y 3 casillas.
rules-fulke-about = Según el libro de 1563: saltos, capturas con +, −, × y ÷, y prisioneros que cambian de bando.
rules-modern-about = El más animado, como se juega hoy en línea: saltos y capturas automáticas.
option-position = Ejércitos
position-start = Alejados
position-forward = Hacia el centro
position-own = Posición personalizada
option-name = Nombre para { $side }
figure-value = Puntos
figure-count = Piezas
figure-digits = Cifras
battle-length = Unos { $minutes } min.
battle-surveyed = Si el nivel 1 juega contra sí mismo, dura unos { $turns } turnos y Par logra el { $percent } %.
battle-own-position = La partida empieza en una posición personalizada. Piezas en el tablero: { $count }.
terms-weaker = En estas condiciones, { $side } es mucho más débil.
terms-score = Entre novicios del ordenador logró el { $percent } %.
terms-forced = En estas condiciones, { $side } puede forzar la victoria.
terms-fair = Condiciones justas

## Leaps, layers and turned pieces

piece-layer = piso { $number }
piece-turned = { $piece } (pieza volteada, antes de { $side })

sum-difference = <i>{ $first } − { $second } = { $number }</i>
sum-quotient = <i>{ $first } ÷ { $second } = { $number }</i>
sum-siege-edge = cuatro lados, contando el borde
sum-siege-corners = cuatro esquinas
sum-siege-corners-edge = cuatro esquinas, contando el borde
sum-siege-marches = cuatro avances bloqueados

did-leap = { $you ->
        [yes] Saltaste
       *[no] { $name } saltó
    } con { $piece } de { $from } a { $to }.
did-take-layer = { $you ->
        [yes] Capturaste
       *[no] { $name } capturó
    } el piso { $number } de la pirámide { $method }: { $sum }.
did-fell-pyramid = El { $number } era una pirámide: sus { $count } pisos cuentan como { $count } piezas.
did-haul = { $you ->
        [yes] Capturaste
       *[no] { $name } capturó
    } { $captures }.
haul-one = { $layer ->
        [yes] el piso { $number }
       *[no] el { $number }
    } ({ $sum })
replay = Ver de nuevo
did-turn = La pieza se voltea y lucha por { $side } desde { $square }.
did-turn-back = La pieza se voltea de nuevo y vuelve con { $side } en { $square }.
hint-takes-layer = Captura el piso { $number } de la pirámide { $method }: { $sum }.

refused-diagonal = Esta pieza avanza exactamente { $distance } en diagonal.
refused-march-or-leap = Esta pieza avanza { $distance } por fila o columna, o salta { $distance } en un sentido y 1 de lado.
refused-layer-move = Una pirámide se mueve como los pisos que le quedan, y ninguno se mueve así.
refused-unasked = Con estas reglas las capturas ocurren solas. Indica solo el movimiento.
refused-ransom-unknown = En estas reglas no hay rescate.
refused-must-advance = Para capturar en { $square }, lleva a esa casilla una de las piezas atacantes.
refused-must-stay = En un asedio, o contra una pirámide, ninguna pieza pasa a { $square }.
refused-after-leap = Tras un salto, en { $square } solo se puede capturar por asedio.
refused-pyramid-stands = Antes de un triunfo hay que capturar la pirámide de { $square }.
miss-span = El { $by } necesita una línea de { $needed } casillas, contando ambos extremos, no { $span }.
miss-operation = { $first } y { $second } no dan su número con +, −, × ni ÷.
miss-march = El { $by } debe estar donde pudiera avanzar hasta ella. Un salto no cuenta.
miss-line = El { $by } debe estar en línea con ella, justo a la distancia que avanza.
miss-alone = El { $by } la alcanza, pero tiene otro número y necesita una segunda pieza.

bad-out-of-place = { $piece } está fuera de lugar: un piso siempre es un prisionero, y una pieza volteada nunca.
bad-bare-pyramid = La pirámide de { $side } está en el tablero sin ningún piso.
bad-fit = La posición no se ajusta a las reglas «{ $rules }».
misfit-layer = Sus pirámides no pierden pisos, pero { $piece } es un prisionero.
misfit-pyramid = En ellas una pirámide capturada se anota por sus pisos, no como { $piece }.
misfit-turned = Sus prisioneros no cambian de bando, pero { $piece } lo ha hecho.
misfit-held = Sus prisioneros cambian de bando, pero { $piece } está fuera del tablero.

## The coach

coach = Entrenador
coach-marks = Lo muestra
coach-find = Me deja buscar
coach-none = Apagado
coach-marks-about = El entrenador marca capturas y peligros. Toca una pieza para ver qué puede capturar y qué puede capturarla.
coach-find-about = El entrenador avisa cuando puedes capturar o estás en peligro. Solo muestra dónde si se lo pides.
coach-none-about = Tú encuentras todas las capturas y los peligros.
coach-steps-back = { $says ->
        [yes] <b>Ahora buscas tú.</b> El entrenador solo avisa si hay una captura o un peligro.
       *[no] <b>Ahora juegas sin entrenador.</b>
    } Toca el ojo para cambiarlo.
find-capture = Hay una captura que encontrar.
find-danger = Una pieza está en peligro.
coach-fatal = Actúa ya o perderás.
coach-danger = { $count ->
        [one] Tu { $numbers } está
       *[other] Tus { $numbers } están
    } en peligro.
coach-dangers = { $count } piezas tuyas están en peligro.
coach-chance = { $count ->
        [one] Tu { $numbers } puede
       *[other] Tus { $numbers } pueden
    } capturar.
coach-chances = { $count } piezas tuyas pueden capturar.
way-own = { $count ->
        [one] Tu { $attackers } captura
       *[other] Tus { $attackers } capturan
    } { $victim } desde { $posts }: { $sum }.
way-enemy = { $count ->
        [one] El { $attackers } rival captura
       *[other] Los { $attackers } rivales capturan
    } { $victim } desde { $posts }: { $sum }.
way-piece = { $own ->
        [yes] tu
       *[no] el
    } { $number }
way-layer = { $own ->
        [yes] tu piso
       *[no] el piso
    } { $number }
way-by-layer = { $number } (con su piso { $layer })
way-standing = { $own ->
        [yes] Mueve otra pieza para capturarlo.
       *[no] Lo capturarán tras su próximo movimiento.
    }
way-at-once = { $own ->
        [yes] Puedes hacerlo en un turno.
       *[no] Puede hacerlo en su turno.
    }
way-one-turn = Para eso basta un turno.
way-blocked = Pero la línea aún no está libre.
way-moves = { $count ->
        [one] Falta { $count } movimiento
       *[other] Faltan { $count } movimientos
    }.
way-none = El { $number } no está cerca de capturar ni de ser capturado.
way-next = Modo { $shown } de { $count }
guide-captor = Para ganar: { $goal }. <b>Toca tu { $number }:</b> su estrella indica que puede capturar.
guide-move = Se captura calculando. <b>Ve a la copia pálida</b> de tu pieza: desde allí da { $number }.
guide-take = <b>Toca el { $number } marcado</b> para capturarlo.
guide-seek = <b>Toca una pieza tuya</b> para ver a quién captura, y acércala a su doble pálido.
guide-escape = { $held ->
        [yes] <b>Ponlo a salvo:</b> en un contorno sin «!».
       *[no] El «!» indica peligro. <b>Toca tu { $number }</b> para ver por qué.
    }
guide-done = <b>Bien hecho.</b> Toca cualquier pieza para ver cómo captura o cae. Para ganar: { $goal }.
invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>Alguien</b>
    } te invita a la Rithmomachia, la batalla de los números (reglas: { $rules }). Juegas con <b>{ $side }</b>, el ejército { $dark ->
        [yes] oscuro
       *[no] claro
    }. Para ganar: { $goal }.
button-guide = Enséñame

## The dialogs of the two games

key-gain = Mueve aquí para capturar el 16
key-danger = En peligro, o lo estaría al mover aquí
key-post = Dónde debe estar una pieza para capturar
key-turned = Un prisionero que cambió de bando
resign-sure = { $you ->
        [yes] ¿Te rindes en esta partida?
       *[no] ¿{ $name } se rinde en esta partida?
    }
new-game-keeps = La partida en curso queda entre tus partidas guardadas.
progressions-about = { $turns ->
        [yes] Captura primero la pirámide rival. Luego alinea tus piezas, volteadas o no, en la mitad rival. Toca una progresión para marcar sus piezas.
       *[no] La hilera se forma en la mitad enemiga, en fila, columna o diagonal. Los prisioneros llenan sus casillas vacías; hace falta al menos uno, y una pieza tuya. Toca una progresión para marcar sus piezas.
    }
share-about = El enlace contiene toda la partida, incluidos los nombres. Pégalo en un mensaje: quien lo abra podrá seguir jugando.
share-from-disk = Esta copia es un archivo de tu dispositivo y ningún enlace lleva a ella. Envía el texto de abajo: se abre como registro en cualquier copia de Cloister.
share-copy-record = Copiar registro
battle-keys = En el tablero, las flechas mueven, Intro elige y Escape suelta. Un lector de pantalla dice tus piezas con P, las del enemigo con E, las amenazas con T, los movimientos de la pieza elegida con M y la última jugada con L.
describe-last = La última jugada
describe-danger = Amenazas
describe-armies = Los ejércitos
score-about = Cada virtud vale los puntos de sus dados. 16 + 5 = 21 es una unión, que vale el doble de la mayor: 32.

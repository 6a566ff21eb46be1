### Model-translated from ../en/.

odds-title = El azar de la virtud
odds-lead = En el siglo X, un obispo enumeró todas las maneras en que pueden caer tres dados. ¿Dio a sus virtudes un valor justo?
odds-method = Estas páginas siguen a C. Cardoso, «Ludus Regularis: The Clergy Game» (2023). Calculamos cada cifra a partir de las reglas y, cuando difieren, mostramos la suya junto a la nuestra.
odds-contents = Índice
odds-leaves = Página anterior y siguiente
odds-throws = De 216 tiradas a 56
odds-throws-about = Por qué unas virtudes salen seis veces más que otras
odds-sampling = Cuatro maneras de contar
odds-sampling-about = Con los dados y las caras que quieras, y el recuento que lleva el nombre de Wibold
odds-table = La probabilidad de cada virtud
odds-table-about = La tabla 3 de Cardoso, calculada de nuevo
odds-points = Puntos y probabilidad
odds-points-about = ¿Valen más las virtudes raras?
odds-vowels = Las mismas vocales
odds-vowels-about = Su tabla 4: letras iguales, probabilidades distintas
odds-ways = Tres modos de juego
odds-ways-about = Letras, puntos o aguja, y el enigma de Karitas
odds-length = Cuánto dura y quién gana
odds-length-about = La duración de una partida y la ventaja de lanzar primero
odds-simulate = Un millón de tiradas
odds-simulate-about = Mira cómo el azar se acerca a la probabilidad
odds-game = Tus propias tiradas
odds-game-about = Los dados de una partida, reales o en pantalla, frente a lo esperado
odds-virtues = Las 56 virtudes
odds-virtues-about = Una tarjeta para cada una, con todas las tiradas que la ganan
odds-symbolism = Qué significan los números
odds-symbolism-about = Las razones de Wibold, de la Trinidad a los Salmos

## Tables and charts

per-cent = { $figure } %
download-csv = CSV
download-table = Descargar como CSV: { $caption }
table-sorts = Toca un encabezado para ordenar la tabla. El gráfico sigue su orden.
column-latin = Virtud
column-pips = Dados
column-points = Puntos
column-virtues = Virtudes
column-orders = Tiradas de 216
column-outcomes = Aciertos de 864
column-probability = Fracción
column-percent = Prob.
column-printed_percent = Public.
column-vowels = Vocales
column-dice = Dados
column-faces = Caras
column-sequences = Con orden, con repetición
column-arrangements = Con orden, sin repetición
column-combinations = Sin orden, sin repetición
column-w = Sin orden, con repetición
column-mode = Modo de juego
column-any_percent = Alguna virtud
column-least_percent = La más rara
column-most_percent = La más probable
column-reading = Segunda tirada
column-second_throw = Acierta
column-wait = Espera media en turnos
column-letters = Dados con letras
column-pips_only = Dados comunes
column-pointer = La aguja
column-ending = La partida termina
column-seat = Asiento
column-win_percent = Victorias
column-low = Límite inferior
column-high = Límite superior
column-from_turns = Del turno
column-to_turns = Al turno
column-games = Partidas
column-turns = Turnos
column-gap_percent = Mayor diferencia
column-named = Salió
column-expected_named = Esperado
column-won = Aciertos
column-expected = Aciertos esperados
column-observed_percent = Frecuencia
caption-sums = Virtudes y tiradas de cada suma
caption-samples = Los cuatro recuentos, según el número de dados
caption-odds = Probabilidad de ganar una virtud libre en un turno
caption-vowels = Virtudes que necesitan las mismas vocales
caption-ways = Probabilidad de acertar en el primer turno
caption-karitas = Karitas según tres lecturas
caption-modes = Cada virtud en los tres modos de juego
caption-endings = Media de turnos en una partida de dos
caption-seats = Victorias por asiento, con sus intervalos del 95 %
caption-lengths = Partidas según su duración
caption-gaps = Cuánto se acercaron las frecuencias
caption-simulation = Aciertos de cada virtud en la simulación
caption-game-sums = Los turnos de esta partida, por puntos
caption-game = Los turnos de esta partida, por virtud
chart-sums = Sumas de 3 a 18
chart-chances = Probabilidad en un turno
chart-scatter = Probabilidad en un turno, según los puntos de la virtud
chart-frequencies = Aciertos hasta ahora, frente a lo esperado
chart-lengths = Partidas por duración (cada barra empieza en el turno indicado)
chart-game-sums = Cuántas veces salió cada suma
chart-game-wins = Tiradas ganadoras de cada virtud
until-first = Con { virtues-count }
until-noon = Tras { $count } { $count ->
        [one] ronda
       *[other] rondas
    }

## 216 throws

throws-lead = Tres dados pueden caer de 6 × 6 × 6 = 216 maneras, todas igual de probables. Wibold no tiene en cuenta qué dado muestra cada número. Agrupa las tiradas que solo difieren en el orden y quedan 56 montones: uno por virtud.
throws-in-order = Las 216 tiradas
throws-piled = Agrupadas en 56
pile-heading = { $height ->
        [1] Tres iguales
        [3] Una pareja
       *[6] Todos distintos
    }: { $piles } × { $height } = { $throws } tiradas
throws-orders = { $virtue } sale en <b>{ $count } de las 216</b> tiradas:
throws-unequal = Así que las 56 <b>no son igual de probables</b>. Tres números distintos pueden salir en seis órdenes; una pareja, en tres; y tres iguales, solo en uno. Toca una tirada para ver las demás de su montón.
throws-sums = ¿Nueve o diez?
throws-sums-why = Cada una de estas sumas corresponde a { $virtues } virtudes, así que parecen igual de probables. Pero cuenta las tiradas: { $nine } suman nueve y { $ten } suman diez.

## Four ways to count

sampling-lead = Lanzar <i>k</i> dados de <i>n</i> caras es como extraer <i>k</i> objetos de entre <i>n</i>. ¿Cuántos resultados hay? Depende de dos preguntas: ¿importa el orden?, ¿puede repetirse un objeto?
sampling-sequences = Dados que se distinguen: <i>n</i> × <i>n</i> × …, una vez por dado.
sampling-arrangements = Medallas en una carrera: <i>n</i> × (<i>n</i> − 1) × …, con <i>k</i> factores.
sampling-combinations = Una mano de cartas: <i>n</i>! ÷ (<i>k</i>! × (<i>n</i> − <i>k</i>)!).
sampling-w = Dados idénticos: (<i>n</i> + <i>k</i> − 1)! ÷ (<i>k</i>! × (<i>n</i> − 1)!).
sampling-wibold = W de Wibold
sampling-name = La lista de Wibold resuelve el cuarto caso para tres dados de seis caras. Cardoso, que cita a Kreith y Kysh (1988), escribe ese recuento con una W en su honor.
sampling-why = Para ver por qué funciona la fórmula, reparte los dados en cajas, una por cara. Queda una fila de dados ({ $dice }) y de paredes entre cajas ({ $walls }). Elegir cuáles de sus lugares ({ $places }) ocupan los dados es elegir el resultado.
sampling-too-many = Los resultados se enumeran aquí cuando no pasan de { $most }.

## The tables

table-lead = Con el dado de cuatro caras, los cuatro dados pueden caer de 216 × 4 = 864 maneras, y las probamos todas. La virtud más probable es <b>{ $likeliest }</b>, que se gana con { $most } de ellas. Las más raras son <b>{ $rarest }</b>, con { $least } cada una.
table-printed = La tabla 3 de Cardoso coincide con la nuestra en { $agreeing } filas. En las otras { $differing } ponemos su cifra junto a la nuestra. En { $halved } de ellas, todas con tres números distintos, es justo la mitad.
table-karitas = Para Karitas, los aciertos de 864 solo dan derecho a una segunda tirada. Su probabilidad incluye esa tirada, y por eso depende de cómo se lea la regla.
vowels-lead = Cabría esperar que las virtudes que necesitan las mismas vocales tuvieran probabilidades y puntos parecidos. A menudo no ocurre ni lo uno ni lo otro: sus números deciden qué vocales pueden salir, y sus consonantes también difieren.
vowels-printed = La tabla 4 de Cardoso hace esta comparación. Aquí figuran todas las virtudes que comparten sus vocales con otra.
points-lead = Un juego de azar suele pagar más por lo más raro, y entonces estos círculos bajarían de izquierda a derecha. No es así. Este es el principal hallazgo de Cardoso: <b>Wibold no valoró sus virtudes según su rareza</b>. Toca un círculo para ver sus virtudes; los más grandes contienen varias.
points-ours = Calculada
points-spot = <b>{ $points } puntos, { $chance }:</b>
points-finding = La correlación es <b>r = { $r }</b>; −1 significaría que lo más raro siempre vale más. Así que los puntos solo explican el { $share } de la variación de la probabilidad.
points-why = La poca pendiente que hay va incluso al revés: las caras altas llevan más vocales, y así las virtudes más valiosas son algo más fáciles de deletrear. Wibold tenía otras razones para sus números, y eran religiosas.
ways-lead = La aguja da a todas las virtudes la misma probabilidad. Los dados comunes favorecen a las de tres números distintos. Los dados con letras exigen además deletrear, y por eso en muchos turnos no se gana nada.
ways-karitas = El enigma de Karitas
ways-karitas-why = Karitas tiene dos A, pero tres unos solo muestran A, E e I. Por eso { $count } de las 864 tiradas, las de tres unos y una de sus consonantes, dan derecho a una segunda tirada. Las fuentes permiten tres lecturas de ella. La primera da la cifra de Cardoso y es la que usamos por defecto.
ways-each = Virtud por virtud

## Simulations

length-lead = Las primeras virtudes llegan pronto. Las últimas tardan, porque casi todas las tiradas señalan una que ya tiene dueño. Las notas a la crónica admiten que una partida entera podía durar muchas horas, y proponen finales más cortos.
length-method = Son estimaciones, redondeadas a dos cifras significativas. Se cuentan los turnos de los dos jugadores.
length-seats = ¿Ayuda lanzar primero?
length-seats-why = Quien juega antes tiene la primera oportunidad con cada virtud libre y, en una carrera, puede terminar sin que los demás hayan jugado su turno. Deja que la máquina lo compruebe.
length-play = Jugar partidas
length-first = El primer asiento ganó el <b>{ $share }</b> de estas partidas (intervalo del 95 %: de { $low } a { $high }). A partes iguales le tocaría el { $fair }.
length-mean = La duración media fue de <b>{ $turns } turnos</b>.
length-figures = Los datos del gráfico
simulate-lead = Aquí todas las virtudes siguen libres, y contamos cuántas veces se gana cada una. Las barras son lo que ocurrió, y las marcas, las probabilidades exactas. Prueba con cien turnos y luego con un millón.
simulate-gaps = Con cien veces más turnos, las frecuencias quedan unas diez veces más cerca de las probabilidades.
run-seed = Semilla
run-any-seed = al azar
run-label = Progreso
game-lead = Esta partida lleva <b>{ $turns } { $turns ->
        [one] turno
       *[other] turnos
    }</b>.
game-real-only = Solo se muestran los turnos con dados reales: <b>{ $turns } de { $all }</b>.
game-bars = Las barras son lo que salió, y las marcas, lo que cabe esperar según las probabilidades. En una partida corta son normales las diferencias grandes.
game-wins = Abajo, una tirada cuenta como acierto si habría ganado una virtud libre, aunque esa virtud ya tuviera dueño.
game-none = Aún no hay ninguna partida de Ludus Regularis que representar. Juega unos turnos y vuelve.
game-real-dice = Para ver el gráfico de unos dados de verdad, elige <i>Usar dados reales</i> en las opciones de la partida y anota cada tirada.
game-begin = Jugar con dados comunes
game-return = Abrir esta partida

## The virtues

virtues-lead = Wibold enumera las virtudes en el orden de sus dados y las agrupa por el dado más bajo. Toca una para ver su tarjeta.
group-mother = La madre de las virtudes
group-guardian = La guardiana de las virtudes
group-numbered = { $number ->
        [1] Primer grupo: las hijas de Karitas
        [2] Segundo grupo: el dado más bajo es dos
        [3] Tercer grupo: el dado más bajo es tres
        [4] Cuarto grupo: el dado más bajo es cuatro
       *[5] Quinto grupo: el dado más bajo es cinco
    }
card-group = Lugar
card-number = El número { $points }
card-unions = Con una virtud de { $points } puntos suma 21, y la pareja vale { $worth }. La tabla 2 de Cardoso la empareja con { $partner }.
card-chance = <b>{ $chance }</b> en un turno, es decir, { $fraction }.
card-reading = Segunda tirada: { $reading }.
card-printed = Cardoso da un { $chance }.
card-which = ¿Qué tiradas la ganan?
card-wins = De las 864 maneras en que pueden caer los cuatro dados, { $named } señalan esta virtud. Su nombre se deletrea con <b>{ $count }</b> de ellas.
card-wins-karitas = De las 864 maneras en que pueden caer los cuatro dados, { $named } señalan a Karitas. Ninguna muestra dos A, pero <b>{ $count }</b> tienen una de sus consonantes y dan derecho a una segunda tirada.
card-outcomes = Las tiradas que señalan esta virtud
card-cubes = Los tres cubos
card-short = falta sacar { $vowels }
card-field = Las 864, una por cuadro. Las azules aciertan; las doradas señalan esta virtud, pero no logran deletrearla.

## Symbolism, after Cardoso (2023)

symbolism-lead = Las probabilidades no explican las decisiones de Wibold, pero la Biblia y los Padres de la Iglesia a menudo sí. Este es nuestro resumen de lo que Cardoso (2023) encuentra en su texto y en las notas de Colvener.
symbolism-order = El orden de las virtudes
symbolism-order-told = Karitas va primero porque toda la Ley depende del amor (Mateo 22), y de ella brotan las demás virtudes. Humilitas va al final, para guardar lo ganado: Wibold advierte que, sin ella, las otras virtudes se dispersan como polvo al viento. Colvener admira el orden que hay entre ambas: la Fe y la Esperanza completan las virtudes teologales, y les siguen las cuatro cardinales.
symbolism-dice = Alma y cuerpo
symbolism-dice-told = Las vocales representan el alma, y las consonantes, el cuerpo. Por eso los cubos se leen por arriba, como el espíritu vuelve a Dios, y el tetraedro por debajo, como el cuerpo vuelve a la tierra (Eclesiastés 12). La Q no está en los dados, pues los gramáticos la creían innecesaria.
symbolism-numbers = Los números
symbolism-numbers-told = Cada suma de 3 a 18 tiene un significado. Las uniones las enlazan desde los dos extremos, 3 con 18 y 4 con 17, y siempre dan 21. Cardoso observa que dos dados también tienen 21 resultados, sin contar el orden.
symbolism-caution = Los significados pertenecen a los números, y rara vez a las virtudes que los llevan. Cardoso advierte además que a menudo no está claro si habla Wibold, Balderico o Colvener.
symbol-3 = La Trinidad.
symbol-4 = Los cuatro evangelistas.
symbol-5 = Los cinco sentidos, que hay que dominar.
symbol-6 = Una obra llevada a la perfección, pues 6 es la suma de sus partes: 1 + 2 + 3.
symbol-7 = Tres y cuatro juntos: los siete dones del Espíritu.
symbol-8 = La octava edad, la vida futura.
symbol-9 = Los nueve coros de ángeles.
symbol-10 = Los diez mandamientos.
symbol-11 = Un paso más allá de los mandamientos: el pecado y su penitencia.
symbol-12 = Los doce apóstoles y las doce piedras de las tribus de Israel.
symbol-13 = Cinco, por los sentidos, más ocho, por la vida futura.
symbol-14 = La gracia del siete, derramada dos veces.
symbol-15 = Dos veces seis, más tres: los quince salmos de la subida a Sion.
symbol-16 = Tres veces cinco, más uno: los sentidos, gobernados por la física, la lógica y la ética, y devueltos al Dios único.
symbol-17 = Dos veces siete, más tres. En unión con el 4, enlaza la Continencia con la Fe.
symbol-18 = Dos veces siete, más cuatro. En unión con el 3, enlaza la Humildad con la Caridad.

## Pasted throws

caption-pasted-sums = Las tiradas pegadas, por puntos
caption-pasted = Las tiradas pegadas, por virtud
paste-lead = Pon en el cuadro las tiradas de todos, una lista tras otra, y saldrá un solo gráfico.
paste-label = Tiradas, escritas o de una hoja de cálculo
paste-forms = Escribe 136 o 1 3 6, o usa tres columnas; 136M para los dados con letras, o un nombre latino para la aguja. La lista puede tener { $most } caracteres y no sale de este dispositivo.
paste-too-long = Esa lista es demasiado larga: el límite es de { $most } caracteres. Usa una más corta.
paste-counted = Tiradas en el gráfico: <b>{ $count }</b>.
paste-left-out = Sin contar: <b>{ $count }</b>.
paste-line = <b>Línea { $line }:</b> «{ $text }».
paste-entry = <b>Línea { $line }, entrada { $entry }:</b> «{ $text }».
paste-bad-pips = Un dado marca de 1 a 6.
paste-bad-count = Una tirada tiene tres dados.
paste-bad-times = Escribe con un número entero cuántas veces salió. Una lista admite como máximo { $most } tiradas.
paste-bad-kind = Un gráfico admite un solo tipo de tirada, aquí como { $example }.
paste-bad-second = Aquí no corresponde esa segunda tirada por Karitas.
paste-further = Y { $count } más. Corrige primero estas para ver el resto.
paste-wins = Las barras son lo que salió, y las marcas, lo que cabe esperar. Abajo, una tirada cuenta como acierto si ganaría una virtud libre.

## Predictions

predict-first = Primero, predice
predict-numbered = { predict-first }: { $number } de { $count }
predict-unmarked = Esto no puntúa. Di lo que piensas y luego compruébalo.
predict-number = Un número de 0 a { $most }
predict-bad-number = Escribe un número entero de 0 a { $most }.
predict-go = Comprobar
predict-yours = Tu predicción
predict-truth = La respuesta
predict-outcome = { predict-yours }: { $yours }. { predict-truth }: { $truth }.
predict-orders = Tiras tres dados a la vez. ¿Qué es más probable: un 1, un 2 y un 3, o tres doses?
predict-orders-1 = 1, 2 y 3
predict-orders-2 = 2, 2 y 2
predict-orders-3 = Igual de probables
predict-orders-why = 1, 2 y 3 pueden salir en { $mixed } órdenes; tres doses, solo en { $alike }.
predict-ten = Seis combinaciones de tres dados suman 9, como 1, 2, 6. Otras seis suman 10. ¿Qué suma es más probable?
predict-ten-1 = Nueve
predict-ten-2 = Diez
predict-ten-3 = { predict-orders-3 }
predict-ten-why = Cuenta todos los órdenes: { $nine } tiradas suman nueve y { $ten } suman diez.
predict-sums = Una clase tira tres dados cientos de veces y suma cada tirada. ¿Qué sumas saldrán más?
predict-sums-1 = De 3 a 6
predict-sums-2 = De 9 a 12
predict-sums-3 = De 15 a 18
predict-sums-4 = Todas casi igual
predict-sums-why = De las 216 tiradas posibles, { $middle } suman de 9 a 12. Solo { $outer } suman de 3 a 6, y otras tantas de 15 a 18. ¿Coinciden tus tiradas?
predict-count = { $dice } dados de { $faces } caras pueden caer de { $throws } maneras. ¿Cuántos resultados quedan si no importa qué dado muestra cada número?
predict-count-why = No basta una división, pues una tirada con números repetidos tiene menos órdenes que una sin ellos. El cuarto recuento, abajo, muestra cómo se hace.
predict-card = Los cuatro dados pueden mostrar { $pips } de { $named } maneras. Para ganar { $virtue }, los cubos deben mostrar además sus vocales, y el cuarto dado, una de sus consonantes. ¿Cuántas de las { $named } ganan?
predict-karitas = Los cuatro dados pueden mostrar { $pips } de { $named } maneras. Para tirar otra vez por { $virtue }, el cuarto dado debe mostrar una de sus consonantes. ¿En cuántas de las { $named } ocurre?
predict-card-why = Cada cubo tiene sus vocales, y cada cara del cuarto dado, sus consonantes. La tabla de abajo las prueba todas.
predict-points = Una virtud vale de 3 a 18 puntos. ¿Cuesta más ganar las que valen más?
predict-points-1 = Sí, mucho más
predict-points-2 = No, mucho menos
predict-points-3 = Los puntos dicen poco
predict-points-why = Virtudes con los mismos puntos pueden tener probabilidades muy distintas. Compara los círculos de una misma columna.
predict-unwon = Jugamos { $turns } turnos. ¿Cuántas de las 56 virtudes no se ganarán ni una vez?
predict-unwon-why = Es la media ({ $way }: { $mean }), y cada serie es distinta. Prueba varias y cuenta las virtudes sin barra.
predict-gap = La frecuencia de una virtud siempre se aparta un poco de su probabilidad exacta. ¿Qué pasa con esa diferencia si jugamos 100 veces más turnos?
predict-gap-1 = Sigue igual
predict-gap-2 = Unas 10 veces menor
predict-gap-3 = Unas 100 veces menor
predict-gap-4 = Crece
predict-gap-why = El azar se compensa, pero despacio. Inicia la serie y compara las diferencias en la tabla bajo el gráfico.

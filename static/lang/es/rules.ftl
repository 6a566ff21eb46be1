### Model-translated from ../en/.

rules-title = Reglas de { $game }
rules-about-ludus = El juego de dados del obispo Wibold de Cambrai, del siglo X, conocido por la edición de Colvener de 1615. Cada regla indica de dónde la tomamos.
rules-what = Rithmomachia (ritmomaquia), o el juego de los filósofos, es una batalla medieval de números en la que dos jugadores capturan calculando.
rules-about-rithmomachia = Las fuentes tienen lagunas y no coinciden. Cada regla indica de dónde la tomamos, o si es una lectura nuestra.
source-c = Cardoso
source-po = Pulskamp y Otero
source-se = Smith y Eaton
source-lf = Lever y Fulke
source-bs = BoardSpace.net
source-ours = lectura nuestra
place-heading = «{ $words }»
place-table = tabla { $number }
place-figure = figura { $number }
place-note = nota { $number }
place-first-kind = primera forma, { place-heading }
place-third-kind = tercera forma, { place-heading }
work-c = C. Cardoso, «Ludus Regularis: The Clergy Game», <i>Board Game Studies Journal</i> 17 (2023), 47–92.
work-po = R. Pulskamp y D. Otero, «Wibold’s Ludus Regularis, a 10th Century Board Game», <i>Convergence</i> (MAA, 2014).
work-se = D. E. Smith y C. C. Eaton, «Rithmomachia, the Great Medieval Number Game», <i>American Mathematical Monthly</i> 18, n.º 4 (1911), 73–80. Se basan en Faber Stapulensis (1496), Boissière (1554, 1556) y Barozzi (1572). El artículo no tiene secciones, así que citamos cada párrafo por sus primeras palabras.
work-lf = R. Lever y W. Fulke, <i>The Most Noble, Auncient, and Learned Playe, Called the Philosophers Game</i> (Londres: James Rowbothum, 1563). Enseñan tres formas de jugar. Citamos los capítulos con la grafía de la transcripción EEBO-TCP A05389, que omite las figuras.
work-bs = El juego de BoardSpace.net, según leímos en 2026 su código fuente publicado. No hemos comprobado nuestra lectura jugando allí.
work-ours = Lo que decidimos donde las fuentes callan o no son claras. Es una reconstrucción, no historia.
chapter-sources = Fuentes

## Ludus Regularis

chapter-virtues = Las virtudes
rule-virtues = Hay 56 virtudes, una por cada manera en que pueden caer tres dados, sin contar el orden. Cada una vale la suma de los puntos de sus dados, de 3 a 18.
rule-groups = Karitas (1, 1, 1) es la madre de las virtudes, y Humilitas (6, 6, 6), su guardiana. Las demás forman cinco grupos según su dado más bajo.
chapter-dice = Los dados
rule-cubes = Los puntos de los tres cubos son vocales. A, E, I, O, U se suceden una y otra vez por los 21 puntos de cada cubo, empezando por A en el primero, por E en el segundo y por I en el tercero.
rule-tetrahedron = El cuarto dado tiene cuatro caras: BCDF, GHKL, MNPR y STXZ. Cuenta la que queda debajo.
chapter-ways = Tres modos de juego
rule-order = Se juega por turnos desde el primer asiento, con una tirada o un giro cada vez. También puedes jugar en solitario, por puntos.
rule-letters = <b>Dados con letras.</b> Los puntos señalan una virtud. Si nadie la tiene, se gana cuando los cubos muestran cada una de sus vocales tantas veces como aparece en el nombre, y el cuarto dado da al menos una de sus consonantes.
rule-j-and-v = La J y la V son consonantes y no están en ninguna cara. Escrita IUSTITIA, Justitia no podría ganarse nunca.
rule-karitas = Karitas necesita dos A, y su tirada solo muestra A, E e I. Si está libre y la consonante sirve, se lanza otra vez, sin el cuarto dado y solo para Karitas.
rule-readings = Esa segunda tirada admite tres lecturas: tres cubos y alguna A, que es la que usamos si no eliges otra; solo el segundo cubo y una A; o tres cubos con dos A y una I.
rule-pips = <b>Dados comunes.</b> Bastan los puntos para ganar una virtud libre.
rule-pointer = <b>La aguja.</b> En el tablero redondo se detiene en una de las 56, que se gana si está libre.
chapter-score = La puntuación
rule-points = Cada virtud vale sus puntos.
rule-unions = Fletus 16 + Fortitudo 5 = 21, así que juntas valen 2 × 16 = 32. Dos virtudes tuyas que suman 21 forman una <b>unión</b>, que vale el doble de la mayor en lugar de 21.
rule-fixed = Cada virtud entra como máximo en una unión, y se forman todas las posibles, en el orden de Wibold. Una opción permite solo las 28 parejas de la tabla 2 de Cardoso.
rule-karitas-score = Fuera de una unión, Karitas vale el doble, 6. Con Humilitas da 36.
chapter-ending = El final
rule-all = Cuando todas las virtudes en juego tienen dueño, gana quien tenga más puntos.
rule-first = O bien se acuerda que gana el primero en reunir cierto número de virtudes: diez, por ejemplo, o más de la mitad.
rule-noon = O bien se para a mediodía y gana quien tenga más puntos. En lugar de mirar el reloj, contamos rondas.
rule-ties = La partida termina en el acto, incluso a mitad de ronda. Un empate a puntos lo deciden las virtudes, y al revés. Si todo es igual, se comparte la victoria.
rule-twice = Wibold dice que Karitas puede contar como dos virtudes «en caso de necesidad». Como opción, lo aplicamos siempre que se cuentan las virtudes de un jugador.
rule-field = Las virtudes en juego pueden limitarse a las de puntos pares o impares, tres dados iguales, un seis o un cinco. Lo tomamos de una nota oscura de Colvener.
rule-prize = Quienes pierden llaman maestro a quien gana, y el premio es cultivar las virtudes.
chapter-boards = Los tableros
rule-boards = Colvener imprimió un tablero cuadrado y otro redondo. No hemos visto las láminas, así que <b>los nuestros son reconstrucciones</b>: las virtudes siguen el orden de Wibold, en el sentido de las agujas del reloj.
rule-checkers = Cada virtud ganada se cubre con la ficha de su dueño, como propone Boetius Epo.
chapter-corrections = Correcciones
rule-misprints = Calculamos las probabilidades a partir de los 864 resultados de los dados. De las 56 cifras de Cardoso, 21 difieren de las nuestras, y 17 de ellas son justo la mitad. La virtud más probable es solo Benignitas. La página Azar muestra ambas cifras.
rule-spellings = Las vocales de Mortificatio pueden salir en 33 de las 56 tiradas, y las de Perseverantia en 34. Cardoso da 32 y 33.

## Rithmomachia

chapter-armies = El tablero y los ejércitos
rule-numbers = El tablero tiene 8 por 16 casillas. Los dos bandos, Par e Impar, tienen 24 piezas numeradas cada uno: círculos, triángulos, cuadrados y una pirámide.
rule-array = Los ejércitos empiezan en los dos extremos o, como opción, dos filas más cerca del centro.
rule-even-first = Par juega primero.
rule-layers = La pirámide de Par, 91, tiene los pisos 36, 25, 16, 9, 4 y 1. La de Impar, 190, tiene 64, 49, 36, 25 y 16. El primero es la base.
rule-whole-pyramid = Una pirámide nunca pierde pisos. Al atacar, al formar parte de un triunfo y como prisionera, cuenta su número total.
chapter-moving = El movimiento
rule-straight = Una pieza se mueve por una fila o una columna, exactamente su distancia, por casillas vacías y hasta una casilla vacía. La pirámide se mueve como un cuadrado.
rule-distances = El círculo se mueve 1; el triángulo, 3; y el cuadrado, 4.
rule-renaissance = El círculo se mueve 1; el triángulo, 2; y el cuadrado, 3. Lever y Fulke hablan de la tercera y la cuarta casilla, pero cuentan la de salida.
rule-turn = Un turno es un movimiento; o un movimiento seguido de una captura en la que participa la pieza movida; o una captura sin mover. Capturar nunca es obligatorio, y nadie puede pasar.
chapter-capturing = Las capturas
rule-prisoners = La pieza capturada sale del tablero como prisionera, y solo vuelve para formar parte de un triunfo. La pieza que captura no ocupa su casilla.
rule-meeting = <b>Encuentro.</b> Un 9 captura un 9. Una pieza con el número de la víctima está justo a un movimiento de ella, sin nada en medio.
rule-assault = <b>Asalto.</b> 5 × 4 casillas vacías = 20, así que un 5 captura un 20. Las dos piezas están en la misma fila, columna o diagonal, con dos o más casillas en medio, todas vacías. Multiplica tu número por esas casillas para obtener el del enemigo. Las diagonales son de Lever y Fulke.
rule-ambush = <b>Emboscada.</b> 3 + 5 = 8, así que un 3 y un 5 capturan un 8. Dos piezas suman el número de la víctima, y cada una puede moverse a uno de dos lados opuestos de ella. También contamos la pieza que ya está allí.
rule-siege = <b>Asedio.</b> Las piezas del atacante ocupan las cuatro casillas contiguas a la víctima, sean cuales sean sus números. No cuentan el borde ni las piezas del bando de la víctima.
chapter-pyramids = Pirámides y rescate
rule-outright = Un asedio, o un ataque a la base, captura la pirámide sin más. También un ataque a su número total, que Smith y Eaton creían imposible; pero 7 × 13 = 91.
rule-ransom = Un ataque a otro piso permite exigir un rescate: la pieza con el número de la base o, si ya no está, cualquier otra.
rule-demand = El atacante indica la pieza. El defensor la paga o entrega la pirámide, y después juega su turno. Una pirámide sin piezas que dar cae de inmediato.
chapter-victories = La victoria
rule-agree = Los jugadores acuerdan una de las ocho victorias, y solo se gana con esa.
rule-common = Las cinco <b>victorias comunes</b> se logran con prisioneros: por su cantidad (<i>de corpore</i>), su valor (<i>de bonis</i>), su valor y sus cifras (<i>de lite</i>), su valor y su cantidad (<i>de honore</i>), o las tres cosas (<i>de honore liteque</i>).
rule-selection = Cualquier selección de los prisioneros sirve para cumplir el objetivo, así que una captura de más nunca perjudica.
rule-proper = Las tres <b>victorias propias</b> se logran con un triunfo en la mitad enemiga, con al menos un prisionero: tres números en progresión (<i>magna</i>), o cuatro que reúnan dos tipos de progresión (<i>major</i>) o los tres (<i>praestantissima</i>).
rule-minor = Antes de Boissière, la segunda se llamaba <i>Victoria Minor</i>. La tercera es también <i>Victoria Excellentissima</i>.
rule-row = Los números van en orden creciente por casillas contiguas de una fila, columna o diagonal. Al menos uno es una pieza propia, y los prisioneros se colocan en las casillas vacías como parte del turno.
rule-kinds = 2, 4, 6 es aritmética (+2, +2). 2, 4, 8 es geométrica (×2, ×2). 3, 4, 6 es armónica (+1, +2), porque 2 ÷ 1 = 6 ÷ 3. Tres números crecientes a, b, c forman una progresión aritmética si a + c = 2b, geométrica si ac = b², y armónica si b(a + c) = 2ac. Una hilera de cuatro, a, b, c, d, tiene todos los tipos que formen tres cualesquiera de ellos, y también es geométrica si ad = bc.
rule-other-ends = Pierde el bando que no tiene ninguna jugada válida. Hay tablas cuando una posición aparece por tercera vez, o tras 100 movimientos simples seguidos.
chapter-notation = Notación
rule-written = Un movimiento se escribe f4-f5; un movimiento con captura, f4-f5xf12; una captura sola, xf12; y una exigencia de rescate, xb2=d3. Las demás jugadas son pay (pagar), yield (entregar) y triumph (triunfar).
rule-errata = Los números dan 62 tríos aritméticos, 30 geométricos y 18 armónicos, 88 cuartetos con dos tipos y 28 con los tres. Smith y Eaton publican 41, 18, 17, 61 y 6. Los aceptamos todos.
rule-cubic = Llaman geométrica a 6, 8, 12. Es armónica.
rule-fours = Su 7, 8, 9, 12 es solo aritmética; 6, 8, 9, 12 reúne los tres tipos. También 4, 6, 9, 12, pero no son cuatro términos de una progresión geométrica, como afirman.

## The sets whose pyramids lose layers

rule-marches = Una pieza <b>avanza</b> por casillas vacías hasta una casilla vacía: el círculo, 1 en diagonal; el triángulo, 2, y el cuadrado, 3, por fila o columna.
rule-leaps = El triángulo puede también <b>saltar</b> sobre lo que sea hasta una casilla vacía, 2 en un sentido y 1 de lado, como un caballo. El cuadrado salta 3 y 1.
rule-layer-moves = Los dos pisos inferiores de una pirámide son cuadrados; los dos siguientes, triángulos; y el resto, círculos. Se mueve como cualquier forma de la que conserve un piso.
rule-free-march = Mientras está entera, puede además avanzar 1, 2 o 3 en cualquiera de las ocho direcciones. Lever y Fulke le quitan el movimiento de una forma al perder el primer piso de esa forma; nosotros, al perder el último.
chapter-layers = Las pirámides y sus pisos
rule-any-number = Una pirámide ataca con cualquier piso que conserve, o con el total de ellos.
rule-layers-fall = Un asedio, o un ataque al total, captura todos los pisos que quedan. Un ataque a un piso captura ese piso, y no hay rescate.
rule-layer-prisoners = Cada piso capturado es un prisionero con su propio número, y nunca vuelve. Con su último piso, la pirámide sale del tablero.
rule-fulke-meeting = <b>Encuentro.</b> Un 9 captura un 9. Una pieza con el número de la víctima podría avanzar hasta su casilla. Un salto no cuenta, y nada se captura desde lejos.
rule-fulke-ambush = <b>Emboscada.</b> 30 − 28 = 2, o 20 ÷ 4 = 5. Dos piezas tuyas podrían avanzar hasta la casilla del enemigo. Suma, resta, multiplica o divide sus números para obtener justo el del enemigo.
rule-fulke-siege = <b>Asedio.</b> En cada uno de los cuatro avances de la víctima, la primera pieza que lo estorba es del atacante. El borde no ayuda. Para una pirámide exigimos las cuatro casillas contiguas.
rule-fulke-turn = Tras avanzar, la pieza movida puede participar en una captura, y se queda donde está. Tras un salto, solo puede completar un asedio. Capturar nunca es obligatorio, y nadie puede pasar.
rule-advance = Una captura que ya era posible es un turno por sí sola, y un atacante pasa a la casilla de la víctima. En un asedio, o contra una pirámide, no movemos nada.
rule-turned = <b>Los prisioneros cambian de bando.</b> La pieza capturada se voltea, se coloca al fondo del campo de su captor y sigue luchando. Si vuelve a ser capturada, regresa a su bando.
rule-turned-square = Va a la última fila con sitio, a la casilla libre más cercana a la columna donde fue capturada; entre dos, a la más cercana a la columna a.
rule-largest-layer = Si se atacan varios pisos a la vez, solo cae el mayor. Un encuentro nunca alcanza el total.
rule-turned-count = Los prisioneros de un bando son las piezas volteadas que ahora luchan por él y los pisos que ha capturado.
rule-fulke-triumph = Las tres <b>victorias propias</b> se logran con un triunfo, una vez caída la pirámide enemiga: tres piezas propias, volteadas o no, en progresión (<i>magna</i>), o cuatro que reúnan dos tipos (<i>major</i>) o los tres (<i>praestantissima</i>).
rule-fulke-row = Los números crecen por casillas contiguas de una línea en la mitad enemiga, y deben resistir la respuesta del rival. Una pirámide vale su total. Lever y Fulke usan un campo menor, protegen el triunfo una vez proclamado, prohíben entrar en él saltando y admiten cuatro piezas en cuadro; nosotros lo omitimos.
rule-fulke-written = Un movimiento se escribe c6-d7; con captura, c6-d7xe8; una captura que ocupa la casilla, d7-e8xe8; y una captura sin mover, xe8. La otra jugada es triumph (triunfar).
rule-unasked = Un turno es un avance o un salto. Después <b>surten efecto todos los ataques del bando que movió</b>, en todo el tablero y a la vez. Los atacantes no se mueven, y los prisioneros salen del tablero.
rule-modern-meeting = <b>Encuentro.</b> Un 9 captura un 9. Una pieza con el número de la víctima está en su fila, columna o diagonal, justo a la distancia que esa pieza avanza, sin nada en medio.
rule-modern-assault = <b>Asalto.</b> 5 × 4 casillas = 20, así que un 5 captura un 20, o un 20 captura un 5. Una pieza comparte fila, columna o diagonal con la víctima, sin nada en medio. Se cuentan las casillas de una a otra, ambas incluidas. Uno de los números por esa cantidad da el otro.
rule-modern-ambush = <b>Emboscada.</b> 3 + 5 = 8, o 3 × 5 = 15. Dos piezas tuyas están junto al enemigo en lados opuestos, también en diagonal. Suma, resta, multiplica o divide sus números para obtener justo el del enemigo.
rule-modern-siege = <b>Asedio.</b> Las cuatro casillas contiguas a la víctima, o bien las cuatro de sus esquinas, tienen piezas del atacante o quedan fuera del tablero.
rule-every-layer = Caen todos los pisos atacados. En un encuentro, el total ni ataca ni es atacado.
rule-modern-victories = Conservamos las victorias de Smith y Eaton. En un triunfo, una pirámide vale su total, y un piso capturado no puede colocarse. En BoardSpace, la partida acaba con 15 prisioneros, con tres cuartos del valor enemigo o con un triunfo de tipo más amplio.
rule-modern-written = Un movimiento se escribe c6-d7, capture lo que capture. La otra jugada es triumph (triunfar).

## The four sets of rules

sets-tabs = Reglamentos
origin-smith-eaton = El juego tal como lo describieron Smith y Eaton en 1911, con sus lagunas completadas por Lever y Fulke o por nosotros. Es el que se juega si no eliges otro, y el que enseñan las primeras lecciones.
origin-renaissance = El juego de Smith y Eaton con las distancias más cortas de Lever y Fulke. La mezcla es nuestra: <b>no es ninguno de los tres juegos de Lever y Fulke</b>, aunque en enlaces y registros se llame <i>renaissance</i>.
origin-fulke = Nuestra lectura de la primera de las tres formas de jugar que Lever y Fulke publicaron en 1563. Dos piezas capturan con cualquiera de las cuatro operaciones, y los prisioneros cambian de bando. Omitimos su captura opcional por proporción.
origin-modern = Los movimientos y capturas que hoy se juegan en BoardSpace.net, con las victorias de Smith y Eaton. Toda captura ocurre por sí sola. Es un juego de nuestro tiempo, no una prueba de cómo era el medieval.
compare-title = Los cuatro reglamentos, comparados
compare-origin = Procedencia
differs-article = Un artículo de 1911
differs-mixture = Mezcla nuestra, no un juego de Lever y Fulke
differs-manual = Un manual de 1563
differs-online = El juego en línea actual
compare-circle = Círculo
compare-triangle = Triángulo
compare-square = Cuadrado
differs-straight = { $distance } en recto
differs-diagonal = { $distance } en diagonal
differs-leap = { $march }, o un salto
compare-captures = Capturas por turno
differs-chosen = Una, si quieres
differs-unasked = Todas, por sí solas
compare-meeting = Encuentro
differs-reach = Un igual, a un avance
differs-any-line = Igual distancia, en cualquier línea
compare-assault = Asalto
differs-gap = × las casillas vacías de en medio
differs-none = No hay
differs-span = × o ÷ las casillas, extremos incluidos
compare-ambush = Emboscada
differs-sum = Una suma, desde lados opuestos
differs-operations-reach = + − × ÷, ambas a un avance
differs-operations-beside = + − × ÷, pegadas a lados opuestos
compare-siege = Asedio
differs-sides = Los cuatro lados ocupados
differs-marches = Los cuatro avances cortados
differs-edge = Lados o esquinas; el borde ayuda
compare-layer = Ataque a un piso
differs-ransom = Rescate; si es la base, cae la pirámide
differs-largest = Cae el mayor de los atacados
differs-every = Caen todos los atacados
compare-prisoners = Prisioneros
differs-held = Salen del tablero
differs-turned = Cambian de bando
compare-triumph = El triunfo exige
differs-laid = Un prisionero en la hilera
differs-fallen = La caída de la pirámide enemiga
survey-title = Duración, tablas y equilibrio
survey-whose = <b>Medición nuestra de nuestro propio motor</b>, que juega contra sí mismo en su nivel más débil. Nada dice del juego perfecto ni de los jugadores medievales.
survey-honore = { $count } piezas que sumen { $value }
survey-turns = Turnos
survey-draws = Tablas, %
survey-score = Puntos de Par, %
survey-method = Cada cifra resume 100 partidas, así que el margen es de unos 10 puntos; en los triunfos de Lever & Fulke son 30 partidas y unos 18 puntos. Los turnos son la mediana, sumando ambos bandos. Las tablas valen medio punto, y una partida de Lever & Fulke sin acabar tras 600 turnos cuenta como tablas.

## Figures

ruled-array = La posición inicial, con Par abajo. El dibujo es nuestro.
ruled-capture = La pieza de { $square } es capturada { $method }: { $sum }.

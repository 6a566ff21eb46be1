### Model-translated from ../en/.

rules-title = Reglas de { $game }
rules-about-ludus = El juego de dados del obispo Wibold de Cambrai, del siglo X, conocido por la edición de Colvener de 1615. Cada regla indica de dónde la tomamos.
rules-about-rithmomachia = Las fuentes tienen lagunas y no coinciden. Cada regla indica de dónde la tomamos, o si es una lectura nuestra.
source-c = Cardoso
source-po = Pulskamp y Otero
source-se = Smith y Eaton
source-lf = Lever y Fulke
source-ours = lectura nuestra
work-c = C. Cardoso, «Ludus Regularis: The Clergy Game», <i>Board Game Studies Journal</i> 17 (2023), 47–92.
work-po = R. Pulskamp y D. Otero, «Wibold’s Ludus Regularis, a 10th Century Board Game», <i>Convergence</i> (MAA, 2014).
work-se = D. E. Smith y C. C. Eaton, «Rithmomachia, the Great Medieval Number Game», <i>American Mathematical Monthly</i> 18 (1911). Siguen a Boissière (1554).
work-lf = R. Lever y W. Fulke, <i>The Most Noble, Auncient, and Learned Playe, Called the Philosophers Game</i> (Londres, 1563), sobre todo su tercera forma de jugar.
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
rule-unions = Dos virtudes de un mismo jugador que suman 21 forman una <b>unión</b>, que en lugar de esa suma vale el doble de la mayor: Fletus, 16, y Fortitudo, 5, dan 32.
rule-fixed = Cada virtud entra como máximo en una unión, y se forman todas las posibles, en el orden de Wibold. Una opción permite solo las 28 parejas de la tabla 2 de Cardoso.
rule-karitas-score = Fuera de una unión, Karitas vale el doble, 6. Con Humilitas da 36.
chapter-ending = El final
rule-all = Cuando todas las virtudes en juego tienen dueño, gana quien tenga más puntos.
rule-first = O bien se acuerda que gana el primero en reunir cierto número de virtudes: diez, por ejemplo, o más de la mitad.
rule-noon = O bien se para a mediodía y gana quien tenga más puntos. En lugar de mirar el reloj, contamos rondas.
rule-ties = La partida termina en el acto, incluso a mitad de ronda. Si hay empate en el primer puesto, decide la otra medida, puntos o virtudes; si persiste, se comparte la victoria.
rule-twice = Wibold dice que Karitas puede contar como dos virtudes «en caso de necesidad». Como opción, lo aplicamos siempre que se cuentan las virtudes de un jugador.
rule-field = Las virtudes en juego pueden limitarse a las de puntos pares o impares, tres dados iguales, un seis o un cinco. Lo tomamos de una nota oscura de Colvener.
rule-prize = Quienes pierden llaman maestro a quien gana, y el premio es cultivar las virtudes.
chapter-boards = Los tableros
rule-boards = Colvener imprimió un tablero cuadrado y otro redondo. No hemos visto las láminas, así que <b>los nuestros son reconstrucciones</b>: las virtudes siguen el orden de Wibold, en el sentido de las agujas del reloj.
rule-checkers = Cada virtud ganada se cubre con la ficha de su dueño, como propone Boetius Epo.
rule-misprints = Calculamos las probabilidades a partir de todos los resultados de los dados. Donde la tabla 3 de Cardoso da otra cifra, la página Azar muestra las dos.

## Rithmomachia

chapter-armies = El tablero y los ejércitos
rule-numbers = El tablero tiene 8 por 16 casillas. Los dos bandos, Par e Impar, tienen 24 piezas numeradas cada uno: círculos, triángulos, cuadrados y una pirámide.
rule-array = Los ejércitos empiezan en los dos extremos o, como opción, dos filas más cerca del centro.
rule-even-first = Par juega primero.
rule-layers = La pirámide de Par, 91, tiene los pisos 36, 25, 16, 9, 4 y 1. La de Impar, 190, tiene 64, 49, 36, 25 y 16. El primero es la base.
rule-whole-pyramid = Una pirámide nunca pierde pisos. Al atacar, al formar parte de un triunfo y como prisionera, cuenta su número total.
chapter-moving = El movimiento
rule-straight = Una pieza se mueve por una fila o una columna, exactamente su distancia, por casillas vacías y hasta una casilla vacía.
rule-distances = El círculo se mueve 1; el triángulo, 3; y el cuadrado, 4. La pirámide la movemos como un cuadrado.
rule-renaissance = Lever y Fulke cuentan la casilla de salida, lo que da 1, 2 y 3. Se puede elegir como opción.
rule-turn = Un turno es un movimiento; o un movimiento seguido de una captura en la que participa la pieza movida; o una captura que ya era posible. Capturar nunca es obligatorio, y nadie puede pasar.
chapter-capturing = Las capturas
rule-prisoners = La pieza capturada sale del tablero como prisionera, y solo vuelve para formar parte de un triunfo. La pieza que captura no ocupa su casilla.
rule-meeting = <b>Encuentro.</b> Una pieza con el número de la víctima está justo a un movimiento de ella, sin nada en medio.
rule-assault = <b>Asalto.</b> Una pieza comparte fila, columna o diagonal con la víctima. Entre ambas hay dos o más casillas, todas vacías, y su cantidad por el número de la pieza da el de la víctima. Las diagonales son de Lever y Fulke.
rule-ambush = <b>Emboscada.</b> Dos piezas suman el número de la víctima, y cada una puede moverse a uno de dos lados opuestos de ella. También contamos la pieza que ya está allí.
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
rule-row = Los números van en orden creciente por casillas contiguas de una fila, columna o diagonal. Al menos uno es una pieza propia, y los prisioneros se colocan en las casillas vacías como parte del turno.
rule-kinds = Tres números crecientes a, b, c forman una progresión aritmética si a + c = 2b, geométrica si ac = b², y armónica si b(a + c) = 2ac. Una hilera de cuatro, a, b, c, d, tiene todos los tipos que formen tres cualesquiera de ellos, y también es geométrica si ad = bc.
rule-other-ends = Pierde el bando que no tiene ninguna jugada válida. Hay tablas cuando una posición aparece por tercera vez, o tras 100 movimientos simples seguidos.
chapter-notation = Notación y correcciones
rule-written = Un movimiento se escribe f4-f5; un movimiento con captura, f4-f5xf12; una captura sola, xf12; y una exigencia de rescate, xb2=d3. Las demás jugadas son pay (pagar), yield (entregar) y triumph (triunfar).
rule-errata = Smith y Eaton publican menos progresiones de las que dan los números, y llaman geométrica a 6, 8, 12, que es armónica. La página Números pone nuestros recuentos junto a los suyos.

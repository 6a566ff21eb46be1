### Model-translated from ../en/.

## The contents

learn-title = Aprende Rithmomachia
learn-lead = Dos ejércitos de números se capturan con aritmética. Aprende cómo, sobre el tablero.
learn-finished = Ya conoces las reglas. Ahora juega una partida.
learn-begin = Ir a la primera lección
learn-resume = Continuar: { $lesson }
learn-chapter-captures = Mover y capturar
learn-chapter-stakes = Pirámides y victorias
learn-chapter-triumphs = Triunfos
lesson-moving = Movimiento
lesson-assault = Asalto
lesson-meeting = Encuentro
lesson-ambush = Emboscada
lesson-siege = Asedio
lesson-pyramid = La pirámide
lesson-ransom = Rescate
lesson-victories = Las victorias comunes
lesson-arithmetic = Progresión aritmética
lesson-geometric = Progresión geométrica
lesson-harmonic = Progresión armónica
lesson-triumph = Los tres triunfos
lesson-fulke-moving = Avances y saltos
lesson-fulke-capture = Cuatro operaciones
lesson-fulke-prisoners = Cambiar de bando
lesson-fulke-pyramid = Piso a piso
lesson-modern-moving = { lesson-fulke-moving }
lesson-modern-assault = Capturas automáticas
lesson-modern-capture = Cuerpo a cuerpo
lesson-modern-pyramid = { lesson-fulke-pyramid }
courses = Otras formas de jugar
courses-about = Las lecciones anteriores siguen a Smith y Eaton. Estas enseñan solo lo que cambia.
under-rules = Reglas: { $rules }.
learn-these-rules = Aprender estas reglas
lesson-done = Hecha
lesson-progress = { $done ->
        [0] { $count } pasos
       *[other] { $done } de { $count } pasos
    }
lesson-number = Lección { $number } de { $count }
lesson-step = Paso { $number }{ $done ->
        [yes] , hecho
       *[no] {""}
    }
all-lessons = Lecciones
progress-unreadable = Una parte de tu progreso anterior está dañada o procede de una versión más reciente. Se conserva intacta, y el progreso nuevo se guarda aparte.
skirmishes = Minipartidas
skirmishes-about = Partidas cortas contra la máquina, con pocas piezas. Las hemos inventado nosotros.
skirmish-first = Primer prisionero
skirmish-pursuit = La persecución
skirmish-goods = Caza del tesoro
skirmish-pyramids = Dos pirámides
skirmish-triumph = Un primer triunfo
skirmish-vanguard = Primera línea
skirmish-turncoats = Cambio de bando
skirmish-crossfire = Fuego cruzado
skirmish-pieces = Un tablero con { $count } piezas
skirmish-won = Ganada
further = Más
further-puzzles = Problemas
further-puzzles-about = Encuentra la jugada que gana, o la que salva.
further-game = El juego completo
further-game-about = Los dos ejércitos, de 24 piezas. Gana un triunfo.
further-editor = Crea una posición
further-editor-about = Inventa tu propio problema y juégalo.
further-study = Tablero de estudio
further-study-about = Prueba ideas con el motor o lee partidas comentadas.

## What each step teaches

teach-moving-1 = Juegas con Par, el ejército claro. El <b>círculo</b> se mueve una casilla, nunca en diagonal. Tócalo y luego toca la casilla marcada.
teach-moving-2 = Las piezas capturan de lejos: <b>8 × 2 casillas vacías = 16</b>. Avanza hacia el 16 y deja dos casillas vacías en medio. Luego toca el 16.
teach-moving-3 = El <b>triángulo</b> se mueve justo tres casillas en línea recta, ni más ni menos.
teach-moving-4 = El <b>cuadrado</b> se mueve justo cuatro. Ninguna pieza salta sobre otra, así que da un rodeo.
teach-assault-1 = <b>6 × 5 casillas vacías = 30</b>, así que tu 6 puede capturar el 30. Es un asalto. Toca el 30. Tu pieza no se mueve.
teach-assault-2 = Puedes mover primero y capturar con esa pieza en el mismo turno. ¿Nueve por cuánto da 36?
teach-assault-3 = El asalto también vale en <b>diagonal</b>, aunque ninguna pieza se mueve así. Deja tres casillas vacías entre el 4 y el 12.
teach-assault-4 = Todas las casillas de en medio deben estar <b>vacías</b>. Primero despeja la línea. En estas lecciones, el enemigo te espera.
teach-meeting-1 = Una pieza captura a un enemigo con el <b>mismo número</b> que esté justo a un movimiento. No se mueve hasta allí.
teach-meeting-2 = El camino debe estar libre, igual que para mover. Lleva tu 81 a cuatro casillas del suyo.
teach-meeting-3 = Cuenta el movimiento de <b>tu</b> pieza, no el de la enemiga. En este turno, solo una de estas dos puede caer por encuentro.
teach-ambush-1 = <b>4 + 8 = 12.</b> Dos piezas tuyas en <b>lados opuestos</b> de un enemigo lo capturan si suman su número.
teach-ambush-2 = Basta con que cada una <b>pueda moverse</b> a su lado. El 20 ya puede. Pon el 8 donde alcance el otro lado.
teach-ambush-3 = El 16 está en un lado. ¿16 más qué pieza da 25?
teach-siege-1 = Rodea a un enemigo por <b>los cuatro lados</b> y caerá, sea cual sea su número. Cierra el cerco.
teach-siege-2 = Ninguna suma ni producto de tu ejército da 3, 5 o 7, así que solo caen por asedio. Acerca dos piezas más.
teach-siege-3 = El <b>borde</b> del tablero no cuenta como lado. Solo puedes asediar una de estas dos piezas.
teach-pyramid-1 = Cada ejército tiene una <b>pirámide</b>, una pila de números cuadrados. Toca la tuya para ver sus pisos. Se mueve cuatro, como un cuadrado.
teach-pyramid-2 = Para capturar una pirámide, ataca su total o su <b>base</b>, el piso de abajo. La base de la pirámide de Impar es 64.
teach-pyramid-3 = Tu pirámide ataca con su <b>total</b>, 91. Puede alcanzar un lado del 100: completa la emboscada.
teach-ransom-1 = 9 × 4 = 36 ataca un <b>piso por encima de la base</b>. El enemigo paga un <b>rescate</b>, la pieza con el número de la base (64), o entrega la pirámide.
teach-ransom-2 = Si el 64 ya no está, eliges <b>cualquier pieza</b>. Ataca el piso 36 y pide puntos suficientes para ganar.
teach-ransom-3 = Ahora atacan tu pirámide: 5 × 5 = 25. Impar gana si captura 90 puntos. Elige qué puedes entregar sin perder.
teach-victories-1 = Antes de jugar se elige cómo ganar. En <b>Cuerpos</b> capturas un número fijo de piezas, aquí 4. Te falta una.
teach-victories-2 = En <b>Bienes</b> capturas puntos: llevas 36 + 64 = 100 y necesitas 160. Hay tres piezas a tu alcance. ¿Cuál basta?
teach-victories-3 = En <b>Pleito</b> también cuentan las cifras: 64 tiene dos, y 100, tres. Necesitas 160 puntos con 8 cifras justas. La pieza mayor puede no servir.
teach-victories-4 = En <b>Honor</b> hay que llegar a los puntos con un número fijo de piezas: aquí, 160 puntos con 5 piezas.
teach-victories-5 = <b>Honor y pleito</b> pide las tres cosas: aquí, 160 puntos con 5 piezas y 9 cifras.
teach-arithmetic-1 = 2, 3, 4 suben a <b>pasos iguales</b>. Una hilera así en la mitad enemiga, con un prisionero en ella, es un <b>triunfo</b>. Tu prisionero 3 encaja aquí.
teach-arithmetic-2 = Tu 16 y tu 20 están listos. Captura el prisionero que forme pasos iguales con ellos y triunfa.
teach-geometric-1 = 4 × 2 = 8 y 8 × 2 = 16. Una progresión <b>geométrica</b> multiplica siempre por el <b>mismo número</b>. Pon el 8 junto al 4, con sitio para tu prisionero.
teach-geometric-2 = También se puede multiplicar por una fracción, aquí 6/5. ¿Qué pieza encaja entre tu 25 y tu 36? Captúrala y triunfa.
teach-harmonic-1 = En 6, 8, 12 el paso se <b>duplica</b>, de 2 a 4. Los extremos también, de 6 a 12. Si crecen igual, la hilera es <b>armónica</b>. Alinéalos en diagonal.
teach-harmonic-2 = En …, 15, 20 los pasos deben ser 3 y 5. Así, el primer número es también 3/5 del último. Captura la pieza que falta y triunfa.
teach-triumph-1 = Tres números en cualquier progresión logran el <b>gran triunfo</b>. Toda la hilera debe estar más allá de la línea central.
teach-triumph-2 = En 2, 3, 4, 8, la progresión 2, 3, 4 es aritmética, y 2, 4, 8, geométrica. Cuatro números con dos tipos logran el <b>triunfo mayor</b>.
teach-triumph-3 = El <b>triunfo supremo</b> reúne los tres tipos, como 4, 6, 8, 12. Captura el 12, completa la hilera y triunfa.
teach-fulke-moving-1 = Con estas reglas, un <b>círculo</b> se mueve una casilla <b>en diagonal</b>, nunca en recto.
teach-fulke-moving-2 = Un <b>triángulo</b> avanza dos casillas en recto. O <b>salta</b> sobre lo que sea, como un caballo: dos en una dirección y una de lado.
teach-fulke-moving-3 = Un <b>cuadrado</b> avanza tres casillas en recto, o salta tres en una dirección y una de lado.
teach-fulke-capture-1 = No hay asalto. Una pieza captura a su <b>igual</b> si pudiera avanzar hasta ella. La tuya ya puede, así que <b>ocupa su casilla</b>.
teach-fulke-capture-2 = 25 − 20 = 5. Dos piezas que puedan avanzar hasta un enemigo lo capturan por suma o <b>resta</b>. Acerca el 20 y toca el 5.
teach-fulke-capture-3 = También puedes <b>multiplicar</b> o <b>dividir</b>. Tu 72 ya está en su sitio. ¿Qué círculo da 9 con él?
teach-fulke-capture-4 = Un <b>asedio</b> corta los cuatro <b>avances</b> del enemigo, hasta donde este alcanza. Cierra la última salida del triángulo.
teach-fulke-prisoners-1 = La pieza capturada se <b>voltea</b> y se une a tu ejército en tu primera fila. Captura el 49 y mira adónde va.
teach-fulke-prisoners-2 = Una pieza volteada cuenta como prisionero y <b>lucha por ti</b>. Este 5 era de Impar. Úsalo para capturar el 30.
teach-fulke-prisoners-3 = Impar ha volteado tu 6. <b>Recupéralo</b>: vuelve a la casilla marcada, e Impar tiene un prisionero menos.
teach-fulke-prisoners-4 = En un <b>triunfo</b> no se coloca ningún prisionero: tus piezas, volteadas o no, llenan la hilera. La pirámide enemiga debe haber caído. Forma 2, 3, 4.
teach-fulke-pyramid-1 = Una <b>pirámide</b> se mueve como cualquiera de sus pisos. Mientras está entera, también avanza hasta tres casillas en <b>cualquier dirección</b>.
teach-fulke-pyramid-2 = No hay rescate. Ataca un <b>piso</b> y ese piso será tu prisionero. Los de Impar son 64, 49, 36, 25 y 16.
teach-fulke-pyramid-3 = Tu pirámide ataca con su total o con <b>cualquier piso</b>: 36, 25, 16, 9, 4 o 1. Avanza hasta donde pueda encontrarse con el 25.
teach-fulke-pyramid-4 = Sin su 64, el <b>total</b> de esta pirámide es 126. Atácalo y caerán todos los pisos, cada uno como un prisionero.
teach-modern-moving-1 = { teach-fulke-moving-1 }
teach-modern-moving-2 = { teach-fulke-moving-2 }
teach-modern-moving-3 = { teach-fulke-moving-3 }
teach-modern-assault-1 = 6 × 5 casillas = 30, contando también las de <b>los dos extremos</b>. Forma una línea de cinco. Solo mueves: la captura es <b>automática</b>.
teach-modern-assault-2 = El asalto también <b>divide</b>, así que un número grande puede capturar uno pequeño. ¿Veinte entre cuánto da 5?
teach-modern-assault-3 = Tras tu movimiento atacan <b>todas tus piezas</b>, no solo la que has movido. Abre la línea para el 6.
teach-modern-assault-4 = Un movimiento puede capturar <b>varias piezas</b>. Busca la casilla desde la que el 4 asalta las dos.
teach-modern-capture-1 = Una pieza se encuentra con su <b>igual</b> a la distancia que avanza, en <b>cualquier línea</b>, también en diagonal. Para un triángulo son dos casillas.
teach-modern-capture-2 = 49 − 42 = 7. En una <b>emboscada</b>, dos piezas están junto al enemigo, en lados opuestos. Puedes usar <b>+, −, × o ÷</b>.
teach-modern-capture-3 = Un <b>asedio</b> cierra los cuatro lados o las cuatro esquinas, y aquí <b>el borde cuenta</b>. Encierra el 7.
teach-modern-pyramid-1 = { teach-fulke-pyramid-2 }
teach-modern-pyramid-2 = En una línea de cuatro casillas: 4 × 4 = 16, 9 × 4 = 36, 16 × 4 = 64. Una pirámide ataca con <b>todos sus pisos</b> y captura cada piso alcanzado.
teach-modern-pyramid-3 = Una pirámide se mueve como cualquier piso que <b>conserve</b>. La tuya ha perdido los dos cuadrados: se mueve como triángulo o círculo.

## Tasks, and the answer to a try

task-reach = <b>Llega a { $square }</b> en { $turns ->
        [one] un movimiento
       *[other] { $turns } movimientos
    }.
task-take = <b>Captura una pieza</b> { task-turns }.
task-win = <b>Gana</b> { task-turns }.
task-triumph = <b>Triunfa</b> { task-turns }.
task-turns = { $turns ->
        [one] en este turno
       *[other] en { $turns } turnos o menos
    }
task-hold = <b>Defiéndete:</b> { $side } amenaza con ganar.
right = <b>Muy bien.</b>
right-so-far = <b>Bien.</b>
wrong = <b>Así no.</b>
wrong-slow = { $turns ->
        [0] Esa no es la casilla marcada.
        [one] Desde ahí no basta con un turno más.
       *[other] Desde ahí no bastan { $turns } turnos más.
    }
wrong-stopped = El movimiento era correcto, pero el turno terminó sin el ataque.
wrong-nothing = Así no capturas nada.
wrong-little = Con eso no ganas: { $standing }.
wrong-progression = Entre la mitad enemiga y tus prisioneros tienes { $numbers }: no hay hilera ganadora.
wrong-row = Tienes los números, pero no en una hilera con sitio para el prisionero.
wrong-own-row = Tus piezas no forman ninguna hilera ganadora más allá de la mitad.
wrong-barred = No hay triunfo mientras siga en pie la pirámide enemiga.
wrong-leap = Tras un salto, solo un asedio captura en el mismo turno.
wrong-loses = Eso le da la victoria a { $side }.
wrong-undefended = { $side } gana igualmente.
wrong-answered = Así no fuerzas la victoria a tiempo.
hint-piece = Fíjate en tu { $number } de { $square }.
hint-touch = <b>Toca el { $number } de { $square }.</b>
button-next = Seguir
button-next-lesson = Siguiente lección
button-to-skirmishes = A las minipartidas
button-to-skirmish = A una minipartida
button-next-puzzle = Otro problema

## Puzzles

puzzles-lead = Sacados de partidas de la propia máquina. Vale cualquier respuesta que funcione.
puzzles-begin = Resolver el siguiente
puzzles-topic = Tema
puzzles-grade = Nivel
puzzles-any = Todos
puzzles-solved = Resueltos: <b>{ $done } de { $count }</b>
all-puzzles = Problemas
puzzle-name = { $topic }, { $grade }, { $number }{ $done ->
        [yes] , resuelto
       *[no] {""}
    }
puzzle-missing = No hay ningún problema llamado «{ $id }».
puzzle-own = Un problema
puzzle-side = { $side ->
        [even] Juegas con <b>Par</b>, el ejército claro.
       *[odd] Juegas con <b>Impar</b>, el ejército oscuro.
    }
puzzle-renaissance = <b>Aquí los triángulos se mueven 2, y los cuadrados y las pirámides, 3.</b>
puzzle-fulke = Un piso cuenta como pieza.
puzzle-modern = Las capturas son automáticas. { puzzle-fulke }
daily-title = Problema del día
daily-past = Problema anterior
daily-open = { $days ->
        [0] Resuélvelo para empezar una racha.
        [one] Resolviste el de ayer.
       *[other] Llevas <b>{ $days } días seguidos</b>.
    }
daily-solved = { $days ->
        [one] Resuelto hoy: <b>día 1 de tu racha</b>.
       *[other] Resuelto hoy: <b>{ $days } días seguidos</b>.
    } Mañana habrá un problema nuevo.
daily-late = { $solved ->
        [yes] Este ya lo has resuelto.
       *[no] Los días anteriores no cuentan para tu racha.
    }
daily-early = El problema del { $day } aún no ha salido. Este es el de hoy.
daily-before = Día anterior
daily-after = Día siguiente
daily-more = Más problemas
boast = He resuelto el problema de Rithmomachia del { $day }.
boast-effort = Intentos: { $tries }. Pistas: { $hints }.
boast-streak = Días seguidos: { $days }.
boast-share = Compartir
boast-about = Esto no revela la solución
boast-copy = Copiar
grade-1 = Fácil
grade-2 = Medio
grade-3 = Difícil
topic-assault = Asalto
topic-meeting = Encuentro
topic-ambush = Emboscada
topic-siege = Asedio
topic-double-threat = Doble amenaza
topic-defence = Defensa
topic-ransom = Rescate
topic-triumph = Triunfo
tip-assault = Ejemplo: 5 × 4 casillas vacías = 20. Deben ser 2 o más.
tip-meeting = El mismo número, justo a un movimiento de distancia.
tip-ambush = Ejemplo: 4 + 8 = 12. Las dos ocupan o pueden alcanzar lados opuestos del 12.
tip-siege = Rodea la pieza por los cuatro lados.
tip-double-threat = Amenaza dos piezas a la vez, para que solo una pueda escapar.
tip-defence = Busca primero la amenaza del enemigo y luego la jugada que la detiene.
tip-ransom = Un ataque a un piso superior a la base de una pirámide le cuesta una pieza a su dueño.
tip-triumph = Alinea una progresión en la mitad enemiga, con sitio para un prisionero.
tip-meeting-fulke = El mismo número, justo a un avance de distancia.
tip-ambush-fulke = Ejemplo: 25 − 20 = 5. Las dos podrían avanzar hasta el 5. Usa +, −, × o ÷.
tip-siege-fulke = Corta sus cuatro avances, u ocupa los cuatro lados de una pirámide.
tip-triumph-fulke = Caída la pirámide enemiga, alinea en su mitad una progresión con tus piezas.
tip-meeting-modern = El mismo número, en cualquier línea, a la distancia que avanza tu pieza.
tip-assault-modern = Ejemplo: 6 × 5 casillas = 30, o 20 ÷ 4 casillas = 5. Cuenta los dos extremos.
tip-ambush-modern = Ejemplo: 49 − 42 = 7. Las dos están junto al 7, en lados opuestos. Usa +, −, × o ÷.
tip-siege-modern = Cierra sus cuatro lados o sus cuatro esquinas. El borde cuenta.

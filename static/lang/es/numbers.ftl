### Model-translated from ../en/.

numbers-tab-armies = Ejércitos
numbers-tab-progressions = Progresiones
numbers-tab-music = Música
numbers-title-armies = Los números de los ejércitos
numbers-title-progressions = Las progresiones ganadoras
numbers-title-music = La música de los números
numbers-lead-armies = Ningún número está en el tablero por casualidad. Cada ejército crece de cuatro raíces, según la aritmética que las escuelas aprendieron de Boecio.
numbers-lead-progressions = Un triunfo se logra con una hilera de números en una de las tres progresiones de la aritmética griega.
numbers-lead-music = Dos números pueden ser dos notas: 2 a 1 es una octava. A los autores antiguos les encantaban las hileras que se podían oír.
numbers-no-piece = Ninguna pieza se llama «{ $text }».

## The armies

numbers-growth = De cuatro raíces
numbers-growth-about = Lee cada columna de arriba abajo, tal como la deducen Smith y Eaton (1911). Toca una pieza para ver de dónde sale su número, qué puede capturar y qué puede capturarla.
numbers-row-0 = <b>Las raíces.</b> Falta el 1: se consideraba el origen de los números, no un número.
numbers-row-1 = <b>Sus cuadrados.</b> Cada raíz por sí misma.
numbers-row-2 = <b>La suma</b> de los dos círculos.
numbers-row-3 = <b>Una parte más:</b> 6 + la mitad de 6 = 9. Su nombre antiguo es superparticular.
numbers-row-4 = <b>La suma</b> de los dos triángulos. En cada ejército, una de ellas es la pirámide.
numbers-row-5 = <b>Varias partes más:</b> 15 + dos tercios de 15 = 25. Su nombre antiguo es superpartiente.
origin-0 = El { $number } es una raíz: de él nacen las cinco piezas de debajo.
origin-1 = Es el cuadrado de su raíz: { $root } × { $root } = { $number }.
origin-2 = Es la suma de los dos círculos de arriba: { $higher } + { $above } = { $number }.
origin-3 = Divide { $above } en { $low } partes de { $part } y añade una parte más: { $number }. La razón { $high } : { $low } se llamaba <i>{ $latin }</i>.
origin-4 = Es la suma de los dos triángulos de arriba: { $higher } + { $above } = { $number }.
origin-5 = Divide { $above } en { $low } partes de { $part } y añade { $root } partes más: { $number }. La razón es { $high } : { $low }.
numbers-takes = Puede capturar
numbers-taken = La pueden capturar
numbers-ransom = con rescate
numbers-siege-only = Solo por asedio: no hay encuentro, asalto ni emboscada que sirva.
numbers-key = × 4 es un asalto con 4 casillas vacías; +, una emboscada; y = solo, un encuentro. El asedio captura cualquier pieza.
numbers-key-signs = = solo es un encuentro; lo demás, una emboscada con otra pieza. El asedio captura cualquier pieza.
numbers-key-turned = Las piezas volteadas añaden más formas.
numbers-key-gap = El asalto cuenta las casillas vacías de en medio.
numbers-key-span = El asalto cuenta las casillas de su línea, con los dos extremos.
numbers-both = { $first }, { $second }
numbers-pyramids = Las dos pirámides
numbers-pyramids-about = Dos de las sumas son también sumas de números cuadrados, y se construían apilándolos.
pyramid-of-even = La de Par es <i>perfecta</i>: tiene todos los cuadrados, desde su base hasta el 1.
pyramid-of-odd = La de Impar es <i>tricurta</i>, tres veces truncada: le faltan el 9, el 4 y el 1.
numbers-mensa = En el siglo XII, Fortolfus dio a sus lectores una tabla así para sus asaltos. Durante la partida, la nuestra está en Opciones.

## The progressions

progressions-rule-arithmetic = <b>Aritmética:</b> 2, 3, 4 suma siempre el mismo número.
progressions-rule-geometric = <b>Geométrica:</b> 4, 6, 9 multiplica siempre por el mismo número.
progressions-rule-harmonic = <b>Armónica:</b> en 3, 4, 6 el paso se duplica, y 6 es el doble de 3. Pasos y extremos crecen en la misma razón.
progressions-all = Todas las hileras ganadoras
progressions-any = Cualquiera
progressions-kind = Tipo
progressions-side = Con un prisionero, para
progressions-number = Con la pieza
progressions-found = Para { $goal }: <b>{ $count ->
        [0] ninguna hilera
        [one] una hilera
       *[other] { $count } hileras
    }</b>.
progressions-hear = Escuchar { $numbers }
progressions-one-army = Todos son de un mismo ejército, así que no cabe ningún prisionero.
counts = Cuántas hay
counts-about = Smith y Eaton (1911) publican los totales, y solo enumeran las seis de la última línea. Probamos todos los grupos de tres y de cuatro números de los ejércitos, y encontramos más.
counts-class = Hilera
counts-printed = Ellos
counts-ours = Nosotros
counts-arithmetic = De tres, aritmética
counts-geometric = De tres, geométrica
counts-harmonic = De tres, armónica
counts-major = De cuatro, con dos tipos
counts-praestantissima = De cuatro, con los tres
counts-note = Las dos últimas columnas cuentan las hileras que un bando puede formar con un solo prisionero. Cuatro números como 6, 8, 9, 12 también cuentan como progresión geométrica, porque 8 ÷ 6 = 12 ÷ 9. La mayoría de los ejemplos de Smith y Eaton lo necesitan. Su hilera 7, 8, 9, 12 solo es aritmética; 6, 8, 9, 12 reúne los tres tipos.
cubic = La victoria cúbica
cubic-about = Un cubo tiene <b>6 caras, 8 vértices y 12 aristas</b>, y por eso Fortolfus llamó cúbica a esta hilera. Smith y Eaton la consideran geométrica, pero es armónica.

## Music

music-own = O tus propios números
music-bad = «{ $text }» no es una hilera. Escribe de 2 a { $most } números enteros distintos, entre 1 y { $highest }.
music-hear = Oírlos todos
music-sound-on = Activar el sonido
music-pair = { $high } es a { $low } como { $ratio }
music-why = Por qué estos números
music-why-about = La mitad de una cuerda suena una octava más aguda; dos tercios dan una quinta, y tres cuartos, una cuarta. La hilera 4, 6, 8, 12 reúne las tres progresiones, y cada pareja de sus números es uno de estos intervalos o dos de ellos juntos. Smith y Eaton (1911) los muestran en un diagrama.
music-note = Los autores antiguos pensaban en longitudes de cuerda, donde el número mayor suena más grave. Aquí cada número es una frecuencia, así que el mayor suena más agudo; los intervalos son los mismos. Los nombres de las terceras y las sextas son modernos.
interval-2-1 = Octava
interval-3-2 = Quinta
interval-4-3 = Cuarta
interval-3-1 = Duodécima
interval-4-1 = Doble octava
interval-9-8 = Tono
interval-5-4 = Tercera mayor
interval-6-5 = Tercera menor
interval-5-3 = Sexta mayor
interval-8-5 = Sexta menor
interval-other = { $count ->
        [0] Menos de un semitono
        [one] Cerca de un semitono
       *[other] Unos { $count } semitonos
    }

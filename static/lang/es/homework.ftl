### Homework: setting it, doing it, and checking the receipts.

## The assignment

homework-lesson = Lección: { $name }
homework-step = { $name }, paso { $number }
homework-puzzle = Problema: { $name }
homework-under = { $name } ({ $rules })
homework-worksheet = Ejercicios: { $name }
homework-prediction = Predicción: { $name }
homework-own = Problema { $number } del docente
homework-list = Tareas
homework-place = Tarea { $number } de { $count }
homework-place-step = { $task } · paso { $number }/{ $count }
homework-begin = Empezar
homework-resume = Continuar
homework-empty = Este enlace no contiene ninguna tarea que se pueda abrir. Pide el enlace completo a tu docente.
homework-unknown = La tarea «{ $id }» no existe y se ha omitido. Puede que el enlace esté cortado.
homework-cut = Este enlace está cortado, así que pueden faltar tareas. Pide el enlace completo. Lo que hagas aquí contará igualmente.
homework-too-many = Unos deberes tienen { $most } tareas como máximo.
homework-unreadable = No se puede leer tu trabajo anterior. Una respuesta nueva lo sustituirá.

## The pupil

name-yours = Tu nombre y apellidos
name-confirm = Guardar
name-change = ¿No eres tú? Cambia el nombre
name-about = Aparece en tu justificante y decide los números de tus ejercicios.
name-same = La misma persona
name-another = Otra persona
name-kept = El trabajo de { $name } pasa al nuevo nombre.
name-apart = Cada alumno tiene su propio trabajo. El de { $name } se conserva.
name-long = Solo se usan los primeros { $most } caracteres del nombre.
hand-in = Entregar
hand-in-early = Entregar lo que llevo
hand-in-about = Envía este justificante entero a tu docente, como mensaje o como archivo.
hand-in-besides = Si tu resultado no aparece en tu plataforma, envía este justificante a tu docente.
receipt = Justificante
receipt-copy = Copiar justificante
receipt-holds = Contiene los deberes, tu nombre, tus respuestas, tus intentos y tus pistas. No se envía nada hasta que tú lo envíes.
platform-sends = Cada respuesta se envía a tu plataforma, así que puedes parar y seguir más tarde.
platform-sent = Tu trabajo se ha enviado a tu plataforma. Vuelve a abrir esto desde tu curso para comprobar que ha llegado.
platform-recorded = Tu plataforma tiene todo este trabajo.
platform-unrecorded = Esto es una vista previa o una revisión. Tu plataforma no registra nada de lo que hagas ahora.
platform-score = Allí ya tienes una puntuación de { $score }. Nada de lo que hagas aquí la bajará.
platform-failed = Tu plataforma no ha guardado lo último que has hecho. Si sigue así, entrega el justificante que hay bajo la lista de tareas.
platform-again = Enviar de nuevo

## A worksheet on screen

blank-ordered = Tiradas posibles
blank-unordered = Resultados, sin orden
blank-throws = Número de tiradas para { $of }
blank-likeliest = Sale más a menudo
blank-orders = Número de órdenes
blank-faces = Número de caras
blank-chance = Probabilidad, como fracción o en %
blank-wins = Veces que se gana { $virtue }
blank-total = Total
blank-victims = Sus números, separados por comas
blank-three = Tres números: { $kind }
blank-ratio = El segundo número dividido por el primero
mark-check = Comprobar
mark-right = Correcto
mark-empty = Rellena esto.
mark-long = Escribe { $most } caracteres como máximo.
mark-no-number = Escribe un número en cifras, como 25, 3/8 o 2,5 %.
mark-no-list = Escribe los números en cifras, como 3, 5, 7.
mark-count = Escribe cuántos hay, no una fracción ni un porcentaje.
mark-digits = Casi. Da una cifra más, o una fracción.
mark-percent = Si es un porcentaje, añade el signo %.
mark-high = <b>Demasiado alto.</b>
mark-low = <b>Demasiado bajo.</b>
mark-stray = <b>El { $number } no es uno de ellos.</b>
mark-more = <b>Hay más.</b>
why-ordered = Cada cara del dado rojo va con cada una del blanco, y cada pareja con cada una del azul.
why-unordered = Cuenta los de tres iguales, los de dos iguales y los de tres distintos.
why-orders = Escribe sus tres números en todos los órdenes. Intercambiar dos iguales no da otra tirada.
why-likeliest = Todas las tiradas son igual de probables: compara cuántas hay.
why-sums = Escribe los resultados con esta suma. Cada uno equivale a una, tres o seis tiradas.
why-vowel-orders = Para cada orden, lee en la tabla las vocales de los tres cubos. El nombre necesita todas las suyas.
why-faces = Una cara sirve si tiene al menos una consonante del nombre.
why-chance = Multiplica los órdenes por las caras y divide por las 864 tiradas de cuatro dados.
why-expect = Toma su parte de las 864 tiradas y multiplícala por el número de turnos.
why-score = Busca primero las dos que suman 21 y dobla la mayor. Luego suma las demás, con Karitas dos veces.
why-captures = Prueba las tres formas de captura con cada pieza oscura, y cuenta bien las casillas vacías.
why-assault = El número debe ser { $by } por un entero entre 2 y 14.
why-pyramid = El número de una pirámide es la suma de sus pisos.
why-kinds = Compara primero las dos diferencias y luego las dos razones.
why-arithmetic = Ejemplo: en 10, 13, 16, el número central está a medio camino: (10 + 16) ÷ 2 = 13.
why-geometric = Ejemplo: en 2, 10, 50, central × central = primero × último: 10 × 10 = 2 × 50.
why-harmonic = Ejemplo: en 10, 12, 15, el número central es 2 × 10 × 15 ÷ (10 + 15) = 12.
why-ratio = El último número dividido por el tercero da lo mismo.

## Setting it

set-title = Título
set-title-long = Solo se usan los primeros { $most } caracteres del título.
set-none = Elige tareas en las listas de abajo. Los alumnos las reciben en el orden que aparece aquí.
set-raise = Subir: { $task }
set-remove = Quitar: { $task }
set-lessons = Añadir lecciones
set-puzzles = Añadir problemas
set-predictions = Añadir una predicción
set-predictions-about = Una pantalla de probabilidad pregunta qué esperan los alumnos y luego se lo muestra. Cualquier predicción cuenta como hecha.
set-worksheets = Añadir ejercicios
set-worksheets-about = Seis preguntas que se corrigen solas. Los números dependen del nombre del alumno.
set-own = Añadir un problema propio
set-own-about = Crea una posición y elige <i>{ editor-done }</i> y <i>{ editor-homework }</i>. Así volverás aquí.
set-give = Repártelo a tu clase
set-empty = Añade una tarea abajo y el enlace aparecerá aquí.
set-try = Probar como alumno
set-new = Empezar otros deberes
set-receipts = Fuera de una plataforma, cada alumno entrega un breve justificante. Guarda esta página en marcadores para cambiar los deberes más tarde: los alumnos conservan su trabajo.
outlet-link = Enlace
outlet-qr = Código QR
outlet-frame = Insertar
outlet-package = SCORM
outlet-link-about = Envía este enlace a tus alumnos. No necesitan cuenta.
outlet-qr-about = Proyéctalo, y los alumnos abrirán el enlace con la cámara del móvil.
outlet-frame-about = { embed-about }
outlet-package-about = Un paquete SCORM 1.2 para Moodle, Canvas y similares. Comunica la finalización, la nota y el tiempo al libro de calificaciones. Para crearlo hace falta conexión.
outlet-download = Descargar el paquete
outlet-failed = No se pudo crear porque no llegó un archivo. Comprueba la conexión y vuelve a intentarlo.
outlet-too-long = El enlace es demasiado largo para un código QR. Quita un problema propio o envía el enlace.
outlet-local = Esta dirección solo funciona en este ordenador. Para que tus alumnos la abran, prepara los deberes en una copia de Cloister en la web.

## The receipts

receipts = Justificantes
receipts-about = Pega aquí los mensajes de tus alumnos, todos a la vez. Los saludos y las firmas no molestan. Se conservan hasta que cierres esta pestaña, y no se envía nada.
receipts-files = Añadir archivos
receipts-clear = Vaciar
receipts-none = No se encontró ningún justificante. Cada uno empieza por «[cloister».
receipts-too-many = Es demasiado de una vez. El límite es de { $most } justificantes en { $size } MB de texto.
receipts-read = Justificantes en la tabla: <b>{ $count }</b>. Por revisar: <b>{ $faults }</b>.
receipts-faults = Justificantes por revisar
receipt-of = <b>{ $name }</b>: { $cause }
receipt-damaged = Este justificante está dañado o cortado. Pídelo otra vez.
receipt-foreign = Este justificante es de otros deberes («{ $title }») y se omite.
receipt-shared = Este justificante se hizo para «{ $title }», que se mandó aparte. Se cuentan las tareas en común.
receipt-doubled = Es el mismo justificante que el de la línea { $line }, y cuenta una vez.
receipt-same-name = La línea { $line } tiene el mismo nombre, de otro dispositivo. Ambos cuentan en una sola fila. Si son dos alumnos, pide a uno que cambie su nombre y entregue de nuevo.
receipt-now = Este trabajo se entregó después como «{ $name }» y cuenta con ese nombre.
receipt-false = Según las reglas, su respuesta no resuelve «{ $task }», y no se cuenta.
receipt-renamed = «{ $task }» se empezó con el nombre «{ $name }» y tiene las cifras de ese nombre. Se cuenta.
receipts-pupil = Alumno
receipts-solved = Resueltas
receipts-effort = { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }, { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
receipts-download = Descargar como CSV
receipts-more = Mostrar más
receipts-proof = Aquí cada respuesta se comprueba de nuevo con las reglas. Eso no prueba quién la encontró ni con qué ayuda. Los intentos y las pistas son los que contó el navegador del alumno, que puede practicar con otro nombre o falsear las cifras. Cualquiera puede abrir las soluciones de las páginas para docentes.

### Model-translated from ../en/.

embed-heading = Pon Cloister en tu página o pantalla
embed-place = Dónde estará
embed-place-page = En una página web
embed-place-gallery = En una pantalla de sala
embed-show = Qué mostrar
embed-first-battle = Rithmomachia: primera partida
embed-battle = Rithmomachia: ejércitos completos
embed-square = Ludus Regularis, con dados
embed-round = Ludus Regularis, con la aguja
embed-home = El inicio, con los tres tableros
embed-lesson = Una lección
embed-which-lesson = Lección
embed-daily = { daily-title }
embed-game-options = Opciones del juego
embed-visitors-language = Automático
embed-preview = Vista previa
embed-no-code = No hay nada que copiar hasta que se corrija.

## A frame on a web page

embed-about = Copia el código y pégalo donde el editor de tu página admita HTML.
embed-frame-options = Tamaño, idioma y colores
embed-width = Ancho en píxeles
embed-full-width = todo el ancho
embed-height = Alto en píxeles
embed-bad-field = { $field }: { $cause }
embed-bad-width = «{ $text }» no es un número entero de { $least } a { $most } ni un porcentaje como 100%.
embed-too-low = En un móvil, este marco es demasiado pequeño para el tablero. Dale al menos { $least } píxeles de alto.
embed-title = Título, para lectores de pantalla
embed-slot = Un nombre para este marco, si tu página tiene dos iguales
embed-code = Código
embed-copy = Copiar código
embed-local = Este código solo funciona en este equipo. Para que otras personas lo vean, sube Cloister a un servidor web y abre allí esta página.

## A gallery screen

embed-gallery-about = Abre la dirección en el modo quiosco del navegador. Ningún enlace lleva fuera de Cloister. Cuando los visitantes se van, los olvida y muestra una partida que se juega sola.
embed-gallery-options = Tiempo de espera, idioma y páginas
embed-idle = Segundos sin tocar la pantalla
embed-pages = Páginas que pueden abrir los visitantes
embed-counts = Contar las visitas
embed-counts-off = No
embed-counts-on = Sí
embed-counts-about = Los totales se quedan en el ordenador de la pantalla. Para leerlos, abre allí esta dirección, en el mismo navegador.
embed-no-friend = Una pantalla de exposición no puede enviar enlaces. Elige otro rival en las opciones del juego.
embed-start-closed = La pantalla empezaría en una página que los visitantes no pueden abrir. Permite esa página o muestra otra.
embed-address = Dirección para la pantalla
embed-copy-address = Copiar dirección
embed-page-ludus = Ludus Regularis
embed-page-rithmomachia = Rithmomachia
embed-page-games = Partidas
embed-page-learn = Lecciones
embed-page-puzzles = Problemas
embed-page-daily = El problema del día
embed-page-study = { further-study }
embed-page-numbers = Los números
embed-page-odds = El azar
embed-page-virtues = Las virtudes
embed-page-history = Historia
embed-page-teach = Para docentes
embed-page-homework = Deberes

## The single file

embed-single = Un solo archivo, sin conexión
embed-single-about = Todo Cloister cabe en un archivo, para una plataforma educativa, una memoria USB o un correo electrónico.
embed-single-this = Este archivo contiene todo Cloister. Cópialo en una plataforma educativa, una memoria USB o un correo electrónico.
embed-download = Descargar cloister.html

## A host’s own edition

edition-heading = Tu propia edición
edition-about = Un archivo da a Cloister tu título, logotipo, colores, objetos e idiomas.
edition-make = Crear tu edición
edition-change = Modificar esta edición
edition-field-title = Título de la edición
edition-field-tagline = Lema, bajo el título
edition-field-introduction = Texto de introducción, en la portada
edition-field-credit = Línea de crédito
edition-field-contact = Contacto, como un correo electrónico
edition-field-address = Dirección de tu sitio (https://…), para los buscadores
edition-choose-logo = Elegir un logotipo
edition-remove = Quitar
edition-picture-limit = PNG, JPEG, WebP, AVIF, GIF o SVG, hasta { $most } KB. Un JPEG o PNG mayor se reduce.
edition-colour-paper = Papel
edition-colour-ink = Tinta
edition-colour-accent = Acento
edition-colour-even = Ejército par
edition-colour-odd = Ejército impar
edition-pick = Elegir un color: { $role }
edition-objects = Tus objetos
edition-objects-about = Aparecen hasta { $most } en la página de historia y mientras una pantalla de sala espera.
edition-add-object = Añadir la imagen de un objeto
edition-change-picture = Cambiar la imagen
edition-field-caption = Pie de imagen
edition-field-shelfmark = Signatura
edition-field-description = Descripción (texto alternativo)
edition-languages = Idiomas y traducciones
edition-offered = Idiomas ofrecidos
edition-translate-about = Un archivo de mensajes corrige uno de nuestros idiomas o añade uno tuyo. Basta con que tenga los mensajes que cambies.
edition-download-english = Descargar los mensajes en inglés
edition-field-code = Código de idioma, como nl
edition-add-messages = Añadir un archivo .ftl
edition-translated = { $language }, de { $file }: { $text }
edition-preview = Vista previa de tu edición
edition-upload = Descarga abajo tu sitio completo. Si ya alojas Cloister, también puedes poner estos archivos junto a index.html: { $files }
edition-download-all = Descargarlos todos (.zip)
edition-download = Descargar cloister.json
edition-download-single = Descargar cloister.html con tu edición
edition-no-download = No hay nada que descargar hasta que se corrija el error de arriba.
edition-discard = Descartar los cambios
edition-undo-discard = Recuperar mis cambios
edition-single-failed = No se pudo obtener cloister.html. Comprueba la conexión y que el archivo esté en el servidor.

## What may be amiss with one

edition-refused = La edición de este sitio tiene un error, así que los visitantes ven la normal.
edition-fault = { $file }, línea { $line }: { $cause }
edition-bad-json = No es JSON ({ $detail }). Revisa las comas, comillas y llaves aquí y en la línea anterior.
edition-bad-shape = Aquí se espera otra cosa ({ $detail }).
edition-bad-fluent = El mensaje que empieza aquí no es Fluent ({ $detail }).
edition-long-message = El mensaje que empieza aquí tiene más de { $most } KB o más de { $brackets } llaves y paréntesis.
edition-encoding = Guarda el archivo como UTF-8.
edition-newer = Es para un Cloister más reciente (formato { $version }).
edition-too-large = { $file } supera los { $most } KB.
edition-too-long = «{ $text }» tiene más de { $most } caracteres.
edition-too-many = «{ $key }» admite como máximo { $most } entradas.
edition-same-number = Dos objetos tienen el número { $number }.
edition-no-path = «{ $key }» debe nombrar un archivo.
edition-bad-path = «{ $text }» no es una ruta de tu propio sitio, como fotos/logo.png.
edition-bad-colour = { $role }: «{ $text }» no es un color como #1f3a80.
edition-bad-code = «{ $text }» no es un código de idioma como nl o pt-PT.
edition-no-language = «{ $text }» no es uno de nuestros idiomas ni tiene archivo de mensajes.
edition-missing = No se encontró { $file }.
edition-not-picture = { $file } no es una imagen que muestren los navegadores.
edition-bad-svg = Un SVG debe ser XML válido, con xmlns="http://www.w3.org/2000/svg".
edition-left-out = Se omite.
edition-undescribed = { $file } no tiene descripción (texto alternativo).
edition-unknown-key = La clave «{ $key }» es desconocida y se ignora.
edition-unknown-ids = Esta versión no conoce estos mensajes de { $file } y los ignora: { $ids }
edition-unusable = Se ignora el mensaje { $id } de { $file }.
edition-unknown-name = «{ $text }» no se conoce ahí.
edition-endless = Remite a sí mismo, o suma más de { $most } KB o { $placeables } partes entre llaves.
edition-digits = Uno de sus números tiene o pide más de { $most } cifras.
edition-contrast = Poco contraste entre { $first } y { $second }: { $ratio } a 1, cuando hace falta { $least }.
edition-live = Juego en directo
edition-field-relay = Repetidor: la dirección de tu broker MQTT
edition-relay-about = Empieza por wss://. Sin ella no se ofrece el juego en directo.
edition-field-username = Usuario, si el broker lo pide
edition-field-password = Contraseña
edition-login-about = Cualquiera puede leerlos en tu sitio, así que crea un acceso que no se use para nada más.
edition-bad-relay = El repetidor «{ $text }» debe empezar por wss://, ws:// o /.
edition-insecure-relay = Los navegadores bloquean el repetidor «{ $text }» en un sitio https://, así que allí no se ofrece el juego en directo. Usa uno que empiece por wss://.
edition-bad-address = La dirección «{ $text }» debe empezar por https:// o http:// y no llevar #.

update-needed = Cloister se ha actualizado y hay que recargar esta página. Las partidas guardadas se conservan.

## The whole site

site-heading = Tu propio sitio
site-about = Un zip contiene todo Cloister, con tu edición si has hecho una. Descomprímelo y sube los archivos a cualquier carpeta de tu servidor.
site-has-edition = Este sitio tiene una edición, con el nombre y los ajustes de quien lo aloja. Si no es la tuya, descarga el sitio sin ella.
site-download = Descargar tu sitio
site-download-plain = Descargar sin esta edición
site-packing = Creando tu sitio. Puede tardar un minuto…
site-packed = Listo. Busca cloister-site.zip en tus descargas.
site-failed = No se pudo crear el sitio ({ $detail }). Comprueba la conexión y que este servidor tenga todos los archivos de Cloister.
embed-uncompressed = Este servidor envía Cloister sin compresión, así que la primera visita tarda unas tres veces más. Pide que activen gzip o Brotli, también para los archivos .wasm.

## A gallery screen’s totals

visits-title = Visitas a esta pantalla
visits-none = Este navegador no ha contado ninguna visita. Una pantalla de sala las cuenta si su dirección tiene counts=1. Abre esta página en su ordenador, en el mismo navegador.
visits-staff = Los totales son para el personal. Abre esta dirección sin «kiosk» para leerlos.
visits-in-all = Visitas desde el { $day }: <b>{ $count }</b>. Duración media: <b>{ $minutes } min</b>.
visits-download = Descargar como CSV
visits-visits = Visitas
visits-day = Día
visits-minutes = Media, min
visits-length = Duración
visits-under-1-minute = Menos de 1 minuto
visits-1-to-5-minutes = De 1 a 5 minutos
visits-5-to-15-minutes = De 5 a 15 minutos
visits-over-15-minutes = Más de 15 minutos
visits-played = Juego
visits-square = { home-square }
visits-round = { home-round }
visits-battle = { home-battle }
visits-exercises = Lecciones o problemas
visits-method = Una visita dura del primer toque al último, y termina cuando la pantalla vuelve a empezar. Quienes se suceden de cerca cuentan como una. Un tablero cuenta cuando se juega un turno en él, y el idioma es el último usado. La tabla muestra hasta { $days } días; la descarga los tiene todos.

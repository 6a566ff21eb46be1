### Model-translated from ../en/.

embed-heading = Pon Cloister en tu página o pantalla
embed-place = Dónde estará
embed-place-page = En una página web
embed-place-gallery = En una pantalla de sala
embed-show = Qué mostrar
embed-square = Ludus Regularis, con dados
embed-round = Ludus Regularis, con la aguja
embed-home = El inicio, con los tres tableros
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
embed-no-friend = Una pantalla de exposición no puede enviar enlaces. Elige otro rival en las opciones del juego.
embed-start-closed = La pantalla empezaría en una página que los visitantes no pueden abrir. Permite esa página o muestra otra.
embed-address = Dirección para la pantalla
embed-copy-address = Copiar dirección
embed-page-ludus = Ludus Regularis
embed-page-rithmomachia = Rithmomachia
embed-page-games = Partidas
embed-page-learn = Lecciones
embed-page-puzzles = Problemas
embed-page-editor = Editor de posiciones
embed-page-review = Análisis de la partida
embed-page-numbers = Los números
embed-page-odds = El azar
embed-page-virtues = Las virtudes
embed-page-history = Historia
embed-page-teach = Para docentes

## The single file

embed-single = Un solo archivo, sin red
embed-single-about = Todo Cloister cabe en un archivo, para una plataforma educativa, una memoria USB o un correo electrónico.
embed-single-this = Este archivo contiene todo Cloister. Cópialo en una plataforma educativa, una memoria USB o un correo electrónico.
embed-download = Descargar cloister.html

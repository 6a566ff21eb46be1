### Model-translated from ../en/.

boot-loading = Cargando…
boot-slow = Está tardando mucho. Si no pasa nada, la descarga ha fallado o este sitio bloquea el script de Cloister. Comprueba la conexión y recarga la página.
boot-no-wasm = Cloister necesita WebAssembly, que aquí falta, está desactivado o no se permite.
boot-old = Este navegador es demasiado antiguo: le falta una función de WebAssembly o de CSS que Cloister necesita.
boot-download = No se pudo descargar Cloister. Comprueba la conexión y recarga la página.
boot-damaged = Este navegador no pudo leer el WebAssembly de Cloister. Puede que la descarga esté dañada.
boot-panic = Algo ha fallado y Cloister se ha detenido. Recarga la página para seguir desde el último turno guardado.
boot-browsers = Funciona en Chrome y Edge 105, Firefox 121, Safari 16.4 y versiones posteriores.
boot-reload = Recargar

# The notice shown before the app starts, or after it stops. The loader reads this file, not Fluent:
# keep each message on one line, with no placeables. The English also stands in index.html.

boot-loading = Loading…
boot-slow = This is taking a long time. If nothing happens, the download has failed or this site blocks Cloister’s script. Check the connection, then reload the page.
boot-no-wasm = Cloister needs WebAssembly, which is missing, switched off or blocked here.
boot-old = This browser is too old: it is missing a feature of WebAssembly or CSS that Cloister needs.
boot-download = Cloister could not be downloaded. Check the connection, then reload.
boot-damaged = This browser could not read Cloister’s WebAssembly. The download may be damaged.
boot-panic = Something went wrong, and Cloister has stopped. Reload to continue from the last saved turn.
boot-browsers = It runs in Chrome and Edge 105, Firefox 121, Safari 16.4 and anything newer.
boot-reload = Reload

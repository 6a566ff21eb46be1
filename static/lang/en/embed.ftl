### The page for curators and teachers.

embed-heading = Put Cloister on your page or screen
embed-place = Where it will stand
embed-place-page = On a web page
embed-place-gallery = On a gallery screen
embed-show = What to show
embed-square = Ludus Regularis, with dice
embed-round = Ludus Regularis, with the needle
embed-home = The home page, with three boards
embed-game-options = The game’s options
embed-visitors-language = Automatic
embed-preview = Preview
embed-no-code = There is nothing to copy until this is put right.

## A frame on a web page

embed-about = Copy the code, and paste it where your page’s editor takes HTML.
embed-frame-options = Size, language and colours
embed-width = Width in pixels
embed-full-width = full width
embed-height = Height in pixels
embed-title = Title, for screen readers
embed-slot = A name for this frame, if your page has two alike
embed-code = Code
embed-copy = Copy the code
embed-local = This code works only on this computer. For others to see it, put Cloister on a web host and open this page there.

## A gallery screen

embed-gallery-about = Open the address in the browser’s kiosk mode. No link leads out of Cloister. When visitors leave, it forgets them and shows a game playing itself.
embed-gallery-options = Waiting time, language and pages
embed-idle = Seconds without a touch
embed-pages = Pages that visitors may open
embed-no-friend = A gallery screen cannot send links to a friend. Choose another opponent in the game’s options.
embed-start-closed = The screen would start on a page that visitors may not open. Allow that page, or show another.
embed-address = Address for the screen
embed-copy-address = Copy the address
embed-page-ludus = Ludus Regularis
embed-page-rithmomachia = Rithmomachia
embed-page-games = Saved games
embed-page-learn = Lessons
embed-page-puzzles = Puzzles
embed-page-editor = Position editor
embed-page-review = Game review
embed-page-numbers = The numbers
embed-page-odds = The odds
embed-page-virtues = The virtues
embed-page-history = History
embed-page-teach = For teachers

## The single file

embed-single = One file, no network
embed-single-about = The whole of Cloister fits in one file, for a learning platform, a USB stick or an e-mail.
embed-single-this = This file is the whole of Cloister. Copy it to a learning platform, a USB stick or an e-mail.
embed-download = Download cloister.html

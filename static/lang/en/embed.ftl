### The page for curators and teachers.

embed-heading = Put Cloister on your page
embed-about = Choose what to show, copy the code, and paste it where your page’s editor takes HTML.
embed-show = What to show
embed-puzzles = Puzzles
embed-game-options = The game’s options
embed-visitors-language = The visitor’s own
embed-width = Width in pixels
embed-full-width = full width
embed-height = Height in pixels
embed-bad-size = “{ $text }” is not a size from 300 to 4000 pixels.
embed-title = Title, for screen readers
embed-slot = A name for this frame, if your page has two alike
embed-code = Code
embed-copy = Copy the code
embed-preview = Preview
embed-gallery = A gallery screen
embed-gallery-about = Open this address full screen. Nothing leads out of the product. When a visitor leaves, it forgets them and shows a game playing itself.
embed-idle = Seconds without a touch
embed-gallery-address = Address for the screen
embed-single = One file, no network
embed-single-about = The whole of Cloister fits in one file, for a learning platform, a USB stick or an e-mail.
embed-single-this = This file is the whole of Cloister. Copy it to a learning platform, a USB stick or an e-mail.
embed-download = Download cloister.html

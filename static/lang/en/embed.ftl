### The page for curators and teachers.

embed-heading = Put Cloister on your page or screen
embed-place = Where to show it
embed-place-page = On a web page
embed-place-gallery = On a gallery screen
embed-show = What to show
embed-first-battle = Rithmomachia: first game
embed-battle = Rithmomachia: whole armies
embed-square = Ludus Regularis, with dice
embed-round = Ludus Regularis, with the needle
embed-home = The home page, with three boards
embed-lesson = One lesson
embed-which-lesson = Lesson
embed-daily = { daily-title }
embed-game-options = The game’s options
embed-visitors-language = Automatic
embed-preview = Preview
embed-no-code = Fix this first, then you can copy it.

## A frame on a web page

embed-about = Copy the code, and paste it where your page’s editor takes HTML.
embed-frame-options = Size, language and colours
embed-width = Width in pixels
embed-full-width = full width
embed-height = Height in pixels
embed-bad-field = { $field }: { $cause }
embed-bad-width = “{ $text }” is not a whole number from { $least } to { $most }, or a percentage such as 100%.
embed-too-low = This frame is too small for the board on a phone. Give it a height of at least { $least } pixels.
embed-title = Title, for screen readers
embed-slot = A name for this frame, if your page has two the same
embed-code = Code
embed-copy = Copy the code
embed-local = This code works only on this computer. For others to see it, put Cloister on a web host and open this page there.

## A gallery screen

embed-gallery-about = Open the address in the browser’s kiosk mode. No link leads out of Cloister. When visitors leave, it forgets them and shows a game playing itself.
embed-gallery-options = Waiting time, language and pages
embed-idle = Seconds without a tap
embed-pages = Pages that visitors may open
embed-counts = Count visits
embed-counts-off = No
embed-counts-on = Yes
embed-counts-about = The totals stay on the screen’s computer. To read them, open this address there, in the same browser.
embed-no-friend = A gallery screen cannot send links to a friend. Choose another opponent in the game’s options.
embed-start-closed = The screen would start on a page that visitors may not open. Allow that page, or show another.
embed-address = Address for the screen
embed-copy-address = Copy the address
embed-page-ludus = Ludus Regularis
embed-page-rithmomachia = Rithmomachia
embed-page-games = Saved games
embed-page-learn = Lessons
embed-page-puzzles = Puzzles
embed-page-daily = Daily puzzle
embed-page-study = { further-study }
embed-page-numbers = The numbers
embed-page-odds = The odds
embed-page-virtues = The virtues
embed-page-history = History
embed-page-teach = For teachers
embed-page-homework = Homework

## The single file

embed-single = One file, works offline
embed-single-about = The whole of Cloister fits in one file, for a learning platform, a USB stick or an e-mail.
embed-single-this = This file is the whole of Cloister. Copy it to a learning platform, a USB stick or an e-mail.
embed-download = Download cloister.html

## A host’s own edition

edition-heading = Your own edition
edition-about = One file gives Cloister your title, logo, colours, objects and languages.
edition-make = Make your own edition
edition-change = Change this edition
edition-field-title = Title of the edition
edition-field-tagline = Tagline, under the title
edition-field-introduction = Introductory label, on the home page
edition-field-credit = Credit line
edition-field-contact = Contact, such as an e-mail address
edition-field-address = Your site’s address (https://…), for search engines
edition-choose-logo = Choose a logo
edition-remove = Remove
edition-picture-limit = PNG, JPEG, WebP, AVIF, GIF or SVG, up to { $most } KB. A larger JPEG or PNG is scaled down.
edition-colour-paper = Paper
edition-colour-ink = Ink
edition-colour-accent = Accent
edition-colour-even = Even army
edition-colour-odd = Odd army
edition-pick = Pick a colour: { $role }
edition-objects = Your objects
edition-objects-about = Up to { $most } appear on the history page, and while a gallery screen waits.
edition-add-object = Add an object’s picture
edition-change-picture = Change the picture
edition-field-caption = Caption
edition-field-shelfmark = Shelfmark
edition-field-description = Description (alt text)
edition-languages = Languages and translations
edition-offered = Languages offered
edition-translate-about = A file of messages corrects one of our languages, or adds one of yours. It only needs the messages that you change.
edition-download-english = Download the English messages
edition-field-code = Language code, such as nl
edition-add-messages = Add a .ftl file
edition-translated = { $language }, from { $file }: { $text }
edition-preview = Preview of your edition
edition-upload = Download your whole site below. If you already host Cloister, you can instead put these beside index.html: { $files }
edition-download-all = Download them all (.zip)
edition-download = Download cloister.json
edition-download-single = Download cloister.html with your edition
edition-no-download = Fix the error above, then you can download.
edition-discard = Discard changes
edition-undo-discard = Bring back my changes
edition-single-failed = This site’s cloister.html could not be downloaded. Check the connection, and that the file is on the host.

## What may be amiss with one

edition-refused = This site’s edition has an error, so visitors see the standard one.
edition-fault = { $file }, line { $line }: { $cause }
edition-bad-json = This is not JSON ({ $detail }). Check the commas, quotes and brackets here and on the line before.
edition-bad-shape = Something else belongs here ({ $detail }).
edition-bad-fluent = The message that begins here is not Fluent ({ $detail }).
edition-long-message = The message that begins here has more than { $most } KB, or more than { $brackets } brackets.
edition-encoding = Save the file as UTF-8.
edition-newer = It is for a newer Cloister (format { $version }).
edition-too-large = { $file } is larger than { $most } KB.
edition-too-long = “{ $text }” is longer than { $most } characters.
edition-too-many = “{ $key }” may have at most { $most } entries.
edition-same-number = Two objects have the number { $number }.
edition-no-path = “{ $key }” must name a file.
edition-bad-path = “{ $text }” is not a path on your own site, such as pictures/logo.png.
edition-bad-colour = { $role }: “{ $text }” is not a colour such as #1f3a80.
edition-bad-code = “{ $text }” is not a language code such as nl or pt-PT.
edition-no-language = “{ $text }” is not one of our languages, and has no file of messages.
edition-missing = { $file } was not found.
edition-not-picture = { $file } is not a picture that browsers can show.
edition-bad-svg = An SVG must be valid XML, with xmlns="http://www.w3.org/2000/svg".
edition-left-out = It is left out.
edition-undescribed = { $file } has no description (alt text).
edition-unknown-key = The key “{ $key }” is unknown, and is ignored.
edition-unknown-ids = These messages in { $file } are unknown to this version, and are ignored: { $ids }
edition-unusable = The message { $id } in { $file } is ignored.
edition-unknown-name = “{ $text }” is unknown there.
edition-endless = It refers to itself, or comes to more than { $most } KB or { $placeables } parts in braces.
edition-digits = A number in it has, or asks for, more than { $most } digits.
edition-contrast = Poor contrast between { $first } and { $second }: { $ratio } to 1, where { $least } is needed.
edition-live = Live play
edition-field-relay = Relay: the address of your MQTT broker
edition-relay-about = It begins with wss://. Without one, live play is not offered.
edition-field-username = Username, if the broker asks for one
edition-field-password = Password
edition-login-about = Anyone can read these on your site, so make a login that is used for nothing else.
edition-bad-relay = The relay “{ $text }” must begin with wss://, ws:// or /.
edition-insecure-relay = Browsers block the relay “{ $text }” on an https:// site, so live play is not offered there. Use one that begins with wss://.
edition-bad-address = The address “{ $text }” must begin with https:// or http://, and have no #.

## A tab that was open while the host updated the site

update-needed = Cloister has been updated, and this page must be reloaded. Saved games are kept.

## The whole site

site-heading = Your own site
site-about = One zip holds all of Cloister, with your edition if you have made one. Unzip it, and upload the files to any folder of your web host.
site-has-edition = This site has an edition, with its host’s name and settings. If it is not yours, download the site without it.
site-download = Download your site
site-download-plain = Download without this edition
site-packing = Making your site. This can take a minute…
site-packed = Done. Look for cloister-site.zip in your downloads.
site-failed = The site could not be made ({ $detail }). Check the connection, and that this host has all of Cloister’s files.
embed-uncompressed = This host sends Cloister without compression, so a first visit takes about three times as long. Ask whoever runs it to turn on gzip or Brotli, also for .wasm files.

## A gallery screen’s totals

visits-title = Visits to this screen
visits-none = This browser has counted no visits. A gallery screen counts them if its address has counts=1. Open this page on that screen’s computer, in the same browser.
visits-staff = The totals are for staff. Open this address without “kiosk” to read them.
visits-in-all = Visits since { $day }: <b>{ $count }</b>. Average length: <b>{ $minutes } min</b>.
visits-download = Download as CSV
visits-visits = Visits
visits-day = Day
visits-minutes = Average, min
visits-length = Length
visits-under-1-minute = Under 1 minute
visits-1-to-5-minutes = 1 to 5 minutes
visits-5-to-15-minutes = 5 to 15 minutes
visits-over-15-minutes = Over 15 minutes
visits-played = Played
visits-square = { home-square }
visits-round = { home-round }
visits-battle = { home-battle }
visits-exercises = Lessons or puzzles
visits-method = A visit lasts from its first touch to its last, and ends when the screen starts again. People who follow each other closely count as one. A board counts once a turn is played on it, and the language is the last one used. The table shows up to { $days } days; the download has them all.

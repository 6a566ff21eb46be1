## A pasted table, as it was understood

import-as-read = How the list was read
import-line = Line
import-column = Column { $number }
import-read-line = Read line { $line }
import-ignored = Leave out
import-names-whole = Names
import-names-part = Part of a name
import-throws-whole = Throws
import-throws-part = One die
import-throws-down = Dice, downwards
import-throws-times = How often
import-ask-names-row = Is “{ $text }” a name?
import-ask-throws-row = Does “{ $text }”, on line { $line }, hold throws?
import-ask-joined = Is “{ $text }” one name?
import-ask-names-roles = Are the names in these columns? Change any that is wrong.
import-ask-throws-roles = Which columns hold the throws? Change any that is wrong.
import-yes = Yes
import-no = No
import-use-columns = Use these columns
import-more-rows = Rows not shown: { $count }
import-more-columns = Columns not shown: { $count }

### Mistakes in how a file is written.

## Characters

bad-character_zero = This file isn't saved as plain text
    .label = an invisible zero character is here
    .help = Save the file as UTF-8. In most editors that is the "Encoding" choice under "Save as".
bad-character_lookalike = `{ $found }` isn't the same character as `{ $ours }`
    .label = write `{ $ours }` here
    .help = Word processors and input methods put in such characters by themselves. Switch to an English keyboard layout, or use a plain text editor.
bad-character_quotes = Text needs straight quotes
    .label = write `"` at both ends
    .help = Word processors and input methods bend the quotes as you type. Use straight ones, as in `"hello"`.

## Numbers, colours and text

bad-number_comma = Decimals are written with a point
    .label = write `{ $meant }`
    .help = A comma separates one value from the next.
bad-number_large = This number is too large
    .label = it has over 300 digits
    .help = Use a smaller number.
bad-color = `{ $found }` isn't a colour
    .label = 3, 6 or 8 digits must follow the `#`
    .help = Its digits run from 0 to 9 and from a to f, as in `#f80` or `#ff8800`. A colour's name needs no `#`: `orange`.
bad-text_backslash = A `\` in a text has a special meaning
    .label = only `\n`, `\t`, `\"`, `\\`, `\{"{"}` and `\{"}"}` are known
    .help = Write `\\` to show a backslash. In the name of a file, use `/`, as in `"models/fox.glb"`.
bad-text_decimals = This isn't a number of decimals
    .label = write a whole number from 0 to 17 after the `:`
    .help = `"{"{"}time:1{"}"}"` shows the time with one decimal.

## Brackets and quotes that don't pair up

unclosed_text = This text has no closing quote
    .label = it needs a `"` at its end
    .help = A text starts and ends with `"`, on the same line.
unclosed_lines = A text can't go on to the next line
    .label = it needs a `"` before the line ends
    .help = Write `\n` where the text should start a new line, or join two texts with `+`.
unclosed_gap = This `{"{"}` inside a text is never closed
    .label = it needs a `{"}"}` before the text ends
    .help = In a text, `{"{"}score{"}"}` shows a value. To show the bracket itself, write `\{"{"}`.

## Habits from other languages

other-language_symbol = `{ $found }` is written `{ $ours }` here
    .label = write `{ $ours }`
    .help = Other languages have `{ $found }`, but in VRFlow it is `{ $ours }`.
other-language_quotes = Text goes in double quotes
    .label = write `"` at both ends
    .help = Write it like this: `"hello"`.
other-language_comment = A comment starts with `//`
    .label = write `//` in place of `{ $found }`
    .help = All that follows `//` on a line is a note for people, and has no effect.
other-language_block-comment = A comment starts with `//`
    .label = there is no `/* … */` in VRFlow
    .help = Put `//` in front of each line of the comment.

## Limits

too-deep_brackets = Brackets are nested too deeply
    .label = more than { $most } are open here
    .help = Check that each bracket is closed, or give some of the parts names of their own.
too-deep_operators = This calculation has too many steps
    .label = more than { $most } build on each other from here
    .help = Work it out in parts, and give each part a name with `let`.
too-many-mistakes = Reading stopped after { $most } mistakes
    .label = nothing is reported from here on
    .help = Make sure that this is a VRFlow file. If it is, mend the mistakes above and check it again.

## Lines that can't be read

unexpected = `{ $found }` doesn't fit here
    .label = the line makes sense up to this point
    .help = Look for something missing or left over just before it.

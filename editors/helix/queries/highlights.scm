; Written by `./dev editors generate` from ../../tree-sitter/queries/highlights.scm.

(identifier) @variable

((identifier) @type
  (#match? @type "^[A-Z]"))

(self) @variable.builtin
(none) @constant.builtin
[(true) (false)] @constant.builtin.boolean
(number) @constant.numeric
(color) @string.special
(comment) @comment
(doc_comment) @comment.line.documentation

; Members and calls

(member name: (identifier) @variable.other.member)
(setting target: (path (identifier) @variable.other.member .))
(named_argument name: (identifier) @variable.parameter)
(parameter name: (identifier) @variable.parameter)
(capture name: (identifier) @variable.parameter)
(record (parameter name: (identifier) @variable.other.member))

(function name: (identifier) @function)
(group name: (identifier) @function)
(call callee: (identifier) @function)
(call callee: (member name: (identifier) @function))

; Types

(kind name: (identifier) @type)
(behavior name: (identifier) @type)
(record name: (identifier) @type)
(enum name: (identifier) @type)
(enum value: (identifier) @constant)
(_ base: (path (identifier) @type .))
(with behavior: (path (identifier) @type .))
(spawn kind: (path (identifier) @type .))
(named_type (identifier) @type .)

((named_type . (identifier) @type.builtin .)
  (#any-of? @type.builtin "number" "bool" "text" "vec2" "vec3" "color" "object" "button"))

(use source: (path (identifier) @namespace))
(use alias: (identifier) @namespace)

; States and events

(state name: (identifier) @label)
(machine name: (identifier) @label)
(transition target: (path (identifier) @label))

((is what: (path (identifier) @label))
  (#not-match? @label "^[A-Z]"))

(event name: (identifier) @constant)
(_ event: (path (identifier) @constant .))

; Words

[
  "always" "animate" "broadcast" "destroy" "enter" "every" "exit" "expect" "final" "goal" "input" "let" "network" "on"
  "over" "panel" "recall" "send" "spawn" "stored" "test" "to" "ui" "using" "var" "when" "after" "with" "within"
  "do" "race" "start" "together" "until" "wait"
] @keyword

["behavior" "enum" "event" "kind" "machine" "object" "record" "state"] @keyword.storage.type
["action" "fn"] @keyword.function
["use" "as"] @keyword.control.import
["if" "then" "else"] @keyword.control.conditional
["for" "forever" "repeat" "while" "break" "continue"] @keyword.control.repeat
"return" @keyword.control.return
["and" "or" "not" "in" "is"] @keyword.operator
(wait_for "for" @keyword)

((every_handler period: (identifier) @keyword)
  (#eq? @keyword "tick"))

((transition target: (path . (identifier) @keyword .))
  (#eq? @keyword "back"))

; Symbols

["->" "=" "+=" "-=" "*=" "/=" "==" "!=" "<" "<=" ">" ">=" ".." "..<" "+" "-" "*" "/" "%"] @operator
["(" ")" "[" "]" "{" "}"] @punctuation.bracket
["," ";" ":" "."] @punctuation.delimiter

; Texts

["\"" (letters)] @string
(escape) @constant.character.escape
(gap ["{" ":" "}"] @punctuation.special)

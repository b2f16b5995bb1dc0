; Indentation, with Helix's capture names.

[
  (body) (block) (input) (enum) (record)
  (arguments) (parameters) (captures) (list) (vector) (parenthesized)
  (binary) (conditional)
] @indent

["}" ")" "]"] @outdent

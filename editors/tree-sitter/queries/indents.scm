; Indentation, with nvim-treesitter's capture names.

[
  (body) (block) (input) (enum) (record)
  (arguments) (parameters) (captures) (list) (vector) (parenthesized)
  (binary) (conditional)
] @indent.begin

["}" ")" "]"] @indent.branch @indent.end

(ERROR) @indent.auto

; What `mi` and `ma` select, and where `]f` and its like go. A handler counts as a function, and a state as a type.

[
  (function body: (_) @function.inside)
  (enter_handler body: (_) @function.inside)
  (exit_handler body: (_) @function.inside)
  (every_handler body: (_) @function.inside)
  (on_handler body: (_) @function.inside)
  (when_handler body: (_) @function.inside)
  (after_handler body: (_) @function.inside)
] @function.around

(_ body: (body) @class.inside) @class.around
(test body: (block) @test.inside) @test.around

(arguments (_) @parameter.inside @parameter.around)
(parameters (_) @parameter.inside @parameter.around)

[(comment) (doc_comment)] @comment.inside
[(comment) (doc_comment)]+ @comment.around

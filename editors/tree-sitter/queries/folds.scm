; What can be folded away.

[(body) (block) (input) (enum) (record) (arguments) (list)] @fold

# Turns ../tree-sitter/queries/highlights.scm into queries/highlights.scm: Helix's themes have other names for things.
1s|.*|; Written by `./dev editors generate` from ../../tree-sitter/queries/highlights.scm.|
2d
s/@boolean/@constant.builtin.boolean/
s/@comment\.documentation/@comment.line.documentation/
s/@function\.call/@function/
s/@keyword\.conditional/@keyword.control.conditional/
s/@keyword\.import/@keyword.control.import/
s/@keyword\.repeat/@keyword.control.repeat/
s/@keyword\.return/@keyword.control.return/
s/@keyword\.type/@keyword.storage.type/
s/@module/@namespace/
s/@number/@constant.numeric/
s/@string\.escape/@constant.character.escape/
s/@variable\.member/@variable.other.member/

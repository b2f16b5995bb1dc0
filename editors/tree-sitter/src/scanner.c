// Decides whether a line break ends a declaration or statement, as src/syntax/breaks.rs does.
//
// The parser asks only where a line could end, so never inside brackets or after an operator. What is left is to look
// at how the next line begins.

#include <string.h>
#include <wctype.h>

#include "tree_sitter/parser.h"

enum Token { LINE_BREAK };

// The ASCII twin of a full-width symbol. Full-width letters, digits and `＿` stay, as they are parts of names.
static int32_t narrow(int32_t character) {
  int32_t twin = character - 0xFEE0;
  return twin >= '!' && twin <= '~' && strchr("!\"#%()*+,-./:;<=>[]{}", twin) ? twin : character;
}

static bool is_break(int32_t character) { return character == '\n' || character == '\r'; }

static bool is_space(int32_t character) {
  switch (character) {
    case ' ': case '\t': case '\v': case '\f': case 0x85: case 0xA0: case 0x1680: case 0x200E: case 0x200F:
    case 0x2028: case 0x2029: case 0x202F: case 0x205F: case 0x2060: case 0x3000: case 0xFEFF:
      return true;
    default:
      return character >= 0x2000 && character <= 0x200B;
  }
}

// Beyond ASCII, whatever is no space or symbol is either part of a name or a mistake.
static bool is_in_name(int32_t character) {
  if (character > 0x7F) return narrow(character) == character && !is_space(character);
  return character == '_' || iswalnum((wint_t)character);
}

static bool next_line_carries_on(TSLexer *lexer) {
  for (;;) {
    while (is_space(lexer->lookahead) || is_break(lexer->lookahead)) lexer->advance(lexer, false);
    if (narrow(lexer->lookahead) != '/') break;
    // Only a comment can begin with a slash.
    while (!lexer->eof(lexer) && !is_break(lexer->lookahead)) lexer->advance(lexer, false);
  }
  if (narrow(lexer->lookahead) == '{' || narrow(lexer->lookahead) == '.') return true;

  char word[5] = {0};
  for (size_t length = 0; is_in_name(lexer->lookahead); length++) {
    if (length == sizeof word - 1 || lexer->lookahead > 0x7F) return false;
    word[length] = (char)lexer->lookahead;
    lexer->advance(lexer, false);
  }
  return !strcmp(word, "else") || !strcmp(word, "then") || !strcmp(word, "and") || !strcmp(word, "or");
}

bool tree_sitter_vrflow_external_scanner_scan(void *state, TSLexer *lexer, const bool *wanted) {
  (void)state;
  if (!wanted[LINE_BREAK]) return false;
  while (is_space(lexer->lookahead)) lexer->advance(lexer, true);
  if (!is_break(lexer->lookahead)) return false;
  lexer->advance(lexer, false);
  lexer->mark_end(lexer);
  lexer->result_symbol = LINE_BREAK;
  return !next_line_carries_on(lexer);
}

// The scanner keeps no state.

void *tree_sitter_vrflow_external_scanner_create(void) { return NULL; }

void tree_sitter_vrflow_external_scanner_destroy(void *state) { (void)state; }

unsigned tree_sitter_vrflow_external_scanner_serialize(void *state, char *buffer) {
  (void)state, (void)buffer;
  return 0;
}

void tree_sitter_vrflow_external_scanner_deserialize(void *state, const char *buffer, unsigned length) {
  (void)state, (void)buffer, (void)length;
}

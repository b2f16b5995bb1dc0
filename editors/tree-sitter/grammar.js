// VRFlow for tree-sitter, after grammar/vrflow.lalrpop. When you change it, run `./dev editors generate`.

const words = (text) => text.trim().split(/\s+/);

const RESERVED = words(`
  after always and animate break broadcast continue destroy else enum every expect false fn for forever if in is let
  none not object or repeat return self send spawn then together true until var wait when while with`);

// An unreserved word is a name wherever it can't be a keyword. These begin a line, where it can be either.
const DECLARATION_WORDS = words(`
  action behavior enter event exit final goal input kind machine network on panel record state stored test ui use`);
const STATEMENT_WORDS = words('do race start');

const PRECEDENCE = Object.fromEntries(
  words('conditional or and not comparison range sum product unary').map((name, index) => [name, index + 1]),
);

/** A symbol, with each character in its ASCII or its full-width form. Queries know it by the ASCII one. */
function sign(ascii) {
  const wide = (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0);
  const twins = [...ascii].map((character) => choice(character, wide(character)));
  return alias(token(twins.length > 1 ? seq(...twins) : twins[0]), ascii);
}

const signs = (text) => choice(...words(text).map(sign));
const bracketed = (pair, ...inside) => seq(sign(pair[0]), ...inside, sign(pair[1]));
const commas = (item) => seq(item, repeat(seq(sign(','), item)), optional(sign(',')));
const lines = (item, end) => seq(repeat(choice(seq(item, end), sign(';'))), optional(item));
const asName = ($, keywords) => alias(choice(...keywords), $.identifier);

module.exports = grammar({
  name: 'vrflow',

  // src/scanner.c is asked for a line break only where a line can end, and gives one unless the next line carries on.
  externals: ($) => [$._line_break],
  extras: ($) => [/[\p{White_Space}\u200B\u200E\u200F\u2060\uFEFF]/, $.comment, $.doc_comment],
  word: ($) => $.identifier,
  reserved: { global: () => RESERVED, after_dot: () => [] },
  supertypes: ($) => [$._declaration, $._statement, $._expression, $._type],

  rules: {
    source_file: ($) => lines($._declaration, $._end),
    _end: ($) => choice($._line_break, sign(';')),

    // Declarations

    body: ($) => bracketed('{}', lines($._declaration, $._end)),

    _declaration: ($) =>
      choice(
        $.setting, $.variable, $.object, $.for_objects, $.with, $.state, $.machine, $.input, $.ui, $.function,
        $.enter_handler, $.exit_handler, $.every_handler, $.on_handler, $.when_handler, $.after_handler,
        $.always, $.use, $.kind, $.behavior, $.event, $.enum, $.record, $.test, $.goal,
      ),

    setting: ($) => seq(field('target', alias($._setting_path, $.path)), sign(':'), field('value', $._expression)),
    variable: ($) => choice(seq(optional('stored'), 'var', $._binding), seq('let', $._binding)),
    _binding: ($) => seq($._name, optional($._annotation), sign('='), field('value', $._expression)),

    object: ($) => seq('object', optional($._name), choice(seq($._base, optional($._body)), $._body)),
    for_objects: ($) => seq($._for, $._body),
    with: ($) => seq('with', field('behavior', $.path), optional($._arguments)),
    state: ($) => seq(optional('final'), 'state', $._name, optional($._body)),
    machine: ($) => seq('machine', $._name, $._body),

    input: ($) => seq('input', bracketed('{}', lines($.input_action, $._end))),
    input_action: ($) => $._binding,
    ui: ($) => seq(choice('ui', 'panel'), optional($._arguments), $._block),
    function: ($) =>
      seq(choice('fn', 'action'), $._name, field('parameters', $.parameters), optional($._annotation), $._block),

    always: ($) => seq('always', $._condition),
    use: ($) => seq('use', field('source', choice($.path, $.text)), optional(seq('as', field('alias', $.identifier)))),
    kind: ($) => seq('kind', $._name, optional($._base), $._body),
    behavior: ($) => seq('behavior', $._name, optional($._base), $._body),
    event: ($) => seq(optional('network'), 'event', $._name, optional(field('parameters', $.parameters))),
    enum: ($) => seq('enum', $._name, bracketed('{}', lines(field('value', $.identifier), $._separator))),
    record: ($) => seq('record', $._name, bracketed('{}', lines($.parameter, $._separator))),
    _separator: ($) => choice($._end, sign(',')),
    test: ($) => seq('test', field('title', $.text), $._block),
    goal: ($) => seq('goal', $._condition),

    parameters: ($) => bracketed('()', optional(commas($.parameter))),
    parameter: ($) => seq($._name, $._annotation, optional(seq(sign('='), field('default', $._expression)))),

    _type: ($) => choice($.named_type, $.list_type),
    named_type: ($) => choice($._path, alias('object', $.identifier)),
    list_type: ($) => bracketed('[]', $._type),

    // Handlers

    enter_handler: ($) => seq('enter', $._block),
    exit_handler: ($) => seq('exit', $._block),
    every_handler: ($) => seq('every', field('period', $._expression), $._block),
    on_handler: ($) => seq('on', $.event_pattern, optional(seq('if', field('guard', $._expression))), $._response),
    when_handler: ($) => seq('when', $._condition, $._response),
    after_handler: ($) => seq('after', field('delay', $._expression), $._response),
    _response: ($) => field('body', choice($.block, $.transition)),

    event_pattern: ($) => seq(field('event', alias($._own_path, $.path)), optional($.captures)),
    captures: ($) => bracketed('()', optional(commas($.capture))),
    capture: ($) => seq($._name, optional($._annotation)),

    // Statements

    block: ($) => bracketed('{}', lines($._statement, $._end)),

    _statement: ($) =>
      choice(
        alias($._local, $.variable), $.assignment, $.call_statement, $.group, $.if, $.for, $.while, $.repeat,
        $.forever, $.break, $.continue, $.return, $.wait, $.wait_until, $.wait_for, $.animate, $.together, $.race,
        $.do, $.start, $.send, $.broadcast, $.destroy, $.transition, $.expect,
      ),

    _local: ($) => seq(choice('var', 'let'), $._binding),
    assignment: ($) =>
      seq(field('target', $._postfix), field('operator', signs('= += -= *= /=')), field('value', $._expression)),
    call_statement: ($) => choice(seq($.call, optional($._block)), $.spawn),
    group: ($) => seq($._name, $._block),

    if: ($) => seq('if', $._condition, $._block, optional(seq('else', field('otherwise', choice($.if, $.block))))),
    for: ($) => seq($._for, $._block),
    _for: ($) => seq('for', field('item', $.identifier), 'in', field('list', $._expression)),
    while: ($) => seq('while', $._condition, $._block),
    repeat: ($) => seq('repeat', field('count', $._expression), $._block),
    forever: ($) => seq('forever', $._block),
    break: () => 'break',
    continue: () => 'continue',
    return: ($) => seq('return', optional($._expression)),

    wait: ($) => seq('wait', field('delay', $._expression)),
    wait_until: ($) => seq('wait', 'until', $._condition),
    wait_for: ($) => seq('wait', 'for', $.event_pattern),
    animate: ($) =>
      seq(
        'animate', field('target', $._postfix),
        'to', field('value', $._expression),
        'over', field('duration', $._expression),
        optional(seq('using', field('easing', $._expression))),
      ),
    together: ($) => seq('together', $._block),
    race: ($) => seq('race', $._block),
    do: ($) => seq('do', $._block),
    start: ($) => seq('start', $._block),

    send: ($) => seq('send', $._sent, optional(seq('to', field('receiver', $._expression)))),
    broadcast: ($) => seq('broadcast', $._sent),
    _sent: ($) => seq(field('event', $.path), optional($._arguments)),
    destroy: ($) => seq('destroy', $._expression),
    transition: ($) =>
      seq(sign('->'), choice(seq('recall', field('target', $.path)), field('target', alias($._target_path, $.path)))),
    expect: ($) => seq('expect', $._condition, optional(seq('within', field('limit', $._expression)))),

    // Values

    _expression: ($) => choice($.conditional, $.binary, $.is, $.unary, $.spawn, $._postfix),

    conditional: ($) =>
      prec.right(
        PRECEDENCE.conditional,
        seq('if', $._condition, 'then', field('then', $._expression), 'else', field('otherwise', $._expression)),
      ),
    binary: ($) =>
      choice(
        ...Object.entries({
          or: 'or',
          and: 'and',
          comparison: choice(signs('== != < <= > >='), seq(optional('not'), 'in')),
          range: signs('.. ..<'),
          sum: signs('+ -'),
          product: signs('* / %'),
        }).map(([level, operator]) =>
          prec.left(
            PRECEDENCE[level],
            seq(field('left', $._expression), field('operator', operator), field('right', $._expression)),
          ),
        ),
      ),
    is: ($) =>
      prec(PRECEDENCE.comparison, seq(field('subject', $._expression), 'is', optional('not'), field('what', $.path))),
    unary: ($) =>
      choice(prec(PRECEDENCE.not, seq('not', $._expression)), prec(PRECEDENCE.unary, seq(sign('-'), $._expression))),
    spawn: ($) => seq('spawn', field('kind', $.path), optional($._arguments)),

    _postfix: ($) =>
      choice(
        $.call, $.member, $.index, $.parenthesized, $.vector, $.list, $.identifier, asName($, STATEMENT_WORDS),
        $.number, $.color, $.text, $.true, $.false, $.none, $.self,
      ),
    call: ($) => seq(field('callee', $._postfix), $._arguments),
    member: ($) => seq(field('of', $._postfix), sign('.'), field('name', reserved('after_dot', $.identifier))),
    index: ($) => seq(field('of', $._postfix), bracketed('[]', field('index', $._expression))),
    parenthesized: ($) => bracketed('()', $._expression),
    vector: ($) => bracketed('()', $._expression, sign(','), commas($._expression)),
    list: ($) => bracketed('[]', optional(commas($._expression))),

    arguments: ($) => bracketed('()', optional(commas(choice($._expression, $.named_argument)))),
    named_argument: ($) =>
      seq(
        field('name', choice($.identifier, asName($, [...RESERVED, ...STATEMENT_WORDS]))),
        sign(':'),
        field('value', $._expression),
      ),

    // A full-width quote closes only the text that one opened.
    text: ($) =>
      choice(
        seq('"', textParts($, /[^"\\{\r\n]+/), alias(token.immediate('"'), '"')),
        seq(alias('＂', '"'), textParts($, /[^"＂\\{\r\n]+/), alias(token.immediate(/["＂]/), '"')),
      ),
    escape: () => token.immediate(/\\[nt"\\{}]/),
    gap: ($) =>
      seq(
        alias(token.immediate('{'), '{'),
        field('value', $._expression),
        optional(seq(sign(':'), field('decimals', $.number))),
        sign('}'),
      ),

    number: () => /[0-9]+([.．][0-9]+)?(s|ms|min)?/,
    color: () => /[#＃]([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})/,
    true: () => 'true',
    false: () => 'false',
    none: () => 'none',
    self: () => 'self',

    // Names

    path: ($) => $._path,
    _path: ($) => seq($.identifier, repeat($._step)),
    _own_path: ($) => choice($._path, seq($.self, repeat1($._step))),
    _setting_path: ($) => choice($._own_path, seq(asName($, DECLARATION_WORDS), repeat($._step))),
    _target_path: ($) => choice($._path, seq(alias('recall', $.identifier), repeat($._step))),
    _step: ($) => seq(sign('.'), reserved('after_dot', $.identifier)),
    identifier: () => /[\p{XID_Start}_＿]\p{XID_Continue}*/,

    // Parts that many rules share

    _name: ($) => field('name', $.identifier),
    _base: ($) => seq(sign(':'), field('base', $.path)),
    _annotation: ($) => seq(sign(':'), field('type', $._type)),
    _arguments: ($) => field('arguments', $.arguments),
    _condition: ($) => field('condition', $._expression),
    _body: ($) => field('body', $.body),
    _block: ($) => field('body', $.block),

    doc_comment: () => /[/／]{3}([^/／\r\n][^\r\n]*)?/,
    comment: () => /[/／]{2}[^\r\n]*/,
  },

  inline: ($) => [
    $._name, $._base, $._annotation, $._arguments, $._condition, $._body, $._block, $._for, $._sent, $._path,
  ],
});

/** The letters outrank a comment, which could otherwise start at a `//` among them. */
function textParts($, letters) {
  return repeat(choice(alias(token.immediate(prec(1, letters)), $.letters), $.escape, $.gap));
}

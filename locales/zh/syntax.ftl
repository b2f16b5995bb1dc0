### 文件写法上的错误。用词见 check.ftl 开头的术语表。

## 字符

bad-character = `{ $character }` 在这里没有意义
    .label = 这个字符的编号是 { $number }
    .help = 请删掉它，或者把它放进文本的引号里。名字只能由字母、汉字、数字和 `_` 组成。
bad-character_zero = 这个文件不是按纯文本保存的
    .label = 这里有一个看不见的空字符
    .help = 请把文件保存为 UTF-8。大多数编辑器的“另存为”里都有“编码”这一项。
bad-character_lookalike = `{ $found }` 和 `{ $ours }` 不是同一个字符
    .label = 这里要写 `{ $ours }`
    .help = 中文输入法和 Word 这类软件会自动打出这种字符。请切换到英文输入再打一遍，或者改用纯文本编辑器。
bad-character_quotes = 文本要用英文引号
    .label = 两头都要写 `"`
    .help = 中文输入法和 Word 这类软件打出的是弯引号。请切换到英文输入，打出直引号，如 `"你好"`。

## 名字和语言自带的词

bad-name_reserved = `{ $found }` 不能用作名字
    .label = 这个词在 VRFlow 里另有用途
    .help = 请换个名字，比如 `my_{ $found }`。
bad-name_parted = 名字里不能有空格或连字符
    .label = 请写 `{ $ours }`
    .help = 请用 `_` 把几个词连起来。用到这个名字的其他地方也要一起改。
bad-name_digit = 名字不能以数字开头
    .label = 这里要写一个名字
    .help = 请以字母或汉字开头：写 `room2`，不写 `2room`。
bad-name_quotes = 名字不加引号
    .label = 这里要写一个名字
    .help = 给人看的文本才加引号。名字直接写出来，词与词之间用 `_` 连接：`front_door`。
misspelt-word = 一行不能以 `{ $found }` 开头
    .label = 你是想写 `{ $ours }` 吗？
    .help = 请写 `{ $ours }`。
misspelt-word_capitals = `{ $found }` 要全部小写
    .label = 请写 `{ $ours }`
    .help = VRFlow 区分大小写，它自带的词都是小写的。

## 数字、颜色和文本

bad-number_point = 小数点前面要有数字
    .label = 请写 `{ $meant }`
    .help = 请在小数点前面补一个 0。
bad-number_time = VRFlow 不认识这种时间写法
    .label = 请写 `{ $meant }`
    .help = 单位 `s`（秒）、`ms`（毫秒）或 `min`（分钟）要紧跟在数字后面，不留空格：`2s`、`250ms`、`1min`。
bad-number_unit = 这个数字不用写单位
    .label = 请写 `{ $meant }`
    .help = 长度一律以米计，角度一律以度计。只有时间才写单位：`2s`、`250ms`、`1min`。
bad-number_suffix = 数字后面不能紧跟 `{ $found }`
    .label = 没有这种单位
    .help = 单位只有 `s`（秒）、`ms`（毫秒）和 `min`（分钟）。乘法要写成 `2 * x`。色号要以 `#` 开头。
bad-number_percent = 百分数要写成 0 到 1 之间的小数
    .label = 请写 `{ $meant }`
    .help = 1 表示全部，0.5 表示一半。`%` 只用来求除法的余数。
bad-number_comma = 小数点要写成点，不能写成逗号
    .label = 请写 `{ $meant }`
    .help = 逗号是用来隔开两个值的，所以大数中间也不加逗号：`1000`。
bad-number_large = 这个数字太大了
    .label = 它超过了 300 位
    .help = 请换一个小一些的数字。
bad-color = `{ $found }` 不是颜色
    .label = `#` 后面必须有 3 位、6 位或 8 位
    .help = 每一位可以是 0 到 9 或 a 到 f，如 `#f80`、`#ff8800`。颜色名前面不加 `#`：`orange`。
bad-text_empty = 这对花括号里什么也没有
    .label = 这前面要写一个值
    .help = 在文本里，`{"{"}score{"}"}` 用来显示一个值。想显示花括号本身，请写 `\{"{"}\{"}"}`。
bad-text_backslash = 文本里的 `\` 有特殊含义
    .label = 只能用 `\n`、`\t`、`\"`、`\\`、`\{"{"}` 和 `\{"}"}`
    .help = 想显示反斜杠，请写 `\\`。文件路径里请用 `/`，如 `"models/fox.glb"`。
bad-text_decimals = 小数位数写得不对
    .label = `:` 后面要写 0 到 17 的整数
    .help = `"{"{"}time:1{"}"}"` 表示显示时间，保留一位小数。

## 不成对的括号和引号

unclosed = 这个 `{ $found }` 没有闭合
    .label = 还缺一个 `{ $closer }`
    .help = 请在它里面的内容写完之后补上 `{ $closer }`。
unclosed_text = 这段文本少了结尾的引号
    .label = 末尾还缺一个 `"`
    .help = 文本的开头和结尾都是 `"`，而且要在同一行。
unclosed_lines = 文本不能跨行写
    .label = 这一行结束之前要有 `"`
    .help = 想让文本换行，就在那里写 `\n`。也可以用 `+` 把两段文本连起来。
unclosed_gap = 文本里的这个 `{"{"}` 没有闭合
    .label = 文本结束之前要有 `{"}"}`
    .help = 在文本里，`{"{"}score{"}"}` 用来显示一个值。想显示花括号本身，请写 `\{"{"}`。
unmatched = 这个 `{ $found }` 找不到另一半
    .label = 前面没有和它配对的 `{ $opener }`
    .help = 请删掉它，或者补上和它配对的 `{ $opener }`。
unmatched_mismatch = 和 `{ $opener }` 配对的是 `{ $closer }`，不是 `{ $found }`
    .label = 请写 `{ $closer }`
    .opener = 前一半在这里
    .help = 括号要成对使用，前后形状要一样。
missing-braces = 下面几行要用花括号括起来
    .label = 请在这一行末尾加上 `{"{"}`
    .help = 只缩进是不够的：属于一起的内容，要写在 `{"{"}` 和 `{"}"}` 之间。
missing-braces_marker = 代码块以 `{"{"}` 开头，不用 `{ $found }`
    .label = 这里要写 `{"{"}`
    .help = 属于一起的内容，要写在 `{"{"}` 和 `{"}"}` 之间。缩进只是为了方便阅读。
missing-braces_line = 要做的事得写在花括号里
    .label = 请用 `{"{"}` 和 `{"}"}` 把它括起来
    .help = 哪怕只有一个步骤也要加：`on click {"{"} score += 1 {"}"}`。
missing-braces_arrow = `->` 后面只能写状态
    .label = 请去掉箭头，用 `{"{"}` 和 `{"}"}` 把它括起来
    .help = `on click -> open` 是切换状态，`on click {"{"} score += 1 {"}"}` 才是做事。
missing-braces_empty = `{ $heading }` 后面要有花括号
    .label = 请加上 `{"{"} {"}"}`
    .help = 它的内容写在花括号里，里面空着也可以：`{ $heading } {"{"} {"}"}`。
misleading-indent = 下面缩进的几行其实不在它里面
    .label = 它没有花括号，所以是空的
    .outside = 这一行和它是并列的
    .help = 如果想写在它里面，请在这一行末尾加上 `{"{"}`，在最后一行之后加上 `{"}"}`。

## 从其他语言带来的习惯

other-language_symbol = 在 VRFlow 里，`{ $found }` 要写成 `{ $ours }`
    .label = 请写 `{ $ours }`
    .help = `{ $found }` 是其他语言的写法，VRFlow 用的是 `{ $ours }`。
other-language_quotes = 文本要用双引号
    .label = 两头都要写 `"`
    .help = 请这样写：`"你好"`。
other-language_comment = 注释要以 `//` 开头
    .label = 请把 `{ $found }` 改成 `//`
    .help = 一行中 `//` 后面的内容都是写给人看的注释，不会执行。
other-language_block-comment = 注释要以 `//` 开头
    .label = VRFlow 里没有 `/* … */`
    .help = 请在每一行注释前面加上 `//`。
other-language_word = 在 VRFlow 里，`{ $found }` 要写成 `{ $ours }`
    .label = 请写 `{ $ours }`
    .help = `{ $found }` 是其他语言的说法，VRFlow 用的是 `{ $ours }`。
other-language_function = 在 VRFlow 里，`{ $found }` 要写成 `fn` 或 `action`
    .label = 请写 `{ $ours }`
    .help = `fn` 是函数，用来算出一个值。`action` 是动作，由一串步骤组成，可以改变场景，也可以等待。
other-language_counting = VRFlow 里没有 `{ $found }`
    .label = 请写 `{ $ours }`
    .help = `+= 1` 让变量加一，`-= 1` 让变量减一。
other-language_power = VRFlow 里没有 `{ $found }`
    .label = 乘方请用 `pow`
    .help = `pow(x, 2)` 就是 x 的平方。
other-language_argument = 圆括号里，名字和值之间要用 `:`
    .label = 请把 `=` 改成 `:`
    .help = 请这样写：`move_to(gate, speed: 2)`。
other-language_comparing = 比较是否相等要用 `==`
    .label = 请写 `==`
    .help = 一个 `=` 是给变量赋新值，两个才是问两边是否相等。
other-language_assigning = 给变量赋值要用一个 `=`
    .label = 请写成 `名字 = 值`
    .help = `var lives = 3` 声明一个变量，`lives = 2` 修改它。
other-language_binding = 给输入动作指定键位要用 `=`
    .label = 请把 `:` 改成 `=`
    .help = 请这样写：`jump = key.space`。
other-language_bindings = 输入动作的几个键位要用 `or` 连接
    .label = 请把逗号改成 `or`
    .help = `key.space or pad.south` 表示按哪个都行，`key.ctrl and key.s` 表示要同时按下。
other-language_is = `is` 不能用来比较值
    .label = 只写 `{ $ours }` 就行
    .help = `is` 用来判断状态或种类，如 `door is open`。比较值要用 `==`、`!=`、`<` 和 `>`。
other-language_chain = 一次只能比较两个值
    .label = 请写 `{ $ours }`
    .help = 请用 `and` 把两个比较连起来：`0 < x and x < 10`。
other-language_for = `for` 是用来逐项处理列表的
    .label = `for` 后面要写一个名字和 `in`，不加括号
    .help = 数数写 `for i in 1..10 {"{"} … {"}"}`，处理列表写 `for item in list {"{"} … {"}"}`。
other-language_until = VRFlow 里没有 `repeat until`
    .label = 请用 `while`
    .help = 要写的是“什么情况下继续”，而不是“什么时候停”：`while lives > 0 {"{"} … {"}"}`。
other-language_change = 增加变量的值要用 `+=`
    .label = 请写 `{ $name } += …`
    .help = `+= 1` 让变量加一，`-= 1` 让变量减一。
other-language_when = 事件前面要用 `on`，不用 `when`
    .label = 它后面需要一个能判断真假的条件
    .help = 点击这个对象写 `on click`，按下按键写 `on key.space.pressed`，开始时执行写 `enter`。
other-language_hide = VRFlow 里没有 `{ $found }`
    .label = 请改用 `visible` 属性
    .help = 隐藏对象写 `visible = false`，显示对象写 `visible = true`。
other-language_formula = 算式不用以 `=` 开头
    .label = 去掉这个
    .help = 直接写就行：`var total = sum(marks)`。
other-language_format = 文本前面不用加 `f`
    .label = 去掉这个
    .help = 任何文本里都能用花括号显示值：`"得分 {"{"}score{"}"}"`。
other-language_vector = 位置只要写出数字就行
    .label = 去掉这个
    .help = 把数字写在圆括号里：`(0, 1, 0)`。
other-language_over = `animate` 所用的时间要写在 `over` 后面
    .label = 请把 `{ $found }` 改成 `over`
    .help = 请这样写：`animate position.y to 2 over 1s`。
other-language_from = `animate` 总是从当前的值开始
    .label = 请去掉 `from` 和它后面的值
    .help = 想从别的值开始，就先设好它：先写 `color = red`，下一行再写 `animate color to blue over 1s`。
other-language_question = VRFlow 里没有 `?`
    .label = 这里不能这样写
    .help = 要在两个值里选一个，请写 `if lives > 0 then "继续" else "游戏结束"`。
other-language_switch = VRFlow 里没有 `{ $found }`
    .label = 请用 `if` 和 `else if`
    .help = 请写 `if mood == calm {"{"} … {"}"} else if mood == angry {"{"} … {"}"}`，或者给每种情况各写一个 `state`。

## 写错地方的行

misplaced_step = 这个步骤没有说明什么时候执行
    .label = 它不在任何响应里
    .help = 想在开始时执行，就放进 `enter {"{"} … {"}"}`；也可以放进 `on click {"{"} … {"}"}`、`every 1s {"{"} … {"}"}` 这样的响应里。
misplaced_assignment = 这里不能直接用 `=`
    .label = 是想新建 `{ $name }`，还是想修改它？
    .help = `var { $name } = …` 声明变量，`{ $name }: …` 设置属性。想在之后修改它，就把这一行放进 `on click {"{"} … {"}"}` 这样的响应里。
misplaced_property = 属性的初始值要用 `:` 来设置
    .label = 请写 `{ $name }: …`
    .help = `=` 用于之后修改值，要写在 `on click {"{"} … {"}"}` 这样的响应里。
misplaced_if = `{ $found }` 没有说明什么时候判断
    .label = 它不在任何响应里
    .help = 想在条件一成立就做某件事，写 `when lives == 0 {"{"} … {"}"}`。否则请把它放进 `enter {"{"} … {"}"}`、`on click {"{"} … {"}"}` 这样的响应里。
misplaced_wait = 这里没有步骤可以让 `wait` 暂停
    .label = 它不在任何响应里
    .help = 想过一会儿再做某件事，写 `after 2s {"{"} … {"}"}`。也可以把步骤放进 `enter {"{"} … {"}"}`，它们会按顺序执行。
misplaced_transition = 这个 `->` 没有说明什么时候切换
    .label = 切换的时机要写在它前面，并且在同一行
    .help = 例如 `on click -> open`、`after 2s -> open` 或 `when lives == 0 -> lost`。
misplaced_expect = `expect` 要写在测试里
    .label = 它不在任何测试里
    .help = 请把它放进 `test "要验证的事" {"{"} … {"}"}`。如果是必须始终成立的规则，写 `always lives >= 0`。
misplaced_spawn = `spawn` 没有说明什么时候执行
    .label = 它不在任何响应里
    .help = 想让对象一开始就在，写 `object: Enemy`。否则请把它放进 `every 2s {"{"} … {"}"}` 这样的响应里。
misplaced_start = `{ $found }` 只能写在响应里
    .label = 它不在任何响应里
    .help = `enter {"{"} … {"}"}` 在开始时执行，`every tick {"{"} … {"}"}` 会反复执行。
misplaced_no-ui = `{ $found }` 要写在 `ui` 里
    .label = 它不在任何 `ui` 或 `panel` 里
    .help = 想显示在屏幕上，就放进 `ui {"{"} … {"}"}`；想显示在三维世界里，就放进 `panel {"{"} … {"}"}`。
misplaced_setting = 在步骤里，修改值要用 `=`
    .label = 请写 `{ $name } = …`
    .help = `{ $name }: …` 是设置初始值的，要直接写在对象或状态里。
misplaced_object = 对象不能在步骤中间声明
    .label = 这里在响应、动作或测试里面
    .help = 请把它移到这对花括号外面。想在场景运行时生成对象，就先声明一个 `kind`，再用 `spawn`。
misplaced_state = 状态不能在步骤中间声明
    .label = 这里在响应、动作或测试里面
    .help = 请把它移到这对花括号外面，或者补上前面漏掉的 `{"}"}`。要切换状态，写 `-> open`。
misplaced_handler = 响应不能写在步骤中间
    .label = 这里在另一个响应、动作或测试里面
    .help = 请把它移到这对花括号外面。如果是想让步骤暂停，写 `wait 2s`、`wait until lives == 0` 或 `wait for click`。
misplaced_among-steps = `{ $found }` 不能写在步骤中间
    .label = 这里在响应、动作或测试里面
    .help = 请把它移到这对花括号外面，或者补上前面漏掉的 `{"}"}`。
misplaced_condition = `on` 后面要写事件，不能写条件
    .label = 请写 `when`
    .help = `on click` 用于发生了某个事件，`when lives == 0` 用于某个条件变得成立。
misplaced_wait-until = `wait for` 后面要写事件，不能写条件
    .label = 请写 `until`
    .help = `wait for click` 等待一个事件，`wait until lives == 0` 等待一个条件成立。

## 少了东西

missing-symbol_call = `{ $name }` 后面要加圆括号
    .label = 请写 `{ $name }(…)`
    .help = 交给它的值写在圆括号里；没有值，就让圆括号空着。
missing-symbol_quotes = 这段文本要加引号
    .label = 请在两头加上 `"`
    .help = 不加引号的话，每个词都会被当成名字。
missing-symbol_vector = 这几个数字要加圆括号
    .label = 请用 `(` 和 `)` 把它们括起来
    .help = 位置、旋转和大小都这样写：`(0, 1, 0)`。
missing-symbol_list = 列表要加方括号
    .label = 请用 `[` 和 `]` 把它们括起来
    .help = 请这样写：`["红", "绿"]`。
missing-symbol_colon = `{ $name }` 后面少了 `:`
    .label = 请在这后面加上 `:`
    .help = 属性的值前面要有冒号（`color: red`），种类和类型前面也要有（`object boss: Enemy`）。
missing-symbol_equals = 少了一个 `=`
    .label = 请在这后面加上 `=`
    .help = 它写在名字和值之间：`var lives = 3`、`jump = key.space`。
missing-symbol_comma = 少了一个逗号
    .label = 请在这后面加上 `,`
    .help = 括号里的各项要用逗号隔开：`(0, 1, 0)`。
missing-symbol_semicolon = 括号里的各项要用逗号隔开
    .label = 请把 `;` 改成 `,`
    .help = 请这样写：`(0, 1.5, 0)`。
missing-symbol_space = `{ $word }` 后面少了空格
    .label = 这样会被当成一个很长的名字
    .help = 请在 `{ $word }` 和名字之间加一个空格。
missing-symbol_break = 这一行里写了两件事
    .label = 从这里起好像是另一件
    .help = 请另起一行，或者在它前面加上 `;`。
incomplete = 这一行还没写完
    .label = `{ $found }` 后面还需要{ $wanted }
    .help = { $advice }
incomplete_variable = 变量需要一个初始值
    .label = 后面还需要 `=` 和一个值
    .help = 请写 `{ $heading } = …`，填上它一开始的值，如 `0`、`false` 或 `""`。
incomplete_handler = 这里没有说明要做什么
    .label = 后面还需要 `{"{"} … {"}"}` 或 `->`
    .help = 要执行步骤，写 `{ $heading } {"{"} … {"}"}`；要切换状态，写 `{ $heading } -> open`。
incomplete_type = `{ $name }` 需要写出类型
    .label = 请说明它存放什么
    .help = 例如 `{ $name }: number`，也可以是 `text`、`bool`、`vec3`、`color` 或 `object`。
incomplete_name = 只写 `{ $name }` 不起任何作用
    .label = 这只是一个名字
    .help = 执行动作写 `{ $name }()`，修改值写 `{ $name } = …`，切换状态写 `-> { $name }`。
incomplete_unused = 这里算出了一个值，却没有用上
    .label = 结果会被丢掉
    .help = 请把它存进变量，如 `score = score + 1`，或者用 `print(…)` 显示出来。
incomplete_heading = 这里没有说明 `{ $found }` 是什么
    .label = 前面少了一个词
    .help = 对象写 `object { $found } {"{"} … {"}"}`，状态写 `state { $found } {"{"} … {"}"}`，事件写 `on { $found } {"{"} … {"}"}`。

## 不该出现的东西

unexpected = 这里不该出现 `{ $found }`
    .label = 这一行读到这里就读不通了
    .help = 看看它前面是不是少写或多写了什么。
unexpected_instead = 这里不该出现 `{ $found }`
    .label = 这里应该是{ $wanted }
    .help = { $advice }
unexpected_start = 一行不能以 `{ $found }` 开头
    .label = 如果是接着上一行写的，请把它移到上一行末尾
    .help = { $advice }
unexpected_first-word = 一行不能以 `{ $found }` 开头
    .label = VRFlow 看不懂这一行要做什么
    .help = { $advice }
unexpected_filler = 这里不需要 `{ $found }`
    .label = 去掉这个
    .help = 没有它，这一行也是完整的。代码块以 `{"{"}` 开头，以 `{"}"}` 结束。
unexpected_full-stop = 行末不用加 `{ $found }`
    .label = 去掉这个
    .help = 直接换行就表示这一行结束了。
unexpected_space = `{ $ours }` 中间不能有空格
    .label = 请写 `{ $ours }`
    .help = 这两个字符合起来才是一个符号。
unexpected_comma = 行与行之间不用逗号隔开
    .label = 这个逗号是多余的
    .help = 请每项各写一行，行末什么也不加；写在同一行的话，就用 `;` 隔开。
unexpected_else = 这个 `else` 前面没有 `if`
    .label = 它必须紧跟在 `if` 的 `{"}"}` 后面
    .help = 请写 `if lives > 0 {"{"} … {"}"} else {"{"} … {"}"}`。`when` 不能带 `else`：相反的情况请再写一个 `when`。
unexpected_joining = 它和前面的内容之间少了连接
    .label = 文本和别的东西直接挨在了一起
    .help = 可以把值写进文本里，如 `"得分 {"{"}score{"}"}"`，或者用逗号把两者隔开。文本里的引号要写成 `\"`。
unexpected_words = `{ $before }` 和 `{ $found }` 直接挨在了一起
    .label = 这个词和前一个词之间少了连接
    .help = 文本要加引号，如 `"你好 世界"`。名字里不能有空格，如 `front_door`、`darkred`。

## 上面各条消息的组成部分

wanted_word = {" "}`{ $word }`
wanted_value = 一个值
wanted_type = 一个类型，如 `number`
wanted_text = 一段带引号的文本
wanted_name = 一个名字
wanted_end = 换行
wanted_response = {" "}`{"{"} … {"}"}` 或 `->`
wanted_comma = 逗号或右括号

example = { $word ->
    [var] 请这样写：`var lives = 3`。
    [let] 请这样写：`let limit = 10`。
    [stored] 请这样写：`stored var best = 0`。
    [object] 请这样写：`object door {"{"} … {"}"}` 或 `object boss: Enemy`。
    [state] 请这样写：`state open {"{"} … {"}"}`。
    [final] 请这样写：`final state won`。
    [machine] 请这样写：`machine mood {"{"} … {"}"}`。
    [with] 请这样写：`with Spin(speed: 30)`。
    [input] 请这样写：`input {"{"} jump = key.space {"}"}`。
    [binding] 请这样写：`jump = key.space or pad.south`。
    [ui] 请这样写：`ui {"{"} label("你好") {"}"}`。
    [panel] 请这样写：`panel {"{"} label("你好") {"}"}`。
    [enter] 请这样写：`enter {"{"} … {"}"}`。
    [exit] 请这样写：`exit {"{"} … {"}"}`。
    [on] 请这样写：`on click -> open` 或 `on key.space.pressed {"{"} … {"}"}`。
    [when] 请这样写：`when lives == 0 {"{"} … {"}"}`。
    [after] 请这样写：`after 2s {"{"} … {"}"}`。
    [every] 请这样写：`every 2s {"{"} … {"}"}`。
    [fn] 请这样写：`fn double(x: number): number {"{"} return 2 * x {"}"}`。
    [action] 请这样写：`action flash(tint: color) {"{"} … {"}"}`。
    [always] 请这样写：`always lives >= 0`。
    [use] 请这样写：`use std.vr` 或 `use "parts/door.vrflow"`。
    [kind] 请这样写：`kind Boss: Enemy {"{"} … {"}"}`。
    [behavior] 请这样写：`behavior Spin {"{"} … {"}"}`。
    [event] 请这样写：`event hit(amount: number)`。
    [network] 请这样写：`network event ready`。
    [enum] 请这样写：`enum Mood {"{"} calm, angry {"}"}`。
    [record] 请这样写：`record Question {"{"} prompt: text, points: number {"}"}`。
    [test] 请这样写：`test "门会打开" {"{"} … {"}"}`。
    [goal] 请这样写：`goal scene is won`。
    [setting] 请这样写：`color: red` 或 `position: (0, 1, 0)`。
    [for] 请这样写：`for i in 1..10 {"{"} … {"}"}`。
    [if] 请这样写：`if lives > 0 {"{"} … {"}"} else {"{"} … {"}"}`。
    [while] 请这样写：`while fuel > 0 {"{"} … {"}"}`。
    [repeat] 请这样写：`repeat 3 {"{"} … {"}"}`。
    [forever] 请这样写：`forever {"{"} … {"}"}`。
    [together] 请这样写：`together {"{"} … {"}"}`。
    [return] 请这样写：`return 2 * x`。
    [wait] 请这样写：`wait 2s`、`wait until lives == 0` 或 `wait for door.click`。
    [animate] 请这样写：`animate position.y to 2 over 1s`。
    [send] 请这样写：`send hit(2) to boss`。
    [broadcast] 请这样写：`broadcast alarm`。
    [destroy] 请这样写：`destroy coin`。
    [spawn] 请这样写：`spawn Bullet(speed: 9)`。
    [expect] 请这样写：`expect door is open within 1s`。
    [transition] 请这样写：`-> open`。
    [call] 请这样写：`move_to(gate, speed: 2)`。
    [assignment] 请这样写：`score = score + 1`。
    [declaration] 这里的每一行应该像这样：`color: red`、`var lives = 3`、`object door {"{"} … {"}"}` 或 `on click {"{"} … {"}"}`。写给人看的注释要以 `//` 开头。
   *[step] 步骤应该像这样：`score += 1`、`print("你好")`、`wait 2s` 或 `-> open`。写给人看的注释要以 `//` 开头。
    }

## 上限

too-deep_brackets = 括号套的层数太多了
    .label = 到这里已有超过 { $most } 个括号没有闭合
    .help = 请检查每个括号是否都闭合了，或者给其中一些部分单独起名字。
too-deep_operators = 这个算式的步数太多了
    .label = 从这里起，连着算了超过 { $most } 步
    .help = 请分成几部分来算，用 `let` 给每部分起个名字。
too-many-mistakes = 已经发现 { $most } 个错误，不再往下读了
    .label = 从这里往后的错误没有列出
    .help = 请确认这是一个 VRFlow 文件。如果是，先改正上面的错误，再检查一次。

### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-words = `std` 的部件显示给玩家看的词语。场景可以换成自己的。

std-words-Words = 每个词语对应一段文本：`next`、`back`、`close`、`done`、`right`、`wrong`、`score`、`best`、`mistakes`、`time`、`wave`、`menu`、`paused`、`resume`、`restart`、`quit`、`settings`、`volume`、`detail` 和 `speed`。没有写的保持英文。
std-words-words = 正在使用的词语。可以写 `words: Words(next: "Weiter")` 来设置，也可以直接写 `use std.chinese`。
std-words-clock_text = 把秒数写成钟表上的样子：65 就是 `"1:05"`。

### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-chinese = 让 `std` 的部件对玩家显示简体中文。只要写一行 `use std.chinese` 就够了。

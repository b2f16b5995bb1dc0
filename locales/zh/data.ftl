### 存档、保留的变量和日志。

help_load = 从这个名字的存档继续

bad-argument_name_path = `{ $name }` 会指向别的文件夹
    .label = 这里需要一个普通的名字
    .help = 存档和日志只能放在场景的数据文件夹里。请去掉名字里的 `/` 和 `\`。
bad-argument_name_empty = 存档和日志都需要名字
    .label = 名字是空的
    .help = 如果名字由玩家输入，请先检查，如 `if trim(name) != "" {"{"} … {"}"}`。
bad-argument_name_long = 这个名字太长，不能用作文件名
    .label = 超过了 { $most } 字节
    .help = 请缩短它，比如用 `slice(name, 0, 40)`。
bad-argument_no_save = 没有名叫 `{ $name }` 的存档
    .label = 没有可以读取的存档
    .help = 请先检查，如 `if has_save("{ $name }") {"{"} … {"}"}`。
bad-argument_no_columns = 这一行没有任何列
    .label = 没有可以记录的内容
    .help = 请给每个值写上列名，如 `log("results.csv", score: 3)`。
limit_slots = 存档会超过 10,000 个
    .label = 放不下这一个了
    .help = 请反复使用少数几个名字，或者从数据文件夹里删掉旧存档。
limit_save = 场景无法存档：一个存档最大 256 MiB，列表和记录最多嵌套 50 层
    .help = 上一个存档没有改动。看看是不是有列表一直在变长，或者有对象从不销毁。

no-save = `{ $path }` 里没有名叫 `{ $name }` 的存档
    .help = { $count ->
        [0] 那里还没有任何存档。去掉 `--load` 就会从头开始。
       *[other] 现有的存档是 { $known }。
    }
bad-save = 无法读取存档 `{ $path }`：{ $reason }
    .help = 文件原样保留，场景不用它，照常继续。
bad-stored = 无法使用 `{ $path }` 里保留的变量：{ $reason }
    .help = 它们会从初始值开始。这个文件会保留下来。
bad-stored_type = `{ $path }` 里为 `{ $name }` 保留的值，与这个变量的类型不符
    .help = 它会从初始值开始。这个文件会保留下来。
data_cut_off = 文件不完整
data_damaged = 文件已损坏，位置在第 { $line } 行第 { $at } 个字符
data_contradicts = 文件已损坏，各部分互相对不上
data_foreign = 它是另一种文件
data_newer = 它的版本是 { $version }，而这个 VRFlow 最多能读版本 { $known }。请用更新的 VRFlow 打开
data_large = 文件超过了 256 MiB
data_not_text = 文件已损坏，或者不是 UTF-8 文本
data_unreadable = { $cause }
data_too_deep = 列表和记录的嵌套超过了 50 层
data_reset = 存档之后场景改动过，重置了 { $names }。
data_kept = 正在重新写入 `{ $path }`。原来无法使用的内容保留在 `{ $copy }` 里

cannot-save_data = 无法写入 `{ $path }`，它保持原样：{ $cause }
    .help = 请检查磁盘是否还有空间。也可以用 `--data-dir` 指定一个有权写入的文件夹。
cannot-save_log = 暂时无法往 `{ $path }` 里添加行：{ $cause }
    .help = 这些行会等到能写入时再写。如果表格软件正打开着这个文件，请先关掉它。
cannot-save_rows = 下面这些行没能添加到 `{ $path }` 里：{ $cause }
    .help = 请从这里复制它们，别处没有保留。
data_log_beside = 无法写入 `{ $path }`，新的行放在了 `{ $spare }` 里
data_log_set_aside = `{ $path }` 已经不是用逗号分隔、首行为列名的 UTF-8 文件，所以重新开始记录。原有的行在 `{ $old }` 里

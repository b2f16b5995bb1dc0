### 各个命令的用语。

## 一条错误消息的各个部分

drawn_error = 错误
drawn_warning = 警告
drawn_help = 提示
drawn_fix = 改为
drawn_note = 说明
drawn_colon = ：
between_items = 、

## 系统拒绝的原因

system_not_found = 没有这个文件或文件夹
system_denied = 没有权限
system_folder = 这是一个文件夹
system_not_folder = 路径中有一段不是文件夹
system_full = 磁盘已满
system_read_only = 磁盘是只读的

## 检查的结果

found = 发现 { $counts }。想了解更多，请运行：vrflow explain { $code }
found_errors = { $errors } 个错误
found_warnings = { $warnings } 条警告
found_both = { found_errors }和 { found_warnings }
found_more = ……还有 { $count } 条。请先改正上面这些，或者用 `vrflow check --format short` 列出全部。
found_nothing = { $files ->
        [1] 没有发现问题。
       *[other] 检查了 { $files } 个文件，没有发现问题。
    }

## 测试

# 脚本会读取这一行，所以它在各种语言里都一样。
tested = { $passed } passed, { $failed } failed
tested_ok = 通过
tested_fail = 失败
tested_broken = 场景里有错误，无法运行测试
tested_nothing = 这里没有测试。测试是这样写的：`test "门一开始是关着的" {"{"} expect door is shut {"}"}`
tested_no_match = 没有标题里含有 `{ $filter }` 的测试。
covered_states = 进入过的状态：{ $reached } 个，共 { $all } 个
covered_handlers = 执行过的响应：{ $reached } 个，共 { $all } 个
covered_missed = 没测到：{ $name }（{ $place }）

## 整理格式

formatted = 已整理 { $count } 个文件的格式。
formatted_would = 有 { $count } 个文件需要整理格式。去掉 `--check` 再运行一次即可。
formatted_already = 格式都已经很整齐了。
formatted_refused = 没有改动 `{ $path }`。

## 状态图

diagram_any = 任意状态
diagram_state = 状态
diagram_stays = 不切换
diagram_none = 这个场景还没有自己的状态。

## 运行中的场景

live_broken = 刚保存的内容有错误，所以仍在运行上一个正确的版本。
live_restarted = 已从头重新开始。

## 命令写错了，或者无法写入

unknown-code = 没有 `{ $code }` 这个错误代号
    .help = 代号写在消息的方括号里，如 `错误[unknown-name]`。只输入 `vrflow explain` 可以列出全部代号。
unknown-code_near = 没有 `{ $code }` 这个错误代号
    .help = 你是想找 { $near } 吗？只输入 `vrflow explain` 可以列出全部代号。
unreadable-file_is_folder = `{ $path }` 是文件夹
    .help = 请写出里面要运行的那个场景，也就是以 `.vrflow` 结尾的文件。
no-gpu_build = 这份 VRFlow 在编译时没有包含图形功能
    .help = 请使用 `--headless` 并去掉 `--screenshot`，或者不带 `--no-default-features` 重新编译。
missing-file_none = 文件夹 `{ $path }` 里没有场景
    .help = 场景文件的名字以 `.vrflow` 结尾。
unreadable-file_folder = 无法查看文件夹 `{ $path }`
    .help = 请确认你有权限打开它。系统给出的原因：{ $cause }。
cannot-save_report = 无法把报告保存为 `{ $path }`：{ $cause }
    .help = 请确认文件所在的文件夹已经存在，并且你有权限写入。
cannot-save_output = 无法写出结果：{ $cause }
    .help = 如果是输出到文件，请检查磁盘是否还有空间。
cannot-save_formatted = 无法写入 `{ $path }`，文件保持原样：{ $cause }
    .help = 请确认文件不是只读的，并且磁盘还有空间。
too-large_diagram = `{ $name }` 的状态太多，画不下：一个状态机的状态和箭头加起来最多 { $most } 个
    .help = 请把状态分组放进别的状态里，或者改用 `--format table` 或 `--format dot`。
wrong-call = `{ $command }` 不能这样用
    .help = 运行 `{ $command } --help` 可以查看用法。
wrong-call_command = 没有 `{ $name }` 这个命令
    .help = { $close ->
        [1] 你是想写 `vrflow { $near }` 吗？
       *[other] 可用的命令有 { $known }。要运行场景，请在文件名前面写 `vrflow run`。
    }
wrong-call_option = `{ $command }` 没有 `{ $name }` 这个选项
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 运行 `{ $command } --help` 可以列出它的选项。
    }
wrong-call_scene = 要对 `{ $name }` 做什么？
    .help = 要运行它，请写 `vrflow run { $name }`。
wrong-call_output = `vrflow graph` 没有 `{ $name }` 这个选项
    .help = 要保存状态图，请在命令末尾加上 `> states.svg`。
wrong-call_extra = `{ $command }` 后面多写了 `{ $name }`
    .help = 如果名字里有空格，请给它加上引号。
wrong-call_needed = `{ $command }` 缺少 `{ $name }`
    .help = 运行 `{ $command } --help` 可以查看用法。
wrong-call_no_value = `{ $name }` 后面需要一个值
    .help = 运行 `{ $command } --help` 可以查看用法。
wrong-call_choice = `{ $name }` 后面要写它的可选值之一
    .help = 可以选 { $values }。
wrong-call_value = `{ $name }` 后面不能写 `{ $value }`
    .help = { $advice }。
wrong-call_flag = `{ $name }` 后面不用写值
    .help = 只写它本身就行。
wrong-call_twice = `{ $name }` 写了两次
    .help = 只保留一个。
wrong-call_conflict = `{ $name }` 不能和 `{ $other }` 一起用
    .help = 请去掉其中一个。
wrong-call_encoding = 这条命令里有不是 UTF-8 编码的文字
    .help = 请把终端的编码设为 UTF-8，再输入一次。
wrong-call_usage = 完整的写法是 `{ $usage }`。
option_whole = 请写一个不小于零的整数，如 60
option_size = 请以像素为单位写出宽和高，如 1280x720，两者都要在 1 到 { $most } 之间

## `--help`

heading_usage = 用法：
heading_commands = 命令：
heading_arguments = 参数：
heading_options = 选项：
help_value = { $name ->
        [ADDRESS] 地址
        [CODE] 错误代号
        [COMMAND] 命令
        [FILE] 文件
        [FOLDER] 文件夹
        [FORMAT] 格式
        [LANGUAGE] 语言
        [N] 整数
        [NAME] 名字
        [OPTIONS] 选项
        [PASSWORD] 密码
        [PATH] 路径
        [SHELL] 命令行程序
        [SLOT] 存档名
        [TEMPLATE] 模板
        [TEXT] 文字
        [WORD] 关键词
        [WxH] 宽x高
       *[other] { $name }
    }
help_choices = （可选：{ $values }）
help_default = （默认：{ $value }）
help_help = 显示这份帮助
help_help_command = 显示某个命令的帮助
help_version = 显示版本号
help_lang = 消息所用的语言，默认跟随系统
help_vrflow = 用纯文本编写可交互的 3D 和 VR 场景
help_run = 在窗口里运行场景，每次保存都会自动更新
help_check = 检查场景里有没有错误，但不运行
help_test = 运行场景里的 `test` 测试
help_fmt = 整理场景文件的格式，不改变它的效果
help_fmt_check = 不改动文件；有文件需要整理时，以失败结束
help_graph = 画出场景的状态图
help_graph_format = 输出图片、Mermaid 或 Graphviz 文本，或者状态与事件的对照表
help_reference = 列出所有内置的属性、事件、动作和函数
help_explain = 结合例子，详细讲解某个错误或警告
help_code = 消息里方括号中的代号。不写则列出全部代号
help_file = 场景文件
help_paths = 文件，或者含有 .vrflow 文件的文件夹
help_headless = 不打开窗口。和 --ticks 一起用时，以最快速度运行
help_ticks = 运行这么多个节拍后停止（每秒 60 个节拍，除非场景另有设置）
help_seed = 随机数的种子。种子相同，运行结果就相同
help_size = 画面的宽和高，单位是像素
help_screenshot = 把最后一个节拍的画面存成图片
help_trace = 显示每个事件和每次状态切换
help_stats = 把这次运行的统计数据写成 JSON：节拍数、对象数，以及从输入到显示的延迟
help_record = 把所有输入录制到文件里，以便回放
help_replay = 回放录制文件，并核对场景的表现是否和当时一致
help_bindings = 从这个文件读取玩家自定义的绑定，不从数据文件夹读取
help_data_dir = 存放场景数据的文件夹，默认是场景文件旁边同名的 .data 文件夹
help_format = 输出便于阅读的图示、每条一行的简讯，或者 JSON
help_deny_warnings = 有警告也算检查失败
help_filter = 只运行标题里含有这段文字的测试
help_coverage = 显示测试覆盖了多少状态和响应，以及哪些没测到
help_junit = 另外把结果写成 JUnit XML

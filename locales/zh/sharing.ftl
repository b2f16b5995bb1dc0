### 新建项目、标准库和打包。

## `new`

help_new = 新建一个项目：一个文件夹，里面有一个场景和它的测试
help_new_name = 新文件夹的名字，也是其中场景的名字
help_template = 用鼠标玩的场景、用头显玩的场景，或者带步骤和测验的一节课
made =
    已创建 `{ $path }`。请用编辑器打开它，再这样运行：

    {"    "}vrflow run { $typed }

    每次保存，场景都会随之改变。`vrflow library` 会列出可以直接使用的部件。
cannot-save_exists = `{ $path }` 已经存在，没有改动它
    .help = 请给新项目换一个名字。
cannot-save_project = 无法创建项目 `{ $path }`：{ $cause }
    .help = 请换一个名字，或者换到一个你有权写入的文件夹。
wrong-call_name = `{ $name }` 不能用作项目的名字
    .help = 请起一个只占一行的名字，例如 `vrflow new 博物馆`。

## `library`

help_library = 列出或查找标准库 `std` 里现成的部件
help_library_word = 要查找的词（中文或英文），或者部件的名字
help_library_json = 只列出模型，格式为 JSON
help_library_sheet = 把模型连同名字画到一个 PNG 文件里
wrong-call_no-model = 没有哪个模型提到 `{ $words }`，所以没有可画的
    .help = `vrflow library models` 会列出所有模型。
library_brings = 它还包含 `{ $module }` 的全部内容。
library_more = 想知道其中某一个怎么用，请运行 `vrflow library 名字`。
library_nothing = 标准库里没有提到 `{ $words }` 的内容。{ $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] `vrflow library` 会列出标准库的全部内容，`vrflow reference` 会列出内置的功能。
    }
library_members = { $sort ->
        [var] { $of ->
            [behavior] 变量（在名字后面的圆括号里设置）：
            [kind] 变量（在花括号里设置）：
           *[other] 其中的值：
        }
        [object] 部件（写在点号后面）：
        [action] 动作：
        [fn] 函数：
        [state] 状态：
       *[other] 事件：
    }

## 用了 `std` 里的名字，却没有写 `use`

unknown-name_unused = `{ $name }` 来自 `{ $module }`，但这个文件没有使用它
    .label = 这里还不认识它
    .help = 请在文件开头写 `use { $module }`。
unknown-function_unused = `{ $name }` 来自 `{ $module }`，但这个文件没有使用它
    .label = 这里还不认识它
    .help = 请在文件开头写 `use { $module }`。
unknown-event_unused = 不认识 `{ $name }` 这个事件
    .label = 这里还不认识它
    .help = 如果指的是标准库里的那个，请在文件开头写 `use { $module }`。如果是你自己的事件，请在那里写 `event { $name }`。
also_offered = { $modules } 里也有这个名字。

## `pack`

help_pack = 打包成一个文件夹，在没有安装 VRFlow 的电脑上也能运行场景
help_out = 要创建或更新的文件夹
packed =
    已把 `{ $scene }` 打包到 `{ $folder }`。请把整个文件夹交给别人。
    在其中双击 `{ $program }` 就能运行场景；双击 `{ $headset }` 则在头显里运行。
packed_nothing = 没有打包任何内容。
cannot-pack = 无法把场景打包到 `{ $path }`：{ $cause }
    .help = 请指定一个你有权写入的文件夹，并确认磁盘还有空间。如果打包好的场景正在运行，请先关闭它。
cannot-pack_taken = `{ $path }` 占了位置，所以没有打包
    .help = 它不是以前打包时生成的，或者后来被修改过。请把它移走，或者打包到一个新文件夹。
cannot-pack_program = VRFlow 找不到自己的程序文件，无法复制：{ $cause }
cannot-pack_changed = 场景的文件和刚才不一样了，所以没有打包
    .help = 请重新打包，并选一个场景不会从中读取文件的文件夹。
cannot-pack_link = 由于有文件夹链接，场景里的 `{ $path }` 指的是两个不同的文件
    .help = 请不要在文件夹链接后面写 `..`，或者给其中一个文件改名。
unreadable-file_pack = `{ $path }` 已损坏
    .help = 请把场景重新打包到一个新文件夹；如果有以 `.data` 结尾的文件夹，请把它也移过去。
unreadable-file_pack_newer = `{ $path }` 是更新版本的 VRFlow 写的
    .help = 请使用那个版本，或者把场景打包到一个新文件夹。
no-font_pack = 这个场景里有中文，但这台电脑上没有可以随场景分发的中文字体
    .help = 在没有中文字体的电脑上，文字会显示成方框。请安装一种字体后重新打包。在 Debian 或 Ubuntu 上：`sudo apt install fonts-wqy-microhei`。

## 打包好的场景无法启动时显示的窗口

packed_trouble = 场景无法运行
packed_close = 关闭
packed_broken = 它的一些文件不见了，或者被修改过
    .help = 请把整个文件夹连同里面的所有内容重新复制一遍。

## `completions`

help_completions = 输出一段脚本，让命令行能够补全这些命令
help_shell = 你使用的命令行程序

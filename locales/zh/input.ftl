### 手柄、玩家自定义的绑定，以及录制。

wrong-binding_file = 绑定文件里只能有一个 `input` 代码块
    .label = 这不能写在这里
    .help = 请删掉它，或者把它移到场景文件里。
wrong-binding_action = 场景里没有名叫 `{ $name }` 的输入动作
    .label = 没有可以绑定的东西
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 请使用场景的 `input` 里已有的名字，或者删掉这一行。
    }
bindings_refused = `{ $path }` 里有错误，所以场景使用自带的绑定。
bindings_kept = 那份不能用的绑定文件已另存为 `{ $path }`。
unreadable-file_bindings = 无法读取 `{ $path }` 里的绑定，所以场景使用自带的绑定
    .help = 系统给出的原因：{ $cause }。
unreadable-file_bindings_text = `{ $path }` 太大或者不是 UTF-8 文本，所以场景使用自带的绑定
    .help = 请把它保存为 UTF-8，里面只留一个 `input` 代码块。
cannot-save_bindings = 无法把新的绑定保存到 `{ $path }`：{ $cause }
    .help = 它只在这次运行期间有效。可以用 `--data-dir` 指定一个你有权限写入的文件夹。

no-pads = 这台电脑上读取不到手柄，所以场景不使用手柄：{ $cause }
    .help = 键盘、鼠标和触摸屏仍然可以用。
unreadable-file_mappings = 无法读取 `{ $path }` 里的手柄映射
    .help = 它必须是文本文件，每行一条 SDL 映射。

cannot-save_recording = 无法把录制内容写入 `{ $path }`：{ $cause }
    .help = 请确认文件所在的文件夹已经存在、你有权限写入，并且磁盘还有空间。
cannot-save_scene = `{ $path }` 看起来是场景文件，所以不会覆盖它
    .help = 请换个名字，比如录制文件用 `run.jsonl`，统计数据用 `stats.json`。
recording_reloaded = 场景被修改了，所以录制到第 { $tick } 个节拍为止。
replayed = 回放和录制完全一致，到第 { $tick } 个节拍结束。
bad-recording = `{ $path }` 不是 VRFlow 的录制文件
    .help = 可以用 `vrflow run 场景文件 --record run.jsonl` 录制一份。
bad-recording_unreadable = 无法读取录制文件 `{ $path }`
    .help = 系统给出的原因：{ $cause }。
bad-recording_newer = 录制文件 `{ $path }` 的版本是 { $version }，而这份 VRFlow 最高只支持版本 { $known }
    .help = 请用更新的 VRFlow 来回放。
bad-recording_short = 录制文件 `{ $path }` 不完整，只回放到了第 { $tick } 个节拍
    .help = 可能是录制时，程序还没写完文件就被终止了。
bad-recording_line = 录制文件 `{ $path }` 的第 { $line } 行已损坏，回放停在了第 { $tick } 个节拍
    .help = 删掉这一行和它后面的内容，就能回放前面的部分；也可以重新录制。
diverged = 在第 { $tick } 个节拍，回放和录制文件 `{ $path }` 不一致了
    .help = 两者最后一次一致是在第 { $agreed } 个节拍。如果录制之后改过场景，请重新录制。
diverged_start = 场景一开始（第 0 个节拍）就和录制文件 `{ $path }` 不一致
    .help = 请确认这就是录制时的那个场景。如果之后改过它，请重新录制。

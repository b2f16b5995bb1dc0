### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-models-kit = 模型库里所有模型共有的东西：颜色、动作和门。

std-models-kit-Model = 模型库里的任何一个模型。`color` 是它的主色，`scale` 是它的大小。

std-models-kit-MovingModel = 一被 `move_to` 或 `Patrol` 之类带着移动，就会自己迈步或转动轮子的模型。
std-models-kit-MovingModel-pace = 让它在原地迈步或转动轮子，就像正以每秒这么多米前进。

std-models-kit-Flap = 模型上的门、盖子或抽屉。除非你写明，否则它不理会点击。
std-models-kit-Flap-is_open = 它是否开着，或者正在打开。
std-models-kit-Flap-open = 打开它，并等它开完。
std-models-kit-Flap-close = 关上它，并等它关好。

std-models-kit-opened = 门或抽屉已经打开了四分之一。
std-models-kit-closed = 门或抽屉关上了。

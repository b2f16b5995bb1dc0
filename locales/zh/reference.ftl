### `vrflow reference` 的文字，格式为 Markdown。各个内置名字的说明在 builtins.ftl 里。

reference_title = 参考手册
reference_opening = 这里列出了场景里不用声明就能使用的所有名字。怎样把它们组合起来，请看[语言介绍](language.md)（英文）。

reference_reading = 怎样读这一页
    .text = 在 `object.move_to(place: place, speed: number = 1)` 里，`object.` 代表任意一个对象，如 `fox.move_to(gate)`；
        写在那个对象里面时可以省略。每个参数都有名字和类型，带 `=` 或 `?` 的参数可以不写。
        圆括号后面的类型是函数的结果；没有这个类型的就是动作。下面这些词各自代表不止一种类型：

        | 词 | 代表 |
        |---|---|
        | `T` | 任意类型。它和下面四个词一样，在一次调用里始终指同一种类型。 |
        | `amount` | `number`、`vec2` 或 `vec3`。 |
        | `vector` | `vec2` 或 `vec3`。 |
        | `blendable` | `amount` 或 `color`。 |
        | `sortable` | `number` 或 `text`。 |
        | `place` | 世界中的一个点（`vec3`），或者一个对象。 |
        | `Kind` | 种类或行为的名字。作为结果时，指这一类的一个对象。 |
        | `button`、`axis`、`action` | 依次是：按键型的输入动作；给出数字或 `vec2` 的输入动作；任意输入动作。 |
        | `file` | 表示文件名的文本，路径从写它的那个文件所在的文件夹算起。 |
        | `var number` | 由这个界面元素来修改的变量或属性。 |
        | `…` | 任意多个带名字的参数。 |

reference_properties = 属性
    .text =
        设置初始值写 `color: red`，使用其他对象的属性写 `door.color`。
        在对象的属性中，场景只有 `paused`、`devices`、`name` 和 `children`。
reference_events = 事件
    .text = 用 `on 事件名` 来响应事件。*会向上传递*的事件如果没有被响应，就会交给父对象。
reference_devices = 设备
    .text =
        键位写在设备后面：`key.space`。键盘上的键按它在美式键盘上的位置命名。
        `pad` 指这个对象的 `devices` 里列出的手柄。`position` 从左上角算起，范围是 0 到 1；
        `motion` 和 `wheel` 是当前节拍内的变化量。
reference_bindings = 绑定
    .text =
        这些写在 `input` 里 `=` 的右边。其中的数字要直接写出，或者用 `let` 声明。

        | 绑定 | 得到 |
        |---|---|
        | `key.space` | 设备上的一个键位。 |
        | `key.space or pad.south` | 被按下的那个，或者推得更远的那个。 |
        | `key.ctrl and key.s` | 组合键：全部按着时才算数。 |
        | `mouse.wheel.y` | `vec2` 的一个方向。 |
        | `wasd`、`arrows` | 由那四个键组成的 `vec2`，长度不超过 1。 |
        | `axis(key.q, key.e)` | 一个数字：按第一个是 -1，按第二个是 1。 |
        | `directions(up: key.i, down: key.k, left: key.j, right: key.l)` | 由任意四个按键组成的 `vec2`。 |
        | `pad.left_stick.dead_zone(0.2, 0.95)` | 不到内边界时是 0，之后逐渐增大，到外边界时是 1。不写它时，摇杆的边界约为 0.24 和 0.92，扳机约为 0.008 和 0.92。 |
        | `mouse.motion.scale(0.1)` | 把值乘以这个倍数。 |
        | `pad.right_stick.per_second()` | 把值乘以 `dt`，这样摇杆就能像鼠标那样累加。 |
        | `pad.left_stick.invert()` | 把方向反过来。 |
        | `pad.left_stick.invert_y()` | 上下对调。 |
        | `pad.left_stick.curve(2)` | 对推动的幅度做乘方，让靠近中心时的操作更精细。 |
        | `key.f.hold(0.5s)` | 按住这么久才算按下。 |
        | `key.w.double_tap()` | 0.3 秒内连按两次才算按下。 |
reference_enums = 枚举
reference_records = 记录
reference_plugins = 插件
    .text = 以下内容由这个程序添加。用到它们的场景只能用这个程序运行。

## 表头

columns_properties = 属性 | 初始值 | 含义
columns_events = 事件 | 含义
columns_records = 记录 | 含义
columns_library = 名字 | 含义
columns_devices = 设备 | 按键 | 数字 | 二维向量
columns_enums = 枚举 | 值

## 单元格里的文字

reference_base = 它具有 `{ $name }` 的属性。
reference_read_only = 只读
reference_goes_up = 会向上传递。
reference_takes_time = 要花时间。
reference_pads = `pad`、`pad1` 到 `pad8`
between_sentences = {""}

### 语言服务器在编辑器里显示的文字。

help_lsp = 为编辑器提供服务：边写边报错、自动补全、重命名等
help_lsp_stdio = 通过标准输入和输出通信（不写也是如此）

## 快速修改

editor_fix = 改正：{ $title }
editor_fix_add = 加上 `{ $new }`
editor_fix_remove = 去掉 `{ $old }`
editor_fix_change = 把 `{ $old }` 改成 `{ $new }`

## 不能重命名的原因

editor_rename_nothing = 这里没有可以修改的名字。
editor_rename_spelling = `{ $name }` 不能用作名字。名字由字母、汉字、数字和 `_` 组成，不能以数字开头，也不能是 VRFlow 自带的词。
editor_rename_built_in = `{ $name }` 是内置的，不能改名。
editor_rename_standard = `{ $name }` 属于标准库 `std`，不能改名。
editor_rename_broken = { $place } 有错误，看不出那里的 `{ $old }` 指什么。请先改正它。
editor_rename_clash = 改名为 `{ $name }` 会让 { $place } 出错：{ $title }
editor_rename_meaning = 改名为 `{ $name }` 会让 { $place } 的一个名字变成别的意思。

## 编辑器的请求有问题

editor_request_unknown = vrflow 不支持 `{ $name }` 这个请求。
editor_request_unreadable = 无法读取编辑器的请求：{ $cause }
editor_request_untimely = 编辑器的请求是在服务启动之前或结束之后发来的。
editor_request_failed = vrflow 自身出了问题，没能处理这个请求。你的文件没有受到影响。

## 说明

editor_read_only = 它只能读取，不能修改。
editor_takes_time = 它要花时间，代码块会等它做完。

editor_word =
    .object = 对象：场景里的一样东西，有自己的属性、状态和响应。
    .kind = 种类：一类对象的模板，可以用来声明对象，也可以用 `spawn` 生成。
    .behavior = 行为：一组属性、状态和响应，任何对象都可以用 `with` 添加。
    .with = 给这个对象添加一个行为。
    .state = 状态：写在它里面的东西，只在处于这个状态时存在。一切从第一个状态开始。
    .final = `final state` 会告诉外层的状态：已经完成了（`finished`）。
    .machine = 状态机：另一组状态，和其他状态同时运行。
    .var = 变量：一个可以改变的值。
    .let = 给一个不再改变的值起名字。
    .stored = `stored var` 的值在程序结束后仍会保留。
    .input = 给按键和摇杆起名字。
    .ui = 显示在屏幕上的文字、按钮等。
    .panel = 显示在场景中一块平板上的文字、按钮等。
    .enter = 进入这个状态或这个对象出现时执行。
    .exit = 离开这个状态或这个对象被销毁时执行。
    .on = 收到事件，或者按键被按下、松开时执行。
    .when = 每当条件变得成立时执行。
    .after = 进入之后，过这么长时间执行一次。
    .every = 反复执行：`every 2s` 或 `every tick`。
    .tick = 节拍：场景每推进一步就是一个节拍。每秒 60 个，除非用 `tick_rate` 另作设置。
    .fn = 函数：算出一个值，不改变场景。
    .action = 动作：一串有名字的步骤，可以改变场景，也可以等待。
    .always = 每个节拍结束时都必须成立的条件。
    .use = 引入另一个文件或 `std` 的某个模块，这样就能在这里使用其中的名字。
    .event = 事件：对象之间的通知，用 `send` 发送，用 `on` 响应。
    .network = `network event` 在广播时也会发给其他玩家。
    .enum = 枚举：一种类型，它的值就是你列出的那几个名字。
    .record = 记录：一种类型，把几个有名字的值放在一起。
    .test = 测试：从头运行场景并检查结果。用 `vrflow test` 来运行。
    .goal = 目标：无论怎么玩，玩家都必须还有办法达成它。
    .expect = 条件必须现在成立，或在 `within` 给出的时间内成立，否则测试失败。
    .if = 根据条件做选择。
    .for = 逐项处理一个列表，如 `1..10`。
    .while = 只要条件成立就一直循环。
    .repeat = 重复指定的次数。
    .forever = 一直循环，直到遇到 `break` 或离开这个状态。
    .break = 跳出循环。
    .continue = 直接开始循环的下一轮。
    .return = 结束代码块。在 `fn` 里，它还会给出结果。
    .wait = 暂停这个代码块：`wait 2s` 等一段时间，`wait until` 等条件成立，`wait for` 等事件发生。
    .animate = 让一个值平滑地变化，并等它变完：`animate position.y to 2 over 1s`。
    .together = 同时执行里面的每一行，等它们全部做完。
    .race = 同时执行里面的每一行，有一行做完就结束。
    .do = 在 `together` 或 `race` 里，把几行合成一个整体。
    .start = 让它的代码块同时开始执行，自己不等待，接着往下走。
    .send = 把事件发给这个对象自己，或者用 `to` 发给别的对象。
    .broadcast = 把事件广播给所有对象。
    .spawn = 生成某个种类的一个新对象。
    .destroy = 销毁一个对象和它的子对象。
    .back = 回到上一个状态。
    .recall = 切换到某个状态，并回到上次离开时它里面所处的状态。
    .is = 判断对象是否处于某个状态，或者是否属于某个种类。
    .self = 这段代码所属的对象自己。
    .none = 没有对象。
    .builtin = 内置的名字被你自己的名字挡住时，用它来指明内置的那个。

editor_type =
    .number = 数字。长度以米计，角度以度计，时间以秒计。
    .bool = 真假值：`true`（真）或 `false`（假）。
    .text = 文本：写在引号里的文字，如 `"你好"`。
    .vec2 = 二维向量：两个数字，如 `(1, 2)`。
    .vec3 = 三维向量：三个数字，如 `(1, 2, 3)`，依次是向右、向上、朝向你。
    .color = 颜色，如 `gold` 或 `#ff8800`。
    .shape = 形状：对象的外形，如 `box(1, 1, 1)`。
    .button = 按键：只有按下和松开两种情况的输入。

editor_device =
    .key = 键盘。各个键按它在美式键盘上的位置命名。
    .mouse = 鼠标。
    .touch = 触摸屏。
    .pad = 游戏手柄。只写 `pad` 时，指这个对象的 `devices` 里列出的手柄。
    .xr = 头显的两个控制器：`xr.left` 和 `xr.right`。

editor_reading =
    .down = 按键是否正被按着。
    .pressed = 按键刚被按下。
    .released = 按键刚被松开。
    .state = `up`（没按）、`pressed`（刚按下）、`held`（按住）或 `released`（刚松开）。

editor_binding =
    .wasd = 由 W、A、S、D 四个键组成的 `vec2`。
    .arrows = 由四个方向键组成的 `vec2`。
    .axis = 一个数字：按第一个键是 -1，按第二个键是 1。
    .directions = 由任意四个按键组成的 `vec2`。
    .dead_zone = 死区：不到内边界时是 0，之后逐渐增大，到外边界时是 1。
    .scale = 把值乘以这个倍数。
    .per_second = 把值乘以 `dt`，这样摇杆就能像鼠标那样累加。
    .invert = 把方向反过来。
    .invert_y = 上下对调。
    .curve = 对推动的幅度做乘方，让靠近中心时的操作更精细。
    .hold = 按住这么久才算按下。
    .double_tap = 0.3 秒内连按两次才算按下。

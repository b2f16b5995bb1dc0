### 警告：允许这样写，但多半不是本意。

## 状态

unreachable-state = 永远不会进入状态 `{ $name }`
    .label = 没有任何地方写了 `-> { $name }`
    .help = 只有第一个状态 `{ $first }` 会自动进入。请在它的前一个状态里写上 `after 2s -> { $name }` 或 `on key.space.pressed -> { $name }` 之类的切换。
unreachable-state_island = 从 `{ $first }` 出发，到不了状态 `{ $name }`
    .label = 能切换到这里的状态，自己也进不去
    .help = 一切都从 `{ $first }` 开始。请在那里，或者在从 `{ $first }` 能到达的状态里，加上 `-> { $name }`。

never-finished = `{ $name }` 永远不会完成
    .label = 这要等里面的状态走到 `final` 状态，可是没有哪个是 `final`
    .help = 请标出表示“做完了”的状态，如 `final state { $last }`。如果想在里面某个状态的 `enter` 执行完时做出反应，就把这一行移进那个状态。
never-finished_enter = `{ $name }` 永远不会完成
    .label = 这要等 `enter` 执行到末尾才会发生
    .enter = 这里会一直循环，或者总是用 `->` 离开
    .help = 请让 `enter` 能执行到末尾，或者换一种方式离开这个状态，如 `after 5s -> …`。

starts-afresh = 回到 `{ $state }` 时，`{ $name }` 不会恢复成离开时的样子
    .label = 这只记得之前处于哪些状态
    .declared = 每次进入它所在的状态，它都会重新创建
    .help = 想保留 `{ $name }`，就在 `{ $state }` 外面声明它。做暂停或菜单时，可以另加一个 `machine`，这样就不必离开 `{ $state }`。

undone_spawn = 这个 `{ $name }` 刚生成就消失了
    .label = 它只在状态 `{ $state }` 期间存在
    .left = 而这里马上就离开了 `{ $state }`
    .help = 想让它出现在哪个状态，就在那个状态的 `enter` 里生成它。想让它不随状态消失，就在圆括号里加上 `parent: scene`。
undone_close-up = 相机刚到位就跳回去了
    .label = 特写只在状态 `{ $state }` 期间有效
    .left = 而这里马上就离开了 `{ $state }`
    .help = 玩家观看期间要留在 `{ $state }`：可以在后面加上 `wait 3s`，或者等 `click` 之类的事件发生了再离开。

## 响应和事件

overridden-handler = 这个响应永远不会执行
    .label = 还没轮到它，事件就被接走了
    .taker = 这个排在前面，总是先接走事件
    .help = 一个事件只交给第一个符合的响应。请把所有步骤写进同一个响应（想同时执行就放进 `together {"{"} … {"}"}`），或者用 `if` 给第一个响应加上条件。
overridden-handler_states = 这个响应永远不会执行
    .label = 当前状态不接的事件才会轮到它
    .taker = 每个状态都自己接走了这个事件，比如这里
    .help = 请把这些步骤移到各个状态自己的响应里。想让两边都执行，就把这个响应单独放进一个 `machine`。

unheard-event = 没有谁响应 `{ $name }`
    .label = 这不会有任何效果
    .help = 请说明接下来该做什么：在收到它的对象里写 `on { $name } {"{"} … {"}"}`。
unheard-event_own = `{ $name }` 只发给了 `{ $to }` 自己，而它并不响应这个事件
    .label = 不写 `to`，事件就只发给自己
    .heard = 这里响应的是另一个对象的 `{ $name }`
    .help = 请加上 `to` 和接收它的对象；要让所有对象都收到，写 `broadcast { $name }`。
unheard-event_scene = `{ $name }` 只发给了 `{ $to }` 自己，而它并不响应这个事件
    .label = 不写 `to`，事件就只发给自己
    .heard = 这里只响应发给场景的事件
    .help = 请加上 `to scene`；要让所有对象都收到，写 `broadcast { $name }`。
unheard-event_target = `{ $to }` 并不响应 `{ $name }`
    .label = 这不会有任何效果
    .heard = 这里响应的是另一个对象的 `{ $name }`
    .help = 请在 `{ $to }` 里写 `on { $name } {"{"} … {"}"}`，或者把事件发给有这个响应的对象。

unsent-event = 事件 `{ $name }` 永远不会发生
    .label = 没有任何地方发送它
    .heard = 所以这里会白等
    .help = 请在它应该发生的地方发送：发给一个对象写 `send { $name } to …`，发给所有对象写 `broadcast { $name }`。如果它来自另一台电脑，请把它声明为 `network event`。

## 对象

no-body = `{ $name }` 没有物理体，什么都碰不到它
    .label = `{ $event }` 永远不会发生
    .help = 请给 `{ $name }` 加上物理体：`body: trigger` 只感应穿过它的东西，`body: dynamic` 会下落和弹跳。另一个对象也要有物理体。
no-body_scene = 场景本身没有物理体，什么都碰不到它
    .label = `{ $event }` 永远不会发生
    .help = 请写明被碰到的是哪个对象，如 `ball.{ $event }`，或者把这部分移到那个对象里面。

no-shape = `{ $name }` 没有形状，所以指不到它
    .label = `{ $event }` 永远不会发生
    .help = 请给 `{ $name }` 或它里面的对象加上形状，如 `shape: box(1, 1, 1)`。
no-shape_colon = 这个对象只是名叫 `{ $kind }`，并不是这个种类
    .label = 这是名字，不是种类
    .help = 种类要写在冒号后面：`object: { $kind }`，带名字时写 `object 我的: { $kind }`。
no-shape_scene = 只有对象才会收到 `{ $event }`，而这里不在任何对象里
    .label = 场景本身不会收到 `{ $event }`
    .help = 请写明是哪个对象，如 `door.{ $event }`。想响应窗口里任意位置的点击，写 `on mouse.left.pressed`。

second-child = `{ $owner }` 已经从它的种类得到了一个 `{ $name }`
    .label = 这会再添加一个
    .help = 想修改已有的那个，可以写 `enter {"{"} { $name }.color = red {"}"}`。如果确实要第二个，请换一个名字。

computed-once = `{ $property }` 不会跟着 `{ $name }` 变化
    .label = 这只在对象出现时读取一次
    .changed = 它在这里被修改
    .help = 想让它一直跟着变，就在这个对象里写 `every tick {"{"} { $property } = { $value } {"}"}`。如果只需要开始时的值，就在 `enter` 里设置。

## 输入

shared-control = `{ $control }` 会同时触发 `{ $first }` 和 `{ $name }`
    .label = 这里用了 `{ $control }`
    .other = 这里也用了
    .help = 请给其中一个换个键位。如果它们用在不同的时候，就分别放进各自状态的 `input` 里。

## 步骤

unreachable-step = 这个步骤永远不会执行
    .label = 走不到这里
    .last = 步骤总是到这里就结束了
    .help = 请把它往前移，或者删掉。
unreachable-step_move = 这个步骤永远不会执行
    .label = `->` 之后的步骤都不会执行
    .last = 响应到这里就结束了
    .help = 请把它移到 `->` 前面，或者移到下一个状态的 `enter` 里。
unreachable-step_forever = 这个步骤永远不会执行
    .label = 它要等循环结束才开始
    .last = 这个循环永远不会结束
    .help = 请把它移到循环前面。想让两者同时执行，就把它们放进 `together {"{"} … {"}"}`。

endless-loop = 这个循环会让时间停住
    .label = 它里面没有 `wait`，也没有出口
    .help = 循环不等待也不结束的话，别的事都做不了，画面也不会更新。想一直做某件事，请改用 `every tick {"{"} … {"}"}`，或者在循环里加上 `wait 0.1s`。

## 没用到的名字

unused_variable = `{ $name }` 从来没有用到
    .label = 没有任何地方读取或修改它
    .help = 请用上它，或者删掉它。想留着以后用、又不想看到这条警告，就让名字以 `_` 开头。
unused_local = `{ $name }` 从来没有用到
    .label = 这是一个新变量，代码块一结束它就没了
    .help = 如果是想修改别处声明的变量，请去掉 `var` 或 `let`。否则请用上它，或者删掉它。
unused_function = 函数 `{ $name }` 从来没有用到
    .label = 没有任何地方调用它
    .help = 请在需要它的结果的地方写 `{ $name }(…)`。想留着以后用、又不想看到这条警告，就让名字以 `_` 开头。
unused_action = 动作 `{ $name }` 永远不会执行
    .label = 没有任何地方调用它
    .help = 动作不会自己执行。请在响应里调用它，如 `on click {"{"} { $name }() {"}"}` 或 `enter {"{"} { $name }() {"}"}`。
unused_input = 输入动作 `{ $name }` 不起任何作用
    .label = 没有任何地方读取或响应它
    .help = 如果是按键，写 `on { $name }.pressed {"{"} … {"}"}`。如果是摇杆或方向键，就在 `every tick {"{"} … {"}"}` 里读取 `{ $name }`。

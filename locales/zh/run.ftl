### 运行时的错误、没通过的测试，以及场景运行时的报告。

none_read = 这是 `none`，没有对象可用
    .label = 这里没有对象
    .help = 它可能从未被赋值，也可能对象已被销毁，或随状态一起消失了。请先判断一下，如 `if target != none {"{"} … {"}"}`。
none_place = 这个位置是 `none`
    .label = 需要一个对象或一个点
    .help = 它可能从未被赋值，也可能对象已被销毁。请先判断一下，如 `if target != none {"{"} … {"}"}`。
none_argument = 这里需要对象，得到的却是 `none`
    .label = 这里没有对象
    .help = 它可能从未被赋值，也可能对象已被销毁，或者现在不处于它所属的状态。

index_range = 列表里没有序号为 { $index } 的项
    .label = 列表共有 { $count } 项，最后一项的序号是 { $last }
    .help = 序号从 0 开始，所以最后一项的序号是 `count(list) - 1`。
index_empty = 列表是空的
    .label = 没有可以取的项
    .help = 请先判断一下，如 `if count(list) > 0 {"{"} … {"}"}`。
index_fraction = 序号必须是整数，这里却是 { $index }
    .label = 不是整数
    .help = 请先用 `floor(…)` 或 `round(…)` 取整。

not-a-number_division = 除数不能是零
    .label = 右边是 0
    .help = 请先判断它是不是 0，或者让它始终大于 0，如 `max(gap, 0.001)`。
not-a-number_root = { $value } 没有平方根
    .label = 这是负数
    .help = 请让它不小于 0，如 `sqrt(max(x, 0))`。
not-a-number_arc = 没有哪个角的正弦或余弦是 { $value }
    .label = 需要 -1 到 1 之间的数字
    .help = 可以用 `clamp(x, -1, 1)` 把它限制在这个范围内。
not-a-number_tangent = { $value } 度没有正切值
    .label = 结果会是无穷大
    .help = 请让角度避开 90 度和 270 度。
not-a-number_power = 算不出 { $base } 的 { $power } 次方
    .label = 这样得不到数字
    .help = 底数是负数时，指数必须是整数；底数是零时，指数不能是负数。
not-a-number_huge = 这个数字变得太大了
    .label = 结果超过了 300 位
    .help = 看看是不是有个值在反复相乘，或者某个 `scale` 是 0。用 `clamp` 可以把值限制在一定范围内。

zero-period = `every` 的时间必须大于零
    .label = 这是零或负数
    .help = 请写一段时间，如 `every 0.5s`，或者写 `every tick`。
zero-period_tiny = `every` 的时间太短，根本来不及执行
    .label = 这样一个节拍里就要执行几百万次
    .help = 请把时间写长一些，或者写 `every tick`。
zero-period_heavy = `every` 的时间太短，来不及做完它的代码块
    .label = 它在一个节拍里合计执行了超过一亿步
    .help = 请把时间写长一些，或者写 `every tick`。

runaway = 这个代码块一直在执行，从不等待
    .label = 执行了一亿步之后，在这里被停下了
    .help = 请确保循环能够结束，或者在里面加上 `wait`。重新保存文件之前，这个代码块不会再执行。

recursion = `{ $name }` 没完没了地调用自己
    .label = 一层套一层，已超过 { $limit } 层
    .help = 请加上一种不再调用自己、直接返回的情况，或者改用循环。
recursion_values = `{ $name }` 的初始值依赖的值太多了
    .label = 超过 { $limit } 个值，一个等着一个
    .help = 请把每个值声明在它所依赖的值后面。

circular_running = `{ $name }` 的初始值依赖它自己
    .label = 这里要用 `{ $name }`，可它还没算出来
    .help = 这几个值互相依赖。请给其中一个写上固定的初始值，再到 `enter` 里修改它。

never-settles_transitions = 状态不停地切换，时间却没有前进
    .label = 在这之前，事件和状态切换已经接连触发了 1000 次
    .help = 看看是不是有几个状态在立刻来回切换。请在中间加上 `wait` 或 `after`，或者加一个能让它停下的条件。
never-settles_conditions = 条件不停地触发，时间却没有前进
    .label = 过了 1000 轮，它还在触发
    .help = 看看是不是有几个 `when` 在互相触发，或者它们的状态在立刻来回切换。请修改条件里用到的值，或者改用 `after`。
never-settles_events = `{ $name }` 陷入了没完没了的连锁事件
    .label = 在这之前，已经接连发送了 1000 个事件
    .help = 看看是不是有几个响应在互相发送事件。请在某个 `send` 前面加上 `wait`，或者加一个能让它停下的条件。
never-settles_flood = `{ $name }` 越发越多
    .label = 一个节拍里的事件超过了一千万个
    .help = 看看是不是有响应把触发它的事件又发送了不止一次。
never-settles_broadcasts = `{ $name }` 的广播在一个节拍里合计超过了一千万个事件
    .help = 一次广播被多少个对象收到，就算多少个事件。看看它外面是不是有循环，或者是不是有响应又把它广播了一次。
never-settles_spawns = 每个 `{ $name }` 都立刻再生成一个，时间却没有前进
    .label = 这样已经接连生成了很多个
    .help = 请在 `spawn` 前面加上 `wait`，或者加一个能让它停下的条件。

broken-always = 这个条件必须始终成立，现在却不成立了
    .label = 节拍结束时，它不成立
    .help = 请找出是哪里改了这些值，让它们符合这条规则。加上 `--trace` 可以看到之前发生了什么。

bad-argument_positive = `{ $name }` 必须大于零，现在却是 { $value }
    .label = 这样永远到不了
    .help = 请把 `{ $name }` 设为大于零的数字。
bad-argument_ancestor = `{ $name }` 不能跟随它自己或它的子对象
    .label = 这样会绕成一个圈
    .help = 请先用 `detach` 让那个对象脱离 `{ $name }`。
bad-argument_scene = 场景不能被销毁
    .label = 这是场景本身
    .help = 要结束程序，写 `quit()`。
bad-argument_pad = 没有这个编号的手柄
    .label = 需要 1 到 8 的整数
    .help = 手柄的编号是 1 到 8。

limit_list = 这个列表将超过一千万项
    .label = 太长了
    .help = 不再需要的项，请及时移除。
limit_text = 这段文本将超过 16 MiB
    .label = 太长了
    .help = 看看是不是有段文本在不停地加长。
limit_memory = 所有列表和文本加起来将超过 { $most } GiB
    .label = 放不下这个了
    .help = 看看是不是有列表或文本在不停地加长。重新保存文件之前，这个代码块不会再执行。
limit_stored = `{ $name }` 的内容超过了 256 MiB，无法保存
    .help = 看看是不是有列表在不停地加长。之前保存的值保持不变。
limit_nesting = 列表和记录互相嵌套将超过 { $most } 层
    .label = 太深了
    .help = 看看是不是有条记录被一次又一次地放进新的记录里。很长的一串记录，请并排放在一个列表里。
limit_objects = 场景里的对象将超过两百万个
    .label = 放不下这一个了
    .help = 请少生成一些，或者用 `destroy` 销毁不再需要的对象。
limit_waiting = 正在等待的代码块将超过四百万个
    .label = 放不下这一个了
    .help = 看看是不是有响应被反复触发，而它等的事情始终没有发生。

too-complex_block = 这个代码块同时用到的值太多了
    .label = 超过了 { $limit } 个数字
    .help = 请把它拆成几个动作或函数，或者把这些值放进列表。

expect = 结果和预期不符
    .label = 这个条件不成立
expect_timed = 没能在规定时间内达到预期
    .label = 时间到了，它仍然不成立
expect_too_long = 场景里已经过了 30 分钟，这个测试还没结束
    .label = 它一直在这里等待
    .help = 看看是不是有 `wait until` 或 `wait for` 永远等不到。
expect_value = `{ $source }` 的值是 { $value }
expect_states = `{ $source }` 所处的状态：{ $states }
expect_shown = 界面上显示的是：{ $texts }

test-input_invisible = `{ $name }` 看不见，所以点击不了
    .label = 玩家点不到它
    .help = 它自己或它的某个上层对象的 `visible` 是 `false`。
test-input_not_tracked = `pose` 不能移动 `{ $name }`
    .label = 它只能摆放玩家自己的头和双手
    .help = 请写 `head`、`left_hand` 或 `right_hand`。要移动别的对象，请修改它的 `position`。
test-input_unpickable = `{ $name }` 不可点选，所以点击不了
    .label = 玩家点不到它
    .help = 它自己或它的某个上层对象的 `pickable` 是 `false`。
test-input_out_of_view = `{ $name }` 不在视野里
    .label = 玩家指不到它
    .help = 请先把相机转向它，或者改用 `click({ $name })`。
test-input_no_button = 没有哪个按钮上写着“{ $text }”
    .label = 需要按钮上完整的文字
    .help = 现有的按钮：{ $texts }。
test-input_no_widget = 没有标签为“{ $text }”的滑块、开关或输入框
    .label = 需要完整的标签
    .help = 现有的标签：{ $texts }。
test-input_several = 有 { $count } 个界面元素都写着“{ $text }”
    .label = 指的是哪一个？
    .help = 请给它们写上不同的文字，或者指明是第几个（从 0 数起）：`index: 1`。
test-input_value = `{ $widget }` 不能设为 { $value }
    .label = 值的类型不对
    .help = 滑块 `slider` 要用数字，开关 `toggle` 要用 `true` 或 `false`，输入框 `field` 要用文本。

## 错误下方的说明，以及 `--trace` 的输出

listed = { $items }
listed_some = { $items }，以及另外 { $more } 项
listed_nothing = 无
happened_scene = 这发生在第 { $time } 秒。
happened_object = 这发生在第 { $time } 秒，出错的对象是 `{ $object }`。
happened_standard = 错误出现在标准库内部（{ $place }）。请检查你的场景交给它的值。
happened_transitions = 最近几次状态切换：
trace_transition = { $time }s  { $object }：{ $from } -> { $to }（{ $place }）
trace_event = { $time }s  { $object } 收到 { $event }
trace_broadcast = { $time }s  所有对象收到 { $event }

## 保存之后

reloaded = 已重新加载，没有重置任何内容。
reloaded_afresh = 已从头重新加载，因为保留这些列表和记录需要超过 2 GiB。
reloaded_reset = 已重新加载，重置了 { $names }。

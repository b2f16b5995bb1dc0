### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-interaction = 可以指、可以拿、可以操作的东西：提示、开关、门等等。用鼠标，或者戴着头显用手都可以。

std-interaction-picked_up = 一个 `Grabbable` 或 `Draggable` 被手或鼠标拿起来了。
std-interaction-dropped = 一个 `Grabbable` 或 `Draggable` 被松开了，而且没有放进任何插槽。
std-interaction-placed = 有东西放进了插槽 `Socket`。
std-interaction-removed = 有东西从插槽 `Socket` 里拿出来了。
std-interaction-rejected = 有东西在一个不接受它的插槽 `Socket` 旁被松开了。
std-interaction-refused = 玩家想使用一个已锁住（`locked`）的东西。
std-interaction-pressed = 一个 `PushButton` 被按下了。
std-interaction-released = 一个 `PushButton` 弹起来了。
std-interaction-changed = 拉杆、旋钮、门或抽屉的 `value` 变了。
std-interaction-switched_on = 一个开关打开了，或者一个 `Lever` 扳到了 `to` 那一侧。
std-interaction-switched_off = 一个开关关上了，或者一个 `Lever` 扳回了 `from` 那一侧。
std-interaction-collected = 一个 `Pickup` 被收走了。`by` 是碰到它的对象或那只手；用鼠标时是 `none`。

std-interaction-Highlight = 指针停在上面时会亮起来。
std-interaction-Tooltip = 指针在它上面停留片刻后，在指针旁边显示几个字的提示。
std-interaction-Tooltip-tip = 提示的内容。写 `""` 则不显示。
std-interaction-Tooltip-tip_delay = 指针要先在它上面停留多久。

std-interaction-Pickup = 点击它、抓它，或者让角色走过去碰到它，就能把它收走，它随即消失。加上 `pickable: false` 就只能走过去收；加上 `body: ghost` 就只能点击或抓取。
std-interaction-Pickup-put_back = 让它重新出现，可以再收一次。
std-interaction-Pickup-available = 还在那里，等着被收走。
std-interaction-Pickup-collected = 已经看不见了。

std-interaction-Draggable = 可以用指针或手推着滑动，默认只在水平面上。如果还要能拿起来，请用 `Grabbable`。
std-interaction-Draggable-axes = `position` 的哪个分量可以改变，就在哪里写 1。墙面用 `(1, 1, 0)`，导轨用 `(1, 0, 0)`。
std-interaction-Draggable-grid = 这些分量每一格是多少米。写 0 则可以停在任意位置。
std-interaction-Draggable-min_position = `position` 各个分量的最小值。
std-interaction-Draggable-max_position = `position` 各个分量的最大值。
std-interaction-Draggable-still = 没有人动它。
std-interaction-Draggable-dragged = 被握在手里，或者正被拖动。

std-interaction-Grabbable = 可以用手抓起来、换到另一只手上，也可以用鼠标拖动。加上 `body: dynamic` 之后，松手会掉落，还可以扔出去。
std-interaction-Grabbable-returns = 被放下后，是否自动滑回原处。
std-interaction-Grabbable-tag = 它属于哪一类东西，用来和 `tag` 相同的 `Socket` 配对。
std-interaction-Grabbable-holder = 拿着它的那只手。用鼠标时是 `none`。
std-interaction-Grabbable-socket = 它所在的插槽。
std-interaction-Grabbable-resting = 自由地放着。
std-interaction-Grabbable-held = 被拿在手里，或者正被拖动。
std-interaction-Grabbable-placed = 在插槽里。
std-interaction-Grabbable-settling = 刚被松开；如果设了 `returns`，则是正在回原处的路上。

std-interaction-Socket = 插槽：可以放一个 `Grabbable`。在附近松手，它就会自动对齐到插槽的位置和角度。
std-interaction-Socket-item = 插槽里的东西。给它赋值就是把东西放进去，设为 `none` 就是把东西放出来。
std-interaction-Socket-accepts = 只有这些对象能放进来。写 `[]` 则都可以。
std-interaction-Socket-tag = 只要它不是 `""`，就只有 `tag` 相同的 `Grabbable` 能放进来。
std-interaction-Socket-radius = 东西要靠多近才能放进来，单位是米。
std-interaction-Socket-locked = 为 `true` 时，玩家既不能放入，也不能取出。
std-interaction-Socket-marked = 空着的时候，是否用一个淡淡的球标出位置。

std-interaction-Switchable = 让任何对象都能用点击或抓取来打开、关上。
std-interaction-Switchable-is_on = 它是否开着。修改这个值，它就会切换。
std-interaction-Switchable-target = 只在它开着时才可见（`visible`）的对象，比如一盏 `Lamp`。
std-interaction-Switch = 装在朝向 +Z 的墙上的电灯开关。可以点击或抓取。

std-interaction-PushButton = 朝向 +Z 的圆形按钮。可以用手戳，也可以用指针按。
std-interaction-Lever = 朝向 +Z 的拉杆：向下是关，向上是开。可以扳动、拖动或点击。
std-interaction-Dial = 朝向 +Z 的旋钮，顺时针转动，默认从 0 到 10。可以拧动、绕圈拖动，或者点击一下转一格。
std-interaction-Door = 带把手的门，朝 +Z 方向打开。`position` 是门的中心，门轴 `hinge` 默认在左边。
std-interaction-Door-width = 宽度，单位是米。
std-interaction-Door-height = 高度，单位是米。
std-interaction-Drawer = 朝 +Z 方向拉出的抽屉。`position` 是正面的中心。它的子对象会跟着抽屉一起动。
std-interaction-Drawer-width = 宽度，单位是米。
std-interaction-Drawer-height = 高度，单位是米。
std-interaction-Drawer-depth = 深度，单位是米。

std-interaction-Hinged = 让任何对象都能像门或盖子那样转开。可以拉动、拖动或点击。
std-interaction-Hinged-hinge = 转轴上的一个点，用对象自己的坐标表示。
std-interaction-Hinged-axis = 转轴的方向。盖子用 `(1, 0, 0)`。
std-interaction-Hinged-swing = 能打开多少度。负数表示朝另一边打开。
std-interaction-Sliding = 让任何对象都能像抽屉那样滑开。可以拉动、拖动或点击。
std-interaction-Sliding-slide = 从关闭位置到打开位置的位移，用对象自己的坐标表示。
std-interaction-_Opening-open = 把它完全打开，锁住了也照样打开。要花时间。
std-interaction-_Opening-close = 把它关上，锁住了也照样关上。要花时间。
std-interaction-_Movable-value = 它现在的位置，介于 `from` 和 `to` 之间。修改这个值，它就会移过去。
std-interaction-_Movable-from = 它在行程起点时的 `value`。
std-interaction-_Movable-to = 它在行程终点时的 `value`。
std-interaction-_Movable-step = `value` 每一格的大小。写 0 则可以停在任意位置。
std-interaction-_Movable-springs_back = 松手后是否弹回 `from`。
std-interaction-_Movable-held = 被握在手里，或者正被拖动。
std-interaction-_Movable-moving = 正在移向它的 `value`。
std-interaction-_Usable-locked = 为 `true` 时，玩家不能使用它，尝试使用会发送 `refused`。

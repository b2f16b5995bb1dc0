### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-vr =
    可以拿起的东西、可以操作的开关，以及四处移动的方式：戴着头显用手，或者用鼠标都可以。
    以 `_` 开头的名字只供内部使用，场景里看不到。

std-vr-picked_up = 一个 `Grabbable` 被手或鼠标拿起来了。
std-vr-dropped = 一个 `Grabbable` 被松开了，而且没有放进任何插槽。
std-vr-placed = 有东西放进了插槽 `Socket`。
std-vr-removed = 有东西从插槽 `Socket` 里拿出来了。
std-vr-rejected = 有东西在一个不接受它的插槽 `Socket` 旁被松开了。
std-vr-refused = 玩家想使用一个已锁住（`locked`）的东西。
std-vr-pressed = 一个 `PushButton` 被按下了。
std-vr-released = 一个 `PushButton` 弹起来了。
std-vr-changed = 拉杆、旋钮、门或抽屉的 `value` 变了。
std-vr-switched_on = 一个 `Lever` 扳到了 `to` 那一侧。
std-vr-switched_off = 一个 `Lever` 扳回了 `from` 那一侧。
std-vr-opened = 门或抽屉已经打开了四分之一。
std-vr-closed = 门或抽屉关上了。
std-vr-teleported = 带有 `Teleporting` 的 `Rig` 瞬移到位了。

std-vr-Grabbable = 可以用手抓起来、换到另一只手上，也可以用鼠标拖动。加上 `body: dynamic` 之后，松手会掉落，还可以扔出去。
std-vr-Grabbable-returns = 被放下后，是否自动滑回原处。
std-vr-Grabbable-tag = 它属于哪一类东西，用来和 `tag` 相同的 `Socket` 配对。
std-vr-Grabbable-holder = 拿着它的那只手。用鼠标时是 `none`。
std-vr-Grabbable-socket = 它所在的插槽。
std-vr-Grabbable-resting = 自由地放着。
std-vr-Grabbable-held = 被拿在手里，或者正被拖动。
std-vr-Grabbable-placed = 在插槽里。
std-vr-Grabbable-settling = 刚被松开；如果设了 `returns`，则是正在回原处的路上。

std-vr-Socket = 插槽：可以放一个 `Grabbable`。在附近松手，它就会自动对齐到插槽的位置和角度。
std-vr-Socket-item = 插槽里的东西。给它赋值就是把东西放进去，设为 `none` 就是把东西放出来。
std-vr-Socket-accepts = 只有这些对象能放进来。写 `[]` 则都可以。
std-vr-Socket-tag = 只要它不是 `""`，就只有 `tag` 相同的 `Grabbable` 能放进来。
std-vr-Socket-radius = 东西要靠多近才能放进来，单位是米。
std-vr-Socket-locked = 为 `true` 时，玩家既不能放入，也不能取出。
std-vr-Socket-marked = 空着的时候，是否用一个淡淡的球标出位置。

std-vr-PushButton = 朝向 +Z 的圆形按钮。可以用手戳，也可以用指针按。
std-vr-Lever = 朝向 +Z 的拉杆：向下是关，向上是开。可以扳动、拖动或点击。
std-vr-Dial = 朝向 +Z 的旋钮，顺时针转动，默认从 0 到 10。可以拧动、绕圈拖动，或者点击一下转一格。
std-vr-Door = 带把手的门，朝 +Z 方向打开。`position` 是门的中心，门轴 `hinge` 默认在左边。
std-vr-Drawer = 朝 +Z 方向拉出的抽屉。`position` 是正面的中心。它的子对象会跟着抽屉一起动。

std-vr-Hinged = 让任何对象都能像门或盖子那样转开。可以拉动、拖动或点击。
std-vr-Hinged-hinge = 转轴上的一个点，用对象自己的坐标表示。
std-vr-Hinged-axis = 转轴的方向。盖子用 `(1, 0, 0)`。
std-vr-Hinged-swing = 能打开多少度。负数表示朝另一边打开。
std-vr-Sliding = 让任何对象都能像抽屉那样滑开。可以拉动、拖动或点击。
std-vr-Sliding-slide = 从关闭位置到打开位置的位移，用对象自己的坐标表示。
std-vr-_Opening-open = 把它完全打开，锁住了也照样打开。要花时间。
std-vr-_Opening-close = 把它关上，锁住了也照样关上。要花时间。
std-vr-_Movable-value = 它现在的位置，介于 `from` 和 `to` 之间。修改这个值，它就会移过去。
std-vr-_Movable-step = `value` 每一格的大小。写 0 则可以停在任意位置。
std-vr-_Movable-springs_back = 松手后是否弹回 `from`。
std-vr-_Movable-held = 被握在手里，或者正被拖动。
std-vr-_Movable-moving = 正在移向它的 `value`。
std-vr-_Usable-locked = 为 `true` 时，玩家不能使用它，尝试使用会发送 `refused`。

std-vr-Teleporting = 瞬移：向前推右摇杆瞄准，松开就跳过去。用鼠标时，按住 V 键并指向地面。
std-vr-Teleporting-range = 最远能跳多少米。
std-vr-Teleporting-floors = 玩家只能落在这些对象上。写 `[]` 则任何水平、且高度不超过 `climb` 的表面都可以。
std-vr-Teleporting-climb = 没有指定 `floors` 时，一次最多能升高多少米。
std-vr-Teleporting-teleport_to = 画面变暗，把玩家移到某个点，再变亮。要花时间。
std-vr-SnapTurning = 向左或向右拨一下右摇杆，就在原地转过一格。
std-vr-SnapTurning-angle = 每一格是多少度。
std-vr-Walking = 推动左摇杆，朝着头面对的方向行走。墙、桌子和地面的边缘会挡住玩家。
std-vr-Walking-speed = 速度，单位是米每秒。
std-vr-Walking-step_height = 玩家能上下的最高台阶，单位是米。

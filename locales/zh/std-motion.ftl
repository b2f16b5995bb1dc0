### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-motion = 让东西自己动起来的方式：旋转、上下浮动、跟随、巡逻和闲逛。

std-motion-arrived = 带有 `Follow`、`Patrol` 或 `Wander` 的对象到达了它要去的地方。

std-motion-Spin = 在原地不停地旋转。
std-motion-Spin-speed = 单位是度每秒。负数表示反着转。
std-motion-Spin-axis = `rotation` 的哪个分量在增加。墙上的风扇用 `(0, 0, 1)`。

std-motion-Bob = 轻轻地上下浮动。
std-motion-Bob-height = 向上、向下各浮动多少米。
std-motion-Bob-period = 一起一落要多少秒。写 0 则停住不动。
std-motion-Bob-phase = 它在这一起一落中领先多少，从 0 到 1。写 `random()` 可以让许多东西的节奏错开。

std-motion-Follow = 跟着 `target` 走，到了附近就停下。有目标的时候，它的 `Patrol` 或 `Wander` 会先等着。
std-motion-Follow-target = 它要跟着谁。写 `none` 则留在原地。
std-motion-Follow-speed = 速度，单位是米每秒。
std-motion-Follow-gap = 它靠到多近为止，单位是米。
std-motion-Follow-flies = 是否也跟着目标的高度升降。
std-motion-Follow-turns = 是否转身面对目标。

std-motion-Patrol = 依次走过 `points` 里的各个点，然后再从头走起。
std-motion-Patrol-points = 路线上的各个位置，写法和它的 `position` 一样。
std-motion-Patrol-speed = 速度，单位是米每秒。写 0 则停住不动。
std-motion-Patrol-rest = 在每个点停留多少秒。
std-motion-Patrol-turns = 是否转身面对前进的方向。升降台这类 `solid` 默认不转。
std-motion-Patrol-next = 它正要去的那个点的序号。

std-motion-Wander = 在出发点附近，随机地从一处闲逛到另一处。
std-motion-Wander-center = 活动范围的中心，写法和它的 `position` 一样。
std-motion-Wander-radius = 最多离开中心多少米。
std-motion-Wander-speed = 速度，单位是米每秒。写 0 则停住不动。
std-motion-Wander-rest = 在每一处大约停留多少秒。
std-motion-Wander-turns = 是否转身面对前进的方向。

### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-vr = 戴着头显四处移动的方式。它会一并带上 `std.interaction`，那里有可以拿起的东西和可以操作的开关。

std-vr-teleported = 带有 `Teleporting` 的 `Rig` 瞬移到位了。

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

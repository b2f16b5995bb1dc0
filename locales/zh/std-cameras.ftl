### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-cameras = 在屏幕上四处看、四处走的方式：用鼠标和键盘，或者用手柄。

std-cameras-jumped = 一个 `Walker` 起跳了。
std-cameras-landed = 一个 `Walker` 在跳起或下落之后回到了地面。

std-cameras-_Looking-look_speed = 视角转动的快慢：2 表示比平常快一倍。
std-cameras-_Looking-inverts_look = 是否把上下颠倒过来。
std-cameras-_Looking-locks_cursor = 是否只要移动鼠标就能转动视角。这时按 Escape 会放开光标，点击一下又会锁定。光标放开时，靠拖动来转动视角。

std-cameras-OrbitCamera = 绕着 `target` 转的相机。拖动可以转动它，滚轮可以拉近。不写 `position` 时，它从能看到整个目标的地方开始。
std-cameras-OrbitCamera-target = 它绕着转并且一直跟着的对象。写 `none` 则继续绕着原来那个点转。
std-cameras-OrbitCamera-min_distance = 最近能到多少米。
std-cameras-OrbitCamera-max_distance = 最远能到多少米。
std-cameras-OrbitCamera-min_pitch = 它在最低处时向下看多少度。写负数就可以从下往上看。
std-cameras-OrbitCamera-max_pitch = 它在最高处时向下看多少度。

std-cameras-Walker = `FirstPersonWalker` 和 `ThirdPersonWalker` 共有的部分。它的 `position` 是脚所在的位置，脚下要有 `body: solid` 的地面。
std-cameras-Walker-speed = 速度，单位是米每秒。
std-cameras-Walker-run_factor = 按住 `run` 时，速度是平常的多少倍。
std-cameras-Walker-jump_height = 能跳多少米高。写 0 则不能跳。
std-cameras-Walker-height = 身高，单位是米。
std-cameras-Walker-eye = 跟着它走的相机。

std-cameras-FirstPersonWalker = 第一人称的玩家。W、A、S、D 行走，鼠标转动视角，空格键跳跃。点击时，点到的是画面中央的小点所对着的东西。

std-cameras-ThirdPersonWalker = 从背后看到的第三人称玩家。W、A、S、D 行走，拖动转动相机，空格键跳跃。如果不写 `shape`，也没有在它里面声明人物或动物，它就是一个颜色为 `color` 的小人。
std-cameras-ThirdPersonWalker-camera_distance = 相机在它身后多少米。遇到实心的墙，相机会靠近一些。
std-cameras-ThirdPersonWalker-camera_yaw = 相机绕着它逆时针转过了多少度。
std-cameras-ThirdPersonWalker-camera_pitch = 相机向下看多少度。

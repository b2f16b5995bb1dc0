### 内置名字的说明。英文写在各自的代码旁边，键名见 src/tools/descriptions.rs。

## 参考手册的标题

topic-shapes = 形状
topic-places-and-motion = 位置和运动
topic-the-scene = 场景
topic-numbers-vectors-and-colours = 数字、向量和颜色
topic-chance = 随机
topic-lists = 列表
topic-text = 文本
topic-input = 输入
topic-vr = VR
topic-widgets = 界面元素
topic-rays-bounds-and-detail = 射线、包围体和细节层级
topic-the-camera = 相机
topic-models = 模型
topic-sound = 声音
topic-physics = 物理
topic-in-tests = 测试专用

## 种类

kind-object = 每个对象都有这些属性。
kind-scene = 整个文件就是对象 `scene` 的内容。
kind-Camera = 相机：一只朝着自己的 `forward` 看的眼睛。
kind-Light = 光源：`Sun`、`Lamp` 和 `Spot` 的共同部分。光的颜色就是它的 `color`。
kind-Sun = 阳光：从远处沿着它的 `forward` 照过来。
kind-Lamp = 灯：从一个点照向四面八方。
kind-Spot = 聚光灯：沿着它的 `forward` 照出一束锥形的光。
kind-Rig = VR 里玩家所在房间的地面。

## 属性

property-position = 位置：相对于父对象向右、向上、朝向你各多少米。
property-rotation = 绕 X、Y、Z 轴旋转的度数：先绕 Y 轴转向，再俯仰，最后侧倾。
property-scale = 放大的倍数。只写一个数字，三个方向就都用它。
property-velocity = 速度：每秒在世界中移动多少米。
property-spin = 自转：`rotation` 每秒增加多少度。
property-visible = 它和它的子对象是否看得见。
property-pickable = 它和它的子对象能否被指针点到。
property-paused = 让它和它的子对象暂停。
property-devices = 它的输入动作接收哪些设备的输入。写 `[]` 则只由代码操作。
property-shape = 形状，如 `box(1, 1, 1)`。
property-color = 表面的颜色；如果是光源，就是光的颜色。
property-texture = 贴图：覆盖在表面上的图片文件。
property-metal = 金属感：0 像油漆或塑料，1 像裸露的金属。
property-rough = 粗糙度：0 像镜面，1 是完全哑光。
property-glow = 它和它的子对象自己发出的光的颜色。
property-hide_below = 它的形状看起来比边长为这么多像素的正方形还小时，就不再画出来。
property-whole = 让指针和射线把它和它的各个部件当作一个对象。
property-highlighted = 让它和它的子对象稍微变亮，表示可以操作。
property-opacity = 不透明度：0 是完全透明，1 是完全不透明。
property-body = 物理体：它以什么方式参与物理运动。
property-collider = 计算碰撞时用什么外形。
property-mass = 质量，单位是千克。
property-bounce = 弹性：0 是完全不弹，1 是弹回原来的高度。
property-friction = 摩擦力：0 像冰，1 像橡胶。
property-title = 窗口的标题。
property-sky = 天空的颜色。
property-ambient = 来自天空的环境光有多强。
property-fog = 雾：0 是没有雾，1 会遮住 10 米外的东西，0.1 会遮住 100 米外的东西。
property-gravity = 重力加速度，单位是米每二次方秒。
property-tick_rate = 每秒的节拍数，从 1 到 1000。
property-time_scale = 时间流逝的快慢。0 会让时间停止。
property-camera = 正在使用的相机，一开始是第一个 `Camera`。
property-cursor = 鼠标光标是否显示、能否移动。
property-lod_bias = 大于 1 时，远处的对象会保留更多细节。
property-volume = 总音量：0 是静音。
property-fade = 画面变暗的程度：0 是正常，1 是全黑。
property-fov = 视野：从画面底边到顶边有多少度。
property-brightness = 亮度：1 是通常的强度。
property-range = 灯或聚光灯能照多少米远。
property-angle = 聚光灯光锥的张角，单位是度。
property-shadows = 阳光是否投下影子。

## 算出来的属性

builtin-world_position = 它在世界中的位置。
builtin-world_rotation = 它在世界中的旋转角度。
builtin-facing = 它正前方一米处的点。把它设为某个位置，对象就会转向那里。
builtin-forward = 它面朝的方向，也就是它自己的 -Z 方向。
builtin-right = 它的右方：它自己的 +X 在世界中的方向。
builtin-up = 它的上方：它自己的 +Y 在世界中的方向。
builtin-parent = 父对象：它跟着谁一起动。修改父对象时，`position` 的数值保持不变。
builtin-name = 声明时起的名字；没有名字，就是它的种类的名字。
builtin-children = 子对象：所有以它为 `parent` 的对象。它自己声明的那些按书写顺序排列。
builtin-bounds = 它连同里面所有看得见的对象一共占据的空间。
builtin-detail = 绘制它时所用的细节层级。
builtin-grounded = `character` 或 `dynamic` 物理体是否正站在什么东西上。
property-time = 从开始到现在的秒数，不算暂停的时间。
property-dt = 当前这个节拍经过的秒数。

## 事件

event-finished = 这个状态的 `enter` 已执行完，它里面的状态机也都已完成。
event-reloaded = 发给场景：保存的修改已经生效。
event-focus_lost = 发给场景：键盘输入切换到了别的窗口。
event-focus_gained = 发给场景：键盘输入回到了场景的窗口。
event-pad_connected = 发给场景：接上了一个手柄。
event-pad_disconnected = 发给场景：拔掉了一个手柄。
event-click = 点击：指针在这个对象上按下又松开。
event-pointer_down = 指针在这个对象上按下。
event-pointer_up = 在这个对象上按下的指针松开了。
event-hover = 指针移到了这个对象上。
event-hover_end = 指针离开了这个对象。
event-drag_start = 开始拖动：按在这个对象上的指针动了起来。
event-drag = 正在拖动的指针，在正对观看者的平面上移动了。
event-drag_end = 正在拖动的指针松开了。
event-drop = 另一个对象被拖到了这个对象上。
event-contact = 这个物理体碰到了另一个。
event-contact_end = 这个物理体和另一个分开了。
event-grab = 一只手抓住了这个对象。
event-let_go = 拿着这个对象的手松开了。
event-activate = 拿着这个对象的手扣下了扳机。
event-gaze = 玩家开始注视这个对象。
event-gaze_end = 玩家的视线离开了这个对象。
event-headset_on = 发给场景：玩家戴上了头显。
event-headset_off = 发给场景：玩家摘下了头显。
event-peer_joined = 发给场景：一个联机方通过网络加入了。
event-peer_left = 发给场景：一个联机方离开了。

## 记录

record-Hit = 射线碰到了什么。什么也没碰到时，它的 `object` 是 `none`。
record-Bounds = 一个对象在世界中占据的空间。
record-Pointer = 指针的射线、它指着什么，以及它正拖着什么。用鼠标或手指时，它的 `hand` 是 `none`。

## 形状

builtin-box = 长方体。
builtin-rounded_box = 圆角的长方体。棱按这个半径磨圆，放不下时就尽量磨圆。
builtin-sphere = 球。
builtin-cylinder = 竖立的圆柱。
builtin-cone = 尖端朝上的圆锥。
builtin-capsule = 胶囊。高度包括两端的圆头。
builtin-torus = 平放的圆环。半径量到管子的中心。
builtin-plane = 水平的平面。
builtin-lathe = 把一条轮廓绕 Y 轴转一圈得到的形状。每个点由半径和高度组成。
builtin-extrude = 把 X、Y 平面上的轮廓沿 Z 方向加厚，前后各一半。
builtin-lod = 自己指定细节层级：宽度达到 300 像素用 `high`，达到 80 像素用 `medium`。写 `none` 就什么也不画。

## 位置和运动

builtin-is_within = 第一个对象是不是第二个对象本身，或者是它的子对象、子对象的子对象，依此类推。遇到 `none` 时为 `false`。
builtin-to_world = 把它自己坐标里的点换算成世界中的点。
builtin-to_local = 把世界中的点换算成它自己坐标里的点。
builtin-move_to = 沿直线移到某个点，或者追向某个对象。速度的单位是米每秒。
builtin-look_at = 立刻让它的 `forward` 朝向某处。
builtin-turn_to = 让它的 `forward` 逐渐转向某处。速度的单位是度每秒。
builtin-turn_around = 立刻绕着某处转过一个角度。从轴所指的那一侧看是逆时针；不写轴，就是从上往下看。
builtin-attach = 留在原地，从现在起跟着另一个对象一起动。
builtin-detach = 留在原地，回到 `attach` 之前的父对象。

## 场景

builtin-all = 某个种类或行为的所有对象，先出现的排在前面。
builtin-nearest = 某个种类或行为的其他对象中，离它最近的一个；没有就是 `none`。
builtin-print = 在终端里输出一行字。
builtin-quit = 在这个节拍之后结束程序。
builtin-restart = 在本节拍结束时从头重新开始场景，只保留 `stored var` 变量。
builtin-save = 在本节拍结束时，用这个名字把整个场景存档。
builtin-load = 在本节拍结束时读取存档，从那里继续。
builtin-has_save = 有没有这个名字的存档。
builtin-logged = 这个测试的场景往某个文件里记录的各行，最前面一行是列名。
topic-saves-and-logs = 存档和日志
builtin-log = 往 CSV 文件里添加一行。参数的名字就是列名。

## 数字、向量和颜色

builtin-pi = 圆周率：圆的周长除以直径。
builtin-abs = 绝对值：去掉正负号之后的值。
builtin-sign = 负数是 -1，零是 0，正数是 1。
builtin-min = 两者中较小的一个。
builtin-min-2 = 列表中最小的一项。
builtin-max = 两者中较大的一个。
builtin-max-2 = 列表中最大的一项。
builtin-clamp = 把值限制在下限和上限之间。
builtin-floor = 向下取整。
builtin-ceil = 向上取整。
builtin-round = 四舍五入到整数。正好一半时，取离零较远的那个。
builtin-sqrt = 平方根。
builtin-pow = 乘方：`pow(2, 3)` 是 8。
builtin-sin = 正弦。
builtin-cos = 余弦。
builtin-tan = 正切。
builtin-asin = 正弦等于这个值的角。
builtin-acos = 余弦等于这个值的角。
builtin-atan2 = 从 X 轴转到点 `(x, y)` 的角度。
builtin-lerp = 从起点到终点，走到这个比例时的值。
builtin-approach = 朝终点走一步，但不会走过头。
builtin-length = 向量的长度。
builtin-distance = 两个点之间的距离。
builtin-distance-2 = 两个对象或点之间的距离。
builtin-normalize = 方向相同、长度为 1 的向量。零向量仍然是零。
builtin-dot = 点积。
builtin-cross = 叉积。
builtin-angle_between = 两个向量的夹角，从 0 到 180 度。
builtin-near = 两者的差距是否不超过 `tolerance`。
builtin-rgb = 用红、绿、蓝和不透明度调出颜色，每项都从 0 到 1。
builtin-hsv = 用色相、饱和度和明度调出颜色。色相的单位是度，其余各项从 0 到 1。

## 随机

builtin-random = 两个数之间的一个随机数。
builtin-random-2 = 以这两个点为对角的长方体里的一个随机点。
builtin-random_int = 一个随机整数，两端的数也可能抽到。
builtin-chance = 按这个概率成立：`chance(0.25)` 平均四次里成立一次。
builtin-pick = 随机抽出一项。
builtin-shuffled = 随机打乱顺序后的列表。

## 列表

builtin-add = 在末尾添加一项。
builtin-insert = 在这个序号处插入一项。
builtin-remove = 移除第一个与它相等的项；没有就什么也不做。
builtin-remove_at = 移除这个序号处的项。
builtin-clear = 清空列表。
builtin-count = 列表里有多少项。
builtin-index_of = 第一个与它相等的项的序号；没有就是 -1。
builtin-slice = 从一个序号到另一个序号之间的各项，含头不含尾。
builtin-sorted = 从小到大排好的列表。
builtin-reversed = 顺序颠倒后的列表。
builtin-sum = 所有项的总和。
builtin-sum-2 = 所有项的总和。
builtin-sum-3 = 所有项的总和。

## 文本

builtin-count-2 = 文本里有多少个字符。
builtin-index_of-2 = 这段文字第一次出现的位置；没有就是 -1。
builtin-slice-2 = 从一个序号到另一个序号之间的字符，含头不含尾。
builtin-reversed-2 = 字符顺序颠倒后的文本。
builtin-join = 把各项连成一段文本。不指定分隔符，就用 `", "` 隔开。
builtin-split = 按分隔符把文本拆成几段。分隔符是 `""` 时，拆成单个字符。
builtin-upper = 把字母都变成大写。
builtin-lower = 把字母都变成小写。
builtin-trim = 去掉两端的空格。
builtin-pad_left = 在左边补足宽度：`pad_left(7, 3, "0")` 是 `"007"`。
builtin-to_number = 把文本读成数字；读不出来，结果就是 `otherwise`。

## 输入

builtin-press = 从下一个节拍起按住某个输入动作。在测试里也可以按住某个键。
builtin-release = 松开被 `press` 按住的按键。
builtin-tap = 在下一个节拍按下，再下一个节拍松开。
builtin-push = 从下一个节拍起，让数字或 `vec2` 类型的输入动作保持某个值。
builtin-rebind = 等玩家按下一个键位，再把输入动作绑定到它。按 Esc 则保持不变。
builtin-prompt = 在最近使用的设备上，这个输入动作对应的键位叫什么。
builtin-rumble = 让它的 `devices` 振动；如果它是一只手或被拿在手里，就让那只手振动。强度从 0 到 1，最长一分钟。

## VR

builtin-rig = 第一个 `Rig`。如果场景里没有，就会在相机的位置放一个。
property-head = 玩家的头。
property-left_hand = 玩家的左手。它指向自己的 `forward`。
property-right_hand = 玩家的右手。
builtin-head = 玩家的头，即 `rig.head`。
builtin-left_hand = 玩家的左手。
builtin-right_hand = 玩家的右手。
builtin-tracked_hands = 正在使用的手。只用鼠标时是空列表。

## 界面元素

builtin-ui = 屏幕上的一组界面元素。如果写了 `board` 而且它不是 `none`，则改为铺满那个对象的正面。
builtin-panel = 对象所在位置的一块平板上的一组界面元素，平板朝向 +Z。`size` 和 `offset` 的单位是米。不写 `offset` 时，它贴在对象形状的正面；如果它始终朝向观看者，则位于形状上方。`scale` 是把它放大的倍数。
builtin-label = 一段文字。`size` 通常是 20。
builtin-button = 按钮：按下时执行它的代码块。
builtin-bar = 进度条：0 是空的，1 是满的。
builtin-image = 一张图片。
builtin-slider = 滑块：让玩家调节一个数字。没有标签时，测试用变量的名字来找它。
builtin-toggle = 开关：让玩家打开或关闭某一项。
builtin-field = 输入框：让玩家输入一段文本。
builtin-row = 把界面元素横着排成一行。
builtin-column = 把界面元素竖着排成一列。
builtin-space = 一段空白。

## 射线和相机

builtin-raycast = 沿着射线碰到的第一个看得见、可点选的表面，不算调用者自己的。
builtin-pointer = 指针：最近使用的鼠标、手指或 VR 里的手。
builtin-close_up = 特写：移动相机，直到目标在画面中占到 `fill` 那么大的比例。`side` 是从目标指向相机的方向。离开当前状态时，相机会立刻回到原处。
builtin-pull_back = 在 `close_up` 之后让相机退回原处。

## 模型

builtin-model = glTF 或 OBJ 模型。`turn` 是绕 Y 轴旋转的度数，`size` 是最长一边缩放后的长度。
builtin-image_file = 原样给出文件名；如果它不是图片，就会报错。每个 `texture` 都会经过这项检查。
builtin-play = 把模型的一个动画片段播放一遍，停在最后的姿势。`speed` 是负数时倒着播放。
builtin-loop_clip = 循环播放一个动画片段。如果已经在循环播放，就只改变速度。
builtin-stop_clip = 让模型回到保存时的姿势。

## 声音

builtin-sound = 在对象所在的位置播放声音；由场景本身播放时不分方位。`pitch` 为 2 会高一个八度。
builtin-narrate = 播放一段旁白，取代正在播放的旁白，并等它播完。
builtin-music = 循环播放音乐，取代正在播放的音乐。`music("")` 可以停止播放。
builtin-beep = 发出一声提示音。

## 物理

builtin-impulse = 猛推一下 `dynamic` 或 `character` 物理体：它的 `velocity` 会改变 `push / mass`。
builtin-touching = 两个物理体是否正在接触。

## 测试专用

builtin-click = 点击一个看得见、可点选的对象。会经过两个节拍。
builtin-click_button = 点击文字与此完全相同的那个按钮。如果有好几个，用 `index` 指明是哪一个，从 0 数起。会经过两个节拍。
builtin-set_widget = 设置带有这个标签的滑块、开关或输入框。如果有好几个，用 `index` 指明是哪一个，从 0 数起。
builtin-shows = 是否有看得见的界面元素含有这段文字。
builtin-point_at = 把鼠标移到某个对象上，或者移到画面上的某个点（从左上角算起，0 到 1）。
builtin-connect_pad = 接上一个手柄。
builtin-disconnect_pad = 拔掉一个手柄。
builtin-lose_focus = 模拟键盘输入切换到了别的窗口。
builtin-pose = 把头或一只手摆到某处。`roll` 是它绕自己的 `forward` 从直立位置逆时针倾斜的度数。

### 形状，以及 `vrflow model` 的输出。

bad-argument_lathe_short = 用这条轮廓，`lathe` 转不出形状
    .label = 需要两个不同的点，并且有大于零的半径
    .help = 每个点由半径和高度组成。例如一个杯子：`lathe([(0, 0), (0.3, 0), (0.4, 1)])`。
bad-argument_lathe_across = `lathe` 的轮廓不能越过中轴线
    .label = { $point } 的半径小于零
    .help = 每个点由半径和高度组成。只要写出轮廓的右半边，转一圈就得到其余部分。
bad-argument_extrude_short = 这条轮廓没有围出区域，`extrude` 无法填充
    .label = 需要三个不在同一直线上的点
    .help = 请按顺序列出各个顶点。例如一个楔子：`extrude([(0, 0), (1, 0), (0, 1)], 0.5)`。
bad-argument_extrude_crossing = 这个 `extrude` 的轮廓和自己交叉了
    .label = 请看从 { $point } 出发的那条边
    .help = 请像用笔沿着外沿描一圈那样，按顺序列出顶点。最后一个点会自动连回第一个点。
limit_outline = 这个 `{ $name }` 的轮廓超过了 { $most } 个点
    .label = 点太多了
    .help = 平缓的转折会自动画得圆滑，所以几十个点就能画出曲线。更精细的形状请用 `model`。
limit_outline_size = 这个 `{ $name }` 的大小会超过一百万千米
    .label = 太大了
    .help = 尺寸的单位是米。看看是不是有个数字变得太大了。

## `vrflow model`

help_model = 显示模型的动画片段、包围体和细节层级
help_model_file = glTF 或 OBJ 文件
help_model_json = 以 JSON 格式输出

model_odd_size = 它最长的一边有 { $length } 米。要让这一边变成 2 米，请写 `model("…", size: 2)`。
model_no_clips = 它没有动画片段。
model_clip = 动画片段
model_seconds = 时长（秒）
model_bounds = 包围体
model_size = 尺寸（米）
model_volume = 体积（立方米）
model_aligned = 轴对齐包围盒
model_sphere = 包围球
model_across = 直径 { $length }
model_covariance = 协方差包围盒
model_fitted = 贴合包围盒
model_level = 层级
model_triangles = 三角形数
model_error = 误差（米）
model_used = 何时使用
model_up_to = 宽度不超过 { $pixels } 像素时
model_larger = 更大时
model_always = 始终
model_never = 不使用：下一级同样精细

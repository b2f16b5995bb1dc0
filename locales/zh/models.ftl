### 场景用到的文件：模型和图片。

reading-file = 正在读取 { $path }

## 找不到的文件

missing-file_asset = 找不到文件 `{ $path }`
    .label = 没有这个文件
    .help = 请检查拼写和大小写。
missing-file_near = 找不到文件 `{ $name }`
    .label = 没有这个文件
    .help = 你是想写 `"{ $meant }"` 吗？我找的是 `{ $path }`。
missing-file_backslash = 路径 `{ $name }` 里有反斜杠
    .label = 文件夹之间要用 `/` 隔开
    .help = 请写 `"{ $meant }"`。在 Windows 上也是这样写。
missing-file_side = `{ $model }` 还需要文件 `{ $path }`，但找不到它
    .label = 这个模型缺了一部分
    .help = 请把那个文件和模型一起复制过来。也可以把模型连同贴图导出为 `.glb`，这样就只有一个文件。
missing-file_unread = 找不到文件 `{ $name }`
    .label = 为这个场景读入的文件里没有它
    .help = 请检查拼写。文件是在场景运行之前读入的，所以文件名必须写在场景里：可以是完整的名字，也可以像 `"step{"{"}n{"}"}.png"` 这样留出空位。如果文件是刚加的，请再保存一次场景。
missing-file_kind = 这里不能用 `{ $name }` 这样的文件
    .label = 扩展名不对
    .help = 这里的文件名要以这些扩展名之一结尾：{ $endings }。

## 不能用的文件

unreadable-file_large_asset = `{ $path }` 太大了
    .label = 超过了 1 GiB
    .help = 模型或图片最大 1 GiB。请另存一个简单些或小些的版本。
unreadable-file_large_model = 模型 `{ $model }` 太大了
    .label = 展开后会超过 1 GiB
    .help = 请减少三角形再导出，或者拆成几个模型。如果文件本身很小，它可能已经损坏。
unreadable-file_many_joints = 模型 `{ $model }` 的活动部件太多了
    .label = 关节超过了 65535 个
    .help = 请拆成几个模型导出，或者导出时不带动画。
unreadable-file_model = 模型 `{ $model }` 已损坏
    .label = { $cause }
    .help = 请重新导出或下载。
damage_cut = 它或它附带的文件不完整
damage_text = 它的内容不符合 glTF 格式
damage_reference = 它引用了一个不存在的部件
damage_lengths = 它的各组数据长度对不上
damage_numbers = 它里面有不合理的数字
damage_tree = 它的部件连成了圈，或者同时挂在两处
damage_picture = 它里面有张图片已损坏，或者不是 PNG 或 JPEG
damage_faces = 它一个面也没有，可能不完整
damage_line = 它的第 { $line } 行不完整或无法理解
unreadable-file_empty_model = 模型 `{ $model }` 里没有可以显示的东西
    .label = 这个模型是空的
    .help = 请重新导出。如果你的软件只导出选中的内容，请先选中要导出的物体。
unreadable-file_not_model = `{ $model }` 不是能读取的模型
    .label = 不是 glTF 或 OBJ
    .help = 模型文件以 `.glb`、`.gltf` 或 `.obj` 结尾。
unreadable-file_foreign_model = 无法读取 `{ $model }` 这样的 `.{ $ending }` 模型
    .label = 不是 glTF 或 OBJ
    .help = 请在制作它的软件里导出为 glTF（`.glb`）。也可以用免费的 Blender 打开或导入它，再选择“文件 > 导出 > glTF 2.0”。
unreadable-file_picture_model = `{ $model }` 是图片，不是模型
    .label = `model` 需要 `.glb`、`.gltf` 或 `.obj` 文件
    .help = 想显示图片，就给对象一个 `box(1, 1, 0.01)` 这样的形状，再把图片设为它的 `texture`。
unreadable-file_pointer = `{ $model }` 只是占位文件，真正的模型存放在 Git LFS 里
    .label = 模型本身还没有下载
    .help = 请运行 `git lfs pull`，或者单独下载这个文件。
unreadable-file_old_model = 模型 `{ $model }` 用的是旧格式 glTF 1
    .label = 只能读取 glTF 2.0
    .help = 请重新导出为 glTF 2.0。
unreadable-file_packed_model = 模型 `{ $model }` 用 { $method } 压缩过，无法解压
    .label = 需要 { $method }
    .help = 请关闭 { $method } 压缩后重新导出。在 Blender 里选择“文件 > 导出 > glTF 2.0”，不要勾选“数据 > 压缩”。
unreadable-file_packed_textures = 模型 `{ $model }` 里的图片是 { $format } 格式，无法读取
    .label = 需要 { $format }
    .help = 请改用 PNG 或 JPEG 图片重新导出。
unreadable-file_extension = 模型 `{ $model }` 需要 glTF 扩展 `{ $name }`，而 VRFlow 不支持它
    .label = 需要 `{ $name }`
    .help = 请关闭这个选项，重新导出为普通的 glTF 2.0。
unreadable-file_picture = 图片 `{ $path }` 已损坏
    .label = 它不完整或已损坏
    .help = 请重新保存或下载。
unreadable-file_not_picture = `{ $path }` 不是能读取的图片
    .label = 不是 PNG 或 JPEG
    .help = 请用图片编辑软件打开它，另存为 PNG 或 JPEG。只改扩展名是没用的。
unreadable-file_large_picture = 图片 `{ $path }` 太大了
    .label = { $size } 像素
    .help = 每条边最多 { $limit } 像素。请用图片编辑软件把它缩小。

## 动画片段

unknown-name_clip = 模型 `{ $file }` 里没有名叫 `{ $name }` 的动画片段
    .label = 没有这个动画片段
    .help = { $close ->
        [1] 你是想写 `"{ $near }"` 吗？它的动画片段有 { $clips }。
       *[other] 它的动画片段有 { $clips }。
    }
unknown-name_clip_none = 模型 `{ $file }` 里没有名叫 `{ $name }` 的动画片段
    .label = 这个模型不带任何动画片段
    .help = 请连同动画一起导出为 glTF。要移动整个对象，请用 `animate` 或 `move_to`。
unknown-name_clip_shape = `{ $object }` 没有模型，不能播放动画片段 `{ $name }`
    .label = 只有模型才有动画片段
    .help = 请给它加上 `shape: model("…")`。如果模型在子对象上，就让子对象来播放：`child.play("{ $name }")`。
bad-argument_clip_speed = 播放动画片段时，`speed` 不能是 0
    .label = 这样永远播不完
    .help = 请把 `speed` 设为大于零的数字；设为负数则会倒着播放。

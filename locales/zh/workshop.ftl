### 在画面里编辑。标签的地方很小，一个词为宜。`.tip` 在鼠标停在按钮上时显示。

## 空场景的窗口。

workshop_empty = 这个场景还是空的
workshop_empty_mouse = 点击这里或按 F12，用鼠标来搭建。
workshop_empty_text = 也可以直接写它的文件：每次保存都会显示在这里。
workshop_invitation = 从下面的模型库拖一个模型到这里，或把 glTF 文件拖进窗口。

## 顶部的工具栏。在 Mac 上，`Ctrl` 显示为 `Cmd`。

workshop_edit = 编辑
    .tip = 让场景停下，用鼠标修改。每次修改都会写进它的文件。
workshop_play = 播放
    .tip = 结束编辑，让场景继续（F9）
workshop_move = 移动
    .tip = 拖动箭头，或直接拖着对象沿地面移动（1）
workshop_turn = 旋转
    .tip = 拖动圆环（2）
workshop_scale = 缩放
    .tip = 拖动白色方块整体缩放，拖动彩色方块沿一个方向拉伸（3）
workshop_snap = 吸附
    .tip = 按固定的步长移动、旋转和缩放
workshop_step = 步长
workshop_metres = { $step } 米
workshop_degrees = { $step }°
workshop_times = { $step } 倍
workshop_frame = 聚焦
    .tip = 让选中的对象或整个场景充满画面（F）
workshop_duplicate = 复制
    .tip = 在选中的对象旁边放一个副本（Ctrl+D）
workshop_delete = 删除
    .tip = 把选中的对象从场景里删掉（Delete）
workshop_undo = 撤销
    .tip = 撤销上一次修改（Ctrl+Z）
workshop_redo = 重做
    .tip = 重做刚撤销的修改（Ctrl+Y）

## 画面。

workshop_keys = 拖动：环绕  ·  Shift+拖动：平移  ·  滚轮：远近  ·  右键拖动：环顾  ·  W A S D Q E：飞行
workshop_no_selection = 请先点击一个对象，把它选中。
workshop_lost = 按 F 来到 `{ $name }` 跟前。
workshop_flat_parent = 这个对象的上级的 `scale` 是 0，所以无法移动、旋转或缩放它。

## 模型库。

workshop_search = 搜索模型库
workshop_all = 全部
workshop_no_model = 没有这样的模型。你也可以把自己的 glTF 文件拖进窗口。
workshop_drag_it = { $name }：在它上面按住鼠标，拖进画面里。

## 拖进窗口的文件。

workshop_cannot_copy = 无法把 `{ $file }` 复制到 `{ $folder }`，所以场景没有改动：{ $cause }
workshop_copied = { $edit }它的文件已复制到场景旁边的 `models` 文件夹里。

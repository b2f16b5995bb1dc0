### 在检查器的面板里编辑值和状态。

## 供选择的列表

picker_search = 搜索
picker_type = 在下面选择，或者自己输入
picker_as_typed = 照你输入的写
picker_nothing = 没有符合的项。

## 值

fields_behavior = + 行为
    .tip = 让对象旋转、跟随、打开、被拿起，等等
fields_behaviors = 给 { $name } 加一个行为
fields_color = 颜色名，或 #rrggbb
fields_no_number = `{ $text }` 不是数字。请输入 `2` 或 `-0.5` 这样的数。
fields_no_color = `{ $text }` 不是颜色。请输入 `tomato` 这样的名字，或者 `#ff8800` 这样的色值。

## 状态图

sketch_add = + 状态
    .tip = 添加一个状态。对象从第一个状态开始。
sketch_no_states = { $name } 还没有自己的状态。用“+ 状态”添加两个，再从一个拖到另一个。
sketch_hint = 从一个状态拖到另一个，就能把它们连起来。点击状态可以添加动作或改名。
sketch_name = 新状态的名字
sketch_new_name = { $state } 的新名字
sketch_event = 什么时候从 { $from } 转到 { $to }？
sketch_step = 进入 { $state } 时
sketch_act = 添加动作
    .tip = 每次进入它时要做的事
sketch_rename = 改名
    .tip = 文件里提到它的地方会一起改
sketch_nest = 在里面添加状态
    .tip = 用来表示它的各个阶段

### 检视器，在场景的窗口里按 F12 打开。标签的空间很小，只用几个字。

## 顶栏。鼠标停在按钮上时显示 `.tip`。

inspector_pause = 暂停
    .tip = 让场景停在这一刻（F9）
inspector_go_on = 继续
    .tip = 让场景继续运行（F9）
inspector_go_on_here = 从这里继续
    .tip = 从这一刻重新往下运行，丢弃之后发生过的事（F9）
inspector_back = 后退一个节拍（F10）。按住 Shift 则后退一秒。
inspector_step = 前进一个节拍（F11）。按住 Shift 则前进一秒。
inspector_watch = 从这里起，回看发生过的事
inspector_timeline = 拖动可以回到过去。红色标记是错误，黄色标记是修改和重新开始。
inspector_too_large = 这个场景太大，无法回到过去
inspector_now = { $seconds } 秒 · 第 { $tick } 个节拍
inspector_ago = { $seconds } 秒前 · 第 { $tick } 个节拍
inspector_select = 选取
    .tip = 下一次在画面里点击，会选中一个对象。场景暂停时，每次点击都是选取。
inspector_bounds = 包围盒
    .tip = 给最近的一批对象画出包围盒
inspector_levels = 细节层级
    .tip = 用颜色标出每个对象的细节层级
inspector_close = 关闭检视器并继续运行（F12）
inspector_paused = 已暂停
inspector_past = 已回到过去
inspector_watching = 正在回看
recording_rewound = 场景要从更早的时刻继续，所以录制到第 { $tick } 个节拍为止。

## 对象和它们的值

inspector_objects = 对象
inspector_search = 名字、种类或状态
inspector_no_match = 没有对象符合这个名字、种类或状态。
inspector_gone = 选中的对象在这一刻不存在。
inspector_variables = 变量
inspector_properties = 属性
inspector_all_properties = 全部
    .tip = 没有设置过的属性也显示出来
inspector_items = { $count } 项

## 状态图

inspector_states = 状态
inspector_no_states = { $name } 没有状态。
inspector_many_states = 状态太多，画不下。
inspector_age = { $seconds } 秒前
inspector_fit = 全图
    .tip = 显示整张状态图。拖动可以平移，滚轮可以缩放。

## 事件。起因显示在事件旁边的一列里。

inspector_events = 事件
inspector_only_selected = 只看选中的
    .tip = 只显示选中的对象收到、发出的事件和做过的事
inspector_no_events = 最近什么也没有发生。
inspector_column_time = 时间
inspector_column_object = 对象
inspector_column_what = 内容
inspector_column_cause = 起因
inspector_column_place = 所在行
inspector_everyone = 所有对象
inspector_sent_by = { $object }：{ $handler }
inspector_from_player = 玩家
inspector_from_physics = 物理
inspector_from_state = 状态已完成
inspector_from_save = 修改场景
inspector_from_peer = 网络
inspector_reloaded = 场景被修改了
inspector_restarted = 场景重新开始了
inspector_unheard = 没有响应接走这个事件。
inspector_go_there = 点击可以回到这一刻。

## 输入

inspector_input = 输入
inspector_no_actions = 现在没有生效的 `input`。
inspector_column_action = 输入动作
inspector_column_value = 值
inspector_column_bindings = 键位

## 耗时

inspector_times = 耗时
inspector_frame = 每帧
    .tip = 从一帧画面到下一帧的时间，包括检视器自己所用的时间
inspector_tick = 每个节拍
    .tip = 计算场景的一个节拍所用的时间
inspector_latency = 输入延迟
    .tip = 从按键、点击或手柄操作，到画面上显示出结果的时间
inspector_milliseconds = { $usual } 毫秒
inspector_worst = 最慢 { $worst } 毫秒
inspector_drawn = { $calls } 次绘制 · { $triangles } 个三角形 · { $culled } 个在视野外 · 历史记录 { $megabytes } MB
inspector_high = 高 { $count }
inspector_medium = 中 { $count }
inspector_low = 低 { $count }

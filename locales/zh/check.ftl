### 文件含义上的错误：名字、类型和效果。
###
### 读者没有学过编程。像老师那样说话：先说哪里不对，再说怎么改。用全角标点；代码保持 ASCII，放在反引号里，
### 两边与汉字之间留一个空格。整个目录中，每个概念只用一个词：
###
###   scene 场景        object 对象         kind 种类          behavior 行为        state 状态
###   machine 状态机    event 事件          handler 响应       listener 监听        step 步骤
###   block 代码块      action 动作         function 函数      variable 变量        property 属性
###   declare 声明      starting value 初始值                  type 类型            text 文本
###   list 列表         item 项             index 序号         record 记录          enum 枚举
###   vector 向量       shape 形状          body 物理体        clip 动画片段        tick 节拍
###   UI 界面           widget 界面元素     input action 输入动作                   binding 绑定
###   control 键位      button 按键（设备上）、按钮（界面上）  modifier 修饰        pad 手柄
###   headset 头显      player 玩家         peer 联机方        recording 录制文件   code 错误代号
###   spawn 生成        destroy 销毁        send 发送          broadcast 广播       chance 随机
###   ( ) 圆括号        [ ] 方括号          { } 花括号
###
### `$close` 为 1 时，`$near` 是与未知名字相近的已知名字。

## 文件

missing-file = 找不到文件 `{ $name }`
    .label = 没有这个文件
    .help = 我找的是 `{ $path }`。路径要从写这一行的文件所在的文件夹算起。请检查拼写和大小写。
missing-file_main = 找不到文件 `{ $path }`
    .help = 请检查文件名有没有写错、当前所在的文件夹对不对，以及编辑器有没有在文件名后面多加 `.txt`。
missing-file_main_ending = 找不到文件 `{ $path }`
    .help = 请写出完整的文件名：`{ $path }.vrflow`。
missing-file_ending = 找不到文件 `{ $name }`
    .label = 少了扩展名
    .help = 请写出完整的文件名：`"{ $name }.vrflow"`。
missing-file_module = 没有名叫 `{ $name }` 的模块
    .label = 标准库 `std` 里没有它
    .help = 现有的模块是 { $known }。要使用自己的文件，请把路径放在引号里：`use "parts/door.vrflow"`。
missing-file_unquoted = 文件名要加引号
    .label = 标准库 `std` 里没有它
    .help = 要使用自己的文件，请写 `use "{ $name }.vrflow"`。
unreadable-file = 无法读取 `{ $path }`
    .label = { $cause }
    .help = 请确认它是文件而不是文件夹，并且你有权限打开它。系统给出的原因：{ $cause }。
unreadable-file_large = `{ $path }` 太大了
    .label = 超过了 { $limit } MiB
    .help = 一个场景文件最大 { $limit } MiB。请把它拆成几个文件，再用 `use` 连起来。
unreadable-file_encoding = `{ $path }` 不是用 UTF-8 编码保存的
    .label = 这个字符读不出来
    .help = 它可能被存成了 GBK（记事本里叫 ANSI）。请在编辑器里打开它，选择“另存为”，把编码改成 UTF-8。

## 名字

unknown-name = 不认识 `{ $name }` 这个名字
    .label = 没有东西叫这个名字
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 如果它是变量，请先声明：`var { $name } = 0`。如果它是一段文本，请加上引号：`"{ $name }"`。
    }
unknown-name_assigned = 还没有名叫 `{ $name }` 的变量
    .label = 没有东西叫这个名字
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 请先声明它，并给出初始值：`var { $name } = 0`。写在文件最外层，就到处都能用。
    }
unknown-name_word = 不认识 `{ $name }` 这个名字
    .label = 这里需要文本
    .help = 文本要放在引号里：`"{ $name }"`。
unknown-name_color = 不认识 `{ $name }` 这种颜色
    .label = 这不是颜色的名字
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 请用英文的颜色名，如 `red`（红）、`gold`（金）、`skyblue`（天蓝），或者用 `#ff8800` 这样的色号。
    }
unknown-name_choice = 这里不能选 `{ $name }`
    .label = 没有这个选项
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 可以选 { $values }。
    }
unknown-name_elsewhere = `{ $name }` 是属于 `{ $owner }` 的
    .label = 在这里不能直接用
    .help = 请写明它是谁的：`{ $owner }.{ $name }`。
    .declared = 它是在这里声明的
unknown-name_kind = 只有 `{ $kind }` 才有 `{ $name }`
    .label = 这里不是 `{ $kind }`
    .help = 请写明是哪一个 `{ $kind }`：在 `{ $name }` 前面加上那个对象的名字和一个点。
    .declared = 它是在这里声明的
unknown-name_in-state = `{ $name }` 只存在于状态 `{ $state }` 里面
    .label = 这里在 `{ $state }` 外面
    .help = 想在这里也能用，就把它的声明移到 `{ $state }` 外面。
    .declared = 它是在这里声明的
unknown-name_file = `{ $name }` 是在另一个文件里声明的
    .label = 这个文件还不认识它
    .help = 请在本文件开头加一行 `use`，引入 `{ $file }`。如果已经用 `as` 给它起了名字，就在 `{ $name }` 前面加上那个名字和一个点。
    .declared = 它是在这里声明的
unknown-name_ended = 到这里，`{ $name }` 已经不存在了
    .label = 它所在的代码块已经结束
    .help = 名字只在声明它的代码块里有效，到 `{"}"}` 为止。想在这里用它，就在那个代码块之前用 `var` 声明。
    .declared = 它是在这里声明的
unknown-name_shape = 不认识 `{ $name }` 这种形状
    .label = 这里需要形状
    .help = 可以写 `box(1, 1, 1)`、`sphere(0.5)` 或 `model("fox.glb")` 等。
unknown-name_state = 状态不是存在变量里的
    .label = 没有可以读取或修改的 `state`
    .help = 要判断状态，写 `door is open`。要切换状态，在那个对象的响应里写 `-> open`。
unknown-name_key = 不认识 `{ $name }` 这个名字
    .label = 没有东西叫这个名字
    .help = 如果指的是键盘上的键，请写 `key.{ $name }`。
unknown-name_it = 这里不能用 `it`
    .label = 这里没有在监听别的对象
    .help = `it` 指被监听到的那个对象，如 `on Coin.click {"{"} destroy it {"}"}`。对象称呼自己要用 `self`。
unknown-name_group = VRFlow 里没有 `{ $name }`
    .label = 这是其他工具里的写法
    .help = { $group ->
        [input] 直接问按键就行：按住期间一直做，写 `if key.w.down {"{"} … {"}"}`；按下时做一次，写 `on key.w.pressed {"{"} … {"}"}`。
        [transform] 对象本身就有 `position`、`rotation` 和 `scale`，直接写 `position.x += 1` 即可。
        [time] `time` 是从开始到现在的秒数，`dt` 是从上一个节拍到现在的秒数。
        [color] 直接写颜色名，如 `red`，或者写 `#ff8800` 这样的色号。
        [print] 要在终端里输出一行字，请用 `print(…)`。
       *[maths] 直接写名字就行：`sqrt(2)`、`sin(30)`、`pi`。
    }
unknown-name_frame = 场景是按节拍（tick）推进的
    .label = 这不是一段时间
    .help = 请写 `every tick`。不管画面刷新得多快，每秒都是 60 个节拍。
unknown-name_period = `every` 后面要写一段时间
    .label = 这不是一段时间
    .help = 请写 `every { $meant }`。
unknown-member = `{ $of }` 里没有 `{ $name }`
    .label = `{ $of }` 没有这一项
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 想给它添加这样一个变量，就在它里面写 `var { $name } = …`。
    }
unknown-member_narrow = `{ $of }` 不一定有 `{ $name }`
    .label = 只有 `{ $kind }` 才有这一项
    .help = 请先判断：`if { $of } is { $kind } {"{"} … {"}"}`，这对 `let`、参数和 `it` 都有效。也可以在声明 `{ $of }` 时把类型写成 `{ $kind }`。
unknown-member_direction = 对象本身没有 `{ $name }`
    .label = 是什么的 `{ $name }`？
    .help = 如果指的是位置，请写 `{ $of }.position.{ $name }`。`rotation` 和 `scale` 也是这样用。
unknown-member_value = `{ $of }` 里没有 `{ $name }`
    .label = 点的前面是{ $type }
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 它有 { $known }。
    }
unknown-member_plain = `{ $of }` 里没有 `{ $name }`
    .label = 点的前面是{ $type }
    .help = 只有对象、记录、向量和颜色后面才能加点。
unknown-member_function = `{ $name }` 不能写在点的后面
    .label = 值要放在它的圆括号里
    .help = 请写 `{ $call }`。
unknown-member_button = 按键没有 `{ $name }` 这一项
    .label = `{ $of }` 是按键
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 可以用 `{ $of }.down`（正按着）、`{ $of }.pressed`（刚按下）、`{ $of }.released`（刚松开）或 `{ $of }.state`。
    }
unknown-member_module = `{ $of }` 里没有 `{ $name }`
    .label = `{ $of }` 没有这一项
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 请检查拼写。
    }
unknown-member_hidden = 这里的 `{ $device }` 是你自己起的名字，不是设备
    .label = 你的 `{ $device }` 没有 `{ $name }`
    .help = 请写 `builtin.{ $device }.{ $name }`，或者给你的 `{ $device }` 换个名字。
unknown-control = `{ $device }` 上没有名叫 `{ $name }` 的键位
    .label = 没有这个键位
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 它有 { $known }。
    }
unknown-control_key = 键盘上没有名叫 `{ $name }` 的键
    .label = 没有这个键
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 键的名字是这样的：`a`、`digit1`、`f1`、`space`、`enter`、`escape`、`up`、`shift` 等。
    }
unknown-function = 没有名叫 `{ $name }` 的函数或动作
    .label = 找不到要执行的东西
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 请检查拼写。要自己定义一个，写 `action { $name }() {"{"} … {"}"}`；如果它是用来算出一个值的，就用 `fn`。
    }
unknown-function_member = `{ $of }` 没有名叫 `{ $name }` 的函数或动作
    .label = 找不到要执行的东西
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 请检查拼写，并确认它是在 `{ $of }` 里声明的。
    }
has_routines = 它有这些：{ $names }。
unknown-function_visible = 没有名叫 `{ $name }` 的函数或动作
    .label = 这件事要靠修改属性来做
    .help = 隐藏对象写 `visible = false`，显示对象写 `visible = true`。
unknown-function_motion = 没有名叫 `{ $name }` 的函数或动作
    .label = 找不到要执行的东西
    .help = 可以直接修改属性（`position.x += 1`），让它平滑变化（`animate rotation.y to 90 over 1s`），或者用 `move_to`、`turn_to`。
unknown-function_text = 没有名叫 `{ $name }` 的函数或动作
    .label = 找不到要执行的东西
    .help = 要把值变成文本，就在引号里用花括号把它括起来：`"{"{"}score{"}"}"`。
unknown-function_if = 没有名叫 `{ $name }` 的函数
    .label = 二选一要写成一句话
    .help = 请这样写：`if mark >= 50 then "及格" else "不及格"`。
unknown-function_range = 没有名叫 `{ $name }` 的函数
    .label = 数数要用两个点
    .help = `1..10` 从 1 数到 10，`0..<10` 从 0 数到 9。要逐项处理列表，写 `for item in items`。
unknown-function_average = 没有名叫 `{ $name }` 的函数
    .label = 这要分两步来算
    .help = 请写 `sum(items) / count(items)`。
unknown-function_lifetime = 没有名叫 `{ $name }` 的动作
    .label = VRFlow 有自己的说法
    .help = `spawn Coin()` 生成某个种类的对象。`destroy coin` 销毁一个对象，`destroy self` 销毁自己。
unknown-function_list = 不能用 `{ $name }` 来修改列表
    .label = 列表没有这种操作
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 修改列表可以用 `add`、`insert`、`remove`、`remove_at` 和 `clear`。查看列表可以用 `item in items`、`count(items)` 或 `sorted(items)`。
    }
unknown-function_edit = `{ $name }` 需要知道改哪个列表
    .label = 没有写出列表
    .help = 请把列表写在前面：`items.{ $name }(…)`。
unknown-function_widget = 没有名叫 `{ $name }` 的界面元素
    .label = 没有这种界面元素
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 界面元素有 { $known }。
    }
unknown-function_block = 看不懂 `{ $name } {"{"} … {"}"}` 要做什么
    .label = 它后面不能跟代码块
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 要执行动作，写 `{ $name }()` 就行，不带代码块。
    }
unknown-type = 不认识 `{ $name }` 这种类型
    .label = 没有这种类型
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 常用的类型有 `number`（数字）、`bool`（真假值）、`text`（文本）、`vec3`（三维向量）、`color`（颜色）和 `object`（对象）。你自己声明的种类、枚举和记录也都是类型。
    }
unknown-type_kind = 没有名叫 `{ $name }` 的种类或行为
    .label = 还没有声明
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 请在文件最外层声明它：`kind { $name } {"{"} … {"}"}` 或 `behavior { $name } {"{"} … {"}"}`。
    }
unknown-type_unused = `{ $name }` 来自 `{ $module }`，但这个文件还没有引入它
    .label = 这里还不认识它
    .help = 请在文件开头写 `use { $module }`。
unknown-type_object = `{ $name }` 是一个具体的对象，不是种类
    .label = 这里需要种类
    .help = 想做出几个相似的对象，就把它们的共同点写进一个 `kind`，再在这里写它的名字。
unknown-type_shape = `{ $name }` 是形状，不是种类
    .label = 这里需要种类
    .help = 形状要写在对象的花括号里：`{"{"} shape: { $name }(…) {"}"}`。
unknown-state = 没有名叫 `{ $name }` 的状态
    .label = 没有这个状态
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 请把它加在其他状态旁边：`state { $name } {"{"} … {"}"}`。
    }
unknown-state_inside = `{ $outer }` 里没有名叫 `{ $name }` 的状态
    .label = 它不在 `{ $outer }` 里面
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 请在那里加上它：`state { $name } {"{"} … {"}"}`。
    }
unknown-state_nested = 状态 `{ $name }` 在另一个状态里面
    .label = 从这里直接找不到它
    .help = 请一层层写出来：`{ $path }`。
unknown-state_is = `{ $of }` 没有名叫 `{ $name }` 的状态
    .label = 它既不是状态，也不是种类
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] `is` 后面要写这个对象的状态，或者种类、行为。{ $count ->
            [0] 这个对象没有自己的状态。
           *[other] 它的状态有 { $known }。
        }
    }
unknown-state_member = `{ $name }` 是 `{ $of }` 的一个值，不是状态
    .label = `is` 只用来判断状态和种类
    .help = 请用点来读取它：`{ $of }.{ $name }`。
unknown-event = 没有名叫 `{ $name }` 的事件
    .label = 没有这个事件
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 内置的事件有 `click`（点击）、`hover`（指向）、`contact`（碰到）等。自己的事件要在文件最外层声明：`event { $name }`。
    }
unknown-event_button = 请写明 `{ $name }` 是被按下还是被松开
    .label = 这是按键，不是事件
    .help = 按下写 `{ $name }.pressed`，松开写 `{ $name }.released`。
unknown-event_edge = 按键只有按下（`pressed`）和松开（`released`）两种事件
    .label = 按键没有这种事件
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 请写 `{ $of }.pressed` 或 `{ $of }.released`。想在按住期间一直做某件事，写 `every tick {"{"} if { $of }.down {"{"} … {"}"} {"}"}`。
    }
unknown-event_which = 请写明是哪个按键 `{ $name }`
    .label = 没有写出按键
    .help = 例如 `key.space.{ $name }`。如果指的是点击这个对象，请写 `click`。
unknown-event_key = 没有名叫 `{ $name }` 的事件
    .label = 没有这个事件
    .help = 如果指的是按键，请写 `key.{ $name }.pressed`。如果是你自己的事件，请在文件最外层声明：`event { $name }`。
unknown-event_moment = 没有名叫 `{ $name }` 的事件
    .label = 没有这个事件
    .help = `enter {"{"} … {"}"}` 在开始时执行，`every tick {"{"} … {"}"}` 一直执行，`exit {"{"} … {"}"}` 在结束时执行。它们前面都不加 `on`。
unknown-event_value = `{ $name }` 不是事件
    .label = 这是变量或对象
    .help = 要对值的变化做出反应，请用 `when` 或 `wait until`。要监听某个对象的事件，请把两者都写上：`door.click`。
unknown-event_dotted = 发送事件时，只写事件的名字
    .label = 这里多了一个点
    .help = 要把它发给某个对象，写 `send { $name } to { $of }`。
unknown-setting = `{ $owner }` 没有 `{ $name }` 可以设置
    .label = 没有属性或变量叫这个名字
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 属性名都是英文，如 `shape`（形状）、`color`（颜色）、`position`（位置）。想要一个新变量，请声明它：`var { $name } = …`。
    }
unknown-setting_colon = 这个对象没有 `{ $name }` 可以设置
    .label = 它只是名叫 `{ $kind }`，并不是这个种类
    .help = 种类要写在冒号后面：`object: { $kind }`，带名字时写 `object 我的: { $kind }`。
unknown-setting_model = 对象没有 `{ $name }` 可以设置
    .label = 模型也是一种形状
    .help = 请这样写：`shape: model("fox.glb")`。
unknown-setting_words = 对象没有 `{ $name }` 可以设置
    .label = 文字要用 `label` 来显示
    .help = 要在这个对象上显示文字，就在它里面写 `panel {"{"} label("你好") {"}"}`。如果只想把文字存起来，写 `var { $name } = …`。
unknown-setting_direction = 对象没有 `{ $name }` 可以设置
    .label = 这只是 `position` 的一部分
    .help = 请把 x（向右）、y（向上）、z（朝向你）一起写出来：`position: (2, 0, 0)`。
unknown-setting_size = 对象没有 `{ $name }` 可以设置
    .label = 尺寸是形状的一部分
    .help = 尺寸以米为单位，写在形状的圆括号里：`box(宽, 高, 深)` 或 `sphere(半径)`。如果这是你自己的变量，写 `var { $name } = …`。
unknown-setting_kind = 只有 `{ $kind }` 才有 `{ $name }`
    .label = 这里不是 `{ $kind }`
    .help = 请在这个种类的对象里设置它：`object: { $kind } {"{"} { $name }: … {"}"}`。
unknown-setting_outer = `{ $name }` 是属于 `{ $owner }` 的
    .label = 这样写是在设置这个对象自己的 `{ $name }`，可它没有
    .help = { $in_state ->
        [1] 请写明它是谁的：`{ $owner }.{ $name }: …`。
       *[other] 请到 `{ $owner }` 里面设置（如果是场景的，就写在文件最外层），或者写 `enter {"{"} { $name } = … {"}"}`。
    }
duplicate-name = `{ $name }` 声明了两次
    .label = 这是第二次
    .help = 请给其中一个换个名字，或者删掉它。如果只是想修改变量，就不要写 `var`：`{ $name } = …`。
    .first = 这是第一次
duplicate-name_setting = `{ $name }` 设置了两次
    .label = 这里又设置了一次
    .help = 只保留一个。想在之后改变它，可以用状态，或者在响应里用 `=`。
    .first = 第一次在这里
duplicate-name_behavior = `{ $name }` 添加了两次
    .label = 这里又添加了一次
    .help = 同一个行为，每个对象只能有一份。请删掉其中一个。
    .first = 第一次在这里
reserved-state = 状态不能叫 `back`
    .label = 这个词另有用途
    .help = `-> back` 表示回到上一个状态。请换个名字，比如 `returning`。
ambiguous-name_property = `{ $name }` 在这里可能有两种意思
    .label = 是对象的属性，还是那个变量？
    .help = 指这个对象的属性，写 `self.{ $name }`；指那个变量，写 `{ $outer }.{ $name }`。也可以给变量换个名字。
    .variable = 变量在这里
ambiguous-name_inner-property = `{ $name }` 在这里可能有两种意思
    .label = 是对象的属性，还是那个变量？
    .help = 指这个对象的属性，写 `self.{ $name }`。想在这里用那个变量，就给它换个名字。
    .variable = 变量在这里
ambiguous-name_parts = `{ $first }` 和 `{ $second }` 都有 `{ $name }`
    .label = 是哪一个？
    .help = 请写明是 `{ $first }.{ $name }` 还是 `{ $second }.{ $name }`。
ambiguous-name_files = 有两个文件都声明了 `{ $name }`
    .label = 是哪一个？
    .help = `{ $first }` 和 `{ $second }` 里都有它。请给其中一个改名；或者用 `use "…" as parts` 给文件起个名字，再写 `parts.{ $name }`。
ambiguous-name_states = 有两个状态里都有名叫 `{ $name }` 的对象
    .label = 是哪一个？
    .help = 要在状态外面用到它们，就得给它们起不同的名字。
    .one = 一个在这里
    .another = 另一个在这里
ambiguous-name_target = 有两个状态机里都有名叫 `{ $name }` 的状态
    .label = 是哪一个？
    .help = 请写明是 `{ $first }` 还是 `{ $second }`。
ambiguous-name_choice = 不止一个枚举里有 `{ $name }` 这个值
    .label = 是哪一个？
    .help = 请从这些写法中选一个：{ $ways }。

## 不是值，或者不能执行

not-a-value_button = 请写明想知道 `{ $name }` 的什么情况
    .label = 这是按键
    .help = `{ $name }.down` 表示正按着，`{ $name }.pressed` 表示刚按下，`{ $name }.released` 表示刚松开。
not-a-value_action = 动作不会给出值
    .label = 它只做事，没有结果
    .help = 请把它单独写成一行。要算出一个值，请用 `fn`。
not-a-value_function = `{ $name }` 后面要加圆括号
    .label = 只写名字，它是不会执行的
    .help = 请写 `{ $name }()`，把它需要的值放在圆括号里。
not-a-value_shape = `{ $name }` 后面要加圆括号，并在里面写出具体内容
    .label = 请写 `{ $name }({ $needed })`
    .help = 把你要的数值填在圆括号里，如 `sphere(0.5)` 或 `box(1, 2, 1)`。尺寸的单位是米。
not-a-value_when = 事件前面要用 `on`，不用 `when`
    .label = 请写 `on { $event }`
    .help = `on` 用于发生了某件事，`when` 用于某个条件变得成立，如 `when lives == 0`。
not-a-value_state = `{ $name }` 是状态，不是值
    .label = 这里需要一个值
    .help = 要判断是否处于这个状态，写 `{ $subject } is { $name }`。要切换过去，写 `-> { $name }`。
not-a-value_event = `{ $name }` 是事件，不是值
    .label = 这里需要一个值
    .help = 用 `on { $name }` 响应它，用 `wait for { $name }` 等待它，用 `send { $name }` 发送它。
not-a-value_kind = `{ $name }` 是种类或行为，不是某一个对象
    .label = 是哪一个对象？
    .help = 请指明一个对象。`all({ $name })` 列出全部，`nearest({ $name })` 找出最近的，`spawn` 生成一个新的，`other is { $name }` 判断某个对象是不是这一类。
not-a-value_enum = `{ $name }` 是枚举本身，不是其中的某个值
    .label = 是哪一个值？
    .help = 可以选 { $values }。
not-a-value_record = `{ $name }` 是一种记录类型，不是值
    .label = 这里需要一个值
    .help = 用 `{ $name }(…)` 可以创建一条记录。
not-a-value_group = `{ $name }` 后面还少了内容
    .label = 还没写完整
    .help = 请加上一个点和名字，如 `key.space` 或 `xr.left.trigger`。
not-callable = `{ $name }` 不能执行
    .label = 这是一个值，不是函数或动作
    .help = 请去掉圆括号。要修改变量或属性，写 `=` 和新的值。要取列表中的一项，写 `items[0]`。
not-callable_kind = `{ $name }` 是种类或行为
    .label = 它不能执行
    .help = 要生成这个种类的对象，写 `spawn { $name }(…)`。
not-callable_event = `{ $name }` 是事件
    .label = 它不能执行
    .help = 请写 `send { $name }`；要让所有对象都收到，写 `broadcast { $name }`。
not-callable_state = `{ $name }` 是状态
    .label = 它不能执行
    .help = 要切换到这个状态，写 `-> { $name }`。
not-callable_message = `{ $of }` 没有名叫 `{ $name }` 的动作
    .label = 这是事件或状态
    .help = 对象靠事件得到通知，再自己切换状态。请写 `send … to { $of }`，并在 `{ $of }` 里用 `on …` 响应这个事件。
not-callable_click = 在测试里，要点击的对象写在圆括号中
    .label = 请写 `click({ $of })`
    .help = 是测试在代替玩家点击它。
not-callable_vector = 向量前面不用写名字
    .label = 去掉这个
    .help = 直接把数字写在圆括号里：`(1, 2, 3)`。
no-place_property = 场景本身没有 `{ $name }`
    .label = 只有对象才有这一项
    .help = 请写明它是谁的，如 `cube.{ $name }`，或者把这部分移到某个 `object` 里面。
no-place_setting = 场景本身没有 `{ $name }`
    .label = 只有对象才有这一项
    .help = 请把它写在对象里面：`object cube {"{"} { $name }: … {"}"}`。
no-place_action = 场景本身不能使用 `{ $name }`
    .label = 只有对象才可以
    .help = 请写明是哪个对象，如 `cube.{ $name }(…)`，或者把这部分移到某个 `object` 里面。
no-place_destroy = 场景不能被销毁
    .label = 这是整个场景
    .help = 请写出要销毁的对象。要结束程序，写 `quit()`。

## 类型

wrong-type = 这里需要{ $wanted }
    .label = 这是{ $found }
wrong-type_quoted = 这里需要{ $wanted }
    .label = 加了引号就成了文本
    .help = 请去掉引号：`{ $inside }`。
wrong-type_show = 这里需要文本
    .label = 这是{ $found }
    .help = 要把它当作文本显示，写 `{ $mended }`。
wrong-type_number-as-test = 这里需要一个能判断真假的条件
    .label = 这是数字
    .help = 请拿它做个比较：`{ $text } > 0`。
wrong-type_object-as-test = 这里需要一个能判断真假的条件
    .label = 这是{ $found }
    .help = 要判断它是否存在，写 `{ $text } != none`。要判断它的状态，写 `{ $text } is …`。
wrong-type_test = 这里需要一个能判断真假的条件
    .label = 这是{ $found }
    .help = 请写 `true`、`false` 或一个比较。`and` 和 `or` 的两边都要写完整：`n == 1 or n == 2`。
wrong-type_vec3 = 这里需要三维向量，如 `(1, 2, 3)`
    .label = 这是{ $found }
    .help = 请在圆括号里写三个数字，依次是 x（向右）、y（向上）、z（朝向你）。
wrong-type_long-vector = 向量只能有两个或三个数字
    .label = 这里有 { $count } 个
    .help = 列表要用方括号：`[1, 2, 3, 4]`。颜色要用 `rgb(…)`。
wrong-type_place = 这里需要三维向量，如 `(1, 2, 3)`
    .label = 这是{ $found }
    .help = 如果指的是它的位置，请写 `{ $text }.position`。
wrong-type_color = 这里需要颜色
    .label = 这是{ $found }
    .help = 可以写颜色名（如 `red`）、色号（如 `#ff8800`），或者 `rgb(1, 0.5, 0)`。
wrong-type_shape = 这里需要形状
    .label = 这是{ $found }
    .help = 可以写 `box(1, 1, 1)`、`sphere(0.5)` 或 `model("fox.glb")` 等。
wrong-type_choice = 这里需要{ $wanted }
    .label = 这是{ $found }
    .help = 可以选 { $values }。
wrong-type_item = 这里需要{ $wanted }
    .label = 这是{ $found }
    .help = 给它加上方括号，就成了只有一项的列表：`[{ $text }]`。
wrong-type_narrow = 这里需要{ $wanted }
    .label = 这也可能是别的对象
    .help = 请先判断：`if { $text } is { $kind } {"{"} … {"}"}`，这对 `let`、参数和 `it` 都有效。
wrong-type_one-object = 这里只能放{ $wanted }
    .label = 这是{ $found }
    .help = 想让变量也能存放别的对象，就在声明时写出类型：`var chosen: { $shared } = …`。
wrong-type_none = 这里需要{ $wanted }
    .label = `none` 只能表示“没有对象”或“没有形状”
wrong-type_empty-list = 这里需要{ $wanted }
    .label = 这是空列表
wrong-type_mixed = 这些值的类型必须相同
    .label = 这是{ $found }
    .help = 列表中的每一项都要是同一种类型，`if … then … else` 的两个结果也一样。
    .other = 这是{ $wanted }
wrong-type_index = 只有列表才能按序号取值
    .label = 这是{ $found }
    .help = 取文本的一部分，用 `slice`。取向量的一部分，用 `.x`、`.y` 或 `.z`。
wrong-type_decimals = 只有数字才能指定小数位数
    .label = 这是{ $found }
    .help = 请去掉 `:` 和它后面的数字。
wrong-type_for = `for` 需要一个列表，才能逐项处理
    .label = 这是{ $found }
    .help = 要数数，写 `1..10`。
wrong-type_for-kind = `for` 需要一个列表，才能逐项处理
    .label = 这是种类或行为
    .help = 写 `all({ $text })` 就能得到这一类的所有对象。
wrong-type_wait = `wait` 后面要写一段时间
    .label = 这是一个条件
    .help = 要等到条件成立，写 `wait until`。
wrong-type_listener = 只有对象才有事件
    .label = 这是{ $found }
    .help = 要对值的变化做出反应，请用 `when` 或 `wait until`。
wrong-type_capture = `{ $name }` 不可能是{ $wanted }
    .label = 事件在这里给出的是{ $found }
    .help = 请去掉类型。只有想挑出某个种类的对象时，才需要写它。
wrong-type_button = 这里需要按键
    .label = 这是{ $found }
    .help = 请写输入动作的名字，或 `key.space` 这样的键位，不加引号，后面也不加别的。
wrong-type_stick = `{ $name }` 不是按键
    .label = 它有两个方向
    .help = 请把它当作二维向量来读，如 `{ $name }.x`。要对它做出反应，写 `when { $name }.x > 0.5`。
wrong-type_analogue = `{ $name }` 不是按键
    .label = 这是数字
    .help = 请拿它做个比较，如 `{ $name } > 0.5`。也可以在声明时，在名字后面加上 `: button`。
wrong-type_stored = `stored var` 不能存放对象
    .label = `{ $name }` 里会有对象
    .help = 程序一结束，对象就不存在了。请改存名字或数字。
unclear-type_none = 看不出这里以后要存放什么
    .label = `none` 看不出类型
    .help = 请写出类型：`var target: object = none`。
unclear-type_list = 看不出这个列表要存放什么
    .label = 是什么的列表？
    .help = 请写出类型：`var names: [text] = []`。
wrong-operator = 这两个值之间不能用 `{ $symbol }`
    .label = 左边是{ $left }，右边是{ $right }
    .help = 做算术时，两边都要是数字。用 `<` 和 `>` 比较时，两边要同为数字或同为文本。
wrong-operator_vector = 这两个值之间不能用 `{ $symbol }`
    .label = 左边是{ $left }，右边是{ $right }
    .help = 维数相同的向量可以相加减，向量也可以乘以或除以一个数字。只想算一个方向，就用 `.x`、`.y` 或 `.z`。
wrong-operator_join = `+` 只能把文本和文本连起来
    .label = 左边是{ $left }，右边是{ $right }
    .help = 要在文本里显示一个值，就用花括号把它括起来：`{ $mended }`。
wrong-operator_item = `+` 只能把列表和列表连起来
    .label = 左边是{ $left }，右边是{ $right }
    .help = 要添加一项，写 `items.add(item)`。
wrong-operator_compare = 这两个值永远不会相等
    .label = 左边是{ $left }，右边是{ $right }
    .help = `{ $symbol }` 两边的类型必须相同。
wrong-operator_in = 这两个值之间不能用 `{ $symbol }`
    .label = 左边是{ $left }，右边是{ $right }
    .help = `in` 用来在列表里找同类型的一项，或者在文本里找一段文本。
wrong-operator_negate = 只有数字和向量才能加负号
    .label = 这是{ $found }
    .help = 要把条件反过来，请用 `not`。
wrong-operator_is = `is` 是用来判断对象的状态或种类的
    .label = 这里是在比较两个值
    .help = 请改用 `{ $symbol }`。

## 种类和行为

wrong-part_kind = `{ $name }` 是种类，不是行为
    .label = `with` 是用来添加行为的
    .help = 种类要写在冒号后面：`object boss: { $name }`。
wrong-part_behavior = `{ $name }` 是行为，不是种类
    .label = 这里需要种类
    .help = 要添加行为，就在对象或种类里面写 `with { $name }`。
wrong-part_value = `{ $name }` 既不是种类，也不是行为
    .label = 这是值的类型
    .help = 想要这种类型的变量，请用 `var`。想设置对象的形状或颜色，就在它里面写 `shape: …` 或 `color: …`。
wrong-part_required = `{ $name }` 只能用在 `{ $needed }` 上
    .label = 这不是 `{ $needed }`
    .help = 请在这个对象的名字后面写 `: { $needed }`。如果 `{ $needed }` 是行为，就先把它加上。
circular_part = `{ $name }` 以它自己为基础
    .label = 绕了一圈又回到了原处
    .help = 种类和行为不能以自己为基础，也不能添加自己，经由别的种类或行为绕回来也不行。
circular_holds = 这个对象里面又有它自己，没完没了
    .label = 每一个都会再带出一个
    .help = 请把它移到所属的种类外面，或者等需要时再用 `spawn` 生成。
circular_record = `{ $name }` 里面又有它自己，没完没了
    .label = 每一条都需要另一条
    .help = 请改用列表，因为列表可以是空的：`[{ $name }]`。
circular_value = 要算出 `{ $name }` 的初始值，得先知道它自己
    .label = 这时还不知道 `{ $name }` 是多少
    .help = 这几个值互相依赖。请给其中一个写上固定的初始值，再到 `enter` 里修改它。
circular_type = 要算出 `{ $name }` 的初始值，得先知道它自己
    .label = 这时还不知道 `{ $name }` 是多少
    .help = 请给它一个固定的初始值。如果这是另一个对象的 `{ $name }`，就在声明处写出类型：`var { $name }: number = …`。

## 修改

read-only_let = `{ $name }` 不能修改
    .label = 这里想修改它
    .help = 请在声明时把 `let` 改成 `var`。
    .declared = 用 `let` 声明的值不能再变
read-only_given = `{ $name }` 不能修改
    .label = 这个值是从外面传进来的
    .help = 请用 `var` 把它复制到一个变量里，再修改那个变量。要修改列表中的一项，写 `items[i] = …`。
read-only_property = `{ $name }` 只能读取，不能修改
    .label = 这里想修改它
    .help = 它是根据场景里的其他内容自动算出来的。
read-only_object = `{ $name }` 始终指同一个对象
    .label = 这里想把它换掉
    .help = 可以修改它的属性，如 `{ $name }.visible = false`，或者用 `destroy { $name }` 销毁它。
read-only_input = 输入只能读取，不能修改
    .label = 这里想修改它
    .help = 要用代码操作输入动作，请用 `press`、`release` 或 `push`。
read-only_value = 这个不能修改
    .label = 它不是变量，也不是属性
    .help = 能修改的只有 `var` 变量、属性，以及它们的某一部分。
wrong-setting_piece = 属性和变量只能整个设置
    .label = 这只是 `{ $whole }` 的一部分
    .help = 请整个写出来，如 `position: (0, 1, 0)`。也可以在响应里用 `=` 修改这一部分。
wrong-setting_other = 只有在状态里才能设置其他对象的值
    .label = 这是属于 `{ $of }` 的
    .help = 请把这一行移到 `{ $of }` 里面，或者移到某个状态里。也可以写 `enter {"{"} { $path } = … {"}"}`。
wrong-setting_undeclared = 状态只能设置用 `object` 声明的对象
    .label = `{ $of }` 可能是任何对象
    .help = 请直接写那个对象的名字，或者写 `enter {"{"} { $path } = … {"}"}`。
cannot-animate = 这个不能做成动画
    .label = 这是{ $found }
    .help = 只有数字、向量和颜色才能逐渐变化。请直接用 `=` 修改它。
cannot-animate_place = 这个不能做成动画
    .label = 它不是对象的属性或变量
    .help = 能做动画的是属性，以及在响应外面声明的 `var` 变量。只取其中一个方向也可以，如 `position.x`。

## 参数和结果

wrong-arguments_missing = 给 `{ $callee }` 的值不够
    .label = 还缺少 { $names }
    .help = 它的用法是 `{ $usage }`。
wrong-arguments_column = 这个值没有对应的列
    .label = 需要一个名字
    .help = 请在它前面写上列名，如 `结果: { $value }`。
wrong-arguments_extra = 给 `{ $callee }` 的值太多了
    .label = { $count ->
        [0] 它不需要任何值
       *[other] 它最多接受 { $count } 个
    }
    .help = { $vector ->
        [1] 它的用法是 `{ $usage }`。向量的几个数字要另用一对圆括号括起来：`(1, 2, 3)`。
       *[other] 它的用法是 `{ $usage }`。
    }
wrong-arguments_unknown = `{ $callee }` 没有名叫 `{ $name }` 的参数
    .label = 没有这个名字
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 它的用法是 `{ $usage }`。
    }
wrong-arguments_twice = `{ $name }` 给了两次
    .label = 这里又给了一次
    .help = 它的用法是 `{ $usage }`。
wrong-arguments_order = 这个值也要写上名字
    .label = 它前面的值带了名字
    .help = 不带名字的值要写在前面。用法是 `{ $usage }`。
wrong-arguments_unnamed = 请写明这个值是给谁的
    .label = 它没有名字
    .help = 请在它前面写上属性或变量的名字，如 `position: (0, 1, 0)`。
wrong-arguments_captures = { $count ->
    [0] 事件 `{ $name }` 不附带任何值
   *[other] 事件 `{ $name }` 没有附带这么多值
}
    .label = 这个名字没有对应的值
    .help = 请去掉它。自己的事件附带哪些值，要在声明时写出：`event hit(amount: number)`。
wrong-arguments_kind = 这样写对所有对象都会响应，而不只是 `{ $name }`
    .label = 这只是在给事件带来的对象起名字
    .help = 请先给对象起个名字，再写它的种类：`other: { $name }`。
usage-note = 它的用法是 `{ $usage }`。
wrong-return_untyped = 请写明 `{ $name }` 的结果是什么类型
    .label = `fn` 是用来算出一个值的
    .help = 类型写在圆括号后面：`fn { $name }(…): number`。如果它是用来做事的，请把 `fn` 改成 `action`。
wrong-return_action = 动作不会给出值
    .label = 只有 `fn` 才写结果的类型
    .help = 请去掉类型。如果 `{ $name }` 只是算出一个值，就把 `action` 改成 `fn`。
wrong-return_missing = `{ $name }` 有可能到最后也没给出结果
    .label = 它必须给出{ $wanted }
    .help = 请在末尾写上 `return` 和一个值，以防所有的 `if` 都不成立。
wrong-return_empty = 这里的 `return` 后面需要一个值
    .label = 这个 `fn` 要给出{ $wanted }
    .help = 请把值写在 `return` 后面。
wrong-return_value = 只有 `fn` 才能给出结果
    .label = 这个值没有地方可去
    .help = 只写 `return` 就行，或者把值存进变量。

## 什么能写在哪里

misplaced_top = `{ $word }` 要写在文件最外层
    .label = 它现在写在别的东西里面
    .help = 请把它移到所有花括号的外面。移出去以后，在这里照样能用。
misplaced_in-for = 这个 `for` 里只能声明对象
    .label = 这不是对象
    .help = 请把它移到 `object` 里面，或者移到 `for` 外面。要重复执行步骤，就把整个 `for` 放进 `enter {"{"} … {"}"}`。
misplaced_named-in-for = `for` 里的对象不能有名字
    .label = 那样它们就全都叫 `{ $name }` 了
    .help = 请去掉名字。想在之后找到它们，可以给它们一个种类，再用 `all(…)`。
misplaced_with-scene = 场景不能添加行为
    .label = 这一行不在任何对象里
    .help = 请把 `with { $name }` 移到对象或种类里面。
misplaced_with-state = 状态不能添加行为
    .label = 这一行在状态或状态机里面
    .help = 请把 `with { $name }` 往外移，直接写在对象里。
misplaced_widget = `{ $name }` 是界面元素
    .label = 它不在 `ui` 或 `panel` 里面
    .help = 想让它在哪个状态显示，就放进那个状态的 `ui {"{"} … {"}"}` 里。要在终端里输出一行字，请用 `print`。
misplaced_in-ui = 界面只负责显示
    .label = 这一行是在做事
    .help = 请把它移到按钮里，如 `button("开始") {"{"} … {"}"}`，或者移到响应里。这里只能写界面元素、`if`、`for`、`repeat` 和 `let`。
misplaced_declaration = `{ $name }` 不能写在代码块里
    .label = 这里在响应、动作或界面里面
    .help = 请把它往外移，直接写在对象或状态里。
misplaced_block = 它后面不能跟代码块
    .label = 这部分永远不会执行
    .help = 只有 `button`、`row` 和 `column` 才带代码块。想在它之后做什么，写在下一行就行。
misplaced_binding = `{ $name }` 只能用在 `input` 里
    .label = 这里在 `input` 外面
    .help = 请先用 `input {"{"} move = { $name } {"}"}` 给它起个名字，再读取 `move`。
misplaced_branch = `{ $name }` 声明在这里，谁也用不到
    .label = 这里的每一行都是各自执行的
    .help = 请在 `together` 或 `race` 之前声明它，或者用 `do {"{"} … {"}"}` 把它和用到它的步骤括在一起。
misplaced_loop = `{ $word }` 只能用在循环里
    .label = 它外面没有循环
    .help = 要提前结束响应或动作，请写 `return`。
misplaced_leave = `{ $word }` 不能跳出这个代码块
    .label = 这部分和周围的步骤是同时执行的
    .help = 可以在这里设置一个变量，等代码块结束后再判断它。
misused-finished = `finished` 只有状态自己才能收到
    .label = 它不能发送、不能等待，也不能从外面监听
    .help = 请把 `on finished` 写在那个状态里面。想通知别人，就在那里发送一个自己的事件。
cannot-move_routine = `->` 只能用在响应里
    .label = 这里在动作或 `fn` 里面
    .help = 请把它移到响应里，写在调用之后。也可以在动作里发送一个事件，再写 `on 那个事件 -> …`。
cannot-move_exit = `exit` 里不能用 `->`
    .label = 这时已经在离开状态了
    .help = 下一个状态是什么，要在让它离开的那个响应里决定。
cannot-move_test = 测试里不能用 `->`
    .label = 只有响应才能切换状态
    .help = 请像玩家那样用 `click`、`tap` 或 `send` 来操作，再用 `expect` 检查状态。
cannot-move_beside = `{ $name }` 在另一个状态机里
    .label = 状态机只能切换自己的状态
    .help = 想让那个状态机切换，就从这里用 `send` 发送一个事件，再在那边写 `on 那个事件 -> { $name }`。
    .declared = 这个状态在这里
cannot-move_elsewhere = `{ $name }` 是 `{ $owner }` 的状态
    .label = 只有 `{ $owner }` 自己才能切换过去
    .help = 请从这里用 `send` 给它发送一个事件，再在 `{ $owner }` 里写 `on 那个事件 -> { $name }`。
    .declared = 这个状态在这里
cannot-move_machine = `{ $name }` 是状态机，不是状态
    .label = 这里需要状态
    .help = 请写它里面某个状态的名字。
cannot-move_back = 没有可以返回的状态
    .label = 这里没有任何状态
    .help = `-> back` 要写在状态里，或者写在含有状态的东西里。
cannot-wait_tick = `every tick` 里不能等待
    .label = 这一步要花时间
    .help = 它必须在下一个节拍之前做完。需要等待的步骤，可以放进 `enter {"{"} forever {"{"} … {"}"} {"}"}`，或者在 `every` 后面写一段时间。
    .cause = 它在这里等待
cannot-wait_exit = `exit` 里不能等待
    .label = 这一步要花时间
    .help = 离开状态是一瞬间的事。请在中间加一个状态，把这些步骤放进它的 `enter`。
    .cause = 它在这里等待
cannot-wait_fn = `fn` 里不能等待
    .label = 这一步要花时间
    .help = `{ $name }` 只负责算出一个值。如果它需要花时间，请改成 `action`。
    .cause = 它在这里等待
cannot-change_fn = `fn` 不能改变场景
    .label = 这一步会影响场景
    .help = `{ $name }` 只能修改它自己的变量。请把它改成 `action`，或者把这一步移到调用它的地方。
    .cause = 原因在这里
cannot-change_reading = 这里只能读取场景，不能改变它
    .label = 这会改变场景
    .help = 条件和界面会被反复计算。请把这一步放到响应里，再把结果存进变量。
    .cause = 原因在这里
no-chance_condition = 条件里不能用随机
    .label = 每检查一次，结果都会重新抽一次
    .help = 请在响应里只抽一次：`every 1s {"{"} if chance(0.5) {"{"} … {"}"} {"}"}`。
    .cause = 它在这里用了随机
no-chance_ui = 界面里不能用随机
    .label = 每刷新一次画面，结果都会重新抽一次
    .help = 请只抽一次，存进变量，再显示那个变量。
    .cause = 它在这里用了随机
tests-only = 只有测试才能这样做
    .label = 这里不在测试里
    .help = 测试扮演的是玩家。请把它移到 `test "…" {"{"} … {"}"}` 里。场景本身可以用 `send`，或者按下某个输入动作。
    .cause = 原因在这里
too-complex_parts = 它包含的种类和行为太多了
    .label = 超过了 { $limit } 个
    .help = 请把其中一些合并起来。
too-complex_path = 这里的点太多了
    .label = 连着写了超过 { $limit } 个名字
    .help = 请把中途的某一步存进变量。
too-complex_list = 列表套列表的层数太多了
    .label = 超过了 { $limit } 层
    .help = 请改用记录，或者少套几层。
too-complex_chain = 太多变量要靠别的变量来确定类型
    .label = 这里需要知道 `{ $name }` 的类型
    .help = 请给其中一些写出类型：`var { $name }: number = …`。

## 输入

wrong-binding = 这不是键位
    .label = 这里需要按键或摇杆
    .help = 可以写 `key.space`、`mouse.left` 或 `pad.left_stick` 等，多个键位之间用 `or` 连接。
wrong-binding_word = 没有名叫 `{ $name }` 的设备或绑定
    .label = `input` 里不能用这个名字
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 绑定要以 `key`、`mouse`、`touch`、`pad` 或 `xr` 开头，也可以是 `wasd`、`arrows`、`axis(…)` 或 `directions(…)`。
    }
wrong-binding_key = 请写明它在哪个设备上
    .label = 键位没有写完整
    .help = 请写 `{ $key }`。
wrong-binding_edge = 绑定里只写键位本身
    .label = 去掉 `.{ $name }`
    .help = `.{ $name }` 要写在用到这个输入动作的地方，如 `on jump.pressed`。
wrong-binding_modifier = 不能用 `{ $name }` 来修饰绑定
    .label = 没有这种修饰
    .help = { $close ->
        [1] 你是想写 `{ $near }` 吗？
       *[other] 可用的有 `dead_zone`、`scale`、`per_second`、`invert`、`invert_y`、`curve`、`hold` 和 `double_tap`。
    }
wrong-binding_type = 输入动作的类型只能是 `button`、`number` 或 `vec2`
    .label = 这不在其中
    .help = 请从中选一个，或者不写类型。
wrong-binding_fixed = 绑定里的数字必须是固定的
    .label = 这个值可能会变
    .help = 请直接写数字，或者写一个用 `let` 声明的数字的名字。
wrong-binding_mixed = 这些绑定不能放在一起
    .label = 其中一个是{ $found }，而这个输入动作是{ $wanted }
    .help = 只取摇杆的一个方向，就加上 `.x` 或 `.y`。要用几个键组成二维向量，请用 `directions(…)`。
wrong-binding_flat = 它没有 x 和 y
    .label = 它是{ $found }
    .help = `.x`、`.y` 和 `.invert_y()` 只能用于摇杆这类输入。
wrong-binding_digital = 按键只有按下和松开两种情况
    .label = 这种修饰是给扳机和摇杆用的
    .help = 请去掉它。
wrong-binding_stick = 摇杆不能当按键用
    .label = 它有两个方向
    .help = 请用 `.x` 或 `.y` 选一个方向。
wrong-binding_repeated = `{ $name }` 在这个组合键里出现了两次
    .label = 又是同一个键位
    .help = 请去掉一个。如果是想任选其一，请用 `or` 连接。
wrong-binding_dead-zone = 这个死区的范围不对
    .label = 两个数字的顺序反了，或者超出了范围
    .help = 请写两个 0 到 1 之间的数字，小的在前：`.dead_zone(0.2, 0.95)`。
wrong-binding_number = 这个修饰里的数字不对
    .label = 它是零、负数或无穷大
    .help = 请写一个大于零的数字。

## 类型的说法。它们都以汉字开头，并且总是放在句末或标点之前。

type_number = 数字
type_bool = 真假值（`true` 或 `false`）
type_text = 文本
type_vec2 = 二维向量（两个数字）
type_vec3 = 三维向量（三个数字）
type_color = 颜色
type_shape = 形状
type_list = 列表（`{ $name }`）
type_enum = 枚举 `{ $name }` 的值
type_record = 记录 `{ $name }`
type_object = 对象
type_scene = 场景
type_declared = 对象 `{ $name }`
type_kind = 种类为 `{ $name }` 的对象
type_behavior = 带有行为 `{ $name }` 的对象
type_input = 输入
type_any = 一个值
type_amount = 数字或向量
type_vector = 向量，如 `(1, 2, 3)`
type_blendable = 数字、向量或颜色
type_sortable = 数字或文本
type_any-list = 列表
type_list-of = 一个列表，其中每一项都是{ $item }
type_either = { $first }，或者{ $second }
type_kind-name = 种类或行为的名字
type_button = 按键
type_axis = 给出数字或二维向量的输入
type_action = 输入动作
type_file = 带引号的文件名
type_variable = 一个变量，里面存的是{ $type }

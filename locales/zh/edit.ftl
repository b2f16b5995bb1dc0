### 用鼠标编辑场景的结果。

## 做了什么

edit_placed = 已添加 `{ $name }`。
edit_duplicated = 已复制出 `{ $name }`。
edit_deleted = 已删除 `{ $name }`。
edit_set = 已设置 `{ $name }` 的 { $values }。
edit_set_in_state = 已设置 `{ $name }` 在状态 `{ $state }` 里的 { $values }。
edit_behavior = 已给 `{ $name }` 加上行为 `{ $behavior }`。
edit_state = 已添加状态 `{ $state }`。
edit_renamed = 已把状态 `{ $old }` 改名为 `{ $state }`。
edit_transition = 已用 `{ $code }` 把 `{ $from }` 连到 `{ $to }`。
edit_redirected = 已让 `{ $code }` 从 `{ $from }` 转到 `{ $to }`，不再去原来的状态。
edit_step = 已把 `{ $code }` 加进 `{ $state }` 的 `enter`。
edit_undone = 撤销：{ $edit }
edit_redone = 重做：{ $edit }

## 为什么没有改动文件

edit_nothing_done = 没有可以撤销的修改。
edit_nothing_undone = 没有可以重做的修改。
edit_broken = 文件里现在有错误，画面显示的是之前的版本。改正错误并保存之后，就又能在这里编辑了。
edit_outdated = 这一刻在上次修改之前。请先回到现在，或者从这里继续，再编辑。
edit_packed = 这是场景打包后的副本。请编辑原来的场景，再重新打包。
edit_replay = 回放需要录制时的文件内容。要编辑场景，请不带 `--replay` 运行它。
edit_read_only = `{ $file }` 是只读的。请允许写入，或者在副本上修改。
edit_changed = `{ $file }` 在读取之后又变了，所以没有改动它。等场景重新载入后再试一次。
edit_changed_since = 那次修改之后，`{ $file }` 又在别处被改过，所以没有改动它。请先在文本编辑器里撤销那些改动。
edit_unwritten = 无法写入 `{ $file }`，它保持原样。系统给出的原因：{ $cause }。
edit_mistake = 没有做任何改动，因为这样会让 `{ $code }` 出错：{ $title }

## 为什么没有改动对象

edit_gone = 它已经不在场景里了。
edit_scene = 场景本身不能复制或删除，也不能有行为。请选择场景里的一个对象。
edit_built_in = `{ $name }` 是内置的，在你的文件里没有对应的行。
edit_spawned = 这个 `{ $name }` 是场景运行时用 `spawn` 生成的，没有自己的那一行。请在文件里修改那个 `spawn` 或它的种类。
edit_looped = 这个 `{ $name }` 由 { $place } 的 `for` 产生，同一行还产生了别的对象。请在文件里修改那一行。
edit_part = `{ $name }` 是每个 `{ $kind }` 都有的部分。请选择整个对象，或者到文件的 { $place } 一起修改它们。
edit_standard = `{ $name }` 写在 `{ $module }` 里，而标准库不能修改。请选择它所属的整个对象。
edit_no_model = `{ $file }` 不是模型。模型文件以 `.glb`、`.gltf` 或 `.obj` 结尾。
edit_odd_path = `{ $file }` 的路径里有场景无法记下的字符。请给文件或它的文件夹改名。

## 为什么没有改动值

edit_computed = `{ $value }` 是由 `{ $code }` 算出来的，换成固定的值就会丢掉这个算法。请到文件的 { $place } 修改。
edit_shared = `{ $value }` 由 `{ $kind }` 在 { $place } 决定，单个对象不能有自己的值。
edit_fixed = `{ $value }` 只能读取。
edit_intricate = `{ $value }` 只能在文件里修改。
edit_no_value = `{ $name }` 没有名叫 `{ $value }` 的东西。
edit_unfit = `{ $value }` 不能取这个值。

## 为什么没有改动状态

edit_standard_state = 这些状态属于 `{ $name }`，而标准库不能修改。对象可以在它们之外另有自己的状态。
edit_state_twice = 这里已经有一个名叫 `{ $state }` 的状态了。
edit_state_hides = 在 { $place }，`{ $state }` 已经指另一个状态了。请换一个名字。
edit_out_of_reach = 从 `{ $from }` 看，`{ $to }` 这个名字指的是另一个状态。请给其中一个改名。
edit_no_event = `{ $code }` 不能引起状态转换。请写成 `on click`、`after 2s` 或 `when score > 3` 这样。
edit_no_step = `{ $code }` 不是一个步骤。请写成 `beep()`、`wait 1s` 或 `color = red` 这样。

## 列表里事件和步骤旁边的说明

edit_offer_after = 进入这个状态这么久之后。
edit_offer_key = 按下空格键时。
edit_offer_action = 按下这个输入动作的某个键位时。
edit_offer_other = `{ $name }` 被点击时。
edit_offer_color = 给它换一种颜色。
edit_offer_turn = 让它转四分之一圈。
edit_offer_rise = 让它升高一米。
edit_offer_grow = 把它放大到一倍半。
edit_offer_hide = 把它隐藏起来。
edit_offer_show = 把它显示出来。
edit_offer_wait = 等一会儿再做下一步。
edit_offer_text = 你好

# `vrflow explore`。

help_explore = 让场景自己玩自己，找出故障和死路
help_explore_seconds = 最多搜索这么多秒
help_explore_seed = 换一个数，搜索就会按另一种顺序尝试
help_explore_out = 把发现的问题写成测试，存入这个文件
option_seconds = 请写一个大于零的秒数，如 30

dead-end = 死路：`{ $goal }` 再也无法达成
    .label = 从那里起无法达成
    .help = 我从那里起试遍了所有的点击、按钮、按键和等待，直到再也没有新的结果。请给玩家留一条退路或出路。`load` 和 `restart` 不算。
dead-end_start = 目标 `{ $goal }` 根本无法达成
    .label = 从一开始就无法达成
    .help = 我试遍了所有的点击、按钮、按键和等待，直到再也没有新的结果。看看从未到达的状态和响应，也许就知道缺了什么。
cannot-save_findings = 无法把发现的问题保存为 `{ $path }`：{ $cause }
    .help = 请指定一个文件，它所在的文件夹必须存在，而且你有权写入。
cannot-save_over_scene = `{ $path }` 是场景的一部分，所以我不会覆盖它
    .help = 请指定一个新文件，如 `--out findings.vrflow`。

exploring = 正在探索。局面：{ $places }，操作：{ $moves }，问题：{ $findings }
explored_finding = { $number }. { $title }（{ $place }）
explored_steps = 出现在这些步骤之后：
explored_at_once = 一开始就是这样。
explored_reached = 已达成 `{ $goal }`，而且从我见到的每个局面都还能达成。
explored_never = `{ $goal }` 尚无定论：我没有找到达成的办法，但也没能试遍所有可能。
explored_undecided = 已达成 `{ $goal }`。另有 { $count } 个局面尚无定论：我没有找到达成的办法，但也没能试遍所有可能。
explored_suspect = 我在这些步骤之后找得最久：
explored_more = ……还有 { $count } 步
explored_no_goal = 这个场景没有 `goal`，所以我只找了故障和被违反的 `always` 规则。
explored_all = { $seconds } 秒后再也没有新的局面。局面：{ $places }，操作：{ $moves }。
explored_some = { $seconds } 秒后时间用完，可以用 `--seconds` 延长。局面：{ $places }，操作：{ $moves }。
explored = 发现 { $findings } 个问题
explored_written = 要重现这些问题，请运行：vrflow test { $path }
explored_file = 由 `vrflow explore` 写出。故障修好之前，它的测试会一直失败。
explored_here = 从这里起，目标无法达成。

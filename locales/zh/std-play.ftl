### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-play = 大多数游戏都需要的东西：生命值、倒计时、得分，以及一波一波出现的敌人。

std-play-damaged = 带有 `Health` 的对象失去了这么多生命值。
std-play-died = 带有 `Health` 的对象没有生命值了。
std-play-time_up = 一个 `Countdown` 走到零了。
std-play-scored = 一个 `Score` 变动了这么多分。
std-play-wave_began = `Waves` 开始了这一波。第一波是 1。
std-play-spawn_due = `Waves` 要求再来一个敌人。请用 `track(spawn Enemy())` 回应。
std-play-wave_cleared = 这一波里跟踪的对象都已被销毁或死亡。
std-play-waves_cleared = 最后一波也清除了。

std-play-Health = 会受伤、可以治疗，生命值为零时死亡。上方的血条显示还剩多少。
std-play-Health-max_health = 生命值的上限。
std-play-Health-health = 现在的生命值。
std-play-Health-grace = 受伤之后的这么多秒内，不会再受伤。
std-play-Health-shows_health = 是否显示血条。
std-play-Health-on_screen = 把血条放在屏幕一角，适合玩家自己的血条。
std-play-Health-alive = 还有生命值。
std-play-Health-dead = 没有生命值了，既不会受伤，也不能治疗。
std-play-Health-hurt = 减少一些生命值。
std-play-Health-heal = 恢复一些生命值，最多到 `max_health`。
std-play-Health-revive = 恢复全部生命值，死亡之后也可以。

std-play-Countdown = 屏幕上的倒计时，走完之后收到 `time_up`。
std-play-Countdown-seconds = 一共走多久。
std-play-Countdown-left = 还剩多少秒。给它加上一些，就是奖励时间。
std-play-Countdown-waits = 为 `true` 时，要等到 `begin()` 才开始走。
std-play-Countdown-warning = 最后这么多秒会变成红色。
std-play-Countdown-waiting = 停着不走。
std-play-Countdown-running = 正在倒数。
std-play-Countdown-done = 时间到了。
std-play-Countdown-begin = 从 `seconds` 开始倒数。
std-play-Countdown-stop = 就地停下。

std-play-Score = 记录得分，并显示在屏幕上。
std-play-Score-points = 目前的得分。
std-play-Score-best = 到过的最高分。高于 `points` 时才显示。
std-play-Score-out_of = 只要它不是 0，得分就显示成“3 / 10”的样子。
std-play-Score-add = 加分；数值小于零则是扣分。

std-play-Waves = 一波接一波地通知何时生成敌人。上一波的敌人都被销毁或死亡之后，下一波才来。
std-play-Waves-sizes = 每一波有多少个敌人。
std-play-Waves-growth = 只要它不是 0，就永远不会结束：`sizes` 用完之后，每一波都比前一波多这么多个。
std-play-Waves-gap = 两个敌人之间相隔的秒数。
std-play-Waves-rest = 每一波开始之前的秒数。
std-play-Waves-waits = 为 `true` 时，要等到 `begin()` 才有敌人来。
std-play-Waves-wave = 现在是第几波，从 1 数起。
std-play-Waves-waiting = 没有敌人来。
std-play-Waves-running = 一波正在进行，或者正在它之前的间歇。
std-play-Waves-done = 最后一波也清除了。
std-play-Waves-begin = 从第一波开始。
std-play-Waves-stop = 不再派出敌人。已经来的会留下。
std-play-Waves-track = 把一个对象算进这一波；它被销毁或死亡之前，这一波不会结束。
std-play-Waves-remaining = 跟踪的对象里，还有多少个既没被销毁也没死亡。

std-play-_Display-shown = 是否自己显示出来。想自己画的话，就把它关掉。
std-play-_Display-caption = 数字旁边的文字。
std-play-_Display-anchor = 它在屏幕上的位置。
std-play-_Display-board = 不显示在屏幕上，而是铺满这个对象的正面。

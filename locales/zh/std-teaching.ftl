### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-teaching = 教学：带提示的操作步骤、测验、导览和对话。每一种都会统计老师想记录的数据。

std-teaching-began = 一个操作流程、步骤、测验或导览开始了。
std-teaching-completed = 一个操作流程、步骤、测验或导览结束了。现在可以记录它的数据。
std-teaching-mistake_made = 学员在 `Procedure` 里犯了一个错误。
std-teaching-answered = 学员在 `Quiz` 里选了一个答案。
std-teaching-visited = `Tour` 到达了一站。
std-teaching-replied = 学员在 `Dialogue` 里选了一个回答。

std-teaching-Procedure = 操作流程：按书写顺序，带学员完成其中声明的每个 `Step`，并统计错误。
std-teaching-Procedure-hint_delay = 在一步上停留多少秒之后显示提示。
std-teaching-Procedure-penalty = 每个错误从 `score` 里扣多少分。
std-teaching-Procedure-hints = 有多少步用到了提示。
std-teaching-Procedure-step = 学员正在做的那一步，或者 `none`。
std-teaching-Procedure-mistake = 记一个错误，并显示原因，直到这一步完成。流程不在进行中时，什么也不做。
std-teaching-Procedure-show_hint = 立刻显示这一步的提示。

std-teaching-Step = 它所在的 `Procedure` 里的一步。请写明何时算完成，例如在 `when` 里调用 `finish()`。轮到它之前和完成之后，它都是暂停的。
std-teaching-Step-task = 学员要做的事。
std-teaching-Step-hint = 学员很久没做完时显示的提示。
std-teaching-Step-target = 显示提示时，箭头所指的对象。
std-teaching-Step-has_button = 给它一个用来结束的按钮，适合只需阅读的步骤。
std-teaching-Step-seconds = 花在这一步上的时间。
std-teaching-Step-mistakes = 这一步里犯的错误数。
std-teaching-Step-hinted = 它的提示是否显示过。
std-teaching-Step-waiting = 还没轮到它。
std-teaching-Step-running = 现在要做的就是它。
std-teaching-Step-done = 已经做完了。
std-teaching-Step-finish = 如果正轮到它，就结束这一步。
std-teaching-Step-mistake = 如果正轮到它，就记一个错误。

std-teaching-Question = `Quiz` 的一道题：题目 `asks`、正确答案 `right`、错误答案 `wrong`，以及学员作答之后显示的解释 `why`。
std-teaching-Quiz = 测验：一次问一道题，每题答完都说明对错。
std-teaching-Quiz-questions = 要问的题目，按这个顺序。
std-teaching-Quiz-shuffles = 答案是否按随机顺序排列。否则就排好序。
std-teaching-Quiz-answers = 学员已经选过的答案。

std-teaching-Stop = `Tour` 的一站：要去看的对象 `target`、卡片上的标题 `heading` 和介绍 `story`、作为讲解的声音文件 `voice`，以及从哪一侧看 `side`。不写 `side` 就是它自己的正面，即 +Z。
std-teaching-Tour = 导览：带参观者从一个对象走到下一个，并逐一介绍。戴着头显时，画面不会飞过去，而是淡出再淡入。
std-teaching-Tour-stops = 要去的各站，按这个顺序。
std-teaching-Tour-travel = 从一站到下一站的秒数。
std-teaching-Tour-stay = 只要它不是 0，到站之后（有讲解则是讲完之后）过这么久就自动去下一站。
std-teaching-Tour-fill = 每个目标在画面中占多大比例。
std-teaching-Tour-seen = 参观者已经看过的目标。
std-teaching-Tour-go_to = 前往以这个对象为目标的那一站；如果导览不在进行中，就从那里开始。

std-teaching-Dialogue = 可以和学员对话。用 `say` 和 `ask` 把对话写成一个个步骤。
std-teaching-Dialogue-speaker = 显示在台词上方的名字。
std-teaching-Dialogue-reply = 学员对上一个 `ask` 的回答。
std-teaching-Dialogue-talk_seconds = 花在对话上的时间。
std-teaching-Dialogue-anchor = 台词在屏幕上的位置。
std-teaching-Dialogue-board = 台词不显示在屏幕上，而是铺满这个对象的正面。
std-teaching-Dialogue-silent = 没有话要说。
std-teaching-Dialogue-talking = 正显示着台词。
std-teaching-Dialogue-say = 显示一句台词，并等学员继续。可以用 `voice` 指定一个声音文件作为配音。
std-teaching-Dialogue-ask = 显示一句台词，并等学员从几个回答中选一个。选中的回答就是 `reply`。

std-teaching-_Activity-heading = 它的名称，显示在卡片的最上方。
std-teaching-_Activity-waits = 为 `true` 时，要等到 `begin()` 才显示。
std-teaching-_Activity-seconds = 从开始算起的时间，不含暂停。结束后不再增加。
std-teaching-_Activity-anchor = 卡片在屏幕上的位置。
std-teaching-_Activity-board = 卡片不显示在屏幕上，而是铺满这个对象的正面。
std-teaching-_Activity-waiting = 还没开始，或者被中止了。
std-teaching-_Activity-running = 学员正在进行。
std-teaching-_Activity-done = 学员已经完成了。
std-teaching-_Activity-begin = 从头开始。
std-teaching-_Activity-stop = 中途停止。不会有 `completed`。

std-teaching-_Marked-score = 从 0 到 100。
std-teaching-_Marked-mistakes = 学员犯了多少个错误。
std-teaching-_Marked-sums_up = 结束时是否显示一张写着得分、错误数和用时的卡片。

## General

title = 五子棋
english = English
chinese = 简体中文
close = 关闭
joined-sentences = { $first }{ $second }
joined-list = { $first } · { $second }

## The board

board = 棋盘
black = 黑方
white = 白方
cell = { $point }，{ $content }
empty-point = 空
black-stone = 黑子
white-stone = 白子
to-move = 轮到{ $color }
wins = { $color }获胜
draw = 和棋
five-in-a-row = 五子连珠
more-than-five = 长连
resigned = { $color }认输
out-of-time = { $color }超时
agreed = 双方同意和棋
undone = 已撤销。
redone = 已恢复。
board-full = 棋盘已满
both-passed = 双方连续停一手
move-number = 第 { $number } 手
tap-again = 再点一次，落子 { $point }
pass = 停一手
played = { $color }：{ $move }
took-back = 已悔棋，{ $color }：{ $move }
cleared = 棋盘已清空。悔棋可找回上一局。
opened = 已打开棋局，盘上有 { $count } 子。

## Menus and the toolbar

menu = 菜单
tools = 工具栏
game = 对局
view = 视图
sound = 声音
help = 帮助
new-game = 新对局
restart = 重新开始
next-game = 再来一局
previous-game = 上一局
undo = 悔棋
redo = 撤销悔棋
import = 导入
export = 导出
download-set-aside = 下载无法读取的数据
settings = 设置
move-numbers = 显示手数
mute = 静音
volume = 音量
rules-and-keys = 规则与按键

## Dialogs

key-arrows = 在棋盘上移动
key-enter = 落子
key-menu = 转到菜单

## Notices

occupied = { $point } 已有棋子，请选空位。
game-over = 本局已结束。可以悔棋，或再来一局。
unsaved = 未保存
not-saved = 本局没有被保存：浏览器存储已满或被禁用。如需保留，请导出。
set-aside = 有已存的棋局或设置无法读取，已原样另行保留。
download = 下载
update = 更新
update-hint = 新版本已就绪，你的棋局会保留。
update-blocked = 请先关闭五子棋的其他标签页，再更新。
wood = 榧木
celadon = 青瓷
contrast = 高对比度
records = 记录
back = 返回
drop-here = 松开即可打开棋谱

## Why a file was refused

refused = 无法打开：{ $cause }。
not-exported = 无法导出：{ $cause }。
file-unreadable = 浏览器无法读取该文件
worker-failed = 部分功能未能载入。请检查网络后刷新页面；下棋不受影响。
download-failed = 文件未能生成：{ $cause }
with-cause = { $message }（{ $cause }）
open-sound-part = 打开此前部分
change = 更改
link-copied = 链接已复制。
link-copied-line = 链接已复制，仅含当前变化，不含注释和其他分支。
link-opened = 已打开链接中的棋局，你原来的棋局仍然保留。
link-damaged = 无法打开：链接已损坏或不完整。
link-newer = 无法打开：链接来自更新的版本。

## Club rules

freestyle = 无禁手
standard = 长连不胜
renju = 有禁手
swap2 = Swap2
overline = 长连
double-four = 四四
double-three = 三三
forbidden = { $point } 是{ $foul }禁手，黑方下在这里即告负。
forbidden-point = 空，禁手
play-anyway = 仍然落子
made-foul = 黑方{ $foul }禁手
six-does-not-win = 本规则下长连不算胜，须恰好五子。
place-three = { $name }：请摆三子（黑、白、黑）。
place-two = { $name }：请再摆两子（白、黑）。
choose-color = { $name }：请选择。接下来轮到白方。
take-black = 执黑
take-white = 执白
add-two = 再摆两子
choose-first = 请先选择执黑或执白。
club-rules = 长连不胜、有禁手与 Swap2

## Records

move-list = 棋谱
to-start = 回到开头
step-back = 上一手
autoplay = 自动播放
step-forward = 下一手
to-end = 跳到末尾
at-start = 开局
viewing = 第 { $number } 手：{ $move }
looking = 回看中
in-variation = 分支
promote = 设为主线
promoted = 已设为主线。
delete-variation = 删除分支
deleted = 分支已删除。
undelete = 撤销删除
comment = 注释
edit-position = 摆棋
editing = 正在摆棋
erase = 移除
black-stones = 黑子
white-stones = 白子
both-win = 不能双方都连成五子。
paste = 粘贴棋谱
working = 请稍候…
draft-left = 摆好的局面已收起。
resume-draft = 找回摆好的局面
file-waits = 文件已读完，但你已在继续下棋。
cancelled = 已取消。
restoring = 正在恢复…
writing-file = 正在生成文件…
reading-file = 正在读取文件…
imported-file = 导入的文件
export-as = 导出为
copy-link = 复制链接

## The match

player = 棋手 { $number }
name-of = 棋手 { $number } 的名字
score = 胜局：
your-turn = { $color } · 请落子
you = { $color } · 你
winner = { $color } · 胜
wins-by-name = { $color }获胜：{ $name }
wins-match = { $name } 以 { $wins }:{ $losses } 赢得比赛
open-ended = 不限局数
first-to = 先胜 { $count } 局
resign = 认输
offer-draw = 求和
offers-draw = { $name } 求和。
accept = 同意
decline = 拒绝
withdraw = 撤回
no-clock = 不计时
sudden-death = 每方 { $minutes } 分钟
increment = { $minutes } 分钟，每手加 { $seconds } 秒
per-move = 每手 { $seconds } 秒
pause = 暂停计时
paused = 计时已暂停
time-is-short = 时间不多了。
table-top = 对坐模式
back-to-game = 返回当前对局
elsewhere = 正在查看其他对局。
elsewhere-try = 这是试下。
elsewhere-link = 这是链接对局。
elsewhere-puzzle = 原对局已保留。
elsewhere-practice = 本局不计战绩。
continue-match = 改下这场比赛
result-stands = 这只是回看，本局结果不变。
take-back-result = 撤销本局结果
changes-result = 这会改变已结束对局的结果。
change-result = 改变结果
naming = { $old } → { $new }：是同一个人，还是换人了？
naming-opponent = { $new } 已在另一张棋手卡上。
naming-hint = 同一个人：比分和历史对局都保留。换人：比分从 0:0 开始。
exchange-colors = 交换黑白，重开一局
naming-known = { $new } 在这里下过棋。{ $old } 是同一个人吗？
naming-correct = 把 { $old } 的所有对局都改为 { $new }？
same-person = 同一个人
another-player = 换人
known-players = 已有棋手
players = 棋手
merge = 原名
merge-into = 合并到
merge-players = 合并棋手
merge-hint = 同一个人用过两个名字？合并之后，所有对局都记在第二个名字下。合并后无法撤销。
merged = { $old } 已并入 { $new }。
merge-opponents = 这两位交过手，不能合并为同一个人。
too-few-players = 在棋手卡上输入名字即可添加棋手。有两位以上时可在这里合并。

## The computer

play-computer = 人机对弈
change-opponent = 更换对手
computer-role = { $color } · 电脑
thinking = 思考中…
move-now = 立即落子
hold = 暂停
computers-turn = 现在轮到电脑。
computer-failed = 电脑已停止或未能载入。你可以替双方落子。
try-again = 重试
computer-takes = 电脑选择了{ $color }。
computer-adds = 电脑选择再摆两子。
draw-declined = 电脑不同意和棋。
seated = 棋手已更换。

## The coach

coach = 教练
hint = 提示
threats = 标出威胁
analysis = 分析
review = 复盘
puzzles = 习题
next-puzzle = 下一题
win-in = 习题：{ $count } 步取胜
solved = 解题成功
aided = { $result } · 用过提示
not-counted = { $result } · 不计战绩
only-variation = { $result } · 仅为变化
slipped = 这手棋错过了胜机：对方这样应对后，已找不到必胜的着法。
has-slipped = 胜机已失，请悔棋
sparring = 试下中

## The history

history = 历史对局
standings = 战绩
delete = 删除
game-deleted = 对局已删除。
recovered = 已找回一份大棋谱。
undo-delete = 撤销删除
game-unreadable = 浏览器无法读取已存的对局。
back-up = 备份
suggest-backup = 你的对局只保存在本浏览器中，建议备份一下。
storage-short = 浏览器存储空间不足。请先备份，再删除一些历史对局。
not-restored = 未能恢复：浏览器存储已满或被禁用。

## Play by link

send-move = 发送着法
sent = 已发给对方
sending-as = 你执{ $color }。发出链接后，请等对方回发。
finish-turn = 请先下完你这一轮，再发给对方。
offer-declined = 对方不同意和棋。
open-that-game = 打开那一局
copied = 已复制。
your-move = 轮到你了，你执{ $color }。
waiting = 现在轮到对方。请发送着法，并打开对方回发的链接。
play-both-sides = 改为同屏对弈
link-older = 该链接比这里的棋局旧，棋局未作改动。
link-changes = 该链接从第 { $number } 手起改动了棋局，这里的棋局未作改动。
link-moves-for-you = 该链接在第 { $number } 手替你做了决定，这里的棋局未作改动。
accept-change = 接受改动
copy-save = 以文本保存

## Live play, on the first screen

invite-friend = 邀请好友
live-game = 在线对局
this-table = 本桌
other-device = 换设备继续
your-live-games = 我的在线对局
club = 棋社与比赛
your-turn-live = 轮到你了

## Levels

level-beginner = 入门
level-casual = 初级
level-steady = 中级
level-skilled = 高级
level-expert = 专家
level-master = 大师
level-computer = 电脑（{ $level }）

### Later: the page fetches what follows once its first screen is playable.

## Dialogs and panels

first-move = 先手
start = 开始
opener = 下一局谁先手
opener-other = 没下最后一手的一方
opener-alternate = 双方轮流
opener-same = 始终同一方
on-the-board = 棋盘
confirm-taps = 触屏落子二次确认
music = 音乐
effects = 音效
rules = 规则
help-rules = 黑方先行（可在“新对局”中更改），双方轮流落子；触屏上需点两次。横、竖或斜向连成五子或以上者获胜。棋盘下满则为和棋。
help-saving = 每一手都会保存在本浏览器中。清空棋盘后，悔棋即可找回。
keys = 按键
rule = 规则
freestyle-hint = 五子或以上连成一线即胜
standard-hint = 恰好五子才算胜，六子及以上不算
renju-hint = 连珠规则：黑方不得下出长连、四四或三三
swap2-hint = 一方先摆三子，另一方选择执黑或执白
board-size = 棋盘大小
mark-forbidden = 标出禁手点
figure-win = 获胜
figure-no-win = 不算胜
figure-double-three = 三三
figure-double-four = 四四
figure-overline = 长连
figure-three = 开局三子
help-standard = 恰好五子连成一线才算胜。六子及以上叫长连，不算胜。
help-renju = 黑方先行，下出以下三种禁手即告负，但同时恰好连成五子则胜。只有再下一手（非禁手）能成活四的三才算活三。四三不是禁手。白方没有禁手，长连也算胜。可以停一手；双方连续停一手为和棋。
help-swap2 = 适用于各种规则的公平开局。先手方摆两黑一白；后手方可选择执黑、执白，或再摆一黑一白，交由先手方选择。
hide-move-list = 收起棋谱
brush = 摆放
side-to-move = 轮到
clear = 清空
cancel = 取消
play-on = 开始对弈
paste-hint = h8 i9 这样的着法、SGF、psq、存档或链接
open = 打开
more = 更多
games-in-file = 文件中有 { $count } 局
as-in-file = 按文件判断
as-sgf = SGF（含分支和注释）
as-psq = psq（Piskvork）
as-moves = 着法文本
as-png = 带手数的棋图（PNG）
as-svg = 带手数的棋图（SVG）
copy-by-hand = 请复制此链接
match = 赛制
reset-score = 比分从 0:0 开始
resigns = { $name }（{ $color }）认输
clock = 计时
no-games = 还没有对局。
history-lacks-archive = 暂时无法读取较早的对局。
no-results = 这里还没有下完的对局。
name = 棋手
won = 胜
lost = 负
drawn = 和
head-to-head = 交手记录
pair = { $one } – { $other }
restore = 恢复备份
send-hint = 把链接发给对方，对方落子后会回发一个链接。
qr-code = 链接二维码
copy = 复制
share = 分享
clocks-stowed = 通过链接对弈时不计时。
who-resigns = 哪一方认输？
confirm-resign = 确定认输吗？
copy-save-hint = 请复制并保存这段文本，之后可用“粘贴棋谱”打开。
too-long-to-copy = 此浏览器不支持下载，文件又太长，无法复制。
save-picture-hint = 长按图片即可保存。

## Choosing an opponent

beginner = 适合第一次下棋，常常看漏。
casual = 多数时候会防守，偶尔看漏。
steady = 不会看漏，能算简单的连攻。
skilled = 会提前几步布局。
expert = 俱乐部棋手也不易取胜。
master = 全力以赴。
person = 真人
two-people = 双人对弈
two-people-hint = 和朋友同屏下棋。
you-open = 新对局，你先手
it-opens = 新对局，电脑先手
takes-black = 接着下，电脑执黑
takes-white = 接着下，电脑执白
think-time = 大师每手用时
seconds = { $seconds } 秒

## Review and puzzles

proved = 已证明
estimate = 估计
reviewing = 复盘中… { $percent }%
stop = 停止
stopped = 复盘已停止。
graph = 每一手的形势
chance = 第 { $number } 手之后，黑方胜率约 { $percent }%。
decided = 第 { $number } 手之后，{ $color }已有必胜的着法。
has-won = 第 { $number } 手之后，{ $color }已获胜。
won-at-start = 开局时{ $color }已有必胜的着法。
missed = 漏杀
losing = 败着
forced = 此后被杀
chance-at-start = 开局时黑方胜率约 { $percent }%。
show-win = 显示胜法
try-again-from-here = 从这里重下
trying-again = 你执{ $color }与电脑对弈，原对局保持不变。
continue = 下一道未解的题
progress = 已解 { $solved } / { $total } 题
easy = 一两步取胜
medium = 三四步取胜
hard = 五六步取胜
hardest = 七步以上
yours = 你错过的胜机
puzzle = 第 { $number } 题
puzzle-solved = 第 { $number } 题，已解

## Refusals: clauses that end a sentence

refusal-empty = 文件是空的
refusal-too-large = 文件过大，上限为 { $limit } MB
refusal-too-many-moves = 手数过多，上限为 { $limit } 手
refusal-foreign = 这不是可识别的五子棋棋谱
refusal-other-game = 这是其他棋类的棋谱（GM[{ $number }]）
refusal-backup = 这是备份文件，请先在网页中恢复备份，再导出棋局
refusal-cut-off = 文件不完整，结尾缺失
refusal-syntax = 文件第 { $line } 行已损坏
refusal-newer = 文件来自更新版本的五子棋（格式 { $version }）
refusal-field = 字段“{ $field }”缺失或无效
refusal-size = 棋盘大小须在 9 到 20 路之间
refusal-rule = 规则须为 freestyle、standard 或 renju
refusal-node-field = 文件中第 { $number } 手的“{ $field }”缺失或无效
refusal-node-play = 文件中第 { $number } 手不是 H8 这样的坐标
refusal-occupied = 第 { $number } 手（{ $move }）处已有棋子
refusal-off-board = 第 { $number } 手（{ $move }）在棋盘之外
refusal-after-end = 第 { $number } 手（{ $move }）下在对局结束之后
refusal-setup-off-board = 摆放的棋子 { $point } 在棋盘之外
refusal-setup-doubled = { $point } 处摆放了两枚棋子
refusal-setup-far-off = 有摆放的棋子在棋盘之外
refusal-too-many-games = 棋局过多，上限为 { $limit } 局
refusal-no-such-game = 文件中只有 { $count } 局棋
refusal-link-damaged = 链接已损坏或不完整
refusal-link-newer = 链接来自更新版本的五子棋
refusal-both-win = 双方都已连成五子

## Warnings about files

warning-freestyle = 棋谱未注明规则，已按无禁手读入。
warning-standard = 棋谱未注明规则，且长连之后仍在行棋，已按长连不胜读入。
warning-rule-unknown = 无法识别规则“{ $rule }”。
warning-size = 棋谱未注明棋盘大小，已按 { $size }×{ $size } 读入。
warning-turn = 棋谱未注明轮到哪一方，已按{ $color }先行读入。
warning-move = 第 { $number } 手（{ $move }）
warning-variation-move = 某个变化的第 { $number } 手（{ $move }）
warning-pass = 停一手
warning-occupied = 处已有棋子
warning-off-board = 在棋盘之外
warning-after-end = 下在对局结束之后
warning-out-of-turn = 不该由这一方下
warning-unreadable = 不是 H8 这样的坐标
warning-cut =
    { $count ->
        [0] { $move }{ $cause }，已略去。
        [1] { $move }{ $cause }，已连同下一手一并略去。
       *[other] { $move }{ $cause }，已连同其后 { $count } 手一并略去。
    }
warning-setup = 第 { $number } 手之前有摆子或提子，棋局只读到此处。
warning-variation-setup = 某个变化在第 { $number } 手之前另行摆子，该变化只读到此处。
warning-more-cuts =
    { $count ->
        [1] 另有一个变化因着法无效而被截断。
       *[other] 另有 { $count } 个变化因着法无效而被截断。
    }
warning-win-ignored = 棋谱记为{ $color }胜，但着法未能体现，已略去该结果。
warning-draw-ignored = 棋谱记为和棋，但与着法不符，已略去该结果。
warning-skipped = 已跳过不属于棋谱的文字，最早见于第 { $line } 行。
warning-lines-joined = 多行着法已作为同一局读入。
warning-cut-off = 文件结尾不完整，可能缺少着法。
warning-trailing-bytes = 棋谱库最后一手之后还有 { $count } 字节，已略去。
warning-encoding = 文字编码是推测的，姓名和注释可能出现乱码。
warning-marks = 棋盘上的标记已略去。
warning-no-rule = 此格式不保存规则，打开文件时需重新选择。
warning-no-names = 此格式无法保存棋手姓名。
warning-no-comments = 此格式无法保存注释。
warning-no-labels = 此格式无法保存标签。
warning-no-variations = 此格式只保存一路着法，其他变化和已悔的棋已略去。
warning-no-undone = 已悔的棋未写入文件。
warning-no-head = 此格式无法标明对局停在哪一手，主线会包含其后的着法。
warning-no-ending = 此格式无法保存认输、超时或议和的结果。
warning-no-swap2 = 此格式只保存 Swap2 的落子，不保存双方的选择。
warning-colors-swapped = 此格式总是黑方先行，黑白已互换。
refusal-cannot-set-up = 此格式无法保存摆放的棋子，请改用 SGF 或 JSON
refusal-cannot-swap = 该格式无法保存白方先行的有禁手对局
refusal-cannot-size = 此格式只支持 15×15 棋盘，请改用 SGF 或 JSON
refusal-cannot-pass = 第 { $number } 手是停一手，此格式无法保存，请改用 SGF 或 JSON
refusal-cannot-length = 此格式最多保存 { $limit } 手，请改用 SGF 或 JSON
refusal-cannot = 此格式无法完整保存这局棋

## Lists of games

history-players = { $black } 对 { $white }
history-won = { $name } 胜
history-won-by-resignation = { $name } 胜（对方认输）
history-won-on-time = { $name } 胜（对方超时）
history-unfinished = 未下完
history-live = { $result } · 在线
nameless-you = 你
nameless-friend = 好友
history-moves = { $result } · { $count } 手
history-file-moves = { $count } 手

## Backups

backup-damaged = 备份文件已损坏或不完整（第 { $line } 行）
backup-newer = 备份来自更新的版本
backup-restored = 备份已恢复：新增 { $added } 局，{ $had } 局本已存在。
backup-updated = 其中 { $count } 局已更新到最新进度。
backup-unreadable = 另有 { $count } 局无法读取，它们仍在备份文件中。
backup-stopped = 恢复已中止。再恢复一次即可补全。
backup-settings-kept = 在这里改过的设置保持不变。
backup-too-large = 备份超过 { $count } MB
backup-lacks-archive = 此备份缺少较早的对局。请刷新页面后再备份一次。
backup-lacks-damaged = 有 { $count } 局无法读取，未能备份。
backup-lacks-largest = 备份放不下最大的 { $count } 份棋谱，请在“历史对局”中单独导出。

## The coach's findings

coach-does = { $point } { $reason }。
coach-makes-five = 连成五子
coach-wins-in = { $length }必胜
coach-moves = { $count } 步
coach-moves-or-fewer = { $count } 步内
coach-blocks-four = 挡住冲四
coach-blocks-one-four = 挡住一个成五点，但对方还有另一个
coach-blocks-three = 挡住活三
coach-makes-four = 冲四，对方必须应
coach-makes-three = 做成活三
coach-breaks-attack = 破坏对方的杀棋
coach-builds = 与己方棋子连成一线，且有成五的空间
coach-hinders = 切断对方的一条线
coach-opens = 四周开阔
coach-quiet = 是一步平稳的棋
coach-hint-doomed = 即便如此，局面恐怕也已难以挽回。
coach-over = 对局已结束。
coach-no-move = 空位全是禁手，黑方只能停一手。
coach-depth = 深度 { $depth }
coach-chances = { $point }：{ $color }胜率 { $percent }%
coach-seems-to-win = { $point }：看来能赢
coach-seems-to-lose = { $point }：看来会输
coach-played = 第 { $number } 手，{ $color }下在 { $point }。
coach-passed = 第 { $number } 手，{ $color }停一手。
coach-left-four = 这手棋没有挡住对方的四。
coach-left-three = 这手棋没有挡住对方的活三。
coach-was-forbidden = 这是禁手，当即告负。
coach-can-make-five = { $color }现在可在 { $point } 连成五子。
coach-now-wins = { $color }现在 { $length }必胜。
coach-had-five = 下在 { $point } 即可连成五子。
coach-had-win = 下在 { $point } 则 { $length }必胜。
coach-key-open-four = 图示变化中，{ $point } 形成活四。
coach-key-double-four = 图示变化中，{ $point } 形成双四。
coach-key-four-three = 图示变化中，{ $point } 形成四三。
coach-key-double-three = 图示变化中，{ $point } 形成双活三。
coach-key-forbidden = 图示变化中，{ $point } 冲四后，黑方唯一的防点是禁手。
coach-better = 电脑建议{ $color }改下 { $point }（绿圈）：{ $reason }。
coach-left = 那样胜率约为 { $percent }%。
coach-seems-lost = 此后{ $color }看来已难以挽回。
coach-lost-already = 在此之前，局面很可能已经输了。
coach-no-moves = 还没有可复盘的着法。
coach-lost-at = { $color }输在第 { $number } 手。
coach-probably-lost-at = { $color }很可能输在第 { $number } 手。
coach-went-wrong-at = { $color }看来在第 { $number } 手走错了。
coach-lost-from-start = { $color }看来从初始局面起就已难以挽回。
coach-not-lost = 从盘面看{ $color }还没有输，未发现败着。
coach-nobody-lost = 未发现败着。

## Command line

cli-not-found = 文件或文件夹不存在
cli-denied = 没有权限
cli-folder = 这是文件夹，不是文件
cli-disk-full = 磁盘已满
cli-extension = 文件名须以 .json、.sgf、.psq、.lib、.pos、.txt 或 .svg 结尾
cli-first-of = 文件中共有 { $count } 局棋，这是第一局；可用 --game 另选一局。
cli-player = { $symbol } { $color }：{ $name }
cli-moves = 着法（{ $count } 手）：{ $moves }
cli-forbidden = 黑方禁手点：{ $points }
cli-five = { $winner }连成五子获胜
cli-overline = 白方获胜：黑方长连禁手
cli-double-four = 白方获胜：黑方四四禁手
cli-double-three = 白方获胜：黑方三三禁手
cli-resigned = { $winner }获胜：{ $loser }认输
cli-time = { $winner }获胜：{ $loser }超时
cli-full = 和棋：棋盘已满
cli-passes = 和棋：双方连续停一手
cli-over = 对局已结束
cli-wins-by-force = { $color }可在 { $count } 步内必胜：{ $moves }
cli-no-fours = { $color }没有连续冲四取胜的着法
cli-no-threats = { $color }没有连续进攻取胜的着法
cli-unknown = 限时内未找到{ $color }的必胜着法；可用 --time 加时
cli-agreed = 双方同意和棋

## Live play

title-your-turn = 轮到你了 · 五子棋
your-turn-against = 轮到你了，对手是 { $name }
game-is-over = 与 { $name } 的对局已结束
invitation-link = 邀请链接
invite-hint = 把链接发给好友，对方加入后即可开局。
local-only = 此链接只能在本机打开。想和同事对弈，请用 ./run office 或 gobang-server --listen 0.0.0.0:8080 启动。
needs-server = 在线对弈需要五子棋服务器，本站没有提供。
play-by-link = 用链接对弈
play-by-link-hint = 请先落一子，再从菜单中选“发送着法”。
server-unreachable = 连不上服务器，请检查网络。
connecting = 正在连接…
awaiting-server = 等待服务器确认
your-name = 你的名字
optional = 可不填
you-play = 你执
you-have = 你执{ $color }。
you-open-swap2 = 由你先摆三子。
you-answer-swap2 = 对方摆三子后，由你选择执黑或执白。
invites-you = { $name } 邀你下一盘。
you-are-invited = 有人邀你下一盘。
untimed = 不计时
join = 加入
watch = 观战
continue-here = 在这里继续
not-joined-yet = 等待好友加入
awaiting-friend = 好友加入后才能开局。
invitation-open = 邀请已发起
show-invitation = 查看邀请
has-joined = { $name } 已加入。
is-here = { $name } 在线
is-away = { $name } 不在线
watchers = { $count } 人观战
you-are-watching = 在线对局
watching = 你正在观战。
keep-watching = 继续观战
opponents-turn = 现在轮到对方。
no-variations-live = 对局结束后才能试下。
asks-undo = { $name } 请求悔棋。
you-offer-draw = 你已提出和棋。
you-ask-undo = 你已请求悔棋。
request-declined = 对方不同意。
wants-next-game = { $name } 想再来一局
awaiting-next-game = 等待 { $name } 同意
awaiting-opponent = 等待对方…
void = 本局作废
void-hint = 有一方尚未落子，本局不计
good-move = 好棋
again = 再来
one-moment = 稍等
reacts = { $name }：{ $words }
show-reactions = 显示快捷语
notify-me = 轮到我时通知我
watch-link = 观战链接
watch-hint = 有此链接即可观战。
seat-link = 座位链接
other-device-hint = 用另一台设备扫码，或把链接复制到其他浏览器打开。此链接会转移你的座位，请勿发给别人。
back-to-table = 返回在线对局
leave-table = 离开本桌
leave-hint = 座位会保留在“我的在线对局”中，计时不会停。
no-live-games = 还没有在线对局，邀请好友来一盘吧。
against = 对手：{ $name }
offline = 已断线，正在重连…
offline-with-move = 已断线，重连后会自动发出你的着法。
offline-with-request = 已断线，重连后会自动发出你的操作。
server-stalled = 服务器暂时无法保存着法，恢复后会自动继续。
server-busy = 服务器已满，正在重试…
server-older = 服务器版本比本页面旧，请联系管理员升级。
server-misunderstood = 页面与服务器无法互通，请刷新页面。
no-table = 服务器上已没有这个在线对局。
table-full = 本桌对局数已达上限，请重新邀请。
seat-moved = 座位已转到另一台设备，这里改为观战。
seat-taken = 此链接已被使用。
terms-changed = 对局设置刚刚改过，请确认后再加入。
joined-already = 好友已先一步加入，这项改动没有生效。
asked-already = 你已经请求过了，请等下一手再试。
move-taken-back = 这手棋没有生效。
game-moved-on = 局面已经变了。
cancel-invitation = 取消邀请
invitation-cancelled = 这个邀请已取消。
link-closed = 你还没有进入这个在线对局。
open-link-again = 重新打开
left-waiting = 与 { $name } 的对局保留在“我的在线对局”中，计时不会停。
no-coach-live = 对局结束后才能使用提示和分析。
is-choosing = 正在选择黑白…
is-placing = 正在摆开局…
opponent-takes = { $name } 选了{ $color }。
table-over = 已结束
table-their-turn = 等对方落子
table-gone = 已从服务器删除
table-moved = 已转到另一台设备
remove-from-list = 从列表中移除

## The club

rename-in-club = 这里显示的是你在棋社的名字，请到棋社里修改。
new-club = 新建棋社
whole-ladder = 完整排行榜
invite-colleagues = 邀请同事
your-page = 我的主页
notify-challenges = 有人挑战时通知我
club-name = 棋社名称
start-club = 创建棋社
start-club-hint = 为同事们准备的棋室、排行榜和比赛。凭链接加入，无需账号。
club-needs-server = 棋社需要五子棋服务器，本站没有。同屏比赛不需要服务器。
your-clubs = 我的棋社
club-link = 棋社链接
club-link-hint = 发一次即可，拿到链接的人都能加入。
join-club = 加入棋社
club-invites = 邀请你加入“{ $club }”。
club-pass-for = 此链接用于登录{ $name }在“{ $club }”的身份。
club-not-kept = 浏览器暂时无法存储数据，因此无法保存你在棋社的身份。
club-server-busy = 服务器繁忙，请稍后再试。
club-unavailable = 服务器暂时连不上数据库，请稍后再试。
club-link-bad = 此链接已失效，请索取新的链接。
club-full = 数量已达棋社的上限。
club-moved-on = 情况刚刚有变，请再看一下。
club-lost = 此设备已不在“{ $club }”中，或该棋社已解散。
not-member = 此设备上的你不是该棋社的成员。
not-organiser = 只有管理员可以这样做。
no-name = 请先输入名称。
name-taken = 这个名字与某位成员的看起来一样，请换一个。如果那就是你，可请管理员帮你找回身份。
last-organiser = 棋社至少需要一位管理员。请先指定别人，或解散棋社。
needs-clock = 棋社的对局必须计时。
member-away = 该成员现在不在线。
member-playing = 你们中有人正在对局。
not-finished = 只能上报从空棋盘下到终局的对局。
reported-already = 这局棋已经上报过了。
too-early = 对手的等候时间还没到。
too-few-entrants = 比赛至少需要 { $count } 位棋手。
too-many-entrants = 比赛最多容纳 { $count } 位棋手。
too-late = 这场比赛已经来不及加入了。
who-is-here = 在线
nobody-else = 还没有其他人在线。
that-is-you = 你
is-playing = 对局中
wants-game = 正在约棋
challenge = 挑战
challenge-member = 挑战{ $name }
anyone-for-game = 谁来一盘？
friendly-switch = 友谊局，不计分
rated = 计分局
friendly = 友谊局
stays-on = 打擂台
stays-on-hint = 一张棋桌轮流上，胜者守擂，负者排到队尾。
join-queue = 排队
leave-queue = 退出排队
running-games = 正在对局
watch-game = 观战：{ $one } 对 { $other }
report-game = 上报同屏对局
report-hint = 对手确认后，棋盘上的这局棋即计入成绩。
report-none = 先在这块屏幕上与一位成员下一局，终局后再回到这里上报。
report = 上报
opponent = 对手
you-had = 你执
counts-as = 计为
challenges-you = { $name } 向你挑战。
asks-anyone = { $name }：谁来一盘？
ready-to-play = { $name } 已准备好与你对局。
awaiting-answer = 等待 { $name } 应战…
awaiting-anyone = 等人应战…
has-declined = { $name } 谢绝了。
claim-no-show = 判对方弃权
skip-no-show = 跳过对方
you-are-up = 你的下一位对手是 { $name }。
play-now = 开始
play-member = 与{ $name }对局
game-has-begun = 你与 { $name } 的对局已开始。
go-to-game = 进入对局
reports-own-win = { $name } 上报：赢了你一局。
reports-own-loss = { $name } 上报：输给你一局。
reports-draw = { $name } 上报：与你下和一局。
awaiting-confirmation = 等待 { $name } 确认你上报的对局。
confirm = 确认
reject = 否认
not-now = 稍后再说
title-challenge = 有人挑战 · 五子棋
back-to-club = 返回棋社
ladder = 排行榜
ladder-empty = 下完第一盘计分局，就有排行榜了。
provisional-hint = 带 ? 的是暂定分，还需多下几局。
rank = 名次
rating = 等级分
rating-graph = 等级分走势：从 { $first } 到 { $last }
unrated = 还没下过计分局
members = 成员
all-members = 全部成员
former-members = 已离开的成员
organiser = 管理员
member-games = 对局
no-member-games = 还没有对局。
won-against = 胜 { $name }
lost-against = 负于 { $name }
drew-against = 和 { $name }
newer = 较新
older = 更早
void-game = 作废
count-again = 恢复
voided = 已作废
rename = 改名
add-device = 添加设备
device-link = 你的身份链接
device-hint = 请在一周内用另一台设备打开，只能用一次。不要发给别人。
give-back = 找回身份
give-back-link = 该成员的身份链接
give-back-hint = 请只发给该成员本人。一周内有效，只能用一次，用后其原有设备将退出。
make-organiser = 设为管理员
end-organiser = 取消管理员
remove-member = 移出棋社
remove-hint = 其成绩会保留。若要防止其再加入，请同时更换棋社链接。
leave-club = 退出棋社
leave-club-hint = 你的成绩会保留，进行中的对局按认输处理。只有管理员能帮你找回这个身份。
club-settings = 棋社设置
save = 保存
saved = 已保存。
replace-link = 更换链接
replace-link-hint = 旧链接将失效，现有成员不受影响。
export-results = 导出成绩（CSV）
export-games = 导出棋谱（SGF）
delete-club = 解散棋社
delete-club-hint = 成员、排行榜、对局和比赛将对所有人永久删除。
column-date = 日期
column-winner = 胜方
column-kind = 类型
column-moves = 手数

## Tournaments

tournament = 比赛
tournaments = 比赛
no-tournaments = 还没有比赛，可由管理员发起。
new-tournament = 发起比赛
local-tournaments = 同屏比赛
local-tournaments-hint = 列出名单即可开赛。比赛保存在此浏览器及其备份中。
tournament-name = 比赛名称
default-tournament-name = 午间杯
entrant-names = 棋手名单，每行一位，强者在前
entrant-twice = 名单里有两个 { $name }。
tournament-format = 赛制
round-robin = 单循环
knockout = 淘汰赛
swiss = 瑞士制
round-robin-hint = 每两人都下一局
knockout-hint = 负者出局，和棋重赛
swiss-hint = 只下几轮，积分相近者相遇
swiss-rounds = 轮数
automatic = 自动
pace = 赛程
pace-ready = 人齐就下
pace-days = { $count ->
    [7] 一周内下完
    [14] 两周内下完
   *[other] { $count } 天内下完
}
open-entries = 开放报名
entrant-count = { $count } 位棋手
round-number = 第 { $number } 轮
round-of = 第 { $number } 轮，共 { $count } 轮
final = 决赛
semi-finals = 半决赛
tournament-over = 已结束
enter-tournament = 报名
withdraw-self = 退出比赛
withdraw-player = 为棋手退赛
withdraw-hint = 尚未下的对局将判负，进行中的对局按认输处理。
withdraw-now = 退赛
withdrawn = 已退赛
add-player = 添加棋手
add = 添加
start-tournament = 开赛
awaiting-start = 大家报名后，由管理员宣布开赛。
no-entrants = 还没有人报名。
delete-tournament = 删除比赛
delete-tournament-hint = 成绩表将永久删除，对局仍会保留。
tournament-not-saved = 浏览器存储已满或被禁用，未能保存。
manage = 管理
your-games = 你的对局
you-open-game = 你先行
they-open-game = 对方先行
due-by = { $date } 前
bye = 轮空
has-bye = 轮空：{ $names }
takes-entries = “{ $name }”开始报名了。
choose-person = 请选择…
member-name = 名字
replay-count = 第 { $count } 次重赛
result-of = { $one } 对 { $other } 的结果
result-open = 未赛
result-won = { $name } 胜
result-forfeit = { $name } 不战而胜
result-absent = 双方弃权
resume-game = 继续
first-named-opens = 名字在前者先行。
cross-table = 成绩表
bracket = 对阵图
points = 积分
buchholz = 对手分
sonneborn-berger = 小分
tie-breaks-round-robin = 同分时依次比较：相互间的战绩、小分（所胜对手的积分，加所和对手积分的一半）、胜局数。+ 和 − 表示弃权胜负。
tie-breaks-swiss = 同分时依次比较：对手分（所有对手的积分之和）、小分（所胜对手的积分，加所和对手积分的一半）、胜局数。轮空得 1 分。小字是对手所在的行；+ 和 − 表示弃权胜负。
big-screen = 大屏幕
podium = 领奖台：{ $names }
save-picture = 保存图片
manage-members-hint = 要为成员改名、将其移出、找回身份或设为管理员，请打开该成员的主页。
earlier-round = 上一轮
later-round = 下一轮
round-short = { $number }轮
local-pairings-hint = 名字在前者先行。在这里下完会自动记分；在别处下的可手动录入结果。
play-pair = 开始：{ $one } 对 { $other }
resume-pair = 继续：{ $one } 对 { $other }
set-result = 结果
has-ended = “{ $name }”已结束。
see-podium = 查看名次
game-is-off = 你与 { $name } 的对局已不赛而定，详见比赛成绩表。
queue-wait = 一分钟不到可跳过
tournament-wait = 五分钟不到可判弃权
back-to-tournament = 返回比赛
choose-opponent = 请先选择对手。
column-round = 轮次
column-first = 先手
column-second = 后手
game-overruled = 管理员已终止本局。本局不计分，裁定结果见比赛成绩表。
out-of-queue = 你已不在队列中，可回棋社重新排队。
taken-for-title = 以下内容被视为名单的标题，未计入：{ $lines }
play-at-screen = 在这块屏幕上下棋

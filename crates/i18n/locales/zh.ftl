## General

title = 五子棋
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
undone = 已悔棋。
redone = 已撤销悔棋。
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
view = 显示
share = 分享
settings = 设置
rules-and-keys = 怎么玩
new-game = 新对局
restart = 重新开始
next-game = 再来一局
previous-game = 上一局
undo = 悔棋
redo = 撤销悔棋
import = 导入
export = 导出
mute = 静音

## Notices

occupied = { $point } 已经有子了，换个地方吧。
game-over = 这局下完了。可以悔棋，或者再来一局。
unsaved = 未保存
not-saved = 这局没存上：浏览器存储已满或被禁用。想留着它，请先导出。
set-aside = 有棋局或设置读不出来，已经原样另存了一份。
download = 下载
update = 更新
update-hint = 有新版本了，更新不会丢棋局。
update-blocked = 请先关闭五子棋的其他标签页，再更新。
records = 棋谱
drop-here = 松开即可打开棋谱

## Failures

worker-failed = 有些功能没加载出来，请检查网络再刷新。下棋不受影响。
with-cause = { $message }（{ $cause }）

## Club rules

freestyle = 无禁手
standard = 长连不胜
renju = 有禁手
swap2 = Swap2
overline = 长连
double-four = 四四
double-three = 三三
forbidden = { $point } 是{ $foul }禁手，黑棋下在这里就输了。
forbidden-point = 空，禁手
play-anyway = 就下这里
made-foul = 黑方{ $foul }禁手
six-does-not-win = 这个规则下长连不算赢，要正好五子。

## Records

move-list = 着法
at-start = 开局
viewing = 第 { $number } 手：{ $move }
looking = 回看中
in-variation = 变化图
editing = 正在摆棋
working = 请稍候…

## The match

player = 棋手 { $number }
name-of = 棋手 { $number } 的名字
score = 胜局：
your-turn = 请落子
you = 你
winner = 胜
no-color-yet = 黑白未定
wins-by-name = { $color }获胜：{ $name }
wins-match = 以 { $wins }:{ $losses } 赢下整场比赛
first-to = 先胜 { $count } 局
resign = 认输
offer-draw = 求和
pause = 暂停计时
paused = 计时已暂停
resume-game = 继续
time-is-short = 时间不多了。
back-to-game = 回到对局
result-stands = 只是回看，这局的结果不变。
take-back-result = 撤销这局的结果

## The computer

play-computer = 人机对弈
change-opponent = 换个对手
computer-role = 电脑
thinking = 思考中…
move-now = 快点下
hold = 暂停
computers-turn = 该电脑下了。
computer-failed = 电脑没加载出来，或者停下了。你可以替两边下。
try-again = 重试

## The coach

coach = 教练
hint = 提示
review = 复盘
learn = 学棋
handicap = 让棋
aided = { $result } · 用过提示
not-counted = { $result } · 不计战绩
only-variation = { $result } · 只是变化图
sparring = 试下中

## The history

game-unreadable = 浏览器读不出存过的对局。
back-up = 备份
suggest-backup = 你的对局只存在这个浏览器里，备份一下更放心。
storage-short = 浏览器空间不够了。请先备份，再删掉一些历史对局。

## Play by link

send-move = 发给对方
waiting = 轮到对方了。把这一手发过去，再打开对方回的链接。
play-both-sides = 改为同屏对弈

## Live play, on the first screen

invite-friend = 邀请好友
your-turn-live = 轮到你了
you-won = 你赢了
you-lost = 你输了

## Levels

level-beginner = 入门
level-casual = 初级
level-steady = 中级
level-skilled = 高级
level-expert = 专家
level-master = 大师
level-partner = 陪练
level-computer = 电脑（{ $level }）

### Later: the page fetches what follows once its first screen is playable.

## Dialogs and panels

first-move = 先手
start = 开始
more-options = 更多选项
plays-for-you = 替你下
nobody = 自己下
opener = 下一局谁先手
opener-other = 上一局没下最后一手的人
opener-alternate = 轮流先手
opener-same = 一直是同一个人
black-opens = 总是黑先
black-opens-hint = 同屏对局时，轮到谁先手，谁就执黑。
on-the-board = 棋盘
sound = 声音
language = 语言
confirm-taps = 触屏落子二次确认
music = 音乐
effects = 音效
rules = 规则
help-rules = 黑先白后（可以在“新对局”里改），轮流落子，触屏上要点两次。横、竖、斜连成五子或更多就赢，下满棋盘是和棋。
help-saving = 每一手都会自动存在这个浏览器里。不小心清空了棋盘，点悔棋就能找回来。
keys = 按键
refused = 打不开：{ $cause }。
not-exported = 导不出来：{ $cause }。
file-unreadable = 浏览器无法读取该文件
download-failed = 文件未能生成：{ $cause }
open-sound-part = 打开前面的部分
change = 更改
link-copied = 链接已复制。
link-copied-line = 链接已复制，里面只有这一路着法，不带注释和其他变化。
link-opened = 这是链接里的棋局，你原来那局还在。
link-damaged = 打不开：链接坏了，或者不完整。
link-newer = 打不开：链接来自更新的版本。
place-three = { $name }：请摆三子（黑、白、黑）。
place-two = { $name }：请再摆两子（白、黑）。
take-black = 执黑
take-white = 执白
add-two = 再摆两子
choose-first = 先把开局的选择做完。
choose-color = { $name }：执黑还是执白？下一手是{ $color }。
club-rules = 规则详解
is-choosing = { $name } 正在选择…
is-placing = { $name } 正在摆开局…
warning-no-swap2 = 此格式只保存开局的落子，不保存开局规则、交换与打点。
opening = 开局
free-opening = 自由开局
soosyrv = 索索夫-8
taraguchi = 塔拉山口-10
yamaguchi = 山口规则
rif = RIF 规则
five-two = 三手交换·五手两打
five-n = 三手交换·五手N打
soosyrv-hint = 一方摆出 26 种开局之一，对方可交换。白方下第四手并声明 1 至 8 个打点，对方可再次交换。黑方给出相应数量的第五手，由白方选留其一。
taraguchi-hint = 前五手依次落在天元及中央 3、5、7、9 路范围内，每手之后对方都可交换。第四手后黑方也可不交换，改为任意给出十个第五手，由白方选留其一。
yamaguchi-hint = 一方摆出 26 种开局之一并声明打点数，对方可交换。白方下第四手后，黑方给出相应数量的第五手，由白方选留其一。
rif-hint = 一方摆出 26 种开局之一，对方可交换。白方下第四手后，黑方给出两个第五手，由白方选留其一。
five-two-hint = 指定开局，白方在第三手后可交换；黑方第五手给出两个打点，由白方选留其一。
five-n-hint = 指定开局并声明 2 至 5 个打点，白方在第三手后可交换；黑方给出相应数量的第五手，由白方选留其一。
place-opening = { $name }：请摆出开局（黑、白、黑），每子落在亮框内。
place-within = { $count ->
    [1] { $name }：请为{ $color }落子于天元。
   *[other] { $name }：请为{ $color }落子于中央 { $count }×{ $count } 范围内。
}
place-one = { $name }：请为{ $color }下第四手，位置不限。
declare = { $name }：请声明第五手的打点数。
declared = 打点数：{ $count }。
fifth-moves = 打点数：{ $count }
offer-instead = 五手 { $count } 打
offer-fifths = { $name }：请为黑方给出 { $count } 个第五手打点，不得互相对称。
offer-more = { $name }：还需给出 { $count } 个打点。
offered = 打点 { $point }
swap-after = 第 { $number } 手后交换。
fifths-offered = 第五手打点：{ $points }。
pick-fifth = { $name }：请选留一个打点，作为黑方的第五手。
too-far = { $side ->
    [1] 第一手须落在天元。
   *[other] 这一手须落在中央 { $side }×{ $side } 范围内。
}
not-offered = 要从给出的打点里选。
offered-already = { $point } 已经是打点了。
same-by-symmetry = { $point } 与 { $twin } 对称，属于同一打点，请另选一点。
you-have-at-first = 你先执{ $color }，交换后可能改变。
named-opening = { $name }，{ $code }
opening-title = { $code ->
    [D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 游星
    [I1] 长星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 云月
    [I7] 浦月
    [I8] 岚月
    [I9] 银月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
   *[I13] 彗星
}
start-from-opening = 指定开局
direct-openings = 直指开局
indirect-openings = 斜指开局
turn-board = 旋转棋盘
mirror-board = 左右翻转棋盘
labels = 标注与记号
labels-hint = 点选交叉点添加标注，再点一次即可清除。
label-at = { $point } 标注为 { $label }
letters = A、B、C
own-label = 自定文字
triangle = 三角
square = 方框
circle = 圆圈
cross = 叉号
lines = 变化数
so-many-lines = { $count } 条变化
go-on-thinking = 继续
analysis-stopped = 已停止
show-defences = 所有防点
find-balanced = 找平衡点
keep-line = 保存为变化
line-kept = 已保存为变化。
show-line = 查看
rule-out = 排除这一手
rule-in = 恢复 { $point }
library = 棋谱库
explorer = 局面搜索
library-empty = 还没有棋谱。可以添加棋谱文件（如 RenjuNet 数据库），或自己下完一局。
library-moves = { $count } 手
library-failed = 无法读取或修改棋谱库：{ $cause }
games-found = { $count ->
    [0] 没有符合条件的棋谱
   *[other] 共 { $count } 局
}
games-here = { $count ->
    [0] 没有棋谱出现过此局面
   *[other] { $count } 局出现过此局面
}
explored-move = { $move }，共 { $count } 局：黑胜 { $black }，和棋 { $draw }，白胜 { $white }。
all-these-games = 查看全部棋谱
any-position = 仅限此局面 ✕
no-result = 结果不详
collection = 棋谱集
collection-name = 棋谱集名称
collection-of = { $name }（{ $count }）
all-collections = 全部棋谱集
own-games = 我的对局
player-or-event = 棋手或赛事
from-date = 起始（2019）
to-date = 截止（2024-05）
not-a-date = 日期请写成 2024、2024-05 或 2024-05-31。
game-result = 结果
any-result = 不限结果
any-rule = 不限规则
any-opening = 不限开局
add-file = 添加文件…
add-to-library = 加入棋谱库
only-first-listed = （仅列出前 { $count } 局，加入棋谱库后可检索全部。）
collecting = 正在加入棋谱库…
collected = 已将“{ $name }”加入棋谱库，共 { $count } 局。
collected-already = 此文件已在棋谱库中，名为“{ $name }”。
collected-unreadable = 有 { $count } 局无法读取，已略过。其中第一局：{ $cause }
collected-cut = 有 { $count } 局含无法落下的着法，只保留到该手之前。
collected-no-rule = 有 { $count } 局未注明规则，已按无禁手或长连不胜读取。
collection-not-kept = 浏览器未能保存此棋谱集，没有添加任何内容：{ $cause }
collection-damaged = “{ $name }”有一部分无法读取。请删除后重新添加该文件。
delete-collection = 删除“{ $name }”及其中的 { $count } 局棋谱？
delete-for-good = 永久删除
to-start = 回到开头
step-back = 上一手
autoplay = 自动播放
step-forward = 下一手
to-end = 跳到末尾
promote = 设为主线
promoted = 已设为主线。
delete-variation = 删除变化
deleted = 变化已删除。
undelete = 撤销删除
comment = 注释
edit-position = 摆棋
erase = 擦除
black-stones = 黑子
white-stones = 白子
both-win = 不能双方都连成五子。
paste = 粘贴棋谱
draft-left = 摆好的局面已收起。
resume-draft = 找回摆好的局面
file-waits = 文件读好了，不过你已经接着下了。
cancelled = 已取消。
restoring = 正在恢复…
writing-file = 正在生成文件…
reading-file = 正在读取文件…
imported-file = 导入的文件
copy-link = 复制链接
share-picture = 图片
share-replay = 动图
drawing-picture = 正在生成图片…
as-file = 存为文件
as-json = 五子棋存档（内容最全）
open-ended = 不限局数
no-clock = 不计时
sudden-death = 每方 { $minutes } 分钟
increment = { $minutes } 分钟，每手加 { $seconds } 秒
per-move = 每手 { $seconds } 秒
table-top = 对坐模式
elsewhere = 这是另一局棋。
elsewhere-try = 这是试下。
elsewhere-link = 这是链接对局。
elsewhere-practice = 这局不计战绩。
continue-match = 改下这场比赛
changes-result = 这样会改掉一局已经下完的棋的结果。
change-result = 改掉结果
naming = { $old } → { $new }：是同一个人，还是换人了？
naming-opponent = { $new } 已经坐在对面了。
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
too-few-players = 在棋手卡上写个名字，就添了一位棋手。有两位以上才能合并。
computer-takes = 电脑选择了{ $color }。
computer-adds = 电脑选择再摆两子。
draw-declined = 电脑不想和棋。
seated = 已换人。
threats = 标出威胁
analysis = 分析
history = 历史对局
standings = 战绩
delete = 删除
game-deleted = 对局已删除。
recovered = 已找回一份大棋谱。
undo-delete = 撤销删除
not-restored = 未能恢复：浏览器存储已满或被禁用。
sent = 已发给对方
sending-as = 你执{ $color }。发出链接后，请等对方回发。
finish-turn = 先把你这一轮下完，再发给对方。
offer-declined = 对方不同意和棋。
open-that-game = 打开那一局
copied = 已复制。
your-move = 轮到你了，你执{ $color }。
link-older = 这个链接比这里的棋局旧，棋局没有变。
link-changes = 这个链接从第 { $number } 手起改了着法。这里的棋局没有变。
link-moves-for-you = 这个链接在第 { $number } 手替你做了主。这里的棋局没有变。
accept-change = 接受改动
copy-save = 存成文字
live-game = 在线对局
this-table = 本桌
other-device = 换设备继续
your-live-games = 我的在线对局
club = 棋社与比赛
download-set-aside = 下载无法读取的数据
move-numbers = 显示手数
key-arrows = 在棋盘上移动
key-enter = 落子
key-menu = 转到菜单
wood = 榧木
celadon = 青瓷
contrast = 高对比度
back = 返回
offers-draw = { $name } 求和。
accept = 同意
decline = 拒绝
withdraw = 撤回
rule = 规则
freestyle-hint = 连成五子或更多就赢
standard-hint = 正好五子才赢，六子以上不算
renju-hint = 连珠规则：黑棋不能下三三、四四和长连
swap2-hint = 一方先摆三子，另一方选黑白
board-size = 棋盘大小
mark-forbidden = 标出禁手点
figure-win = 获胜
figure-no-win = 不算赢
figure-double-three = 三三
figure-double-four = 四四
figure-overline = 长连
figure-three = 开局三子
help-standard = 正好连成五子才赢。六子或更多叫长连，不算赢。
help-renju = 黑先。黑棋下出这三种禁手就输，除非同时正好连成五子。再下一手（不是禁手）能成活四的三，才算活三。四三不是禁手。白棋没有禁手，长连也算赢。可以停一手，双方接连停一手就是和棋。
help-swap2 = 一种公平的开局，什么规则都能用。先手摆两黑一白；后手可以选执黑、执白，也可以再摆一黑一白，让先手来选。
hide-move-list = 收起着法
brush = 摆放
side-to-move = 轮到
clear = 清空
cancel = 取消
play-on = 接着下
paste-hint = h8 i9 这样的着法、SGF、psq、存档或链接
open = 打开
more = 更多
games-in-file = 文件中有 { $count } 局
as-in-file = 跟文件一致
exchange-signs = 黑白对调
as-sgf = SGF（含变化和注释）
as-psq = psq（Piskvork）
as-lib = RenLib（含变化和标记）
needs-downloads = 此浏览器无法下载文件，而 RenLib 文件不能以文本形式复制
as-contest = C5 棋谱（计算机博弈大赛）
as-moves = 只要着法：h8 i9 …
as-png = 带手数的棋图（PNG）
as-svg = 带手数的棋图（SVG）
copy-by-hand = 复制这个链接
match = 赛制
reset-score = 比分从 0:0 开始
resigns = { $name }（{ $color }）认输
clock = 计时
no-games = 还没有对局。
history-lacks-archive = 更早的对局暂时读不出来。
no-results = 这里还没有下完的对局。
name = 棋手
won = 胜
lost = 负
drawn = 和
head-to-head = 交手记录
pair = { $one } – { $other }
restore = 恢复备份
send-hint = 把链接发给对方，对方下完会回你一个链接。
qr-code = 链接二维码
copy = 复制
clocks-stowed = 用链接下棋时不计时。
who-resigns = 谁认输？
confirm-resign = 确定认输吗？
copy-save-hint = 把这段文字复制下来存好，以后用“粘贴棋谱”就能打开。
too-long-to-copy = 这个浏览器不能下载，文件又太长，没法复制。
save-picture-hint = 长按图片就能保存。

## Choosing an opponent

beginner = 适合第一次下棋，常常看漏。
casual = 多数时候会防守，偶尔看漏。
steady = 不会看漏，能算简单的连攻。
skilled = 会提前几步布局。
expert = 棋社高手也不好赢。
master = 全力以赴。
partner = 跟着你的战绩调棋力，让你输赢各半。
computer-levels = 电脑
two-people = 双人对弈
two-people-hint = 和朋友同屏下棋。
you-open = 新对局，你先手
it-opens = 新对局，电脑先手
takes-black = 接着下，电脑执黑
takes-white = 接着下，电脑执白
think-time = 大师每手用时
seconds = { $seconds } 秒

## Review and puzzles

proved = 已算清
estimate = 参考
reviewing = 复盘中… { $percent }%
stop = 停止
stopped = 复盘已停止。
graph = 每一手之后的胜率（按人与人对局估算）
chance = 第 { $number } 手之后，黑方胜率约 { $percent }%。
decided = 第 { $number } 手之后，{ $color }已有必胜。
has-won = 第 { $number } 手之后，{ $color }已获胜。
chance-at-start = 开局时黑方胜率约 { $percent }%。
try-again-from-here = 从这里重下
trying-again = 你执{ $color }和电脑重下，原来那局不变。
yours = 你错过的胜机
puzzles = 残局闯关
next-puzzle = 下一题
win-in = { $count } 步杀
solved = 过关！
puzzle = 第 { $number } 题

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
refusal-not-square = 棋盘有 { $rows } 行、每行 { $points } 个点，不是正方形
refusal-no-games = 这个棋谱库里没有对局
refusal-bare-link = 链接里没有着法，本页也不会访问链接，请先从该网站下载棋谱
refusal-scattered-moves = 坐标之间夹着文字，无法确定落子顺序，请把着法连着写，如 h8 i9 j10
refusal-compressed = 这是压缩包，请先解压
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
warning-black-sign = 图中的 { $sign } 已按黑棋处理。
warning-no-reason = 这种格式只记胜方，不记认输或超时。
warning-no-rule = 此格式不保存规则，打开文件时需重新选择。
warning-no-names = 此格式无法保存棋手姓名。
warning-no-comments = 此格式无法保存注释。
warning-undated = 比赛时间和赛事名称为空。如需填写，请在第 1 手之前的注释首行写上，例如“2026.05.31 14:00 北京 · 全国大赛”。
warning-no-labels = 此格式无法保存标签。
warning-no-variations = 此格式只保存一路着法，其他变化和已悔的棋已略去。
warning-no-undone = 已悔的棋未写入文件。
warning-no-head = 此格式无法标明对局停在哪一手，主线会包含其后的着法。
warning-no-ending = 此格式无法保存认输、超时或议和的结果。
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
backup-learned = 新增学棋记录 { $count } 条。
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
coach-blocks-one-four = 挡住了一头，可还有另一头能成五
coach-blocks-three = 挡住活三
coach-makes-four = 冲四，对方必须应
coach-makes-three = 做成活三
coach-breaks-attack = 破坏对方的杀棋
coach-builds = 和自己的子连上，还有成五的余地
coach-hinders = 切断对方的一条线
coach-opens = 四周开阔
coach-quiet = 是一手稳健的棋
coach-hint-doomed = 就算这样，恐怕也救不回来了。
coach-over = 这局已经下完了。
coach-no-move = 空位全是禁手，黑方只能停一手。
coach-depth = 深度 { $depth }
no-threat = 没算出{ $color }有杀。
threatens = { $color }有杀：从 { $point } 起 { $length }取胜。
replies-hold = 可以挡住连续进攻（对方仍可能做棋取胜）：{ $points }。
replies-may-hold = 这些点还没算出杀：{ $points }。
so-many-points = { $count } 个点
no-defence = 怎么防都防不住。
replies-left = 还有 { $count } 个点没算。
most-even = 最均衡的着法（第 { $round }/{ $rounds } 轮）
coach-chances = { $point }：{ $color }胜率 { $percent }%
coach-seems-to-win = { $point }：看来能赢
coach-seems-to-lose = { $point }：看来会输
coach-was-forbidden = 这是{ $foul }禁手，直接输棋。
coach-no-moves = 还没下棋，没什么可复盘的。
coach-blocks-one-three = 挡住一个活三，但对方还有另一个
coach-makes-two-ways = 做出两个成五点
coach-makes-double-three = 形成双活三
coach-open-four = 活四
coach-four-three = 四三
coach-trap = 防点是禁手的冲四
coach-key-move = 关键是 { $point }，形成{ $shape }。
coach-makes-trap = 冲四，而黑方不能挡在 { $point }，那里是{ $foul }禁手
coach-it-makes = 这一手形成{ $shape }。
coach-trapped = 白方下一手在 { $point } 成五，而黑方挡在那里是{ $foul }禁手。

## Command line

cli-not-found = 文件或文件夹不存在
cli-denied = 没有权限
cli-folder = 这是文件夹，不是文件
cli-disk-full = 磁盘已满
cli-extension = 文件名须以 .json、.sgf、.psq、.lib、.pos、.txt、.c5 或 .svg 结尾，或用 --format 指定其中一种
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
invite-hint = 把链接发给好友，对方一进来就开局。
local-only = 此链接只能在本机打开。想和同事对弈，请用 ./run office 或 gobang-server --listen 0.0.0.0:8080 启动。
needs-server = 在线对局要用五子棋服务器，这个网站没有。
play-by-link = 用链接对弈
play-by-link-hint = 先下一子，再到菜单里点“发给对方”。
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
awaiting-friend = 等好友进来就能下了。
invitation-open = 邀请已发起
show-invitation = 查看邀请
has-joined = { $name } 来了。
is-here = { $name } 在线
is-away = { $name } 不在线
watchers = { $count } 人观战
you-are-watching = 在线对局
watching = 你正在观战。
keep-watching = 继续观战
opponents-turn = 该对方下了。
no-variations-live = 下完才能试下。
asks-undo = { $name } 想悔棋。
you-offer-draw = 你求和了，等对方答复。
you-ask-undo = 你想悔棋，等对方答复。
request-declined = 对方不同意。
wants-next-game = { $name } 想再来一局
awaiting-next-game = 等待 { $name } 同意
awaiting-opponent = 等待对方…
void = 本局作废
void-hint = 有一方还没落子，这局不算
good-move = 好棋
again = 再来
one-moment = 稍等
reacts = { $name }：{ $words }
show-reactions = 显示快捷语
notify-me = 轮到我时通知我
watch-link = 观战链接
watch-hint = 有这个链接就能观战。
seat-link = 座位链接
other-device-hint = 用另一台设备扫码，或者把链接复制到别的浏览器。谁打开它，座位就归谁，别发给别人。
back-to-table = 返回在线对局
leave-table = 离开本桌
leave-hint = 座位会保留在“我的在线对局”中，计时不会停。
no-live-games = 还没有在线对局，邀请好友来一盘吧。
against = 对手：{ $name }
offline = 掉线了，正在重连…
offline-with-move = 掉线了，连上后会自动补发你这一手。
offline-with-request = 掉线了，连上后会自动补发你的操作。
server-stalled = 服务器暂时无法保存着法，恢复后会自动继续。
server-busy = 服务器已满，正在重试…
server-older = 服务器版本比本页面旧，请联系管理员升级。
server-misunderstood = 页面和服务器对不上，请刷新页面。
no-table = 服务器上已没有这个在线对局。
table-full = 本桌对局数已达上限，请重新邀请。
seat-moved = 座位已转到另一台设备，这里改为观战。
seat-taken = 这个链接已经用过了。
terms-changed = 对局设置刚刚改过，请确认后再加入。
joined-already = 好友已先一步加入，这项改动没有生效。
asked-already = 刚问过了，等下一手再说吧。
move-taken-back = 这手棋没下成。
game-moved-on = 局面已经变了。
cancel-invitation = 取消邀请
invitation-cancelled = 这个邀请已取消。
link-closed = 你还没有进入这个在线对局。
open-link-again = 重新打开
left-waiting = 与 { $name } 的对局保留在“我的在线对局”中，计时不会停。
no-coach-live = 下完才能用提示和分析。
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
club-link-bad = 这个链接失效了，再要一个新的吧。
club-full = 数量已达棋社的上限。
club-moved-on = 情况刚刚有变，请再看一下。
club-lost = 此设备已不在“{ $club }”中，或该棋社已解散。
not-member = 在这台设备上，你还不是这个棋社的成员。
not-organiser = 只有管理员可以这样做。
no-name = 请先输入名称。
name-taken = 这个名字和一位成员的太像了，换一个吧。如果那就是你，可以请管理员帮你找回身份。
last-organiser = 棋社至少需要一位管理员。请先指定别人，或解散棋社。
needs-clock = 棋社的对局必须计时。
member-away = 这位成员现在不在线。
member-playing = 你们中有人正在对局。
not-finished = 只能上报从空棋盘下到终局的对局。
reported-already = 这局棋已经上报过了。
too-early = 还没到时间，再等等对手。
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
has-declined = { $name } 这次不下。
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
unrated = 不计排名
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
remove-hint = 成绩会保留。不想让对方再进来，还要换一个棋社链接。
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
round-robin = 循环赛
knockout = 淘汰赛
swiss = 瑞士制
round-robin-hint = 每两人都下一局
knockout-hint = 输了出局，和棋重赛
swiss-hint = 只下几轮，积分相近的对阵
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
first-named-opens = 名字在前的先手。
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
game-is-off = 你和 { $name } 的对局不用下了，结果见比赛成绩表。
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

## Review

review-you = 你
review-you-first = 你
review-played = 第 { $number } 手，{ $who }下在 { $point }。
review-passed = 第 { $number } 手，{ $who }停了一手。
review-missed-five = { $who }本可以直接连成五子。
review-left-four = { $who }已经冲四，这手棋却没有去挡。
review-trapped = { $who }已经冲四，而唯一的防点是禁手。
review-left-three = { $who }已有活三，这手棋却没有去挡。
review-left-one-three = 这手棋之后，{ $who }仍有一个活三。
review-missed-win = { $who }本来有 { $length }的杀棋，可惜错过了。
review-idle-four = 这手冲四只是逼{ $who }应了一手，反而输了棋。
review-wrong-block = 这手棋挡住了活三，却守不住。
review-threatened = { $who }已经做好杀棋，这手棋没能防住。
review-allowed = 这手棋给{ $who }留了杀。
review-weak = 电脑认为这手棋不好。
review-five-at = 成五点在 { $point }。
review-win-at = 下在 { $point } 就必胜了。
review-held = 下在 { $point } 可以守住：{ $reason }。
review-just-held = 下在 { $point } 可以守住。
review-just-resisted = 下在 { $point } 更顽强。
review-resisted = 下在 { $point } 还能抵抗：{ $reason }。
review-preferred = 它会下在 { $point }：{ $reason }。
review-block-at = 下在 { $point } 可以挡住，棋还有得下。
review-lost-already = 此时已成必败。
review-then-five = { $who }接着就能在 { $point } 连成五子。
review-then-wins = { $who }接着就有 { $length }的杀棋。
review-good = 好棋：{ $reason }。
review-block-in-vain = 下在 { $point } 可以挡住，不过此时局面已经输了。
review-other-block = 同样挡住活三，位置更好
review-weak-block = 这手棋挡住了活三，但电脑认为这样挡更吃力。
review-then-fork = { $who }接着就能在 { $point } 形成{ $shape }而取胜。
review-then-long-win = { $who }接着就有杀，只是步数很长。
review-good-fork = 好棋：形成{ $shape }，必胜。
review-decided-at = 第 { $number } 手决定了胜负。
review-probably-at = 多半是第 { $number } 手决定了胜负。
review-turned-at = 转折点在第 { $number } 手。
review-no-single-move = 没有哪一手是明显的败着，局面是一点点变差的。
review-not-lost = 从盘面看，{ $who }还没有输。
review-undecided = 还没有哪一手决定胜负。
review-ask = 能找到更好的一手吗？在棋盘上试试。
review-found = 找到了！
review-again = 重新复盘
show-answer = 看答案
look-closer = 仔细看看
play-it-again = 再看一遍
lesson-that-fits = 去学：{ $chapter }
more-moments = 其余 { $count } 处
kind-missed-five = 漏了成五
kind-ignored-four = 漏防冲四
kind-ignored-three = 漏防活三
kind-forbidden = 禁手
kind-missed-win = 错过胜机
kind-losing = 败着
kind-weak = 缓手
kind-good = 好棋
legend-four = 冲四
legend-three = 活三
legend-points = 圆点：它的下一步

## Lessons and puzzles: what comes of a move

judge-left-four = 这样没有挡住冲四。
judge-left-three = 这样没有挡住活三。
judge-makes-five = { $color }在 { $point } 连成五子。
judge-wins = 这样{ $color }就必胜了。
judge-reply = { $color }应在 { $point }，{ $reason }。
judge-missed-five = 你本可以直接连成五子。
judge-slower = 这样仍然能赢，但还有更快的办法。
judge-still-wins = 这样仍然能赢，不过本来有更快的办法。
judge-slipped = 这样就杀不成了。
judge-off-centre = 离中心太远，棋子施展不开，中间就让给了{ $color }。
judge-too-far = 离得太远，起不到牵制作用，{ $color }可以放手做棋。
not-quite = 不对，再试一次。
go-on = 接着下。
well-done = 漂亮！
find-defence = 找出唯一的防点
retry = 再试一次
skip = 跳过
next-step = 下一步
step-of = 第 { $number } 步，共 { $total } 步
own-puzzle = 出自你的实战
rated-at = 难度 { $rating }
rating-now = 你的等级分：{ $rating }（{ $gain }）。
rating-about = 约 { $rating }
no-such-puzzle = 没有这道题。

## The Learn page

course = 入门课
course-hint = 在棋盘上一步步学，从连五到禁手。
course-done = 课程全部学完了。
steps-done = 已完成 { $done } / { $total } 步
chapter-progress = { $title }：已完成 { $done } / { $total } 步
start-course = 开始学习
continue-course = 继续学习
puzzle-rating = 等级分 { $rating }
puzzles-solved = 已解 { $count } 题
to-repeat = 待重做 { $count } 题
theme-progress = { $title }：已解 { $done } / { $total } 题
daily = 每日一题
daily-done = 每日一题 ✓
daily-result = 五子棋每日一题 { $date }
daily-tries = 第 { $count } 次解出
daily-share = 分享成绩
daily-share-hint = 可以贴到群里，不会泄露答案。
opponents = 对手
levels-beaten = 已战胜 { $done } / { $total } 个等级
beaten-hint = 不用提示、不让棋的胜局才算。
level-beaten = { $level }，已战胜
play-partner = 和陪练下一盘
partner-below = 陪练会随你的战绩调整，目前比{ $level }还温和。
partner-at = 陪练会随你的战绩调整，目前相当于{ $level }。
partner-between = 陪练会随你的战绩调整，目前介于{ $level }和{ $next }之间。
review-a-game = 复盘一局
glossary = 术语
chapter-five = 连成五子
chapter-fours = 挡住冲四
chapter-threes = 活三与眠三
chapter-split = 跳三与跳四
chapter-forks = 四三与双活三
chapter-chains = 连续冲四
chapter-defence = 防守的方向
chapter-opening = 稳健的开局
chapter-renju = 连珠的禁手
theme-five = 一步成五
theme-two = 两步杀
theme-double-three = 双活三
theme-four-three = 四三
theme-fours = 连续冲四
theme-threats = 连续进攻
theme-defence = 唯一防点
theme-fouls = 连珠：避开禁手
theme-trap = 连珠：抓禁手

## The course's steps

step-row = 五子连成一线就获胜：请点一下，把黑棋连成五子。
step-diagonal = 横、竖、斜都算一线：请连成五子。
step-gap = 第五颗子也可以落在中间：请连成五子。
step-race = 白棋也快赢了，但现在轮到你：抢先连成五子。
step-block = 白棋冲四，再下一手就成五：请挡住它。
step-block-diagonal = 斜线上的冲四容易看漏：找到它，挡住它。
step-block-gap = 冲四也可能中间留着空：请挡住它。
step-block-first = 自己的棋先放一放：对方冲四，必须马上应。
step-open-four = 活三再下一手就是挡不住的活四：做成活四，然后取胜。
step-block-three = 所以看到活三就要马上挡，等它成了活四就晚了。
step-open-or-closed = 眠三只能冲四，会被挡住：请用活三取胜。
step-which-three = 白棋有一个眠三和一个活三：请挡住要紧的那个。
step-three-race = 双方都有活三，轮到谁下，谁就不必去挡：请取胜。
step-split-three = 跳三和连着的活三一样厉害：做成活四，然后取胜。
step-block-split = 白棋的跳三再下一手就是活四：请挡住它。
step-split-diagonal = 你的跳三藏在斜线上：找到它，然后取胜。
step-split-four = 看上去只是个三，顺着它再往远处看看：请防守。
step-double-three = 一手棋做出两个活三，白棋只能挡一个：请用双活三取胜。
step-double-three-slant = 两个活二的交点就是双活三：找到它，然后取胜。
step-four-three = 做成四三，白棋只能先挡四，你的活三就挡不住了：请取胜。
step-four-three-race = 白棋已有活三，但冲四能保住先手：请用四三取胜。
step-double-four = 两个眠三的交点就是双四：请用它取胜。
step-take-the-crossing = 白棋的两个活二即将交会：请抢先破坏双活三。
step-keep-the-move = 每次冲四对方都得应：先冲一个四，为四三做准备。
step-two-fours = 你一松手白棋就赢了：请连续冲四取胜。
step-which-four = 冲四有两个方向，只有一个能接下去：请连续冲四取胜。
step-long-chain = 先把连续冲四算到底，再动手取胜。
step-which-end = 挡活三，要挡在白棋还有接应的那一头。
step-which-end-again = 只有一头守得住：想一想白棋从另一头冲四之后会怎样。
step-gap-or-end = 跳三可以挡中间，也可以挡两头：这里只有一处守得住。
step-before-four-three = 白棋还没有活三，却已经做好了四三：请防住它。
step-block-and-build = 最好的防守是连消带打：请找出守得住的那一手。
step-centre = 棋盘中央四面开阔：请从那里开局。
step-stay-close = 执白要贴身紧跟：请下在黑子旁边。
step-stop-the-twos = 每个活二都能变成活三，黑棋已有好几个：现在就要去阻挡。
step-three-that-leads-on = 活三不要随手就下，有后续才下：这里它能引出双活三，请取胜。
step-exactly-five = 连珠规则下，黑棋长连判负：请正好连成五子。
step-no-double-three = 黑棋也不能下三三，但四三是允许的：请取胜。
step-no-double-four = 四四是黑棋的第三种禁手：请另想办法取胜。
step-white-is-free = 白棋没有禁手，长连也算赢：请执白取胜。
step-trap = 冲一个四，让黑棋的防点正好是禁手，然后取胜。
step-trap-again = 会形成长连的点同样可以抓禁手：请执白取胜。

## Terms. The forms of each have | between them, and the first is its title.

term-four = 冲四
term-open-four = 活四
term-open-three = 活三
term-closed-three = 眠三
term-split-three = 跳三
term-open-two = 活二
term-double-three = 双活三|三三
term-four-three = 四三
term-double-four = 双四|四四
term-chain = 连续冲四
term-overline = 长连
term-forbidden = 禁手
means-four = 再下一手就能成五的四颗子。对方必须马上挡在圆点处。
means-open-four = 两头都空着的四连。对方只能挡一头，所以必胜。
means-open-three = 在圆点处再下一手就成活四的三颗子。对方必须应。
means-closed-three = 一头已被挡住的三颗子。可以冲四，但成不了活四。
means-split-three = 中间空一格的活三。补上空格就是活四。
means-open-two = 周围开阔的两颗子。再下一手（如圆点处）就是活三。
means-double-three = 一手棋同时做出两个活三，对方只能挡一个。连珠规则下是黑棋的禁手。
means-four-three = 一手棋同时做出冲四和活三。对方只能先挡四，活三随即取胜。
means-double-four = 一手棋同时做出两个四，对方只能挡一个。连珠规则下是黑棋的禁手。
means-chain = 一个接一个地冲四。对方每手都得应，始终腾不出手。图中先下下方的圆点。
means-overline = 六颗或更多的子连成一线。无禁手时算赢，“长连不胜”时不算，有禁手时黑棋判负。
means-forbidden = 连珠规则下，黑棋会形成三三、四四或长连的点。下在那里即判负。

## Handicaps

handicap-for = { $name } 受让：{ $aid }
handicap-next = 下一局：{ $handicap }
handicap-left = { $handicap }（还剩 { $count } 次）
handicap-hint = 让棋能让双方势均力敌。不改就一直有效，这些对局不计等级分。
handicap-live-hint = 双方都点了“再来一局”就生效。
no-handicap = 不让棋
weaker-player = 受让方
your-friend = 对方
aid-stones = 多放 { $count } 子
aid-time = { $count } 倍用时
aid-hints = 提示 { $count } 次
aid-undos = 悔棋 { $count } 次
aid-warning = 漏防冲四时提醒
aid-fouls = 仅对手有禁手
aid-stones-hint = 开局前先摆在棋盘上。四局只能赢一局的，让一子正合适。
aid-time-hint = 缩短强手的用时。若原本不计时，受让方为 6 分钟。
aid-hints-hint = 每局都有，仅限受让方使用。
aid-undos-hint = 每局都有，无需同意，仅限受让方使用。
aid-warning-hint = 落子会立刻输棋时，页面会再问一次。
aid-fouls-hint = 让得不多：改用连珠规则，无论谁先下，强手都执黑。
suggest-handicap = { $name } 连着三局都不轻松。试试让棋，下起来更有意思。
choose-handicap = 选择让法
four-warning = 小心：{ $color }已经冲四，{ $point } 挡不住。
coach-rationed = 让棋时只能用让给的那几次提示，而且要轮到受让的一方。
no-undos-left = 让的悔棋次数用完了。
propose = 提议
uses-hint = { $name } 用了一次提示。
uses-undo = { $name } 悔了一步棋。

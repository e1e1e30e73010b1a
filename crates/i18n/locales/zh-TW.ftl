## General

title = 五子棋
close = 關閉
joined-sentences = { $first }{ $second }
joined-list = { $first } · { $second }

## The board

board = 棋盤
black = 黑方
white = 白方
cell = { $point }，{ $content }
empty-point = 空點
black-stone = 黑子
white-stone = 白子
to-move = 輪到{ $color }
wins = { $color }獲勝
draw = 和棋
five-in-a-row = 五子連線
more-than-five = 長連
resigned = { $color }認輸
out-of-time = { $color }超時
agreed = 雙方同意
undone = 已悔棋。
redone = 已取消悔棋。
board-full = 棋盤已下滿
both-passed = 雙方連續虛手
move-number = 第 { $number } 手
tap-again = 再點一下，下在 { $point }
pass = 虛手
played = { $color }：{ $move }
took-back = 已收回{ $color }的 { $move }
cleared = 棋盤已清空。按「悔棋」可以找回上一局。
opened = 已開啟棋局，盤上有 { $count } 顆棋子。

## Menus and the toolbar

menu = 選單
tools = 工具列
game = 對局
view = 檢視
share = 分享
settings = 設定
rules-and-keys = 玩法說明
new-game = 新對局
restart = 重新開始
next-game = 下一局
previous-game = 上一局
undo = 悔棋
redo = 取消悔棋
import = 匯入
export = 匯出
mute = 靜音

## Notices

occupied = { $point } 已經有棋子了，請下在空點。
game-over = 這局已經結束。可以悔棋，或開始下一局。
unsaved = 未儲存
not-saved = 這局無法儲存：瀏覽器的儲存空間已滿或遭到封鎖。想保留的話，請先匯出。
set-aside = 有棋局或設定無法讀取，已原封不動另外保留。
download = 下載
update = 更新
update-hint = 有新版本可用，更新後棋局仍會保留。
update-blocked = 請先關閉五子棋的其他分頁，再更新。
records = 棋譜
drop-here = 把檔案拖曳到這裡開啟

## Failures

worker-failed = 部分功能無法載入，請檢查連線後重新整理。下棋不受影響。
with-cause = { $message }（{ $cause }）

## Club rules

freestyle = 無禁手
standard = 長連不勝
renju = 連珠
swap2 = Swap2
overline = 長連
double-four = 四四
double-three = 三三
forbidden = { $point } 是{ $foul }禁手，黑方下了就輸。
forbidden-point = 空點，禁手
play-anyway = 還是要下
made-foul = 黑方下出{ $foul }禁手
six-does-not-win = 在這個規則下，六子以上不算贏，必須剛好五子。

## Records

move-list = 手順
at-start = 起始局面
viewing = 第 { $number } 手：{ $move }
looking = 回顧中
in-variation = 變化圖
editing = 擺棋中
working = 請稍候…

## The match

player = 玩家 { $number }
name-of = 玩家 { $number } 的名字
score = 勝場：
your-turn = 換你下
you = 你
winner = 獲勝
no-color-yet = 黑白未定
wins-by-name = { $color }獲勝：{ $name }
wins-match = 以 { $wins } 比 { $losses } 贏下整場比賽
first-to = 搶 { $count } 勝
resign = 認輸
offer-draw = 提和
pause = 暫停計時
paused = 計時已暫停
resume-game = 繼續
time-is-short = 時間快到了。
back-to-game = 回到對局
result-stands = 這只是回顧，勝負不會改變。
take-back-result = 撤銷結果

## The computer

play-computer = 跟電腦下
change-opponent = 更換對手
computer-role = 電腦
thinking = 思考中…
move-now = 立刻下
hold = 暫停
computers-turn = 現在輪到電腦。
computer-failed = 電腦已停止運作，或無法載入。黑白雙方都可以由你來下。
try-again = 重試

## The coach

coach = 教練
hint = 提示
review = 覆盤
learn = 學棋
handicap = 讓棋
aided = { $result } · 用過提示
not-counted = { $result } · 不計戰績
only-variation = { $result } · 只是變化圖
sparring = 重下中

## The history

game-unreadable = 瀏覽器無法讀取已儲存的對局。
back-up = 備份
suggest-backup = 你的對局只存在這個瀏覽器裡，備份一下比較保險。
storage-short = 瀏覽器的儲存空間不足。請先備份，再從對局紀錄刪掉幾局。

## Play by link

send-move = 傳給對方
waiting = 輪到對方了。請把這一手傳過去，再開啟對方回傳的連結。
play-both-sides = 改為同機對戰

## Live play, on the first screen

invite-friend = 邀請朋友
your-turn-live = 輪到你了
you-won = 你贏了
you-lost = 你輸了

## Levels

level-beginner = 新手
level-casual = 初級
level-steady = 中級
level-skilled = 進階
level-expert = 高手
level-master = 大師
level-partner = 陪練
level-computer = 電腦（{ $level }）

### Later: the page fetches what follows once its first screen is playable.

## Dialogs and panels

first-move = 先手
start = 開始
more-options = 更多選項
plays-for-you = 幫你下
nobody = 自己下
opener = 下一局由誰先下
opener-other = 沒下最後一手的那一方
opener-alternate = 雙方輪流
opener-same = 固定同一方
black-opens = 一律黑先
black-opens-hint = 同機對戰時，改由雙方互換黑白。
on-the-board = 棋盤顯示
sound = 聲音
language = 語言
confirm-taps = 觸控螢幕點兩下才落子
music = 音樂
effects = 音效
rules = 規則
help-rules = 黑方先下（可在「新對局」更改），雙方輪流落子；觸控螢幕要點兩下。直、橫、斜任一方向連成五子以上就贏，棋盤下滿則是和棋。
help-saving = 每一手都會儲存在這個瀏覽器裡。清空棋盤後，按「悔棋」就能找回那一局。
keys = 快速鍵
refused = 無法開啟：{ $cause }。
not-exported = 無法匯出：{ $cause }。
file-unreadable = 瀏覽器讀不到這個檔案
download-failed = 無法產生檔案：{ $cause }
open-sound-part = 只開啟前面的部分
change = 變更
link-copied = 已複製連結。
link-copied-line = 已複製連結。裡面只有目前這串手順，不含註解和其他變化。
link-opened = 這是連結裡的棋局，你原本那局還在。
link-damaged = 無法開啟：連結已損毀或不完整。
link-newer = 無法開啟：連結來自較新版本的五子棋。
place-three = { $name }：請擺三子（黑、白、黑）。
place-two = { $name }：請再擺兩子（白、黑）。
take-black = 執黑
take-white = 執白
add-two = 再擺兩子
choose-first = 請先完成開局的選擇。
choose-color = { $name }：要執黑還是執白？下一手輪到{ $color }。
club-rules = 長連不勝、連珠與開局規則
is-choosing = { $name } 正在選擇…
is-placing = { $name } 正在擺開局…
warning-no-swap2 = 這個格式會保留開局的棋子，但不含開局規則、交換和打點。
opening = 開局
free-opening = 自由開局
soosyrv = 索索夫-8
taraguchi = 塔拉山口-10
yamaguchi = 山口規則
rif = RIF 規則
five-two = 三手交換、五手兩打
five-n = 三手交換、五手 N 打
soosyrv-hint = 一方從 26 種開局中擺出一種，對方可以交換。白方下第四手並宣告打點數（1 到 8），對方可以再交換。黑方依這個數量提出第五手打點，由白方選一個。
taraguchi-hint = 前五手依序限下在中央 1、3、5、7、9 路的範圍內，每下一手，對方都可以交換。黑方也可以放棄第四次交換，改為提出十個位置不限的第五手打點，由白方選一個。
yamaguchi-hint = 一方從 26 種開局中擺出一種，並宣告打點數，對方可以交換。白方下完第四手，黑方依這個數量提出第五手打點，由白方選一個。
rif-hint = 一方從 26 種開局中擺出一種，對方可以交換。白方下完第四手，黑方提出兩個第五手打點，由白方選一個。
five-two-hint = 中國的開局規則：擺出 26 種開局之一，對方可以交換；第五手提出兩個打點，由白方選一個。
five-n-hint = 中國的開局規則：擺出 26 種開局之一並宣告打點數（2 到 5），對方可以交換；第五手依這個數量提出打點，由白方選一個。
place-opening = { $name }：請擺出開局（黑、白、黑），每一子都要下在亮框內。
place-within = { $count ->
    [1] { $name }：請替{ $color }下在天元。
   *[other] { $name }：請替{ $color }下在中央 { $count }×{ $count } 的範圍內。
}
place-one = { $name }：請替{ $color }下第四手，位置不限。
declare = { $name }：黑方的第五手要提出幾個打點？
declared = 第五手打點數：{ $count }。
fifth-moves = 打點數：{ $count }
offer-instead = 五手 { $count } 打
offer-fifths = { $count ->
    [1] { $name }：請替黑方提出一個第五手打點。
   *[other] { $name }：請替黑方提出 { $count } 個第五手打點，彼此不能對稱。
}
offer-more = { $name }：還差 { $count } 個打點。
offered = 打點 { $point }
swap-after = 第 { $number } 手後交換。
fifths-offered = 第五手打點：{ $points }。
pick-fifth = { $name }：請選一個打點，當作黑方的第五手。
too-far = { $side ->
    [1] 第一手必須下在天元。
   *[other] 這一手必須下在中央 { $side }×{ $side } 的範圍內。
}
not-offered = 請從提出的打點中選一個。
offered-already = { $point } 已經是打點了。
same-by-symmetry = { $point } 和 { $twin } 對稱，算同一個打點，請換一點。
you-have-at-first = 你暫時是{ $color }，交換後可能會變。
named-opening = { $name }，{ $code }
opening-title = { $code ->
    [D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 殘月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 遊星
    [I1] 長星
    [I2] 峽月
    [I3] 恆星
    [I4] 水月
    [I5] 流星
    [I6] 雲月
    [I7] 浦月
    [I8] 嵐月
    [I9] 銀月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
   *[I13] 彗星
}
start-from-opening = 指定開局
direct-openings = 直止開局
indirect-openings = 斜止開局
turn-board = 旋轉棋盤
mirror-board = 翻轉棋盤
labels = 標籤與記號
labels-hint = 點一下交叉點加上標籤，再點一下就會清除。
label-at = { $point } 的標籤是 { $label }
letters = A、B、C
own-label = 自訂文字
triangle = 三角形
square = 正方形
circle = 圓圈
cross = 叉叉
lines = 變化數
so-many-lines = { $count } 個變化
go-on-thinking = 繼續
analysis-stopped = 已停止
show-defences = 所有防點
find-balanced = 找平衡點
keep-line = 存為變化
line-kept = 已存為變化。
show-line = 查看
rule-out = 排除這一手
rule-in = 不再排除 { $point }
library = 棋譜庫
explorer = 局面搜尋
library-empty = 還沒有棋譜。可以加入棋譜檔（例如 RenjuNet 資料庫），或自己下完一局。
library-moves = { $count } 手
library-failed = 無法讀取或變更棋譜庫：{ $cause }
games-found = { $count ->
    [0] 沒有符合的棋譜
   *[other] 共 { $count } 局
}
games-here = { $count ->
    [0] 沒有棋譜出現過這個局面
   *[other] 有 { $count } 局出現過這個局面
}
explored-move = { $move }，共 { $count } 局：黑勝 { $black }，和棋 { $draw }，白勝 { $white }。
all-these-games = 列出這些棋譜
any-position = 只看這個局面 ✕
no-result = 沒有結果
collection = 棋譜集
collection-name = 棋譜集名稱
collection-of = { $name }（{ $count }）
all-collections = 所有棋譜集
own-games = 我的對局
player-or-event = 棋手或賽事
from-date = 起（2019）
to-date = 迄（2024-05-31）
not-a-date = 日期請寫成 2024、2024-05 或 2024-05-31。
game-result = 結果
any-result = 不限結果
any-rule = 不限規則
any-opening = 不限開局
add-file = 加入檔案…
add-to-library = 加入棋譜庫
only-first-listed = （只列出前 { $count } 局；加入棋譜庫就能搜尋全部。）
collecting = 正在加入棋譜庫…
collected = 「{ $name }」已加入棋譜庫，共 { $count } 局。
collected-already = 這個檔案已經在棋譜庫裡，名稱是「{ $name }」。
collected-unreadable = 略過了 { $count } 局。其中第一局：{ $cause }
collected-cut = 有 { $count } 局出現不能下的棋步，只保留到那一手之前。
collected-no-rule = 有 { $count } 局沒有註明規則，已當作無禁手或長連不勝讀取。
collection-not-kept = 瀏覽器無法儲存這個棋譜集，沒有加入任何棋譜：{ $cause }
collection-damaged = 「{ $name }」有一部分無法讀取。請先刪除，再重新加入檔案。
delete-collection = 要刪除「{ $name }」和裡面的 { $count } 局棋譜嗎？
delete-for-good = 永久刪除
to-start = 跳到開頭
step-back = 上一手
autoplay = 自動播放
step-forward = 下一手
to-end = 跳到最後
promote = 設為主線
promoted = 已設為主線。
delete-variation = 刪除變化
deleted = 已刪除變化。
undelete = 復原
comment = 註解
edit-position = 擺棋
erase = 擦除
black-stones = 黑子
white-stones = 白子
both-win = 不能雙方都連成五子。
paste = 貼上棋譜
draft-left = 剛才擺的局面已先收起來。
resume-draft = 找回草稿
file-waits = 檔案讀好了，不過你已經繼續操作了。
cancelled = 已取消。
restoring = 正在還原…
writing-file = 正在寫入檔案…
reading-file = 正在讀取檔案…
imported-file = 匯入的檔案
copy-link = 複製連結
share-picture = 圖片
share-replay = 重播動畫
drawing-picture = 正在產生圖片…
as-file = 存成檔案
as-json = 五子棋存檔（完整內容）
open-ended = 不限局數
no-clock = 不計時
sudden-death = 每方 { $minutes } 分鐘
increment = { $minutes } 分鐘，每手加 { $seconds } 秒
per-move = 每手 { $seconds } 秒
table-top = 面對面模式
elsewhere = 這是另一局棋。
elsewhere-try = 這是重下的棋局。
elsewhere-link = 這是連結對局。
elsewhere-practice = 這局不計戰績。
continue-match = 繼續這場比賽
changes-result = 這局已經下完，這麼做會改變結果。
change-result = 變更結果
naming = { $old } → { $new }：是改名還是換人？
naming-opponent = { $new } 已經坐在對面了。
naming-hint = 如果是同一個人，比數和所有對局都會保留；換人則從 0 比 0 開始。
exchange-colors = 互換黑白，另開一局
naming-known = { $new } 在這裡下過棋。和 { $old } 是同一個人嗎？
naming-correct = 要把所有對局裡的 { $old } 都改成 { $new } 嗎？
same-person = 同一個人
another-player = 換人
known-players = 現有玩家
players = 玩家
merge = 合併
merge-into = 併入
merge-players = 合併玩家
merge-hint = 同一個人用過兩個名字的話，可以合併，所有對局都會歸到第二個名字。合併後無法復原。
merged = { $old } 已併入 { $new }。
merge-opponents = 這兩位交手過，不可能是同一個人。
too-few-players = 在玩家名牌上輸入名字就能新增玩家。有兩位以上才能合併。
computer-takes = 電腦選了{ $color }。
computer-adds = 電腦選擇再擺兩子。
draw-declined = 電腦不同意和棋。
seated = 已更換玩家。
threats = 顯示威脅
analysis = 分析
history = 對局紀錄
standings = 戰績
delete = 刪除
game-deleted = 已刪除對局。
recovered = 已救回一份大型棋譜。
undo-delete = 復原刪除
not-restored = 無法還原：瀏覽器的儲存空間已滿或遭到封鎖。
sent = 我傳好了
sending-as = 你是{ $color }。傳出連結後，這個畫面會等對方回覆。
finish-turn = 請先下完你這一回合，再傳給對方。
offer-declined = 對方不同意和棋。
open-that-game = 開啟那一局
copied = 已複製。
your-move = 輪到你了，你是{ $color }。
link-older = 這個連結比目前的棋局舊，棋局維持不變。
link-changes = 這個連結從第 { $number } 手起改動了棋局。目前的棋局維持不變。
link-moves-for-you = 這個連結在第 { $number } 手替你做了決定。目前的棋局維持不變。
accept-change = 接受變更
copy-save = 存成文字
live-game = 線上對局
this-table = 本桌
other-device = 換裝置繼續
your-live-games = 我的線上對局
club = 棋社與比賽
download-set-aside = 下載無法讀取的資料
move-numbers = 顯示手數
key-arrows = 在棋盤上移動
key-enter = 落子
key-menu = 移到選單
wood = 木紋
celadon = 青瓷
contrast = 高對比
back = 返回
offers-draw = { $name } 提議和棋。
accept = 接受
decline = 拒絕
withdraw = 收回
rule = 規則
freestyle-hint = 連成五子以上就贏
standard-hint = 剛好五子才贏，六子不算
renju-hint = 有禁手：黑方不能下三三、四四和長連
swap2-hint = 一方擺三子，另一方選黑白
board-size = 棋盤大小
mark-forbidden = 連珠規則下標示禁手點
figure-win = 獲勝
figure-no-win = 不算贏
figure-double-three = 三三
figure-double-four = 四四
figure-overline = 長連
figure-three = 開局三子
help-standard = 剛好連成五子才算贏。六子以上叫做長連，不算數。
help-renju = 黑方先下，下出這三種禁手就輸，除非同時剛好連成五子。再下一手合法的棋就能成為活四的三，才算活三。四三可以下。白方沒有禁手，五子以上都算贏。輪到自己時可以不下，稱為虛手；雙方連續虛手就是和棋。
help-swap2 = 公平的開局方式，任何規則都適用。第一位玩家先擺兩黑一白；第二位可以選擇執黑、執白，或是再擺黑白各一子，把選擇權交回去。
hide-move-list = 隱藏手順
brush = 擺放
side-to-move = 輪到
clear = 清空
cancel = 取消
play-on = 繼續下
paste-hint = 手順（如 h8 i9）、SGF、psq、存檔或連結
open = 開啟
more = 更多
games-in-file = 檔案裡有 { $count } 局
as-in-file = 依檔案內容
exchange-signs = 黑白對調
as-sgf = SGF（含變化和註解）
as-psq = psq（Piskvork 用）
as-lib = RenLib（含變化和標籤）
needs-downloads = 這個瀏覽器封鎖了下載，而 RenLib 無法複製成文字
as-contest = C5（電腦對局競賽用）
as-moves = 只有手順：h8 i9 …
as-png = 附手數的棋譜圖（PNG）
as-svg = 附手數的棋譜圖（SVG）
copy-by-hand = 請複製這個連結
match = 賽制
reset-score = 比數歸零
resigns = { $name }（{ $color }）認輸
clock = 計時
no-games = 還沒有對局。
history-lacks-archive = 暫時無法讀取較早的對局。
no-results = 這裡還沒有下完的對局。
name = 玩家
won = 勝
lost = 敗
drawn = 和
head-to-head = 對戰成績
pair = { $one } – { $other }
restore = 還原備份
send-hint = 把這個連結傳給對方，對方下完會回傳新的連結。
qr-code = 連結的 QR Code
copy = 複製
clocks-stowed = 用連結下棋時不計時。
who-resigns = 哪一方要認輸？
confirm-resign = 確定要認輸嗎？
copy-save-hint = 請複製這段文字並收好，之後用「貼上棋譜」就能開啟。
too-long-to-copy = 這個瀏覽器封鎖了下載，檔案又太長，無法複製。
save-picture-hint = 長按圖片即可儲存。

## Choosing an opponent

beginner = 常常漏看你的攻勢。
casual = 大多會擋，偶爾漏看。
steady = 看得出簡短的連續攻擊。
skilled = 會先想好後面幾步。
expert = 棋社的棋友也會陷入苦戰。
master = 火力全開。
partner = 依你的戰績調整棋力，讓你大約贏一半。
computer-levels = 電腦
two-people = 雙人對戰
two-people-hint = 和朋友用同一個螢幕下棋。
you-open = 新對局，你先下
it-opens = 新對局，電腦先下
takes-black = 繼續這局，電腦執黑
takes-white = 繼續這局，電腦執白
think-time = 大師每手的思考時間
seconds = { $seconds } 秒

## Review and puzzles

proved = 已算清
estimate = 估計
reviewing = 覆盤中… { $percent }%
stop = 停止
stopped = 已停止覆盤。
graph = 每一手的勝率（以真人對局估算）
chance = 第 { $number } 手後，黑方勝率約 { $percent }%。
decided = 第 { $number } 手後，{ $color }必勝。
has-won = 第 { $number } 手後，{ $color }已獲勝。
chance-at-start = 一開始，黑方勝率約 { $percent }%。
try-again-from-here = 從這裡重下
trying-again = 你當{ $color }跟電腦下，原本那局會保留。
yours = 你錯過的勝機
puzzles = 解題
next-puzzle = 下一題
win-in = { $count } 步取勝
solved = 答對了！
puzzle = 第 { $number } 題

## Refusals: clauses that end a sentence

refusal-empty = 檔案是空的
refusal-too-large = 檔案太大，上限是 { $limit } MB
refusal-too-many-moves = 檔案的手數太多，上限是 { $limit } 手
refusal-foreign = 這不是五子棋存檔，也不是其他已知格式的棋譜
refusal-other-game = 這是其他棋類的棋譜（GM[{ $number }]）
refusal-backup = 這是備份檔，請先在網頁上還原，再匯出棋局
refusal-cut-off = 檔案不完整，少了結尾
refusal-syntax = 檔案的第 { $line } 行已損毀
refusal-newer = 檔案來自較新版本的五子棋（格式 { $version }）
refusal-field = 「{ $field }」欄位遺漏或無效
refusal-size = 棋盤大小必須是 9 到 20 路
refusal-not-square = 棋盤必須是正方形，這個卻有 { $rows } 排、每排 { $points } 點
refusal-no-games = 資料庫裡沒有棋局
refusal-bare-link = 連結裡沒有手順，這裡也不會抓取連結的內容，請先到該網站下載棋譜
refusal-scattered-moves = 座標之間夾著文字，無法確定順序，請把手順連著寫，例如 h8 i9 j10
refusal-compressed = 這是壓縮檔，請先解壓縮
refusal-rule = 規則必須是 freestyle、standard 或 renju
refusal-node-field = 檔案中第 { $number } 手的「{ $field }」遺漏或無效
refusal-node-play = 檔案中的第 { $number } 手不是像 H8 這樣的座標
refusal-occupied = 第 { $number } 手（{ $move }）的位置已有棋子
refusal-off-board = 第 { $number } 手（{ $move }）超出棋盤
refusal-after-end = 第 { $number } 手（{ $move }）下在對局結束之後
refusal-setup-off-board = 預先擺在 { $point } 的棋子超出棋盤
refusal-setup-doubled = { $point } 重複擺了兩顆棋子
refusal-setup-far-off = 有預先擺放的棋子超出棋盤
refusal-too-many-games = 檔案裡的棋局太多，上限是 { $limit } 局
refusal-no-such-game = 檔案裡只有 { $count } 局
refusal-link-damaged = 連結已損毀或不完整
refusal-link-newer = 連結來自較新版本的五子棋
refusal-both-win = 雙方都已連成五子

## Warnings about files

warning-freestyle = 棋譜沒有註明規則，已當作無禁手。
warning-standard = 棋譜沒有註明規則，而且出現長連後仍繼續下，已當作長連不勝（剛好五子才贏）。
warning-rule-unknown = 無法辨識「{ $rule }」這個規則。
warning-size = 棋譜沒有註明棋盤大小，已當作 { $size }×{ $size }。
warning-turn = 檔案沒有註明輪到誰，已當作輪到{ $color }。
warning-move = 第 { $number } 手（{ $move }）
warning-variation-move = 某個變化的第 { $number } 手（{ $move }）
warning-pass = 虛手
warning-occupied = 的位置已有棋子
warning-off-board = 超出棋盤
warning-after-end = 下在對局結束之後
warning-out-of-turn = 不該輪到這一方下
warning-unreadable = 不是像 H8 這樣的座標
warning-cut =
    { $count ->
        [0] { $move }{ $cause }，已略過。
        [1] { $move }{ $cause }，已連同下一手一起略過。
       *[other] { $move }{ $cause }，已連同後面 { $count } 手一起略過。
    }
warning-setup = 第 { $number } 手之前有棋子被加上或拿掉，因此只讀到那裡。
warning-variation-setup = 某個變化在第 { $number } 手之前另外擺了棋子，因此只讀到那裡。
warning-more-cuts = 另有 { $count } 個變化出現不能下的棋步，只讀到那一手之前。
warning-win-ignored = 檔案記載{ $color }獲勝，但從手順看不出怎麼贏的，因此不採用這個結果。
warning-draw-ignored = 檔案記載為和棋，但與手順不符，因此不採用這個結果。
warning-skipped = 已略過不屬於棋譜的文字，第一處在第 { $line } 行。
warning-lines-joined = 已把多行手順當作同一局讀取。
warning-cut-off = 檔案少了結尾，手順可能不完整。
warning-trailing-bytes = 棋譜庫的最後一手之後還有 { $count } 個位元組，已略過。
warning-encoding = 文字編碼是推測的，名字和註解可能出現亂碼。
warning-marks = 已略過棋盤上的記號。
warning-black-sign = 已把圖中的 { $sign } 當作黑子。
warning-no-reason = 這個格式只記錄勝方，不會註明是認輸還是超時。
warning-no-rule = 這個格式不會儲存規則，開啟檔案時請重新選擇。
warning-no-names = 這個格式無法儲存玩家的名字。
warning-no-comments = 這個格式無法儲存註解。
warning-undated = 日期和賽事是空白的。如要填寫，請在第 1 手之前的註解開頭加上一行，例如「2026.05.31 14:00 台北 · 市長盃」。
warning-no-labels = 這個格式無法儲存標籤。
warning-no-variations = 這個格式只能儲存一串手順，已略過變化和悔掉的棋步。
warning-no-undone = 已略過悔掉的棋步。
warning-no-head = 這個格式無法標示下到哪一手，因此主線會包含後面的棋步。
warning-no-ending = 這個格式無法記錄認輸、超時或協議和棋。
warning-colors-swapped = 這個格式一律黑先，因此已將黑白對調。
refusal-cannot-set-up = 這個格式無法儲存預先擺放的棋子，請改用 SGF 或 JSON
refusal-cannot-swap = 這個格式無法儲存白方先下的連珠對局
refusal-cannot-size = 這個格式只支援 15×15 的棋盤，請改用 SGF 或 JSON
refusal-cannot-pass = 第 { $number } 手是虛手，這個格式無法儲存，請改用 SGF 或 JSON
refusal-cannot-length = 這個格式最多只能儲存 { $limit } 手，請改用 SGF 或 JSON
refusal-cannot = 這個格式無法完整儲存這局棋

## Lists of games

history-players = { $black } 對 { $white }
history-won = { $name } 勝
history-won-by-resignation = { $name } 勝（對方認輸）
history-won-on-time = { $name } 勝（對方超時）
history-unfinished = 未下完
history-live = { $result } · 線上
nameless-you = 你
nameless-friend = 朋友
history-moves = { $result } · { $count } 手
history-file-moves = { $count } 手

## Backups

backup-damaged = 備份檔在第 { $line } 行損毀或中斷
backup-newer = 備份來自較新版本的五子棋
backup-restored = 已還原備份：新增 { $added } 局，另有 { $had } 局原本就在。
backup-updated = 已依備份更新 { $count } 局。
backup-learned = 新增 { $count } 筆學棋紀錄。
backup-unreadable = 有 { $count } 局無法讀取，仍留在備份檔裡。
backup-stopped = 還原已中止。再還原一次就能補齊其餘的部分。
backup-settings-kept = 你在這裡改過的設定維持不變。
backup-too-large = 備份檔超過 { $count } MB
backup-lacks-archive = 這份備份少了較早的對局。請重新整理後再備份一次。
backup-lacks-damaged = 有 { $count } 局無法讀取，不在這份備份裡。
backup-lacks-largest = 這份備份放不下最大的 { $count } 份棋譜，請從「對局紀錄」另外匯出。

## The coach's findings

coach-does = { $point } { $reason }。
coach-makes-five = 連成五子
coach-wins-in = 必勝（{ $length }）
coach-moves = { $count } 步
coach-moves-or-fewer = { $count } 步內
coach-blocks-four = 擋住衝四
coach-blocks-one-four = 擋住一個連五點，但還有另一個
coach-blocks-three = 擋住活三
coach-makes-four = 衝四，逼對方來擋
coach-makes-three = 做出活三
coach-breaks-attack = 破壞對方的必勝攻勢
coach-builds = 和自己的棋連成一線，還有連五的空間
coach-hinders = 切斷對方的一條線
coach-opens = 四周都有發展空間
coach-quiet = 是一手平穩的棋
coach-hint-doomed = 即使如此，這局恐怕還是會輸。
coach-over = 這局已經結束。
coach-no-move = 所有空點都是禁手，黑方只能虛手。
coach-depth = 深度 { $depth }
no-threat = 電腦沒有算出{ $color }有必勝的威脅。
threatens = { $color }正威脅從 { $point } 開始，{ $length }取勝。
replies-hold = 下這些點就擋得住連續攻擊，但對方仍可能靠做棋取勝：{ $points }。
replies-may-hold = 下這些點，還沒算出對方有必勝：{ $points }。
so-many-points = { $count } 個點
no-defence = 怎麼擋都守不住。
replies-left = 還有 { $count } 個防點要算。
most-even = 最平衡的下法（第 { $round }/{ $rounds } 輪）
coach-chances = { $point }：{ $color }勝率 { $percent }%
coach-seems-to-win = { $point }：看來會贏
coach-seems-to-lose = { $point }：看來會輸
coach-was-forbidden = 這是{ $foul }禁手，下了就輸。
coach-no-moves = 還沒有棋步可以覆盤。
coach-blocks-one-three = 擋住一個活三，但還有另一個
coach-makes-two-ways = 做出兩個連五點
coach-makes-double-three = 做出雙活三
coach-open-four = 活四
coach-four-three = 四三
coach-trap = 只能擋在禁手點的衝四
coach-key-move = 關鍵在 { $point }，可以做出{ $shape }。
coach-makes-trap = 衝四，而 { $point } 是{ $foul }禁手，黑方不能擋
coach-it-makes = 這一手做出{ $shape }。
coach-trapped = 白方下 { $point } 就連成五子，而那裡是{ $foul }禁手，黑方不能擋。

## Command line

cli-not-found = 找不到這個檔案或資料夾
cli-denied = 權限不足
cli-folder = 這是資料夾，不是檔案
cli-disk-full = 磁碟已滿
cli-extension = 副檔名必須是 .json、.sgf、.psq、.lib、.pos、.txt、.c5 或 .svg，或用 --format 指定其中一種
cli-first-of = 檔案裡有 { $count } 局，這是第一局；可用 --game 選擇其他局。
cli-player = { $symbol } { $color }：{ $name }
cli-moves = 手順（{ $count } 手）：{ $moves }
cli-forbidden = 黑方的禁手點：{ $points }
cli-five = { $winner }連成五子獲勝
cli-overline = 白方獲勝：黑方下出長連禁手
cli-double-four = 白方獲勝：黑方下出四四禁手
cli-double-three = 白方獲勝：黑方下出三三禁手
cli-resigned = { $winner }獲勝：{ $loser }認輸
cli-time = { $winner }獲勝：{ $loser }超時
cli-full = 和棋：棋盤已下滿
cli-passes = 和棋：雙方連續虛手
cli-over = 對局已結束
cli-wins-by-force = { $color } { $count } 步內必勝：{ $moves }
cli-no-fours = { $color }沒有追四勝
cli-no-threats = { $color }無法靠連續攻擊取勝
cli-unknown = 時限內沒有找到{ $color }的必勝下法；可用 --time 延長時間
cli-agreed = 雙方同意和棋

## Live play

title-your-turn = 輪到你了 · 五子棋
your-turn-against = 輪到你了，對手是 { $name }
game-is-over = 你和 { $name } 的對局結束了
invitation-link = 邀請連結
invite-hint = 把這個連結傳給朋友，對方加入後就開始。
local-only = 這個連結只能在這台電腦上使用。想讓同事也能連上，請用 ./run office 或 gobang-server --listen 0.0.0.0:8080 啟動。
needs-server = 線上對局需要五子棋伺服器，這個網站沒有提供。
play-by-link = 用連結下棋
play-by-link-hint = 先下第一手，再從「對局」選單選擇「傳給對方」。
server-unreachable = 連不上伺服器，請檢查網路。
connecting = 連線中…
awaiting-server = 等待伺服器回應
your-name = 你的名字
optional = 選填
you-play = 你是
you-have = 你是{ $color }。
you-open-swap2 = 由你擺前三子。
you-answer-swap2 = 對方擺完三子，由你選黑白。
invites-you = { $name } 邀請你下棋。
you-are-invited = 有人邀請你下棋。
untimed = 不計時
join = 加入
watch = 觀戰
continue-here = 在這裡繼續
not-joined-yet = 等待朋友加入
awaiting-friend = 朋友加入後就開始。
invitation-open = 你的邀請還在等人加入
show-invitation = 查看邀請
has-joined = { $name } 加入了。
is-here = { $name } 在線上
is-away = { $name } 不在線上
watchers = { $count } 人觀戰
you-are-watching = 線上對局
watching = 你正在觀戰。
keep-watching = 繼續觀戰
opponents-turn = 現在輪到對手。
no-variations-live = 對局結束後才能擺變化。
asks-undo = { $name } 想要悔棋。
you-offer-draw = 你已提議和棋。
you-ask-undo = 你已要求悔棋。
request-declined = 對手拒絕了。
wants-next-game = { $name } 想再來一局
awaiting-next-game = 等待 { $name }
awaiting-opponent = 等待中…
void = 本局無效
void-hint = 有一方還沒落子就結束了
good-move = 好棋
again = 再一局
one-moment = 等我一下
reacts = { $name }：{ $words }
show-reactions = 顯示快速訊息
notify-me = 輪到我時通知我
watch-link = 觀戰連結
watch-hint = 有這個連結的人都能觀戰。
seat-link = 你的座位連結
other-device-hint = 請用你的另一台裝置開啟，或複製到別的瀏覽器。誰開啟，座位就歸誰，請不要給別人。
back-to-table = 回到線上對局
leave-table = 離開本桌
leave-hint = 座位會保留在「我的線上對局」，計時不會暫停。
no-live-games = 目前沒有對局，邀請朋友來下棋吧。
against = 對手：{ $name }
offline = 斷線了，正在重新連線…
offline-with-move = 斷線了，恢復連線後會送出你這一手。
offline-with-request = 斷線了，恢復連線後會送出你的選擇。
server-stalled = 伺服器暫時無法儲存棋步，恢復後會自動繼續。
server-busy = 伺服器已滿載，正在重試…
server-older = 伺服器的版本比這個網頁舊，請聯絡架設的人升級。
server-misunderstood = 網頁和伺服器無法正常溝通，請重新整理。
no-table = 伺服器上已經沒有這場線上對局。
table-full = 本桌的局數已達上限，請另開一桌邀請朋友。
seat-moved = 你的座位已移到另一台裝置，這裡改為觀戰。
seat-taken = 這個連結已經用過了。
terms-changed = 對局條件剛剛改了，請確認後再加入。
joined-already = 朋友在你變更之前就加入了。
asked-already = 你已經問過了，請等下一手再問。
move-taken-back = 你這一手沒有下成。
game-moved-on = 棋局剛才已經有變動。
cancel-invitation = 取消邀請
invitation-cancelled = 這個邀請已經取消。
link-closed = 你還沒加入這場線上對局。
open-link-again = 再次顯示
left-waiting = 你和 { $name } 的對局會保留在「我的線上對局」，計時不會暫停。
no-coach-live = 對局結束後才能使用提示和分析。
opponent-takes = { $name } 選了{ $color }。
table-over = 已結束
table-their-turn = 等待對方落子
table-gone = 已不在伺服器上
table-moved = 已移到另一台裝置
remove-from-list = 從清單移除

## The club

rename-in-club = 這裡用的是你在棋社的名字，請到棋社修改。
new-club = 新棋社
whole-ladder = 完整排行榜
invite-colleagues = 邀請同事
your-page = 個人頁面
notify-challenges = 有人挑戰時通知我
club-name = 棋社名稱
start-club = 成立棋社
start-club-hint = 讓同事們有自己的棋室、排行榜和比賽。點連結就能加入，不用帳號。
club-needs-server = 棋社需要五子棋伺服器，這個網站沒有提供。同機比賽不需要伺服器。
your-clubs = 我的棋社
club-link = 棋社連結
club-link-hint = 公告一次就好，拿到連結的人都能加入。
join-club = 加入棋社
club-invites = 邀請你加入「{ $club }」。
club-pass-for = 這是 { $name } 在「{ $club }」的身分連結。
club-not-kept = 這個瀏覽器目前無法儲存資料，因此記不住你在棋社的身分。
club-server-busy = 伺服器已滿載，請稍後再試。
club-unavailable = 伺服器暫時連不上資料庫，請稍後再試。
club-link-bad = 這個連結已失效，請索取新的連結。
club-full = 數量已達棋社的上限。
club-moved-on = 剛才已經有變動，請再看一次。
club-lost = 這台裝置已不是「{ $club }」的社員，或棋社已被刪除。
not-member = 在這台裝置上，你不是這個棋社的社員。
not-organiser = 只有管理員才能這麼做。
no-name = 請先輸入名稱。
name-taken = 這個名字和某位社員的太像，請換一個。如果那就是你，可以請管理員幫你恢復身分。
last-organiser = 棋社不能沒有管理員。請先指派別人，或刪除棋社。
needs-clock = 棋社的對局必須計時。
member-away = 這位社員目前不在線上。
member-playing = 你們其中一位正在對局。
not-finished = 只能回報從空棋盤開始、而且已經下完的對局。
reported-already = 這局已經回報過了。
too-early = 時間還沒到，請再等一下對手。
too-few-entrants = 比賽至少要有 { $count } 位選手。
too-many-entrants = 比賽最多只能有 { $count } 位選手。
too-late = 已經來不及報名這場比賽了。
who-is-here = 目前在線上
nobody-else = 還沒有其他人上線。
that-is-you = 你
is-playing = 對局中
wants-game = 徵求對手
challenge = 挑戰
challenge-member = 挑戰 { $name }
anyone-for-game = 有人要下嗎？
friendly-switch = 友誼賽，不計等級分
rated = 計分賽
friendly = 友誼賽
stays-on = 擂台賽
stays-on-hint = 大家在同一桌排隊，贏的留下，輸的排到最後。
join-queue = 排隊
leave-queue = 取消排隊
running-games = 進行中的對局
watch-game = 觀戰：{ $one } 對 { $other }
report-game = 回報同機對局
report-hint = 對手確認後，棋盤上這一局就會列入成績。
report-none = 請先用這個螢幕和社員對局，下完再回來這裡回報。
report = 回報
opponent = 對手
you-had = 你是
counts-as = 列為
challenges-you = { $name } 向你挑戰。
asks-anyone = { $name }：有人要下嗎？
ready-to-play = { $name } 準備好和你對局了。
awaiting-answer = 等待 { $name } 回應…
awaiting-anyone = 等人來應戰…
has-declined = { $name } 婉拒了。
claim-no-show = 判對方棄權
skip-no-show = 跳過對方
you-are-up = 你下一局的對手是 { $name }。
play-now = 開始
play-member = 和 { $name } 對局
game-has-begun = 你和 { $name } 的對局開始了。
go-to-game = 前往對局
reports-own-win = { $name } 回報贏了你一局。
reports-own-loss = { $name } 回報輸給你一局。
reports-draw = { $name } 回報和你下成和棋。
awaiting-confirmation = 等待 { $name } 確認你們的對局。
confirm = 確認
reject = 否認
not-now = 稍後再說
title-challenge = 有人挑戰 · 五子棋
back-to-club = 回到棋社
ladder = 排行榜
ladder-empty = 下完第一局計分賽，就會有排行榜。
provisional-hint = 有 ? 的等級分是暫定的，還要多下幾局。
rank = 名次
rating = 等級分
rating-graph = 等級分走勢：從 { $first } 到 { $last }
unrated = 未計分
members = 社員
all-members = 所有社員
former-members = 前社員
organiser = 管理員
member-games = 對局
no-member-games = 還沒有對局。
won-against = 擊敗 { $name }
lost-against = 輸給 { $name }
drew-against = 與 { $name } 和棋
newer = 較新
older = 較舊
void-game = 作廢
count-again = 恢復計算
voided = 已作廢
rename = 改名
add-device = 新增裝置
device-link = 你的身分連結
device-hint = 請在一週內用你的另一台裝置開啟。只能用一次，請不要給別人。
give-back = 恢復身分
give-back-link = 社員的身分連結
give-back-hint = 請只傳給這位社員本人。一週內有效，只能用一次，使用後會登出對方的其他裝置。
make-organiser = 設為管理員
end-organiser = 解除管理員
remove-member = 移出棋社
remove-hint = 成績會保留。不想讓對方再加入的話，請一併更換棋社連結。
leave-club = 退出棋社
leave-club-hint = 你的成績會保留，進行中的對局視為認輸。之後只有管理員能幫你恢復這個身分。
club-settings = 棋社設定
save = 儲存
saved = 已儲存。
replace-link = 更換連結
replace-link-hint = 舊連結會失效，現有社員不受影響。
export-results = 匯出成績（CSV）
export-games = 匯出棋譜（SGF）
delete-club = 刪除棋社
delete-club-hint = 社員、排行榜、對局和比賽都會永久刪除，所有人都無法再看到。
column-date = 日期
column-winner = 勝方
column-kind = 類型
column-moves = 手數

## Tournaments

tournament = 比賽
tournaments = 比賽
no-tournaments = 目前沒有比賽，可以由管理員舉辦。
new-tournament = 舉辦比賽
local-tournaments = 同機比賽
local-tournaments-hint = 列出名單就能開賽。比賽會儲存在這個瀏覽器和它的備份裡。
tournament-name = 比賽名稱
default-tournament-name = 午休盃
entrant-names = 選手名單，一行一位，由強到弱
entrant-twice = { $name } 在名單上重複了。
tournament-format = 賽制
round-robin = 循環賽
knockout = 淘汰賽
swiss = 瑞士制
round-robin-hint = 每個人都會互相交手
knockout-hint = 輸了就淘汰，和棋則重賽
swiss-hint = 只下幾輪，積分相近的互相配對
swiss-rounds = 輪數
automatic = 自動
pace = 賽程
pace-ready = 雙方準備好就下
pace-days = { $count ->
    [7] 為期一週
    [14] 為期兩週
   *[other] 為期 { $count } 天
}
open-entries = 開放報名
entrant-count = { $count } 位選手
round-number = 第 { $number } 輪
round-of = 第 { $number } 輪，共 { $count } 輪
final = 決賽
semi-finals = 準決賽
tournament-over = 已結束
enter-tournament = 報名
withdraw-self = 退出比賽
withdraw-player = 讓選手退賽
withdraw-hint = 還沒下的對局都判輸，進行中的對局視為認輸。
withdraw-now = 退賽
withdrawn = 已退賽
add-player = 新增選手
add = 新增
start-tournament = 開始比賽
awaiting-start = 大家都報名後，由管理員宣布開賽。
no-entrants = 還沒有人報名。
delete-tournament = 刪除比賽
delete-tournament-hint = 成績表會永久刪除，對局仍會保留。
tournament-not-saved = 瀏覽器的儲存空間已滿或遭到封鎖，無法儲存。
manage = 管理
your-games = 你的對局
you-open-game = 你先下
they-open-game = 對方先下
due-by = 期限 { $date }
bye = 輪空
has-bye = 輪空：{ $names }
takes-entries = 「{ $name }」開放報名了。
choose-person = 請選擇…
member-name = 名字
replay-count = 第 { $count } 次重賽
result-of = { $one } 對 { $other } 的結果
result-open = 未賽
result-won = { $name } 勝
result-forfeit = { $name } 勝（對方棄權）
result-absent = 雙方都未到
first-named-opens = 名字在前的先下。
cross-table = 成績表
bracket = 賽程表
points = 積分
buchholz = 對手分
sonneborn-berger = SB
tie-breaks-round-robin = 同分時依序比較：彼此的對戰成績、SB 分（Sonneborn–Berger：擊敗的對手積分，加上和棋對手積分的一半）、勝場數。+ 和 − 表示因棄權而分出的勝負。
tie-breaks-swiss = 同分時依序比較：對手分（Buchholz：所有對手的積分總和）、SB 分（Sonneborn–Berger：擊敗的對手積分，加上和棋對手積分的一半）、勝場數。輪空得 1 分。小數字是對手在表中的順位；+ 和 − 表示因棄權而分出的勝負。
big-screen = 大螢幕
podium = 頒獎台：{ $names }
save-picture = 儲存圖片
manage-members-hint = 要替社員改名、恢復身分、設為管理員或移出棋社，請開啟該社員的個人頁面。
earlier-round = 上一輪
later-round = 下一輪
round-short = { $number }輪
local-pairings-hint = 名字在前的先下。在這裡下完會自動登錄結果；用其他棋盤下的，也可以自行輸入。
play-pair = 開始：{ $one } 對 { $other }
resume-pair = 繼續：{ $one } 對 { $other }
set-result = 結果
has-ended = 「{ $name }」結束了。
see-podium = 查看名次
game-is-off = 你和 { $name } 的對局已直接判定，不用下了，結果請看比賽的成績表。
queue-wait = 請在一分鐘內到場
tournament-wait = 五分鐘內未到視同棄權
back-to-tournament = 回到比賽
choose-opponent = 請先選擇對手。
column-round = 輪次
column-first = 先手
column-second = 後手
game-overruled = 管理員已終止這一局。這局不計等級分，判定結果請看比賽的成績表。
out-of-queue = 你已不在隊伍中，可以回棋社重新排隊。
taken-for-title = 這些內容被當作名單的標題，沒有列入：{ $lines }
play-at-screen = 用這個螢幕下

## Review

review-you = 你
review-you-first = 你
review-played = 第 { $number } 手：{ $who }下在 { $point }。
review-passed = 第 { $number } 手：{ $who }虛手。
review-missed-five = { $who }原本可以直接連成五子。
review-left-four = { $who }已經衝四，這一手卻沒有擋。
review-trapped = { $who }已經衝四，唯一的防點卻是禁手。
review-left-three = { $who }已經有活三，這一手卻沒有擋。
review-left-one-three = 下完這一手，{ $who }還是有一個活三。
review-missed-win = { $who }原本 { $length }就能取勝，可惜錯過了。
review-idle-four = 這個衝四只是逼{ $who }擋一手，反而輸掉了這局。
review-wrong-block = 這一手擋了活三，但這樣擋守不住。
review-threatened = { $who }已經布好必勝的攻勢，這一手沒能防住。
review-allowed = 這一手讓{ $who }有了必勝的下法。
review-weak = 電腦認為這一手是失誤。
review-five-at = 連五點在 { $point }。
review-win-at = 下在 { $point } 就必勝了。
review-held = 下在 { $point } 就守得住：{ $reason }。
review-just-held = 下在 { $point } 就守得住。
review-just-resisted = 下在 { $point } 可以撐比較久。
review-resisted = 下在 { $point } 可以撐比較久：{ $reason }。
review-preferred = 電腦會選 { $point }：{ $reason }。
review-block-at = 下在 { $point } 就能擋住，這局還有得下。
review-lost-already = 到了這時候，怎麼下都救不回來了。
review-then-five = { $who }接著就能在 { $point } 連成五子。
review-then-wins = { $who }接著 { $length }就能取勝。
review-good = 好棋：{ $reason }。
review-block-in-vain = 下在 { $point } 可以擋住，不過這時敗局已定。
review-other-block = 擋的是同一個活三，但位置更好
review-weak-block = 這一手擋了活三，但電腦認為這樣擋比較辛苦。
review-then-fork = { $who }接著就能在 { $point } 做出{ $shape }，贏下這局。
review-then-long-win = { $who }接著就有必勝的下法，只是手順很長。
review-good-fork = 好棋：做出{ $shape }，贏定了。
review-decided-at = 第 { $number } 手決定了勝負。
review-probably-at = 勝負的關鍵應該是第 { $number } 手。
review-turned-at = 第 { $number } 手是這局的轉捩點。
review-no-single-move = 沒有哪一手是明顯的敗著，局勢是一點一點變差的。
review-not-lost = 就盤面來看，{ $who }還沒有輸。
review-undecided = 還沒有哪一手決定了勝負。
review-ask = 找得到更好的一手嗎？請在棋盤上試試看。
review-found = 找到了！
review-again = 重新覆盤
show-answer = 看答案
look-closer = 深入分析
play-it-again = 重播
lesson-that-fits = 課程：{ $chapter }
more-moments = 還有 { $count } 處
kind-missed-five = 錯過連五
kind-ignored-four = 漏擋衝四
kind-ignored-three = 漏擋活三
kind-forbidden = 禁手
kind-missed-win = 錯過勝機
kind-losing = 敗著
kind-weak = 緩手
kind-good = 好棋
legend-four = 衝四
legend-three = 活三
legend-points = 圓點：可以接著下的位置

## Lessons and puzzles: what comes of a move

judge-left-four = 這樣沒擋到衝四。
judge-left-three = 這樣還有活三沒擋到。
judge-makes-five = { $color }在 { $point } 連成五子。
judge-wins = 這下{ $color }必勝了。
judge-reply = { $color }應在 { $point }，{ $reason }。
judge-missed-five = 你原本可以直接連成五子。
judge-slower = 這樣也會贏，但還有更快的下法。
judge-still-wins = 這樣還是會贏，不過原本有更快的下法。
judge-slipped = 這樣下之後，就找不到必勝的下法了。
judge-off-centre = 下得太外圍，發展空間小，中央就讓給{ $color }了。
judge-too-far = 離得太遠，牽制不了對方，{ $color }可以放手做棋。
not-quite = 不太對喔。
go-on = 繼續下。
well-done = 下得好！
find-defence = 找出唯一的防點
retry = 再試一次
skip = 跳過
next-step = 下一關
step-of = 第 { $number } 關，共 { $total } 關
own-puzzle = 出自你的實戰
rated-at = 難度 { $rating }
rating-now = 你的等級分：{ $rating }（{ $gain }）。
rating-about = 約 { $rating }
no-such-puzzle = 找不到這一題。

## The Learn page

course = 課程
course-hint = 在棋盤上一關一關學，從五子連線學到連珠。
course-done = 你已完成所有課程。
steps-done = 已完成 { $done }/{ $total } 關
chapter-progress = { $title }：已完成 { $done }/{ $total } 關
start-course = 開始上課
continue-course = 繼續上課
puzzle-rating = 你的等級分：{ $rating }
puzzles-solved = 已解 { $count } 題
to-repeat = 待複習 { $count } 題
theme-progress = { $title }：已解 { $done }/{ $total } 題
daily = 每日一題
daily-done = 每日一題 ✓
daily-result = 五子棋每日一題 { $date }
daily-tries = 第 { $count } 次答對
daily-share = 分享成績
daily-share-hint = 可以貼到聊天群組，不會洩漏答案。
opponents = 對手
levels-beaten = 已擊敗 { $done }/{ $total } 個等級
beaten-hint = 不靠提示或讓棋贏的才算。
level-beaten = { $level }，已擊敗
play-partner = 跟陪練下
partner-below = 陪練會依你的戰績調整棋力，目前比「{ $level }」還弱一些。
partner-at = 陪練會依你的戰績調整棋力，目前和「{ $level }」差不多。
partner-between = 陪練會依你的戰績調整棋力，目前介於「{ $level }」和「{ $next }」之間。
review-a-game = 覆盤一局
glossary = 術語
chapter-five = 五子連線
chapter-fours = 擋住衝四
chapter-threes = 活三與死三
chapter-split = 跳三與跳四
chapter-forks = 四三與雙活三
chapter-chains = 追四勝
chapter-defence = 防守
chapter-opening = 穩健的開局
chapter-renju = 連珠的禁手
theme-five = 連成五子
theme-two = 兩步取勝
theme-double-three = 雙活三
theme-four-three = 四三
theme-fours = 追四勝
theme-threats = 連續攻擊
theme-defence = 唯一防點
theme-fouls = 連珠：避開禁手
theme-trap = 連珠：抓禁手

## The course's steps

step-row = 五顆棋子連成一線就贏了：請點一下能讓黑棋連成五子的位置。
step-diagonal = 直的、橫的、斜的都算一線：請連成五子。
step-gap = 第五顆也可以補在中間：請連成五子。
step-race = 白方也快贏了，不過現在輪到你：搶先一步吧。
step-block = 白方衝四了，再一手就連成五子：快擋住。
step-block-diagonal = 斜線上的衝四很容易漏看：把它找出來擋住。
step-block-gap = 衝四的中間也可能有空格：請擋住這一個。
step-block-first = 自己的棋先等一等，遇到衝四一定要馬上擋。
step-open-four = 活三再加一子，就是擋不住的活四：請做出活四，然後取勝。
step-block-three = 所以活三要馬上擋，等它變成活四就來不及了。
step-open-or-closed = 死三只能做出白方擋得住的衝四：請用活三取勝。
step-which-three = 白方有一個死三、一個活三：請擋住危險的那一個。
step-three-race = 雙方都有活三時，先下的人不必擋：請直接取勝。
step-split-three = 跳三和相連的活三一樣強：請做出活四，然後取勝。
step-block-split = 白方的跳三再一手就是活四：請擋住。
step-split-diagonal = 你有一個跳三藏在斜線上：把它找出來取勝。
step-split-four = 乍看只是個三，但沿著這條線再看遠一點：請防守。
step-double-three = 一子可以同時做出兩個活三，白方只擋得了一個：請用雙活三取勝。
step-double-three-slant = 兩個活二交叉的地方就有雙活三：把它找出來取勝。
step-four-three = 做出四三，白方只能先擋衝四，你的活三就能繼續攻：請用這招取勝。
step-four-three-race = 白方有活三，但衝四可以保住先手：請用四三取勝。
step-double-four = 兩個死三交叉，就能做出雙四：請用這招取勝。
step-take-the-crossing = 白方有兩個活二互相交叉：趁雙活三還沒出現，先擋下來。
step-keep-the-move = 每次衝四對方都得擋：請利用這一點，替四三鋪路。
step-two-fours = 你一停手，白方就贏了：請一路追四取勝。
step-which-four = 衝四有兩邊可以衝，只有一邊接得下去：請找出追四勝。
step-long-chain = 先把整串追四算清楚，再出手取勝。
step-which-end = 擋活三時，要擋在白方有其他棋子接應的那一端。
step-which-end-again = 只有一端守得住：想想看，白方從另一端衝四之後會怎樣。
step-gap-or-end = 跳三可以擋中間，也可以擋兩端：這裡只有一點守得住。
step-before-four-three = 白方還沒有活三，但下一手就能做出四三：請先防住。
step-block-and-build = 最好的防守是邊擋邊攻：請找出守得住的那一手。
step-centre = 下在中央，四周都有發展空間：請從那裡開局。
step-stay-close = 執白要跟緊一點：請貼著黑子下。
step-stop-the-twos = 每個活二都能變成活三，而黑方已經有好幾個：現在就去擋。
step-three-that-leads-on = 有後續手段才下活三，像這裡就能接著做出雙活三：請取勝。
step-exactly-five = 在連珠規則中，黑方下出長連就輸：請剛好連成五子。
step-no-double-three = 黑方也不能下三三，但四三可以：請取勝。
step-no-double-four = 四四是黑方的第三種禁手：請換個方法取勝。
step-white-is-free = 白方沒有禁手，長連也算贏：請執白取勝。
step-trap = 做一個衝四，讓黑方只能擋在禁手點，然後取勝。
step-trap-again = 會形成長連的點，也能用來抓禁手：請執白取勝。

## Terms. The forms of each have | between them, and the first is its title.

term-four = 衝四|死四
term-open-four = 活四
term-open-three = 活三
term-closed-three = 死三|眠三
term-split-three = 跳三
term-open-two = 活二
term-double-three = 雙活三|三三
term-four-three = 四三
term-double-four = 雙四|四四
term-chain = 追四勝|追四
term-overline = 長連
term-forbidden = 禁手|禁手點
means-four = 再加一子就連五的四顆棋子，也叫死四。對方必須馬上擋在圓點上。
means-open-four = 四子相連，兩端都空著。對方只擋得了一端，所以必勝。
means-open-three = 在圓點加一子就成為活四的三顆棋子。對方非應不可。
means-closed-three = 有一端被擋住的三顆棋子，也叫眠三。可以衝四，但做不出活四。
means-split-three = 中間隔一格的活三。補上那一格就是活四。
means-open-two = 周圍還有空間的兩顆棋子。再加一子（例如下在圓點）就是活三。
means-double-three = 一子同時做出兩個活三，對方只擋得了一個。在連珠規則中叫做三三，黑方不能下。
means-four-three = 一子同時做出衝四和活三。對方必須先擋衝四，接著就能靠活三取勝。
means-double-four = 一子同時做出兩個四，對方只擋得了一個。在連珠規則中叫做四四，黑方不能下。
means-chain = 一個接一個衝四。對方每一手都得擋，完全沒機會下別的地方。圖中要先下位置較低的圓點。
means-overline = 六子以上連成一線。「無禁手」算贏，「長連不勝」不算數，「連珠」則是黑方下了就輸。
means-forbidden = 在連珠規則中，黑方下了會形成三三、四四或長連的點。下在那裡就輸了。

## Handicaps

handicap-for = 讓 { $name }：{ $aid }
handicap-next = 下一局：{ $handicap }
handicap-left = { $handicap }（剩 { $count } 次）
handicap-hint = 讓棋可以拉近雙方的差距。設定會沿用到你更改為止，這些對局不計等級分。
handicap-live-hint = 雙方都按了「下一局」之後，從那一局開始生效。
no-handicap = 不讓棋
weaker-player = 要讓誰
your-friend = 你的朋友
aid-stones = 多擺 { $count } 子
aid-time = { $count } 倍時間
aid-hints = 提示 { $count } 次
aid-undos = 悔棋 { $count } 次
aid-warning = 漏擋衝四前提醒
aid-fouls = 只有對手有禁手
aid-stones-hint = 多擺的棋子一開始就在棋盤上。四局大約贏一局的人，讓一子剛剛好。
aid-time-hint = 縮短較強一方的時間。原本不計時的話，較弱的一方有 6 分鐘。
aid-hints-hint = 次數每局重算，只有被讓的一方能用。
aid-undos-hint = 次數每局重算，不必經過同意，只有被讓的一方能用。
aid-warning-hint = 某一手下了會馬上輸的話，會先再確認一次。
aid-fouls-hint = 只讓一點點：採用連珠規則，不論誰先下，較強的一方都執黑。
suggest-handicap = { $name } 已經苦戰三局了。試試讓棋，會比較勢均力敵。
choose-handicap = 選擇讓法
four-warning = 小心：{ $color }已經衝四，下在 { $point } 擋不到。
coach-rationed = 在這種讓法下，教練只提供約定的提示，而且要輪到被讓的一方才能用。
no-undos-left = 讓棋給的悔棋次數用完了。
propose = 提議
uses-hint = { $name } 用了一次提示。
uses-undo = { $name } 用了一次悔棋。

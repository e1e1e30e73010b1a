## General

title = 五目並べ
close = 閉じる
joined-sentences = { $first }{ $second }
joined-list = { $first } · { $second }

## The board

board = 盤
black = 黒
white = 白
cell = { $point }、{ $content }
empty-point = 空き
black-stone = 黒石
white-stone = 白石
to-move = { $color }の番です
wins = { $color }の勝ち
draw = 引き分け
five-in-a-row = 五連
more-than-five = 長連
resigned = { $color }が投了
out-of-time = { $color }が時間切れ
agreed = 両者の合意
undone = 元に戻しました。
redone = やり直しました。
board-full = 満局（盤が埋まりました）
both-passed = 両者がパス
move-number = { $number }手目
tap-again = もう一度タップで{ $point }に着手
pass = パス
played = { $color }：{ $move }
took-back = 待った（{ $color }：{ $move }）
cleared = 盤を片付けました。「待った」で前の対局に戻せます。
opened = 棋譜を開きました。盤上の石は{ $count }個です。

## Menus and the toolbar

menu = メニュー
tools = ツール
game = 対局
view = 表示
share = 共有
settings = 設定
rules-and-keys = 遊び方
new-game = 新規対局
restart = 最初から
next-game = 次の対局
previous-game = 前の対局
undo = 待った
redo = 進める
import = 読み込み
export = 書き出し
mute = ミュート

## Notices

occupied = { $point }にはもう石があります。空いている点を選んでください。
game-over = この対局は終了しました。待ったをするか、次の対局を始めてください。
unsaved = 未保存
not-saved = ブラウザの保存領域がいっぱいか無効なため、この対局は保存されていません。残すには書き出してください。
set-aside = 保存済みの対局か設定を読み込めませんでした。データはそのまま別に保管しています。
download = ダウンロード
update = 更新
update-hint = 新しいバージョンがあります。更新しても対局は残ります。
update-blocked = 五目並べのほかのタブを閉じてから更新してください。
records = 棋譜
drop-here = ファイルをドロップして開く

## Failures

worker-failed = 一部の機能を読み込めませんでした。接続を確認して再読み込みしてください。対局には影響ありません。
with-cause = { $message }（{ $cause }）

## Club rules

freestyle = フリー
standard = スタンダード
renju = 連珠
swap2 = Swap2
overline = 長連
double-four = 四々
double-three = 三々
forbidden = { $point }は{ $foul }の禁手です。打つと黒の負けになります。
forbidden-point = 空き、禁点
play-anyway = それでも打つ
made-foul = 黒の禁手（{ $foul }）
six-does-not-win = このルールでは、6つ以上並べても勝ちになりません。ちょうど5つ並べてください。

## Records

move-list = 手順
at-start = 開始局面
viewing = { $number }手目：{ $move }
looking = 手順を確認中
in-variation = 変化を表示中
editing = 局面を編集中
working = お待ちください…

## The match

player = 対局者{ $number }
name-of = 対局者{ $number }の名前
score = 勝ち数：
your-turn = 手番
you = あなた
winner = 勝ち
no-color-yet = 黒白未定
wins-by-name = { $color }の勝ち：{ $name }
wins-match = { $wins }対{ $losses }でマッチに勝利
first-to = { $count }勝先取
resign = 投了
offer-draw = 引き分けを提案
pause = 時計停止
paused = 時計を停止中
resume-game = 再開
time-is-short = 残り時間わずかです。
back-to-game = 対局に戻る
result-stands = 手順を見ているだけなので、結果は変わりません。
take-back-result = 結果を取り消す

## The computer

play-computer = コンピュータと対局
change-opponent = 相手を変更
computer-role = コンピュータ
thinking = 考え中…
move-now = すぐ打つ
hold = 一時停止
computers-turn = コンピュータの番です。
computer-failed = コンピュータが停止したか、読み込めませんでした。黒白どちらも自分で打てます。
try-again = もう一度

## The coach

coach = コーチ
hint = ヒント
review = 検討
learn = 学ぶ
handicap = ハンデ
aided = { $result } · ヒントあり
not-counted = { $result } · 成績対象外
only-variation = { $result } · 変化手順
sparring = 打ち直し中

## The history

game-unreadable = ブラウザに保存された対局を読み込めませんでした。
back-up = バックアップ
suggest-backup = 対局はこのブラウザにしか保存されていません。バックアップしておくと安心です。
storage-short = ブラウザの保存領域が不足しています。バックアップしてから、履歴の対局をいくつか削除してください。

## Play by link

send-move = 手を送る
waiting = 相手の番です。打った手を送り、返ってきたリンクを開いてください。
play-both-sides = この画面で両方打つ

## Live play, on the first screen

invite-friend = 友だちを招待
your-turn-live = あなたの番です
you-won = あなたの勝ち
you-lost = あなたの負け

## Levels

level-beginner = 入門
level-casual = 初級
level-steady = 中級
level-skilled = 上級
level-expert = 達人
level-master = 名人
level-partner = 練習相手
level-computer = コンピュータ（{ $level }）

### Later: the page fetches what follows once its first screen is playable.

## Dialogs and panels

first-move = 先手
start = 開始
more-options = 詳細設定
plays-for-you = 代わりに打つ
nobody = なし
opener = 次の対局の先手
opener-other = 最後の手を打たなかった側
opener-alternate = 1局ごとに交替
opener-same = いつも同じ側
black-opens = 常に黒が先手
black-opens-hint = この画面での対局では、代わりに対局者が黒白を交替します。
on-the-board = 盤面
sound = サウンド
language = 言語
confirm-taps = タッチ操作では2回タップで着手
music = BGM
effects = 効果音
rules = ルール
help-rules = 先手は黒です（「新規対局」で変更できます）。交互に石を打ちます。タッチ操作では2回タップします。縦・横・斜めのどれかに5つ以上並べれば勝ちです。盤が埋まると満局（引き分け）です。
help-saving = 1手ごとにこのブラウザに保存されます。片付けた対局も「待った」で戻せます。
keys = キー操作
refused = 開けませんでした：{ $cause }。
not-exported = 書き出せませんでした：{ $cause }。
file-unreadable = ブラウザがファイルを読み込めません
download-failed = ファイルを作成できませんでした：{ $cause }
open-sound-part = その手前まで開く
change = 変更
link-copied = リンクをコピーしました。
link-copied-line = リンクをコピーしました。含まれるのはこの手順だけで、コメントや変化は入りません。
link-opened = リンクの棋譜を開いています。元の対局は残っています。
link-damaged = 開けませんでした：リンクが壊れているか、途中で切れています。
link-newer = 開けませんでした：新しいバージョンで作られたリンクです。
place-three = { $name }：石を3つ（黒・白・黒）置いてください。
place-two = { $name }：石を2つ（白・黒）追加してください。
take-black = 黒を持つ
take-white = 白を持つ
add-two = 石を2つ追加
choose-first = 先に開局の選択を済ませてください。
choose-color = { $name }：黒か白を選んでください。次は{ $color }番です。
club-rules = スタンダード・連珠・開局規定
is-choosing = { $name }が選択中…
is-placing = { $name }が開局の石を配置中…
warning-no-swap2 = この形式には開局の石は残りますが、開局規定、交替、提示した手は残りません。
opening = 開局
free-opening = 自由打ち
soosyrv = ソーソロフ-8
taraguchi = タラグチ-10
yamaguchi = 題数指定打ち
rif = RIF
five-two = 交替・二題打ち
five-n = 交替・N題打ち
soosyrv-hint = 一方が26珠型から1つを示し、相手は黒白を交替できます。白が4手目を打って題数（1〜8）を指定すると、相手はもう一度交替できます。黒が題数だけ5手目を提示し、白が1つを選びます。
taraguchi-hint = 最初の5手は、順に天元、中央の3×3、5×5、7×7、9×9の範囲に打ち、1手ごとに相手は黒白を交替できます。4回目の交替の代わりに、黒が好きな場所に5手目を10題提示し、白に1つを選ばせることもできます。
yamaguchi-hint = 山口ルールです。一方が26珠型から1つを示して題数を指定し、相手は黒白を交替できます。白の4手目のあと、黒が題数だけ5手目を提示し、白が1つを選びます。
rif-hint = 一方が26珠型から1つを示し、相手は黒白を交替できます。白の4手目のあと、黒が5手目を2題提示し、白が1つを選びます。
five-two-hint = 中国の「三手交換・五手両打」です。26珠型から1つを示し、交替するかを決めたあと、黒が5手目を2題提示し、白が1つを選びます。
five-n-hint = 中国の「三手交換・五手N打」です。26珠型から1つと題数（2〜5）を示し、交替するかを決めたあと、黒が題数だけ5手目を提示し、白が1つを選びます。
place-opening = { $name }：珠型（黒・白・黒）を示してください。石は明るい枠の中に置きます。
place-within = { $count ->
    [1] { $name }：{ $color }石を天元に打ってください。
   *[other] { $name }：{ $color }石を中央の{ $count }×{ $count }の範囲に打ってください。
}
place-one = { $name }：{ $color }の4手目を好きな場所に打ってください。
declare = { $name }：黒の5手目は何題にしますか？
declared = 5手目の題数は{ $count }題です。
fifth-moves = 題数：{ $count }
offer-instead = 5手目を{ $count }題提示
offer-fifths = { $count ->
    [1] { $name }：黒の5手目を1題提示してください。
   *[other] { $name }：黒の5手目を、互いに対称にならないように{ $count }題提示してください。
}
offer-more = { $name }：あと{ $count }題提示してください。
offered = { $point }を提示
swap-after = { $number }手目のあとに交替。
fifths-offered = 提示された5手目：{ $points }。
pick-fifth = { $name }：黒に打たせる5手目を選んでください。
too-far = { $side ->
    [1] 初手は天元に打ちます。
   *[other] この石は中央の{ $side }×{ $side }の範囲に打ってください。
}
not-offered = 提示された5手目から選んでください。
offered-already = { $point }はすでに提示されています。
same-by-symmetry = { $point }は{ $twin }と対称で同じ形です。別の手を提示してください。
you-have-at-first = あなたは{ $color }で始めます。交替で変わることがあります。
named-opening = { $name }（{ $code }）
opening-title = { $code ->
    [D1] 寒星
    [D2] 渓月
    [D3] 疎星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 遊星
    [I1] 長星
    [I2] 峡月
    [I3] 恒星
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
start-from-opening = 珠型から始める
direct-openings = 直接打ち
indirect-openings = 間接打ち
turn-board = 盤を回転
mirror-board = 盤を左右反転
labels = ラベルと記号
labels-hint = 点を選ぶとラベルが付き、もう一度選ぶと消えます。
label-at = { $point }のラベルは{ $label }
letters = A、B、C
own-label = 自由入力
triangle = 三角
square = 四角
circle = 丸
cross = バツ
lines = 候補手
so-many-lines = { $count }通り
go-on-thinking = 再開
analysis-stopped = 停止中
show-defences = すべての防ぎ手
find-balanced = 互角の手
keep-line = 変化として残す
line-kept = この手順を変化として残しました。
show-line = 表示する
rule-out = この手を除外
rule-in = { $point }を候補に戻す
library = 棋譜集
explorer = 局面検索
library-empty = まだ棋譜がありません。RenjuNetのデータベースなどの棋譜ファイルを追加するか、1局最後まで打ってみてください。
library-moves = { $count }手
library-failed = 棋譜集の読み込みや変更ができませんでした：{ $cause }
games-found = { $count ->
    [0] 該当する棋譜はありません
   *[other] { $count }局
}
games-here = { $count ->
    [0] この局面の棋譜はありません
   *[other] この局面の棋譜は{ $count }局
}
explored-move = { $move }、{ $count }局。黒勝ち{ $black }、引き分け{ $draw }、白勝ち{ $white }。
all-these-games = 該当する棋譜をすべて表示
any-position = この局面を含む棋譜のみ ✕
no-result = 結果なし
collection = コレクション
collection-name = コレクション名
collection-of = { $name }（{ $count }）
all-collections = 全コレクション
own-games = 自分の対局
player-or-event = 対局者・大会名
from-date = 開始（2019）
to-date = 終了（2024-05-31）
not-a-date = 日付は2024、2024-05、2024-05-31の形で入力してください。
game-result = 結果
any-result = すべての結果
any-rule = すべてのルール
any-opening = すべての珠型
add-file = ファイルを追加…
add-to-library = 棋譜集に追加
only-first-listed = （最初の{ $count }局のみ表示しています。棋譜集ではすべて検索できます。）
collecting = 棋譜集に追加しています…
collected = 「{ $name }」（{ $count }局）を棋譜集に追加しました。
collected-already = このファイルは「{ $name }」として棋譜集に追加済みです。
collected-unreadable = { $count }局を除外しました。最初の1局の理由：{ $cause }
collected-cut = { $count }局は打てない手があるため、その手前までを残しました。
collected-no-rule = { $count }局はルールの記載がないため、フリーまたはスタンダードとして読み込みました。
collection-not-kept = ブラウザにコレクションを保存できず、何も追加されませんでした：{ $cause }
collection-damaged = 「{ $name }」の一部を読み込めません。削除してから、ファイルを追加し直してください。
delete-collection = 「{ $name }」とその棋譜（{ $count }局）を削除しますか？
delete-for-good = 完全に削除
to-start = 最初へ
step-back = 1手戻る
autoplay = 自動再生
step-forward = 1手進む
to-end = 最後へ
promote = 本譜にする
promoted = この手順を本譜にしました。
delete-variation = 変化を削除
deleted = 変化を削除しました。
undelete = 元に戻す
comment = コメント
edit-position = 局面を編集
erase = 消す
black-stones = 黒石
white-stones = 白石
both-win = 黒と白の両方に五連がある局面は作れません。
paste = 棋譜を貼り付け
draft-left = 編集した局面を下書きに残しました。
resume-draft = 下書きを開く
file-waits = ファイルを読み込みましたが、操作が進んだため、まだ開いていません。
cancelled = キャンセルしました。
restoring = 復元中…
writing-file = ファイルを書き出し中…
reading-file = ファイルを読み込み中…
imported-file = 読み込んだファイル
copy-link = リンクをコピー
share-picture = 画像
share-replay = アニメーション
drawing-picture = 画像を作成中…
as-file = ファイルに保存
as-json = 五目並べの保存データ（全情報）
open-ended = 局数を決めない
no-clock = なし
sudden-death = { $minutes }分切れ負け
increment = { $minutes }分＋1手{ $seconds }秒加算
per-move = 1手{ $seconds }秒
table-top = 対面モード
elsewhere = これは別の対局です。
elsewhere-try = これは打ち直しです。
elsewhere-link = これはリンク対局です。
elsewhere-practice = この対局は成績に入りません。
continue-match = この勝負を続ける
changes-result = 終了した対局の結果が変わります。
change-result = 結果を変更
naming = { $old } → { $new }：同じ人ですか？
naming-opponent = { $new }は相手側の対局者です。
naming-hint = 同じ人なら、スコアとすべての対局を引き継ぎます。別の人なら0対0から始めます。
exchange-colors = 黒白を交替して新規対局
naming-known = { $new }はここで対局したことがあります。{ $old }と同じ人ですか？
naming-correct = すべての対局で{ $old }を{ $new }に訂正しますか？
same-person = 同じ人
another-player = 別の人
known-players = 登録済みの対局者
players = 対局者
merge = 統合元
merge-into = 統合先
merge-players = 対局者を統合
merge-hint = 同じ人が2つの名前で対局していた場合は、1つにまとめられます。対局はすべて統合先の名前に移ります。元には戻せません。
merged = { $old }を{ $new }に統合しました。
merge-opponents = この2人は互いに対局したことがあるため、統合できません。
too-few-players = カードに名前を入力すると対局者が登録されます。2人以上になると、ここで統合できます。
computer-takes = コンピュータは{ $color }を選びました。
computer-adds = コンピュータは石を2つ追加します。
draw-declined = コンピュータは引き分けを断りました。
seated = 対局者が替わりました。
threats = 狙いを表示
analysis = 解析
history = 履歴
standings = 成績
delete = 削除
game-deleted = 対局を削除しました。
recovered = サイズの大きい棋譜を復旧しました。
undo-delete = 削除を取り消す
not-restored = 復元できませんでした：ブラウザの保存領域がいっぱいか、無効になっています。
sent = 送りました
sending-as = あなたは{ $color }番です。リンクを送ると、この画面は返信待ちになります。
finish-turn = 自分の手番を終えてから送ってください。
offer-declined = 相手は引き分けを断りました。
open-that-game = その対局を開く
copied = コピーしました。
your-move = あなたの番です。{ $color }を持っています。
link-older = そのリンクはこの対局より古いため、反映していません。
link-changes = そのリンクは{ $number }手目から手順が違います。この対局には反映していません。
link-moves-for-you = そのリンクは{ $number }手目であなたの側を操作しています。この対局には反映していません。
accept-change = 変更を受け入れる
copy-save = テキストで保存
live-game = オンライン対局
this-table = この対局室
other-device = 別の端末で続ける
your-live-games = オンライン対局一覧
club = クラブと大会
download-set-aside = 読めないデータをダウンロード
move-numbers = 手順番号
key-arrows = 盤上を移動
key-enter = 石を打つ
key-menu = メニューへ移動
wood = 木目
celadon = 青磁
contrast = 高コントラスト
back = 戻る
offers-draw = { $name }が引き分けを提案しています。
accept = 受ける
decline = 断る
withdraw = 取り下げる
rule = ルール
freestyle-hint = 5つ以上並べれば勝ち
standard-hint = ちょうど5つで勝ち、6つ以上は無効
renju-hint = 黒は三々・四々・長連が禁手
swap2-hint = 一方が石を3つ置き、相手が黒白を選ぶ
board-size = 盤の大きさ
mark-forbidden = 連珠で禁点を表示
figure-win = 勝ち
figure-no-win = 勝ちではない
figure-double-three = 三々
figure-double-four = 四々
figure-overline = 長連
figure-three = 最初の3手
help-standard = ちょうど5つ並べると勝ちです。6つ以上の並び（長連）は勝ちになりません。
help-renju = 先手は黒です。黒はこの3種類の禁手を打つと負けですが、同時に五連ができれば勝ちです。三と数えるのは、禁手でない手で達四にできるものだけです。四三は打てます。白に禁手はなく、5つ以上並べれば勝ちです。パスもでき、両者が続けてパスすると引き分けです。
help-swap2 = どのルールでも使える公平な開局規定です。仮先が黒石2つと白石1つを置きます。仮後は、黒を持つ、白を持つ、黒白1つずつを追加して仮先に選ばせる、のいずれかを選びます。
hide-move-list = 手順を隠す
brush = 置く石
side-to-move = 手番
clear = 全消去
cancel = キャンセル
play-on = ここから打つ
paste-hint = h8 i9 のような手順、SGF、psq、保存データ、リンク
open = 開く
more = もっと見る
games-in-file = このファイルの棋譜：{ $count }局
as-in-file = ファイルのとおり
exchange-signs = 黒白を入れ替える
as-sgf = SGF（変化・コメント付き）
as-psq = psq（Piskvork用）
as-lib = RenLib（変化・ラベル付き）
needs-downloads = このブラウザではダウンロードができず、RenLibはテキストとしてコピーすることもできません
as-contest = C5（コンピュータゲーム大会用）
as-moves = 手順のみ：h8 i9 …
as-png = 番号付きの図（PNG）
as-svg = 番号付きの図（SVG）
copy-by-hand = このリンクをコピーしてください
match = 勝負形式
reset-score = スコアを0対0に戻す
resigns = { $name }（{ $color }）が投了
clock = 持ち時間
no-games = まだ対局がありません。
history-lacks-archive = 古い対局を今は読み込めません。
no-results = 終了した対局はまだありません。
name = 対局者
won = 勝
lost = 敗
drawn = 分
head-to-head = 対戦成績
pair = { $one } 対 { $other }
restore = 復元
send-hint = このリンクを相手に送ってください。相手も打った手をリンクで返します。
qr-code = リンクのQRコード
copy = コピー
clocks-stowed = リンク対局中は時計を使いません。
who-resigns = どちらが投了しますか？
confirm-resign = 投了しますか？
copy-save-hint = これをコピーして保管してください。「棋譜を貼り付け」で開けます。
too-long-to-copy = このブラウザではダウンロードができず、ファイルが長すぎてコピーもできません。
save-picture-hint = 画像を長押しすると保存できます。

## Choosing an opponent

beginner = 狙いをよく見落とします。
casual = たいていは止めますが、見落としもあります。
steady = 短い手筋を読みます。
skilled = 数手先まで考えて打ちます。
expert = 競技者にも手ごわい相手です。
master = 全力で打ちます。
partner = 勝率が5割ほどになるよう、強さを合わせます。
computer-levels = コンピュータ
two-people = 2人で対局
two-people-hint = この画面で友だちと打ちます。
you-open = 新規：あなたが先手
it-opens = 新規：コンピュータが先手
takes-black = 続き：コンピュータが黒
takes-white = 続き：コンピュータが白
think-time = 名人の1手の思考時間
seconds = { $seconds }秒

## Review and puzzles

proved = 読み切り
estimate = 推定
reviewing = 検討中… { $percent }%
stop = 停止
stopped = 検討を中止しました。
graph = 1手ごとの勝率（人同士の対局の場合）
chance = { $number }手目の局面で、黒の勝率は約{ $percent }%です。
decided = { $number }手目の局面は、{ $color }の必勝です。
has-won = { $number }手目で{ $color }の勝ちです。
chance-at-start = 開始局面で、黒の勝率は約{ $percent }%です。
try-again-from-here = ここから打ち直す
trying-again = { $color }を持ってコンピュータと打ちます。元の対局は残ります。
yours = 逃した勝ち
puzzles = 詰連珠
next-puzzle = 次の問題
win-in = あと{ $count }手で勝ち
solved = 正解！
puzzle = 第{ $number }問

## Refusals: clauses that end a sentence

refusal-empty = ファイルが空です
refusal-too-large = ファイルが大きすぎます（上限は{ $limit } MB）
refusal-too-many-moves = 手数が多すぎます（上限は{ $limit }手）
refusal-foreign = 五目並べの保存データでも、対応する形式の棋譜でもありません
refusal-other-game = 別のゲームの棋譜です（GM[{ $number }]）
refusal-backup = これはバックアップです。ページで復元してから、棋譜を書き出してください
refusal-cut-off = ファイルが途中で切れています
refusal-syntax = ファイルの{ $line }行目が壊れています
refusal-newer = 新しいバージョンで作られたファイルです（形式{ $version }）
refusal-field = 項目「{ $field }」がないか、正しくありません
refusal-size = 対応する盤の大きさは9路から20路までです
refusal-not-square = 盤が縦{ $rows }路、横{ $points }路で、正方形ではありません
refusal-no-games = データベースに棋譜がありません
refusal-bare-link = リンクに手順が含まれていません。リンク先は読み込まないため、そのサイトから棋譜をダウンロードしてください
refusal-scattered-moves = 座標の間に文字があり、順番を判断できません。h8 i9 j10 のように続けて書いてください
refusal-compressed = 圧縮ファイルです。先に展開してください
refusal-rule = ルールはfreestyle、standard、renjuのいずれかにしてください
refusal-node-field = ファイルの{ $number }手目に「{ $field }」がないか、正しくありません
refusal-node-play = ファイルの{ $number }手目がH8のような座標ではありません
refusal-occupied = { $number }手目（{ $move }）にはすでに石があります
refusal-off-board = { $number }手目（{ $move }）が盤の外です
refusal-after-end = { $number }手目（{ $move }）は終局後の着手です
refusal-setup-off-board = 初期配置の石（{ $point }）が盤の外です
refusal-setup-doubled = 初期配置の石が{ $point }に2つあります
refusal-setup-far-off = 初期配置の石が盤の外にあります
refusal-too-many-games = 棋譜が多すぎます（上限は{ $limit }局）
refusal-no-such-game = ファイルには{ $count }局しかありません
refusal-link-damaged = リンクが壊れているか、途中で切れています
refusal-link-newer = 新しいバージョンで作られたリンクです
refusal-both-win = 黒と白の両方に五連があります

## Warnings about files

warning-freestyle = ルールの記載がないため、フリーとして読み込みました。
warning-standard = ルールの記載がなく、長連のあとも対局が続いているため、スタンダード（五連のみ勝ち）として読み込みました。
warning-rule-unknown = ルール「{ $rule }」には対応していません。
warning-size = 盤の大きさの記載がないため、{ $size }×{ $size }として読み込みました。
warning-turn = 手番の記載がないため、{ $color }番として読み込みました。
warning-move = { $number }手目（{ $move }）
warning-variation-move = 変化の{ $number }手目（{ $move }）
warning-pass = パス
warning-occupied = すでに石がある点への着手
warning-off-board = 盤外への着手
warning-after-end = 終局後の着手
warning-out-of-turn = 手番違いの着手
warning-unreadable = 座標（H8など）として読めない表記
warning-cut =
    { $count ->
        [0] { $move }は{ $cause }のため、省きました。
        [1] { $move }は{ $cause }のため、次の手とともに省きました。
       *[other] { $move }は{ $cause }のため、続く{ $count }手とともに省きました。
    }
warning-setup = { $number }手目の前に石の追加や削除があるため、そこまでを読み込みました。
warning-variation-setup = { $number }手目の前で石の配置を変える変化は、そこまでを読み込みました。
warning-more-cuts = ほかに{ $count }件の変化を、打てない手の手前で打ち切りました。
warning-win-ignored = ファイルには{ $color }の勝ちとありますが、手順から確認できないため、結果は省きました。
warning-draw-ignored = ファイルには引き分けとありますが、手順と合わないため、結果は省きました。
warning-skipped = 棋譜以外の文字を読み飛ばしました（最初は{ $line }行目）。
warning-lines-joined = 複数行の手順を1局として読み込みました。
warning-cut-off = ファイルが途中で切れているため、手が欠けている可能性があります。
warning-trailing-bytes = ライブラリの最終手に続く{ $count }バイトを省きました。
warning-encoding = 文字コードを推測したため、名前やコメントが文字化けしている可能性があります。
warning-marks = 盤上の記号は省きました。
warning-black-sign = 図の「{ $sign }」を黒として読み込みました。
warning-no-reason = この形式には勝者は残りますが、投了や時間切れで終わったことは残りません。
warning-no-rule = この形式にはルールを保存できません。ファイルを開くときに選び直してください。
warning-no-names = この形式には対局者名を保存できません。
warning-no-comments = この形式にはコメントを保存できません。
warning-undated = 日付と大会名が空欄です。指定するには、初手の前のコメントの1行目に「2026.05.31 14:00 東京 · 市民杯」のように書いてください。
warning-no-labels = この形式にはラベルを保存できません。
warning-no-variations = この形式には手順を1つしか保存できないため、変化と待ったで戻した手は省きました。
warning-no-undone = 待ったで戻した手は省きました。
warning-no-head = この形式には中断した位置を記録できないため、本譜はその先まで続きます。
warning-no-ending = この形式には投了、時間切れ、合意による引き分けを保存できません。
warning-colors-swapped = この形式では常に黒が先手のため、黒白を入れ替えました。
refusal-cannot-set-up = この形式には初期配置の石を保存できません。SGFかJSONを使ってください
refusal-cannot-swap = この形式には白が先手の連珠の対局を保存できません
refusal-cannot-size = この形式は15路盤専用です。SGFかJSONを使ってください
refusal-cannot-pass = この形式には{ $number }手目のパスを保存できません。SGFかJSONを使ってください
refusal-cannot-length = この形式に保存できるのは{ $limit }手までです。SGFかJSONを使ってください
refusal-cannot = この形式には対局全体を保存できません

## Lists of games

history-players = { $black } 対 { $white }
history-won = { $name }の勝ち
history-won-by-resignation = { $name }の勝ち（相手の投了）
history-won-on-time = { $name }の勝ち（相手の時間切れ）
history-unfinished = 打ち掛け
history-live = { $result } · オンライン
nameless-you = あなた
nameless-friend = 友だち
history-moves = { $result } · { $count }手
history-file-moves = { $count }手

## Backups

backup-damaged = バックアップが壊れているか、途中で切れています（{ $line }行目）
backup-newer = 新しいバージョンで作られたバックアップです
backup-restored = バックアップを復元しました。追加は{ $added }局、保存済みは{ $had }局です。
backup-updated = { $count }局をバックアップの内容に更新しました。
backup-learned = 「学ぶ」の記録を{ $count }件追加しました。
backup-unreadable = { $count }局は読み込めませんでした。ファイルには残っています。
backup-stopped = 復元が中断されました。残りを戻すには、もう一度復元してください。
backup-settings-kept = ここで変更した設定はそのままです。
backup-too-large = バックアップが{ $count } MBを超えています
backup-lacks-archive = このバックアップには古い対局が含まれていません。再読み込みして、もう一度バックアップしてください。
backup-lacks-damaged = 読み込めなかった{ $count }局は、このバックアップに含まれていません。
backup-lacks-largest = サイズの大きい棋譜{ $count }局は、このバックアップに収まりませんでした。履歴から書き出してください。

## The coach's findings

coach-does = { $point }は{ $reason }手です。
coach-makes-five = 五連を作る
coach-wins-in = { $length }で勝ち切れる
coach-moves = { $count }手
coach-moves-or-fewer = { $count }手以内
coach-blocks-four = 四を止める
coach-blocks-one-four = 五連になる点を片方しか止められない
coach-blocks-three = 活三を止める
coach-makes-four = 四を作って相手に止めさせる
coach-makes-three = 活三を作る
coach-breaks-attack = 相手の勝ち筋を妨げる
coach-builds = 五連を狙える筋に石をつなげる
coach-hinders = 相手の筋に割って入る
coach-opens = どの方向にも展開できる
coach-quiet = 落ち着いた
coach-hint-doomed = それでも、おそらく負けは避けられません。
coach-over = 対局は終了しています。
coach-no-move = 空いている点がすべて禁点なので、黒はパスするしかありません。
coach-depth = 深さ{ $depth }
no-threat = { $color }の追い詰めは見つかりませんでした。
threatens = { $color }は{ $point }から{ $length }での勝ちを狙っています。
replies-hold = 追い詰めを防げる点：{ $points }（呼手で負ける可能性は残ります）。
replies-may-hold = 相手の勝ちが見つからなかった点：{ $points }。
so-many-points = { $count }か所
no-defence = 防ぎ手はありません。
replies-left = 未確認の防ぎ手は残り{ $count }か所です。
most-even = 最も互角に近い手（{ $round }/{ $rounds }巡目）
coach-chances = { $point }：{ $color }の勝率{ $percent }%
coach-seems-to-win = { $point }：勝てそうです
coach-seems-to-lose = { $point }：負けそうです
coach-was-forbidden = この手は{ $foul }の禁手で、その場で負けになります。
coach-no-moves = 検討する手がまだありません。
coach-blocks-one-three = 活三を片方しか止められない
coach-makes-two-ways = 五連になる点を2か所作る
coach-makes-double-three = 三々を作る
coach-open-four = 達四
coach-four-three = 四三
coach-trap = 禁点でしか止められない四
coach-key-move = 決め手は{ $point }で、{ $shape }ができます。
coach-makes-trap = 四を作り、黒の止める点{ $point }を{ $foul }の禁点にする
coach-it-makes = この手で{ $shape }ができます。
coach-trapped = 白は{ $point }で五連になります。黒はそこが{ $foul }の禁点なので止められません。

## Command line

cli-not-found = ファイルまたはフォルダが見つかりません
cli-denied = アクセス権がありません
cli-folder = ファイルではなくフォルダです
cli-disk-full = ディスクがいっぱいです
cli-extension = 拡張子を .json、.sgf、.psq、.lib、.pos、.txt、.c5、.svg のいずれかにするか、--format で指定してください
cli-first-of = ファイルにある{ $count }局のうち最初の棋譜です。ほかの棋譜は --game で選べます。
cli-player = { $symbol } { $color }：{ $name }
cli-moves = 手順（{ $count }手）：{ $moves }
cli-forbidden = 黒の禁点：{ $points }
cli-five = { $winner }の勝ち：五連
cli-overline = 白の勝ち：黒の禁手（長連）
cli-double-four = 白の勝ち：黒の禁手（四々）
cli-double-three = 白の勝ち：黒の禁手（三々）
cli-resigned = { $winner }の勝ち：{ $loser }が投了
cli-time = { $winner }の勝ち：{ $loser }が時間切れ
cli-full = 引き分け：満局
cli-passes = 引き分け：両者がパス
cli-over = 対局は終了しています
cli-wins-by-force = { $color }は{ $count }手以内で必勝です：{ $moves }
cli-no-fours = { $color }に四追い勝ちはありません
cli-no-threats = { $color }に追い詰めはありません
cli-unknown = 時間内に{ $color }の勝ちは見つかりませんでした。--time で時間を延ばせます
cli-agreed = 引き分け：両者の合意

## Live play

title-your-turn = あなたの番 · 五目並べ
your-turn-against = { $name }との対局であなたの番です
game-is-over = { $name }との対局が終わりました
invitation-link = 招待リンク
invite-hint = このリンクを送ってください。相手が参加すると対局が始まります。
local-only = このリンクはこのコンピュータでしか開けません。同僚も開けるようにするには、./run office または gobang-server --listen 0.0.0.0:8080 で起動してください。
needs-server = オンライン対局には五目並べのサーバーが必要ですが、このサイトにはありません。
play-by-link = リンク対局
play-by-link-hint = 初手を打ってから、「対局」メニューの「手を送る」を選んでください。
server-unreachable = サーバーに接続できません。ネットワークを確認してください。
connecting = 接続中…
awaiting-server = サーバーの応答待ち
your-name = あなたの名前
optional = 省略可
you-play = あなたの石
you-have = あなたは{ $color }番です。
you-open-swap2 = あなたが最初に石を3つ置きます。
you-answer-swap2 = 石が3つ置かれたあと、あなたが黒白を選びます。
invites-you = { $name }から対局の招待が届いています。
you-are-invited = 対局の招待が届いています。
untimed = 時間無制限
join = 参加
watch = 観戦
continue-here = ここで続ける
not-joined-yet = 相手の参加待ち
awaiting-friend = 相手が参加すると対局が始まります。
invitation-open = 招待中です
show-invitation = 招待を表示
has-joined = { $name }が参加しました。
is-here = { $name }は接続中
is-away = { $name }は離席中
watchers = { $count }人が観戦中
you-are-watching = オンライン対局
watching = この対局を観戦しています。
keep-watching = 観戦を続ける
opponents-turn = 相手の番です。
no-variations-live = 変化は終局後に試せます。
asks-undo = { $name }が待ったを求めています。
you-offer-draw = 引き分けを提案しました。
you-ask-undo = 待ったをお願いしました。
request-declined = 相手に断られました。
wants-next-game = { $name }が次の対局を希望しています
awaiting-next-game = { $name }を待っています
awaiting-opponent = 待機中…
void = 対局無効
void-hint = 両者が1手ずつ打つ前に終了しました
good-move = いい手ですね
again = もう一局
one-moment = 少々お待ちを
reacts = { $name }：{ $words }
show-reactions = リアクションを表示
notify-me = 自分の番を通知
watch-link = 観戦リンク
watch-hint = このリンクがあれば誰でも観戦できます。
seat-link = 自分の席のリンク
other-device-hint = 別の端末で開くか、別のブラウザに貼り付けてください。開いた側に席が移るので、ほかの人には教えないでください。
back-to-table = オンライン対局に戻る
leave-table = 退室する
leave-hint = 席は「オンライン対局一覧」に残ります。時計は止まりません。
no-live-games = まだありません。友だちを招待して始めましょう。
against = 相手：{ $name }
offline = オフラインです。再接続中…
offline-with-move = オフラインです。打った手は再接続後に送信されます。
offline-with-request = オフラインです。選んだ内容は再接続後に送信されます。
server-stalled = 現在、サーバーが着手を保存できません。復旧すると自動で再開します。
server-busy = サーバーが混み合っています。再試行中…
server-older = サーバーのバージョンがこのページより古くなっています。運営者に更新を依頼してください。
server-misunderstood = このページとサーバーの通信がかみ合いません。ページを再読み込みしてください。
no-table = このオンライン対局はもうサーバーにありません。
table-full = この対局室の対局数が上限に達しました。新しく招待し直してください。
seat-moved = 席が別の端末に移りました。この端末では観戦になります。
seat-taken = このリンクは使用済みです。
terms-changed = 対局条件が変更されました。確認して、もう一度参加してください。
joined-already = 変更する前に相手が参加しました。
asked-already = すでに申し込んでいます。次の手までお待ちください。
move-taken-back = 着手は反映されませんでした。
game-moved-on = その間に対局の状況が変わっていました。
cancel-invitation = 招待を取り消す
invitation-cancelled = この招待は取り消されました。
link-closed = オンライン対局には参加していません。
open-link-again = もう一度表示
left-waiting = { $name }との対局は「オンライン対局一覧」に残ります。時計は止まりません。
no-coach-live = ヒントと解析は終局まで使えません。
opponent-takes = { $name }は{ $color }を選びました。
table-over = 終局
table-their-turn = 相手の着手待ち
table-gone = サーバーから削除済み
table-moved = 別の端末に移動済み
remove-from-list = 一覧から削除

## The club

rename-in-club = ここではクラブでの名前を使います。変更はクラブで行ってください。
new-club = 新しいクラブ
whole-ladder = ランキング全体
invite-colleagues = 同僚を招待
your-page = マイページ
notify-challenges = 対局の申し込みを通知
club-name = クラブ名
start-club = クラブを作る
start-club-hint = 同僚と集まって対局し、ランキングや大会を楽しめます。アカウントは不要で、リンクから参加できます。
club-needs-server = クラブには五目並べのサーバーが必要ですが、このサイトにはありません。1台で行う大会は、サーバーなしで開けます。
your-clubs = 参加中のクラブ
club-link = クラブのリンク
club-link-hint = 共有は一度だけで済みます。このリンクがあれば誰でも参加できます。
join-club = クラブに参加
club-invites = 「{ $club }」に招待されています。
club-pass-for = 「{ $club }」に{ $name }さんとして入るためのリンクです。
club-not-kept = 現在このブラウザにはデータを保存できないため、クラブのメンバー情報を残せませんでした。
club-server-busy = サーバーが混み合っています。しばらくしてからお試しください。
club-unavailable = サーバーがデータベースに接続できません。しばらくしてからお試しください。
club-link-bad = このリンクは無効になりました。新しいリンクをもらってください。
club-full = クラブの上限に達したため、これ以上追加できません。
club-moved-on = 状況が変わりました。もう一度確認してください。
club-lost = この端末が「{ $club }」のメンバーではなくなったか、クラブが削除されました。
not-member = この端末では、このクラブのメンバーになっていません。
not-organiser = この操作は管理者だけが行えます。
no-name = 先に名前を入力してください。
name-taken = ほかのメンバーと見分けがつかない名前です。別の名前にしてください。ご本人の場合は、管理者に復帰を頼めます。
last-organiser = クラブには管理者が必要です。先にほかの人を管理者にするか、クラブを削除してください。
needs-clock = クラブの対局には持ち時間が必要です。
member-away = そのメンバーは今は不在です。
member-playing = あなたか相手が対局中です。
not-finished = 報告できるのは、石のない盤から始めて終局した対局だけです。
reported-already = その対局は報告済みです。
too-early = 相手を待つ時間がまだ残っています。
too-few-entrants = 大会には{ $count }人以上の参加者が必要です。
too-many-entrants = 大会に参加できるのは{ $count }人までです。
too-late = この大会の参加受付は終了しました。
who-is-here = 在室中
nobody-else = ほかにはまだ誰もいません。
that-is-you = あなた
is-playing = 対局中
wants-game = 相手募集中
challenge = 申し込む
challenge-member = { $name }さんに申し込む
anyone-for-game = 対局相手を募集
friendly-switch = 親善対局（レートなし）
rated = レート戦
friendly = 親善対局
stays-on = 勝ち残り戦
stays-on-hint = 1つの盤で順番に打ちます。負けた人は列の最後に並びます。
join-queue = 列に並ぶ
leave-queue = 列を抜ける
running-games = 進行中の対局
watch-game = 観戦：{ $one } 対 { $other }
report-game = 対面の対局を報告
report-hint = 相手が承認すると、盤上の対局が成績に入ります。
report-none = この画面でメンバーと対局し、終局したらここに戻って報告してください。
report = 報告
opponent = 相手
you-had = あなたの石
counts-as = 対局の種類
challenges-you = { $name }さんから対局の申し込みです。
asks-anyone = { $name }：どなたか一局いかがですか？
ready-to-play = { $name }さんがあなたとの対局を待っています。
awaiting-answer = { $name }さんを待っています…
awaiting-anyone = 対局相手を待っています…
has-declined = { $name }さんが申し込みを断りました。
claim-no-show = 不戦勝にする
skip-no-show = 順番を飛ばす
you-are-up = 次の対局相手は{ $name }さんです。
play-now = 対局する
play-member = { $name }さんと対局
game-has-begun = { $name }さんとの対局が始まっています。
go-to-game = 対局へ
reports-own-win = { $name }さんが、あなたに勝ったと報告しています。
reports-own-loss = { $name }さんが、あなたに負けたと報告しています。
reports-draw = { $name }さんが、あなたと引き分けたと報告しています。
awaiting-confirmation = 報告した対局は{ $name }さんの承認待ちです。
confirm = 承認
reject = 却下
not-now = あとで
title-challenge = 対局の申し込み · 五目並べ
back-to-club = クラブに戻る
ladder = ランキング
ladder-empty = 最初のレート戦が終わるとランキングが始まります。
provisional-hint = 「?」付きは、対局数がまだ少ない暫定レートです。
rank = 順位
rating = レート
rating-graph = レートの推移：{ $first }から{ $last }
unrated = レートなし
members = メンバー
all-members = 全メンバー
former-members = 元メンバー
organiser = 管理者
member-games = 対局
no-member-games = まだ対局がありません。
won-against = { $name }に勝ち
lost-against = { $name }に負け
drew-against = { $name }と引き分け
newer = 新しい対局
older = 古い対局
void-game = 無効にする
count-again = 有効に戻す
voided = 無効
rename = 名前を変更
add-device = 端末を追加
device-link = 自分用のログインリンク
device-hint = 1週間以内に別の端末で開いてください。使えるのは1回だけです。ほかの人には教えないでください。
give-back = 復帰させる
give-back-link = このメンバーの復帰用リンク
give-back-hint = 本人だけに送ってください。1週間以内に1回だけ使え、本人のほかの端末はログアウトされます。
make-organiser = 管理者にする
end-organiser = 管理者から外す
remove-member = 退会させる
remove-hint = 成績は残ります。再参加を防ぐには、クラブのリンクも再発行してください。
leave-club = クラブを退会
leave-club-hint = 成績は残り、進行中の対局は投了になります。同じメンバーとして復帰するには、管理者の操作が必要です。
club-settings = クラブの設定
save = 保存
saved = 保存しました。
replace-link = リンクを再発行
replace-link-hint = 古いリンクは使えなくなります。メンバーはそのままです。
export-results = 成績（CSV）
export-games = 棋譜（SGF）
delete-club = クラブを削除
delete-club-hint = メンバー、ランキング、対局、大会のデータが全員分削除されます。元には戻せません。
column-date = 日付
column-winner = 勝者
column-kind = 種類
column-moves = 手数

## Tournaments

tournament = 大会
tournaments = 大会
no-tournaments = まだありません。大会は管理者が開けます。
new-tournament = 新しい大会
local-tournaments = 1台で行う大会
local-tournaments-hint = 名簿を入力して開きます。大会はこのブラウザとそのバックアップに保存されます。
tournament-name = 大会名
default-tournament-name = 昼休み杯
entrant-names = 参加者（1行に1人、強い順）
entrant-twice = 名簿で{ $name }が重複しています。
tournament-format = 方式
round-robin = 総当たり
knockout = トーナメント
swiss = スイス式
round-robin-hint = 全員と対局します
knockout-hint = 負けたら敗退、引き分けは打ち直しです
swiss-hint = 成績の近い人同士で数回戦を行います
swiss-rounds = 回戦数
automatic = 自動
pace = 日程
pace-ready = そろい次第
pace-days = { $count ->
    [7] 1週間
    [14] 2週間
   *[other] { $count }日間
}
open-entries = 参加受付
entrant-count = { $count }人
round-number = { $number }回戦
round-of = { $number }回戦（全{ $count }回戦）
final = 決勝
semi-finals = 準決勝
tournament-over = 終了
enter-tournament = 参加する
withdraw-self = 参加を取りやめる
withdraw-player = 参加者を棄権にする
withdraw-hint = 残りの対局は不戦敗、進行中の対局は投了になります。
withdraw-now = 棄権する
withdrawn = 棄権
add-player = 参加者を追加
add = 追加
start-tournament = 大会を開始
awaiting-start = 参加者がそろったら、管理者が開始します。
no-entrants = まだ参加者がいません。
delete-tournament = 大会を削除
delete-tournament-hint = 成績表は完全に削除されます。棋譜は残ります。
tournament-not-saved = ブラウザの保存領域がいっぱいか無効なため、保存できませんでした。
manage = 管理
your-games = あなたの対局
you-open-game = あなたが先手
they-open-game = 相手が先手
due-by = { $date }まで
bye = 抜け番
has-bye = 抜け番：{ $names }
takes-entries = 「{ $name }」は参加受付中です。
choose-person = 選択…
member-name = 名前
replay-count = 打ち直し{ $count }局目
result-of = { $one } 対 { $other }の結果
result-open = 未対局
result-won = { $name }の勝ち
result-forfeit = { $name }の不戦勝
result-absent = 両者不戦敗
first-named-opens = 先に名前のある人が先手です。
cross-table = 星取表
bracket = トーナメント表
points = 勝ち点
buchholz = ソルコフ
sonneborn-berger = SB
tie-breaks-round-robin = 同点のときは、直接対決、SB（勝った相手の勝ち点と、引き分けた相手の勝ち点の半分の合計）、勝ち数の順で決めます。+ は不戦勝、− は不戦敗です。
tie-breaks-swiss = 同点のときは、ソルコフ（対戦相手の勝ち点の合計）、SB（勝った相手の勝ち点と、引き分けた相手の勝ち点の半分の合計）、勝ち数の順で決めます。抜け番は1点です。小さな数字は相手の行番号、+ は不戦勝、− は不戦敗です。
big-screen = 大画面表示
podium = 入賞者：{ $names }
save-picture = 画像を保存
manage-members-hint = 名前の変更、退会、復帰、管理者の追加は、そのメンバーのページで行えます。
earlier-round = 前の回戦
later-round = 次の回戦
round-short = { $number }R
local-pairings-hint = 先に名前のある人が先手です。ここで打てば結果は自動で記録されます。別の盤で打った結果も入力できます。
play-pair = 対局：{ $one } 対 { $other }
resume-pair = 再開：{ $one } 対 { $other }
set-result = 結果
has-ended = 「{ $name }」は終了しました。
see-podium = 入賞者を見る
game-is-off = { $name }さんとの対局は、打たずに結果が決まりました。詳しくは大会の成績表をご覧ください。
queue-wait = 1分以内に着席
tournament-wait = 5分以内に着席しないと不戦敗
back-to-tournament = 大会に戻る
choose-opponent = 先に相手を選んでください。
column-round = 回戦
column-first = 先手
column-second = 後手
game-overruled = 管理者がこの対局を終了しました。レートには反映されません。裁定は大会の成績表をご覧ください。
out-of-queue = 列から外れました。クラブで並び直せます。
taken-for-title = 名簿の見出しとみなして除外しました：{ $lines }
play-at-screen = この画面で対局

## Review

review-you = あなた
review-you-first = あなた
review-played = { $number }手目、{ $who }は{ $point }に打ちました。
review-passed = { $number }手目、{ $who }はパスしました。
review-missed-five = { $who }には、すぐに五連を作る手がありました。
review-left-four = この手は{ $who }の四を止めていません。
review-trapped = { $who }に四があり、止められるのは禁点だけでした。
review-left-three = この手は{ $who }の活三を止めていません。
review-left-one-three = この手のあとも、{ $who }の活三が残っています。
review-missed-win = { $who }には{ $length }で勝てる手順がありましたが、逃しました。
review-idle-four = この四は{ $who }に止めさせただけで、敗着になりました。
review-wrong-block = 活三は止めましたが、この止め方では防ぎ切れません。
review-threatened = { $who }には勝ち筋があり、この手では防げていません。
review-allowed = この手で{ $who }の必勝になりました。
review-weak = エンジンはこの手を疑問手と見ています。
review-five-at = 打つべき点は{ $point }でした。
review-win-at = { $point }なら必勝でした。
review-held = { $point }なら防げていました。{ $reason }手です。
review-just-held = { $point }なら防げていました。
review-just-resisted = { $point }ならもっと粘れました。
review-resisted = { $point }ならもっと粘れました。{ $reason }手です。
review-preferred = 推奨は{ $point }で、{ $reason }手です。
review-block-at = { $point }に止めていれば、勝負は続いていました。
review-lost-already = この時点では、どこに打っても負けでした。
review-then-five = 次に{ $who }は{ $point }で五連を作れます。
review-then-wins = ここから{ $who }は{ $length }で勝ち切れます。
review-good = { $reason }好手です。
review-block-in-vain = { $point }に打てば止まりますが、すでに負けの局面でした。
review-other-block = 同じ活三をより良い点で止める
review-weak-block = 活三は止めましたが、エンジンは苦しい止め方と見ています。
review-then-fork = 次に{ $who }は{ $point }で{ $shape }を作って勝てます。
review-then-long-win = 手順は長いものの、ここから{ $who }の必勝です。
review-good-fork = { $shape }を作って勝ちを決める好手です。
review-decided-at = { $number }手目で勝負が決まりました。
review-probably-at = おそらく{ $number }手目で勝負が決まりました。
review-turned-at = { $number }手目で形勢が変わりました。
review-no-single-move = はっきりした敗着はなく、少しずつ形勢を損ねました。
review-not-lost = 盤上では、{ $who }はまだ負けていませんでした。
review-undecided = 勝負を決めた手はありません。
review-ask = もっと良い手を見つけられますか？盤に打ってみましょう。
review-found = 正解です！
review-again = もう一度検討
show-answer = 答えを見る
look-closer = 詳しく見る
play-it-again = もう一度再生
lesson-that-fits = レッスン：{ $chapter }
more-moments = ほか{ $count }件
kind-missed-five = 五連の見逃し
kind-ignored-four = 四の見落とし
kind-ignored-three = 三の見落とし
kind-forbidden = 禁手
kind-missed-win = 勝ち逃し
kind-losing = 敗着
kind-weak = 疑問手
kind-good = 好手
legend-four = 四
legend-three = 活三
legend-points = 丸印：次に伸ばせる点

## Lessons and puzzles: what comes of a move

judge-left-four = それでは四が止まっていません。
judge-left-three = それでは活三が止まっていません。
judge-makes-five = { $color }が{ $point }で五連を作ります。
judge-wins = これで{ $color }の必勝です。
judge-reply = { $color }は{ $point }と応じます。{ $reason }手です。
judge-missed-five = すぐに五連を作れる手がありました。
judge-slower = それでも勝てますが、もっと早い勝ち方があります。
judge-still-wins = それでも勝ちですが、もっと早い勝ち方がありました。
judge-slipped = その手のあとでは、必勝の手順が見つかりません。
judge-off-centre = 端に寄りすぎると石が働かず、{ $color }に中央を取られます。
judge-too-far = そこでは遠くて防ぎにならず、{ $color }が自由に形を作れます。
not-quite = 残念。
go-on = 続けましょう。
well-done = お見事！
find-defence = 唯一の防ぎ手を探しましょう
retry = もう一度
skip = スキップ
next-step = 次へ
step-of = ステップ{ $number }/{ $total }
own-puzzle = あなたの実戦から
rated-at = 難易度{ $rating }
rating-now = あなたのレート：{ $rating }（{ $gain }）。
rating-about = 約{ $rating }
no-such-puzzle = その問題はありません。

## The Learn page

course = 入門講座
course-hint = 五連から連珠まで、盤上で少しずつ学びます。
course-done = 講座をすべて終えました。
steps-done = { $done }/{ $total }ステップ
chapter-progress = { $title }：{ $total }ステップ中{ $done }ステップ完了
start-course = 講座を始める
continue-course = 講座を続ける
puzzle-rating = あなたのレート：{ $rating }
puzzles-solved = 正解：{ $count }問
to-repeat = 要復習：{ $count }問
theme-progress = { $title }：{ $total }問中{ $done }問正解
daily = 今日の一問
daily-done = 今日の一問 ✓
daily-result = 五目並べ 今日の一問（{ $date }）
daily-tries = { $count }回目で正解
daily-share = 結果を共有
daily-share-hint = チャットに貼り付けてください。答えは含まれません。
opponents = 対局相手
levels-beaten = 勝ったレベル：{ $done }/{ $total }
beaten-hint = ヒントもハンデもなしで勝つと記録されます。
level-beaten = { $level }、勝利済み
play-partner = 練習相手と対局
partner-below = 練習相手はあなたの成績に合わせます。今は{ $level }よりやさしめです。
partner-at = 練習相手はあなたの成績に合わせます。今は{ $level }くらいの強さです。
partner-between = 練習相手はあなたの成績に合わせます。今は{ $level }と{ $next }の間の強さです。
review-a-game = 対局を検討する
glossary = 用語
chapter-five = 五連を作る
chapter-fours = 四を止める
chapter-threes = 活三と剣先
chapter-split = 飛び三と飛び四
chapter-forks = 四三と三々
chapter-chains = 四追い
chapter-defence = 防ぎ方
chapter-opening = 序盤の基本
chapter-renju = 連珠の禁手
theme-five = 五連を作る
theme-two = 2手で勝つ
theme-double-three = 三々
theme-four-three = 四三
theme-fours = 四追い
theme-threats = 追い詰め
theme-defence = 唯一の防ぎ手
theme-fouls = 連珠：禁手を避ける
theme-trap = 連珠：禁手に追い込む

## The course's steps

step-row = 石を5つ並べる「五連」で勝ちです。黒が5つ並ぶ点に打ちましょう。
step-diagonal = 並べる向きは縦・横・斜めのどれでもかまいません。五連を作りましょう。
step-gap = 5つ目の石は間に入れてもかまいません。五連を作りましょう。
step-race = 白も勝つ寸前ですが、今はあなたの番です。先に並べましょう。
step-block = 白に四があり、あと1手で五連です。止めましょう。
step-block-diagonal = 斜めの四は見落としがちです。見つけて止めましょう。
step-block-gap = 間の空いた四もあります。これを止めましょう。
step-block-first = 四はすぐに止めなければなりません。自分の石を並べるのは後回しです。
step-open-four = 活三を伸ばすと、止められない達四になります。達四を作って勝ちましょう。
step-block-three = ですから、活三は達四になる前に、今すぐ止めましょう。
step-open-or-closed = 剣先から四を作っても、白に止められます。活三を使って勝ちましょう。
step-which-three = 白には剣先と活三があります。危ないほうを止めましょう。
step-three-race = どちらにも活三があれば、手番の側は止める必要がありません。勝ちましょう。
step-split-three = 飛び三も、つながった活三と同じ強さです。達四を作って勝ちましょう。
step-block-split = 白の飛び三は、あと1手で達四になります。止めましょう。
step-split-diagonal = あなたの飛び三が斜めに隠れています。見つけて勝ちましょう。
step-split-four = ただの三に見えますが、その先までよく見て防ぎましょう。
step-double-three = 1手で活三を2つ作れば、白は片方しか止められません。三々で勝ちましょう。
step-double-three-slant = 2つの活二が交わる点に打てば三々です。見つけて勝ちましょう。
step-four-three = 四三なら、白が四を止めても活三が残ります。この形で勝ちましょう。
step-four-three-race = 白に活三がありますが、四を打てば先手を保てます。四三で勝ちましょう。
step-double-four = 2つの剣先が交わる点に打てば四々です。これで勝ちましょう。
step-take-the-crossing = 白の活二が2つ交わっています。三々を打たれる前に防ぎましょう。
step-keep-the-move = 四を打てば相手は止めるしかありません。それを利用して四三を作りましょう。
step-two-fours = 手を緩めると白の勝ちです。四追いで勝ちましょう。
step-which-four = 四の作り方は2通りありますが、あとが続くのは片方だけです。四追いで勝ちましょう。
step-long-chain = 四追いを最後まで読んでから打ち始めて、勝ちましょう。
step-which-end = 活三は、白のほかの石とつながりそうな側から止めましょう。
step-which-end-again = 防げるのは片側だけです。反対側に白が四を伸ばすとどうなるか考えましょう。
step-gap-or-end = 飛び三は、間でも両端のどちらでも止められます。ここで防げるのは1か所だけです。
step-before-four-three = 白にまだ活三はありませんが、四三を狙っています。防ぎましょう。
step-block-and-build = 止めながら自分の狙いも作るのが最善です。防ぎ切れる手を探しましょう。
step-centre = 中央の石はどの方向にも展開できます。初手は盤の中心（天元）に打ちましょう。
step-stay-close = 白番では離れずに打ちます。黒石のすぐ隣に打ちましょう。
step-stop-the-twos = 活二はどれも活三になります。黒にはそれがいくつもあるので、今のうちに防ぎましょう。
step-three-that-leads-on = 活三は、あとが続くときにだけ打ちます。ここでは三々につなげて勝ちましょう。
step-exactly-five = 連珠では、黒が長連を作ると負けです。ちょうど5つ並べましょう。
step-no-double-three = 黒は三々も打てませんが、四三は打てます。勝ちましょう。
step-no-double-four = 黒の3つ目の禁手は四々です。別の方法で勝ちましょう。
step-white-is-free = 白に禁手はなく、長連でも勝ちです。白番で勝ちましょう。
step-trap = 黒が禁点でしか止められない四を作って、勝ちましょう。
step-trap-again = 黒が長連になる点も狙い目です。白番で勝ちましょう。

## Terms. The forms of each have | between them, and the first is its title.

term-four = 四
term-open-four = 達四
term-open-three = 活三
term-closed-three = 剣先
term-split-three = 飛び三
term-open-two = 活二
term-double-three = 三々
term-four-three = 四三
term-double-four = 四々
term-chain = 四追い
term-overline = 長連
term-forbidden = 禁手|禁点
means-four = あと1手で五連になる4つの石。相手はすぐに丸印の点を止めなければなりません。
means-open-four = 両端が空いた、ひと続きの四。片方しか止められないので勝ちになります。
means-open-three = 丸印の点に打つと達四になる3つの石。相手は放っておけません。
means-closed-three = 片側を止められた3つの石。四にはできますが、達四にはなりません。
means-split-three = 間が1つ空いた活三。そこに打つと達四になります。
means-open-two = まわりに余裕のある2つの石。丸印の点などに打つと活三になります。
means-double-three = 1手で活三が2つできる形。相手は片方しか止められません。連珠では黒の禁手です。
means-four-three = 1手で四と活三ができる形。相手は四を止めるしかなく、残った活三で勝てます。
means-double-four = 1手で四が2つできる形。相手は片方しか止められません。連珠では黒の禁手です。
means-chain = 四を続けて打つ攻め方。相手は止め続けるしかなく、ほかの手を打てません。図では下の丸印から打ちます。
means-overline = 6つ以上の並び。フリーでは勝ち、スタンダードでは無効、連珠では黒が作ると負けです。
means-forbidden = 連珠で、黒が三々・四々・長連を作る手。その点を禁点といい、打つと負けになります。

## Handicaps

handicap-for = { $name }へのハンデ：{ $aid }
handicap-next = 次の対局：{ $handicap }
handicap-left = { $handicap }（残り{ $count }回）
handicap-hint = ハンデで実力差を埋められます。変更するまで有効で、その間の対局はレートに反映されません。
handicap-live-hint = 2人とも「次の対局」を押すと、その対局から適用されます。
no-handicap = ハンデなし
weaker-player = ハンデをもらう人
your-friend = 相手
aid-stones = 置き石{ $count }子
aid-time = 持ち時間{ $count }倍
aid-hints = ヒント{ $count }回
aid-undos = 待った{ $count }回
aid-warning = 四の見落としを警告
aid-fouls = 相手だけ禁手あり
aid-stones-hint = 最初から盤に石を置いておきます。4局に1局勝てるくらいなら、1子が目安です。
aid-time-hint = 強い側の持ち時間を減らします。時間無制限の場合は、弱い側が6分になります。
aid-hints-hint = 1局ごとの回数で、もらった人だけが使えます。
aid-undos-hint = 1局ごとの回数で、もらった人だけが相手の同意なしに使えます。
aid-warning-hint = すぐに負けになる手を打つ前に、確認を表示します。
aid-fouls-hint = 小さなハンデです。ルールは連珠で、どちらが先手でも強い側が黒を持ちます。
suggest-handicap = { $name }は3局続けて苦戦しています。ハンデを付けると、いい勝負になります。
choose-handicap = ハンデを選ぶ
four-warning = 注意：{ $color }に四があり、{ $point }では止まりません。
coach-rationed = このハンデでは、コーチはもらった回数のヒントだけを、その人の手番に出します。
no-undos-left = ハンデの待ったは使い切りました。
propose = 提案する
uses-hint = { $name }がヒントを使いました。
uses-undo = { $name }が待ったを使いました。

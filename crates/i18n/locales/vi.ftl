## General

title = Cờ caro
close = Đóng
joined-sentences = { $first } { $second }
joined-list = { $first } · { $second }

## The board

board = Bàn cờ
black = Đen
white = Trắng
cell = { $point }, { $content }
empty-point = trống
black-stone = quân đen
white-stone = quân trắng
to-move = Lượt { $color }
wins = { $color } thắng
draw = Hòa
five-in-a-row = Năm quân liền nhau
more-than-five = Hơn năm quân liền nhau
resigned = { $color } xin thua
out-of-time = { $color } hết giờ
agreed = Hai bên đồng ý
undone = Đã lùi lại.
redone = Đã khôi phục.
board-full = Bàn cờ đã kín
both-passed = Hai bên đều bỏ lượt
move-number = Nước { $number }
tap-again = Chạm lần nữa để đi { $point }
pass = Bỏ lượt
played = { $color }: { $move }
took-back = Đã rút lại nước của { $color }: { $move }
cleared = Đã dọn bàn cờ. Bấm Đi lại để lấy lại ván trước.
opened = Đã mở ván cờ. Trên bàn có { $count } quân.

## Menus and the toolbar

menu = Menu
tools = Công cụ
game = Ván cờ
view = Hiển thị
share = Chia sẻ
settings = Cài đặt
rules-and-keys = Cách chơi
new-game = Ván mới
restart = Chơi lại
next-game = Ván tiếp
previous-game = Ván trước
undo = Đi lại
redo = Khôi phục
import = Nhập
export = Xuất
mute = Tắt tiếng

## Notices

occupied = { $point } đã có quân. Hãy chọn điểm còn trống.
game-over = Ván này đã xong. Hãy đi lại hoặc chơi ván tiếp.
unsaved = Chưa lưu
not-saved = Ván này không được lưu: bộ nhớ trình duyệt đã đầy hoặc bị chặn. Hãy xuất ra tệp để giữ lại.
set-aside = Không đọc được một ván hoặc cài đặt đã lưu. Dữ liệu đó được cất riêng, còn nguyên vẹn.
download = Tải xuống
update = Cập nhật
update-hint = Đã có phiên bản mới. Ván của bạn vẫn được giữ.
update-blocked = Hãy đóng các thẻ Cờ caro khác rồi cập nhật.
records = Kỳ phổ
drop-here = Thả tệp vào đây để mở

## Failures

worker-failed = Không tải được một phần trò chơi. Hãy kiểm tra kết nối rồi tải lại trang; bạn vẫn chơi được bình thường.
with-cause = { $message } ({ $cause })

## Club rules

freestyle = Tự do
standard = Tiêu chuẩn
renju = Renju
swap2 = Swap2
overline = hàng quá dài
double-four = nước đôi bốn
double-three = nước đôi ba
forbidden = { $point } là điểm cấm: đi vào đó sẽ tạo { $foul } và Đen bị xử thua.
forbidden-point = trống, điểm cấm
play-anyway = Vẫn đi
made-foul = Đen phạm luật vì tạo { $foul }
six-does-not-win = Theo luật này, sáu quân liền nhau trở lên không thắng: phải đúng năm quân.

## Records

move-list = Biên bản
at-start = Đầu ván
viewing = Nước { $number }: { $move }
looking = Đang xem nước cũ
in-variation = Đang ở biến phụ
editing = Đang xếp thế cờ
working = Chờ một chút…

## The match

player = Kỳ thủ { $number }
name-of = Tên kỳ thủ { $number }
score = Số ván thắng:{ " " }
your-turn = đến lượt
you = bạn
winner = thắng
no-color-yet = Chưa chọn màu
wins-by-name = { $color } thắng: { $name }
wins-match = Thắng chung cuộc { $wins }–{ $losses }
first-to = Chạm { $count } ván
resign = Xin thua
offer-draw = Cầu hòa
pause = Dừng đồng hồ
paused = Đồng hồ đang dừng
resume-game = Đấu tiếp
time-is-short = Sắp hết giờ.
back-to-game = Về ván cờ
result-stands = Bạn chỉ đang xem lại; kết quả không đổi.
take-back-result = Hủy kết quả

## The computer

play-computer = Chơi với máy
change-opponent = Đổi đối thủ
computer-role = máy
thinking = Đang nghĩ…
move-now = Đi ngay
hold = Tạm dừng
computers-turn = Đang là lượt của máy.
computer-failed = Máy đã dừng hoặc không tải được. Bạn có thể đi cho cả hai bên.
try-again = Thử lại

## The coach

coach = Trợ lý
hint = Gợi ý
review = Xem lại
learn = Học cờ
handicap = Chấp
aided = { $result } · có gợi ý
not-counted = { $result } · không tính
only-variation = { $result } · chỉ là biến phụ
sparring = Đang thử lại

## The history

game-unreadable = Trình duyệt không đọc được các ván đã lưu.
back-up = Sao lưu
suggest-backup = Các ván của bạn chỉ nằm trong trình duyệt này. Hãy sao lưu để khỏi mất.
storage-short = Trình duyệt sắp hết bộ nhớ. Hãy sao lưu rồi xóa bớt ván trong lịch sử.

## Play by link

send-move = Gửi nước đi
waiting = Đến lượt đối thủ. Hãy gửi nước đi của bạn rồi mở liên kết họ gửi lại.
play-both-sides = Đi cả hai bên tại đây

## Live play, on the first screen

invite-friend = Mời bạn bè
your-turn-live = Đến lượt bạn
you-won = Bạn thắng
you-lost = Bạn thua

## Levels

level-beginner = Nhập môn
level-casual = Sơ cấp
level-steady = Trung cấp
level-skilled = Cao cấp
level-expert = Cao thủ
level-master = Bậc thầy
level-partner = Bạn tập
level-computer = Máy ({ $level })

### Later: the page fetches what follows once its first screen is playable.

## Dialogs and panels

first-move = Đi trước
start = Bắt đầu
more-options = Tùy chọn khác
plays-for-you = Đi thay bạn
nobody = Không ai
opener = Ai đi trước ở ván sau
opener-other = Bên không đi nước cuối
opener-alternate = Hai bên luân phiên
opener-same = Luôn là một bên
black-opens = Đen luôn đi trước
black-opens-hint = Khi chơi chung máy, hai người sẽ đổi màu quân cho nhau.
on-the-board = Trên bàn cờ
sound = Âm thanh
language = Ngôn ngữ
confirm-taps = Chạm hai lần để đi trên màn hình cảm ứng
music = Nhạc
effects = Hiệu ứng
rules = Luật chơi
help-rules = Đen đi trước, trừ khi bạn chọn khác ở Ván mới. Hai bên lần lượt đặt một quân; trên màn hình cảm ứng thì chạm hai lần. Ai có từ năm quân liền nhau theo hàng ngang, dọc hoặc chéo là thắng, kể cả khi bị chặn hai đầu. Kín bàn cờ thì hòa.
help-saving = Mọi nước đi đều được lưu trong trình duyệt này. Nếu lỡ dọn bàn cờ, bấm Đi lại để lấy lại ván.
keys = Phím tắt
refused = Không mở được: { $cause }.
not-exported = Không xuất được: { $cause }.
file-unreadable = trình duyệt không đọc được tệp
download-failed = Không tạo được tệp: { $cause }
open-sound-part = Mở đến chỗ đó
change = Thay đổi
link-copied = Đã sao chép liên kết.
link-copied-line = Đã sao chép liên kết. Liên kết chỉ chứa biến này, không kèm lời bình hay các biến khác.
link-opened = Ván này mở từ liên kết. Ván của bạn vẫn còn.
link-damaged = Không mở được: liên kết bị hỏng hoặc bị thiếu.
link-newer = Không mở được: liên kết thuộc phiên bản Cờ caro mới hơn.
place-three = { $name }: hãy đặt ba quân (đen, trắng, đen).
place-two = { $name }: hãy đặt thêm hai quân (trắng, đen).
take-black = Cầm Đen
take-white = Cầm Trắng
add-two = Thêm hai quân
choose-first = Hãy chọn xong phần khai cuộc đã.
choose-color = { $name }: hãy chọn màu quân. { $color } đi nước kế tiếp.
club-rules = Luật tiêu chuẩn, Renju và khai cuộc
is-choosing = { $name } đang chọn…
is-placing = { $name } đang bày khai cuộc…
warning-no-swap2 = Định dạng này lưu các quân khai cuộc, nhưng không lưu luật khai cuộc, việc đổi bên hay các nước đề xuất.
opening = Khai cuộc
free-opening = Tự do
soosyrv = Soosyrv-8
taraguchi = Taraguchi-10
yamaguchi = Yamaguchi
rif = RIF
five-two = Đổi, hai nước thứ 5
five-n = Đổi, N nước thứ 5
soosyrv-hint = Một người bày một trong 26 khai cuộc, người kia được đổi bên. Trắng đi nước thứ tư và nêu một số từ 1 đến 8. Đối thủ lại được đổi bên. Đen đề xuất bấy nhiêu nước thứ năm để Trắng chọn một.
taraguchi-hint = Năm quân đầu lần lượt nằm trong vùng 1, 3, 5, 7 và 9 đường ở giữa bàn; sau mỗi quân, đối thủ được đổi bên. Thay cho lần đổi thứ tư, Đen có thể đề xuất mười nước thứ năm ở bất kỳ đâu để Trắng chọn một.
yamaguchi-hint = Một người bày một trong 26 khai cuộc và nêu một số. Người kia được đổi bên. Sau khi Trắng đi nước thứ tư, Đen đề xuất bấy nhiêu nước thứ năm để Trắng chọn một.
rif-hint = Một người bày một trong 26 khai cuộc, người kia được đổi bên. Sau khi Trắng đi nước thứ tư, Đen đề xuất hai nước thứ năm để Trắng chọn một.
five-two-hint = Luật 三手交换、五手两打 của Trung Quốc: một trong 26 khai cuộc, một lần đổi bên, rồi hai nước thứ năm để Trắng chọn một.
five-n-hint = Luật 三手交换、五手N打 của Trung Quốc: một trong 26 khai cuộc kèm một số từ 2 đến 5, một lần đổi bên, rồi bấy nhiêu nước thứ năm để Trắng chọn một.
place-opening = { $name }: hãy bày khai cuộc (đen, trắng, đen), mỗi quân đặt trong vùng sáng.
place-within = { $count ->
    [1] { $name }: hãy đi cho { $color } vào tâm bàn cờ.
   *[other] { $name }: hãy đi cho { $color } trong vùng { $count }×{ $count } ở giữa bàn.
}
place-one = { $name }: hãy đi nước thứ tư cho { $color }, ở đâu cũng được.
declare = { $name }: Đen phải đề xuất mấy nước thứ năm?
declared = Số nước thứ năm phải đề xuất: { $count }.
fifth-moves = Số nước thứ năm: { $count }
offer-instead = Đề xuất { $count } nước thứ năm
offer-fifths = { $count ->
    [1] { $name }: hãy đề xuất một nước thứ năm cho Đen.
   *[other] { $name }: hãy đề xuất { $count } nước thứ năm cho Đen, không nước nào đối xứng với nước nào.
}
offer-more = { $name }: hãy đề xuất thêm { $count } nước.
offered = Đã đề xuất { $point }
swap-after = Đổi bên sau nước { $number }.
fifths-offered = Các nước thứ năm được đề xuất: { $points }.
pick-fifth = { $name }: hãy chọn nước thứ năm mà Đen phải đi.
too-far = { $side ->
    [1] Quân đầu tiên phải đặt ở tâm bàn cờ.
   *[other] Quân này phải nằm trong vùng { $side }×{ $side } ở giữa bàn.
}
not-offered = Hãy chọn một trong các nước thứ năm đã được đề xuất.
offered-already = { $point } đã được đề xuất rồi.
same-by-symmetry = { $point } đối xứng với { $twin } nên tính là một. Hãy đề xuất nước khác.
you-have-at-first = Lúc đầu bạn cầm { $color }; sau đó có thể đổi bên.
named-opening = { $name }, { $code }
opening-title = { $code ->
    [D1] Hàn Tinh
    [D2] Khê Nguyệt
    [D3] Sơ Tinh
    [D4] Hoa Nguyệt
    [D5] Tàn Nguyệt
    [D6] Vũ Nguyệt
    [D7] Kim Tinh
    [D8] Tùng Nguyệt
    [D9] Khâu Nguyệt
    [D10] Tân Nguyệt
    [D11] Thụy Tinh
    [D12] Sơn Nguyệt
    [D13] Du Tinh
    [I1] Trường Tinh
    [I2] Hiệp Nguyệt
    [I3] Hằng Tinh
    [I4] Thủy Nguyệt
    [I5] Lưu Tinh
    [I6] Vân Nguyệt
    [I7] Phố Nguyệt
    [I8] Lam Nguyệt
    [I9] Ngân Nguyệt
    [I10] Minh Tinh
    [I11] Tà Nguyệt
    [I12] Danh Nguyệt
   *[I13] Tuệ Tinh
}
start-from-opening = Chơi từ khai cuộc
direct-openings = Khai cuộc trực tiếp
indirect-openings = Khai cuộc gián tiếp
turn-board = Xoay bàn cờ
mirror-board = Lật bàn cờ
labels = Nhãn và ký hiệu
labels-hint = Chọn một điểm để gắn nhãn, chọn lần nữa để xóa.
label-at = { $point } có nhãn { $label }
letters = A, B, C
own-label = Tự nhập
triangle = Tam giác
square = Hình vuông
circle = Hình tròn
cross = Dấu chéo
lines = Số biến
so-many-lines = { $count } biến
go-on-thinking = Tính tiếp
analysis-stopped = Đã dừng
show-defences = Mọi cách đỡ
find-balanced = Nước cân bằng
keep-line = Lưu thành biến
line-kept = Đã lưu thành một biến.
show-line = Xem
rule-out = Loại nước này
rule-in = Xét lại { $point }
library = Thư viện
explorer = Tra thế cờ
library-empty = Chưa có ván nào. Hãy thêm tệp kỳ phổ, chẳng hạn cơ sở dữ liệu RenjuNet, hoặc tự chơi hết một ván.
library-moves = { $count } nước
library-failed = Không đọc hoặc sửa được thư viện: { $cause }
games-found = { $count ->
    [0] Không có ván nào phù hợp
   *[other] { $count } ván
}
games-here = { $count ->
    [0] Không ván nào có thế cờ này
   *[other] { $count } ván có thế cờ này
}
explored-move = { $move }, { $count } ván. Đen thắng { $black }, hòa { $draw }, Trắng thắng { $white }.
all-these-games = Tất cả các ván này
any-position = Chỉ ván có thế cờ này ✕
no-result = Không có kết quả
collection = Bộ sưu tập
collection-name = Tên bộ sưu tập
collection-of = { $name } ({ $count })
all-collections = Mọi bộ sưu tập
own-games = Ván của tôi
player-or-event = Kỳ thủ hoặc giải
from-date = Từ (2019)
to-date = Đến (2024-05-31)
not-a-date = Hãy ghi ngày theo dạng 2024, 2024-05 hoặc 2024-05-31.
game-result = Kết quả
any-result = Mọi kết quả
any-rule = Mọi luật
any-opening = Mọi khai cuộc
add-file = Thêm tệp…
add-to-library = Thêm vào thư viện
only-first-listed = (Chỉ liệt kê { $count } ván đầu; trong thư viện sẽ tìm được tất cả.)
collecting = Đang thêm các ván vào thư viện…
collected = Đã thêm “{ $name }” vào thư viện, gồm { $count } ván.
collected-already = Tệp này đã có trong thư viện với tên “{ $name }”.
collected-unreadable = Đã bỏ qua { $count } ván. Ván đầu tiên trong số đó: { $cause }
collected-cut = Có { $count } ván chỉ được giữ đến trước nước đi không hợp lệ.
collected-no-rule = Có { $count } ván không ghi luật nên được đọc theo luật tự do hoặc tiêu chuẩn.
collection-not-kept = Trình duyệt không lưu được bộ sưu tập nên chưa có gì được thêm: { $cause }
collection-damaged = Không đọc được một phần của “{ $name }”. Hãy xóa đi rồi thêm lại tệp.
delete-collection = Xóa “{ $name }” cùng { $count } ván trong đó?
delete-for-good = Xóa vĩnh viễn
to-start = Về đầu ván
step-back = Lùi một nước
autoplay = Tự động phát
step-forward = Tiến một nước
to-end = Đến cuối ván
promote = Đặt làm biến chính
promoted = Đã đặt làm biến chính.
delete-variation = Xóa biến
deleted = Đã xóa biến.
undelete = Lấy lại
comment = Lời bình
edit-position = Xếp thế cờ
erase = Tẩy
black-stones = Đen
white-stones = Trắng
both-win = Hai bên không thể cùng có năm quân liền nhau.
paste = Dán kỳ phổ
draft-left = Thế cờ đang xếp đã được cất tạm.
resume-draft = Lấy lại bản nháp
file-waits = Đã đọc xong tệp, nhưng bạn đã chơi tiếp.
cancelled = Đã hủy.
restoring = Đang khôi phục…
writing-file = Đang ghi tệp…
reading-file = Đang đọc tệp…
imported-file = Tệp đã nhập
copy-link = Sao chép liên kết
share-picture = Ảnh
share-replay = Ảnh động
drawing-picture = Đang tạo ảnh…
as-file = Dạng tệp
as-json = Bản lưu Cờ caro, đầy đủ nhất
open-ended = Không giới hạn
no-clock = Không dùng
sudden-death = Mỗi bên { $minutes } phút
increment = { $minutes } phút + { $seconds }s/nước
per-move = { $seconds } giây/nước
table-top = Ngồi đối diện
elsewhere = Đây là một ván khác.
elsewhere-try = Đây là lần thử lại.
elsewhere-link = Ván này chơi qua liên kết.
elsewhere-practice = Ván này không tính.
continue-match = Chơi tiếp trận này
changes-result = Làm vậy sẽ đổi kết quả của một ván đã xong.
change-result = Đổi kết quả
naming = { $old } → { $new }: đây là ai?
naming-opponent = { $new } đang ngồi bên kia.
naming-hint = Nếu vẫn là người đó, tỉ số và mọi ván được giữ nguyên. Người khác thì bắt đầu từ 0–0.
exchange-colors = Đổi màu quân, chơi ván mới
naming-known = { $new } từng chơi ở đây. { $old } có phải cũng là người đó không?
naming-correct = Sửa { $old } thành { $new } trong mọi ván của người này?
same-person = Vẫn người đó
another-player = Người khác
known-players = Người từng chơi ở đây
players = Kỳ thủ
merge = Gộp
merge-into = Vào
merge-players = Gộp kỳ thủ
merge-hint = Nếu một người đã chơi dưới hai tên, hãy gộp lại. Mọi ván sẽ chuyển sang tên thứ hai. Việc này không thể hoàn tác.
merged = Đã gộp { $old } vào { $new }.
merge-opponents = Hai người này từng đấu với nhau nên không thể là một.
too-few-players = Nhập tên vào thẻ để thêm kỳ thủ. Có từ hai người trở lên mới gộp được.
computer-takes = Máy chọn cầm { $color }.
computer-adds = Máy đặt thêm hai quân.
draw-declined = Máy không đồng ý hòa.
seated = Đã đổi người chơi.
threats = Hiện nước dọa
analysis = Phân tích
history = Lịch sử
standings = Thành tích
delete = Xóa
game-deleted = Đã xóa ván cờ.
recovered = Đã khôi phục một kỳ phổ lớn.
undo-delete = Hoàn tác xóa
not-restored = Không khôi phục được: bộ nhớ trình duyệt đã đầy hoặc bị chặn.
sent = Tôi đã gửi
sending-as = Bạn cầm { $color }. Sau khi bạn gửi liên kết, màn hình này sẽ chờ đối thủ trả lời.
finish-turn = Hãy đi xong lượt của bạn rồi mới gửi.
offer-declined = Đối thủ không đồng ý hòa.
open-that-game = Mở ván đó
copied = Đã sao chép.
your-move = Đến lượt bạn. Bạn cầm { $color }.
link-older = Liên kết đó cũ hơn ván ở đây. Ván vẫn giữ nguyên.
link-changes = Liên kết đó sửa ván cờ từ nước { $number }. Ván ở đây vẫn giữ nguyên.
link-moves-for-you = Liên kết đó quyết định thay bạn ở nước { $number }. Ván ở đây vẫn giữ nguyên.
accept-change = Chấp nhận thay đổi
copy-save = Lưu dạng văn bản
live-game = Ván trực tuyến
this-table = Bàn này
other-device = Chơi tiếp trên thiết bị khác
your-live-games = Ván trực tuyến của bạn
club = CLB và giải đấu
download-set-aside = Tải dữ liệu lỗi xuống
move-numbers = Số thứ tự nước đi
key-arrows = Di chuyển trên bàn cờ
key-enter = Đặt quân
key-menu = Đến menu
wood = Gỗ
celadon = Men ngọc
contrast = Tương phản cao
back = Quay lại
offers-draw = { $name } cầu hòa.
accept = Đồng ý
decline = Từ chối
withdraw = Rút lại
rule = Luật
freestyle-hint = Từ năm quân liền nhau trở lên là thắng
standard-hint = Đúng năm quân mới thắng; sáu quân không tính
renju-hint = Đen không được tạo hàng quá dài, đôi bốn hay đôi ba
swap2-hint = Một người đặt ba quân, người kia chọn màu
board-size = Cỡ bàn cờ
mark-forbidden = Đánh dấu điểm cấm khi chơi Renju
figure-win = Thắng
figure-no-win = Không thắng
figure-double-three = Đôi ba
figure-double-four = Đôi bốn
figure-overline = Hàng quá dài
figure-three = Ba quân đầu
help-standard = Đúng năm quân mới thắng. Hàng từ sáu quân trở lên gọi là hàng quá dài và không được tính.
help-renju = Đen đi trước và bị xử thua nếu đi một trong ba nước này, trừ khi nước đó đồng thời tạo đúng năm quân. Hàng ba chỉ được tính khi có nước hợp lệ biến nó thành bốn mở. Được phép đi bốn-ba. Trắng không bị cấm gì và thắng khi có từ năm quân trở lên. Có thể bỏ lượt; hai bên bỏ lượt liên tiếp thì hòa.
help-swap2 = Cách khai cuộc công bằng, dùng được với mọi luật. Người thứ nhất đặt hai quân đen và một quân trắng. Người thứ hai chọn cầm Đen, cầm Trắng, hoặc đặt thêm mỗi màu một quân rồi để người thứ nhất chọn.
hide-move-list = Ẩn biên bản
brush = Đặt
side-to-move = Lượt đi
clear = Xóa hết
cancel = Hủy
play-on = Chơi tiếp
paste-hint = Nước đi như h8 i9, SGF, psq, bản lưu hoặc liên kết
open = Mở
more = Xem thêm
games-in-file = Tệp này có { $count } ván
as-in-file = Như trong tệp
exchange-signs = Đảo Đen và Trắng
as-sgf = SGF, kèm biến và lời bình
as-psq = psq, cho Piskvork
as-lib = RenLib, kèm biến và nhãn
needs-downloads = trình duyệt này chặn tải xuống, mà RenLib thì không sao chép được dưới dạng văn bản
as-contest = C5, cho giải cờ máy tính
as-moves = Chỉ nước đi: h8 i9 …
as-png = Hình cờ đánh số, PNG
as-svg = Hình cờ đánh số, SVG
copy-by-hand = Sao chép liên kết này
match = Trận đấu
reset-score = Tính lại tỉ số từ 0–0
resigns = { $name } ({ $color }) xin thua
clock = Đồng hồ
no-games = Chưa có ván nào.
history-lacks-archive = Hiện chưa đọc được các ván cũ hơn.
no-results = Ở đây chưa có ván nào chơi xong.
name = Kỳ thủ
won = Thắng
lost = Thua
drawn = Hòa
head-to-head = Đối đầu
pair = { $one } – { $other }
restore = Khôi phục
send-hint = Gửi liên kết này cho đối thủ. Họ sẽ gửi lại bạn một liên kết khác.
qr-code = Mã QR của liên kết
copy = Sao chép
clocks-stowed = Chơi qua liên kết thì không tính giờ.
who-resigns = Ai xin thua ván này?
confirm-resign = Xin thua ván này?
copy-save-hint = Hãy sao chép và cất đoạn này. Khi cần mở lại, chọn Dán kỳ phổ.
too-long-to-copy = Trình duyệt này chặn tải xuống, mà tệp lại quá dài để sao chép.
save-picture-hint = Nhấn giữ vào ảnh để lưu.

## Choosing an opponent

beginner = Hay bỏ sót nước dọa.
casual = Chặn được phần lớn nước dọa, đôi khi vẫn sót.
steady = Thấy được các đòn phối hợp ngắn.
skilled = Tính trước vài nước.
expert = Kỳ thủ câu lạc bộ cũng khó thắng.
master = Chơi hết sức.
partner = Tự chỉnh theo kết quả để bạn thắng khoảng một nửa số ván.
computer-levels = Máy
two-people = Hai người
two-people-hint = Chơi với bạn bè trên cùng một máy.
you-open = Ván mới; bạn đi trước
it-opens = Ván mới; máy đi trước
takes-black = Ván này; máy cầm Đen
takes-white = Ván này; máy cầm Trắng
think-time = Thời gian mỗi nước của Bậc thầy
seconds = { $seconds } giây

## Review and puzzles

proved = Chắc chắn
estimate = Ước tính
reviewing = Đang phân tích… { $percent }%
stop = Dừng
stopped = Đã dừng phân tích ván.
graph = Cơ hội thắng qua từng nước, khi người đấu với người
chance = Sau nước { $number }, cơ hội của Đen khoảng { $percent }%.
decided = Sau nước { $number }, { $color } có đường thắng chắc.
has-won = Sau nước { $number }, { $color } đã thắng.
chance-at-start = Lúc đầu ván, cơ hội của Đen khoảng { $percent }%.
try-again-from-here = Thử lại từ đây
trying-again = Bạn cầm { $color } đấu với máy. Ván gốc vẫn được giữ.
yours = Cơ hội thắng bạn đã bỏ lỡ
puzzles = Cờ thế
next-puzzle = Bài tiếp
win-in = Thắng sau { $count } nước
solved = Đã giải xong!
puzzle = Bài { $number }

## Refusals: clauses that end a sentence

refusal-empty = tệp trống
refusal-too-large = tệp quá lớn; giới hạn là { $limit } MB
refusal-too-many-moves = tệp có quá nhiều nước đi; giới hạn là { $limit }
refusal-foreign = đây không phải tệp ván Cờ caro, cũng không phải kỳ phổ thuộc định dạng được hỗ trợ
refusal-other-game = tệp ghi một môn cờ khác (GM[{ $number }])
refusal-backup = đây là bản sao lưu: hãy khôi phục trên trang web rồi xuất một ván
refusal-cut-off = tệp bị mất phần cuối
refusal-syntax = tệp bị hỏng ở dòng { $line }
refusal-newer = tệp thuộc phiên bản Cờ caro mới hơn (định dạng { $version })
refusal-field = trường “{ $field }” bị thiếu hoặc không hợp lệ
refusal-size = cỡ bàn cờ phải từ 9 đến 20
refusal-not-square = bàn cờ phải vuông, nhưng lại có { $rows } hàng, mỗi hàng { $points } điểm
refusal-no-games = cơ sở dữ liệu không có ván nào
refusal-bare-link = liên kết không chứa nước đi, và Cờ caro không tự truy cập liên kết: hãy tải ván cờ xuống từ trang đó
refusal-scattered-moves = có chữ xen giữa các tọa độ nên không rõ thứ tự: hãy ghi các nước liền nhau, như h8 i9 j10
refusal-compressed = đây là tệp nén: hãy giải nén trước
refusal-rule = luật phải là freestyle, standard hoặc renju
refusal-node-field = ở nước { $number } của tệp, “{ $field }” bị thiếu hoặc không hợp lệ
refusal-node-play = nước { $number } của tệp không phải tọa độ dạng H8
refusal-occupied = nước { $number } ({ $move }) đi vào điểm đã có quân
refusal-off-board = nước { $number } ({ $move }) nằm ngoài bàn cờ
refusal-after-end = nước { $number } ({ $move }) được đi khi ván đã kết thúc
refusal-setup-off-board = quân xếp sẵn ở { $point } nằm ngoài bàn cờ
refusal-setup-doubled = có hai quân xếp sẵn cùng ở { $point }
refusal-setup-far-off = có quân xếp sẵn nằm ngoài bàn cờ
refusal-too-many-games = tệp có quá nhiều ván; giới hạn là { $limit }
refusal-no-such-game = tệp chỉ có { $count } ván
refusal-link-damaged = liên kết bị hỏng hoặc bị thiếu
refusal-link-newer = liên kết thuộc phiên bản Cờ caro mới hơn
refusal-both-win = cả hai bên đều có năm quân liền nhau

## Warnings about files

warning-freestyle = Tệp không ghi luật nên được đọc theo luật tự do.
warning-standard = Tệp không ghi luật và ván vẫn tiếp diễn sau một hàng quá dài, nên được đọc theo luật tiêu chuẩn (đúng năm quân).
warning-rule-unknown = Cờ caro không nhận ra luật “{ $rule }”.
warning-size = Tệp không ghi cỡ bàn cờ nên được đọc theo cỡ { $size }×{ $size }.
warning-turn = Tệp không ghi bên nào đến lượt nên coi như lượt của { $color }.
warning-move = Nước { $number } ({ $move })
warning-variation-move = Trong một biến, nước { $number } ({ $move })
warning-pass = bỏ lượt
warning-occupied = đi vào điểm đã có quân
warning-off-board = nằm ngoài bàn cờ
warning-after-end = được đi khi ván đã kết thúc
warning-out-of-turn = đi không đúng lượt
warning-unreadable = không phải tọa độ dạng H8
warning-cut =
    { $count ->
        [0] { $move } { $cause } nên đã bị bỏ qua.
        [1] { $move } { $cause } nên đã bị bỏ qua cùng nước kế tiếp.
       *[other] { $move } { $cause } nên đã bị bỏ qua cùng { $count } nước sau đó.
    }
warning-setup = Có quân được thêm hoặc bớt trước nước { $number } nên ván chỉ được đọc đến đó.
warning-variation-setup = Một biến xếp lại quân trước nước { $number } nên chỉ được đọc đến đó.
warning-more-cuts = Còn { $count } biến nữa bị cắt ở nước đi không hợp lệ.
warning-win-ignored = Tệp ghi { $color } thắng nhưng các nước đi không cho thấy điều đó, nên kết quả này đã bị bỏ qua.
warning-draw-ignored = Tệp ghi ván hòa nhưng các nước đi không cho thấy điều đó, nên kết quả này đã bị bỏ qua.
warning-skipped = Đã bỏ qua phần chữ không thuộc kỳ phổ, lần đầu ở dòng { $line }.
warning-lines-joined = Các dòng nước đi được đọc thành một ván.
warning-cut-off = Tệp bị mất phần cuối nên có thể thiếu nước đi.
warning-trailing-bytes = Đã bỏ qua { $count } byte sau nước cuối cùng của thư viện.
warning-encoding = Bảng mã của văn bản chỉ là phỏng đoán nên tên và lời bình có thể bị lỗi chữ.
warning-marks = Đã bỏ qua các ký hiệu trên bàn cờ.
warning-black-sign = Trong hình cờ, { $sign } được coi là Đen.
warning-no-reason = Định dạng này ghi bên thắng, nhưng không ghi ván kết thúc do xin thua hay hết giờ.
warning-no-rule = Định dạng này không lưu luật: hãy chọn lại khi mở tệp.
warning-no-names = Định dạng này không lưu được tên kỳ thủ.
warning-no-comments = Định dạng này không lưu được lời bình.
warning-undated = Ngày và tên giải còn trống. Để điền, hãy mở đầu lời bình trước nước 1 bằng một dòng như “2026.05.31 14:00 Hà Nội · Cúp Thủ đô”.
warning-no-labels = Định dạng này không lưu được nhãn.
warning-no-variations = Định dạng này chỉ lưu một biến nên các biến khác và những nước đã rút lại bị bỏ qua.
warning-no-undone = Đã bỏ qua những nước đã rút lại.
warning-no-head = Định dạng này không đánh dấu được chỗ ván dừng nên biến chính chạy tiếp qua nước đó.
warning-no-ending = Định dạng này không lưu được kết quả xin thua, hết giờ hay thỏa thuận hòa.
warning-colors-swapped = Trong định dạng này Đen luôn đi trước nên màu quân đã được đảo lại.
refusal-cannot-set-up = định dạng này không lưu được quân xếp sẵn; hãy dùng SGF hoặc JSON
refusal-cannot-swap = định dạng này không lưu được ván Renju mà Trắng đi trước
refusal-cannot-size = định dạng này chỉ lưu được bàn cờ 15×15; hãy dùng SGF hoặc JSON
refusal-cannot-pass = nước { $number } là bỏ lượt, định dạng này không lưu được; hãy dùng SGF hoặc JSON
refusal-cannot-length = định dạng này lưu được tối đa { $limit } nước; hãy dùng SGF hoặc JSON
refusal-cannot = định dạng này không lưu được trọn ván

## Lists of games

history-players = { $black } – { $white }
history-won = { $name } thắng
history-won-by-resignation = { $name } thắng (đối thủ xin thua)
history-won-on-time = { $name } thắng (đối thủ hết giờ)
history-unfinished = Chưa xong
history-live = { $result } · trực tuyến
nameless-you = Bạn
nameless-friend = Người bạn
history-moves = { $result } · { $count } nước
history-file-moves = { $count } nước

## Backups

backup-damaged = bản sao lưu bị hỏng hoặc bị cắt ở dòng { $line }
backup-newer = bản sao lưu thuộc phiên bản Cờ caro mới hơn
backup-restored = Đã khôi phục bản sao lưu: thêm { $added } ván, { $had } ván đã có sẵn.
backup-updated = Đã cập nhật { $count } ván theo bản sao lưu.
backup-learned = Đã thêm { $count } kết quả của mục Học cờ.
backup-unreadable = Có { $count } ván không đọc được. Các ván đó vẫn còn trong tệp.
backup-stopped = Đã dừng khôi phục. Hãy khôi phục lần nữa để lấy nốt phần còn lại.
backup-settings-kept = Những cài đặt bạn đã đổi ở đây vẫn được giữ.
backup-too-large = bản sao lưu lớn hơn { $count } MB
backup-lacks-archive = Bản sao lưu này thiếu các ván cũ. Hãy tải lại trang rồi sao lưu lần nữa.
backup-lacks-damaged = Bản sao lưu này thiếu { $count } ván không đọc được.
backup-lacks-largest = Bản sao lưu này thiếu { $count } kỳ phổ lớn nhất vì không đủ chỗ. Hãy xuất riêng từ lịch sử.

## The coach's findings

coach-does = { $point } { $reason }.
coach-makes-five = tạo hàng năm
coach-wins-in = thắng chắc sau { $length }
coach-moves = { $count } nước
coach-moves-or-fewer = tối đa { $count } nước
coach-blocks-four = chặn hàng bốn
coach-blocks-one-four = chặn được một điểm tạo hàng năm, nhưng vẫn còn điểm khác
coach-blocks-three = chặn ba mở
coach-makes-four = tạo hàng bốn, buộc bên kia phải chặn
coach-makes-three = tạo ba mở
coach-breaks-attack = cản một đòn tấn công quyết định
coach-builds = nối vào một đường còn đủ chỗ cho năm quân
coach-hinders = cắt một đường của bên kia
coach-opens = có chỗ phát triển về mọi phía
coach-quiet = là một nước êm
coach-hint-doomed = Dù vậy, ván này có lẽ vẫn thua.
coach-over = Ván đã kết thúc.
coach-no-move = Mọi điểm trống đều là điểm cấm: Đen phải bỏ lượt.
coach-depth = Độ sâu { $depth }
no-threat = Máy không tìm thấy đường thắng chắc nào mà { $color } đang dọa.
threatens = { $color } dọa thắng sau { $length }, bắt đầu từ { $point }.
replies-hold = Các nước sau đỡ được mọi chuỗi dọa liên tục, dù vẫn có thể thua một nước êm: { $points }.
replies-may-hold = Chưa tìm thấy cách thắng nếu đỡ ở: { $points }.
so-many-points = { $count } điểm
no-defence = Không nước nào đỡ được.
replies-left = Còn { $count } nước đỡ chưa thử.
most-even = Cân bằng nhất, vòng { $round }/{ $rounds }
coach-chances = { $point }: cơ hội của { $color } là { $percent }%
coach-seems-to-win = { $point }: có vẻ thắng
coach-seems-to-lose = { $point }: có vẻ thua
coach-was-forbidden = Đi vậy tạo { $foul }, là nước cấm nên thua ngay.
coach-no-moves = Chưa có nước nào để xem lại.
coach-blocks-one-three = chặn được một ba mở, nhưng vẫn còn ba mở khác
coach-makes-two-ways = mở ra hai điểm tạo hàng năm
coach-makes-double-three = tạo nước đôi ba
coach-open-four = bốn mở
coach-four-three = nước bốn-ba
coach-trap = hàng bốn chỉ chặn được ở điểm cấm
coach-key-move = Mấu chốt là { $point }, tạo { $shape }.
coach-makes-trap = tạo hàng bốn mà Đen không được chặn, vì đi { $point } sẽ thành { $foul }
coach-it-makes = Nước này tạo { $shape }.
coach-trapped = Trắng sẽ tạo hàng năm ở { $point }, còn Đen không được chặn ở đó vì sẽ thành { $foul }.

## Command line

cli-not-found = không có tệp hay thư mục này
cli-denied = không có quyền truy cập
cli-folder = đây là thư mục, không phải tệp
cli-disk-full = ổ đĩa đã đầy
cli-extension = tên tệp phải có đuôi .json, .sgf, .psq, .lib, .pos, .txt, .c5 hoặc .svg, nếu không thì phải chọn một trong số đó bằng --format
cli-first-of = Đây là ván đầu trong { $count } ván của tệp; dùng --game để chọn ván khác.
cli-player = { $symbol } { $color }: { $name }
cli-moves = Nước đi ({ $count }): { $moves }
cli-forbidden = Điểm cấm của Đen: { $points }
cli-five = { $winner } thắng với năm quân liền nhau
cli-overline = Trắng thắng: Đen đi nước cấm (hàng quá dài)
cli-double-four = Trắng thắng: Đen đi nước cấm (đôi bốn)
cli-double-three = Trắng thắng: Đen đi nước cấm (đôi ba)
cli-resigned = { $winner } thắng: { $loser } xin thua
cli-time = { $winner } thắng: { $loser } hết giờ
cli-full = Hòa: bàn cờ đã kín
cli-passes = Hòa: hai bên đều bỏ lượt
cli-over = ván đã kết thúc
cli-wins-by-force = { $color } thắng chắc trong vòng { $count } nước: { $moves }
cli-no-fours = { $color } không có cách thắng bằng chuỗi nước bốn
cli-no-threats = { $color } không có cách thắng bằng chuỗi dọa liên tục
cli-unknown = chưa kịp tìm ra cách thắng cho { $color }; dùng --time để thêm thời gian
cli-agreed = Hai bên đồng ý hòa

## Live play

title-your-turn = Đến lượt bạn · Cờ caro
your-turn-against = Đến lượt bạn trong ván với { $name }
game-is-over = Ván của bạn với { $name } đã kết thúc
invitation-link = Liên kết mời
invite-hint = Hãy gửi liên kết này. Ván bắt đầu khi người được mời vào bàn.
local-only = Liên kết này chỉ dùng được trên máy tính này. Để đồng nghiệp cũng vào được, hãy khởi động trò chơi bằng ./run office hoặc gobang-server --listen 0.0.0.0:8080.
needs-server = Chơi trực tuyến cần máy chủ Cờ caro, mà trang này không có.
play-by-link = Chơi qua liên kết
play-by-link-hint = Đi nước đầu tiên, rồi chọn Gửi nước đi trong menu Ván cờ.
server-unreachable = Không kết nối được với máy chủ. Hãy kiểm tra mạng.
connecting = Đang kết nối…
awaiting-server = Đang chờ máy chủ
your-name = Tên của bạn
optional = Không bắt buộc
you-play = Bạn cầm
you-have = Bạn cầm { $color }.
you-open-swap2 = Bạn đặt ba quân đầu tiên.
you-answer-swap2 = Bạn chọn màu sau ba quân đầu.
invites-you = { $name } mời bạn chơi một ván.
you-are-invited = Bạn được mời chơi một ván.
untimed = Không tính giờ
join = Vào bàn
watch = Xem
continue-here = Chơi tiếp ở đây
not-joined-yet = Đang chờ đối thủ vào
awaiting-friend = Ván bắt đầu khi người được mời vào bàn.
invitation-open = Lời mời đang chờ
show-invitation = Xem lời mời
has-joined = { $name } đã vào bàn.
is-here = { $name } có mặt
is-away = { $name } đang vắng
watchers = { $count } người xem
you-are-watching = Ván trực tuyến
watching = Bạn đang xem ván này.
keep-watching = Xem tiếp
opponents-turn = Đang là lượt của đối thủ.
no-variations-live = Hết ván mới thử được các biến.
asks-undo = { $name } xin đi lại.
you-offer-draw = Bạn đã cầu hòa.
you-ask-undo = Bạn đã xin đi lại.
request-declined = Đối thủ đã từ chối.
wants-next-game = { $name } đã sẵn sàng chơi ván tiếp
awaiting-next-game = Đang chờ { $name }
awaiting-opponent = Đang chờ…
void = Ván bị hủy
void-hint = Ván kết thúc khi có bên chưa đi nước nào
good-move = Nước hay
again = Ván nữa nhé
one-moment = Chờ chút
reacts = { $name }: { $words }
show-reactions = Hiện lời nhắn nhanh
notify-me = Báo khi đến lượt tôi
watch-link = Liên kết để xem
watch-hint = Ai có liên kết này cũng xem được.
seat-link = Liên kết tới chỗ của bạn
other-device-hint = Mở liên kết này trên thiết bị khác của bạn, hoặc chép sang trình duyệt khác. Ai mở sẽ nhận chỗ của bạn, nên đừng đưa cho người khác.
back-to-table = Về ván trực tuyến
leave-table = Rời bàn
leave-hint = Chỗ của bạn vẫn còn trong “Ván trực tuyến của bạn”. Đồng hồ, nếu có, vẫn chạy.
no-live-games = Chưa có ván nào. Hãy mời bạn bè chơi một ván.
against = Đấu với { $name }
offline = Mất kết nối. Đang kết nối lại…
offline-with-move = Mất kết nối. Nước đi sẽ được gửi khi có mạng lại.
offline-with-request = Mất kết nối. Lựa chọn của bạn sẽ được gửi khi có mạng lại.
server-stalled = Máy chủ tạm thời không lưu được nước đi. Ván sẽ tự tiếp tục.
server-busy = Máy chủ đang quá tải. Đang thử lại…
server-older = Máy chủ dùng phiên bản cũ hơn trang này. Hãy nhờ người quản lý nâng cấp.
server-misunderstood = Trang này và máy chủ không tương thích. Hãy tải lại trang.
no-table = Ván trực tuyến này không còn trên máy chủ.
table-full = Bàn này đã đủ số ván tối đa. Hãy mời đối thủ sang bàn mới.
seat-moved = Chỗ của bạn đã chuyển sang thiết bị khác. Ở đây bạn chỉ xem.
seat-taken = Liên kết này đã được dùng rồi.
terms-changed = Thể lệ ván vừa thay đổi. Hãy xem qua rồi vào lại.
joined-already = Đối thủ đã vào bàn trước khi có thay đổi đó.
asked-already = Bạn đã đề nghị rồi. Hãy chờ nước đi kế tiếp.
move-taken-back = Nước đi của bạn chưa được ghi nhận.
game-moved-on = Ván cờ đã thay đổi trong lúc đó.
cancel-invitation = Hủy lời mời
invitation-cancelled = Lời mời này đã bị hủy.
link-closed = Bạn chưa vào ván trực tuyến.
open-link-again = Hiện lại
left-waiting = Ván với { $name } vẫn còn trong “Ván trực tuyến của bạn”. Đồng hồ, nếu có, vẫn chạy.
no-coach-live = Hết ván mới dùng được gợi ý và phân tích.
opponent-takes = { $name } chọn cầm { $color }.
table-over = Đã kết thúc
table-their-turn = Chờ đối thủ đi
table-gone = Không còn trên máy chủ
table-moved = Đã chuyển sang thiết bị khác
remove-from-list = Xóa khỏi danh sách

## The club

rename-in-club = Đây là tên của bạn trong câu lạc bộ. Hãy vào đó để đổi.
new-club = CLB mới
whole-ladder = Cả bảng xếp hạng
invite-colleagues = Mời đồng nghiệp
your-page = Trang của bạn
notify-challenges = Báo khi có lời thách đấu
club-name = Tên câu lạc bộ
start-club = Lập CLB
start-club-hint = Phòng cờ, bảng xếp hạng và giải đấu cho đồng nghiệp của bạn. Tham gia bằng liên kết, không cần tài khoản.
club-needs-server = Câu lạc bộ cần máy chủ Cờ caro, mà trang này không có. Giải đấu chung máy thì không cần.
your-clubs = CLB của bạn
club-link = Liên kết CLB
club-link-hint = Chỉ cần đăng một lần. Ai có liên kết cũng tham gia được.
join-club = Tham gia CLB
club-invites = Bạn được mời vào { $club }.
club-pass-for = Liên kết này dẫn vào hồ sơ của { $name } trong { $club }.
club-not-kept = Trình duyệt này hiện không lưu được gì nên không giữ được hồ sơ câu lạc bộ của bạn.
club-server-busy = Máy chủ đang quá tải. Hãy thử lại sau giây lát.
club-unavailable = Máy chủ hiện không truy cập được cơ sở dữ liệu. Hãy thử lại sau giây lát.
club-link-bad = Liên kết này không còn hiệu lực. Hãy xin liên kết mới.
club-full = Câu lạc bộ đã đạt giới hạn, không thêm được nữa.
club-moved-on = Mục này vừa thay đổi. Hãy xem lại.
club-lost = Thiết bị này không còn thuộc { $club }, hoặc câu lạc bộ đã bị xóa.
not-member = Trên thiết bị này, bạn không phải thành viên câu lạc bộ.
not-organiser = Chỉ quản trị viên mới làm được việc này.
no-name = Hãy nhập tên trước.
name-taken = Tên này trông giống tên một thành viên. Hãy chọn tên khác. Nếu đó là bạn, quản trị viên có thể cấp lại hồ sơ cho bạn.
last-organiser = Câu lạc bộ cần có quản trị viên. Hãy giao quyền cho người khác trước, hoặc xóa câu lạc bộ.
needs-clock = Ván trong câu lạc bộ phải tính giờ.
member-away = Thành viên đó hiện không có mặt.
member-playing = Một trong hai người đang chơi ván khác.
not-finished = Chỉ báo được kết quả của ván đã xong và bắt đầu từ bàn cờ trống.
reported-already = Ván đó đã được báo kết quả rồi.
too-early = Đối thủ vẫn còn thời gian để vào bàn.
too-few-entrants = Giải cần ít nhất { $count } kỳ thủ.
too-many-entrants = Giải nhận tối đa { $count } kỳ thủ.
too-late = Đã quá hạn đăng ký giải này.
who-is-here = Đang có mặt
nobody-else = Chưa có ai khác ở đây.
that-is-you = bạn
is-playing = đang chơi
wants-game = đang tìm đối thủ
challenge = Thách đấu
challenge-member = Thách đấu { $name }
anyone-for-game = Ai làm một ván không?
friendly-switch = Giao hữu, không tính hệ số
rated = Tính hệ số
friendly = Giao hữu
stays-on = Thắng giữ bàn
stays-on-hint = Xếp hàng chơi ở một bàn. Ai thua xuống cuối hàng.
join-queue = Xếp hàng
leave-queue = Rời hàng chờ
running-games = Đang đấu
watch-game = Xem { $one } – { $other }
report-game = Báo kết quả ván chung máy
report-hint = Ván trên bàn cờ sẽ được tính khi đối thủ xác nhận.
report-none = Hãy chơi một ván với một thành viên trên máy này. Xong ván, quay lại đây để báo kết quả.
report = Báo kết quả
opponent = Đối thủ
you-had = Bạn cầm
counts-as = Loại ván
challenges-you = { $name } thách đấu bạn.
asks-anyone = { $name }: ai làm một ván không?
ready-to-play = { $name } đã sẵn sàng đấu với bạn.
awaiting-answer = Đang chờ { $name }…
awaiting-anyone = Đang chờ người chơi…
has-declined = { $name } đã từ chối.
claim-no-show = Xin xử thắng
skip-no-show = Bỏ qua người này
you-are-up = Ván tiếp theo bạn gặp { $name }.
play-now = Đấu
play-member = Đấu với { $name }
game-has-begun = Ván của bạn với { $name } đã bắt đầu.
go-to-game = Vào ván
reports-own-win = { $name } báo đã thắng bạn.
reports-own-loss = { $name } báo đã thua bạn.
reports-draw = { $name } báo đã hòa với bạn.
awaiting-confirmation = Đang chờ { $name } xác nhận ván đấu.
confirm = Xác nhận
reject = Bác bỏ
not-now = Để sau
title-challenge = Lời thách đấu · Cờ caro
back-to-club = Về CLB
ladder = Bảng xếp hạng
ladder-empty = Bảng xếp hạng sẽ có sau ván tính hệ số đầu tiên.
provisional-hint = Hệ số có dấu ? là tạm tính: cần chơi thêm.
rank = #
rating = Hệ số
rating-graph = Hệ số, từ { $first } đến { $last }
unrated = không xếp hạng
members = Thành viên
all-members = Tất cả thành viên
former-members = Cựu thành viên
organiser = Quản trị viên
member-games = Các ván
no-member-games = Chưa có ván nào.
won-against = Thắng { $name }
lost-against = Thua { $name }
drew-against = Hòa với { $name }
newer = Mới hơn
older = Cũ hơn
void-game = Hủy ván
count-again = Tính lại
voided = Đã hủy
rename = Đổi tên
add-device = Thêm thiết bị
device-link = Liên kết tới hồ sơ của bạn
device-hint = Mở liên kết này trên thiết bị khác của bạn trong vòng một tuần. Chỉ dùng được một lần. Đừng đưa cho người khác.
give-back = Cấp lại hồ sơ
give-back-link = Liên kết tới hồ sơ thành viên
give-back-hint = Chỉ gửi cho chính thành viên đó. Liên kết dùng được một lần trong vòng một tuần, và sẽ đăng xuất các thiết bị khác của họ.
make-organiser = Giao quyền quản trị
end-organiser = Gỡ quyền quản trị
remove-member = Xóa khỏi CLB
remove-hint = Kết quả của họ vẫn được giữ. Để họ không vào lại được, hãy đổi cả liên kết câu lạc bộ.
leave-club = Rời CLB
leave-club-hint = Kết quả của bạn vẫn được giữ, còn ván đang chơi tính là bạn xin thua. Chỉ quản trị viên mới cấp lại được hồ sơ này.
club-settings = Cài đặt CLB
save = Lưu
saved = Đã lưu.
replace-link = Đổi liên kết
replace-link-hint = Liên kết cũ sẽ hết hiệu lực. Thành viên không bị ảnh hưởng.
export-results = Kết quả dạng CSV
export-games = Kỳ phổ dạng SGF
delete-club = Xóa CLB
delete-club-hint = Thành viên, bảng xếp hạng, các ván và giải đấu sẽ bị xóa vĩnh viễn với tất cả mọi người.
column-date = Ngày
column-winner = Bên thắng
column-kind = Loại
column-moves = Số nước

## Tournaments

tournament = Giải đấu
tournaments = Giải đấu
no-tournaments = Chưa có giải nào. Quản trị viên có thể mở giải.
new-tournament = Giải mới
local-tournaments = Giải đấu chung máy
local-tournaments-hint = Chỉ cần một danh sách tên. Giải được lưu trong trình duyệt này và trong bản sao lưu.
tournament-name = Tên giải
default-tournament-name = Cúp giờ trưa
entrant-names = Kỳ thủ, mỗi người một dòng, người mạnh nhất ghi trước
entrant-twice = { $name } có tên hai lần trong danh sách.
tournament-format = Thể thức
round-robin = Vòng tròn
knockout = Loại trực tiếp
swiss = Hệ Thụy Sĩ
round-robin-hint = Mỗi người gặp tất cả những người còn lại
knockout-hint = Thua bị loại, hòa thì đấu lại
swiss-hint = Đấu vài vòng, ghép cặp những người gần bằng điểm
swiss-rounds = Số vòng
automatic = Tự động
pace = Lịch đấu
pace-ready = Khi hai bên sẵn sàng
pace-days = { $count ->
    [7] Trong một tuần
    [14] Trong hai tuần
   *[other] Trong { $count } ngày
}
open-entries = Mở đăng ký
entrant-count = { $count } kỳ thủ
round-number = Vòng { $number }
round-of = Vòng { $number }/{ $count }
final = Chung kết
semi-finals = Bán kết
tournament-over = Đã kết thúc
enter-tournament = Đăng ký
withdraw-self = Rút khỏi giải
withdraw-player = Rút tên kỳ thủ
withdraw-hint = Các ván chưa đấu bị xử thua, còn ván đang đấu tính là xin thua.
withdraw-now = Rút tên
withdrawn = đã rút
add-player = Thêm kỳ thủ
add = Thêm
start-tournament = Bắt đầu giải
awaiting-start = Quản trị viên sẽ bắt đầu giải khi mọi người đăng ký xong.
no-entrants = Chưa có ai đăng ký.
delete-tournament = Xóa giải
delete-tournament-hint = Bảng điểm bị xóa vĩnh viễn. Các ván vẫn được giữ.
tournament-not-saved = Không lưu được vì bộ nhớ trình duyệt đã đầy hoặc bị chặn.
manage = Quản lý
your-games = Ván của bạn
you-open-game = bạn đi trước
they-open-game = đối thủ đi trước
due-by = hạn { $date }
bye = Miễn đấu
has-bye = Miễn đấu: { $names }
takes-entries = { $name } đang mở đăng ký.
choose-person = Chọn…
member-name = Tên
replay-count = đấu lại lần { $count }
result-of = Kết quả { $one } – { $other }
result-open = Chưa đấu
result-won = { $name } thắng
result-forfeit = { $name } thắng do đối thủ bỏ cuộc
result-absent = Cả hai vắng mặt
first-named-opens = Ai có tên trước thì đi trước.
cross-table = Bảng điểm
bracket = Nhánh đấu
points = Điểm
buchholz = Buch.
sonneborn-berger = SB
tie-breaks-round-robin = Khi bằng điểm, lần lượt xét kết quả đối đầu, chỉ số Sonneborn–Berger (SB: tổng điểm của các đối thủ mình thắng, cộng một nửa tổng điểm của các đối thủ mình hòa), rồi số ván thắng. + và − là thắng, thua do bỏ cuộc.
tie-breaks-swiss = Khi bằng điểm, lần lượt xét chỉ số Buchholz (tổng điểm của các đối thủ), Sonneborn–Berger (SB: tổng điểm của các đối thủ mình thắng, cộng một nửa tổng điểm của các đối thủ mình hòa), rồi số ván thắng. Miễn đấu được một điểm. Số nhỏ là dòng của đối thủ; + và − là thắng, thua do bỏ cuộc.
big-screen = Màn hình lớn
podium = Bục vinh danh: { $names }
save-picture = Lưu ảnh
manage-members-hint = Để đổi tên, xóa thành viên, cấp lại hồ sơ bị mất hay giao quyền quản trị, hãy mở trang của thành viên đó.
earlier-round = Vòng trước
later-round = Vòng sau
round-short = V{ $number }
local-pairings-hint = Ai có tên trước thì đi trước. Đấu ở đây thì kết quả được ghi tự động; đấu ở bàn khác thì bạn tự nhập.
play-pair = Đấu ván { $one } – { $other }
resume-pair = Đấu tiếp ván { $one } – { $other }
set-result = Kết quả
has-ended = { $name } đã kết thúc.
see-podium = Xem bục vinh danh
game-is-off = Ván của bạn với { $name } đã có kết quả mà không cần đấu. Xem chi tiết ở bảng điểm của giải.
queue-wait = có một phút để vào bàn
tournament-wait = có năm phút để vào bàn, quá hạn bị xử thua
back-to-tournament = Về giải đấu
choose-opponent = Hãy chọn đối thủ trước.
column-round = Vòng
column-first = Đi trước
column-second = Đi sau
game-overruled = Quản trị viên đã kết thúc ván này. Ván không tính hệ số; quyết định được ghi ở bảng điểm của giải.
out-of-queue = Bạn không còn trong hàng chờ. Có thể vào câu lạc bộ để xếp hàng lại.
taken-for-title = Đã bỏ qua vì coi là tiêu đề danh sách: { $lines }
play-at-screen = Chơi trên máy này

## Review

review-you = bạn
review-you-first = Bạn
review-played = Nước { $number }: { $who } đi { $point }.
review-passed = Nước { $number }: { $who } bỏ lượt.
review-missed-five = { $who } lẽ ra đã tạo được hàng năm ngay.
review-left-four = { $who } đã có hàng bốn, mà nước này lại không chặn.
review-trapped = { $who } đã có hàng bốn, mà chỗ chặn duy nhất lại là điểm cấm.
review-left-three = { $who } đã có ba mở, mà nước này lại không chặn.
review-left-one-three = { $who } vẫn còn một ba mở sau nước đó.
review-missed-win = { $who } có đường thắng chắc sau { $length } nhưng đã bỏ lỡ.
review-idle-four = Nước bốn đó chỉ buộc được { $who } chặn, rồi dẫn đến thua ván.
review-wrong-block = Nước đó chặn được ba mở, nhưng chặn như vậy không giữ được ván.
review-threatened = { $who } đã có sẵn đòn thắng, mà nước này không ngăn được.
review-allowed = Nước đó để { $who } có đường thắng chắc.
review-weak = Máy cho rằng đây là một sai lầm.
review-five-at = Điểm cần đi là { $point }.
review-win-at = Đi { $point } thì đã thắng chắc.
review-held = Đi { $point } thì giữ được: nước này { $reason }.
review-just-held = Đi { $point } thì giữ được.
review-just-resisted = Đi { $point } thì chống đỡ được lâu hơn.
review-resisted = Đi { $point } thì chống đỡ được lâu hơn: nước này { $reason }.
review-preferred = Máy sẽ chọn { $point }: nước này { $reason }.
review-block-at = Đi { $point } thì chặn được, và ván vẫn tiếp tục.
review-lost-already = Đến lúc đó thì không nước nào cứu được nữa.
review-then-five = { $who } sau đó có thể tạo hàng năm ở { $point }.
review-then-wins = { $who } từ đó có thể thắng chắc sau { $length }.
review-good = Nước này hay vì { $reason }.
review-block-in-vain = Đi { $point } thì chặn được, dù lúc đó thế cờ đã thua.
review-other-block = cũng chặn hàng ba đó nhưng ở điểm tốt hơn
review-weak-block = Nước đó chặn được ba mở, nhưng máy cho rằng chặn như vậy vất vả hơn.
review-then-fork = { $who } sau đó có thể đi { $point }, tạo { $shape } rồi thắng.
review-then-long-win = { $who } từ đó có thể thắng chắc, dù đường thắng còn dài.
review-good-fork = Nước hay: tạo { $shape }, nắm chắc phần thắng.
review-decided-at = Nước { $number } đã quyết định ván cờ.
review-probably-at = Có lẽ nước { $number } đã quyết định ván cờ.
review-turned-at = Bước ngoặt của ván là nước { $number }.
review-no-single-move = Ván này không thua vì riêng nước nào: thế cờ cứ kém dần.
review-not-lost = { $who } vẫn chưa thua nếu xét thế cờ trên bàn.
review-undecided = Chưa có nước nào quyết định ván cờ.
review-ask = Bạn tìm được nước hay hơn không? Hãy đi thử trên bàn cờ.
review-found = Bạn tìm ra rồi!
review-again = Phân tích lại
show-answer = Xem đáp án
look-closer = Xem kỹ hơn
play-it-again = Phát lại
lesson-that-fits = Bài học: { $chapter }
more-moments = Thêm { $count } nước
kind-missed-five = bỏ lỡ hàng năm
kind-ignored-four = không chặn hàng bốn
kind-ignored-three = không chặn ba mở
kind-forbidden = nước cấm
kind-missed-win = bỏ lỡ đường thắng
kind-losing = nước thua
kind-weak = nước yếu
kind-good = nước hay
legend-four = Hàng bốn
legend-three = Ba mở
legend-points = Dấu chấm: chỗ có thể nối tiếp

## Lessons and puzzles: what comes of a move

judge-left-four = Đi vậy là chưa chặn hàng bốn.
judge-left-three = Đi vậy là vẫn còn ba mở chưa chặn.
judge-makes-five = { $color } tạo hàng năm ở { $point }.
judge-wins = Giờ thì { $color } thắng chắc.
judge-reply = { $color } đáp lại ở { $point }: nước này { $reason }.
judge-missed-five = Lẽ ra bạn đã tạo được hàng năm ngay.
judge-slower = Đi vậy vẫn thắng, nhưng còn cách nhanh hơn.
judge-still-wins = Nước đó vẫn thắng, nhưng lẽ ra có cách nhanh hơn.
judge-slipped = Sau nước đó thì không tìm thấy đường thắng chắc nữa.
judge-off-centre = Đi xa tâm như vậy thì ít chỗ phát triển, còn { $color } chiếm được trung tâm.
judge-too-far = Quân ở đó không cản được mấy, và { $color } tha hồ phát triển.
not-quite = Chưa đúng.
go-on = Đi tiếp nào.
well-done = Hay lắm!
find-defence = Tìm nước đỡ duy nhất
retry = Thử lại
skip = Bỏ qua
next-step = Bước tiếp
step-of = Bước { $number }/{ $total }
own-puzzle = Từ ván của chính bạn
rated-at = độ khó { $rating }
rating-now = Hệ số của bạn: { $rating } ({ $gain }).
rating-about = khoảng { $rating }
no-such-puzzle = Không có bài cờ thế này.

## The Learn page

course = Khóa học
course-hint = Từng bước ngắn ngay trên bàn cờ, từ hàng năm đến luật Renju.
course-done = Bạn đã hoàn thành khóa học.
steps-done = { $done }/{ $total } bước
chapter-progress = { $title }: { $done } trên { $total } bước
start-course = Bắt đầu học
continue-course = Học tiếp
puzzle-rating = Hệ số của bạn: { $rating }
puzzles-solved = Đã giải: { $count }
to-repeat = Cần ôn lại: { $count }
theme-progress = { $title }: đã giải { $done } trên { $total } bài
daily = Cờ thế hôm nay
daily-done = Cờ thế hôm nay ✓
daily-result = Cờ caro: cờ thế ngày { $date }
daily-tries = Giải được sau { $count } lần thử
daily-share = Chia sẻ kết quả
daily-share-hint = Dán vào cuộc trò chuyện. Đáp án sẽ không bị lộ.
opponents = Đối thủ
levels-beaten = Đã thắng { $done }/{ $total } cấp
beaten-hint = Chỉ tính ván thắng không dùng gợi ý và không có chấp.
level-beaten = { $level }, đã thắng
play-partner = Đấu với bạn tập
partner-below = Bạn tập tự chỉnh theo kết quả của bạn, hiện chơi nhẹ tay hơn mức { $level }.
partner-at = Bạn tập tự chỉnh theo kết quả của bạn, hiện chơi ngang mức { $level }.
partner-between = Bạn tập tự chỉnh theo kết quả của bạn, hiện ở giữa mức { $level } và { $next }.
review-a-game = Xem lại một ván
glossary = Thuật ngữ
chapter-five = Năm quân liền nhau
chapter-fours = Chặn hàng bốn
chapter-threes = Ba mở và ba bị chặn
chapter-split = Các thế cách quãng
chapter-forks = Bốn-ba và đôi ba
chapter-chains = Chuỗi nước bốn
chapter-defence = Phòng thủ
chapter-opening = Khai cuộc vững
chapter-renju = Nước cấm trong Renju
theme-five = Tạo hàng năm
theme-two = Thắng sau hai nước
theme-double-three = Nước đôi ba
theme-four-three = Nước bốn-ba
theme-fours = Chuỗi nước bốn
theme-threats = Tấn công liên hoàn
theme-defence = Nước đỡ duy nhất
theme-fouls = Renju: tránh nước cấm
theme-trap = Renju: bẫy Đen

## The course's steps

step-row = Năm quân liền nhau là thắng: hãy bấm vào điểm giúp Đen có đủ năm quân.
step-diagonal = Xếp ngang, dọc hay chéo đều được: hãy tạo hàng năm.
step-gap = Quân thứ năm cũng có thể đặt vào giữa: hãy tạo hàng năm.
step-race = Trắng cũng sắp thắng, nhưng đang là lượt bạn: hãy thắng trước.
step-block = Trắng có hàng bốn, thêm một nước là đủ năm quân: hãy chặn lại.
step-block-diagonal = Hàng bốn nằm chéo rất dễ bị bỏ sót: hãy tìm ra và chặn lại.
step-block-gap = Hàng bốn có thể hở một chỗ ở giữa: hãy chặn hàng này.
step-block-first = Hàng của bạn cứ để đó, vì gặp hàng bốn là phải chặn ngay.
step-open-four = Ba mở thêm một quân sẽ thành bốn mở, không gì cản nổi: hãy tạo ra rồi thắng.
step-block-three = Vì vậy phải chặn ba mở ngay, trước khi nó thành bốn mở.
step-open-or-closed = Ba bị chặn chỉ tạo được hàng bốn mà Trắng đỡ kịp: hãy thắng bằng ba mở.
step-which-three = Trắng có một ba bị chặn và một ba mở: hãy chặn hàng nguy hiểm hơn.
step-three-race = Hai bên đều có ba mở, ai đến lượt thì không cần chặn: hãy giành phần thắng.
step-split-three = Ba cách quãng cũng mạnh như ba quân liền nhau: hãy tạo bốn mở rồi thắng.
step-block-split = Ba cách quãng của Trắng chỉ thiếu một nước là thành bốn mở: hãy chặn lại.
step-split-diagonal = Bạn có ba cách quãng nấp trên đường chéo: hãy tìm ra rồi thắng.
step-split-four = Trông chỉ như hàng ba, nhưng thử nhìn xa hơn trên đường đó xem: hãy phòng thủ.
step-double-three = Một quân có thể tạo cùng lúc hai đường ba mở, mà Trắng chỉ chặn được một: hãy thắng bằng nước đôi ba.
step-double-three-slant = Nơi hai đường hai mở giao nhau có nước đôi ba: hãy tìm ra rồi thắng.
step-four-three = Gặp nước bốn-ba, Trắng phải chặn hàng bốn, còn hàng ba của bạn được đi tiếp: hãy thắng bằng đòn này.
step-four-three-race = Trắng có ba mở, nhưng hàng bốn giúp bạn giữ thế chủ động: hãy thắng bằng nước bốn-ba.
step-double-four = Hai đường ba bị chặn giao nhau sẽ cho nước đôi bốn: hãy thắng bằng nước đó.
step-take-the-crossing = Trắng có hai đường hai mở giao nhau: hãy ngăn nước đôi ba trước khi quá muộn.
step-keep-the-move = Mỗi nước bốn đều buộc đối thủ phải chặn, nên hãy dùng nó để dọn đường cho nước bốn-ba.
step-two-fours = Bạn mà chậm một nhịp là Trắng thắng, nên hãy thắng bằng chuỗi nước bốn.
step-which-four = Có thể tạo hàng bốn ở hai đầu, nhưng chỉ một đầu có nước tiếp: hãy thắng bằng chuỗi nước bốn.
step-long-chain = Hãy tính hết chuỗi nước bốn rồi mới ra tay và giành phần thắng.
step-which-end = Hãy chặn ba mở ở đầu mà các quân khác của Trắng có thể tiếp ứng.
step-which-end-again = Chỉ chặn đúng đầu mới giữ được: thử nghĩ xem nước bốn của Trắng ở đầu kia sẽ dẫn tới đâu.
step-gap-or-end = Có thể chặn ba cách quãng ở giữa hoặc ở một trong hai đầu: ở đây chỉ một cách giữ được.
step-before-four-three = Trắng chưa có ba mở nhưng đang dọa đi nước bốn-ba: hãy ngăn lại.
step-block-and-build = Nước chặn hay nhất là vừa thủ vừa công: hãy tìm nước giữ được ván.
step-centre = Quân ở trung tâm có chỗ phát triển về mọi phía: hãy đi nước đầu ở đó.
step-stay-close = Cầm Trắng thì phải bám sát: hãy đi ngay cạnh quân của Đen.
step-stop-the-twos = Mỗi đường hai mở đều có thể thành hàng ba, mà Đen có tới mấy đường: hãy cản ngay.
step-three-that-leads-on = Chỉ nên tung ba mở khi có nước tiếp, như ở đây là nước đôi ba: hãy giành phần thắng.
step-exactly-five = Trong Renju, Đen tạo hàng quá dài là thua: hãy xếp đúng năm quân.
step-no-double-three = Đen cũng không được đi nước đôi ba, nhưng nước bốn-ba thì được: hãy giành phần thắng.
step-no-double-four = Nước đôi bốn là nước cấm thứ ba của Đen: hãy thắng bằng cách khác.
step-white-is-free = Trắng không có nước cấm, tạo hàng quá dài vẫn thắng: hãy cầm Trắng và giành phần thắng.
step-trap = Hãy tạo hàng bốn mà Đen chỉ chặn được ở điểm cấm, rồi thắng.
step-trap-again = Điểm khiến Đen tạo hàng quá dài cũng là một cái bẫy: hãy cầm Trắng và giành phần thắng.

## Terms. The forms of each have | between them, and the first is its title.

term-four = hàng bốn|nước bốn
term-open-four = bốn mở
term-open-three = ba mở
term-closed-three = ba bị chặn
term-split-three = ba cách quãng
term-open-two = hai mở
term-double-three = đôi ba|nước đôi ba
term-four-three = bốn-ba|nước bốn-ba
term-double-four = đôi bốn|nước đôi bốn
term-chain = chuỗi nước bốn
term-overline = hàng quá dài
term-forbidden = điểm cấm|nước cấm
means-four = Bốn quân mà thêm một quân nữa là thành hàng năm. Bên kia phải chặn ngay, ở dấu chấm.
means-open-four = Bốn quân liền nhau, trống cả hai đầu. Bên kia chỉ chặn được một đầu nên đây là thế thắng.
means-open-three = Ba quân mà thêm một quân vào dấu chấm là thành bốn mở. Bên kia buộc phải đối phó.
means-closed-three = Ba quân đã bị chặn một đầu. Có thể thành hàng bốn, nhưng không thành bốn mở được.
means-split-three = Ba mở có một chỗ hở ở giữa. Đặt quân vào đó là thành bốn mở.
means-open-two = Hai quân có khoảng trống xung quanh. Thêm một quân, chẳng hạn vào dấu chấm, là thành ba mở.
means-double-three = Một quân tạo cùng lúc hai đường ba mở, mà bên kia chỉ chặn được một. Trong Renju, Đen không được đi nước này.
means-four-three = Một quân tạo cùng lúc hàng bốn và ba mở. Bên kia phải chặn hàng bốn, rồi hàng ba sẽ thắng.
means-double-four = Một quân tạo cùng lúc hai hàng bốn, mà bên kia chỉ chặn được một. Trong Renju, Đen không được đi nước này.
means-chain = Các nước bốn nối tiếp nhau. Nước nào cũng buộc phải chặn nên bên kia không lúc nào rảnh tay. Trong hình, đi vào dấu chấm phía dưới trước.
means-overline = Từ sáu quân liền nhau trở lên. Luật tự do tính là thắng, luật tiêu chuẩn không tính, còn trong Renju thì Đen bị xử thua.
means-forbidden = Trong Renju, điểm mà Đen đi vào sẽ tạo nước đôi ba, nước đôi bốn hoặc hàng quá dài. Đi vào đó là thua.

## Handicaps

handicap-for = Chấp { $name }: { $aid }
handicap-next = Ván sau: { $handicap }
handicap-left = { $handicap } (còn { $count })
handicap-hint = Chấp giúp trận đấu cân sức. Mức chấp được giữ đến khi bạn đổi, và ván có chấp không tính hệ số.
handicap-live-hint = Áp dụng từ ván sau, khi cả hai đã bấm Ván tiếp.
no-handicap = Không chấp
weaker-player = Ai được chấp
your-friend = Đối thủ
aid-stones = thêm { $count } quân
aid-time =
    { $count ->
        [2] thời gian gấp đôi
       *[other] thời gian gấp { $count } lần
    }
aid-hints = { $count } lần gợi ý
aid-undos = { $count } lần đi lại
aid-warning = nhắc khi quên chặn hàng bốn
aid-fouls = chỉ đối thủ có nước cấm
aid-stones-hint = Quân chấp được đặt sẵn từ đầu ván. Chấp một quân là vừa với người cứ bốn ván thắng một.
aid-time-hint = Bên mạnh hơn bị bớt thời gian. Nếu ván vốn không tính giờ, bên yếu hơn có 6 phút.
aid-hints-hint = Tính theo từng ván, chỉ dành cho người được chấp.
aid-undos-hint = Tính theo từng ván, không cần xin, chỉ dành cho người được chấp.
aid-warning-hint = Trang sẽ hỏi lại trước một nước đi dẫn đến thua ngay.
aid-fouls-hint = Mức chấp nhẹ. Ván theo luật Renju, và bên mạnh hơn luôn cầm Đen, dù ai đi trước.
suggest-handicap = { $name } đã vất vả ba ván liền. Có chấp sẽ cân sức hơn.
choose-handicap = Chọn mức chấp
four-warning = Cẩn thận: { $color } có hàng bốn, mà { $point } không chặn được.
coach-rationed = Ở ván chấp này, trợ lý chỉ cho số lần gợi ý đã định, vào lượt của người được chấp.
no-undos-left = Đã hết số lần đi lại được chấp.
propose = Đề nghị
uses-hint = { $name } dùng một lần gợi ý.
uses-undo = { $name } dùng một lần đi lại.

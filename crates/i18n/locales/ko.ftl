## General

title = 오목
close = 닫기
joined-sentences = { $first } { $second }
joined-list = { $first } · { $second }

## The board

board = 오목판
black = 흑
white = 백
cell = { $point }, { $content }
empty-point = 빈자리
black-stone = 흑돌
white-stone = 백돌
to-move = { $color } 차례
wins = { $color } 승리
draw = 무승부
five-in-a-row = 오목 완성
more-than-five = 장목 완성
resigned = { $color } 기권
out-of-time = { $color } 시간 초과
agreed = 양쪽 합의
undone = 물렀습니다.
redone = 다시 두었습니다.
board-full = 판이 가득 참
both-passed = 양쪽 모두 패스
move-number = { $number }수
tap-again = 한 번 더 누르면 { $point }에 둡니다
pass = 패스
played = { $color }: { $move }
took-back = { $color }의 수를 물렀습니다: { $move }
cleared = 판을 비웠습니다. 무르기를 누르면 이전 대국이 돌아옵니다.
opened = 대국을 열었습니다. 판 위의 돌은 { $count }개입니다.

## Menus and the toolbar

menu = 메뉴
tools = 도구
game = 대국
view = 보기
share = 공유
settings = 설정
rules-and-keys = 게임 방법
new-game = 새 대국
restart = 새로 시작
next-game = 다음 대국
previous-game = 이전 대국
undo = 무르기
redo = 다시 두기
import = 가져오기
export = 내보내기
mute = 음소거

## Notices

occupied = { $point }에는 이미 돌이 있습니다. 빈자리에 두세요.
game-over = 끝난 대국입니다. 무르거나 다음 대국을 시작하세요.
unsaved = 저장 안 됨
not-saved = 브라우저 저장 공간이 가득 찼거나 차단되어 이 대국이 저장되지 않고 있습니다. 보관하려면 내보내세요.
set-aside = 저장된 대국이나 설정을 읽지 못해 그대로 따로 보관했습니다.
download = 다운로드
update = 업데이트
update-hint = 새 버전이 준비되었습니다. 두던 대국은 유지됩니다.
update-blocked = 다른 오목 탭을 먼저 닫고 업데이트하세요.
records = 기보
drop-here = 파일을 놓으면 열립니다

## Failures

worker-failed = 일부 기능을 불러오지 못했습니다. 연결을 확인하고 새로고침하세요. 대국에는 지장이 없습니다.
with-cause = { $message } ({ $cause })

## Club rules

freestyle = 자유룰
standard = 표준룰
renju = 렌주룰
swap2 = 스왑2
overline = 장목
double-four = 사사
double-three = 삼삼
forbidden = { $point }에 두면 { $foul } 금수로 흑이 집니다.
forbidden-point = 빈자리, 금수
play-anyway = 그래도 두기
made-foul = 흑 { $foul } 금수
six-does-not-win = 이 규칙에서는 여섯 개 이상을 이어도 이기지 못합니다. 정확히 다섯 개여야 합니다.

## Records

move-list = 수순
at-start = 시작
viewing = { $number }수: { $move }
looking = 지난 수 보는 중
in-variation = 변화도
editing = 국면 편집 중
working = 잠시만요…

## The match

player = 대국자 { $number }
name-of = 대국자 { $number }의 이름
score = 승수:{ " " }
your-turn = 둘 차례
you = 나
winner = 승리
no-color-yet = 흑백 미정
wins-by-name = { $color } 승리: { $name }
wins-match = { $wins }:{ $losses } 최종 승리
first-to = { $count }선승
resign = 기권
offer-draw = 무승부 제안
pause = 시계 멈추기
paused = 시계 멈춤
resume-game = 이어 두기
time-is-short = 시간이 얼마 남지 않았습니다.
back-to-game = 대국으로 돌아가기
result-stands = 지난 수를 볼 뿐, 결과는 바뀌지 않습니다.
take-back-result = 결과 취소

## The computer

play-computer = 컴퓨터와 대국
change-opponent = 상대 바꾸기
computer-role = 컴퓨터
thinking = 생각 중…
move-now = 바로 두기
hold = 일시 정지
computers-turn = 컴퓨터가 둘 차례입니다.
computer-failed = 컴퓨터 상대가 멈췄거나 실행되지 않았습니다. 흑백을 모두 직접 둘 수 있습니다.
try-again = 다시 시도

## The coach

coach = 코치
hint = 힌트
review = 복기
learn = 배우기
handicap = 핸디캡
aided = { $result } · 힌트 사용
not-counted = { $result } · 전적 제외
only-variation = { $result } · 변화도의 결과
sparring = 다시 둬 보는 중

## The history

game-unreadable = 브라우저에 저장된 대국을 읽지 못했습니다.
back-up = 백업
suggest-backup = 대국 기록은 이 브라우저에만 있습니다. 백업해 두면 안전합니다.
storage-short = 브라우저 저장 공간이 부족합니다. 백업한 뒤 대국 기록을 일부 삭제하세요.

## Play by link

send-move = 수 보내기
waiting = 상대 차례입니다. 둔 수를 보내고, 답장으로 온 링크를 여세요.
play-both-sides = 여기서 흑백 모두 두기

## Live play, on the first screen

invite-friend = 친구 초대
your-turn-live = 내 차례
you-won = 이겼습니다
you-lost = 졌습니다

## Levels

level-beginner = 입문
level-casual = 초급
level-steady = 중급
level-skilled = 상급
level-expert = 고수
level-master = 명인
level-partner = 맞수
level-computer = 컴퓨터({ $level })

### Later: the page fetches what follows once its first screen is playable.

## Dialogs and panels

first-move = 선공
start = 시작
more-options = 옵션 더 보기
plays-for-you = 대신 두기
nobody = 없음
opener = 다음 대국의 선공
opener-other = 마지막 수를 두지 않은 쪽
opener-alternate = 번갈아 가며
opener-same = 항상 같은 쪽
black-opens = 항상 흑이 먼저
black-opens-hint = 한 화면에서 둘 때는 대신 두 사람이 흑백을 바꿉니다.
on-the-board = 오목판
sound = 소리
language = 언어
confirm-taps = 터치스크린에서 두 번 눌러 착수
music = 음악
effects = 효과음
rules = 규칙
help-rules = ‘새 대국’에서 바꾸지 않으면 흑이 먼저 둡니다. 번갈아 돌을 하나씩 놓으며, 터치스크린에서는 두 번 누릅니다. 가로, 세로, 대각선으로 다섯 개 이상을 이으면 이깁니다. 판이 가득 차면 무승부입니다.
help-saving = 모든 수는 이 브라우저에 저장됩니다. 판을 비웠더라도 무르기로 되살릴 수 있습니다.
keys = 단축키
refused = 열지 못했습니다: { $cause }.
not-exported = 내보내지 못했습니다: { $cause }.
file-unreadable = 브라우저가 파일을 읽지 못했습니다
download-failed = 파일을 만들지 못했습니다: { $cause }
open-sound-part = 그 앞까지 열기
change = 변경
link-copied = 링크를 복사했습니다.
link-copied-line = 링크를 복사했습니다. 해설과 변화도 없이 이 수순만 담겨 있습니다.
link-opened = 링크로 연 대국입니다. 두던 대국은 그대로 있습니다.
link-damaged = 열지 못했습니다: 링크가 손상되었거나 잘렸습니다.
link-newer = 열지 못했습니다: 더 새로운 버전에서 만든 링크입니다.
place-three = { $name }: 돌 세 개(흑, 백, 흑)를 놓으세요.
place-two = { $name }: 돌 두 개(백, 흑)를 더 놓으세요.
take-black = 흑 선택
take-white = 백 선택
add-two = 두 수 더 놓기
choose-first = 오프닝 선택을 먼저 마치세요.
choose-color = { $name }: 흑백을 고르세요. 다음은 { $color } 차례입니다.
club-rules = 표준룰·렌주룰·오프닝
is-choosing = { $name } 선택 중…
is-placing = { $name } 오프닝 배치 중…
warning-no-swap2 = 이 형식에는 오프닝의 돌만 저장되고, 오프닝 규칙과 스왑, 5수 후보는 저장되지 않습니다.
opening = 오프닝
free-opening = 자유
soosyrv = 소시로프-8
taraguchi = 타라구치-10
yamaguchi = 야마구치
rif = RIF
five-two = 스왑, 5수 후보 2개
five-n = 스왑, 5수 후보 N개
soosyrv-hint = 한 사람이 26주형 중 하나를 놓으면 상대는 스왑할 수 있습니다. 백이 4수를 두고 1~8 중에서 후보 개수를 선언하면 상대는 다시 스왑할 수 있습니다. 흑이 그 개수만큼 5수 후보를 제시하고 백이 하나를 고릅니다.
taraguchi-hint = 처음 다섯 수는 차례로 중앙 1, 3, 5, 7, 9줄 안에 두며, 매 수마다 상대가 스왑할 수 있습니다. 네 번째 스왑 대신 흑이 아무 곳에나 5수 후보 10개를 제시하고 백이 하나를 고르게 할 수도 있습니다.
yamaguchi-hint = 한 사람이 26주형 중 하나를 놓고 후보 개수를 선언하면 상대는 스왑할 수 있습니다. 백이 4수를 둔 뒤, 흑이 그 개수만큼 5수 후보를 제시하고 백이 하나를 고릅니다.
rif-hint = 한 사람이 26주형 중 하나를 놓으면 상대는 스왑할 수 있습니다. 백이 4수를 둔 뒤, 흑이 5수 후보 2개를 제시하고 백이 하나를 고릅니다.
five-two-hint = 중국식 규칙(三手交换、五手两打)입니다. 26주형 중 하나를 놓고 스왑 여부를 정한 뒤, 5수 후보 2개 중에서 백이 하나를 고릅니다.
five-n-hint = 중국식 규칙(三手交换、五手N打)입니다. 26주형 중 하나를 놓으며 2~5 중에서 후보 개수를 선언합니다. 스왑 여부를 정한 뒤, 그 개수만큼의 5수 후보 중에서 백이 하나를 고릅니다.
place-opening = { $name }: 밝은 사각형 안에 한 수씩 두어 주형(흑, 백, 흑)을 만드세요.
place-within = { $count ->
    [1] { $name }: 천원에 { $color }돌을 놓으세요.
   *[other] { $name }: 중앙 { $count }×{ $count } 안에 { $color }돌을 놓으세요.
}
place-one = { $name }: 원하는 곳에 { $color }의 4수를 두세요.
declare = { $name }: 흑이 제시할 5수 후보를 몇 개로 할까요?
declared = 제시할 5수 후보: { $count }개.
fifth-moves = 5수 후보: { $count }개
offer-instead = 5수 후보 { $count }개 제시
offer-fifths = { $count ->
    [1] { $name }: 흑의 5수 후보를 하나 제시하세요.
   *[other] { $name }: 흑의 5수 후보 { $count }개를 서로 대칭이 되지 않게 제시하세요.
}
offer-more = { $name }: { $count }개 더 제시하세요.
offered = 5수 후보 { $point }
swap-after = { $number }수 뒤에 스왑.
fifths-offered = 제시된 5수 후보: { $points }.
pick-fifth = { $name }: 후보 중에서 흑이 둘 5수를 고르세요.
too-far = { $side ->
    [1] 첫 수는 천원에 두어야 합니다.
   *[other] 이 수는 중앙 { $side }×{ $side } 안에 두어야 합니다.
}
not-offered = 제시된 5수 후보 중에서 고르세요.
offered-already = { $point } 자리는 이미 제시했습니다.
same-by-symmetry = { $point } 자리는 { $twin } 자리와 대칭이라 같은 수입니다. 다른 수를 제시하세요.
you-have-at-first = { $color }으로 시작하지만 스왑으로 바뀔 수 있습니다.
named-opening = { $name }, { $code }
opening-title = { $code ->
    [D1] 한성
    [D2] 계월
    [D3] 소성
    [D4] 화월
    [D5] 잔월
    [D6] 우월
    [D7] 금성
    [D8] 송월
    [D9] 구월
    [D10] 신월
    [D11] 서성
    [D12] 산월
    [D13] 유성(遊星)
    [I1] 장성
    [I2] 협월
    [I3] 항성
    [I4] 수월
    [I5] 유성(流星)
    [I6] 운월
    [I7] 포월
    [I8] 람월
    [I9] 은월
    [I10] 명성
    [I11] 사월
    [I12] 명월
   *[I13] 혜성
}
start-from-opening = 주형에서 시작
direct-openings = 직접 주형
indirect-openings = 간접 주형
turn-board = 판 돌리기
mirror-board = 판 좌우 반전
labels = 글자와 기호
labels-hint = 자리를 누르면 표시되고, 다시 누르면 지워집니다.
label-at = { $point }의 표시: { $label }
letters = A, B, C
own-label = 직접 입력
triangle = 세모
square = 네모
circle = 동그라미
cross = 가위표
lines = 예상 수순
so-many-lines = { $count }개
go-on-thinking = 계속
analysis-stopped = 중지됨
show-defences = 모든 방어점
find-balanced = 균형 잡힌 수
keep-line = 변화도로 저장
line-kept = 이 수순을 변화도로 저장했습니다.
show-line = 보기
rule-out = 이 수 제외
rule-in = { $point } 다시 포함
library = 기보 보관함
explorer = 국면 검색
library-empty = 아직 기보가 없습니다. RenjuNet 데이터베이스 같은 기보 파일을 추가하거나 직접 한 판을 끝까지 둬 보세요.
library-moves = { $count }수
library-failed = 보관함을 읽거나 수정하지 못했습니다: { $cause }
games-found = { $count ->
    [0] 조건에 맞는 기보 없음
   *[other] 기보 { $count }개
}
games-here = { $count ->
    [0] 이 국면이 나온 기보 없음
   *[other] 이 국면이 나온 기보 { $count }개
}
explored-move = { $move }, 총 { $count }판. 흑 승 { $black }판, 무승부 { $draw }판, 백 승 { $white }판.
all-these-games = 해당 기보 모두 보기
any-position = 이 국면이 나온 기보만 ✕
no-result = 결과 없음
collection = 기보집
collection-name = 기보집 이름
collection-of = { $name } ({ $count })
all-collections = 모든 기보집
own-games = 내 대국
player-or-event = 대국자 또는 대회
from-date = 시작(2019)
to-date = 끝(2024-05-31)
not-a-date = 날짜는 2024, 2024-05, 2024-05-31 형식으로 입력하세요.
game-result = 결과
any-result = 모든 결과
any-rule = 모든 규칙
any-opening = 모든 주형
add-file = 파일 추가…
add-to-library = 보관함에 추가
only-first-listed = (처음 { $count }개만 표시합니다. 보관함에서는 모두 찾을 수 있습니다.)
collecting = 보관함에 기보를 추가하는 중…
collected = ‘{ $name }’의 기보 { $count }개를 보관함에 추가했습니다.
collected-already = 이미 보관함에 있는 파일입니다. 이름은 ‘{ $name }’입니다.
collected-unreadable = 기보 { $count }개를 제외했습니다. 첫 번째 이유: { $cause }
collected-cut = 기보 { $count }개는 둘 수 없는 수가 있어 그 앞까지만 저장했습니다.
collected-no-rule = 기보 { $count }개는 규칙이 적혀 있지 않아 자유룰 또는 표준룰로 읽었습니다.
collection-not-kept = 브라우저가 기보집을 저장하지 못해 아무것도 추가되지 않았습니다: { $cause }
collection-damaged = ‘{ $name }’의 일부를 읽을 수 없습니다. 삭제한 뒤 파일을 다시 추가하세요.
delete-collection = ‘{ $name }’ 기보집과 그 안의 기보 { $count }개를 삭제할까요?
delete-for-good = 영구 삭제
to-start = 처음으로
step-back = 이전 수
autoplay = 자동 재생
step-forward = 다음 수
to-end = 끝으로
promote = 주 수순으로 지정
promoted = 주 수순으로 지정했습니다.
delete-variation = 변화도 삭제
deleted = 변화도를 삭제했습니다.
undelete = 되살리기
comment = 해설
edit-position = 국면 편집
erase = 지우개
black-stones = 흑돌
white-stones = 백돌
both-win = 흑백이 모두 오목을 완성할 수는 없습니다.
paste = 기보 붙여넣기
draft-left = 편집하던 국면은 따로 보관했습니다.
resume-draft = 편집하던 국면 열기
file-waits = 파일을 읽었지만 그사이 대국이 진행되었습니다.
cancelled = 취소했습니다.
restoring = 복원 중…
writing-file = 파일을 만드는 중…
reading-file = 파일을 읽는 중…
imported-file = 가져온 파일
copy-link = 링크 복사
share-picture = 이미지
share-replay = 움직이는 기보
drawing-picture = 이미지를 만드는 중…
as-file = 파일로 저장
as-json = 오목 저장 파일(모든 정보 포함)
open-ended = 판수 제한 없음
no-clock = 없음
sudden-death = 각자 { $minutes }분
increment = { $minutes }분 + 한 수당 { $seconds }초
per-move = 한 수당 { $seconds }초
table-top = 마주 앉아 두기
elsewhere = 다른 대국을 보고 있습니다.
elsewhere-try = 다시 둬 보는 대국입니다.
elsewhere-link = 링크로 두는 대국입니다.
elsewhere-practice = 전적에 들어가지 않는 대국입니다.
continue-match = 이 승부 이어 가기
changes-result = 이미 끝난 대국의 결과가 바뀝니다.
change-result = 결과 바꾸기
naming = { $old } → { $new }: 같은 사람인가요?
naming-opponent = { $new } 님은 이미 상대 자리에 있습니다.
naming-hint = 같은 사람이면 점수와 대국 기록이 모두 유지됩니다. 다른 사람이면 0:0에서 시작합니다.
exchange-colors = 흑백 바꿔 새 대국
naming-known = { $new } 님은 여기서 둔 적이 있습니다. { $old } 님과 같은 사람인가요?
naming-correct = 모든 대국에서 { $old } 님을 { $new } 님으로 고칠까요?
same-person = 같은 사람
another-player = 다른 사람
known-players = 등록된 대국자
players = 대국자
merge = 합칠 이름
merge-into = 남길 이름
merge-players = 대국자 합치기
merge-hint = 한 사람이 두 이름으로 두었다면 하나로 합치세요. 모든 대국이 두 번째 이름으로 옮겨지며, 되돌릴 수 없습니다.
merged = { $old } 님은 이제 { $new } 님입니다.
merge-opponents = 서로 대국한 적이 있는 두 사람은 합칠 수 없습니다.
too-few-players = 카드에 이름을 입력하면 대국자가 추가됩니다. 두 명 이상이면 여기서 합칠 수 있습니다.
computer-takes = 컴퓨터가 { $color }을 잡았습니다.
computer-adds = 컴퓨터가 두 수를 더 놓습니다.
draw-declined = 컴퓨터가 무승부를 거절했습니다.
seated = 대국자가 바뀌었습니다.
threats = 위협 표시
analysis = 분석
history = 대국 기록
standings = 전적
delete = 삭제
game-deleted = 대국을 삭제했습니다.
recovered = 용량이 큰 기보를 복구했습니다.
undo-delete = 삭제 취소
not-restored = 복원하지 못했습니다: 브라우저 저장 공간이 가득 찼거나 차단되었습니다.
sent = 보냈어요
sending-as = 내 돌은 { $color }입니다. 링크를 보내면 이 화면은 답장을 기다립니다.
finish-turn = 내 차례를 마친 뒤에 보내세요.
offer-declined = 상대가 무승부를 거절했습니다.
open-that-game = 그 대국 열기
copied = 복사했습니다.
your-move = 둘 차례입니다. 내 돌은 { $color }입니다.
link-older = 지금 대국보다 이전 시점의 링크입니다. 대국은 바뀌지 않았습니다.
link-changes = 이 링크는 { $number }수째부터 수순이 다릅니다. 지금 대국은 바뀌지 않았습니다.
link-moves-for-you = 이 링크는 { $number }수째에 내 차례를 대신 진행했습니다. 지금 대국은 바뀌지 않았습니다.
accept-change = 변경 수락
copy-save = 텍스트로 저장
live-game = 온라인 대국
this-table = 이 대국방
other-device = 다른 기기에서 계속
your-live-games = 내 온라인 대국
club = 클럽과 대회
download-set-aside = 읽지 못한 데이터 받기
move-numbers = 수순 번호
key-arrows = 판 위에서 이동
key-enter = 돌 놓기
key-menu = 메뉴로 이동
wood = 원목
celadon = 청자
contrast = 고대비
back = 뒤로
offers-draw = { $name } 님이 무승부를 제안했습니다.
accept = 수락
decline = 거절
withdraw = 요청 취소
rule = 규칙
freestyle-hint = 다섯 개 이상 이으면 승리
standard-hint = 정확히 다섯 개만 승리, 장목은 무효
renju-hint = 흑은 삼삼, 사사, 장목 금지
swap2-hint = 한 사람이 세 수를 놓고, 상대가 흑백을 선택
board-size = 판 크기
mark-forbidden = 렌주룰에서 금수 표시
figure-win = 승리
figure-no-win = 승리 아님
figure-double-three = 삼삼
figure-double-four = 사사
figure-overline = 장목
figure-three = 처음 세 수
help-standard = 정확히 다섯 개를 이어야 이깁니다. 여섯 개 이상 이은 장목은 인정되지 않습니다.
help-renju = 흑이 먼저 두며, 이 세 가지 금수 중 하나를 두면 집니다. 단, 그 수로 정확히 오목이 완성되면 이깁니다. 금수가 아닌 수로 열린 4를 만들 수 있어야 열린 3으로 칩니다. 사삼은 둘 수 있습니다. 백은 금수가 없고 다섯 개 이상을 이으면 이깁니다. 패스할 수 있으며, 양쪽이 잇달아 패스하면 무승부입니다.
help-swap2 = 어느 규칙에나 쓸 수 있는 공평한 오프닝입니다. 첫 번째 사람이 흑돌 두 개와 백돌 한 개를 놓습니다. 두 번째 사람은 흑이나 백을 잡거나, 흑돌과 백돌을 하나씩 더 놓고 선택을 넘깁니다.
hide-move-list = 수순 숨기기
brush = 놓을 돌
side-to-move = 둘 차례
clear = 비우기
cancel = 취소
play-on = 이어 두기
paste-hint = h8 i9 같은 수순, SGF, psq, 저장한 텍스트 또는 링크
open = 열기
more = 더 보기
games-in-file = 이 파일의 기보: { $count }개
as-in-file = 파일 그대로
exchange-signs = 흑백 바꾸기
as-sgf = SGF(변화도, 해설 포함)
as-psq = psq(Piskvork용)
as-lib = RenLib(변화도, 표시 포함)
needs-downloads = 이 브라우저는 다운로드를 차단하며, RenLib 파일은 텍스트로 복사할 수 없습니다
as-contest = C5(컴퓨터 대국 대회용)
as-moves = 수순만: h8 i9 …
as-png = 수순 번호 그림(PNG)
as-svg = 수순 번호 그림(SVG)
copy-by-hand = 이 링크를 복사하세요
match = 승부 방식
reset-score = 점수를 0:0에서 시작
resigns = { $name }({ $color }) 기권
clock = 제한 시간
no-games = 아직 대국이 없습니다.
history-lacks-archive = 지금은 오래된 대국을 읽을 수 없습니다.
no-results = 아직 끝까지 둔 대국이 없습니다.
name = 대국자
won = 승
lost = 패
drawn = 무
head-to-head = 상대 전적
pair = { $one } – { $other }
restore = 복원
send-hint = 이 링크를 상대에게 보내세요. 상대도 수를 두고 링크로 답합니다.
qr-code = 링크의 QR 코드
copy = 복사
clocks-stowed = 링크로 두는 동안에는 시간을 재지 않습니다.
who-resigns = 누가 기권하나요?
confirm-resign = 기권할까요?
copy-save-hint = 복사해서 보관하세요. ‘기보 붙여넣기’로 다시 열 수 있습니다.
too-long-to-copy = 이 브라우저는 다운로드를 차단하며, 파일이 너무 길어 복사할 수도 없습니다.
save-picture-hint = 이미지를 길게 눌러 저장하세요.

## Choosing an opponent

beginner = 위협을 자주 못 보고 지나칩니다.
casual = 위협을 대부분 막지만 가끔 놓칩니다.
steady = 짧은 연속 공격을 읽습니다.
skilled = 몇 수 앞을 내다봅니다.
expert = 동호인에게도 벅찬 상대입니다.
master = 전력을 다해 둡니다.
partner = 내 성적에 맞춰, 절반쯤 이길 수 있게 둡니다.
computer-levels = 컴퓨터
two-people = 2인 대국
two-people-hint = 한 화면에서 친구와 둡니다.
you-open = 새 대국, 내가 먼저
it-opens = 새 대국, 컴퓨터가 먼저
takes-black = 이어 두기, 컴퓨터가 흑
takes-white = 이어 두기, 컴퓨터가 백
think-time = 명인의 한 수당 생각 시간
seconds = { $seconds }초

## Review and puzzles

proved = 확정
estimate = 추정
reviewing = 복기 중… { $percent }%
stop = 중지
stopped = 복기를 중지했습니다.
graph = 수순별 승률(사람끼리 둘 때 기준)
chance = { $number }수까지 둔 국면에서 흑의 승률은 약 { $percent }%입니다.
decided = { $number }수까지 둔 국면은 { $color } 필승입니다.
has-won = { $number }수 만에 { $color }이 이겼습니다.
chance-at-start = 시작 국면에서 흑의 승률은 약 { $percent }%입니다.
try-again-from-here = 여기서 다시 둬 보기
trying-again = { $color }을 잡고 컴퓨터와 둡니다. 원래 대국은 그대로 있습니다.
yours = 내가 놓친 승리
puzzles = 묘수풀이
next-puzzle = 다음 문제
win-in = { $count }수 만에 이기기
solved = 정답!
puzzle = { $number }번 문제

## Refusals: clauses that end a sentence

refusal-empty = 파일이 비어 있습니다
refusal-too-large = 파일이 너무 큽니다(최대 { $limit }MB)
refusal-too-many-moves = 파일의 수순이 너무 깁니다(최대 { $limit }수)
refusal-foreign = 오목 저장 파일도, 지원하는 형식의 기보도 아닙니다
refusal-other-game = 다른 게임의 기보입니다(GM[{ $number }])
refusal-backup = 백업 파일이므로 웹 페이지에서 복원한 뒤 대국을 내보내세요
refusal-cut-off = 파일이 중간에 잘렸습니다
refusal-syntax = 파일의 { $line }번째 줄이 손상되었습니다
refusal-newer = 더 새로운 버전에서 만든 파일입니다(형식 { $version })
refusal-field = ‘{ $field }’ 항목이 없거나 올바르지 않습니다
refusal-size = 판 크기는 9줄에서 20줄 사이여야 합니다
refusal-not-square = 판은 정사각형이어야 하는데 가로 { $points }줄, 세로 { $rows }줄 크기입니다
refusal-no-games = 데이터베이스에 기보가 없습니다
refusal-bare-link = 링크에 수순이 없고 링크에 접속하지도 않으니, 해당 사이트에서 기보를 내려받으세요
refusal-scattered-moves = 좌표 사이에 다른 말이 섞여 순서가 불분명하니, h8 i9 j10처럼 수순만 이어서 적어 주세요
refusal-compressed = 압축 파일이므로 먼저 압축을 푸세요
refusal-rule = 규칙은 freestyle, standard, renju 중 하나여야 합니다
refusal-node-field = 파일의 { $number }수째에 ‘{ $field }’ 항목이 없거나 올바르지 않습니다
refusal-node-play = 파일의 { $number }수째가 H8 같은 좌표가 아닙니다
refusal-occupied = { $number }수째({ $move })는 이미 돌이 있는 자리입니다
refusal-off-board = { $number }수째({ $move })는 판을 벗어난 자리입니다
refusal-after-end = { $number }수째({ $move })는 대국이 끝난 뒤의 수입니다
refusal-setup-off-board = { $point }에 미리 놓인 돌이 판을 벗어났습니다
refusal-setup-doubled = { $point }에 미리 놓인 돌이 두 개입니다
refusal-setup-far-off = 미리 놓인 돌이 판을 벗어났습니다
refusal-too-many-games = 파일에 기보가 너무 많습니다(최대 { $limit }개)
refusal-no-such-game = 파일에 기보가 { $count }개뿐입니다
refusal-link-damaged = 링크가 손상되었거나 잘렸습니다
refusal-link-newer = 더 새로운 버전에서 만든 링크입니다
refusal-both-win = 흑백 모두 오목이 완성되어 있습니다

## Warnings about files

warning-freestyle = 규칙이 적혀 있지 않아 자유룰로 읽었습니다.
warning-standard = 규칙이 적혀 있지 않고 장목 뒤에도 대국이 이어져 표준룰(정확히 다섯 개)로 읽었습니다.
warning-rule-unknown = ‘{ $rule }’ 규칙은 지원하지 않습니다.
warning-size = 판 크기가 적혀 있지 않아 { $size }×{ $size } 판으로 읽었습니다.
warning-turn = 누구 차례인지 적혀 있지 않아 { $color } 차례로 읽었습니다.
warning-move = { $number }수째({ $move })
warning-variation-move = 변화도의 { $number }수째({ $move })
warning-pass = 패스
warning-occupied = 이미 돌이 있는 자리여서
warning-off-board = 판을 벗어난 자리여서
warning-after-end = 대국이 끝난 뒤의 수여서
warning-out-of-turn = 차례에 맞지 않아
warning-unreadable = H8 같은 좌표가 아니어서
warning-cut =
    { $count ->
        [0] { $move }는 { $cause } 제외했습니다.
        [1] { $move }는 { $cause } 다음 수와 함께 제외했습니다.
       *[other] { $move }는 { $cause } 그 뒤의 { $count }개 수와 함께 제외했습니다.
    }
warning-setup = { $number }수째 앞에서 돌이 추가되거나 제거되어 거기까지만 읽었습니다.
warning-variation-setup = 한 변화도가 { $number }수째 앞에서 돌을 다르게 배치해 거기까지만 읽었습니다.
warning-more-cuts = 그 밖에 변화도 { $count }개도 둘 수 없는 수에서 끊었습니다.
warning-win-ignored = 파일에는 { $color }이 이겼다고 되어 있지만 수순으로 확인되지 않아 결과는 제외했습니다.
warning-draw-ignored = 파일에는 무승부로 되어 있지만 수순과 맞지 않아 결과는 제외했습니다.
warning-skipped = 기보가 아닌 내용은 건너뛰었습니다. 처음 나온 곳은 { $line }번째 줄입니다.
warning-lines-joined = 여러 줄의 수순을 한 대국으로 읽었습니다.
warning-cut-off = 파일이 중간에 끊겨 빠진 수가 있을 수 있습니다.
warning-trailing-bytes = 라이브러리의 마지막 수 뒤에 있는 { $count }바이트는 제외했습니다.
warning-encoding = 문자 인코딩을 추정해 읽었으므로 이름과 해설이 깨질 수 있습니다.
warning-marks = 판 위의 기호는 제외했습니다.
warning-black-sign = 그림에서 { $sign } 기호를 흑으로 읽었습니다.
warning-no-reason = 이 형식에는 승자만 저장되고, 기권승인지 시간승인지는 저장되지 않습니다.
warning-no-rule = 이 형식에는 규칙이 저장되지 않습니다. 파일을 열 때 다시 선택하세요.
warning-no-names = 이 형식에는 대국자 이름을 저장할 수 없습니다.
warning-no-comments = 이 형식에는 해설을 저장할 수 없습니다.
warning-undated = 날짜와 대회명이 비어 있습니다. 넣으려면 첫 수 앞의 해설 첫 줄에 ‘2026.05.31 14:00 서울 · 시장배’처럼 적으세요.
warning-no-labels = 이 형식에는 판 위의 표시를 저장할 수 없습니다.
warning-no-variations = 이 형식에는 수순이 하나만 저장되므로 변화도와 무른 수는 제외했습니다.
warning-no-undone = 무른 수는 제외했습니다.
warning-no-head = 이 형식에는 어디까지 두었는지 표시할 수 없어 주 수순이 그 뒤로도 이어집니다.
warning-no-ending = 이 형식에는 기권, 시간패, 합의 무승부를 저장할 수 없습니다.
warning-colors-swapped = 이 형식에서는 항상 흑이 먼저 두므로 흑백을 바꿨습니다.
refusal-cannot-set-up = 이 형식에는 미리 놓인 돌을 저장할 수 없으니 SGF나 JSON을 사용하세요
refusal-cannot-swap = 이 형식에는 백이 먼저 둔 렌주룰 대국을 저장할 수 없습니다
refusal-cannot-size = 이 형식은 15×15 판만 지원하니 SGF나 JSON을 사용하세요
refusal-cannot-pass = 이 형식에는 { $number }수째의 패스를 저장할 수 없으니 SGF나 JSON을 사용하세요
refusal-cannot-length = 이 형식에는 { $limit }수까지만 저장할 수 있으니 SGF나 JSON을 사용하세요
refusal-cannot = 이 형식에는 대국 전체를 저장할 수 없습니다

## Lists of games

history-players = { $black } – { $white }
history-won = { $name } 승
history-won-by-resignation = { $name } 기권승
history-won-on-time = { $name } 시간승
history-unfinished = 미완료
history-live = { $result } · 온라인
nameless-you = 나
nameless-friend = 친구
history-moves = { $result } · { $count }수
history-file-moves = { $count }수

## Backups

backup-damaged = 백업이 { $line }번째 줄에서 손상되었거나 잘렸습니다
backup-newer = 더 새로운 버전에서 만든 백업입니다
backup-restored = 백업을 복원했습니다. 추가한 대국: { $added }판. 이미 있던 대국: { $had }판.
backup-updated = 백업 내용으로 갱신한 대국: { $count }판.
backup-learned = 추가한 학습 기록: { $count }개.
backup-unreadable = 읽지 못한 대국: { $count }판. 파일에는 그대로 남아 있습니다.
backup-stopped = 복원이 중단되었습니다. 나머지를 가져오려면 다시 복원하세요.
backup-settings-kept = 여기서 바꾼 설정은 유지됩니다.
backup-too-large = 백업이 { $count }MB보다 큽니다
backup-lacks-archive = 이 백업에는 오래된 대국이 빠져 있습니다. 새로고침한 뒤 다시 백업하세요.
backup-lacks-damaged = 이 백업에는 읽지 못한 대국 { $count }판이 빠져 있습니다.
backup-lacks-largest = 용량이 가장 큰 기보 { $count }개는 이 백업에 담지 못했습니다. 대국 기록에서 따로 내보내세요.

## The coach's findings

coach-does = { $point }: { $reason }입니다.
coach-makes-five = 오목을 완성하는 수
coach-wins-in = { $length }에 이기는 필승수
coach-moves = { $count }수
coach-moves-or-fewer = { $count }수 이내
coach-blocks-four = 4목을 막는 수
coach-blocks-one-four = 오목이 되는 자리를 하나 막지만 다른 자리가 남는 수
coach-blocks-three = 열린 3을 막는 수
coach-makes-four = 4목을 만들어 응수를 강요하는 수
coach-makes-three = 열린 3을 만드는 수
coach-breaks-attack = 상대의 필승 공격을 방해하는 수
coach-builds = 오목이 될 여지가 있는 줄에 돌을 잇는 수
coach-hinders = 상대의 줄을 끊는 수
coach-opens = 사방으로 뻗어 갈 수 있는 수
coach-quiet = 차분한 수
coach-hint-doomed = 그래도 패배를 피하기는 어려워 보입니다.
coach-over = 대국이 끝났습니다.
coach-no-move = 빈자리가 모두 금수여서 흑은 패스해야 합니다.
coach-depth = 깊이 { $depth }
no-threat = { $color }이 노리는 필승 수순은 찾지 못했습니다.
threatens = { $color }이 { $point }부터 시작해 { $length }에 이기는 수순을 노리고 있습니다.
replies-hold = 연속 공격을 막아 내는 자리(공격이 아닌 수에는 질 수도 있음): { $points }.
replies-may-hold = 상대의 필승 수순이 발견되지 않은 자리: { $points }.
so-many-points = { $count }곳
no-defence = 어디에 두어도 막을 수 없습니다.
replies-left = 아직 살펴볼 응수: { $count }개.
most-even = 가장 균형 잡힌 수({ $round }/{ $rounds }회차)
coach-chances = { $point }: { $color } 승률 { $percent }%
coach-seems-to-win = { $point }: 승리 예상
coach-seems-to-lose = { $point }: 패배 예상
coach-was-forbidden = 이 수는 { $foul } 금수여서 바로 집니다.
coach-no-moves = 아직 둔 수가 없어 복기할 수 없습니다.
coach-blocks-one-three = 열린 3을 하나 막지만 다른 하나가 남는 수
coach-makes-two-ways = 오목이 되는 자리를 두 곳 만드는 수
coach-makes-double-three = 삼삼을 만드는 수
coach-open-four = 열린 4
coach-four-three = 사삼
coach-trap = 막을 곳이 금수뿐인 4목
coach-key-move = 급소는 { $point }입니다. 여기에 두면 { $shape }입니다.
coach-makes-trap = { $point } 자리가 { $foul } 금수라 흑이 막지 못하는 4목을 만드는 수
coach-it-makes = 이 수를 두면 { $shape }입니다.
coach-trapped = 백이 { $point }에 두면 오목인데, 흑은 그 자리가 { $foul } 금수라 막을 수 없습니다.

## Command line

cli-not-found = 그런 파일이나 폴더가 없습니다
cli-denied = 권한이 없습니다
cli-folder = 파일이 아니라 폴더입니다
cli-disk-full = 디스크가 가득 찼습니다
cli-extension = 파일 이름이 .json, .sgf, .psq, .lib, .pos, .txt, .c5, .svg 중 하나로 끝나거나, --format 옵션으로 그중 하나를 지정해야 합니다
cli-first-of = 파일의 기보 { $count }개 중 첫 번째입니다. 다른 기보는 --game 옵션으로 고르세요.
cli-player = { $symbol } { $color }: { $name }
cli-moves = 수순({ $count }수): { $moves }
cli-forbidden = 흑의 금수: { $points }
cli-five = { $winner } 승리: 오목 완성
cli-overline = 백 승리: 흑 장목 금수
cli-double-four = 백 승리: 흑 사사 금수
cli-double-three = 백 승리: 흑 삼삼 금수
cli-resigned = { $winner } 승리: { $loser } 기권
cli-time = { $winner } 승리: { $loser } 시간 초과
cli-full = 무승부: 판이 가득 참
cli-passes = 무승부: 양쪽 모두 패스
cli-over = 대국이 끝났습니다
cli-wins-by-force = { $color } { $count }수 이내 필승: { $moves }
cli-no-fours = { $color }은 연속 4(VCF)로 이기는 수순이 없습니다
cli-no-threats = { $color }은 연속 공격(VCT)으로 이기는 수순이 없습니다
cli-unknown = 시간 안에 { $color }의 필승 수순을 찾지 못했습니다. --time 옵션으로 시간을 늘릴 수 있습니다
cli-agreed = 합의 무승부

## Live play

title-your-turn = 내 차례 · 오목
your-turn-against = { $name } 님과의 대국에서 둘 차례입니다
game-is-over = { $name } 님과의 대국이 끝났습니다
invitation-link = 초대 링크
invite-hint = 이 링크를 보내세요. 친구가 들어오면 대국이 시작됩니다.
local-only = 이 링크는 이 컴퓨터에서만 열립니다. 동료도 접속하게 하려면 ./run office 또는 gobang-server --listen 0.0.0.0:8080 명령으로 실행하세요.
needs-server = 온라인 대국에는 오목 서버가 필요한데, 이 사이트에는 서버가 없습니다.
play-by-link = 링크로 두기
play-by-link-hint = 첫 수를 둔 뒤 ‘대국’ 메뉴에서 ‘수 보내기’를 누르세요.
server-unreachable = 서버에 연결할 수 없습니다. 네트워크를 확인하세요.
connecting = 연결 중…
awaiting-server = 서버 응답 대기 중
your-name = 내 이름
optional = 선택 사항
you-play = 내 돌
you-have = 내 돌은 { $color }입니다.
you-open-swap2 = 내가 처음 세 수를 놓습니다.
you-answer-swap2 = 세 수가 놓이면 내가 흑백을 고릅니다.
invites-you = { $name } 님이 대국에 초대했습니다.
you-are-invited = 대국에 초대받았습니다.
untimed = 시간제한 없음
join = 참가
watch = 관전
continue-here = 여기서 계속
not-joined-yet = 친구를 기다리는 중
awaiting-friend = 친구가 들어오면 대국이 시작됩니다.
invitation-open = 초대 수락 대기 중
show-invitation = 초대 보기
has-joined = { $name } 님이 들어왔습니다.
is-here = { $name } 님 접속 중
is-away = { $name } 님 자리 비움
watchers = { $count }명 관전 중
you-are-watching = 온라인 대국
watching = 이 대국을 관전하고 있습니다.
keep-watching = 계속 관전
opponents-turn = 상대가 둘 차례입니다.
no-variations-live = 변화도는 대국이 끝난 뒤에 놓아 볼 수 있습니다.
asks-undo = { $name } 님이 무르기를 요청했습니다.
you-offer-draw = 무승부를 제안했습니다.
you-ask-undo = 무르기를 요청했습니다.
request-declined = 상대가 거절했습니다.
wants-next-game = { $name } 님 다음 대국 준비 완료
awaiting-next-game = { $name } 님을 기다리는 중
awaiting-opponent = 기다리는 중…
void = 대국 무효
void-hint = 양쪽이 한 수씩 두기 전에 끝남
good-move = 좋은 수네요
again = 한 판 더
one-moment = 잠시만요
reacts = { $name }: { $words }
show-reactions = 반응 표시
notify-me = 내 차례 알림
watch-link = 관전 링크
watch-hint = 이 링크가 있으면 누구나 관전할 수 있습니다.
seat-link = 내 자리 링크
other-device-hint = 다른 기기에서 열거나 다른 브라우저에 붙여 넣으세요. 링크를 연 쪽으로 자리가 넘어가니 남에게 알려 주지 마세요.
back-to-table = 온라인 대국으로 돌아가기
leave-table = 대국방 나가기
leave-hint = 자리는 ‘내 온라인 대국’에 남습니다. 시간은 계속 흐릅니다.
no-live-games = 아직 없습니다. 친구를 초대해 시작해 보세요.
against = 상대: { $name }
offline = 연결이 끊겼습니다. 다시 연결하는 중…
offline-with-move = 연결이 끊겼습니다. 둔 수는 다시 연결되면 전송됩니다.
offline-with-request = 연결이 끊겼습니다. 선택한 내용은 다시 연결되면 전송됩니다.
server-stalled = 지금은 서버가 수를 저장하지 못합니다. 복구되면 대국이 자동으로 이어집니다.
server-busy = 서버가 혼잡합니다. 다시 시도하는 중…
server-older = 서버가 이 페이지보다 오래된 버전입니다. 서버 관리자에게 업그레이드를 요청하세요.
server-misunderstood = 페이지와 서버가 서로 맞지 않습니다. 페이지를 새로고침하세요.
no-table = 이 온라인 대국은 더 이상 서버에 없습니다.
table-full = 이 대국방에서는 더 둘 수 없습니다. 새 방으로 친구를 초대하세요.
seat-moved = 자리가 다른 기기로 옮겨졌습니다. 여기서는 관전만 할 수 있습니다.
seat-taken = 이미 사용된 링크입니다.
terms-changed = 대국 조건이 방금 바뀌었습니다. 확인한 뒤 다시 참가하세요.
joined-already = 변경하기 전에 친구가 먼저 들어왔습니다.
asked-already = 이미 요청했습니다. 다음 수까지 기다려 주세요.
move-taken-back = 착수가 처리되지 않았습니다.
game-moved-on = 그사이 대국 상황이 바뀌었습니다.
cancel-invitation = 초대 취소
invitation-cancelled = 취소된 초대입니다.
link-closed = 온라인 대국에 참가하지 않았습니다.
open-link-again = 다시 보기
left-waiting = { $name } 님과의 대국은 ‘내 온라인 대국’에 남아 있습니다. 시간은 계속 흐릅니다.
no-coach-live = 대국이 끝날 때까지 힌트와 분석을 쓸 수 없습니다.
opponent-takes = { $name } 님이 { $color }을 잡았습니다.
table-over = 대국 종료
table-their-turn = 상대 차례
table-gone = 서버에서 삭제됨
table-moved = 다른 기기로 옮김
remove-from-list = 목록에서 삭제

## The club

rename-in-club = 여기서는 클럽에서 쓰는 이름이 표시됩니다. 이름은 클럽에서 바꾸세요.
new-club = 새 클럽
whole-ladder = 전체 랭킹
invite-colleagues = 동료 초대
your-page = 내 프로필
notify-challenges = 대국 신청 알림
club-name = 클럽 이름
start-club = 클럽 만들기
start-club-hint = 동료들과 함께 쓰는 대기실, 랭킹, 대회입니다. 계정 없이 링크로 가입합니다.
club-needs-server = 클럽에는 오목 서버가 필요한데, 이 사이트에는 서버가 없습니다. 한 화면 대회는 서버 없이도 열 수 있습니다.
your-clubs = 내 클럽
club-link = 클럽 링크
club-link-hint = 한 번만 공유해 두세요. 링크가 있으면 누구나 가입할 수 있습니다.
join-club = 클럽 가입
club-invites = ‘{ $club }’에 초대받았습니다.
club-pass-for = ‘{ $club }’의 { $name } 님으로 접속하는 링크입니다.
club-not-kept = 지금은 브라우저에 아무것도 저장할 수 없어 클럽 회원 정보를 보관하지 못했습니다.
club-server-busy = 서버가 혼잡합니다. 잠시 후 다시 시도하세요.
club-unavailable = 지금은 서버가 데이터베이스에 연결하지 못합니다. 잠시 후 다시 시도하세요.
club-link-bad = 더 이상 쓸 수 없는 링크입니다. 새 링크를 요청하세요.
club-full = 클럽의 한도에 도달해 더 추가할 수 없습니다.
club-moved-on = 그사이 내용이 바뀌었습니다. 다시 확인하세요.
club-lost = 이 기기가 더 이상 ‘{ $club }’의 회원이 아니거나 클럽이 삭제되었습니다.
not-member = 이 기기에서는 이 클럽의 회원이 아닙니다.
not-organiser = 운영자만 할 수 있습니다.
no-name = 이름을 먼저 입력하세요.
name-taken = 다른 회원과 구별되지 않는 이름입니다. 다른 이름을 쓰세요. 본인의 이름이라면 운영자가 회원 정보를 복구해 줄 수 있습니다.
last-organiser = 클럽에는 운영자가 있어야 합니다. 먼저 다른 회원을 운영자로 지정하거나 클럽을 삭제하세요.
needs-clock = 클럽 대국에는 제한 시간이 있어야 합니다.
member-away = 지금 접속해 있지 않은 회원입니다.
member-playing = 둘 중 한 사람이 대국 중입니다.
not-finished = 빈 판에서 시작해 끝까지 둔 대국만 등록할 수 있습니다.
reported-already = 이미 등록된 대국입니다.
too-early = 상대의 입장 시간이 아직 남았습니다.
too-few-entrants = 대회에는 참가자가 { $count }명 이상 필요합니다.
too-many-entrants = 대회에는 최대 { $count }명까지 참가할 수 있습니다.
too-late = 이 대회는 참가 신청이 마감되었습니다.
who-is-here = 접속 중
nobody-else = 아직 접속한 다른 회원이 없습니다.
that-is-you = 나
is-playing = 대국 중
wants-game = 상대 찾는 중
challenge = 대국 신청
challenge-member = { $name } 님에게 대국 신청
anyone-for-game = 한 판 두실 분?
friendly-switch = 친선전(레이팅 미반영)
rated = 랭킹전
friendly = 친선전
stays-on = 연승전
stays-on-hint = 한 대국방에서 차례로 둡니다. 이긴 사람은 남고, 진 사람은 맨 뒤로 갑니다.
join-queue = 줄 서기
leave-queue = 대기 취소
running-games = 진행 중인 대국
watch-game = 관전: { $one } – { $other }
report-game = 한 화면 대국 등록
report-hint = 상대가 확인하면 지금 판에 놓인 대국이 전적에 반영됩니다.
report-none = 이 화면에서 회원과 한 판 두세요. 대국이 끝나면 여기로 돌아와 등록하면 됩니다.
report = 등록
opponent = 상대
you-had = 내 돌
counts-as = 대국 종류
challenges-you = { $name } 님이 대국을 신청했습니다.
asks-anyone = { $name }: 한 판 두실 분?
ready-to-play = { $name } 님이 대국 준비를 마쳤습니다.
awaiting-answer = { $name } 님을 기다리는 중…
awaiting-anyone = 상대를 기다리는 중…
has-declined = { $name } 님이 거절했습니다.
claim-no-show = 몰수승 처리
skip-no-show = 건너뛰기
you-are-up = 다음 상대는 { $name } 님입니다.
play-now = 대국 시작
play-member = { $name } 님과 대국
game-has-begun = { $name } 님과의 대국이 시작되었습니다.
go-to-game = 대국으로 이동
reports-own-win = { $name } 님이 나에게 이긴 대국을 등록했습니다.
reports-own-loss = { $name } 님이 나에게 진 대국을 등록했습니다.
reports-draw = { $name } 님이 나와 비긴 대국을 등록했습니다.
awaiting-confirmation = { $name } 님의 대국 확인을 기다리고 있습니다.
confirm = 확인
reject = 거부
not-now = 나중에
title-challenge = 대국 신청 · 오목
back-to-club = 클럽으로 돌아가기
ladder = 랭킹
ladder-empty = 첫 랭킹전이 끝나면 순위가 생깁니다.
provisional-hint = ?가 붙은 레이팅은 대국 수가 아직 적은 임시 레이팅입니다.
rank = 순위
rating = 레이팅
rating-graph = 레이팅 변화: { $first }에서 { $last }까지
unrated = 레이팅 없음
members = 회원
all-members = 전체 회원
former-members = 탈퇴한 회원
organiser = 운영자
member-games = 대국
no-member-games = 아직 대국이 없습니다.
won-against = { $name } 님에게 승리
lost-against = { $name } 님에게 패배
drew-against = { $name } 님과 무승부
newer = 최근 대국
older = 지난 대국
void-game = 무효 처리
count-again = 다시 반영
voided = 무효
rename = 이름 변경
add-device = 기기 추가
device-link = 내 접속 링크
device-hint = 일주일 안에 다른 기기에서 여세요. 한 번만 쓸 수 있습니다. 남에게 알려 주지 마세요.
give-back = 회원 정보 복구
give-back-link = 이 회원의 접속 링크
give-back-hint = 해당 회원에게만 보내세요. 일주일 안에 한 번만 쓸 수 있고, 쓰면 그 회원의 다른 기기는 로그아웃됩니다.
make-organiser = 운영자로 지정
end-organiser = 운영자 해제
remove-member = 클럽에서 내보내기
remove-hint = 전적은 남습니다. 다시 들어오지 못하게 하려면 클럽 링크도 교체하세요.
leave-club = 클럽 탈퇴
leave-club-hint = 전적은 남고, 진행 중인 대국은 기권 처리됩니다. 회원 정보는 운영자만 복구할 수 있습니다.
club-settings = 클럽 설정
save = 저장
saved = 저장했습니다.
replace-link = 링크 교체
replace-link-hint = 이전 링크는 쓸 수 없게 됩니다. 기존 회원은 유지됩니다.
export-results = 결과 내보내기(CSV)
export-games = 기보 내보내기(SGF)
delete-club = 클럽 삭제
delete-club-hint = 회원, 랭킹, 대국, 대회가 모두에게서 영구히 삭제됩니다.
column-date = 날짜
column-winner = 승자
column-kind = 종류
column-moves = 수순 길이

## Tournaments

tournament = 대회
tournaments = 대회
no-tournaments = 아직 없습니다. 운영자가 대회를 열 수 있습니다.
new-tournament = 새 대회
local-tournaments = 한 화면 대회
local-tournaments-hint = 명단만 있으면 열 수 있습니다. 대회는 이 브라우저와 백업에 저장됩니다.
tournament-name = 대회 이름
default-tournament-name = 점심시간배
entrant-names = 참가자(한 줄에 한 명씩, 강한 순서대로)
entrant-twice = { $name } 님이 명단에 두 번 있습니다.
tournament-format = 대회 방식
round-robin = 풀리그
knockout = 토너먼트
swiss = 스위스 리그
round-robin-hint = 모두가 서로 한 번씩 대국
knockout-hint = 지면 탈락, 비기면 재대국
swiss-hint = 승점이 비슷한 사람끼리 몇 라운드만 대국
swiss-rounds = 라운드 수
automatic = 자동
pace = 일정
pace-ready = 준비되는 대로
pace-days = { $count ->
    [7] 1주 동안
    [14] 2주 동안
   *[other] { $count }일 동안
}
open-entries = 참가자 모집
entrant-count = 참가자 { $count }명
round-number = { $number }라운드
round-of = { $number }/{ $count }라운드
final = 결승
semi-finals = 준결승
tournament-over = 종료
enter-tournament = 참가 신청
withdraw-self = 참가 취소
withdraw-player = 참가자 제외
withdraw-hint = 아직 두지 않은 대국은 패배로, 진행 중인 대국은 기권으로 처리됩니다.
withdraw-now = 출전 취소
withdrawn = 중도 포기
add-player = 참가자 추가
add = 추가
start-tournament = 대회 시작
awaiting-start = 모두 신청하면 운영자가 대회를 시작합니다.
no-entrants = 아직 신청한 사람이 없습니다.
delete-tournament = 대회 삭제
delete-tournament-hint = 성적표가 영구히 삭제됩니다. 대국 기록은 남습니다.
tournament-not-saved = 브라우저 저장 공간이 가득 찼거나 차단되어 저장하지 못했습니다.
manage = 관리
your-games = 내 대국
you-open-game = 내가 선공
they-open-game = 상대가 선공
due-by = { $date }까지
bye = 부전승
has-bye = 부전승: { $names }
takes-entries = ‘{ $name }’ 참가 신청을 받고 있습니다.
choose-person = 선택…
member-name = 이름
replay-count = { $count }번째 재대국
result-of = { $one } – { $other } 대국 결과
result-open = 대국 전
result-won = { $name } 승
result-forfeit = { $name } 몰수승
result-absent = 양쪽 불참
first-named-opens = 이름이 앞에 있는 사람이 먼저 둡니다.
cross-table = 성적표
bracket = 대진표
points = 승점
buchholz = 부흐홀츠
sonneborn-berger = SB
tie-breaks-round-robin = 동점이면 승자승, 존네보른-베르거(SB: 이긴 상대의 승점과 비긴 상대의 승점 절반을 더한 값), 승수 순으로 가립니다. +와 −는 몰수승과 몰수패입니다.
tie-breaks-swiss = 동점이면 부흐홀츠(상대들의 승점 합), 존네보른-베르거(SB: 이긴 상대의 승점과 비긴 상대의 승점 절반을 더한 값), 승수 순으로 가립니다. 부전승은 1점입니다. 작은 숫자는 상대의 행 번호이고, +와 −는 몰수승과 몰수패입니다.
big-screen = 큰 화면
podium = 입상자: { $names }
save-picture = 이미지 저장
manage-members-hint = 회원의 이름 변경, 내보내기, 회원 정보 복구, 운영자 지정은 그 회원의 프로필에서 할 수 있습니다.
earlier-round = 이전 라운드
later-round = 다음 라운드
round-short = { $number }R
local-pairings-hint = 이름이 앞에 있는 사람이 먼저 둡니다. 여기서 두면 결과가 자동으로 입력되고, 다른 판에서 둔 결과는 직접 입력할 수 있습니다.
play-pair = 대국 시작: { $one } – { $other }
resume-pair = 이어 두기: { $one } – { $other }
set-result = 결과
has-ended = ‘{ $name }’의 모든 대국이 끝났습니다.
see-podium = 입상자 보기
game-is-off = { $name } 님과의 대국은 두지 않고 결과가 정해졌습니다. 대회 성적표에서 확인하세요.
queue-wait = 1분 안에 입장
tournament-wait = 5분 안에 입장하지 않으면 몰수패
back-to-tournament = 대회로 돌아가기
choose-opponent = 상대를 먼저 고르세요.
column-round = 라운드
column-first = 선공
column-second = 후공
game-overruled = 운영자가 이 대국을 종료했습니다. 레이팅에는 반영되지 않으며, 판정은 대회 성적표에서 볼 수 있습니다.
out-of-queue = 대기 줄에서 빠졌습니다. 클럽에서 다시 줄을 설 수 있습니다.
taken-for-title = 명단의 제목으로 보고 제외했습니다: { $lines }
play-at-screen = 이 화면에서 두기

## Review

review-you = 나
review-you-first = 나
review-played = { $number }수째: { $who }의 착수는 { $point }입니다.
review-passed = { $number }수째: { $who }의 선택은 패스입니다.
review-missed-five = { $who }에게 바로 오목을 완성할 기회가 있었습니다.
review-left-four = { $who }의 4목을 막지 않은 수입니다.
review-trapped = { $who }에게 4목이 있었는데, 막을 곳이 금수뿐이었습니다.
review-left-three = { $who }의 열린 3을 막지 않은 수입니다.
review-left-one-three = 이 수 뒤에도 { $who }의 열린 3이 남아 있었습니다.
review-missed-win = { $who }에게 필승 수순({ $length })이 있었는데 놓쳤습니다.
review-idle-four = 이 4목은 { $who }의 응수를 강요했을 뿐, 패착이 되었습니다.
review-wrong-block = 열린 3은 막았지만, 이렇게 막아서는 버틸 수 없었습니다.
review-threatened = { $who }에게 필승 공격이 준비되어 있었는데, 이 수로는 막지 못했습니다.
review-allowed = 이 수로 { $who }에게 필승 수순이 생겼습니다.
review-weak = 엔진은 이 수를 실수로 봅니다.
review-five-at = 그 자리는 { $point }입니다.
review-win-at = { $point }에 두었다면 필승이었습니다.
review-held = { $point }에 두었다면 버틸 수 있었습니다. { $reason }입니다.
review-just-held = { $point }에 두었다면 버틸 수 있었습니다.
review-just-resisted = { $point }에 두는 편이 더 끈질겼습니다.
review-resisted = { $point }에 두는 편이 더 끈질겼습니다. { $reason }입니다.
review-preferred = 엔진의 추천은 { $point }입니다. { $reason }입니다.
review-block-at = { $point }에 두어 막았다면 대국이 이어졌을 것입니다.
review-lost-already = 이때는 어디에 두어도 패배를 피할 수 없었습니다.
review-then-five = 이제 { $who }에게는 { $point }에서 오목을 완성하는 수가 있습니다.
review-then-wins = 이제 { $who }에게는 필승 수순({ $length })이 있습니다.
review-good = 좋습니다. { $reason }입니다.
review-block-in-vain = { $point }에 두면 막을 수는 있었지만, 이미 진 국면이었습니다.
review-other-block = 같은 열린 3을 더 좋은 자리에서 막는 수
review-weak-block = 열린 3은 막았지만, 엔진은 이쪽이 더 힘든 길이라고 봅니다.
review-then-fork = 이제 { $who }에게는 이기는 수가 있습니다. { $point }에 두면 { $shape }입니다.
review-then-long-win = 이제 { $who }에게는 길기는 해도 필승 수순이 있습니다.
review-good-fork = 좋습니다. 승부를 결정짓는 { $shape }입니다.
review-decided-at = { $number }수째에서 승부가 갈렸습니다.
review-probably-at = { $number }수째에서 승부가 갈린 것으로 보입니다.
review-turned-at = { $number }수째에서 흐름이 바뀌었습니다.
review-no-single-move = 뚜렷한 패착 없이 조금씩 형세가 기울었습니다.
review-not-lost = 판 위의 형세로는 아직 { $who }의 패배가 아니었습니다.
review-undecided = 아직 승부를 가른 수는 없습니다.
review-ask = 더 좋은 수가 보이나요? 판에 둬 보세요.
review-found = 찾았습니다!
review-again = 다시 복기
show-answer = 정답 보기
look-closer = 자세히 보기
play-it-again = 다시 보기
lesson-that-fits = 강좌: { $chapter }
more-moments = { $count }개 더 보기
kind-missed-five = 오목 놓침
kind-ignored-four = 4목 방치
kind-ignored-three = 열린 3 방치
kind-forbidden = 금수
kind-missed-win = 승리 놓침
kind-losing = 패착
kind-weak = 완착
kind-good = 좋은 수
legend-four = 4목
legend-three = 열린 3
legend-points = 점: 이어 갈 수 있는 자리

## Lessons and puzzles: what comes of a move

judge-left-four = 그 수로는 4목을 막지 못합니다.
judge-left-three = 그 수로는 열린 3이 그대로 남습니다.
judge-makes-five = { $color }이 { $point }에 두어 오목을 완성합니다.
judge-wins = 이제 { $color } 필승입니다.
judge-reply = { $color }은 { $point }에 응수합니다. { $reason }입니다.
judge-missed-five = 바로 오목을 완성할 수 있었습니다.
judge-slower = 그렇게 두어도 이기지만 더 빠른 길이 있습니다.
judge-still-wins = 그 수로도 이기지만 더 빠른 길이 있었습니다.
judge-slipped = 그렇게 두면 필승 수순이 보이지 않습니다.
judge-off-centre = 그렇게 바깥에 두면 뻗어 갈 공간이 좁고, 중앙은 { $color }이 차지합니다.
judge-too-far = 그 자리에서는 견제가 되지 않아 { $color }이 마음껏 모양을 만듭니다.
not-quite = 아쉽네요.
go-on = 계속 두세요.
well-done = 잘했어요!
find-defence = 유일한 방어점 찾기
retry = 다시 풀기
skip = 건너뛰기
next-step = 다음 단계
step-of = { $number }/{ $total }단계
own-puzzle = 내 대국에서 나온 문제
rated-at = 난이도 { $rating }
rating-now = 내 레이팅: { $rating } ({ $gain }).
rating-about = 약 { $rating }
no-such-puzzle = 없는 문제입니다.

## The Learn page

course = 강좌
course-hint = 오목 만들기부터 렌주룰까지, 직접 두면서 한 단계씩 배웁니다.
course-done = 강좌를 모두 마쳤습니다.
steps-done = { $total }단계 중 { $done }단계 완료
chapter-progress = { $title }: { $total }단계 중 { $done }단계 완료
start-course = 강좌 시작
continue-course = 이어서 배우기
puzzle-rating = 내 레이팅: { $rating }
puzzles-solved = 푼 문제: { $count }개
to-repeat = 복습할 문제: { $count }개
theme-progress = { $title }: { $total }문제 중 { $done }문제 해결
daily = 오늘의 문제
daily-done = 오늘의 문제 ✓
daily-result = 오목 오늘의 문제, { $date }
daily-tries = { $count }번 만에 성공
daily-share = 결과 공유
daily-share-hint = 채팅방에 붙여 넣으세요. 정답은 드러나지 않습니다.
opponents = 상대
levels-beaten = 이긴 레벨: { $total }개 중 { $done }개
beaten-hint = 힌트와 핸디캡 없이 이겨야 인정됩니다.
level-beaten = { $level }, 승리함
play-partner = 맞수와 대국
partner-below = 맞수는 내 성적에 맞춰 둡니다. 지금은 { $level }보다 약합니다.
partner-at = 맞수는 내 성적에 맞춰 둡니다. 지금은 { $level } 수준입니다.
partner-between = 맞수는 내 성적에 맞춰 둡니다. 지금은 { $level }보다 강하고 { $next }보다 약합니다.
review-a-game = 대국 복기
glossary = 용어
chapter-five = 오목 만들기
chapter-fours = 4목 막기
chapter-threes = 열린 3과 닫힌 3
chapter-split = 한 칸 띈 모양
chapter-forks = 사삼과 삼삼
chapter-chains = 연속 4
chapter-defence = 방어
chapter-opening = 탄탄한 초반
chapter-renju = 렌주룰의 금수
theme-five = 오목 완성
theme-two = 2수 만에 이기기
theme-double-three = 삼삼
theme-four-three = 사삼
theme-fours = 연속 4
theme-threats = 긴 연속 공격
theme-defence = 유일한 방어점
theme-fouls = 렌주룰: 금수 피하기
theme-trap = 렌주룰: 금수 유도

## The course's steps

step-row = 돌 다섯 개를 한 줄로 이으면 이깁니다. 흑의 줄이 완성되는 자리를 누르세요.
step-diagonal = 가로, 세로, 대각선 어느 쪽이든 됩니다. 오목을 만드세요.
step-gap = 다섯 번째 돌은 가운데에 놓아도 됩니다. 오목을 만드세요.
step-race = 백도 이기기 직전이지만 지금은 내 차례입니다. 먼저 완성하세요.
step-block = 백에게 한 수만 더 두면 오목이 되는 4목이 있습니다. 막으세요.
step-block-diagonal = 대각선의 4목은 놓치기 쉽습니다. 찾아서 막으세요.
step-block-gap = 4목은 중간이 비어 있을 수도 있습니다. 막으세요.
step-block-first = 내 공격은 나중입니다. 상대의 4목부터 바로 막아야 합니다.
step-open-four = 열린 3에 한 수를 더하면 막을 수 없는 열린 4가 됩니다. 만들어서 이기세요.
step-block-three = 그래서 열린 3은 열린 4가 되기 전에 바로 막아야 합니다.
step-open-or-closed = 닫힌 3으로 만든 4목은 백이 막을 수 있습니다. 열린 3으로 이기세요.
step-which-three = 백에게 닫힌 3과 열린 3이 있습니다. 급한 쪽을 막으세요.
step-three-race = 양쪽 모두 열린 3이 있으면 둘 차례인 쪽은 막을 필요가 없습니다. 이겨 보세요.
step-split-three = 띈 3도 나란히 붙은 모양만큼 강합니다. 열린 4를 만들어 이기세요.
step-block-split = 백의 띈 3은 한 수만 더 두면 열린 4가 됩니다. 막으세요.
step-split-diagonal = 대각선에 띈 3이 숨어 있습니다. 찾아서 이기세요.
step-split-four = 돌이 세 개뿐인 것 같지만 그 줄을 더 멀리 살펴보고 막으세요.
step-double-three = 한 수로 열린 3을 두 개 만들면 백은 하나밖에 막지 못합니다. 삼삼으로 이기세요.
step-double-three-slant = 열린 2 두 개가 만나는 곳이 삼삼 자리입니다. 찾아서 이기세요.
step-four-three = 사삼을 만들면 백이 4목을 막는 동안 열린 3이 살아남습니다. 사삼으로 이기세요.
step-four-three-race = 백에게 열린 3이 있어도 4목을 만들면 선수를 지킬 수 있습니다. 사삼으로 이기세요.
step-double-four = 닫힌 3 두 개가 만나는 곳에 두면 사사가 됩니다. 사사로 이기세요.
step-take-the-crossing = 백의 열린 2 두 개가 한 곳에서 만납니다. 삼삼이 되기 전에 막으세요.
step-keep-the-move = 4목을 만들면 상대는 막을 수밖에 없습니다. 이를 이용해 사삼을 준비하세요.
step-two-fours = 한 수라도 늦추면 백이 이깁니다. 연속 4로 이기세요.
step-which-four = 4목을 만드는 두 자리 중 한쪽만 공격이 이어집니다. 연속 4로 이기세요.
step-long-chain = 연속 4를 끝까지 읽은 다음에 시작해서 이기세요.
step-which-end = 열린 3은 백의 다른 돌과 이어질 수 있는 쪽에서 막으세요.
step-which-end-again = 한쪽에서 막아야만 버틸 수 있습니다. 백이 반대쪽에 4목을 만들면 어떻게 될지 생각해 보세요.
step-gap-or-end = 띈 3은 가운데나 양 끝에서 막을 수 있습니다. 여기서는 한 곳만 통합니다.
step-before-four-three = 백은 아직 열린 3이 없지만 사삼을 노리고 있습니다. 막으세요.
step-block-and-build = 가장 좋은 방어는 막으면서 공격하는 수입니다. 버틸 수 있는 자리를 찾으세요.
step-centre = 한가운데의 돌은 사방으로 뻗어 갈 수 있습니다. 천원에 첫 수를 두세요.
step-stay-close = 백을 잡으면 바짝 붙어야 합니다. 흑돌 바로 옆에 두세요.
step-stop-the-twos = 열린 2는 열린 3이 될 수 있는데, 흑에게 여러 개가 있습니다. 지금 견제하세요.
step-three-that-leads-on = 열린 3은 다음 공격이 이어질 때만 쓰세요. 여기서는 삼삼으로 이어집니다. 이겨 보세요.
step-exactly-five = 렌주룰에서 흑은 장목을 만들면 집니다. 정확히 다섯 개를 이으세요.
step-no-double-three = 흑은 삼삼도 둘 수 없지만 사삼은 괜찮습니다. 이겨 보세요.
step-no-double-four = 사사는 흑의 세 번째 금수입니다. 다른 방법으로 이기세요.
step-white-is-free = 백은 금수가 없고 장목으로도 이깁니다. 백으로 이겨 보세요.
step-trap = 흑이 막을 곳이 금수뿐인 4목을 만들어 이기세요.
step-trap-again = 장목이 되는 자리로도 금수를 유도할 수 있습니다. 백으로 이겨 보세요.

## Terms. The forms of each have | between them, and the first is its title.

term-four = 4목
term-open-four = 열린 4
term-open-three = 열린 3
term-closed-three = 닫힌 3
term-split-three = 띈 3
term-open-two = 열린 2
term-double-three = 삼삼
term-four-three = 사삼
term-double-four = 사사
term-chain = 연속 4
term-overline = 장목
term-forbidden = 금수
means-four = 한 수만 더 두면 오목이 되는 돌 네 개입니다. 상대는 점이 찍힌 자리를 바로 막아야 합니다.
means-open-four = 양 끝이 비어 있는, 나란한 돌 네 개입니다. 한쪽밖에 막을 수 없으므로 이깁니다.
means-open-three = 점이 찍힌 자리에 한 수를 더 두면 열린 4가 되는 돌 세 개입니다. 반드시 대응해야 합니다.
means-closed-three = 한쪽 끝이 막힌 돌 세 개입니다. 4목은 만들 수 있지만 열린 4는 만들 수 없습니다.
means-split-three = 중간이 한 칸 빈 열린 3입니다. 빈자리를 채우면 열린 4가 됩니다.
means-open-two = 주위가 트인 돌 두 개입니다. 점이 찍힌 자리 같은 곳에 한 수를 더 두면 열린 3이 됩니다.
means-double-three = 한 수로 열린 3을 두 개 만드는 것으로, 상대는 하나밖에 막지 못합니다. 렌주룰에서는 흑의 금수입니다.
means-four-three = 한 수로 4목과 열린 3을 함께 만드는 것입니다. 상대가 4목을 막으면 남은 열린 3으로 이깁니다.
means-double-four = 한 수로 4목을 두 개 만드는 것으로, 상대는 하나밖에 막지 못합니다. 렌주룰에서는 흑의 금수입니다.
means-chain = 4목을 잇달아 만드는 공격(VCF)입니다. 상대는 매번 막아야 해서 다른 수를 둘 틈이 없습니다. 그림에서는 아래쪽 점이 먼저입니다.
means-overline = 여섯 개 이상 이어진 돌입니다. 자유룰에서는 승리, 표준룰에서는 무효이고, 렌주룰에서는 흑이 만들면 집니다.
means-forbidden = 렌주룰에서 흑이 두면 삼삼, 사사, 장목이 되는 자리입니다. 그곳에 두면 집니다.

## Handicaps

handicap-for = { $name }의 핸디캡 혜택: { $aid }
handicap-next = 다음 대국: { $handicap }
handicap-left = { $handicap } ({ $count }회 남음)
handicap-hint = 핸디캡으로 실력 차이를 메울 수 있습니다. 바꿀 때까지 계속 적용되며, 해당 대국은 레이팅에 반영되지 않습니다.
handicap-live-hint = 두 사람 모두 ‘다음 대국’을 누르면 그 대국부터 적용됩니다.
no-handicap = 핸디캡 없음
weaker-player = 혜택을 받을 사람
your-friend = 친구
aid-stones = 돌 { $count }개 미리 놓기
aid-time = 시간 { $count }배
aid-hints = 힌트 { $count }회
aid-undos = 무르기 { $count }회
aid-warning = 4목을 놓치면 경고
aid-fouls = 상대에게만 금수 적용
aid-stones-hint = 돌을 미리 놓고 시작합니다. 네 판에 한 판쯤 이긴다면 한 개가 알맞습니다.
aid-time-hint = 강한 쪽의 시간을 줄입니다. 제한 시간이 없었다면 약한 쪽에 6분이 주어집니다.
aid-hints-hint = 대국마다 주어지며, 그 사람만 쓸 수 있습니다.
aid-undos-hint = 대국마다 주어지며, 그 사람만 상대의 동의 없이 쓸 수 있습니다.
aid-warning-hint = 바로 지는 수를 두려고 하면 한 번 더 물어봅니다.
aid-fouls-hint = 가벼운 핸디캡입니다. 렌주룰로 두며, 누가 먼저 두든 강한 쪽이 항상 흑을 잡습니다.
suggest-handicap = { $name } 님이 세 판 내리 고전했습니다. 핸디캡을 쓰면 대등하게 겨룰 수 있습니다.
choose-handicap = 핸디캡 선택
four-warning = 주의: { $color }에게 4목이 있는데, { $point }에 두어서는 막지 못합니다.
coach-rationed = 이 핸디캡에서는 혜택을 받는 사람의 차례에 정해진 힌트만 쓸 수 있습니다.
no-undos-left = 핸디캡으로 받은 무르기를 모두 썼습니다.
propose = 제안
uses-hint = { $name } 님이 힌트를 썼습니다.
uses-undo = { $name } 님이 무르기를 썼습니다.

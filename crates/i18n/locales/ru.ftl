## General

title = Гомоку
close = Закрыть
joined-sentences = { $first } { $second }
joined-list = { $first } · { $second }

## The board

board = Доска
black = Чёрные
white = Белые
cell = { $point }, { $content }
empty-point = пусто
black-stone = чёрный камень
white-stone = белый камень
to-move = Ходят { $color }
wins = { $color } выиграли
draw = Ничья
five-in-a-row = Пять в ряд
more-than-five = Больше пяти в ряд
resigned = { $color } сдались
out-of-time = { $color } просрочили время
agreed = По соглашению
undone = Отменено.
redone = Возвращено.
board-full = Доска заполнена
both-passed = Два паса подряд
move-number = Ход { $number }
tap-again = Коснитесь ещё раз: ход { $point }
pass = Пас
played = { $color }: { $move }
took-back = Ход отменён. { $color }: { $move }
cleared = Доска очищена. «Отменить» вернёт прошлую партию.
opened = Партия открыта. Камней на доске: { $count }.

## Menus and the toolbar

menu = Меню
tools = Инструменты
game = Партия
view = Вид
share = Поделиться
settings = Настройки
rules-and-keys = Как играть
new-game = Новая партия
restart = Заново
next-game = Ещё партия
previous-game = Прошлая партия
undo = Отменить
redo = Вернуть
import = Импорт
export = Экспорт
mute = Без звука

## Notices

occupied = Пункт { $point } занят. Выберите свободный.
game-over = Партия окончена. Отмените ход или начните новую.
unsaved = Не сохранено
not-saved = Партия не сохраняется: хранилище браузера заполнено или недоступно. Экспортируйте её.
set-aside = Не удалось прочитать партию или настройку. Данные отложены без изменений.
download = Скачать
update = Обновить
update-hint = Есть новая версия. Партия сохранится.
update-blocked = Сначала закройте другие вкладки Гомоку.
records = Записи
drop-here = Перетащите файл сюда

## Failures

worker-failed = Часть функций не загрузилась. Проверьте связь и обновите страницу. Играть можно и так.
with-cause = { $message } ({ $cause })

## Club rules

freestyle = Фристайл
standard = Стандарт
renju = Рэндзю
swap2 = Swap2
overline = длинный ряд
double-four = вилка 4×4
double-three = вилка 3×3
forbidden = { $point } — фол: { $foul }. Чёрные проиграют.
forbidden-point = пусто, фол
play-anyway = Всё равно пойти
made-foul = Фол чёрных: { $foul }
six-does-not-win = По этим правилам шесть и больше в ряд не выигрывают: нужно ровно пять.

## Records

move-list = Список ходов
at-start = Начало
viewing = Ход { $number }: { $move }
looking = Просмотр
in-variation = Вариант
editing = Расстановка
working = Секунду…

## The match

player = Игрок { $number }
name-of = Имя игрока { $number }
score = Побед:{ " " }
your-turn = ваш ход
you = вы
winner = победа
no-color-yet = Без цвета
wins-by-name = { $color } выиграли: { $name }
wins-match = Матч выигран со счётом { $wins }:{ $losses }
first-to = { $count ->
    [one] До { $count } победы
   *[other] До { $count } побед
}
resign = Сдаться
offer-draw = Предложить ничью
pause = Остановить часы
paused = Часы остановлены
resume-game = Продолжить
time-is-short = Время на исходе.
back-to-game = К партии
result-stands = Это лишь просмотр: результат в силе.
take-back-result = Отменить результат

## The computer

play-computer = Игра с компьютером
change-opponent = Сменить соперника
computer-role = компьютер
thinking = Думает…
move-now = Поторопить
hold = Пауза
computers-turn = Сейчас ход компьютера.
computer-failed = Компьютер остановился или не загрузился. Можно ходить за обе стороны.
try-again = Повторить

## The coach

coach = Тренер
hint = Подсказка
review = Разбор
learn = Обучение
handicap = Фора
aided = { $result } · с подсказками
not-counted = { $result } · не в счёт
only-variation = { $result } · лишь в варианте
sparring = Новая попытка

## The history

game-unreadable = Браузер не смог прочитать сохранённые партии.
back-up = Создать копию
suggest-backup = Ваши партии есть только в этом браузере. Создайте резервную копию.
storage-short = В браузере мало места. Создайте копию и удалите часть партий из истории.

## Play by link

send-move = Отправить ход
waiting = Очередь соперника. Отправьте свой ход и откройте ответ.
play-both-sides = Играть здесь за обоих

## Live play, on the first screen

invite-friend = Пригласить друга
your-turn-live = Ваш ход
you-won = Вы выиграли
you-lost = Вы проиграли

## Levels

level-beginner = Новичок
level-casual = Любитель
level-steady = Опытный
level-skilled = Сильный
level-expert = Эксперт
level-master = Мастер
level-partner = Партнёр
level-computer = Компьютер ({ $level })

### Later: the page fetches what follows once its first screen is playable.

## Dialogs and panels

first-move = Первый ход
start = Начать
more-options = Дополнительно
plays-for-you = Играет за вас
nobody = Никто
opener = Кто начинает следующую партию
opener-other = Кто не ходил последним
opener-alternate = По очереди
opener-same = Всегда одна сторона
black-opens = Всегда начинают чёрные
black-opens-hint = За одним экраном игроки при этом меняются цветом.
on-the-board = На доске
sound = Звук
language = Язык
confirm-taps = На сенсорном экране ход в два касания
music = Музыка
effects = Эффекты
rules = Правила
help-rules = Начинают чёрные, если в окне «Новая партия» не выбрано иное. Игроки по очереди ставят по камню; на сенсорном экране коснитесь пункта дважды. Выигрывает тот, кто построит пять или больше в ряд по горизонтали, вертикали или диагонали. Если доска заполнена — ничья.
help-saving = Каждый ход сохраняется в этом браузере. Если вы очистили доску, «Отменить» вернёт партию.
keys = Клавиши
refused = Не удалось открыть: { $cause }.
not-exported = Не удалось экспортировать: { $cause }.
file-unreadable = браузер не смог прочитать файл
download-failed = Не удалось создать файл: { $cause }
open-sound-part = Открыть до этого места
change = Изменить
link-copied = Ссылка скопирована.
link-copied-line = Ссылка скопирована. В ней только эти ходы, без комментариев и вариантов.
link-opened = Это партия из ссылки. Ваша сохранена.
link-damaged = Не удалось открыть: ссылка повреждена или обрезана.
link-newer = Не удалось открыть: ссылка из более новой версии Гомоку.
place-three = { $name }: поставьте три камня (чёрный, белый, чёрный).
place-two = { $name }: добавьте два камня (белый, чёрный).
take-black = Играть чёрными
take-white = Играть белыми
add-two = Добавить два камня
choose-first = Сначала сделайте выбор в дебюте.
choose-color = { $name }: выберите цвет. Следующими ходят { $color }.
club-rules = Стандарт, рэндзю и дебюты
is-choosing = { $name } выбирает…
is-placing = { $name } ставит дебют…
warning-no-swap2 = Этот формат хранит камни дебюта, но не регламент, смены цвета и предложенные пятые ходы.
opening = Дебют
free-opening = Свободный
soosyrv = Соосырв-8
taraguchi = Тарагучи-10
yamaguchi = Ямагучи
rif = RIF
five-two = Смена, два пятых
five-n = Смена, N пятых
soosyrv-hint = Один игрок ставит любой из 26 дебютов, другой может сменить цвет. Белые делают четвёртый ход и называют число от 1 до 8. Их соперник снова может сменить цвет. Чёрные предлагают столько пятых ходов, белые оставляют один.
taraguchi-hint = Первый камень ставится в центр, следующие четыре — в центральные квадраты 3×3, 5×5, 7×7 и 9×9; после каждого соперник может сменить цвет. Вместо четвёртой смены чёрные могут предложить десять пятых ходов в любом месте доски, и белые оставят один.
yamaguchi-hint = Один игрок ставит любой из 26 дебютов и называет число. Другой может сменить цвет. После четвёртого хода чёрные предлагают столько пятых ходов, белые оставляют один.
rif-hint = Один игрок ставит любой из 26 дебютов, другой может сменить цвет. После четвёртого хода чёрные предлагают два пятых хода, белые оставляют один.
five-two-hint = Китайский регламент: один из 26 дебютов, право смены цвета и два пятых хода, из которых белые оставляют один.
five-n-hint = Китайский регламент: один из 26 дебютов и число от 2 до 5, право смены цвета и названное число пятых ходов, из которых белые оставляют один.
place-opening = { $name }: поставьте дебют (чёрный, белый, чёрный), каждый камень — в светлый квадрат.
place-within = { $count ->
    [1] { $name }: ваш ход. { $color } ставят камень в центр.
   *[other] { $name }: ваш ход. { $color } ставят камень в центральный квадрат { $count }×{ $count }.
}
place-one = { $name }: сделайте четвёртый ход. { $color } ставят камень в любой пункт.
declare = { $name }: сколько пятых ходов должны предложить чёрные?
declared = Заявлено пятых ходов: { $count }.
fifth-moves = Пятых ходов: { $count }
offer-instead = { $count ->
    [one] Предложить { $count } пятый
   *[other] Предложить { $count } пятых
}
offer-fifths = { $count ->
    [1] { $name }: предложите пятый ход за чёрных.
    [few] { $name }: предложите за чёрных { $count } пятых хода, не симметричных друг другу.
   *[other] { $name }: предложите за чёрных { $count } пятых ходов, не симметричных друг другу.
}
offer-more = { $name }: предложите ещё { $count }.
offered = Предложен ход { $point }
swap-after = Смена цвета после хода { $number }.
fifths-offered = Предложенные пятые ходы: { $points }.
pick-fifth = { $name }: выберите, какой пятый ход оставить чёрным.
too-far = { $side ->
    [1] Первый камень ставится в центр.
   *[other] Этот камень ставится в центральный квадрат { $side }×{ $side }.
}
not-offered = Выберите один из предложенных пятых ходов.
offered-already = Ход { $point } уже предложен.
same-by-symmetry = Ходы { $point } и { $twin } симметричны. Предложите другой.
you-have-at-first = Ваш начальный цвет: { $color }. Возможна смена цвета.
named-opening = { $name }, { $code }
opening-title = { $code ->
    [D1] Кансэй
    [D2] Кэйгэцу
    [D3] Сосэй
    [D4] Кагэцу
    [D5] Дзангэцу
    [D6] Угэцу
    [D7] Кинсэй
    [D8] Сёгэцу
    [D9] Кюгэцу
    [D10] Сингэцу
    [D11] Дзуйсэй
    [D12] Сангэцу
    [D13] Юсэй
    [I1] Тёсэй
    [I2] Кёгэцу
    [I3] Косэй
    [I4] Суйгэцу
    [I5] Рюсэй
    [I6] Унгэцу
    [I7] Хогэцу
    [I8] Рангэцу
    [I9] Гингэцу
    [I10] Мёдзё
    [I11] Сягэцу
    [I12] Мэйгэцу
   *[I13] Суйсэй
}
start-from-opening = Начать с дебюта
direct-openings = Вертикальные дебюты
indirect-openings = Диагональные дебюты
turn-board = Повернуть доску
mirror-board = Отразить доску
labels = Подписи и метки
labels-hint = Выберите пункт, чтобы поставить метку, и ещё раз, чтобы снять.
label-at = { $point }: метка { $label }
letters = A, B, C
own-label = Свой текст
triangle = Треугольник
square = Квадрат
circle = Круг
cross = Крестик
lines = Варианты
so-many-lines = { $count ->
    [one] { $count } линия
    [few] { $count } линии
   *[other] { $count } линий
}
go-on-thinking = Продолжить
analysis-stopped = Остановлен
show-defences = Все защиты
find-balanced = Равный ход
keep-line = Сохранить как вариант
line-kept = Вариант сохранён.
show-line = Показать
rule-out = Исключить этот ход
rule-in = Вернуть { $point }
library = База партий
explorer = Дерево ходов
library-empty = Партий пока нет. Добавьте файл с партиями, например базу RenjuNet, или доиграйте свою.
library-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
}
library-failed = Не удалось прочитать или изменить базу партий: { $cause }
games-found = { $count ->
    [0] Подходящих партий нет
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
}
games-here = { $count ->
    [0] Нет партий с этой позицией
    [one] { $count } партия с этой позицией
    [few] { $count } партии с этой позицией
   *[other] { $count } партий с этой позицией
}
explored-move = { $move }, партий: { $count }. Побед чёрных: { $black }, ничьих: { $draw }, побед белых: { $white }.
all-these-games = Все эти партии
any-position = Только с этой позицией ✕
no-result = Без результата
collection = Сборник
collection-name = Название сборника
collection-of = { $name } ({ $count })
all-collections = Все сборники
own-games = Мои партии
player-or-event = Игрок или турнир
from-date = С (2019)
to-date = По (2024-05-31)
not-a-date = Введите дату в виде 2024, 2024-05 или 2024-05-31.
game-result = Результат
any-result = Любой результат
any-rule = Любые правила
any-opening = Любой дебют
add-file = Добавить файл…
add-to-library = Добавить в базу
only-first-listed = (Показаны первые { $count }; в базе партий найдутся все.)
collecting = Партии добавляются в базу…
collected = Сборник «{ $name }» добавлен в базу. Партий: { $count }.
collected-already = Этот файл уже есть в базе под названием «{ $name }».
collected-unreadable = Пропущено партий: { $count }. Первая из них: { $cause }
collected-cut = Партий, сохранённых лишь до невозможного хода: { $count }.
collected-no-rule = Партий без указания правил, прочитанных как фристайл или стандарт: { $count }.
collection-not-kept = Браузер не сохранил сборник, ничего не добавлено: { $cause }
collection-damaged = Часть сборника «{ $name }» не читается. Удалите его и добавьте файл заново.
delete-collection = Удалить сборник «{ $name }» и его партии ({ $count })?
delete-for-good = Удалить навсегда
to-start = В начало
step-back = Ход назад
autoplay = Автопросмотр
step-forward = Ход вперёд
to-end = В конец
promote = Сделать главным
promoted = Теперь это главный вариант.
delete-variation = Удалить вариант
deleted = Вариант удалён.
undelete = Вернуть
comment = Комментарий
edit-position = Расставить позицию
erase = Стереть
black-stones = Чёрные
white-stones = Белые
both-win = Пять в ряд не может быть у обеих сторон.
paste = Вставить запись
draft-left = Расставленная позиция отложена.
resume-draft = Вернуть черновик
file-waits = Файл прочитан, но вы уже продолжили игру.
cancelled = Отменено.
restoring = Восстановление…
writing-file = Запись файла…
reading-file = Чтение файла…
imported-file = Импортированный файл
copy-link = Копировать ссылку
share-picture = Картинка
share-replay = Анимация партии
drawing-picture = Создание картинки…
as-file = Файлом
as-json = Файл Гомоку, со всеми данными
open-ended = Без лимита
no-clock = Без часов
sudden-death = По { $minutes } мин
increment = { $minutes } мин + { $seconds } с на ход
per-move = { $seconds } с на ход
table-top = Лицом к лицу
elsewhere = Это другая партия.
elsewhere-try = Это вторая попытка.
elsewhere-link = Это партия по ссылке.
elsewhere-practice = Эта партия не в счёт.
continue-match = Продолжить этот матч
changes-result = Это изменит результат оконченной партии.
change-result = Изменить результат
naming = { $old } → { $new }: кто это?
naming-opponent = { $new } уже играет за другую сторону.
naming-hint = Тот же человек сохранит счёт и все свои партии. Другой игрок начнёт с 0:0.
exchange-colors = Новая партия со сменой цвета
naming-known = Имя { $new } здесь уже встречалось. { $old } — тот же человек?
naming-correct = Исправить имя во всех партиях: { $old } → { $new }?
same-person = Тот же человек
another-player = Другой игрок
known-players = Известные игроки
players = Игроки
merge = Кого
merge-into = С кем
merge-players = Объединить игроков
merge-hint = Если человек играл под двумя именами, объедините их. Все партии перейдут ко второму имени. Отменить это нельзя.
merged = { $old } теперь { $new }.
merge-opponents = Эти двое играли друг с другом, поэтому не могут быть одним человеком.
too-few-players = Чтобы добавить игрока, введите имя на карточке. Для объединения нужны хотя бы двое.
computer-takes = Компьютер выбирает цвет: { $color }.
computer-adds = Компьютер добавляет два камня.
draw-declined = Компьютер отказывается от ничьей.
seated = Игроки сменились.
threats = Показывать угрозы
analysis = Анализ
history = История
standings = Результаты
delete = Удалить
game-deleted = Партия удалена.
recovered = Большая запись восстановлена.
undo-delete = Отменить удаление
not-restored = Не удалось восстановить: хранилище браузера заполнено или недоступно.
sent = Отправлено
sending-as = Ваш цвет: { $color }. После отправки ссылки этот экран будет ждать ответа.
finish-turn = Сначала завершите ход, потом отправьте его.
offer-declined = Соперник отказался от ничьей.
open-that-game = Открыть ту партию
copied = Скопировано.
your-move = Ваш ход. Цвет: { $color }.
link-older = Ссылка устарела: здесь партия ушла дальше и оставлена как есть.
link-changes = Ссылка меняет партию начиная с хода { $number }. Здесь партия оставлена как есть.
link-moves-for-you = В ссылке на ходу { $number } решение принято за вас. Здесь партия оставлена как есть.
accept-change = Принять изменение
copy-save = Сохранить текстом
live-game = Онлайн-партия
this-table = Этот стол
other-device = На другое устройство
your-live-games = Ваши онлайн-партии
club = Клуб и турниры
download-set-aside = Скачать нечитаемые данные
move-numbers = Номера ходов
key-arrows = Перемещаться по доске
key-enter = Поставить камень
key-menu = Перейти в меню
wood = Дерево
celadon = Селадон
contrast = Высокий контраст
back = Назад
offers-draw = { $name } предлагает ничью.
accept = Принять
decline = Отклонить
withdraw = Отозвать
rule = Правила
freestyle-hint = Выигрывают пять и больше в ряд
standard-hint = Выигрывают ровно пять; шесть — нет
renju-hint = Чёрным запрещены длинный ряд и вилки 3×3 и 4×4
swap2-hint = Один ставит три камня, другой выбирает цвет
board-size = Размер доски
mark-forbidden = Отмечать фолы в рэндзю
figure-win = Победа
figure-no-win = Не победа
figure-double-three = Вилка 3×3
figure-double-four = Вилка 4×4
figure-overline = Длинный ряд
figure-three = Три камня
help-standard = Выигрывает ряд ровно из пяти камней. Длинный ряд, из шести и больше, ничего не даёт.
help-renju = Чёрные начинают и проигрывают, сделав любой из этих трёх ходов, если только он не даёт заодно ровно пять в ряд. Тройка считается, лишь когда её можно без фола достроить до открытой четвёрки. Вилка 4×3 разрешена. У белых фолов нет, и они выигрывают рядом из пяти и более камней. Можно пасовать; два паса подряд — ничья.
help-swap2 = Дебютный регламент, который уравнивает шансы при любых правилах. Первый игрок ставит два чёрных камня и один белый. Второй выбирает цвет либо добавляет по камню каждого цвета и оставляет выбор первому.
hide-move-list = Скрыть список ходов
brush = Ставить
side-to-move = Ходят
clear = Очистить
cancel = Отмена
play-on = Играть дальше
paste-hint = Ходы вида h8 i9, SGF, psq, сохранение или ссылка
open = Открыть
more = Ещё
games-in-file = Партий в файле: { $count }
as-in-file = Как в файле
exchange-signs = Поменять цвета местами
as-sgf = SGF, с вариантами и комментариями
as-psq = psq, для Piskvork
as-lib = RenLib, с вариантами и подписями
needs-downloads = браузер блокирует скачивание, а RenLib нельзя скопировать как текст
as-contest = C5, для турнира игровых программ
as-moves = Только ходы: h8 i9 …
as-png = Диаграмма с номерами, PNG
as-svg = Диаграмма с номерами, SVG
copy-by-hand = Скопируйте эту ссылку
match = Матч
reset-score = Начать счёт с 0:0
resigns = { $name } ({ $color }) сдаётся
clock = Часы
no-games = Партий пока нет.
history-lacks-archive = Сейчас не удалось прочитать старые партии.
no-results = Здесь ещё не доиграно ни одной партии.
name = Игрок
won = Поб.
lost = Пор.
drawn = Нич.
head-to-head = Личные встречи
pair = { $one } – { $other }
restore = Восстановить
send-hint = Отправьте эту ссылку сопернику. В ответ он пришлёт свою.
qr-code = Ссылка в виде QR-кода
copy = Копировать
clocks-stowed = При игре по ссылке часы выключены.
who-resigns = Кто сдаётся?
confirm-resign = Сдать партию?
copy-save-hint = Скопируйте и сохраните этот текст. Открыть его можно командой «Вставить запись».
too-long-to-copy = Браузер блокирует скачивание, а для копирования файл слишком велик.
save-picture-hint = Чтобы сохранить картинку, нажмите на неё и удерживайте.

## Choosing an opponent

beginner = Часто не замечает угроз.
casual = Закрывает почти все угрозы, но иногда зевает.
steady = Видит короткие комбинации.
skilled = Считает на несколько ходов вперёд.
expert = Труден и для клубного игрока.
master = Играет в полную силу.
partner = Подстраивается так, чтобы вы выигрывали около половины партий.
computer-levels = Компьютер
two-people = Вдвоём
two-people-hint = Игра с другом за одним экраном.
you-open = Новая, начинаете вы
it-opens = Новая, начинает компьютер
takes-black = Эта, компьютер за чёрных
takes-white = Эта, компьютер за белых
think-time = Время Мастера на ход
seconds = { $seconds } с

## Review and puzzles

proved = Доказано
estimate = Оценка
reviewing = Идёт разбор… { $percent }%
stop = Стоп
stopped = Разбор остановлен.
graph = Шансы в игре людей, ход за ходом
chance = После хода { $number } шансы чёрных — около { $percent }%.
decided = { $color } после хода { $number } выигрывают форсированно.
has-won = { $color } выиграли после хода { $number }.
chance-at-start = В начале шансы чёрных — около { $percent }%.
try-again-from-here = Переиграть отсюда
trying-again = Вы играете с компьютером, ваш цвет: { $color }. Сама партия сохранена.
yours = Упущенные выигрыши
puzzles = Задачи
next-puzzle = Следующая задача
win-in = { $count ->
    [one] Выигрыш в { $count } ход
    [few] Выигрыш в { $count } хода
   *[other] Выигрыш в { $count } ходов
}
solved = Решено!
puzzle = Задача { $number }

## Refusals: clauses that end a sentence

refusal-empty = файл пуст
refusal-too-large = файл слишком велик; предел — { $limit } МБ
refusal-too-many-moves = в файле слишком много ходов; предел — { $limit }
refusal-foreign = это не файл Гомоку и не запись партии в другом известном формате
refusal-other-game = в файле записана другая игра (GM[{ $number }])
refusal-backup = это резервная копия: восстановите её на странице, затем экспортируйте партию
refusal-cut-off = файл обрывается
refusal-syntax = файл повреждён в строке { $line }
refusal-newer = файл из более новой версии Гомоку (формат { $version })
refusal-field = поле «{ $field }» отсутствует или неверно
refusal-size = размер доски должен быть от 9 до 20
refusal-not-square = доска должна быть квадратной, а не { $rows }×{ $points }
refusal-no-games = в базе нет ни одной партии
refusal-bare-link = в самой ссылке нет ходов, а данные по ссылкам не загружаются: скачайте партию с того сайта
refusal-scattered-moves = между координатами есть слова, и порядок ходов неясен: запишите их подряд, например h8 i9 j10
refusal-compressed = файл сжат: сначала распакуйте его
refusal-rule = в качестве правил нужно указать freestyle, standard или renju
refusal-node-field = у хода { $number } в файле поле «{ $field }» отсутствует или неверно
refusal-node-play = ход { $number } в файле не записан координатами вида H8
refusal-occupied = ход { $number } ({ $move }) сделан в занятый пункт
refusal-off-board = ход { $number } ({ $move }) сделан за пределами доски
refusal-after-end = ход { $number } ({ $move }) сделан после конца партии
refusal-setup-off-board = камень начальной позиции { $point } стоит за пределами доски
refusal-setup-doubled = в начальной позиции два камня стоят в пункте { $point }
refusal-setup-far-off = камень начальной позиции стоит за пределами доски
refusal-too-many-games = в файле слишком много партий; предел — { $limit }
refusal-no-such-game = файл заканчивается партией № { $count }
refusal-link-damaged = ссылка повреждена или обрезана
refusal-link-newer = ссылка из более новой версии Гомоку
refusal-both-win = пять в ряд есть у обеих сторон

## Warnings about files

warning-freestyle = Правила не указаны, поэтому выбран фристайл.
warning-standard = Правила не указаны, а игра продолжается после длинного ряда, поэтому выбран стандарт (ровно пять).
warning-rule-unknown = Правила «{ $rule }» не поддерживаются.
warning-size = Размер доски не указан, поэтому выбран { $size }×{ $size }.
warning-turn = В файле не указано, чей ход. По умолчанию ходят { $color }.
warning-move = Ход { $number } ({ $move })
warning-variation-move = В варианте ход { $number } ({ $move })
warning-pass = пас
warning-occupied = сделан в занятый пункт
warning-off-board = сделан за пределами доски
warning-after-end = сделан после конца партии
warning-out-of-turn = сделан вне очереди
warning-unreadable = не записан координатами вида H8
warning-cut =
    { $count ->
        [0] { $move } { $cause }, поэтому он пропущен.
        [1] { $move } { $cause }, поэтому он и следующий ход пропущены.
        [one] { $move } { $cause }, поэтому он и ещё { $count } ход после него пропущены.
        [few] { $move } { $cause }, поэтому он и ещё { $count } хода после него пропущены.
       *[other] { $move } { $cause }, поэтому он и ещё { $count } ходов после него пропущены.
    }
warning-setup = Перед ходом { $number } камни добавляются или снимаются, поэтому партия прочитана лишь до этого места.
warning-variation-setup = В варианте перед ходом { $number } меняется расстановка, поэтому он прочитан лишь до этого места.
warning-more-cuts =
    { $count ->
        [1] Ещё один вариант оборван на невозможном ходе.
        [one] Ещё { $count } вариант оборван на невозможном ходе.
        [few] Ещё { $count } варианта оборваны на невозможных ходах.
       *[other] Ещё { $count } вариантов оборваны на невозможных ходах.
    }
warning-win-ignored = { $color } указаны в файле победителями, но из ходов это не следует, поэтому результат не учтён.
warning-draw-ignored = В файле указана ничья, но из ходов это не следует, поэтому результат не учтён.
warning-skipped = Пропущен текст, не относящийся к записи партии, впервые — в строке { $line }.
warning-lines-joined = Строки с ходами прочитаны как одна партия.
warning-cut-off = Файл обрывается, поэтому части ходов может не хватать.
warning-trailing-bytes = { $count ->
    [one] После последнего хода библиотеки пропущен { $count } байт.
    [few] После последнего хода библиотеки пропущено { $count } байта.
   *[other] После последнего хода библиотеки пропущено { $count } байт.
}
warning-encoding = Кодировку текста пришлось угадывать, поэтому имена и комментарии могут быть искажены.
warning-marks = Метки на доске пропущены.
warning-black-sign = Знак { $sign } на диаграмме принят за чёрный камень.
warning-no-reason = Этот формат хранит победителя, но не то, что партия закончилась сдачей или по времени.
warning-no-rule = Этот формат не хранит правила: выберите их заново, когда откроете файл.
warning-no-names = Этот формат не хранит имена игроков.
warning-no-comments = Этот формат не хранит комментарии.
warning-undated = Дата и турнир не указаны. Чтобы указать их, начните комментарий перед первым ходом со строки вида «2026.05.31 14:00 Пекин · Кубок города».
warning-no-labels = Этот формат не хранит подписи.
warning-no-variations = Этот формат хранит одну последовательность ходов, поэтому варианты и отменённые ходы пропущены.
warning-no-undone = Отменённые ходы пропущены.
warning-no-head = В этом формате нельзя отметить, где остановилась игра, поэтому главный вариант идёт дальше этого хода.
warning-no-ending = Этот формат не хранит сдачу, просрочку времени и ничью по соглашению.
warning-colors-swapped = В этом формате всегда начинают чёрные, поэтому цвета поменялись местами.
refusal-cannot-set-up = этот формат не хранит начальную расстановку; выберите SGF или JSON
refusal-cannot-swap = в этом формате нельзя записать партию рэндзю, которую начинают белые
refusal-cannot-size = этот формат поддерживает только доску 15×15; выберите SGF или JSON
refusal-cannot-pass = ход { $number } — пас, а этот формат не хранит пасы; выберите SGF или JSON
refusal-cannot-length = { $limit ->
    [one] этот формат вмещает не более { $limit } хода; выберите SGF или JSON
   *[other] этот формат вмещает не более { $limit } ходов; выберите SGF или JSON
}
refusal-cannot = в этом формате нельзя записать партию целиком

## Lists of games

history-players = { $black } – { $white }
history-won = Победа: { $name }
history-won-by-resignation = Победа: { $name } (соперник сдался)
history-won-on-time = Победа по времени: { $name }
history-unfinished = Не окончена
history-live = { $result } · онлайн
nameless-you = Вы
nameless-friend = Друг
history-moves =
    { $count ->
        [one] { $result } · { $count } ход
        [few] { $result } · { $count } хода
       *[other] { $result } · { $count } ходов
    }
history-file-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }

## Backups

backup-damaged = резервная копия повреждена или обрывается в строке { $line }
backup-newer = резервная копия из более новой версии Гомоку
backup-restored = Копия восстановлена. Добавлено партий: { $added }. Уже было: { $had }.
backup-updated = Обновлено из копии: { $count }.
backup-learned = Добавлено результатов обучения: { $count }.
backup-unreadable = Не удалось прочитать партий: { $count }. В файле они остались.
backup-stopped = Восстановление прервано. Запустите его снова, чтобы вернуть остальное.
backup-settings-kept = Настройки, которые вы меняли здесь, сохранены.
backup-too-large = резервная копия больше { $count } МБ
backup-lacks-archive = В эту копию не вошли старые партии. Обновите страницу и создайте копию снова.
backup-lacks-damaged = В эту копию не вошли партии, которые не удалось прочитать: { $count }.
backup-lacks-largest = В эту копию не поместились самые большие записи: { $count }. Экспортируйте их из истории.

## The coach's findings

coach-does = Ход { $point } { $reason }.
coach-makes-five = строит пятёрку
coach-wins-in = форсированно выигрывает за { $length }
coach-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
}
coach-moves-or-fewer = { $count ->
    [one] { $count } ход или быстрее
    [few] { $count } хода или быстрее
   *[other] { $count } ходов или быстрее
}
coach-blocks-four = закрывает четвёрку
coach-blocks-one-four = закрывает один путь к пятёрке, но остаётся другой
coach-blocks-three = закрывает открытую тройку
coach-makes-four = строит четвёрку и вынуждает её закрыть
coach-makes-three = строит открытую тройку
coach-breaks-attack = мешает выигрывающей атаке
coach-builds = развивает ряд, где есть место для пятёрки
coach-hinders = перерезает один из рядов соперника
coach-opens = даёт простор во все стороны
coach-quiet = спокойно продолжает игру
coach-hint-doomed = Но партия, скорее всего, уже проиграна.
coach-over = Партия окончена.
coach-no-move = В любом свободном пункте фол: чёрным придётся пасовать.
coach-depth = Глубина { $depth }
no-threat = { $color } не грозят форсированным выигрышем, насколько видит программа.
threatens = { $color } грозят выиграть за { $length }, начав с { $point }.
replies-hold = От серии угроз защищают (хотя выигрыш тихим ходом не исключён): { $points }.
replies-may-hold = Ответы, на которые выигрыш не найден: { $points }.
so-many-points = { $count ->
    [one] { $count } пункт
    [few] { $count } пункта
   *[other] { $count } пунктов
}
no-defence = Защиты нет.
replies-left = Осталось проверить ответов: { $count }.
most-even = Ближе всего к равенству, проход { $round } из { $rounds }
coach-chances = { $point }: { $color } — шансы { $percent }%
coach-seems-to-win = { $point }: похоже, выигрывает
coach-seems-to-lose = { $point }: похоже, проигрывает
coach-was-forbidden = Получается { $foul }, а это фол и немедленное поражение.
coach-no-moves = Ходов для разбора пока нет.
coach-blocks-one-three = закрывает одну открытую тройку, но остаётся другая
coach-makes-two-ways = открывает сразу два пути к пятёрке
coach-makes-double-three = строит вилку 3×3
coach-open-four = открытая четвёрка
coach-four-three = вилка 4×3
coach-trap = четвёрка, которую не закрыть без фола
coach-key-move = Ключевой ход — { $point }: получается { $shape }.
coach-makes-trap = строит четвёрку, которую чёрным не закрыть: в пункте { $point } у них { $foul }
coach-it-makes = Получается { $shape }.
coach-trapped = Белые ставят пятёрку ходом { $point }, а чёрным туда нельзя: получится { $foul }.

## Command line

cli-not-found = нет такого файла или папки
cli-denied = доступ запрещён
cli-folder = это папка, а не файл
cli-disk-full = на диске нет места
cli-extension = имя должно оканчиваться на .json, .sgf, .psq, .lib, .pos, .txt, .c5 или .svg, либо укажите один из этих форматов в --format
cli-first-of = Партий в файле: { $count }. Это первая; другую можно выбрать через --game.
cli-player = { $symbol } { $color }: { $name }
cli-moves = Ходы ({ $count }): { $moves }
cli-forbidden = Фолы чёрных: { $points }
cli-five = { $winner } выиграли: пять в ряд
cli-overline = Белые выиграли: у чёрных фол, длинный ряд
cli-double-four = Белые выиграли: у чёрных фол, вилка 4×4
cli-double-three = Белые выиграли: у чёрных фол, вилка 3×3
cli-resigned = { $winner } выиграли. { $loser } сдались
cli-time = { $winner } выиграли. { $loser } просрочили время
cli-full = Ничья: доска заполнена
cli-passes = Ничья: два паса подряд
cli-over = партия окончена
cli-wins-by-force = { $count ->
    [one] { $color } форсированно выигрывают не более чем за { $count } ход: { $moves }
    [few] { $color } форсированно выигрывают не более чем за { $count } хода: { $moves }
   *[other] { $color } форсированно выигрывают не более чем за { $count } ходов: { $moves }
}
cli-no-fours = { $color }: выигрыша на шахах нет
cli-no-threats = { $color }: выигрыша серией угроз нет
cli-unknown = { $color }: за отведённое время выигрыш не найден; добавьте времени через --time
cli-agreed = Ничья по соглашению

## Live play

title-your-turn = Ваш ход · Гомоку
your-turn-against = Ваш ход, соперник — { $name }
game-is-over = Партия окончена, соперник — { $name }
invitation-link = Ссылка-приглашение
invite-hint = Отправьте эту ссылку. Партия начнётся, когда друг присоединится.
local-only = Эта ссылка работает только на этом компьютере. Чтобы её могли открыть коллеги, запустите игру командой ./run office или gobang-server --listen 0.0.0.0:8080.
needs-server = Для игры онлайн нужен сервер Гомоку, а на этом сайте его нет.
play-by-link = Играть по ссылке
play-by-link-hint = Сделайте первый ход и выберите «Отправить ход» в меню «Партия».
server-unreachable = Сервер недоступен. Проверьте сеть.
connecting = Подключение…
awaiting-server = Ждём ответа сервера
your-name = Ваше имя
optional = Необязательно
you-play = Ваш цвет
you-have = Ваш цвет: { $color }.
you-open-swap2 = Первые три камня ставите вы.
you-answer-swap2 = После трёх камней вы выбираете цвет.
invites-you = { $name } приглашает вас сыграть.
you-are-invited = Вас приглашают сыграть.
untimed = Без часов
join = Играть
watch = Смотреть
continue-here = Продолжить здесь
not-joined-yet = Ждём друга
awaiting-friend = Партия начнётся, когда друг присоединится.
invitation-open = Приглашение действует
show-invitation = Показать приглашение
has-joined = { $name } теперь за столом.
is-here = { $name } в сети
is-away = { $name } не в сети
watchers = { $count ->
    [one] { $count } зритель
    [few] { $count } зрителя
   *[other] { $count } зрителей
}
you-are-watching = Онлайн-партия
watching = В этой партии вы зритель.
keep-watching = Смотреть дальше
opponents-turn = Сейчас ход соперника.
no-variations-live = Варианты можно будет посмотреть после партии.
asks-undo = { $name } просит отменить ход.
you-offer-draw = Вы предложили ничью.
you-ask-undo = Вы попросили отменить ход.
request-declined = Соперник отказался.
wants-next-game = { $name } хочет сыграть ещё
awaiting-next-game = Ждём, что решит { $name }
awaiting-opponent = Ожидание…
void = Партия аннулирована
void-hint = Она закончилась раньше, чем оба сделали ход
good-move = Хороший ход
again = Ещё одну
one-moment = Минутку
reacts = { $name }: { $words }
show-reactions = Показывать реакции
notify-me = Уведомлять о моём ходе
watch-link = Ссылка для зрителей
watch-hint = Смотреть может любой, у кого есть эта ссылка.
seat-link = Ссылка на ваше место
other-device-hint = Откройте её на другом устройстве или в другом браузере. Место получит тот, кто её откроет, поэтому никому её не давайте.
back-to-table = К онлайн-партии
leave-table = Выйти из-за стола
leave-hint = Место останется за вами в списке «Ваши онлайн-партии». Часы не остановятся.
no-live-games = Пока ни одной. Пригласите друга, чтобы начать.
against = Соперник: { $name }
offline = Нет связи. Подключаемся…
offline-with-move = Нет связи. Ход отправится, когда она появится.
offline-with-request = Нет связи. Ваш выбор отправится, когда она появится.
server-stalled = Сервер пока не может сохранять ходы. Игра возобновится сама.
server-busy = Сервер перегружен. Пробуем снова…
server-older = Версия сервера старее этой страницы. Попросите администратора обновить его.
server-misunderstood = Страница и сервер не понимают друг друга. Обновите страницу.
no-table = Этой онлайн-партии больше нет на сервере.
table-full = За этим столом исчерпан лимит партий. Пригласите друга за новый.
seat-moved = Ваше место перенесено на другое устройство. Здесь вы зритель.
seat-taken = Эта ссылка уже использована.
terms-changed = Условия только что изменились. Посмотрите их и присоединитесь снова.
joined-already = Друг присоединился до этого изменения.
asked-already = Вы уже об этом просили. Дождитесь следующего хода.
move-taken-back = Ваш ход не принят.
game-moved-on = Положение в партии уже изменилось.
cancel-invitation = Отменить приглашение
invitation-cancelled = Это приглашение отменено.
link-closed = Вы не присоединились к онлайн-партии.
open-link-again = Показать снова
left-waiting = Партия (соперник — { $name }) осталась в списке «Ваши онлайн-партии». Часы не остановлены.
no-coach-live = Подсказки и анализ отключены до конца партии.
opponent-takes = { $name } выбирает цвет: { $color }.
table-over = Партия окончена
table-their-turn = Ход соперника
table-gone = Удалена с сервера
table-moved = На другом устройстве
remove-from-list = Убрать из списка

## The club

rename-in-club = Здесь вы играете под клубным именем. Изменить его можно в клубе.
new-club = Новый клуб
whole-ladder = Весь рейтинг-лист
invite-colleagues = Пригласить коллег
your-page = Ваша страница
notify-challenges = Уведомлять о вызовах
club-name = Название клуба
start-club = Создать клуб
start-club-hint = Игровой зал, рейтинг-лист и турниры для коллег. Вход по ссылке, без регистрации.
club-needs-server = Для клуба нужен сервер Гомоку, а на этом сайте его нет. Турниры за одним экраном работают и без него.
your-clubs = Ваши клубы
club-link = Ссылка на клуб
club-link-hint = Достаточно опубликовать её один раз. Вступить может любой, у кого она есть.
join-club = Вступить в клуб
club-invites = Вас приглашают в клуб «{ $club }».
club-pass-for = Это ссылка для входа в клуб «{ $club }» под именем { $name }.
club-not-kept = Браузер сейчас ничего не может сохранить, поэтому не запомнит вас как участника клуба.
club-server-busy = Сервер перегружен. Повторите чуть позже.
club-unavailable = Серверу сейчас недоступна база данных. Повторите чуть позже.
club-link-bad = Эта ссылка больше не действует. Попросите новую.
club-full = В клубе достигнут предел: больше добавить нельзя.
club-moved-on = Данные успели измениться. Посмотрите ещё раз.
club-lost = У этого устройства больше нет доступа к клубу «{ $club }», или клуб удалён.
not-member = На этом устройстве вы не участник этого клуба.
not-organiser = Это может сделать только организатор.
no-name = Сначала введите имя или название.
name-taken = Такое же на вид имя уже есть в клубе. Выберите другое. Если оно ваше, организатор может вернуть вам доступ.
last-organiser = Клубу нужен организатор. Сначала назначьте другого или удалите клуб.
needs-clock = Клубные партии играются с часами.
member-away = Этот участник сейчас не в сети.
member-playing = Кто-то из вас сейчас играет.
not-finished = Внести можно только оконченную партию, начатую с пустой доски.
reported-already = Эта партия уже внесена.
too-early = У соперника ещё есть время прийти.
too-few-entrants = { $count ->
    [one] Для турнира нужно не менее { $count } игрока.
   *[other] Для турнира нужно не менее { $count } игроков.
}
too-many-entrants = { $count ->
    [one] В турнире может быть не более { $count } игрока.
   *[other] В турнире может быть не более { $count } игроков.
}
too-late = Записаться на этот турнир уже нельзя.
who-is-here = Сейчас в клубе
nobody-else = Пока больше никого нет.
that-is-you = вы
is-playing = играет
wants-game = хочет сыграть
challenge = Вызвать
challenge-member = Вызвать на игру: { $name }
anyone-for-game = Кто сыграет?
friendly-switch = Товарищеская, без рейтинга
rated = Рейтинговая
friendly = Товарищеская
stays-on = Игра на вылет
stays-on-hint = Очередь к одному столу. Проигравший встаёт в её конец.
join-queue = Встать в очередь
leave-queue = Выйти из очереди
running-games = Сейчас играют
watch-game = Смотреть: { $one } – { $other }
report-game = Внести очную партию
report-hint = Партия на доске будет засчитана, когда соперник её подтвердит.
report-none = Сыграйте за этим экраном с участником клуба, а после партии вернитесь сюда и внесите её.
report = Внести
opponent = Соперник
you-had = Ваш цвет
counts-as = Тип партии
challenges-you = { $name } вызывает вас на игру.
asks-anyone = { $name }: кто сыграет?
ready-to-play = { $name } ждёт вас за доской.
awaiting-answer = Ждём, что ответит { $name }…
awaiting-anyone = Ждём соперника…
has-declined = { $name } отклоняет вызов.
claim-no-show = Засчитать неявку
skip-no-show = Пропустить игрока
you-are-up = Ваш следующий соперник — { $name }.
play-now = Играть
play-member = Играть, соперник — { $name }
game-has-begun = Ваша партия началась, соперник — { $name }.
go-to-game = К партии
reports-own-win = { $name } сообщает о победе над вами.
reports-own-loss = { $name } сообщает о поражении от вас.
reports-draw = { $name } сообщает о ничьей с вами.
awaiting-confirmation = Ждём, когда { $name } подтвердит партию.
confirm = Подтвердить
reject = Отклонить
not-now = Не сейчас
title-challenge = Вызов · Гомоку
back-to-club = Назад в клуб
ladder = Рейтинг-лист
ladder-empty = Рейтинг-лист появится после первой рейтинговой партии.
provisional-hint = Рейтинг со знаком ? предварительный: нужно больше партий.
rank = №
rating = Рейтинг
rating-graph = Рейтинг: с { $first } до { $last }
unrated = без рейтинга
members = Участники
all-members = Все участники
former-members = Бывшие участники
organiser = Организатор
member-games = Партии
no-member-games = Партий пока нет.
won-against = Победа, соперник — { $name }
lost-against = Поражение, соперник — { $name }
drew-against = Ничья, соперник — { $name }
newer = Позже
older = Раньше
void-game = Аннулировать
count-again = Засчитать
voided = Аннулирована
rename = Переименовать
add-device = Добавить устройство
device-link = Ваша ссылка для входа
device-hint = Откройте её на другом устройстве в течение недели. Она одноразовая. Никому её не давайте.
give-back = Вернуть доступ
give-back-link = Ссылка для входа участника
give-back-hint = Отправьте её только этому участнику. Она одноразовая, действует неделю и отключает остальные его устройства.
make-organiser = Назначить организатором
end-organiser = Снять роль организатора
remove-member = Исключить из клуба
remove-hint = Результаты участника останутся. Чтобы он не вернулся, замените и ссылку на клуб.
leave-club = Выйти из клуба
leave-club-hint = Ваши результаты останутся, а текущая партия будет сдана. Вернуть вам доступ сможет только организатор.
club-settings = Настройки клуба
save = Сохранить
saved = Сохранено.
replace-link = Заменить ссылку
replace-link-hint = Старая ссылка перестанет действовать. Участники останутся.
export-results = Результаты в CSV
export-games = Партии в SGF
delete-club = Удалить клуб
delete-club-hint = Участники, рейтинг-лист, партии и турниры будут удалены для всех и навсегда.
column-date = Дата
column-winner = Победитель
column-kind = Тип
column-moves = Ходов

## Tournaments

tournament = Турнир
tournaments = Турниры
no-tournaments = Пока ни одного. Создать турнир может организатор.
new-tournament = Новый турнир
local-tournaments = Турниры за одним экраном
local-tournaments-hint = По списку имён. Хранятся в этом браузере и в его резервной копии.
tournament-name = Название турнира
default-tournament-name = Обеденный кубок
entrant-names = Игроки, по одному в строке, начиная с сильнейшего
entrant-twice = { $name } встречается в списке дважды.
tournament-format = Система
round-robin = Круговая
knockout = Олимпийская
swiss = Швейцарская
round-robin-hint = Каждый играет с каждым
knockout-hint = Проигравший выбывает, ничья переигрывается
swiss-hint = Несколько туров, соперники подбираются по очкам
swiss-rounds = Число туров
automatic = Автоматически
pace = Сроки
pace-ready = По готовности игроков
pace-days = { $count ->
    [7] За неделю
    [14] За две недели
    [one] За { $count } день
    [few] За { $count } дня
   *[other] За { $count } дней
}
open-entries = Приём заявок
entrant-count = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
}
round-number = Тур { $number }
round-of = Тур { $number } из { $count }
final = Финал
semi-finals = Полуфиналы
tournament-over = Завершён
enter-tournament = Записаться
withdraw-self = Сняться с турнира
withdraw-player = Снять игрока
withdraw-hint = В несыгранных партиях засчитывается поражение, а текущая считается сданной.
withdraw-now = Снять
withdrawn = вне турнира
add-player = Добавить игрока
add = Добавить
start-tournament = Начать турнир
awaiting-start = Организатор начнёт турнир, когда все запишутся.
no-entrants = Пока никто не записался.
delete-tournament = Удалить турнир
delete-tournament-hint = Таблица будет удалена навсегда. Партии останутся.
tournament-not-saved = Не удалось сохранить: хранилище браузера заполнено или недоступно.
manage = Управление
your-games = Ваши партии
you-open-game = начинаете вы
they-open-game = начинает соперник
due-by = до { $date }
bye = Без пары
has-bye = Без пары: { $names }
takes-entries = Открыта запись на турнир «{ $name }».
choose-person = Выберите…
member-name = Имя
replay-count = переигровка { $count }
result-of = Результат партии { $one } – { $other }
result-open = Не сыграна
result-won = Победа: { $name }
result-forfeit = Техническая победа: { $name }
result-absent = Неявка обоих
first-named-opens = Начинает тот, кто указан первым.
cross-table = Таблица
bracket = Сетка
points = Очки
buchholz = Бухг.
sonneborn-berger = Берг.
tie-breaks-round-robin = При равенстве очков решают личные встречи, затем коэффициент Бергера (очки побеждённых соперников плюс половина очков тех, с кем была ничья), затем число побед. Знаками + и − отмечены технические результаты.
tie-breaks-swiss = При равенстве очков решает коэффициент Бухгольца (сумма очков соперников), затем коэффициент Бергера (очки побеждённых соперников плюс половина очков тех, с кем была ничья), затем число побед. Игрок без пары получает очко. Маленькое число — строка соперника. Знаками + и − отмечены технические результаты.
big-screen = Большой экран
podium = Призёры: { $names }
save-picture = Сохранить картинку
manage-members-hint = Чтобы переименовать или исключить участника, вернуть ему доступ или назначить его организатором, откройте его страницу.
earlier-round = Предыдущий тур
later-round = Следующий тур
round-short = Т{ $number }
local-pairings-hint = Начинает тот, кто указан первым. Сыграйте здесь, и результат запишется сам, или внесите результат с другой доски.
play-pair = Играть: { $one } – { $other }
resume-pair = Продолжить: { $one } – { $other }
set-result = Результат
has-ended = Турнир «{ $name }» завершён.
see-podium = Показать призёров
game-is-off = Исход вашей партии (соперник — { $name }) определён без игры. Он указан в турнирной таблице.
queue-wait = минута на явку
tournament-wait = пять минут на явку, иначе поражение
back-to-tournament = Назад к турниру
choose-opponent = Сначала выберите соперника.
column-round = Тур
column-first = Ходит первым
column-second = Ходит вторым
game-overruled = Организатор завершил эту партию. На рейтинг она не влияет, а решение указано в турнирной таблице.
out-of-queue = Вы больше не в очереди. Встать в неё снова можно в клубе.
taken-for-title = Пропущено как заголовок списка: { $lines }
play-at-screen = Играть за этим экраном

## Review

review-you = вы
review-you-first = Вы
review-played = Ход { $number }: { $who } сыграли { $point }.
review-passed = Ход { $number }: { $who } спасовали.
review-missed-five = { $who } могли сразу поставить пятёрку.
review-left-four = { $who } построили четвёрку, а её не закрыли.
review-trapped = { $who } построили четвёрку, которую нельзя было закрыть без фола.
review-left-three = { $who } построили открытую тройку, а её не закрыли.
review-left-one-three = { $who } и после этого сохранили открытую тройку.
review-missed-win = { $who } могли форсированно выиграть за { $length }, но упустили этот шанс.
review-idle-four = Эта четвёрка стоила партии: { $who } могли просто закрыть её.
review-wrong-block = Открытая тройка закрыта, но защищаться надо было иначе.
review-threatened = { $who } грозили выиграть, и этот ход не помешал.
review-allowed = Итог хода: { $who } получили форсированный выигрыш.
review-weak = Движок считает этот ход ошибкой.
review-five-at = Надо было играть { $point }.
review-win-at = Ход { $point } выигрывал форсированно.
review-held = Спасал ход { $point }: он { $reason }.
review-just-held = Спасал ход { $point }.
review-just-resisted = Упорнее было { $point }.
review-resisted = Упорнее было { $point }: этот ход { $reason }.
review-preferred = Движок предпочитает { $point }: этот ход { $reason }.
review-block-at = Надо было закрыть в пункте { $point }, и борьба бы продолжалась.
review-lost-already = К этому моменту партию уже ничто не спасало.
review-then-five = { $who } могли затем поставить пятёрку ходом { $point }.
review-then-wins = { $who } выигрывали форсированно за { $length }.
review-good = Хороший ход: он { $reason }.
review-block-in-vain = Можно было закрыть в пункте { $point }, хотя партия уже была проиграна.
review-other-block = закрывает ту же тройку в более удачном пункте
review-weak-block = Открытая тройка закрыта, но, по оценке движка, так защищаться труднее.
review-then-fork = { $who } могли затем выиграть ходом { $point }: получается { $shape }.
review-then-long-win = { $who } могли затем выиграть форсированно, хотя путь к победе долог.
review-good-fork = Хороший ход: получается { $shape }, а это выигрыш.
review-decided-at = Исход партии решил ход { $number }.
review-probably-at = Вероятно, исход партии решил ход { $number }.
review-turned-at = Перелом наступил на ходу { $number }.
review-no-single-move = Одной решающей ошибки не было: позиция ухудшалась постепенно.
review-not-lost = { $who } по позиции ещё не проиграли.
review-undecided = Ни один ход не стал решающим.
review-ask = Найдёте ход лучше? Сделайте его на доске.
review-found = Вы его нашли!
review-again = Разобрать заново
show-answer = Показать
look-closer = Подробнее
play-it-again = Повтор
lesson-that-fits = Урок: { $chapter }
more-moments = Ещё { $count }
kind-missed-five = упущена пятёрка
kind-ignored-four = зевок четвёрки
kind-ignored-three = зевок тройки
kind-forbidden = фол
kind-missed-win = упущен выигрыш
kind-losing = решающая ошибка
kind-weak = слабый ход
kind-good = хороший ход
legend-four = Четвёрка
legend-three = Открытая тройка
legend-points = Точки: возможные продолжения

## Lessons and puzzles: what comes of a move

judge-left-four = Так четвёрка остаётся незакрытой.
judge-left-three = Так у соперника остаётся открытая тройка.
judge-makes-five = { $color } ставят пятёрку ходом { $point }.
judge-wins = { $color } теперь выигрывают форсированно.
judge-reply = { $color } отвечают { $point }: этот ход { $reason }.
judge-missed-five = Можно было сразу поставить пятёрку.
judge-slower = Так вы тоже выиграете, но есть путь короче.
judge-still-wins = Это тоже выигрывает, но был путь короче.
judge-slipped = После этого форсированного выигрыша не видно.
judge-off-centre = Вдали от центра камню тесно. { $color } займут середину доски.
judge-too-far = Оттуда камень почти не мешает. { $color } свободно развиваются.
not-quite = Не совсем так.
go-on = Продолжайте.
well-done = Отлично!
find-defence = Найдите единственную защиту
retry = Ещё раз
skip = Пропустить
next-step = Следующий шаг
step-of = Шаг { $number } из { $total }
own-puzzle = Из вашей партии
rated-at = сложность { $rating }
rating-now = Ваш рейтинг: { $rating } ({ $gain }).
rating-about = около { $rating }
no-such-puzzle = Такой задачи нет.

## The Learn page

course = Курс
course-hint = Короткие уроки на доске: от пяти в ряд до рэндзю.
course-done = Вы прошли курс.
steps-done = Шагов: { $done } из { $total }
chapter-progress = { $title }: пройдено шагов — { $done } из { $total }
start-course = Начать курс
continue-course = Продолжить курс
puzzle-rating = Ваш рейтинг: { $rating }
puzzles-solved = Решено: { $count }
to-repeat = На повторение: { $count }
theme-progress = { $title }: решено { $done } из { $total }
daily = Задача дня
daily-done = Задача дня ✓
daily-result = Гомоку: задача дня, { $date }
daily-tries = Решена с { $count }-й попытки
daily-share = Поделиться
daily-share-hint = Вставьте этот текст в чат. Решения он не выдаёт.
opponents = Соперники
levels-beaten = Пройдено уровней: { $done } из { $total }
beaten-hint = Засчитывается победа без подсказок и форы.
level-beaten = { $level }: уровень пройден
play-partner = Играть с Партнёром
partner-below = Партнёр подстраивается под ваши результаты. Сейчас он слабее уровня «{ $level }».
partner-at = Партнёр подстраивается под ваши результаты. Сейчас он играет примерно на уровне «{ $level }».
partner-between = Партнёр подстраивается под ваши результаты. Сейчас он между уровнями «{ $level }» и «{ $next }».
review-a-game = Разобрать партию
glossary = Термины
chapter-five = Пять в ряд
chapter-fours = Защита от четвёрки
chapter-threes = Открытые и закрытые тройки
chapter-split = Ряды с разрывом
chapter-forks = Вилки 4×3 и 3×3
chapter-chains = Выигрыш на шахах
chapter-defence = Защита
chapter-opening = Надёжный дебют
chapter-renju = Фолы в рэндзю
theme-five = Поставьте пятёрку
theme-two = Выигрыш в два хода
theme-double-three = Вилка 3×3
theme-four-three = Вилка 4×3
theme-fours = Выигрыш на шахах
theme-threats = Длинные атаки
theme-defence = Единственная защита
theme-fouls = Рэндзю: обойти фол
theme-trap = Рэндзю: выигрыш фолом

## The course's steps

step-row = Пять камней в ряд — это победа: нажмите на пункт, который завершит ряд чёрных.
step-diagonal = Ряд может идти по горизонтали, вертикали или диагонали: поставьте пять в ряд.
step-gap = Пятый камень может встать и в середину ряда: постройте пятёрку.
step-race = Белые тоже вот-вот выиграют, но ход ваш: опередите их.
step-block = У белых четвёрка, до пятёрки один ход: закройте её.
step-block-diagonal = Четвёрку на диагонали легко проглядеть: найдите её и закройте.
step-block-gap = Четвёрка бывает и с разрывом: закройте её.
step-block-first = Ваш ряд подождёт: на четвёрку надо отвечать сразу.
step-open-four = Открытая тройка превращается в открытую четвёрку, а её не остановить: постройте её и выиграйте.
step-block-three = Поэтому открытую тройку закрывают сразу, пока она не стала открытой четвёркой.
step-open-or-closed = Закрытая тройка даёт лишь четвёрку, которую белые закроют: выиграйте открытой тройкой.
step-which-three = У белых закрытая тройка и открытая тройка: остановите ту, что опасна.
step-three-race = У обеих сторон открытая тройка, и тому, чей ход, защищаться незачем: выиграйте.
step-split-three = Тройка с разрывом не слабее сплошной: постройте открытую четвёрку и выиграйте.
step-block-split = У белых тройка с разрывом, до открытой четвёрки один ход: закройте её.
step-split-diagonal = Ваша тройка с разрывом прячется на диагонали: найдите её и выиграйте.
step-split-four = С виду это просто тройка, но посмотрите дальше вдоль ряда и защититесь.
step-double-three = Один камень может дать две открытые тройки, а белые закроют лишь одну: выиграйте вилкой 3×3.
step-double-three-slant = Где пересекаются две открытые двойки, там вилка 3×3: найдите её и выиграйте.
step-four-three = После вилки 4×3 белые обязаны закрыть четвёрку, а ваша тройка остаётся: выиграйте так.
step-four-three-race = У белых открытая тройка, но четвёрка сохраняет темп: выиграйте вилкой 4×3.
step-double-four = Две закрытые тройки дают на пересечении вилку 4×4: выиграйте с её помощью.
step-take-the-crossing = У белых пересекаются две открытые двойки: не дайте им поставить вилку 3×3.
step-keep-the-move = Четвёрка — это шах, её обязаны закрыть: подготовьте шахом вилку 4×3.
step-two-fours = Промедлите — и победят белые: найдите выигрыш на шахах.
step-which-four = Шах можно дать с двух сторон, но продолжение есть лишь с одной: выиграйте на шахах.
step-long-chain = Сначала просчитайте всю серию шахов, затем выиграйте.
step-which-end = Закрывайте открытую тройку с той стороны, где её могут поддержать другие камни белых.
step-which-end-again = Спасает защита лишь с одной стороны: подумайте, что даст белым четвёрка с другой.
step-gap-or-end = Тройку с разрывом можно закрыть внутри или с любого конца: здесь спасает только один ход.
step-before-four-three = Открытой тройки у белых ещё нет, но грозит вилка 4×3: помешайте им.
step-block-and-build = Лучшая защита заодно создаёт встречную угрозу: найдите спасающий ход.
step-centre = У камня в центре простор со всех сторон: начните оттуда.
step-stay-close = Играя белыми, держитесь ближе: поставьте камень вплотную к чёрному.
step-stop-the-twos = Каждая открытая двойка может стать тройкой, а у чёрных их несколько: помешайте им уже сейчас.
step-three-that-leads-on = Стройте открытую тройку, только если есть продолжение. Здесь она ведёт к вилке 3×3: выиграйте.
step-exactly-five = В рэндзю длинный ряд для чёрных — поражение: поставьте ровно пять.
step-no-double-three = Вилка 3×3 чёрным тоже запрещена, а вилка 4×3 разрешена: выиграйте.
step-no-double-four = Вилка 4×4 — третий фол чёрных: выиграйте иначе.
step-white-is-free = У белых нет фолов, и даже длинный ряд приносит им победу: выиграйте за белых.
step-trap = Постройте четвёрку, которую чёрным не закрыть без фола, и выиграйте.
step-trap-again = Пункт, где у чёрных получится длинный ряд, — тоже ловушка: выиграйте за белых.

## Terms. The forms of each have | between them, and the first is its title.

term-four = четвёрка|четвёрки|четвёрке|четвёрку|четвёркой|четвёрок|шах|шаха|шахом|шахи|шахов
term-open-four = открытая четвёрка|открытой четвёрки|открытой четвёрке|открытую четвёрку|открытой четвёркой|открытые четвёрки
term-open-three = открытая тройка|открытой тройки|открытой тройке|открытую тройку|открытой тройкой|открытые тройки
term-closed-three = закрытая тройка|закрытой тройки|закрытую тройку|закрытые тройки
term-split-three = тройка с разрывом|тройки с разрывом|тройку с разрывом
term-open-two = открытая двойка|открытую двойку|открытые двойки
term-double-three = вилка 3×3|вилки 3×3|вилке 3×3|вилку 3×3|вилкой 3×3
term-four-three = вилка 4×3|вилки 4×3|вилке 4×3|вилку 4×3|вилкой 4×3
term-double-four = вилка 4×4|вилки 4×4|вилке 4×4|вилку 4×4|вилкой 4×4
term-chain = выигрыш на шахах|выигрыша на шахах|на шахах|серия шахов|серию шахов
term-overline = длинный ряд|длинного ряда
term-forbidden = фол|фола|фолом|фолы|фолов
means-four = Четыре камня, которым до пятёрки не хватает одного. Это шах: соперник обязан сразу закрыть пункт, отмеченный точкой.
means-open-four = Четыре камня подряд, свободные с обоих концов. Закрыть можно лишь один конец, поэтому это выигрыш.
means-open-three = Три камня, которые ходом на одну из точек превращаются в открытую четвёрку. На такую угрозу надо отвечать.
means-closed-three = Три камня, закрытые с одного конца. Из них получится четвёрка, но не открытая.
means-split-three = Открытая тройка с пустым пунктом внутри. Ход в него даёт открытую четвёрку.
means-open-two = Два камня, вокруг которых свободно. Ещё один, например на точке, даёт открытую тройку.
means-double-three = Один камень даёт две открытые тройки, а закрыть можно лишь одну. В рэндзю для чёрных это фол.
means-four-three = Один камень даёт четвёрку и открытую тройку. Четвёрку приходится закрывать, и тогда выигрывает тройка.
means-double-four = Один камень даёт две четвёрки, а закрыть можно лишь одну. В рэндзю для чёрных это фол.
means-chain = Четвёрки одна за другой. Каждую надо закрывать, и соперник не успевает сделать свой ход. Здесь первый ход — на нижнюю точку.
means-overline = Шесть и больше камней в ряд. Во фристайле это победа, в стандарте ничего не даёт, а в рэндзю для чёрных — поражение.
means-forbidden = В рэндзю — запрещённый для чёрных ход, который даёт вилку 3×3, вилку 4×4 или длинный ряд. Сделав его, они проигрывают.

## Handicaps

handicap-for = Фора ({ $name }): { $aid }
handicap-next = Следующая партия: { $handicap }
handicap-left = { $handicap } (осталось: { $count })
handicap-hint = Фора уравнивает шансы в матче. Она действует, пока вы её не измените; такие партии не идут в рейтинг.
handicap-live-hint = Она вступит в силу со следующей партии, когда вы оба нажмёте «Ещё партия».
no-handicap = Без форы
weaker-player = Кто получает фору
your-friend = Ваш друг
aid-stones =
    { $count ->
        [one] { $count } лишний камень
        [few] { $count } лишних камня
       *[other] { $count } лишних камней
    }
aid-time =
    { $count ->
        [2] вдвое больше времени
        [few] в { $count } раза больше времени
       *[other] в { $count } раз больше времени
    }
aid-hints =
    { $count ->
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[other] { $count } подсказок
    }
aid-undos =
    { $count ->
        [one] { $count } отмена хода
        [few] { $count } отмены хода
       *[other] { $count } отмен хода
    }
aid-warning = предупреждение о четвёрке
aid-fouls = фолы только у соперника
aid-stones-hint = Лишние камни стоят на доске с самого начала. Одного хватит тому, кто выигрывает одну партию из четырёх.
aid-time-hint = Время сильного игрока сокращается. Если игра шла без часов, слабый получает 6 минут.
aid-hints-hint = В каждой партии и только для этого игрока.
aid-undos-hint = В каждой партии, без согласия соперника и только для этого игрока.
aid-warning-hint = Страница переспросит перед ходом, который сразу проигрывает.
aid-fouls-hint = Небольшая фора. Игра идёт по правилам рэндзю, и сильный игрок всегда играет чёрными, кто бы ни начинал.
suggest-handicap = { $name }: позади три трудные партии. Фора уравняет шансы.
choose-handicap = Выбрать фору
four-warning = Осторожно! { $color } построили четвёрку, а ход { $point } её не закрывает.
coach-rationed = При этой форе тренер даёт только положенные подсказки и только в ход того, кто её получает.
no-undos-left = Отмены хода, данные как фора, закончились.
propose = Предложить
uses-hint = { $name } берёт подсказку.
uses-undo = { $name } отменяет ход.

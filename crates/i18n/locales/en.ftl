## General

title = Gobang
close = Close
joined-sentences = { $first } { $second }
joined-list = { $first } · { $second }

## The board

board = Board
black = Black
white = White
cell = { $point }, { $content }
empty-point = empty
black-stone = black
white-stone = white
to-move = { $color } to move
wins = { $color } wins
draw = Draw
five-in-a-row = Five in a row
more-than-five = More than five in a row
resigned = { $color } resigned
out-of-time = { $color } ran out of time
agreed = By agreement
undone = Undone.
redone = Redone.
board-full = The board is full
both-passed = Both players passed
move-number = Move { $number }
tap-again = Tap again to play { $point }
pass = Pass
played = { $color }: { $move }
took-back = Took back { $color }: { $move }
cleared = The board is clear. Undo brings the last game back.
opened = Game opened. Stones on the board: { $count }.

## Menus and the toolbar

menu = Menu
tools = Tools
game = Game
view = View
share = Share
settings = Settings
rules-and-keys = How to play
new-game = New game
restart = Restart
next-game = Next game
previous-game = Previous game
undo = Undo
redo = Redo
import = Import
export = Export
mute = Mute

## Notices

occupied = { $point } is taken. Choose an empty point.
game-over = This game is over. Undo, or start the next.
unsaved = Not saved
not-saved = This game is not being saved: the browser's storage is full or blocked. Export it to keep it.
set-aside = A stored game or setting could not be read. It is set aside, unchanged.
download = Download
update = Update
update-hint = A new version is ready. Your game is kept.
update-blocked = Close Gobang's other tabs first, then update.
records = Records
drop-here = Drop a file to open it

## Failures

worker-failed = A part of the game could not load. Check the connection and reload; play is not affected.
with-cause = { $message } ({ $cause })

## Club rules

freestyle = Freestyle
standard = Standard
renju = Renju
swap2 = Swap2
overline = an overline
double-four = a double four
double-three = a double three
forbidden = { $point } is forbidden: it makes { $foul }, and Black would lose.
forbidden-point = empty, forbidden
play-anyway = Play anyway
made-foul = Black made { $foul }
six-does-not-win = Six or more in a row does not win under this rule: it takes exactly five.

## Records

move-list = Move list
at-start = Start
viewing = Move { $number }: { $move }
looking = Looking back
in-variation = In a variation
editing = Editing the position
working = One moment…

## The match

player = Player { $number }
name-of = Name of player { $number }
score = Wins:{ " " }
your-turn = your turn
you = you
winner = winner
no-color-yet = No colour yet
wins-by-name = { $color } wins: { $name }
wins-match = That wins the match, { $wins }–{ $losses }
first-to = First to { $count }
resign = Resign
offer-draw = Offer a draw
pause = Pause clocks
paused = Clocks paused
resume-game = Resume
time-is-short = Time is short.
back-to-game = Back to the game
result-stands = The result stands; this is only a look back.
take-back-result = Take back the result

## The computer

play-computer = Play the computer
change-opponent = Change opponent
computer-role = computer
thinking = Thinking…
move-now = Move now
hold = Pause
computers-turn = It is the computer's turn.
computer-failed = The computer has stopped, or could not load. You can move for both sides.
try-again = Try again

## The coach

coach = Coach
hint = Hint
review = Review
learn = Learn
handicap = Handicap
aided = { $result } · with hints
not-counted = { $result } · not counted
only-variation = { $result } · only a variation
sparring = Trying again

## The history

game-unreadable = The browser could not read its stored games.
back-up = Back up
suggest-backup = Your games are in this browser alone. A backup keeps them safe.
storage-short = The browser is short of storage. Back up, then delete some games from the history.

## Play by link

send-move = Send move
waiting = It is the other player's turn. Send your move, and open their reply.
play-both-sides = Play both sides here

## Live play, on the first screen

invite-friend = Invite a friend
your-turn-live = Your turn
you-won = You win
you-lost = You lose

## Levels

level-beginner = Beginner
level-casual = Casual
level-steady = Steady
level-skilled = Skilled
level-expert = Expert
level-master = Master
level-partner = Partner
level-computer = Computer ({ $level })

### Later: the page fetches what follows once its first screen is playable.

## Dialogs and panels

first-move = First move
start = Start
more-options = More options
plays-for-you = Plays for you
nobody = Nobody
opener = Who opens the next game
opener-other = The side that did not move last
opener-alternate = The sides take turns
opener-same = Always the same side
black-opens = Black always opens
black-opens-hint = At this screen, the players change colours instead.
on-the-board = On the board
sound = Sound
language = Language
confirm-taps = On a touch screen, tap twice to play
music = Music
effects = Effects
rules = Rules
help-rules = Black opens, unless New game says otherwise. Take turns to place a stone; on a touch screen, tap twice. Five or more in a row, across, down or diagonally, wins. A full board is a draw.
help-saving = Every move is saved in this browser. Undo brings back a game that you cleared.
keys = Keys
refused = Not opened: { $cause }.
not-exported = Not exported: { $cause }.
file-unreadable = the browser could not read the file
download-failed = The file could not be made: { $cause }
open-sound-part = Open up to there
change = Change
link-copied = Link copied.
link-copied-line = Link copied. It holds this line, without comments or variations.
link-opened = This game is from a link. Yours is kept.
link-damaged = Not opened: the link is damaged or cut short.
link-newer = Not opened: the link is from a newer version of Gobang.
place-three = { $name }: place three stones (black, white, black).
place-two = { $name }: add two stones (white, black).
take-black = Take Black
take-white = Take White
add-two = Add two stones
choose-first = Answer the opening’s question first.
choose-color = { $name }: choose your colour. { $color } moves next.
club-rules = Standard, Renju and openings
is-choosing = { $name } is choosing…
is-placing = { $name } is placing the opening…
warning-no-swap2 = This format holds the opening’s stones, but not its rule, swaps or offers.
opening = Opening
free-opening = Free
soosyrv = Soosyrv-8
taraguchi = Taraguchi-10
yamaguchi = Yamaguchi
rif = RIF
five-two = Swap, two fifths
five-n = Swap, N fifths
soosyrv-hint = One player lays out one of the 26 openings, and the other may swap. White plays the fourth move and declares 1 to 8. The other may swap again. Black offers that many fifth moves, and White picks one.
taraguchi-hint = The first five stones lie within the central 1, 3, 5, 7 and 9 lines, and the other player may swap after each. In place of the fourth swap, Black may offer ten fifth moves anywhere, of which White picks one.
yamaguchi-hint = One player lays out one of the 26 openings and declares a number. The other may swap. After White’s fourth move, Black offers that many fifth moves, and White picks one.
rif-hint = One player lays out one of the 26 openings, and the other may swap. After White’s fourth move, Black offers two fifth moves, and White picks one.
five-two-hint = China’s 三手交换、五手两打: one of the 26 openings, a swap, and two fifth moves, of which White picks one.
five-n-hint = China’s 三手交换、五手N打: one of the 26 openings with a number from 2 to 5, a swap, and that many fifth moves, of which White picks one.
place-opening = { $name }: lay out an opening (black, white, black), each stone in the light square.
place-within = { $count ->
    [1] { $name }: play for { $color }, at the centre.
   *[other] { $name }: play for { $color }, within the central { $count }×{ $count }.
}
place-one = { $name }: play the fourth move for { $color }, anywhere.
declare = { $name }: how many fifth moves must Black offer?
declared = Fifth moves to offer: { $count }.
fifth-moves = Fifth moves: { $count }
offer-instead = Offer { $count } fifth moves
offer-fifths = { $count ->
    [1] { $name }: offer a fifth move for Black.
   *[other] { $name }: offer { $count } fifth moves for Black, no two alike by symmetry.
}
offer-more = { $name }: offer { $count } more.
offered = { $point } is offered
swap-after = Swap after move { $number }.
fifths-offered = Fifth moves offered: { $points }.
pick-fifth = { $name }: pick the fifth move that Black must play.
too-far = { $side ->
    [1] The first stone goes at the centre.
   *[other] This stone must lie within the central { $side }×{ $side }.
}
not-offered = Pick one of the fifth moves that were offered.
offered-already = { $point } is offered already.
same-by-symmetry = { $point } is the same as { $twin } by symmetry. Offer a different move.
you-have-at-first = You start with { $color }; swaps may change that.
named-opening = { $name }, { $code }
opening-title = { $code ->
    [D1] 寒星 Kansei
    [D2] 溪月 Keigetsu
    [D3] 疏星 Sosei
    [D4] 花月 Kagetsu
    [D5] 残月 Zangetsu
    [D6] 雨月 Ugetsu
    [D7] 金星 Kinsei
    [D8] 松月 Shogetsu
    [D9] 丘月 Kyugetsu
    [D10] 新月 Shingetsu
    [D11] 瑞星 Zuisei
    [D12] 山月 Sangetsu
    [D13] 游星 Yusei
    [I1] 长星 Chosei
    [I2] 峡月 Kyogetsu
    [I3] 恒星 Kosei
    [I4] 水月 Suigetsu
    [I5] 流星 Ryusei
    [I6] 云月 Ungetsu
    [I7] 浦月 Hogetsu
    [I8] 岚月 Rangetsu
    [I9] 银月 Gingetsu
    [I10] 明星 Myojo
    [I11] 斜月 Shagetsu
    [I12] 名月 Meigetsu
   *[I13] 彗星 Suisei
}
start-from-opening = Start from an opening
direct-openings = Direct openings
indirect-openings = Indirect openings
turn-board = Turn the board
mirror-board = Mirror the board
labels = Labels and marks
labels-hint = Choose a point to label it, and again to clear it.
label-at = { $point } has the label { $label }
letters = A, B, C
own-label = Your text
triangle = Triangle
square = Square
circle = Circle
cross = Cross
lines = Lines
so-many-lines = { $count ->
    [1] { $count } line
   *[other] { $count } lines
}
go-on-thinking = Go on
analysis-stopped = Stopped
show-defences = All defences
find-balanced = Balanced move
keep-line = Keep as a variation
line-kept = The line is kept as a variation.
show-line = Show it
rule-out = Rule this move out
rule-in = Allow { $point } again
library = Library
explorer = Explorer
library-empty = No games yet. Add a file of games, such as a RenjuNet database, or finish a game of your own.
library-moves = { $count ->
    [1] 1 move
   *[other] { $count } moves
}
library-failed = The library could not be read or changed: { $cause }
games-found = { $count ->
    [0] No game fits
    [1] 1 game
   *[other] { $count } games
}
games-here = { $count ->
    [0] No game has this position
    [1] 1 game has this position
   *[other] { $count } games have this position
}
explored-move = { $move }, games: { $count }. Black won { $black }, drawn { $draw }, White won { $white }.
all-these-games = All these games
any-position = Only with this position ✕
no-result = No result
collection = Collection
collection-name = Name of the collection
collection-of = { $name } ({ $count })
all-collections = All collections
own-games = My games
player-or-event = Player or event
from-date = From (2019)
to-date = To (2024-05-31)
not-a-date = Write a date as 2024, 2024-05 or 2024-05-31.
game-result = Result
any-result = Any result
any-rule = Any rule
any-opening = Any opening
add-file = Add a file…
add-to-library = Add to the library
only-first-listed = (The first { $count } are listed; the library finds them all.)
collecting = Adding the games to the library…
collected = “{ $name }” is in the library. Games: { $count }.
collected-already = This file is in the library already, as “{ $name }”.
collected-unreadable = Games left out: { $count }. The first: { $cause }
collected-cut = Games kept only up to a move that cannot be played: { $count }.
collected-no-rule = Games that name no rule, and were read as freestyle or standard: { $count }.
collection-not-kept = The browser did not store the collection, and nothing was added: { $cause }
collection-damaged = Part of “{ $name }” cannot be read. Delete it, and add its file again.
delete-collection = Delete “{ $name }” and its games ({ $count })?
delete-for-good = Delete for good
to-start = To the start
step-back = Step back
autoplay = Autoplay
step-forward = Step forward
to-end = To the end
promote = Make main line
promoted = This is the main line now.
delete-variation = Delete variation
deleted = The variation is deleted.
undelete = Bring it back
comment = Comment
edit-position = Edit position
erase = Erase
black-stones = Black
white-stones = White
both-win = Both sides cannot have five in a row.
paste = Paste a record
draft-left = The edited position is put aside.
resume-draft = Bring back the draft
file-waits = The file is read, but you have gone on.
cancelled = Cancelled.
restoring = Restoring…
writing-file = Writing the file…
reading-file = Reading the file…
imported-file = Imported file
copy-link = Copy link
share-picture = Picture
share-replay = Animated replay
drawing-picture = Drawing the picture…
as-file = As a file
as-json = Gobang save, with everything
open-ended = Open-ended
no-clock = None
sudden-death = { $minutes } min each
increment = { $minutes } min + { $seconds } s a move
per-move = { $seconds } s a move
table-top = Table-top layout
elsewhere = This is another game.
elsewhere-try = This is a second try.
elsewhere-link = This game is by link.
elsewhere-practice = This game does not count.
continue-match = Continue this match
changes-result = That would change the result of a finished game.
change-result = Change the result
naming = { $old } → { $new }: who is that?
naming-opponent = { $new } has the other card.
naming-hint = The same person keeps the score and all their games. Another player starts at 0–0.
exchange-colors = Exchange colours in a new game
naming-known = { $new } has played here. Is { $old } the same person?
naming-correct = Correct { $old } to { $new } in all their games?
same-person = Same person
another-player = Another player
known-players = Players known here
players = Players
merge = Merge
merge-into = Into
merge-players = Merge players
merge-hint = If one person has played under two names, merge them. All their games go to the second name. This cannot be undone.
merged = { $old } is { $new } now.
merge-opponents = These two have played each other, so they cannot be one person.
too-few-players = Type a name on a card to add a player. Two or more can be merged here.
computer-takes = The computer takes { $color }.
computer-adds = The computer adds two stones.
draw-declined = The computer declines the draw.
seated = The players have changed.
threats = Show threats
analysis = Analysis
history = History
standings = Standings
delete = Delete
game-deleted = The game is deleted.
recovered = A large record has been recovered.
undo-delete = Undo delete
not-restored = Not restored: the browser's storage is full or blocked.
sent = I have sent it
sending-as = You play { $color }. Once the link is sent, this screen waits for the reply.
finish-turn = Finish your turn first, then send it.
offer-declined = The other player has declined the draw.
open-that-game = Open that game
copied = Copied.
your-move = Your move. You play { $color }.
link-older = That link is older than the game here, which is unchanged.
link-changes = That link changes the game from move { $number }. The game here is unchanged.
link-moves-for-you = That link acts for your side, at move { $number }. The game here is unchanged.
accept-change = Accept the change
copy-save = Save as text
live-game = Live game
this-table = This table
other-device = Continue on another device
your-live-games = Your live games
club = Club and tournaments
download-set-aside = Download unreadable data
move-numbers = Move numbers
key-arrows = Move on the board
key-enter = Place a stone
key-menu = Go to the menu
wood = Wood
celadon = Celadon
contrast = High contrast
back = Back
offers-draw = { $name } offers a draw.
accept = Accept
decline = Decline
withdraw = Withdraw
rule = Rule
freestyle-hint = Five or more in a row wins
standard-hint = Exactly five wins; six does not
renju-hint = Black may not make an overline, a double four or a double three
swap2-hint = One player places three stones; the other picks a colour
board-size = Board size
mark-forbidden = Mark forbidden points under Renju
figure-win = A win
figure-no-win = No win
figure-double-three = Double three
figure-double-four = Double four
figure-overline = Overline
figure-three = Three stones
help-standard = Exactly five wins. A row of six or more, an overline, counts for nothing.
help-renju = Black opens, and loses by any of these three moves, unless it also makes exactly five. A three counts only if a legal move can make it an open four. A four with a three is allowed. White is free, and wins with five or more. A player may pass; two passes in a row draw.
help-swap2 = A fair opening, for any rule. The first player places two black stones and a white one. The second takes Black, takes White, or adds one of each and lets the first choose.
hide-move-list = Hide the move list
brush = Place
side-to-move = To move
clear = Clear
cancel = Cancel
play-on = Play on
paste-hint = Moves such as h8 i9, SGF, psq, a save or a link
open = Open
more = More
games-in-file = Games in this file: { $count }
as-in-file = As in the file
exchange-signs = Exchange Black and White
as-sgf = SGF, with variations and comments
as-psq = psq, for Piskvork
as-lib = RenLib, with variations and labels
needs-downloads = this browser blocks downloads, and RenLib cannot be copied as text
as-contest = C5, for the computer games contest
as-moves = The moves alone: h8 i9 …
as-png = Numbered diagram, PNG
as-svg = Numbered diagram, SVG
copy-by-hand = Copy this link
match = Match
reset-score = Start the score from 0–0
resigns = { $name } ({ $color }) resigns
clock = Clock
no-games = No games yet.
history-lacks-archive = Older games could not be read just now.
no-results = No game has been finished here yet.
name = Player
won = Won
lost = Lost
drawn = Drawn
head-to-head = Head to head
pair = { $one } – { $other }
restore = Restore
send-hint = Send this link to the other player. They reply with a link of their own.
qr-code = The link as a QR code
copy = Copy
clocks-stowed = The clocks are off while you play by link.
who-resigns = Who gives up this game?
confirm-resign = Give up this game?
copy-save-hint = Copy this and keep it. Paste a record opens it again.
too-long-to-copy = This browser blocks downloads, and the file is too long to copy.
save-picture-hint = Press and hold the picture to save it.

## Choosing an opponent

beginner = It often overlooks a threat.
casual = It blocks most threats, but not all.
steady = It sees short combinations.
skilled = It plans a few moves ahead.
expert = A hard game for a club player.
master = Its full strength.
partner = It follows your results, so you win about half.
computer-levels = Computer
two-people = Two people
two-people-hint = Play a friend at this screen.
you-open = New; you open
it-opens = New; the computer opens
takes-black = This one; it takes Black
takes-white = This one; it takes White
think-time = Master's time for a move
seconds = { $seconds } s

## Review and puzzles

proved = Proved
estimate = Estimate
reviewing = Reviewing… { $percent }%
stop = Stop
stopped = The review was stopped.
graph = Chances between people, move by move
chance = After move { $number }, Black's chances are about { $percent }%.
decided = After move { $number }, { $color } has a forced win.
has-won = After move { $number }, { $color } has won.
chance-at-start = At the start, Black's chances are about { $percent }%.
try-again-from-here = Try again from here
trying-again = You play { $color } against the computer. The game itself is kept.
yours = Wins that you missed
puzzles = Puzzles
next-puzzle = Next puzzle
win-in = Win in { $count }
solved = Solved!
puzzle = Puzzle { $number }

## Refusals: clauses that end a sentence

refusal-empty = the file is empty
refusal-too-large = the file is too large; the limit is { $limit } MB
refusal-too-many-moves = the file has too many moves; the limit is { $limit }
refusal-foreign = this is not a Gobang game file, nor a record in another known format
refusal-other-game = the file records another game (GM[{ $number }])
refusal-backup = this is a backup: restore it in the page, then export a game
refusal-cut-off = the file is cut off before its end
refusal-syntax = the file is damaged at line { $line }
refusal-newer = the file is from a newer version of Gobang (format { $version })
refusal-field = the field “{ $field }” is missing or invalid
refusal-size = the board's size must be from 9 to 20
refusal-not-square = the board has { $rows } rows of { $points } points, and has to be square
refusal-no-games = the database holds no game
refusal-bare-link = the link holds no moves, and links are not fetched: download the game from that site
refusal-scattered-moves = words stand between the points, so their order is in doubt: give the moves in a row, as in h8 i9 j10
refusal-compressed = the file is compressed: unpack it first
refusal-rule = the rule must be freestyle, standard or renju
refusal-node-field = at move { $number } of the file, “{ $field }” is missing or invalid
refusal-node-play = move { $number } of the file is not a point such as H8
refusal-occupied = move { $number } ({ $move }) is on an occupied point
refusal-off-board = move { $number } ({ $move }) is off the board
refusal-after-end = move { $number } ({ $move }) comes after the game is over
refusal-setup-off-board = the set-up stone at { $point } is off the board
refusal-setup-doubled = two set-up stones are at { $point }
refusal-setup-far-off = a set-up stone is off the board
refusal-too-many-games = the file has too many games; the limit is { $limit }
refusal-no-such-game = the file ends with game { $count }
refusal-link-damaged = the link is damaged or cut short
refusal-link-newer = the link is from a newer version of Gobang
refusal-both-win = both sides have five in a row

## Warnings about files

warning-freestyle = No rule is given, so freestyle was assumed.
warning-standard = No rule is given and play goes on past an overline, so standard (exactly five) was assumed.
warning-rule-unknown = The rule “{ $rule }” is not one that Gobang knows.
warning-size = No board size is given, so { $size }×{ $size } was assumed.
warning-turn = The file does not say whose turn it is, so { $color } was assumed.
warning-move = Move { $number } ({ $move })
warning-variation-move = In a variation, move { $number } ({ $move })
warning-pass = pass
warning-occupied = is on an occupied point
warning-off-board = is off the board
warning-after-end = comes after the game is over
warning-out-of-turn = is played out of turn
warning-unreadable = is not a point such as H8
warning-cut =
    { $count ->
        [0] { $move } { $cause }, so it was left out.
        [1] { $move } { $cause }, so it and the next move were left out.
       *[other] { $move } { $cause }, so it and the { $count } moves after it were left out.
    }
warning-setup = Stones are added or removed before move { $number }, so the game was read only that far.
warning-variation-setup = A variation sets up different stones before move { $number }, so it was read only that far.
warning-more-cuts =
    { $count ->
        [1] One more variation was cut short at a move that cannot be played.
       *[other] { $count } more variations were cut short at moves that cannot be played.
    }
warning-win-ignored = The file says that { $color } won, but its moves do not show how, so that result was left out.
warning-draw-ignored = The file says that the game was drawn, but its moves do not bear that out, so that result was left out.
warning-skipped = Text that is not part of a record was skipped, first at line { $line }.
warning-lines-joined = The lines of moves were read as one game.
warning-cut-off = The file stops short of its end, so moves may be missing.
warning-trailing-bytes = { $count } bytes after the library's last move were left out.
warning-encoding = The text's encoding was guessed, so names and comments may be garbled.
warning-marks = Marks on the board were left out.
warning-black-sign = In the diagram, { $sign } was taken for Black.
warning-no-reason = This format names the winner, but not that the game ended by resignation or on time.
warning-no-rule = This format does not store the rule: choose it again when you open the file.
warning-no-names = This format cannot hold the players' names.
warning-no-comments = This format cannot hold comments.
warning-undated = The date and the event are blank. To give them, start the comment before move 1 with a line such as “2026.05.31 14:00 Beijing · City Cup”.
warning-no-labels = This format cannot hold labels.
warning-no-variations = This format holds one line of play, so variations and undone moves were left out.
warning-no-undone = Moves that were undone were left out.
warning-no-head = This format cannot mark where play stopped, so the main line runs on past that move.
warning-no-ending = This format cannot hold a resignation, a loss on time or an agreed draw.
warning-colors-swapped = Black always opens in this format, so the colours were exchanged.
refusal-cannot-set-up = this format cannot hold set-up stones; use SGF or JSON
refusal-cannot-swap = this format cannot hold a game of Renju that White opens
refusal-cannot-size = this format holds only 15×15 boards; use SGF or JSON
refusal-cannot-pass = move { $number } is a pass, which this format cannot hold; use SGF or JSON
refusal-cannot-length = this format holds at most { $limit } moves; use SGF or JSON
refusal-cannot = this format cannot hold the whole game

## Lists of games

history-players = { $black } – { $white }
history-won = { $name } won
history-won-by-resignation = { $name } won by resignation
history-won-on-time = { $name } won on time
history-unfinished = Unfinished
history-live = { $result } · live
nameless-you = You
nameless-friend = A friend
history-moves =
    { $count ->
        [1] { $result } · 1 move
       *[other] { $result } · { $count } moves
    }
history-file-moves =
    { $count ->
        [1] 1 move
       *[other] { $count } moves
    }

## Backups

backup-damaged = the backup is damaged or cut off, at line { $line }
backup-newer = the backup is from a newer version of Gobang
backup-restored = Backup restored. Games added: { $added }. Here already: { $had }.
backup-updated = Brought up to date from it: { $count }.
backup-learned = Results added from Learn: { $count }.
backup-unreadable = Games in it that could not be read: { $count }. They are still in the file.
backup-stopped = Restoring has stopped. Restore again for the rest.
backup-settings-kept = Settings that you have changed here are kept.
backup-too-large = the backup is larger than { $count } MB
backup-lacks-archive = This backup lacks the older games. Reload, and back up again.
backup-lacks-damaged = This backup lacks games that could not be read: { $count }.
backup-lacks-largest = This backup lacks the largest records, which would not fit: { $count }. Export them from the history.

## The coach's findings

coach-does = { $point } { $reason }.
coach-makes-five = makes five
coach-wins-in = wins by force in { $length }
coach-moves = { $count ->
    [1] { $count } move
   *[other] { $count } moves
}
coach-moves-or-fewer = { $count } moves or fewer
coach-blocks-four = blocks a four
coach-blocks-one-four = blocks one way to five, but there is another
coach-blocks-three = blocks an open three
coach-makes-four = makes a four and forces a block
coach-makes-three = makes an open three
coach-breaks-attack = gets in the way of a winning attack
coach-builds = joins a line that has room for five
coach-hinders = cuts into one of the other side's lines
coach-opens = has room on every side
coach-quiet = is a quiet move
coach-hint-doomed = The game is probably lost even so.
coach-over = The game is over.
coach-no-move = Every free point is forbidden: Black has to pass.
coach-depth = Depth { $depth }
no-threat = { $color } threatens no forced win that the solver can find.
threatens = { $color } threatens to win in { $length }, from { $point }.
replies-hold = After these, no run of threats wins, though a quiet move still may: { $points }.
replies-may-hold = No win was found against: { $points }.
so-many-points = { $count } points
no-defence = No reply holds.
replies-left = Replies still to try: { $count }.
most-even = Most even, round { $round } of { $rounds }
coach-chances = { $point }: { $color }'s chances { $percent }%
coach-seems-to-win = { $point }: seems to win
coach-seems-to-lose = { $point }: seems to lose
coach-was-forbidden = That makes { $foul }, which is forbidden and loses at once.
coach-no-moves = There are no moves to review yet.
coach-blocks-one-three = blocks one open three, but there is another
coach-makes-two-ways = makes two ways to five
coach-makes-double-three = makes a double three
coach-open-four = an open four
coach-four-three = a four-three
coach-trap = a four whose only block is a forbidden point
coach-key-move = The key is { $point }, which makes { $shape }.
coach-makes-trap = makes a four that Black may not block, as { $point } would be { $foul }
coach-it-makes = It makes { $shape }.
coach-trapped = White makes five at { $point }, and Black may not block there: it would be { $foul }.

## Command line

cli-not-found = there is no such file or folder
cli-denied = permission was denied
cli-folder = this is a folder, not a file
cli-disk-full = the disk is full
cli-extension = the name must end in .json, .sgf, .psq, .lib, .pos, .txt, .c5 or .svg, or --format must name one of these
cli-first-of = This is the first of { $count } games in the file; --game chooses another.
cli-player = { $symbol } { $color }: { $name }
cli-moves = Moves ({ $count }): { $moves }
cli-forbidden = Forbidden to Black: { $points }
cli-five = { $winner } wins with five in a row
cli-overline = White wins: Black made a forbidden overline
cli-double-four = White wins: Black made a forbidden double four
cli-double-three = White wins: Black made a forbidden double three
cli-resigned = { $winner } wins: { $loser } resigned
cli-time = { $winner } wins: { $loser } ran out of time
cli-full = Draw: the board is full
cli-passes = Draw: both players passed
cli-over = the game is over
cli-wins-by-force = { $color } wins by force within { $count }: { $moves }
cli-no-fours = { $color } has no win by continuous fours
cli-no-threats = { $color } has no win by continuous threats
cli-unknown = no win for { $color } was found in time; --time allows more
cli-agreed = Draw by agreement

## Live play

title-your-turn = Your turn · Gobang
your-turn-against = Your turn against { $name }
game-is-over = Your game against { $name } is over
invitation-link = Invitation link
invite-hint = Send this link. The game begins when your friend joins.
local-only = This link works on this computer only. To open it to your colleagues, start the game with ./run office, or gobang-server --listen 0.0.0.0:8080.
needs-server = Live play needs the Gobang server, which this site does not have.
play-by-link = Play by link
play-by-link-hint = Make the first move, then choose Send move from the Game menu.
server-unreachable = The server cannot be reached. Check the network.
connecting = Connecting…
awaiting-server = Waiting for the server
your-name = Your name
optional = Optional
you-play = You play
you-have = You play { $color }.
you-open-swap2 = You place the first three stones.
you-answer-swap2 = You choose a colour after three stones.
invites-you = { $name } invites you to a game.
you-are-invited = You are invited to a game.
untimed = No clock
join = Join
watch = Watch
continue-here = Continue here
not-joined-yet = Waiting for a friend
awaiting-friend = The game begins when your friend joins.
invitation-open = Your invitation is open
show-invitation = Show the invitation
has-joined = { $name } has joined.
is-here = { $name } is here
is-away = { $name } is away
watchers = { $count } watching
you-are-watching = Live game
watching = You are watching this game.
keep-watching = Keep watching
opponents-turn = It is your opponent’s turn.
no-variations-live = Variations can be tried once the game is over.
asks-undo = { $name } asks to undo.
you-offer-draw = You have offered a draw.
you-ask-undo = You have asked to undo.
request-declined = Your opponent has declined.
wants-next-game = { $name } is ready for the next game
awaiting-next-game = Waiting for { $name }
awaiting-opponent = Waiting…
void = Game void
void-hint = It ended before both had moved
good-move = Nice move
again = One more
one-moment = One moment
reacts = { $name }: { $words }
show-reactions = Show reactions
notify-me = Notify me of my turn
watch-link = Link for watching
watch-hint = Anyone with this link can watch.
seat-link = Link to your seat
other-device-hint = Open this on your other device, or copy it into another browser. It gives your seat away, so keep it to yourself.
back-to-table = Back to the live game
leave-table = Leave the table
leave-hint = Your seat stays, under “Your live games”. A clock runs on.
no-live-games = None yet. Invite a friend to begin one.
against = Against { $name }
offline = Offline. Reconnecting…
offline-with-move = Offline. Your move will be sent when you are back.
offline-with-request = Offline. What you chose will be sent when you are back.
server-stalled = The server cannot save moves just now. Play resumes by itself.
server-busy = The server is at its limit. Trying again…
server-older = The server is older than this page. Ask whoever runs it to upgrade it.
server-misunderstood = This page and the server do not understand each other. Reload the page.
no-table = The server no longer has this live game.
table-full = This table can hold no more games. Invite your friend to a new one.
seat-moved = Your seat has moved to another device. Here you are watching.
seat-taken = This link has been used already.
terms-changed = The terms have just changed. Look at them, and join again.
joined-already = Your friend joined before that change.
asked-already = You have asked that already. Wait for the next move.
move-taken-back = Your move was not played.
game-moved-on = The game had changed meanwhile.
cancel-invitation = Cancel the invitation
invitation-cancelled = This invitation has been cancelled.
link-closed = You have not joined the live game.
open-link-again = Show it again
left-waiting = Your game against { $name } stays under “Your live games”. A clock runs on.
no-coach-live = Hints and analysis are off until the game is over.
opponent-takes = { $name } takes { $color }.
table-over = Game over
table-their-turn = Waiting for their move
table-gone = No longer on the server
table-moved = Moved to another device
remove-from-list = Remove from this list

## The club

rename-in-club = Your name here is your name in the club. Change it there.
new-club = A new club
whole-ladder = The whole ladder
invite-colleagues = Invite colleagues
your-page = Your page
notify-challenges = Notify me of challenges
club-name = Club name
start-club = Start a club
start-club-hint = A room, a ladder and tournaments for your colleagues. They join by a link, with no account.
club-needs-server = A club needs the Gobang server, which this site does not have. Tournaments at one screen work without it.
your-clubs = Your clubs
club-link = Club link
club-link-hint = Post this once. Anyone who has it can join.
join-club = Join the club
club-invites = You are invited to { $club }.
club-pass-for = This link is for the place of { $name } in { $club }.
club-not-kept = This browser cannot store anything just now, so it could not keep your place in a club.
club-server-busy = The server is at its limit. Try again in a moment.
club-unavailable = The server cannot reach its database just now. Try again in a moment.
club-link-bad = This link no longer works. Ask for a new one.
club-full = The club cannot hold any more of these.
club-moved-on = That has changed meanwhile. Have another look.
club-lost = This device is no longer a member of { $club }, or the club has been deleted.
not-member = You are not a member of this club on this device.
not-organiser = Only an organiser can do that.
no-name = Type a name first.
name-taken = That name looks the same as a member’s. Choose another. If it is yours, an organiser can give you your place back.
last-organiser = The club needs an organiser. Make someone else one first, or delete the club.
needs-clock = A club’s games need a clock.
member-away = That member is not here just now.
member-playing = One of you is in a game.
not-finished = Only a finished game from an empty board can be reported.
reported-already = That game has been reported already.
too-early = Your opponent still has time to come.
too-few-entrants = A tournament needs at least { $count } players.
too-many-entrants = A tournament holds at most { $count } players.
too-late = It is too late to enter this tournament.
who-is-here = Here now
nobody-else = Nobody else is here yet.
that-is-you = you
is-playing = playing
wants-game = wants a game
challenge = Challenge
challenge-member = Challenge { $name }
anyone-for-game = Anyone for a game?
friendly-switch = Friendly, not rated
rated = Rated
friendly = Friendly
stays-on = Winner stays on
stays-on-hint = A queue at one table. The loser goes to the back.
join-queue = Join the queue
leave-queue = Leave the queue
running-games = Playing now
watch-game = Watch { $one } – { $other }
report-game = Report a game at one screen
report-hint = The game on the board counts once your opponent confirms it.
report-none = Play a game against a member at this screen. When it is over, come back here to report it.
report = Report
opponent = Opponent
you-had = You had
counts-as = Counts as
challenges-you = { $name } challenges you.
asks-anyone = { $name }: anyone for a game?
ready-to-play = { $name } is ready to play you.
awaiting-answer = Waiting for { $name }…
awaiting-anyone = Waiting for someone to play…
has-declined = { $name } has declined.
claim-no-show = Claim the win
skip-no-show = Skip them
you-are-up = Your next game is against { $name }.
play-now = Play
play-member = Play { $name }
game-has-begun = Your game against { $name } is on.
go-to-game = Go to the game
reports-own-win = { $name } reports a win against you.
reports-own-loss = { $name } reports a loss against you.
reports-draw = { $name } reports a draw with you.
awaiting-confirmation = Waiting for { $name } to confirm your game.
confirm = Confirm
reject = Reject
not-now = Not now
title-challenge = Challenge · Gobang
back-to-club = Back to the club
ladder = Ladder
ladder-empty = The ladder begins with the first rated game.
provisional-hint = A rating with ? is provisional: it needs more games.
rank = #
rating = Rating
rating-graph = Rating, from { $first } to { $last }
unrated = unrated
members = Members
all-members = All members
former-members = Former members
organiser = Organiser
member-games = Games
no-member-games = No games yet.
won-against = Won against { $name }
lost-against = Lost to { $name }
drew-against = Drew with { $name }
newer = Newer
older = Older
void-game = Void
count-again = Count again
voided = Void
rename = Rename
add-device = Add a device
device-link = Link to your place
device-hint = Open this on your other device within a week. It works once. Keep it to yourself.
give-back = Give the place back
give-back-link = Link to the member’s place
give-back-hint = Send this to that member alone. It works once, within a week, and signs their other devices out.
make-organiser = Make organiser
end-organiser = End organiser’s role
remove-member = Remove from the club
remove-hint = Their results stay. To keep them out, replace the club’s link too.
leave-club = Leave the club
leave-club-hint = Your results stay, and you resign a game that is running. Only an organiser can give you this place back.
club-settings = Club settings
save = Save
saved = Saved.
replace-link = Replace the link
replace-link-hint = The old link stops working. Members stay.
export-results = Results as CSV
export-games = Games as SGF
delete-club = Delete the club
delete-club-hint = Its members, ladder, games and tournaments are deleted for everyone, for good.
column-date = Date
column-winner = Winner
column-kind = Kind
column-moves = Moves

## Tournaments

tournament = Tournament
tournaments = Tournaments
no-tournaments = None yet. An organiser can start one.
new-tournament = New tournament
local-tournaments = Tournaments at one screen
local-tournaments-hint = From a list of names. They are kept in this browser, and in its backup.
tournament-name = Tournament name
default-tournament-name = Lunch cup
entrant-names = Players, one on each line, the strongest first
entrant-twice = { $name } is on the list twice.
tournament-format = Format
round-robin = Round robin
knockout = Knockout
swiss = Swiss
round-robin-hint = Everyone plays everyone
knockout-hint = The loser is out, and a draw is replayed
swiss-hint = A few rounds, between players with like scores
swiss-rounds = Rounds
automatic = Automatic
pace = Pace
pace-ready = When players are ready
pace-days = { $count ->
    [7] Over a week
    [14] Over two weeks
   *[other] Over { $count } days
}
open-entries = Open for entries
entrant-count = { $count ->
    [1] 1 player
   *[other] { $count } players
}
round-number = Round { $number }
round-of = Round { $number } of { $count }
final = Final
semi-finals = Semi-finals
tournament-over = Finished
enter-tournament = Enter
withdraw-self = Withdraw my entry
withdraw-player = Withdraw a player
withdraw-hint = Games that are not played yet are lost, and one that is running is resigned.
withdraw-now = Withdraw
withdrawn = withdrew
add-player = Add a player
add = Add
start-tournament = Start the tournament
awaiting-start = An organiser starts it when everyone has entered.
no-entrants = Nobody has entered yet.
delete-tournament = Delete the tournament
delete-tournament-hint = Its table is deleted for good. Its games stay.
tournament-not-saved = The browser’s storage is full or blocked, so that could not be saved.
manage = Manage
your-games = Your games
you-open-game = you move first
they-open-game = they move first
due-by = by { $date }
bye = Bye
has-bye = Bye: { $names }
takes-entries = { $name } is open for entries.
choose-person = Choose…
member-name = Name
replay-count = replay { $count }
result-of = Result of { $one } – { $other }
result-open = Not played
result-won = { $name } won
result-forfeit = { $name } won by forfeit
result-absent = Neither came
first-named-opens = The first named moves first.
cross-table = Cross-table
bracket = Bracket
points = Points
buchholz = Buch.
sonneborn-berger = SB
tie-breaks-round-robin = Ties are broken by the games between the tied players, then Sonneborn–Berger (SB: the points of those beaten, and half of those drawn), then wins. + and − are forfeits.
tie-breaks-swiss = Ties are broken by Buchholz (the opponents’ points), then Sonneborn–Berger (SB: the points of those beaten, and half of those drawn), then wins. A bye is a point. The small number is the opponent’s row; + and − are forfeits.
big-screen = Big screen
podium = Podium: { $names }
save-picture = Save the picture
manage-members-hint = To rename or remove a member, give a lost place back or share the organiser’s role, open that member’s page.
earlier-round = Earlier round
later-round = Later round
round-short = R{ $number }
local-pairings-hint = The first named moves first. Play here and the result is entered for you, or enter one from another board.
play-pair = Play { $one } – { $other }
resume-pair = Resume { $one } – { $other }
set-result = Result
has-ended = { $name } has ended.
see-podium = See the podium
game-is-off = Your game against { $name } has been settled without play. The tournament’s table says how.
queue-wait = a minute to come
tournament-wait = five minutes to come, or forfeit
back-to-tournament = Back to the tournament
choose-opponent = Choose your opponent first.
column-round = Round
column-first = Moves first
column-second = Moves second
game-overruled = An organiser has ended this game. It is not rated, and the tournament’s table has their decision.
out-of-queue = You are out of the queue. You can join it again in the club.
taken-for-title = Left out, as the list’s title: { $lines }
play-at-screen = Play at this screen

## Review

review-you = you
review-you-first = You
review-played = Move { $number }: { $who } played { $point }.
review-passed = Move { $number }: { $who } passed.
review-missed-five = { $who } could have made five at once.
review-left-four = { $who } had a four, and it was left unblocked.
review-trapped = { $who } had a four, and its only block was a forbidden point.
review-left-three = { $who } had an open three, and it was left unblocked.
review-left-one-three = { $who } still had an open three after that.
review-missed-win = { $who } had a forced win in { $length }, and let it go.
review-idle-four = That four only made { $who } block, and cost the game.
review-wrong-block = That blocked the open three, but it was not the way to hold.
review-threatened = { $who } had a winning attack ready, and this did not stop it.
review-allowed = That gave { $who } a forced win.
review-weak = The engine thinks that this was a mistake.
review-five-at = The point was { $point }.
review-win-at = { $point } would have won by force.
review-held = { $point } would have held: it { $reason }.
review-just-held = { $point } would have held.
review-just-resisted = { $point } would have put up more of a fight.
review-resisted = { $point } would have put up more of a fight: it { $reason }.
review-preferred = It prefers { $point }, which { $reason }.
review-block-at = { $point } would have blocked it, and the game would have gone on.
review-lost-already = No move would have saved the game by then.
review-then-five = { $who } could then make five at { $point }.
review-then-wins = { $who } could then win by force in { $length }.
review-good = A good move: it { $reason }.
review-block-in-vain = { $point } would have blocked it, though the game was lost by then.
review-other-block = blocks the same three at a better point
review-weak-block = That blocked the open three, but the engine thinks it the harder way.
review-then-fork = { $who } could then make { $shape } at { $point }, and win.
review-then-long-win = { $who } could then win by force, though the way is long.
review-good-fork = A good move: it makes { $shape }, which wins.
review-decided-at = Move { $number } decided the game.
review-probably-at = Move { $number } probably decided the game.
review-turned-at = The game turned at move { $number }.
review-no-single-move = No single move lost the game: it slipped away bit by bit.
review-not-lost = { $who } had not lost on the board.
review-undecided = No move has decided the game.
review-ask = Can you find a better move? Play it on the board.
review-found = You found it!
review-again = Review again
show-answer = Show me
look-closer = Look closer
play-it-again = Replay
lesson-that-fits = Lesson: { $chapter }
more-moments = { $count } more
kind-missed-five = missed five
kind-ignored-four = ignored four
kind-ignored-three = ignored three
kind-forbidden = forbidden move
kind-missed-win = missed win
kind-losing = losing move
kind-weak = weak move
kind-good = good move
legend-four = A four
legend-three = An open three
legend-points = Dots: where it can go on

## Lessons and puzzles: what comes of a move

judge-left-four = That leaves the four unblocked.
judge-left-three = That leaves an open three unblocked.
judge-makes-five = { $color } makes five at { $point }.
judge-wins = { $color } now wins by force.
judge-reply = { $color } answers at { $point }, which { $reason }.
judge-missed-five = You could have made five at once.
judge-slower = You would still win, but there is a quicker way.
judge-still-wins = That still wins, but there was a quicker way.
judge-slipped = After that, no forced win can be found.
judge-off-centre = So far out a stone has less room, and { $color } gets the middle.
judge-too-far = From there it hinders little, and { $color } builds freely.
not-quite = Not quite.
go-on = Go on.
well-done = Well done!
find-defence = Find the only defence
retry = Retry
skip = Skip
next-step = Next step
step-of = Step { $number } of { $total }
own-puzzle = From your own game
rated-at = rated { $rating }
rating-now = Your rating: { $rating } ({ $gain }).
rating-about = about { $rating }
no-such-puzzle = There is no such puzzle.

## The Learn page

course = Course
course-hint = Short steps on the board, from five in a row to Renju.
course-done = You have finished the course.
steps-done = { $done } of { $total } steps
chapter-progress = { $title }: { $done } of { $total } steps
start-course = Start the course
continue-course = Continue the course
puzzle-rating = Your rating: { $rating }
puzzles-solved = Solved: { $count }
to-repeat = To come back: { $count }
theme-progress = { $title }: { $done } of { $total } solved
daily = Daily puzzle
daily-done = Daily puzzle ✓
daily-result = Gobang daily puzzle, { $date }
daily-tries = Solved at try { $count }
daily-share = Share result
daily-share-hint = Paste this in a chat. It does not give the answer away.
opponents = Opponents
levels-beaten = Levels beaten: { $done } of { $total }
beaten-hint = A win counts without hints or a handicap.
level-beaten = { $level }, beaten
play-partner = Play your partner
partner-below = Your partner follows your results. Just now it is gentler than { $level }.
partner-at = Your partner follows your results. Just now it plays about as { $level }.
partner-between = Your partner follows your results. Just now it is between { $level } and { $next }.
review-a-game = Review a game
glossary = Terms
chapter-five = Five in a row
chapter-fours = Blocking a four
chapter-threes = Open and closed threes
chapter-split = Split shapes
chapter-forks = Four-three and double three
chapter-chains = Chains of fours
chapter-defence = Defending
chapter-opening = A sound opening
chapter-renju = Renju's fouls
theme-five = Make five
theme-two = Win in two
theme-double-three = Double three
theme-four-three = Four-three
theme-fours = Chains of fours
theme-threats = Long attacks
theme-defence = The only defence
theme-fouls = Renju: avoid fouls
theme-trap = Renju: trap Black

## The course's steps

step-row = Five stones in a row win: play the point that completes Black's row.
step-diagonal = A row may run across, up or on a slant: make five.
step-gap = The fifth stone may also go in the middle: make five.
step-race = White is about to win too, but it is your move: get there first.
step-block = White has a four, one move from five: block it.
step-block-diagonal = A four on a slant is easy to miss: find it, and block it.
step-block-gap = A four may have a gap in it: block this one.
step-block-first = Your own row can wait, because a four must be answered at once.
step-open-four = An open three grows into an open four, which cannot be stopped: make it, then win.
step-block-three = So an open three must be blocked now, before it is an open four.
step-open-or-closed = A closed three only makes a four that White can block: win with the open three.
step-which-three = White has a closed three and an open three: block the one that matters.
step-three-race = You both have an open three, and whoever moves need not block: win.
step-split-three = A split three is as strong as a solid one: make an open four, then win.
step-block-split = White's split three is one move from an open four: block it.
step-split-diagonal = Your split three is hiding on a slant: find it, and win.
step-split-four = This looks like a mere three, but look further along it: defend.
step-double-three = One stone can make two open threes, and White blocks only one: win by a double three.
step-double-three-slant = Where two open twos cross lies a double three: find it, and win.
step-four-three = In a four-three White must block the four, and your three goes on: win with one.
step-four-three-race = White has an open three, but a four keeps the move: win by a four-three.
step-double-four = Two closed threes that cross make a double four: win with it.
step-take-the-crossing = White has two open twos that cross: stop the double three before it comes.
step-keep-the-move = Each four forces a block, so use one to set up a four-three.
step-two-fours = White wins if you pause, so win by a chain of fours.
step-which-four = A four has two ends, and only one leads on: win by a chain of fours.
step-long-chain = See the whole chain of fours before you start it, then win.
step-which-end = Block an open three at the end where White's other stones could join it.
step-which-end-again = Only one end holds: ask what White's four at the other end would lead to.
step-gap-or-end = A split three can be blocked in the gap or at either end: only one holds here.
step-before-four-three = White has no open three yet, but threatens a four-three: stop it.
step-block-and-build = The best block also makes a threat of your own: find the one that holds.
step-centre = A stone in the middle has room on every side: open there.
step-stay-close = As White, stay close: play right beside Black's stone.
step-stop-the-twos = Each open two can become a three, and Black has several: get in their way now.
step-three-that-leads-on = Spend an open three only when it leads on, as here to a double three: win.
step-exactly-five = In Renju an overline loses for Black: make exactly five.
step-no-double-three = Black may not make a double three either, but a four-three is allowed: win.
step-no-double-four = A double four is Black's third foul: win another way.
step-white-is-free = White has no fouls, and wins even with an overline: win as White.
step-trap = Make a four that Black could block only on a forbidden point, then win.
step-trap-again = A point that would make an overline is a trap too: win as White.

## Terms. The forms of each have | between them, and the first is its title.

term-four = four|fours
term-open-four = open four|open fours
term-open-three = open three|open threes
term-closed-three = closed three|closed threes
term-split-three = split three|split threes
term-open-two = open two|open twos
term-double-three = double three
term-four-three = four-three
term-double-four = double four
term-chain = chain of fours|chains of fours
term-overline = overline
term-forbidden = forbidden point|forbidden|foul|fouls
means-four = Four stones that one more would make five. The other side must block at once, on the dot.
means-open-four = Four in a row with both ends free. Only one end can be blocked, so it wins.
means-open-three = Three stones that one more, on a dot, would make an open four. It must be answered.
means-closed-three = Three stones that are blocked at one end. They can make a four, but not an open one.
means-split-three = An open three with a gap. A stone in the gap makes an open four.
means-open-two = Two stones with room round them. One more, as on the dot, makes an open three.
means-double-three = One stone makes two open threes, and only one can be blocked. In Renju, Black may not play it.
means-four-three = One stone makes a four and an open three. The four must be blocked, and then the three wins.
means-double-four = One stone makes two fours, and only one can be blocked. In Renju, Black may not play it.
means-chain = One four after another. Each forces a block, so the other side never gets a free move. Here the lower dot comes first.
means-overline = Six or more in a row. It wins in freestyle, counts for nothing in standard, and in Renju loses for Black.
means-forbidden = In Renju, a point where Black would make a double three, a double four or an overline. Playing there loses.

## Handicaps

handicap-for = Handicap for { $name }: { $aid }
handicap-next = Next game: { $handicap }
handicap-left = { $handicap } ({ $count } left)
handicap-hint = A handicap evens out a match. It lasts until you change it, and its games are unrated.
handicap-live-hint = It starts with the next game, once you have both pressed Next game.
no-handicap = No handicap
weaker-player = Who gets help
your-friend = Your friend
aid-stones =
    { $count ->
        [1] { $count } extra stone
       *[other] { $count } extra stones
    }
aid-time =
    { $count ->
        [2] twice the time
       *[other] { $count } times the time
    }
aid-hints =
    { $count ->
        [1] { $count } hint
       *[other] { $count } hints
    }
aid-undos =
    { $count ->
        [1] { $count } undo
       *[other] { $count } undos
    }
aid-warning = a warning before ignoring a four
aid-fouls = fouls for the opponent alone
aid-stones-hint = Extra stones are on the board from the start. One suits a player who wins one game in four.
aid-time-hint = The stronger player's time is cut. Without a clock, the weaker gets 6 minutes.
aid-hints-hint = In each game, and for that player alone.
aid-undos-hint = In each game, without asking, and for that player alone.
aid-warning-hint = The page asks again before a move that would lose at once.
aid-fouls-hint = A small handicap. The game is Renju, and the stronger player always has Black, whoever opens.
suggest-handicap = Three hard games for { $name }. A handicap makes it a fair fight.
choose-handicap = Choose one
four-warning = Careful: { $color } has a four, and { $point } does not block it.
coach-rationed = Under this handicap the coach gives only its hints, on that player's turn.
no-undos-left = The handicap's undos are used up.
propose = Propose
uses-hint = { $name } uses a hint.
uses-undo = { $name } uses an undo.

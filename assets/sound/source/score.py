"""Read the notation described at the top of score.txt."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field

BEATS_PER_BAR = 4
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
PITCH = r"[A-G]#?\d"
TOKEN = re.compile(
    rf"(?:\((?P<grace>{PITCH})\))?(?:-|(?P<pitches>{PITCH}(?:\+{PITCH})*))"
    rf"(?:/(?P<target>{PITCH}))?:(?P<beats>\d*\.?\d+)(?P<mark>[~*]?)"
)


@dataclass(frozen=True)
class Note:
    """A written note or chord. Pitches are MIDI keys and the slide is in semitones."""

    part: str
    beat: float
    beats: float
    pitches: tuple[int, ...]
    grace: int | None
    slide: int
    vibrato: bool
    tremolo: bool


@dataclass
class Curve:
    """Values at ascending beats, joined by straight lines."""

    points: list[tuple[float, float]] = field(default_factory=list)

    def at(self, beat: float) -> float:
        index = bisect_right(self.points, beat, key=lambda point: point[0])
        if index == 0:
            return self.points[0][1]
        if index == len(self.points):
            return self.points[-1][1]
        (start, first), (end, last) = self.points[index - 1 : index + 1]
        return first + (last - first) * (beat - start) / (end - start)


@dataclass
class Score:
    notes: list[Note] = field(default_factory=list)
    tempo: Curve = field(default_factory=Curve)
    level: Curve = field(default_factory=Curve)

    def seconds(self, beat: float) -> float:
        """The time at which a beat falls, by integrating the tempo."""
        steps_per_beat = 16
        steps = round(beat * steps_per_beat)
        return sum(
            60 / steps_per_beat / self.tempo.at((step + 0.5) / steps_per_beat)
            for step in range(steps)
        )


def midi_key(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + SEMITONES[name[0]] + name.count("#")


def parse_bar(part: str, bar: str, start: float) -> list[Note]:
    notes = []
    beat = start
    for token in bar.split():
        match = TOKEN.fullmatch(token)
        if match is None:
            raise ValueError(f"{part}: cannot read {token!r}")
        beats = float(match["beats"])
        if match["pitches"]:
            pitches = tuple(midi_key(name) for name in match["pitches"].split("+"))
            notes.append(
                Note(
                    part=part,
                    beat=beat,
                    beats=beats,
                    pitches=pitches,
                    grace=midi_key(match["grace"]) if match["grace"] else None,
                    slide=midi_key(match["target"]) - pitches[-1] if match["target"] else 0,
                    vibrato=match["mark"] == "~",
                    tremolo=match["mark"] == "*",
                )
            )
        beat += beats
    if beat - start != BEATS_PER_BAR:
        raise ValueError(f"{part}: {beat - start:g} beats in the bar {bar.strip()!r}")
    return notes


def parse_points(bar: str, start: float) -> list[tuple[float, float]]:
    values = [float(word) for word in bar.split()]
    return [(start + BEATS_PER_BAR * i / len(values), value) for i, value in enumerate(values)]


def parse(text: str) -> Score:
    score = Score()
    curves = {"tempo": score.tempo, "level": score.level}
    first_bar = 0
    for system in text.split("\n\n"):
        lines = [line for line in system.splitlines() if line and not line.startswith(";")]
        rows = [line.rstrip("| ").split("|") for line in lines]
        if not rows:
            continue
        for label, *bars in rows:
            name = label.strip()
            if len(bars) != len(rows[0]) - 1:
                raise ValueError(f"{name}: wrong number of bars from bar {first_bar + 1}")
            for number, bar in enumerate(bars, first_bar):
                start = number * BEATS_PER_BAR
                if name in curves:
                    curves[name].points += parse_points(bar, start)
                else:
                    score.notes += parse_bar(name, bar, start)
        first_bar += len(rows[0]) - 1
    return score

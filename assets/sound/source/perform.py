"""Play a score: turn written notes into MIDI with ornaments, touch and breath."""

import math
import random
from dataclasses import dataclass, replace

import midi
from score import Note, Score

LEAD_IN = 0.25
GRACE_SECONDS = 0.085
ROLL_SECONDS = 0.06
TREMOLO_SECONDS = 0.105
CONTROL_SECONDS = 0.015


@dataclass(frozen=True)
class Instrument:
    program: int  # General MIDI, counted from 0.
    volume: int
    pan: int
    reverb: int
    ring: float  # Seconds a note is held beyond its written length.
    plucked: bool


INSTRUMENTS = {
    "zheng": Instrument(107, volume=120, pan=54, reverb=70, ring=0.7, plucked=True),
    "harp": Instrument(46, volume=68, pan=78, reverb=80, ring=0.8, plucked=True),
    "flute": Instrument(73, volume=73, pan=70, reverb=95, ring=0.02, plucked=False),
    "strings": Instrument(49, volume=44, pan=60, reverb=99, ring=0.2, plucked=False),
}


@dataclass(frozen=True)
class Stroke:
    """One attack, timed in seconds."""

    start: float
    end: float
    keys: tuple[int, ...]
    velocity: float
    slide: int = 0
    vibrato: bool = False


def smoothstep(value: float) -> float:
    value = min(1.0, max(0.0, value))
    return value * value * (3 - 2 * value)


def tremolo(stroke: Stroke, rng: random.Random) -> list[Stroke]:
    """Quick light repeats after the first pluck, with uneven up and down strokes."""
    strokes = [stroke]
    count = int((stroke.end - stroke.start) / TREMOLO_SECONDS)
    for index in range(1, count - 1):
        start = stroke.start + index * TREMOLO_SECONDS + rng.uniform(-0.008, 0.008)
        weight = 0.55 + 0.15 * math.sin(math.pi * index / count) - 0.08 * (index % 2)
        strokes[-1] = replace(strokes[-1], end=start)
        strokes.append(replace(stroke, start=start, velocity=stroke.velocity * weight))
    return strokes


def interpret(note: Note, score: Score, rng: random.Random) -> list[Stroke]:
    """Spell out a written note's ornaments, slightly off the grid in time and touch."""
    instrument = INSTRUMENTS[note.part]
    start = LEAD_IN + score.seconds(note.beat) + rng.uniform(-0.012, 0.012)
    end = LEAD_IN + score.seconds(note.beat + note.beats)
    accent = 4 if note.beat % 2 == 0 else 0 if note.beat % 1 == 0 else -5
    velocity = score.level.at(note.beat) + accent + rng.uniform(-3, 3)
    main = Stroke(start, end, note.pitches, velocity, note.slide, note.vibrato)
    strokes = tremolo(main, rng) if note.tremolo else [main]
    if instrument.plucked and len(note.pitches) > 1:
        *lower, top = note.pitches
        strokes = [
            Stroke(start + index * ROLL_SECONDS, end, (key,), velocity * 0.8)
            for index, key in enumerate(lower)
        ]
        strokes.append(replace(main, start=start + len(lower) * ROLL_SECONDS, keys=(top,)))
    if note.grace is not None:
        strokes.insert(0, Stroke(start - GRACE_SECONDS, start, (note.grace,), velocity * 0.75))
    return strokes


def pitch_offset(stroke: Stroke, elapsed: float) -> float:
    """Semitones from the struck pitch: the slide, then a vibrato that creeps in."""
    offset = stroke.slide * smoothstep((elapsed - 0.1) / 0.2)
    if stroke.vibrato:
        offset += 0.16 * smoothstep((elapsed - 0.3) / 0.4) * math.sin(2 * math.pi * 4.8 * elapsed)
    return offset


def breath(stroke: Stroke, elapsed: float) -> int:
    """The expression of a blown or bowed note: long ones swell, then taper."""
    length = stroke.end - stroke.start
    if length < 1:
        return 112
    progress = elapsed / length
    return round(106 + 16 * smoothstep(progress / 0.35) - 34 * smoothstep((progress - 0.5) / 0.5))


def play(stroke: Stroke, instrument: Instrument, channel: int) -> list[midi.Event]:
    end = stroke.end + instrument.ring
    events = []
    for step in range(math.ceil((end - stroke.start) / CONTROL_SECONDS)):
        elapsed = step * CONTROL_SECONDS
        now = stroke.start + elapsed
        if step == 0 or stroke.slide or stroke.vibrato:
            events.append(midi.bend(now, channel, pitch_offset(stroke, elapsed)))
        if not instrument.plucked:
            events.append(midi.control(now, channel, midi.EXPRESSION, breath(stroke, elapsed)))
    for key in stroke.keys:
        events += midi.note(stroke.start, end, channel, key, round(stroke.velocity))
    return events


def play_part(score: Score, part: str) -> list[midi.Event]:
    """Each stroke takes the longest-idle channel, so bends leave ringing notes alone."""
    instrument = INSTRUMENTS[part]
    rng = random.Random(part)
    events = []
    for channel in midi.MELODIC_CHANNELS:
        events += midi.select_program(channel, instrument.program)
        events.append(midi.control(0, channel, midi.VOLUME, instrument.volume))
        events.append(midi.control(0, channel, midi.PAN, instrument.pan))
        events.append(midi.control(0, channel, midi.REVERB, instrument.reverb))
    notes = [note for note in score.notes if note.part == part]
    strokes = [stroke for note in notes for stroke in interpret(note, score, rng)]
    busy_until = dict.fromkeys(midi.MELODIC_CHANNELS, 0.0)
    for stroke in strokes:
        channel = min(busy_until, key=busy_until.__getitem__)
        busy_until[channel] = stroke.end
        events += play(stroke, instrument, channel)
    return events

"""Timed MIDI messages, and the one-track file that holds them."""

import struct
from collections.abc import Iterable
from typing import NamedTuple

TICKS_PER_BEAT = 500
TICKS_PER_SECOND = 2 * TICKS_PER_BEAT  # A file with no tempo event plays at 120 beats a minute.
BEND_RANGE = 4  # Semitones.
MELODIC_CHANNELS = [channel for channel in range(16) if channel != 9]  # 9 is percussion.
END_OF_TRACK = b"\xff\x2f\x00"

VOLUME = 7
PAN = 10
EXPRESSION = 11
REVERB = 91


class Event(NamedTuple):
    seconds: float
    message: bytes


def control(seconds: float, channel: int, number: int, value: int) -> Event:
    return Event(seconds, bytes([0xB0 | channel, number, value]))


def select_program(channel: int, program: int) -> list[Event]:
    """Choose the channel's instrument and set its pitch-bend range."""
    bend_range = [(101, 0), (100, 0), (6, BEND_RANGE), (38, 0)]
    return [
        Event(0, bytes([0xC0 | channel, program])),
        *(control(0, channel, number, value) for number, value in bend_range),
    ]


def note(start: float, end: float, channel: int, key: int, velocity: int) -> list[Event]:
    return [
        Event(start, bytes([0x90 | channel, key, velocity])),
        Event(end, bytes([0x80 | channel, key, 0])),
    ]


def bend(seconds: float, channel: int, semitones: float) -> Event:
    value = 8192 + round(8191 * semitones / BEND_RANGE)
    return Event(seconds, bytes([0xE0 | channel, value & 0x7F, value >> 7]))


def variable_length(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.append(0x80 | number & 0x7F)
    return bytes(reversed(groups))


def encode(events: Iterable[Event], seconds: float) -> bytes:
    """A standard MIDI file of the given length. Simultaneous events keep their order."""
    track = bytearray()
    previous = 0
    for event in sorted([*events, Event(seconds, END_OF_TRACK)], key=lambda e: e.seconds):
        tick = round(event.seconds * TICKS_PER_SECOND)
        track += variable_length(tick - previous) + event.message
        previous = tick
    header = struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, TICKS_PER_BEAT, b"MTrk", len(track))
    return header + track

"""A Space War bot. Your part is think(); the rest speaks the judge's protocol.

It takes the time from the planets' growth, and never reads a clock or sleeps. That is what lets sw-bench.json declare
the fast virtual clock: if you add either, delete "clock" there. Print debug text to stderr, since stdout is the judge's.
"""

import math
import sys
from types import SimpleNamespace

NEUTRAL, ME, ENEMY = 0, 1, 2
SPEED = 18  # of a craft, per second
STREAM = 0.1  # a fleet lands over this many seconds either side of its arrival

planets = []  # each has id, position, size (its radius, and its growth per second), ships and owner
fleets = []  # in flight; each has owner, target, ships and arrival
now = 0.0  # seconds since the game began


def think():
    """Each planet keeps back what is coming for it. With the rest, it buys the most growth per ship that it can."""
    for planet in planets:
        planet.incoming = 0  # the enemy's ships that are bound for it, less ours
    for fleet in fleets:
        fleet.target.incoming += -fleet.ships if fleet.owner == ME else fleet.ships
    for source in planets:
        spare = source.ships - max(0, source.incoming)
        if source.owner != ME or spare < 1:
            continue
        targets = [planet for planet in planets if 0 < cost(source, planet) <= spare]
        if targets:
            target = max(targets, key=lambda planet: planet.size / cost(source, planet))
            ships = cost(source, target)
            print("SEND", source.id, target.id, ships)
            target.incoming -= ships


def cost(source, target):
    """The ships that take the target, or save it if it is ours. 0 or less if it needs none."""
    if target.owner == ME:
        return target.incoming - int(target.ships)
    growth = 0 if target.owner == NEUTRAL else target.size * (travel_time(source, target) + STREAM)
    return target.incoming + int(target.ships + growth) + 1


def travel_time(source, target):
    distance = math.sqrt(sum((a - b) ** 2 for a, b in zip(source.position, target.position)))
    return (distance - target.size) / SPEED


def read_words():
    line = sys.stdin.readline()
    if not line:
        sys.exit()  # the game is over
    return line.split()


def look(is_first):
    """Asks for the planets, and notes the launches that the judge announces before it answers."""
    global now, fleets
    print("STATUS", flush=True)
    launches = []
    words = read_words()
    while words[0] != "PLANETS":
        launches.append([int(word) for word in words[1:]])
        words = read_words()

    # Launches and landings move whole ships, so the fraction that an owned planet has grown tells the time.
    steps = []
    for planet in planets:
        ships, owner = float(words[1 + 2 * planet.id]), int(words[2 + 2 * planet.id])
        grown = ships - planet.ships
        if is_first and owner == ME:
            steps = [grown / planet.size] * len(planets)  # starting up may have taken longer than a ship's growth
        elif owner != NEUTRAL and owner == planet.owner:
            steps.append((grown - math.floor(grown + 0.01)) / planet.size)
        planet.ships, planet.owner = ships, owner
    if steps:
        now += sorted(steps)[len(steps) // 2]

    fleets = [fleet for fleet in fleets if fleet.arrival + STREAM > now]
    for owner, source, target, ships in launches:
        arrival = now + travel_time(planets[source], planets[target])
        fleets.append(SimpleNamespace(owner=owner, target=planets[target], ships=ships, arrival=arrival))


for number in range(int(read_words()[0])):
    x, y, z, size, ships, owner = map(float, read_words())
    planets.append(SimpleNamespace(id=number, position=(x, y, z), size=size, ships=ships, owner=int(owner)))
look(is_first=True)
while True:
    think()
    look(is_first=False)

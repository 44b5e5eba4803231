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
    """Each planet takes the nearest one that it can afford, and that no fleet of ours is bound for."""
    claimed = {fleet.target.id for fleet in fleets if fleet.owner == ME}
    for source in planets:
        if source.owner != ME:
            continue
        targets = [p for p in planets if p.owner != ME and p.id not in claimed and cost(source, p) <= source.ships]
        if targets:
            target = min(targets, key=lambda planet: travel_time(source, planet))
            print("SEND", source.id, target.id, cost(source, target))
            claimed.add(target.id)


def cost(source, target):
    growth = 0 if target.owner == NEUTRAL else target.size * (travel_time(source, target) + STREAM)
    return int(target.ships + growth) + 1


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

// A Space War bot. Your part is think(); the rest speaks the judge's protocol.
//
// It takes the time from the planets' growth, and never reads a clock or sleeps. That is what lets sw-bench.json declare
// the fast virtual clock: if you add either, delete "clock" there. Print debug text to cerr, since cout is the judge's.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

enum { NEUTRAL, ME, ENEMY };
const double SPEED = 18;    // of a craft, per second
const double STREAM = 0.1;  // a fleet lands over this many seconds either side of its arrival

struct Planet {
  double x, y, z;
  double size;  // its radius, and its growth per second
  double ships;
  int owner;
};

struct Fleet {
  int owner, source, target, ships;
  double arrival;
};

std::vector<Planet> planets;
std::vector<Fleet> fleets;  // in flight
double now = 0;             // seconds since the game began

double travelTime(int source, int target) {
  const Planet &a = planets[source], &b = planets[target];
  double x = a.x - b.x, y = a.y - b.y, z = a.z - b.z;
  return (std::sqrt(x * x + y * y + z * z) - b.size) / SPEED;
}

// The enemy's ships that are bound for each planet, less ours.
std::vector<int> incoming;

// The ships that take the target, or save it if it is ours. 0 or less if it needs none.
int cost(int source, int target) {
  const Planet &planet = planets[target];
  if (planet.owner == ME) return incoming[target] - int(planet.ships);
  double growth = planet.owner == NEUTRAL ? 0 : planet.size * (travelTime(source, target) + STREAM);
  return incoming[target] + int(planet.ships + growth) + 1;
}

// Each planet keeps back what is coming for it. With the rest, it buys the most growth per ship that it can afford.
void think() {
  int count = planets.size();
  incoming.assign(count, 0);
  for (const Fleet &fleet : fleets) incoming[fleet.target] += fleet.owner == ME ? -fleet.ships : fleet.ships;
  for (int source = 0; source < count; source++) {
    if (planets[source].owner != ME) continue;
    double spare = planets[source].ships - std::max(0, incoming[source]);
    int best = -1, price = 0;
    for (int target = 0; target < count; target++) {
      int ships = cost(source, target);
      if (ships <= 0 || ships > spare) continue;
      if (best < 0 || planets[target].size / ships > planets[best].size / price) {
        best = target;
        price = ships;
      }
    }
    if (best < 0) continue;
    std::cout << "SEND " << source << ' ' << best << ' ' << price << '\n';
    incoming[best] -= price;
  }
}

// Asks for the planets, and notes the launches that the judge announces before it answers. False once the game is over.
bool look(bool isFirst) {
  std::cout << "STATUS" << std::endl;  // endl flushes, or the judge would never see it
  std::vector<Fleet> launches;
  std::string word;
  while (std::cin >> word && word != "PLANETS") {
    Fleet fleet;
    std::cin >> fleet.owner >> fleet.source >> fleet.target >> fleet.ships;
    launches.push_back(fleet);
  }

  // Launches and landings move whole ships, so the fraction that an owned planet has grown tells the time.
  std::vector<double> steps;
  for (Planet &planet : planets) {
    Planet before = planet;
    if (!(std::cin >> planet.ships >> planet.owner)) return false;
    double grown = planet.ships - before.ships;
    if (isFirst && planet.owner == ME)
      steps.assign(planets.size(), grown / planet.size);  // starting up may have taken longer than a ship's growth
    else if (planet.owner != NEUTRAL && planet.owner == before.owner)
      steps.push_back((grown - std::floor(grown + 0.01)) / planet.size);
  }
  std::sort(steps.begin(), steps.end());
  if (!steps.empty()) now += steps[steps.size() / 2];

  auto landed = [](const Fleet &fleet) { return fleet.arrival + STREAM <= now; };
  fleets.erase(std::remove_if(fleets.begin(), fleets.end(), landed), fleets.end());
  for (Fleet fleet : launches) {
    fleet.arrival = now + travelTime(fleet.source, fleet.target);
    fleets.push_back(fleet);
  }
  return true;
}

int main() {
  std::ios::sync_with_stdio(false);
  int count = 0;
  std::cin >> count;
  planets.resize(count);
  for (Planet &p : planets) std::cin >> p.x >> p.y >> p.z >> p.size >> p.ships >> p.owner;
  for (bool isFirst = true; look(isFirst); isFirst = false) think();
}

/** Your bot. The other files here are the SDK: hover over any name to read about it. */
public class Igralec extends Bot {
    /** Called once in every turn. */
    @Override
    public void think(World world) {
        // The forecast says what will happen if nobody sends anything more.
        Forecast forecast = world.forecast;

        for (Planet source : world.mine) {
            // What this planet can spare, and still beat off the attacks that are on their way.
            // Where a fleet is always half of the garrison (world.rules.halfOnly), that is the half, or 0.
            int spare = forecast.surplus(source);
            if (spare == 0) continue;

            // Of the planets that it can afford, pick the one with the most growth per ship.
            Planet target = null;
            double bestValue = 0;
            for (Planet planet : world.planets) {
                if (planet.owner == Owner.ME) continue;
                // The fewest ships that take it and keep it: 0 if fleets in flight will do that already.
                int cost = forecast.need(planet, source);
                if (cost == 0 || cost > spare) continue;
                double value = (double) planet.growth / cost;
                if (value > bestValue) {
                    target = planet;
                    bestValue = value;
                }
            }

            // The forecast counts an order at once, so the next planet will not buy the same target.
            if (target != null) world.send(source, target, forecast.need(target, source));
        }

        // Ideas, each worth a benchmark:
        // - Far planets pay later. Weigh in source.timeTo(planet), or use forecast.payback.
        // - Planets never join forces. forecast.plan(target) takes a target from several at once.
        // - Nobody helps a planet that is about to fall. See forecast.threats().
        // - A neutral is cheapest just after the enemy has paid for it. See forecast.snipes().
        // - Ships idle far from the front. Move them up.
    }

    public static void main(String[] args) {
        new Igralec().play();
    }
}

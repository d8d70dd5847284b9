#include "games/eat/model/world/plan.h"

#include "common/core/stage/stage_reader.h"
#include "games/eat/model/world/route.h"
#include "games/eat/model/world/terms.h"

namespace petka::eat {
namespace {

constexpr std::size_t kMostWells = 12;
constexpr std::size_t kMostPortals = 6;
/// Every giant is checked against every creature in each tick, so a stage has only a few giants and rivals.
constexpr int kMostGiantsAndRivals = 10;

/// The middles of the map's cells that hold a digit, indexed by that digit.
using Homes = std::array<std::vector<Vec>, 10>;

struct MapCells {
    std::vector<Tile> tiles;
    std::vector<Vec> starts;
    std::vector<Vec> exits;
    Homes homes;
};

FaultPosition positionOf(Vec point, const LinesAroundMap& lines, char remedy = 0) {
    return lines.positionOf(point.x.whole() / kChainCellUnits, point.y.whole() / kChainCellUnits, remedy);
}

void readRow(const StageLine& line, int row, MapCells& cells) {
    for (int column = 0; column < std::ssize(line.text); ++column) {
        const char symbol = line.text[column];
        const std::size_t tile = terms::kTiles.find(symbol);
        const Vec middle = Terrain::middleOf(column, row);
        if (symbol == '@')
            cells.starts.push_back(middle);
        else if (symbol == 'E')
            cells.exits.push_back(middle);
        else if (symbol >= '1' && symbol <= '9')
            cells.homes[symbol - '0'].push_back(middle);
        else if (tile == std::string_view::npos)
            throw unknownSymbol(line, column);
        cells.tiles.push_back(tile == std::string_view::npos ? Tile::Open : static_cast<Tile>(tile));
    }
}

Homes readMap(const LinesAroundMap& lines, Plan& plan) {
    MapCells cells;
    int rows = 0;
    int columns = 0;
    for (const StageLine& line : lines.rows) {
        const StageLine row{line.number, trimmed(line.text)};
        if (rows == Plan::kMostRows || std::ssize(row.text) > Plan::kMostColumns)
            throw StageError(line.number,
                             FAULT("Stages", "the map is too big. It can be %1 wide and %2 high"),
                             {std::to_string(Plan::kMostColumns), std::to_string(Plan::kMostRows)});
        if (rows > 0 && std::ssize(row.text) != columns)
            throw StageError(line.number, FAULT("Stages", "this row has to be as long as the first row"));
        columns = static_cast<int>(row.text.size());
        readRow(row, rows++, cells);
    }
    const int heading = lines.line;
    if (rows < terms::kLeastSide || columns < terms::kLeastSide)
        throw StageError(heading,
                         FAULT("Stages", "the map is too small. It has to be at least %1 wide and %2 high"),
                         {std::to_string(terms::kLeastSide), std::to_string(terms::kLeastSide)});
    if (cells.starts.empty())
        throw missingStart(heading);
    if (cells.starts.size() > 1)
        throw repeatedSymbol(positionOf(cells.starts[1], lines), '@');
    if (cells.exits.size() > 1)
        throw repeatedSymbol(positionOf(cells.exits[1], lines), 'E');
    plan.terrain = Terrain(columns, std::move(cells.tiles));
    if (plan.terrain.wells().size() > kMostWells)
        throw StageError(positionOf(plan.terrain.wells().back(), lines),
                         FAULT("Stages", "the map can have at most 12 gravity wells 'G'"));
    if (const std::vector<Vec>& portals = plan.terrain.portals();
        portals.size() % 2 != 0 || portals.size() > kMostPortals)
        throw StageError(positionOf(portals.back(), lines, 'O'),
                         FAULT("Stages", "portals 'O' come in pairs, so the map can have 2, 4 or 6"));
    plan.start = cells.starts.front();
    if (!cells.exits.empty())
        plan.exit = cells.exits.front();
    return cells.homes;
}

Species parseSpecies(const StageLine& word) {
    return static_cast<Species>(parseIndex(word, kTraits, &Traits::id));
}

Task parseTask(const StageLine& value) {
    const std::vector<StageLine> words = split(value, ' ');
    Task task{terms::kTask.parse<Task::Kind>(words.at(0))};
    if (task.kind == Task::Kind::Grow && words.size() == 2)
        task.amount = parseNumber(words[1], kLeastSize.whole(), kGreatestSize.whole());
    else if (task.kind == Task::Kind::Eat && words.size() == 3)
        task = {task.kind, parseNumber(words[1], 1, 999), parseSpecies(words[2])};
    else if (task.kind < Task::Kind::Last || words.size() != 1)
        throw writeLike(value, "grow 40 / eat 5 snail / last / exit / guard");
    if (task.quarry == Species::Stinger || task.quarry == Species::Young)
        throw StageError(value.number, FAULT("Stages", "the task cannot be to eat 'stinger' or 'young'"));
    return task;
}

/// Returns the cell furthest from the start in which a giant or a rival can fairly be born.
Vec lastResortOf(const Population& population, const Plan& plan, FaultPosition position) {
    std::vector<Vec> cells = population.homes;
    for (int row = 0; row < plan.terrain.rows() && population.homes.empty(); ++row)
        for (int column = 0; column < plan.terrain.columns(); ++column)
            cells.push_back(Terrain::middleOf(column, row));
    const Fixed size = population.uniqueSize();
    std::erase_if(cells, [&](Vec cell) {
        return within(cell, plan.start, plan.firstSize + size + fairGapOf(size, plan.firstSize)) ||
               !plan.terrain.fits(cell, size);
    });
    if (cells.empty())
        throw StageError(position,
                         FAULT("Stages", "this creature needs more free space, far from the start '@'"));
    return std::ranges::max(cells, {}, [&plan](Vec cell) { return distance(cell, plan.start); });
}

Population parsePopulation(const StageLine& value, const Homes& homes, const Plan& plan,
                           const LinesAroundMap& lines) {
    const std::vector<StageLine> words = split(value, ' ');
    const std::vector<StageLine> sizes = words.size() < 3 ? std::vector<StageLine>() : split(words[2], '-');
    if (words.size() % 2 == 0 || sizes.empty() || sizes.size() > 2)
        throw writeLike(value, "6 snail 11-13 at 1 from 20");
    Population population{parseSpecies(words[1]), parseNumber(words[0], 1, Plan::kMostCreatures)};
    // A crumb is food even for the smallest ball.
    const int largest = (population.species == Species::Crumb ? kLeastSize : kGreatestSize).whole() - 1;
    population.leastSize = parseNumber(sizes.front(), 3, largest);
    population.mostSize = parseNumber(sizes.back(), population.leastSize, largest);
    for (std::size_t word = 3; word < words.size(); word += 2) {
        enum class Option { At, Lane, From, Over };
        const auto option = plan.fixedBirths
                                ? parseChoice<Option>(words[word], {"at", "lane", "from", "over"})
                                : parseChoice<Option>(words[word], {"at", "lane", "from"});
        if (option >= Option::From) {
            (option == Option::From ? population.fromSecond : population.overSeconds) =
                parseNumber(words[word + 1], 0, plan.seconds - 1);
            continue;
        }
        population.inLanes = option == Option::Lane;
        population.homes = homes[parseNumber(words[word + 1], 1, 9)];
        if (population.homes.empty())
            throw StageError(value.number, FAULT("Stages", "the map has no digit '%1'"),
                             {excerpt(words[word + 1].text)});
    }
    if (isUnique(population.species) && population.fromSecond + population.overSeconds > 0)
        throw StageError(value.number,
                         FAULT("Stages", "this creature is there from the start, so leave out 'from'"));
    if (isUnique(population.species) && population.species != Species::Young)
        population.lastResort = lastResortOf(
            population, plan,
            population.homes.empty() ? value.number : positionOf(population.homes.front(), lines));
    return population;
}

int countOf(const Plan& plan, Species species) {
    int count = 0;
    for (const Population& population : plan.populations)
        count += population.species == species ? population.count : 0;
    return count;
}

void readLife(StageReader& fields, const Homes& homes, const LinesAroundMap& lines, Plan& plan) {
    int creatures = 0;
    int giantsAndRivals = 0;
    while (fields.has("life")) {
        const StageLine value = fields.take("life");
        const Population& added = plan.populations.emplace_back(parsePopulation(value, homes, plan, lines));
        creatures += added.count;
        giantsAndRivals += added.lastResort ? added.count : 0;
        if (creatures > Plan::kMostCreatures)
            throw StageError(value.number, FAULT("Stages", "a stage can have at most 600 creatures"));
        if (giantsAndRivals > kMostGiantsAndRivals)
            throw StageError(value.number, FAULT("Stages", "a stage can have at most 10 giants and rivals"));
    }
}

void checkLife(const Plan& plan, int line) {
    if (countOf(plan, Species::Crumb) < terms::kLeastCrumbs)
        throw StageError(
            line, FAULT("Stages", "a stage needs at least 20 crumbs. Add a line like 'life: 40 crumb 5'"));
    if (countOf(plan, Species::Young) != (plan.task.kind == Task::Kind::Guard ? 1 : 0))
        throw StageError(
            line,
            FAULT("Stages", "the task 'guard' needs just one 'young', and other tasks cannot have any"));
    if (plan.task.kind == Task::Kind::Eat &&
        countOf(plan, plan.task.quarry) < (isUnique(plan.task.quarry) ? plan.task.amount : 1))
        throw StageError(line, FAULT("Stages", "the stage has too little of what the task asks for"));
}

void checkWay(Plan& plan, const LinesAroundMap& lines) {
    if (!plan.terrain.fits(plan.start, plan.firstSize) ||
        (plan.isArena() && !plan.terrain.fits(plan.startOf(Seat::Second), plan.firstSize)))
        throw StageError(positionOf(plan.start, lines),
                         FAULT("Stages", "the ball does not fit at the start '@'. Make room round it"));
    const bool needsExit = plan.task.kind == Task::Kind::Exit || plan.task.kind == Task::Kind::Guard;
    if (needsExit && !plan.exit)
        throw missingExit(lines.line);
    if (!needsExit && plan.exit)
        throw StageError(positionOf(*plan.exit, lines),
                         FAULT("Stages", "this goal has no exit 'E'. Erase it, or choose another goal"));
    if (!plan.exit)
        return;
    const auto getsThrough = [&](int size) {
        return plan.terrain.fits(*plan.exit, size) &&
               Route(plan.terrain, *plan.exit, size).leadsFrom(plan.start);
    };
    int fitting = plan.firstSize.whole();
    if (!getsThrough(fitting) && !plan.conditions.has(Twist::TiedHands))
        fitting = kLeastSize.whole(); // The ball can dash until it is this small.
    if (!getsThrough(fitting))
        throw exitOutOfReach(positionOf(*plan.exit, lines));
    for (int stride = 64; stride > 0; stride /= 2)
        if (Route(plan.terrain, *plan.exit, fitting + stride).leadsFrom(plan.start))
            fitting += stride;
    plan.largestThatFits = fitting;
}

// A ball that fights a giant stays much smaller than it. An arena's golden runaways go to whoever trails.
void applyTask(Plan& plan) {
    if (isGiant(plan.task.quarry))
        plan.largestSize = std::min(kGreatestSize, plan.firstSize * 4 / 3);
    if (!plan.isArena())
        return;
    plan.largestSize = kLargestInArena;
    plan.digestedPercent = kDigestedInArenaPercent;
    for (Population& population : plan.populations)
        population.onCall = population.species == Species::Golden;
}

} // namespace

Plan readPlan(const Stage& stage) {
    Plan plan;
    const LinesAroundMap lines(stage);
    lines.demandMap();
    const Homes homes = readMap(lines, plan);
    StageReader fields(lines.fields, lines.line);
    plan.realm = fields.take<Realm>(terms::kRealm);
    plan.conditions = stage.conditions;
    const bool measured = plan.conditions.measure.has_value();
    plan.task = measured && !fields.has(terms::kTask.name) ? Task{Task::Kind::Last}
                                                           : parseTask(fields.take(terms::kTask.name));
    plan.seconds = measured ? Conditions::kIdleClockSeconds : fields.take(terms::kSeconds);
    plan.firstSize = fields.takeNumber(terms::kSize).value_or(kUsualFirstSize.whole());
    if (plan.conditions.has(Twist::Giant))
        plan.firstSize = std::min(kGreatestSize, 3 * plan.firstSize);
    plan.fixedBirths =
        fields.has("births") && parseChoice<int>(fields.take("births"), {"renewed", "fixed"}) == 1;
    readLife(fields, homes, lines, plan);
    fields.refuseTheRest();
    checkLife(plan, lines.line);
    checkWay(plan, lines);
    applyTask(plan);
    return plan;
}

void checkGoals(const Stage& stage) {
    const Plan plan = readPlan(stage);
    for (const ExtraGoal& goal : stage.extraGoals) {
        const auto* const eaten = std::ranges::find(kTraits, goal.measure, &Traits::id);
        const bool isMissing = eaten != kTraits.end()
                                   ? countOf(plan, static_cast<Species>(eaten - kTraits.begin())) == 0
                                   : goal.measure == "jumps" && plan.terrain.portals().empty();
        if (isMissing && !goal.isMetBy(0))
            throw StageError(goal.line,
                             FAULT("Stages", "the stage has nothing of what the extra goal asks for"));
    }
}

Plan readPlan(std::string_view body) {
    Stage stage;
    stage.body = splitLines(body);
    return readPlan(stage);
}

} // namespace petka::eat

#include "games/eat/model/campaign/plan.h"

#include "common/core/stage/stage_reader.h"
#include "games/eat/model/campaign/route.h"

namespace petka::eat {
namespace {

/// The symbol of each Tile, in its order.
constexpr std::string_view kTileSymbols = ".#oGwmO>v<^";
constexpr std::size_t kMostWells = 12;
constexpr std::size_t kMostPortals = 6;
constexpr int kLeastCrumbs = 20;

/// The cells of each digit on the map.
using Homes = std::array<std::vector<Vec>, 10>;

struct Drawn {
    std::vector<Tile> tiles;
    std::vector<Vec> starts;
    std::vector<Vec> exits;
    Homes homes;
};

void readRow(const StageLine& line, int row, Drawn& drawn) {
    for (int column = 0; column < std::ssize(line.text); ++column) {
        const char symbol = line.text[column];
        const std::size_t tile = kTileSymbols.find(symbol);
        const Vec middle = Terrain::middleOf(column, row);
        if (symbol == '@')
            drawn.starts.push_back(middle);
        else if (symbol == 'E')
            drawn.exits.push_back(middle);
        else if (symbol >= '1' && symbol <= '9')
            drawn.homes[symbol - '0'].push_back(middle);
        else if (tile == std::string_view::npos)
            throw StageError(line.number,
                             "the symbol in column " + std::to_string(column + 1) + " stands for nothing");
        drawn.tiles.push_back(tile == std::string_view::npos ? Tile::Open : static_cast<Tile>(tile));
    }
}

Homes readMap(const LinesAroundMap& lines, Plan& plan) {
    Drawn drawn;
    int rows = 0;
    int columns = 0;
    for (const StageLine& line : lines.rows) {
        const StageLine row{line.number, trimmed(line.text)};
        if (row.text.empty())
            continue;
        if (rows == Plan::kMostRows || std::ssize(row.text) > Plan::kMostColumns)
            throw StageError(line.number, "a map has at most 30 rows of 48 cells");
        if (rows > 0 && std::ssize(row.text) != columns)
            throw StageError(line.number, "this row is not as long as the first");
        columns = static_cast<int>(row.text.size());
        readRow(row, rows++, drawn);
    }
    const int heading = lines.line;
    if (rows < 5 || columns < 5)
        throw StageError(heading, "a map has at least 5 rows of 5 cells");
    if (drawn.starts.size() != 1 || drawn.exits.size() > 1)
        throw StageError(heading, "a map has one '@' to start from, and at most one exit 'E'");
    plan.terrain = Terrain(columns, std::move(drawn.tiles));
    if (plan.terrain.wells().size() > kMostWells)
        throw StageError(heading, "a map has at most 12 wells");
    if (const std::size_t portals = plan.terrain.portals().size(); portals % 2 != 0 || portals > kMostPortals)
        throw StageError(heading, "a map has 0, 2, 4 or 6 portals");
    plan.start = drawn.starts.front();
    if (!drawn.exits.empty())
        plan.exit = drawn.exits.front();
    return drawn.homes;
}

Species speciesOf(const StageLine& word) {
    return static_cast<Species>(parseIndex(word, kTraits, &Traits::id));
}

Task taskOf(const StageLine& value) {
    const std::vector<StageLine> words = split(value, ' ');
    Task task{parseChoice<Task::Kind>(words.at(0), {"grow", "eat", "last", "exit", "guard"})};
    if (task.kind == Task::Kind::Grow && words.size() == 2)
        task.amount = parseNumber(words[1], kLeastSize.whole(), kGreatestSize.whole());
    else if (task.kind == Task::Kind::Eat && words.size() == 3)
        task = {task.kind, parseNumber(words[1], 1, 999), speciesOf(words[2])};
    else if (task.kind < Task::Kind::Last || words.size() != 1)
        throw StageError(value.number,
                         "expected 'grow SIZE', 'eat NUMBER SPECIES', 'last', 'exit' or 'guard'");
    if (task.quarry == Species::Stinger || task.quarry == Species::Young)
        throw StageError(value.number, "a stinger or the young one is no food");
    return task;
}

/// The cell for a giant or a rival that is furthest from the ball.
Vec lastResortOf(const Population& population, const Plan& plan, int line) {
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
        throw StageError(line, "there is no room for this creature at a fair distance from the start");
    return std::ranges::max(cells, {}, [&plan](Vec cell) { return distance(cell, plan.start); });
}

Population populationOf(const StageLine& value, const Homes& homes, const Plan& plan) {
    const std::vector<StageLine> words = split(value, ' ');
    const std::vector<StageLine> sizes = words.size() < 3 ? std::vector<StageLine>() : split(words[2], '-');
    if (words.size() % 2 == 0 || sizes.empty() || sizes.size() > 2)
        throw StageError(value.number,
                         "expected 'NUMBER SPECIES SIZE', and after it 'at DIGIT' or 'from SECOND'");
    Population population{speciesOf(words[1]), parseNumber(words[0], 1, Plan::kMostCreatures)};
    // A crumb is food even for the smallest ball.
    const int largest = (population.species == Species::Crumb ? kLeastSize : kGreatestSize).whole() - 1;
    population.leastSize = parseNumber(sizes.front(), 3, largest);
    population.mostSize = parseNumber(sizes.back(), population.leastSize, largest);
    for (std::size_t word = 3; word < words.size(); word += 2) {
        if (parseChoice<int>(words[word], {"at", "from"}) == 1) {
            population.fromSecond = parseNumber(words[word + 1], 0, plan.seconds - 1);
            continue;
        }
        population.homes = homes[parseNumber(words[word + 1], 1, 9)];
        if (population.homes.empty())
            throw StageError(value.number, "no cell of the map has the digit " + words[word + 1].text);
    }
    if (isUnique(population.species) && population.fromSecond > 0)
        throw StageError(value.number, "a giant, a rival or the young one is there from the start");
    if (isUnique(population.species) && population.species != Species::Young)
        population.lastResort = lastResortOf(population, plan, value.number);
    return population;
}

int countOf(const Plan& plan, std::optional<Species> species) {
    int count = 0;
    for (const Population& population : plan.populations)
        count += population.species == species.value_or(population.species) ? population.count : 0;
    return count;
}

void checkLife(const Plan& plan, int line) {
    if (countOf(plan, {}) > Plan::kMostCreatures)
        throw StageError(line, "a stage has at most 600 creatures");
    if (countOf(plan, Species::Crumb) < kLeastCrumbs)
        throw StageError(line, "a stage needs at least 20 crumbs");
    if (countOf(plan, Species::Young) != (plan.task.kind == Task::Kind::Guard ? 1 : 0))
        throw StageError(line, "the task 'guard', and no other, has one young");
    if (plan.task.kind == Task::Kind::Eat &&
        countOf(plan, plan.task.quarry) < (isUnique(plan.task.quarry) ? plan.task.amount : 1))
        throw StageError(line, "there are too few of the creatures that the task is to eat");
}

void checkWay(Plan& plan, int line) {
    if (!plan.terrain.fits(plan.start, plan.firstSize))
        throw StageError(line, "the ball does not fit at its start");
    if (plan.exit.has_value() != (plan.task.kind >= Task::Kind::Exit))
        throw StageError(line, "the tasks 'exit' and 'guard', and no others, have an exit 'E'");
    if (!plan.exit)
        return;
    int fitting = plan.firstSize.whole();
    if (!plan.terrain.fits(*plan.exit, fitting) ||
        !Route(plan.terrain, *plan.exit, fitting).leadsFrom(plan.start))
        throw StageError(line, "no way leads from the start to the exit");
    for (int stride = 64; stride > 0; stride /= 2)
        if (Route(plan.terrain, *plan.exit, fitting + stride).leadsFrom(plan.start))
            fitting += stride;
    plan.largestThatFits = fitting;
}

} // namespace

Plan readPlan(const Stage& stage) {
    Plan plan;
    plan.source = sourceOf(stage);
    const LinesAroundMap lines(stage);
    lines.demandMap();
    const Homes homes = readMap(lines, plan);
    StageReader fields(lines.fields, lines.line);
    plan.realm = parseChoice<Realm>(fields.take("realm"), {"drop", "pond", "sea", "space"});
    plan.task = taskOf(fields.take("task"));
    plan.seconds = parseNumber(fields.take("seconds"), 10, 600);
    if (fields.has("size"))
        plan.firstSize = parseNumber(fields.take("size"), kLeastSize.whole(), kGreatestSize.whole());
    while (fields.has("life"))
        plan.populations.push_back(populationOf(fields.take("life"), homes, plan));
    fields.refuseTheRest();
    checkLife(plan, lines.line);
    checkWay(plan, lines.line);
    return plan;
}

} // namespace petka::eat

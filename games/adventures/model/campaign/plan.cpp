#include "games/adventures/model/campaign/plan.h"

#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/campaign/map_reader.h"
#include "games/adventures/model/enemies/kinds.h"

namespace petka::adventures {
namespace {

constexpr int kLargestWave = 30;
/// Bosses summon more enemies and share one health bar, so a stage has only a few.
constexpr int kMostBosses = 6;

/// A stage can name only the kinds of enemy that have a map letter.
const Kind* parseKind(const StageLine& value, bool asLeader = false) {
    std::vector<const Kind*> kinds;
    std::ranges::copy_if(allKinds(), std::back_inserter(kinds), [asLeader](const Kind* kind) {
        return kind->letter != 0 &&
               (!asLeader || (kind->role == Kind::Role::Fighter && kind->touch != Kind::Touch::Caught));
    });
    return kinds[parseIndex(value, kinds, &Kind::id)];
}

/// Parses a wave such as "3 book, pen".
Room::Wave parseWave(const StageLine& value) {
    Room::Wave wave;
    for (const StageLine& group : split(value, ',')) {
        const std::vector<StageLine> words = split(group, ' ');
        if (words.size() > 2)
            throw writeLike(group, "3 book, pen / 2 folder");
        wave.insert(wave.end(), words.size() == 2 ? parseNumber(words.front(), 1, kLargestWave) : 1,
                    parseKind(words.back()));
        if (wave.size() > kLargestWave)
            throw StageError(value.number, FAULT("Stages", "a wave can have at most 30 enemies"));
    }
    return wave;
}

void readSettings(StageReader& fields, Plan& plan) {
    plan.location = fields.take<Location>(terms::kPlace);
    if (plan.task != Task::Stay)
        plan.task = fields.take<Task>(terms::kTask);
    plan.damagePercent = fields.take(terms::kDamage);
    if (fields.has(terms::kWeather.name))
        plan.weather = fields.take<Weather>(terms::kWeather);
    if (plan.conditions.measure) {
        plan.waveSteps = stepsInMs(fields.takeNumber(terms::kWaveMs).value_or(0));
        plan.closingSteps = stepsInMs(fields.takeNumber(terms::kClosingMs).value_or(0));
    } else {
        plan.bellSeconds = fields.takeNumber(terms::kBell).value_or(0);
    }
    for (const StageLine& word : fields.takeList(terms::kOwnWeapons.name))
        plan.weapons.push_back(terms::kOwnWeapons.parse<Weapon>(word));
    for (const StageLine& word : fields.takeList("new"))
        plan.newKinds.push_back(parseKind(word));
    plan.talk = fields.takeWords("talk", kLongestSentenceCharacters);
    plan.reply = fields.takeWords("reply", kLongestSentenceCharacters);
    if (fields.has("secret"))
        plan.secret = allBoons()[parseIndex(fields.take("secret"), allBoons(), &Boon::id)];
}

/// Reads the fields that say what the map's stations, strips and weapons are, if it has any.
void readLegend(StageReader& fields, Plan& plan) {
    if (!plan.stations.empty())
        plan.duty = fields.take<Duty>(terms::kStations);
    if (!plan.strips.empty())
        plan.machine = fields.take<Machine>(terms::kStrips);
    if (std::ranges::count(plan.items, Item::Type::Weapon, &Item::type) > 0)
        plan.weaponToFind = fields.take<Weapon>(terms::kFind);
}

void readRooms(StageReader& fields, const std::map<char, int>& labelled, Plan& plan) {
    for (const auto& [label, index] : labelled) {
        for (const StageLine& wave : fields.takeList(std::string("waves.") + label, '/'))
            plan.rooms[index].waves.push_back(parseWave(wave));
        if (const std::string field = std::string("leader.") + label; fields.has(field))
            plan.rooms[index].leader = parseKind(fields.take(field), true);
    }
    for (const auto& [field, rule] :
         {std::pair{"open", Room::Rule::Open}, {"watched", Room::Rule::Watched}}) {
        for (const StageLine& label : fields.takeList(field)) {
            if (label.text.size() != 1 || !labelled.contains(label.text.front()))
                throw StageError(label.number, FAULT("Stages", "the map has no digit '%1'"),
                                 {excerpt(label.text)});
            plan.rooms[labelled.at(label.text.front())].rule = rule;
        }
    }
}

std::ptrdiff_t countBosses(const Plan& plan) {
    std::ptrdiff_t bosses = 0;
    for (const Room& room : plan.rooms) {
        for (const Room::Post& post : room.posts)
            bosses += post.kind->role == Kind::Role::Boss ? 1 : 0;
        for (const Room::Wave& wave : room.waves)
            bosses += std::ranges::count(wave, Kind::Role::Boss, &Kind::role);
    }
    return bosses;
}

void refuseUnplayable(const Plan& plan, const LinesAroundMap& lines) {
    const int line = lines.line;
    if (countBosses(plan) > kMostBosses)
        throw StageError(line, FAULT("Stages", "a stage can have at most 6 bosses"));
    const bool needsExit = plan.task != Task::Exam && plan.task != Task::Stay;
    if (needsExit && !plan.exit)
        throw missingExit(line);
    if (!needsExit && plan.exit)
        throw StageError(lines.positionOf(plan.exit->column, plan.exit->row),
                         FAULT("Stages", "this goal has no exit 'E'. Erase it, or choose another goal"));
    if (plan.task == Task::Exam && plan.stations.empty() && std::ranges::none_of(plan.rooms, &Room::hostile))
        throw StageError({line, 0, book::kKind.letter},
                         FAULT("Stages", "this goal needs an enemy. Put one on the map"));
    if (plan.duty != Duty::Upload)
        return;
    if (plan.colleague)
        throw StageError(line,
                         FAULT("Stages", "a stage can have a colleague 'F' or an upload, but not both"));
    for (const Cell station : plan.stations)
        if (const Room& room = plan.rooms[plan.roomAt(station)];
            !room.hostile() || room.rule != Room::Rule::Locks)
            throw StageError(lines.positionOf(station.column, station.row),
                             FAULT("Stages", "an upload 'G' has to be in a room that locks and has enemies"));
}

/// Reads a plan. `task` is Task::Stay, or else any task, which the lines then replace.
Plan readLines(const Stage& stage, Task task) {
    const LinesAroundMap lines(stage);
    lines.demandMap();
    StageReader fields(lines.fields, lines.line);
    Plan plan;
    plan.conditions = stage.conditions;
    plan.task = task;
    readSettings(fields, plan);
    const std::map<char, int> labelled = readMap(lines.rows, lines.line, plan);
    readLegend(fields, plan);
    readRooms(fields, labelled, plan);
    fields.refuseTheRest();
    refuseUnplayable(plan, lines);
    if (plan.exit)
        plan.wayOut.compute(plan.terrain, {*plan.exit}, {true, true, true});
    return plan;
}

} // namespace

Vec Plan::beltAt(Cell cell) const {
    const std::size_t side = std::string_view(">v<^").find(symbolAt(cell));
    return side == std::string_view::npos ? Vec{} : kSides[side].direction();
}

Plan readPlan(const Stage& stage) {
    return readLines(stage, Task::Leave);
}

Plan readRoomPlan(std::string_view text) {
    Stage stage;
    stage.body = splitLines(text);
    return readLines(stage, Task::Stay);
}

} // namespace petka::adventures

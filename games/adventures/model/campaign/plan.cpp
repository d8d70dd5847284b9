#include "games/adventures/model/campaign/plan.h"

#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/campaign/map_reader.h"
#include "games/adventures/model/enemies/kinds.h"

namespace petka::adventures {
namespace {

constexpr int kLargestWave = 30;
/// Bosses summon more enemies and share one health bar, so a stage has only a few.
constexpr int kMostBosses = 6;

Weapon parseWeapon(const StageLine& value) {
    return kWeapons[parseIndex(value, kWeaponNames)];
}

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
    plan.location = parseChoice<Location>(
        fields.take("place"), {"car-park", "canteen", "student-services", "classroom", "library", "lab",
                               "dormitory", "mirror-hall", "server-room", "roof", "office", "network-lab",
                               "archive", "print-shop", "amphitheatre", "ceremony-hall"});
    if (plan.task != Task::Stay)
        plan.task = parseChoice<Task>(fields.take("task"), {"leave", "clear", "exam"});
    plan.damagePercent = parseNumber(fields.take("damage"), 10, 300);
    if (fields.has("weather"))
        plan.weather = parseChoice<Weather>(fields.take("weather"), {"plain", "dark", "windy"});
    if (plan.conditions.measure) {
        plan.waveSteps = stepsInMs(fields.takeNumber("wave-ms", 1500, 60'000).value_or(0));
        plan.closingSteps = stepsInMs(fields.takeNumber("closing-ms", 1500, 60'000).value_or(0));
    } else {
        plan.bellSeconds = fields.takeNumber("bell", 10, 600).value_or(0);
    }
    for (const StageLine& word : fields.takeList("weapons"))
        plan.weapons.push_back(parseWeapon(word));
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
        plan.duty = parseChoice<Duty>(fields.take("stations"), {"signature", "lamp", "upload", "chapter"});
    if (!plan.strips.empty())
        plan.machine = parseChoice<Machine>(fields.take("strips"), {"traffic", "sparks", "press"});
    if (std::ranges::count(plan.items, Item::Type::Weapon, &Item::type) > 0)
        plan.weaponToFind = parseWeapon(fields.take("find"));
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

void refuseUnplayable(const Plan& plan, int line) {
    if (countBosses(plan) > kMostBosses)
        throw StageError(line, FAULT("Stages", "a stage can have at most 6 bosses"));
    if (plan.exit.has_value() == (plan.task == Task::Exam || plan.task == Task::Stay))
        throw StageError(line,
                         FAULT("Stages", "the task 'exam' has no exit 'E', and every other task needs one"));
    if (plan.task == Task::Exam && plan.stations.empty() && std::ranges::none_of(plan.rooms, &Room::hostile))
        throw StageError(line, FAULT("Stages", "the task 'exam' needs an enemy"));
    if (plan.duty != Duty::Upload)
        return;
    if (plan.colleague)
        throw StageError(
            line, FAULT("Stages", "a stage can have a colleague 'F' or 'stations: upload', but not both"));
    for (const Cell station : plan.stations)
        if (const Room& room = plan.rooms[plan.roomAt(station)];
            !room.hostile() || room.rule != Room::Rule::Locks)
            throw StageError(
                line,
                FAULT("Stages",
                      "with 'stations: upload', each 'G' has to be in a room that locks and has enemies"));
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
    refuseUnplayable(plan, lines.line);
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

#include "games/adventures/model/campaign/plan.h"

#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/campaign/map_reader.h"
#include "games/adventures/model/enemies/kinds.h"

namespace petka::adventures {
namespace {

constexpr int kLargestWave = 30;

Weapon weaponOf(const StageLine& value) {
    return parseChoice<Weapon>(value, {"pen", "stapler", "ruler", "laser"});
}

/// Only a kind that has a letter can stand on its own.
const Kind* kindNamed(const StageLine& value) {
    std::vector<const Kind*> kinds;
    std::ranges::copy_if(allKinds(), std::back_inserter(kinds),
                         [](const Kind* kind) { return kind->letter != 0; });
    return kinds[parseIndex(value, kinds, &Kind::id)];
}

/// "3 book, pen"
Room::Wave waveOf(const StageLine& value) {
    Room::Wave wave;
    for (const StageLine& group : split(value, ',')) {
        const std::vector<StageLine> words = split(group, ' ');
        if (words.size() > 2)
            throw StageError(value.number, "waves are written like '3 book, pen / 2 folder'");
        wave.insert(wave.end(), words.size() == 2 ? parseNumber(words.front(), 1, kLargestWave) : 1,
                    kindNamed(words.back()));
        if (wave.size() > kLargestWave)
            throw StageError(value.number, "a wave has at most 30 enemies");
    }
    return wave;
}

void readSettings(StageReader& fields, const Stage& stage, Plan& plan) {
    plan.place = parseChoice<Place>(
        fields.take("place"), {"car-park", "canteen", "student-services", "classroom", "library", "lab",
                               "dormitory", "mirror-hall", "server-room", "roof", "office", "network-lab",
                               "archive", "print-shop", "amphitheatre", "ceremony-hall"});
    plan.task = parseChoice<Task>(fields.take("task"), {"leave", "clear", "exam"});
    plan.damagePercent = parseNumber(fields.take("damage"), 10, 300);
    if (fields.has("weather"))
        plan.weather = parseChoice<Weather>(fields.take("weather"), {"plain", "dark", "windy"});
    plan.bellSeconds = fields.takeNumber("bell", 10, 600).value_or(0);
    for (const StageLine& word : fields.takeList("weapons"))
        plan.weapons.push_back(weaponOf(word));
    for (const StageLine& word : fields.takeList("new"))
        plan.newKinds.push_back(kindNamed(word));
    for (const auto& [language, name] : stage.name)
        plan.talk[language] = fields.take("talk." + language).text;
}

/// The lines that are needed only if the map has something.
void readLegend(StageReader& fields, Plan& plan) {
    if (!plan.stations.empty())
        plan.duty = parseChoice<Duty>(fields.take("stations"), {"signature", "lamp", "upload", "chapter"});
    if (!plan.strips.empty())
        plan.machine = parseChoice<Machine>(fields.take("strips"), {"traffic", "sparks", "press"});
    if (std::ranges::count(plan.items, Item::Type::Weapon, &Item::type) > 0)
        plan.weaponToFind = weaponOf(fields.take("find"));
}

void readRooms(StageReader& fields, const std::map<char, int>& labelled, Plan& plan) {
    for (const auto& [label, index] : labelled)
        for (const StageLine& wave : fields.takeList(std::string("waves.") + label, '/'))
            plan.rooms[index].waves.push_back(waveOf(wave));
    for (const auto& [field, rule] :
         {std::pair{"open", Room::Rule::Open}, {"watched", Room::Rule::Watched}}) {
        for (const StageLine& label : fields.takeList(field)) {
            if (label.text.size() != 1 || !labelled.contains(label.text.front()))
                throw StageError(label.number, "no room of the map has the digit " + label.text);
            plan.rooms[labelled.at(label.text.front())].rule = rule;
        }
    }
}

void refuseUnplayable(const Plan& plan, int line) {
    if (plan.exit.has_value() == (plan.task == Task::Exam))
        throw StageError(line, "an exam has no exit 'E', and every other stage has one");
    if (plan.task == Task::Exam && std::ranges::none_of(plan.rooms, &Room::hostile))
        throw StageError(line, "an exam needs an enemy");
    if (plan.duty != Duty::Upload)
        return;
    if (plan.colleague)
        throw StageError(line, "a stage has a colleague 'F' or uploads to defend, but not both");
    for (const Cell station : plan.stations)
        if (const Room& room = plan.rooms[plan.roomAt(station)];
            !room.hostile() || room.rule != Room::Rule::Locks)
            throw StageError(line, "an upload needs a room that locks, with enemies");
}

} // namespace

Vec Plan::beltAt(Cell cell) const {
    const std::size_t side = std::string_view(">v<^").find(symbolAt(cell));
    return side == std::string_view::npos ? Vec{} : kSides[side].direction();
}

Plan readPlan(const Stage& stage) {
    const LinesAroundMap lines(stage);
    lines.demandMap();
    StageReader fields(lines.fields, lines.line);
    Plan plan;
    for (const StageLine& line : stage.body)
        if (!trimmed(line.text).starts_with("talk."))
            plan.source += line.text + '\n';
    readSettings(fields, stage, plan);
    const std::map<char, int> labelled = readMap(lines.rows, lines.line, plan);
    readLegend(fields, plan);
    readRooms(fields, labelled, plan);
    fields.refuseTheRest();
    refuseUnplayable(plan, lines.line);
    return plan;
}

} // namespace petka::adventures

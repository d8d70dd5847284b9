#include "games/bubbles/model/campaign/plan.h"

#include "common/core/stage/stage_reader.h"
#include "games/bubbles/model/campaign/picture.h"

namespace petka::bubbles {
namespace {

bool beginsPicture(const StageLine& line) {
    const std::string text = trimmed(line.text);
    return text.starts_with("terrain:") || text.starts_with("wave:") || text.starts_with("with:");
}

/// The words of a value, of which there have to be `count`.
std::vector<StageLine> wordsOf(const StageLine& value, std::size_t count, const std::string& expected) {
    std::vector<StageLine> words = split(value, ' ');
    if (words.size() != count)
        throw StageError(value.number, "expected " + expected);
    return words;
}

Stretch stretchOf(const StageLine& value) {
    const std::vector<StageLine> columns = wordsOf(value, 2, "a first and a last column");
    const int first = parseNumber(columns[0], 1, kColumns);
    return {(first - 1) * kCellUnits, parseNumber(columns[1], first, kColumns) * kCellUnits};
}

PlacedSight sightOf(const StageLine& value) {
    const std::vector<StageLine> words = wordsOf(value, 2, "a sight and its column");
    const auto sight = parseChoice<Sight>(
        words[0],
        {"trees",       "stadium",    "stone-bridge", "fountain",    "bazaar",     "kale",     "clock-tower",
         "vodno",       "aqueduct",   "canyon",       "blocks",      "boats",      "kaneo",    "theatre",
         "old-houses",  "fortress",   "stilt-houses", "monastery",   "plane-tree", "reeds",    "pines",
         "hill-houses", "makedonium", "ski-lift",     "paragliders", "sweet-shop", "fir-tree", "church"});
    return {sight, parseNumber(words[1], 1, kColumns) * kCellUnits - kCellUnits / 2};
}

void readFields(StageReader fields, Plan& plan) {
    plan.town = parseChoice<Town>(fields.take("town"), {"skopje", "ohrid", "krusevo"});
    for (const StageLine& sight : fields.takeList("sights", ','))
        plan.sights.push_back(sightOf(sight));
    if (fields.has("darts"))
        plan.trickDarts = parseNumber(fields.take("darts"), 1, Quiver::kDarts);
    else
        plan.seconds = parseNumber(fields.take("seconds"), 10, 600);
    if (!plan.trickShot() && fields.has("boss"))
        plan.boss = kBossKinds[parseIndex(fields.take("boss"), kBossKinds, &BossKind::id)];
    if (fields.has("weather"))
        plan.gusty = parseChoice<int>(fields.take("weather"), {"calm", "gusty"}) == 1;
    if (fields.has("path"))
        plan.ground.path = stretchOf(fields.take("path"));
    for (const StageLine& stretch : fields.takeList("ice", ','))
        plan.ground.ice.push_back(stretchOf(stretch));
    for (const StageLine& gift : fields.takeList("gifts"))
        plan.gifts.push_back(parseChoice<Gift::Kind>(gift, {"triple", "freeze", "shield", "time"}));
    if (!plan.gifts.empty())
        plan.popsPerGift = parseNumber(fields.take("pops-per-gift"), 1, 100);
    fields.refuseTheRest();
}

Motion motionOf(const StageLine& value) {
    if (trimmed(value.text) == "still")
        return {};
    const std::vector<StageLine> words = wordsOf(value, 2, "'still', or a motion and its speed");
    return {parseChoice<Motion::Pattern>(words[0], {"still", "march", "cross", "wheel", "scatter", "rise"}),
            parseNumber(words[1], 10, 200)};
}

/// `lines` are a picture with its heading.
void readPicture(std::span<const StageLine> lines, Plan& plan) {
    const std::string heading = trimmed(lines.front().text);
    const StageLine value{lines.front().number, heading.substr(heading.find(':') + 1)};
    if (heading.starts_with("terrain:")) {
        TourWave drawn;
        addPicture(lines.subspan(1), {}, drawn);
        if (!value.text.empty() || !drawn.balloons.empty() || !drawn.icicles.empty())
            throw StageError(value.number, "balloons, icicles and a motion belong to a wave");
        plan.terrain.add(drawn.terrain);
        return;
    }
    if (heading.starts_with("wave:"))
        plan.waves.emplace_back();
    if (plan.waves.empty() || plan.waves.size() > Plan::kMostWaves)
        throw StageError(value.number, "a stage has from 1 to 12 waves, each begun by 'wave:'");
    addPicture(lines.subspan(1), motionOf(value), plan.waves.back());
}

void checkWaves(const Plan& plan, int end) {
    if (plan.waves.empty())
        throw StageError(end, "a line 'wave:' is missing");
    if (plan.trickShot() && plan.waves.size() > 1)
        throw StageError(end, "a trick shot has one wave");
    if (plan.boss != nullptr && std::ssize(plan.waves) != plan.boss->weakPoints)
        throw StageError(end, "this boss needs " + std::to_string(plan.boss->weakPoints) + " waves");
    for (const TourWave& wave : plan.waves) {
        if (std::ranges::none_of(wave.balloons, &TourBalloon::isTarget) &&
            std::ranges::none_of(wave.scattering, &TourBalloon::isTarget))
            throw StageError(end, "every wave needs a balloon to pop");
        if (wave.balloons.size() + wave.scattering.size() + wave.icicles.size() > Plan::kMostInWave)
            throw StageError(end, "a wave has at most 150 balloons and icicles");
        Terrain all = plan.terrain;
        all.add(wave.terrain);
        if (all.obstacles.size() + all.fans.size() > Terrain::kMostPieces)
            throw StageError(end, "at most 200 pieces of terrain stand at once");
    }
}

} // namespace

Plan readPlan(const Stage& stage) {
    Plan plan;
    const std::span<const StageLine> lines = stage.body;
    plan.source = sourceOf(stage);
    const int end = lastLineOf(stage);
    auto picture = std::ranges::find_if(lines, beginsPicture);
    readFields({{lines.begin(), picture}, end}, plan);
    while (picture != lines.end()) {
        const auto next = std::find_if(std::next(picture), lines.end(), beginsPicture);
        readPicture({picture, next}, plan);
        picture = next;
    }
    checkWaves(plan, end);
    return plan;
}

} // namespace petka::bubbles

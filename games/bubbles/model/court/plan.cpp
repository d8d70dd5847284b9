#include "games/bubbles/model/court/plan.h"

#include "common/core/stage/stage_reader.h"
#include "games/bubbles/model/court/picture.h"
#include "games/bubbles/model/court/terms.h"

namespace petka::bubbles {
namespace {

bool beginsPicture(const StageLine& line) {
    const std::string name = fieldOf(line).name;
    return name == "terrain" || name == "wave" || name == "with";
}

/// Splits a value that has to be two words, like `example`.
std::vector<StageLine> parsePair(const StageLine& value, const std::string& example) {
    std::vector<StageLine> words = split(value, ' ');
    if (words.size() != 2)
        throw writeLike(value, example);
    return words;
}

Stretch parseStretch(const StageLine& value) {
    const std::vector<StageLine> columns = parsePair(value, "3 20");
    const int first = parseNumber(columns[0], 1, kColumns);
    return {(first - 1) * kCellUnits, parseNumber(columns[1], first, kColumns) * kCellUnits};
}

/// Reads the fields that say how the stage is won and how its waves follow each other.
void readTask(StageReader& fields, Plan& plan) {
    plan.contest = fields.has("task") && parseChoice<int>(fields.take("task"), {"waves", "contest"}) == 1;
    if (!plan.contest && fields.has(terms::kDarts.name)) {
        plan.trickDarts = fields.take(terms::kDarts);
        return;
    }
    plan.seconds = plan.conditions.measure ? Conditions::kIdleClockSeconds : fields.take(terms::kSeconds);
    if (plan.contest)
        return;
    if (fields.has("boss")) {
        plan.boss = kBossKinds[parseIndex(fields.take("boss"), kBossKinds, &BossKind::id)];
        plan.wavesPileUp = true;
    } else if (plan.conditions.measure && fields.has(terms::kWaveMs.name)) {
        plan.waveSteps = stepsInMs(fields.take(terms::kWaveMs));
        plan.wavesPileUp =
            fields.has("leftovers") && parseChoice<int>(fields.take("leftovers"), {"leave", "stay"}) == 1;
    }
}

void readScenery(StageReader& fields, Plan& plan) {
    plan.town = fields.take<Town>(terms::kTown);
    for (const StageLine& sight : fields.takeList(terms::kSights.name, ',')) {
        const std::vector<StageLine> words = parsePair(sight, "kaneo 19, boats 6");
        plan.sights.push_back({terms::kSights.parse<Sight>(words[0]),
                               parseNumber(words[1], 1, kColumns) * kCellUnits - kCellUnits / 2});
    }
    if (fields.has("path"))
        plan.ground.path = parseStretch(fields.take("path"));
    for (const StageLine& stretch : fields.takeList("ice", ','))
        plan.ground.ice.push_back(parseStretch(stretch));
}

void readFields(StageReader fields, Plan& plan) {
    readScenery(fields, plan);
    readTask(fields, plan);
    if (fields.has("weather"))
        plan.gusty = parseChoice<int>(fields.take("weather"), {"calm", "gusty"}) == 1;
    for (const StageLine& gift : fields.takeList(terms::kGifts.name))
        plan.gifts.push_back(terms::kGifts.parse<Gift::Kind>(gift));
    if (!plan.gifts.empty() && !plan.contest)
        plan.popsPerGift = fields.take(terms::kPopsPerGift);
    fields.refuseTheRest();
    plan.gusty = plan.gusty || plan.conditions.has(Twist::Wind);
    if (plan.conditions.has(Twist::Ice))
        plan.ground.ice = {{kTourAir.left, kTourAir.right}};
}

/// Reads a motion and a colour, either of which may be left out, such as `march 60, red`.
Manner parseManner(const StageLine& value) {
    Manner manner;
    for (const StageLine& part : split(value, ',')) {
        const std::string word = lowerCase(part.text);
        if (const auto* const name = std::ranges::find(kHueNames, word); name != kHueNames.end()) {
            manner.hue = kTourHues[name - kHueNames.begin()];
        } else if (word != "still") {
            const std::vector<StageLine> words = parsePair(part, "march 60");
            manner.pattern = terms::kMotion.parse<Manner::Pattern>(words[0]);
            manner.unitsPerSecond = parseNumber(words[1], terms::kSpeed.least, terms::kSpeed.most);
        }
    }
    return manner;
}

/// `lines` are a picture's heading and its rows.
void readPicture(std::span<const StageLine> lines, Plan& plan) {
    const StageField heading = fieldOf(lines.front());
    const int line = heading.value.number;
    if (heading.name == "terrain") {
        refuseValue(heading);
        TourWave drawn;
        addPicture(lines.subspan(1), {}, drawn);
        if (!drawn.balloons.empty() || !drawn.icicles.empty())
            throw StageError(line,
                             FAULT("Stages", "balloons and icicles belong in a wave, not in the terrain"));
        plan.terrain.add(drawn.terrain);
        return;
    }
    if (heading.name == "wave")
        plan.waves.emplace_back();
    if (plan.waves.empty())
        throw missingField(line, "wave");
    if (plan.waves.size() > Plan::kMostWaves)
        throw StageError(line, FAULT("Stages", "a stage can have at most 12 waves"));
    Manner manner = parseManner(heading.value);
    manner.hueShift = 3 * static_cast<int>(plan.waves.size());
    manner.mirrored = plan.contest;
    addPicture(lines.subspan(1), manner, plan.waves.back());
}

/// Checks the limits after each picture, so that a fault is reported at the picture that causes it.
void checkAmounts(const Plan& plan, int line) {
    const auto pieces = [](const Terrain& terrain) { return terrain.obstacles.size() + terrain.fans.size(); };
    std::size_t mostInWave = 0;
    for (const TourWave& wave : plan.waves) {
        if (wave.balloons.size() + wave.scattering.size() + wave.icicles.size() > Plan::kMostInWave)
            throw StageError(line, FAULT("Stages", "a wave can have at most 150 balloons and icicles"));
        mostInWave = std::max(mostInWave, pieces(wave.terrain));
    }
    if (pieces(plan.terrain) + mostInWave > Terrain::kMostPieces)
        throw StageError(line, FAULT("Stages", "at most 200 obstacles and fans can stand at once"));
}

/// `headings` has the number of each wave's first line.
void checkWaves(const Plan& plan, const std::vector<int>& headings, int end) {
    if (plan.waves.empty())
        throw missingField(end, "wave");
    if (plan.trickShot() && plan.waves.size() > 1)
        throw StageError(headings[1],
                         FAULT("Stages", "a trick shot can have only one wave. Remove the others"));
    if (plan.boss != nullptr && std::ssize(plan.waves) != Boss::kPhases)
        throw StageError(end, FAULT("Stages", "with this boss, the number of waves has to be %1"),
                         {std::to_string(Boss::kPhases)});
    for (std::size_t index = 0; index < plan.waves.size(); ++index)
        if (std::ranges::none_of(plan.waves[index].balloons, &TourBalloon::isTarget) &&
            std::ranges::none_of(plan.waves[index].scattering, &TourBalloon::isTarget))
            throw StageError({headings[index], 0, 'o'}, FAULT("Stages", "every wave needs a balloon to pop"));
}

} // namespace

Plan readScenery(std::string_view fields) {
    Plan plan;
    StageReader reader(splitLines(fields), 1);
    readScenery(reader, plan);
    return plan;
}

Plan readPlan(const Stage& stage) {
    Plan plan;
    plan.conditions = stage.conditions;
    const std::span<const StageLine> lines = stage.body;
    const int end = lastLineOf(lines);
    auto picture = std::ranges::find_if(lines, beginsPicture);
    readFields({{lines.begin(), picture}, end}, plan);
    std::vector<int> headings;
    while (picture != lines.end()) {
        const auto next = std::find_if(std::next(picture), lines.end(), beginsPicture);
        readPicture({picture, next}, plan);
        checkAmounts(plan, picture->number);
        headings.resize(plan.waves.size(), picture->number);
        picture = next;
    }
    checkWaves(plan, headings, end);
    return plan;
}

Plan readPlan(std::string_view body) {
    Stage stage;
    stage.body = splitLines(body);
    return readPlan(stage);
}

} // namespace petka::bubbles

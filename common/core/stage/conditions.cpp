#include "common/core/stage/conditions.h"

#include "common/core/stage/stage_reader.h"

namespace petka {

namespace {

constexpr int kShortestTrySeconds = 10;
constexpr int kLongestTrySeconds = 180;

Measure parseMeasure(const StageLine& value) {
    const std::vector<StageLine> words = split(value, ' ');
    Measure measure{.kind = parseChoice<Measure::Kind>(words.at(0), {"most", "longest", "quickest"}),
                    .line = value.number};
    if (words.size() != (measure.kind == Measure::Kind::Most ? 2U : 1U))
        throw writeLike(value, "most points / longest / quickest");
    if (measure.kind == Measure::Kind::Most)
        measure.count = parseWord({value.number, lowerCase(words[1].text)});
    else if (measure.kind == Measure::Kind::Quickest)
        measure.count = "progress";
    return measure;
}

} // namespace

Conditions takeConditions(StageReader& header) {
    Conditions conditions;
    for (const StageLine& group : header.takeList("twist", ',')) {
        for (const StageLine& word : split(group, ' ')) {
            conditions.twistLine = word.number;
            if (const auto twist = static_cast<Twist>(parseIndex(word, kTwistNames)); !conditions.has(twist))
                conditions.twists.push_back(twist);
        }
    }
    if (header.has("measure") || header.has("time")) {
        Measure measure = parseMeasure(header.take("measure"));
        measure.seconds = parseNumber(header.take("time"), kShortestTrySeconds, kLongestTrySeconds);
        measure.target = header.takeNumber("target", 1, 1'000'000).value_or(0);
        conditions.measure = measure;
    }
    return conditions;
}

void refuseTwists(const Conditions& conditions, std::span<const Twist> refused) {
    for (const Twist twist : refused)
        if (conditions.has(twist))
            throw StageError(conditions.twistLine, FAULT("Stages", "the twist '%1' does not work here"),
                             {std::string(kTwistNames[static_cast<std::size_t>(twist)])});
}

} // namespace petka

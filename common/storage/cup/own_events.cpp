#include "common/storage/cup/own_events.h"

#include "common/core/workshop/document.h"
#include "common/cup/cup.h"
#include "common/storage/family_shelf.h"
#include "common/text/stage_files.h"

namespace petka {
namespace {

// The family's best merit stands in for the computer's average, as the par.
std::string eventTextOf(const family_shelf::Entry& entry, const Stage& stage, const Record& best,
                        const QString& order) {
    workshop::Document event = workshop::Document::of(stage.text);
    event.header.set("key", std::string(cup::kOwnEventPrefix) + entry.id.toStdString());
    event.header.set("par", std::to_string(std::clamp(best.score, 1, 1'000'000)));
    event.header.set("target", "");
    if (stage.goal.empty())
        event.header.set("goal", workshop::asFieldValue(order.toStdString()));
    return event.text();
}

} // namespace

CupEvents eventsWith(const std::vector<std::string>& ownTexts) {
    auto events = std::make_shared<std::vector<Stage>>(builtInEvents().begin(), builtInEvents().end());
    for (const std::string& text : ownTexts) {
        const Stage& own = events->emplace_back(parseStage(text));
        if (own.par == 0 || std::ranges::count(builtInEvents(), own.game, &Stage::game) == 0)
            throw StageError(own.gameLine, "this stage is no event");
    }
    return events;
}

std::vector<std::string> ownEventsOn(Profile& profile, const std::function<QString(const Stage&)>& orderOf) {
    QStringList games;
    for (const Stage& event : builtInEvents())
        games << QString::fromStdString(event.game);
    games.removeDuplicates();
    std::vector<std::string> texts;
    for (const family_shelf::Entry& entry : family_shelf::all(profile, games)) {
        if (texts.size() == kMostOwnEvents || entry.text.size() > kLongestOwnEventCharacters ||
            !entry.text.contains("measure", Qt::CaseInsensitive))
            continue;
        try {
            const Stage stage = entry.stage();
            if (const std::vector<Record> records = entry.records().read(profile);
                stage.conditions.measure && stage.conditions.measure->seconds <= kLongestOwnEventSeconds &&
                !records.empty())
                texts.push_back(eventTextOf(entry, stage, records.front(), orderOf(stage)));
        } catch (const StageError&) {
            continue; // The shelf shows the stage as damaged.
        }
    }
    return texts;
}

} // namespace petka

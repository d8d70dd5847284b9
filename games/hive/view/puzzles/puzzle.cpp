#include "games/hive/view/puzzles/puzzle.h"

#include "games/hive/model/level_text.h"
#include "games/hive/model/making/books.h"
#include "games/hive/model/symmetry.h"
#include "games/hive/view/board/words.h"

#include <QResource>

namespace petka::hive {

Puzzle Puzzle::ofCampaign(int number) {
    const Level& level = campaignLevel(number);
    return {Source::Campaign, level, solve(level), number};
}

Puzzle Puzzle::ofFile(std::vector<Level> file, int number) {
    Puzzle puzzle{.source = Source::Shared, .level = file.at(number - 1), .number = number};
    puzzle.file = std::move(file);
    return puzzle;
}

bool Puzzle::inSecondBook() const {
    return source == Source::Campaign && number > kLevelsInBook;
}

QString Puzzle::mode() const {
    switch (source) {
    case Source::Campaign: return QString::number(number);
    case Source::Fresh: return difficulty;
    case Source::Daily: return "daily";
    case Source::Shared: return "shared";
    case Source::Draft: return "editor";
    }
    return {};
}

QString Puzzle::title(const GameInfo& hive) const {
    switch (source) {
    case Source::Campaign: return Words::tr("Level %1").arg(number);
    case Source::Fresh:
        //: %1 is Easy, Medium or Hard, which have to agree with the word for "puzzle".
        return Words::tr("%1 puzzle").arg(hive.mode(difficulty)->title());
    case Source::Daily: return Words::tr("Puzzle of %1").arg(date.toString("dd.MM.yyyy"));
    case Source::Draft: return Words::tr("Your level");
    case Source::Shared: break;
    }
    if (!name.isEmpty())
        return name;
    return file.size() > 1 ? Words::tr("Level %1 of %2").arg(number).arg(file.size())
                           : Words::tr("Shared level");
}

Palette Puzzle::palette() const {
    return source == Source::Campaign ? campaignPalette(number) : Palette();
}

QString seenBeforeText() {
    return Words::tr("You have seen this puzzle before, so your time sets no record.");
}

const Level& campaignLevel(int number) {
    static const std::vector<Level> levels = [] {
        std::vector<Level> all;
        for (const char* file : kBookFiles)
            std::ranges::copy(parseLevels(QResource(file).uncompressedData().toStdString()),
                              std::back_inserter(all));
        return all;
    }();
    return levels.at(number - 1);
}

std::optional<int> campaignNumberOf(const Level& level) {
    const std::string text = canonicalText(level);
    for (int number = 1; number <= kCampaignLevels; ++number)
        if (const Level& builtIn = campaignLevel(number);
            builtIn.comb.cells().size() == level.comb.cells().size() && canonicalText(builtIn) == text)
            return number;
    return {};
}

Palette campaignPalette(int number) {
    return number > kLevelsInBook ? kSeasons.at((number - kLevelsInBook - 1) / kLevelsInChapter) : Palette();
}

} // namespace petka::hive

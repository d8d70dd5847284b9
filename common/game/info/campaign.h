#pragma once

#include "common/core/stage/marks.h"
#include "common/game/info/mode_info.h"

#include <map>
#include <span>

namespace petka {

struct StageInfo {
    /// Its title is the stage's name, its detail the goal, and its picture an optional preview.
    ModeInfo mode;
    QString key; ///< names it in the profile, and never changes
    int chapter = 1;
    std::vector<Text> extraGoals;
    const Stage* file = nullptr; ///< in a real-time game
};

struct Chapter {
    Text name;
    Picture place; ///< fills the window behind the stage map, whose path runs over its lower four fifths
};

/// A run of chapters that has a tile of its own on the title screen, and an ending.
struct CampaignBook {
    Text title;
    Text detail;
    Text congratulation;
    Picture ending;
    MarkSheet::SecondBook place{};
    Text howToOpen{}; ///< shown while it is locked
};

/// A game's campaign, as the shared screens show it.
struct Campaign {
    Text title;
    Text detail;
    std::vector<Chapter> chapters;
    std::vector<StageInfo> stages;
    Text congratulation; ///< for passing every stage
    Picture ending;
    /// The caption of a button on the map that calls `GameForm::prepare`; none if the game has nothing to
    /// prepare.
    Text preparation{};
    /// Its chapters and stages follow the others in the lists above.
    std::optional<CampaignBook> secondBook{};

    /// The second book, or the campaign's own title and ending for a stage before it.
    CampaignBook bookOf(int stage) const;
};

/// The words for each form of extra goal. A form such as "misses <=" serves for any amount that has no form
/// of its own, such as "misses <= 0".
using GoalWordings = std::map<std::string, QString (*)(int amount)>;

/// The stages of a real-time game, whose files outlive the result. `wordings` are for the measures that only
/// this game has. Throws std::runtime_error, which names the file and the line of a goal that has no words.
std::vector<StageInfo> stagesOf(std::span<const Stage> files, GoalWordings wordings,
                                Picture (*previewOf)(const Stage&) = nullptr);

/// "12 / 100"
QString passedOfAll(const MarkSheet& marks);
/// "Passed: 12 / 100  ·  Average mark: 4.58"
QString standingOf(const MarkSheet& marks);
/// "4.58", with the decimal mark of the language; a dash if no stage is passed.
QString averageMark(const MarkSheet& marks);

} // namespace petka

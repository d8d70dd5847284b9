#pragma once

#include "common/core/stage/marks.h"
#include "common/game/info/mode_info.h"

#include <map>
#include <span>

namespace petka {

class Card;
class GameForm;
struct GameInfo;

/// How the screens present a stage.
struct StageInfo {
    /// Holds the stage's name as the title, its goal as the detail, and an optional preview as the picture.
    ModeInfo mode;
    QString key{}; ///< Names the stage in the profile, and never changes.
    int chapter = 1;
    std::vector<Text> extraGoals{};
    const Stage* file = nullptr; ///< Null in The Hive, whose levels are not stage files.
};

/// Maps a pattern of extra goal to its text. An exact pattern such as "misses <= 0" overrides "misses <=".
using GoalWordings = std::map<std::string, QString (*)(int amount)>;

struct Chapter {
    Text name;
    Picture backdrop; ///< The stage map's picture. The path runs over its lower four fifths.
};

/// A run of chapters that has a tile of its own on the title screen, and an ending.
struct CampaignBook {
    Text title;
    Text detail;
    Text congratulation;
    Picture ending;
    MarkSheet::SecondBook range{};
    Text howToOpen{}; ///< Tells the player how to unlock the book.
};

/// A game's campaign, as the shared screens show it.
struct Campaign {
    Text title;
    Text detail;
    std::vector<Chapter> chapters;
    std::vector<StageInfo> stages;
    Text congratulation; ///< Shown when every stage is passed.
    Picture ending;
    /// The words for the extra goals that only this game has.
    GoalWordings goalWordings{};
    /// The caption of the map's button for the preparation card. Null if the game has nothing to prepare.
    Text preparation{};
    /// Makes the preparation card, with no buttons yet.
    Card* (*makePreparationCard)(const GameForm&) = nullptr;
    /// Whether the player has to see the preparation card before the next stage.
    bool (*mustPrepare)(const GameInfo&, const PlayerProfile&) = nullptr;
    /// The second book's chapters and stages follow those of the first book in the lists above.
    std::optional<CampaignBook> secondBook{};

    /// Returns the book that contains the stage. The first book has the campaign's own title and ending.
    CampaignBook bookOf(int stage) const;
};

/// Describes a stage, which has to outlive the result. An extra goal without words is shown as it is written.
StageInfo describeStage(const Stage& file, const QString& modeId, GoalWordings wordings);
/// Describes the stages of a campaign, which have to outlive the result.
std::vector<StageInfo> stagesOf(std::span<const Stage> files, const GoalWordings& wordings,
                                Picture (*previewOf)(const Stage&) = nullptr);

/// Returns a text such as "12 / 100".
QString passedOfAll(const MarkSheet& marks);
/// Returns a text such as "Passed: 12 / 100  ·  Average mark: 4.58".
QString standingOf(const MarkSheet& marks);
/// Returns a text such as "4.58", with the language's decimal mark, or a dash if no stage is passed.
QString averageMark(const MarkSheet& marks);

} // namespace petka

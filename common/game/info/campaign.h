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

/// Maps a form of ExtraGoal to the text that the player reads. An exact "misses <= 0" overrides "misses <=".
using GoalWordings = std::map<std::string, QString (*)(int amount)>;

struct Chapter {
    Text name;
    Picture backdrop; ///< The stage map's picture. The path runs over its lower four fifths.
};

/// A "book": one of a campaign's two parts, with its own chapters, title-screen tile and ending.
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
    Text congratulation; ///< Shown on the ending card once all stages of the first book are passed.
    Picture ending;
    /// The words for the extra goals that only this game has.
    GoalWordings goalWordings{};
    /// The caption of the stage map's button for choices made between stages, such as perks. Null if none.
    Text preparation{};
    /// Makes the card for the choices that a player makes between stages. The caller adds its buttons.
    Card* (*makePreparationCard)(const GameForm&) = nullptr;
    /// Whether the player has a choice to make, such as a perk, before the next stage can start.
    bool (*mustPrepare)(const GameInfo&, const PlayerProfile&) = nullptr;
    /// An optional second part of the campaign. Its entries come last in `chapters` and `stages`.
    std::optional<CampaignBook> secondBook{};

    /// Returns the part of the campaign that has `stage`. The first has the campaign's own title and ending.
    CampaignBook bookOf(int stage) const;
};

/// Returns the texts that present `file`, which must outlive them. `wordings` words its extra goals.
StageInfo describeStage(const Stage& file, const QString& modeId, GoalWordings wordings);
/// Describes the stages of a campaign, which have to outlive the result.
std::vector<StageInfo> stagesOf(std::span<const Stage> files, const GoalWordings& wordings,
                                Picture (*previewOf)(const Stage&) = nullptr);

/// Returns the number of stages passed out of all, such as "12 / 100".
QString passedOfAll(const MarkSheet& marks);
/// Returns a text such as "Passed: 12 / 100  ·  Average mark: 4.58".
QString standingOf(const MarkSheet& marks);
/// Returns the passed stages' average, such as "4.58", in the language's format, or a dash if there are none.
QString averageMark(const MarkSheet& marks);

} // namespace petka

#pragma once

#include "common/core/stage/marks.h"
#include "common/game/info/mode_info.h"
#include "common/game/info/story.h"

#include <map>
#include <span>

namespace petka {

class Card;
class GameForm;
struct GameInfo;

/// How the screens present a stage.
struct StageInfo {
    /// The stage as a ModeInfo: `title` is its name, `detail` its goal, and `picture` an optional preview.
    ModeInfo mode;
    QString key{}; ///< The permanent id under which the profile stores the stage's results.
    int chapter = 1;
    std::vector<Text> extraGoals{};
    const Stage* file = nullptr; ///< Null in The Hive, whose levels are not stage files.
    Text target{};               ///< What a measured stage takes to pass. Null if it has no target.
};

/// Maps a goal to the function that words it. A key is exact ("misses <= 0") or general ("misses <=").
using GoalWordings = std::map<std::string, QString (*)(int amount)>;

struct Chapter {
    Text name;
    Picture backdrop; ///< The stage map's background, with the path of stages over its lower four fifths.
    std::vector<StoryPage> story{}; ///< Shown before the player's first stage in the chapter.
};

/// A "book": one of a campaign's two parts, with its own chapters, title-screen tile and ending.
struct CampaignBook {
    Text title;
    Text detail;
    Text congratulation;
    Tableau ending;
    MarkSheet::SecondBook range{};
    Text howToOpen{}; ///< Tells the player how to unlock the book.
};

/// A count that a campaign's ending names.
struct Deed {
    Text caption = PHRASE("Records", "Wins");
    QString total = "wins"; ///< The counter's name, for `progress::total`.
};

/// A game's campaign, as the shared screens show it.
struct Campaign {
    Text title;
    Text detail;
    std::vector<Chapter> chapters;
    std::vector<StageInfo> stages;
    Text congratulation; ///< Shown on the ending card once all stages of the first book are passed.
    Tableau ending;
    Deed deed{};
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
    bool secondMayJoin = false; ///< A second player can join in the middle of a stage.

    /// Returns the book that contains the stage with this index. The first book is made from `title`,
    /// `detail`, `congratulation` and `ending`.
    CampaignBook bookOf(int stage) const;
};

/// Returns the stage's name and goals, with extra goals worded by `wordings`. The result points to `file`.
StageInfo describeStage(const Stage& file, const QString& modeId, GoalWordings wordings);
/// Returns a StageInfo for each of `files`, which have to outlive the result.
std::vector<StageInfo> stagesOf(std::span<const Stage> files, const GoalWordings& wordings,
                                Picture (*previewOf)(const Stage&) = nullptr);

/// Returns a merit as a player reads it: a count, a time, or the share of a race that was run.
QString meritInWords(const Measure& measure, int merit);
/// Returns the number of stages passed out of all, such as "12 / 100".
QString passedOfAll(const MarkSheet& marks);
/// Returns a text such as "Passed: 12 / 100  ·  Average mark: 4.58".
QString standingOf(const MarkSheet& marks);
/// Returns the passed stages' average mark, such as "4.58", in the language's format, or a dash if none.
QString averageMark(const MarkSheet& marks);

} // namespace petka

#pragma once

#include "common/audio/sound.h"
#include "common/core/random.h"
#include "common/core/status.h"
#include "common/input/key_map.h"
#include "common/paint/theme.h"
#include "common/storage/records.h"
#include "common/widgets/widgets.h"

namespace petka {

class GameForm;

/// What the shell hands to every game.
struct Services {
    Profile& profile;
    Sound& sound;
};

/// One round to start.
struct Launch {
    QString mode;
    Seed seed = 0;
    bool autoplay = false; ///< the computer plays
    /// The player has started it from a card, so a game may wait for the first move. `--mode` plays at once.
    bool fromCard = false;

    /// The same mode and player, with a seed of its own.
    Launch withNewSeed() const;
};

struct ModeInfo {
    QString id;
    Text title;
    Text detail;
    Ranking ranking = Ranking::Points;
    /// A new game puts a round of this mode down, to be continued. Otherwise it ends the round, as a loss.
    bool longRun = false;
};

/// A number that the game wants in Preferences.
struct NumberOption {
    NumberSetting setting;
    Text caption;
};

/// One of the columns of How to play.
struct HelpTopic {
    Text heading;
    Text body;
    Picture picture;
    QStringList controls{}; ///< the ids of those whose keys are shown below the text
};

/// A second page of How to play, for the modes that have rules of their own.
struct MoreHelp {
    Text title;
    QStringList modes;
    std::vector<HelpTopic> topics;
};

/// A game's entry in the catalog: all that the shell knows of it.
struct GameInfo {
    QString id;
    Text title;
    Text blurb;
    Text credit;
    Theme theme;
    Picture poster;
    std::vector<ModeInfo> modes;
    std::vector<Control> controls;
    std::vector<HelpTopic> help;
    MoreHelp moreHelp{}; ///< may be left out
    std::function<GameForm*(const GameInfo&, Services)> createForm;

    /// A record's result in a few words.
    std::function<QString(const Record&)> describe = [](const Record& record) {
        return points(record.score);
    };
    std::vector<NumberOption> options{};
    /// The tables of records, for a game in which they are not simply its modes.
    std::vector<ModeInfo> recordTables{};
    /// For a game with numbered levels: how many are open. Their numbers are modes too.
    std::function<int(const Profile&)> openLevels{};
    /// A few words for the home page on how far the player has come; without it, the best result.
    std::function<QString(const Profile&)> progress{};
    /// Its form is given what is dropped on the window, and the file named on the command line.
    bool opensFiles = false;

    const std::vector<ModeInfo>& rankedModes() const { return recordTables.empty() ? modes : recordTables; }
    /// Of the ranked modes, the one that was played last, or the first.
    const ModeInfo& lastMode(const Profile& profile) const;
    RecordTable records(const ModeInfo& ranked) const { return {id, ranked.id, ranked.ranking}; }
    /// "Best: 120 points"; empty if there is no record.
    QString best(const Profile& profile, const ModeInfo& ranked) const;
    /// "120 points · 01:05", for a round that is not over.
    QString standing(const Status& status) const;
    /// All that `--mode` accepts.
    QStringList modeIds(const Profile& profile) const;
    /// Null if there is none by that id.
    const ModeInfo* mode(const QString& modeId) const;
};

} // namespace petka

#pragma once

#include "common/core/random.h"
#include "common/ui/keys.h"
#include "common/ui/theme.h"
#include "common/ui/widgets.h"

namespace petka {

class GameForm;

/// What the shell hands to every game.
struct Services {
    Profile& profile;
};

/// One round to start.
struct Launch {
    QString mode;
    Seed seed = 0;
    bool watch = false; ///< the computer plays

    /// The same mode and player, with a seed of its own.
    Launch again() const;
};

struct ModeInfo {
    QString id;
    Text title;
    Text detail;
};

/// One of the columns of How to play.
struct HelpTopic {
    Text heading;
    Text body;
    Picture picture;
    QStringList controls{}; ///< the ids of those whose keys are shown below the text
};

/// A game's entry in the catalog: all that the shell knows of it.
struct GameInfo {
    QString id;
    int digit = 0; ///< Ctrl and this opens it
    Text title;
    Text blurb;
    Text credit;
    Theme theme;
    Picture poster;
    std::vector<ModeInfo> modes;
    std::vector<Control> controls;
    std::vector<HelpTopic> help;
    std::function<GameForm*(const GameInfo&, Services)> createForm;

    /// For a game with numbered levels: how many are open. Their numbers are modes too.
    std::function<int(const Profile&)> openLevels{};
    /// A few words for the home page on how far the player has come.
    std::function<QString(const Profile&)> progress{};

    /// All that `--mode` accepts.
    QStringList modeIds(const Profile& profile) const;
    /// Null if there is none by that id.
    const ModeInfo* mode(const QString& modeId) const;
};

} // namespace petka

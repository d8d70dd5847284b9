#pragma once

#include "common/storage/records.h"
#include "common/widgets/widgets.h"

namespace petka {

/// How the screens present a mode or a stage.
struct ModeInfo {
    QString id;
    Text title;
    Text detail;
    Ranking ranking = Ranking::Points;
    /// If true, an unfinished round is saved when another round starts. If false, it ends as a loss.
    bool longRun = false;
    /// Two people play the mode, and the start dialog asks who they are.
    bool forTwo = false;
    /// A mode with a picture has a tile of its own on the title screen, and other modes are chosen together
    /// on one card. For a stage, the picture is its preview on the map.
    Picture picture{};
    /// Puts a record of this mode into words. If null, `GameInfo::describe` does.
    std::function<QString(const Record&)> describe{};
};

} // namespace petka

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
    /// Whether an unfinished round is saved for later, rather than abandoned, when another round starts.
    bool longRun = false;
    /// Whether the mode is for two people, who are chosen before the round starts.
    bool forTwo = false;
    /// A mode with a picture has a tile of its own on the title screen, and other modes are chosen together
    /// on one card. For a stage, the picture is its preview on the map.
    Picture picture{};
    /// Returns a record's result as a short text, such as "120 points". If null, a default wording is used.
    std::function<QString(const Record&)> describe{};
};

} // namespace petka
